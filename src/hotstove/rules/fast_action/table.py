"""What the rules can see: the game, the cards and charts, and the markers on the table."""

from enum import StrEnum
from typing import NamedTuple

from hotstove.baseball.play import BATTER_STAYS, Play
from hotstove.baseball.record import Entry, Note, Substitution
from hotstove.baseball.state import GameState, ImpossibleEntry
from hotstove.baseball.terms import Base, Position, Side
from hotstove.rules.fast_action.cards import glove, scales
from hotstove.rules.fast_action.outing import Outing
from hotstove.rules.fast_action.readings import READINGS
from hotstove.tabletop import plain_calls, ratings
from hotstove.tabletop.cards import BATTING, glove_name
from hotstove.tabletop.chart import Column
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.ratings import ASSUMED, Ratings

_UNLISTED: Ratings = {}


class Marker(StrEnum):
    """The kinds of note that Fast Action keeps in the record."""

    STUFF = "stuff"
    NO_JUMP = "no-jump"
    FOUL_BUNT = "foul-bunt"
    PLAYS_ON = "plays-on"


class Table(NamedTuple):
    kit: Kit
    state: GameState
    outings: tuple[Outing, Outing]
    relieved: tuple[Outing, ...] = ()  # Kept, as a pitcher moved to the field may return.
    infield_in: bool = False
    no_jump: bool = False
    foul_bunts: int = 0

    @classmethod
    def opening(cls, kit: Kit, state: GameState) -> "Table":
        away, home = (Outing.begin(kit, state, side) for side in Side)
        return cls(kit, state, (away, home))

    @property
    def outing(self) -> Outing:
        return self.outings[self.state.fielding]

    def column(self, chart: str, name: str = "") -> Column:
        return self.kit.charts[chart].columns[name]

    def playing(self, switch: str) -> bool:
        return switch in self.kit.switches

    def runner_rating(self, base: Base, name: str) -> str:
        """A rating of the man on a base, or of the batter."""
        state = self.state
        return self.kit.rating(
            state.batting, state.man_on(base) if base else state.batter, BATTING, name
        )

    def fielder_rating(self, position: Position, name: str) -> str:
        state = self.state
        side, player = state.fielding, state.defense.fielders[position]
        cards, card = self.kit.cards[side][player], glove_name(position)
        value = cards.fielding.get(card, _UNLISTED).get(name)
        if value is None:
            return glove(cards, position).get(name, "")  # An infielder has no T.
        return self.kit.rating(side, player, card, name) if value[-1] == ASSUMED else value

    def after(self, entry: Entry) -> "Table":
        state = self.state.after(entry)
        if isinstance(entry, Play):
            kit, before, outings, relieved = self[:4]
            goes_on = state.batting is before.batting and state.outs < 3
            outing = outings[before.fielding]
            if (now := outing.after(kit, before, entry, third_out=not goes_on)) is not outing:
                outings = self._with(now)
            if entry.event in BATTER_STAYS and state.batting is before.batting:
                infield_in = self.infield_in and state.runners[2] == before.runners[2]
                return Table(kit, state, outings, relieved, infield_in, *self[5:])
            return Table(kit, state, outings, relieved)
        if isinstance(entry, Substitution):
            return self._substituted(state, entry.side)
        if isinstance(entry, Note):
            return self._noted(entry)
        return self._replace(state=state)

    def _with(self, outing: Outing) -> tuple[Outing, Outing]:
        return (self.outings[0], outing) if outing.side else (outing, self.outings[1])

    def _substituted(self, state: GameState, side: Side) -> "Table":
        old = self.outings[side]
        if state.clubs[side].lineup.pitcher == old.pitcher:
            return self._replace(state=state)
        new = Outing.begin(self.kit, state, side)
        for earlier in self.relieved:
            if earlier[:2] == new[:2]:
                new = earlier._replace(inherited=new.inherited, points=0, streak=0)
        return self._replace(state=state, outings=self._with(new), relieved=(*self.relieved, old))

    def _noted(self, note: Note) -> "Table":
        match note.kind:
            case Marker.STUFF:
                if note.value not in READINGS["stuff"].faces:
                    raise ImpossibleEntry(f"'{note.value}' is not a kind of stuff")
                outing = self.outings[note.side].with_stuff(self.kit, note.value)
                return self._replace(outings=self._with(outing))
            case plain_calls.INFIELD:
                return self._replace(infield_in=note.value == plain_calls.DRAWN_IN)
            case ratings.RATING:
                kit = self.kit.rated(note, scales(ratings.Rating.noted(note)[0].card))
                away, home = (outing.rated(kit) for outing in self.outings)
                return self._replace(kit=kit, outings=(away, home))
            case Marker.NO_JUMP:
                return self._replace(no_jump=True)
            case Marker.FOUL_BUNT:
                return self._replace(foul_bunts=self.foul_bunts + 1)
        return self
