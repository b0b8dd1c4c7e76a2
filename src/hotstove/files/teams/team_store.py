"""The user's own teams: a file for each, and a copy of it from before each change."""

import contextlib
import glob
import re
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.io import storage
from hotstove.files.io.json_files import TooNew, check_size
from hotstove.files.io.locks import Lock, check_not_locked, lock_or_refuse, locked, raise_if_locked
from hotstove.files.teams.team_format import read_team, read_team_header, write_team
from hotstove.files.teams.team_list import TeamEntry, name_key, team_files, teams_folder
from hotstove.tabletop.cards.own_team import ID_PREFIX, LONGEST_NAME, MOST_PLAYERS, OwnTeam, new_id

LARGEST_TEAM = 2_000_000
_BETWEEN_VERSIONS = timedelta(minutes=10)  # While an editor saves at every pause.
# Windows keeps these names for itself, whatever follows the dot.
_DEVICES = ("con", "prn", "aux", "nul", *(f"{x}{n}" for x in ("com", "lpt") for n in range(10)))
MOST_RECENT, MOST_SITTINGS = 50, 50  # Of the versions that are kept.
_BREAK = timedelta(hours=1)  # A change after this long begins another sitting.
_STAMP = "%Y-%m-%d %H%M%S"
_VERSION_NAME = re.compile(r"([^.].*) (\d{4}-\d\d-\d\d \d{6})(?: v(\d{1,9})| \(\d+\))?\.json")


class TeamVersion(NamedTuple):
    """A team as it was `until` it was changed or deleted."""

    number: int  # It orders them whatever the clock does. Release 1.0 gave none, and those are 0.
    until: datetime
    team_id: str
    path: Path


def _path(team_id: str) -> Path:
    stem = team_id.removeprefix(ID_PREFIX)
    if re.search(r"[/\\\0]", stem):
        raise BadInput(f'You have no team with the id "{team_id}".')
    return teams_folder() / f"{stem}.team.json"


def own_teams() -> list[TeamEntry]:
    """The user's teams, by name. A damaged one has the name of its file, and its problem."""
    entries = []
    for path in team_files():
        with contextlib.suppress(OSError):  # It has just been deleted.
            entries.append(_entry(ID_PREFIX + path.name.removesuffix(".team.json"), path))
    return sorted(entries, key=lambda entry: name_key(entry.name))


def earlier_teams() -> list[tuple[TeamVersion, TeamEntry]]:
    """Every earlier version of every team, deleted or not. The newest come first."""
    found = []
    for version in sorted(_versions(), key=lambda x: (x.until, x.number), reverse=True):
        with contextlib.suppress(OSError):
            found.append((version, _entry(version.team_id, version.path)))
    return found


def _entry(team_id: str, path: Path) -> TeamEntry:
    """A file's line in a list of teams. Raises OSError if the file is gone."""
    facts = path.stat()
    try:
        return _read_entry(team_id, path, (facts.st_mtime_ns, facts.st_size, facts.st_ino))
    except BadInput as error:
        return TeamEntry(team_id, team_id.removeprefix(ID_PREFIX), problem=str(error))


@lru_cache(maxsize=4096)
def _read_entry(team_id: str, path: Path, _stamp: tuple[int, int, int]) -> TeamEntry:
    saved = read_team_header(str(path), storage.read_bytes(path, LARGEST_TEAM))
    return TeamEntry(team_id, saved.name, saved.year, saved.league, saved.size, saved.games)


def team_named(name: str) -> TeamEntry | None:
    """The user's team of this name, in any letter case."""
    return next((x for x in own_teams() if name_key(x.name) == name_key(name)), None)


def unused_name(name: str, team_id: str = "") -> str:
    """`name` or, if a team other than `team_id` has that, the like of `name (2)`."""
    taken = {name_key(entry.name) for entry in own_teams() if entry.id != team_id}
    return storage.free_name(name, lambda other: name_key(other) in taken, room=LONGEST_NAME - 6)


def checked_name(name: str) -> str:
    """A team's name as it will be saved. Raises BadInput."""
    name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
    if not name:
        raise BadInput("A team needs a name.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A team's name can have {LONGEST_NAME} letters at most.")
    if re.fullmatch(r"[0-9]{4}-\w{2,3}", name):
        raise BadInput(f'"{name}" looks like the id of a built-in team. Choose another name.')
    return name


def open_team(team_id: str) -> OwnTeam:
    """The team of this id: the same object for as long as its file is the same. Raises BadInput."""
    path = _path(team_id)
    if not path.exists():
        raise BadInput(f'You have no team with the id "{team_id}". It may have been deleted.')
    return _read_team(team_id, path, storage.read_bytes(path, LARGEST_TEAM))


def open_version(version: TeamVersion) -> OwnTeam:
    """A team as it once was. Raises BadInput."""
    return _read_team(version.team_id, version.path, storage.read_bytes(version.path, LARGEST_TEAM))


@lru_cache(maxsize=64)
def _read_team(team_id: str, path: Path, content: bytes) -> OwnTeam:
    return read_team(str(path), content)._replace(id=team_id)


def check_team_not_locked(team_id: str) -> None:
    """Raises BadInput if another running copy is editing the team."""
    check_not_locked(_path(team_id))


def lock_team(team_id: str) -> Lock:
    """A lock that keeps other running copies from changing the team. Raises BadInput."""
    refusal = "This team is being edited in another Hot Stove window. Close it there."
    return lock_or_refuse(_path(team_id), refusal)


def save_team(team: OwnTeam, *, replace: bool = False, after: OwnTeam | None = None) -> OwnTeam:
    """Saves a team, and returns it with its id. Raises BadInput, and then nothing has changed.

    A team without an id is a new one. With `replace` it takes the place of any team of the same
    name. Whatever is written over is kept as an earlier version, but for one case: `after` is what
    an editor saved a moment ago, and of those only one in ten minutes is kept.
    """
    team = team._replace(name=checked_name(team.name))
    content = _encoded(team)
    with locked(teams_folder()):  # Two new teams must not be given one file.
        team = team._replace(id=_id_for(team, replace))
        path = _path(team.id)
        old = storage.read_bytes(path, LARGEST_TEAM) if path.exists() else None
        if old == content:
            return team
        check_not_locked(path)
        if old is not None:
            _check_not_newer(path, old)
            _save_version(team.id, old, in_mid_edit=after is not None and old == _encoded(after))
        storage.write_file(path, content)
        _thin_out_versions(team.id)
    return team


def _encoded(team: OwnTeam) -> bytes:
    """The content of a team's file. Raises BadInput if it could not be opened again."""
    if len(team.players) > MOST_PLAYERS:
        raise BadInput(f"A team can have {MOST_PLAYERS} players at most.")
    content = write_team(team)
    check_size(team.name, content)
    return storage.within_limit(team.name, content, LARGEST_TEAM)


def _id_for(team: OwnTeam, replace: bool) -> str:
    teams = own_teams()
    namesakes = [entry for entry in teams if name_key(entry.name) == name_key(team.name)]
    # A file that was copied in the folder, as by a sync program, has the name of its original.
    if any(entry.id == team.id for entry in namesakes):
        return team.id
    if namesakes and (team.id or not replace):
        raise BadInput(f'You already have a team named "{namesakes[0].name}".')
    if namesakes:
        return min((entry.id for entry in namesakes), key=len)
    if team.id:
        return team.id
    # A deleted team's id stays its own, with its versions and lineups, for when it comes back.
    ids = [*(entry.id for entry in teams), *(version.team_id for version in _versions())]
    taken = (each.removeprefix(ID_PREFIX).lower() for each in ids)
    return ID_PREFIX + new_id(team.name, [*taken, *_DEVICES], "team")


def _check_not_newer(path: Path, content: bytes) -> None:
    """Raises TooNew for a newer release's file. A damaged one may be replaced."""
    try:
        read_team_header(str(path), content)
    except BadInput as error:
        if isinstance(error, TooNew):
            raise


def _save_version(team_id: str, content: bytes, in_mid_edit: bool) -> None:
    """Keeps a version, unless the newest is the same or, `in_mid_edit`, is fresh."""
    for newest in _versions(team_id)[-1:]:
        if in_mid_edit and abs(datetime.now() - newest.until) < _BETWEEN_VERSIONS:
            return
        with contextlib.suppress(BadInput):
            if storage.read_bytes(newest.path, LARGEST_TEAM) == content:
                return
    storage.write_file(_next_version_path(team_id), content)


def delete_team(team_id: str) -> Path:
    """Moves its file among its versions, and returns it there. Raises BadInput."""
    with locked(teams_folder()):
        path, copy = _path(team_id), _next_version_path(team_id)
        with storage.writing_to(path, "deleted"):
            raise_if_locked(path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            return path.rename(copy)


def restore_version(version: TeamVersion) -> OwnTeam:
    """Makes an earlier version the team again, deleted or not. Raises BadInput."""
    team = open_version(version)
    return save_team(team._replace(name=unused_name(team.name, team.id)))


def restore_team(backup: Path) -> OwnTeam:
    """Adds the team in a backup, or in any team's file, beside those there are."""
    team = _read_team("", backup, storage.read_bytes(backup, LARGEST_TEAM))
    return save_team(team._replace(name=unused_name(team.name)))


def backups_folder() -> Path:
    return teams_folder() / "backups"


def _versions(team_id: str | None = None) -> list[TeamVersion]:
    """The earlier versions of a team, or of all. Each team's are in order, oldest first."""
    stem = glob.escape((team_id or "").removeprefix(ID_PREFIX))
    versions = []
    for path in backups_folder().glob(f"{stem}*.json"):
        if named := _VERSION_NAME.fullmatch(path.name):
            with contextlib.suppress(ValueError):  # There is no such date.
                until = datetime.fromisoformat(named[2])
                versions.append(TeamVersion(int(named[3] or 0), until, ID_PREFIX + named[1], path))
    return sorted(version for version in versions if team_id in (None, version.team_id))


def _next_version_path(team_id: str) -> Path:
    number = max((version.number for version in _versions(team_id)), default=0) + 1
    stem = team_id.removeprefix(ID_PREFIX)
    return backups_folder() / f"{stem} {datetime.now():{_STAMP}} v{number}.json"


def _thin_out_versions(team_id: str) -> None:
    """Deletes all but the first, the most recent, and those from before each recent sitting."""
    versions = [version for version in _versions(team_id) if version.number]
    sittings = [new for old, new in pairwise(versions) if new.until - old.until > _BREAK]
    kept = {*versions[:1], *versions[-MOST_RECENT:], *sittings[-MOST_SITTINGS:]}
    for version in set(versions) - kept:
        storage.discard(version.path)
