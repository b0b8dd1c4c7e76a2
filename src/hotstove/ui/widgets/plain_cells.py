"""Paints a table's cells straight from its rows. Qt's own way asks a dozen questions of each."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from hotstove.printing import style
from hotstove.ui.models.rows import Cell, RowsModel

_MARGIN = 3


Placed = tuple[Cell, int, int, int, int]  # With its left, top, width and height.


def paint_cells(painter: QPainter, cells: Iterable[Placed], wrap: bool) -> None:
    font = pen = None
    for (text, align, color, size, bold, fill, _), left, top, width, height in cells:
        if fill is not None:
            painter.fillRect(left, top, width, height, fill)
        if text:
            room = width - 2 * _MARGIN
            words, face, x, y = style.fitted(
                text, style.font(size, bold), room, height, align, wrap
            )
            if face is not font:
                painter.setFont(font := face)
            if color is not pen:
                painter.setPen(pen := color)
            painter.drawStaticText(QPointF(left + _MARGIN + x, top + y), words)


class PlainCells(QObject):
    """For a table that is repainted at every key, and in which nothing is selected."""

    def __init__(self, view: QTableView, model: RowsModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QPaintEvent):
            return False
        with QPainter(self._view.viewport()) as painter:
            area = event.rect()
            paint_cells(painter, self._cells(area.top(), area.bottom()), self._view.wordWrap())
        return True

    def _cells(self, upper: int, lower: int) -> Iterator[Placed]:
        view, rows = self._view, self._model.rows
        columns = range(self._model.columnCount())
        edges = [(view.columnViewportPosition(x), view.columnWidth(x)) for x in columns]
        for row in range(max(view.rowAt(upper), 0), len(rows)):
            top, height = view.rowViewportPosition(row), view.rowHeight(row)
            if top > lower:
                break
            cells = rows[row].cells if height else ()
            for cell, (left, width) in zip(
                cells, edges if row else self._spans(edges), strict=False
            ):
                if width:
                    yield cell, left, top, width, height

    def _spans(self, edges: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Only headings, in the top row, may span columns. One that is covered has no width."""
        covered = 0
        for column, (left, _) in enumerate(edges):
            if column < covered:
                yield left, 0
            else:
                covered = column + self._view.columnSpan(0, column)
                yield left, sum(width for _, width in edges[column:covered])
