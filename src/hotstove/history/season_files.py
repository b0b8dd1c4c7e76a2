"""The layout of the bundled files, both ways: a CSV index, and gzipped JSON for each year."""

import csv
import gzip
import json
from collections.abc import Iterable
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

_INDEX = "teams.csv"
_TEAM_FACTS = ("retrosheet_id", "franchise", "division", "runs", "runs_allowed", "earned_runs")


def read_index(folder: Path) -> tuple[TeamListing, ...]:
    with (folder / _INDEX).open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file)
        next(rows)
        return tuple(
            TeamListing(team, int(year), name, nickname, league, int(games), int(won), int(lost))
            for team, year, name, nickname, league, games, won, lost in rows
        )


def write_index(folder: Path, listings: Iterable[TeamListing]) -> None:
    with (folder / _INDEX).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([TeamListing._fields, *listings])


def season_path(folder: Path, year: int) -> Path:
    return folder / f"{year}.json.gz"


def read_season(folder: Path, year: int) -> HistoricalSeason:
    teams = map(_team_from, json.loads(gzip.decompress(season_path(folder, year).read_bytes())))
    return HistoricalSeason(year, {team.listing.id: team for team in teams})


def read_stints(folder: Path) -> dict[str, dict[str, list[tuple[str, int]]]]:
    """The stints by year and player, as packaging/build_stints.py writes them."""
    return dict(json.loads(gzip.decompress((folder / "stints.json.gz").read_bytes())))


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
        **{fact: getattr(team, fact) for fact in _TEAM_FACTS},
        "players": [_player_entry(man) for man in team.players.values()],
    }


def _team_from(entry: dict[str, Any]) -> TeamSeason:
    players = {man.player.id: man for man in map(_player_from, entry["players"])}
    facts = {fact: entry[fact] for fact in _TEAM_FACTS}
    return TeamSeason(TeamListing(*entry["listing"]), players, **facts)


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
    ]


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


def _trimmed(line: tuple[int, ...]) -> tuple[int, ...]:
    """A line without its closing zeros, which the defaults put back."""
    while line and not line[-1]:
        line = line[:-1]
    return line
