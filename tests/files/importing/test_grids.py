"""Red-Blue cards in each shape, laid out as owners would."""

from itertools import cycle, product

import pytest

from tests.files.importing.owners import RED_BLUE, plan_of, team_of, text_of

SUMS = [str(n) for n in range(2, 13)]
SEQUENCES = ["".join(pips) for pips in product("123456", repeat=2)]
SHAPES = [(rows, width) for rows in (SUMS, SEQUENCES) for width in (1, 6)]
BATTER = {"RUN": "5", "BUNT": "good", "HR": "21", "WALK": "4 9"}
PITCHER = {"TYPE": "strong", "REST": "3-4", "NK": "5", "HIT": "4"}


def grid(codes, rows, width):
    dealt = cycle(codes)
    return {row: [next(dealt) for _ in range(width)] for row in rows}


def men(rows, width):
    """Each as he is typed, with what a spreadsheet does to (1), +1 and 3-4."""
    batter = {"Pos": "SS", "Running": "5", "Bunter": "Good", "HR": "21", "Walk numbers": "4,9"}
    pitcher = {"Stamina": "Strong", "Rest": "4-Mar", "NK": "5", "Hit": "4", "Throws": "L"}
    return [
        ("Lead Off", batter | {"DEF": "+1", "IF": "-1"}, grid(BATTED, rows, width)),
        ("Staff Ace", pitcher, grid(PITCHED, rows, width)),
    ]


BATTED, BATTING = ["GO", "-1", "hr", "1*", "3/F", "DP", "1"], "G (1) HR 1* 3/F D 1"
PITCHED, PITCHING = ["", "1", "-2", "W", "z"], "- +1 -2 W Z"


def a_row_a_card(rows, width):
    faces = [f"{row}/{red}" if width > 1 else row for row in rows for red in range(1, width + 1)]
    for name, ratings, codes in men(rows, width):
        yield ["Name", *ratings, *faces]
        yield [name, *ratings.values(), *(code for row in codes.values() for code in row)]


def a_cell_a_row(rows, width):
    for name, ratings, codes in men(rows, width):
        yield ["Player", *ratings, *rows]
        yield [name, *ratings.values(), *(" ".join(x or "-" for x in y) for y in codes.values())]


def under_headings(rows, width):
    names = list({name: 0 for _, ratings, _ in men(rows, width) for name in ratings})
    yield ["Name", *names, "Blue", *(range(1, 7) if width > 1 else ["Result"])]
    for name, ratings, codes in men(rows, width):
        left = [name, *(ratings.get(x, "") for x in names)]
        for row, line in codes.items():
            yield [*left, row, *line]
            left = [""] * len(left)


def block(name, ratings, codes, caption):
    yield from caption(name, ratings)
    yield from ([row, *line] for row, line in codes.items())
    yield []


def pairs(name, ratings):
    return [[name], [x for pair in ratings.items() for x in pair]]


def captioned(caption, heading=False):
    def lay_out(rows, width):
        def above(*man):
            return caption(*man) + [["", *range(1, 7)] if width > 1 else ["Blue", "Code"]] * heading

        yield ["The 1999 Stove League"]
        for man in men(rows, width):
            yield from block(*man, above)

    return lay_out


def side_by_side(rows, width):
    def caption(name, ratings):
        lines = [[name], *([key, value] for key, value in ratings.items())]
        return lines + [[]] * (8 - len(lines))

    blocks = [block(*man, caption) for man in men(rows, width)]
    for left, right in zip(*blocks, strict=True):
        yield [*left, *[""] * (width + 2 - len(left)), *right]


LAYOUTS = {
    "a row a card": a_row_a_card,
    "a cell a row": a_cell_a_row,
    "under headings": under_headings,
    "pairs": captioned(pairs),
    "in one cell": captioned(lambda x, y: [[x, *(f"{k}: {v}" for k, v in y.items())]], True),
    "a small table": captioned(lambda x, y: [["Name", *y], [x, *y.values()]], True),
    "side by side": side_by_side,
}


def check(team, rows, width):
    lead, ace = team.players
    assert (lead.player.name, ace.player.name, ace.player.throws) == ("Lead Off", "Staff Ace", "L")
    lead, ace = lead.cards[RED_BLUE.name], ace.cards[RED_BLUE.name]
    assert lead.batting.ratings == BATTER
    assert lead.fielding == {"SS": {"DEF": "1", "IF": "-1"}}
    assert ace.pitching.ratings.items() >= PITCHER.items()
    for card, codes in ((lead.batting, BATTING), (ace.pitching, PITCHING)):
        lines = card.ranges.reading.lines()
        found = {row: [card.ranges[face] for face in faces] for row, faces in lines}
        assert found == grid(codes.split(), rows, width)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("rows", "width"), SHAPES)
def test_every_shape_in_every_layout(layout, rows, width):
    check(team_of(text_of(LAYOUTS[layout](rows, width))), rows, width)


def test_a_grid_on_its_side():
    lines = []
    for name, ratings, codes in men(SUMS, 6):
        lines += [*pairs(name, ratings), ["Red", *codes]]
        lines += ([red + 1, *(row[red] for row in codes.values())] for red in range(6))
    check(team_of(text_of(lines)), SUMS, 6)


@pytest.mark.parametrize("rows", [SUMS, SEQUENCES])
def test_a_line_for_each_red_number_or_each_cell(rows):
    by_red, by_cell = [], []
    for name, ratings, codes in men(rows, 6):
        who = [name, *ratings.values()]
        by_red.append(["Name", *ratings, "Red", *rows])
        by_red += ([*who, red + 1, *(x[red] for x in codes.values())] for red in range(6))
        by_cell.append(["Name", *ratings, "Blue", "Red", "Result"])
        by_cell += ([*who, row, red + 1, codes[row][red]] for row in rows for red in range(6))
    for lines in (by_red, by_cell):
        check(team_of(text_of(lines)), rows, 6)


def test_the_stump_of_a_card_is_not_passed_over():
    lines = [*LAYOUTS["pairs"](SUMS, 1), ["Cut Short"], ["2", "HR"]]
    (problem,) = plan_of(text_of(lines)).report.problems
    assert problem == "f1, row 31, column A: row 2 is part of no whole card."


def test_a_wrong_code_and_a_missing_row_are_named():
    lines = list(LAYOUTS["pairs"](SUMS, 6))
    lines[4][3] = "XX"
    del lines[21]
    wrong, missing = plan_of(text_of(lines)).report.problems
    assert wrong.startswith("f1, row 5, column D: 'XX' is no batting code.")
    assert missing == "f1, row 18: the card that starts here lacks row 6."


def test_a_date_that_no_rating_fits_is_refused():
    text = text_of(LAYOUTS["pairs"](SUMS, 1)).replace("4-Mar", "9-Jul")
    (problem,) = plan_of(text).report.problems
    assert "(REST): a spreadsheet has made the date '9-Jul', and no reading of it fits" in problem


def test_a_card_of_one_code_is_found_wherever_its_column_stands():
    sheet = [
        ["code", "row", "name", "card", *BATTER, *PITCHER],
        ["K", "all", "Easy Out", "batting", *BATTER.values(), *[""] * len(PITCHER)],
        ["W", "all", "Wild Thing", "pitching", *[""] * len(BATTER), *PITCHER.values()],
    ]
    batter, pitcher = (man.cards[RED_BLUE.name] for man in team_of(text_of(sheet)).players)
    for card, code in ((batter.batting, "K"), (pitcher.pitching, "W")):
        assert {band.result for band in card.ranges.bands} == {code}
