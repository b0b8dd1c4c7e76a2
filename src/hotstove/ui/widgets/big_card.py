"""One card of a deck, large enough to read from across a table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hotstove.printing import style
from hotstove.tabletop.deck import DeckCard
from hotstove.tabletop.dice import Dice
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.widgets.parts import smooth_painter

_INKS = {"red": style.RED, "blue": style.BLUE}
_GAP, _TOP_TIER = 8, 1.9  # Its height, in those of another.


class Tile(NamedTuple):
    caption: str
    face: str
    ink: str = ""


def tiers(rules: Ruleset, card: DeckCard) -> list[list[Tile]]:
    """Fields that are read by themselves, then each family of the rest, then any dice joined."""
    found: dict[str, list[Tile]] = {}
    for field, reading in rules.deck_fields.items():
        family = "" if reading.field == field else reading.label
        caption = f"{family} {field}" if reading.meanings else field
        found.setdefault(family, []).append(Tile(caption, card[field], reading.ink))
    joined = [Tile(x.label, x.read(card)) for x in rules.readings.values() if isinstance(x, Dice)]
    return [*found.values(), *[joined] * bool(joined)]


class BigCard(QWidget):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tiers: Sequence[Sequence[Tile]] = ()
        self.setMinimumSize(480, 280)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_tiers(self, shown: Sequence[Sequence[Tile]]) -> None:
        self.tiers = shown
        said = (f"{tile.caption} {tile.face}" for tier in shown for tile in tier)
        self.setAccessibleName(", ".join(said) or "The deck, face down")
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with smooth_painter(self) as painter:
            if not self.tiers:
                style.rounded(painter, whole, 16, style.BOARD)
                face, words = style.font(34, True), "Press Space to turn a card"
                style.write(painter, whole, words, face, style.GOLD, style.CENTER)
                return
            unit, top = (whole.height() + _GAP) / (len(self.tiers) - 1 + _TOP_TIER), 0.0
            for place, tier in enumerate(self.tiers):
                height, width = (
                    unit * (1 if place else _TOP_TIER),
                    (whole.width() + _GAP) / len(tier),
                )
                for x, tile in enumerate(tier):
                    _paint(painter, QRectF(x * width, top, width - _GAP, height - _GAP), tile)
                top += height


def _paint(painter: QPainter, box: QRectF, tile: Tile) -> None:
    ink = _INKS.get(tile.ink, style.INK)
    solid = tile.ink == "red"  # White on red, so that it is told from blue by more than hue.
    style.rounded(painter, box, 14, ink if solid else style.WELL, ink if tile.ink else style.RULE)
    small = round(min(max(box.width() / 8, 12), box.height() / 6, 28))
    caption = QRectF(box.left() + 4, box.top() + 6, box.width() - 8, small * 1.4)
    color = style.ON_COLOR if solid else style.MUTED
    style.write(painter, caption, tile.caption, style.font(small, True), color, style.CENTER)
    room = box.adjusted(8, caption.height(), -8, 0)
    widest = max(style.width_of(x, style.font(100, True)) for x in (tile.face, "8"))
    size = int(min(room.height() * 0.85, 100 * room.width() * 0.9 / widest))
    color = style.ON_COLOR if solid else ink
    style.write(painter, room, tile.face, style.font(max(size, 8), True), color, style.CENTER)
