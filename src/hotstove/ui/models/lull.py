"""Work on the window's thread that must not hold up a repaint."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class Lull(QObject):
    """Its wait begins only when the work in hand is over, however long that takes."""

    def __init__(self, parent: QObject, act: Callable[[], object], milliseconds: int = 10) -> None:
        super().__init__(parent)
        self._wait = QTimer(self, singleShot=True, interval=milliseconds)
        self._wait.timeout.connect(act)
        self._rest = QTimer(self, singleShot=True, interval=0)
        self._rest.timeout.connect(self._wait.start)

    def start(self) -> None:
        self._wait.stop()
        self._rest.start()
