"""The list of plays, in which a new play costs the same however many went before it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QCursor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from hotstove.ui.common.rows import Cell, Index
from hotstove.ui.common.widgets import resized_at_once, smooth_painter
from hotstove.ui.game.panels.box import PlaysModel
from hotstove.ui.theme import style

_MARGIN, _BELOW = 4, 3
_AT_THE_FOOT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom


class PlaysList(QTableView):
    """A table of one column, because a QListView measures every row again at each change."""

    def __init__(self, model: PlaysModel) -> None:
        super().__init__()
        self._model, self._width = model, 0  # Nothing is measured until it has one.
        self.setViewport(QWidget())  # As in `parts.table`.
        self.setObjectName("plain")
        self.setAccessibleName("Play-by-play")
        self.setModel(model)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        model.rowsInserted.connect(self._measure_new)
        model.rowsRemoved.connect(lambda: self.doItemsLayout())
        model.dataChanged.connect(self._measure_changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._width != self.viewport().width():
            self._width = self.viewport().width()
            self.setColumnWidth(0, self._width)
            self._measure(0, len(self._model.rows) - 1)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Straight from the rows. Qt's own way asks a dozen questions of each."""
        viewport, area = self.viewport(), event.rect()
        selected = [index.row() for index in self.selectedIndexes()]
        at = viewport.mapFromGlobal(QCursor.pos()).y() if viewport.underMouse() else None
        hovered = -1 if at is None else self.rowAt(at)
        with smooth_painter(viewport) as painter:
            for row in range(max(self.rowAt(area.top()), 0), len(self._model.rows)):
                top, height = self.rowViewportPosition(row), self.rowHeight(row)
                if top > area.bottom():
                    break
                (cell,), key = self._model.rows[row]
                if row in selected or (row == hovered and key is not None):
                    fill = style.PALE_GOLD if row in selected else style.DESK
                    style.draw_rounded(painter, QRectF(0, top, self._width, height), 5, fill)
                self._write(painter, cell, top + height - _BELOW)

    def _typeset(self, cell: Cell) -> style.Typeset:
        """In a box of no height, so that its top is as far above the foot as it is tall."""
        face, room = style.font(cell.size, cell.bold), self._width - 2 * _MARGIN
        return style.fit_text(cell.text, face, room, 0, _AT_THE_FOOT, True)

    def _write(self, painter: QPainter, cell: Cell, foot: int) -> None:
        words, face, _, top = self._typeset(cell)
        painter.setFont(face)
        painter.setPen(cell.color)
        painter.drawStaticText(QPointF(_MARGIN, foot + round(top)), words)

    def _measure_new(self, _parent: Index, first: int, last: int) -> None:
        self._measure(first, last)

    def _measure_changed(self, first: Index, last: Index) -> None:
        self._measure(first.row(), last.row())

    def _measure(self, first: int, last: int) -> None:
        if self._width:
            with resized_at_once(self):
                for row, ((cell,), key) in enumerate(self._model.rows[first : last + 1], first):
                    height = -round(self._typeset(cell).top)
                    self.setRowHeight(row, height + (11 if key is None else 6))
