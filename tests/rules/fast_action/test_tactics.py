"""Steals, bunts, the hit and run and the intentional walk."""

import pytest

from hotstove.baseball.play import How, Mark
from hotstove.baseball.record import Note
from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.rules.fast_action.deck import NUMBER
from tests.rules.fast_action.dugout import RULES, Dugout


def outcomes(tactic, bases, **ratings):
    """The numbers that give each outcome."""
    found = {}
    game = Dugout(bases, ratings=ratings)
    for face in NUMBER.faces:
        game.session.abandon_step()
        entry = game.call(tactic, face)
        kind = entry.kind if isinstance(entry, Note) else entry.moves[0].how
        found.setdefault(kind, []).append(face)
    return {kind: NUMBER.span(faces) for kind, faces in found.items()}


@pytest.mark.parametrize(
    ("grade", "steals", "holds"),
    [
        ("A", "11-47 62-65", "73-88"),
        ("B", "11-32 62-65", "33-47 73-88"),
        ("C", "11-23 62-65", "24-47 73-88"),
        ("D", "11-15 62-65", "16-47 73-88"),
        ("E", "11-15 62-65", "16-47 73-88"),
    ],
)
def test_stealing_second_against_the_best_arm(grade, steals, holds):
    assert outcomes("steal-second", "1--", R1=f"SP {grade}", C="T A") == {
        "steal": steals,
        "no-jump": holds,
        "caught-stealing": "48-61",
        "pickoff": "66-68",
        "error": "71-72",
    }


@pytest.mark.parametrize(("arm", "caught"), [("B", "48-55"), ("C", "48-52")])
def test_a_weaker_arm_catches_fewer(arm, caught):
    assert outcomes("steal-second", "1--", C=f"T {arm}")["caught-stealing"] == caught


def test_stealing_third_and_home():
    third = outcomes("steal-third", "-2-", R2="SP A", C="T A")
    assert (third["steal"], third["caught-stealing"]) == ("11-41 62-65", "42-61")
    assert (third["pickoff"], third["no-jump"]) == ("66-68", "73-88")
    home = outcomes("steal-home", "--3")
    assert (home["pickoff"], home["no-jump"]) == ("53-55", "27-37 44-52 63-88")


@pytest.mark.parametrize(
    ("bases", "throw", "number", "result", "steals"),
    [
        ("12-", "third", "11", "- R1 R2, 0 out, 0 in", 2),
        ("12-", "third", "48", "- R1 -, 1 out, 0 in", 0),
        ("12-", "second", "48", "- - R2, 1 out, 0 in", 0),
        ("12-", "third", "66", "R1 - -, 1 out, 0 in", 0),
        ("1-3", "second", "48", "- - -, 1 out, 1 in", 0),
        ("12-", "second", "62", "- - R1, 0 out, 1 in", 2),
        ("12-", "second", "72", "- R1 R2, 0 out, 0 in", 0),
        ("-23", "third", "71", "- - R2, 0 out, 1 in", 0),
    ],
)
def test_double_steals(bases, throw, number, result, steals):
    game = Dugout(bases)
    play = game.call("double-steal", throw, number)
    assert game.result == result
    assert sum(move.how is How.STEAL for move in play.moves) == steals


def test_no_second_try_until_the_next_batter():
    game = Dugout("1--")
    game.call("steal-second", "88")
    for tactic in (Tactic.STEAL_SECOND, Tactic.HIT_AND_RUN):
        assert "wait for the next batter" in game.session.refusal(tactic)
    game.strike_out()
    assert game.session.refusal(Tactic.STEAL_SECOND) is None


def test_the_batter_leads_off_after_a_runner_makes_the_third_out():
    game = Dugout("1--", 2)
    game.call("steal-second", "48")
    game.strike_out(3)
    assert (game.state.inning, game.state.batter) == (2, "B")


@pytest.mark.parametrize(
    ("chart", "column", "tops"),
    [
        ("sacrifice", "AA", "18 27 37 65 67 68 71 72 73 74 75 77 88"),
        ("sacrifice", "BB", "17 25 34 55 56 68 71 72 73 74 77 83 88"),
        ("sacrifice", "CC", "15 23 31 48 68 71 72 73 74 82 85 88"),
        ("sacrifice", "DD", "13 18 24 41 68 71 72 73 74 82 86 88"),
        ("squeeze", "AA", "28 32 38 43 46 52 54 71 88"),
        ("squeeze", "BB", "26 28 38 43 46 52 57 71 88"),
        ("squeeze", "CC", "21 25 38 43 46 52 63 71 88"),
        ("squeeze", "DD", "16 22 38 43 46 52 71 78 88"),
        ("bunt-for-a-hit", "", "28 35 42 48 57 64 65 66 67 68 71 88"),
        ("hit-and-run", "H&R 0", "21 24 25 34 42 51 61 62 67 74 81 88"),
        ("hit-and-run", "H&R 1", "28 34 35 36 42 48 56 61 62 64 74 88"),
        ("hit-and-run", "H&R 2", "34 41 42 46 52 61 64 67 71 75 83 88"),
    ],
)
def test_the_bands_are_the_reported_ones(chart, column, tops):
    assert [band.faces[-1] for band in RULES.charts()[chart][column].bands] == tops.split()


@pytest.mark.parametrize(
    ("tactic", "bases", "number", "ratings", "result", "sacrifice"),
    [
        ("sacrifice", "12-", "11", {}, "- R1 R2, 1 out, 0 in", True),
        ("sacrifice", "1--", "11", {"B": "OBR B"}, "B R1 -, 0 out, 0 in", False),
        ("sacrifice", "1--", "57", {}, "B - -, 1 out, 0 in", False),
        ("sacrifice", "1--", "71", {}, "B R1 -, 0 out, 0 in", True),
        ("sacrifice", "1--", "72", {}, "B R1 -, 0 out, 0 in", True),
        ("sacrifice", "1--", "73", {}, "- - -, 2 out, 0 in", False),
        ("sacrifice", "12-", "74", {}, "- - R2, 2 out, 0 in", False),
        ("sacrifice", "1--", "88", {"B": "CHT P"}, "R1 - -, 1 out, 0 in", False),
        ("squeeze", "1-3", "11", {}, "- R1 -, 1 out, 1 in", True),
        ("squeeze", "--3", "31", {}, "B - -, 1 out, 0 in", False),
        ("squeeze", "1-3", "53", {}, "- R1 -, 1 out, 0 in", False),
        ("bunt-for-a-hit", "---", "11", {}, "B - -, 0 out, 0 in", False),
        ("bunt-for-a-hit", "---", "11", {"B": "OBR D"}, "- - -, 1 out, 0 in", False),
    ],
)
def test_bunts(tactic, bases, number, ratings, result, sacrifice):
    game = Dugout(bases, ratings=ratings)
    play = game.call(tactic, number)
    assert (game.result, Mark.SACRIFICE in play.marks) == (result, sacrifice)


@pytest.mark.parametrize(
    ("tactic", "bases"), [("sacrifice", "1--"), ("squeeze", "--3"), ("bunt-for-a-hit", "---")]
)
@pytest.mark.parametrize(("number", "read"), [("28", "38"), ("78", "88"), ("81", "88")])
def test_a_drawn_in_infield_adds_10_to_a_bunt(tactic, bases, number, read):
    game = Dugout(bases)
    game.call("infield-in")
    assert game.call(tactic, number).trail[0].cell == read


def test_the_third_foul_bunt_is_a_strikeout():
    game = Dugout("1--")
    for _ in range(2):
        game.call("sacrifice", "88")
        assert game.text == "B bunts foul."
    assert game.call("sacrifice", "88").event == "strikeout"
    assert isinstance(game.call("sacrifice", "88"), Note)


@pytest.mark.parametrize(
    ("number", "ratings", "result"),
    [
        ("11", {}, "B - R1, 0 out, 0 in"),
        ("31", {"P": "PB 2-6"}, "B - R1, 0 out, 0 in"),
        ("31", {}, "- R1 -, 1 out, 0 in"),
        ("35", {}, "- R1 -, 1 out, 0 in"),
        ("35", {"P": "SR 0, RR 0"}, "- B -, 0 out, 1 in"),  # He is spent.
        ("36", {"R1": "SP B"}, "- R1 -, 0 out, 0 in"),
        ("36", {}, "- - -, 1 out, 0 in"),
        ("37", {}, "- R1 -, 1 out, 0 in"),
        ("57", {}, "- R1 -, 0 out, 0 in"),
        ("57", {"R1": "SP D"}, "R1 - -, 0 out, 0 in"),
        ("62", {}, "- - -, 2 out, 0 in"),
    ],
)
def test_the_hit_and_run(number, ratings, result):
    game = Dugout("1--", ratings=ratings)
    game.call("hit-and-run", number)
    assert game.result == result


def test_an_intentional_walk_draws_nothing_and_moves_only_forced_men():
    game = Dugout("-23")
    game.call("intentional-walk")
    assert (game.result, game.session.drawn) == ("B R2 R3, 0 out, 0 in", 0)


@pytest.mark.parametrize(
    ("tactic", "bases", "outs", "reason"),
    [
        ("steal-second", "-2-", 0, "Nobody is on first"),
        ("steal-second", "12-", 0, "Second base is taken"),
        ("steal-third", "-23", 0, "Third base is taken"),
        ("steal-home", "12-", 0, "Nobody is on third"),
        ("double-steal", "1--", 0, "needs two runners"),
        ("hit-and-run", "12-", 0, "second open"),
        ("sacrifice", "---", 0, "needs a runner"),
        ("sacrifice", "1-3", 0, "third open"),
        ("sacrifice", "1--", 2, "two out"),
        ("squeeze", "12-", 0, "man on third"),
        ("bunt-for-a-hit", "1--", 0, "bases empty"),
        ("infield-back", "--3", 0, "already back"),
    ],
)
def test_a_call_that_does_not_fit_is_refused(tactic, bases, outs, reason):
    with pytest.raises(IllegalMove, match=reason):
        Dugout(bases, outs).call(tactic)
