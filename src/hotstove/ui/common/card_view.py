"""One player's card on the screen. Each rating and result explains itself on hover."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from hotstove.baseball.field import Side
from hotstove.printing.player_card import (
    ROWS_IN_VIEW,
    UNLIT,
    WIDTH,
    Highlights,
    LaidOutCard,
    Region,
    lay_out_card,
    screen_height,
    scrolls,
)
from hotstove.tabletop.cards.player_cards import CardFace
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common.painting import PictureCache
from hotstove.ui.common.rows import tooltip
from hotstove.ui.theme import style
from hotstove.ui.theme.stamps import Stamps

_NOTCH = 40  # Of the wheel, for each row.


class _CardLook(NamedTuple):
    """All that the picture of a card depends on."""

    face: CardFace
    side: Side
    marked: Highlights
    top_row: int

    def scrolled_to(self, row: int) -> "_CardLook":
        rows = len(self.face.grid.reading.lines()) if self.face.grid else 0
        return self._replace(top_row=max(min(row, rows - ROWS_IN_VIEW), 0))


def _centred(face: CardFace, side: Side, marked: Highlights) -> _CardLook:
    """A look that is scrolled to the row that was drawn."""
    lines = face.grid.reading.lines() if face.grid else []
    row = next((n for n, (_, faces) in enumerate(lines) if marked.drawn in faces), 0)
    return _CardLook(face, side, marked, 0).scrolled_to(row - ROWS_IN_VIEW // 2)


class CardView(QWidget):
    """A player's card. Signal: picked(cell), for a click on a cell that is in reach."""

    picked = Signal(str)

    def __init__(self, rules: Ruleset) -> None:
        super().__init__()
        self._rules = rules
        self.face: CardFace | None = None
        self.marked = UNLIT
        self._look: _CardLook | None = None
        self._regions: list[Region] | None = None
        self._pictures = PictureCache(self, self._paint)
        self._stamps = Stamps()
        self._wheel = 0
        self.setMouseTracking(True)

    def use_rules(self, rules: Ruleset) -> None:
        self._rules = rules
        self._pictures = PictureCache(self, self._paint)
        self.show_card(None, Side.AWAY)
        self.fit_width(self.width())

    def fit_width(self, width: int) -> None:
        self.setFixedSize(QSize(width, round(width * screen_height(self._rules) / WIDTH)))

    def show_card(self, face: CardFace | None, side: Side, marked: Highlights = UNLIT) -> None:
        if not self._look or (face, side, marked) != self._look[:3]:
            self.face, self.marked = face, marked
            self.setAccessibleName(f"The card of {face.player.name}" if face else "")
            self.unsetCursor()
            self._show(face and _centred(face, side, marked))

    @property
    def top_row(self) -> int:
        """The first row on show, of a grid that is too long to show whole."""
        return self._look.top_row if self._look else 0

    @property
    def lit(self) -> str:
        """The result that was read."""
        read = self.marked.moved_to or self.marked.drawn
        return self.face.grid[read] if read and self.face and self.face.grid else read

    @property
    def regions(self) -> list[Region]:
        """The parts that answer to the mouse, on a card that is WIDTH wide."""
        if self._regions is None:
            self._regions = self._lay_out(self._look).regions if self._look else []
        return self._regions

    def help_at(self, at: QPoint) -> str:
        region = self._region_at(at)
        return region.about if region else ""

    def _region_at(self, at: QPoint) -> Region | None:
        x, y = (n * WIDTH / self.width() for n in (at.x(), at.y()))
        return next((region for region in self.regions if region.box.holds(x, y)), None)

    def _in_reach(self, event: QMouseEvent) -> str:
        region = self._region_at(event.position().toPoint())
        return next((x.cell for x in self.marked.reach if region and x.cell == region.cell), "")

    def _show(self, look: _CardLook | None) -> None:
        self._look, self._regions = look, None
        self.update()

    def _lay_out(self, look: _CardLook) -> LaidOutCard:
        height, color = screen_height(self._rules), style.JERSEYS[look.side].name()
        return lay_out_card(self._rules, look.face, height, color, look.marked, look.top_row)

    def _paint(self, painter: QPainter, look: _CardLook) -> None:
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        painter.scale(1 / ratio, 1 / ratio)
        whole = QRectF(0, 0, size.width(), size.height())
        style.draw_rounded(painter, whole, 8 * ratio, style.PAPER, style.RULE)
        self._stamps.paint(painter, self._lay_out(look).marks, size.width() / WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._look:
            with QPainter(self) as painter:
                self._pictures.draw(painter, self._look)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._in_reach(event) else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (cell := self._in_reach(event)):
            self.picked.emit(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores a double click, since its first click has made the move."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._look and (grid := self._look.face.grid) and scrolls(grid):
            rows, self._wheel = divmod(self._wheel - event.angleDelta().y(), _NOTCH)
            self._show(self._look.scrolled_to(self.top_row + rows))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self.help_at(event.pos())), self)
            return True
        return super().event(event)
