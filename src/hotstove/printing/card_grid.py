"""The body of a card that has a result in each cell."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from hotstove.printing.card_parts import (
    BLUE,
    FAINT,
    GOLD,
    INK,
    MUTED,
    NAVY,
    RULE,
    Region,
    centred,
    pip,
    rounded,
    toned,
)
from hotstove.printing.marks import WHITE, Align, Box, Circle, Mark, across, text
from hotstove.tabletop.chart import Column
from hotstove.tabletop.dice import Grid
from hotstove.tabletop.legend import Legend, Tone

ROWS_IN_VIEW = 11  # Of a long grid on the screen.
_HEADING, _CODE = 16, 48
_Line = tuple[str, tuple[str, ...]]


class Reach(NamedTuple):
    """A cell that a manager may take."""

    cell: str
    key: str
    advised: bool = False


class Marked(NamedTuple):
    """What a play has made of a card."""

    drawn: str = ""
    moved_to: str = ""
    reach: tuple[Reach, ...] = ()


def scrolls(grid: Column) -> bool:
    """Whether the screen can show only some of its rows."""
    return isinstance(grid.reading, Grid) and len(grid.reading.rows.faces) > ROWS_IN_VIEW


def lay_out_grid(
    box: Box, grid: Column, legend: Legend, marked: Marked, top_row: int | None
) -> tuple[list[Mark], list[Region]]:
    """All of it, in blocks side by side, unless it `scrolls` and has a `top_row`."""
    lines, marks = grid.reading.lines(), list[Mark]()
    if top_row is not None and scrolls(grid):
        share = box.height / len(lines)
        thumb = Box(box.right + 1.5, box.y + top_row * share, 3, ROWS_IN_VIEW * share)
        marks.append(rounded(thumb, 1.5, FAINT))
        lines = lines[top_row : top_row + ROWS_IN_VIEW]
    count = 1 if len(lines) <= ROWS_IN_VIEW else 2 if isinstance(grid.reading, Grid) else 3
    deep, regions = ceil(len(lines) / count), []
    for place, block in enumerate(box.inset(-1.5).columns(*[1] * count)):
        part = _Block(block.inset(1.5), grid, legend, marked, narrow=count > 1)
        part.fill(lines[place * deep : (place + 1) * deep])
        marks += part.marks
        regions += part.regions
    return marks, regions


class _State(NamedTuple):
    faded: bool
    lit: bool
    drawn: bool


# A card is laid out at every key, so its two largest parts are kept.


@lru_cache(maxsize=64)
def _frame(
    body: Box, margin: float, lines: tuple[_Line, ...]
) -> tuple[list[Mark], list[tuple[str, Box]]]:
    """The rules and the rows' numbers, and the box of each cell."""
    marks: list[Mark] = []
    cells: list[tuple[str, Box]] = []
    for row, (name, faces) in zip(body.rows(len(lines)), lines, strict=True):
        label, rest = row.cut_left(margin)
        square = centred(label, label.width - 3, min(row.height - 2, 15))
        marks += (across(rest, row.y, 0.5, RULE), *pip(square._replace(x=label.x), name, "blue"))
        cells += zip(faces, rest.columns(*[1] * len(faces)), strict=True)
    return marks, cells


@lru_cache(maxsize=1024)
def _result(
    box: Box, code: str, tone: Tone, state: _State, narrow: bool, alone: bool
) -> list[Mark]:
    inner, marks = box.inset(0.6 if narrow else 1.2, 1), list[Mark]()
    if state.lit and not state.faded:
        marks.append(rounded(box.inset(0.3, 0.3), 3, GOLD, NAVY, 1.4))
    elif state.drawn and not state.faded:
        marks.append(rounded(box.inset(0.3, 0.3), 3, "", NAVY, 0.9))
    elif not state.faded:
        marks += toned(inner, tone)
    if tone is Tone.BLANK:
        return [*marks, Circle(inner.middle, 1, MUTED if state.drawn else FAINT)]
    size = 9 if narrow and not alone else min(box.height * 0.8, 14)
    color = FAINT if state.faded else INK
    return [*marks, text(inner, code, size, tone is not Tone.OUT, Align.CENTER, color)]


class _Block:
    def __init__(
        self, box: Box, grid: Column, legend: Legend, marked: Marked, narrow: bool
    ) -> None:
        self._box, self._grid, self._legend, self._marked = box, grid, legend, marked
        self._narrow, self._margin = narrow, 16 if narrow else 22
        self.marks: list[Mark] = []
        self.regions: list[Region] = []

    def fill(self, lines: list[_Line]) -> None:
        heading, body = self._box.cut_top(_HEADING)
        self._heading(heading)
        frame, boxes = _frame(body, self._margin, tuple(lines))
        self.marks += frame
        for face, box in boxes:
            self._cell(box, face, alone=len(lines[0][1]) == 1)
        cells = {region.cell: region for region in self.regions}
        for reach in self._marked.reach:
            if reach.cell in cells:
                self._offer(cells[reach.cell], reach, body.cut_left(self._margin)[1])

    def _heading(self, box: Box) -> None:
        reading, rest = self._grid.reading, box.cut_left(self._margin)[1]
        if isinstance(reading, Grid):
            columns = reading.columns
            cells = rest.columns(*[1] * len(columns.faces))
            for cell, face in zip(cells, columns.faces, strict=True):
                self.marks += pip(centred(cell, 13.5, 13.5), face, columns.ink)
            about = f"{reading.rows.label} picks the row, and {columns.label.lower()} the column."
        else:
            self.marks.append(text(box, reading.label, 11, color=BLUE))
            about = f"{reading.label} picks the row."
        self.regions.append(Region(box, about))

    def _cell(self, box: Box, face: str, alone: bool) -> None:
        code, marked, legend = self._grid[face], self._marked, self._legend
        about = f"{self._grid.reading.say(face)} is {code}. {legend.codes.get(code, '')}"
        self.regions.append(Region(box, about, face))
        if alone and not self._narrow:
            box, rest = box.cut_left(_CODE, 8)
            self.marks.append(text(rest, legend.brief.get(code, ""), 12, color=MUTED))
        lit, drawn = face == (marked.moved_to or marked.drawn), face == marked.drawn
        state = _State(bool(marked.reach), lit, drawn)
        self.marks += _result(box, code, legend.tone(code), state, self._narrow, alone)

    def _offer(self, region: Region, reach: Reach, body: Box) -> None:
        """The cell widens to hold its key, which is named as one since codes are figures too."""
        cell, code = region.box, self._grid[reach.cell]
        if cell.width > body.width / 2:
            whole, (cell, key) = cell, cell.cut_left(min(_CODE, cell.width / 2))
        else:
            key = cell._replace(x=cell.x + cell.width * (1 if cell.x < body.x + 1 else -1))
            whole = cell._replace(x=min(cell.x, key.x), width=2 * cell.width)
        fill, ink = (NAVY, WHITE) if reach.advised else (WHITE, INK)
        self.marks.append(rounded(whole.inset(0, 0.3), 3, fill, NAVY, 1.1))
        if reach.cell == self._marked.drawn:
            self.marks.append(rounded(cell.inset(1.2, 1.5), 2, GOLD))
        code_ink = INK if reach.cell == self._marked.drawn else ink
        self.marks.append(text(key.inset(1), f"key {reach.key}", 11, False, Align.CENTER, ink))
        self.marks.append(text(cell.inset(1), code, 13, True, Align.CENTER, code_ink))
        self.regions.insert(0, region._replace(box=whole))
