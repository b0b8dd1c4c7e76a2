"""The earlier versions of the user's teams: a copy of a team's file from before each change."""

import contextlib
import glob
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from hotstove.files.storage import data_folder
from hotstove.tabletop.own_team import ID_PREFIX

MOST_RECENT, MOST_SITTINGS = 50, 50
_BREAK = timedelta(hours=1)  # A change after this long begins another sitting.
_STAMP = "%Y-%m-%d %H%M%S"
_NAME = re.compile(r"([^.].*) (\d{4}-\d\d-\d\d \d{6})(?: v(\d{1,9})| \(\d+\))?\.json")


class Version(NamedTuple):
    """A team as it was `until` it was changed or deleted."""

    number: int  # It orders them whatever the clock does. Release 1.0 gave none, and those are 0.
    until: datetime
    team_id: str
    path: Path


def backups_folder() -> Path:
    return data_folder() / "teams" / "backups"


def all_versions() -> list[Version]:
    """Each team's are in order, oldest first."""
    return _matching("*.json")


def _matching(pattern: str) -> list[Version]:
    versions = []
    for path in backups_folder().glob(pattern):
        if named := _NAME.fullmatch(path.name):
            with contextlib.suppress(ValueError):  # There is no such date.
                until = datetime.fromisoformat(named[2])
                versions.append(Version(int(named[3] or 0), until, ID_PREFIX + named[1], path))
    return sorted(versions)


def versions_of(team_id: str) -> list[Version]:
    """Oldest first."""
    found = _matching(f"{glob.escape(team_id.removeprefix(ID_PREFIX))} *.json")
    return [version for version in found if version.team_id == team_id]


def next_path(team_id: str) -> Path:
    number = max((version.number for version in versions_of(team_id)), default=0) + 1
    stem = team_id.removeprefix(ID_PREFIX)
    return backups_folder() / f"{stem} {datetime.now():{_STAMP}} v{number}.json"


def thin_out(team_id: str) -> None:
    for version in _surplus([x for x in versions_of(team_id) if x.number]):
        with contextlib.suppress(OSError):  # One too many does no harm.
            version.path.unlink()


def _surplus(versions: Sequence[Version]) -> set[Version]:
    """All but the first, the most recent, and those from before each recent sitting."""
    sittings = [
        after for before, after in pairwise(versions) if after.until - before.until > _BREAK
    ]
    return set(versions) - {*versions[:1], *versions[-MOST_RECENT:], *sittings[-MOST_SITTINGS:]}
