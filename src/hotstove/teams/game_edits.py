"""Ratings and names that were given in a game, and keeping them in the owner's team on request."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hotstove.baseball.field import Side
from hotstove.baseball.record import Note, Record
from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.files.teams.team_store import lock_team, save_team
from hotstove.game.roster_changes import is_unnamed
from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam, is_own
from hotstove.tabletop.cards.player_cards import GLOVES, CardKind, Role
from hotstove.tabletop.cards.ratings import ASSUMED, RATING, TEAM, Rating
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.card_set import CardSet
from hotstove.teams.catalog import card_set


class TeamEdit(NamedTuple):
    """One thing that a game has otherwise than the owner's team."""

    team_id: str
    player: Player | None  # As the game knows him. None for a rating of the whole team.
    rating: Rating | None  # None for his name.
    in_team: str
    in_game: str
    # If not, it may be the team that has changed since the game or its series began.
    from_game: bool


def given_ratings(record: Record) -> list[Rating]:
    notes = (x for x in record.entries if isinstance(x, Note) and x.kind == RATING)
    return list(dict.fromkeys(Rating.noted(note)[0] for note in notes))


def edits_in(rules: Ruleset, record: Record, kit: Kit) -> list[TeamEdit]:
    """What a game has otherwise than the stored teams. `kit` has every rating given so far."""
    given = set(given_ratings(record))
    edits: list[TeamEdit] = []
    for side, team in zip(Side, record.setup.teams, strict=True):
        if is_own(team.id):
            with contextlib.suppress(BadInput):  # It has been deleted, or is someone else's.
                source = card_set(rules, team.id)
                edits += _team_edits(source, side, kit, given)
                for player in team.players.values():
                    edits += _player_edits(source, side, player, kit, given)
    return edits


def _team_edits(source: CardSet, side: Side, kit: Kit, given: set[Rating]) -> Iterator[TeamEdit]:
    for name in source.rules.scales(TEAM):
        rating = Rating(side, "", TEAM, name)
        kept, played = source.team_ratings.get(name, ""), kit.team_ratings[side].get(name, "")
        if played != kept and (played or rating in given):
            team_id = source.season.listing.id
            yield TeamEdit(team_id, None, rating, kept, played, rating in given or not kept)


def _player_edits(
    source: CardSet, side: Side, player: Player, kit: Kit, given: set[Rating]
) -> Iterator[TeamEdit]:
    assert source.own
    stands_in = source.own.man(player.id) is None
    if player.id not in source.cards or (stands_in and is_unnamed(player)):
        return
    known = source.season.players[player.id].player
    if known.name != player.name and not is_unnamed(player):
        yield TeamEdit(source.own.id, player, None, known.name, player.name, is_unnamed(known))
    for card in (*CardKind, *GLOVES):
        kept = source.cards[player.id].ratings(card)
        played = kit.cards[side][player.id].ratings(card)
        for name in source.rules.scales(card):
            if name not in kept or name not in played or played[name].endswith(ASSUMED):
                continue
            if played[name] != kept[name]:
                rating = Rating(side, player.id, card, name)
                from_game = rating in given or kept[name].endswith(ASSUMED)
                yield TeamEdit(source.own.id, player, rating, kept[name], played[name], from_game)


def keep_edits(rules: Ruleset, edits: Sequence[TeamEdit]) -> None:
    """Writes edits in their teams, each of which keeps its earlier version. Raises BadInput."""
    locks = {team_id: lock_team(team_id) for team_id in dict.fromkeys(x.team_id for x in edits)}
    try:
        sources = (card_set(rules, team_id) for team_id in locks)
        for team in [_edited(source, edits) for source in sources]:
            save_team(team)
    finally:
        for lock in locks.values():
            lock.unlock()


def _edited(source: CardSet, edits: Iterable[TeamEdit]) -> OwnTeam:
    team, game, cards = source.own, source.rules.name, dict(source.cards)
    assert team
    for edit in edits:
        player, rating = edit.player, edit.rating
        if edit.team_id != team.id:
            continue
        if player is None:
            assert rating
            team = team.with_rating(game, rating.name, edit.in_game)
            continue
        if player.id not in cards:
            raise BadInput(f"{player.name} is no longer on the team {team.name}.")
        man = team.man(player.id) or _joining(team, player, source.profiles[player.id].role)
        if rating:
            cards[player.id] = cards[player.id].with_rating(rating.card, rating.name, edit.in_game)
            man = man._replace(cards={**man.cards, game: cards[player.id]})
        else:
            _check_name(team, player)
            man = man._replace(player=man.player._replace(first=player.first, last=player.last))
        team = team.with_man(man)
    return team


def _joining(team: OwnTeam, player: Player, role: Role) -> OwnPlayer:
    """A stand-in who has been given a name."""
    _check_name(team, player)
    return OwnPlayer(player, role)


def _check_name(team: OwnTeam, player: Player) -> None:
    if any(x.player.name == player.name and x.player.id != player.id for x in team.players):
        raise BadInput(f"The team {team.name} has another {player.name} already.")
