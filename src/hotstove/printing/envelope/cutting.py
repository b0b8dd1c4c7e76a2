"""Sheets of cards that are to be cut apart."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import TypeVar

from hotstove.printing.card_parts import centred
from hotstove.printing.job import Page, Paper
from hotstove.printing.marks import LIGHT, Box, Line, Mark, across, down

CARD = Box(0, 0, 2.5 * 72, 3.5 * 72)
SIDE = 3  # Cards across a sheet, and down it.
_TICK = 3  # Of a cut mark, where it lies on a card.
_OVERSHOOT = 12

T = TypeVar("T")


def sheets(
    cards: Sequence[T], draw: Callable[[T, Box], list[Mark]], paper: Paper, side: int = SIDE
) -> Iterator[Page]:
    """With more than three to a `side`, the cards are smaller."""
    for first in range(0, len(cards), side * side):
        yield Page.of(partial(_sheet, cards[first : first + side * side], draw, paper, side))


def _sheet(
    cards: Sequence[T], draw: Callable[[T, Box], list[Mark]], paper: Paper, side: int
) -> list[Mark]:
    block = centred(paper.sheet(), SIDE * CARD.width, SIDE * CARD.height)
    places = (box for row in block.rows(side) for box in row.columns(*[1] * side))
    drawn = (mark for card, box in zip(cards, places, strict=False) for mark in draw(card, box))
    return [*_cut_marks(block, side), *drawn]


def _cut_marks(block: Box, side: int) -> Iterator[Mark]:
    """Faint lines for scissors, and a cross at each corner for a ruler."""
    xs = [block.x + n * block.width / side for n in range(side + 1)]
    ys = [block.y + n * block.height / side for n in range(side + 1)]
    yield from (down(block, x, 0.25, LIGHT) for x in xs)
    yield from (across(block, y, 0.25, LIGHT) for y in ys)
    for x, y in product(xs, ys):
        left, right = (_OVERSHOOT if x == end else _TICK for end in (xs[0], xs[-1]))
        up, under = (_OVERSHOOT if y == end else _TICK for end in (ys[0], ys[-1]))
        yield Line(((x - left, y), (x + right, y)), 0.4)
        yield Line(((x, y - up), (x, y + under)), 0.4)
