"""Sets a scorecard on as many pages as it needs: its heading, its grid and its panels."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from hotstove.baseball.field import Base
from hotstove.baseball.record import EARNED, UNEARNED
from hotstove.baseball.scoring.tables import BoxTable
from hotstove.baseball.wording import ordinal
from hotstove.printing.colors import BLACK, DARK, GREY, LIGHT, TINT, WHITE
from hotstove.printing.marks import Box, Circle, Mark, Point, Polyline, Shape, rectangle, text
from hotstove.printing.scorecard.book import Place, ScoredTurn, TeamBook
from hotstove.printing.scorecard.card import (
    BATTING_STATS,
    MOST_COLUMNS,
    OrderLine,
    Panel,
    PanelNotes,
    PanelTable,
    Scorecard,
)
from hotstove.printing.typeface import CENTER, LEFT, RIGHT, width_of, wrapped

_HEADING, _GAP, _FOOTER_LINE = 35.0, 6.0, 7.6
_MOST_IN_LINE_SCORE = 26
_PANEL_HEAD, _LOWEST_PANEL_ROW = 12.0, 8.8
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
    footnotes: list[str] = []
    grids = [_Grid(card, upper, span, footnotes) for span in spans]
    sheets = [ScorecardPage(list(grid.marks()), grid.cells) for grid in grids]

    panels = grids[0].more_substitutes()
    for panel in card.panels:
        if footnotes and isinstance(panel, PanelNotes):
            panel = panel._replace(paragraphs=["  ".join(footnotes), *panel.paragraphs])
        panels.append(panel)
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
        head, body = frame.cut_top(_PANEL_HEAD)
        rest: Panel | None
        if isinstance(panel, PanelTable):
            made, rest = _table(panel, head, body)
        else:
            made, rest = _notes(panel, head, body)
        marks += [rectangle(head, TINT), *made, head.rule_across(head.bottom, 0.55, GREY)]
        marks.append(rectangle(frame, edge=BLACK, weight=0.8))
        if rest:
            waiting.append(rest)
    return waiting


def _heading(card: Scorecard, box: Box, label: str, first_inning: int) -> Iterator[Mark]:
    table = _part_of(card.line_score, first_inning)
    figures = len(table.header) - 1
    width = min(72 + 15 * figures, box.width * 0.56)
    words, score = box.cut_left(box.width - width - 12, 12)
    title, subtitle = words.cut_top(23)
    yield (
        text(title, card.title, 20, bold=True)
        if card.title
        else title.rule_across(title.bottom - 3)
    )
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
    yield body.rule_across(body.middle[1], 0.3, LIGHT)
    for place, strip in enumerate(strips[1:], 1):
        yield strip.rule_down(strip.x, *((0.8, BLACK) if place == innings + 1 else (0.3, LIGHT)))
    for line, row in zip((head, *body.rows(2)), (table.header, *table.rows), strict=True):
        size = 6.8 if line is head else 8.5
        for place, (room, words) in enumerate(zip(line.split(*shares), row, strict=True)):
            bold = line is head or place in (0, innings + 1)
            color = GREY if words == "0" and not bold else BLACK
            align, room = (CENTER, room.inset(0.8)) if place else (LEFT, room.inset(4))
            yield text(room, words, size, bold=bold, align=align, color=color)
    yield rectangle(box, edge=BLACK, weight=0.8)


def _table(table: PanelTable, head: Box, body: Box) -> tuple[list[Mark], PanelTable | None]:
    room = int(body.height / _LOWEST_PANEL_ROW)
    lines = body.rows(max(min(len(table.rows), room), int(body.height / table.row_height)))
    marks = list(_row(_spread(table), head, tuple(filter(None, table.header)), 7.3, bold=True))
    marks += [line.rule_across(line.y, 0.3, LIGHT) for line in lines[1:]]
    strips = zip(body.split(*table.widths), table.header, strict=True)
    for strip, heading in list(strips)[table.words :]:
        marks.append(strip.rule_down(strip.x, 0.3, GREY if heading and not table.keyed else LIGHT))
    for line, row in zip(lines, table.rows, strict=False):
        marks += _row(table, line, row, min(8.3, line.height * 0.82))
    for line, key in zip(lines, table.keyed, strict=False):
        marks += (_number_key if key.isdigit() else _letter_key)((line.x + 7, line.middle[1]), key)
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


# The grid: the batting order, a cell for each turn, and the totals

_HEAD = 14.0
_FOOT = 22.0
_LOWEST_ROW, _LOWEST_LINE = 36.0, 9.0
_INNING_TOTALS = (("R", "H"), ("E", "LOB"))


class _Grid:
    """The grid of one page, with some `columns` of a card. It adds to the card's `footnotes`."""

    def __init__(self, card: Scorecard, box: Box, columns: range, footnotes: list[str]) -> None:
        self._card, self._box, self._columns, self._footnotes = card, box, columns, footnotes
        rated = any(man.ratings for slot in card.order for man in slot)
        self._order, rest = box.cut_left(box.width * (0.22 if rated else 0.205))
        self._turns, self._counts = rest.cut_left(rest.width - box.width * 0.14)
        self._head, rest = box.cut_top(_HEAD)
        body, self._foot = rest.cut_top(rest.height - _FOOT)
        self._most = _most_lines(card.order, body.height)
        self._rows = _rows(body, [min(len(slot), self._most) for slot in card.order])
        self._count_strips = self._counts.columns(len(BATTING_STATS))
        self.cells = {
            Place(column, slot): _cross(strip, row)
            for column, strip in zip(columns, self._turns.columns(len(columns)), strict=True)
            for slot, row in enumerate(self._rows, 1)
        }

    def more_substitutes(self) -> list[Panel]:
        """A table of the men for whom there is no line, if there are any."""
        rows, keys = [], []
        for slot, men in enumerate(self._card.order, 1):
            for man in men[self._most - 1 :] if len(men) > self._most else ():
                counts = map(str, man.counts)
                rows.append((man.name, man.positions, f"#{slot}", man.inning, *counts))
                keys.append(man.letter)
        header = ("More substitutes", "Pos", "Slot", "Inn", *BATTING_STATS)
        return [PanelTable(4.6, header, (6.5, 2, 1.2, *[1] * 7), rows, 2, keys)] if rows else []

    def marks(self) -> Iterator[Mark]:
        book = self._card.book
        yield rectangle(self._head, TINT)
        yield rectangle(self._foot, TINT if book else "")
        yield from self._headings()
        for slot, row in enumerate(self._rows, 1):
            yield from self._slot(slot, row)
        yield from self._innings()
        yield from self._frame()
        for place, box in self.cells.items():
            turn = book.cells.get(place) if book else None
            if not (turn and turn.result):
                yield Shape(_bases(box)[:4], edge=LIGHT, weight=0.45)  # An empty diamond.
        if book:
            yield from self._play(book)

    def _play(self, book: TeamBook) -> Iterator[Mark]:
        for place, turn in book.cells.items():
            if box := self.cells.get(place):
                below = book.cells.get(Place(place.column, place.slot + 1))
                keyed = bool(below and below.new_pitcher)
                yield from _cell_marks(box, turn, keyed, partial(self._footnote, place, turn))
                if turn.new_pitcher:  # A bar and his number go over the first man whom he faced.
                    yield box.inset(0.7).rule_across(box.y, _RULE)
                    yield from _number_key((box.middle[0], box.y), str(turn.new_pitcher))
        for place, letter in book.changes.items():
            if box := self.cells.get(place):
                yield from _new_batter(box, box.x, letter)
            elif box := self.cells.get(Place(place.column - 1, place.slot)):
                # He took the field after the page's last turn at bat.
                yield from _new_batter(box, box.right, letter)

    def _footnote(self, place: Place, turn: ScoredTurn, words: str) -> str:
        """Notes what does not fit in its cell, and returns the sign for it."""
        who = self._card.names.get(turn.player, f"#{place.slot}")
        sign, inning = f"*{len(self._footnotes) + 1}", ordinal(self._card.innings[place.column])
        self._footnotes.append(f"{sign} {who}, {inning}: {words}.")
        return sign

    def _frame(self) -> Iterator[Mark]:
        for strip in self._count_strips[1:]:
            yield strip.rule_down(strip.x, 0.4, LIGHT)
        if not any(self._card.order):
            body = self._order._replace(height=self._foot.y - self._order.y)
            for x in (body.right - 38, body.right - 20):
                yield body.rule_down(x, 0.4, LIGHT)
        for row in self._rows[1:]:
            yield row.rule_across(row.y, 0.55, GREY)
        for y in (self._head.bottom, self._foot.y):
            yield self._box.rule_across(y, 0.8)
        for x in (self._turns.x, self._turns.right):
            yield self._box.rule_down(x, 0.8)
        yield rectangle(self._box, edge=BLACK, weight=1)

    def _figures(self, line: Box, figures: Sequence[object], size: float) -> Iterator[Mark]:
        bold = line in (self._head, self._foot)
        for strip, figure in zip(self._count_strips, figures, strict=False):
            box = _cross(strip, line).inset(2.2 if line is self._head else 1)
            color = BLACK if figure else GREY
            yield text(box, str(figure), size, bold=bold, align=CENTER, color=color)

    def _headings(self) -> Iterator[Mark]:
        name, inning = self._name_and_inning(self._head)
        yield text(name, "Batter", 7.5, bold=True)
        yield text(name, "Pos", 7.5, bold=True, align=RIGHT)
        yield text(inning, "Inn", 7.5, bold=True, align=CENTER)
        yield from self._figures(self._head, BATTING_STATS, 7.5)
        if self._card.book:
            counts = (man.counts for slot in self._card.order for man in slot if man.counts)
            yield from self._figures(self._foot, [sum(x) for x in zip(*counts, strict=True)], 9.5)
        captions = ("Runs, hits", "Errors, left on base")
        for line, words in zip(self._foot.rows(2), captions, strict=True):
            yield text(_cross(self._order, line).inset(5), words, 7, align=RIGHT, color=DARK)

    def _name_and_inning(self, line: Box) -> tuple[Box, Box]:
        rest = _cross(self._order, line).cut_left(14)[1]
        name, inning = rest.cut_left(rest.width - 22, 3)
        return name, inning.cut_left(15)[0]

    def _slot(self, slot: int, row: Box) -> Iterator[Mark]:
        men = list(self._card.order[slot - 1])
        if len(men) > self._most:
            men, more = men[: self._most - 1], men[self._most - 1 :]
            counts = zip(*(man.counts for man in more if man.counts), strict=True)
            men.append(OrderLine(f"{len(more)} more, listed below", counts=tuple(map(sum, counts))))
        lines = row.rows(max(len(men), 3 if row.height > 30 else 2))
        number, beside = self._order.cut_left(14)
        if men and men[0].ratings:
            first, rest = row.cut_top(row.height * 0.6)
            name, ratings = first.cut_top(first.height * 0.56)
            room = Box(beside.x, ratings.y - 0.8, self._order.width - 16, ratings.height)
            yield text(room, men[0].ratings, 7.4)
            lines = [name, rest]
        yield text(_cross(number, lines[0]), str(slot), 8.5, bold=True, align=CENTER)
        for line in lines[1:]:
            yield self._order.rule_across(line.y, 0.3, LIGHT)
            yield self._counts.rule_across(line.y, 0.3, LIGHT)
        for man, line in zip(men, lines, strict=False):
            yield from self._batter(man, line, starter=line is lines[0])

    def _batter(self, man: OrderLine, line: Box, starter: bool) -> Iterator[Mark]:
        room, inning = self._name_and_inning(line)
        size = min(8.8 if starter else 8.2, line.height * 0.82)
        taken = min(width_of(man.positions, size - 1), room.width * 0.42)
        name, positions = room.cut_left(room.width - taken - 3, 3)
        fits = width_of(man.name, size, starter) * 0.85 <= name.width
        if man.letter:
            yield from _letter_key((self._order.x + 7, line.middle[1]), man.letter)
        yield text(name, man.name if fits else man.short_name or man.name, size, bold=starter)
        if man.positions:
            yield text(positions, man.positions, size - 1, align=RIGHT)
        yield text(inning, man.inning, size - 1, align=CENTER)
        yield from self._figures(line, man.counts, size)

    def _innings(self) -> Iterator[Mark]:
        card, width = self._card, self._turns.width / len(self._columns)
        for inning, group in groupby(self._columns, card.innings.__getitem__):
            columns = list(group)
            x = self._turns.x + width * (columns[0] - self._columns.start)
            strip = self._turns._replace(x=x, width=width * len(columns))
            head, foot = _cross(strip, self._head), _cross(strip, self._foot)
            # Set high, since a new pitcher's number may stand on the rule below.
            yield text(head.cut_top(_HEAD - 2)[0], str(inning), 8.5, bold=True, align=CENTER)
            yield strip.rule_down(strip.x, 0.55, GREY)
            between = Box(x, head.bottom, 0, foot.y - head.bottom)
            for extra in range(1, len(columns)):
                yield between.rule_down(x + extra * width, 0.4, LIGHT)
            yield foot.rule_across(foot.middle[1], 0.3, LIGHT)
            goes_on = inning in card.innings[columns[-1] + 1 :]
            if card.book and inning in card.book.innings and not goes_on:
                yield from _inning_totals(foot, card.book.innings[inning])


def _inning_totals(foot: Box, totals: dict[str, int]) -> Iterator[Mark]:
    for line, names in zip(foot.rows(2), _INNING_TOTALS, strict=True):
        for box, name in zip(line.inset(line.width / 2 - 15).columns(2), names, strict=True):
            count = totals[name]
            bold = name == "R" and count > 0
            color = BLACK if count else DARK
            yield text(box, str(count), 9 if bold else 7.5, bold=bold, align=CENTER, color=color)


def _cross(strip: Box, row: Box) -> Box:
    return Box(strip.x, row.y, strip.width, row.height)


def _least_height(lines: int) -> float:
    return max(_LOWEST_ROW, lines * _LOWEST_LINE)


def _most_lines(order: Sequence[Sequence[OrderLine]], height: float) -> int:
    """How many lines a slot may have. A crowded one borrows what height the rest can spare."""
    most = max(map(len, order))
    while most > 4 and sum(_least_height(min(len(slot), most)) for slot in order) > height:
        most -= 1
    return most


def _rows(body: Box, lines: list[int]) -> list[Box]:
    level = body.height / len(lines)
    for _ in lines:
        tall = [n * _LOWEST_LINE for n in lines if n * _LOWEST_LINE > level]
        level = (body.height - sum(tall)) / max(len(lines) - len(tall), 1)
    rows = []
    for count in lines:
        row, body = body.cut_top(max(level, count * _LOWEST_LINE))
        rows.append(row)
    return rows


# The marks in one cell

Footnote = Callable[[str], str]  # Takes what will not fit, and gives the sign for it.

_KEY = 3.7  # Half the width of a substitute's letter or a pitcher's number.
_TALLEST, _LABEL, _EDGE = 44, 8, 2.0
_PATH, _RULE, _CORNER = 1.25, 1.9, 6
_LEGIBLE = 4.7  # A label that would have to be smaller goes in a footnote.
_UPPER, _LOWER = {Base.SECOND, Base.THIRD}, {Base.FIRST, Base.HOME}  # Where their labels go.


def _bases(box: Box) -> tuple[Point, ...]:
    """The corners of a cell's diamond, indexed by Base."""
    (x, y), reach = box.middle, min(min(box.width, box.height) * 0.31, 13)
    return (x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y), (x, y + reach)


def _cell_marks(box: Box, cell: ScoredTurn, key_below: bool, footnote: Footnote) -> Iterator[Mark]:
    """What is written in a cell. `key_below` if a pitcher's number stands on its lower edge."""
    if cell.ends_inning:
        x, y = box.right, box.bottom
        yield Shape(((x - _CORNER, y), (x, y - _CORNER), (x, y)), BLACK)
    box = box.inset(0, max(box.height - _TALLEST, 0) / 2)
    for remark in cell.remarks:
        footnote(remark)
    yield from _path(box, cell)
    if cell.result:
        middle = box.inset(_KEY + 1.5, box.height / 2 - 6)
        yield text(middle, _fitting(cell.result, middle, footnote), 11.5, bold=True, align=CENTER)
    yield from _labels(box, cell, key_below, footnote)
    if cell.out:
        at_home = Base.HOME in cell.labels  # Then its corner is taken.
        spot = box.middle if at_home else (box.x + 7, box.bottom - 7)
        yield Circle(spot, 4.5, WHITE, BLACK, 0.6)
        yield text(_square(spot, 4), str(cell.out), 7, bold=True, align=CENTER)
    for dot in range(cell.rbi):
        yield Circle((box.x + 3.7 + 3.15 * dot, box.y + 11.5), 1.35, BLACK)
    for base, letter in cell.pinch_runners.items():
        yield from _letter_key(_bases(box)[base], letter)


def _path(box: Box, cell: ScoredTurn) -> Iterator[Mark]:
    bases = _bases(box)
    if cell.run:
        yield Shape(bases[:4], DARK if cell.run == EARNED else LIGHT, BLACK, _PATH)
        if cell.run != EARNED:
            word = "U" if cell.run == UNEARNED else "TU"
            yield text(_square(box.middle, 5), word, 8, bold=True, align=CENTER)
    elif cell.reached:
        points = bases[cell.placed : cell.reached + 1]
        if cell.out:
            (x, y), (to_x, to_y) = bases[cell.reached], bases[cell.reached + 1]
            run, rise = (to_x - x) * 0.5, (to_y - y) * 0.5
            x, y = x + run, y + rise
            points += ((x, y),)
            yield Polyline(((x - rise / 3, y + run / 3), (x + rise / 3, y - run / 3)), _PATH)
        yield Polyline(points, _PATH)
        if cell.placed:
            yield Circle(points[0], 1.6, BLACK)


def _labels(box: Box, cell: ScoredTurn, key_below: bool, footnote: Footnote) -> Iterator[Mark]:
    """How each base was taken, in the corner beside its own leg of the path."""
    clearance = max(_LABEL + 1.6 - (_bases(box)[Base.SECOND][1] - box.y), 0.8)  # Of the diamond.
    for base, words in cell.labels.items():
        if not words:
            continue
        upper, right = base in _UPPER, base <= Base.SECOND
        if upper:
            crowded = bool(cell.new_pitcher) or Base.SECOND in cell.pinch_runners
        else:
            crowded = key_below
        width = box.width / 2 - _EDGE - (_KEY + 0.3 if crowded else clearance)
        path_in_the_way = cell.reached >= (Base.SECOND if upper else Base.FIRST) and clearance > 1
        has_neighbour = cell.labels.keys() >= (_UPPER if upper else _LOWER)
        if not (crowded or path_in_the_way or has_neighbour):
            width = box.width - 2 * _EDGE - (11 if cell.out and not upper else 0)
        edge = _EDGE + (_CORNER - 2.6) if base is Base.FIRST and cell.ends_inning else _EDGE
        width -= edge - _EDGE
        x = box.right - edge - width if right else box.x + edge
        room = Box(x, box.y + 1.3 if upper else box.bottom - 1.3 - _LABEL, width, _LABEL)
        main = base is Base.FIRST and not cell.result
        if main and cell.hit_to:
            room, where = room.cut_left(room.width - 4.2)
            yield text(where, f"{cell.hit_to:d}", 6.2, align=RIGHT, color=DARK)
        align, size = RIGHT if right else LEFT, 8.2 if main else 6.8
        yield text(room, _fitting(words, room, footnote), size, bold=main, align=align)


def _fitting(words: str, room: Box, footnote: Footnote) -> str:
    """The words if they can be read in that room, and else the sign of a footnote."""
    return words if width_of(words, _LEGIBLE, True) <= room.width else footnote(words)


def _new_batter(box: Box, x: float, letter: str) -> Iterator[Mark]:
    """The bar and the letter that mark where a substitute came in."""
    yield box.inset(0, 0.7).rule_down(x, _RULE)
    yield from _letter_key((x, box.middle[1]), letter)


def _letter_key(at: Point, letter: str) -> Iterator[Mark]:
    yield Circle(at, _KEY, BLACK)
    low = 0.55 if letter in "gjpqy" else 0.25 if letter in "acemnorsuvwxz" else 0
    room = _square((at[0], at[1] - 1.6 * low), _KEY)
    yield text(room, letter, 6, bold=True, align=CENTER, color=WHITE)


def _number_key(at: Point, number: str) -> Iterator[Mark]:
    yield rectangle(_square(at, _KEY - 0.2), BLACK)
    yield text(_square(at, _KEY - 0.4), number, 6, bold=True, align=CENTER, color=WHITE)


def _square(middle: Point, half: float) -> Box:
    return Box(middle[0] - half, middle[1] - half, 2 * half, 2 * half)
