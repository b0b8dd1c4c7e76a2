"""The odds on this at-bat and on each call, in the two empty corners of the field."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hotstove.tabletop.odds.at_bat_odds import GAME_OVER, RUNNER_OUT, in_whole_parts
from hotstove.ui.common.picture_cache import PictureCache
from hotstove.ui.common.rows import tooltip
from hotstove.ui.odds.view import AtBatView, CallOdds, percent, points, prospect_words
from hotstove.ui.theme import style
from hotstove.ui.theme.style import GOLD, RIGHT, WHITE, draw_text, font

_GROUND, _DIM, _GOOD = QColor(16, 38, 24, 225), QColor("#b5cdbb"), QColor("#a5f0b5")
_SHORT = {
    "Home run": "Homer",
    "Hit by pitch": "HBP",
    "Reaches on an error": "Error",
    "Interference": "Interf.",
    "Ground out": "Grounder",
    "Fielder's choice": "Choice",
    "Double play": "DP",
    "Sacrifice fly": "Sac fly",
    RUNNER_OUT: "Runner",
    GAME_OVER: "Walk-off",
}
_LINES = 6  # In each of the at-bat's two columns.
_MARGIN, _PAD = 5, 6
_LEAST_FIELD = QSize(540, 300)  # On a smaller one they would hide the men.


class _Corner(QWidget):
    """A dark box of figures that lies on the field. It hides while it has no lines."""

    def __init__(self, field: QWidget, right: bool) -> None:
        super().__init__(field)
        self._field, self._right = field, right
        self._lines, self._line_height, self._size = 0, 13.0, 11
        self._picture = PictureCache(self, self._paint_whole)
        self._content: object = None
        self.hide()
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _show(self, lines: int, words: str, content: object) -> None:
        """`lines` are those under the heading, and `content` is all that they say."""
        self.setToolTip(tooltip(words))
        self.setAccessibleName(words or "The odds")
        if (lines, content) != (self._lines, self._content):
            self._lines, self._content = lines, content
            self._place()
            self.update()

    def _place(self) -> None:
        room, lines = self._field.size(), self._lines + 1
        scale = min(max(min(room.width() / 572, room.height() / 400), 1), 1.5)
        self._size = round(11 * scale)
        self._line_height = max(min(13.5 * scale, (0.27 * room.height() - _PAD) / lines), 11.5)
        width = round(min(190 * scale, room.width() / 2 - 114))
        height = round(self._line_height * lines + _PAD)
        left = room.width() - width - _MARGIN if self._right else _MARGIN
        self.setGeometry(left, room.height() - height - _MARGIN, width, height)
        wanted = self._lines > 0 and room.expandedTo(_LEAST_FIELD) == room
        if self.isHidden() == wanted:
            self.setVisible(wanted)
            self._field.update()  # The batter's name may have to make room.

    def _cell(self, line: int, start: float, end: float) -> QRectF:
        """`start` and `end` are shares of the width."""
        width = self.width() - 2 * _PAD
        top = _PAD / 2 + line * self._line_height
        return QRectF(_PAD + start * width, top, (end - start) * width, self._line_height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:  # It is painted with the field, while the men move.
            self._picture.draw(painter, (self._content, self._line_height, self._size))

    def _paint_whole(self, painter: QPainter, _content: object) -> None:
        style.draw_rounded(painter, QRectF(self.rect()), 6, _GROUND)
        self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class AtBatCorner(_Corner):
    """The likeliest ends of this at-bat. Their names stay while the next figures are awaited."""

    def __init__(self, field: QWidget) -> None:
        super().__init__(field, right=False)
        self.title = ""
        self.shown: tuple[tuple[str, str], ...] = ()

    def show_view(self, view: AtBatView | None) -> None:
        if view is None:
            self._show(0, "", None)
            return
        self.title = view.batter.upper() + (" · BY AVERAGES" if view.by_averages else "'S ODDS")
        words = [f"{view.batter} against {view.pitcher}, if he swings away"]
        if odds := view.odds:
            tenths = in_whole_parts(odds, 1000)
            likeliest = sorted(odds, key=odds.__getitem__)[-2 * _LINES :]
            self.shown = tuple(
                (_SHORT.get(x, x), f"{tenths[x] / 10:.1f}" if tenths[x] else "<0.1")
                for x in odds
                if x in likeliest
            )
            words += (f"{x}: {percent(chance, 2)}" for x, chance in odds.items())
        else:
            self.shown = tuple((name, "") for name, _ in self.shown)
        if view.by_averages:
            words.append("League averages stand in for cards or ratings that we lack.")
        self._show(_LINES if self.shown else 0, "\n".join(words), (self.title, self.shown))

    def _paint(self, painter: QPainter) -> None:
        heading, face = font(self._size - 1, True), font(self._size)
        draw_text(painter, self._cell(0, 0, 0.92), self.title, heading, GOLD)
        draw_text(painter, self._cell(0, 0.9, 1), "%", heading, GOLD, RIGHT)
        for place, (name, figure) in enumerate(self.shown):
            column, line = divmod(place, _LINES)
            cell, left = partial(self._cell, line + 1), 0.52 * column
            draw_text(painter, cell(left, left + 0.33), name, face, _DIM)
            draw_text(painter, cell(left + 0.3, left + 0.48), figure, face, WHITE, RIGHT)


class CallsCorner(_Corner):
    """How often each call on offer works, and what it does to the chance of winning."""

    def __init__(self, field: QWidget) -> None:
        super().__init__(field, right=True)
        self._calls: tuple[CallOdds, ...] = ()

    def show_view(self, calls: tuple[CallOdds, ...]) -> None:
        self._calls = calls
        words = (
            f"{name}: {prospect_words(odds)}, {points(odds.gain)} against a plain pitch"
            for _, _, name, odds in calls
            if odds
        )
        self._show(len(calls), "\n".join(words), calls)

    def _paint(self, painter: QPainter) -> None:
        heading, face = font(self._size - 1, True), font(self._size)
        draw_text(painter, self._cell(0, 0, 0.4), "CALL", heading, GOLD)
        draw_text(painter, self._cell(0, 0.3, 0.6), "WORKS", heading, GOLD, RIGHT)
        draw_text(painter, self._cell(0, 0.6, 1), "TO WIN", heading, GOLD, RIGHT)
        for line, (side, label, _, odds) in enumerate(self._calls, 1):
            chip = self._cell(line, -0.012, 0.006).adjusted(0, 2, 0, -2)
            painter.fillRect(chip, style.JERSEYS[side].lighter(150))
            draw_text(painter, self._cell(line, 0.025, 0.43), label, face, _DIM)
            if odds is None:
                continue
            works = "" if odds.success is None else percent(odds.success)
            draw_text(painter, self._cell(line, 0.4, 0.6), works, face, WHITE, RIGHT)
            draw_text(painter, self._cell(line, 0.6, 0.8), percent(odds.win), face, WHITE, RIGHT)
            pays = odds.gain >= 0.0005
            gain = self._cell(line, 0.8, 1)
            ink = _GOOD if pays else _DIM
            draw_text(painter, gain, points(odds.gain), font(self._size, pays), ink, RIGHT)
