"""Saves a game that is open in a window: to its own file, to a copy, or wherever there is room."""

import contextlib
import tempfile
from pathlib import Path

from hotstove.baseball.paper import PaperGame
from hotstove.errors import BadInput
from hotstove.files.games.backups import backup_path
from hotstove.files.games.library import file_name, games_folder
from hotstove.files.games.reader import decode_any, read_summary
from hotstove.files.games.versions import content_of, save_file_as_version, save_version
from hotstove.files.games.writer import (
    EncodingCache,
    Snapshot,
    encode,
    save_dropped,
    save_game,
    write_game,
)
from hotstove.files.io.locks import lock_or_refuse
from hotstove.files.io.storage import unused_path, write_atomically

Savable = Snapshot | PaperGame


class ChangedElsewhere(BadInput):
    """A game's file that now holds what someone else wrote: a copy on another computer, say."""


class AutosaveFile:
    """The file of a game that is open in a window. One thread at a time may use it."""

    def __init__(self, path: Path) -> None:
        self.path, self._backup = path, backup_path(path)
        self.written: Savable | None = None
        self._cache = EncodingCache()
        self._ours: bytes | None = None  # What the file held when we last read or wrote it.
        self._tried: bytes | None = None  # A write that fails at the very end has still happened.

    def begin(self) -> bool:
        """Notes what the file holds, which may then be written over. False if there is none."""
        self._ours = content_of(self.path)
        return self._ours is not None

    def write(self, game: Savable) -> None:
        """Saves the game. Raises BadInput, which is ChangedElsewhere if the file is not ours."""
        found = content_of(self.path)
        if found and found not in (self._ours, self._tried):
            raise ChangedElsewhere(f"{self.path} has been changed by another program or computer.")
        self._ours = found
        if isinstance(game, Snapshot):
            kept = len(self.written.dropped) if isinstance(self.written, Snapshot) else 0
            save_dropped(game, game.dropped[kept:], self.path)
        elif found and self.written is None:
            save_version(self.path, found)  # A sheet's own undo ends when it is closed.

        def content() -> bytes:
            self._tried = encode(game, self._cache)
            return self._tried

        write_game(content, self.path)
        self._ours, self.written = self._tried, game

    def back_up(self) -> None:
        """Copies the file to its backup, but only if it is seen to open. It never raises."""
        if self._ours and self._ours != content_of(self._backup):
            with contextlib.suppress(BadInput, OSError):
                decode_any(str(self.path), self._ours)
                write_atomically(self._backup, self._ours)


def save_copy(game: Savable, path: Path) -> None:
    """Saves to another file, whose game is kept as a version. Raises BadInput, as if it is open."""
    with lock_or_refuse(path, f"{path} is in use: another window has it open."):
        with contextlib.suppress(BadInput):  # He has agreed to replace it, whatever it is.
            read_summary(path)
            save_file_as_version(path)
        save_game(game, path)


def rescue_game(game: Savable) -> Path | None:
    """Writes a game that its own file will not take, wherever there is room."""
    setup = game.setup if isinstance(game, PaperGame) else game.session.setup
    for folder in (games_folder(), Path.home(), Path(tempfile.gettempdir())):
        path = unused_path(folder / f"{file_name(setup)}, rescued.json")
        with contextlib.suppress(BadInput):
            save_copy(game, path)
            return path
    return None
