"""Runs slow work off the window's thread."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from shiboken6 import isValid

from hotstove.errors import HotStoveError

T = TypeVar("T")


class _Relay(QObject):
    """Calls a function on the window's thread.

    It is never deleted. To signal from another thread on an object whose dialog is just being
    deleted would crash the program.
    """

    call = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.call.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _call(self, function: Callable[[], None]) -> None:
        function()


_relay = cache(_Relay)


class Background(QObject):
    """One job at a time, in order. Results come back on the window's thread."""

    _settling = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker, self._relay = ThreadPoolExecutor(1), _relay()
        self._results: deque[Callable[[], None]] = deque()
        self._settling.connect(self._hand_over)

    def run(
        self, job: Callable[[], T], done: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        """`failed` gets the message of a HotStoveError. Any other error is raised as well."""

        def finished(future: Future[T]) -> None:
            self._results.append(partial(_deliver, future, done, failed))
            self._relay.call.emit(lambda: self._hand_over())

        self._worker.submit(job).add_done_callback(finished)

    def wait(self) -> None:
        """Blocks until every job so far has run."""
        self._worker.submit(int).result()

    def settle(self) -> None:
        """Waits, and hands over the results at once."""
        self.wait()
        for _ in range(len(self._results)):
            self._settling.emit()  # As a signal, so that a fault in one does not stop the caller.

    def _hand_over(self) -> None:
        if self._results and isValid(self):  # Its dialog may have been closed meanwhile.
            self._results.popleft()()


def _deliver(
    future: Future[T], done: Callable[[T], object], failed: Callable[[str], object]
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
