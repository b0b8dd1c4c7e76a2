"""The ways to play: who turns the cards, and who reads them. All make the same record."""

from enum import StrEnum


class Way(StrEnum):
    """A way to play."""

    APP = "app"  # We draw.
    NUMBERS = "numbers"  # The owner draws, and types each number.
    CARDS = "cards"  # He reads his own player cards, and we draw what follows.
    CARDS_AND_NUMBERS = "cards-and-numbers"  # He draws what follows too.
    SCORE = "score"  # He only tells us what happened.

    @property
    def own_cards(self) -> bool:
        return self in (Way.CARDS, Way.CARDS_AND_NUMBERS)

    @property
    def app_draws(self) -> bool:
        return self in (Way.APP, Way.CARDS)
