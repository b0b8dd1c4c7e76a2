"""What the ratings are measured against: a league's totals, and its best fielders."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hotstove.baseball.terms import Position
from hotstove.history.clutch import Clutch, Runs
from hotstove.history.peers import total
from hotstove.history.stats import Batting, Fielding, Pitching, TeamSeason

_REGULAR_SHARE = 0.25  # Of his team's games, at a position.
_TURNS_TWO = range(Position.FIRST_BASE, Position.SHORTSTOP + 1)


class Norms(NamedTuple):
    batting: Batting
    pitching: Pitching
    fielding: Mapping[Position, Fielding]
    glove_work: Mapping[Position, list[float]]  # Of the regulars at each position, lowest first.
    runs: Runs
    daring: float
    clutch: Clutch = Clutch(0, 0)  # Of the team that is being rated.

    @property
    def era(self) -> float:
        return 27 * self.pitching.earned_runs / self.pitching.outs


def is_regular(position: Position, line: Fielding, team_games: int) -> bool:
    share = _REGULAR_SHARE / (2 if position is Position.PITCHER else 1)
    return line.games >= max(10, share * team_games)


def glove_work(position: Position, line: Fielding) -> float:
    """A game's double plays for an infielder. The others have too few, so their chances count."""
    if position in _TURNS_TWO:
        return line.double_plays / line.games
    if position is Position.CATCHER:
        return line.assists / line.games
    return (line.putouts + line.assists) / line.games


def norms_of(teams: Sequence[TeamSeason]) -> Norms:
    players = [player for team in teams for player in team.players.values()]

    fielding: dict[Position, list[Fielding]] = defaultdict(list)
    work: dict[Position, list[float]] = defaultdict(list)
    for team in teams:
        games = team.games_on_record
        for player in team.players.values():
            for position, line in player.fielding.items():
                fielding[position].append(line)
                if is_regular(position, line, games):
                    work[position].append(glove_work(position, line))
    runs = Runs.of(teams)
    return Norms(
        total((player.batting for player in players), Batting()),
        total((player.pitching for player in players if player.pitching), Pitching()),
        {position: total(lines, Fielding()) for position, lines in fielding.items()},
        {position: sorted(values) for position, values in work.items()},
        runs,
        runs.daring(teams[0].listing.year),
    )
