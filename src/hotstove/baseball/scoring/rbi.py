"""Whether a run is batted in. Rule 9.04."""

from hotstove.baseball.field import Base
from hotstove.baseball.play import AWARDS, BATTER_STAYS, FREE_BASES, HIT_BASES, Event, How, Play
from hotstove.baseball.scoring.reasons import battery_fault, occasion
from hotstove.baseball.state import GameState


def batted_in(state: GameState, play: Play, runner: Base, reasons: bool = True) -> tuple[bool, str]:
    """For a runner who scores on a play: whether the batter gets an RBI, and why."""
    event, how = play.event, [move.how for move in play.moves if move.runner is runner][-1]
    on_the_hit = how is How.PLAY and event in HIT_BASES
    if on_the_hit and not reasons:
        return True, ""
    name = state.runner_name(runner)
    if on_the_hit:
        return True, f"RBI: {name} scored on {occasion(state, play, runner)}."

    batter = state.runner_name(Base.PLATE)
    if event in BATTER_STAYS or event is Event.STRIKEOUT:
        return False, f"No RBI: {name} {_unaided(state, play, how)}."
    if play.grounded_into_double_play:
        return False, f"No RBI: {name} scored as {batter} grounded into a double play."
    if play.outs and {How.FORCE, How.MUFF} <= {move.how for move in play.moves}:
        error = _error(state, play)
        return False, f"No RBI: but for {error}, {batter} would have hit into a double play."
    if event in AWARDS and state.bases == "123" and runner is Base.THIRD:
        return True, f"RBI: {occasion(state, play)} forced {name} in with the bases loaded."
    if how is not How.PLAY or event in AWARDS:
        unaided = _unaided(state, play, how)
        return False, f"No RBI: {name} {unaided}, not on {occasion(state, play, runner)}."
    if event is Event.ERROR:
        return True, (
            f"RBI: in the scorer's judgment {name} would have scored on {occasion(state, play)} "
            f"without {_error(state, play)}."
        )
    return True, f"RBI: {name} scored on {occasion(state, play, runner)}."


def _error(state: GameState, play: Play) -> str:
    return f"{state.fielder_name(play.errors[-1].fielder)}'s error" if play.errors else "a misplay"


def _unaided(state: GameState, play: Play, how: How) -> str:
    """How a man came home with no help from the bat."""
    if how is How.STEAL:
        return "scored by stealing home"
    if how in FREE_BASES.values():
        return f"scored on {battery_fault(state, how)}"
    if how in (How.ERROR, How.MUFF, How.CAUGHT_STEALING):
        return f"scored on {_error(state, play)}"
    return "scored while the defense was busy elsewhere"
