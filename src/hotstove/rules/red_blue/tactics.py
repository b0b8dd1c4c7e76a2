"""The managers' calls: when each may be made, and its rule."""

from hotstove.baseball.field import THIRD, Base
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.tactics import STEALS, Tactic, why_impossible
from hotstove.baseball.wording import ordinal
from hotstove.rules.red_blue.bunts import bunt
from hotstove.rules.red_blue.steals import steal
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.play.plain_calls import plain_call
from hotstove.tabletop.play.questions import Rule, no_questions
from hotstove.tabletop.play.situation import Entries

_OUTFIELD_IN_FROM = 9


def refusal(table: GameTable, tactic: Tactic) -> str | None:
    """Why a call cannot be made now, or None."""
    state = table.state
    if reason := why_impossible(state, tactic):
        return reason
    match tactic:
        case Tactic.HIT_AND_RUN if state.bases not in ("1--", "12-", "1-3"):
            return "The hit and run needs a man on first, and the bases not loaded."
        case Tactic.HIT_AND_RUN if state.outs == 2:
            return "There is no hit and run with two out."
        case Tactic.HIT_AND_RUN if table.infield_in:
            return "There is no hit and run with the infield in."
        case Tactic.BUNT_FOR_A_HIT:
            return "In Red-Blue a bunt needs a runner to move up."
        case Tactic.INFIELD_IN if table.infield_in:
            return "The infield is already in."
        case Tactic.INFIELD_IN if THIRD not in state.occupied:
            return "The infield comes in only with a man on third."
        case Tactic.INFIELD_BACK if not table.infield_in:
            return "The infield is already back."
        case Tactic.OUTFIELD_IN if table.outfield_in:
            return "The outfield is already in."
        case Tactic.OUTFIELD_IN:
            late = min(_OUTFIELD_IN_FROM, state.setup.rules.innings)
            if THIRD not in state.occupied or state.outs == 2 or state.inning < late:
                return (
                    f"The outfield comes in only from the {ordinal(late)} inning on, "
                    "with a man on third and under two out."
                )
        case Tactic.OUTFIELD_BACK if not table.outfield_in:
            return "The outfield is already back."
    return None


def hit_and_run_runners(table: GameTable) -> tuple[Base, ...]:
    """The men who are off with the pitch."""
    return tuple(man for man in table.state.occupied if man is not THIRD)


def run(table: GameTable, tactic: Tactic) -> Rule[Entries]:
    """The rule for a call on which the batter does not swing."""
    state = table.state
    if tactic in STEALS:
        return steal(table, LiveBall(state.stage), (STEALS[tactic],))
    if tactic is Tactic.DOUBLE_STEAL:
        return steal(table, LiveBall(state.stage), state.occupied)
    if tactic in (Tactic.SACRIFICE, Tactic.SQUEEZE):
        return bunt(table, tactic)
    return no_questions(plain_call(state, tactic))
