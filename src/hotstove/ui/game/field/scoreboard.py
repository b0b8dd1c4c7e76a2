"""The line score, the inning and the outs."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.tables import line_score
from hotstove.baseball.wording import ordinal
from hotstove.ui.common.widgets import smooth_painter
from hotstove.ui.odds.graph import CHIPS, DIM
from hotstove.ui.theme import style
from hotstove.ui.theme.style import CENTER, GOLD, WHITE, draw_text, font

_CELL, _STATUS = 30, 290
_WITHOUT_GRAPH, _LEAST_GRAPH, _DUE_UP = 1000, 150, 270


def _line(row: int, x: float, width: float) -> QRectF:
    """Row 0 is the headings."""
    return QRectF(x, (4, 21, 44)[row], width, (16, 23, 23)[row])


class Scoreboard(QWidget):
    def __init__(self, graph: QWidget) -> None:
        super().__init__()
        self._graph, self._graph_wanted = graph, True
        graph.setParent(self)
        self.setFixedHeight(72)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._box: BoxScore | None = None
        self._line_score: object = None  # It is painted again only when it changes.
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

    def show_box(self, box: BoxScore) -> None:
        self._box, was = box, self._line_score
        self._table = line_score(box)
        self._line_score = (self._table, box.state.inning, box.state.batting, box.state.over)
        totals = (row[-3] for row in self._table.rows)
        scores = ", ".join(
            f"{x.team.name} {runs}" for x, runs in zip(box.sides, totals, strict=True)
        )
        self.setAccessibleName(f"{scores}. {box.state.status}, {box.state.outs} out.")
        left = int(self._scores_end) if self._line_score == was else 0
        self.update(left, 0, self._room() - left, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), style.BOARD)
            if self._box and event.rect().left() < self._room():
                if event.rect().left() < max(int(self._scores_end), 1):
                    self._scores_end = self._scores(painter, self._box)
                x = self._status(painter, self._box, self._scores_end + 44)
                self._due_up(painter, self._box, x)

    def _scores(self, painter: QPainter, box: BoxScore) -> float:
        state, table = box.state, self._table
        names = min(max(style.width_of(x[0], font(15, True)) for x in table.rows) + 16, 330)
        for side in Side:
            style.draw_rounded(
                painter, _line(side + 1, 14, 6).adjusted(0, 3, 0, -3), 2, CHIPS[side]
            )
            draw_text(
                painter, _line(side + 1, 28, names), table.rows[side][0], font(15, True), WHITE
            )

        innings = len(table.header) - 4
        room = int((self._room() - names - _STATUS - 160) // _CELL)
        x = 32 + names
        for column in range(max(1, innings - room + 1), innings + 4):
            totals = column > innings
            x += 18 * (column == innings + 1)
            now = column == state.inning and not state.over
            head = table.header[column]
            draw_text(
                painter, _line(0, x, _CELL), head, font(11, True), GOLD if now else DIM, CENTER
            )
            for side in Side:
                color = GOLD if now and side is state.batting else WHITE
                face = font(17, totals and head == "R")
                draw_text(
                    painter,
                    _line(side + 1, x, _CELL),
                    table.rows[side][column],
                    face,
                    color,
                    CENTER,
                )
            x += _CELL
        return x

    def _status(self, painter: QPainter, box: BoxScore, x: float) -> float:
        state, middle = box.state, self.height() / 2
        if state.over:
            draw_text(
                painter, QRectF(x, 0, _STATUS, self.height()), state.status, font(24, True), WHITE
            )
            return x + _STATUS
        tip = 9 if state.bottom else -9
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(WHITE)
        corners = ((x, middle - tip), (x + 20, middle - tip), (x + 10, middle + tip))
        painter.drawPolygon([QPointF(*corner) for corner in corners])
        draw_text(
            painter,
            QRectF(x + 28, 0, 66, self.height()),
            ordinal(state.inning),
            font(24, True),
            WHITE,
        )
        for out in range(3):
            painter.setPen(GOLD)
            painter.setBrush(GOLD if out < state.outs else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(x + 116 + 22 * out, middle), 7, 7)
        draw_text(
            painter, QRectF(x + 180, 0, 60, self.height()), f"{state.outs} out", font(15), WHITE
        )
        return x + _STATUS - 20

    def _due_up(self, painter: QPainter, box: BoxScore, x: float) -> None:
        state = box.state
        x = max(x, self._room() - _DUE_UP)
        width = self._room() - x - 14
        if state.over or width < 170:
            return
        club = state.offense
        for place, title in enumerate(("AT BAT", "ON DECK")):
            player = state.setup.teams[state.batting].players[
                club.lineup.order[(club.turns + place) % 9].player
            ]
            line = QRectF(x, 14 + 22 * place, width, 22)
            draw_text(painter, line, title, font(11, True), DIM)
            draw_text(painter, line.adjusted(66, 0, 0, 0), player.name, font(14, not place), WHITE)
