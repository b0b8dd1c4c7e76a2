"""The manager who does as that team did: its steals, bunts, walks and each man's share of work."""

from collections.abc import Iterator, Mapping
from random import Random

from hotstove.baseball.state import EMPTY
from hotstove.baseball.terms import P, Side
from hotstove.manager import bench, bullpen, calls
from hotstove.manager.style import Manager, Move
from hotstove.tabletop.situation import Situation


class Historical(Manager):
    """In a season, `wanted` weights each man's chance of being used, about 1, and `leash` gives
    a pitcher that many more batters, so that everyone keeps to his real share."""

    def __init__(
        self, wanted: Mapping[str, float] | None = None, leash: Mapping[str, float] | None = None
    ) -> None:
        self._wanted, self._leash = wanted or {}, leash or {}

    def change(self, situation: Situation, side: Side, random: Random) -> Move | None:
        """Most of the time there is plainly nothing to think about, and a season gains by it."""
        state = situation.state
        if side is state.batting:
            club = state.clubs[side]
            pitcher_up = club.lineup.order[club.turns % 9].position is P
            settled = state.inning < (4 if pitcher_up else 7)
        else:
            settled = state.half_begun and state.runners == EMPTY and not situation.infield_in
        return None if settled else super().change(situation, side, random)

    def changes(self, situation: Situation, side: Side, random: Random) -> Iterator[Move]:
        leash = self._leash.get(situation.state.clubs[side].lineup.pitcher, 0)
        if side is situation.state.batting:
            if pinch := bench.pinch_move(situation, self._wanted, leash):
                yield Move(*pinch)
            return
        reason = bullpen.reason_for_relief(situation, leash)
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
