"""Changes to a roster in mid-game: a new man, known only by his name, or a new name."""

import re
from collections.abc import Iterable
from dataclasses import replace

from hotstove.baseball.field import Side
from hotstove.baseball.names import split_name
from hotstove.baseball.record import Setup
from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.tabletop.cards.own_team import LONGEST_NAME, new_id
from hotstove.tabletop.cards.player_cards import NO_RECORD, Profile, Role
from hotstove.tabletop.cards.stand_ins import average_season, stand_in
from hotstove.tabletop.play.session import Session

_MOST_DRESSED = 60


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
