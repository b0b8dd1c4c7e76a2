"""The two sides, the bases and the positions."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import groupby

_CODES = ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "PH", "PR")


class Base(IntEnum):
    """A place on the way round. The batter starts from PLATE and scores at HOME."""

    PLATE = 0
    FIRST = 1
    SECOND = 2
    THIRD = 3
    HOME = 4

    @property
    def word(self) -> str:
        return ("the plate", "first", "second", "third", "home")[self]

    def plus(self, bases: int) -> "Base":
        """The base so many further on, or home."""
        to = self + bases
        return _BASES[to] if to < 4 else HOME


_BASES = tuple(Base)
# Before Python 3.12 `Base.PLATE` costs ten times as much as a plain name, so inner loops use these.
PLATE, FIRST, SECOND, THIRD, HOME = _BASES


class Side(IntEnum):
    """The visitors or the home team. It is the index into any pair that has one for each."""

    AWAY = 0
    HOME = 1

    @property
    def other(self) -> "Side":
        return _OTHER[self]


_OTHER = (Side.HOME, Side.AWAY)
BAGS = (FIRST, SECOND, THIRD)


class Position(IntEnum):
    """A place in the field or the lineup, numbered as scorers number them."""

    PITCHER = 1
    CATCHER = 2
    FIRST_BASE = 3
    SECOND_BASE = 4
    THIRD_BASE = 5
    SHORTSTOP = 6
    LEFT_FIELD = 7
    CENTER_FIELD = 8
    RIGHT_FIELD = 9
    DESIGNATED_HITTER = 10
    PINCH_HITTER = 11
    PINCH_RUNNER = 12

    @property
    def code(self) -> str:
        return _CODES[self - 1]

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", " ")

    @property
    def player_word(self) -> str:
        """`first baseman`, `left fielder`."""
        return self.word.replace(" base", " baseman").replace(" field", " fielder")

    @property
    def in_outfield(self) -> bool:
        return 7 <= self <= 9


POSITION_BY_CODE = {position.code: position for position in Position}
FIELD = tuple(Position)[:9]
P, DH = Position.PITCHER, Position.DESIGNATED_HITTER


def fielder_chain(fielders: Iterable[Position], between: str = "-") -> str:
    """`6-4-3`."""
    return between.join(f"{fielder:d}" for fielder in fielders)


def without_repeats(fielders: Iterable[Position]) -> tuple[Position, ...]:
    """The fielders of a relay, with none twice running: 6-4 and then 4-3 make 6-4-3."""
    return tuple(fielder for fielder, _ in groupby(fielders))


def bases_in_words(bases: str) -> str:
    """`First and third` for `1-3`."""
    taken = " and ".join(base.word for base in BAGS if str(int(base)) in bases)
    return {"---": "Bases empty", "123": "Bases loaded"}.get(bases, taken.capitalize())
