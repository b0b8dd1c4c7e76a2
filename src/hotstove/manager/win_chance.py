"""The chance of winning one game, from any moment of it. docs/odds.md says what it assumes."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from hotstove.baseball.play import BATTER_STAYS, Play
from hotstove.baseball.record import Note
from hotstove.baseball.state import GameState
from hotstove.baseball.terms import Side
from hotstove.manager import choices
from hotstove.tabletop.base_out import MOST_RUNS, Array, BaseOut, facing, place
from hotstove.tabletop.cards import Profile, Role
from hotstove.tabletop.chain import Chain, half_inning
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.odds import Odds, Walker
from hotstove.tabletop.ruleset import Entries, Ruleset, Situation

_STARTER_GOES = 6  # Innings.
_MOST_MODELS = 4
_models: list[tuple[object, BaseOut]] = []


def usual_walker(deck: Deck, heed: Callable[[], object] = int) -> Walker:
    """In the middle of a play, both managers choose as the computer usually would."""
    return Walker(deck, lambda state, choice: choices.choose(state, choice).key, heed)


def _model(rules: Ruleset, opening: Situation, deck: Deck) -> BaseOut:
    """It takes seconds to learn, so games with the same rules share one."""
    key = (rules, dict(opening.kit.charts), opening.kit.switches, deck.cards)
    for known, model in _models:
        if known == key:
            return model
    _models[:] = [(key, BaseOut(rules, opening)), *_models[: _MOST_MODELS - 1]]
    return _models[0][1]


def _typical_reliever(opening: Situation, side: Side) -> str:
    """The one whose runs allowed are nearest to the whole bullpen's, or else the starter."""
    profiles = opening.kit.profiles[side]
    pen = [x for x in opening.state.bench(side) if profiles[x].role in (Role.RELIEVER, Role.CLOSER)]

    def allowed(*men: Profile) -> float:
        lines = [man.pitching for man in men if man.pitching]
        return (sum(x.runs for x in lines) + 5) / (sum(x.outs for x in lines) + 27)

    usual = allowed(*(profiles[player] for player in pen))
    starter = opening.state.clubs[side].lineup.pitcher
    return min(pen, key=lambda player: abs(allowed(profiles[player]) - usual), default=starter)


class WinChance:
    """Every chance is the home team's. Making one is slow, and asking it is quick."""

    def __init__(self, rules: Ruleset, opening: Situation, walker: Walker) -> None:
        self.walker = walker
        self._model = _model(rules, opening, walker.deck)
        self._last = opening.state.setup.bats_last
        self._matchups: dict[object, Array] = {}
        self._chances = lru_cache(maxsize=20_000)(self._states)

        def half(side: Side, pitcher: str) -> Array:
            order = (facing(opening.state, side, slot, pitcher) for slot in range(9))
            return half_inning([self._steps(rules.opening(opening.kit, x)) for x in order])

        early = [half(side, opening.state.clubs[side.other].lineup.pitcher) for side in Side]
        late = [half(side, _typical_reliever(opening, side.other)) for side in Side]

        def halves(inning: int, bottom: bool) -> Array:
            side = self._last if bottom else self._last.other
            return (early if inning <= _STARTER_GOES else late)[side]

        self._chain = Chain(opening.state.setup.rules, halves)

    def at(self, state: GameState) -> float:
        if state.over:
            return 0.5 if state.winner is None else float(state.winner is Side.HOME)
        if placed := state.runner_to_place():
            state = state.after(placed)
        return float(self._row(state, 0, 0)[place(state)])

    def with_batter_up(self, situation: Situation) -> float:
        """Like `at`, but it knows who is really at bat and on the mound for this one turn."""
        state = situation.state
        if state.over or not state.defense_is_set or state.runner_to_place():
            return self.at(state)
        return self.after_steps(state, self._steps(situation)[place(state)])

    def after_steps(self, state: GameState, steps: Array) -> float:
        """`steps` is this state's row of `base_out` Steps."""
        rows = [[self._row(state, runs, n) for n in (0, 1)] for runs in range(MOST_RUNS + 1)]
        return float(np.vdot(steps.transpose(1, 2, 0), rows))

    def after(self, situation: Situation, endings: Odds[Entries]) -> float:
        """Over the ways that a play may end. One that leaves the batter up still counts on him."""
        return sum(share * self._after(situation, entries) for entries, share in endings.items())

    def _after(self, situation: Situation, entries: Entries) -> float:
        state = situation.state
        plays = [entry for entry in entries if isinstance(entry, Play)]
        for play in plays:
            state = state.after(play)
        if state.batting is not situation.state.batting or any(
            x.event not in BATTER_STAYS for x in plays
        ):
            return self.at(state)
        for entry in entries:
            situation = situation.after(entry) if isinstance(entry, Play | Note) else situation
        return self.with_batter_up(situation)

    def _steps(self, situation: Situation) -> Array:
        state = situation.state
        today = situation.pitcher_report(state.fielding).ratings
        key = (state.batting, state.batter, state.pitcher, *today.values())
        if key not in self._matchups:
            verdicts = self._model.verdicts(self.walker, situation)
            self._matchups[key] = self._model.steps(self.walker, verdicts)
        return self._matchups[key]

    def _row(self, state: GameState, runs: int, turns: int) -> Array:
        """For each base-out state, once the side at bat has had these more runs and turns."""
        bottom = state.bottom
        first, last = state.clubs[self._last.other].turns, state.clubs[self._last].turns
        slots = ((first + turns * (not bottom)) % 9, (last + turns * bottom) % 9)
        lead = state.lead(self._last) + (runs if bottom else -runs)
        return self._chances(state.inning, bottom, lead, slots)

    def _states(self, inning: int, bottom: bool, lead: int, slots: tuple[int, int]) -> Array:
        chances = self._chain.chances(inning, bottom, lead, slots)
        return chances if self._last is Side.HOME else 1 - chances
