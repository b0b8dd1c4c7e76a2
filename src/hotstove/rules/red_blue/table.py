"""What the rules can see: the game, the cards and charts, and the markers on the table."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from hotstove.baseball.play import BATTER_STAYS, Event, Play
from hotstove.baseball.record import Entry, Note, Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.terms import POSITION_BY_CODE, Base, Position, Side
from hotstove.rules.red_blue.cards import (
    OUT_OF_POSITION,
    TEAM_LIMITS,
    bats_as_pitcher,
    clamped,
    scales,
)
from hotstove.tabletop import plain_calls, ratings
from hotstove.tabletop.cards import BATTING, PITCHING, glove_name
from hotstove.tabletop.chart import Chart, Column
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.questions import Pick, Remark, Rule, draw
from hotstove.tabletop.ratings import ASSUMED, TEAM, Rating, Unrated

_RATED_AT = {
    name: [at for at in Position if name in scales(glove_name(at))] for name in TEAM_LIMITS
}


class Marker(StrEnum):
    """The kinds of note that Red-Blue keeps in the record."""

    STRIKE = "strike"  # A foul bunt, or an S*.
    BALK = "balk"  # With nobody on, so that it is no play.


FOUL_SQUEEZE = "foul-squeeze"  # The value of a strike that leaves him a bad bunter.


class Table(NamedTuple):
    kit: Kit
    state: GameState
    sums: dict[tuple[Side, str], tuple[int, bool]]  # Those worked out since the last change of men.
    outs_pitched: tuple[int, int] = (0, 0)  # By each side's present pitcher.
    relieved: tuple[tuple[Side, str, int], ...] = ()  # Kept, as one in the field may return.
    # These last for one batter's turn.
    infield_in: bool = False
    outfield_in: bool = False
    strikes: int = 0
    fouled_squeeze: bool = False
    balks: int = 0

    def column(self, chart: str, name: object = "") -> Column:
        return self.kit.charts[chart].columns[str(name)]

    def runner_rating(self, base: Base, name: str) -> str:
        """A rating of the man on a base, or of the batter."""
        state = self.state
        return self.kit.rating(
            state.batting, state.man_on(base) if base else state.batter, BATTING, name
        )

    @property
    def pitcher_is_up(self) -> bool:
        """Whether the batter hits from the card that all pitchers share."""
        state = self.state
        return bats_as_pitcher(self.kit.cards[state.batting][state.batter].batting)

    def running(self, base: Base) -> int:
        return int(self.runner_rating(base, "RUN"))

    def pitcher_rating(self, side: Side, name: str) -> str:
        return self.kit.rating(side, self.state.clubs[side].lineup.pitcher, PITCHING, name)

    def team_rating(self, name: str) -> int:
        """Of the side in the field."""
        side = self.state.fielding
        rating, assumed = self.team_sum(side, name)
        if assumed and self.kit.own_cards:
            raise Unrated(Rating(side, "", TEAM, name), str(rating))
        return rating

    def team_sum(self, side: Side, name: str) -> tuple[int, bool]:
        """R3, and whether any part of it is assumed."""
        return self.sums.get((side, name)) or self.sums.setdefault(
            (side, name), self._sum(side, name)
        )

    def _sum(self, side: Side, name: str) -> tuple[int, bool]:
        if typed := self.kit.team_ratings[side].get(name):
            return int(typed.removesuffix(ASSUMED)), typed.endswith(ASSUMED)
        cards, fielders = self.kit.cards[side], self.state.clubs[side].fielders
        parts = [
            cards[fielders[at]].ratings(glove_name(at)).get(name, str(OUT_OF_POSITION))
            for at in _RATED_AT[name]
            if at in fielders
        ]
        total = sum(int(part.removesuffix(ASSUMED)) for part in parts)
        return clamped(total, *TEAM_LIMITS[name]), any(x.endswith(ASSUMED) for x in parts)

    def after(self, entry: Entry) -> "Table":
        state = self.state.after(entry)
        if isinstance(entry, Play):
            return self._played(state, entry)
        if isinstance(entry, Substitution):
            return self._substituted(state, entry.side)
        if isinstance(entry, Note):
            return self._noted(entry)
        return self._replace(state=state)

    def _with_outs(self, side: Side, outs: int) -> tuple[int, int]:
        return (self.outs_pitched[0], outs) if side else (outs, self.outs_pitched[1])

    def _played(self, state: GameState, play: Play) -> "Table":
        kit, before, sums, outs, relieved = self[:5]
        side = before.fielding
        if made := (state.outs if state.fielding is side else 3) - before.outs:
            outs = self._with_outs(side, outs[side] + made)
        if play.event not in BATTER_STAYS or state.fielding is not side:
            return Table(kit, state, sums, outs, relieved)
        still_on_third = state.runners[2] == self.state.runners[2]
        return self._replace(
            state=state,
            outs_pitched=outs,
            infield_in=self.infield_in and still_on_third,
            outfield_in=self.outfield_in and still_on_third and state.outs < 2,
            balks=self.balks + (play.event is Event.BALK),
        )

    def _substituted(self, state: GameState, side: Side) -> "Table":
        old, new = (x.clubs[side].lineup.pitcher for x in (self.state, state))
        fouled = self.fouled_squeeze and state.batter == self.state.batter
        table = self._replace(state=state, sums={}, fouled_squeeze=fouled)
        if new == old:
            return table
        earlier = max((x[2] for x in self.relieved if x[:2] == (side, new)), default=0)
        relieved = (*self.relieved, (side, old, self.outs_pitched[side]))
        return table._replace(outs_pitched=self._with_outs(side, earlier), relieved=relieved)

    def _noted(self, note: Note) -> "Table":
        match note.kind:
            case plain_calls.INFIELD:
                return self._replace(infield_in=note.value == plain_calls.DRAWN_IN)
            case plain_calls.OUTFIELD:
                return self._replace(outfield_in=note.value == plain_calls.DRAWN_IN)
            case Marker.STRIKE:
                fouled = self.fouled_squeeze or note.value == FOUL_SQUEEZE
                return self._replace(strikes=self.strikes + 1, fouled_squeeze=fouled)
            case Marker.BALK:
                return self._replace(balks=self.balks + 1)
            case ratings.RATING:
                kit = self.kit.rated(note, scales(Rating.noted(note)[0].card))
                return self._replace(kit=kit, sums={})
        return self


def consult(table: Table, column: Column, about: str) -> Rule[str]:
    """Draws on a column, unless every card would give the same result."""
    if len(column.bands) > 1:
        return (yield from draw(column, about))
    faces, result, _ = column.bands[0]
    meaning = table.kit.charts[column.chart].meaning(result)
    yield Remark(meaning, f"{about} No card is needed: {meaning}.", column, faces[0])
    return result


def pick_fielder(table: Table, ball: str) -> Rule[Position]:
    """R21. A switch hitter bats from the side away from the pitcher's arm."""
    state, teams = table.state, table.state.setup.teams
    bats = teams[state.batting].players[state.batter].bats
    if bats == "S":
        bats = "L" if teams[state.fielding].players[state.pitcher].throws == "R" else "R"
    question = _who_fields(table.kit.charts["fielders"], ball, bats)
    return POSITION_BY_CODE[question.column[(yield question)]]


@lru_cache(maxsize=64)
def _who_fields(chart: Chart, ball: str, bats: str) -> Pick:
    return Pick(chart.columns.get(f"{ball} {bats}") or chart[ball])
