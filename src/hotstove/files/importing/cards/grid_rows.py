"""Finds grids that are written out along rows: one to a card, or one to each red number or cell."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from hotstove.baseball.wording import listed
from hotstove.files.importing.cards.headings import RawCard, headings, named_columns, names_players
from hotstove.files.importing.cells import Report, Sheet, SheetCell, SheetRow, check_cards, plain
from hotstove.files.importing.names import NAME_COLUMNS, name_cell
from hotstove.files.io.spreadsheet_dates import pairs_behind
from hotstove.files.teams.card_sheet import CODE, ROW
from hotstove.tabletop.charts.dice import ACROSS, GridReading
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.ruleset import Ruleset

_Parts = dict[tuple[str, ...], SheetRow]  # A card's lines, by the part of it that each holds.
_FIGURE = re.compile(r"\d")
_LABEL = re.compile(r"[a-z ]{0,12}([0-9]{1,2})(?:[-, ]([1-6])|[.,]0+|[:.])?", re.IGNORECASE)
_CODES = re.compile(r"[^\s,;|]+")


class _Header(NamedTuple):
    named: Mapping[str, int]
    shape: Reading | None  # None where a column gives each cell's row.
    faces: Mapping[str, int]
    row: int | None = None  # The columns that say which row and
    column: int | None = None  # column of the grid a line holds.

    def part(self, line: SheetRow) -> tuple[str, ...]:
        """Which row or column of its grid the line holds."""
        return tuple(label(line.text(at)) for at in (self.row, self.column) if at is not None)


@lru_cache(maxsize=4096)
def label(text: str) -> str:
    """The face that `7`, `blue 7` or `3-4` names, or nothing."""
    found = _LABEL.fullmatch(text)
    return found[1] + (found[2] or "") if found else ""


@cache
def shapes(rules: Ruleset) -> list[tuple[Reading, GridReading]]:
    """Each way to read the rows, with the grid that adds columns to it."""
    return [(shape.rows, shape) for shape in rules.card_readings if isinstance(shape, GridReading)]


@cache
def row_headings(rules: Ruleset) -> set[str]:
    words = (word for rows, _ in shapes(rules) for word in (rows.label, rows.label.split()[0]))
    return {ROW, "roll", "draw", *map(plain, words), *(rows.name for rows, _ in shapes(rules))}


def _header(rules: Ruleset, line: SheetRow) -> _Header | None:
    if not names_players(line):
        return None
    named, titles = named_columns(rules, line), line.titles

    def place(names: set[str]) -> int | None:
        return next((n for n, title in enumerate(titles) if title in names), None)

    row, code = place(row_headings(rules)), place({CODE, "result"})
    column = place({grid.columns.name for _, grid in shapes(rules)})
    if faces := _face_columns(rules, line):
        return _Header(named, *faces, None, column)
    if row is None or column is None or code is None:
        return None
    return _Header(named, None, {"": code}, row, column)


def _face_columns(rules: Ruleset, line: SheetRow) -> tuple[Reading, dict[str, int]] | None:
    """The shape that a header's other columns spell out, and the column of each face."""
    known = headings(rules)
    places = [n for n, x in enumerate(line.titles) if x not in known and _FIGURE.search(x)]
    shape = next((x for x in rules.card_readings if len(x.faces) == len(places)), None)
    if shape is None:
        return None
    labels = [SheetCell(line.cells[place]).value for place in places]
    by_digits = {re.sub(r"\D", "", face): face for face in shape.faces}
    faces = [by_digits.get(re.sub(r"\D", "", label), "") for label in labels]
    if set(faces) == set(shape.faces):
        return shape, dict(zip(faces, places, strict=True))
    # A spreadsheet makes a date of 7/3, and then the order alone is left.
    in_order = all(faces[n] == x or pairs_behind(labels[n]) for n, x in enumerate(shape.faces))
    return (shape, dict(zip(shape.faces, places, strict=True))) if in_order else None


def rows_of_grids(rules: Ruleset, sheet: Sheet, report: Report) -> list[RawCard]:
    """The grids that are written along rows: one to a card, or one to each red number or cell."""
    header = None
    cards: list[tuple[_Header, _Parts]] = []
    for line in sheet.lines:
        if found := _header(rules, line):
            header = found
        elif line.is_total:
            continue
        elif _is_damaged_header(rules, line):
            header = None
            sizes = listed(map(str, sorted(len(x.faces) for x in rules.card_readings)))
            cause = f"the headings of the codes make no whole card. The sizes are {sizes} cells"
            report.problem(sheet.place(line), cause)
        elif header and cards and _goes_on(sheet, header, cards[-1][1], line):
            cards[-1][1][header.part(line)] = line
        elif header and (len(line.filled) > 2 or any(map(label, line.filled))):
            cards.append((header, {header.part(line): line}))
            check_cards(len(cards))
    return [_card(rules, sheet, top, list(parts.values()), report) for top, parts in cards]


def _is_damaged_header(rules: Ruleset, line: SheetRow) -> bool:
    rated = names_players(line) and len(named_columns(rules, line).keys() & rules.card_ratings) > 1
    return rated and len(set(filter(_FIGURE.search, line.cells))) > 8


def _goes_on(sheet: Sheet, header: _Header, card: _Parts, line: SheetRow) -> bool:
    """Whether a line is of this card, which ends at a new name or when a part comes again."""
    part = header.part(line)
    if not any(part) or part in card:
        return False
    who = {name: at for name, at in header.named.items() if name in NAME_COLUMNS}
    name, first = (name_cell(sheet.cells(x, who)).text for x in (line, next(iter(card.values()))))
    return name in ("", first)


def _card(
    rules: Ruleset, sheet: Sheet, header: _Header, lines: list[SheetRow], report: Report
) -> RawCard:
    cells, place = sheet.cells(lines[0], header.named), sheet.place(lines[0])
    if header.shape and header.column is None:
        codes = sheet.cells(lines[0], header.faces)
        return RawCard(rules, place, cells, *_spread(rules, header.shape, codes, report))
    codes = {}
    for line, (row, at) in ((line, face) for line in lines for face in header.faces.items()):
        row = row if header.row is None else label(line.text(header.row))
        codes[row + ACROSS + label(line.text(header.column or 0))] = sheet.cell(line, at)
    grid = max((x for _, x in shapes(rules)), key=lambda x: len(codes.keys() & x.places))
    for face in codes.keys() - grid.places:
        report.problem(codes.pop(face), f"the card has no cell {grid.say(face)}")
    return RawCard(rules, place, cells, grid, codes)


def _spread(
    rules: Ruleset, shape: Reading, codes: dict[str, SheetCell], report: Report
) -> tuple[Reading, dict[str, SheetCell]]:
    """The codes by face. A cell may hold a whole row of them, with spaces or commas between."""
    grid = dict(shapes(rules)).get(shape)
    words = {row: _CODES.findall(cell.value) for row, cell in codes.items()}
    if not grid or 2 * sum(len(x) > 2 for x in words.values()) < len(words):
        return shape, codes
    spread: dict[str, SheetCell] = {}
    for row, cell in codes.items():
        faces = grid.row(row)
        if len(words[row]) != len(faces):
            report.problem(cell, f"{cell.quoted} must be {len(faces)} codes")
            words[row] = max(words.values(), key=len)
        for face, code in zip(faces, words[row], strict=False):
            spread[face] = cell._replace(text=code)
    return grid, spread
