"""What a game is played with, whoever the teams are."""

from typing import NamedTuple

from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.ruleset import Charts, Ruleset


class Equipment(NamedTuple):
    """What every game of a season is played with."""

    rules: Ruleset
    charts: Charts
    switches: frozenset[str]
    deck: Deck
