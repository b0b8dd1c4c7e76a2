"""Whose turn it is, what is asked, and a button for each answer."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSpacerItem, QWidget

from hotstove.baseball.field import Side
from hotstove.manager.prospects import Prospect
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.glossary import Glossary, explain_ratings
from hotstove.ui.common.key_button import Answer, Fit, KeyButton, chip_width
from hotstove.ui.common.layouts import Grow, add_parts, column, fill, laid_out_once, row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import Paragraph, label, set_font, smooth_painter
from hotstove.ui.game.controls.entry_line import EntryLine
from hotstove.ui.game.view import Prompt, Tone
from hotstove.ui.odds.view import percent, prospect_words
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor

_CALL_LINES = 5  # In a narrow window the offense may need three, and the defense two.
_IN_A_ROW = 3  # With more answers than this there are two rows.
_NARROW = 500  # Below this width a row holds one answer fewer.
_HEIGHT, _WITH_TYPING = 139, 159  # Enough for most questions, so that the field keeps still.
_INKS = {Tone.DETAIL: style.MUTED, Tone.PREVIEW: style.INK, Tone.REFUSAL: style.RED}


class _Buttons(QWidget):
    """A row of buttons. They are kept and relabelled, so that none vanishes under its own click."""

    def __init__(self, small: bool, answered: Callable[[Answer], object]) -> None:
        super().__init__()
        self._small, self._answered = small, answered
        self.buttons: list[KeyButton] = []
        self.count = 0  # Of those on show.
        self.hide()
        self._layout = row(spacing=4 if small else 8)
        fill(self, self._layout)
        if small:
            self._layout.addStretch()

    def offer(self, answers: Sequence[Answer], color: QColor, fit: Fit = Fit.ROOMY) -> None:
        while len(self.buttons) < len(answers):
            button = KeyButton(self._small)
            button.clicked.connect(partial(self._press, len(self.buttons)))
            self._layout.insertWidget(len(self.buttons), button, 0 if self._small else 1)
            self.buttons.append(button)
        for button, answer in zip(self.buttons, answers, strict=False):
            button.set_answer(answer, color, fit)
        if len(answers) != self.count:
            self.count = len(answers)
            for place, button in enumerate(self.buttons):
                button.setVisible(place < self.count)
            self.setVisible(bool(answers))

    def _press(self, place: int, _checked: bool = False) -> None:
        self._answered(self.buttons[place].answer)


class DecisionPanel(QWidget):
    """The prompt in a frame of its side's colour. Signal: answered(answer), by a button."""

    answered = Signal(object)

    def __init__(self, nicknames: Sequence[str], ratings: Glossary) -> None:
        super().__init__()
        self._nicknames, self._ratings = nicknames, ratings
        self.prompt = Prompt("", "")
        self._color, self._usual_height = style.NAVY, _HEIGHT
        self._crowded = False
        self._odds: Mapping[str, Prospect] = {}
        self.heading = label(size=11, bold=True)
        self.question = Paragraph(17, bold=True)
        self.detail = Paragraph(12)
        self._go, *self._rows = (_Buttons(False, self.answered.emit) for _ in range(4))
        self.entry = EntryLine()
        self.entry.setFixedSize(190, 44)
        self._go.setMinimumWidth(150)
        self._teams = [label(size=11, bold=True) for _ in range(_CALL_LINES)]
        self._calls = [_Buttons(True, self.answered.emit) for _ in range(_CALL_LINES)]
        for team in self._teams:
            team.hide()

        top = row(Grow(column(self.heading, self.question, None, spacing=1)), self._go)
        top.addWidget(self.entry, 0, Qt.AlignmentFlag.AlignTop)
        calls = (row(x, Grow(y), spacing=4) for x, y in zip(self._teams, self._calls, strict=True))
        body = column(top, self.detail, spacing=3)
        body.addStretch(1)
        add_parts(body, *self._rows, *calls)
        self._frame, self._strut = row(Grow(body), spacing=0), QSpacerItem(0, 0)
        self._frame.setContentsMargins(13, 9, 13, 10)
        self._frame.addItem(self._strut)
        self.setLayout(self._frame)

    def show_view(self, prompt: Prompt, way: Way) -> None:
        self._usual_height = _HEIGHT if way is Way.APP else _WITH_TYPING
        self._reserve(self._usual_height)
        if prompt != self.prompt:
            was, self.prompt = self.prompt, prompt
            with laid_out_once(self):
                self._show_words()
                self._offer_answers()
                if (prompt.calls, prompt.side) != (was.calls, was.side):
                    self._offer_calls()

    def _reserve(self, height: int) -> None:
        """Keeps room that a long question has taken, so that the field does not jump back."""
        if height > self._strut.sizeHint().height():
            self._strut.changeSize(0, height)
            self._frame.invalidate()

    def _show_words(self) -> None:
        prompt = self.prompt
        color = style.NAVY if prompt.side is None else style.SIDE_COLORS[prompt.side]
        if color is not self._color:
            self._color = color
            self.update()
        advised = (x for x in self._several_answers() if x.advised and x.key != "Space")
        self.heading.setText(
            prompt.heading.upper() + "".join(f"  ·  Space: {x.label}" for x in advised)
        )
        recolor(self.heading, color)
        self.question.setText(prompt.question)
        long = len(prompt.question) >= (36 if prompt.example else 52)
        set_font(self.question, style.font(14 if long else 17, True))
        self.detail.setText(prompt.detail)
        self.detail.setToolTip(tooltip(explain_ratings(prompt.detail, self._ratings)))
        self.detail.setVisible(bool(prompt.detail))
        recolor(self.detail, _INKS[prompt.tone])

    def _several_answers(self) -> tuple[Answer, ...]:
        """Those that go in rows. A lone answer stands beside the question instead."""
        lone = len(self.prompt.answers) == 1 and not self.prompt.example
        return () if lone else self.prompt.answers

    def _offer_answers(self) -> None:
        answers, narrow = self._several_answers(), self.width() < _NARROW
        self._go.offer(() if answers else self.prompt.answers, style.NAVY)
        self._crowded = len(answers) > (_IN_A_ROW - 1 if narrow else _IN_A_ROW)
        if self._crowded:
            across, fit = ceil(len(answers) / (3 if narrow and len(answers) > 4 else 2)), Fit.LOW
        else:
            across, fit = len(answers), Fit.NARROW if len(answers) == _IN_A_ROW else Fit.ROOMY
        for number, buttons in enumerate(self._rows):
            buttons.offer(answers[number * across :][:across], self._color, fit)
        self.show_odds(self._odds)

    def show_odds(self, options: Mapping[str, Prospect]) -> None:
        self._odds = options
        for button in (button for answers in self._rows for button in answers.buttons):
            odds = options.get(button.answer.option)
            if odds and "%" in button.answer.detail:  # The rules have given its chance already.
                odds = odds._replace(success=None)
            words = prospect_words(odds) if odds else ""
            short = f"Win {percent(odds.win, 1)}" if odds and self._crowded else words
            button.show_odds(short, words)

    def _offer_calls(self) -> None:
        teams = self._nicknames
        widest = max(style.width_of(team, style.font(11, True)) for team in teams)
        named = any(side is not None for side, _ in self.prompt.calls)
        indent = round(min(widest, 90)) + 4 if named else 0
        lines: list[tuple[str, Side | None, list[Answer]]] = []
        for number, (side, answers) in enumerate(self.prompt.calls, 1):
            used, room = 0, _CALL_LINES - len(self.prompt.calls) + number
            for place, answer in enumerate(answers):
                width = chip_width(answer.key, answer.label) + 4
                used += width
                full = used > self.width() - indent - 26 and len(lines) < room
                if full or not place:
                    lines.append(("" if place or side is None else teams[side], side, []))
                    used = width
                lines[-1][2].append(answer)
        lines += [("", None, [])] * _CALL_LINES
        for name, buttons, (team, side, line) in zip(self._teams, self._calls, lines, strict=False):
            if not (line or buttons.count):
                continue
            color = self._color if side is None else style.SIDE_COLORS[side]
            name.setText(name.fontMetrics().elidedText(team, Qt.TextElideMode.ElideLeft, indent))
            name.setFixedWidth(indent)
            name.setVisible(bool(line) and named)
            recolor(name, color)
            buttons.offer(line, color)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() == event.oldSize().width():
            margins = self._frame.contentsMargins()
            needed = self._frame.totalHeightForWidth(self.width())
            self._reserve(needed - margins.top() - margins.bottom())
        else:
            self._strut.changeSize(0, self._usual_height)
            self._frame.invalidate()
            self._offer_answers()
            self._offer_calls()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setPen(QPen(self._color, 2, Qt.PenStyle.SolidLine))
            painter.setBrush(style.PAPER)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
