"""A button that shows the key that presses it."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import no_mnemonic, smooth_painter
from hotstove.ui.theme import style
from hotstove.ui.theme.style import CENTER, ON_COLOR, draw_rounded, draw_text, font, width_of

_SMALL_CAP = 17


class Answer(NamedTuple):
    """What a button says, and the command that it runs."""

    key: str
    label: str
    command: str
    arguments: tuple[object, ...] = ()
    detail: str = ""
    advised: bool = False  # Space takes it.
    option: str = ""  # The key of the choice's option that it stands for.


class Fit(Enum):
    """How a large button stands among the others."""

    ROOMY = auto()
    NARROW = auto()  # One of three in a row, so its words may need another line.
    LOW = auto()  # In one of two rows.


def _cap(key: str) -> str:
    return key.replace("Shift+", "⇧")


def _small_cap(key: str) -> float:
    return max(_SMALL_CAP, width_of(_cap(key), font(11, True)) + 7) if key else 0


def chip_width(key: str, label: str) -> int:
    """The width of a small button."""
    return max(round(_small_cap(key) + width_of(label, font(12)) + 11), 30)


class KeyButton(QAbstractButton):
    """An answer beside its key. A `small` one has room for no detail."""

    def __init__(self, small: bool) -> None:
        super().__init__()
        self.answer = Answer("", "", "")
        self._small, self._color = small, style.NAVY
        self.odds = ""  # Written under the detail or, in a low button, before it.
        self._fit = Fit.ROOMY
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Maximum if small else policy.Preferred, policy.Fixed)

    def set_answer(self, answer: Answer, color: QColor, fit: Fit = Fit.ROOMY) -> None:
        if (answer, color, fit) == (self.answer, self._color, self._fit):
            return
        self.answer, self._color, self._fit, self.odds = answer, color, fit, ""
        self.setText(no_mnemonic(answer.label))
        self.setToolTip(tooltip(answer.detail))
        self.updateGeometry()
        self.update()

    def show_odds(self, odds: str, tip: str) -> None:
        if odds != self.odds:
            self.odds = odds
            self.setToolTip(tooltip(f"{self.answer.detail}\n{tip}".strip()))
            self.update()

    @property
    def _low(self) -> bool:
        return self._fit is Fit.LOW

    def _key_width(self) -> float:
        if self._small:
            return _small_cap(self.answer.key)
        return max(width_of(_cap(self.answer.key), font(11, True)) + 14, 22)

    def sizeHint(self) -> QSize:
        if self._small:
            return QSize(chip_width(self.answer.key, self.answer.label), 24)
        width = self._key_width() + width_of(self.answer.label, font(15, True)) + 44
        with_odds = 74 if self._fit is Fit.NARROW else 62
        return QSize(round(width), 42 if self._low else with_odds if self.answer.option else 54)

    def minimumSizeHint(self) -> QSize:
        return QSize(30, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        answer = self.answer
        key, text, detail, advised = _cap(answer.key), answer.label, answer.detail, answer.advised
        if self.odds:
            odds = self.odds.split(" · ") if self._fit is Fit.NARROW else [self.odds]
            parts = (*odds, detail) if self._low else (detail, *odds)
            detail = (" · " if self._low else "\n").join(filter(None, parts))
        box, color = QRectF(self.rect()), self._color
        fill = color if advised else style.WELL
        if self.underMouse():
            fill = color.lighter(125) if advised else style.PALE_GOLD
        ink = ON_COLOR if advised else style.INK
        with smooth_painter(self) as painter:
            draw_rounded(painter, box, 5 if self._small else 8, fill, color)
            if self._small:
                cap = QRectF(0, 0, self._key_width(), box.height())
                if key:
                    draw_rounded(painter, cap, 5, color, color)
                    draw_text(painter, cap, key, font(11, True), ON_COLOR, CENTER)
                draw_text(painter, box.adjusted(cap.right(), 0, 0, 0), text, font(12), align=CENTER)
                return
            cap = QRectF(6 if self._low else 10, box.center().y() - 12, self._key_width(), 24)
            draw_rounded(painter, cap, 5, None, ON_COLOR if advised else style.FAINT)
            draw_text(painter, cap, key, font(11, True), ink, CENTER)
            box.adjust(cap.right() + (5 if self._low else 9), 0, -4, 0)
            if detail:
                faint, split = ON_COLOR if advised else style.MUTED, 20 if self._low else 25
                below = box.adjusted(0, split, 0, -3)
                style.draw_wrapped(painter, below, detail, 12, faint, style.LEFT)
                box.setTop(split - 19)
                box.setHeight(20)
            draw_text(painter, box, text, font(13 if self._low else 15, True), ink)
