"""What becomes of an error that nothing expected, on any thread."""

import sys
import threading
import traceback

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QMessageBox, QWidget

from hotstove.files.io.error_log import log_error
from hotstove.ui.common.messages import message_box, open_dialog
from hotstove.ui.workspace.autosave import Autosave


class FaultReporter(QObject):
    """Logs an unexpected error, and tells the user once.

    The game is not saved again here: each whole step has been, and this one may be half made.
    """

    _happened = Signal(object)

    def __init__(self, window: QWidget, autosave: Autosave) -> None:
        super().__init__(window)
        self._window, self._autosave = window, autosave
        self._told: set[tuple[object, ...]] = set()
        self._box: QMessageBox | None = None
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def watch(self) -> None:
        sys.excepthook = lambda _kind, error, _trace: self.report(error)
        threading.excepthook = lambda found: self.report(found.exc_value or found.exc_type())

    def report(self, error: BaseException) -> None:
        log = log_error(error)
        # A fault in painting would come again with every box that told of it.
        places = ((x.f_code, line) for x, line in traceback.walk_tb(error.__traceback__))
        if (fault := (type(error), *places)) not in self._told:
            self._told.add(fault)
            self._happened.emit(log)

    @Slot(object)
    def _tell(self, log: object) -> None:
        if self._box:
            return
        game = (
            "Your game is safe, and you can play on. If it looks wrong, close Hot Stove and open "
            "it again."
            if self._autosave.flush()
            else "Your latest steps are not saved yet. Game, Save as can keep them."
        )
        details = f"The details are in {log}." if log else "The details could not be written down."
        self._box = box = message_box(self._window, "Something went wrong", f"{game}\n\n{details}")
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        box.finished.connect(self._box_closed)
        open_dialog(box)

    def _box_closed(self) -> None:
        self._box = None
