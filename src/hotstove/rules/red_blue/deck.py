"""The deck (R1), the ways to read its cards, and the other ways that charts are keyed."""

from functools import cache
from itertools import product

from hotstove.tabletop.cards.ratings import numbers_up_to
from hotstove.tabletop.charts.reading import PIPS, DiceReading, GridReading, Reading
from hotstove.tabletop.deck import Deck

_BLUES = ("Blue 1", "Blue 2")
RED = Reading("red", "Red", PIPS, "Red", ink="red")
DECK_FIELDS = {**{x: Reading("blue", x, PIPS, x, ink="blue") for x in _BLUES}, RED.field: RED}

SUM = DiceReading("sum", "Blue added", numbers_up_to(12, 2), dice=_BLUES, added=True)
SEQUENCE = DiceReading(
    "sequence", "Blue in order", tuple(map("".join, product(PIPS, PIPS))), dice=_BLUES, added=False
)
SUM_AND_RED, SEQUENCE_AND_RED = GridReading.of(SUM, RED), GridReading.of(SEQUENCE, RED)
CARD_SHAPES = (SUM_AND_RED, SUM, SEQUENCE_AND_RED, SEQUENCE)  # R2.

BASES = Reading("bases", "Runners", ("---", "1--", "-2-", "--3", "12-", "1-3", "-23", "123"))
INNING = Reading("inning", "Inning", numbers_up_to(11, 1), open_ended=True)
OUTS = Reading("outs", "Outs", numbers_up_to(37), open_ended=True)

READINGS = {reading.name: reading for reading in (*CARD_SHAPES, RED, BASES, INNING, OUTS)}


@cache
def our_deck() -> Deck:
    cards = (dict(zip(DECK_FIELDS, pips, strict=True)) for pips in product(PIPS, repeat=3))
    return Deck("Red-Blue deck", tuple(cards))
