"""A widget's picture, painted once and perhaps ahead of need, and after that only copied."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from hotstove.ui.theme import style

Look = TypeVar("Look")


class PictureCache(Generic[Look]):
    """A look must hold all that `paint` goes by, other than the size and the theme.

    Three are kept: the one on show, the one before it for undo, and the one that may be next.
    """

    def __init__(self, widget: QWidget, paint: Callable[[QPainter, Look], object]) -> None:
        self._widget, self._paint = widget, paint
        self._shown: tuple[object, QPixmap] | None = None
        self._last: tuple[object, QPixmap] | None = None
        self._next: tuple[object, QPixmap] | None = None

    def prepare(self, look: Look, size: QSize | None = None) -> None:
        self._next = self._made(look, size)

    def draw(self, painter: QPainter, look: Look, size: QSize | None = None) -> None:
        made = self._made(look, size)
        if made is not self._shown:
            self._last, self._shown = self._shown, made
        painter.drawPixmap(0, 0, made[1])

    def _made(self, look: Look, size: QSize | None) -> tuple[object, QPixmap]:
        size, ratio = size or self._widget.size(), self._widget.devicePixelRatioF()
        key = (look, size, ratio, style.is_dark())
        for kept in (self._shown, self._next, self._last):
            if kept and kept[0] == key:
                return kept
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        if not picture.isNull():
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(painter, look)
        return key, picture
