"""The win chance after each play, on the scoreboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.manager.prospects import chance_for, rests_on_averages
from hotstove.manager.review import Swing
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import smooth_painter
from hotstove.ui.odds.view import percent
from hotstove.ui.theme import style
from hotstove.ui.theme.style import GOLD, WHITE, draw_text, font
from hotstove.ui.workspace.analyst import Analyst
from hotstove.ui.workspace.controller import GameController

_PLAYS_AN_INNING = 9
_AXIS = QColor(255, 255, 255, 50)
DIM = QColor("#9fb0c8")
CHIPS = (QColor("#e5545a"), QColor("#5a9bea"))  # The sides' colours, lighter for a dark ground.


class WinGraph(QWidget):
    """The visitors are at the top, as in the line score. A click looks back at a play."""

    def __init__(self, controller: GameController, analyst: Analyst) -> None:
        super().__init__()
        self.setAccessibleName("Win chance")
        self._controller, self._analyst = controller, analyst
        self._under_mouse: Swing | None = None
        self._heading, self.title = "WIN CHANCE", ""
        self._cards: object = None  # Those that the heading speaks of.
        self._look: object = None  # It is painted again only when this changes.
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        analyst.found.connect(self._refresh)

    def _marked(self) -> tuple[int, float] | None:
        """How many plays there have been at the moment shown, and the home team's chance."""
        findings, controller = self._analyst.findings, self._controller
        last = controller.shown.number if controller.looking_back else None
        swings = [x for x in findings.swings if last is None or x.number <= last]
        if findings.first_pitch is None:
            return None
        return len(swings), swings[-1].after if swings else findings.first_pitch

    def _leader(self, home_chance: float) -> str:
        side = Side(home_chance >= 0.5)
        name = self._controller.session.setup.nickname(side)
        return f"{name} {percent(chance_for(side, home_chance))}"

    def _refresh(self) -> None:
        marked, situation = self._marked(), self._controller.session.situation
        if situation.kit.cards is not self._cards:
            self._cards, lineups = situation.kit.cards, situation.state.setup.lineups
            men = ((side, man) for side in Side for man in lineups[side].players)
            self._heading = "WIN CHANCE" + ", BY AVERAGES" * rests_on_averages(situation, men)
        look = (marked, self._analyst.findings.swings, self._heading, situation.state.over)
        if look != self._look:
            self._look, self.title = look, self._leader(marked[1]) if marked else ""
            self.setAccessibleName(f"Win chance: {self.title}")
            self.update()

    def _plot(self) -> QRectF:
        return QRectF(8, 22, self.width() - 12, self.height() - 28)

    def point(self, plays: int, home_chance: float) -> QPointF:
        return self._placing().map(QPointF(plays, home_chance))

    def _placing(self) -> QTransform:
        session, plot = self._controller.session, self._plot()
        least = 1 if session.state.over else _PLAYS_AN_INNING * session.setup.rules.innings
        span = max(len(self._analyst.findings.swings), least)
        return QTransform(plot.width() / span, 0, 0, plot.height(), plot.left(), plot.top())

    def _nearest(self, event: QMouseEvent) -> Swing | None:
        x, swings = event.position().x(), enumerate(self._analyst.findings.swings, 1)
        near = min(swings, key=lambda each: abs(self.point(each[0], 0).x() - x), default=None)
        return near[1] if near else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        swing = self._under_mouse = self._nearest(event)
        story = self._analyst.request.story
        if swing and swing.number < len(story.entries):
            half = story.situations[swing.number].state.half
            change = f"{self._leader(swing.before)}, then {self._leader(swing.after)}"
            self.setToolTip(tooltip(f"{half}: {story.words(swing.number)}\n{change}"))
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._under_mouse = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if swing := self._nearest(event):
            self._controller.look_at(swing.number)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        with smooth_painter(self) as painter:
            top = QRectF(plot.left(), 4, plot.width(), 16)
            draw_text(painter, top, self._heading, font(11, True), DIM)
            top.setLeft(top.left() + style.width_of(self._heading, font(11, True)) + 10)
            draw_text(painter, top, self.title, font(13, True), WHITE)
            half = plot.height() / 2
            for side in Side:
                edge = QRectF(0, plot.top() + side * half + 1, 3, half - 2)
                style.draw_rounded(painter, edge, 1, CHIPS[side])
            painter.fillRect(QRectF(plot.left(), plot.center().y(), plot.width(), 1), _AXIS)
            self._line(painter)

    def _line(self, painter: QPainter) -> None:
        findings, marked = self._analyst.findings, self._marked()
        if findings.first_pitch is None or marked is None:
            return
        chances = (findings.first_pitch, *(swing.after for swing in findings.swings))
        line = self._placing().map(QPolygonF([QPointF(*each) for each in enumerate(chances)]))
        painter.setPen(QPen(GOLD, 1.8))
        painter.drawPolyline(line)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(WHITE)
        painter.drawEllipse(self.point(*marked), 3, 3)
        if self._under_mouse and self._under_mouse in findings.swings:
            painter.setBrush(GOLD)
            painter.drawEllipse(line.at(findings.swings.index(self._under_mouse) + 1), 4, 4)
