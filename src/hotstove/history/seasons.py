"""The built-in seasons, each read when it is first wanted."""

import csv
import gzip
import json
from functools import cache, lru_cache

from hotstove.bundled import resource
from hotstove.errors import BadInput
from hotstove.history.season_files import (
    TEAM_INDEX,
    read_season,
    season_path,
)
from hotstove.history.stats import HistoricalSeason, TeamListing, TeamSeason


@lru_cache(maxsize=8)
def load_season(year: int) -> HistoricalSeason:
    """Every team of a year. Raises BadInput for a year that is not built in.

    Any thread may call it: at worst, two that ask at once each read the file.
    """
    folder = resource("seasons")
    if not season_path(folder, year).is_file():
        first, last = all_teams()[0].year, all_teams()[-1].year
        raise BadInput(f"There is no {year} season. The seasons run from {first} to {last}.")
    return read_season(folder, year)


def load_team(team_id: str) -> TeamSeason:
    """The team with an id such as 1980-PHI, in any letter case. Raises BadInput if none has it."""
    year = team_id.partition("-")[0]
    if len(year) == 4 and year.isdecimal():
        team = load_season(int(year)).teams.get(team_id.upper())
        if team:
            return team
    raise BadInput(f'No team has the id "{team_id}". An id looks like 1980-PHI.')


def load_stints(year: int) -> dict[str, list[tuple[str, int]]]:
    """For each man who changed clubs, every stint in order: the team's id, and his games."""
    packed = (resource("seasons") / "stints.json.gz").read_bytes()
    men = json.loads(gzip.decompress(packed)).get(str(year), {})
    return {man: [(f"{year}-{code}", games) for code, games in x] for man, x in men.items()}


@cache
def all_teams() -> tuple[TeamListing, ...]:
    """Every built-in team, by year and then by name."""
    with (resource("seasons") / TEAM_INDEX).open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return tuple(
        TeamListing(team, int(year), name, nickname, league, int(games), int(won), int(lost))
        for team, year, name, nickname, league, games, won, lost in rows
    )
