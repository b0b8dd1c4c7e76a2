"""A man who was not on the roster when the game began, known only by his name."""

import dataclasses

from hotstove.baseball.record import Setup
from hotstove.baseball.team import Player
from hotstove.baseball.terms import Side
from hotstove.errors import BadInput
from hotstove.files.name_lists import split_name
from hotstove.tabletop.cards import NO_RECORD, Profile, Role
from hotstove.tabletop.own_team import new_id
from hotstove.tabletop.session import Session
from hotstove.tabletop.stand_ins import average_season, stand_in

LONGEST_NAME, MOST_PLAYERS = 60, 60


def newcomer(setup: Setup, side: Side, name: str) -> Player:
    """Raises BadInput."""
    name, players = " ".join(name.split()), setup.teams[side].players
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise BadInput(f"A name is at most {LONGEST_NAME} letters.")
    if len(players) >= MOST_PLAYERS:
        raise BadInput(f"A team dresses at most {MOST_PLAYERS} men.")
    if any(player.name.casefold() == name.casefold() for player in players.values()):
        raise BadInput(f"{name.title()} is already on the roster.")
    first, last = split_name(name.title() if name.islower() else name)
    taken = [player for team in setup.teams for player in team.players]
    return Player(new_id(name, taken), first, last)


def dressed(setup: Setup, side: Side, player: Player) -> Setup:
    teams = list(setup.teams)
    teams[side] = dataclasses.replace(
        teams[side], players={**teams[side].players, player.id: player}
    )
    return setup._replace(teams=(teams[0], teams[1]))


def with_newcomer(session: Session, side: Side, player: Player, role: Role) -> Session:
    """The same game, undo and all, with one more man on the bench, on league-average cards."""
    kit, line = session.kit, average_season(player, role)
    games = {at: fielding.games for at, fielding in line.fielding.items()}
    cards, profiles = [dict(x) for x in kit.cards], [dict(x) for x in kit.profiles]
    cards[side][player.id] = stand_in(session.rules, player, role)
    profiles[side][player.id] = Profile(role, line.batting, line.pitching, games, (NO_RECORD,))
    return Session(
        session.rules,
        dressed(session.setup, side, player),
        kit._replace(cards=(cards[0], cards[1]), profiles=(profiles[0], profiles[1])),
        session.shoe,
        session.entries,
        session.journal,
        session.cursor,
        session.way,
        session.drafts,
    )
