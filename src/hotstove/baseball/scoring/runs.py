"""The scorer's calls on each run: who is charged, and whether it is earned and batted in.

A run is earned if it also scores when the half-inning is played again without its errors and
passed balls (Rule 9.16). That is done once for each pitcher, from the moment he came in, since a
reliever gets no benefit from the chances missed before him.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import (
    AWARDS,
    BATTER_STAYS,
    FREE_BASES,
    HIT_BASES,
    Ball,
    Event,
    How,
    Mark,
    Move,
    Play,
)
from hotstove.baseball.record import EARNED, TEAM_UNEARNED, UNEARNED, ChargedRunner
from hotstove.baseball.scoring.era import ScoringEra
from hotstove.baseball.state import GameState

ScoredPlay = tuple[GameState, Play, list[Base]]  # A play, the state before it, and who scored.
Charge = tuple[int, ChargedRunner]  # With the number of the play that it comes before.
_GIFTS = frozenset({How.ERROR, How.MUFF, How.PASSED_BALL})
_LAPSES = frozenset({Event.INTERFERENCE, Event.FOUL_ERROR})
_how = attrgetter("how")
_BATTERY = (Position.PITCHER, Position.CATCHER)
_RESULTS = {
    Event.FIELDERS_CHOICE: "fielder's choice",
    Event.ERROR: "batted ball",
    Event.INTERFERENCE: "award of first base",
}


class JudgedRun(NamedTuple):
    """A run, with the scorer's call on whether it is earned."""

    pitcher: str  # Who is charged with it.
    verdict: str
    reason: str


@dataclass(eq=False, slots=True)
class _Runner:
    """One trip round the bases, which a pinch runner may finish."""

    pitcher: str
    placed: bool = False  # The automatic runner.
    replaced: "_Runner | None" = None  # The man put out on his fielder's choice.


class _TrackedPlay(NamedTuple):
    """A scored play, with its runners by where they began it. The batter is there if he ran."""

    number: int  # In the half-inning, from 0.
    state: GameState
    play: Play
    scorers: list[Base]
    runners: dict[Base, _Runner]


def _follow_runners(plays: Sequence[ScoredPlay], charges: Sequence[Charge]) -> list[_TrackedPlay]:
    """Each play of a half-inning, with its runners and the pitchers who answer for them."""
    tracked = []
    on_base: dict[Base, _Runner] = {}
    for number, (state, play, scorers) in enumerate(plays):
        runners = on_base
        if len(runners) + state.runners.count(None) < 3:
            for base in state.occupied:
                runners.setdefault(base, _Runner(state.pitcher, placed=True))
        for before, charge in charges:
            if before == number:
                runners[charge.base].pitcher = charge.pitcher
        ends = play.ends()
        if Base.PLATE in ends:
            runners[Base.PLATE] = _Runner(play.charged_pitcher or state.pitcher)
            if len(runners) > 1 and _is_fielders_choice(play):
                _hand_down(runners, ends)
        tracked.append(_TrackedPlay(number, state, play, scorers, runners))
        on_base = {}
        for base, runner in runners.items():
            end = ends.get(base, base)
            if end and end is not Base.HOME:
                on_base[end] = runner
    return tracked


def _is_fielders_choice(play: Play) -> bool:
    """Whether an out on a runner would be the batter's doing."""
    if play.event is Event.OUT:
        return play.ball is Ball.GROUNDER
    return play.event is Event.FIELDERS_CHOICE


def _hand_down(runners: dict[Base, _Runner], ends: dict[Base, Base | None]) -> None:
    """Passes each pitcher's account to the men behind, so he answers for as many as he left."""
    order = sorted(runners, reverse=True)
    pitchers = [runners[base].pitcher for base in order]
    survivors = [base for base in order if ends.get(base, base) is not None]
    retired = [base for base in order if base not in survivors]
    if retired:
        runners[Base.PLATE].replaced = runners[retired[0]]
        for base, pitcher in zip(survivors, pitchers, strict=False):
            runners[base].pitcher = pitcher


def judge_runs(
    plays: Sequence[ScoredPlay], charges: Sequence[Charge], era: ScoringEra, reasons: bool
) -> list[JudgedRun]:
    """Each run of a half-inning, in order. Without `reasons`, plain cases are not explained."""
    (first, first_play, _), (last, _, _) = plays[0], plays[-1]
    if any(first.runners) or any(_is_flawed(play) for _, play, _ in plays):
        tracked = _follow_runners(plays, charges)
        inning = _FlawedInning(tracked, era)
        return [inning.judge(each, base) for each in tracked for base in each.scorers]
    if first.defense.pitchers != last.defense.pitchers or charges or first_play.charged_pitcher:
        return [
            _clean_run(state, play, base, runners[base].pitcher, reasons)
            for _, state, play, scorers, runners in _follow_runners(plays, charges)
            for base in scorers
        ]
    return [
        _clean_run(state, play, base, first.pitcher, reasons)
        for state, play, scorers in plays
        for base in scorers
    ]


def _verdict(word: str, state: GameState, pitcher: str) -> str:
    """`word`, with the pitcher's name if he is not the man on the mound."""
    if pitcher == state.pitcher:
        return word
    return f"{word}, and charged to {state.name(state.fielding, pitcher)}"


def _clean_run(state: GameState, play: Play, base: Base, pitcher: str, reasons: bool) -> JudgedRun:
    if not reasons:
        return JudgedRun(pitcher, EARNED, "")
    scored = f"{state.runner_name(base)} scored on {occasion(state, play, base)}"
    why = f"{scored}, with no help from an error or a passed ball"
    return JudgedRun(pitcher, EARNED, f"{_verdict('Earned', state, pitcher)}: {why}.")


class _Lapse(NamedTuple):
    """An error or a passed ball, and the move that it made possible, if any."""

    tracked: _TrackedPlay
    move: Move | None = None


def _blame(lapse: _Lapse) -> str:
    """`Bowa's error`, `Boone's passed ball`."""
    state, play = lapse.tracked.state, lapse.tracked.play
    if play.event is Event.INTERFERENCE and lapse.move is None:
        culprit = play.errors[0].fielder if play.errors else Position.CATCHER
        return f"{state.fielder_name(culprit)}'s interference"
    moves = [lapse.move] if lapse.move else play.moves
    if any(move.how is How.PASSED_BALL for move in moves) and (lapse.move or not play.errors):
        return battery_fault(state, How.PASSED_BALL)
    if not play.errors:
        return "the misplay"
    what = "dropped foul" if play.event is Event.FOUL_ERROR else "error"
    return f"{state.fielder_name(play.errors[0].fielder)}'s {what}"


def _blame_all(lapses: Sequence[_Lapse]) -> str:
    blamed = list(dict.fromkeys(map(_blame, lapses)))
    return " and ".join(blamed) if len(blamed) < 3 else "the inning's misplays"


class _ErrorlessInning:
    """A half-inning played again cleanly, from the real state before the first of `plays`.

    A runner who is where he really was does what he really did, less any gift. One who is somewhere
    else, or has really scored already, gets only the bases that the play surely gives: the pitcher
    has the benefit of the doubt.
    """

    def __init__(self, plays: Sequence[_TrackedPlay]) -> None:
        first = plays[0]
        self.outs = first.state.outs
        self.bases = {runner: base for base, runner in first.runners.items() if base}
        self.home: dict[_Runner, _TrackedPlay] = {}  # Who would have scored, and on what.
        self.helped: dict[_Runner, _Lapse] = {}  # Who was given a base.
        self.lapses: list[_Lapse] = []
        self.missed_outs: list[_Lapse] = []
        self.third_out: _TrackedPlay | None = None
        self.ended_by: _Lapse | None = None  # If the third out is one that was missed.
        self._foul_dropped = self._two_out = False
        for tracked in plays:
            self._play(tracked)
            if self.outs >= 3:
                self.third_out = tracked
                break

    def lapses_behind(self, runner: _Runner, scored_on: _TrackedPlay) -> list[_Lapse]:
        """The lapse that gave a man a base or, if none did, all those up to his run."""
        if runner in self.helped:
            return [self.helped[runner]]
        return [lapse for lapse in self.lapses if lapse.tracked.number <= scored_on.number]

    def _missed_out(self, lapse: _Lapse) -> None:
        self.missed_outs.append(lapse)
        if self.outs == 3:
            self.ended_by = lapse

    def _play(self, tracked: _TrackedPlay) -> None:
        play, batter = tracked.play, tracked.runners.get(Base.PLATE)
        self._two_out = self.outs == 2
        if _is_flawed(play):
            self.lapses.append(_Lapse(tracked))
        if play.event is Event.FOUL_ERROR:
            if not self._foul_dropped:
                self._foul_dropped = True
                self.outs += 1
                self._missed_out(_Lapse(tracked))
            return
        # Clean play would not have given this batter his turn, so he moves nobody up.
        void = batter is not None and (self._foul_dropped or play.event is Event.INTERFERENCE)
        if batter:
            self._foul_dropped = False
            if not void:
                self.bases[batter] = Base.PLATE

        absent = any(base and x not in self.bases for base, x in tracked.runners.items())
        gained = dict.fromkeys(tracked.runners, 0)
        at = {base: base for base in tracked.runners}
        for move in play.moves:
            runner = tracked.runners[move.runner]
            if move.out or _reprieved(move):
                void |= self._put_out(tracked, move)
            elif move.how in _GIFTS:
                self.helped.setdefault(runner, _Lapse(tracked, move))
            elif move.how is How.THROW and absent and batter:
                pass  # The throw was for a man who would not have been there.
            elif not (play.event in AWARDS and move.how is How.PLAY and move.runner):
                # A walk moves only those who are forced, which is worked out afresh.
                gained[move.runner] += move.to - at[move.runner]
            at[move.runner] = move.to
        if play.event is Event.ERROR and play.ball is Ball.GROUNDER:
            # Clean play makes the out, and some runners would have moved up all the same.
            # But on first he may be forced, and on second held by a ball to third.
            for base in (Base.FIRST, Base.SECOND):
                free = base is Base.SECOND and play.fielder is not Position.THIRD_BASE
                if at.get(base, base) > base and (free or Mark.SACRIFICE in play.marks):
                    gained[base] = max(gained[base], 1)
        if not void:
            self._advance(tracked, gained)

    def _put_out(self, tracked: _TrackedPlay, move: Move) -> bool:
        """Makes an out, if the man is there to be put out. True for a third that no run beats."""
        play, batter = tracked.play, tracked.runners.get(Base.PLATE)
        runner = tracked.runners[move.runner]
        if runner not in self.bases and play.outs == 2 and move.how is How.FORCE:
            # The double play would have taken whoever was on that base.
            runner = next((x for x, base in self.bases.items() if base is move.runner), runner)
        if runner not in self.bases and batter and _is_fielders_choice(play):
            runner = batter  # With no such runner to play on, the out is made at first.
        if runner not in self.bases or self.outs >= 3:
            return False
        del self.bases[runner]
        self.outs += 1
        if not move.out:
            self._missed_out(_Lapse(tracked, move))
        if self.outs < 3:
            return False
        if batter is None or play.event in HIT_BASES or play.event in AWARDS:
            return False
        # Had there been two out, the defense would have taken the batter.
        at_first = runner is batter and play.ball is Ball.GROUNDER
        return self._two_out or at_first or move.how is How.FORCE

    def _advance(self, tracked: _TrackedPlay, gained: dict[Base, int]) -> None:
        starts = {runner: base for base, runner in tracked.runners.items()}
        order = sorted(self.bases, key=self.bases.__getitem__)
        ends = {}
        for runner in order:
            base, start = self.bases[runner], starts.get(runner)
            bases = gained[base] if start is base else _sure_bases(tracked, gained, base, start)
            ends[runner] = base.plus(bases)

        if tracked.play.event not in HIT_BASES:
            # Nobody runs into a base that is taken, unless he is forced to.
            ahead = Base.HOME
            for runner in reversed(order):
                if ahead is not Base.HOME and ends[runner] >= ahead and self.bases[runner]:
                    ends[runner] = Base(ahead - 1)
                ahead = ends[runner]
        behind = Base.PLATE
        for runner in order:
            behind = self.bases[runner] = max(ends[runner], behind.plus(1))
            if behind is Base.HOME:
                self.home[runner] = tracked
                del self.bases[runner]


def _is_flawed(play: Play) -> bool:
    """Whether clean play would have been any different."""
    gift = not _GIFTS.isdisjoint(map(_how, play.moves))
    return gift or bool(play.errors) or play.event in _LAPSES


def _reprieved(move: Move) -> bool:
    """Whether a runner is safe where clean play would have had him out."""
    third_strike = (move.runner, move.to, move.how) == (Base.PLATE, Base.FIRST, How.PASSED_BALL)
    return not move.out and (third_strike or move.how in (How.MUFF, How.CAUGHT_STEALING))


def _sure_bases(
    tracked: _TrackedPlay, gained: dict[Base, int], base: Base, start: Base | None
) -> int:
    """How far a man on `base` would have gone. He really began at `start`, if anywhere."""
    play = tracked.play
    to_outfield = play.fielder is not None and play.fielder.in_outfield
    if play.event in HIT_BASES:
        hit = HIT_BASES[play.event]
        if base in gained:  # As far as the man who really ran from there.
            return max(hit, gained[base])
        # A single whose fielder is not known most likely went through the infield.
        through = to_outfield or (play.fielder is None and not play.trail and not play.marks)
        return max(hit, 2) if base is Base.SECOND and through else hit
    if any(move.how in (How.WILD_PITCH, How.BALK) for move in play.moves):
        return 1
    ran = 1 if start and gained[start] else 0
    if play.event in AWARDS or play.event in (Event.STRIKEOUT, Event.RUNNING):
        return ran if base is Base.FIRST else 0  # A steal of third is no proof of one of home.
    if base in gained:
        return gained[base]
    if play.ball is Ball.GROUNDER:
        if base is Base.THIRD:
            return 0 if Mark.BUNT in play.marks or play.fielder in _BATTERY else 1
        if Mark.SACRIFICE in play.marks:
            return 1
        # A ball to second, third or short would force the man on first.
        near_first = play.fielder in (*_BATTERY, Position.FIRST_BASE)
        return ran if base is Base.SECOND or near_first else 0
    deep_enough = to_outfield and (play.ball is Ball.FLY or any(gained.values()))
    return 1 if base is Base.THIRD and deep_enough else 0


class _FlawedInning:
    """A half-inning with an error, a passed ball or an automatic runner in it."""

    def __init__(self, plays: list[_TrackedPlay], era: ScoringEra) -> None:
        self._plays, self._era = plays, era
        self._errorless_from = cache(lambda start: _ErrorlessInning(plays[start:]))
        self._excuses = self._lives_given()

    def _lives_given(self) -> dict[_Runner, str]:
        """The men whose runs can never be earned, and what is to be said of each."""
        excuses: dict[_Runner, str] = {}
        dropped = None
        for tracked in self._plays:
            play, batter = tracked.play, tracked.runners.get(Base.PLATE)
            for runner in tracked.runners.values():
                if runner.placed:
                    excuses[runner] = "began the inning on base as the automatic runner"
            if play.event is Event.FOUL_ERROR:
                dropped = dropped or _Lapse(tracked)
            elif batter and dropped:
                excuses[batter] = f"would have been out but for {_blame(dropped)}"
                dropped = None
            elif batter and play.event is Event.INTERFERENCE:
                excuses[batter] = f"was given first base on {_blame(_Lapse(tracked))}"
            elif batter and batter.replaced in excuses:
                base = next(x for x, man in tracked.runners.items() if man is batter.replaced)
                placed = tracked.runners[base].placed
                whose = "the automatic runner" if placed else "whose run could not be earned"
                name = tracked.state.runner_name(base)
                excuses[batter] = f"took the place of {name}, {whose}, on a fielder's choice"
            for move in filter(_reprieved, play.moves):
                reached = move.runner is Base.PLATE and move.to is Base.FIRST
                how = "reached base on" if reached else "would have been out but for"
                excuse = f"{how} {_blame(_Lapse(tracked, move))}"
                excuses.setdefault(tracked.runners[move.runner], excuse)
        return excuses

    def judge(self, tracked: _TrackedPlay, base: Base) -> JudgedRun:
        state, runner = tracked.state, tracked.runners[base]
        pitcher, name = runner.pitcher, state.runner_name(base)
        unearned = _verdict("Unearned", state, pitcher)
        if runner in self._excuses:
            return JudgedRun(pitcher, UNEARNED, f"{unearned}: {name} {self._excuses[runner]}.")

        came_in = 0
        if self._era.team_unearned_runs:
            came_in = next((x.number for x in self._plays if x.state.pitcher == pitcher), 0)
        his, teams = self._errorless_from(came_in), self._errorless_from(0)
        if runner not in his.home and runner not in teams.home:
            return JudgedRun(pitcher, UNEARNED, f"{unearned}: {self._why_not(his, tracked, base)}.")
        if runner not in teams.home:
            reliever = state.name(state.fielding, pitcher)
            why_not = self._why_not(teams, tracked, base)
            reason = (
                f"Earned against {reliever} but not the team: {why_not}, "
                "and a reliever gets no benefit from chances missed before he came in."
            )
            return JudgedRun(pitcher, TEAM_UNEARNED, reason)

        scored_on = teams.home[runner]
        lapses = teams.lapses_behind(runner, tracked)
        if not lapses:
            return _clean_run(state, tracked.play, base, pitcher, reasons=True)
        start = base if scored_on is tracked else Base.HOME
        ran_on = occasion(scored_on.state, scored_on.play, start)
        why = f"{name} would have scored on {ran_on} even without {_blame_all(lapses)}"
        return JudgedRun(pitcher, EARNED, f"{_verdict('Earned', state, pitcher)}: {why}.")

    def _why_not(self, clean: _ErrorlessInning, tracked: _TrackedPlay, base: Base) -> str:
        """Why a man who scored on `tracked` does not in `clean`."""
        runner, last = tracked.runners[base], clean.third_out
        name = tracked.state.runner_name(base)
        if last and clean.missed_outs and last.number <= tracked.number:
            if clean.ended_by and last.play.event is not Event.STRIKEOUT:
                return f"{_blame(clean.ended_by)} should have been the third out"
            ending = occasion(last.state, last.play)
            if last.play.event in HIT_BASES or last.play.event in BATTER_STAYS:
                ending = "an out on the bases"
            missed = _blame_all(clean.missed_outs)
            return f"but for {missed}, the inning would have ended on {ending}"
        lapses = clean.lapses_behind(runner, tracked)
        without = f"without {_blame_all(lapses)}" if lapses else "with clean play"
        if runner not in clean.bases:
            return f"{without}, {name} would have been put out"
        where = max(clean.bases[runner], Base.FIRST).word
        if last:
            return f"{without}, {name} would have been left on {where}"
        return f"{without}, {name} would have got no farther than {where}"


def batted_in(state: GameState, play: Play, runner: Base, reasons: bool = True) -> tuple[bool, str]:
    """Whether the batter gets an RBI for a runner who scores on a play, and why. Rule 9.04."""
    event, how = play.event, [move.how for move in play.moves if move.runner is runner][-1]
    on_the_hit = how is How.PLAY and event in HIT_BASES
    if on_the_hit and not reasons:
        return True, ""
    name, batter = state.runner_name(runner), state.runner_name(Base.PLATE)
    if on_the_hit:
        return True, f"RBI: {name} scored on {occasion(state, play, runner)}."
    if event in BATTER_STAYS or event is Event.STRIKEOUT:
        return False, f"No RBI: {name} {_unaided(state, play, how)}."
    if play.grounded_into_double_play:
        return False, f"No RBI: {name} scored as {batter} grounded into a double play."
    if play.outs and {How.FORCE, How.MUFF} <= {move.how for move in play.moves}:
        error = _error(state, play)
        return False, f"No RBI: but for {error}, {batter} would have hit into a double play."
    if event in AWARDS and state.bases == "123" and runner is Base.THIRD:
        return True, f"RBI: {occasion(state, play)} forced {name} in with the bases loaded."
    if how is not How.PLAY or event in AWARDS:
        unaided = _unaided(state, play, how)
        return False, f"No RBI: {name} {unaided}, not on {occasion(state, play, runner)}."
    if event is Event.ERROR:
        return True, (
            f"RBI: in the scorer's judgment {name} would have scored on {occasion(state, play)} "
            f"without {_error(state, play)}."
        )
    return True, f"RBI: {name} scored on {occasion(state, play, runner)}."


def _error(state: GameState, play: Play) -> str:
    return f"{state.fielder_name(play.errors[-1].fielder)}'s error" if play.errors else "a misplay"


def _unaided(state: GameState, play: Play, how: How) -> str:
    """How a man came home with no help from the bat."""
    if how is How.STEAL:
        return "scored by stealing home"
    if how in FREE_BASES.values():
        return f"scored on {battery_fault(state, how)}"
    if how in (How.ERROR, How.MUFF, How.CAUGHT_STEALING):
        return f"scored on {_error(state, play)}"
    return "scored while the defense was busy elsewhere"


def occasion(state: GameState, play: Play, runner: Base = Base.HOME) -> str:
    """What `runner` ran on: `Schmidt's double`, `Ryan's wild pitch`, `his own home run`."""
    event = play.event
    if event in FREE_BASES:
        return battery_fault(state, FREE_BASES[event])
    if event is Event.RUNNING or event is Event.FOUL_ERROR:
        stole = any(x.how is How.STEAL and x.to is Base.HOME for x in play.moves)
        return "a steal of home" if stole else "a running play"
    batter = state.runner_name(Base.PLATE)
    if event is Event.HIT_BY_PITCH:
        return f"the pitch that hit {batter}"
    if play.marks and Mark.SACRIFICE in play.marks:
        result = "sacrifice bunt" if Mark.BUNT in play.marks else "sacrifice fly"
    elif play.ball and (event is Event.OUT or event is Event.ERROR):
        result = play.ball.word
    else:
        result = _RESULTS.get(event) or event.replace("-", " ")
    return f"his own {result}" if runner is Base.PLATE else f"{batter}'s {result}"


def battery_fault(state: GameState, how: How) -> str:
    """`Ryan's wild pitch`, `Ryan's balk`, `Boone's passed ball`."""
    culprit = Position.CATCHER if how is How.PASSED_BALL else Position.PITCHER
    return f"{state.fielder_name(culprit)}'s {how.replace('-', ' ')}"


def verdict_in_words(verdict: str) -> str:
    """What a run is said to be."""
    return "unearned for the team alone" if verdict == TEAM_UNEARNED else verdict
