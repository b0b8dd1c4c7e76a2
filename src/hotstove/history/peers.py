"""The clubs that a team is measured against, and the length of their season."""

from hotstove.history.stats import HistoricalSeason, TeamSeason

_ENOUGH_AT_BATS = 10_000
_BALANCED_FROM = 2023  # Since when every club has played every other.
_FULL_SEASON, _SHORTEST_SCALED = 162, 60


def peers(season: HistoricalSeason, league: str) -> list[TeamSeason]:
    """The league's clubs or, if it is small or unknown, the whole year's."""
    teams = [team for team in season.teams.values() if team.listing.league == league]
    at_bats = sum(man.batting.at_bats for team in teams for man in team.players.values())
    whole_year = at_bats < _ENOUGH_AT_BATS or season.year >= _BALANCED_FROM
    return list(season.teams.values()) if whole_year else teams


def season_scale(team_games: int) -> float:
    """Brings the counts of a short season up toward a full one's."""
    return _FULL_SEASON / max(team_games, _SHORTEST_SCALED) if team_games < 140 else 1.0
