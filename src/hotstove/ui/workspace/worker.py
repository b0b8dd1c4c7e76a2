"""The window's end of the worker process: starting it, and starting it again if it dies."""

import atexit
import logging
import os
import pickle
import sys
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QProcessEnvironment, QTimer, Signal

from hotstove.baseball.record import Entry
from hotstove.game.analysis import HEADER, OddsRequest, WorkOrder, WorkReply, encode
from hotstove.manager.consulting import ManagerQuestion, OddsBasis

_MOST_DEATHS = 3  # In a row, with its work never finished between them.
_SILENCE = 60_000  # Milliseconds after which a worker that owes a reply is taken for dead.


class WorkerJob(NamedTuple):
    """A question for the worker, and the game that it is about."""

    question: ManagerQuestion | OddsRequest
    basis: OddsBasis
    entries: tuple[Entry, ...]


class WorkerProcess(QObject):
    """The one process that runs `game.worker`. It starts with the first job.

    A job replaces any other of its kind, whose replies are then dropped. Signals:

    replied(job, reply): a WorkReply has come.
    gave_up: it keeps dying, so no job will be done until `try_again`.
    """

    replied = Signal(object, object)
    gave_up = Signal()

    @classmethod
    def of_the_application(cls) -> "WorkerProcess":
        """The application's own, which serves game after game."""
        application = QCoreApplication.instance()
        assert application
        return application.findChild(cls) or cls(application)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[int, WorkerJob] = {}  # Those unfinished, by the number of their order.
        self._numbers = count()
        self._last_sent: WorkerJob | None = None
        self._deaths = 0
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._died)
        self.process.errorOccurred.connect(self._note_error)
        self._watchdog = QTimer(self, singleShot=True, interval=_SILENCE)
        self._watchdog.timeout.connect(self.process.kill)
        self._starter = QTimer(self, singleShot=True, interval=0)
        self._starter.timeout.connect(self._start_or_give_up)
        atexit.register(self.stop)

    @property
    def given_up(self) -> bool:
        return self._deaths >= _MOST_DEATHS

    def try_again(self) -> None:
        self._deaths = 0

    def send(self, job: WorkerJob) -> None:
        """Orders a job, and does not wait."""
        kind, number = type(job.question), next(self._numbers)
        self._jobs = {n: x for n, x in self._jobs.items() if type(x.question) is not kind}
        self._jobs[number] = job
        if self.process.state() is QProcess.ProcessState.NotRunning:
            self._starter.start()
        else:
            self._write(number, job)

    def stop(self) -> None:
        """Ends the process, until there is another job."""
        self._jobs = {}
        self._watchdog.stop()
        self._starter.stop()
        self.process.blockSignals(True)
        self.process.kill()
        self.process.waitForFinished()
        self.process.blockSignals(False)

    def _start_or_give_up(self) -> None:
        if self.given_up:
            self._jobs = {}
            self.gave_up.emit()
            return
        self._last_sent = None
        if getattr(sys, "frozen", False):
            self.process.start(sys.executable, ["--odds-worker"])  # See packaging/app/launch.py.
        else:
            # It must import just what we did, whatever folder the window was started in.
            environment = QProcessEnvironment.systemEnvironment()
            environment.insert("PYTHONPATH", os.pathsep.join(filter(None, sys.path)))
            self.process.setProcessEnvironment(environment)
            self.process.start(sys.executable, ["-P", "-m", "hotstove.game.worker"])
        if self.process.state() is not QProcess.ProcessState.NotRunning:
            for number, job in self._jobs.items():
                self._write(number, job)

    def _write(self, number: int, job: WorkerJob) -> None:
        """The cards go once, and of the record only what is new."""
        last, basis, kept = self._last_sent, None, 0
        if last is None or last.basis != job.basis:
            basis = job.basis
        else:
            for old, new in zip(last.entries, job.entries, strict=False):
                if old is not new:
                    break
                kept += 1
        self.process.write(encode(WorkOrder(number, job.question, basis, kept, job.entries[kept:])))
        self._last_sent = job
        if not self._watchdog.isActive():
            self._watchdog.start()

    def _read(self) -> None:
        while self.process.bytesAvailable() >= HEADER:
            size = HEADER + int.from_bytes(self.process.peek(HEADER).data())
            if self.process.bytesAvailable() < size:
                return
            self._deliver(pickle.loads(self.process.read(size).data()[HEADER:]))

    def _deliver(self, reply: WorkReply) -> None:
        job = self._jobs.get(reply.number)
        if job and reply.last:
            del self._jobs[reply.number]
        if self._jobs:
            self._watchdog.start()
        else:
            self._watchdog.stop()
            self._deaths = 0
        if job:
            self.replied.emit(job, reply)

    def _note_error(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:  # Then `finished` never comes.
            self._died()

    def _died(self) -> None:
        last_words = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
        logging.getLogger(__name__).warning("The odds' process has ended. %s", last_words)
        self._deaths += 1
        self._watchdog.stop()
        self._starter.start()
