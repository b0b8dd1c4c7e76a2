"""What players' cards and the deck's cards share. No colour is the only sign of anything."""

from collections.abc import Iterable
from math import cos, pi, sin
from typing import NamedTuple

from hotstove.printing.marks import (
    WHITE,
    Align,
    Box,
    Circle,
    Mark,
    Point,
    Shape,
    Text,
    rectangle,
    text,
)
from hotstove.tabletop.cards.legend import Tone
from hotstove.ui.theme import style

_NAMES = ("ink", "muted", "faint", "rule", "lit", "navy", "red", "blue")
INK, MUTED, FAINT, RULE, GOLD, NAVY, RED, BLUE = (style.LIGHT[name] for name in _NAMES)
GUESSED, _GREEN, _SAND = "#9a5b00", "#b5dcae", "#efe9da"
_NIGHT_INKS = {style.LIGHT[name]: style.DARK[name] for name in _NAMES} | {GUESSED: "#f0b95c"}
_NIGHT_FILLS = {
    **{style.LIGHT[name]: style.DARK[name] for name in ("muted", "faint", "rule", "lit", "well")},
    NAVY: "#3c68ad",
    _GREEN: "#2a5c39",
    _SAND: "#3a3a38",
}
_ARC = [(cos(step * pi / 8), sin(step * pi / 8)) for step in range(17)]


class Region(NamedTuple):
    """A part of a card that can explain itself."""

    box: Box
    about: str
    cell: str = ""  # Of a grid.


def rounded(box: Box, radius: float, fill: str = "", edge: str = "", weight: float = 0.8) -> Shape:
    x, y, right, bottom = box.x + radius, box.y + radius, box.right - radius, box.bottom - radius
    corners = enumerate(((right, bottom), (x, bottom), (x, y), (right, y)))
    points = (
        (a + radius * dx, b + radius * dy)
        for turn, (a, b) in corners
        for dx, dy in _ARC[4 * turn : 4 * turn + 5]
    )
    return Shape(tuple(points), fill, edge, weight)


def toned(box: Box, tone: Tone) -> list[Mark]:
    """What goes behind a result: a hit is filled, a split half filled and a walk outlined."""
    if tone is Tone.SPLIT:
        half = ((box.x, box.y), (box.right, box.y), (box.x, box.bottom))
        return [Shape(half, _GREEN)]
    if tone is Tone.WALK:
        return [rounded(box.inset(0.4, 0.4), min(box.height, box.width) / 2 - 0.4, WHITE, MUTED)]
    fill = {Tone.HIT: _GREEN, Tone.ODD: _SAND}.get(tone)
    return [rectangle(box, fill)] if fill else []


def pip(box: Box, number: str, ink: str, faded: bool = False) -> list[Mark]:
    """A red number is white on a disc, and any other stands in an open square."""
    size = box.height * 0.82
    if ink == "red":
        disc = Circle(box.middle, box.height / 2, RULE if faded else RED)
        return [disc, text(box, number, size, True, Align.CENTER, MUTED if faded else WHITE)]
    color = BLUE if ink == "blue" else INK
    square = rounded(box, box.height / 9, WHITE, RULE if faded else color, box.height / 16)
    digits = text(box.inset(0.8), number, size, not faded, Align.CENTER, MUTED if faded else color)
    return [square, digits]


def centred(box: Box, width: float, height: float) -> Box:
    return box.inset((box.width - width) / 2, (box.height - height) / 2)


def placed(marks: Iterable[Mark], corner: Point, scale: float) -> list[Mark]:
    """Scaled, and then moved to `corner`."""

    def at(point: Point) -> Point:
        return corner[0] + point[0] * scale, corner[1] + point[1] * scale

    def moved(mark: Mark) -> Mark:
        if isinstance(mark, Text):
            x, y, width, height = mark.box
            box = Box(*at((x, y)), width * scale, height * scale)
            return mark._replace(box=box, size=mark.size * scale)
        if isinstance(mark, Circle):
            return mark._replace(middle=at(mark.middle), radius=mark.radius * scale)
        return mark._replace(points=tuple(map(at, mark.points)), weight=mark.weight * scale)

    return list(map(moved, marks))
