"""The body of a scorecard: the batting order, a cell for each turn, and the totals."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from hotstove.printing.colors import BLACK, DARK, GREY, LIGHT, TINT
from hotstove.printing.lettering import width_of
from hotstove.printing.marks import CENTER, RIGHT, Box, Mark, across, down, rectangle, text
from hotstove.printing.scorecard import cell as cells
from hotstove.printing.scorecard.book import Place, TeamBook
from hotstove.printing.scorecard.card import BATTING_STATS, OrderLine, Scorecard

HEAD = 14.0
_FOOT = 22.0
_LOWEST_ROW, _LOWEST_LINE = 36.0, 9.0
_INNING_TOTALS = (("R", "H"), ("E", "LOB"))


class ScorecardGrid:
    """The grid of one page, with some `columns` of a card."""

    def __init__(self, card: Scorecard, box: Box, columns: range) -> None:
        self._card, self._box, self._columns = card, box, columns
        rated = any(man.ratings for slot in card.order for man in slot)
        self._order, rest = box.cut_left(box.width * (0.22 if rated else 0.205))
        self._turns, self._counts = rest.cut_left(rest.width - box.width * 0.14)
        self._head, rest = box.cut_top(HEAD)
        body, self._foot = rest.cut_top(rest.height - _FOOT)
        self._most = _most_lines(card.order, body.height)
        self._rows = _rows(body, [min(len(slot), self._most) for slot in card.order])

    @property
    def left_out(self) -> list[tuple[int, OrderLine]]:
        """The substitutes for whom there is no line, with their slots."""
        crowded = (x for x in enumerate(self._card.order, 1) if len(x[1]) > self._most)
        return [(slot, man) for slot, men in crowded for man in men[self._most - 1 :]]

    def boxes(self) -> dict[Place, Box]:
        strips = self._turns.columns(len(self._columns))
        return {
            Place(column, slot): _cross(strip, row)
            for column, strip in zip(self._columns, strips, strict=True)
            for slot, row in enumerate(self._rows, 1)
        }

    def marks(self, footnote: Callable[[Place, str], str]) -> Iterator[Mark]:
        boxes, book = self.boxes(), self._card.book
        yield rectangle(self._head, TINT)
        yield rectangle(self._foot, TINT if book else "")
        yield from self._headings()
        for slot, row in enumerate(self._rows, 1):
            yield from self._slot(slot, row)
        yield from self._innings()
        yield from self._frame()
        for place, box in boxes.items():
            cell = book.cells.get(place) if book else None
            if not (cell and cell.result):
                yield cells.empty_diamond(box)
        if book:
            yield from self._play(book, boxes, footnote)

    def _play(
        self, book: TeamBook, boxes: dict[Place, Box], footnote: Callable[[Place, str], str]
    ) -> Iterator[Mark]:
        for place, cell in book.cells.items():
            if place in boxes:
                below = book.cells.get(Place(place.column, place.slot + 1))
                keyed = bool(below and below.new_pitcher)
                yield from cells.cell_marks(boxes[place], cell, keyed, partial(footnote, place))
                if cell.new_pitcher:
                    yield from cells.new_pitcher(boxes[place], cell.new_pitcher)
        for place, letter in book.changes.items():
            before = Place(place.column - 1, place.slot)
            if place in boxes:
                yield from cells.new_batter(boxes[place], boxes[place].x, letter)
            elif before in boxes:  # He took the field after the page's last turn at bat.
                yield from cells.new_batter(boxes[before], boxes[before].right, letter)

    def _frame(self) -> Iterator[Mark]:
        for strip in self._count_strips()[1:]:
            yield down(strip, strip.x, 0.4, LIGHT)
        if not any(self._card.order):
            body = self._order._replace(height=self._foot.y - self._order.y)
            for x in (body.right - 38, body.right - 20):
                yield down(body, x, 0.4, LIGHT)
        for row in self._rows[1:]:
            yield across(row, row.y, 0.55, GREY)
        for y in (self._head.bottom, self._foot.y):
            yield across(self._box, y, 0.8)
        for x in (self._turns.x, self._turns.right):
            yield down(self._box, x, 0.8)
        yield rectangle(self._box, edge=BLACK, weight=1)

    def _count_strips(self) -> list[Box]:
        return self._counts.columns(len(BATTING_STATS))

    def _figures(self, line: Box, figures: Sequence[object], size: float) -> Iterator[Mark]:
        bold = line in (self._head, self._foot)
        for strip, figure in zip(self._count_strips(), figures, strict=False):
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
            men[self._most - 1 :] = [_together(men[self._most - 1 :])]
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
            yield across(self._order, line.y, 0.3, LIGHT)
            yield across(self._counts, line.y, 0.3, LIGHT)
        for man, line in zip(men, lines, strict=False):
            yield from self._batter(man, line, starter=line is lines[0])

    def _batter(self, man: OrderLine, line: Box, starter: bool) -> Iterator[Mark]:
        room, inning = self._name_and_inning(line)
        size = min(8.8 if starter else 8.2, line.height * 0.82)
        taken = min(width_of(man.positions, size - 1), room.width * 0.42)
        name, positions = room.cut_left(room.width - taken - 3, 3)
        fits = width_of(man.name, size, starter) * 0.85 <= name.width
        if man.letter:
            yield from cells.letter_key((self._order.x + 7, line.middle[1]), man.letter)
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
            yield text(head.cut_top(HEAD - 2)[0], str(inning), 8.5, bold=True, align=CENTER)
            yield down(strip, strip.x, 0.55, GREY)
            between = Box(x, head.bottom, 0, foot.y - head.bottom)
            for extra in range(1, len(columns)):
                yield down(between, x + extra * width, 0.4, LIGHT)
            yield across(foot, foot.middle[1], 0.3, LIGHT)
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


def _together(men: Sequence[OrderLine]) -> OrderLine:
    counts = tuple(map(sum, zip(*(man.counts for man in men if man.counts), strict=True)))
    return OrderLine(f"{len(men)} more, listed below", counts=counts)
