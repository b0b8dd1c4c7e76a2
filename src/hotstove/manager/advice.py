"""What the computer would do in a person's place, and its moves in a line of words."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from hotstove.baseball.record import Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Position, Side
from hotstove.manager.style import Manager, UnderWay
from hotstove.tabletop.questions import Choice, Option
from hotstove.tabletop.situation import Situation

_ROLES = {
    Position.PITCHER: "to pitch",
    Position.PINCH_HITTER: "to pinch-hit",
    Position.PINCH_RUNNER: "to pinch-run",
}


class Decision(NamedTuple):
    side: Side
    action: Tactic | Substitution | Option
    reason: str

    def words(self, state: GameState) -> str:
        action = self.action
        if isinstance(action, Substitution):
            what = ", ".join(
                f"{state.name(self.side, player)} {_ROLES.get(position, f'to {position.code}')}"
                for player, _, position in action.changes
            )
        else:
            what = action.label
        return f"{state.setup.nickname(self.side)}: {what}. {self.reason}".strip()


def on_a_choice(manager: Manager, play: UnderWay, choice: Choice) -> Decision:
    option = manager.choose(play, choice)
    return Decision(choice.side, option, manager.why(play, choice, option))


def before_the_pitch(
    situation: Situation, managers: Mapping[Side, Manager], whims: Mapping[Side, int]
) -> Decision:
    """The first move that any of these would make. `whims` are seeds."""
    batting, fielding = situation.state.batting, situation.state.fielding
    for side, calls in ((batting, False), (fielding, False), (fielding, True), (batting, True)):
        if side in managers:
            decide = managers[side].call if calls else managers[side].change
            if move := decide(situation, side, Random(whims[side])):
                return Decision(side, *move)
    side = batting if batting in managers else fielding
    return Decision(side, Tactic.PITCH, "No move is called for.")
