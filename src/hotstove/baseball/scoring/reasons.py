"""Small pieces of the scorer's sentences."""

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import Event, How, Mark, Play
from hotstove.baseball.state import GameState

_RESULTS = {
    Event.FIELDERS_CHOICE: "fielder's choice",
    Event.ERROR: "batted ball",
    Event.INTERFERENCE: "award of first base",
}


def occasion(state: GameState, play: Play, runner: Base = Base.HOME) -> str:
    """What `runner` ran on: `Schmidt's double`, `Ryan's wild pitch`, `his own home run`."""
    event = play.event
    if event is Event.WILD_PITCH or event is Event.BALK:
        return f"{state.fielder_name(Position.PITCHER)}'s {event.replace('-', ' ')}"
    if event is Event.PASSED_BALL:
        return f"{state.fielder_name(Position.CATCHER)}'s passed ball"
    if event is Event.RUNNING or event is Event.FOUL_ERROR:
        stole = any(x.how is How.STEAL and x.to is Base.HOME for x in play.moves)
        return "a steal of home" if stole else "a running play"
    batter = state.runner_name(Base.PLATE)
    if event is Event.HIT_BY_PITCH:
        return f"the pitch that hit {batter}"
    if play.marks and Mark.SACRIFICE in play.marks:
        result = "sacrifice bunt" if Mark.BUNT in play.marks else "sacrifice fly"
    elif play.ball and (event is Event.OUT or event is Event.ERROR):
        result = {"fly": "fly ball", "pop": "pop-up"}.get(play.ball, play.ball)
    else:
        result = _RESULTS.get(event) or event.replace("-", " ")
    return f"his own {result}" if runner is Base.PLATE else f"{batter}'s {result}"
