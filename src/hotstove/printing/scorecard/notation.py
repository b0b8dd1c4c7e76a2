"""A scorer's shorthand for what a batter or a runner did."""

from collections.abc import Sequence

from hotstove.baseball.field import Base, Position, fielder_chain
from hotstove.baseball.play import BATTER_STAYS, Ball, Event, How, Mark, Move, Play

_REACHED = {
    Event.SINGLE: "1B",
    Event.DOUBLE: "2B",
    Event.TRIPLE: "3B",
    Event.HOME_RUN: "HR",
    Event.WALK: "BB",
    Event.INTENTIONAL_WALK: "IBB",
    Event.HIT_BY_PITCH: "HBP",
    Event.INTERFERENCE: "CI",
}
# An event and a cause of the same name are equal, as both are strings.
_CAUSES: dict[str, str] = {
    How.THROW: "TH",
    How.STEAL: "SB",
    How.CAUGHT_STEALING: "CS",
    How.PICKOFF: "PO",
    How.WILD_PITCH: "WP",
    How.PASSED_BALL: "PB",
    How.BALK: "BK",
    How.INDIFFERENCE: "DI",
}
_CAUGHT = {Ball.FLY: "F", Ball.LINER: "L", Ball.POP: "P"}


def reached(play: Play, move: Move) -> str:
    """How the batter got on base. `move` is his first."""
    if play.event in _REACHED:
        return _REACHED[play.event]
    on_error = play.event is Event.ERROR or move.how in (How.MUFF, How.ERROR)
    how = error(play, How.MUFF) if on_error else _CAUSES.get(move.how, "FC")
    return _words("K" if play.event is Event.STRIKEOUT else _sacrifice(play), how)


def retired(play: Play, move: Move) -> tuple[str, str]:
    """How the batter was put out short of first, and what else a scorer would note."""
    together = "" if Mark.NO_DOUBLE_PLAY in play.marks else {2: "DP", 3: "TP"}.get(play.outs, "")
    if play.event is Event.STRIKEOUT:
        return "K", _words(_chain(move.fielders) if len(move.fielders) > 1 else "", together)
    manner = "bunt" if Mark.BUNT in play.marks else "foul" if Mark.FOUL in play.marks else ""
    note = _words(_sacrifice(play), together) or manner
    fielders = _relay(play, move) or ([play.fielder] if play.fielder else [])
    if len(fielders) == 1 and play.ball is not Ball.GROUNDER:
        return f"{_CAUGHT[play.ball] if play.ball else ''}{fielders[0]:d}", note
    return _chain(fielders) or "Out", note


def advanced(play: Play, move: Move, slot: int) -> str:
    """How a runner took a base while the man in `slot` was up."""
    if move.how in (How.ERROR, How.MUFF):
        return error(play, move.how)
    if move.how in (How.CAUGHT_STEALING, How.PICKOFF):
        return _words(_CAUSES[move.how], error(play, How.MUFF))
    if move.how in _CAUSES:
        return _CAUSES[move.how]
    if play.event in BATTER_STAYS:
        return _CAUSES.get(play.event, "TH")
    return "TH" if move.runner is Base.PLATE else f"#{slot}"


def put_out(move: Move) -> str:
    """How a runner was put out."""
    cause = _CAUSES[move.how] if move.how in (How.CAUGHT_STEALING, How.PICKOFF) else ""
    return _words(cause, _chain(move.fielders)) or "out"


def error(play: Play, how: How) -> str:
    """An error's sign. A missed out is the play's first; which other gave a base is unknown."""
    errors = play.errors
    if how is How.MUFF:
        errors = errors[:1]
    elif len(errors) > 1 and any(move.how is How.MUFF for move in play.moves):
        errors = errors[1:]
    return "E" + ",".join(f"{x.fielder:d}" for x in errors)


def _relay(play: Play, last: Move) -> list[Position]:
    """Everyone who handled the ball on its way to this out: 6-4 and then 4-3 make 6-4-3."""
    fielders = list(last.fielders)
    for move in reversed(play.moves[: play.moves.index(last)]):
        if move.out and fielders and move.fielders[-1:] == (fielders[0],):
            fielders[:1] = move.fielders
    return fielders


def _chain(fielders: Sequence[Position]) -> str:
    chain = fielder_chain(fielders)
    return f"{chain}U" if len(fielders) == 1 else chain


def _sacrifice(play: Play) -> str:
    return "" if Mark.SACRIFICE not in play.marks else "SH" if Mark.BUNT in play.marks else "SF"


def _words(*words: str) -> str:
    return " ".join(filter(None, words))
