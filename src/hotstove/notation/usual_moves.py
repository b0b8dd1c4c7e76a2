"""Where runners go when nobody says: what they did most often in the majors of 1980."""

from collections.abc import Mapping

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import AWARDS, FREE_BASES, HIT_BASES, Ball, Event, How, Mark, Play
from hotstove.baseball.state import GameState

Ends = dict[Base, Base]  # Where each safe man finishes, by where he began.


def usual_bases(state: GameState, play: Play, runner: Base) -> int:
    """How many bases a runner takes on a play that says nothing of him."""
    event, fielder = play.event, play.fielder
    if state.outs + play.outs >= 3 or event in AWARDS:
        return 0
    if event in HIT_BASES:
        return HIT_BASES[event] + _extra_base(state, play, runner)
    if event in FREE_BASES or {Mark.WILD_PITCH, Mark.PASSED_BALL} & {*play.marks}:
        return 1
    if event is Event.STRIKEOUT:
        return int(any(move.how in (How.WILD_PITCH, How.PASSED_BALL) for move in play.moves))
    if event is Event.ERROR:
        return 1
    if event not in (Event.OUT, Event.FIELDERS_CHOICE):
        return 0
    if play.ball is Ball.GROUNDER or event is Event.FIELDERS_CHOICE:
        return int(_runs_on_a_grounder(state, play, runner))
    deep_enough = fielder is not None and fielder.in_outfield and play.ball is Ball.FLY
    return int(runner is Base.THIRD and (deep_enough or Mark.SACRIFICE in play.marks))


def _extra_base(state: GameState, play: Play, runner: Base) -> bool:
    fielder, two_out = play.fielder or Position.CENTER_FIELD, state.outs == 2
    if not fielder.in_outfield or Mark.GROUND_RULE in play.marks or Mark.BUNT in play.marks:
        return False
    if play.event is Event.DOUBLE:
        return two_out
    if runner is Base.SECOND:
        return two_out or fielder is not Position.LEFT_FIELD or runner in state.stage.forced
    return fielder is Position.RIGHT_FIELD


def _runs_on_a_grounder(state: GameState, play: Play, runner: Base) -> bool:
    if runner in state.stage.forced or Mark.BUNT in play.marks:
        return True
    if runner is Base.SECOND:
        return play.fielder in (Position.FIRST_BASE, Position.SECOND_BASE) or any(
            move.out and move.runner is Base.THIRD for move in play.moves
        )
    return bool(state.runners[0]) or play.fielder in (Position.SECOND_BASE, Position.SHORTSTOP)


def kept_in_order(told: Mapping[Base, Base], assumed: Ends) -> Ends:
    """`assumed`, with men pushed on or held up so that nobody shares a base or passes another."""
    ends, men = {**assumed, **told}, sorted({*assumed, *told})
    behind = Base.PLATE
    for man in men:
        if man not in told:
            pushed = behind.plus(1) if behind else behind
            ends[man] = max(ends[man], pushed)
        behind = ends[man]
    for man, ahead in zip(men[-2::-1], men[::-1], strict=False):
        if man not in told and ends[ahead] is not Base.HOME:
            ends[man] = max(min(ends[man], Base(ends[ahead] - 1)), man)
    return {man: ends[man] for man in assumed if man not in told}
