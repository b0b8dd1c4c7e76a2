"""Edits a card that has a result in each cell. Typing goes straight into the cell."""

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from hotstove.printing import style
from hotstove.tabletop.card_draft import CardDraft
from hotstove.ui.models.rows import tooltip
from hotstove.ui.widgets.parts import dress
from hotstove.ui.widgets.range_editor import GAP, WRONG

_LONGEST_RESULT = 12


class GridEditor(QTableWidget):
    """Space goes on across, and Enter down. Signal: edited(draft)."""

    edited = Signal(object)

    def __init__(self, draft: CardDraft) -> None:
        super().__init__()
        self.setAccessibleName("The card's results")
        self.setMinimumHeight(200)
        self.setTabKeyNavigation(False)  # Tab could never leave.
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        dress(self, "QTableWidget::item:selected { background: $blue; color: $on_color; }")
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setMinimumSectionSize(20)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._typing = False  # The next key adds to this cell, and does not start it afresh.
        self.currentCellChanged.connect(self._leave_cell)
        self.draft = draft
        self._show()
        self.setCurrentCell(0, 0)

    def put(self, draft: CardDraft) -> None:
        reshaped, self.draft = draft.reading is not self.draft.reading, draft
        self._show()
        if reshaped:
            self.setCurrentCell(0, 0, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.edited.emit(draft)

    def start_typing(self) -> None:
        self.setCurrentCell(0, 0)
        self._typing = False
        self.setFocus()

    def _leave_cell(self) -> None:
        self._typing = False

    def _show(self) -> None:
        draft, proof = self.draft, self.draft.proof()
        lines, meanings = draft.reading.lines(), draft.rules.layouts[draft.kind].results
        first, faces = lines[0]
        self.setRowCount(len(lines))
        self.setColumnCount(len(faces))
        self.setVerticalHeaderLabels([title for title, _ in lines])
        titles = (draft.reading.say(face).removeprefix(first).strip(", ") for face in faces)
        self.setHorizontalHeaderLabels([title.capitalize() or "Result" for title in titles])
        for down, (_, faces) in enumerate(lines):
            for across, face in enumerate(faces):
                if (item := self.item(down, across)) is None:
                    self.setItem(down, across, item := QTableWidgetItem())
                    item.setTextAlignment(style.CENTER)
                result, fault = "".join(proof.results[face]), proof.faults.get(face, "")
                item.setText(draft.cells.get(face, "").upper())
                item.setToolTip(tooltip(fault or meanings.get(result, "")))
                item.setBackground(
                    WRONG if fault else Qt.GlobalColor.transparent if result else GAP
                )

    def _face(self, down: int, across: int) -> str:
        return self.draft.reading.lines()[down][1][across]

    def _selected(self) -> list[tuple[int, int]]:
        return sorted(
            (x.row(), x.column()) for x in self.selectedIndexes() or [self.currentIndex()]
        )

    def _write(self, text: str) -> None:
        """In every cell that is selected."""
        self.put(self.draft.with_cells({self._face(*cell): text for cell in self._selected()}))

    def _go_on(self, downwards: bool) -> None:
        down, across = self.currentRow(), self.currentColumn()
        rows, columns = self.rowCount(), self.columnCount()
        if downwards:
            across, down = divmod((across * rows + down + 1) % (rows * columns), rows)
        else:
            down, across = divmod((down * columns + across + 1) % (rows * columns), columns)
        self.setCurrentCell(down, across)

    def _copy(self) -> None:
        rows: dict[int, list[str]] = {}
        for down, across in self._selected():
            rows.setdefault(down, []).append(self.draft.cells.get(self._face(down, across), ""))
        QGuiApplication.clipboard().setText("\n".join(map("\t".join, rows.values())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, typed = event.key(), event.text()
        cell = (max(self.currentRow(), 0), max(self.currentColumn(), 0))
        so_far = self.draft.cells.get(self._face(*cell), "") if self._typing else ""
        if event.matches(QKeySequence.StandardKey.Paste):
            corner = min(self._selected())
            self.put(self.draft.pasted(QGuiApplication.clipboard().text(), *corner))
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._go_on(downwards=key != Qt.Key.Key_Space)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._write(so_far[:-1] if key == Qt.Key.Key_Backspace else "")
        elif typed and typed.isprintable():
            self._write((so_far + typed)[:_LONGEST_RESULT])
            self._typing = True
        else:
            super().keyPressEvent(event)
