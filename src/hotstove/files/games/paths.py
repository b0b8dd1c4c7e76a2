"""What a game's file is, told from its name and place alone: no season need be loaded."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from hotstove.files.io.storage import data_folder

GAMES, REPLACED, DISCARDED = "games", "replaced", ".discarded"
GAME_NAME = re.compile(r"([0-9]{4,5})\.json")
# Such as "0012 (Ann's conflicted copy).json", "0012-LAPTOP.json" and "Copy of 0012.json".
_COPY_NAME = re.compile(r"[^0-9.]*([0-9]{4,5})(?![0-9]).*\.json", re.IGNORECASE)

# As Dropbox, Nextcloud and Syncthing name them. Among a season's games, any other name will do.
_MARK = re.compile(r" ?\([^()]*[ck]onfli[^()]*\)|[._](sync-)?conflict-[\w-]*", re.IGNORECASE)


def seasons_folder() -> Path:
    return data_folder() / "seasons"


def game_path(season: Path, number: int) -> Path:
    return season / GAMES / f"{number:04}.json"


def season_of(path: Path) -> tuple[Path, int] | None:
    """The season's folder and the game's number, if this is the file of one of its games."""
    found = season_near(path)
    return found if found and path.absolute() == game_path(*found) else None


def season_near(path: Path) -> tuple[Path, int] | None:
    """As `season_of`, but also for a copy or an earlier version in the season's folder."""
    number, folder = number_in(path.name), path.absolute().parent
    season = folder.parent
    if number is None or folder.name not in (GAMES, REPLACED) or season.parent.name == DISCARDED:
        return None
    return (season, number) if os.path.lexists(season / "schedule.json") else None


def number_in(name: str) -> int | None:
    """The number of the game that a file in a season is named after."""
    named = _COPY_NAME.fullmatch(name)
    return int(named[1]) if named else None


def _original(path: Path) -> Path:
    folder = path.absolute().parent
    found = season_near(path) if folder.name == GAMES else None
    return game_path(*found) if found else folder / _MARK.sub("", path.name)


def copies_among(paths: Iterable[Path]) -> dict[Path, Path]:
    """Each file that is a copy of another of these, with the one that counts in its place."""
    paths = list(paths)
    originals = {path: _original(path) for path in paths}
    counted: dict[Path, Path] = {}
    for path in sorted(paths, key=lambda x: x.name != originals[x].name):
        counted.setdefault(originals[path], path)
    return {x: counted[originals[x]] for x in paths if x.name != counted[originals[x]].name}


def is_saved_game(name: str) -> bool:
    """Whether a name is that of a saved game. macOS leaves hidden files named after real ones."""
    return name.casefold().endswith(".json") and not name.rpartition("/")[2].startswith(".")
