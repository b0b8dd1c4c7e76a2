"""The bare main window. It is painted before the games are imported, so it imports little."""

import builtins
from collections.abc import Callable

from PySide6.QtCore import QEvent, QEventLoop, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.common.placement import place
from hotstove.ui.theme.stylesheet import apply_theme, prepare_scale

_LONGEST_WAIT = 500  # Milliseconds. A window that opens out of sight is never painted.


def start_qt(give_up: Callable[[list[str]], object]) -> QApplication:
    """Makes the application. If Qt is about to abort, `give_up` is told its warnings."""
    # For spellings that we do not use, PySide would read the source of every module imported.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    warnings: list[str] = []

    def hear(kind: QtMsgType, _context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            give_up(warnings)
        warnings.append(message)

    prepare_scale()
    qInstallMessageHandler(hear)
    app = QApplication(["hotstove", "-style", "fusion"])
    qInstallMessageHandler(None)
    app.setApplicationName("Hot Stove")
    app.setDesktopFileName("hotstove")
    apply_theme(app)
    return app


class MainWindow(QMainWindow):
    """A frame with empty menus, for a `Shell` to fill.

    Signals: activated, and closing(event), which may be refused by ignoring the event.
    """

    activated = Signal()
    closing = Signal(object)
    _painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Hot Stove")
        place(self)
        self.menus = {menu: self.menuBar().addMenu(menu.value) for menu in Menu}

    def show_at_once(self) -> None:
        """Returns when it is on the screen. Keys, clicks and closing wait their turn."""
        loop = QEventLoop()
        self._painted.connect(loop.quit)
        QTimer.singleShot(_LONGEST_WAIT, loop, loop.quit)
        self.show()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)
