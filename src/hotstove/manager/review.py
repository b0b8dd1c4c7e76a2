"""A game looked back on: its turning points, and what each manager's moves were worth."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hotstove.baseball.field import Base, Side
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.play import Play
from hotstove.baseball.record import Entry, Substitution
from hotstove.baseball.tactics import STEALS, Tactic
from hotstove.manager.base import PlayUnderWay
from hotstove.manager.prospects import call_gain, caller, chance_for, option_prospects, standing_pat
from hotstove.tabletop.play.retrace import retrace
from hotstove.tabletop.play.situation import Situation

if TYPE_CHECKING:
    from hotstove.manager.win_chance import WinChance  # The window must not import numpy.

_TURNING_POINTS = 5
_A_HAIR = 0.0005


class Swing(NamedTuple):
    """A play, and the home team's chance before and after it."""

    number: int  # In the record.
    before: float
    after: float


class ReviewLine(NamedTuple):
    """A turning point or a manager's move."""

    number: int
    half: str
    side: Side
    words: str
    gain: float  # In that side's win chance.


class Review(NamedTuple):
    """A game's biggest plays, and every move that its managers made."""

    turning_points: tuple[ReviewLine, ...]
    moves: tuple[ReviewLine, ...]

    def total(self, side: Side) -> float:
        return sum(move.gain for move in self.moves if move.side is side)


class GameSoFar(NamedTuple):
    """A record's entries, and the situations that they led to."""

    entries: Sequence[Entry]
    situations: Sequence[Situation]  # Before each entry, and after the last.

    def swings(self, chances: "WinChance") -> list[Swing]:
        found = []
        for number, entry in enumerate(self.entries):
            if isinstance(entry, Play):
                chances.walker.check_cancelled()
                before, after = (chances.at(x.state) for x in self.situations[number : number + 2])
                found.append(Swing(number, before, after))
        return found

    def words(self, number: int) -> str:
        before, after = self.situations[number : number + 2]
        return describe(before.state, self.entries[number], after.state)

    def review(self, chances: "WinChance", tactics: Iterable[Tactic]) -> Review:
        swings = sorted(self.swings(chances), key=lambda x: -abs(x.after - x.before))
        turns = tuple(
            self._line(number, Side(after > before), self.words(number), abs(after - before))
            for number, before, after in swings[:_TURNING_POINTS]
            if abs(after - before) >= _A_HAIR
        )
        moves = (
            self._line(number, *move)
            for number in range(len(self.entries))
            for move in self._moves(chances, number, tactics)
        )
        return Review(turns, tuple(moves))

    def _line(self, number: int, side: Side, words: str, gain: float) -> ReviewLine:
        return ReviewLine(number, self.situations[number].state.half, side, words, gain)

    def _moves(
        self, chances: "WinChance", number: int, tactics: Iterable[Tactic]
    ) -> Iterator[tuple[Side, str, float]]:
        """The moves in an entry, each judged by the odds when it was made and not by its luck."""
        chances.walker.check_cancelled()
        entry, (before, after) = self.entries[number], self.situations[number : number + 2]
        state = before.state
        if isinstance(entry, Substitution):
            new_men = (state.batter, state.pitcher) != (after.state.batter, after.state.pitcher)
            if new_men and state.defense_is_set and after.state.defense_is_set:
                was, now = (
                    chance_for(entry.side, chances.with_batter_up(x)) for x in (before, after)
                )
                yield entry.side, self.words(number), now - was
            return
        found = retrace(before, entry, tactics)
        if found is None:
            return
        situation, tactic, chosen = found
        if tactic is not Tactic.PITCH and not before.refusal(tactic):
            who = state.runner_name(STEALS.get(tactic, Base.PLATE))
            words = f"{tactic.label}, with {who} {'running' if tactic in STEALS else 'up'}."
            yield caller(state, tactic), words, call_gain(chances, before, tactic)
        for choice, option, answers in chosen:
            prospects = option_prospects(chances, PlayUnderWay(situation, tactic, answers), choice)
            if not prospects:
                continue
            words = f"{choice.prompt} {option.label}."
            if option is not standing_pat(choice):
                yield choice.side, words, prospects[option.key].gain
            elif (missed := max(x.gain for x in prospects.values())) >= _A_HAIR:
                yield choice.side, words, -missed
