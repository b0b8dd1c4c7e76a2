"""Where a window stands, and what happens when the screen is too small for it."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QWidget

from hotstove.files.appearance import load_appearance

_SMALLEST, _USUAL = QSize(880, 440), QSize(1366, 768)
_TITLE_BAR = 40


def place(window: QWidget) -> None:
    """As it was left. Qt brings it back from a screen that has gone, or has shrunk."""
    room = window.screen().availableSize()
    window.setMinimumSize(_SMALLEST.boundedTo(room - QSize(0, _TITLE_BAR)))
    kept = load_appearance().geometry.encode(errors="replace")
    if not window.restoreGeometry(QByteArray.fromBase64(kept)):
        window.resize(_USUAL.expandedTo(room * 0.8).boundedTo(room))
        if room.height() < _USUAL.height() + _TITLE_BAR:
            window.setWindowState(Qt.WindowState.WindowMaximized)


def has_room(window: QWidget, growth: float) -> bool:
    """Whether the smallest window would still fit the screen if everything grew so much."""
    room = window.screen().availableSize() / growth
    return room.expandedTo(_SMALLEST) == room


def geometry_of(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()
