"""A grid for copying figures off a score sheet: one key a figure, and the cursor moves on."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from hotstove.errors import BadInput
from hotstove.tabletop.cards.own_team import LONGEST_NAME
from hotstove.ui.common.glossary import STATISTICS
from hotstove.ui.common.rows import Index
from hotstove.ui.paper.sheet import (
    DECISION,
    NAME,
    OUTS,
    POSITIONS,
    SLOT,
    RosterNames,
    format_count,
    heading_of,
    normalize,
)
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style

ROW_HEIGHT = 23
_WIDTHS = {SLOT: 24, NAME: 170, POSITIONS: 62, DECISION: 54}
_WORDS = (SLOT, NAME, POSITIONS)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_CLEAR = QColor(0, 0, 0, 0)
_LOOK = (
    "QTableWidget { gridline-color: $rule; border: none; }"
    "QLineEdit { padding: 0 2px; border-radius: 0; }"
)


class _CellEditor(QStyledItemDelegate):
    """The field in which a name or a position is typed."""

    def __init__(self, grid: "FigureGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor, roster = QLineEdit(parent), self._grid.roster
        editor.setMaxLength(LONGEST_NAME)
        if roster and self._grid.columns[index.column()] == NAME:
            editor.textChanged.connect(lambda x: self._grid.hinted.emit(roster.hint(x)))
        return editor

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        self._grid.put(index.row(), index.column(), editor.text())


class FigureGrid(QTableWidget):
    """A grid of text, whose columns are named as in `sheet`.

    Signals:
        edited: a cell has changed.
        renamed(was, now): it was a name.
        hinted(words): whom the name being typed may mean.
        refused(reason): what was typed does not belong there.
        finished: Enter was pressed on the last row.
        line_wanted: for one more under this row.
    """

    edited = Signal()
    renamed = Signal(str, str)
    hinted = Signal(str)
    refused = Signal(str)
    finished = Signal()
    line_wanted = Signal()

    def __init__(
        self, name: str, columns: Sequence[str], roster: RosterNames | None = None
    ) -> None:
        super().__init__(0, len(columns))
        self.columns, self.roster = columns, roster
        self._first_figure = next(n for n, x in enumerate(columns) if x not in _WORDS)
        # A figure of several keys: what it has so far, and how many more it takes.
        self._so_far, self._keys_due = "", 0
        self._refusing = False
        self.setAccessibleName(name)
        set_style(self, _LOOK)
        self.setItemDelegate(_CellEditor(self))
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)  # Tab could never leave.
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(20)
            header.setHighlightSections(False)
        for place, column in enumerate(columns):
            self.setColumnWidth(place, _WIDTHS.get(column, 36))
        self.currentCellChanged.connect(self._end_figure)

    def _end_figure(self) -> None:
        self._keys_due = 0

    @property
    def rows(self) -> list[list[str]]:
        places = range(len(self.columns))
        return [[self.cell(row, n).text() for n in places] for row in range(self.rowCount())]

    def cell(self, row: int, place: int) -> QTableWidgetItem:
        item = self.item(row, place)
        assert item is not None
        return item

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        row, place = self.currentRow(), self.currentColumn()
        self.setRowCount(0)
        for cells in rows:
            self.add_row(self.rowCount(), cells)
        if row >= 0:
            self.setCurrentCell(min(row, len(rows) - 1), place)

    def add_row(self, row: int, cells: Sequence[str]) -> None:
        self.insertRow(row)
        for place, (column, text) in enumerate(zip(self.columns, cells, strict=True)):
            item = QTableWidgetItem(text)
            item.setTextAlignment(style.LEFT if column == NAME else style.CENTER)
            if column == SLOT:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
            self.setItem(row, place, item)

    def show_sums(self, name: str, sums: Mapping[str, int], in_doubt: Collection[str]) -> None:
        """Writes each column's sum under its heading, and tints those that do not add up."""
        for place, column in enumerate(self.columns):
            title = name if column == NAME else heading_of(column)
            total = format_count(column, sums[column]) if column in sums else ""
            heading = QTableWidgetItem(f"{title}\n{total}")
            heading.setToolTip(STATISTICS.get(heading_of(column), ""))
            self.setHorizontalHeaderItem(place, heading)
            for row in range(self.rowCount()):
                self.cell(row, place).setBackground(
                    style.RED_WASH if column in in_doubt else _CLEAR
                )

    def start(self, row: int = 0) -> None:
        """Puts the cursor on a row's first figure or, if it has no name yet, there."""
        named = NAME not in self.columns or self.rows[row][self.columns.index(NAME)]
        self.setCurrentCell(row, self._first_figure if named else self.columns.index(NAME))
        self.setFocus()
        self.currentItem().setSelected(True)

    def put(self, row: int, place: int, text: str) -> bool:
        """Writes a cell. False if the text is refused."""
        item, column = self.cell(row, place), self.columns[place]
        try:
            was, now = item.text(), normalize(column, text, self.roster)
        except BadInput as error:
            self._refusing = True
            self.refused.emit(str(error))
            return False
        item.setText(now)
        if column == NAME:
            self.renamed.emit(was, now)
        self.edited.emit()
        return True

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints = QAbstractItemDelegate.EndEditHint
        refused, self._refusing = self._refusing, False
        super().closeEditor(editor, hints.NoHint if refused else hint)
        self.selectionModel().select(self.currentIndex(), QItemSelectionModel.SelectionFlag.Select)
        if hint is hints.SubmitModelCache and not refused:  # It was closed with Enter.
            self._move(1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.clearSelection()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.currentRow() < 0:
            self.start()
        key, held = event.key(), event.modifiers() & Qt.KeyboardModifier.ControlModifier
        self._refusing = False
        if self.state() is QTableWidget.State.EditingState:
            event.accept()  # The editor's own Enter, on its way up to the dialog.
        elif key == Qt.Key.Key_Insert or (key in _ENTER and held):
            self.line_wanted.emit()
        elif key in _ENTER:
            self._next_row()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if key == Qt.Key.Key_Backspace and not self.currentItem().text():
                self._move(-1)
            self.put(self.currentRow(), self.currentColumn(), "")
        elif key == Qt.Key.Key_Space:
            self._move(1)
        elif held or not (event.text().isprintable() and self._typed(event.text())):
            super().keyPressEvent(event)

    def _typed(self, text: str) -> bool:
        """Takes one key of a figure. False for a key that is left to the cell's editor."""
        row, place = self.currentRow(), self.currentColumn()
        column = self.columns[place]
        if not text or column in _WORDS:
            return False
        if text == "+":
            self._so_far, self._keys_due = "", 2
        elif text in ".," and OUTS in self.columns[max(place - 1, 0) : place + 1]:
            self.setCurrentCell(row, self.columns.index(OUTS))
            self._so_far, self._keys_due = f"{self.currentItem().text().partition('.')[0]}.", 1
        elif text.upper() in "WLS" and DECISION in self.columns:
            self.put(row, self.columns.index(DECISION), text)
        elif text.upper() == "X" and self.roster is None:  # The half-inning that is not played.
            self.put(row, place, "")
        elif self.put(row, place, typed := (self._so_far if self._keys_due else "") + text):
            self._so_far, self._keys_due = typed, max(self._keys_due - 1, 0)
            self._move(0 if self._keys_due else 1)
        return True

    def _move(self, step: int) -> None:
        place = self.currentColumn() + step
        if 0 <= place < len(self.columns) and self.columns[place] != SLOT:
            self.setCurrentCell(self.currentRow(), place)

    def _next_row(self) -> None:
        if self.currentRow() + 1 < self.rowCount():
            self.start(self.currentRow() + 1)
        else:
            self.finished.emit()
