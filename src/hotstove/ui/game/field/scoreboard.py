"""The line score, the inning and the outs."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.state import GameState
from hotstove.baseball.wording import ordinal
from hotstove.ui.common.widgets import smooth_painter
from hotstove.ui.game.view import ScoreView
from hotstove.ui.odds.widgets import CHIPS, DIM
from hotstove.ui.theme.style import (
    BOARD,
    CENTER,
    GOLD,
    WHITE,
    draw_rounded,
    draw_text,
    font,
    width_of,
)

_CELL, _STATUS = 30, 290
_WITHOUT_GRAPH, _LEAST_GRAPH, _DUE_UP = 1000, 150, 270


def _line(row: int, x: float, width: float) -> QRectF:
    """A box in a row of the line score. Row 0 is the headings."""
    return QRectF(x, (4, 21, 44)[row], width, (16, 23, 23)[row])


class Scoreboard(QWidget):
    """The board across the top of the page. It holds `graph` at its right, if there is room."""

    def __init__(self, graph: QWidget) -> None:
        super().__init__()
        self._graph, self._graph_wanted = graph, True
        graph.setParent(self)
        self.setFixedHeight(72)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._view: ScoreView | None = None
        self._scores_end = 0.0

    def show_graph(self, wanted: bool) -> None:
        if wanted != self._graph_wanted:
            self._graph_wanted = wanted
            self._place_graph()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_graph()

    def _place_graph(self) -> None:
        width = min(self.width() - _WITHOUT_GRAPH, 460)
        self._graph.setGeometry(self.width() - width - 10, 0, max(width, 0), self.height())
        self._graph.setVisible(self._graph_wanted and width >= _LEAST_GRAPH)
        self.update()

    def _room(self) -> int:
        return self.width() if self._graph.isHidden() else self._graph.x()

    def show_view(self, view: ScoreView) -> None:
        was, self._view = self._view, view
        if view == was:
            return
        table, state = view
        runs = (f"{state.setup.teams[x].name} {table.rows[x][-3]}" for x in Side)
        self.setAccessibleName(f"{', '.join(runs)}. {state.status}, {state.outs} out.")
        same_scores = was and (was.table, was.state.status) == (table, state.status)
        left = int(self._scores_end) if same_scores else 0
        self.update(left, 0, self._room() - left, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        view, left = self._view, event.rect().left()
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), BOARD)
            if view is None or left >= self._room():
                return
            if left < max(int(self._scores_end), 1):
                self._scores_end = self._paint_scores(painter, view)
            x = self._scores_end + 44
            if view.state.over:
                draw_text(painter, self._tall(x, _STATUS), view.state.status, font(24, True), WHITE)
            else:
                self._paint_inning(painter, view.state, x)
                self._paint_due_up(painter, view.state, x + _STATUS - 20)

    def _tall(self, x: float, width: float) -> QRectF:
        return QRectF(x, 0, width, self.height())

    def _paint_scores(self, painter: QPainter, view: ScoreView) -> float:
        """Paints as many of the last innings as fit, and the totals. Returns where they end."""
        table, state = view
        names = min(max(width_of(x[0], font(15, True)) for x in table.rows) + 16, 330)
        for side in Side:
            chip, name = _line(side + 1, 14, 6).adjusted(0, 3, 0, -3), table.rows[side][0]
            draw_rounded(painter, chip, 2, CHIPS[side])
            draw_text(painter, _line(side + 1, 28, names), name, font(15, True), WHITE)

        innings = len(table.header) - 4
        room = int((self._room() - names - _STATUS - 160) // _CELL)
        x = 32 + names
        for column in range(max(1, innings - room + 1), innings + 4):
            runs = column == innings + 1
            if runs:
                x += 18
            now = column == state.inning and not state.over
            head, ink = table.header[column], GOLD if now else DIM
            draw_text(painter, _line(0, x, _CELL), head, font(11, True), ink, CENTER)
            for side, figures in zip(Side, table.rows, strict=True):
                ink = GOLD if now and side is state.batting else WHITE
                box = _line(side + 1, x, _CELL)
                draw_text(painter, box, figures[column], font(17, runs), ink, CENTER)
            x += _CELL
        return x

    def _paint_inning(self, painter: QPainter, state: GameState, x: float) -> None:
        middle, tip = self.height() / 2, 9 if state.batting is Side.HOME else -9
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(WHITE)
        corners = ((x, middle - tip), (x + 20, middle - tip), (x + 10, middle + tip))
        painter.drawPolygon([QPointF(*corner) for corner in corners])
        draw_text(painter, self._tall(x + 28, 66), ordinal(state.inning), font(24, True), WHITE)
        for out in range(3):
            painter.setPen(GOLD)
            painter.setBrush(GOLD if out < state.outs else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(x + 116 + 22 * out, middle), 7, 7)
        draw_text(painter, self._tall(x + 180, 60), f"{state.outs} out", font(15), WHITE)

    def _paint_due_up(self, painter: QPainter, state: GameState, x: float) -> None:
        x = max(x, self._room() - _DUE_UP)
        width = self._room() - x - 14
        if width < 170:
            return
        club, players = state.offense, state.setup.teams[state.batting].players
        for place, title in enumerate(("AT BAT", "ON DECK")):
            name = players[club.lineup.order[(club.turns + place) % 9].player].name
            line = QRectF(x, 14 + 22 * place, width, 22)
            draw_text(painter, line, title, font(11, True), DIM)
            draw_text(painter, line.adjusted(66, 0, 0, 0), name, font(14, place == 0), WHITE)
