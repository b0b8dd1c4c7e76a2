"""How far the computer may be asked to play."""

from math import inf
from typing import NamedTuple

from hotstove.baseball.state import GameState
from hotstove.baseball.wording import ordinal


class StoppingPoint(NamedTuple):
    """Where auto-play is to stop."""

    title: str
    until: tuple[float, bool]  # The inning, and whether its bottom, at whose start it stops.

    def is_reached(self, state: GameState) -> bool:
        return state.over or (state.inning, state.bottom) >= self.until


def stopping_points(state: GameState) -> list[StoppingPoint]:
    """The end of the half-inning, the inning and the game, then each inning still to come."""
    following = (state.inning + 1, False)
    later = range(state.inning + 1, max(state.setup.rules.innings, state.inning + 1) + 1)
    return [
        StoppingPoint(
            "the end of the half-inning", following if state.bottom else (state.inning, True)
        ),
        StoppingPoint("the end of the inning", following),
        StoppingPoint("the end of the game", (inf, False)),
        *(
            StoppingPoint(f"the start of the {ordinal(inning)}", (inning, False))
            for inning in later
        ),
    ]
