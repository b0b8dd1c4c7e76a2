"""What a page is made of: plain marks, in points from its top left corner.

A page that is laid out as marks can be painted anywhere (`painter`), and proofread by the tests.
"""

from enum import Enum
from typing import NamedTuple

from hotstove.printing.lettering import CAP_HEIGHT, printable, reach_of, width_of

# Greys, so that a black-and-white printer loses nothing.
BLACK, DARK, GREY, LIGHT, TINT, WHITE = (
    "#14181f",
    "#4d535c",
    "#8a8f96",
    "#c6c9cd",
    "#eeeff0",
    "#ffffff",
)
SMALLEST_TYPE = 4.5
_NARROWEST = 0.72

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def rows(self, count: int) -> list["Box"]:
        height = self.height / count
        return [Box(self.x, self.y + n * height, self.width, height) for n in range(count)]

    def columns(self, *shares: float) -> list["Box"]:
        """Side by side, in proportion to `shares`."""
        boxes, x, unit = [], self.x, self.width / sum(shares)
        for share in shares:
            boxes.append(Box(x, self.y, share * unit, self.height))
            x += share * unit
        return boxes

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The top, and the rest."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The left, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Align(Enum):
    LEFT = 0.0
    CENTER = 0.5
    RIGHT = 1.0

    __hash__ = object.__hash__  # Marks are looked up at every key, and Enum's own is slow.


class Text(NamedTuple):
    """One line, with its capitals centred in the height of its box."""

    box: Box
    words: str
    size: float
    bold: bool = False
    align: Align = Align.LEFT
    color: str = BLACK
    squeeze: float = 1.0  # Less than 1 narrows the letters.

    @property
    def baseline(self) -> float:
        return self.box.y + (self.box.height + self.size * CAP_HEIGHT) / 2

    @property
    def ink(self) -> Box:
        width = width_of(self.words, self.size, self.bold) * self.squeeze
        above, below = reach_of(self.words, self.size, self.bold)
        x = self.box.x + (self.box.width - width) * self.align.value
        return Box(x, self.baseline - above, width, above + below)


class Polyline(NamedTuple):
    points: tuple[Point, ...]
    weight: float = 0.5
    color: str = BLACK


class Shape(NamedTuple):
    """A polygon. An empty colour is none."""

    points: tuple[Point, ...]
    fill: str = ""
    edge: str = ""
    weight: float = 0.5


class Circle(NamedTuple):
    middle: Point
    radius: float
    fill: str = ""
    edge: str = ""
    weight: float = 0.5


Mark = Text | Polyline | Shape | Circle


def text(
    box: Box,
    words: str,
    size: float,
    bold: bool = False,
    align: Align = Align.LEFT,
    color: str = BLACK,
) -> Text:
    """Made to fit: a little narrower, then smaller, and only at the last cut short."""
    words = printable(words)
    above, below = reach_of(words, 1, bold)
    size = min(size, box.height / 2 / (max(above - CAP_HEIGHT, below, 0) + CAP_HEIGHT / 2))
    width = width_of(words, size, bold)
    if width <= box.width:
        return Text(box, words, size, bold, align, color)
    size = max(size * min(box.width / width / 0.85, 1), min(size, SMALLEST_TYPE))
    while len(words) > 1 and (over := width_of(words, size, bold) * _NARROWEST / box.width) > 1:
        words = words[: min(int(len(words) / over), len(words) - 2)] + "…"
    squeeze = min(box.width / width_of(words, size, bold), 1)
    return Text(box, words, size, bold, align, color, squeeze)


def rectangle(box: Box, fill: str = "", edge: str = "", weight: float = 0.5) -> Shape:
    corners = ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
    return Shape(corners, fill, edge, weight)


def across(box: Box, y: float, weight: float = 0.5, color: str = BLACK) -> Polyline:
    return Polyline(((box.x, y), (box.right, y)), weight, color)


def down(box: Box, x: float, weight: float = 0.5, color: str = BLACK) -> Polyline:
    return Polyline(((x, box.y), (x, box.bottom)), weight, color)
