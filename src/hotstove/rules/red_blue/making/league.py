"""A league as Red-Blue cards see it: the average batter, and the average pitcher whom he faces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hotstove.history.stats import PlayerSeason, TeamSeason
from hotstove.rules.red_blue.making import batter_fit, matchup, pitcher_fit
from hotstove.rules.red_blue.making.batter_fit import Grids, Stock
from hotstove.rules.red_blue.making.matchup import BLUE_WAYS, DECK, Batters, Pitchers
from hotstove.rules.red_blue.making.rating_maker import Norms, bats_from_grid, team_ratings
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.leagues import once_for_each_league
from hotstove.tabletop.fitting.lines import (
    DOUBLE_PLAY,
    ON_ERROR,
    SAC_FLY,
    TURN,
    Array,
    Counts,
    Targets,
)

_SAMPLE = 40  # Batters, spread over the league's turns, who stand for all with grids.
_ROUNDS = 2
_HIT_BY_Z = 0.93  # Z gives a little less than all hit batters, and the rest must not become walks.
# What a code is worth was learned with so many men reaching first, and reaching at all.
_ON_FIRST, _ON_BASE = 0.255, 0.33
# So many turns at the league's rate are mixed into a batter's own, which are much a matter of luck.
_LUCK = {DOUBLE_PLAY: 200, SAC_FLY: 600}


class LeagueFit(NamedTuple):
    """A league's average batter and pitcher, and what its players are measured against."""

    targets: Targets
    norms: Norms
    batter: Batters
    stock: Stock
    lean: Array  # What the grids would lack on average, if it were not asked for again.

    def for_team(self, team: TeamSeason) -> "LeagueFit":
        norms = self.norms._replace(clutch=self.norms.runs.clutch(team))
        return self._replace(targets=self.targets.for_team([*team.players.values()]), norms=norms)

    def wanted_at_bat(self, men: Sequence[PlayerSeason]) -> Array:
        wanted, league = self.targets.batting(men), self.targets.league
        in_play = wanted @ lines.OUTS_IN_PLAY / (league @ lines.OUTS_IN_PLAY)
        turns = np.array([man.batting.plate_appearances for man in men])
        for outcome, luck in _LUCK.items():
            own = turns / (turns + luck) if league[outcome] else 1
            wanted[:, outcome] = own * wanted[:, outcome] + (1 - own) * league[outcome] * in_play
        wanted[:, DOUBLE_PLAY] *= _ON_FIRST / (league[lines.SINGLE] + league @ lines.FREE_PASSES)
        wanted[:, SAC_FLY] *= (_ON_BASE / (league @ lines.ON_BASE)) ** 2
        wanted[:, lines.HIT_BATTER] *= _HIT_BY_Z
        speed = np.array([0.7 + 0.1 * self.norms.running(man) for man in men])
        wanted[:, ON_ERROR] = self.norms.reach_on_error * in_play * speed
        return wanted

    def grids(self, men: Sequence[PlayerSeason]) -> Grids:
        regular = [man.batting.plate_appearances >= 250 for man in men]
        drive = [self.norms.drive(man) for man in men]
        return batter_fit.fit_grids(self.stock, self.wanted_at_bat(men) + self.lean, regular, drive)

    def pitches(self, men: Sequence[PlayerSeason], defense: Array) -> tuple[Counts, Counts]:
        wanted, targets = self.targets.pitching(men), self.targets
        wildness = np.array([self.norms.wildness(man) for man in men])
        return pitcher_fit.fit_counts(self.batter, targets.league, wanted, wildness, defense)


@once_for_each_league
def league_of(teams: Sequence[TeamSeason]) -> LeagueFit:
    """Fits batters and pitchers to each other in turn."""
    targets, norms = Targets.of(teams), Norms.of(teams)
    men = [man for team in teams for man in team.players.values()]
    staffs = [[man for man in team.players.values() if man.pitching] for team in teams]
    arms = [man for staff in staffs for man in staff]
    gloves = [matchup.defense_of(team_ratings(team, norms)) for team in teams]
    defense = np.repeat(gloves, list(map(len, staffs)), axis=0)
    faced = targets.pitched(arms)[:, TURN]
    hitters = [man for man in men if bats_from_grid(man, norms)]
    weak = [man for man in men if man.batting.at_bats and not bats_from_grid(man, norms)]
    sample = _spread(targets, hitters)
    turns = [lines.batting_counts([man.batting for man in x])[:, TURN] for x in (hitters, weak)]
    weights = np.append(np.full(_SAMPLE, turns[0].sum() / _SAMPLE), turns[1])

    usual = pitcher_fit.usual_counts(targets.league)[None] / DECK
    pitcher = Pitchers(usual, np.array([0.08]), (faced @ defense)[None] / faced.sum())
    league = LeagueFit(
        targets, norms, matchup.with_hit_numbers(), Stock.against(pitcher), np.zeros(lines.OUTCOMES)
    )
    everyone = turns[0] @ targets.batting(hitters) / turns[0].sum()
    for _ in range(_ROUNDS):
        batters = league.grids(sample).batters
        given = matchup.meeting(batters, pitcher).mean(axis=0)
        lean = league.lean + (league.wanted_at_bat(sample).mean(axis=0) - given) * 0.8
        batters.lines[:, :, :ON_ERROR] += _to_the_league(everyone - given)
        _, others = batter_fit.fit_hit_numbers(pitcher, targets.batting(weak))
        batter = Batters(*map(np.concatenate, zip(batters, others, strict=True))).mean(weights)
        league = league._replace(batter=batter, lean=lean)
        counts, nk = league.pitches(arms, defense)
        pitcher = Pitchers(counts / DECK, nk / BLUE_WAYS, defense).mean(faced)
        league = league._replace(stock=Stock.against(pitcher))
    return league


def _spread(targets: Targets, hitters: list[PlayerSeason]) -> list[PlayerSeason]:
    """From the worst hitter to the best, at even steps through their turns."""
    worth = np.rint(1e6 * targets.batting(hitters) @ lines.WOBA)
    order = np.argsort(worth, kind="stable")
    turns = np.cumsum([hitters[place].batting.plate_appearances for place in order])
    marks = (2 * np.arange(_SAMPLE) + 1) * turns[-1] // (2 * _SAMPLE)
    return [hitters[place] for place in order[np.searchsorted(turns, marks)]]


def _to_the_league(gap: Array) -> Array:
    """What makes the sample's lines those of the whole league. A Z is no batter's doing."""
    return np.outer(np.arange(len(matchup.PITCH)) != matchup.PITCH["Z"], gap[:ON_ERROR])
