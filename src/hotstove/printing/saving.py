"""Saves a print job as a PDF, or as one picture to share."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from hotstove.errors import BadInput
from hotstove.files.io.storage import new_file
from hotstove.printing.colors import WHITE
from hotstove.printing.job import PrintedPage, PrintJob, Progress, paint_job
from hotstove.printing.marks import Box, printable

_PICTURE_KINDS = (".png", ".svg")
_MOST_PAGES = 12  # In a picture.
_PNG_SCALE = 2.5  # Pixels to the point.

Opener = Callable[[Path], AbstractContextManager[BinaryIO]]  # Writes a whole file or none.


def save_job(job: PrintJob, path: Path, progress: Progress, opener: Opener = new_file) -> int:
    """Writes a picture if the name says so, and else a PDF. Returns the number of pages.

    Raises BadInput, and then leaves any old file as it was.
    """
    write = _write_picture if path.suffix.lower() in _PICTURE_KINDS else write_pdf
    return write(job, path, progress, opener)


def write_pdf(
    job: PrintJob, path: Path, progress: Progress | None = None, opener: Opener = new_file
) -> int:
    # Qt says nothing of a full disk, so it writes to memory and each page is moved on from there.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(job.title)
    writer.setCreator("Hot Stove")
    with opener(path) as file:

        def page_done(count: int) -> None:
            file.write(buffer.data().data())
            buffer.close()
            buffer.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Truncate)
            if progress:
                progress(count)

        count = paint_job(job, writer, page_done)
        file.write(buffer.data().data())
    return count


def _write_picture(job: PrintJob, path: Path, progress: Progress, opener: Opener) -> int:
    """Writes one page under another, as SVG if the name says so and else as PNG."""
    pages = [(x, job.paper.sheet(x.landscape)) for x in islice(job.pages, _MOST_PAGES + 1)]
    if len(pages) > _MOST_PAGES:
        raise BadInput(f"A picture holds up to {_MOST_PAGES} pages. For more, make a PDF.")
    if not pages:
        raise BadInput("There is nothing to print.")
    size = QSize(int(max(x.width for _, x in pages)), int(sum(x.height for _, x in pages)))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".svg":
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setTitle(printable(job.title))
        svg.setDescription("Made with Hot Stove")
        svg.setResolution(72)
        svg.setSize(size)
        svg.setViewBox(QRectF(0, 0, size.width(), size.height()))
        with QPainter(svg) as painter:
            _stack(painter, pages)
    else:
        image = QImage(size * _PNG_SCALE, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(_PNG_SCALE, _PNG_SCALE)
            _stack(painter, pages)
        QImageWriter(buffer, b"png").write(image)
    progress(len(pages))
    with opener(path) as file:
        file.write(buffer.data().data())
    return len(pages)


def _stack(painter: QPainter, pages: Sequence[tuple[PrintedPage, Box]]) -> None:
    painter.fillRect(painter.window(), QColor(WHITE))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for page, sheet in pages:
        painter.save()
        page.paint(painter)
        painter.restore()
        painter.translate(0, sheet.height)
