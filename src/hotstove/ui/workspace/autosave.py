"""Saves the game after every step, and the preferences after every change."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hotstove.files.games.writer import AutosaveFile, ChangedElsewhere, Savable, rescue_game
from hotstove.files.settings.preferences import Preferences, save_changes
from hotstove.ui.common.tasks import TaskQueue

_SAVE_DELAY = 30  # Milliseconds. The writer holds Python's lock, so the key's repaint goes first.
_RETRY_DELAY = _BACKUP_DELAY = 2000


class Autosave(QObject):
    """Writes in the background. When steps come faster than the disk, the newest wins.

    A save that fails is tried again until it works. The backup is written when play pauses.

    Signals:
        saving: there is a step that is not yet on the disk.
        saved: the newest step is on the disk, and synced.
        failed(message): the game could not be written.
        displaced(message): its file now holds someone else's steps, so it needs another.
        settings_failed(message): the preferences could not be written.
    """

    saving = Signal()
    saved = Signal()
    failed = Signal(str)
    displaced = Signal(str)
    settings_failed = Signal(str)

    def __init__(self, parent: QObject, preferences: Preferences | None = None) -> None:
        super().__init__(parent)
        self._writer = TaskQueue(self)
        self._extras = TaskQueue(self)  # Backups and settings, for which no step must wait.
        self._settings = self._wanted = (preferences or Preferences()).model_dump()
        self.problem = ""  # Why the last save that failed did so.
        self._file: AutosaveFile | None = None
        self._newest: dict[AutosaveFile, Savable] = {}
        self._last: Savable | None = None
        self._soon = QTimer(self, singleShot=True, interval=_SAVE_DELAY)
        self._soon.timeout.connect(self._send)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_DELAY)
        self._retry.timeout.connect(self._send)
        self._pause = QTimer(self, singleShot=True, interval=_BACKUP_DELAY)
        self._pause.timeout.connect(self._back_up)

    @property
    def is_saved(self) -> bool:
        return self._file is None or self._file.written is self._last

    def begin(self, path: Path) -> None:
        """From now on it saves to this file, which it may write over as it now stands."""
        self._back_up()
        self._retry.stop()
        self._file, self._last = AutosaveFile(path), None
        self._writer.run(self._file.begin, partial(self._begun, self._file), self.failed.emit)

    def _begun(self, file: AutosaveFile, exists: bool) -> None:
        if exists:
            self._report(file, displaced="")

    def save(self, moment: Savable, path: Path) -> None:
        if self._file is None or self._file.path != path:
            self.begin(path)
        self._last = moment
        self._pause.stop()
        if not self.is_saved:
            self.saving.emit()
        if not self._soon.isActive():
            self._soon.start()

    def _send_now(self) -> None:
        if self._soon.isActive():
            self._send()

    def _send(self) -> None:
        self._soon.stop()
        if self._file and self._last:
            self._newest[self._file] = self._last
            job, done, failed = (
                partial(step, self._file) for step in (self._write, self._report, self._not_written)
            )
            self._writer.run(job, done, failed)

    def _write(self, file: AutosaveFile) -> str:
        """Writes the newest step. Returns what has changed the file, if anything else has."""
        if (moment := self._newest.pop(file, None)) is not None:
            try:
                file.write(moment)
            except ChangedElsewhere as error:
                return str(error)
        return ""

    def _report(self, file: AutosaveFile, displaced: str) -> None:
        if file is not self._file:
            return
        if displaced:
            self.problem = displaced
            self.displaced.emit(displaced)
        elif self.is_saved:
            self._pause.start()
            self.saved.emit()

    def _not_written(self, file: AutosaveFile, message: str) -> None:
        if file is self._file and not self.is_saved:
            self.problem = message
            self._retry.start()
            self.failed.emit(message)

    def _back_up(self) -> None:
        self._send_now()
        self._pause.stop()
        self._send_settings()  # If the disk was full, they too are behind.
        if self._file:
            self._extras.run(self._writer.wait)
            self._extras.run(self._file.back_up)

    def save_preferences(self, preferences: Preferences) -> None:
        self._wanted = preferences.model_dump()
        self._send_settings()

    def _send_settings(self) -> None:
        if self._wanted is not self._settings:
            self._extras.run(self._write_settings, failed=self.settings_failed.emit)

    def _write_settings(self) -> None:
        if (wanted := self._wanted) is not self._settings:
            save_changes(self._settings, wanted)
            self._settings = wanted

    def flush(self) -> bool:
        """Waits for the disk. False if the newest step is not on it."""
        self._send_now()
        self._extras.wait()
        self._writer.settle()
        if self._soon.isActive():  # It was displaced, and has been given another file.
            return self.flush()
        return self.is_saved

    def rescue(self) -> Path | None:
        """Saves without asking. Returns where the game went, if its own file would not take it."""
        if not self.flush():
            self._send()
        return None if self.flush() or self._last is None else rescue_game(self._last)

    def forget(self) -> None:
        """Stops saving a game that has been closed, saved or not."""
        self._back_up()
        self._retry.stop()
        self._writer.wait()
        self._extras.wait()
        self._file = self._last = None
