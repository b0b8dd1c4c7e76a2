"""The names of the user's teams and their files, apart from the format, which is slow to load."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from hotstove.files.io import storage


class TeamEntry(NamedTuple):
    """A team's line in the list of the user's teams."""

    id: str
    name: str
    year: int | None = None
    league: str = ""
    size: int = 0
    games: tuple[str, ...] = ()  # Those that it has cards for. In any other it is names only.
    problem: str = ""  # Why its file cannot be opened.


def teams_folder() -> Path:
    return storage.data_folder() / "teams"


def team_files() -> list[Path]:
    """The files of the user's teams, less the hidden ones that a Mac leaves on a memory stick."""
    return sorted(teams_folder().glob("[!.]*.team.json"))


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
