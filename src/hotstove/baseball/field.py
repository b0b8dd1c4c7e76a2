"""The sport's small vocabulary: sides, bases and positions."""

from enum import IntEnum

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
        to = self + bases
        return _BASES[to] if to < 4 else HOME


_BASES = tuple(Base)
# Before Python 3.12 `Base.PLATE` costs ten times as much as a plain name, so inner loops use these.
PLATE, FIRST, SECOND, THIRD, HOME = _BASES


class Side(IntEnum):
    AWAY = 0
    HOME = 1

    @property
    def other(self) -> "Side":
        return _OTHER[self]


_OTHER = (Side.HOME, Side.AWAY)
BAGS = (FIRST, SECOND, THIRD)


class Position(IntEnum):
    """Numbered as scorers number them."""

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
    def in_outfield(self) -> bool:
        return 7 <= self <= 9


POSITION_BY_CODE = {position.code: position for position in Position}
FIELD = tuple(Position)[:9]
P, DH = Position.PITCHER, Position.DESIGNATED_HITTER


def bases_in_words(bases: str) -> str:
    """`First and third` for `1-3`."""
    taken = " and ".join(base.word for base in BAGS if str(int(base)) in bases)
    return {"---": "Bases empty", "123": "Bases loaded"}.get(bases, taken.capitalize())
