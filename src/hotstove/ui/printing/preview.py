"""Shows any print job page by page, and prints it or saves it."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from hotstove.printing import printer as printers
from hotstove.printing.job import Paper, PrintCancelled, PrintedPage, PrintJob, Progress
from hotstove.printing.saving import PICTURE_KINDS, write_pdf, write_picture
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.folding import boxed
from hotstove.ui.common.layouts import OrderedDialog, row, scrolling
from hotstove.ui.common.messages import warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import Panel, button, label, main_button
from hotstove.ui.printing.page_view import ZOOM_STEP, PageView
from hotstove.ui.theme import style

T = TypeVar("T")
Maker = Callable[
    [Paper], PrintJob
]  # It runs off the window's thread, so it must not read a widget.

_PAPERS = {Paper.LETTER: "Letter (8½ by 11 inches)", Paper.A4: "A4"}
_PDF = ("PDF (*.pdf)",)
_PICTURES = ("PNG picture (*.png)", "SVG drawing (*.svg)")
_PRINTING = "Printing…"
_SIDE_BAR, _LARGEST, _INSET = 270, QSize(1500, 1000), QSize(40, 40)


class PrintPreview(OrderedDialog):
    """Add any choices with `add_choice`, and call `show_job` whenever they change.

    Signals: paper_changed(paper), and laid_out when the pages are ready.
    """

    paper_changed = Signal(object)
    laid_out = Signal()
    _advanced = Signal(int)

    def __init__(self, parent: QWidget, title: str, paper: Paper) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.pages: list[PrintedPage] = []
        self.job, self._number = PrintJob(title, paper, ()), 0
        self._make: Maker | None = None
        self._background = TaskQueue(self)
        self._stop = self._running = Event()  # Of the latest work, and of that under way.
        self.view = PageView()
        self.paper = QComboBox()
        for kind, name in _PAPERS.items():
            self.paper.addItem(name, kind.value)
        self.paper.setCurrentText(_PAPERS[paper])
        self.paper.currentIndexChanged.connect(self._change_paper)

        self._panel = Panel()
        self._panel.setFixedWidth(_SIDE_BAR)
        self._panel.body.addWidget(label(title, 17, True, wrap=True))
        self._choices = QVBoxLayout()
        choices = QVBoxLayout()
        choices.setSpacing(4)
        choices.addLayout(self._choices)
        choices.addWidget(_caption("Paper", self.paper))
        choices.addWidget(self.paper)
        choices.addStretch()
        self._panel.body.addWidget(scrolling(boxed(choices)), 1)
        self._add_actions()
        preview = QVBoxLayout()
        preview.addWidget(self.view, 1)
        preview.addLayout(self._page_turner())
        columns = QHBoxLayout(self)
        columns.addLayout(preview, 1)
        columns.addWidget(self._panel)
        self.resize(parent.window().size().boundedTo(_LARGEST) - _INSET)
        self._advanced.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)
        self._rest("")

    def _add_actions(self) -> None:
        self.note, self._bar = label(wrap=True), QProgressBar()
        self._bar.setTextVisible(False)
        self.stop = button("S&top", self._cancel)
        self.print = main_button("&Print…", self._print)
        self.print.setDefault(False)  # Enter may only mean the end of a number.
        self.save = button("&Save as PDF…", partial(self._ask_for_file, _PDF))
        self.picture = button("Save as a p&icture…", partial(self._ask_for_file, _PICTURES))
        self._panel.body.addWidget(self.note)
        self._panel.body.addLayout(row(self._bar, self.stop))
        for part in (self.print, self.save, self.picture, button("Close", self.reject)):
            self._panel.body.addWidget(part)

    def _page_turner(self) -> QHBoxLayout:
        self.back = button("Previous", partial(self._turn, -1), "PgUp")
        self.forward = button("Next", partial(self._turn, +1), "PgDown")
        self.place = label()
        self.place.setAlignment(style.CENTER)
        self.place.setMinimumWidth(110)
        smaller = button("Zoom out", partial(self.view.zoom, 1 / ZOOM_STEP), "Ctrl+-")
        larger = button("Zoom in", partial(self.view.zoom, ZOOM_STEP), "Ctrl++", "Ctrl+=")
        whole = button("Whole page", self.view.fit, "Ctrl+0")
        return row(self.back, self.place, self.forward, None, smaller, larger, whole)

    def add_choice(self, title: str, *widgets: QWidget) -> None:
        self._choices.addWidget(_caption(title, widgets[0]))
        for widget in widgets:
            self._choices.addWidget(widget)

    def show_job(self, make: Maker) -> None:
        self._make, paper = make, Paper(self.paper.currentData())

        def lay_out(progress: Progress) -> PrintJob:
            job, pages = make(paper), []
            for page in job.pages:
                pages.append(page)
                progress(len(pages))
            return job._replace(pages=pages)

        self.pages = []
        self._work("Laying out the pages…", 0, lay_out, self._laid_out)

    def _laid_out(self, job: PrintJob) -> None:
        self.job, self.pages, self._number = job, list(job.pages), 0
        self._rest("" if self.pages else "There is nothing to print.")
        self.laid_out.emit()

    def _change_paper(self) -> None:
        self.paper_changed.emit(Paper(self.paper.currentData()))
        if self._make:
            self.show_job(self._make)

    def _turn(self, by: int) -> None:
        last = len(self.pages) - 1
        self._number = max(0, min(self._number + by, last))
        page = self.pages[self._number] if self.pages else None
        self.view.show_page(page, self.job.paper.sheet(page.landscape if page else True))
        self.place.setText(f"Page {self._number + 1} of {last + 1}" if page else "")
        self.back.setEnabled(bool(page) and self._number > 0)
        self.forward.setEnabled(self._number < last)

    # Work that takes time

    def _work(
        self, note: str, pages: int, job: Callable[[Progress], T], done: Callable[[T], object]
    ) -> None:
        """Stops whatever was under way. `pages` is 0 if it is not known."""
        self._stop.set()
        stop = self._stop = Event()

        def progress(count: int) -> None:
            self.heed_stop()
            self._advanced.emit(count)

        def run() -> T:
            self._running = stop
            self.heed_stop()
            return job(progress)

        def failed(message: str) -> None:
            if not stop.is_set():
                self._rest("")
                warn(self, "Nothing was printed or saved", message)

        self._bar.setRange(0, pages)
        self._bar.setValue(0)
        self._show_busy(True, note)
        self._background.run(run, lambda x: stop.is_set() or done(x), failed)

    def heed_stop(self) -> None:
        """For work that may go a long while between pages. Raises Cancelled."""
        if self._running.is_set():
            raise PrintCancelled

    def _show_progress(self, pages: int) -> None:
        self._bar.setValue(pages)

    def _cancel(self) -> None:
        self._stop.set()
        printing = self.note.text() == _PRINTING
        self._rest("Stopped." + " The pages so far may still be printed." * printing)

    def _rest(self, note: str) -> None:
        self._show_busy(False, note)
        self._turn(0)

    def _show_busy(self, busy: bool, note: str) -> None:
        self.note.setText(note)
        for widget in (self._bar, self.stop):
            widget.setVisible(busy)
        for part in (self.print, self.save, self.picture):
            part.setEnabled(bool(self.pages) and not busy)

    def done(self, result: int) -> None:
        self._stop.set()
        self._background.wait()
        super().done(result)

    # Paper and files

    def _print(self) -> None:
        if not printers.any_printer():
            warn(self, "There is no printer", printers.NO_PRINTER)
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self.job.title)
        printer.setPageLayout(self.job.paper.layout(self.pages[0].landscape))
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self.pages))
        if dialog.exec():
            job = self.job._replace(pages=printers.pages_wanted(self.job, printer))
            if not printer.outputFileName():
                send = partial(printers.send_to_printer, job, printer)
                sent = "Sent to the printer."
                self._work(_PRINTING, len(list(job.pages)), send, lambda _: self._rest(sent))
            elif path := self._file_to_print_to(dialog, printer.outputFileName()):
                self._save(job, path)  # Qt might leave it half written.
        dialog.deleteLater()

    def _file_to_print_to(self, dialog: QPrintDialog, name: str) -> Path | None:
        if name == "FILE:":  # Windows leaves it to us to ask.
            return self._where_to_save(_PDF)
        # Qt's own dialog puts a bare name in the home folder, but does not look there first.
        field = dialog.findChild(QLineEdit, "filename")
        asked = field is None or field.text() == name
        return file_dialogs.completed(self, Path(name), ["pdf"], asked)

    def _where_to_save(self, kinds: tuple[str, ...]) -> Path | None:
        name = " ".join(re.sub(r"[^\w,-]+", " ", self.job.title).split())[:60]
        return file_dialogs.where_to_save(self, "Save as", name, *kinds)

    def _ask_for_file(self, kinds: tuple[str, ...]) -> None:
        if path := self._where_to_save(kinds):
            self.write(path)

    def write(self, path: Path) -> None:
        """A picture if the name says so, and else a PDF."""
        self._save(self.job, path)

    def _save(self, job: PrintJob, path: Path) -> None:
        save = write_picture if path.suffix.lower() in PICTURE_KINDS else write_pdf
        saved, pages = f"Saved as {path.name}, in {path.parent}.", len(list(job.pages))
        self._work("Saving…", pages, partial(save, job, path), lambda _: self._rest(saved))


def _caption(title: str, buddy: QWidget) -> QWidget:
    buddy.setAccessibleName(title)
    made = label(title.upper(), 11, True, style.MUTED)
    made.setContentsMargins(0, 8, 0, 0)
    return made
