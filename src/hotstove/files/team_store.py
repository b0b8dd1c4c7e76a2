"""The user's own teams: a file for each in the data folder, named after the team's id."""

import contextlib
import re
import unicodedata
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.locks import Lock, check_free, claim, turn_at
from hotstove.files.storage import (
    cause_of,
    data_folder,
    read_bytes,
    unused_path,
    unwritable,
    write_atomically,
)
from hotstove.tabletop.own_team import ID_PREFIX, LONGEST_NAME, MOST_PLAYERS, OwnTeam, new_id

LARGEST_TEAM = 2_000_000


class TeamEntry(NamedTuple):
    id: str
    name: str
    year: int | None = None
    league: str = ""
    size: int = 0
    games: tuple[str, ...] = ()  # Those that it has cards for. In any other it is names only.
    problem: str = ""  # Why its file cannot be opened.


def teams_folder() -> Path:
    return data_folder() / "teams"


def backups_folder() -> Path:
    return teams_folder() / "backups"


def _path(team_id: str) -> Path:
    stem = team_id.removeprefix(ID_PREFIX)
    if re.search(r"[/\\\0]", stem):
        raise BadInput(f'You have no team with the id "{team_id}".')
    return teams_folder() / f"{stem}.team.json"


def own_teams() -> list[TeamEntry]:
    """By name. One that is damaged is listed under the name of its file, with its problem."""
    entries = []
    for path in sorted(teams_folder().glob("*.team.json")):
        if path.name.startswith("."):  # A Mac leaves these on a memory stick.
            continue
        stem = path.name.removesuffix(".team.json")
        try:
            with contextlib.suppress(OSError):  # It has just been deleted.
                facts = path.stat()
                entries.append(_entry(path, (facts.st_mtime_ns, facts.st_size, facts.st_ino)))
        except BadInput as error:
            entries.append(TeamEntry(ID_PREFIX + stem, stem, problem=str(error)))
    return sorted(entries, key=lambda entry: name_key(entry.name))


@lru_cache(maxsize=4096)
def _entry(path: Path, _stamp: tuple[int, int, int]) -> TeamEntry:
    from hotstove.files.team_format import read_heading  # pydantic is slow to import.

    saved = read_heading(str(path), read_bytes(path, LARGEST_TEAM))
    team_id = ID_PREFIX + path.name.removesuffix(".team.json")
    return TeamEntry(team_id, saved.name, saved.year, saved.league, saved.size, saved.games)


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def team_named(name: str) -> TeamEntry | None:
    """In any letter case."""
    return next((x for x in own_teams() if name_key(x.name) == name_key(name)), None)


def unused_name(name: str) -> str:
    """`name` or, if that is taken, the like of `name (2)`."""
    taken = {name_key(entry.name) for entry in own_teams()}
    stem = name[: LONGEST_NAME - 6]
    names = (f"{stem} ({n})" if n > 1 else name for n in range(1, len(taken) + 2))
    return next(free for free in names if name_key(free) not in taken)


def checked_name(name: str) -> str:
    """As it will be saved. Raises BadInput."""
    name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
    if not name:
        raise BadInput("A team needs a name.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A team's name can have {LONGEST_NAME} letters at most.")
    if re.fullmatch(r"[0-9]{4}-\w{2,3}", name):
        raise BadInput(f'"{name}" looks like the id of a built-in team. Choose another name.')
    return name


def open_team(team_id: str) -> OwnTeam:
    """The same object for as long as its file is the same. Raises BadInput."""
    path = _path(team_id)
    if not path.exists():
        raise BadInput(f'You have no team with the id "{team_id}". It may have been deleted.')
    return _team(team_id, path, read_bytes(path, LARGEST_TEAM))


@lru_cache(maxsize=64)
def _team(team_id: str, path: Path, content: bytes) -> OwnTeam:
    from hotstove.files.team_format import read_team

    return read_team(str(path), content)._replace(id=team_id)


def check_unclaimed(team_id: str) -> None:
    """Raises BadInput if another running copy is editing the team."""
    try:
        check_free(_path(team_id))
    except OSError as error:
        raise unwritable(_path(team_id), error) from None


def claim_team(team_id: str) -> Lock:
    """While this is kept, no other running copy can change the team. Raises BadInput."""
    lock = claim(_path(team_id))
    if lock is None:
        raise BadInput("This team is being edited in another Hot Stove window. Close it there.")
    return lock


def save_team(team: OwnTeam, *, replace: bool = False) -> OwnTeam:
    """Returns it with its id. Raises BadInput, and then nothing has changed.

    A team without an id is a new one. With `replace` it takes the place of any team of the same
    name, which is kept as a backup.
    """
    with turn_at(teams_folder()):  # Two new teams must not be given one file.
        return _save_team(team, replace)


def _save_team(team: OwnTeam, replace: bool) -> OwnTeam:
    from hotstove.files.team_format import write_team

    team = team._replace(name=checked_name(team.name))
    if len(team.players) > MOST_PLAYERS:
        raise BadInput(f"A team can have {MOST_PLAYERS} players at most.")
    content = write_team(team)
    namesake = team_named(team.name)
    if namesake and namesake.id != team.id:
        if team.id or not replace:
            raise BadInput(f'You already have a team named "{namesake.name}".')
        back_up(namesake.id)
        team = team._replace(id=namesake.id)
    if not team.id:
        taken = (entry.id.removeprefix(ID_PREFIX).lower() for entry in own_teams())
        stem = new_id(team.name, [*taken, *_DEVICES], "team")
        team = team._replace(id=ID_PREFIX + stem)
    _write(_path(team.id), content)
    return team


# Windows keeps these names for itself, whatever follows the dot.
_DEVICES = ("con", "prn", "aux", "nul", *(f"{x}{n}" for x in ("com", "lpt") for n in range(10)))


def _write(path: Path, content: bytes) -> None:
    try:
        check_free(path)
        write_atomically(path, content)
    except OSError as error:
        raise unwritable(path, error) from None


def _backup_path(team_id: str) -> Path:
    stem = f"{team_id.removeprefix(ID_PREFIX)} {datetime.now():%Y-%m-%d %H%M%S}"
    return unused_path(backups_folder() / f"{stem}.json")


def back_up(team_id: str) -> Path:
    """Raises BadInput."""
    copy = _backup_path(team_id)
    _write(copy, read_bytes(_path(team_id), LARGEST_TEAM))
    return copy


def delete_team(team_id: str) -> Path:
    """Moves its file among the backups, and returns it there. Raises BadInput."""
    path, copy = _path(team_id), _backup_path(team_id)
    try:
        check_free(path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(copy)
    except OSError as error:
        raise BadInput(f"{path} cannot be deleted: {cause_of(error)}.") from None


def restore_team(backup: Path) -> OwnTeam:
    """Adds the team in a backup, or in any team's file, beside those there are."""
    team = _team("", backup, read_bytes(backup, LARGEST_TEAM))
    return save_team(team._replace(name=unused_name(team.name)))
