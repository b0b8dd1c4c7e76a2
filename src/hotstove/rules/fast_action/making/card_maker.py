"""Makes a team's Fast Action cards from its real season. docs/cards.md gives the method."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hotstove.baseball.field import Position
from hotstove.history.stats import Fielding, HistoricalSeason, Pitching, PlayerSeason, TeamSeason
from hotstove.rules.fast_action.cards import LAYOUTS
from hotstove.rules.fast_action.deck import NUMBER
from hotstove.rules.fast_action.making import number_fit, rating_maker
from hotstove.rules.fast_action.making.error_grades import ErrorGrades
from hotstove.tabletop.cards.expected import expecting
from hotstove.tabletop.cards.player_cards import Card, CardKind, PlayerCards
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.search import whole

_ROUNDS = 6
_JUDGED = [lines.SINGLE, lines.DOUBLE, lines.HOMER, lines.WALK, lines.STRIKEOUT]
_NEAR_ENOUGH = np.array([0.01, 0.03, 0.03, 0.02, 0.03])  # As a share of each one's real rate.
_RAREST = 0.001
_RELIEFS_IN_A_START = 3.5
# What is asked of the cards, as a multiple of the record. Calls take some turns from them, and
# injuries give some to the bench. The bunt and the hit and run add strikeouts, and little else.
_ASKED = np.array([0.997, 1.02, 1.015, 1.01, 1.003, 1, 0.978] + [1] * 7)
_DARING_IN_SINGLES, _MOST_IN_SINGLES = 0.38, 0.004
# Ours get more turns than a league that lost many runners, as those that erred most did, or whose
# games were cut short. Between each pair of figures, up to so much less is asked of its cards.
_RAGGED = np.array([0, 0.012, 0.012, 0.005, 0.026, 0, 0.02] + [0] * 7)
_ERRORS_A_GAME, _OUTS_A_GAME = (1.3, 1.7), (25.9, 26.5)
_ERRORS, _DARING_IN_ERRORS = 1.05, 0.9  # Of the real ones.
# The charts strand too many runners where hits were thickest, and too few where errors were.
_HIGH_AVERAGE, _HITTING_IN_ERRORS, _ERRING_IN_ERRORS = (0.258, 0.278), 0.05, -0.04
_ERRORS_A_SACRIFICE = 0.09

_Elsewhere = Mapping[str, Sequence[PlayerSeason]]


def make_cards(season: HistoricalSeason, team: TeamSeason) -> dict[str, PlayerCards]:
    """A team's cards, by player."""
    league, games = league_of(season, team.listing.league).for_team(team), team.games_on_record
    roster = PlayerRows.of([team], league.targets, league.norms, league.errors.shares)
    elsewhere = _with_other_clubs(season, team)
    batting = _batting_cards(league, roster, games, elsewhere)
    pitching = _pitching_cards(league, roster, games, elsewhere)
    gloves = (
        rating_maker.fielding_ratings(x, league.norms, league.errors.steps) for x in roster.men
    )
    return dict(zip(team.players, map(PlayerCards, batting, pitching, gloves), strict=True))


class PlayerRows(NamedTuple):
    """What the fit needs to know of some players, with a row for each."""

    men: list[PlayerSeason]
    at_bat: lines.Array
    on_the_mound: lines.Array
    out_types: lines.Counts
    special: lines.Array
    tops: lines.Counts  # Of his PB range: the usual, the lowest and the highest.
    starting: lines.Array

    @classmethod
    def of(
        cls,
        teams: Sequence[TeamSeason],
        targets: lines.Targets,
        norms: rating_maker.Norms,
        e_shares: lines.Array,
    ) -> "PlayerRows":
        men, rows, passed_balls = [], [], []
        for team in teams:
            games, own = team.games_on_record, list(team.players.values())
            men += own
            passed_balls += [_passed_balls(own)] * len(own)
            for man in own:
                kind = rating_maker.batter_type(man, games)
                bd = int(rating_maker.clutch_batting(man.batting, games))
                if kind == "P":
                    bd = number_fit.NO_BD
                out_type = number_fit.OUT_TYPES.index("P" if kind == "P" else f"R{kind[-1]}")
                rows.append((out_type, bd, *rating_maker.pb_tops(man, norms)))
        pitching = targets.pitching(men)
        pitching[:, lines.PASSED_BALL] = passed_balls
        rated = np.array(rows)
        out_types, bds, tops = rated[:, 0], rated[:, 1], rated[:, 2:]
        starting = np.array([_starting(man.pitching or Pitching()) for man in men])
        batting = targets.batting(men)
        asked = _asked(norms)
        special = number_fit.specials(bds, e_shares)
        return cls(men, asked * batting, asked * pitching, out_types, special, tops, starting)

    def only(self, chosen: lines.Array) -> "PlayerRows":
        rows = np.flatnonzero(chosen)
        men = [self.men[row] for row in rows]
        return PlayerRows._make([men, *(part[rows] for part in self[1:])])

    def fit_batters(
        self, pitcher: number_fit.Pitchers, lean: lines.Array
    ) -> tuple[lines.Counts, number_fit.Batters]:
        numbers = number_fit.fit_batters(pitcher, self.at_bat + lean, self.out_types, self.special)
        return numbers, number_fit.Batters.of(numbers, self.out_types, self.special)

    def fit_pitchers(self, batter: number_fit.Batters) -> number_fit.FittedPitchers:
        return number_fit.fit_pitchers(batter, self.on_the_mound, self.tops, self.starting)


class LeagueFit(NamedTuple):
    """A league's average batter and pitcher, and what its players are measured against."""

    targets: lines.Targets
    norms: rating_maker.Norms
    batter: number_fit.Batters
    pitcher: number_fit.Pitchers
    batters_lean: (
        lines.Array
    )  # What rounding would lose on average, if it were not asked for again.
    errors: ErrorGrades

    def for_team(self, team: TeamSeason) -> "LeagueFit":
        norms = self.norms._replace(clutch=self.norms.runs.clutch(team))
        return self._replace(targets=self.targets.for_team([*team.players.values()]), norms=norms)


def _with_other_clubs(season: HistoricalSeason, team: TeamSeason) -> _Elsewhere:
    """A user's team has no other clubs: it may be a copy of one of the season's."""
    clubs = season.teams if team.listing.id in season.teams else {}
    others = [club.players for name, club in clubs.items() if name != team.listing.id]
    return {man: [club[man] for club in others if man in club] for man in team.players}


def _asked(norms: rating_maker.Norms) -> lines.Array:
    """What a league's cards are asked for, as a multiple of each real rate."""
    short = np.interp(norms.pitching.outs / max(norms.pitching.starts, 1), _OUTS_A_GAME, (1, 0))
    asked: lines.Array = _ASKED - _RAGGED * max(_erring(norms), short)
    asked[lines.SINGLE] += min(_DARING_IN_SINGLES * norms.daring, _MOST_IN_SINGLES)
    return asked


def _erring(norms: rating_maker.Norms) -> float:
    """From 0 for most leagues to 1 for those that erred most."""
    return float(np.interp(norms.errors / max(norms.pitching.starts, 1), _ERRORS_A_GAME, (0, 1)))


def _batting_cards(
    league: LeagueFit, roster: PlayerRows, games: int, elsewhere: _Elsewhere
) -> Iterator[Card]:
    counts, batters = roster.fit_batters(league.pitcher, league.batters_lean)
    given = number_fit.meeting(batters, league.pitcher)
    for man, row, line in zip(roster.men, counts.tolist(), given, strict=True):
        numbers, bats = dict(zip(number_fit.BATTERS, row, strict=True)), man.player.bats
        ratings = rating_maker.batting_ratings(
            man, league.norms, games, numbers["K"], elsewhere[man.player.id]
        )
        infield = min({"A": 2, "B": 1, "C": 1}.get(ratings["OBR"], 0), numbers["1B8"] // 3)
        numbers |= _by_field("1B", numbers["1B8"] - infield, bats) | {"1BF": infield}
        numbers |= _by_field("2B", numbers["2B8"], bats)
        card = Card(ratings, _laid_out(CardKind.BATTING, man, numbers))
        yield expecting(card, league.targets.batting_rates(man, line))


def _pitching_cards(
    league: LeagueFit, roster: PlayerRows, games: int, elsewhere: _Elsewhere
) -> Iterator[Card]:
    arms = roster.fit_pitchers(league.batter)
    given = number_fit.meeting(league.batter, arms.pitchers)
    rows = zip(arms.top.tolist(), arms.numbers.tolist(), arms.wild.tolist(), strict=True)
    for man, (top, row, wild), line in zip(roster.men, rows, given, strict=True):
        numbers = dict(zip((*number_fit.PITCHERS, *number_fit.WILD), row + wild, strict=True))
        infield = min(numbers["1B8"], 1)
        numbers |= _by_field("1B", numbers["1B8"] - infield, "S") | {"1BF": infield}
        ratings = rating_maker.pitching_ratings(man, top, games, elsewhere[man.player.id])
        card = Card(ratings, _laid_out(CardKind.PITCHING, man, numbers))
        yield expecting(card, league.targets.pitching_rates(man, line)) if man.pitching else card


def _by_field(hit: str, count: int, bats: str) -> dict[str, int]:
    """Thirds, with what is left over going to the side that he pulls to."""
    fields = {"R": "789", "L": "987"}.get(bats, "879")
    return {hit + field: (count + 2 - place) // 3 for place, field in enumerate(fields)}


def _laid_out(kind: CardKind, player: PlayerSeason, numbers: Mapping[str, int]) -> Column:
    """From 11 up in the card's order. What is left is OUT."""
    *results, out = LAYOUTS[kind].results
    bands, start = [], 0
    for result in results:
        bands.append(Band(NUMBER.faces[start : start + numbers[result]], result))
        start += numbers[result]
    return Column(kind, player.player.id, NUMBER, [*bands, Band(NUMBER.faces[start:], out)])


def _starting(line: Pitching) -> float:
    """The share of a pitcher's work that he did in starts."""
    reliefs = max(line.games - line.starts, 0)
    return line.starts / max(line.starts + reliefs / _RELIEFS_IN_A_START, 1)


def _passed_balls(men: Sequence[PlayerSeason]) -> float:
    """A team's, for each batter faced. They are on the pitchers' cards."""
    passed = sum(man.fielding.get(Position.CATCHER, Fielding()).passed_balls for man in men)
    return passed / max(sum(man.pitching.batters_faced for man in men if man.pitching), 500)


@lines.once_for_each_league
def league_of(teams: Sequence[TeamSeason]) -> LeagueFit:
    """Fits batters and pitchers to each other in turn."""
    targets, norms = lines.Targets.of(teams), rating_maker.norms_of(teams)
    errors = _error_grades(teams, targets, norms)
    everyone = PlayerRows.of(teams, targets, norms, errors.shares)
    turns = lines.batting_counts([man.batting for man in everyone.men])[:, lines.TURN]
    faced = targets.pitched(everyone.men)[:, lines.TURN]
    batters, pitchers = everyone.only(turns), everyone.only(faced)
    turns, faced = turns[turns > 0], faced[faced > 0]

    # At first the pitchers' cards give singles, strikeouts and walks at the league's own rates.
    shared = number_fit.NUMBERS * targets.league[None, [lines.SINGLE, lines.STRIKEOUT, lines.WALK]]
    read = faced @ number_fit.cards_read(pitchers.tops[:, 0], pitchers.starting) / faced.sum()
    pitcher = number_fit.Pitchers.of(shared, np.zeros((1, 3), dtype=np.int64), read[None])
    real, lean = turns @ batters.at_bat / turns.sum(), np.zeros(lines.OUTCOMES)
    tried: list[tuple[int, LeagueFit]] = []
    for _ in range(_ROUNDS):
        batter = batters.fit_batters(pitcher, lean)[1].mean(turns)
        league = LeagueFit(targets, norms, batter, pitcher, lean, errors)
        gap = real - number_fit.meeting(batter, pitcher)[0]
        gap[lines.ON_ERROR :] = 0
        lean = lean + 0.8 * gap
        pitcher = pitchers.fit_pitchers(batter).pitchers.mean(faced, batter)
        tried.append((_miss(number_fit.meeting(batter, pitcher)[0], real), league))
    # Whole numbers make the rounds swing about the mark, so the last need not be the nearest.
    return min(tried[1:], key=lambda each: each[0])[1]


def _miss(given: lines.Array, real: lines.Array) -> int:
    """How far a league's line is from the real one."""
    shares = ((given - real) / np.maximum(real, _RAREST))[_JUDGED]
    return int((whole(shares / _NEAR_ENOUGH) ** 2).sum())


def _error_grades(
    teams: Sequence[TeamSeason], targets: lines.Targets, norms: rating_maker.Norms
) -> ErrorGrades:
    """Error checks are left the league's errors that steals and bunts do not give."""
    on_bunts = _ERRORS_A_SACRIFICE * norms.batting.sacrifice_bunts
    average, erring = norms.batting.hits / max(norms.batting.at_bats, 1), _erring(norms)
    hitting = float(np.interp(average, _HIGH_AVERAGE, (0, 1 - erring)))
    share = _ERRORS + _DARING_IN_ERRORS * norms.daring
    share += _HITTING_IN_ERRORS * hitting + _ERRING_IN_ERRORS * erring
    checked = share * norms.errors - norms.errors_on_steals - on_bunts
    return ErrorGrades.of(teams, norms.fielding, targets.league * targets.turns, checked)
