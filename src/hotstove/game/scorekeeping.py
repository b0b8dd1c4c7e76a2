"""What a scorer's line of text would do to a game."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.lineups import check_substitution
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.play import Play
from hotstove.baseball.record import PlayerExit, Substitution
from hotstove.baseball.state import GameState, is_playing
from hotstove.baseball.team import Player
from hotstove.errors import BadInput, IllegalMove
from hotstove.game.roster_changes import newcomer, with_player
from hotstove.notation.shorthand_reader import read_play
from hotstove.notation.substitutions import NEWCOMER_SIGN, changes_in, read_change
from hotstove.tabletop.cards.player_cards import Role
from hotstove.tabletop.play.kit import Kit

HURT = "!"  # After a substitution: the man who leaves is hurt, so no rule keeps him in.


class EntryPreview(NamedTuple):
    """The entry that a typed line stands for, and how it would read."""

    entry: Play | Substitution
    words: str
    summary: str  # Of where everyone ends, or of who is new.
    newcomers: tuple[tuple[Side, Player, Role], ...] = ()
    hurt: PlayerExit | None = None


def pitchers_of(kit: Kit) -> set[str]:
    return {man for team in kit.profiles for man, x in team.items() if x.role is not Role.FIELDER}


def preview_entry(state: GameState, text: str, pitchers: Container[str] = ()) -> EntryPreview:
    """Reads a play or a substitution. Raises IllegalMove, with a sentence for the typist."""
    try:
        if _is_a_change(state, text):
            return _substitution(state, text, pitchers)
        play = read_play(text, state)
    except BadInput as error:
        raise IllegalMove(str(error)) from None
    return EntryPreview(play, describe(state, play, state.after(play)), _summary(state, play))


def _is_a_change(state: GameState, text: str) -> bool:
    """Whether it is a substitution, as `1b rose` is. `1b bx` is a single and an out."""
    if not changes_in(text.rstrip(f" {HURT}")):
        return False
    with suppress(BadInput):
        return not (text.strip()[0].isdigit() and read_play(text, state))
    return True


def _substitution(state: GameState, text: str, pitchers: Container[str]) -> EntryPreview:
    newcomers, is_hurt, text = [], text.rstrip().endswith(HURT), text.rstrip(f" {HURT}")
    for change in changes_in(text):
        if change.name.startswith(NEWCOMER_SIGN):
            side = change.side(state)
            player = newcomer(state.setup, side, change.name.removeprefix(NEWCOMER_SIGN))
            state = replace(state, setup=with_player(state.setup, side, player))
            pitches = change.position is Position.PITCHER
            newcomers.append((side, player, Role.RELIEVER if pitches else Role.FIELDER))
    made = read_change(text, state, pitchers)
    hurt = _injury(state, made)
    try:
        check_substitution(state.after(hurt) if hurt and is_hurt else state, made)
    except IllegalMove as error:
        if hurt is None or is_hurt:
            raise
        check_substitution(state.after(hurt), made)
        raise IllegalMove(f"{error} If he is hurt, end with {HURT}") from None
    words = describe(state, made, state.after(made))
    joins = "".join(f" {player.name} joins the roster." for _, player, _ in newcomers)
    return EntryPreview(made, words, words + joins, tuple(newcomers), hurt if is_hurt else None)


def _injury(state: GameState, made: Substitution) -> PlayerExit | None:
    """An injury to the man who comes out or, if there are several, to the pitcher."""
    old, new = (x.clubs[made.side].lineup for x in (state, state.after(made)))
    men = (old.pitcher, *(spot.player for spot in old.order))
    gone = [man for man in men if is_playing(old, man) and not is_playing(new, man)]
    return PlayerExit(made.side, gone[0]) if gone and not state.leaving else None


def _summary(state: GameState, play: Play) -> str:
    """Where everyone ends: `Rose scores · Bowa holds · Boone to first · 1 out`."""
    outs, scorers = state.outs + play.outs, play.scorers(state.outs)
    ends, parts = play.ends(), []
    men = (*state.occupied, Base.PLATE) if Base.PLATE in ends else state.occupied
    for man in men:
        end = ends.get(man, man)
        if end is None or man in scorers:
            parts.append(f"{state.runner_name(man)} {'out' if end is None else 'scores'}")
        elif outs < 3:
            parts.append(f"{state.runner_name(man)} {'holds' if end is man else f'to {end.word}'}")
    return " · ".join((*parts, "side retired" if outs == 3 else f"{outs} out"))
