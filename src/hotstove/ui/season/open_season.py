"""The open season: every change to it, and every page of it, is made off the window's thread."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from hotstove.league.pages.season_pages import SeasonPages
from hotstove.league.season import Season
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.season.progress import Progress, Worker

T = TypeVar("T")


class OpenSeason(QObject):
    """Signals: changed, and failed(title, message)."""

    changed = Signal()
    failed = Signal(str, str)

    def __init__(self, parent: QObject, season: Season) -> None:
        super().__init__(parent)
        self.season, self.book = season, SeasonPages(season)
        self.worker, self._looking = Worker(self), TaskQueue(self)
        self._closed = False

    @property
    def may_change(self) -> bool:
        return not self.worker.busy and not self.season.read_only

    def change(
        self, words: str, job: Callable[[Progress], object], then: Callable[[], object] = int
    ) -> None:
        """`then` follows only if the job was neither stopped nor failed."""

        def done(_: object) -> None:
            self._renew()
            if not self.worker.stopped:
                then()

        def failed(message: str) -> None:
            self._renew()  # What was finished before the failure counts.
            self.failed.emit("That could not be done", message)

        def after_the_pages(progress: Progress) -> object:
            self._looking.wait()
            return job(progress)

        if self.may_change:
            self.worker.run(words, after_the_pages, done, failed)

    def catch_up(self) -> None:
        """Counts again any game whose file has changed, before the next page is made."""

        def job() -> bool:
            if changed := self.season.catch_up():
                self.book = SeasonPages(self.season)
            return changed

        if not self._closed:
            self.look(job, lambda changed: self.changed.emit() if changed else None)

    def _renew(self) -> None:
        if not self._closed:
            self.book = SeasonPages(self.season)
            self.changed.emit()

    def look(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        failed = partial(self.failed.emit, "That cannot be shown")
        self._looking.run(job, lambda found: self._closed or done(found), failed)

    def close(self) -> None:
        self._closed = True
        self.worker.finish()
        self._looking.wait()
        self.season.close()
        self.deleteLater()
