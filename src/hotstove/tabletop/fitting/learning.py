"""Learns what a card's entries are worth by walking the rules, and reads what was learned.

Walking takes seconds, so `packaging/learn_worth.py` keeps the outcome among the resources.
"""

import json
from collections.abc import Mapping
from functools import cache

import numpy as np

from hotstove.baseball.field import FIELD
from hotstove.baseball.play import BATTER_STAYS, Ball, Event, Mark, Play
from hotstove.baseball.record import Setup
from hotstove.baseball.run_expectancy import HOW_OFTEN
from hotstove.baseball.state import BASE_STATES, GameState
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.team import LeagueRules, Lineup, Player, Spot, Team
from hotstove.bundled import resource
from hotstove.tabletop.cards.player_cards import GLOVES, Card, CardKind, PlayerCards
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.lines import Array
from hotstove.tabletop.odds import base_out
from hotstove.tabletop.odds.walker import Odds, Walker
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.situation import Entries, Kit, Situation, Verdict

FILE = "worth.json"
STATE_SHARES = np.array([HOW_OFTEN[bases][outs] for outs in range(3) for bases in BASE_STATES])
STATE_SHARES /= STATE_SHARES.sum()

_OUTCOMES = {
    Event.SINGLE: lines.SINGLE,
    Event.DOUBLE: lines.DOUBLE,
    Event.TRIPLE: lines.TRIPLE,
    Event.HOME_RUN: lines.HOMER,
    Event.WALK: lines.WALK,
    Event.HIT_BY_PITCH: lines.HIT_BATTER,
    Event.STRIKEOUT: lines.STRIKEOUT,
    Event.ERROR: lines.ON_ERROR,
    Event.WILD_PITCH: lines.WILD_PITCH,
    Event.PASSED_BALL: lines.PASSED_BALL,
    Event.BALK: lines.BALK,
}


@cache
def learned(game: str) -> Mapping[str, Array]:
    """The tables that were learned for a game."""
    tables = json.loads(resource(game, FILE).read_text(encoding="utf-8"))
    return {name: np.array(table, dtype=float) for name, table in tables.items()}


def line_of(endings: Odds[Entries]) -> Array:
    """The line that a play's endings add up to."""
    line = [0.0] * lines.OUTCOMES
    for entries, chance in endings.items():
        for play in (entry for entry in entries if isinstance(entry, Play)):
            if play.event not in BATTER_STAYS:
                line[lines.TURN] += chance
            if play.event in _OUTCOMES:
                line[_OUTCOMES[play.event]] += chance
            elif Mark.SACRIFICE in play.marks:
                line[lines.SAC_FLY] += chance
            elif play.outs > 1 and play.ball is Ball.GROUNDER:
                line[lines.DOUBLE_PLAY] += chance
    return np.array(line)


class TrialGame:
    """A game on the Replay preset between clubs of one ordinary man, but for `ratings`."""

    def __init__(
        self,
        rules: Ruleset,
        walker: Walker,
        ratings: Ratings | None = None,
        grids: Mapping[CardKind, Column] | None = None,
        team_ratings: Ratings | None = None,
    ) -> None:
        self._rules, self._walker = rules, walker
        given = ratings or {}

        def rated(card: str) -> dict[str, str]:
            return {name: given.get(name, x) for name, x in rules.ordinary_ratings(card).items()}

        def card(kind: CardKind) -> Card:
            plain = card_of_only(rules, kind, next(iter(rules.layouts[kind].results)))
            return Card(rated(kind), (grids or {}).get(kind, plain))

        gloves = {glove: rated(glove) for glove in GLOVES}
        cards = PlayerCards(card(CardKind.BATTING), card(CardKind.PITCHING), gloves)
        club, team = dict.fromkeys((at.code for at in FIELD), cards), team_ratings or {}
        switches = rules.preset("replay").switches
        self._kit = Kit(
            cards=(club, club),
            profiles=({}, {}),
            charts=rules.charts(),
            switches=switches,
            team_ratings=(team, team),
        )

    def at(self, state: int) -> Situation:
        return self._rules.opening(self._kit, _states()[state])

    def worth(self, verdict: Verdict, state: int) -> Array:
        return line_of(self._walker.follow(self.at(state), Tactic.PITCH, verdict))

    def worth_by_state(self, verdict: Verdict) -> Array:
        return np.array([self.worth(verdict, state) for state in range(base_out.STATES)])

    def mean_worth(self, verdict: Verdict) -> Array:
        worth: Array = STATE_SHARES @ self.worth_by_state(verdict)
        return worth


def card_of_only(rules: Ruleset, kind: CardKind, result: str) -> Column:
    """A card with one result on every face."""
    reading = rules.card_readings[0]
    return Column(kind, "", reading, [Band(reading.faces, result)])


@cache
def _states() -> list[GameState]:
    team = Team("", "", "", {at.code: Player(at.code, "", at.code) for at in FIELD})
    lineup = Lineup(tuple(Spot(at.code, at) for at in reversed(FIELD)), FIELD[0].code)
    opening = GameState.opening(Setup((team, team), (lineup, lineup), LeagueRules()))
    return [base_out.at_base_out(opening, state) for state in range(base_out.STATES)]
