"""A thread for the odds, which gives way to the window at once."""

import sys
import threading
from collections.abc import Callable, Iterable
from functools import cache, partial

from PySide6.QtCore import QObject, Qt, Signal, Slot

_SWITCH_INTERVAL = 0.0005  # Seconds that the window may wait for Python. The usual is ten times it.

Delivery = Callable[[], object]


class _Stopped(Exception):
    pass


class _Relay(QObject):
    """It outlives every page, so a thread never signals through an object that is being deleted."""

    arrived = Signal(object)

    @Slot(object)
    def deliver(self, delivery: Delivery) -> None:
        delivery()


@cache
def _relay() -> _Relay:
    relay = _Relay()
    relay.arrived.connect(relay.deliver, Qt.ConnectionType.QueuedConnection)
    return relay


def check_cancelled() -> None:
    """For `Walker.heed`. On the window's own thread it does nothing."""
    job = threading.current_thread()
    if isinstance(job, Job):
        job.check_cancelled()


class Job(threading.Thread):
    """`work` yields what to do on the window's thread as each part is ready."""

    def __init__(self, work: Iterable[Delivery], failed: Callable[[Exception], object]) -> None:
        super().__init__(daemon=True)
        self._work, self._failed, self._relay = work, failed, _relay()
        self._go, self._stopped = threading.Event(), False

    def pause(self) -> None:
        if not self._stopped:
            self._go.clear()

    def go(self) -> None:
        self._go.set()
        if self.ident is None and not self._stopped:
            sys.setswitchinterval(min(_SWITCH_INTERVAL, sys.getswitchinterval()))
            self.start()

    def stop(self) -> None:
        self._stopped = True
        self._go.set()

    def check_cancelled(self) -> None:
        if not self._go.is_set():
            self._go.wait()
        if self._stopped:
            raise _Stopped

    def run(self) -> None:
        try:
            for delivery in self._work:
                self._send(delivery)
        except _Stopped:
            pass
        except Exception as error:
            self._send(partial(self._failed, error))

    def _send(self, delivery: Delivery) -> None:
        self._relay.arrived.emit(lambda: self._stopped or delivery())
