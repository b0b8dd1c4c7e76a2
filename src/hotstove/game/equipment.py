"""What a game is played with: the rules, charts and deck, and each team's cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hotstove.tabletop.cards.player_cards import PlayerCards, Profile
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.charts.chart import Charts
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.situation import Kit


class TeamCards(NamedTuple):
    """One team's part of a kit. The mappings are by player."""

    cards: Mapping[str, PlayerCards]
    profiles: Mapping[str, Profile]
    ratings: Ratings


class Equipment(NamedTuple):
    """What a game is played with, whoever the teams are. A season has one for all its games."""

    rules: Ruleset
    charts: Charts
    switches: frozenset[str]
    deck: Deck

    def kit(self, teams: Sequence[TeamCards]) -> Kit:
        """The kit for a game between two teams, the visitors first."""
        away, home = teams
        return Kit(
            cards=(away.cards, home.cards),
            profiles=(away.profiles, home.profiles),
            charts=self.charts,
            switches=self.switches,
            team_ratings=(away.ratings, home.ratings),
        )
