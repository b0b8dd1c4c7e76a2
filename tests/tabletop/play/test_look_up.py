from itertools import product
from random import Random

import pytest

from hotstove.baseball.tactics import Tactic
from hotstove.errors import BadInput, IllegalMove
from hotstove.rules import RULESETS
from hotstove.tabletop.play.look_up import CALLS, LookUp, MadeUpPlay, look_up_draw
from hotstove.tabletop.questions import AskResult, Choice

FAST, RED_BLUE = RULESETS["fast-action"], RULESETS["red-blue"]


def look_up(rules):
    return LookUp(rules, rules.charts(), frozenset())


@pytest.mark.parametrize(
    ("rules", "chart", "column", "text", "words"),
    [
        (RED_BLUE, "steal-second", "0", "11 5", "Rated 0 · 11, red 5: picked off."),
        (RED_BLUE, "steal-second", "0", "23", "Rated 0 · 23: steals."),
        (RED_BLUE, "defense", "3", "2 5", "Rated +3 · 25: great play."),
        (RED_BLUE, "rest", "3-4", "45", "Rating 3-4 · Outs 45: 5."),
        (RED_BLUE, "force", "", "bases loaded", "Bases loaded: force at home."),
        (FAST, "second-to-home", "A T2 soft", "47", "A T2 soft · 47: out (safe on 11-46)."),
    ],
)
def test_a_draw_is_read_off_a_chart(rules, chart, column, text, words):
    assert look_up_draw(rules.charts()[chart], column, text)[1] == words


@pytest.mark.parametrize(("text", "cause"), [("17", "not possible"), ("11", "red number too")])
def test_a_draw_that_settles_nothing_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        look_up_draw(RED_BLUE.charts()["steal-second"], "0", text)


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_face_of_every_chart_can_be_typed(rules):
    for chart in rules.charts().values():
        for name, face in product(list(chart.columns)[:2], chart.reading.faces):
            lit, words = look_up_draw(chart, name, face.lower())
            assert lit == face and chart.sentence(name, chart[name][face]) in words


def test_a_rating_changes_the_answer_to_the_same_draw():
    table, moment = look_up(RED_BLUE), MadeUpPlay("1--", call=Tactic.STEAL_SECOND)
    ((ask, _),) = table.work(moment, ["45"]).ratings
    assert table.name(ask.rating) == "Man on first RUN"
    table.ratings[ask.rating] = "2"  # Safe to 42.
    assert "caught stealing" in table.work(moment, ["45"]).outcome
    table.ratings[ask.rating] = "3"  # Safe to 51.
    assert table.work(moment, ["45"]).outcome == "The man on first steals second."


def test_the_outs_decide_what_a_worded_cell_comes_to():
    scores = [
        "third" in look_up(FAST).work(MadeUpPlay("1-3", outs), ["G6"]).outcome for outs in (0, 1)
    ]
    assert scores == [True, False]


def test_a_call_that_the_rules_forbid_says_why():
    with pytest.raises(IllegalMove, match="man on third"):
        look_up(RED_BLUE).work(MadeUpPlay("1--", drawn_in=(Tactic.INFIELD_IN,)), [])
    assert [look_up(x).can_draw_in(Tactic.OUTFIELD_IN) for x in (FAST, RED_BLUE)] == [False, True]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_any_play_can_be_worked_to_its_end(rules):
    random, table, finished = Random(1), look_up(rules), 0
    for _ in range(400):
        bases = "".join(random.choice(("-", base)) for base in "123")
        call = random.choice((Tactic.PITCH, random.choice(CALLS)))
        drawn_in = random.choice(((), (), (Tactic.INFIELD_IN,), (Tactic.OUTFIELD_IN,)))
        moment = MadeUpPlay(bases, random.randrange(3), random.randint(1, 12), drawn_in, call)
        try:
            worked = table.work(moment, [])
        except IllegalMove:
            continue
        while question := worked.question:
            if isinstance(question, Choice):
                answer = random.choice(question.options).key
            elif isinstance(question, AskResult):
                answer = random.choice(random.choice(question.groups)[1]).key
            else:
                answer = random.choice(question.column.reading.faces)
            before, worked = worked, table.work(moment, [*worked.answers, answer])
            assert len(worked.answers) == len(before.answers) + 1, (moment, answer)
        assert worked.outcome[0].isupper() and "offense" not in worked.outcome, moment
        finished += 1
    assert finished > 100
