"""One player's card on the screen. Each rating and result explains itself on hover."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from hotstove.baseball.terms import Side
from hotstove.printing.player_card import CARD, Region, paint_card
from hotstove.printing.style import SIDE_COLORS
from hotstove.tabletop.cards import CardFace
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.models.rows import tooltip
from hotstove.ui.widgets.parts import smooth_painter


class CardView(QWidget):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__()
        self._rules = rules
        self.face: CardFace | None = None
        self.lit = ""
        self._side = Side.AWAY
        self._regions: list[Region] = []

    def fit_width(self, width: int) -> None:
        self.setFixedSize(QSize(width, round(width * CARD.height() / CARD.width())))

    def show_card(self, face: CardFace | None, side: Side, lit: str = "") -> None:
        if (face, side, lit) != (self.face, self._side, self.lit):
            self.face, self._side, self.lit = face, side, lit
            self.setAccessibleName(f"The card of {face.player.name}" if face else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face:
            with smooth_painter(self) as painter:
                color = SIDE_COLORS[self._side]
                self._regions = paint_card(painter, QRectF(self.rect()), self.face, color, self.lit)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            at = QPointF(event.pos()) * (CARD.width() / self.width())
            text = next((self._help(x) for x in self._regions if x.box.contains(at)), "")
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def _help(self, region: Region) -> str:
        rules = self._rules
        if region.name:
            assert self.face
            results = rules.layouts[self.face.kind].results
            meanings = results if region.is_result else rules.card_ratings
            return f"{region.name}: {meanings[region.name]}"
        printed = {name for layout in rules.layouts.values() for name in layout.ratings}
        gloves = (f"{name}: {x}" for name, x in rules.card_ratings.items() if name not in printed)
        estimated = ", ".join(self.face.estimated if self.face else ())
        missing = [f"Not kept then, so estimated from the era: {estimated}"] * bool(estimated)
        return "\n".join(["Each position, with his games there.", *gloves, *missing])
