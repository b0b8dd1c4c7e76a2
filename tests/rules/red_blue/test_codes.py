"""Each batter's code in every base-out state. The tables are written from the sheet.

A row has a cell for each of ---, 1--, -2-, --3, 12-, 1-3, -23 and 123. A cell says where the batter
ends, then each runner from first on: 4 is home and x is out. Every runner is rated 3, and 2[1] is a
man on second whom his manager may send on at a rating of 1. With `or`, the defense chooses.
"""

import re
from itertools import product

import pytest

from hotstove.baseball.field import Base
from tests.rules.fast_action.dugout import BASE_STATES
from tests.rules.red_blue.dugout import CODES, Dugout

HOLD = "x | x 1 | x 2 | x 3 | x 1 2 | x 1 3 | x 2 3 | x 1 2 3"
TWO_BASES = "1 | 1 3 | 1 4 | 1 4 | 1 3 4 | 1 3 4 | 1 4 4 | 1 3 4 4"
ALL_SCORE = "2 | 2 4 | 2 4 | 2 4 | 2 4 4 | 2 4 4 | 2 4 4 | 2 4 4 4"
UNDER_TWO_OUT = {
    "K": HOLD,
    "L": HOLD,
    "G": "x | 1 x | x 2 | x 3 | 1 x 3 | x 2 3 or 1 x 4 | x 2 3 | 1 2 3 x",
    "G+": "x | x 2 | x 3 | x 4 | x 2 3 | x 2 4 | x 3 4 | x 2 3 4",
    "D": "x | x x | x 2 | x 3 | x x 3 | x x 4 or x 2 3 | x 2 3 | x x 3 4 or 1 2 3 x",
    "F": "x | x 1 | x 2[1] | x 3[2] | x 1 2[1] | x 1 3[2] | x 2[1] 3[2] | x 1 2[1] 3[2]",
    "(F)": "x | x 1[2] | x 2[2] | x 3[3] | x 1[2] 2[2] | x 1[2] 3[3] | x 2[2] 3[3] | "
    "x 1[2] 2[2] 3[3]",
    "SF": "x | x 1[2] | x 2[2] | x 4 | x 1[2] 2[2] | x 1[2] 4 | x 2[2] 4 | x 1[2] 2[2] 4",
    "(SF)": "x | x 1[3] | x 2[6] | x 4 | x 1[3] 2[6] | x 1[3] 4 | x 2[6] 4 | x 1[3] 2[6] 4",
    "BB": "1 | 1 2 | 1 2 | 1 3 | 1 2 3 | 1 2 3 | 1 2 3 | 1 2 3 4",
    "E": "1 | 1 2 | 1 3 | 1 4 | 1 2 3 | 1 2 4 | 1 3 4 | 1 2 3 4",
    "1": "1 | 1 2[1] | 1 3[2] | 1 4 | 1 2[1] 3[2] | 1 2[1] 4 | 1 3[2] 4 | 1 2[1] 3[2] 4",
    "(1)": "1 | 1 2[2] | 1 3[3] | 1 4 | 1 2[2] 3[3] | 1 2[2] 4 | 1 3[3] 4 | 1 2[2] 3[3] 4",
    "1*": "1 | 1 2[2] | 1 4 | 1 4 | 1 2[2] 4 | 1 2[2] 4 | 1 4 4 | 1 2[2] 4 4",
    "(1*)": "1 | 1 2[3] | 1 4 | 1 4 | 1 2[3] 4 | 1 2[3] 4 | 1 4 4 | 1 2[3] 4 4",
    "1+": TWO_BASES,
    "2": "2 | 2 3[2] | 2 4 | 2 4 | 2 3[2] 4 | 2 3[2] 4 | 2 4 4 | 2 3[2] 4 4",
    "(2)": "2 | 2 3[3] | 2 4 | 2 4 | 2 3[3] 4 | 2 3[3] 4 | 2 4 4 | 2 3[3] 4 4",
    "2+": ALL_SCORE,
    "3": "3 | 3 4 | 3 4 | 3 4 | 3 4 4 | 3 4 4 | 3 4 4 | 3 4 4 4",
    "HR": "4 | 4 4 | 4 4 | 4 4 | 4 4 4 | 4 4 4 | 4 4 4 | 4 4 4 4",
}
ONE_OUT = {"D": "x | x x | x 2 | x 3 | x x 2 | x x 3 | x 2 3 | x x 2 3"}
TWO_OUT = {
    **dict.fromkeys(("G", "G+", "D", "F", "(F)", "SF", "(SF)"), HOLD),
    "1": "1 | 1 2[1] | 1 3[3] | 1 4 | 1 2[1] 3[3] | 1 2[1] 4 | 1 3[3] 4 | 1 2[1] 3[3] 4",
    "(1)": "1 | 1 2[2] | 1 4 | 1 4 | 1 2[2] 4 | 1 2[2] 4 | 1 4 4 | 1 2[2] 4 4",
    "1*": "1 | 1 2[3] | 1 4 | 1 4 | 1 2[3] 4 | 1 2[3] 4 | 1 4 4 | 1 2[3] 4 4",
    "(1*)": TWO_BASES,
    "2": "2 | 2 3[3] | 2 4 | 2 4 | 2 3[3] 4 | 2 3[3] 4 | 2 4 4 | 2 3[3] 4 4",
    "(2)": ALL_SCORE,
}
# These have a dot where the call cannot be made.
INFIELD_IN = {
    **dict.fromkeys(("G", "G+", "D"), ". | . | . | x 3 | . | x 2 3 | x 2 3 | 1 2 3 x"),
    "L": ". | . | . | 1 4 | . | 1 2 4 | 1 3 4 | 1 2 3 4",
}
OUTFIELD_IN = {
    "(1)": UNDER_TWO_OUT["F"],
    "SF": TWO_BASES,
    "(SF)": TWO_BASES,
    "L": ". | . | . | 1 3 | . | 1 2 3 | 1 2 3 | 1 2 3 x",
}
HIT_AND_RUN = {
    **dict.fromkeys(("1", "(1)", "1*", "(1*)"), TWO_BASES),
    **dict.fromkeys(("2", "(2)"), ALL_SCORE),
    "G": ". | x 2 | . | . | x 2 3 | x 2 3 | . | .",
    "D": ". | x x | . | . | x 2 x | x x 3 | . | .",
}
# A split and its draw, for a team rated 0, and the code that it then plays as.
SPLITS = {
    **{("INF", "7"): "G+", ("INF", "8"): "(1)", ("1/G+", "7"): "G+", ("1/G+", "8"): "1"},
    **{("2/G+", "7"): "G+", ("2/G+", "8"): "2"},
    **{("3/F", "3"): "F", ("3/F", "4"): "3", ("HR/F", "3"): "F", ("HR/F", "4"): "HR"},
}
DRAWS = {**{(code,): code for code in UNDER_TWO_OUT}, **SPLITS}
ON_THIRD = [bases for bases in BASE_STATES if "3" in bases]
each_code = pytest.mark.parametrize("draws", DRAWS, ids=" ".join)


def plain(outs):
    return {**UNDER_TWO_OUT, **({}, ONE_OUT, TWO_OUT)[outs]}


def cell(game, draws, tactic):
    """What the game does, written as in the tables."""
    session, men, ratings, plays = game.session, (Base.PLATE, *game.state.occupied[::-1]), {}, []
    outs, played = game.state.outs, session.played
    session.bookmark()
    question = game.begin("-", *draws, tactic=tactic)
    keys = game.options if question and question.side is game.fielding else [()]
    while question and getattr(question, "side", None) is game.batting:
        ratings[question.options[0].attempt.runner] = f"[{question.column.name}]"
        game.answer("send")
        question = session.question
    for key in keys:
        session.abandon_step()
        game.begin("-", *draws, key, tactic=tactic)
        while session.question:
            game.answer("hold")
        play = session.entries[played]
        assert outs + play.outs < 3 or not play.scorers(outs)
        ends = ((play.ends().get(man, man), ratings.get(man, "")) for man in men)
        plays.append(" ".join("x" if end is None else f"{end:d}{sent}" for end, sent in ends))
    return " or ".join(plays)


def compare(table, draws, states, outs, *calls, tactic="pitch"):
    row = dict(zip(BASE_STATES, table[DRAWS[draws]].split(" | "), strict=True))
    for bases in states:
        game = Dugout(bases, outs, inning=9)
        for call in calls:
            game.call(call)
        found, wanted = cell(game, draws, tactic), row[bases]
        if " or " not in wanted and outs + wanted.count("x") == 3:
            found, wanted = (re.sub("[123]", "left", text) for text in (found, wanted))
        assert found == wanted, f"{bases}, {outs} out"


def test_the_tables_have_every_code():
    assert {draws[0] for draws in DRAWS} == set(CODES.split())


@each_code
def test_in_all_24_states(draws):
    for outs in range(3):
        compare(plain(outs), draws, BASE_STATES, outs)


@each_code
def test_with_the_infield_in(draws):
    for outs in range(3):
        changed = INFIELD_IN if outs < 2 else {"L": INFIELD_IN["L"]}
        compare({**plain(outs), **changed}, draws, ON_THIRD, outs, "infield-in")


@each_code
def test_with_the_outfield_in_and_with_both_in(draws):
    for outs, both in product(range(2), (False, True)):
        table = {**plain(outs), **(INFIELD_IN if both else {}), **OUTFIELD_IN}
        if draws[0] == "INF":
            table["(1)"] = UNDER_TWO_OUT["(1)"]  # An infield hit, which no outfielder can catch.
        compare(table, draws, ON_THIRD, outs, "outfield-in", *["infield-in"] * both)


@pytest.mark.parametrize("draws", [x for x in DRAWS if x != ("K",)], ids=" ".join)
def test_on_a_hit_and_run(draws):
    for outs in range(2):
        table = {**plain(outs), **HIT_AND_RUN}
        compare(table, draws, ("1--", "12-", "1-3"), outs, tactic="hit-and-run")


@pytest.mark.parametrize(
    ("event", "codes"),
    {
        "single": "1 (1) 1* (1*) 1+",
        "double": "2 (2) 2+",
        "triple": "3",
        "home-run": "HR",
        "walk": "BB",
        "strikeout": "K",
        "error": "E",
        "out": "G G+ D F (F) SF (SF) L",
    }.items(),
)
def test_what_each_code_is_scored_as(event, codes):
    assert {Dugout().pitch("-", code).event for code in codes.split()} == {event}
