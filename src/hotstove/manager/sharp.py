"""The manager who plays the odds, and the keeper of his win chances. It imports numpy."""

from collections.abc import Callable, Iterator
from random import Random

from hotstove.baseball.field import DH, Base, P, Side
from hotstove.baseball.lineups import pinch
from hotstove.baseball.tactics import STEALS, Tactic
from hotstove.manager import bench, bullpen
from hotstove.manager.base import Decision, Manager, ManagerMove, PlayUnderWay, first_allowed
from hotstove.manager.choices import usual_walker
from hotstove.manager.consulting import ManagerQuestion, OddsBasis
from hotstove.manager.historical import guard_against_a_bunt
from hotstove.manager.prospects import Prospect, call_gain, option_prospects
from hotstove.manager.win_chance import WinChance
from hotstove.tabletop.cards.player_cards import Role
from hotstove.tabletop.early_years import early_column
from hotstove.tabletop.odds.base_out import BaseOutModel, models_for
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.questions import Choice, Option
from hotstove.tabletop.situation import Situation

_CALLS = (*STEALS, Tactic.DOUBLE_STEAL, Tactic.SACRIFICE, Tactic.SQUEEZE, Tactic.HIT_AND_RUN)
_WORTH_A_CALL = 0.0005  # In win chance. Less than this is within the chain's assumptions.
_WORTH_A_PLAYER = 0.004
_BETTER_ARM = 0.008  # Runs a batter.
_BATTERS_A_GAME = 38
_OUTS_IN_AN_ARM = 5  # He keeps a reliever for each so many outs still to get.


class Sharp(Manager):
    """The manager who plays the odds. He agrees with those that are shown."""

    def __init__(self, chances: WinChance) -> None:
        self._chances = chances
        self._weighed: tuple[PlayUnderWay, Choice, dict[str, Prospect]] | None = None

    def study(self, situation: Situation, side: Side) -> None:
        """Sizes up the bench and the bullpen ahead of time, so that his moves come quickly."""
        for man in bullpen.relievers(situation, side):
            self._chances.runs_off(situation, side, man)
        for man in bullpen.available(situation, side, Role.FIELDER):
            self._chances.runs_by(situation, side, man)

    def _gain(self, situation: Situation, tactic: Tactic) -> float:
        # A call that goes on to read both men's cards takes a tenth of a second to walk.
        if next(situation.read_cards(tactic), None) and not at_stake(situation):
            return 0
        return call_gain(self._chances, situation, tactic)

    def call(self, situation: Situation, side: Side, random: Random) -> ManagerMove | None:
        state = situation.state
        if not state.occupied:
            return None
        tactics = _CALLS if side is state.batting else (Tactic.INTENTIONAL_WALK,)
        gains = {x: self._gain(situation, x) for x in tactics if not situation.refusal(x)}
        best = max(gains, key=gains.__getitem__, default=None)
        if best is None or gains[best] < _WORTH_A_CALL:
            return None
        return ManagerMove(best, f"It adds {_points(gains[best])}.")

    def change(self, situation: Situation, side: Side, random: Random) -> ManagerMove | None:
        return first_allowed(situation, self._changes(situation, side, random))

    def _changes(self, situation: Situation, side: Side, random: Random) -> Iterator[ManagerMove]:
        if side is situation.state.batting:
            yield from self._pinch_hitter(situation)
            if runner := bench.pinch_runner(situation):
                yield ManagerMove(*runner)
        else:
            yield from self._relief(situation, random)
            yield from self._depth(situation)

    def choose(self, play: PlayUnderWay, choice: Choice) -> Option:
        usual = super().choose(play, choice)
        odds = self._prospects(play, choice)
        # When the game is as good as over, all are equal.
        ranked = (usual, *choice.options)
        return max(ranked, key=lambda x: round(odds[x.key].win, 9)) if odds else usual

    def why(self, play: PlayUnderWay, choice: Choice, option: Option) -> str:
        odds = self._prospects(play, choice)
        rivals = [x.win for key, x in odds.items() if key != option.key]
        gain = odds[option.key].win - max(rivals) if rivals else 0
        return f"It adds {_points(gain)}." if gain > 1e-9 else super().why(play, choice, option)

    def _prospects(self, play: PlayUnderWay, choice: Choice) -> dict[str, Prospect]:
        """The odds on each option. The last are kept, as `why` follows `choose`."""
        if self._weighed is None or self._weighed[0] is not play or self._weighed[1] is not choice:
            self._weighed = play, choice, option_prospects(self._chances, play, choice)
        return self._weighed[2]

    def reliever(self, situation: Situation, side: Side, random: Random) -> str | None:
        pen = bullpen.relievers(situation, side)
        best = min(pen, key=lambda x: self._chances.runs_off(situation, side, x), default=None)
        return best or super().reliever(situation, side, random)

    def _relief(self, situation: Situation, random: Random) -> Iterator[ManagerMove]:
        state, chances = situation.state, self._chances
        side, tired = state.fielding, situation.worn(state.fielding) >= 2
        if not (tired or ((state.defense.faced or state.inning > 1) and not state.half_begun)):
            return
        if not (tired or _can_spare_an_arm(situation, side)):
            return
        pitcher = self.reliever(situation, side, random)
        if pitcher is None or situation.kit.profiles[side][pitcher].role is Role.FIELDER:
            return
        saved = chances.runs_off(situation, side, state.pitcher)
        saved -= chances.runs_off(situation, side, pitcher)
        if saved > _BETTER_ARM:
            name, runs = state.name(side, pitcher), _BATTERS_A_GAME * saved
            reason = f"{name} should save {runs:.1f} runs in nine innings."
            if switch := bench.double_switch(situation, pitcher):
                yield ManagerMove(switch, reason)
            yield ManagerMove(bullpen.relief(state, pitcher), reason)

    def _pinch_hitter(self, situation: Situation) -> Iterator[ManagerMove]:
        state, chances = situation.state, self._chances
        side, position = state.batting, state.batting_as
        profiles = situation.kit.profiles[side]
        men = bullpen.available(situation, side, Role.FIELDER)
        if position is P and not _can_spare_an_arm(situation, side):
            return
        if position not in (P, DH):
            # Only one who can stay in the game there, unless there may be no more game.
            last_chance = state.inning >= state.setup.rules.innings and state.lead(side) < 0
            men = [x for x in men if last_chance or bench.games_at(profiles[x], position)]
        if not men or state.inning < 4 or position > DH:
            return
        best = max(men, key=lambda man: chances.runs_by(situation, side, man))
        if chances.runs_by(situation, side, best) <= chances.runs_by(situation, side, state.batter):
            return
        change = pinch(state, Base.PLATE, best)
        gain = chances.with_batter_up(situation.after(change)) - chances.with_batter_up(situation)
        gain = _gain_for(side, gain)
        cost = self._arm_lost(situation) if position is P else 0
        if gain > _WORTH_A_PLAYER + cost:
            yield ManagerMove(change, f"{state.name(side, best)} adds {_points(gain)}.")

    def _arm_lost(self, situation: Situation) -> float:
        """What it costs in win chance to have the bullpen finish the game."""
        state, chances = situation.state, self._chances
        side = state.batting
        pen = bullpen.relievers(situation, side)
        arms = sorted(chances.runs_off(situation, side, man) for man in pen)[:2]
        now = chances.runs_off(situation, side, state.offense.lineup.pitcher)
        worse = sum(arms) / len(arms) - now
        batters = 1.4 * min(_outs_to_get(situation, side), 12)
        return max(worse, 0) * batters * chances.worth_of_a_run(state)

    def _depth(self, situation: Situation) -> Iterator[ManagerMove]:
        state = situation.state
        if situation.bunt_expected():
            yield from filter(None, [guard_against_a_bunt(situation)])
            return
        if not (state.runners[2] or situation.infield_in or situation.outfield_in):
            return
        depths = {
            depth: _gain_for(state.fielding, self._chances.at_depth(situation, depth))
            for depth in ((), (Tactic.INFIELD_IN,), (Tactic.INFIELD_IN, Tactic.OUTFIELD_IN))
            if (Tactic.OUTFIELD_IN not in depth or state.runs_to_win == 1)
            and (not depth or (state.runners[2] and state.outs < 2))
        }
        best = max(depths, key=depths.__getitem__)
        reason = "Playing in would cost more than it saved."
        if best:
            reason = f"It adds {_points(depths[best] - depths[()])}."
        yield ManagerMove(Tactic.INFIELD_IN if best else Tactic.INFIELD_BACK, reason)
        yield ManagerMove(Tactic.OUTFIELD_IN if len(best) > 1 else Tactic.OUTFIELD_BACK, reason)


def at_stake(situation: Situation) -> bool:
    """Whether the game is late and close."""
    return situation.state.inning >= 8 and abs(situation.state.lead(Side.HOME)) <= 1


def _gain_for(side: Side, home_gain: float) -> float:
    return home_gain if side is Side.HOME else -home_gain


def _points(gain: float) -> str:
    return f"{100 * gain:.1f} points to the chance of winning" if gain >= 0.0005 else "a hair"


def _outs_to_get(situation: Situation, side: Side) -> int:
    state = situation.state
    outs = 3 * (state.setup.rules.innings - state.inning)
    if side is state.fielding:
        outs += 3 - state.outs
    elif not state.bottom:
        outs += 3
    return max(outs, 3)


def _can_spare_an_arm(situation: Situation, side: Side) -> bool:
    """Whether a reliever may be used: not before the 5th, and never the last one in a tie."""
    state = situation.state
    pen = len(bullpen.relievers(situation, side))
    spare = pen - 1 if state.lead(side) == 0 else pen
    return state.inning >= 5 and spare * _OUTS_IN_AN_ARM >= _outs_to_get(situation, side)


class Forecaster:
    """The win chances of one game at a time. `check_cancelled` is as for a `Walker`."""

    def __init__(self, check_cancelled: Callable[[], object] = lambda: None) -> None:
        self._check_cancelled = check_cancelled
        self._latest: tuple[OddsBasis, WinChance] | None = None
        self._kept_models: tuple[object, tuple[BaseOutModel, BaseOutModel]] | None = None

    def chances(self, basis: OddsBasis, now: Situation) -> WinChance:
        """They take about a second to make, and are made anew when a card or a rating changes."""
        basis = basis._replace(kit=now.kit)
        if self._latest is None or self._latest[0] != basis:
            walker = usual_walker(basis.deck, self._check_cancelled)
            chances = WinChance(basis.rules, basis.opening(), walker, self._models(basis))
            self._latest = basis, chances
        return self._latest[1]

    def decide(self, session: Session, question: ManagerQuestion) -> Decision | None:
        """Sharp's answer, worked out while the caller waits."""
        chances = self.chances(OddsBasis.of(session), session.situation)
        return question.put_to(Sharp(chances), session.situation)

    def _models(self, basis: OddsBasis) -> tuple[BaseOutModel, BaseOutModel]:
        """They are the slowest part, so the next game keeps them if it is played the same way."""
        charts = {
            (name, heading): column.bands
            for name, chart in basis.kit.charts.items()
            for heading, column in chart.columns.items()
        }
        opening = basis.opening()
        years = [column and column.name for column in (early_column(opening, x) for x in Side)]
        key = (basis.rules, charts, basis.kit.switches, basis.deck.cards, years)
        if self._kept_models is None or self._kept_models[0] != key:
            self._latest = self._kept_models = None  # So that two are never in memory at once.
            self._kept_models = key, models_for(basis.rules, opening)
        elif self._latest and self._latest[0].setup != basis.setup:
            for model in self._kept_models[1]:
                model.forget_batters()
        return self._kept_models[1]
