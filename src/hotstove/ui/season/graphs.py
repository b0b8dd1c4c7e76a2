"""A season's pictures: the pennant race, the play-off bracket and the spread of wins."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from hotstove.league.pages import page
from hotstove.league.replays import WinRange
from hotstove.ui.common.widgets import smooth_painter
from hotstove.ui.theme import style

_LINE = 21  # The height of a team in the plot of wins.
_TITLE, _SLOT, _GAP, _WIDEST = 18, 22, 10, 280
_HEIGHT = _TITLE + 2 * _SLOT  # Of a series in the bracket.


def _draw_label(
    painter: QPainter, box: QRectF, text: str, align: Qt.AlignmentFlag = style.CENTER
) -> None:
    style.draw_text(painter, box, text, style.font(11), style.MUTED, align)


def _draw_notice(painter: QPainter, graph: QWidget, words: str) -> None:
    style.draw_text(painter, QRectF(graph.rect()), words, style.font(15), style.MUTED, style.CENTER)


def _draw_line(painter: QPainter, start: QPointF, end: QPointF, color: QColor = style.RULE) -> None:
    painter.setPen(color)
    painter.drawLine(start, end)


class RaceGraph(QWidget):
    """Each team's games over .500, day by day. The names give the day under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.race = page.PennantRace((), ())
        self.day: int | None = None
        self.setMouseTracking(True)
        self.setMinimumHeight(260)

    def show_race(self, race: page.PennantRace) -> None:
        self.race, self.day = race, None
        self.setAccessibleName(", ".join(f"{x.name} {x.margins[-1]:+}" for x in race.clubs))
        self.update()

    @property
    def _plot_area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(44, 26, -200, -26)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area, last = self._plot_area, len(self.race.days) - 1
        day = round((event.position().x() - area.left()) / area.width() * last)
        self.day = day if 0 < day <= last else None
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.day = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        race, area, painter = self.race, self._plot_area, smooth_painter(self)
        if len(race.days) < 2:
            _draw_notice(painter, self, "The race begins with the first game.")
            return
        scale, last = page.race_scale(race), len(race.days) - 1

        def at(day: int, margin: int) -> QPointF:
            up = (margin - scale[0]) / (scale[-1] - scale[0])
            return area.bottomLeft() + QPointF(day / last * area.width(), -up * area.height())

        for margin in scale:
            color = style.RULE if margin else style.MUTED
            _draw_line(painter, at(0, margin), at(last, margin), color)
            box = QRectF(0, at(0, margin).y() - 8, area.left() - 7, 16)
            _draw_label(painter, box, f"{margin:+}" if margin else ".500", style.RIGHT)
        for day in range(1, last + 1, ceil(last / max(area.width() // 90, 1))):
            box = QRectF(at(day, 0).x() - 40, area.bottom() + 6, 80, 16)
            _draw_label(painter, box, race.days[day])
        shown = self.day or last
        _draw_line(painter, at(shown, scale[0]), at(shown, scale[-1]), style.FAINT)
        _draw_label(painter, QRectF(at(shown, 0).x() - 60, 4, 120, 16), race.days[shown])
        gap = min(17, area.height() / len(race.clubs))
        dots = [at(shown, club.margins[shown]) for club in race.clubs]
        places = page.spread_labels([dot.y() for dot in dots], gap, area.bottom())
        for n, club in reversed(list(enumerate(race.clubs))):
            color = QColor(page.LINE_COLORS[n % len(page.LINE_COLORS)])
            if style.is_dark():
                color.setHsl(color.hslHue(), color.hslSaturation(), 170)
            painter.setPen(QPen(color, 3.2 if club.mine else 1.6))
            painter.drawPolyline(QPolygonF([at(*point) for point in enumerate(club.margins)]))
            painter.setBrush(color)
            painter.drawEllipse(dots[n], 2.5, 2.5)
            face, margin = style.font(13 if gap > 14 else 10, club.mine), club.margins[shown]
            box = QRectF(area.right() + 6, places[n] - 8, 34, 16)
            figure = f"{margin:+}" if margin else "0"
            style.draw_text(painter, box, figure, face, color, style.RIGHT)
            style.draw_text(painter, box.adjusted(42, 0, 160, 0), club.name, face, color)


class SpreadPlot(QWidget):
    """A line for each team: how often it won so many games, its real wins and its chances."""

    def __init__(self, prize: str) -> None:
        super().__init__()
        self.spreads: Sequence[WinRange] = ()
        self._prize, self._lines = prize, 0  # A line for each team, and for each group's title.
        self.setAccessibleName("Spread of wins. The table has its figures.")

    def show_spreads(self, spreads: Sequence[WinRange]) -> None:
        self.spreads, self._lines = spreads, len(spreads) + len({x.group for x in spreads})
        self.setMinimumHeight(_LINE * self._lines + 26)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, area = smooth_painter(self), QRectF(self.rect()).adjusted(230, 20, -200, 0)
        if not self.spreads:
            _draw_notice(painter, self, "Each team's spread of wins will be plotted here.")
            return
        wins = [n for x in self.spreads for n in (*x.wins, x.real) if n is not None]
        low, high = min(wins) - 1, max(wins) + 1
        unit = area.width() / (high - low)
        height = min(area.height() / self._lines, 2 * _LINE)
        bottom = area.top() + self._lines * height
        step = next((x for x, widest in ((1, 12), (5, 40)) if high - low <= widest), 10)
        for mark in range(ceil(max(low, 0) / step) * step, high + 1, step):
            x = area.left() + (mark - low) * unit
            _draw_line(painter, QPointF(x, area.top()), QPointF(x, bottom))
            words = f"{mark} wins" if step > 1 else str(mark)
            _draw_label(painter, QRectF(x - 30, 2, 60, 16), words)
        _draw_label(painter, QRectF(area.right() + 20, 2, 50, 16), "Average", style.RIGHT)
        _draw_label(painter, QRectF(area.right() + 84, 2, 110, 16), self._prize, style.LEFT)
        box, group = QRectF(area.left(), area.top(), area.width(), height), None
        for spread in self.spreads:
            if spread.group != group:
                group, title = spread.group, QRectF(0, box.top(), 225, height)
                style.draw_text(painter, title, group.upper(), style.font(11, True), style.MUTED)
                box.translate(0, height)
            _paint_spread(painter, box, spread, low, unit)
            box.translate(0, height)


def _paint_spread(painter: QPainter, box: QRectF, spread: WinRange, low: int, unit: float) -> None:
    top, height, face = box.top(), box.height(), style.font(13, spread.mine)
    style.draw_text(painter, QRectF(0, top, 225, height), spread.name, face)
    counts, width = Counter(spread.wins), min(max(unit - 1, 1), 24)
    for wins, count in counts.items():
        tall = max(count / max(counts.values()) * (height - 5), 1.5)
        x = box.left() + (wins - low) * unit - width / 2
        painter.fillRect(QRectF(x, box.bottom() - 2 - tall, width, tall), QColor("#6f9bcf"))
    if spread.real is not None:
        x, y = box.left() + (spread.real - low) * unit, box.center().y()
        painter.setPen(style.PAPER)
        painter.setBrush(style.RED)
        corners = ((x - 5, y), (x, y - 7), (x + 5, y), (x, y + 7))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    mean = QRectF(box.right() + 20, top, 50, height)
    style.draw_text(painter, mean, f"{spread.average:.1f}", face, align=style.RIGHT)
    bar = QRectF(box.right() + 84, box.center().y() - 5, 66, 10)
    painter.fillRect(bar, style.DESK)
    painter.fillRect(bar.adjusted(0, 0, (spread.pennant - 1) * bar.width(), 0), style.NAVY)
    chance = QRectF(bar.right(), top, 46, height)
    style.draw_text(painter, chance, f"{spread.pennant:.0%}", face, align=style.RIGHT)


class BracketView(QWidget):
    """The play-off bracket: a box for each series, joined to those that feed it."""

    def __init__(self) -> None:
        super().__init__()
        self.series: Sequence[page.BracketSeries] = ()
        self._levels: dict[int, float] = {}

    def show_bracket(self, series: Sequence[page.BracketSeries]) -> None:
        self.series, self._levels = series, {}
        fed = {feeder for matchup in series for feeder in matchup.fed_by}
        leaves = 0
        for final in (n for n in range(len(series)) if n not in fed):
            leaves = self._place(final, leaves)
        self.setFixedHeight(leaves * (_HEIGHT + _GAP))
        self.setAccessibleName("; ".join(" and ".join(x.name for x in y.slots) for y in series))
        self.update()

    def _place(self, number: int, leaves: int) -> int:
        """Sets a series level with the middle of its feeders. Returns how many lines are taken."""
        feeders = self.series[number].fed_by
        for feeder in feeders:
            leaves = self._place(feeder, leaves)
        levels = [self._levels[feeder] for feeder in feeders] or [leaves]
        self._levels[number] = sum(levels) / len(levels)
        return leaves if feeders else leaves + 1

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.series:
            return
        painter, rounds = smooth_painter(self), page.columns_of(self.series)
        step = min(self.width() / (max(rounds) + 1), _WIDEST + 40)
        boxes = [
            QRectF(at * step, self._levels[n] * (_HEIGHT + _GAP) + _TITLE, step - 40, 2 * _SLOT)
            for n, at in enumerate(rounds)
        ]
        for box, matchup in zip(boxes, self.series, strict=True):
            painter.setPen(QPen(style.FAINT, 1.5))
            for feeder in (boxes[n] for n in matchup.fed_by):
                start, end, bend = feeder.center().y(), box.center().y(), box.left() - 20
                corners = ((feeder.right(), start), (bend, start), (bend, end), (box.left(), end))
                painter.drawPolyline(QPolygonF([QPointF(*corner) for corner in corners]))
            _paint_series(painter, box, matchup)


def _paint_series(painter: QPainter, box: QRectF, matchup: page.BracketSeries) -> None:
    title = QRectF(box.left() + 2, box.top() - _TITLE, box.width(), _TITLE)
    style.draw_text(painter, title, matchup.title, style.font(11, True), style.MUTED)
    style.draw_rounded(painter, box, 6, style.WELL, style.RULE)
    for n, slot in enumerate(matchup.slots):
        line = QRectF(box.left(), box.top() + n * _SLOT, box.width(), _SLOT)
        if slot.through:
            style.draw_rounded(painter, line.adjusted(1, 1, -1, -1), 5, style.LIT)
        face, ink = style.font(13, slot.through), style.MUTED if slot.wins is None else style.INK
        style.draw_text(painter, line.adjusted(8, 0, -26, 0), slot.name, face, ink)
        wins = "" if slot.wins is None else str(slot.wins)
        style.draw_text(painter, line.adjusted(0, 0, -8, 0), wins, face, ink, style.RIGHT)
