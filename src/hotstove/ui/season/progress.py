"""Long work with progress and a way to stop it, which leaves the window alive."""

from collections.abc import Callable
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QProgressBar, QWidget

from hotstove.errors import HotStoveError
from hotstove.league.store.new_season import SeasonCancelled
from hotstove.ui.common.layouts import row
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import button, label

T = TypeVar("T")
Progress = Callable[[int, int], bool]  # Told what is done of how much. False means stop.


class Worker(QObject):
    """One job at a time. Signals: began(words), advanced(done, total), ended.

    A thread that computes would starve the window of the interpreter. So at each report of
    progress the job waits until the window has seen the last, and so has nothing else to do.
    """

    began = Signal(str)
    advanced = Signal(int, int)
    ended = Signal()
    _reported = Signal(int, int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = self.stopped = False
        self._background, self._seen = TaskQueue(self), Event()
        self._reported.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        words: str,
        job: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
    ) -> None:
        """A job that fails because it was stopped is not told of."""
        if self.busy:
            return
        self.busy, self.stopped = True, False
        self._seen.set()
        self.began.emit(words)
        outcome: list[Callable[[], object]] = []
        self._background.run(
            lambda: self._work(job),
            lambda result: outcome.append(lambda: done(result)),
            lambda message: outcome.append(lambda: self.stopped or failed(message)),
        )
        # Apart from the job, so that the window is set free even after a fault of our own.
        self._background.run(lambda: outcome, self._end, failed)

    def _work(self, job: Callable[[Progress], T]) -> T:
        try:
            return job(self._progress)
        except SeasonCancelled:
            raise HotStoveError("It was stopped.") from None

    def _end(self, outcome: list[Callable[[], object]]) -> None:
        self.busy = False
        self.ended.emit()
        for act in outcome:
            act()

    def _progress(self, done: int, total: int) -> bool:
        if not self.stopped:
            self._seen.wait(0.5)
            self._seen.clear()
            self._reported.emit(done, total)
        return not self.stopped

    @Slot(int, int)
    def _report(self, done: int, total: int) -> None:
        self.advanced.emit(done, total)
        self._seen.set()

    def stop(self) -> None:
        self.stopped = True
        self._seen.set()

    def finish(self) -> None:
        """Stops the job, and waits until it has."""
        self.stop()
        self._background.wait()


class ProgressLine(QWidget):
    """Seen only while its worker works."""

    def __init__(self, worker: TaskQueue) -> None:
        super().__init__()
        self.words, self.bar, self._title = label(), QProgressBar(), ""
        self.bar.setTextVisible(False)
        self.bar.setFixedSize(200, 12)
        self.stop = button("Stop", worker.stop)
        self.setLayout(layout := row(None, self.words, self.bar, self.stop, spacing=10))
        layout.setContentsMargins(0, 0, 0, 0)
        worker.began.connect(self._begin)
        worker.advanced.connect(self._advance)
        worker.ended.connect(self.hide)
        self.hide()

    def _begin(self, words: str) -> None:
        self._title = words
        self.words.setText(f"{words}…")
        self.bar.reset()
        self.show()

    def _advance(self, done: int, total: int) -> None:
        # Painting the window after every game would take as long as playing it.
        if total and (done * 200 // total != (done - 1) * 200 // total or done == 1):
            self.words.setText(f"{self._title}: {done:,} of {total:,}")
            self.bar.setRange(0, total)
            self.bar.setValue(done)
