"""The rules that go with the managers' calls. test_board.py has their charts."""

import pytest

from hotstove.baseball.play import How
from hotstove.baseball.record import Note
from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.tabletop.play.session import Need
from hotstove.tabletop.play.ways import Way
from tests.rules.fast_action.dugout import Dugout, batter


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
        ("-23", "third", "71", "- - -, 0 out, 2 in", 0),
        ("12-", "second", "71", "- - R1, 0 out, 1 in", 0),
        ("1-3", "second", "64", "- R1 -, 0 out, 1 in", 0),
        ("12-", "third", "65", "- - R1, 0 out, 1 in", 0),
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
    ("tactic", "bases"), [("sacrifice", "1--"), ("squeeze", "--3"), ("bunt-for-a-hit", "---")]
)
@pytest.mark.parametrize(("number", "read"), [("28", "38"), ("78", "88"), ("81", "88")])
def test_a_drawn_in_infield_adds_10_to_a_bunt(tactic, bases, number, read):
    game = Dugout(bases, ratings={"B": "OBR A"})
    game.call("infield-in")
    assert game.call(tactic, number).trail[0].cell == read


def test_the_third_foul_bunt_is_a_strikeout():
    game = Dugout("1--")
    for _ in range(2):
        game.call("sacrifice", "88")
        assert game.text == "B bunts foul."
    assert game.call("sacrifice", "88").event == "strikeout"
    assert isinstance(game.call("sacrifice", "88"), Note)


@pytest.mark.parametrize("number", ["11", "31", "66", "88"])
def test_a_batter_bunts_for_a_hit_once_in_a_game(number):
    game = Dugout(ratings=dict.fromkeys(("B", "B2"), "OBR A"))
    game.call("bunt-for-a-hit", number)
    game.strike_out(game.state.batter == "B")  # After a foul he is still up.
    assert game.session.refusal(Tactic.BUNT_FOR_A_HIT) is None
    game.strike_out()
    while game.state.batter != "B":
        game.strike_out()
    assert "B has had his try" in game.session.refusal(Tactic.BUNT_FOR_A_HIT)


def test_a_bunt_for_a_hit_is_expected_for_one_trip_through_the_order():
    game = Dugout(ratings=dict.fromkeys(("B", "B3"), "OBR A"))
    game.call("bunt-for-a-hit", "11")
    expected = []
    for _ in range(11):
        expected.append(game.session.situation.bunt_expected())
        game.pitch(batter("HR"))
    assert expected == [False, True] + [False] * 9  # B3 is up second, and again last.


def test_a_sacrifice_does_not_use_up_the_bunt_for_a_hit():
    game = Dugout("1--", ratings={"B": "OBR A"})
    game.call("sacrifice", "88")
    assert game.session.refusal(Tactic.BUNT_FOR_A_HIT) is None


@pytest.mark.parametrize(("grade", "need"), [("B", Need.DRAW), ("C", Need.CALL)])
def test_an_owner_is_asked_for_obr_before_a_bunt_for_a_hit(grade, need):
    session = Dugout(ratings={"B": "OBR C?"}).session
    assert "B is OBR C" in session.refusal(Tactic.BUNT_FOR_A_HIT)
    session.change_way(next(way for way in Way if way.own_cards))
    session.call(Tactic.BUNT_FOR_A_HIT)
    session.type_in(grade)
    assert session.need is need


def test_the_hit_and_run_goes_by_the_pitchers_range_as_it_stands():
    spent = Dugout("1--", ratings={"P": "PB 2-9, SR 0, RR 0"})
    assert spent.call("hit-and-run", "31").event == "double"
    assert "P is spent" in spent.session.entries[0].trail[0].words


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
        ("bunt-for-a-hit", "1-3", 0, "man on third"),
        ("bunt-for-a-hit", "---", 0, "needs OBR A or B, and B is OBR C"),
        ("infield-back", "--3", 0, "already back"),
    ],
)
def test_a_call_that_does_not_fit_is_refused(tactic, bases, outs, reason):
    with pytest.raises(IllegalMove, match=reason):
        Dugout(bases, outs).call(tactic)
