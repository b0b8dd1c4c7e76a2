"""One player's card on the screen. Each rating and result explains itself on hover."""

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from hotstove.baseball.terms import Side
from hotstove.printing import style
from hotstove.printing.card_grid import ROWS_IN_VIEW, Marked, scrolls
from hotstove.printing.card_parts import Region
from hotstove.printing.player_card import WIDTH, Layout, lay_out_card, screen_height
from hotstove.printing.stamps import cut_stamps, stamp_marks
from hotstove.tabletop.cards import CardFace
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.models.rows import tooltip

_NOTHING = Marked()
_NOTCH = 40  # Of the wheel, for each row.


class CardView(QWidget):
    """Signals: picked(cell), for a click on a cell that is in reach."""

    picked = Signal(str)

    def __init__(self, rules: Ruleset) -> None:
        super().__init__()
        self._rules = rules
        self.face: CardFace | None = None
        self.marked = _NOTHING
        self.top_row = 0  # Of a grid that is too long to show whole.
        self._side = Side.AWAY
        self._layout = Layout([], [])
        self._picture = QPixmap()
        self._wheel = 0
        self.setMouseTracking(True)

    def use_rules(self, rules: Ruleset) -> None:
        self._rules = rules
        self.show_card(None, self._side)
        self.fit_width(self.width())

    def fit_width(self, width: int) -> None:
        self.setFixedSize(QSize(width, round(width * screen_height(self._rules) / WIDTH)))

    def show_card(self, face: CardFace | None, side: Side, marked: Marked = _NOTHING) -> None:
        if (face, side, marked) != (self.face, self._side, self.marked):
            self.face, self._side, self.marked = face, side, marked
            self.setAccessibleName(f"The card of {face.player.name}" if face else "")
            self.unsetCursor()
            lines = face.grid.reading.lines() if face and face.grid else []
            row = next((n for n, (_, faces) in enumerate(lines) if marked.drawn in faces), 0)
            self._scroll_to(row - ROWS_IN_VIEW // 2)

    def prepare(self, face: CardFace, side: Side) -> None:
        """Cuts the stamps of a card that may be next, which is most of the cost of showing it."""
        height, color = screen_height(self._rules), style.JERSEYS[side].name()
        marks = lay_out_card(self._rules, face, height, color, _NOTHING, 0).marks
        cut_stamps(marks, (self.size() * self.devicePixelRatioF()).width() / WIDTH)

    @property
    def lit(self) -> str:
        """The result that was read."""
        read = self.marked.moved_to or self.marked.drawn
        return self.face.grid[read] if read and self.face and self.face.grid else read

    def point_of(self, cell: str) -> QPoint | None:
        """The middle of a cell, or of a result's range, if it is in view."""
        scale = self.width() / WIDTH
        middles = (x.box.middle for x in self._layout.regions if x.cell == cell)
        return next((QPoint(round(x * scale), round(y * scale)) for x, y in middles), None)

    def help_at(self, at: QPoint) -> str:
        region = self._region_at(at)
        return region.about if region else ""

    def _region_at(self, at: QPoint) -> Region | None:
        x, y = (n * WIDTH / self.width() for n in (at.x(), at.y()))
        return next((region for region in self._layout.regions if region.box.holds(x, y)), None)

    def _in_reach(self, event: QMouseEvent) -> str:
        region = self._region_at(event.position().toPoint())
        return next((x.cell for x in self.marked.reach if region and x.cell == region.cell), "")

    def _scroll_to(self, row: int) -> None:
        face, self._layout, self._picture = self.face, Layout([], []), QPixmap()
        if face:
            rows = len(face.grid.reading.lines()) if face.grid else 0
            self.top_row = max(min(row, rows - ROWS_IN_VIEW), 0)
            height, color = screen_height(self._rules), style.JERSEYS[self._side].name()
            self._layout = lay_out_card(self._rules, face, height, color, self.marked, self.top_row)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.face:
            return
        ratio = self.devicePixelRatioF()
        if self._picture.size() != self.size() * ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                style.rounded(
                    painter, QRectF(self._picture.rect()), 8 * ratio, style.PAPER, style.RULE
                )
                stamp_marks(painter, self._layout.marks, self._picture.width() / WIDTH)
            self._picture.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._in_reach(event) else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (cell := self._in_reach(event)):
            self.picked.emit(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has made the move."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.face and self.face.grid and scrolls(self.face.grid):
            rows, self._wheel = divmod(self._wheel - event.angleDelta().y(), _NOTCH)
            self._scroll_to(self.top_row + rows)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self.help_at(event.pos())), self)
            return True
        if event.type() is QEvent.Type.PaletteChange:
            self._picture = QPixmap()
        return super().event(event)
