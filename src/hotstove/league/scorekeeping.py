"""What a scorer's line of text would do to a game, and doing it."""

from typing import NamedTuple

from hotstove.baseball.lineups import check_substitution
from hotstove.baseball.narrative import describe
from hotstove.baseball.play import Play
from hotstove.baseball.record import Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.team import Player
from hotstove.baseball.terms import Base, Position, Side
from hotstove.errors import BadInput, IllegalMove
from hotstove.files.shorthand import read_play, rulings_in
from hotstove.files.shorthand_changes import NEW, changes_in, read_change
from hotstove.league.newcomers import dressed, newcomer, with_newcomer
from hotstove.manager.game import Game
from hotstove.tabletop.cards import Role


class Foreseen(NamedTuple):
    entry: Play | Substitution
    words: str
    summary: str  # Of where everyone ends, or of who is new.
    newcomers: tuple[tuple[Side, Player, Role], ...] = ()


def foresee(state: GameState, text: str) -> Foreseen:
    """Raises IllegalMove, with a sentence for the typist."""
    try:
        try:
            play = read_play(text, state)
        except BadInput:
            if changes_in(text):
                return _substitution(state, text)
            raise
    except BadInput as error:
        raise IllegalMove(str(error)) from None
    return Foreseen(play, describe(state, play, state.after(play)), _summary(state, play))


def keep_score(game: Game, text: str) -> None:
    """One step. Raises IllegalMove, and changes nothing."""
    session = game.session
    seen = foresee(session.state, text)
    if isinstance(seen.entry, Play):
        number = 1 + sum(isinstance(x, Play) for x in session.record.entries)
        game.enter((seen.entry, *rulings_in(text, session.state, number)))
        return
    for side, player, role in seen.newcomers:
        game.session = with_newcomer(game.session, side, player, role)
    try:
        game.substitute(seen.entry)
    except IllegalMove:
        game.session = session
        raise


def _substitution(state: GameState, text: str) -> Foreseen:
    newcomers = []
    for change in changes_in(text):
        if change.name.startswith(NEW):
            side = change.side(state)
            player = newcomer(state.setup, side, change.name.removeprefix(NEW))
            state = state._replace(setup=dressed(state.setup, side, player))
            pitches = change.position is Position.PITCHER
            newcomers.append((side, player, Role.RELIEVER if pitches else Role.FIELDER))
    change_made = read_change(text, state)
    check_substitution(state, change_made)
    words = describe(state, change_made, state.after(change_made))
    joins = "".join(f" {player.name} joins the roster." for _, player, _ in newcomers)
    return Foreseen(change_made, words, words + joins, tuple(newcomers))


def _summary(state: GameState, play: Play) -> str:
    """`Rose scores · Bowa holds · Boone to first · 1 out`."""
    outs, scorers = state.outs + play.outs, play.scorers(state.outs)
    ends, parts = play.ends(), []
    for man in (*state.occupied, *[Base.PLATE] * (Base.PLATE in ends)):
        end = ends.get(man, man)
        if end is None or man in scorers:
            parts.append(f"{state.runner_name(man)} {'out' if end is None else 'scores'}")
        elif outs < 3:
            parts.append(f"{state.runner_name(man)} {'holds' if end is man else f'to {end.word}'}")
    return " · ".join((*parts, "side retired" if outs == 3 else f"{outs} out"))
