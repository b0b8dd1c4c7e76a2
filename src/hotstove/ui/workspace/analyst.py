"""One game's dealings with the worker process: its odds, and Sharp's decisions."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from hotstove.baseball.record import Record
from hotstove.game.analysis import OddsFindings, OddsRequest, WorkReply
from hotstove.game.game import Game
from hotstove.manager.base import Decision
from hotstove.manager.consulting import Duty, ManagerQuestion, OddsBasis
from hotstove.manager.historical import Historical
from hotstove.manager.review import GameSoFar
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.play.situation import Situation
from hotstove.ui.workspace.worker import WorkerJob, WorkerProcess

# Milliseconds for which a request for odds is held back, so that the window is painted first.
_AFTER_OPENING, _AFTER_A_KEY = 150, 25
_NO_WORKER = "The odds cannot be worked out in this game, so Historical stands in for Sharp."


class _Unanswered(Exception):
    """Sharp has not been asked this yet."""

    def __init__(self, job: WorkerJob) -> None:
        self.job = job


class GameAnalyst(QObject):
    """Keeps `findings` up with the game, and is its `SharpSource`. Signals:

    found: more of the `findings` have come.
    decided: Sharp has answered, so an `attempt` that failed may be made again.
    failed(words): the worker has been given up, and Historical now answers for Sharp.
    """

    found = Signal()
    decided = Signal()
    failed = Signal(str)

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.game, game.sharp = game, self
        self.showing = True  # Whether the user has the odds turned on.
        self.findings = OddsFindings()
        self.at_bat: Situation | None = None  # The start of the turn that `findings.at_bat` is for.
        self._odds = self._job(game.session, OddsRequest())
        self._odds_to_come = self._attempting = self._given_up = False
        self._sent: WorkerJob | None = None  # For the odds. A reply to any other is late.
        self._asked: WorkerJob | None = None  # Of Sharp, who has yet to answer.
        self._decisions: dict[tuple[int, ManagerQuestion], tuple[Record, Decision | None]] = {}
        self._sender = QTimer(self, singleShot=True, interval=_AFTER_OPENING)
        self._sender.timeout.connect(self._send_request)
        self.worker = WorkerProcess.of_the_application()
        self.worker.replied.connect(self._receive)
        self.worker.gave_up.connect(self._do_without)
        self.worker.try_again()

    @property
    def request(self) -> OddsRequest:
        assert isinstance(self._odds.question, OddsRequest)
        return self._odds.question

    @property
    def busy(self) -> bool:
        """Whether anything is still to come from the worker."""
        return self._odds_to_come or self._asked is not None

    @staticmethod
    def _job(session: Session, question: ManagerQuestion | OddsRequest) -> WorkerJob:
        return WorkerJob(question, OddsBasis.of(session), session.record.entries)

    # The odds

    def follow(self, request: OddsRequest) -> None:
        """Asks for these odds as the game now stands, and forgets those that no longer hold."""
        session, old, was = self.game.session, self._odds, self.findings
        job = self._job(session, request)
        same_record = (job.basis, job.entries) == (old.basis, old.entries)
        if same_record and self.request.review:
            job = job._replace(question=request._replace(review=True))
        if job == old:
            return
        at_bat = None if request.at_bat is None else session.situations[request.at_bat]
        self.findings = OddsFindings(
            first_pitch=was.first_pitch,
            # The graph stays up until the new one comes, so that it does not blink.
            swings=tuple(swing for swing in was.swings if swing.number < session.played),
            at_bat=was.at_bat if at_bat is self.at_bat else None,
            review=was.review if same_record else None,
        )
        self._odds, self._sent, self.at_bat = job, None, at_bat
        self._odds_to_come = self.request != OddsRequest() and not self._given_up
        if not self._sender.isActive():
            self._sender.start()

    def want_review(self) -> None:
        """Asks for the review too, until the record changes."""
        self.follow(self.request._replace(review=True))

    def _send_request(self) -> None:
        self._sender.setInterval(_AFTER_A_KEY)
        if self._odds_to_come:
            lacking = self.request._replace(
                at_bat=None if self.findings.at_bat else self.request.at_bat,
                review=self.request.review and not self.findings.review,
            )
            self._sent = self._odds._replace(question=lacking)
            self.worker.send(self._sent)

    # Sharp

    def attempt(self, action: Callable[[], object]) -> bool:
        """Runs something that may consult Sharp. False if it must be run again once he has decided.

        A step that stops so changes nothing.
        """
        self._attempting = True
        try:
            action()
        except _Unanswered as unanswered:
            if unanswered.job != self._asked:
                self._asked = unanswered.job
                self.worker.send(unanswered.job)
            return False
        finally:
            self._attempting = False
        return True

    def decide(self, session: Session, question: ManagerQuestion) -> Decision | None:
        """Sharp's answer. Outside an `attempt`, a stand-in gives one that is only for show."""
        known = self._decisions.get((session.played, question))
        if known and known[0] == session.record:
            return known[1]
        if not self._given_up:
            if self._attempting:
                raise _Unanswered(self._job(session, question))
            if question.about is Duty.CALL:
                return None  # A call that he may not make is not announced.
        return question.put_to(Historical(), session.situation)

    # What comes back

    def _receive(self, job: WorkerJob, reply: WorkReply) -> None:
        if job is self._asked:
            assert isinstance(job.question, ManagerQuestion)
            self._asked = None
            if reply.traceback:
                self._do_without()
            else:
                record = Record(job.basis.setup, job.entries)
                self._decisions[len(job.entries), job.question] = record, reply.answer
                self.decided.emit()
        elif job is self._sent:
            self._odds_to_come = not reply.last
            if reply.answer:
                self.findings = self.findings._replace(**reply.answer)
                self.found.emit()
        if reply.traceback:
            raise RuntimeError(f"The worker process failed:\n{reply.traceback}")

    def _do_without(self) -> None:
        self._given_up, self._odds_to_come, self._asked = True, False, None
        self.decided.emit()
        self.failed.emit(_NO_WORKER)


class Analyst(QObject):
    """The former surface, until its callers are gone."""

    found = Signal()

    def __init__(self, controller: Any) -> None:
        super().__init__(controller)
        self._controller = controller
        self.prefer, self.ask_or_take = controller.prefer, controller.ask_or_take_advice
        controller.changed.connect(self.found)
        controller.analyst.found.connect(self.found)

    def make_way(self) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        controller = self._controller
        analyst: GameAnalyst = controller.analyst
        session = analyst.game.session
        if name == "findings":
            return SimpleNamespace(**analyst.findings._asdict(), advice=controller.advice)
        if name == "request":
            story = GameSoFar(session.record.entries, session.situations[: session.played + 1])
            return SimpleNamespace(at_bat=analyst.at_bat, calls=analyst.request.calls, story=story)
        if name in ("to_advise", "can_be_taken"):
            return controller.to_advise if name == "to_advise" else controller.can_take_advice
        return getattr(analyst, name)
