"""The play-off bracket."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from hotstove.league.pages.page import Series, columns_of
from hotstove.printing import style
from hotstove.ui.widgets.parts import smooth_painter

_TITLE, _SEAT, _GAP, _WIDEST = 18, 22, 10, 280
_HEIGHT = _TITLE + 2 * _SEAT


class Bracket(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.series: Sequence[Series] = ()
        self._levels: dict[int, float] = {}

    def show_bracket(self, series: Sequence[Series]) -> None:
        self.series, self._levels = series, {}
        fed = {feeder for matchup in series for feeder in matchup.fed_by}
        leaves = 0
        for final in (n for n in range(len(series)) if n not in fed):
            leaves = self._place(final, leaves)
        self.setFixedHeight(leaves * (_HEIGHT + _GAP))
        self.setAccessibleName("; ".join(" and ".join(x.name for x in y.seats) for y in series))
        self.update()

    def _place(self, number: int, leaves: int) -> int:
        """A series stands level with the middle of those that feed it."""
        feeders = self.series[number].fed_by
        for feeder in feeders:
            leaves = self._place(feeder, leaves)
        levels = [self._levels[feeder] for feeder in feeders] or [leaves]
        self._levels[number] = sum(levels) / len(levels)
        return leaves + (not feeders)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.series:
            return
        painter, rounds = smooth_painter(self), columns_of(self.series)
        step = min(self.width() / (max(rounds) + 1), _WIDEST + 40)
        boxes = [
            QRectF(at * step, self._levels[n] * (_HEIGHT + _GAP) + _TITLE, step - 40, 2 * _SEAT)
            for n, at in enumerate(rounds)
        ]
        for box, matchup in zip(boxes, self.series, strict=True):
            painter.setPen(QPen(style.FAINT, 1.5))
            for feeder in (boxes[n] for n in matchup.fed_by):
                start, end, bend = feeder.center().y(), box.center().y(), box.left() - 20
                corners = ((feeder.right(), start), (bend, start), (bend, end), (box.left(), end))
                painter.drawPolyline(QPolygonF([QPointF(*corner) for corner in corners]))
            _paint_series(painter, box, matchup)


def _paint_series(painter: QPainter, box: QRectF, matchup: Series) -> None:
    title = QRectF(box.left() + 2, box.top() - _TITLE, box.width(), _TITLE)
    style.write(painter, title, matchup.title, style.font(11, True), style.MUTED)
    style.rounded(painter, box, 6, style.WELL, style.RULE)
    for n, seat in enumerate(matchup.seats):
        line = QRectF(box.left(), box.top() + n * _SEAT, box.width(), _SEAT)
        if seat.through:
            style.rounded(painter, line.adjusted(1, 1, -1, -1), 5, style.LIT)
        face, ink = style.font(13, seat.through), style.MUTED if seat.wins is None else style.INK
        style.write(painter, line.adjusted(8, 0, -26, 0), seat.name, face, ink)
        if seat.wins is not None:
            style.write(painter, line.adjusted(0, 0, -8, 0), str(seat.wins), face, ink, style.RIGHT)
