"""Builds a play and keeps it legal: forces, throws, the third out and the winning run."""

from functools import cache, lru_cache

from hotstove.baseball.field import FIELD, FIRST, HOME, PLATE, Base, Position, without_repeats
from hotstove.baseball.play import (
    BATTER_STAYS,
    FREE_BASES,
    HIT_BASES,
    HITS,
    Ball,
    Event,
    How,
    Mark,
    Misplay,
    Move,
    Play,
)
from hotstove.baseball.state import BaseOutState, GameState

_RUNNING, _GROUNDER, _FIRST_BASEMAN = Event.RUNNING, Ball.GROUNDER, Position.FIRST_BASE
_BEHIND = [tuple(Base)[:base] for base in Base]
_AT_THE_BAG = {
    Base.FIRST: (Position.FIRST_BASE,),
    Base.SECOND: (Position.SECOND_BASE, Position.SHORTSTOP),
    Base.THIRD: (Position.THIRD_BASE,),
}
_AT_THE_PLATE = (Position.CATCHER,)
_MISPLAYED = (How.ERROR, How.MUFF, How.CAUGHT_STEALING)  # The last, if he is safe all the same.
_CATCHERS_FUMBLE = Misplay(Position.CATCHER)
_LEFT_SIDE = (Position.THIRD_BASE, Position.SHORTSTOP, Position.LEFT_FIELD)


def covering(base: Base, thrower: Position) -> Position:
    """Who takes a throw at a base."""
    near = _AT_THE_BAG.get(base, _AT_THE_PLATE)
    return near[0] if thrower in _LEFT_SIDE else near[-1]


@cache
def _at_the_pitch(occupied: tuple[Base, ...]) -> dict[Base, Base]:
    return {base: base for base in (*occupied, PLATE)}


class LiveBall:
    """A play in progress. Runners are named by the base that they started from."""

    def __init__(
        self,
        base_out: BaseOutState,
        event: Event = Event.RUNNING,
        fielder: Position | None = None,
        ball: Ball | None = None,
    ) -> None:
        self.base_out = base_out
        self.event = event
        self.fielder = fielder
        self.ball = ball
        self.holder: Position | None = None  # Who has the ball, once it has been thrown.
        self.covering_first = _FIRST_BASEMAN  # When the first baseman fields the ball.
        self.outs = base_out.outs
        self.at = _at_the_pitch(base_out.occupied).copy()  # Lead runner first.
        self.moves: list[Move] = []
        self.errors: list[Misplay] = []
        self.marks: list[Mark] = []

    def copy(self) -> "LiveBall":
        other = LiveBall(self.base_out, self.event, self.fielder, self.ball)
        other.holder, other.covering_first, other.outs = self.holder, self.covering_first, self.outs
        other.at, other.moves = self.at.copy(), self.moves.copy()
        other.errors, other.marks = self.errors.copy(), self.marks.copy()
        return other

    @property
    def runs(self) -> int:
        return [*self.at.values()].count(HOME)

    @property
    def runners(self) -> list[Base]:
        """The runners still on base, lead man first."""
        return [start for start, base in self.at.items() if start and base is not HOME]

    @property
    def decided(self) -> bool:
        """Whether the inning or the game is over, so that nothing more can matter."""
        needed = self.base_out.runs_to_win
        return self.outs == 3 or (needed is not None and self.runs >= needed)

    def is_forced(self, runner: Base) -> bool:
        """Whether he must run: he has not yet moved, and nobody behind him is missing or out."""
        in_a_line = all(map(self.at.__contains__, _BEHIND[runner]))
        return self.ball is _GROUNDER and self.at.get(runner) is runner and in_a_line

    def advance(self, runner: Base, bases: int = 1, how: How = How.PLAY) -> None:
        """Moves a man as far as the way is clear. Only the batter pushes others ahead of him."""
        if self.outs == 3 or runner not in self.at:
            return
        to = self.at[runner].plus(bases)
        ahead = [start for start, base in self.at.items() if start > runner and base is not HOME]
        if ahead and runner is PLATE:
            pushed = How.ERROR if how is How.MUFF else how
            for passed, start in enumerate(ahead):
                self._move(start, to.plus(len(ahead) - passed), pushed)
        elif ahead:
            to = min(to, self.at[ahead[-1]].plus(-1))
        self._move(runner, to, how)

    def _move(self, runner: Base, to: Base, how: How) -> None:
        if to > self.at[runner]:
            self.at[runner] = to
            self.moves.append(Move(runner, to, how))

    def advance_all(self, bases: int = 1, how: How = How.PLAY) -> None:
        for runner in self.runners:
            self.advance(runner, bases, how)

    def award(self, event: Event, held: tuple[Base, ...] = ()) -> None:
        """A hit, a walk, a balk or the like, with its bases. On a hit, `held` men go if forced."""
        self.event = event
        if event in FREE_BASES:
            self.advance_all(1, FREE_BASES[event])
            return
        if event in HIT_BASES:
            for runner in self.runners:
                if runner not in held:
                    self.advance(runner, HIT_BASES[event])
        if event is Event.INTERFERENCE:
            self.errors.append(Misplay(Position.CATCHER))
        self.advance(PLATE, HIT_BASES.get(event, 1))

    def strike_out(self) -> None:
        self.event = Event.STRIKEOUT
        self.retire(PLATE, fielders=(Position.CATCHER,))

    def retire(
        self,
        runner: Base,
        how: How = How.PLAY,
        *,
        going_back: bool = False,
        fielders: tuple[Position, ...] = (),
    ) -> None:
        """Puts a man out at the next base, or at his own if he is `going_back`."""
        if self.outs == 3 or self.at.get(runner, HOME) is HOME:
            return
        base = self.at[runner] if going_back and self.at[runner] else self.at[runner].plus(1)
        if runner and not going_back and how is not How.HIT_BY_THE_BALL and self.is_forced(runner):
            how = How.FORCE
        fielders = fielders or self._throw(runner, base)
        self.holder = fielders[-1]
        self.moves.append(Move(runner, base, how, True, fielders))
        del self.at[runner]
        self.outs += 1

    def catch_stealing(self, runner: Base, fielders: tuple[Position, ...] = ()) -> None:
        thrower = Position.PITCHER if runner is Base.THIRD else Position.CATCHER
        throw = fielders or (thrower, covering(runner.plus(1), Position.CATCHER))
        self.retire(runner, How.CAUGHT_STEALING, fielders=throw)

    def pick_off(self, runner: Base, fielders: tuple[Position, ...] = ()) -> None:
        throw = fielders or (Position.PITCHER, covering(runner, Position.PITCHER))
        self.retire(runner, How.PICKOFF, going_back=True, fielders=throw)

    def _throw(self, runner: Base, base: Base) -> tuple[Position, ...]:
        holder = self.holder or self.fielder or Position.CATCHER
        in_the_air = self.ball is not _GROUNDER and self.event not in HIT_BASES
        if runner is PLATE and base is FIRST and in_the_air:
            return (holder,)
        cover = covering(base, holder)
        if base is FIRST and holder is Position.FIRST_BASE:
            cover = self.covering_first
        return (holder,) if cover is holder else (holder, cover)

    def so_far(self) -> Play:
        """The moves made up to now. It is for showing, and is not yet a legal play."""
        event = Event.OUT if self.event is _RUNNING else self.event
        return Play(event, tuple(self.moves), self.fielder, self.ball, (), tuple(self.marks))

    def play(self) -> Play:
        """The finished play."""
        event = self.event
        if event is _RUNNING and (self.ball or self.at.get(PLATE) is not PLATE):
            event = Event.OUT if PLATE not in self.at else Event.FIELDERS_CHOICE
        if event not in BATTER_STAYS and self.at.get(PLATE) is PLATE:
            if self.outs < 3:
                self.advance(PLATE)
            else:
                self.moves.append(Move(PLATE, FIRST))
        moves, errors, marks = tuple(self.moves), tuple(self.errors), tuple(self.marks)
        return _for_the_book(self.base_out, event, moves, self.fielder, self.ball, errors, marks)


@lru_cache(maxsize=8192)
def _for_the_book(
    base_out: BaseOutState,
    event: Event,
    moves: tuple[Move, ...],
    fielder: Position | None,
    ball: Ball | None,
    errors: tuple[Misplay, ...],
    marks: tuple[Mark, ...],
) -> Play:
    """The play as it is scored. No player is in the key, so the cases are few."""
    play = cut_at_walk_off(base_out, Play(event, moves, fielder, ball, (), marks))
    # Rule 9.08(d): a fly that is caught, or dropped, is a sacrifice if the run would have scored.
    in_the_air = event in (Event.OUT, Event.ERROR) and ball is not _GROUNDER
    scores = any(x.to is HOME and not x.out and x.how is How.PLAY for x in play.moves)
    if in_the_air and fielder and fielder.in_outfield and scores:
        play = play._replace(marks=(*marks, Mark.SACRIFICE))
    # Rule 9.12(a): a misplay that gave nobody a base or a life is no error.
    helped = any(not move.out and move.how in _MISPLAYED for move in play.moves)
    if errors and (helped or event in (Event.FOUL_ERROR, Event.INTERFERENCE)):
        play = play._replace(errors=errors)
    elif errors and How.STEAL in play.causes and errors == (_CATCHERS_FUMBLE,):
        play = play._replace(errors=errors)  # A printed chart charges him beside the steal.
    return play


@lru_cache(maxsize=2048)
def plain_play(base_out: BaseOutState, event: Event) -> Play:
    """A strikeout, or a hit, walk or the like on which nobody takes an extra base."""
    live = LiveBall(base_out)
    if event is Event.STRIKEOUT:
        live.strike_out()
    else:
        live.award(event)
    return live.play()


def cut_at_walk_off(state: GameState | BaseOutState, play: Play) -> Play:
    """`play` with no more bases for anyone than the winning runner needed. Rule 9.06(f)."""
    needed = state.runs_to_win
    if needed is None or play.event is Event.HOME_RUN:
        return play
    scorers = sorted(play.scorers(state.outs), reverse=True)
    if len(scorers) < needed:
        return play

    winner = scorers[needed - 1]
    bases = Base.HOME - winner
    last_leg = max(n for n, move in enumerate(play.moves) if move.runner is winner)
    reached: dict[Base, Base] = {}
    moves: list[Move] = []
    for number, move in enumerate(play.moves):
        if move.runner < winner:
            stretching = play.event in HIT_BASES and move.out
            if stretching and number > last_leg:
                continue
            if not move.out:
                move = move._replace(to=min(move.to, move.runner.plus(bases)))
                if move.to == reached.get(move.runner):
                    continue
                reached[move.runner] = move.to
        moves.append(move)

    event = HITS[min(HIT_BASES[play.event], bases) - 1] if play.event in HIT_BASES else play.event
    return play._replace(event=event, moves=tuple(moves))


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
    near = _AT_THE_BAG.get(move.to, _AT_THE_PLATE)
    if thrower is first:
        return move.fielders
    if not rest and thrower in near:
        return (thrower,)
    if len(rest) < 2 and not thrower.in_outfield:
        rest = [covering(move.to, thrower)]
    return without_repeats([thrower, *(rest or near[:1])])
