"""What each manager may do before the pitch, and the keys for it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from hotstove.baseball.field import Base, Side
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.play.ways import Way
from hotstove.ui.workspace.controller import GameController


class Errands(Protocol):
    """The answers that take more than a key."""

    def pinch_hit(self) -> None: ...
    def pinch_run(self) -> None: ...
    def change_pitcher(self) -> None: ...
    def change_fielders(self) -> None: ...
    def show_box_score(self) -> None: ...
    def start_new_game(self) -> None: ...
    def start_next_game(self) -> None: ...
    def take_over(self) -> None: ...
    def repair(self) -> None: ...
    def correct_last_play(self) -> None: ...
    def add_text(self, text: str) -> None: ...
    def enter_text(self) -> None: ...


class Answer(NamedTuple):
    key: str
    label: str
    act: Callable[[], None]
    detail: str = ""
    advised: bool = False  # Space takes it.
    option: str = ""  # The key of the choice's option that it stands for.


class Call(NamedTuple):
    letter: str
    function_key: str  # For when letters type text.
    title: str
    tactics: tuple[Tactic, ...] = ()  # Of several, the one that fits the moment is made.

    def keys(self, way: Way) -> tuple[str, ...]:
        """A letter that was meant for the entry line must never make a call."""
        return (self.letter, self.function_key) if way is Way.APP else (self.function_key,)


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
PINCH_HIT = Call("P", "F11", "Pinch hit")
PINCH_RUN = Call("R", "Shift+F11", "Pinch run")
RELIEF = Call("C", "F12", "Change pitcher")
FIELDERS = Call("F", "Shift+F12", "Fielders")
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


def calls_before_the_pitch(
    controller: GameController, errands: Errands
) -> tuple[tuple[Side, tuple[Answer, ...]], ...]:
    """For each side that a person manages."""
    game, state = controller.game, controller.session.state
    calls: dict[Side, list[Answer]] = {state.batting: [], state.fielding: []}

    def offer(side: Side, call: Call, act: Callable[[], None], label: str = "") -> None:
        key = call.keys(controller.session.way)[0]
        calls[side].append(Answer(key, label or call.title, act))

    for call in TACTIC_CALLS:
        tactic = tactic_for(call, controller)
        if game.refusal(tactic) is None:
            side = state.fielding if tactic.by_defense else state.batting
            offer(side, call, partial(controller.call, tactic), short_label(tactic))
    if state.bench(state.batting):
        offer(state.batting, PINCH_HIT, errands.pinch_hit)
        if state.occupied:
            offer(state.batting, PINCH_RUN, errands.pinch_run)
    offer(state.fielding, RELIEF, errands.change_pitcher)
    offer(state.fielding, FIELDERS, errands.change_fielders)
    return tuple((side, tuple(calls[side])) for side in calls if not game.manages(side))
