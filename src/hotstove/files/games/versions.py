"""A game's other copies: a backup against damage, and earlier versions to bring back.

A season keeps those of its games in its own folder. Any other game's are in the data folder.
"""

import contextlib
import os
import re
from datetime import datetime
from itertools import count
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.games.game_format import LARGEST_GAME, GameHeader, parse_game
from hotstove.files.games.paths import REPLACED, number_in, season_of
from hotstove.files.io import storage
from hotstove.files.io.json_files import TooNew
from hotstove.files.io.locks import lock_or_refuse, path_digest

_IN_USE = "is open in another Hot Stove window. Close it there first."


def _stem(game: Path) -> Path:
    if season_of(game):
        return game.absolute().parent.parent / REPLACED / game.stem
    return storage.data_folder() / "versions" / backup_path(game).stem


def count_versions(game: Path) -> int:
    """How many versions a game has. It lists no folder, but stops at the first free number."""
    stem = _stem(game)
    return next(n for n in count() if not os.path.lexists(f"{stem}-{n + 1}.json"))


def _next_path(game: Path) -> Path:
    return Path(f"{_stem(game)}-{count_versions(game) + 1}.json")


def _beside(game: Path) -> Path:
    return game.with_name(f"{game.stem}, earlier version.json")


def _files_in(folder: Path, named_after: str) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if named_after in path.name)
    except OSError:
        return []


def _saved_paths(game: Path) -> list[Path]:
    stem = _stem(game)
    ours = re.compile(rf"{re.escape(stem.name)}-[0-9]+\.json")
    paths = [x for x in _files_in(stem.parent, stem.name) if ours.fullmatch(x.name)]
    return paths + _files_in(game.parent, _beside(game).stem)


def _copies_beside(game: Path) -> list[Path]:
    """The copies of a season's game: a sync program's conflicted copies, say."""
    found = season_of(game)
    others = (x for x in _files_in(game.parent, game.stem) if x.name != game.name)
    return [x for x in others if number_in(x.name) == found[1]] if found else []


def version_paths(game: Path) -> list[Path]:
    return list(dict.fromkeys([*_saved_paths(game), *_copies_beside(game)]))


def adopt_conflicted_copies(game: Path) -> None:
    """Moves the copies that lie beside a season's game among its versions. Raises BadInput."""
    for copy in _copies_beside(game):
        _move_aside(copy, game)


def _move_aside(file: Path, game: Path) -> None:
    aside = _next_path(game)
    with storage.writing_to(aside):
        aside.parent.mkdir(parents=True, exist_ok=True)
        file.rename(aside)


def copy_versions(old: Path, new: Path) -> None:
    """Gives a game's versions to its new file. Any that cannot be copied stay with the old one."""
    for path in version_paths(old):
        with contextlib.suppress(BadInput):
            save_version(new, storage.read_bytes(path, LARGEST_GAME))


def content_of(game: Path) -> bytes | None:
    """What a game's file holds, or None if it cannot be read."""
    with contextlib.suppress(BadInput):
        return storage.read_bytes(game, LARGEST_GAME)
    return None


def _holds(path: Path, content: bytes) -> bool:
    with contextlib.suppress(OSError):
        return path.stat().st_size == len(content) and content_of(path) == content
    return False


def save_version(game: Path, content: bytes) -> None:
    """Adds a version of a game, unless one has this very content. Raises BadInput."""
    if any(_holds(path, content) for path in _saved_paths(game)):
        return
    try:
        storage.write_atomically(_next_path(game), content)
    except OSError:  # The game may be on another disk because this one is full.
        storage.write_file(storage.unused_path(_beside(game)), content)


def save_file_as_version(game: Path) -> None:
    """Adds what the game's file now holds, if anything, to its versions. Raises BadInput."""
    if os.path.lexists(game) and (content := storage.read_bytes(game, LARGEST_GAME)):
        save_version(game, content)


def retire_backup(game: Path) -> None:
    """Makes a version of the backup of a game that is giving up its file. Raises BadInput.

    The backup may be the only good copy of it.
    """
    if os.path.lexists(backup := backup_path(game)):
        content = storage.read_bytes(backup, LARGEST_GAME)
        if not _holds(game, content):
            save_version(game, content)
        storage.discard(backup)


def set_game_aside(game: Path) -> None:
    """Makes the game's file a version, and its backup too if that differs. Raises BadInput."""
    with lock_or_refuse(game, f"{game} {_IN_USE}"):
        if os.path.lexists(game):
            _move_aside(game, game)
        retire_backup(game)


def replace_game(game: Path, content: bytes) -> None:
    """Puts another game in its file, and keeps the one that was there. Raises BadInput."""
    with lock_or_refuse(game, f"{game} {_IN_USE}"):
        save_file_as_version(game)
        retire_backup(game)
        storage.write_file(game, content)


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
