"""Makes a team's Red-Blue cards from its real season. docs/cards.md gives the method."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np

from hotstove.history.stats import HistoricalSeason, PlayerSeason, TeamSeason
from hotstove.rules.red_blue.cards import PITCHERS_CARD
from hotstove.rules.red_blue.making import batter_fit, layout, matchup, rating_maker
from hotstove.rules.red_blue.making.league import LeagueFit, league_of
from hotstove.rules.red_blue.making.matchup import BLUE_WAYS, COLUMNS, DECK, ROWS, Pitchers
from hotstove.rules.red_blue.making.worth import CODES, HIT_NUMBERS, PITCHES
from hotstove.rules.red_blue.readings import SUM, SUM_AND_RED
from hotstove.tabletop.cards.expected import expecting
from hotstove.tabletop.cards.player_cards import Card, CardKind, PlayerCards
from hotstove.tabletop.cards.ratings import NO_NUMBERS
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.fitting.lines import Array

_CELLS = [column * ROWS + row for row in range(ROWS) for column in range(COLUMNS)]


def make_cards(season: HistoricalSeason, team: TeamSeason) -> dict[str, PlayerCards]:
    """A team's cards, by player."""
    league, men = league_of(season, team.listing.league).for_team(team), list(team.players.values())
    sums = rating_maker.team_ratings(team, league.norms)
    gloves = rating_maker.fielding_ratings(team, league.norms, sums)
    best, at_bat = batter_fit.fit_hit_numbers(league.stock.pitchers, league.targets.batting(men))
    batting = _batting_cards(league, men, matchup.meeting(at_bat, league.stock.pitchers))
    pitching = _pitching_cards(
        league, team, matchup.defense_of(sums), [HIT_NUMBERS[x] for x in best]
    )
    return {
        player: PlayerCards(bat, arm, gloves[player])
        for player, bat, arm in zip(team.players, batting, pitching, strict=True)
    }


def _batting_cards(
    league: LeagueFit, men: list[PlayerSeason], as_pitchers: Array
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
            column = _column(CardKind.BATTING, man, grid.ravel().tolist(), CODES)
        else:
            swing, line = 0, as_pitchers[n]
            column = Column(CardKind.BATTING, man.player.id, SUM, [Band(SUM.faces, PITCHERS_CARD)])
        ratings = rating_maker.batting_ratings(man, league.norms) | {"WALK": _numbers(swing)}
        yield expecting(Card(ratings, column), league.targets.batting_rates(man, line))


def _pitching_cards(
    league: LeagueFit, team: TeamSeason, defense: Array, hits: list[str]
) -> Iterator[Card]:
    men, games = list(team.players.values()), team.games_on_record
    behind = np.tile(defense, (len(men), 1))
    counts, nk = league.pitches(men, behind)
    grids = [layout.pitchers_grid(row) for row in counts.tolist()]
    pitchers = Pitchers(layout.pitch_shares(grids) / DECK, nk / BLUE_WAYS, behind)
    given = matchup.meeting(league.batter, pitchers)
    for man, grid, ways, hit, line in zip(men, grids, nk, hits, given, strict=True):
        ratings = rating_maker.pitching_ratings(man, league.norms, team, games)
        ratings |= {"NK": _numbers(ways), "HIT": hit}
        card = Card(ratings, _column(CardKind.PITCHING, man, grid, PITCHES))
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
