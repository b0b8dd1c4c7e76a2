"""The marks in one cell of the grid."""

from collections.abc import Callable, Iterator

from hotstove.baseball.field import Base
from hotstove.baseball.record import EARNED, UNEARNED
from hotstove.printing.colors import BLACK, DARK, LIGHT, WHITE
from hotstove.printing.lettering import width_of
from hotstove.printing.marks import (
    CENTER,
    LEFT,
    RIGHT,
    Box,
    Circle,
    Mark,
    Point,
    Polyline,
    Shape,
    across,
    down,
    rectangle,
    text,
)
from hotstove.printing.scorecard.book import ScoredTurn

Footnote = Callable[[str], str]  # Takes what will not fit, and gives the sign for it.

KEY = 3.7  # Half the width of a substitute's letter or a pitcher's number.
_TALLEST, _LABEL, _EDGE = 44, 8, 2.0
_PATH, _RULE, _CORNER = 1.25, 1.9, 6
_LEGIBLE = 4.7  # A label that would have to be smaller goes in a footnote.
_BESIDE = {
    Base.FIRST: Base.HOME,
    Base.SECOND: Base.THIRD,
    Base.THIRD: Base.SECOND,
    Base.HOME: Base.FIRST,
}


def _bases(box: Box) -> tuple[Point, ...]:
    """The corners of a cell's diamond, indexed by Base."""
    (x, y), reach = box.middle, min(min(box.width, box.height) * 0.31, 13)
    return (x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y), (x, y + reach)


def empty_diamond(box: Box) -> Shape:
    return Shape(_bases(box)[:4], edge=LIGHT, weight=0.45)


def cell_marks(box: Box, cell: ScoredTurn, key_below: bool, footnote: Footnote) -> Iterator[Mark]:
    """What is written in a cell. `key_below` if a pitcher's number stands on its lower edge."""
    if cell.ends_inning:
        x, y = box.right, box.bottom
        yield Shape(((x - _CORNER, y), (x, y - _CORNER), (x, y)), BLACK)
    box = box.inset(0, max(box.height - _TALLEST, 0) / 2)
    for remark in cell.remarks:
        footnote(remark)
    yield from _path(box, cell)
    if cell.result:
        middle = box.inset(KEY + 1.5, box.height / 2 - 6)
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
        yield from letter_key(_bases(box)[base], letter)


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
        upper, right = base in (Base.SECOND, Base.THIRD), base <= Base.SECOND
        if upper:
            crowded = bool(cell.new_pitcher) or Base.SECOND in cell.pinch_runners
        else:
            crowded = key_below
        width = box.width / 2 - _EDGE - (KEY + 0.3 if crowded else clearance)
        path_in_the_way = cell.reached >= (Base.SECOND if upper else Base.FIRST) and clearance > 1
        if not (crowded or path_in_the_way or _BESIDE[base] in cell.labels):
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


def new_batter(box: Box, x: float, letter: str) -> Iterator[Mark]:
    """The bar and the letter that mark where a substitute came in."""
    yield down(box.inset(0, 0.7), x, _RULE)
    yield from letter_key((x, box.middle[1]), letter)


def new_pitcher(box: Box, number: int) -> Iterator[Mark]:
    """The bar and the number over the first man whom a reliever faced."""
    yield across(box.inset(0.7), box.y, _RULE)
    yield from number_key((box.middle[0], box.y), str(number))


def letter_key(at: Point, letter: str) -> Iterator[Mark]:
    yield Circle(at, KEY, BLACK)
    low = 0.55 if letter in "gjpqy" else 0.25 if letter in "acemnorsuvwxz" else 0
    room = _square((at[0], at[1] - 1.6 * low), KEY)
    yield text(room, letter, 6, bold=True, align=CENTER, color=WHITE)


def number_key(at: Point, number: str) -> Iterator[Mark]:
    yield rectangle(_square(at, KEY - 0.2), BLACK)
    yield text(_square(at, KEY - 0.4), number, 6, bold=True, align=CENTER, color=WHITE)


def _square(middle: Point, half: float) -> Box:
    return Box(middle[0] - half, middle[1] - half, 2 * half, 2 * half)
