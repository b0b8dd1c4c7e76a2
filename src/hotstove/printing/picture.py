"""Pages as one picture, to share."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from hotstove.errors import BadInput
from hotstove.files.storage import new_file
from hotstove.printing.job import Job, Opener, Page, Progress
from hotstove.printing.lettering import printable
from hotstove.printing.marks import WHITE, Box

PICTURE_KINDS = (".png", ".svg")
MOST_PAGES = 12
_PNG_SCALE = 2.5  # Pixels to the point.


def write_picture(job: Job, path: Path, progress: Progress = int, opener: Opener = new_file) -> int:
    """One page under another, as SVG if the name says so and else as PNG. Raises BadInput."""
    pages = []
    for page in job.pages:
        pages.append((page, job.paper.sheet(page.landscape)))
        if len(pages) > MOST_PAGES:
            raise BadInput(f"A picture holds up to {MOST_PAGES} pages. For more, make a PDF.")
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


def _stack(painter: QPainter, pages: Sequence[tuple[Page, Box]]) -> None:
    painter.fillRect(painter.window(), QColor(WHITE))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for page, sheet in pages:
        painter.save()
        page.paint(painter)
        painter.restore()
        painter.translate(0, sheet.height)
