"""Makes a team's Red-Blue cards from its real season. docs/cards.md gives the method."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from hotstove.history.stats import HistoricalSeason, PlayerSeason, TeamSeason
from hotstove.rules.red_blue.cards import PITCHERS_CARD
from hotstove.rules.red_blue.deck import SUM, SUM_AND_RED
from hotstove.rules.red_blue.making import grid_fit, layout, matchup, rating_maker
from hotstove.tabletop.cards.expected import expecting
from hotstove.tabletop.cards.player_cards import Card, CardKind, PlayerCards
from hotstove.tabletop.cards.ratings import NO_NUMBERS
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.fitting import lines

_CELLS = [
    column * matchup.ROWS + row for row in range(matchup.ROWS) for column in range(matchup.COLUMNS)
]
_SAMPLE = 40  # Batters, spread over the league's turns, who stand for all with grids.
_ROUNDS = 2
_HIT_BY_Z = 0.93  # Z gives a little less than all hit batters, and the rest must not become walks.
# What a code is worth was learned with so many men reaching first, and reaching at all.
_ON_FIRST, _ON_BASE = 0.255, 0.35
# So many turns at the league's rate are mixed into a batter's own, which are much a matter of luck.
_LUCK = {lines.DOUBLE_PLAY: 200, lines.SAC_FLY: 600}
# The least and the most that is taken off, so that a league's extra turns do not swell its totals.
_FOR_EXTRA_TURNS = {lines.SINGLE: (0.004, 0.006), lines.WALK: (0, 0.02)}


def make_cards(season: HistoricalSeason, team: TeamSeason) -> dict[str, PlayerCards]:
    """A team's cards, by player."""
    league, men = league_of(season, team.listing.league).for_team(team), list(team.players.values())
    sums = rating_maker.team_ratings(team, league.norms)
    gloves = rating_maker.fielding_ratings(team, league.norms, sums).values()
    best, at_bat = grid_fit.fit_hit_numbers(league.stock.pitchers, league.targets.batting(men))
    batting = _batting_cards(league, men, matchup.meeting(at_bat, league.stock.pitchers))
    hit_numbers = [matchup.HIT_NUMBERS[x] for x in best]
    pitching = _pitching_cards(league, team, matchup.defense_of(sums), hit_numbers)
    return dict(zip(team.players, map(PlayerCards, batting, pitching, gloves), strict=True))


class LeagueFit(NamedTuple):
    """A league's average batter and pitcher, and what its players are measured against."""

    targets: lines.Targets
    norms: rating_maker.Norms
    batter: matchup.Batters
    stock: grid_fit.Stock
    lean: lines.Array  # What the grids would lack on average, if it were not asked for again.

    def for_team(self, team: TeamSeason) -> "LeagueFit":
        norms = self.norms._replace(clutch=self.norms.runs.clutch(team))
        return self._replace(targets=self.targets.for_team([*team.players.values()]), norms=norms)

    def wanted_at_bat(self, men: Sequence[PlayerSeason]) -> lines.Array:
        wanted, league = self.targets.batting(men), self.targets.league
        in_play = wanted @ lines.OUTS_IN_PLAY / (league @ lines.OUTS_IN_PLAY)
        turns = np.array([man.batting.plate_appearances for man in men])
        at_bats = wanted @ lines.AT_BATS
        for outcome, luck in _LUCK.items():
            own = turns / (turns + luck) if league[outcome] else 1
            wanted[:, outcome] = own * wanted[:, outcome] + (1 - own) * league[outcome] * in_play
        # A sacrifice fly that he loses is one more at-bat, and must not cost him his average.
        more_at_bats = wanted @ lines.AT_BATS / np.maximum(at_bats, 1e-9)
        wanted[:, : lines.WALK] *= more_at_bats.clip(0.98, 1.02)[:, None]
        wanted[:, lines.DOUBLE_PLAY] *= _ON_FIRST / (
            league[lines.SINGLE] + league @ lines.FREE_PASSES
        )
        wanted[:, lines.DOUBLE_PLAY] *= self.norms.double_play_balls
        wanted[:, lines.SAC_FLY] *= (_ON_BASE / (league @ lines.ON_BASE)) ** 2
        wanted[:, lines.STRIKEOUT] *= self.norms.strikeouts_swinging
        wanted[:, lines.HIT_BATTER] *= _HIT_BY_Z
        for outcome, shares in _FOR_EXTRA_TURNS.items():
            wanted[:, outcome] *= 1 - np.interp(self.norms.extra_turns, (0, 1), shares)
        speed = np.array([0.5 + 0.01 * man.reputation.speed for man in men])
        wanted[:, lines.ON_ERROR] = self.norms.reach_on_error * in_play * speed
        return wanted

    def grids(self, men: Sequence[PlayerSeason]) -> grid_fit.Grids:
        regular = [man.batting.plate_appearances >= 250 for man in men]
        drive = [self.norms.drive(man) for man in men]
        return grid_fit.fit_grids(self.stock, self.wanted_at_bat(men) + self.lean, regular, drive)

    def pitches(
        self, men: Sequence[PlayerSeason], defense: lines.Array
    ) -> tuple[lines.Counts, lines.Counts]:
        wanted, targets = self.targets.pitching(men), self.targets
        wildness = np.array([self.norms.wildness(man) for man in men])
        return grid_fit.fit_counts(self.batter, targets.league, wanted, wildness, defense)


def _batting_cards(
    league: LeagueFit, men: list[PlayerSeason], as_pitchers: lines.Array
) -> Iterator[Card]:
    hitters = [n for n, man in enumerate(men) if rating_maker.bats_from_grid(man, league.norms)]
    fitted = {}
    if hitters:
        cells, swings, batters = league.grids([men[n] for n in hitters])
        given = matchup.meeting(batters, league.stock.pitchers)
        fitted = dict(zip(hitters, zip(cells, swings, given, strict=True), strict=True))
    for n, man in enumerate(men):
        if n in fitted:
            grid, swing, line = fitted[n]
            column = _column(CardKind.BATTING, man, grid.ravel().tolist(), matchup.CODES)
        else:
            swing, line = 0, as_pitchers[n]
            column = Column(CardKind.BATTING, man.player.id, SUM, [Band(SUM.faces, PITCHERS_CARD)])
        ratings = rating_maker.batting_ratings(man, league.norms) | {"WALK": _numbers(swing)}
        yield expecting(Card(ratings, column), league.targets.batting_rates(man, line))


def _pitching_cards(
    league: LeagueFit, team: TeamSeason, defense: lines.Array, hits: list[str]
) -> Iterator[Card]:
    men, games = list(team.players.values()), team.games_on_record
    behind = np.tile(defense, (len(men), 1))
    counts, nk = league.pitches(men, behind)
    grids = [layout.pitchers_grid(row) for row in counts.tolist()]
    pitchers = matchup.Pitchers(
        layout.pitch_shares(grids) / matchup.DECK, nk / matchup.BLUE_WAYS, behind
    )
    given = matchup.meeting(league.batter, pitchers)
    for man, grid, ways, hit, line in zip(men, grids, nk, hits, given, strict=True):
        ratings = rating_maker.pitching_ratings(man, league.norms, team.listing.year, games)
        ratings |= {"NK": _numbers(ways), "HIT": hit}
        card = Card(ratings, _column(CardKind.PITCHING, man, grid, matchup.PITCHES))
        yield expecting(card, league.targets.pitching_rates(man, line)) if man.pitching else card


def _column(kind: CardKind, man: PlayerSeason, cells: list[int], codes: Sequence[str]) -> Column:
    faces = defaultdict(list)
    for face, cell in zip(SUM_AND_RED.faces, _CELLS, strict=True):
        faces[cells[cell]].append(face)
    bands = (Band(tuple(where), codes[code]) for code, where in faces.items())
    return Column(kind, man.player.id, SUM_AND_RED, bands)


@cache
def _numbers(ways: int) -> str:
    """The fewest blue numbers that come up so many ways in 36."""
    sets = (x for size in range(len(SUM.faces)) for x in combinations(SUM.faces, size))
    found = next(x for x in sets if sum(SUM.weights[face] for face in x) == ways)
    return " ".join(found) or NO_NUMBERS


@lines.once_for_each_league
def league_of(teams: Sequence[TeamSeason]) -> LeagueFit:
    """Fits batters and pitchers to each other in turn."""
    men = [man for team in teams for man in team.players.values()]
    targets, norms = lines.Targets.of(teams), rating_maker.Norms.of(teams).leaned(men)
    staffs = [[man for man in team.players.values() if man.pitching] for team in teams]
    arms = [man for staff in staffs for man in staff]
    gloves = [matchup.defense_of(rating_maker.team_ratings(team, norms)) for team in teams]
    defense = np.repeat(gloves, list(map(len, staffs)), axis=0)
    faced = targets.pitched(arms)[:, lines.TURN]
    hitters = [man for man in men if rating_maker.bats_from_grid(man, norms)]
    weak = [
        man for man in men if man.batting.at_bats and not rating_maker.bats_from_grid(man, norms)
    ]
    sample = _spread(targets, hitters)
    turns = [
        lines.batting_counts([man.batting for man in x])[:, lines.TURN] for x in (hitters, weak)
    ]
    weights = np.append(np.full(_SAMPLE, turns[0].sum() / _SAMPLE), turns[1])

    usual = grid_fit.usual_counts(targets.league)[None] / matchup.DECK
    pitcher = matchup.Pitchers(usual, np.array([0.08]), (faced @ defense)[None] / faced.sum())
    batter, lean = matchup.with_hit_numbers(), np.zeros(lines.OUTCOMES)
    league = LeagueFit(targets, norms, batter, grid_fit.Stock.against(pitcher), lean)
    everyone = turns[0] @ targets.batting(hitters) / turns[0].sum()
    for _ in range(_ROUNDS):
        batters = league.grids(sample).batters
        given = matchup.meeting(batters, pitcher).mean(axis=0)
        lean = league.lean + (league.wanted_at_bat(sample).mean(axis=0) - given) * 0.8
        batters.lines[:, :, : lines.ON_ERROR] += _to_the_league(everyone - given)
        _, others = grid_fit.fit_hit_numbers(pitcher, targets.batting(weak))
        batter = matchup.Batters(*map(np.concatenate, zip(batters, others, strict=True))).mean(
            weights
        )
        league = league._replace(batter=batter, lean=lean)
        counts, nk = league.pitches(arms, defense)
        pitcher = matchup.Pitchers(counts / matchup.DECK, nk / matchup.BLUE_WAYS, defense).mean(
            faced
        )
        league = league._replace(stock=grid_fit.Stock.against(pitcher))
    return league


def _spread(targets: lines.Targets, hitters: list[PlayerSeason]) -> list[PlayerSeason]:
    """From the worst hitter to the best, at even steps through their turns."""
    worth = np.rint(1e6 * targets.batting(hitters) @ lines.WOBA)
    order = np.argsort(worth, kind="stable")
    turns = np.cumsum([hitters[place].batting.plate_appearances for place in order])
    marks = (2 * np.arange(_SAMPLE) + 1) * turns[-1] // (2 * _SAMPLE)
    return [hitters[place] for place in order[np.searchsorted(turns, marks)]]


def _to_the_league(gap: lines.Array) -> lines.Array:
    """What makes the sample's lines those of the whole league. A Z is no batter's doing."""
    return np.outer(np.arange(len(matchup.PITCH)) != matchup.PITCH["Z"], gap[: lines.ON_ERROR])
