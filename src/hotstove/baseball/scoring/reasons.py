"""Pieces of the sentences in which the scorer gives his reasons."""

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import FREE_BASES, Event, How, Mark, Play
from hotstove.baseball.record import TEAM_UNEARNED
from hotstove.baseball.state import GameState

_RESULTS = {
    Event.FIELDERS_CHOICE: "fielder's choice",
    Event.ERROR: "batted ball",
    Event.INTERFERENCE: "award of first base",
}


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
