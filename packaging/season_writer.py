"""Writes the files of resources/seasons/, as hotstove.history.seasons reads them."""

import csv
import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hotstove.history.seasons import TEAM_FACTS, TEAM_INDEX, season_path
from hotstove.history.stats import HistoricalSeason, PlayerSeason, TeamListing, TeamSeason


def write_index(folder: Path, listings: Iterable[TeamListing]) -> None:
    with (folder / TEAM_INDEX).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([TeamListing._fields, *listings])


def write_season(folder: Path, season: HistoricalSeason) -> None:
    teams = [_team_entry(team) for team in season.teams.values()]
    text = json.dumps(teams, ensure_ascii=False, separators=(",", ":"))
    # With no name or time in the header, the same statistics give the same bytes.
    with (
        season_path(folder, season.year).open("wb") as file,
        gzip.GzipFile(filename="", mode="wb", fileobj=file, mtime=0) as packed,
    ):
        packed.write(text.encode())


def _team_entry(team: TeamSeason) -> dict[str, Any]:
    return {
        "listing": team.listing,
        **{fact: getattr(team, fact) for fact in TEAM_FACTS},
        "players": [_player_entry(man) for man in team.players.values()],
    }


def _player_entry(man: PlayerSeason) -> list[Any]:
    return [
        man.player,
        _trimmed(man.batting),
        None if man.pitching is None else _trimmed(man.pitching),
        {position.code: _trimmed(line) for position, line in man.fielding.items()},
        man.estimated,
        man.stand_in,
        man.retrosheet_id,
        man.games_started,
        {position.code: starts for position, starts in man.starts.items()},
        _trimmed(man.reputation),
    ]


def _trimmed(line: tuple[Any, ...]) -> tuple[Any, ...]:
    """A line without its closing zeros, which the defaults put back."""
    while line and not line[-1]:
        line = line[:-1]
    return line
