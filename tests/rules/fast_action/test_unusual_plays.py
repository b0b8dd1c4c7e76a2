"""Z, with its fielding and injury charts, from a fan's transcription."""

from random import Random

import pytest

from hotstove.baseball.record import PlayerExit
from hotstove.errors import IllegalMove
from hotstove.manager.historical import Historical
from hotstove.tabletop.play.session import Need
from tests.benchmarks.chadwick import compare_exported
from tests.league.games.random_manager import random_game
from tests.rules.fast_action.dugout import RULES, Dugout

NOTHING = "R1 - R3, 0 out, 0 in"
DOUBLE = "- B -, 0 out, 2 in"
AN_OUT = "R1 - R3, 1 out, 0 in"
A_SINGLE = "B R1 -, 0 out, 1 in"
MOVED_UP = "- R1 -, 1 out, 1 in"


def numbers(span):
    return [a + b for a in "12345678" for b in "12345678" if span[:2] <= a + b <= span[-2:]]


def played(game, *draws):
    """How a Z leaves the field, and then who must leave the game."""
    session = game.session
    session.abandon_step()
    game.begin("Z", *draws)
    while session.question and session.question.column.chart == "injury-length":
        game.answer("11")
    return " ".join([game.result, *(x.player for x in game.state.leaving)])


def check(game, first, rows):
    printed = {x: result for span, result in rows.items() for x in numbers(span)}
    assert {x: played(game, *first, x) for x in printed} == printed


def test_the_events():
    rows = {
        "11": f"{NOTHING} C",
        "12": f"{NOTHING} P",
        "13": f"{NOTHING} B",
        "14": f"{A_SINGLE} C P 1B",
        "15": f"{NOTHING} B",
        "16": f"{NOTHING} P",
        "17": "B R1 R3, 0 out, 0 in",
        "18": AN_OUT,
        "21-26": NOTHING,
        "27": "B - -, 1 out, 1 in",
        "28": AN_OUT,
        "31": "- - -, 1 out, 2 in",
        "32": "- R1 R3, 0 out, 0 in SS",
        "33": "- - R3, 1 out, 0 in R1",
        "34-35": "- - -, 1 out, 1 in",
        "36": "R1 - -, 1 out, 0 in",
        "37": "B R1 R3, 0 out, 0 in",
        "38": "- - R1, 1 out, 1 in",
        "41": "- R1 R3, 1 out, 0 in",
        "42": NOTHING,
        "43": A_SINGLE,
        "44": AN_OUT,
    }
    check(Dugout("1-3"), (), rows)


@pytest.mark.parametrize(
    ("draws", "bases", "outs", "result", "event"),
    [
        ("27", "-2-", 0, "- B -, 0 out, 1 in", "double"),
        ("27", "12-", 1, "B - -, 2 out, 1 in", "single"),
        ("27", "12-", 2, "3 out, 0 in", "single"),
        ("27", "123", 2, "3 out, 1 in", "single"),
        ("28", "-2-", 0, "B - R2, 0 out, 0 in", "strikeout"),
        ("28", "1--", 2, "B R1 -, 2 out, 0 in", "strikeout"),
        ("31", "---", 0, "- - -, 1 out, 0 in", "single"),
        ("31", "123", 1, "- - -, 2 out, 3 in", "single"),
        ("31", "123", 2, "3 out, 0 in", "single"),
        ("35", "123", 0, "- - R2, 1 out, 1 in", "running"),
        ("35", "123", 2, "3 out, 0 in", "running"),
        ("37", "-2-", 0, "B - R2, 0 out, 0 in", "strikeout"),
        ("42", "123", 0, "B R2 -, 1 out, 1 in", "single"),
        ("42", "123", 2, "3 out, 0 in", "single"),
        ("45 88", "12-", 0, "3 out, 0 in", "out"),
        ("45 88", "12-", 1, "3 out, 0 in", "out"),
        ("45 88", "1--", 0, "- - -, 2 out, 0 in", "out"),
        ("45 88", "-2-", 0, "- R2 -, 1 out, 0 in", "out"),
    ],
)
def test_events_that_go_by_the_bases(draws, bases, outs, result, event):
    game = Dugout(bases, outs)
    assert (game.pitch("Z", *draws.split()).event, game.result) == (event, result)


@pytest.mark.parametrize("draws", ["32", "33", "34", "35", "36", "42", "45 11", "78 87"])
def test_unusual_plays_that_do_not_fit_are_no_play(draws):
    assert Dugout(ratings={"C": "E 4"}).no_play("Z", *draws.split())


@pytest.mark.parametrize(
    ("span", "fielder", "ratings", "results"),
    [
        *(
            (span, fielder, ("CD 1", "CD 0"), ("- - -, 2 out, 1 in", MOVED_UP))
            for span, fielder in zip(
                ("11-14", "15-18", "21-24", "25-28", "31-34"),
                ("1B", "2B", "SS", "3B", "P"),
                strict=True,
            )
        ),
        ("35-38", "1B", ("E 3", "E 4"), (MOVED_UP, A_SINGLE)),
        ("41-44", "2B", ("E 3", "E 4"), (MOVED_UP, A_SINGLE)),
        ("45-48", "SS", ("E 4", "E 5"), (MOVED_UP, A_SINGLE)),
        ("51-54", "3B", ("E 5", "E 6"), (MOVED_UP, A_SINGLE)),
        ("55-63", "LF", ("E 1", "E 2"), (AN_OUT, DOUBLE)),
        ("64-74", "CF", ("E 2", "E 3"), (AN_OUT, DOUBLE)),
        ("75-83", "RF", ("E 2", "E 3"), ("R1 - -, 1 out, 1 in", DOUBLE)),
        ("84-87", "C", ("E 3", "E 4"), (AN_OUT, NOTHING)),
    ],
)
def test_the_fielding_chart(span, fielder, ratings, results):
    for rating, result in zip(ratings, results, strict=True):
        check(Dugout("1-3", ratings={fielder: rating}), ("45",), {span: result})


def test_the_injury_chart():
    rows = {
        "11-12": f"{NOTHING} C",
        "13-14": f"{NOTHING} 1B",
        "15-16": f"{NOTHING} 2B",
        "17-18": f"{NOTHING} 3B",
        "21-22": f"{NOTHING} SS",
        "23-25": f"{DOUBLE} LF",
        "26-28": "- - -, 0 out, 3 in CF",
        "31-33": "- - B, 0 out, 2 in RF",
        "34": "B R1 R3, 0 out, 0 in B",
        "35-36": f"{NOTHING} C",
        "37-41": f"{DOUBLE} 1B RF",
        "42-44": f"{DOUBLE} 2B CF",
        "45-47": "B - R1, 0 out, 1 in SS LF",
        "48": f"{NOTHING} B",
        "51-53": f"{NOTHING} 3B",
        "54-58": f"{DOUBLE} LF CF",
        "61-65": f"{DOUBLE} CF RF",
        "66-68": f"{A_SINGLE} 1B",
        "71-73": f"{AN_OUT} 2B",
        "74-76": f"{AN_OUT} 3B",
        "77-81": f"{AN_OUT} SS",
        "82-84": f"{NOTHING} C",
        "85-88": f"{DOUBLE} CF",
    }
    check(Dugout("1-3"), ("88",), rows)


def test_men_who_leave_together_are_replaced_in_any_order():
    game = Dugout()
    game.pitch("Z", "14")
    with pytest.raises(IllegalMove, match="C, P and 1B must be replaced first"):
        game.change("SUB 3 2B")
    game.change("RP 9 P")
    assert game.session.need is Need.SUBSTITUTION
    game.change("SUB 1 C", "SUB2 2 1B")
    assert game.session.need is Need.CALL


@pytest.mark.parametrize("dh", [False, True])
@pytest.mark.parametrize("bench", [("RP",), ("RP", "RP2"), ("RP", "RP2", "RP3"), ("S", "T", "U")])
def test_the_computer_replaces_as_many_as_his_bench_allows(bench, dh):
    game = Dugout(bench=((), bench), designated_hitter=dh)
    game.pitch("Z", "14")
    assert len(game.state.leaving) == len(bench)
    session = game.session
    session.substitute(Historical().fill(session.situation, game.fielding, Random(1)).action)
    assert session.need is Need.CALL


def test_games_full_of_unusual_plays_are_scored_as_chadwick_scores_them(tmp_path, games=8):
    cards = RULES.deck().cards
    deck = RULES.deck()._replace(cards=(*cards, *({**card, "PB": "Z"} for card in cards[:200])))
    played = [random_game("1980-PHI", "1927-NYA", seed, deck=deck) for seed in range(games)]
    records = [(game.id, game.session.record) for game in played]
    assert sum(isinstance(x, PlayerExit) for _, record in records for x in record.entries) > games
    assert compare_exported(records, tmp_path)[1] == []


def test_a_liner_hurts_the_first_baseman():
    game = Dugout(ratings={"1B": "INJ 5"})
    game.pitch("Z", "84", "67", "47")
    injury = game.session.entries[-1]
    assert isinstance(injury, PlayerExit)
    assert (injury.player, injury.ejected, injury.games) == ("1B", False, 4 + 7)


def test_games_missed_for_every_rating_and_number():
    chart = RULES.charts()["injury-length"]
    for face in chart.reading.faces:
        first, both, number = int(face[0]), int(face[0]) + int(face[1]), int(face)
        games = (0, 1, min(first, 5), first, min(both, 10), both, min(number, 20), min(number, 30))
        assert [int(chart[f"INJ {n}"][face]) for n in range(9)] == [*games, number]


def test_a_man_with_no_replacement_plays_on():
    game = Dugout(bench=((), ()))
    game.pitch("Z", "11")
    assert (game.session.need, game.text) == (
        Need.CALL,
        "C is warned, but the bench is empty and he stays in.",
    )
