"""What the window wants to know about one moment, and the working out of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from hotstove.baseball.field import Side
from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.game.game import Game
from hotstove.manager.base import (
    Decision,
    Manager,
    PlayUnderWay,
    Style,
    before_the_pitch,
    on_a_choice,
)
from hotstove.manager.forecaster import Basis, Forecaster
from hotstove.manager.historical import Historical
from hotstove.manager.prospects import Prospect, call_prospect, option_prospects
from hotstove.manager.review import GameSoFar, Review, Swing
from hotstove.manager.sharp import Sharp
from hotstove.tabletop.odds.at_bat_odds import at_bat_odds
from hotstove.tabletop.odds.walker import Odds
from hotstove.tabletop.play.questions import Choice
from hotstove.tabletop.play.situation import Situation


class OddsFindings(NamedTuple):
    """None until it has been worked out."""

    first_pitch: float | None = None  # The home team's chance.
    swings: tuple[Swing, ...] = ()
    at_bat: Odds[str] | None = None
    calls: dict[Tactic, Prospect] | None = None
    options: dict[str, Prospect] | None = None
    advice: Decision | None = None
    review: Review | None = None


class OddsRequest(NamedTuple):
    """It holds nothing that the game will change, so another thread may work on it."""

    basis: Basis
    story: GameSoFar
    styles: tuple[Style, Style]
    graph: bool
    at_bat: Situation | None
    calls: tuple[Tactic, ...]
    choice: tuple[PlayUnderWay, Choice] | None
    advised: dict[Side, int]  # With each one's whim.
    review: bool
    pondering: Callable[[], object] | None  # What the game is waiting for.

    def work_out(self, forecaster: Forecaster, understudy: Game | None) -> Iterator[dict[str, Any]]:
        """Fields of Findings, the quickest and most wanted first."""
        now, sharp = self.story.situations[-1], Style.SHARP in self.styles
        if understudy:  # Sharp meets the next play before it is made, and has his answers ready.
            with suppress(IllegalMove):
                understudy.proceed()
                understudy.think_ahead()
        if self.advised and not sharp:
            yield {"advice": self._advice(forecaster)}
        if not (self.graph or self.review or sharp):
            return
        chances = forecaster.chances(self.basis)
        if self.choice and self.graph:
            yield {"options": option_prospects(chances, *self.choice)}
        swings = tuple(self.story.swings(chances))
        yield {"first_pitch": chances.at(self.basis.first_pitch), "swings": swings}
        if self.advised and sharp:
            yield {"advice": self._advice(forecaster)}
        if self.calls:
            yield {"calls": {x: call_prospect(chances, now, x) for x in self.calls}}
        if self.at_bat:
            yield {"at_bat": at_bat_odds(chances.walker, self.at_bat)}
        if self.review:
            yield {"review": self.story.review(chances, self.basis.rules.tactics)}
        for side in Side:
            if self.styles[side] is Style.SHARP and not now.state.over:
                Sharp(chances).study(now, side)

    def _advice(self, forecaster: Forecaster) -> Decision:
        def manager(side: Side) -> Manager:
            if self.styles[side] is Style.HISTORICAL:
                return Historical()
            return Sharp(forecaster.chances(self.basis), thorough=True)

        if self.choice:
            return on_a_choice(manager(self.choice[1].side), *self.choice)
        managers = {side: manager(side) for side in self.advised}
        return before_the_pitch(self.story.situations[-1], managers, self.advised)
