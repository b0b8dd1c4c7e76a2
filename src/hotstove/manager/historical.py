"""The manager who does as that team did: its steals, bunts, walks and each man's share of work."""

from collections.abc import Mapping
from random import Random

from hotstove.baseball.field import P, Side
from hotstove.manager import bench, bullpen, calls
from hotstove.manager.base import Manager, ManagerMove, first_allowed
from hotstove.tabletop.play.situation import Situation


class Historical(Manager):
    """The manager who does as that team did.

    In a season, `wanted` weights each man's chance of being used, about 1, and `leash` gives a
    pitcher that many more batters, so that everyone keeps to his real share.
    """

    def __init__(
        self, wanted: Mapping[str, float] | None = None, leash: Mapping[str, float] | None = None
    ) -> None:
        self._wanted, self._leash = wanted or {}, leash or {}
        self._hitters = bench.PinchHitters(self._wanted)

    def change(self, situation: Situation, side: Side, random: Random) -> ManagerMove | None:
        # Most of the time there is plainly nothing to think about, and a season gains by it.
        state = situation.state
        if side is state.batting:
            if state.batting_as is P:
                if state.inning < 4:
                    return None
            elif state.inning < 7 or state.offense.runs > state.defense.runs:
                return None
        elif state.half_begun and not state.occupied and not situation.infield_in:
            return None
        moves = self.changes(situation, side, random)
        return first_allowed(situation, moves) if moves else None

    def changes(self, situation: Situation, side: Side, random: Random) -> list[ManagerMove]:
        state = situation.state
        if side is state.batting:
            leash = self._leash.get(state.offense.lineup.pitcher, 0)
            pinch = bench.pinch_move(situation, self._hitters, leash)
            return [ManagerMove(*pinch)] if pinch else []
        moves = []
        reason = bullpen.reason_for_relief(situation, self._leash.get(state.pitcher, 0))
        if reason and (pitcher := self.reliever(situation, side, random)):
            if switch := bench.double_switch(situation, pitcher):
                why = f"{reason} The double switch puts off the pitcher's turn."
                moves.append(ManagerMove(switch, why))
            moves.append(ManagerMove(bullpen.relief(state, pitcher), reason))
        if depth := calls.change_of_depth(situation):
            moves.append(ManagerMove(*depth))
        return moves

    def call(self, situation: Situation, side: Side, random: Random) -> ManagerMove | None:
        batting = side is situation.state.batting
        call = (calls.offense_call if batting else calls.defense_call)(situation, random)
        return ManagerMove(*call) if call else None

    def reliever(self, situation: Situation, side: Side, random: Random) -> str | None:
        return bullpen.reliever(situation, side, random, self._wanted)
