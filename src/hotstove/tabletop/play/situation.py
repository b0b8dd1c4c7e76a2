"""A moment in a game, as each game must show it to the rest of the program."""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.lineups import check_substitution, lifts_pitcher, must_leave
from hotstove.baseball.record import Entry, Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.questions import Attempt, Rule

Entries = tuple[Entry, ...]
Verdict = tuple[str, ...]  # In a game's own words.


class PitcherReport(NamedTuple):
    """How the man on the mound is holding up."""

    summary: str
    gauge: str  # What `used` and `limit` count.
    used: int
    limit: int
    worn: int  # 0 while he is as good as when he came in; from 2 he should come out.
    ratings: Ratings  # Those that are no longer as his card has them.


def no_cards() -> Rule[Verdict]:
    """For a call that reads neither player's card."""
    yield from ()
    return ()


class Situation(ABC):
    """A moment in a game: baseball's state, and whatever else the game derives from the record."""

    __slots__ = ()
    state: GameState
    kit: Kit  # With every rating that the owner has given so far.
    infield_in: bool
    outfield_in: bool

    @abstractmethod
    def after(self, entry: Entry) -> "Situation": ...

    def with_own_cards(self) -> "Situation":
        """The same moment, for a play in which the owner reads his own player cards."""
        same = copy(self)
        same.kit = replace(self.kit, own_cards=True)  # type: ignore[misc]
        return same

    @abstractmethod
    def before_pitch(self) -> Rule[Entries] | None:
        """What must be settled before the next pitch, if anything."""

    def play(self, tactic: Tactic) -> Rule[Entries]:
        """The rule for a call. It returns no entries for "no play", and is then run again."""
        return (yield from self.follow(tactic, (yield from self.read_cards(tactic))))

    @abstractmethod
    def read_cards(self, tactic: Tactic) -> Rule[Verdict]:
        """What the pitcher's and the batter's cards come to. Empty for a call that reads neither.

        If the pitcher's card is the first thing drawn on, only its result counts from then on.
        """

    @abstractmethod
    def follow(self, tactic: Tactic, verdict: Verdict) -> Rule[Entries]:
        """The rest of the play, in which no player's card is drawn on."""

    @abstractmethod
    def refusal(self, tactic: Tactic) -> str | None:
        """Why a call cannot be made now, or None."""

    @abstractmethod
    def steal(self, runner: Base) -> Attempt:
        """His chances if he is told to go. What is neither safe nor out is no jump."""

    def bar_on_lifting(self, side: Side) -> str | None:
        """Why this game's own rules keep a side's pitcher in, or None."""
        return None

    def check_change(self, substitution: Substitution) -> None:
        """Raises IllegalMove unless both baseball and this game allow it now."""
        state, side = self.state, substitution.side
        check_substitution(state, substitution)
        hurt = must_leave(state, side, state.clubs[side].lineup.pitcher)
        if not hurt and (bar := self.bar_on_lifting(side)) and lifts_pitcher(state, substitution):
            raise IllegalMove(bar)

    def call_for_relief(self) -> str | None:
        """Why they make the man on the mound come out, or None."""
        return None

    @abstractmethod
    def pitcher_report(self, side: Side) -> PitcherReport: ...

    def worn(self, side: Side) -> int:
        """As in the report. A game may have a quicker way, as it is asked before every batter."""
        return self.pitcher_report(side).worn

    @abstractmethod
    def batter_tag(self, side: Side, player: str) -> str:
        """The ratings that bear on a call."""

    @abstractmethod
    def runner_tag(self, side: Side, player: str) -> str: ...

    @abstractmethod
    def fielder_tag(self, side: Side, player: str, position: Position) -> str: ...

    @abstractmethod
    def pitcher_tag(self, side: Side, player: str) -> str: ...

    def team_ratings(self, side: Side) -> Ratings:
        """Those of the men now in the field, in a game that has any."""
        return {}

    def team_tag(self, side: Side) -> str:
        return " · ".join(f"{name} {value}" for name, value in self.team_ratings(side).items())
