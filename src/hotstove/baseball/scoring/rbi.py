"""Whether a run is batted in, and what it scored on. Rule 9.04."""

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import (
    AWARDS,
    BATTER_STAYS,
    FREE_BASES,
    HIT_BASES,
    Event,
    How,
    Mark,
    Play,
)
from hotstove.baseball.record import TEAM_UNEARNED
from hotstove.baseball.state import GameState

_RESULTS = {
    Event.FIELDERS_CHOICE: "fielder's choice",
    Event.ERROR: "batted ball",
    Event.INTERFERENCE: "award of first base",
}


def batted_in(state: GameState, play: Play, runner: Base, reasons: bool = True) -> tuple[bool, str]:
    """Whether the batter gets an RBI for a runner who scores on a play, and why. Rule 9.04."""
    event, how = play.event, [move.how for move in play.moves if move.runner is runner][-1]
    on_the_hit = how is How.PLAY and event in HIT_BASES
    if on_the_hit and not reasons:
        return True, ""
    name, batter = state.runner_name(runner), state.runner_name(Base.PLATE)
    if on_the_hit:
        return True, f"RBI: {name} scored on {occasion(state, play, runner)}."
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


def occasion(state: GameState, play: Play, runner: Base = Base.HOME) -> str:
    """What `runner` ran on: `Schmidt's double`, `Ryan's wild pitch`, `his own home run`."""
    event = play.event
    if event in FREE_BASES:
        return battery_fault(state, FREE_BASES[event])
    if event is Event.RUNNING or event is Event.FOUL_ERROR:
        stole = any(x.how is How.STEAL and x.to is Base.HOME for x in play.moves)
        return "a steal of home" if stole else "a running play"
    batter = state.runner_name(Base.PLATE)
    if event is Event.HIT_BY_PITCH:
        return f"the pitch that hit {batter}"
    if play.marks and Mark.SACRIFICE in play.marks:
        result = "sacrifice bunt" if Mark.BUNT in play.marks else "sacrifice fly"
    elif play.ball and (event is Event.OUT or event is Event.ERROR):
        result = play.ball.word
    else:
        result = _RESULTS.get(event) or event.replace("-", " ")
    return f"his own {result}" if runner is Base.PLATE else f"{batter}'s {result}"


def battery_fault(state: GameState, how: How) -> str:
    """`Ryan's wild pitch`, `Ryan's balk`, `Boone's passed ball`."""
    culprit = Position.CATCHER if how is How.PASSED_BALL else Position.PITCHER
    return f"{state.fielder_name(culprit)}'s {how.replace('-', ' ')}"


def verdict_in_words(verdict: str) -> str:
    """What a run is said to be."""
    return "unearned for the team alone" if verdict == TEAM_UNEARNED else verdict
