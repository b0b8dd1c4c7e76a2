"""The win chance after each play, on the scoreboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.narration.play_by_play import describe
from hotstove.manager.prospects import chance_for
from hotstove.manager.review import Swing
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import smooth_painter
from hotstove.ui.odds.view import GraphView, percent
from hotstove.ui.theme import style
from hotstove.ui.theme.style import GOLD, WHITE, draw_text, font

_AXIS = QColor(255, 255, 255, 50)
DIM = QColor("#9fb0c8")
CHIPS = (QColor("#e5545a"), QColor("#5a9bea"))  # The sides' colours, lighter for a dark ground.


class WinGraph(QWidget):
    """The chance of winning, with the visitors at the top. Signal: picked(entry's number)."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._view, self.title = GraphView(), ""
        self._chances: list[float] = []  # At the first pitch, and after each play.
        self._under_mouse: Swing | None = None
        self.setAccessibleName("Win chance")
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_view(self, view: GraphView) -> None:
        if view == self._view:
            return
        self._view, self._chances, self.title = view, [], ""
        if view.first_pitch is not None:
            self._chances = [view.first_pitch, *(swing.after for swing in view.swings)]
            self.title = self._leader(self._chances[view.marked])
        self.setAccessibleName(f"Win chance: {self.title}")
        self.update()

    def _leader(self, home_chance: float) -> str:
        side = Side.HOME if home_chance >= 0.5 else Side.AWAY
        return f"{self._view.nicknames[side]} {percent(chance_for(side, home_chance))}"

    def _plot(self) -> QRectF:
        return QRectF(8, 22, self.width() - 12, self.height() - 28)

    def point(self, plays: int, home_chance: float) -> QPointF:
        return self._to_widget().map(QPointF(plays, home_chance))

    def _to_widget(self) -> QTransform:
        plot, span = self._plot(), self._view.span
        return QTransform(plot.width() / span, 0, 0, plot.height(), plot.left(), plot.top())

    def _nearest(self, event: QMouseEvent) -> Swing | None:
        swings, plays = self._view.swings, self._to_widget().inverted()[0].map(event.position()).x()
        return swings[min(max(round(plays), 1), len(swings)) - 1] if swings else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        swing = self._under_mouse = self._nearest(event)
        if swing:
            before, after = (x.state for x in self._view.situations[swing.number :][:2])
            words = describe(before, self._view.entries[swing.number], after)
            change = f"{self._leader(swing.before)}, then {self._leader(swing.after)}"
            self.setToolTip(tooltip(f"{before.half}: {words}\n{change}"))
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._under_mouse = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if swing := self._nearest(event):
            self.picked.emit(swing.number)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        heading = "WIN CHANCE, BY AVERAGES" if self._view.by_averages else "WIN CHANCE"
        with smooth_painter(self) as painter:
            top = QRectF(plot.left(), 4, plot.width(), 16)
            draw_text(painter, top, heading, font(11, True), DIM)
            top.setLeft(top.left() + style.width_of(heading, font(11, True)) + 10)
            draw_text(painter, top, self.title, font(13, True), WHITE)
            half = plot.height() / 2
            for side in Side:
                edge = QRectF(0, plot.top() + side * half + 1, 3, half - 2)
                style.draw_rounded(painter, edge, 1, CHIPS[side])
            painter.fillRect(QRectF(plot.left(), plot.center().y(), plot.width(), 1), _AXIS)
            if self._chances:
                self._paint_line(painter)

    def _paint_line(self, painter: QPainter) -> None:
        swings = self._view.swings
        line = self._to_widget().map(QPolygonF([QPointF(*x) for x in enumerate(self._chances)]))
        painter.setPen(QPen(GOLD, 1.8))
        painter.drawPolyline(line)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(WHITE)
        painter.drawEllipse(line.at(self._view.marked), 3, 3)
        if self._under_mouse and self._under_mouse in swings:
            painter.setBrush(GOLD)
            painter.drawEllipse(line.at(swings.index(self._under_mouse) + 1), 4, 4)
