"""A line is an array of how often each outcome comes. Real seasons as lines, and their rates.

Intentional walks and sacrifice bunts are in no line, since the managers call those.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from hotstove.history import stats
from hotstove.history.peers import peers

Array = NDArray[np.float64]
Counts = NDArray[np.int64]
OUTCOMES = 14
SINGLE, DOUBLE, TRIPLE, HOMER, WALK, HIT_BATTER, STRIKEOUT = range(7)
ON_ERROR, DOUBLE_PLAY, SAC_FLY, WILD_PITCH, PASSED_BALL, BALK, TURN = range(7, OUTCOMES)
UNIT = np.eye(OUTCOMES)
HITS = UNIT[SINGLE : HOMER + 1].sum(axis=0)
BASES = UNIT[SINGLE] + 2 * UNIT[DOUBLE] + 3 * UNIT[TRIPLE] + 4 * UNIT[HOMER]
FREE_PASSES = UNIT[WALK] + UNIT[HIT_BATTER]
ON_BASE = HITS + FREE_PASSES
AT_BATS = UNIT[TURN] - FREE_PASSES - UNIT[SAC_FLY]
OUTS_IN_PLAY = UNIT[TURN] - ON_BASE - UNIT[STRIKEOUT]
WOBA = np.array([0.89, 1.27, 1.62, 2.10, 0.69, 0.72]) @ UNIT[SINGLE : HIT_BATTER + 1]
# Near an ordinary line, how far a change in it moves the two averages.
AVERAGE, SLUGGING = (HITS + 0.27 * FREE_PASSES) / 0.9, (BASES + 0.41 * FREE_PASSES) / 0.9
_ENOUGH_TURNS = 100  # A shorter record is filled out to this many.
# For leagues whose pitchers hardly batted: about what pitchers hit in the 1970s.
_PITCHER_AT_BAT = stats.Batting(
    at_bats=190, hits=28, doubles=4, home_runs=1, walks=8, strikeouts=70, double_plays=2
)
_USUAL_SAC_FLIES = 0.011  # Of outs in play, in the years when they were at-bats.
_LARGEST_SHARE = 0.2  # Of a league's turns, that one club is taken to have had.
_NO_PITCHER = 1.15  # A man who never pitched allows so many times a fringe pitcher's runners.
_Fit = TypeVar("_Fit")


def per_turn(lines: Array) -> Array:
    rates: Array = lines / np.maximum(lines[..., TURN:], 1e-9)
    return rates


def batting_counts(lines: Sequence[stats.Batting]) -> Array:
    counts = np.zeros((len(lines), OUTCOMES))
    for row, x in zip(counts, lines, strict=True):
        walks = max(x.walks - x.intentional_walks, 0)
        row[:WALK] = x.singles, x.doubles, x.triples, x.home_runs
        row[WALK:ON_ERROR] = walks, x.hit_by_pitch, x.strikeouts
        row[DOUBLE_PLAY], row[SAC_FLY] = x.double_plays, x.sacrifice_flies
        row[TURN] = x.at_bats + walks + x.hit_by_pitch + x.sacrifice_flies
    return _possible(counts)


def pitching_counts(lines: Sequence[stats.Pitching], league: Array) -> Array:
    """Pitchers' lines. No record splits their hits, so they are split like the league's."""
    counts = np.zeros((len(lines), OUTCOMES))
    for row, x in zip(counts, lines, strict=True):
        row[SINGLE], row[HOMER] = x.hits - x.home_runs, x.home_runs
        row[WALK:ON_ERROR] = x.walks - x.intentional_walks, x.hit_batters, x.strikeouts
        row[WILD_PITCH], row[BALK] = x.wild_pitches, x.balks
        row[TURN] = (x.batters_faced or x.outs + x.hits + x.walks) - x.intentional_walks
    counts[:, :HOMER] = counts[:, :1] * league[:HOMER] / league[:HOMER].sum()
    return _possible(counts)


def _possible(counts: Array) -> Array:
    """Counts that add up, as an owner's statistics may not."""
    counts = np.maximum(counts, 0)
    counts[:, TURN] = np.maximum(counts[:, TURN], counts[:, :ON_ERROR].sum(axis=1))
    return counts


def _filled_out(counts: Array, fringe: Array) -> Array:
    return per_turn(counts + np.maximum(_ENOUGH_TURNS - counts[:, TURN:], 0) * fringe)


def _fringe(counts: Array, otherwise: Array) -> Array:
    """The line to fill out short records with, if the league's totals are to stay as they were."""
    lacking = np.maximum(1 - counts[:, TURN] / _ENOUGH_TURNS, 0)
    return per_turn(lacking @ counts + 30 * otherwise)


class Targets(NamedTuple):
    """What the cards of one league's players should give."""

    league: Array  # Everyone's batting, for each turn.
    turns: float
    fringe_hitter: Array
    fringe_pitcher_at_bat: Array
    fringe_pitcher: Array
    to_batting: Array  # Makes the pitchers' counts add up to the batters', which old ones do not.
    # A club does not play itself. These are its opponents' lines, as multiples of the league's.
    their_pitching: Array = np.ones(OUTCOMES)
    their_batting: Array = np.ones(OUTCOMES)

    @classmethod
    def of(cls, teams: Sequence[stats.TeamSeason]) -> "Targets":
        men = [man for team in teams for man in team.players.values()]
        batted = batting_counts([man.batting for man in men])
        pitchers = np.array([man.chiefly_pitcher for man in men])
        total = stats.sum_lines((man.batting for man in men), stats.Batting())
        everyone = batting_counts([total])[0]
        league = per_turn(everyone)
        pitched = pitching_counts([man.pitching for man in men if man.pitching], league)
        allowed = pitched.sum(axis=0)
        scale = np.where(allowed * everyone > 0, everyone / np.maximum(allowed, 1), 1)
        return cls(
            league,
            everyone[TURN],
            _fringe(batted[~pitchers], league),
            _fringe(batted[pitchers], per_turn(batting_counts([_PITCHER_AT_BAT]))[0]),
            _fringe(pitched * scale, league),
            scale,
        )

    def for_team(self, men: Sequence[stats.PlayerSeason]) -> "Targets":
        def without(own: Array) -> Array:
            share = min(own[TURN] / self.turns, _LARGEST_SHARE)
            ratios = np.ones(OUTCOMES)
            usual = np.maximum(self.league[:ON_ERROR], 1e-9)
            edge = np.where(usual > 1e-9, (per_turn(own)[:ON_ERROR] / usual - 1).clip(-1, 2), 0)
            ratios[:ON_ERROR] -= edge * share / (1 - share)
            return ratios

        batted = batting_counts([man.batting for man in men]).sum(axis=0)
        pitching = without(self.pitched(men).sum(axis=0))
        # A pitcher's card has little say in the kind of hit.
        pitching[:WALK] = np.average(pitching[:WALK], weights=(self.league * WOBA)[:WALK])
        return self._replace(their_pitching=pitching, their_batting=without(batted))

    def batting(self, men: Sequence[stats.PlayerSeason]) -> Array:
        pitchers = np.array([man.chiefly_pitcher for man in men], dtype=bool)[:, None]
        fringe = np.where(pitchers, self.fringe_pitcher_at_bat, self.fringe_hitter)
        lines = _filled_out(batting_counts([man.batting for man in men]), fringe)
        if not self.league[SAC_FLY]:
            lines[:, SAC_FLY] = _USUAL_SAC_FLIES * lines @ OUTS_IN_PLAY
        return lines / self.their_pitching

    def pitching(self, men: Sequence[stats.PlayerSeason]) -> Array:
        lines = _filled_out(self.pitched(men), self.fringe_pitcher)
        lines[[man.pitching is None for man in men], :STRIKEOUT] *= _NO_PITCHER
        return lines / self.their_batting

    def pitched(self, men: Sequence[stats.PlayerSeason]) -> Array:
        lines = [man.pitching or stats.Pitching() for man in men]
        return pitching_counts(lines, self.league) * self.to_batting

    def batting_rates(self, man: stats.PlayerSeason, line: Array) -> tuple[float, ...]:
        """AVG, OBP and SLG, once he has been given his real share of intentional walks."""
        line, real = line * self.their_pitching, man.batting
        passed = min(real.intentional_walks / max(real.plate_appearances, 1), 1)
        flies_as_at_bats = 0 if self.league[SAC_FLY] else line[SAC_FLY]
        at_bats = max(line @ AT_BATS + flies_as_at_bats, 1e-9)
        on_base = line @ ON_BASE * (1 - passed) + passed
        return float(line @ HITS / at_bats), float(on_base), float(line @ BASES / at_bats)

    def pitching_rates(self, man: stats.PlayerSeason, line: Array) -> tuple[float, ...]:
        """For each batter faced: hits, home runs, walks and strikeouts, as the record counts."""
        real = man.pitching or stats.Pitching()
        passed = min(real.intentional_walks / max(real.batters_faced, 1), 1)
        line = per_turn(line * self.their_batting / self.to_batting) * (1 - passed)
        return float(line @ HITS), line[HOMER], line[WALK] + passed, line[STRIKEOUT]


def once_for_each_league(
    fit: Callable[[Sequence[stats.TeamSeason]], _Fit],
) -> Callable[[stats.HistoricalSeason, str], _Fit]:
    """Calls `fit` with a league's clubs, and keeps its result for as long as the season lives."""
    fits: WeakKeyDictionary[stats.HistoricalSeason, dict[str, _Fit]] = WeakKeyDictionary()

    def league_fit(season: stats.HistoricalSeason, league: str) -> _Fit:
        leagues = fits.setdefault(season, {})
        if league not in leagues:
            leagues[league] = fit(peers(season, league))
        return leagues[league]

    return league_fit
