"""A second copy of each game that is played in the window, for when its file is damaged."""

import contextlib
import os
from datetime import datetime
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.games.game_format import LARGEST_GAME, GameHeader, parse_game
from hotstove.files.games.paths import season_of
from hotstove.files.io import storage
from hotstove.files.io.json_files import TooNew
from hotstove.files.io.locks import lock_or_refuse, path_digest


class DamagedWithBackup(BadInput):
    """A game that cannot be opened. `cause` says why, and `holds` what its backup has."""

    def __init__(self, cause: str, holds: str, path: Path) -> None:
        super().__init__(f"{cause} {holds} It is {backup_path(path)}.")
        self.cause, self.holds, self.path = cause, holds, path


def backup_path(game: Path) -> Path:
    name = Path(os.path.realpath(game)).stem[:50].lstrip(".")
    return storage.data_folder() / "backups" / f"{name} {path_digest(game)}.json"


def with_backup(path: Path, error: BadInput) -> BadInput:
    """The error from opening a game, which now tells of its backup if it has one."""
    with contextlib.suppress(ValueError, OSError, OverflowError):
        # Any other game that is missing has been moved or deleted by its owner.
        if (path.is_file() or season_of(path)) and not isinstance(error, TooNew):
            backup = backup_path(path)
            content = storage.read_bytes(backup, LARGEST_GAME)
            game = parse_game(str(backup), content, GameHeader).summary
            when = datetime.fromtimestamp(backup.stat().st_mtime)
            holds = f"There is a backup from {when:%Y-%m-%d %H:%M}: {game.words}."
            return DamagedWithBackup(str(error), holds, path)
    return error


def restore_backup(path: Path) -> Path:
    """Puts the backup in place of a game's file, and returns where that went. Raises BadInput."""
    content = storage.read_bytes(backup_path(path), LARGEST_GAME)
    target = Path(os.path.realpath(path))
    aside = storage.unused_path(target.with_suffix(".damaged"))
    try:
        with lock_or_refuse(path, f"{path} is open in another Hot Stove window."):
            with contextlib.suppress(FileNotFoundError):
                target.rename(aside)
            try:
                storage.write_atomically(target, content)
            except OSError:
                with contextlib.suppress(FileNotFoundError):
                    aside.replace(target)
                raise
    except OSError as error:
        advice = f"The backup can be opened where it is: {backup_path(path)}."
        raise BadInput(f"{storage.unwritable(path, error)} {advice}") from None
    return aside
