"""Keeps everything when the system ends Hot Stove: at a logout, a shutdown or Ctrl+C."""

import contextlib
import signal
import socket
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtWidgets import QApplication

from hotstove.errors import BadInput
from hotstove.ui.shell.faults import FaultReporter
from hotstove.ui.workspace.autosave import Autosave

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_SIGNALS = [x for x in signal.Signals if x.name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")]


def guard(app: QApplication, window: "MainWindow") -> None:
    """Takes over the whole process's signals and uncaught errors."""
    FaultReporter(window, window.files.autosave).watch()
    app.commitDataRequest.connect(ShutdownHandler(window).keep_everything)


class ShutdownHandler(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        # A handler could run in the middle of a step. The socket wakes Qt between two.
        self._bell, self._ringer = socket.socketpair()
        self._ringer.setblocking(False)
        signal.set_wakeup_fd(self._ringer.fileno())
        for number in _SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, lambda *_: None)
        self._notifier = QSocketNotifier(self._bell.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._leave)

    def keep_everything(self) -> None:
        from hotstove.ui.teams.draft import TeamDraft

        window, preferences = self._window, self._window.preferences
        for draft in window.findChildren(TeamDraft):
            with contextlib.suppress(BadInput):
                draft.flush()
        for autosave in window.findChildren(Autosave):
            if path := autosave.rescue():
                preferences.last_game = str(path)
                preferences.games_elsewhere.append(str(path))
                window.files.autosave.keep(preferences)
        window.files.autosave.flush()

    def _leave(self) -> None:
        self._notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
        self._ringer.close()
        self._bell.close()
        self.keep_everything()
        for autosave in self._window.findChildren(Autosave):
            autosave.forget()  # No one is there to be asked about it.
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_DFL)  # A second one is not kept waiting.
        self._window.close()
        QApplication.exit(0)
