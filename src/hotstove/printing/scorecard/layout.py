"""Sets a card on as many pages as it needs."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from hotstove.baseball.scoring.tables import BoxTable
from hotstove.baseball.wording import ordinal
from hotstove.printing.colors import BLACK, DARK, GREY, LIGHT, TINT
from hotstove.printing.lettering import wrapped
from hotstove.printing.marks import CENTER, LEFT, Box, Mark, across, down, rectangle, text
from hotstove.printing.scorecard.book import Place
from hotstove.printing.scorecard.card import BATTING_STATS, Panel, PanelNotes, PanelTable, Scorecard
from hotstove.printing.scorecard.cell import letter_key, number_key
from hotstove.printing.scorecard.grid import ScorecardGrid

MARGIN = 22.0  # Most printers cannot reach the last quarter inch.
MOST_COLUMNS = 12
_HEADING, _GAP, _FOOTER_LINE = 35.0, 6.0, 7.6
_MOST_IN_LINE_SCORE = 26
_HEAD, _LOWEST_ROW = 12.0, 8.8
_NOTE_SIZES, _LEADING, _PAD = (7.6, 7.0, 6.4), 1.22, 4.0


class ScorecardPage(NamedTuple):
    """One page of a scorecard, and where each of its cells is."""

    marks: list[Mark]
    cells: dict[Place, Box]


def lay_out(card: Scorecard, page: Box) -> list[ScorecardPage]:
    """The pages of a card. `page` is the room within the margins."""
    heading, rest = page.cut_top(_HEADING, _GAP - 1)
    body, footer = rest.cut_top(rest.height - _FOOTER_LINE * len(card.footer) - 3, 3)
    if not card.innings:
        return _without_grid(card, heading, body)
    upper, lower = body.cut_top(body.height - card.panel_height - _GAP, _GAP)
    spans = _spans(len(card.innings))
    grids = [ScorecardGrid(card, upper, span) for span in spans]
    footnotes = _Footnotes(card)
    sheets = [ScorecardPage(list(grid.marks(footnotes.add)), grid.boxes()) for grid in grids]

    panels = [footnotes.added_to(x) if isinstance(x, PanelNotes) else x for x in card.panels]
    panels[:0] = _left_out(grids[0])
    waiting = _set_panels(panels, lower, sheets[0].marks)
    for sheet in sheets[1:]:
        if waiting:
            waiting = _set_panels(waiting, lower, sheet.marks)
        else:
            _set_panels(panels, lower, sheet.marks)  # Again, to save turning back.
    while waiting:
        sheets.append(ScorecardPage([], {}))
        waiting = _set_panels(waiting, body, sheets[-1].marks)

    for number, sheet in enumerate(sheets):
        span = spans[min(number, len(spans) - 1)]
        of = f", page {number + 1} of {len(sheets)}" if len(sheets) > 1 else ""
        sheet.marks.extend(_heading(card, heading, card.label + of, card.innings[span.start]))
        for line, words in zip(footer.rows(len(card.footer) or 1), card.footer, strict=False):
            sheet.marks.append(text(line, words, 6.2, color=DARK))
    return sheets


def _without_grid(card: Scorecard, heading: Box, body: Box) -> list[ScorecardPage]:
    """Batting, pitching and notes, in bands of two panels."""
    sheets, waiting = [ScorecardPage([], {})], []
    for band, share in enumerate((0.56, 0.62, 1)):
        room, body = body.cut_top(body.height * share, _GAP)
        waiting += _set_panels(card.panels[2 * band : 2 * band + 2], room, sheets[0].marks)
    whole = body._replace(y=heading.bottom + _GAP, height=room.bottom - heading.bottom - _GAP)
    while waiting:
        sheets.append(ScorecardPage([], {}))
        waiting = _set_panels(waiting[:2], whole, sheets[-1].marks) + waiting[2:]
    for sheet in sheets:
        sheet.marks.extend(_heading(card, heading, card.label, 1))
    return sheets


def _spans(columns: int) -> list[range]:
    """The columns of each page, shared out evenly so that none has a lone inning."""
    each = ceil(columns / ceil(columns / MOST_COLUMNS))
    return [range(start, min(start + each, columns)) for start in range(0, columns, each)]


def _set_panels(panels: Sequence[Panel], box: Box, marks: list[Mark]) -> list[Panel]:
    """Sets panels side by side, and returns what is left of them for the next page."""
    waiting = []
    rooms = box.inset(-_GAP / 2).split(*(panel.share for panel in panels))
    for panel, room in zip(panels, rooms, strict=True):
        frame = room.inset(_GAP / 2)
        head, body = frame.cut_top(_HEAD)
        rest: Panel | None
        if isinstance(panel, PanelTable):
            made, rest = _table(panel, head, body)
        else:
            made, rest = _notes(panel, head, body)
        marks += [rectangle(head, TINT), *made, across(head, head.bottom, 0.55, GREY)]
        marks.append(rectangle(frame, edge=BLACK, weight=0.8))
        if rest:
            waiting.append(rest)
    return waiting


def _left_out(grid: ScorecardGrid) -> list[Panel]:
    rows = [
        (x.name, x.positions, f"#{slot}", x.inning, *map(str, x.counts))
        for slot, x in grid.left_out
    ]
    header = ("More substitutes", "Pos", "Slot", "Inn", *BATTING_STATS)
    keys = [x.letter for _, x in grid.left_out]
    return [PanelTable(4.6, header, (6.5, 2, 1.2, *[1] * 7), rows, 2, keys)] if rows else []


class _Footnotes:
    """What did not fit in its cell, and goes in the notes."""

    def __init__(self, card: Scorecard) -> None:
        self._card = card
        self._lines: list[str] = []

    def add(self, place: Place, words: str) -> str:
        card = self._card
        who = card.names.get(card.book.cells[place].player if card.book else "", f"#{place.slot}")
        sign = f"*{len(self._lines) + 1}"
        self._lines.append(f"{sign} {who}, {ordinal(card.innings[place.column])}: {words}.")
        return sign

    def added_to(self, notes: PanelNotes) -> PanelNotes:
        lines = ["  ".join(self._lines)] if self._lines else []
        return notes._replace(paragraphs=[*lines, *notes.paragraphs])


def _heading(card: Scorecard, box: Box, label: str, first_inning: int) -> Iterator[Mark]:
    table = _part_of(card.line_score, first_inning)
    figures = len(table.header) - 1
    width = min(72 + 15 * figures, box.width * 0.56)
    words, score = box.cut_left(box.width - width - 12, 12)
    title, subtitle = words.cut_top(23)
    yield text(title, card.title, 20, bold=True) if card.title else across(title, title.bottom - 3)
    yield text(subtitle, "  ·  ".join(filter(None, (label, card.subtitle))), 9, color=DARK)
    yield from _line_score(table, score)


def _part_of(table: BoxTable, first_inning: int) -> BoxTable:
    """As much of a line score as fits, from this page's first inning."""
    innings = len(table.header) - 4
    start = 1 + max(min(first_inning - 1, innings - _MOST_IN_LINE_SCORE), 0)
    stop = start + min(innings, _MOST_IN_LINE_SCORE)
    header, *rows = ((x[0], *x[start:stop], *x[-3:]) for x in (table.header, *table.rows))
    return BoxTable(header, tuple(rows))


def _line_score(table: BoxTable, box: Box) -> Iterator[Mark]:
    innings = len(table.header) - 4
    each = (box.width - 72) / (innings + 3.6)
    shares = (72, *[each] * innings, *[each * 1.2] * 3)
    head, body = box.cut_top(10)
    strips = box.split(*shares)
    yield rectangle(head, TINT)
    yield across(body, body.middle[1], 0.3, LIGHT)
    for place, strip in enumerate(strips[1:], 1):
        yield down(strip, strip.x, *((0.8, BLACK) if place == innings + 1 else (0.3, LIGHT)))
    for line, row in zip((head, *body.rows(2)), (table.header, *table.rows), strict=True):
        size = 6.8 if line is head else 8.5
        for place, (room, words) in enumerate(zip(line.split(*shares), row, strict=True)):
            bold = line is head or place in (0, innings + 1)
            color = GREY if words == "0" and not bold else BLACK
            align, room = (CENTER, room.inset(0.8)) if place else (LEFT, room.inset(4))
            yield text(room, words, size, bold=bold, align=align, color=color)
    yield rectangle(box, edge=BLACK, weight=0.8)


def _table(table: PanelTable, head: Box, body: Box) -> tuple[list[Mark], PanelTable | None]:
    room = int(body.height / _LOWEST_ROW)
    lines = body.rows(max(min(len(table.rows), room), int(body.height / table.row_height)))
    marks = list(_row(_spread(table), head, tuple(filter(None, table.header)), 7.3, bold=True))
    marks += [across(line, line.y, 0.3, LIGHT) for line in lines[1:]]
    strips = zip(body.split(*table.widths), table.header, strict=True)
    for strip, heading in list(strips)[table.words :]:
        marks.append(down(strip, strip.x, 0.3, GREY if heading and not table.keyed else LIGHT))
    for line, row in zip(lines, table.rows, strict=False):
        marks += _row(table, line, row, min(8.3, line.height * 0.82))
    for line, key in zip(lines, table.keyed, strict=False):
        marks += (number_key if key.isdigit() else letter_key)((line.x + 7, line.middle[1]), key)
    rest = table._replace(rows=table.rows[room:], keyed=table.keyed[room:])
    return marks, rest if rest.rows else None


def _spread(table: PanelTable) -> PanelTable:
    widths: list[float] = []
    for heading, width in zip(table.header, table.widths, strict=True):
        widths.append(width if heading else widths.pop() + width)
    return table._replace(widths=tuple(widths))


def _row(
    table: PanelTable, line: Box, row: tuple[str, ...], size: float, bold: bool = False
) -> Iterator[Mark]:
    for place, (box, words) in enumerate(zip(line.split(*table.widths), row, strict=False)):
        if place >= table.words:
            color = GREY if words == "0" else BLACK
            yield text(box.inset(1), words, size, bold=bold, align=CENTER, color=color)
        elif place:
            yield text(box.inset(1), words, size if bold else size - 1, bold=bold)
        else:
            yield text(box.cut_left(14 if table.keyed else _PAD)[1], words, size, bold=bold)


def _notes(notes: PanelNotes, head: Box, body: Box) -> tuple[list[Mark], PanelNotes | None]:
    body = body.inset(_PAD, 2)
    for size in _NOTE_SIZES:
        lines = [line for x in notes.paragraphs for line in wrapped(x, body.width, size)]
        room = int(body.height / (size * _LEADING))
        if len(lines) <= room:
            break
    marks: list[Mark] = [text(head.inset(_PAD), notes.title, 7.3, bold=True)]
    marks += [text(box, line, size) for box, line in zip(body.rows(room), lines, strict=False)]
    return marks, notes._replace(paragraphs=lines[room:]) if lines[room:] else None
