"""The manager who does as that team did: its steals, bunts, walks and each man's share of work."""

from collections.abc import Iterator, Mapping
from random import Random

from hotstove.baseball.terms import Side
from hotstove.manager import bench, bullpen, calls
from hotstove.manager.style import Manager, Move
from hotstove.tabletop.ruleset import Situation


class Historical(Manager):
    """`wanted` is above 1 for a man short of his real share of a season, and below if over."""

    def __init__(self, wanted: Mapping[str, float] | None = None) -> None:
        self._wanted = wanted or {}

    def changes(self, situation: Situation, side: Side, random: Random) -> Iterator[Move]:
        if side is situation.state.batting:
            if pinch := bench.pinch_move(situation):
                yield Move(*pinch)
            return
        reason = bullpen.reason_for_relief(situation)
        if reason and (pitcher := self.reliever(situation, side, random)):
            if switch := bench.double_switch(situation, pitcher):
                yield Move(switch, f"{reason} The double switch puts off the pitcher's turn.")
            yield Move(bullpen.relief(situation.state, pitcher), reason)
        if depth := calls.change_of_depth(situation):
            yield Move(*depth)

    def call(self, situation: Situation, side: Side, random: Random) -> Move | None:
        batting = side is situation.state.batting
        call = (calls.offense_call if batting else calls.defense_call)(situation, random)
        return Move(*call) if call else None

    def reliever(self, situation: Situation, side: Side, random: Random) -> str | None:
        return bullpen.reliever(situation, side, random, self._wanted)
