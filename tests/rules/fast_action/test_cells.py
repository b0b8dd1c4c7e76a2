"""An owner's own cells: what they may say, and how they are checked."""

from dataclasses import replace

import pytest

from hotstove.errors import BadInput
from hotstove.tabletop.charts.chart import read_chart, write_chart
from tests.rules.fast_action.dugout import RULES, Dugout


def with_cell(text, chart="z"):
    data = write_chart(RULES.charts()[chart])
    data["columns"] = {name: {"other": text} for name in data["columns"]}
    return {**RULES.charts(), chart: read_chart(chart, data, RULES.readings)}


def check(charts):
    RULES.check(replace(Dugout().session.kit, charts=charts))


@pytest.mark.parametrize(
    ("text", "bases", "result"),
    [
        ("batter out", "1--", "R1 - -, 1 out, 0 in"),
        ("grounder to SS, batter out, R3 holds, runners up 1", "1-3", "- R1 R3, 1 out, 0 in"),
        ("grounder to SS, batter out, forced up 1", "1-3", "- R1 R3, 1 out, 0 in"),
        ("grounder to SS, batter out, R1 up 2", "1-3", "- R1 R3, 1 out, 0 in"),
        ("fly to RF, batter out, lead scores if OBR A-C and 0 out", "-2-", "- - -, 1 out, 1 in"),
        ("if 2-3 on: walk; if R1 on: balk; else no play", "1--", "- R1 -, 0 out, 0 in"),
        ("if SS T 5: walk; else strikeout", "---", "- - -, 1 out, 0 in"),
    ],
)
def test_a_cell_is_acted_out(text, bases, result):
    check(with_cell(text))
    game = Dugout(bases, charts=with_cell(text))
    game.pitch("Z", "11")
    assert game.result == result


@pytest.mark.parametrize(
    ("chart", "text", "reason"),
    [
        ("z", "batter dances", "not something that a cell can say"),
        ("z", "if R1 on: walk", "no 'else'"),
        ("z", "batter out, R1 up 1 if OBR A-F", "run from A to E"),
        ("z-injury", "see z-injury", "cannot be followed"),
        ("stuff", "wicked", "not one of great"),
        ("points", "many", "not a whole number"),
    ],
)
def test_a_faulty_cell_is_named(chart, text, reason):
    with pytest.raises(BadInput, match=f"chart {chart}: .*{reason}"):
        check(with_cell(text, chart))


def test_a_missing_chart_is_named():
    with pytest.raises(BadInput, match="chart out is missing"):
        check({name: chart for name, chart in RULES.charts().items() if name != "out"})


def test_a_rating_off_its_scale_is_named():
    with pytest.raises(BadInput, match="OBR rating of B must be from A to E"):
        RULES.check(Dugout(ratings={"B": "OBR F"}).session.kit)


@pytest.mark.parametrize(
    ("field", "text", "face"),
    [
        ("RN", "g31a*", "G3-1A*"),
        ("Random", "44.0", "44"),
        ("Error", "", "None"),
        ("Error", "10-Feb", "2-10"),
        ("Error", "1/10/2024", "1-10"),
        ("Error", "10-10", "10"),
        ("Pitch", "TRUE", "Yes"),
        ("E-SS", "", "1"),
    ],
)
def test_the_spellings_of_owners_decks(field, text, face):
    assert RULES.deck_face(field, text) == face


def test_two_numbers_in_a_deck_cell_are_not_run_together():
    with pytest.raises(BadInput, match="not a possible pb"):
        RULES.deck_face("PB", "1 2")
