"""What a manager can call before a pitch."""

from enum import StrEnum

from hotstove.baseball.field import Base
from hotstove.baseball.play import Event, Mark, Play
from hotstove.baseball.state import GameState


class Tactic(StrEnum):
    """A call by either manager. PITCH is no call: the batter swings away."""

    PITCH = "pitch"
    STEAL_SECOND = "steal-second"
    STEAL_THIRD = "steal-third"
    STEAL_HOME = "steal-home"
    DOUBLE_STEAL = "double-steal"
    SACRIFICE = "sacrifice"
    SQUEEZE = "squeeze"
    BUNT_FOR_A_HIT = "bunt-for-a-hit"
    HIT_AND_RUN = "hit-and-run"
    INTENTIONAL_WALK = "intentional-walk"
    INFIELD_IN = "infield-in"
    INFIELD_BACK = "infield-back"
    OUTFIELD_IN = "outfield-in"
    OUTFIELD_BACK = "outfield-back"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def by_defense(self) -> bool:
        return self is Tactic.INTENTIONAL_WALK or self.startswith(("infield", "outfield"))


PITCH = Tactic.PITCH

# The base that the runner leaves.
STEALS = {
    Tactic.STEAL_SECOND: Base.FIRST,
    Tactic.STEAL_THIRD: Base.SECOND,
    Tactic.STEAL_HOME: Base.THIRD,
}


def why_impossible(state: GameState, tactic: Tactic) -> str | None:
    """Why the runners leave no room for a call in any game, or None."""
    on = state.occupied
    if tactic in STEALS:
        base = STEALS[tactic]
        if base not in on:
            return f"Nobody is on {base.word}."
        if base.plus(1) in on:
            return f"{base.plus(1).word.capitalize()} base is taken: try a double steal."
        return None
    if tactic is Tactic.DOUBLE_STEAL and len(on) < 2:
        return "A double steal needs two runners."
    if tactic is Tactic.SACRIFICE and not on:
        return "A sacrifice needs a runner."
    if tactic is Tactic.SQUEEZE and Base.THIRD not in on:
        return "A squeeze needs a man on third."
    return None


def as_a_bunt(play: Play, tactic: Tactic) -> Play:
    """`play` with a bunt's marks. Rule 9.08: a sacrifice moves a runner up, and retires none."""
    if play.event is Event.STRIKEOUT:
        return play._replace(marks=(Mark.BUNT,))
    if play.event is Event.RUNNING and tactic is Tactic.SQUEEZE:
        return play._replace(marks=(Mark.SQUEEZE,))
    runners = [move for move in play.moves if move.runner]
    moved_up = bool(runners) and not any(move.out for move in runners)
    if not moved_up or play.event not in (Event.OUT, Event.ERROR, Event.FIELDERS_CHOICE):
        return play
    squeeze = [Mark.SQUEEZE] if tactic is Tactic.SQUEEZE else []
    return play._replace(marks=(*play.marks, Mark.SACRIFICE, *squeeze))
