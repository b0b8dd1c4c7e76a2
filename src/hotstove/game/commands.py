"""What can be done to a game, as small values. `Game.do` carries one out."""

from dataclasses import dataclass

from hotstove.baseball.field import Side
from hotstove.baseball.record import Overruling, Record, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.game.seats import Seat
from hotstove.tabletop.cards.ratings import Rating
from hotstove.tabletop.play.journal import Draft
from hotstove.tabletop.play.ways import Way


@dataclass(frozen=True)
class Proceed:
    """Does the obvious next thing: pitches, draws, takes the advice or assumes an average."""


@dataclass(frozen=True)
class MakeCall:
    """Makes a person's call before the pitch."""

    tactic: Tactic


@dataclass(frozen=True)
class Choose:
    """Takes an option of the choice on which a play waits."""

    key: str


@dataclass(frozen=True)
class Substitute:
    """Makes a person's substitution."""

    substitution: Substitution


@dataclass(frozen=True)
class TypeIn:
    """Answers `Game.asked` from the owner's own cards."""

    text: str


@dataclass(frozen=True)
class KeepScore:
    """Enters a scorer's line in place of any play under way. Cards that were drawn stay drawn."""

    text: str


@dataclass(frozen=True)
class Rate:
    """Notes a rating from the owner's card."""

    rating: Rating
    value: str


@dataclass(frozen=True)
class PlayForBoth:
    """Has the computer make the next play from our deck, with both sides' moves before it."""


@dataclass(frozen=True)
class Overrule:
    """Changes one of the scorer's calls."""

    overruling: Overruling


@dataclass(frozen=True)
class Correct:
    """Puts a corrected record in place of the whole one that it was `made_from`."""

    draft: Draft
    made_from: Record


@dataclass(frozen=True)
class CallOff:
    """Ends the game as it stands."""


@dataclass(frozen=True)
class Undo:
    """Goes back. In a finished game it only looks back."""

    steps: int = 1


@dataclass(frozen=True)
class Redo:
    """Takes again the step that was last undone."""


@dataclass(frozen=True)
class TakeBack:
    """Undoes a correction for good, however long ago it was made."""


@dataclass(frozen=True)
class EndReview:
    """Returns to the end of a finished game."""


@dataclass(frozen=True)
class Reopen:
    """Lets a finished game go on from the point that is shown. Its longer version is kept."""


@dataclass(frozen=True)
class ChangeWay:
    """Changes the way to play. Undo leaves it alone, but not a move that it brings on."""

    way: Way


@dataclass(frozen=True)
class ChangeSeat:
    """Changes who manages a side. Undo leaves it alone, but not a move that it brings on."""

    side: Side
    seat: Seat


GameCommand = (
    (Proceed | MakeCall | Choose | Substitute | TypeIn | KeepScore | Rate | PlayForBoth)
    | (Overrule | Correct | CallOff | Undo | Redo | TakeBack | EndReview | Reopen)
    | (ChangeWay | ChangeSeat)
)
