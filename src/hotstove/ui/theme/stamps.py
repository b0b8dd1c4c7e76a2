"""Marks on the screen, quickly: each is painted once, and after that stamped where it is needed."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import ceil, floor

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from hotstove.printing import colors
from hotstove.printing.marks import Box, Circle, Mark, Text, placed
from hotstove.printing.painter import paint_marks
from hotstove.ui.theme import style

_BLEED = 2  # Pixels all round, for smoothed edges.
_SHARED = {
    colors.MUTED: style.DARK["muted"],
    colors.FAINT: style.DARK["faint"],
    colors.RULE: style.DARK["rule"],
    colors.GOLD: style.DARK["lit"],
}
_NIGHT = colors.Palette(
    inks={
        **_SHARED,
        colors.INK: style.DARK["ink"],
        colors.NAVY: style.DARK["navy"],
        colors.RED: style.DARK["red"],
        colors.BLUE: style.DARK["blue"],
        colors.AMBER: "#f0b95c",
    },
    fills={
        **_SHARED,
        colors.WHITE: style.DARK["well"],
        colors.NAVY: "#3c68ad",
        colors.GREEN: "#2a5c39",
        colors.SAND: "#3a3a38",
    },
)

_Picture = Callable[[Mark, tuple[int, int], bool], QPixmap]


class Stamps:
    """The pictures of the marks that one widget has lately painted."""

    def __init__(self) -> None:
        pictures = lru_cache(maxsize=600, typed=True)(_picture)
        self._stamp = lru_cache(maxsize=1500, typed=True)(partial(_stamp, pictures))

    def paint(self, painter: QPainter, marks: Iterable[Mark], scale: float) -> None:
        """Paints in the theme's colours, on a painter whose unit is the device's own pixel."""
        dark = style.is_dark()
        for mark in marks:
            painter.drawPixmap(*self._stamp(mark, scale, dark))


def _stamp(picture: _Picture, mark: Mark, scale: float, dark: bool) -> tuple[int, int, QPixmap]:
    """A mark's corner and picture. Marks that are alike but for their place share one picture."""
    (big,) = placed([mark], (0, 0), scale)
    if isinstance(big, Circle):
        big = big._replace(weight=big.weight * scale)
    x, y, width, height = _bounds(big)
    left, top = floor(x) - _BLEED, floor(y) - _BLEED
    size = ceil(width) + 2 * _BLEED + 1, ceil(height) + 2 * _BLEED + 1
    return left, top, picture(_on_the_grid(big, left, top), size, dark)


def _bounds(mark: Mark) -> Box:
    if isinstance(mark, Text):
        return mark.ink.inset(-1, -1)
    if isinstance(mark, Circle):
        return Box(*mark.middle, 0, 0).inset(-mark.radius - mark.weight, -mark.radius - mark.weight)
    xs, ys = zip(*mark.points, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return box.inset(-mark.weight, -mark.weight)


def _on_the_grid(mark: Mark, left: int, top: int) -> Mark:
    """The mark moved to the picture's corner, and rounded to half a pixel."""

    def at(x: float, y: float) -> tuple[float, float]:
        return round(2 * (x - left)) / 2, round(2 * (y - top)) / 2

    if isinstance(mark, Text):
        x, y, width, height = mark.box
        return mark._replace(box=Box(*at(x, y), round(width, 1), round(height, 1)))
    if isinstance(mark, Circle):
        return mark._replace(middle=at(*mark.middle))
    return mark._replace(points=tuple(at(*point) for point in mark.points))


def _picture(mark: Mark, size: tuple[int, int], dark: bool) -> QPixmap:
    picture = QPixmap(*size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_marks(painter, [mark], _NIGHT if dark else colors.AS_PRINTED)
    return picture
