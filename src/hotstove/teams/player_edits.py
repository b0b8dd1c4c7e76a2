"""Changes to one man on a user's team. Each returns him as he now is."""

from collections.abc import Mapping

from hotstove.baseball.field import FIELD, P, Position
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.draft import CardDraft, typed_faces
from hotstove.tabletop.cards.own_team import OwnPlayer
from hotstove.tabletop.cards.player_cards import (
    GLOVES,
    Card,
    CardKind,
    PlayerCards,
    Role,
    glove_name,
)
from hotstove.tabletop.cards.stand_ins import stand_in
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.own_teams import card_games, cards_of


def positions_of(man: OwnPlayer) -> tuple[Position, ...]:
    """The positions that he was given, or else those on his cards."""
    on_cards = (at for cards in man.cards.values() for at in card_games(cards))
    return man.positions or tuple(dict.fromkeys(on_cards))


def gloves_of(man: OwnPlayer) -> tuple[str, ...]:
    """Where he needs fielding ratings. A man with no position may play anywhere."""
    positions = positions_of(man)
    gloves = dict.fromkeys(glove_name(at) for at in positions if at in FIELD)
    return tuple(gloves) if positions else GLOVES


def _with_cards(man: OwnPlayer, rules: Ruleset, cards: PlayerCards) -> OwnPlayer:
    return man._replace(cards={**man.cards, rules.name: cards})


def with_positions(man: OwnPlayer, positions: tuple[Position, ...]) -> OwnPlayer:
    """Gives him positions, on his cards too. A new one has average ratings at first."""
    man = man._replace(positions=positions)
    wanted = gloves_of(man) if positions else GLOVES
    for game, cards in man.cards.items():
        if not cards.average:
            usual = stand_in(RULESETS[game], man.player).fielding
            gloves = {at: cards.fielding.get(at) or usual[at] for at in wanted}
            man = _with_cards(man, RULESETS[game], cards._replace(fielding=gloves))
    return man


def with_role(man: OwnPlayer, role: Role) -> OwnPlayer:
    others = tuple(at for at in positions_of(man) if at is not P)
    if (role is Role.FIELDER) != (man.role is Role.FIELDER):
        pitched = P in positions_of(man) and bool(others)
        if role is not Role.FIELDER:
            man = with_positions(man, (P, *others))
        else:
            man = with_positions(man, (*others, P) if pitched else others)
    return man._replace(role=role)


def with_rating(man: OwnPlayer, rules: Ruleset, card: str, name: str, value: str) -> OwnPlayer:
    cards = cards_of(rules, man)
    if card in GLOVES and card not in cards.fielding:
        usual = stand_in(rules, man.player).fielding[card]
        cards = cards._replace(fielding={**cards.fielding, card: usual})
    return _with_cards(man, rules, cards.with_rating(card, name, value))


def with_own_ranges(man: OwnPlayer, rules: Ruleset, texts: Mapping[str, str]) -> OwnPlayer:
    """Puts a later edition's ranges on his batting card, unless all are blank. Raises BadInput."""
    cards, reading = cards_of(rules, man), rules.card_readings[0]
    spans = {name: reading.span(typed_faces(reading, text)) for name, text in texts.items()}
    ratings = {name: x for name, x in cards.batting.ratings.items() if name not in spans}
    ratings |= spans if any(spans.values()) else {}
    cards = cards._replace(batting=cards.batting._replace(ratings=ratings))
    rules.check_cards(man.player.name, cards)
    return _with_cards(man, rules, cards)


def draft_of(man: OwnPlayer, rules: Ruleset, kind: CardKind) -> CardDraft:
    if saved := man.drafts.get(f"{rules.name} {kind}"):
        return CardDraft.restored(rules, kind, saved)
    return CardDraft.of(rules, kind, cards_of(rules, man).card(kind).ranges)


def without_draft(man: OwnPlayer, rules: Ruleset, kind: CardKind) -> OwnPlayer:
    key = f"{rules.name} {kind}"
    return man._replace(drafts={k: cells for k, cells in man.drafts.items() if k != key})


def with_draft(man: OwnPlayer, draft: CardDraft) -> OwnPlayer:
    """Makes a finished card his. An unfinished one is kept aside, and he plays with the old."""
    rules, kind, column = draft.rules, draft.kind, draft.column(man.player.id)
    if column is None:
        return man._replace(drafts={**man.drafts, f"{rules.name} {kind}": draft.stored()})
    cards = cards_of(rules, man)
    card = Card(cards.card(kind).ratings, column)
    if cards.average:
        gloves = {at: cards.fielding[at] for at in gloves_of(man)}
        cards = cards._replace(fielding=gloves, average=False)
    cards = (
        cards._replace(batting=card) if kind is CardKind.BATTING else cards._replace(pitching=card)
    )
    return _with_cards(without_draft(man, rules, kind), rules, cards)
