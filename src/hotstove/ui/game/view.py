"""What the diamond is to show, worked out from the game."""

from typing import NamedTuple

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.play import Play
from hotstove.tabletop.play.situation import Situation


class NameTag(NamedTuple):
    player: str
    name: str
    tag: str


class RunnerPath(NamedTuple):
    man: NameTag
    start: Base
    end: Base
    out: bool = False


class FieldView(NamedTuple):
    batting: Side
    fielders: dict[Position, NameTag]
    runners: tuple[RunnerPath, ...]
    bats_left: bool
    infield_in: bool
    play: Play | None = None  # For the flight of the ball.
    goals: tuple[Base, ...] = ()  # The bases that runners may try for.
    ball_landed: bool = False
    outfield_in: bool = False
    foreseen: bool = False  # The play has been typed, and not yet entered.

    def continuing(self, so_far: Play) -> "FieldView":
        """The rest of a play whose beginning has been shown."""
        ends = so_far.ends()
        runners = (x._replace(start=min(ends.get(x.start) or x.start, x.end)) for x in self.runners)
        return self._replace(runners=tuple(runners), ball_landed=True)


def field_view(
    situation: Situation, play: Play | None = None, goals: tuple[Base, ...] = ()
) -> FieldView:
    """The field as it stands or, given the play that comes next, with its moves."""
    state = situation.state
    offense, defense = state.batting, state.fielding
    fielders = {
        position: NameTag(
            man, state.name(defense, man), situation.fielder_tag(defense, man, position)
        )
        for position, man in state.defense.fielders.items()
    }
    last_moves = {move.runner: move for move in play.moves} if play else {}
    runners = []
    for base in (*state.occupied, *(() if state.over else (Base.PLATE,))):
        player, move = state.man_on(base), last_moves.get(base)
        man = NameTag(player, state.name(offense, player), situation.runner_tag(offense, player))
        runners.append(RunnerPath(man, base, move.to if move else base, bool(move and move.out)))

    bats = state.setup.teams[offense].players[state.batter].bats
    throws = state.setup.teams[defense].players[state.pitcher].throws
    left = bats == "L" or (bats == "S" and throws == "R")
    view = FieldView(offense, fielders, tuple(runners), left, situation.infield_in, play, goals)
    return view._replace(outfield_in=situation.outfield_in)


def without_ratings(view: FieldView) -> FieldView:
    """For one who only keeps score: each fielder has the number that he is written as."""
    fielders = {at: man._replace(tag=f"{at:d}") for at, man in view.fielders.items()}
    runners = tuple(x._replace(man=x.man._replace(tag="")) for x in view.runners)
    return view._replace(fielders=fielders, runners=runners)
