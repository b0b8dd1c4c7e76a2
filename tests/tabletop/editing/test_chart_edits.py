from random import Random

import pytest

from hotstove.errors import BadInput
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Origin
from hotstove.tabletop.charts.table import groups
from hotstove.tabletop.charts.wording import column_title, faces_in_words
from hotstove.tabletop.editing.chart_draft import ChartDraft
from hotstove.tabletop.editing.chart_edits import (
    describe,
    differences,
    read_faces,
    with_columns,
)

FAST, RED_BLUE = RULESETS["fast-action"], RULESETS["red-blue"]
READINGS = {x.name: x for rules in RULESETS.values() for x in rules.readings.values()}


def typed(rules, chart, column, changes):
    draft = ChartDraft(rules, rules.charts()[chart], column)
    cells = [list(row) for row in draft.cells]
    for (y, x), text in changes.items():
        cells[y][x] = text
    return draft, cells, *draft.read(cells)


@pytest.mark.parametrize(
    ("reading", "faces", "words"),
    [
        ("sequence-red", "11/1-5", "11, red 1-5"),
        ("sequence-red", "13-23 11/6 12/1-2", "11, red 6; 12, red 1-2; 13-23"),
        ("sequence-red", "12 14-42", "12, 14-42"),
        ("inning", "1-2 11", "1-2, 11 or more"),
        ("outs", "13-37", "13 or more"),
        ("outs", "13-36", "13-36"),
        ("bases", "123 1-3", "First and third; Bases loaded"),
        ("out", "G1 G2 G3 F7", "G1 to G3, F7"),
    ],
)
def test_faces_are_put_in_words(reading, faces, words):
    assert faces_in_words(READINGS[reading], READINGS[reading].parse(faces)) == words


@pytest.mark.parametrize("reading", READINGS.values(), ids=READINGS)
def test_any_faces_are_read_back_from_their_words(reading):
    random = Random(reading.name)
    for _ in range(40):
        faces = random.sample(reading.faces, random.randint(1, len(reading.faces)))
        if len(words := faces_in_words(reading, faces)) <= 400:
            assert sorted(read_faces(reading, words)) == sorted(faces), words


def test_signed_ratings_show_their_sign():
    catch, steal = RED_BLUE.charts()["catch"], RED_BLUE.charts()["steal-home"]
    assert [column_title(catch, x) for x in ("3", "0", "-1")] == ["+3", "0", "-1"]
    assert column_title(steal, "3") == "3"


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_chart_left_as_it_is_shown_is_still_ours(rules):
    ours = rules.charts()
    for chart in ours.values():
        for names in groups(chart):
            draft, cells, columns, faults = typed(rules, chart.name, names[0], {})
            assert (faults, len(columns)) == ([], len(names))
            assert Origin.HOUSE not in draft.origins(cells).values()
            assert with_columns(ours, ours, columns)[chart.name] is chart


def test_gaps_overlaps_and_impossible_draws_are_all_named():
    changes = {(4, 0): "12-24", (4, 1): "12-31", (5, 2): "43-67"}
    *_, faults = typed(RED_BLUE, "steal-second", "0", changes)
    assert [(x.places, x.words) for x in faults] == [
        (((4, 0), (5, 0)), "0: 24 has more than one result."),
        ((), "1: 32 has no result."),
        (((5, 2),), "2: '67' is not a possible sequence (11-66)."),
    ]


@pytest.mark.parametrize(
    ("rules", "chart", "column", "text", "cause"),
    [
        (FAST, "out", "1--", "batter owt", "'batter owt' is not something that a cell can say"),
        (FAST, "out", "1--", "no change", "cannot say 'no change'"),
        (FAST, "out", "1--", " ", "the result is missing"),
        (FAST, "two-out-bonus", "", "9" * 300, "too large"),
        (RED_BLUE, "z", "", "triple", "is not one of"),
        (RED_BLUE, "tired", "normal", "-9", "from -3 to +3"),
    ],
)
def test_a_result_that_the_rules_cannot_use_is_refused(rules, chart, column, text, cause):
    *_, (fault,) = typed(rules, chart, column, {(0, 1): text})
    assert cause in fault.words


def test_a_change_is_marked_described_and_put_back():
    draft, cells, columns, _ = typed(RED_BLUE, "z", "", {(0, 1): "BALK"})
    ours = RED_BLUE.charts()
    his = with_columns(ours, ours, columns)["z"]
    assert [his[""].band(face).origin for face in ("2", "8")] == [Origin.HOUSE, None]
    said = [describe(ours["z"], his, x) for x in differences(ours["z"], his)]
    assert said == ["2-7: “balk”, where we have “wild pitch”"]
    assert [draft.origins(cells).get((y, 1)) for y in (0, 1)] == [Origin.HOUSE, None]
    assert draft.ours(cells, (0, 1)) == draft.cells


def test_a_figure_is_the_top_of_the_safe_range():
    *_, columns, faults = typed(FAST, "cut-off", "A", {(0, 0): "13"})
    assert (faults, columns[0].faces("safe")) == ([], ("11", "12", "13"))


def test_a_range_that_runs_backwards_is_refused():
    with pytest.raises(BadInput, match="backwards"):
        read_faces(READINGS["out"], "G6 to G1")
