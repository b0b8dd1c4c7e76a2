"""Gives a batted ball to another fielder. The throws, putouts and assists follow from it."""

from hotstove.baseball.field import FIELD, Base, Position, without_repeats
from hotstove.baseball.play import BATTER_STAYS, Ball, Event, Move, Play

_AT_THE_BAG = {
    Base.FIRST: (Position.FIRST_BASE,),
    Base.SECOND: (Position.SECOND_BASE, Position.SHORTSTOP),
    Base.THIRD: (Position.THIRD_BASE,),
}


def fielders_for(play: Play) -> tuple[Position, ...]:
    """Who could have fielded it instead. Nobody, if no ball was put in play."""
    if play.fielder is None or play.event in BATTER_STAYS or play.event is Event.STRIKEOUT:
        return ()
    if play.event is Event.HOME_RUN:
        return FIELD[6:]
    infield_out = play.ball is Ball.GROUNDER and play.event in (Event.OUT, Event.FIELDERS_CHOICE)
    return FIELD[:6] if infield_out and not play.fielder.in_outfield else FIELD


def with_fielder(play: Play, fielder: Position) -> Play:
    """`play` as it would have gone if `fielder` had fielded the ball."""
    old = play.fielder
    had_it, has_it, moves = old, fielder, []
    for move in play.moves:
        if move.out and move.fielders and move.fielders[0] is had_it:
            in_the_air = play.event is Event.OUT and play.ball is not Ball.GROUNDER
            caught = in_the_air and move.runner is Base.PLATE and move.fielders == (old,)
            chain = (has_it,) if caught else _throws(move, has_it)
            had_it, has_it = move.fielders[-1], chain[-1]
            move = move._replace(fielders=chain)
        moves.append(move)
    errors = []
    for error in play.errors:
        if error.assists[:1] == (old,):
            assists = (fielder, *error.assists[1:])
            error = error._replace(assists=tuple(x for x in assists if x is not error.fielder))
        elif error.fielder is old:
            error = error._replace(fielder=fielder)
        errors.append(error)
    ball = play.ball
    if ball in (Ball.FLY, Ball.POP) and old and old.in_outfield != fielder.in_outfield:
        ball = Ball.FLY if fielder.in_outfield else Ball.POP
    return play._replace(fielder=fielder, moves=tuple(moves), errors=tuple(errors), ball=ball)


def _throws(move: Move, thrower: Position) -> tuple[Position, ...]:
    first, *rest = move.fielders
    near = _AT_THE_BAG.get(move.to, (Position.CATCHER,))
    if thrower is first:
        return move.fielders
    if not rest and thrower in near:
        return (thrower,)
    if len(rest) < 2 and not thrower.in_outfield:
        from_the_left = thrower in (Position.THIRD_BASE, Position.SHORTSTOP)
        rest = [near[0] if from_the_left else near[-1]]
    return without_repeats([thrower, *(rest or near[:1])])
