"""What a game is played with: cards, charts and optional rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from hotstove.baseball.field import Side
from hotstove.baseball.record import Note
from hotstove.baseball.state import ImpossibleEntry
from hotstove.tabletop.cards.player_cards import BATTING, PITCHING, PlayerCards, Profile
from hotstove.tabletop.cards.ratings import ASSUMED, TEAM, Rating, RatingNeeded, Ratings, Scale
from hotstove.tabletop.charts.chart import Chart


@dataclass(slots=True, kw_only=True)
class Kit:
    """Both teams' cards, the charts and the optional rules. It is never changed.

    Pairs are indexed by Side, and mappings by player.
    """

    cards: tuple[Mapping[str, PlayerCards], Mapping[str, PlayerCards]]
    profiles: tuple[Mapping[str, Profile], Mapping[str, Profile]]
    charts: Mapping[str, Chart]
    switches: frozenset[str]  # Those that are on.
    team_ratings: tuple[Ratings, Ratings] = ({}, {})  # Those that an owner has typed.
    own_cards: bool = False  # For this play, the owner is reading his own player cards.

    def rating(self, side: Side, player: str, card: str, name: str) -> str:
        """A rating on one of a player's cards.

        Raises RatingNeeded if the owner has the card in his hand and we have only an average.
        """
        cards = self.cards[side][player]
        if card is BATTING:
            value = cards.batting.ratings[name]
        elif card is PITCHING:
            value = cards.pitching.ratings[name]
        else:
            value = cards.ratings(card)[name]
        if value[-1] != ASSUMED:
            return value
        if self.own_cards:
            raise RatingNeeded(Rating(side, player, card, name), value[:-1])
        return value[:-1]

    def rated(self, note: Note, scales: Mapping[str, Scale]) -> "Kit":
        """With the rating that a note gives, which is on one of these `scales`."""
        (side, player, card, name), value = Rating.noted(note)
        taken_back = card == TEAM and not value
        if name not in scales or not (taken_back or scales[name].holds(value)):
            raise ImpossibleEntry(f"'{note.value}' is not a rating")
        if card == TEAM:
            teams = list(self.team_ratings)
            teams[side] = {k: v for k, v in {**teams[side], name: value}.items() if v}
            return replace(self, team_ratings=(teams[0], teams[1]))
        old = self.cards[side].get(player)
        if old is None or name not in old.ratings(card):
            raise ImpossibleEntry(f"{player} has no rating {name} on a card '{card}'")
        cards = list(self.cards)
        cards[side] = {**cards[side], player: old.with_rating(card, name, value)}
        return replace(self, cards=(cards[0], cards[1]))
