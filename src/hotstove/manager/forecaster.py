"""Keeps a game's win chances, and makes them anew when its cards change."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from hotstove.baseball.state import GameState
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.session import Session

if TYPE_CHECKING:
    from hotstove.manager.win_chance import WinChance


class Basis(NamedTuple):
    """All that win chances rest on. None of it changes, so any thread may hold it."""

    rules: Ruleset
    first_pitch: GameState
    kit: Kit  # With every rating given so far.
    deck: Deck

    @classmethod
    def of(cls, session: Session) -> "Basis":
        opening = session.situations[0].state
        return cls(session.rules, opening, session.situation.kit, session.shoe.deck)


class Forecaster:
    def __init__(self) -> None:
        self.heed: Callable[[], object] = int  # As `Walker.heed`.
        self._made: tuple[Basis, WinChance] | None = None

    @property
    def prepared(self) -> bool:
        """The first chances take about a second to make, and later ones a tenth of that."""
        return self._made is not None

    def chances(self, basis: Basis) -> "WinChance":
        from hotstove.manager.win_chance import WinChance, usual_walker  # numpy is slow to import.

        made = self._made
        if made is None or made[0] != basis:
            opening = basis.rules.opening(basis.kit, basis.first_pitch)
            walker = usual_walker(basis.deck, self.heed)
            made = self._made = basis, WinChance(basis.rules, opening, walker)
        return made[1]
