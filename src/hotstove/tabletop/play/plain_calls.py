"""The calls that take no card, and so are the same in every game."""

from enum import StrEnum

from hotstove.baseball.live_ball import plain_play
from hotstove.baseball.play import Event
from hotstove.baseball.record import Note
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.play.situation import Entries

DRAWN_IN = "in"  # The value of a note that brings them in.


class DepthNote(StrEnum):
    """The kinds of note that say how deep the defense plays."""

    INFIELD = "infield"
    OUTFIELD = "outfield"


def plain_call(state: GameState, tactic: Tactic) -> Entries:
    """An intentional walk, or the infield or outfield moved in or back."""
    if tactic is Tactic.INTENTIONAL_WALK:
        return (plain_play(state.stage, Event.INTENTIONAL_WALK),)
    fielders, depth = tactic.split("-")
    verb = "bring" if depth == DRAWN_IN else "move"
    text = f"The {state.setup.nickname(state.fielding)} {verb} the {fielders} {depth}."
    return (Note(fielders, state.fielding, value=depth, text=text),)
