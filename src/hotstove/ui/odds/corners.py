"""The odds on this at-bat and on each call, in the two empty corners of the field."""

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hotstove.baseball.tactics import Tactic
from hotstove.manager.prospects import Prospect, caller, rests_on_averages
from hotstove.tabletop.odds.at_bat_odds import GAME_OVER, RUNNER_OUT, in_whole_parts
from hotstove.ui.common.picture_cache import PictureCache
from hotstove.ui.common.rows import tooltip
from hotstove.ui.game.calls import short_label
from hotstove.ui.odds.view import percent, points, prospect_words
from hotstove.ui.theme import style
from hotstove.ui.theme.style import GOLD, RIGHT, WHITE, draw_text, font
from hotstove.ui.workspace.analyst import Analyst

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
_LEAST_FIELD = (540, 300)  # On a smaller one they would hide the men.


class _Corner(QWidget):
    def __init__(self, field: QWidget, analyst: Analyst) -> None:
        super().__init__(field)
        self._field, self._analyst = field, analyst
        self._line, self._size = 13.0, 11
        self._pictures = PictureCache(self, self._paint_whole)
        self._look: object = None
        self.hide()
        field.installEventFilter(self)
        analyst.found.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self.refresh()
        return False

    def _place(self, lines: int, right: bool, words: str, look: object = None) -> None:
        """`lines` are those under the heading. With none, it hides. `look` is all that they say."""
        room = self._field.size()
        scale = min(max(min(room.width() / 572, room.height() / 400), 1), 1.5)
        self._size = round(11 * scale)
        self._line = max(min(13.5 * scale, (0.27 * room.height() - _PAD) / (lines + 1)), 11.5)
        width = round(min(190 * scale, room.width() / 2 - 114))
        height = round(self._line * (lines + 1) + _PAD)
        left = room.width() - width - _MARGIN if right else _MARGIN
        self.setGeometry(left, room.height() - height - _MARGIN, width, height)
        fits = room.width() >= _LEAST_FIELD[0] and room.height() >= _LEAST_FIELD[1]
        if self.isHidden() == (bool(lines) and fits):
            self.setHidden(not self.isHidden())
            self._field.update()
        self.setToolTip(tooltip(words))
        self.setAccessibleName(words or "The odds")
        self._look = look, self._line, self._size
        self.update()

    def _cell(self, line: int, start: float, end: float) -> QRectF:
        """`start` and `end` are shares of the width."""
        width = self.width() - 2 * _PAD
        top = _PAD / 2 + line * self._line
        return QRectF(_PAD + start * width, top, (end - start) * width, self._line)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:  # It is painted with the field, while the men move.
            self._pictures.draw(painter, self._look)

    def _paint_whole(self, painter: QPainter, _look: object) -> None:
        style.draw_rounded(painter, QRectF(self.rect()), 6, _GROUND)
        self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class AtBatCorner(_Corner):
    shown: tuple[tuple[str, str], ...] = ()  # Its names stay while the next figures are awaited.
    title = ""

    def refresh(self) -> None:
        situation, odds = self._analyst.request.at_bat, self._analyst.findings.at_bat
        if situation is None:
            self._place(0, False, "")
            return
        state = situation.state
        men = ((state.batting, state.batter), (state.fielding, state.pitcher))
        averages = rests_on_averages(situation, men)
        self.title = state.name(*men[0]).upper() + (" · BY AVERAGES" if averages else "'S ODDS")
        words = [f"{state.name(*men[0])} against {state.name(*men[1])}, if he swings away"]
        if odds:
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
        words += ["League averages stand in for cards or ratings that we lack."] * averages
        self._place(_LINES if self.shown else 0, False, "\n".join(words), (self.title, self.shown))

    def _paint(self, painter: QPainter) -> None:
        heading, face = font(self._size - 1, True), font(self._size)
        draw_text(painter, self._cell(0, 0, 0.92), self.title, heading, GOLD)
        draw_text(painter, self._cell(0, 0.9, 1), "%", heading, GOLD, RIGHT)
        for place, (name, figure) in enumerate(self.shown):
            column, line = divmod(place, _LINES)
            left = 0.52 * column
            draw_text(painter, self._cell(line + 1, left, left + 0.33), name, face, _DIM)
            draw_text(
                painter, self._cell(line + 1, left + 0.3, left + 0.48), figure, face, WHITE, RIGHT
            )


class CallsCorner(_Corner):
    def _calls(self) -> list[tuple[Tactic, Prospect | None]]:
        found = self._analyst.findings.calls or {}
        return [(tactic, found.get(tactic)) for tactic in self._analyst.request.calls]

    def refresh(self) -> None:
        state = self._analyst.request.story.situations[-1].state
        words = [
            f"{state.setup.nickname(x.side)}, {tactic.label.lower()}: {prospect_words(x)}, "
            f"{points(x.gain)} against a plain pitch"
            for tactic, x in self._calls()
            if x
        ]
        begun = self._analyst.findings.first_pitch is not None
        self._place(
            len(self._calls()) * begun, True, "\n".join(words), (self._calls(), state.batting)
        )

    def _paint(self, painter: QPainter) -> None:
        heading, face = font(self._size - 1, True), font(self._size)
        state = self._analyst.request.story.situations[-1].state
        draw_text(painter, self._cell(0, 0, 0.4), "CALL", heading, GOLD)
        draw_text(painter, self._cell(0, 0.3, 0.6), "WORKS", heading, GOLD, RIGHT)
        draw_text(painter, self._cell(0, 0.6, 1), "TO WIN", heading, GOLD, RIGHT)
        for line, (tactic, odds) in enumerate(self._calls(), 1):
            chip = self._cell(line, -0.012, 0.006).adjusted(0, 2, 0, -2)
            painter.fillRect(chip, style.JERSEYS[caller(state, tactic)].lighter(150))
            draw_text(painter, self._cell(line, 0.025, 0.43), short_label(tactic), face, _DIM)
            if odds is None:
                continue
            works = "" if odds.success is None else percent(odds.success)
            draw_text(painter, self._cell(line, 0.4, 0.6), works, face, WHITE, RIGHT)
            draw_text(painter, self._cell(line, 0.6, 0.8), percent(odds.win), face, WHITE, RIGHT)
            pays = odds.gain >= 0.0005
            gain = self._cell(line, 0.8, 1)
            ink = _GOOD if pays else _DIM
            draw_text(painter, gain, points(odds.gain), font(self._size, pays), ink, RIGHT)
