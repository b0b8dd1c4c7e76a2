"""Whose turn it is, what is asked, and a button for each answer."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSpacerItem, QVBoxLayout, QWidget

from hotstove.baseball.field import Side
from hotstove.manager.prospects import Prospect
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.glossary import explain_ratings
from hotstove.ui.common.key_button import Fit, KeyButton, chip_width
from hotstove.ui.common.layouts import laid_out_once, row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import Paragraph, label, set_font, smooth_painter
from hotstove.ui.game.calls import Answer, Errands
from hotstove.ui.game.controls.entry_line import EntryLine
from hotstove.ui.game.prompts import prompt_for
from hotstove.ui.odds.view import percent, prospect_words
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor
from hotstove.ui.workspace.controller import GameController

_CALL_LINES = 5  # In a narrow window the offense may need three, and the defense two.
_IN_A_ROW = 3  # With more answers than this there are two rows.
_NARROW = 500  # Below this width a row holds one answer fewer.
_HEIGHT, _WITH_TYPING = 139, 159  # Enough for most questions, so that the field keeps still.


class _Buttons(QWidget):
    """Buttons are kept and relabelled, so that none vanishes under its own click."""

    def __init__(self, small: bool) -> None:
        super().__init__()
        self._small = small
        self.buttons: list[KeyButton] = []
        self.count = 0  # Of those on show.
        self.hide()
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(4 if small else 8)
        if small:
            self._layout.addStretch()

    def offer(self, answers: Sequence[Answer], color: QColor, fit: Fit = Fit.ROOMY) -> None:
        while len(self.buttons) < len(answers):
            self.buttons.append(KeyButton(self._small))
            self._layout.insertWidget(len(self.buttons) - 1, self.buttons[-1], int(not self._small))
        for button, answer in zip(self.buttons, answers, strict=False):
            button.set_answer(answer, color, fit)
        if len(answers) != self.count:
            self.count = len(answers)
            for place, button in enumerate(self.buttons):
                button.setVisible(place < self.count)
            self.setVisible(bool(answers))


class DecisionPanel(QWidget):
    def __init__(self, controller: GameController, errands: Errands) -> None:
        super().__init__()
        self._controller, self._errands = controller, errands
        self._color = style.NAVY
        self._odds: Mapping[str, Prospect] = {}
        self.heading = label(size=11, bold=True)
        self.question = Paragraph(17, bold=True)
        self.detail = Paragraph(12)
        self._go, *self._rows = (_Buttons(False) for _ in range(4))
        self.entry = EntryLine(controller)
        self.entry.setFixedSize(190, 44)
        self._go.setMinimumWidth(150)
        self._teams = [label(size=11, bold=True) for _ in range(_CALL_LINES)]
        self._calls = [_Buttons(True) for _ in range(_CALL_LINES)]
        for team in self._teams:
            team.hide()

        words = QVBoxLayout()
        words.setSpacing(1)
        words.addWidget(self.heading)
        words.addWidget(self.question)
        words.addStretch()
        top = row()
        top.addLayout(words, 1)
        top.addWidget(self._go)
        top.addWidget(self.entry, 0, Qt.AlignmentFlag.AlignTop)
        layout, self._frame = QVBoxLayout(), QHBoxLayout(self)
        self._strut = QSpacerItem(0, 0)
        self._frame.setContentsMargins(13, 9, 13, 10)
        self._frame.setSpacing(0)
        self._frame.addLayout(layout, 1)
        self._frame.addItem(self._strut)
        layout.setSpacing(3)
        layout.addLayout(top)
        layout.addWidget(self.detail)
        layout.addStretch(1)
        for answers in self._rows:
            layout.addWidget(answers)
        for team, calls in zip(self._teams, self._calls, strict=True):
            line = row(team, calls, spacing=4)
            line.setStretch(1, 1)
            layout.addLayout(line)
        controller.changed.connect(self._refresh)
        controller.refused.connect(self._refuse)
        self.entry.judged.connect(self._remark)
        self._refresh()

    def _refresh(self) -> None:
        self.prompt = prompt_for(self._controller, self._errands)
        self._reserve(self._usual_height())
        with laid_out_once(self):
            self._show_prompt()

    def _usual_height(self) -> int:
        return _HEIGHT if self._controller.session.way is Way.APP else _WITH_TYPING

    def _reserve(self, height: int) -> None:
        """Room that a long question has taken is kept, so that the field does not jump back."""
        if height > self._strut.sizeHint().height():
            self._strut.changeSize(0, height)
            self._frame.invalidate()

    def _show_prompt(self) -> None:
        prompt = self.prompt
        color = style.NAVY if prompt.side is None else style.SIDE_COLORS[prompt.side]
        if color is not self._color:
            self._color = color
            self.update()
        lone = len(prompt.answers) == 1 and not prompt.example
        hint = "".join(
            f"  ·  Space: {x.label}"
            for x in prompt.answers
            if x.advised and not lone and x.key != "Space"
        )
        self.heading.setText(prompt.heading.upper() + hint)
        recolor(self.heading, self._color)
        self.question.setText(prompt.question)
        long = len(prompt.question) >= (36 if prompt.example else 52)
        set_font(self.question, style.font(14 if long else 17, True))
        if not self._controller.game.paused:  # He may type on while Sharp thinks.
            self.entry.ask(prompt.example, prompt.typed)
        self._remark()
        self._go.offer(prompt.answers if lone else (), style.NAVY)
        self._answers = () if lone else prompt.answers
        self._offer_answers()
        self._offer_calls()

    def _offer_answers(self) -> None:
        answers, narrow = self._answers, self.width() < _NARROW
        self._low = len(answers) > _IN_A_ROW - narrow
        rows = 3 if narrow and len(answers) > 4 else 1 + self._low
        across = -(-len(answers) // rows)
        fit = Fit.LOW if self._low else Fit.NARROW if across == _IN_A_ROW else Fit.ROOMY
        for number, buttons in enumerate(self._rows):
            buttons.offer(answers[number * across :][:across], self._color, fit)

    def show_odds(self, options: Mapping[str, Prospect]) -> None:
        low, self._odds = self._low, options
        for button in (button for answers in self._rows for button in answers.buttons):
            odds = options.get(button.answer.option)
            if odds and "%" in button.answer.detail:  # The rules have given its chance already.
                odds = odds._replace(success=None)
            words = prospect_words(odds) if odds else ""
            button.show_odds(f"Win {percent(odds.win, 1)}" if odds and low else words, words)

    def _remark(self) -> None:
        entry = self.entry
        color = style.RED if entry.refused else style.INK if entry.foreseen else style.MUTED
        self._say(entry.remark or self.prompt.detail, color)

    def _offer_calls(self) -> None:
        teams = [self._controller.session.setup.nickname(side) for side in Side]
        widest = max(style.width_of(team, style.font(11, True)) for team in teams)
        named = any(side is not None for side, _ in self.prompt.calls)
        indent = (round(min(widest, 90)) + 4) * named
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
            needed = self._frame.totalHeightForWidth(self.width())
            self._reserve(
                needed
                - self._frame.contentsMargins().top()
                - self._frame.contentsMargins().bottom()
            )
        else:
            self._strut.changeSize(0, self._usual_height())
            self._frame.invalidate()
            if (event.size().width() < _NARROW) != (0 < event.oldSize().width() < _NARROW):
                self._offer_answers()
                self.show_odds(self._odds)
            self._offer_calls()

    def _refuse(self, reason: str) -> None:
        self._say(reason, style.RED)

    def _say(self, text: str, color: QColor) -> None:
        self.detail.setText(text)
        rules = self._controller.session.rules
        self.detail.setToolTip(tooltip(explain_ratings(text, rules.card_ratings)))
        self.detail.setVisible(bool(text))
        recolor(self.detail, color)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setPen(QPen(self._color, 2, Qt.PenStyle.SolidLine))
            painter.setBrush(style.PAPER)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
