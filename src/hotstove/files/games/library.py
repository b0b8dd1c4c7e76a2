"""The user's saved games."""

import contextlib
import os
import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hotstove.baseball.record import Setup
from hotstove.errors import BadInput
from hotstove.files.games.backups import with_backup
from hotstove.files.games.game_format import Summary
from hotstove.files.games.paths import is_saved_game
from hotstove.files.games.reader import read_summary
from hotstove.files.io.locks import try_lock
from hotstove.files.io.storage import data_folder, unused_path


class SavedGame(NamedTuple):
    """A file in the list of saved games: its summary, or else its problem."""

    path: Path
    modified: datetime
    summary: Summary | None
    problem: str = ""
    has_backup: bool = False  # For one that has a problem.

    @property
    def score(self) -> str:
        return self.summary.words if self.summary else "a file that cannot be opened"


def games_folder() -> Path:
    return data_folder() / "games"


def file_name(setup: Setup) -> str:
    """A name that any system accepts, whatever the teams are called."""
    # At four bytes a letter, two ids and a date still fit in the usual 255.
    away, home = (re.sub(r"[^\w-]+", " ", x.id).lstrip(" -")[:24].strip() for x in setup.teams)
    return f"{away or 'Visitors'} at {home or 'Home'}"


def new_game_path(setup: Setup) -> Path:
    """A free name in the games folder."""

    def is_taken(path: Path) -> bool:
        # Another window may have begun a game in the same second, and not yet have saved it.
        return os.path.lexists(path) or try_lock(path) is None

    name = f"{file_name(setup)} {datetime.now():%Y-%m-%d %H%M%S}.json"
    return unused_path(games_folder() / name, is_taken)


def saved_games(elsewhere: Iterable[str] = ()) -> list[SavedGame]:
    """The games in the games folder and those saved `elsewhere`, newest first."""
    paths = list(map(Path, elsewhere))
    with contextlib.suppress(OSError):  # There is no folder until the first game is saved.
        paths += [path for path in games_folder().iterdir() if is_saved_game(path.name)]
    return describe_games(paths)


def describe_games(paths: Iterable[Path]) -> list[SavedGame]:
    """What each of these files holds, newest first."""
    found = {}
    for path in paths:
        # It may have been moved or deleted, or be on a drive that is not here today.
        with contextlib.suppress(OSError, ValueError, OverflowError):
            if path.is_file():
                found[path.resolve()] = datetime.fromtimestamp(path.stat().st_mtime)
    games = []
    for path, modified in found.items():
        try:
            games.append(SavedGame(path, modified, read_summary(path)))
        except BadInput as error:
            problem = with_backup(path, error)
            games.append(SavedGame(path, modified, None, str(problem), problem is not error))
    return sorted(games, key=lambda game: (game.modified, game.path), reverse=True)
