"""Keeps a game's win chances, and what Sharp has decided by them."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from hotstove.baseball.record import Record
from hotstove.baseball.state import GameState
from hotstove.errors import IllegalMove
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.ruleset import Ruleset

if TYPE_CHECKING:
    from hotstove.manager.win_chance import WinChance

T = TypeVar("T")

_IN_A_HURRY = 30  # Branches of a walk, which take two or three milliseconds.
_MOST_DECISIONS = 200


class Basis(NamedTuple):
    """All that win chances rest on. None of it changes, so any thread may hold it."""

    rules: Ruleset
    first_pitch: GameState
    kit: Kit  # With every rating given so far.
    deck: Deck

    @classmethod
    def of(cls, session: Session) -> "Basis":
        opening = session.situations[0].state
        return cls(session.rules, opening, session.situation.kit, session.pile.deck)


class NeedsTime(IllegalMove):
    """Once `think` has been run, on any thread, the same question is answered at once."""

    def __init__(self, think: Callable[[], object]) -> None:
        super().__init__("Sharp is still working out the odds.")
        self.think = think


class _OutOfTime(Exception):
    pass


class _Hurry(threading.local):
    branches: int | None = None  # That this thread may yet walk.


class Forecaster:
    def __init__(self) -> None:
        self.check_cancelled: Callable[[], object] = int  # As `Walker.heed`.
        self._made: tuple[Basis, WinChance] | None = None
        self._decided: dict[Hashable, tuple[Record, Any]] = {}
        self._hurry = _Hurry()

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """Within it, `decided` raises NeedsTime rather than keep this thread waiting."""
        self._hurry.branches = _IN_A_HURRY
        try:
            yield
        finally:
            self._hurry.branches = None

    def decided(self, question: Hashable, record: Record, decide: Callable[[], T]) -> T:
        """Each question is decided once, for as long as the record up to it stands."""

        def think() -> T:
            answer = decide()
            if len(self._decided) > _MOST_DECISIONS:
                self._decided = {}
            self._decided[question] = record, answer
            return answer

        known: tuple[Record, T] | None = self._decided.get(question)
        if known and known[0] == record:
            return known[1]
        if self._made is None and self._hurry.branches is not None:
            raise NeedsTime(think)  # The first chances take about a second to make.
        try:
            return think()
        except _OutOfTime:
            raise NeedsTime(think) from None

    def _heed(self) -> None:
        if self._hurry.branches is None:
            self.check_cancelled()
        elif self._hurry.branches == 0:
            raise _OutOfTime
        else:
            self._hurry.branches -= 1

    def is_ready(self, basis: Basis) -> bool:
        return self._made is not None and self._made[0] == basis

    def chances(self, basis: Basis) -> "WinChance":
        """They are made anew when the cards change."""
        from hotstove.manager.choices import usual_walker  # numpy is slow to import.
        from hotstove.manager.win_chance import WinChance

        made = self._made
        if made is None or made[0] != basis:
            opening = basis.rules.opening(basis.kit, basis.first_pitch)
            walker = usual_walker(basis.deck, self._heed)
            made = self._made = basis, WinChance(basis.rules, opening, walker)
        return made[1]
