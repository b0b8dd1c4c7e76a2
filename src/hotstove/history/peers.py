"""A team against its peers: who they are, and the runs that it scored or saved beyond its due."""

from collections.abc import Sequence
from typing import NamedTuple

from hotstove.history.stats import Batting, HistoricalSeason, Pitching, TeamSeason, sum_lines

_ENOUGH_AT_BATS = 10_000
_BALANCED_FROM = 2023  # Since when every club has played every other.
_FULL_SEASON, _SHORTEST_SCALED = 162, 60
_OUTS_A_GAME = 26.8  # For each side, when every game is played out.
_MOST = 0.07
_RUNS_OF_DOUBT = 50  # A short record shows little.
_BASES_A_HIT = 1.25  # Home runs aside. No record has a pitcher's doubles and triples.


def peers(season: HistoricalSeason, league: str) -> list[TeamSeason]:
    """The league's clubs or, if it is small or unknown, the whole year's."""
    teams = [team for team in season.teams.values() if team.listing.league == league]
    at_bats = sum(man.batting.at_bats for team in teams for man in team.players.values())
    whole_year = at_bats < _ENOUGH_AT_BATS or season.year >= _BALANCED_FROM
    return list(season.teams.values()) if whole_year else teams


def season_scale(team_games: int) -> float:
    """Brings the counts of a short season up toward a full one's."""
    return _FULL_SEASON / max(team_games, _SHORTEST_SCALED) if team_games < 140 else 1.0


def game_length(teams: Sequence[TeamSeason]) -> float:
    """How long their games were, as a share of ours: we cut none short for darkness or by rule."""
    outs = sum(x.pitching.outs for team in teams for x in team.players.values() if x.pitching)
    games = sum(team.games_on_record for team in teams)
    return outs / games / _OUTS_A_GAME if outs and games else 1.0


class Clutch(NamedTuple):
    """What a team scored and saved beyond its due, each as a share of its runs."""

    scoring: float
    saving: float


class RunTotals(NamedTuple):
    """The runs that one team or several scored and allowed, and those that their lines call for."""

    scored: float
    due_to_score: float
    allowed: float
    due_to_allow: float

    @classmethod
    def of(cls, teams: Sequence[TeamSeason]) -> "RunTotals":
        men = [man for team in teams for man in team.players.values()]
        bat = sum_lines((man.batting for man in men), Batting())
        arm = sum_lines((man.pitching for man in men if man.pitching), Pitching())
        errors = sum(line.errors for man in men for line in man.fielding.values())
        stolen = bat.stolen_bases - bat.caught_stealing
        bases = bat.total_bases - 4 * bat.home_runs + 0.6 * stolen
        hits, passes = bat.hits - bat.home_runs, bat.walks + bat.hit_by_pitch
        due_to_score = _base_runs(hits, bases, bat.home_runs, passes, bat.at_bats - bat.hits)
        runners, passes = arm.hits - arm.home_runs + errors / 2, arm.walks + arm.hit_batters
        due_to_allow = _base_runs(runners, _BASES_A_HIT * runners, arm.home_runs, passes, arm.outs)
        return cls(bat.runs, due_to_score, arm.runs, due_to_allow)

    def clutch(self, team: TeamSeason) -> Clutch:
        """A team's clutch, measured against this league."""
        own = RunTotals.of([team])
        return Clutch(
            _beyond(own.scored, own.due_to_score * self.scored / max(self.due_to_score, 1)),
            -_beyond(own.allowed, own.due_to_allow * self.allowed / max(self.due_to_allow, 1)),
        )


def _base_runs(hits: float, bases: float, home_runs: int, passes: int, outs: int) -> float:
    """David Smyth's estimate: the runners, times the share of them who are brought round."""
    push = max(1.4 * bases - 0.6 * hits + 2 * home_runs + 0.1 * passes, 0)
    return max(hits + passes, 0) * push / (push + max(outs, 1)) + home_runs


def _beyond(runs: float, due: float) -> float:
    """The share by which `runs` passes `due`. Statistics that give no runs say nothing of it."""
    return min(max((runs - due) / (due + _RUNS_OF_DOUBT), -_MOST), _MOST) if runs else 0.0
