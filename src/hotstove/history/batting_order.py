"""Putting nine men in the order that their own manager would have."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from hotstove.baseball.field import Position
from hotstove.baseball.team import Spot
from hotstove.history.assignment import best_assignment
from hotstove.history.stats import PlayerSeason, TeamSeason


class BatterTraits(NamedTuple):
    """What marks a batter for a place in the order."""

    on_base: float
    power: float
    speed: float
    driving_in: float  # Runs batted in, against runs scored.
    turns: float  # Times up in a game, which fall with each place down the order.


# How much each place wants each trait, per standard deviation within the lineup.
_WANTED = (
    BatterTraits(0.3, -0.3, 0.5, -1.0, 1.5),
    BatterTraits(0.2, -0.2, 0.1, -0.4, 1.0),
    BatterTraits(0.5, 0.5, 0.1, 0.2, 0.8),
    BatterTraits(0.3, 0.9, -0.1, 0.6, 0.4),
    BatterTraits(0.1, 0.5, -0.1, 0.5, 0.0),
    BatterTraits(-0.1, 0.2, -0.1, 0.3, -0.4),
    BatterTraits(-0.3, -0.1, -0.1, 0.2, -0.7),
    BatterTraits(-0.4, -0.6, -0.3, 0.0, -1.1),
    BatterTraits(-0.6, -0.9, 0.0, -0.4, -1.5),
)
_DOUBT = 40  # Turns of a weak hitter added to each line, so that 2 for 3 does not bat cleanup.


def batting_order(team: TeamSeason, spots: Sequence[Spot]) -> tuple[Spot, ...]:
    """The spots in order. The pitcher is last, unless he hit like a regular."""
    last = [
        spot
        for spot in spots
        if spot.position is Position.PITCHER and not hits_like_regular(team, spot.player)
    ]
    rest = [spot for spot in spots if spot not in last]
    batters = _standardized([_traits(team.players[spot.player]) for spot in rest])
    worth = [
        [sum(want * has for want, has in zip(place, batter, strict=True)) for batter in batters]
        for place in _WANTED[: len(rest)]
    ]
    return (*(rest[n] for n in best_assignment(worth)), *last)


def hits_like_regular(team: TeamSeason, player: str) -> bool:
    """Whether he batted in many of the club's games, and not only in those he pitched."""
    man = team.players[player]
    games = team.games_on_record
    if man.batting.plate_appearances < max(1, 1.5 * games):
        return False
    # The only pitcher of an 1870s club batted every day, however badly.
    return not man.chiefly_pitcher or _production(man) >= _club_production(team)


def _production(man: PlayerSeason) -> float:
    traits = _traits(man)
    return 2 * traits.on_base + traits.power


def _club_production(team: TeamSeason) -> float:
    men = team.players.values()
    turns = sum(man.batting.plate_appearances for man in men)
    return sum(_production(man) * man.batting.plate_appearances for man in men) / turns


def _traits(man: PlayerSeason) -> BatterTraits:
    line = man.batting
    turns = line.plate_appearances
    on_base = line.hits + line.walks + line.hit_by_pitch
    extra_bases = line.total_bases - line.hits
    started = line.games if man.games_started is None else min(man.games_started, line.games)
    full_games = started + (line.games - started) / 4
    return BatterTraits(
        on_base=(on_base + 0.25 * _DOUBT) / (turns + _DOUBT),
        power=(extra_bases + 0.05 * _DOUBT) / (line.at_bats + _DOUBT),
        speed=sqrt(line.stolen_bases / (on_base + 0.25 * _DOUBT)),
        driving_in=(line.runs_batted_in + 5) / (line.runs_batted_in + line.runs + 10),
        turns=(turns + 3.8 * 5) / (full_games + 5),
    )


def _standardized(batters: Sequence[BatterTraits]) -> list[BatterTraits]:
    """Each trait measured against these team-mates, so that one table serves every era."""
    columns = []
    for column in zip(*batters, strict=True):
        mean = sum(column) / len(column)
        spread = sqrt(sum((value - mean) ** 2 for value in column) / len(column))
        columns.append([(value - mean) / max(spread, 1e-6) for value in column])
    return [BatterTraits(*row) for row in zip(*columns, strict=True)]
