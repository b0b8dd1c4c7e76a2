"""One line under the field: the computer's reasons, or its advice."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hotstove.ui.common.layouts import fill, row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import link, smooth_painter
from hotstove.ui.odds.view import StripView
from hotstove.ui.theme import style


class ManagerStrip(QWidget):
    """The computer's words, and four links, each with its signal."""

    advice_wanted = Signal()
    take_back_wanted = Signal()
    auto_play_wanted = Signal()
    review_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._view: StripView | None = None
        self.words, self._color = "", style.MUTED
        self.advice = link("", self.advice_wanted.emit)
        self.back = link("Take it all back", self.take_back_wanted.emit)
        self.auto = link("Auto-play…", self.auto_play_wanted.emit)
        self.review = link("Turning points and moves…", self.review_wanted.emit)
        self._links = (self.advice, self.back, self.auto, self.review)
        fill(self, row(None, *self._links, spacing=6))
        self.setFixedHeight(30)

    def show_view(self, view: StripView) -> None:
        if view == self._view:
            return
        self._view, self.words = view, view.words
        self._color = style.MUTED if view.side is None else style.SIDE_COLORS[view.side]
        self.setToolTip(tooltip(view.words))
        self.setAccessibleName(view.words)
        self.advice.setText(view.advice_link)
        self.advice.setVisible(bool(view.advice_link))
        self.back.setVisible(view.can_take_back)
        self.auto.setVisible(view.can_auto_play)
        self.review.setVisible(view.can_review)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        right = min((x.x() for x in self._links if x.isVisible()), default=self.width())
        with smooth_painter(self) as painter:
            box = QRectF(2, 0, right - 8, self.height())
            style.draw_wrapped(painter, box, self.words, 12, self._color, style.LEFT)
