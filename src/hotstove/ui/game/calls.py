"""The calls that a manager may make before the pitch, and the keys for them."""

from typing import NamedTuple

from hotstove.baseball.field import Base
from hotstove.baseball.tactics import Tactic
from hotstove.ui.workspace.controller import GameController


class Call(NamedTuple):
    """A key for one or more tactics. Of several, the one that fits the moment is made."""

    letter: str
    function_key: str  # For when letters type text.
    title: str
    tactics: tuple[Tactic, ...]


TACTIC_CALLS = (
    Call("S", "F2", "Steal second", (Tactic.STEAL_SECOND,)),
    Call("T", "F3", "Steal third", (Tactic.STEAL_THIRD,)),
    Call("O", "F4", "Steal home", (Tactic.STEAL_HOME,)),
    Call("D", "F5", "Double steal", (Tactic.DOUBLE_STEAL,)),
    Call("B", "F6", "Bunt or squeeze", (Tactic.BUNT_FOR_A_HIT, Tactic.SQUEEZE, Tactic.SACRIFICE)),
    Call("H", "F7", "Hit and run", (Tactic.HIT_AND_RUN,)),
    Call("I", "F8", "Infield in or back", (Tactic.INFIELD_BACK, Tactic.INFIELD_IN)),
    Call("U", "Shift+F8", "Outfield in or back", (Tactic.OUTFIELD_BACK, Tactic.OUTFIELD_IN)),
    Call("W", "F9", "Intentional walk", (Tactic.INTENTIONAL_WALK,)),
)
_SHORT = {
    Tactic.STEAL_SECOND: "Steal 2nd",
    Tactic.STEAL_THIRD: "Steal 3rd",
    Tactic.BUNT_FOR_A_HIT: "Bunt",
    Tactic.HIT_AND_RUN: "Hit & run",
    Tactic.INTENTIONAL_WALK: "Walk him",
}


def short_label(tactic: Tactic) -> str:
    return _SHORT.get(tactic, tactic.label)


def tactic_for(call: Call, controller: GameController) -> Tactic:
    situation = controller.session.situation
    on_base = situation.state.occupied
    fits = {
        Tactic.BUNT_FOR_A_HIT: not on_base and controller.game.has_call(Tactic.BUNT_FOR_A_HIT),
        Tactic.SQUEEZE: Base.THIRD in on_base,
        Tactic.INFIELD_BACK: situation.infield_in,
        Tactic.OUTFIELD_BACK: situation.outfield_in,
    }
    return next(tactic for tactic in call.tactics if fits.get(tactic, True))
