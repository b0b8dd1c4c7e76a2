"""What any computer manager does, whatever his style."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from hotstove.baseball.record import Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import IllegalMove
from hotstove.manager import bench, bullpen, choices
from hotstove.tabletop.questions import Choice, Option
from hotstove.tabletop.situation import Situation


class Style(StrEnum):
    HISTORICAL = "historical"  # He manages as that team did.
    SHARP = "sharp"  # He plays the odds.


STYLES = {Style.HISTORICAL: "manages as that team did", Style.SHARP: "plays the odds"}


class Move(NamedTuple):
    action: Tactic | Substitution
    reason: str


class UnderWay(NamedTuple):
    """A play that waits on a choice: how it began, and the answers that its rule has had."""

    situation: Situation
    tactic: Tactic
    answers: Sequence[str]


class Manager(ABC):
    """He sees the cards and the field, and never the deck. `random` is for his whims."""

    @abstractmethod
    def changes(self, situation: Situation, side: Side, random: Random) -> Iterable[Move]:
        """Substitutions and changes of depth that he would like now, best first."""

    @abstractmethod
    def call(self, situation: Situation, side: Side, random: Random) -> Move | None:
        """With men on base, a play in place of the plain pitch. The rules must allow it."""

    def choose(self, play: UnderWay, choice: Choice) -> Option:
        return choices.choose(play.situation.state, choice)

    def why(self, play: UnderWay, choice: Choice, option: Option) -> str:
        return choices.reason(play.situation.state, choice, option)

    def reliever(self, situation: Situation, side: Side, random: Random) -> str | None:
        return bullpen.reliever(situation, side, random)

    def change(self, situation: Situation, side: Side, random: Random) -> Move | None:
        """The first of `changes` that is allowed: he is held to the same rules as a person."""
        return first_allowed(situation, self.changes(situation, side, random))

    def fill(self, situation: Situation, side: Side, random: Random) -> Move:
        """The change that must be made before play can go on."""
        state, pitcher = situation.state, self.reliever(situation, side, random)
        if state.defense_is_set and not state.leaving and pitcher:
            return Move(bullpen.relief(state, pitcher), situation.call_for_relief() or "")
        return Move(bench.fill_holes(situation, side, pitcher), "The lineup has a hole to fill.")


def first_allowed(situation: Situation, moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if _allowed(situation, move.action)), None)


def _allowed(situation: Situation, action: Tactic | Substitution) -> bool:
    if isinstance(action, Tactic):
        return not situation.refusal(action)
    try:
        situation.check_change(action)
    except IllegalMove:
        return False
    return True
