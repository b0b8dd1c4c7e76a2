"""What many replays came to, laid out for a plot."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from hotstove.league import replays
from hotstove.league.plan import SeasonPlan


class WinRange(NamedTuple):
    """One club's wins over many replays."""

    group: str
    name: str
    wins: Sequence[int]  # In each replay.
    real: int | None  # Its real rate of winning, over as many games as it has here.
    pennant: float
    mine: bool

    @property
    def average(self) -> float:
        return fmean(self.wins)


def win_ranges(plan: SeasonPlan, outcome: replays.ReplaySummary) -> list[WinRange]:
    """Every club's range of wins: by division, and the best first."""
    found: list[WinRange] = []
    for group, clubs in plan.groups.items() if outcome.replays else ():
        lines = []
        for club in clubs:
            games, decided = sum(club.id in x.teams for x in plan.schedule), sum(club.real[:2])
            real = club.real[0] if abs(games - decided) <= 3 else None
            if real is None and games and decided:
                real = round(club.real[0] / decided * games)
            chance = (outcome.pennants if plan.schedule else outcome.titles)[club.id]
            mine, wins = club.id in plan.managed, outcome.wins[club.id]
            lines.append(WinRange(group, club.name, wins, real, chance / outcome.replays, mine))
        found += sorted(lines, key=lambda line: -line.average)
    return found
