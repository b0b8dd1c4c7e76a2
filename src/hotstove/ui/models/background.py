"""Runs slow work off the window's thread."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal, Slot

from hotstove.errors import HotStoveError

T = TypeVar("T")


class Background(QObject):
    """One job at a time, in order. Results come back on the window's thread."""

    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(1)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self, job: Callable[[], T], done: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        """`failed` gets the message of a HotStoveError. Any other error is raised as well."""

        def finished(future: Future[T]) -> None:
            with contextlib.suppress(RuntimeError):  # Its dialog has been closed meanwhile.
                self._finished.emit(future, done, failed)

        self._worker.submit(job).add_done_callback(finished)

    def wait(self) -> None:
        """Blocks until every job so far has run."""
        self._worker.submit(int).result()

    def settle(self) -> None:
        """Waits, and hands over the results at once."""
        self.wait()
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    @Slot(object, object, object)
    def _deliver(
        self, future: Future[Any], done: Callable[[Any], object], failed: Callable[[str], object]
    ) -> None:
        try:
            result = future.result()
        except HotStoveError as error:
            failed(str(error))
        except Exception:
            failed("Something went wrong inside Hot Stove.")  # Nothing is left waiting.
            raise
        else:
            done(result)
