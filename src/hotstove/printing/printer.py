"""Sends a job to a printer, as the system's print dialog has set it up."""

from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from hotstove.errors import BadInput, Cancelled
from hotstove.printing.job import PrintedPage, PrintJob, Progress, paint_job

NO_PRINTER = (
    "This computer has no printer set up. Add one in its settings, "
    "or choose Save as PDF and print the file somewhere else."
)


def any_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def pages_wanted(job: PrintJob, printer: QPrinter) -> list[PrintedPage]:
    """The pages in the range, order and copies that were chosen, which Qt leaves to us."""
    ranges = printer.pageRanges()
    everything = printer.printRange() is not QPrinter.PrintRange.PageRange or ranges.isEmpty()
    pages = [x for number, x in enumerate(job.pages, 1) if everything or ranges.contains(number)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [x for x in pages for _ in range(copies)]


def send_to_printer(job: PrintJob, printer: QPrinter, progress: Progress) -> int:
    """Prints a job, and returns the number of pages. Raises BadInput."""

    def page_done(count: int) -> None:
        try:
            progress(count)
        except Cancelled:
            printer.abort()  # With CUPS this does nothing, and the pages so far are sent.
            raise

    printer.setFullPage(True)
    count = paint_job(job, printer, page_done)
    if printer.printerState() is QPrinter.PrinterState.Error:
        raise BadInput("The printer reported an error. Is it on, and connected?")
    return count
