"""Where a window stands, and what happens when the screen is too small for it."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QLayout, QMessageBox, QVBoxLayout, QWidget

from hotstove.files.settings.appearance import load_appearance
from hotstove.ui.common.layouts import parts_of, scrolling

_SMALLEST, _USUAL = QSize(880, 440), QSize(1366, 768)
_TITLE_BAR, _BUTTONS, _CRAMPED = 40, 64, 620


def place(window: QWidget) -> None:
    """Puts a window where it was left. Qt brings it back from a screen that has gone or shrunk."""
    room = window.screen().availableSize()
    window.setMinimumSize(_SMALLEST.boundedTo(room - QSize(0, _TITLE_BAR)))
    kept = load_appearance().geometry.encode(errors="replace")
    if not window.restoreGeometry(QByteArray.fromBase64(kept)):
        window.resize(_USUAL.expandedTo(room * 0.8).boundedTo(room))
        if room.height() < _USUAL.height() + _TITLE_BAR:
            window.setWindowState(Qt.WindowState.WindowMaximized)


def fit_to_screen(dialog: QDialog) -> None:
    """Fits a dialog to the screen. If it cannot shrink enough, all but its buttons scroll."""
    if dialog.layout() and not isinstance(dialog, QMessageBox):
        dialog.ensurePolished()
        _fit(dialog)
        if is_cramped(dialog):
            dialog.installEventFilter(_GrowthWatcher(dialog))


class _GrowthWatcher(QObject):
    """Fits a dialog again when it grows, since what it shows later may need more room."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and isinstance(watched, QDialog):
            room = _room_for(watched)
            if watched.minimumSize().expandedTo(room) != room:
                QTimer.singleShot(0, watched, lambda: _fit(watched))
        return False


def _room_for(dialog: QDialog) -> QSize:
    return dialog.screen().availableSize() - QSize(8, _TITLE_BAR * 3 // 4)


def _fit(dialog: QDialog) -> None:
    room, layout, wanted = _room_for(dialog), dialog.layout(), dialog.sizeHint()
    if layout and layout.totalMinimumSize().expandedTo(room) != room:
        _put_on_a_scroll(dialog, layout)
        dialog.setMinimumSize(0, 0)
    sized = dialog.isVisible() or dialog.testAttribute(Qt.WidgetAttribute.WA_Resized)
    size = dialog.size() if sized else wanted
    if size.expandedTo(room) != room:
        dialog.resize(size.boundedTo(room))
        if dialog.isVisible():
            screen = dialog.screen().availableGeometry()
            dialog.move(screen.center().x() - dialog.width() // 2, screen.top())


def _put_on_a_scroll(dialog: QDialog, layout: QLayout) -> None:
    focus, margins, sheet = dialog.focusWidget(), layout.contentsMargins(), QWidget()
    sheet.setLayout(layout)
    layout.setContentsMargins(0, 0, 0, 0)
    outer = QVBoxLayout(dialog)
    outer.setContentsMargins(margins)
    outer.addWidget(scrolling(sheet), 1)
    last = parts_of(layout)[-1]
    if isinstance(layout, QVBoxLayout) and last.sizeHint().height() < _BUTTONS:
        if isinstance(last, QWidget):
            outer.addWidget(last)
        else:
            layout.removeItem(last)
            outer.addLayout(last)
    if focus:
        focus.setFocus()


def is_cramped(widget: QWidget) -> bool:
    """Whether its screen is a small one, or is made so by large text."""
    return widget.screen().availableSize().height() < _CRAMPED


def has_room(window: QWidget, growth: float) -> bool:
    """Whether the smallest window would still fit the screen if everything grew so much."""
    room = window.screen().availableSize() / growth
    return room.expandedTo(_SMALLEST) == room


def geometry_of(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()
