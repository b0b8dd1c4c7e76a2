"""A print job: its paper, its pages, and painting them on a PDF or a printer."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageLayout, QPageSize, QPainter

from hotstove.errors import BadInput
from hotstove.printing.marks import Box, Mark
from hotstove.printing.painter import paint_marks

_LETTER_LANDS = {"US", "CA", "MX", "PR", "DO", "VE", "CO", "CL", "CR", "PA", "PH", ""}
Progress = Callable[[int], object]  # Told how many pages are done. It may raise Cancelled.


class Paper(StrEnum):
    """A size of paper."""

    LETTER = "letter"
    A4 = "a4"

    @classmethod
    def usual(cls) -> "Paper":
        """The size that is used where this computer is."""
        land = QLocale.system().name().partition("_")[2]
        return cls.LETTER if land in _LETTER_LANDS else cls.A4

    def sheet(self, landscape: bool = False) -> Box:
        """A whole sheet, in points."""
        width, height = (612, 792) if self is Paper.LETTER else (595, 842)
        return Box(0, 0, height, width) if landscape else Box(0, 0, width, height)

    def layout(self, landscape: bool) -> QPageLayout:
        sizes, turns = QPageSize.PageSizeId, QPageLayout.Orientation
        size = QPageSize(sizes.Letter if self is Paper.LETTER else sizes.A4)
        layout = QPageLayout(size, turns.Landscape if landscape else turns.Portrait, QMarginsF())
        layout.setMode(QPageLayout.Mode.FullPageMode)
        return layout


class PrintedPage(NamedTuple):
    """One page of a job.

    `paint` works in points from the corner of the sheet. It may run on any thread, and twice.
    """

    paint: Callable[[QPainter], object]
    landscape: bool = False

    @classmethod
    def of(cls, marks: Callable[[], Iterable[Mark]], landscape: bool = False) -> "PrintedPage":
        """A page that is laid out only when painted, so that a long job takes little memory."""
        return cls(lambda painter: paint_marks(painter, marks()), landscape)


class PrintJob(NamedTuple):
    """Pages to print or save, under a title."""

    title: str
    paper: Paper
    pages: Iterable[PrintedPage]  # A generator will do: it is read once.


def start_without_display() -> None:
    """Starts Qt for a command: it needs an application before it will set type."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["hotstove", "-platform", "offscreen"])


def paint_job(job: PrintJob, device: QPagedPaintDevice, progress: Progress) -> int:
    """Paints every page, and returns how many there were. Raises BadInput."""
    painter, count = QPainter(), 0
    try:
        for count, page in enumerate(job.pages, 1):
            device.setPageLayout(job.paper.layout(page.landscape))
            if not (device.newPage() if count > 1 else painter.begin(device)):
                raise BadInput("The printer did not take the page. Is it on, and connected?")
            painter.save()
            try:
                painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
                page.paint(painter)
            finally:
                painter.restore()
            progress(count)
    finally:
        if painter.isActive():
            painter.end()
    if not count:
        raise BadInput("There is nothing to print.")
    return count
