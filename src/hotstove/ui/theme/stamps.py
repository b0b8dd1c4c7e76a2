"""Marks on the screen, quickly: each is painted once, and after that stamped where it is needed."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from hotstove.printing.card_parts import _NIGHT_FILLS, _NIGHT_INKS, placed
from hotstove.printing.marks import Box, Circle, Mark, Shape, Text
from hotstove.printing.painter import paint_marks
from hotstove.ui.theme import style

_BLEED = 2  # Pixels all round, for smoothed edges.


def stamp_marks(painter: QPainter, marks: Iterable[Mark], scale: float) -> None:
    """In the theme's colours, on a painter whose unit is the device's own pixel."""
    dark, draw = style.is_dark(), painter.drawPixmap
    for mark in marks:
        draw(*_stamp(mark, scale, dark))


@lru_cache(maxsize=1500, typed=True)
def _stamp(mark: Mark, scale: float, dark: bool) -> tuple[int, int, QPixmap]:
    """Marks that are alike but for their place share one picture."""
    (big,) = placed([mark], (0, 0), scale)
    if isinstance(big, Circle):
        big = big._replace(weight=big.weight * scale)
    x, y, width, height = _bounds(big)
    left, top = floor(x) - _BLEED, floor(y) - _BLEED
    size = ceil(width) + 2 * _BLEED + 1, ceil(height) + 2 * _BLEED + 1
    return left, top, _picture(_on_the_grid(big, left, top), size, dark)


def _bounds(mark: Mark) -> Box:
    if isinstance(mark, Text):
        return mark.ink.inset(-1, -1)
    if isinstance(mark, Circle):
        return Box(*mark.middle, 0, 0).inset(-mark.radius - mark.weight, -mark.radius - mark.weight)
    xs, ys = zip(*mark.points, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return box.inset(-mark.weight, -mark.weight)


def _on_the_grid(mark: Mark, left: int, top: int) -> Mark:
    """Moved to the picture's corner, and rounded to half a pixel."""

    def at(x: float, y: float) -> tuple[float, float]:
        return round(2 * (x - left)) / 2, round(2 * (y - top)) / 2

    if isinstance(mark, Text):
        x, y, width, height = mark.box
        return mark._replace(box=Box(*at(x, y), round(width, 1), round(height, 1)))
    if isinstance(mark, Circle):
        return mark._replace(middle=at(*mark.middle))
    return mark._replace(points=tuple(at(*point) for point in mark.points))


@lru_cache(maxsize=600, typed=True)
def _picture(mark: Mark, size: tuple[int, int], dark: bool) -> QPixmap:
    picture = QPixmap(*size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_marks(painter, themed([mark]))
    return picture


def themed(marks: Iterable[Mark]) -> Iterable[Mark]:
    """A card's marks as the screen shows them. On paper they are always by daylight."""
    return map(_by_night, marks) if style.is_dark() else marks


def _by_night(mark: Mark) -> Mark:
    if isinstance(mark, Shape | Circle):
        fill, edge = _NIGHT_FILLS.get(mark.fill, mark.fill), _NIGHT_INKS.get(mark.edge, mark.edge)
        return mark._replace(fill=fill, edge=edge)
    return mark._replace(color=_NIGHT_INKS.get(mark.color, mark.color))
