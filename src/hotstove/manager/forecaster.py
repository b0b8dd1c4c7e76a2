"""Keeps a game's win chances, and answers for Sharp by them. It imports numpy."""

from collections.abc import Callable

from hotstove.manager.base import Decision
from hotstove.manager.choices import usual_walker
from hotstove.manager.consulting import ManagerQuestion, OddsBasis
from hotstove.manager.sharp import Sharp
from hotstove.manager.win_chance import WinChance
from hotstove.tabletop.odds.base_out import BaseOutModel
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.ruleset import Ruleset


class Forecaster:
    """The win chances of one game at a time. `check_cancelled` is as for a `Walker`."""

    def __init__(self, check_cancelled: Callable[[], object] = lambda: None) -> None:
        self._check_cancelled = check_cancelled
        self._latest: tuple[OddsBasis, WinChance] | None = None
        self._models: dict[Ruleset, tuple[object, BaseOutModel]] = {}

    def chances(self, basis: OddsBasis, now: Situation) -> WinChance:
        """They take about a second to make, and are made anew when a card or a rating changes."""
        basis = basis._replace(kit=now.kit)
        if self._latest is None or self._latest[0] != basis:
            walker = usual_walker(basis.deck, self._check_cancelled)
            self._latest = (
                basis,
                WinChance(basis.rules, basis.opening(), walker, self._model(basis)),
            )
        return self._latest[1]

    def decide(self, session: Session, question: ManagerQuestion) -> Decision | None:
        """Sharp's answer, worked out while the caller waits."""
        chances = self.chances(OddsBasis.of(session), session.situation)
        return question.put_to(Sharp(chances), session.situation)

    def _model(self, basis: OddsBasis) -> BaseOutModel:
        """It is the slowest part, so the next game keeps it if it has the same charts and deck."""
        charts = {
            (name, heading): column.bands
            for name, chart in basis.kit.charts.items()
            for heading, column in chart.columns.items()
        }
        key = (charts, basis.kit.switches, basis.deck.cards)
        if basis.rules not in self._models or self._models[basis.rules][0] != key:
            self._models[basis.rules] = key, BaseOutModel(basis.rules, basis.opening())
        if self._latest and self._latest[0].setup != basis.setup:
            self._models[self._latest[0].rules][1].forget_batters()
        return self._models[basis.rules][1]
