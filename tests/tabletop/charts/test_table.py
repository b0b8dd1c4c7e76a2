"""Each chart's tables. The ranges that are expected are read from the board and the sheet."""

from random import Random

import pytest

from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Band, Column, Origin, read_chart, safe_up_to
from hotstove.tabletop.charts.table import (
    Kind,
    column_widths,
    key_to_marks,
    lay_out,
    origins_in,
    spread,
)
from hotstove.tabletop.editing.chart_edits import with_columns

FAST, RED_BLUE = RULESETS["fast-action"], RULESETS["red-blue"]
EVERY_CHART = [chart for rules in RULESETS.values() for chart in rules.charts().values()]


def texts(table, places=slice(None)):
    return [[cell.marked for cell in row[places]] for row in table.rows]


def made_up(columns, **more):
    data = {"title": "", "origin": "published", "about": "", "read": "number", "layout": "results"}
    return read_chart("made-up", {**data, "columns": columns, **more}, FAST.readings)


def with_cells(chart, column, cells):
    bands = (Band(chart.reading.parse(faces), result) for faces, result in cells.items())
    ours = {chart.name: chart}
    return with_columns(ours, ours, [Column(chart.name, column, chart.reading, bands)])[chart.name]


BUNT = made_up(
    {
        "AA": {"11-28": "sacrifice", "31": "single", "32-88": "foul"},
        "BB": {"11-18": "sacrifice", "21-38": "pop out", "41-88": "foul"},
    },
    rating="SAC",
    legend={"foul": "The bunt rolls foul"},
)


def test_ratings_share_rows_and_are_blank_where_they_lack_one():
    (table,) = lay_out(BUNT)
    assert table.across == ("SAC AA", "SAC BB", "Result")
    assert texts(table) == [
        ["11-28", "11-18", "sacrifice"],
        ["31", "", "single"],
        ["", "21-38", "pop out"],
        ["32-88", "41-88", "The bunt rolls foul"],
    ]


@pytest.mark.parametrize(
    ("cells", "column"),
    [
        ({"11-31": "sacrifice", "32-88": "foul"}, ["11-31†", "", "32-88"]),
        ({"11-28": "sacrifice", "31": "pop out", "32-88": "foul"}, ["11-28", "31†", "32-88"]),
        ({"11-28": "sacrifice", "31": "walk", "32-88": "foul"}, ["11-28", "", "31†", "32-88"]),
        ({"11": "foul", "12-31": "sacrifice", "32-88": "foul"}, ["12-31†", "", "11, 32-88†"]),
    ],
)
def test_a_house_rule_changes_only_its_own_column_and_no_result_is_written_twice(cells, column):
    (table,) = lay_out(with_cells(BUNT, "AA", cells))
    first, second, results = zip(*texts(table), strict=True)
    assert list(first) == column
    assert [x for x in second if x] == ["11-18", "21-38", "41-88"]
    assert len(set(results)) == len(results)


def test_a_result_that_is_printed_twice_keeps_both_rows():
    columns = {x: {"11": "out", "12": "single", "13-88": "out"} for x in ("0", "1")}
    (table,) = lay_out(made_up(columns, rating="BD"))
    assert [row[-1] for row in texts(table)] == ["out", "single", "out"]


def test_a_cell_that_is_not_of_its_charts_origin_is_marked_and_explained():
    chart = made_up({"": {"11": "a [ours]", "12": "b [published]", "other": "c [reconstructed]"}})
    tables = lay_out(chart)
    assert texts(tables[0]) == [["11", "a§"], ["12", "b"], ["13-88", "c°"]]
    key = "° reconstructed, § ours; unmarked cells are published"
    assert key_to_marks(chart, origins_in(tables)) == key
    assert key_to_marks(BUNT, origins_in(lay_out(BUNT))) == ""


def test_cells_keep_their_origins_when_a_neighbour_is_edited_or_they_are_joined():
    chart = made_up({"": {"11": "a [ours]", "12": "a", "13": "b", "other": "c [reconstructed]"}})
    (table,) = lay_out(with_cells(chart, "", {"11-12": "a", "13": "d", "14-88": "c"}))
    assert texts(table) == [["11", "a§"], ["12", "a"], ["13", "d†"], ["14-88", "c°"]]


@pytest.mark.parametrize("top", ["11", "88"])
def test_a_safe_range_is_a_house_rule_whichever_way_it_is_moved(top):
    ours = FAST.charts()
    moved = safe_up_to("tag-up", "A T2", ours["tag-up"].reading, top)
    (table,) = lay_out(with_columns(ours, ours, [moved])["tag-up"])
    assert [cell.origin is Origin.HOUSE for cell in table.rows[0][1:3]] == [True, False]


@pytest.mark.parametrize("chart", EVERY_CHART, ids=lambda chart: chart.name)
def test_every_draw_is_in_one_cell_that_has_its_origin(chart):
    found = [
        (cell.column, face, cell.origin or chart.origin)
        for table in lay_out(chart)
        for row in table.rows
        for cell in row
        for face in cell.faces
    ]
    assert sorted(found) == sorted(
        (name, face, band.origin or chart.origin)
        for name, column in chart.columns.items()
        for band in column.bands
        for face in band.faces
    )


def test_whatever_house_rules_do_a_draw_leads_across_to_its_result():
    random, ours = Random(1), FAST.charts()["sacrifice"]
    faces = ours.reading.faces
    for _ in range(60):
        chart = ours
        for name in random.sample(list(ours.columns), random.randint(1, 4)):
            results = [ours[name][face] for face in faces]
            start, count = random.randrange(64), random.randint(1, 20)
            results[start : start + count] = [random.choice([*ours.results, "walk"])] * count
            bands = (Band((face,), x) for face, x in zip(faces, results, strict=False))
            edited = [Column(ours.name, name, ours.reading, bands)]
            chart = with_columns({ours.name: ours}, {ours.name: chart}, edited)[ours.name]
        (table,) = lay_out(chart)
        for name in chart.columns:
            for face in random.sample(faces, 8):
                ((y, x),) = table.places(name, face)
                assert table.rows[y][-1].text == chart.sentence(name, chart[name][face])
                if chart[name][face] != ours[name][face]:
                    assert table.rows[y][x].origin is Origin.HOUSE


def test_the_sacrifice_is_one_table():
    (table,) = lay_out(FAST.charts()["sacrifice"])
    assert table.across == ("SAC AA", "SAC BB", "SAC CC", "SAC DD", "Result")
    assert [" / ".join(cell.text for cell in row[:4]) for row in table.rows] == [
        "11-18 / 11-17 / 11-15 / 11-13",
        "21-27 / 18-25 / 16-23 / 14-18",
        "28-37 / 26-34 / 24-31 / 21-24",
        "38-65 / 35-55 / 32-48 / 25-41",
        "66-67 / 56 /  / ",
        "68 / 57-68 / 51-68 / 42-68",
        *(" / ".join([face] * 4) for face in ("71", "72", "73", "74")),
        "75 / 75-77 / 75-82 / 75-82",
        "76-77 / 78-83 / 83-85 / 83-86",
        "78-88 / 84-88 / 86-88 / 87-88",
    ]


@pytest.mark.parametrize(
    ("name", "shapes"),
    [
        ("squeeze", [(5, 9)]),
        ("hit-and-run", [(4, 12)]),
        ("clutch-batting", [(4, 4)]),
        ("clutch-defense", [(6, 3), (6, 3), (6, 2)]),
    ],
)
def test_the_boards_other_tables_by_rating_have_its_columns_and_rows(name, shapes):
    assert [(len(x.across), len(x.rows)) for x in lay_out(FAST.charts()[name])] == shapes


def test_clutch_defense_marks_the_grades_that_the_board_lacks():
    tables = lay_out(FAST.charts()["clutch-defense"])
    assert [table.title for table in tables] == ["Infielders", "Outfielders", "Catcher"]
    assert tables[0].across[:5] == ("CD 0", "CD 1", "CD 2", "CD 3", "CD 4")
    assert texts(tables[0])[0][:3] == ["11-21", "11-42", "11-56"]
    assert {cell.origin for x in tables for row in x.rows for cell in row[3:5]} == {Origin.OURS}


@pytest.mark.parametrize(("name", "count"), [("steal", 3), ("lefty-righty", 4)])
def test_steals_and_lefty_righty_are_lists(name, count):
    assert [x.kinds for x in lay_out(FAST.charts()[name])] == [(Kind.NAME, Kind.WORDS)] * count


def test_the_option_play_and_tagging_up_show_ranges():
    (option,), (tag_up,) = (lay_out(FAST.charts()[x]) for x in ("option-play", "tag-up"))
    assert (option.across, texts(option)[0]) == (("OBR", "Safe", "Out"), ["A", "11-48", "51-88"])
    assert tag_up.across == ("OBR", "T2", "T3", "T4", "T5")
    assert [cell.text for cell in tag_up.rows[0][:2]] == ["A", "11-48"]


def test_the_advanced_tables_show_figures_under_two_tiers():
    (table,) = lay_out(FAST.charts()["second-to-home"])
    assert table.above[1:] == (("T2", 3), ("T3", 3), ("T4", 3), ("T5", 3))
    ((y, x),) = table.places("B T4 normal")
    assert (table.rows[y][0].text, table.across[x], table.rows[y][x].text) == ("B", "normal", "52")


def test_the_out_chart_has_both_depths_side_by_side_where_third_is_taken():
    tables = {table.title: table for table in lay_out(FAST.charts()["out"])}
    both = [x for x, table in tables.items() if table.across[1:] == ("Infield back", "Infield in")]
    assert sorted(both) == ["Bases loaded", "First and third", "Second and third", "Third"]
    assert len(tables["First"].across) == 2
    assert tables["Third"].rows[-1][2].text == "The same"  # A liner, at any depth.


def test_the_table_for_a_drawn_in_infield_says_that_third_is_empty():
    assert lay_out(FAST.charts()["out"])[-1].title == "Infield in, third empty"


def test_games_missed_are_given_as_sums_and_a_house_rule_has_its_own_row():
    ours = FAST.charts()
    tables = {table.title: texts(table) for table in lay_out(ours["injury-length"])}
    assert tables["INJ 1"] == [["11-88", "1"]]
    assert tables["INJ 4"] == [["11-88", "The number's two digits added, but no more than 10"]]
    assert tables["INJ 5"] == [["11-88", "The number's two digits added"]]
    assert tables["INJ 7"] == [["11-88", "The number drawn, but no more than 30"]]
    usual = ours["injury-length"]["INJ 5"]
    bands = [*usual.bands[:-1], Band(("88",), "60")]
    his = with_columns(ours, ours, [Column(usual.chart, usual.name, usual.reading, bands)])
    rows = texts(lay_out(his["injury-length"])[5])
    assert rows == [["88", "60†"], ["11-87", "The number's two digits added"]]


def test_red_blues_steal_of_third_has_the_rows_of_its_sheet():
    (table,) = lay_out(RED_BLUE.charts()["steal-third"])
    assert table.across[1:] == tuple("0123456")
    assert [[row[0], row[1], row[4], row[7]] for row in texts(table)] == [
        ["11, red: safe on an error", "1-5", "1-2", ""],
        ["11, red: steals, wild throw", "6", "3-6", "any"],
        ["12, red: picked off", "any", "1-3", ""],
        ["12, red: balk", "", "4-6", "any"],
        ["steals", "13-16", "13-36", "13-53"],
        ["out", "21-66", "41-66", "54-66"],
    ]


def test_ranges_keep_their_width_and_the_results_take_what_is_left():
    tables = lay_out(BUNT)
    tight, roomy = (column_widths(tables, lambda text, _: len(text), room) for room in (24, 100))
    assert (tight, roomy) == ([6, 6, 12], [6, 6, 19])
    assert spread(roomy, tables[0].kinds, 100, air=2) == [8, 8, 84]
