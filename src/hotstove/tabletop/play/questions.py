"""What a rule can ask. Rules never roll: they yield a question and are sent the answer."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from hotstove.baseball.field import Base, Side
from hotstove.baseball.play import Play
from hotstove.errors import BadInput
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.cards.ratings import Rating, Scale
from hotstove.tabletop.charts.chart import NO_CHANGE, Column
from hotstove.tabletop.charts.reading import STAR


@dataclass(slots=True)
class Draw:
    """Turn a card and read it on a column. The answer is the face."""

    column: Column
    about: str = ""  # What is being decided, and the ratings that picked the column.
    field: str = ""  # Of the card, where the column's reading does not name one.
    plus: int = 0
    first: Column | None = None  # Read ahead of `column`, and it may overrule it.
    same_card: bool = False  # Read the card that was last turned, and not a new one.
    by_face: bool = False  # The rule goes by the face itself, and not only by its result.

    def typed(self, text: str) -> str:
        """The face that an owner has typed. Raises BadInput."""
        reading = self.column.reading
        face = reading.typed(text)
        if reading.whole(face) != face:
            results = {self.column[cell] for cell in reading.parse(face)}
            if len(results) > 1 or self.column.chart in tuple(CardKind):
                raise BadInput(
                    f"{face} needs its {reading.fields[-1].lower()} number too: {face} 3"
                )
        return face

    def look_up(self, face: str) -> tuple[Column, str]:
        """The column and the cell that a face leads to."""
        reading = self.column.reading
        cell = reading.raised(face, self.plus) if self.plus else reading.whole(face.rstrip(STAR))
        overruled = self.first is not None and self.first[cell] != NO_CHANGE
        return (self.first if self.first and overruled else self.column), cell

    def result(self, face: str) -> str:
        column, cell = self.look_up(face)
        return column[cell]


class Attempt(NamedTuple):
    """A runner's try for a base, and the chances if the defense plays on him."""

    runner: Base
    to: Base
    safe: float
    out: float
    outs: int  # Before this try.


class Option(NamedTuple):
    key: str
    label: str
    detail: str = ""
    attempt: Attempt | None = None
    runs: float | None = None  # What the offense can expect after it, where a rule can tell.
    cell: str = ""  # Of the choice's column, where the option is a place on a card.


class Choice(NamedTuple):
    """A manager decides. The answer is an option's key."""

    side: Side
    prompt: str
    options: tuple[Option, ...]
    column: Column | None = None  # What he is looking at.
    about: str = ""


class Remark(NamedTuple):
    """Needs no answer. Says what the last draw came to or, with a column, reads it unasked."""

    meaning: str
    words: str = ""
    column: Column | None = None
    cell: str = ""
    restates: str = ""  # The result that `words` puts better.
    so_far: Play | None = None  # How the field stands, for those watching.


class Pick(NamedTuple):
    """Chance settles something that the game leaves out, such as a fielder. It uses no card."""

    column: Column


class AskResult(NamedTuple):
    """The owner reads his own player cards. The answer is what `read` makes of his words."""

    prompt: str
    about: str
    groups: tuple[tuple[str, tuple[Option, ...]], ...]  # Answers to click, under headings.
    read: Callable[[str], str]  # Raises BadInput.
    example: str = ""


class AskRating(NamedTuple):
    """A rating from the owner's card. No rule yields this: reading an assumed rating asks it."""

    rating: Rating
    prompt: str
    about: str
    scale: Scale
    average: str


Question = Draw | Choice | Remark | Pick | AskResult
T = TypeVar("T")
Rule = Generator[Question, str, T]


def draw(column: Column, about: str = "", field: str = "") -> Rule[str]:
    """Draws a card, and returns the column's result for it."""
    return column[(yield Draw(column, about, field))]


def yes_or_no(
    side: Side, prompt: str, yes: Option, no: Option, column: Column | None = None, about: str = ""
) -> Rule[bool]:
    return (yield Choice(side, prompt, (yes, no), column, about)) == yes.key
