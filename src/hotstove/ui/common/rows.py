"""A read-only table of styled text: its model, and a quick painter for it."""

import html
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from hotstove.ui.common.glossary import BY_HEADING, STATISTICS, explain
from hotstove.ui.theme import style

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_MARGIN = 3


def tooltip(text: str) -> str:
    """Plain text made safe for a tooltip, which Qt always reads as markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


class Cell(NamedTuple):
    """A piece of text in a table, and how it is set."""

    text: str = ""
    align: Qt.AlignmentFlag = style.LEFT
    color: QColor = style.INK
    size: int = 13
    bold: bool = False
    fill: QColor | None = None
    tip: str = ""


class Row(NamedTuple):
    """A line of cells."""

    cells: tuple[Cell, ...]
    key: Any = None  # What the row stands for. A row without one cannot be selected.


class RowsModel(QAbstractTableModel):
    """A read-only item model over a list of rows, which explains abbreviations on hover."""

    def __init__(self, header: Sequence[str], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.header = tuple(header)
        self.rows: list[Row] = []
        self.terms = dict(BY_HEADING)  # What the codes in a column mean, by its heading.

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Replaces the rows. Views hear only of what differs, so that they keep their place."""
        old, kept = self.rows, min(len(self.rows), len(rows))
        if len(old) > kept:
            self.beginRemoveRows(ROOT, kept, len(old) - 1)
            del old[kept:]
            self.endRemoveRows()
        different = [n for n in range(kept) if old[n] != rows[n]]
        old[:kept] = rows[:kept]
        if different:
            last = self.index(different[-1], len(self.header) - 1)
            self.dataChanged.emit(self.index(different[0], 0), last)
        if len(rows) > kept:
            self.beginInsertRows(ROOT, kept, len(rows) - 1)
            old += rows[kept:]
            self.endInsertRows()

    def reset_to(self, header: Sequence[str], rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self.header, self.rows = tuple(header), list(rows)
        self.endResetModel()

    def key(self, index: Index) -> Any:
        return self.rows[index.row()].key if index.isValid() else None

    def find(self, key: object) -> QModelIndex:
        return self.index(next((n for n, x in enumerate(self.rows) if x.key == key), -1), 0)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.header)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        enabled = Qt.ItemFlag.ItemIsEnabled
        return enabled if self.key(index) is None else enabled | Qt.ItemFlag.ItemIsSelectable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is not Qt.Orientation.Horizontal or not 0 <= section < len(self.header):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole and self.rows:
            return self.cell(0, section).align
        if role == Qt.ItemDataRole.ToolTipRole:
            return STATISTICS.get(self.header[section])
        return self.header[section] if role == Qt.ItemDataRole.DisplayRole else None

    def cell(self, row: int, column: int) -> Cell:
        cells = self.rows[row].cells
        return cells[column] if column < len(cells) else Cell()

    def help_for(self, row: int, column: int) -> str:
        """A cell's tooltip, which is worked out only on hover."""
        cell = self.cell(row, column)
        codes = explain(cell.text, self.terms.get(self.header[column], {}))
        return f"{cell.tip}\n{codes}".strip()

    def data(self, index: Index, role: int = 0) -> Any:
        if not index.isValid():
            return None
        cell = self.cell(index.row(), index.column())
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return cell.text
            case Qt.ItemDataRole.FontRole:
                return style.font(cell.size, cell.bold)
            case Qt.ItemDataRole.ForegroundRole:
                return cell.color
            case Qt.ItemDataRole.BackgroundRole:
                return cell.fill
            case Qt.ItemDataRole.TextAlignmentRole:
                return cell.align
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(self.help_for(index.row(), index.column())) or None
        return None


class CellPainter(QObject):
    """Paints a table straight from its rows, as Qt's own way asks a dozen questions of each cell.

    It is for a table that is repainted at every key, and in which nothing is selected.
    """

    def __init__(self, view: QTableView, model: RowsModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QPaintEvent):
            return False
        view, rows, area = self._view, self._model.rows, event.rect()
        columns = range(self._model.columnCount())
        edges = [(view.columnViewportPosition(x), view.columnWidth(x)) for x in columns]
        whole = [(0, sum(width for _, width in edges))]  # For a row with one cell.
        with QPainter(view.viewport()) as painter:
            for row in range(max(view.rowAt(area.top()), 0), len(rows)):
                top, height = view.rowViewportPosition(row), view.rowHeight(row)
                if top > area.bottom():
                    break
                places = edges if len(rows[row].cells) > 1 else whole
                for cell, (left, width) in zip(rows[row].cells, places, strict=False):
                    if width and height:
                        paint_cell(painter, cell, (left, top, width, height), view.wordWrap())
        return True


def paint_cell(painter: QPainter, cell: Cell, box: tuple[int, int, int, int], wrap: bool) -> None:
    x, y, width, height = box
    if cell.fill is not None:
        painter.fillRect(x, y, width, height, cell.fill)
    if cell.text:
        face, room = style.font(cell.size, cell.bold), width - 2 * _MARGIN
        text = style.fit_text(cell.text, face, room, height, cell.align, wrap)
        text.draw(painter, x + _MARGIN, y, cell.color)
