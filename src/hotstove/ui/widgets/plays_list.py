"""The list of plays, in which a new play costs the same however many went before it."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent, QStaticText
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from hotstove.printing import style
from hotstove.ui.models.game_models import PlaysModel
from hotstove.ui.models.rows import Index
from hotstove.ui.widgets.parts import dress

_WRAPPED = Qt.TextFlag.TextWordWrap.value
_MARGIN, _BELOW = 4, 3


@lru_cache(maxsize=512)
def _typeset(text: str, size: int, bold: bool, width: int) -> tuple[QStaticText, int]:
    """With its height."""
    room = width - 2 * _MARGIN
    box = QFontMetrics(style.font(size, bold)).boundingRect(0, 0, room, 0, _WRAPPED, text)
    return style.set_in_type(text, room), box.height()


class _PlayDelegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: PlaysModel) -> None:
        super().__init__(view)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (cell,), key = self._model.rows[index.row()]
        box, state = option.rect, option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if QStyle.StateFlag.State_Selected in state:
            style.rounded(painter, box.toRectF(), 5, style.PALE_GOLD)
        elif QStyle.StateFlag.State_MouseOver in state and key is not None:
            style.rounded(painter, box.toRectF(), 5, style.DESK)
        words, height = _typeset(cell.text, cell.size, cell.bold, box.width())
        painter.setFont(style.font(cell.size, cell.bold))
        painter.setPen(cell.color)
        painter.drawStaticText(box.x() + _MARGIN, box.bottom() + 1 - _BELOW - height, words)
        painter.restore()


class PlaysList(QTableView):
    """A table of one column, because a QListView measures every row again at each change."""

    def __init__(self, model: PlaysModel) -> None:
        super().__init__()
        self._model, self._width = model, 0  # Nothing is measured until it has one.
        self.setObjectName("plain")
        self.setAccessibleName("Play-by-play")
        self.setModel(model)
        self.setItemDelegate(_PlayDelegate(self, model))
        self.setShowGrid(False)
        dress(self, "QTableView { selection-background-color: transparent }")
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
        model.dataChanged.connect(self._measure_changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._width != self.viewport().width():
            self._width = self.viewport().width()
            self.setColumnWidth(0, self._width)
            self._measure(0, len(self._model.rows) - 1)
        super().resizeEvent(event)

    def _measure_new(self, _parent: Index, first: int, last: int) -> None:
        self._measure(first, last)

    def _measure_changed(self, first: Index, last: Index) -> None:
        self._measure(first.row(), last.row())

    def _measure(self, first: int, last: int) -> None:
        if self._width:
            for row, ((cell,), key) in enumerate(self._model.rows[first : last + 1], first):
                height = _typeset(cell.text, cell.size, cell.bold, self._width)[1]
                self.setRowHeight(row, height + (11 if key is None else 6))
            self.updateGeometries()
