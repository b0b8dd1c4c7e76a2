"""Paints a table's cells straight from its rows. Qt's own way asks a dozen questions of each."""

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from hotstove.printing import style
from hotstove.ui.models.rows import RowsModel

_MARGIN = 3


class PlainCells(QObject):
    """For a table that is repainted at every key, and in which nothing is selected."""

    def __init__(self, view: QTableView, model: RowsModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QPaintEvent):
            return False
        view, area = self._view, event.rect()
        columns = range(self._model.columnCount())
        edges = [(view.columnViewportPosition(x), view.columnWidth(x)) for x in columns]
        with QPainter(view.viewport()) as painter:
            for row in range(max(view.rowAt(area.top()), 0), len(self._model.rows)):
                top, height = view.rowViewportPosition(row), view.rowHeight(row)
                if top > area.bottom():
                    break
                if height:
                    self._paint_row(painter, row, top, height, edges)
        return True

    def _paint_row(
        self, painter: QPainter, row: int, top: int, height: int, edges: list[tuple[int, int]]
    ) -> None:
        write = style.write_lines if self._view.wordWrap() else style.write
        covered = 0  # Only headings, in the top row, may span columns.
        for column, (cell, (left, width)) in enumerate(
            zip(self._model.rows[row].cells, edges, strict=False)
        ):
            if column < covered:
                continue
            if row == 0:
                covered = column + self._view.columnSpan(0, column)
                width = sum(each for _, each in edges[column:covered])
            if cell.fill is not None:
                painter.fillRect(left, top, width, height, cell.fill)
            if cell.text:
                box = QRectF(left + _MARGIN, top, width - 2 * _MARGIN, height)
                write(
                    painter,
                    box,
                    cell.text,
                    style.font(cell.size, cell.bold),
                    cell.color,
                    cell.align,
                )
