"""Finds cards that are grids of codes: a row to a card, or a block of rows and columns."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hotstove.files.card_formats import CODE, EVERY_ROW, ROW
from hotstove.files.importing.card_headings import Written, headings, named_columns
from hotstove.files.importing.cells import Cell, Line, Report, Sheet, plain
from hotstove.files.importing.dates import pairs_behind
from hotstove.files.importing.grid_captions import caption_cells, is_code
from hotstove.tabletop.dice import Grid
from hotstove.tabletop.reading import Reading
from hotstove.tabletop.ruleset import Ruleset

_WHO = {"name", "last", "player"}


class _Block(NamedTuple):
    top: int  # Its first and last line, counted among the sheet's lines.
    bottom: int
    left: int
    shape: Reading
    codes: dict[str, Cell]


def grids(rules: Ruleset, sheet: Sheet, report: Report) -> list[Written]:
    if not any(layout.grid for layout in rules.layouts.values()):
        return []
    first = next((x for x in sheet.lines if len(named_columns(rules, x.cells)) > 1), None)
    if first and _is_long_header(rules, first):  # It may be repeated in the middle of a card.
        lines = [x for x in sheet.lines if x is first or x.cells != first.cells]
        sheet = sheet._replace(lines=lines)
    blocks = sorted(_blocks(rules, sheet), key=lambda block: (block.top, block.left))
    inside = {n for block in blocks for n in range(block.top - 1, block.bottom + 1)}
    cards = [_captioned(rules, sheet, blocks, n) for n in range(len(blocks))]
    return cards + list(_rows(rules, sheet, inside, report))


def _is_long_header(rules: Ruleset, line: Line) -> bool:
    """Whether names and ratings stand beside the grids, under these headings."""
    columns = named_columns(rules, line.cells)
    across = [plain(text) for text in line.cells]
    labels = {ROW, *(plain(x.label) for x in rules.card_readings)}
    labels |= {plain(x.label.split()[0]) for x in rules.card_readings}
    return bool(_WHO & columns.keys() and labels.intersection(across))


@lru_cache(maxsize=4096)
def _label(text: str) -> str:
    """7, `blue 7` or `3-4`, as a face."""
    found = re.fullmatch(r"[a-z ]{0,12}([0-9]{1,2})(?:[-, ]([1-6])|[.,]0+|[:.])?", text.lower())
    return found[1] + (found[2] or "") if found else ""


def _shapes(rules: Ruleset) -> list[tuple[Reading, Grid]]:
    """Each way to read the rows, with the grid that adds columns to it."""
    return [(shape.rows, shape) for shape in rules.card_readings if isinstance(shape, Grid)]


def _runs(rows: Reading, labels: Sequence[str]) -> Iterator[range]:
    """Stretches of rising labels that are most of a card. One wrong label does not end a run."""
    places = [rows.places.get(_label(text), -1) for text in labels]
    start = 0
    while start < len(places):
        end, last = start + 1, places[start]
        while 0 <= last < len(rows.faces) - 1 and end < len(places):
            if places[end] > last:
                last = places[end]
            elif places[end + 1 : end + 2] != [last + 2]:
                break
            end += 1
        if 2 * (end - start) > len(rows.faces):
            yield range(start, end)
        start = end


def _blocks(rules: Ruleset, sheet: Sheet) -> Iterator[_Block]:
    lines = sheet.lines
    for rows, grid in _shapes(rules):
        for column in range(max((len(line.cells) for line in lines), default=0)):
            for run in _runs(rows, [line.text(column) for line in lines]):
                if block := _upright(rules, sheet, grid, run, column):
                    yield block
        across = list(grid.columns.faces)
        for n, line in enumerate(lines):
            for run in _runs(rows, line.cells):
                below = lines[n + 1 : n + 1 + len(across)]
                if [_label(x.text(run[0] - 1)) for x in below] == across:
                    codes = {
                        face: sheet.cell(x, column)
                        for column in run
                        for face, x in zip(grid.row(_label(line.text(column))), below, strict=True)
                    }
                    yield _Block(n + 1, n + len(across), run[0] - 1, grid, codes)
    for n, line in enumerate(lines):
        for column, text in enumerate(line.cells[:-1]):
            if text.casefold() == EVERY_ROW:
                code = next(x for x in range(column + 1, len(line.cells)) if line.text(x))
                if is_code(rules, line.text(code)):
                    shape = _shapes(rules)[0][0]
                    codes = dict.fromkeys(shape.faces, sheet.cell(line, code))
                    yield _Block(n, n, column, shape, codes)


def _upright(rules: Ruleset, sheet: Sheet, grid: Grid, run: range, left: int) -> _Block | None:
    lines, width = sheet.lines[run.start : run.stop], len(grid.columns.faces)

    def holds_codes(column: int) -> bool:
        filled = [line.text(column) for line in lines if line.text(column)]
        return 2 * sum(is_code(rules, text) for text in filled) > len(filled)

    def is_blank(column: int) -> bool:
        return not any(line.text(column) for line in lines)

    columns = list(range(left + 1, left + 1 + width))
    above = [plain(text) for text in sheet.lines[run.start - 1].cells] if run.start else []
    header = next((x for x in sheet.lines[:5] if _is_long_header(rules, x)), None)
    titles = [plain(text) for text in header.cells] if header else above
    named = [f"{grid.columns.name}{face}" for face in grid.columns.faces]
    if set(named) <= set(titles) and header:
        columns = [titles.index(name) for name in named]
    used = [column for column in columns if holds_codes(column)]
    if header and CODE in titles and not is_blank(titles.index(CODE)):
        columns = used = [titles.index(CODE)]
    elif not used and not (header and all(map(is_blank, columns))):
        return None
    # Only a heading tells a grid with empty columns from a card of one column.
    headed = not header and [_label(x) for x in above[left + 1 :][:width]] == [*grid.columns.faces]
    beside = next((x for x in columns[1:] if not is_blank(x) and x not in used), None)
    single = not headed and (len(used) <= 1 or (beside is not None and len(used) < width - 2))
    single &= not used or used[0] == columns[0]
    codes = {}
    for line in lines:
        row = _label(line.text(left))
        faces = (row,) if single else grid.row(row)
        codes |= {face: sheet.cell(line, x) for face, x in zip(faces, columns, strict=False)}
    return _Block(run.start, run[-1], left, grid.rows if single else grid, codes)


def _captioned(rules: Ruleset, sheet: Sheet, blocks: list[_Block], number: int) -> Written:
    """A block's name and ratings stand beside it under headings, or else above it."""
    block, lines = blocks[number], sheet.lines
    own = lines[block.top : block.bottom + 1]
    header = next((x for x in reversed(lines[: block.top]) if _is_long_header(rules, x)), None)
    if header:
        cells = {
            name: sheet.cell(next((x for x in own if x.text(at)), own[0]), at, name)
            for name, at in named_columns(rules, header.cells).items()
        }
    else:
        abreast = [x.left for x in blocks if x.top <= block.bottom and x.bottom >= block.top]
        left = block.left if block.left > min(abreast) else 0
        right = min((x for x in abreast if x > block.left), default=None)
        start = max((x.bottom + 1 for x in blocks[:number] if x.bottom < block.top), default=0)
        taken = {(cell.row, cell.column) for cell in block.codes.values()}
        taken |= {(line.number, block.left) for line in own}
        rows = [
            [sheet.cell(line, x) for x in range(len(line.cells))[left:right]]
            for line in lines[max(start, block.top - 14) : block.bottom + 1]
        ]
        rows = [[x for x in row if x.text and (x.row, x.column) not in taken] for row in rows]
        cells = caption_cells(rules, [row for row in rows if row])
    return Written(rules, sheet.place(own[0]), cells, block.shape, block.codes)


def _face_columns(rules: Ruleset, line: Line) -> tuple[Reading, dict[str, int]] | None:
    """The shape that a header's other columns spell out, and the column of each face."""
    known = headings(rules)
    places = [n for n, x in enumerate(line.cells) if plain(x) not in known and re.search(r"\d", x)]
    shape = next((x for x in rules.card_readings if len(x.faces) == len(places)), None)
    if shape is None:
        return None
    labels = [line.cells[place] for place in places]
    by_digits = {re.sub(r"\D", "", face): face for face in shape.faces}
    faces = [by_digits.get(re.sub(r"\D", "", label), "") for label in labels]
    if set(faces) == set(shape.faces):
        return shape, dict(zip(faces, places, strict=True))
    # A spreadsheet makes a date of 7/3, and then the order alone is left.
    in_order = all(
        found == face or pairs_behind(label)
        for found, face, label in zip(faces, shape.faces, labels, strict=True)
    )
    return (shape, dict(zip(shape.faces, places, strict=True))) if in_order else None


def _rows(rules: Ruleset, sheet: Sheet, inside: set[int], report: Report) -> Iterator[Written]:
    header, columns = None, dict[str, int]()
    for n, line in enumerate(sheet.lines):
        named = named_columns(rules, line.cells)
        if _WHO & named.keys() and (faces := _face_columns(rules, line)) and n not in inside:
            header, columns = faces, named
        elif header and n not in inside and len(line.filled) > 2:
            shape, codes = header[0], sheet.cells(line, header[1])
            yield Written(rules, sheet.place(line), sheet.cells(line, columns),
                          *_spread(rules, shape, codes, report))  # fmt: skip


def _spread(
    rules: Ruleset, shape: Reading, codes: dict[str, Cell], report: Report
) -> tuple[Reading, dict[str, Cell]]:
    """A cell may hold a whole row of the grid, with spaces or commas between its codes."""
    grid = dict(_shapes(rules)).get(shape)
    words = {row: re.findall(r"[^\s,;|]+", cell.value) for row, cell in codes.items()}
    if not grid or 2 * sum(len(x) > 2 for x in words.values()) < len(words):
        return shape, codes
    spread = {}
    for row, cell in codes.items():
        faces = grid.row(row)
        if len(words[row]) != len(faces):
            report.problem(cell, f"{cell.quoted} must be {len(faces)} codes")
            words[row] = max(words.values(), key=len)
        spread |= {face: cell._replace(text=x) for face, x in zip(faces, words[row], strict=False)}
    return grid, spread
