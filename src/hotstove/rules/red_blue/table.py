"""What the rules can see: the game, the cards and charts, and the markers on the table."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from hotstove.baseball.field import POSITION_BY_CODE, Base, Position, Side
from hotstove.baseball.play import BATTER_STAYS, Event, Play
from hotstove.baseball.record import Entry, Note, Substitution
from hotstove.baseball.state import GameState
from hotstove.rules.red_blue.cards import (
    OUT_OF_POSITION,
    TEAM_LIMITS,
    bats_as_pitcher,
    clamped,
    scales,
)
from hotstove.tabletop.cards import ratings
from hotstove.tabletop.cards.player_cards import PITCHING, glove_name
from hotstove.tabletop.cards.ratings import ASSUMED, TEAM, Rating, RatingNeeded
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.play import plain_calls
from hotstove.tabletop.play.questions import Draw, Pick, Remark, Rule, Words
from hotstove.tabletop.play.situation import BaseTable

_RATED_AT = {
    name: [at for at in Position if name in scales(glove_name(at))] for name in TEAM_LIMITS
}


class Marker(StrEnum):
    """The kinds of note that Red-Blue keeps in the record."""

    STRIKE = "strike"  # A foul bunt, or an S*.
    BALK = "balk"  # With nobody on, so that it is no play.


FOUL_SQUEEZE = "foul-squeeze"  # The value of a strike that leaves him a bad bunter.


@dataclass(slots=True, eq=False)
class GameTable(BaseTable):
    """A Red-Blue game at one moment. It is never changed, once it has been handed out."""

    sums: dict[tuple[Side, str], tuple[int, bool]]  # Those worked out since the last change of men.
    outs_pitched: tuple[int, int] = (0, 0)  # By each side's present pitcher.
    relieved: tuple[tuple[Side, str, int], ...] = ()  # Kept, as one in the field may return.
    # These last for one batter's turn.
    infield_in: bool = False
    outfield_in: bool = False
    strikes: int = 0
    fouled_squeeze: bool = False
    balks: int = 0

    @property
    def pitcher_is_up(self) -> bool:
        """Whether the batter hits from the card that all pitchers share."""
        return bats_as_pitcher(self.batting_card())

    def running(self, base: Base) -> int:
        """The running rating of the man on a base, or of the batter."""
        return int(self.runner_rating(base, "RUN"))

    def pitcher_rating(self, side: Side, name: str) -> str:
        return self.kit.rating(side, self.state.clubs[side].lineup.pitcher, PITCHING, name)

    def team_rating(self, name: str) -> int:
        """DEF, IF or OF, of the side in the field."""
        side = self.state.fielding
        rating, assumed = self.team_sum(side, name)
        if assumed and self.kit.own_cards:
            raise RatingNeeded(Rating(side, "", TEAM, name), str(rating))
        return rating

    def team_sum(self, side: Side, name: str) -> tuple[int, bool]:
        """R3: the sum of a side's fielders' ratings, and whether any part is assumed."""
        if (side, name) not in self.sums:
            self.sums[side, name] = self._sum(side, name)
        return self.sums[side, name]

    def _sum(self, side: Side, name: str) -> tuple[int, bool]:
        if typed := self.kit.team_ratings[side].get(name):
            return int(typed.removesuffix(ASSUMED)), typed.endswith(ASSUMED)
        cards, fielders = self.kit.cards[side], self.state.clubs[side].fielders
        parts = [
            cards[fielders[at]].ratings(glove_name(at)).get(name, str(OUT_OF_POSITION))
            for at in _RATED_AT[name]
            if at in fielders
        ]
        total = sum([int(part.removesuffix(ASSUMED)) for part in parts])
        return clamped(total, *TEAM_LIMITS[name]), ASSUMED in "".join(parts)

    def after(self, entry: Entry) -> Self:
        """The table once an entry has been made. Raises ImpossibleEntry."""
        state = self.state.after(entry)
        if type(entry) is Play:
            return self._played(state, entry)
        table = self._copy_at(state)
        if isinstance(entry, Substitution):
            table._substitute(self.state, entry.side)
        elif isinstance(entry, Note):
            table._note(entry)
        return table

    def _copy_at(self, state: GameState) -> Self:
        kept = (self.sums, self.outs_pitched, self.relieved, self.infield_in, self.outfield_in)
        return type(self)(self.kit, state, *kept, self.strikes, self.fouled_squeeze, self.balks)

    def _with_outs(self, side: Side, outs: int) -> tuple[int, int]:
        return (self.outs_pitched[0], outs) if side else (outs, self.outs_pitched[1])

    def _played(self, state: GameState, play: Play) -> Self:
        before, outs = self.state, self.outs_pitched
        side = before.fielding
        if made := (state.outs if state.fielding is side else 3) - before.outs:
            outs = self._with_outs(side, outs[side] + made)
        if play.event not in BATTER_STAYS or state.fielding is not side:
            return type(self)(self.kit, state, self.sums, outs, self.relieved)
        table, still_on_third = self._copy_at(state), state.runners[2] == before.runners[2]
        table.outs_pitched = outs
        table.infield_in &= still_on_third
        table.outfield_in &= still_on_third and state.outs < 2
        table.balks += play.event is Event.BALK
        return table

    def _substitute(self, before: GameState, side: Side) -> None:
        self.sums = {key: found for key, found in self.sums.items() if key[0] is not side}
        self.fouled_squeeze &= self.state.batter == before.batter
        old, new = before.clubs[side].lineup.pitcher, self.state.clubs[side].lineup.pitcher
        if new != old:
            earlier = max((x[2] for x in self.relieved if x[:2] == (side, new)), default=0)
            self.relieved = (*self.relieved, (side, old, self.outs_pitched[side]))
            self.outs_pitched = self._with_outs(side, earlier)

    def _note(self, note: Note) -> None:
        match note.kind:
            case plain_calls.INFIELD:
                self.infield_in = note.value == plain_calls.DRAWN_IN
            case plain_calls.OUTFIELD:
                self.outfield_in = note.value == plain_calls.DRAWN_IN
            case Marker.STRIKE:
                self.strikes += 1
                self.fouled_squeeze |= note.value == FOUL_SQUEEZE
            case Marker.BALK:
                self.balks += 1
            case ratings.RATING:
                self.kit = self.kit.rated(note, scales(Rating.noted(note)[0].card))
                self.sums = {}


def consult(table: GameTable, column: Column, words: Words) -> Rule[str]:
    """Draws on a column, unless every card would give the same result."""
    question = Draw(column, words)
    if len(column.bands) > 1:
        return column[(yield question)]
    faces, result, _ = column.bands[0]
    meaning = table.kit.charts[column.chart].meaning(result)
    yield lambda: Remark(
        f"{question.about} No card is needed: {meaning}.", meaning, column, faces[0]
    )
    return result


def pick_fielder(table: GameTable, ball: str) -> Rule[Position]:
    """R21: who fields a kind of ball. A switch hitter bats away from the pitcher's arm."""
    state, teams = table.state, table.state.setup.teams
    bats = teams[state.batting].players[state.batter].bats
    if bats == "S":
        bats = "L" if teams[state.fielding].players[state.pitcher].throws == "R" else "R"
    columns = table.kit.charts["fielders"].columns
    column = columns.get(f"{ball} {bats}") or columns[ball]
    return POSITION_BY_CODE[column[(yield Pick(column))]]
