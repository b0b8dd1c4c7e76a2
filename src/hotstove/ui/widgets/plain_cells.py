"""Paints a table's cells straight from its rows. Qt's own way asks seven questions of each."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionViewItem, QTableView

from hotstove.printing import style
from hotstove.ui.models.rows import Index, RowsModel
from hotstove.ui.widgets.parts import WholeOnHover

_WRAPPED = Qt.TextFlag.TextWordWrap.value
_MARGIN = 3


class PlainCells(WholeOnHover):
    """For a table that is repainted at every key, and in which nothing is selected."""

    def __init__(self, view: QTableView, model: RowsModel) -> None:
        super().__init__(view)
        self._model, self._wraps = model, view.wordWrap()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text, align, color, size, bold, fill, *_ = self._model.cell(index.row(), index.column())
        if fill is not None:
            painter.fillRect(option.rect, fill)
        if not text:
            return
        box = option.rect.adjusted(_MARGIN, 0, -_MARGIN, 0)
        if self._wraps:
            painter.setFont(style.font(size, bold))
            painter.setPen(color)
            painter.drawText(box, align.value | _WRAPPED, text)
        else:
            style.write(painter, box.toRectF(), text, style.font(size, bold), color, align)
