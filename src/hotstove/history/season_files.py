"""The layout of the bundled files: a CSV index, and gzipped JSON for each year."""

import gzip
import json
from pathlib import Path
from typing import Any

from hotstove.baseball.field import POSITION_BY_CODE
from hotstove.baseball.team import Player
from hotstove.history.stats import (
    Batting,
    Fielding,
    HistoricalSeason,
    Pitching,
    PlayerSeason,
    TeamListing,
    TeamSeason,
)

TEAM_INDEX = "teams.csv"
TEAM_FACTS = ("retrosheet_id", "franchise", "division", "runs", "runs_allowed", "earned_runs")


def season_path(folder: Path, year: int) -> Path:
    return folder / f"{year}.json.gz"


def read_season(folder: Path, year: int) -> HistoricalSeason:
    teams = map(_team_from, json.loads(gzip.decompress(season_path(folder, year).read_bytes())))
    return HistoricalSeason(year, {team.listing.id: team for team in teams})


def _team_from(entry: dict[str, Any]) -> TeamSeason:
    players = {man.player.id: man for man in map(_player_from, entry["players"])}
    facts = {fact: entry[fact] for fact in TEAM_FACTS}
    return TeamSeason(TeamListing(*entry["listing"]), players, **facts)


def _player_from(entry: list[Any]) -> PlayerSeason:
    player, batting, pitching, fielding, estimated, stand_in, retrosheet_id, started, starts = entry
    return PlayerSeason(
        Player(*player),
        Batting(*batting),
        None if pitching is None else Pitching(*pitching),
        {POSITION_BY_CODE[code]: Fielding(*line) for code, line in fielding.items()},
        estimated=tuple(estimated),
        stand_in=stand_in,
        retrosheet_id=retrosheet_id,
        games_started=started,
        starts={POSITION_BY_CODE[code]: count for code, count in starts.items()},
    )
