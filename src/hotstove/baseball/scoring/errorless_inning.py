"""A half-inning played again without its errors and passed balls. Rule 9.16.

A runner who is where he really was does what he really did, less any gift. One who is somewhere
else, or has really scored already, gets only the bases that the play surely gives: the pitcher
has the benefit of the doubt.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import AWARDS, HIT_BASES, Ball, Event, How, Mark, Move, Play
from hotstove.baseball.scoring.runners import BaseRunner, TrackedPlay, is_fielders_choice

_GIFTS = frozenset({How.ERROR, How.MUFF, How.PASSED_BALL})
_LAPSES = frozenset({Event.INTERFERENCE, Event.FOUL_ERROR})
_how = attrgetter("how")
_BATTERY = (Position.PITCHER, Position.CATCHER)


class Lapse(NamedTuple):
    """An error or a passed ball, and the move that it made possible, if any."""

    take: TrackedPlay
    move: Move | None = None


def reprieved(move: Move) -> bool:
    """Whether a runner is safe where clean play would have had him out."""
    if move.out:
        return False
    third_strike = move.runner is Base.PLATE and move.to is Base.FIRST
    return move.how in (How.MUFF, How.CAUGHT_STEALING) or (
        third_strike and move.how is How.PASSED_BALL
    )


class ErrorlessInning:
    """Begins from the real state at the first take."""

    def __init__(self, takes: Sequence[TrackedPlay]) -> None:
        first = takes[0]
        self.outs = first.state.outs
        self.bases = {runner: base for base, runner in first.runners.items() if base}
        self.home: dict[BaseRunner, TrackedPlay] = {}  # Who would have scored, and on what.
        self.helped: dict[BaseRunner, Lapse] = {}  # Who was given a base.
        self.faults: list[Lapse] = []
        self.missed_outs: list[Lapse] = []
        self.third_out: TrackedPlay | None = None
        self.ended_by: Lapse | None = None  # If the third out is one that was missed.
        self._foul_dropped = self._two_out = False
        for take in takes:
            self._play(take)
            if self.outs >= 3:
                self.third_out = take
                break

    def _missed_out(self, fault: Lapse) -> None:
        self.missed_outs.append(fault)
        if self.outs == 3:
            self.ended_by = fault

    def _play(self, take: TrackedPlay) -> None:
        play, batter = take.play, take.runners.get(Base.PLATE)
        self._two_out = self.outs == 2
        if is_flawed(play):
            self.faults.append(Lapse(take))
        if play.event is Event.FOUL_ERROR:
            if not self._foul_dropped:
                self._foul_dropped = True
                self.outs += 1
                self._missed_out(Lapse(take))
            return
        # Clean play would not have given this batter his turn, so he moves nobody up.
        void = batter is not None and (self._foul_dropped or play.event is Event.INTERFERENCE)
        if batter:
            self._foul_dropped = False
            if not void:
                self.bases[batter] = Base.PLATE

        absent = any(base and x not in self.bases for base, x in take.runners.items())
        gained = dict.fromkeys(take.runners, 0)
        at = {base: base for base in take.runners}
        for move in play.moves:
            runner = take.runners[move.runner]
            if move.out or reprieved(move):
                void |= self._put_out(take, move)
            elif move.how in _GIFTS:
                self.helped.setdefault(runner, Lapse(take, move))
            elif move.how is How.THROW and absent and batter:
                pass  # The throw was for a man who would not have been there.
            elif not (play.event in AWARDS and move.how is How.PLAY and move.runner):
                # A walk moves only those who are forced, which is worked out afresh.
                gained[move.runner] += move.to - at[move.runner]
            at[move.runner] = move.to
        if play.event is Event.ERROR and play.ball is Ball.GROUNDER:
            # Clean play makes the out, and some runners would have moved up all the same.
            for base in (Base.FIRST, Base.SECOND):
                if at.get(base, base) > base and _moves_up_on_the_out(play, base):
                    gained[base] = max(gained[base], 1)
        if not void:
            self._advance(take, gained)

    def _put_out(self, take: TrackedPlay, move: Move) -> bool:
        """True if it is a third out that no run can beat."""
        play, batter = take.play, take.runners.get(Base.PLATE)
        runner = take.runners[move.runner]
        if runner not in self.bases and play.outs == 2 and move.how is How.FORCE:
            # The double play would have taken whoever was on that base.
            runner = next((x for x, base in self.bases.items() if base is move.runner), runner)
        if runner not in self.bases and batter and is_fielders_choice(play):
            runner = batter  # With no such runner to play on, the out is made at first.
        if runner not in self.bases or self.outs >= 3:
            return False
        del self.bases[runner]
        self.outs += 1
        if not move.out:
            self._missed_out(Lapse(take, move))
        if self.outs < 3:
            return False
        if batter is None or play.event in HIT_BASES or play.event in AWARDS:
            return False
        # Had there been two out, the defense would have taken the batter.
        at_first = runner is batter and play.ball is Ball.GROUNDER
        return self._two_out or at_first or move.how is How.FORCE

    def _advance(self, take: TrackedPlay, gained: dict[Base, int]) -> None:
        starts = {runner: base for base, runner in take.runners.items()}
        order = sorted(self.bases, key=self.bases.__getitem__)
        ends = {}
        for runner in order:
            base, start = self.bases[runner], starts.get(runner)
            bases = gained[base] if start is base else _sure_bases(take, gained, base, start)
            ends[runner] = base.plus(bases)

        if take.play.event not in HIT_BASES:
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
                self.home[runner] = take
                del self.bases[runner]


def is_flawed(play: Play) -> bool:
    """Whether clean play would have been any different."""
    return (
        bool(play.errors) or play.event in _LAPSES or not _GIFTS.isdisjoint(map(_how, play.moves))
    )


def _moves_up_on_the_out(play: Play, base: Base) -> bool:
    """The man on first may be forced, and a ball hit to third holds the man on second."""
    if Mark.SACRIFICE in play.marks:
        return True
    return base is Base.SECOND and play.fielder is not Position.THIRD_BASE


def _sure_bases(take: TrackedPlay, gained: dict[Base, int], base: Base, start: Base | None) -> int:
    """How far a man on `base` would have gone. He really began at `start`, if anywhere."""
    play = take.play
    to_outfield = play.fielder is not None and play.fielder.in_outfield
    if play.event in HIT_BASES:
        hit = HIT_BASES[play.event]
        if base in gained:  # As far as the man who really ran from there.
            return max(hit, gained[base])
        # A single whose fielder is not known most likely went through the infield.
        through = to_outfield or (play.fielder is None and not play.trail and not play.marks)
        return max(hit, 2 * (base is Base.SECOND and through))
    if any(move.how in (How.WILD_PITCH, How.BALK) for move in play.moves):
        return 1
    ran = int(bool(start and gained[start]))
    if play.event in AWARDS or play.event in (Event.STRIKEOUT, Event.RUNNING):
        return ran if base is Base.FIRST else 0  # A steal of third is no proof of one of home.
    if base in gained:
        return gained[base]
    if play.ball is Ball.GROUNDER:
        if base is Base.THIRD:
            return int(Mark.BUNT not in play.marks and play.fielder not in _BATTERY)
        if Mark.SACRIFICE in play.marks:
            return 1
        # A ball to second, third or short would force the man on first.
        near_first = play.fielder in (*_BATTERY, Position.FIRST_BASE)
        return ran if base is Base.SECOND or near_first else 0
    return int(
        base is Base.THIRD and to_outfield and (play.ball is Ball.FLY or any(gained.values()))
    )
