"""A moment in a game, as each game must show it to the rest of the program."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from hotstove.baseball.field import PLATE, Base, Position, Side
from hotstove.baseball.lineups import check_substitution, lifts_pitcher, must_leave
from hotstove.baseball.record import Entry, Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.tabletop.cards.player_cards import BATTING, Card
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.charts.chart import Column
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


@dataclass(slots=True, eq=False)
class BaseTable:
    """What the rules of every game can see. Each game adds the markers that it keeps."""

    kit: Kit  # With every rating that the owner has given so far.
    state: GameState

    def column(self, chart: str, name: str = "") -> Column:
        return self.kit.charts[chart].columns[name]

    def playing(self, switch: str) -> bool:
        """Whether an optional rule is on."""
        return switch in self.kit.switches

    @property
    def batter_name(self) -> str:
        return self.state.runner_name(PLATE)

    @property
    def pitcher_name(self) -> str:
        return self.state.name(self.state.fielding, self.state.pitcher)

    def batting_card(self) -> Card:
        """The card of the man at bat."""
        state = self.state
        return self.kit.cards[state.batting][state.batter].batting

    def pitching_card(self) -> Card:
        """The card of the man on the mound."""
        state = self.state
        return self.kit.cards[state.fielding][state.pitcher].pitching

    def runner_rating(self, base: Base, name: str) -> str:
        """A rating of the man on a base, or of the batter."""
        state = self.state
        player = state.man_on(base) if base else state.batter
        return self.kit.rating(state.batting, player, BATTING, name)


def ratings_tag(ratings: Ratings, names: Iterable[str]) -> str:
    """`OBR A · SP B`."""
    return " · ".join(f"{name} {ratings[name]}" for name in names)


class Situation(BaseTable, ABC):
    """A moment in a game, as code outside `rules` sees it: what may be called, and its rule.

    A game's situation is its table with the rules attached. It adds no data, and is a subclass
    only so that each entry makes one object and not two.
    """

    __slots__ = ()
    infield_in: bool
    outfield_in: bool
    batter_ratings: ClassVar[tuple[str, ...]]  # Those that bear on a call,
    runner_ratings: ClassVar[tuple[str, ...]]  # and on a runner's chances.

    @abstractmethod
    def after(self, entry: Entry) -> "Situation":
        """The next moment. Raises ImpossibleEntry."""

    def with_own_cards(self) -> "Situation":
        """The same moment, for a play in which the owner reads his own player cards."""
        same = copy(self)
        same.kit = replace(self.kit, own_cards=True)
        return same

    @abstractmethod
    def before_pitch(self) -> Rule[Entries] | None:
        """The rule for what must be settled before the next pitch, if anything must."""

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
        """Why this game's own rules make the man on the mound come out, or None."""
        return None

    @abstractmethod
    def pitcher_report(self, side: Side) -> PitcherReport: ...

    @abstractmethod
    def worn(self, side: Side) -> int:
        """The report's `worn` alone, which a manager asks for before every batter."""

    # A tag is a few ratings, to show beside a man's name.

    def batter_tag(self, side: Side, player: str) -> str:
        return ratings_tag(self.kit.cards[side][player].batting.ratings, self.batter_ratings)

    def runner_tag(self, side: Side, player: str) -> str:
        return ratings_tag(self.kit.cards[side][player].batting.ratings, self.runner_ratings)

    @abstractmethod
    def fielder_tag(self, side: Side, player: str, position: Position) -> str: ...

    @abstractmethod
    def pitcher_tag(self, side: Side, player: str) -> str: ...

    def team_ratings(self, side: Side) -> Ratings:
        """Those of the men now in the field, in a game that has any."""
        return {}

    def team_tag(self, side: Side) -> str:
        ratings = self.team_ratings(side)
        return ratings_tag(ratings, ratings)
