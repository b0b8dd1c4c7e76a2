"""The clubs that a team is measured against, and the totals of their records."""

from collections.abc import Iterable
from typing import TypeVar

from hotstove.history.stats import Batting, Fielding, Pitching, Season, TeamSeason

_Line = TypeVar("_Line", Batting, Pitching, Fielding)
_ENOUGH_AT_BATS = 10_000
_BALANCED_FROM = 2023  # Since when every club has played every other.
_FULL_SEASON, _SHORTEST_SCALED = 162, 60


def total(lines: Iterable[_Line], empty: _Line) -> _Line:
    return type(empty)(*map(sum, zip(empty, *lines, strict=True)))


def peers(season: Season, league: str) -> list[TeamSeason]:
    """The league's clubs or, if it is small or unknown, the whole year's."""
    teams = [team for team in season.teams.values() if team.listing.league == league]
    at_bats = sum(man.batting.at_bats for team in teams for man in team.players.values())
    whole_year = at_bats < _ENOUGH_AT_BATS or season.year >= _BALANCED_FROM
    return list(season.teams.values()) if whole_year else teams


def season_scale(team_games: int) -> float:
    """Brings the counts of a short season up toward a full one's."""
    return _FULL_SEASON / max(team_games, _SHORTEST_SCALED) if team_games < 140 else 1.0
