import pytest

from hotstove.baseball.field import Base, Position
from hotstove.baseball.live_ball import fielders_for, with_fielder
from hotstove.baseball.play import Ball, Event, How, Misplay, Move, Play


def out(ball, chains):
    """`64 43`: all but the last of several chains, or one marked `f`, force a man at second."""
    moves = []
    for number, chain in enumerate(chains.split(), 1):
        fielders = tuple(Position(int(x)) for x in chain.strip("f"))
        forced = "f" in chain or number < len(chains.split())
        start = (
            (Base.FIRST, Base.SECOND, How.FORCE) if forced else (Base.PLATE, Base.FIRST, How.PLAY)
        )
        moves.append(Move(*start, True, fielders))
    return Play(Event.OUT, tuple(moves), moves[0].fielders[0], ball)


@pytest.mark.parametrize(
    ("was", "fielder", "now"),
    [
        ("63", 5, "53"),
        ("63", 3, "3"),
        ("3", 4, "43"),
        ("31", 1, "13"),
        ("64f", 4, "46f"),
        ("6f", 4, "4f"),
        ("6f", 5, "54f"),
        ("64 43", 4, "46 63"),
        ("46 63", 5, "54 43"),
        ("64 43", 3, "36 63"),
        ("54 43", 1, "16 63"),
    ],
)
def test_the_throws_follow_a_ground_ball(was, fielder, now):
    assert with_fielder(out(Ball.GROUNDER, was), Position(fielder)) == out(Ball.GROUNDER, now)


def test_a_catch_and_the_throw_after_it():
    catch = out(Ball.FLY, "8")
    throw = Move(Base.THIRD, Base.HOME, out=True, fielders=(Position(8), Position(2)))
    play = with_fielder(catch._replace(moves=(*catch.moves, throw)), Position.RIGHT_FIELD)
    assert [move.fielders for move in play.moves] == [(9,), (9, 2)]
    assert with_fielder(catch, Position.SHORTSTOP) == out(Ball.POP, "6")


def test_the_error_goes_with_the_ball_and_a_walk_has_no_fielder():
    reach = (Move(Base.PLATE, Base.FIRST),)
    play = Play(Event.ERROR, reach, Position(6), Ball.GROUNDER, (Misplay(Position(6)),))
    assert with_fielder(play, Position(5)).errors == (Misplay(5),)
    assert fielders_for(Play(Event.WALK, reach)) == ()
