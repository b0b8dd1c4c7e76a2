"""What a scorer types in mid-game: a play, a substitution, a new man or a new name."""

import re
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.lineups import check_substitution
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.play import Play
from hotstove.baseball.record import Overruling, PlayerExit, Setup, Substitution
from hotstove.baseball.state import GameState, is_playing
from hotstove.baseball.team import Player, split_name
from hotstove.errors import BadInput, IllegalMove
from hotstove.notation.shorthand import read_play, rulings_in
from hotstove.notation.substitutions import NEWCOMER_SIGN, changes_in, read_change
from hotstove.tabletop.cards.own_team import LONGEST_NAME, new_id
from hotstove.tabletop.cards.player_cards import NO_RECORD, Profile, Role
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.situation import Kit
from hotstove.tabletop.stand_ins import average_season, stand_in

HURT = "!"  # After a substitution: the man who leaves is hurt, so no rule keeps him in.
_MOST_DRESSED = 60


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


def typed_rulings(session: Session, text: str) -> Iterable[Overruling]:
    """The scorer's calls that are typed with the next play."""
    plays = [entry for entry in session.record.entries if isinstance(entry, Play)]
    return rulings_in(text, session.state, len(plays) + 1)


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


def _checked(name: str, others: Iterable[Player]) -> tuple[str, str]:
    """The first and last name. Raises BadInput if it is too long, blank or taken."""
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise BadInput(f"A name is at most {LONGEST_NAME} letters.")
    first, last = split_name(name.title() if name.islower() else name)
    if not last:
        raise BadInput("Type his name.")
    whole = f"{first} {last}".strip()
    if any(player.name.casefold() == whole.casefold() for player in others):
        raise BadInput(f"{whole} is already on the roster.")
    return first, last


def newcomer(setup: Setup, side: Side, name: str) -> Player:
    """A new man for a side. Raises BadInput."""
    players = setup.teams[side].players
    if len(players) >= _MOST_DRESSED:
        raise BadInput(f"A team dresses at most {_MOST_DRESSED} men.")
    first, last = _checked(name, players.values())
    taken = [player for team in setup.teams for player in team.players]
    return Player(new_id(name, taken), first, last)


def with_player(setup: Setup, side: Side, player: Player) -> Setup:
    """The setup with a man added to a side, or put in place of the one with his id."""
    teams = list(setup.teams)
    teams[side] = replace(teams[side], players={**teams[side].players, player.id: player})
    return setup._replace(teams=(teams[0], teams[1]))


def with_newcomer(session: Session, side: Side, player: Player, role: Role) -> Session:
    """The same game, undo and all, with one more man on the bench, on league-average cards."""
    kit, line = session.kit, average_season(player, role)
    games = {at: fielding.games for at, fielding in line.fielding.items()}
    cards, profiles = [dict(x) for x in kit.cards], [dict(x) for x in kit.profiles]
    cards[side][player.id] = stand_in(session.rules, player, role)
    profiles[side][player.id] = Profile(role, line.batting, line.pitching, games, (NO_RECORD,))
    kit = replace(kit, cards=(cards[0], cards[1]), profiles=(profiles[0], profiles[1]))
    return session.with_roster(with_player(session.setup, side, player), kit)


def is_unnamed(player: Player) -> bool:
    """Whether he is a stand-in, such as Batter 10."""
    return bool(re.fullmatch(r"(Batter|Pitcher|Reliever|Stand-in) \d+", player.name))


def renamed(session: Session, side: Side, player: str, name: str) -> Session:
    """The same game, undo and all, with a man renamed. Raises BadInput."""
    men = session.setup.teams[side].players
    if name.strip() == men[player].name:
        return session
    first, last = _checked(name, (man for man in men.values() if man.id != player))
    setup = with_player(session.setup, side, men[player]._replace(first=first, last=last))
    return session.with_roster(setup, session.kit)
