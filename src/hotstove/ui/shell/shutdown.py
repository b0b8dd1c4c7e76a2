"""Saves everything when the system ends Hot Stove: at a logout, a shutdown or Ctrl+C."""

import contextlib
import signal
import socket
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtWidgets import QApplication

from hotstove.errors import BadInput
from hotstove.ui.workspace.autosave import Autosave
from hotstove.ui.workspace.workspace import Workspace

_SIGNALS = [x for x in signal.Signals if x.name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")]


@runtime_checkable
class _SavesLater(Protocol):
    """Work that is not yet on the disk. Any object in the window that has `flush` is asked."""

    def flush(self) -> object: ...


class ShutdownHandler(QObject):
    """Hears the system's signals, and closes the window without asking anything."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._window = workspace, workspace.window
        # A handler could run in the middle of a step. The socket wakes Qt between two.
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        for number in _SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, lambda *_: None)
        self._notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._leave)

    def save_everything(self) -> None:
        """A game that its own file will not take goes wherever it can, and opens next time."""
        workspace = self._workspace
        for part in self._window.findChildren(QObject):
            if isinstance(part, Autosave):
                if path := part.rescue():
                    workspace.preferences.last_game = str(path)
                    workspace.preferences.games_elsewhere.append(str(path))
                    workspace.save_preferences()
            elif isinstance(part, _SavesLater):
                with contextlib.suppress(BadInput):
                    part.flush()
        workspace.file.autosave.flush()

    def _leave(self) -> None:
        self._notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
        self._writer.close()
        self._reader.close()
        self.save_everything()
        for autosave in self._window.findChildren(Autosave):
            autosave.forget()  # No one is there to be asked about it.
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_DFL)  # A second one is not kept waiting.
        self._window.close()
        QApplication.exit(0)
