"""The chance of winning one game, from any moment of it. docs/odds.md says what it assumes."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from hotstove.baseball.field import Base, Side
from hotstove.baseball.lineups import pinch
from hotstove.baseball.play import BATTER_STAYS, Play
from hotstove.baseball.record import Note
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.cards.player_cards import Profile, Role
from hotstove.tabletop.odds.base_out import (
    MOST_RUNS,
    Array,
    BaseOutModel,
    WinChain,
    base_out_index,
    facing,
    half_inning,
    models_for,
)
from hotstove.tabletop.odds.walker import Odds, Walker
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.situation import Entries, Kit, Situation, Verdict

T = TypeVar("T")
_STARTER_GOES = 6  # Innings.


def _typical_reliever(opening: Situation, side: Side) -> str:
    """The reliever whose runs allowed are nearest the whole bullpen's, or else the starter."""
    profiles = opening.kit.profiles[side]
    pen = [x for x in opening.state.bench(side) if profiles[x].role in (Role.RELIEVER, Role.CLOSER)]

    def allowed(*men: Profile) -> float:
        lines = [man.pitching for man in men if man.pitching]
        return (sum(x.runs for x in lines) + 5) / (sum(x.outs for x in lines) + 27)

    usual = allowed(*(profiles[player] for player in pen))
    starter = opening.state.clubs[side].lineup.pitcher
    return min(pen, key=lambda player: abs(allowed(profiles[player]) - usual), default=starter)


class WinChance:
    """The home team's chance in one game. Making one is slow, and asking it is quick.

    What it keeps is the same in whatever order it is asked, so its work may be broken off.
    `models` from a game with the same charts, rules and deck save most of the making.
    """

    def __init__(
        self,
        rules: Ruleset,
        opening: Situation,
        walker: Walker,
        models: tuple[BaseOutModel, BaseOutModel] | None = None,
    ) -> None:
        self.walker = walker
        self._models = models or models_for(rules, opening)
        self._last = last = opening.state.setup.bats_last
        self._rules, self._opening = rules, opening
        self._cache: dict[object, Any] = {}
        self._kits: dict[tuple[int, int], Kit] = {}

        def half(side: Side, pitcher: str) -> Array:
            order = (facing(opening.state, side, slot, pitcher) for slot in range(9))
            return half_inning([self._steps(rules.opening(opening.kit, x)) for x in order])

        early = [half(side, opening.state.clubs[side.other].lineup.pitcher) for side in Side]
        late = [half(side, _typical_reliever(opening, side.other)) for side in Side]

        # It must not hold `self`: in a cycle, these arrays would long outlive their game.
        def halves(inning: int, bottom: bool) -> Array:
            side = last if bottom else last.other
            return (early if inning <= _STARTER_GOES else late)[side]

        self._chain = WinChain(opening.state.setup.rules, halves)

    def at(self, state: GameState) -> float:
        """The chance in a state of the game, with the usual lineups and pitchers."""
        if state.over:
            return 0.5 if state.winner is None else float(state.winner is Side.HOME)
        if placed := state.runner_to_place():
            state = state.after(placed)
        return float(self._row(state, 0, 0)[base_out_index(state)])

    def with_batter_up(self, situation: Situation) -> float:
        """Like `at`, but it knows who is really at bat and on the mound for this one turn."""
        state = situation.state
        unknown = situation.kit.own_cards or not state.defense_is_set
        if unknown or state.over or state.runner_to_place():
            return self.at(state)
        calls = {Tactic.INFIELD_IN: situation.infield_in, Tactic.OUTFIELD_IN: situation.outfield_in}
        return self.at_depth(situation, tuple(call for call, made in calls.items() if made))

    def at_depth(self, situation: Situation, depth: tuple[Tactic, ...]) -> float:
        """`with_batter_up`, with the fielders where these calls would put them from deep."""
        state, here = situation.state, base_out_index(situation.state)
        if not depth:
            return self._after_steps(state, self._steps(situation)[here])
        row = self._cached(
            (self._matchup(situation), here, depth),
            lambda: self._model(situation).at_depth(
                self.walker, self._verdicts(situation), here, depth
            ),
        )
        return self._after_steps(state, row)

    def after_call(self, situation: Situation, tactic: Tactic) -> float:
        """The chance after a call, from a walk of the very play, to set by `with_batter_up`."""
        return self._cached((situation, tactic), lambda: self._walk_call(situation, tactic))

    def _walk_call(self, situation: Situation, tactic: Tactic) -> float:
        pitch, endings = self.with_batter_up(situation), self.walker.play(situation, tactic)
        if not endings:
            return pitch
        chance = self.after(situation, endings)
        if next(situation.read_cards(tactic), None):
            # What the real runners and fielders add to any swing is not the call's doing.
            chance += pitch - self.after(situation, self.walker.play(situation, Tactic.PITCH))
        return min(max(chance, 0), 1)

    def runs_off(self, situation: Situation, side: Side, pitcher: str) -> float:
        """Runs a batter, above the ordinary, that the other side's starters would get off him."""
        state = situation.state

        def when_fresh() -> float:
            states = (facing(self._opening.state, side.other, slot, pitcher) for slot in range(9))
            return sum(map(self._runs, states)) / 9

        def today() -> float:
            return self._model(situation).runs(self.walker, self._verdicts(situation)) - self._runs(
                state
            )

        runs = self._cached((side, pitcher), when_fresh)
        if side is state.fielding and pitcher == state.pitcher:
            runs += self._cached((self._matchup(situation), "today"), today)
        return runs

    def runs_by(self, situation: Situation, side: Side, batter: str) -> float:
        """Runs a turn, above the ordinary, that he would get off the other side's starter."""

        def against_the_starter() -> float:
            state = self._opening.state
            state = facing(state, side, 0, state.clubs[side.other].lineup.pitcher)
            return self._runs(state.after(pinch(state, Base.PLATE, batter)))

        return self._cached((side, batter, "bats"), against_the_starter)

    def worth_of_a_run(self, state: GameState) -> float:
        """What one more run would add to the batting side's chance."""
        here = base_out_index(state)
        return abs(float(self._row(state, 1, 0)[here] - self._row(state, 0, 0)[here]))

    def _runs(self, state: GameState) -> float:
        fresh = self._rules.opening(self._opening.kit, state)
        return self._model(fresh).runs(self.walker, self._verdicts(fresh))

    def _model(self, situation: Situation) -> BaseOutModel:
        return self._models[situation.state.batting]

    def _cards(self, situation: Situation) -> object:
        """A key that stands for the ratings as they are at that moment."""
        kit = situation.kit
        key = id(kit.cards), id(kit.team_ratings)
        self._kits.setdefault(key, kit)  # So that no others can take those ids.
        return key

    def _matchup(self, situation: Situation) -> object:
        state = situation.state
        today = situation.pitcher_report(state.fielding).ratings
        return self._cards(situation), state.batting, state.batter, state.pitcher, *today.values()

    def _cached(self, key: object, work_out: Callable[[], T]) -> T:
        if key not in self._cache:
            self._cache[key] = work_out()
        found: T = self._cache[key]
        return found

    def _after_steps(self, state: GameState, steps: Array) -> float:
        """The chance after a turn, given this state's row of `base_out` Steps."""
        rows = [[self._row(state, runs, n) for n in (0, 1)] for runs in range(MOST_RUNS + 1)]
        return float(np.vdot(steps.transpose(1, 2, 0), rows))

    def after(self, situation: Situation, endings: Odds[Entries]) -> float:
        """The chance over a play's endings. One that leaves the batter up still counts on him."""
        return sum(share * self._after(situation, entries) for entries, share in endings.items())

    def _after(self, situation: Situation, entries: Entries) -> float:
        self.walker.check_cancelled()
        state = situation.state
        plays = [entry for entry in entries if isinstance(entry, Play)]
        for play in plays:
            state = state.after(play)
        turn_is_over = any(play.event not in BATTER_STAYS for play in plays)
        if turn_is_over or state.batting is not situation.state.batting:
            return self.at(state)
        for entry in entries:
            situation = situation.after(entry) if isinstance(entry, Play | Note) else situation
        return self.with_batter_up(situation)

    def _verdicts(self, situation: Situation) -> Odds[Verdict]:
        key = self._matchup(situation)
        return self._cached(key, lambda: self._model(situation).verdicts(self.walker, situation))

    def _steps(self, situation: Situation) -> Array:
        key = self._matchup(situation), "steps"
        return self._cached(
            key, lambda: self._model(situation).steps(self.walker, self._verdicts(situation))
        )

    def _row(self, state: GameState, runs: int, turns: int) -> Array:
        """The chance in each base-out state, once the side at bat has more runs and turns."""
        bottom = state.bottom
        first, last = state.clubs[self._last.other].turns, state.clubs[self._last].turns
        slots = (first % 9, (last + turns) % 9) if bottom else ((first + turns) % 9, last % 9)
        lead = state.lead(self._last) + (runs if bottom else -runs)
        key = (state.inning, bottom, lead, slots)
        chances = self._cached(key, lambda: self._chain.chances(*key))
        return chances if self._last is Side.HOME else 1 - chances
