"""Keeps the odds and the advice up with the game, and out of the way of every key."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from hotstove.baseball.field import Side
from hotstove.baseball.record import Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.game.game import Game
from hotstove.manager.base import Style
from hotstove.manager.forecaster import Basis
from hotstove.manager.review import GameSoFar
from hotstove.tabletop.play.questions import Choice
from hotstove.tabletop.play.session import Need
from hotstove.tabletop.play.ways import Way
from hotstove.ui.workspace import worker
from hotstove.ui.workspace.controller import GameController
from hotstove.ui.workspace.request import OddsFindings, OddsRequest

_AFTER_THE_KEY = 30  # Milliseconds, in which the window saves, and prepares for the next one.


def _leave(game: Game, jobs: list[worker.Job]) -> None:
    game.paused = False
    while jobs:
        jobs.pop().stop()


class Analyst(QObject):
    """Make it before any widget. Signal: found, when `findings` or `request` is new."""

    found = Signal()

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._controller, self._game = controller, controller.game
        self._game.forecaster.check_cancelled = worker.check_cancelled
        self.showing, self.always_advising = True, False
        self.findings = OddsFindings()
        self._asked = self._reviewing = False
        self._making: Basis | None = None  # Whose chances the job is making, and no more.
        self._jobs: list[worker.Job] = []  # One at most.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go)
        self._rest = QTimer(self, singleShot=True, interval=0)  # It waits out the key's own work.
        self._rest.timeout.connect(self._timer.start)
        self.destroyed.connect(partial(_leave, self._game, self._jobs))
        controller.stirred.connect(self._give_way)
        controller.moved.connect(self._moved)
        controller.changed.connect(self._refresh)
        self.request = self._wanted()
        self._begin()

    @property
    def busy(self) -> bool:
        return bool(self._making) or any(x.ident is None or x.is_alive() for x in self._jobs)

    def prefer(self, showing: bool, always_advising: bool) -> None:
        if (showing, always_advising) != (self.showing, self.always_advising):
            self.showing, self.always_advising = showing, always_advising
            self._refresh()

    def want_review(self) -> None:
        self._reviewing = True
        self._refresh()

    @property
    def to_advise(self) -> list[Side]:
        """The sides for which a person has something to decide."""
        controller, game, session = self._controller, self._game, self._game.session
        looking = game.watching or game.reviewing or controller.looking_back
        if looking or controller.keeping_score or controller.auto:
            return []
        question = session.question
        sides = [question.side] if isinstance(question, Choice) else []
        if session.need is Need.CALL:
            sides = list(Side)
        return [side for side in sides if not game.manages(side)]

    def ask_or_take(self) -> None:
        controller, advice = self._controller, self.findings.advice
        if advice is None:
            self._asked = True
            self._refresh()
        elif isinstance(advice.action, Substitution):
            controller.substitute(advice.action)
        elif not isinstance(advice.action, Tactic):
            controller.choose(advice.action.key)
        elif not self.can_be_taken:
            return
        elif advice.action is Tactic.PITCH:
            controller.proceed()
        else:
            controller.call(advice.action)

    @property
    def can_be_taken(self) -> bool:
        """One who turns his own cards makes the plain pitch by typing."""
        advice = self.findings.advice
        typed = advice and advice.action is Tactic.PITCH and self._game.to_type
        return advice is not None and not typed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:  # The first sign of any key.
            self._give_way()
        return False

    def make_way(self) -> None:
        """For a repaint. Two threads that share Python's lock both crawl."""
        if self.busy and not self._timer.isActive():
            self._jobs[0].pause()
            self._rest.start()

    def _give_way(self) -> None:
        if not self._game.paused and self.busy:
            self._jobs[0].pause()
            self._go_later()

    def _go_later(self) -> None:
        self._timer.stop()
        # Auto-play never rests, so its graph, which is quick, cannot wait for long.
        awaited = self._controller.auto or self._game.paused
        self._timer.setInterval(0 if awaited else _AFTER_THE_KEY)
        self._rest.start()

    def _go(self) -> None:
        self._timer.setInterval(0)
        for job in self._jobs:
            job.go()

    def _moved(self) -> None:
        self._asked = self._reviewing = False

    def _wanted(self) -> OddsRequest:
        controller, game, session = self._controller, self._game, self._game.session
        playing = not (game.watching or session.state.over)
        styles = game.styles if playing else (Style.HISTORICAL, Style.HISTORICAL)
        moment, state, question = controller.moment, controller.moment.state, session.question
        shown = self.showing and not (session.way is Way.SCORE or controller.overriding)
        shown = shown and not controller.auto
        up = state.defense_is_set and not (state.over or state.leaving or moment.before_pitch())
        deciding = shown and not (controller.looking_back or game.paused)
        advising = (self._asked or self.always_advising) and not game.paused
        return OddsRequest(
            Basis.of(session),
            GameSoFar(session.entries[: session.played], session.situations[: session.played + 1]),
            styles,
            self.showing,
            moment if shown and up else None,
            tuple(x for x in Tactic if deciding and self._offered(x)),
            (game.under_way, question) if isinstance(question, Choice) else None,
            {side: game.whim(side) for side in self.to_advise if advising},
            self._reviewing or (self.showing and session.state.over),
            controller.pondering,
        )

    def _offered(self, tactic: Tactic) -> bool:
        """The odds leave out a bunt for a hit with men on, for which there is no key."""
        game = self._game
        keyless = tactic is Tactic.BUNT_FOR_A_HIT and game.session.state.occupied
        if tactic is Tactic.PITCH or keyless or not game.has_call(tactic):
            return False
        return game.refusal(tactic) is None

    def _refresh(self) -> None:
        old, new = self.request, self._wanted()
        if new != old:
            # The graph stays up until the new one comes, so that it does not blink.
            was, played = self.findings, len(new.story.entries)
            swings = tuple(swing for swing in was.swings if swing.number < played)
            at_bat = was.at_bat if new.at_bat is old.at_bat else None
            self.request, self.findings = new, OddsFindings(was.first_pitch, swings, at_bat)
            if new.story == old.story and new.basis == old.basis:
                self.findings = self.findings._replace(review=was.review)
            self._begin()
        self.found.emit()

    def _begin(self) -> None:
        request, known = self.request, self.findings
        awaited = request.advised or request.pondering
        ready = self._game.forecaster.is_ready(request.basis)
        making = request.basis if request.graph and not (ready or awaited) else None
        if making and making == self._making:
            return  # Or keys in quick succession would have it begin again and again.
        self._making = making
        while self._jobs:
            self._jobs.pop().stop()
        if making:
            self._jobs.append(worker.Job(self._make_chances(making), self._failed))
            self._go_later()
            return
        request = request._replace(
            at_bat=None if known.at_bat else request.at_bat,
            review=request.review and not known.review,
        )
        sharp = Style.SHARP in request.styles
        if request.graph or request.review or awaited or sharp:
            understudy = self._game.understudy() if sharp else None
            self._jobs.append(worker.Job(self._deliveries(request, understudy), self._failed))
            self._go_later()

    def _make_chances(self, basis: Basis) -> Iterator[worker.Delivery]:
        self._game.forecaster.chances(basis)
        yield self._chances_made

    def _chances_made(self) -> None:
        self._making = None
        self._begin()

    def _deliveries(
        self, request: OddsRequest, understudy: Game | None
    ) -> Iterator[worker.Delivery]:
        if request.pondering:
            request.pondering()
            yield self._controller.resume
            return
        for fields in request.work_out(self._game.forecaster, understudy):
            yield partial(self._take, fields)

    def _take(self, fields: dict[str, Any]) -> None:
        self.make_way()
        self.findings = self.findings._replace(**fields)
        self.found.emit()

    def _failed(self, error: Exception) -> None:
        self._making = None
        if self._game.paused:  # The game must go on.
            self._game.styles = (Style.HISTORICAL, Style.HISTORICAL)
            self._controller.resume()
        raise error
