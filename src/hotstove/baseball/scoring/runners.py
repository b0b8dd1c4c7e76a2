"""Who is on base, and which pitcher answers for him. Rule 9.16(g) and (h)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hotstove.baseball.field import Base
from hotstove.baseball.play import Ball, Event, Play
from hotstove.baseball.record import UNEARNED, ChargedRunner
from hotstove.baseball.state import GameState

ScoredPlay = tuple[GameState, Play, list[Base]]  # A play, the state before it, and who scored.
Charge = tuple[int, ChargedRunner]  # With the number of the play that it comes before.


class JudgedRun(NamedTuple):
    """A run, with the scorer's call on whether it is earned."""

    pitcher: str  # Who is charged with it.
    verdict: str
    reason: str

    @property
    def earned(self) -> bool:
        return self.verdict != UNEARNED


@dataclass(eq=False, slots=True)
class BaseRunner:
    """One trip round the bases, which a pinch runner may finish."""

    pitcher: str
    placed: bool = False  # The automatic runner.
    replaced: "BaseRunner | None" = None  # The man put out on his fielder's choice.


class TrackedPlay(NamedTuple):
    """A scored play, with its runners by where they began it. The batter is there if he ran."""

    state: GameState
    play: Play
    scorers: list[Base]
    runners: dict[Base, BaseRunner]


def follow_runners(plays: Sequence[ScoredPlay], charges: Sequence[Charge]) -> list[TrackedPlay]:
    """Each play of a half-inning, with its runners and the pitchers who answer for them."""
    tracked = []
    on_base: dict[Base, BaseRunner] = {}
    for number, (state, play, scorers) in enumerate(plays):
        runners = on_base
        if len(runners) + state.runners.count(None) < 3:
            for base in state.occupied:
                runners.setdefault(base, BaseRunner(state.pitcher, placed=True))
        for before, charge in charges:
            if before == number:
                runners[charge.base].pitcher = charge.pitcher
        ends = play.ends()
        if Base.PLATE in ends:
            runners[Base.PLATE] = BaseRunner(play.charged_pitcher or state.pitcher)
            if len(runners) > 1 and is_fielders_choice(play):
                _hand_down(runners, ends)
        tracked.append(TrackedPlay(state, play, scorers, runners))
        on_base = {}
        for base, runner in runners.items():
            end = ends.get(base, base)
            if end and end is not Base.HOME:
                on_base[end] = runner
    return tracked


def is_fielders_choice(play: Play) -> bool:
    """Whether an out on a runner would be the batter's doing."""
    if play.event is Event.OUT:
        return play.ball is Ball.GROUNDER
    return play.event is Event.FIELDERS_CHOICE


def _hand_down(runners: dict[Base, BaseRunner], ends: dict[Base, Base | None]) -> None:
    """Passes each pitcher's account to the men behind, so he answers for as many as he left."""
    order = sorted(runners, reverse=True)
    pitchers = [runners[base].pitcher for base in order]
    survivors = [base for base in order if ends.get(base, base) is not None]
    retired = [base for base in order if base not in survivors]
    if retired:
        runners[Base.PLATE].replaced = runners[retired[0]]
        for base, pitcher in zip(survivors, pitchers, strict=False):
            runners[base].pitcher = pitcher
