"""A table of statistics, sorted and filtered."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor, QFont

from hotstove.history.search import words_of
from hotstove.league.pages.page import Directory, Link, is_total, is_words, rank
from hotstove.league.season.table import Row, Table
from hotstove.printing import style
from hotstove.ui.models.glossary import STATISTICS, explain
from hotstove.ui.models.rows import ROOT, Index, tooltip

_STRIPE = QColor(150, 130, 80, 16)  # Sheer, so it suits either theme.
_LONG = 14  # Letters that may not fit.
_DISPLAY, _FONT, _INK, _FILL, _ALIGN, _TIP = (
    getattr(Qt.ItemDataRole, f"{name}Role").value
    for name in ("Display", "Font", "Foreground", "Background", "TextAlignment", "ToolTip")
)


def _face(bold: bool) -> QFont:
    face = QFont(style.font(13, bold))
    face.setFeature(QFont.Tag("tnum"), 1)
    return face


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table, self.directory = Table("", (), []), Directory()
        self.lines: list[Row] = []  # Those that pass the filter, in the order shown.
        self.faces = (_face(False), _face(True))
        self._words: list[str] = []
        self._order: tuple[int, bool] | None = None  # A column, and whether it is turned over.

    def show(self, table: Table, directory: Directory) -> None:
        if table.columns != self.table.columns:
            self._order = None
        self.directory = directory
        self._arrange(table)

    def keep_to(self, words: str) -> None:
        self._words = words_of(words)
        self._arrange(self.table)

    def sort_by(self, column: int) -> None:
        """Highest first, then lowest first, then as it came. Words go from A to Z first."""
        steps = {(column, False): (column, True), (column, True): None}
        self._order = steps.get(self._order or (-1, False), (column, False))
        self._arrange(self.table)

    def _arrange(self, table: Table) -> None:
        self.beginResetModel()
        self.table = table
        lines = [x for x in table.rows if not is_total(table, x) and self._passes(x)]
        if self._order:
            at, turned = self._order
            lines.sort(key=lambda x: rank(x.cells[at]), reverse=is_words(table, at) == turned)
            lines.sort(key=lambda x: x.cells[at] in (None, ""))
        self.lines = lines + [x for x in table.rows[-1:] if is_total(table, x) and not self._words]
        self.endResetModel()

    def _passes(self, row: Row) -> bool:
        if not self._words:
            return True
        known = " ".join(["", *words_of(" ".join(x for x in row.cells if isinstance(x, str)))])
        return all(f" {word}" in known for word in self._words)

    @property
    def shown(self) -> Table:
        return self.table._replace(rows=self.lines)

    def indent(self, column: int) -> str:
        """Words that follow a number would seem to belong to it."""
        follows = column and is_words(self.table, column) and not is_words(self.table, column - 1)
        return "\N{EM SPACE}" * bool(follows) * (1 if column == 1 else 2)

    def link(self, index: Index) -> Link | None:
        if not index.isValid():
            return None
        return self.directory.link(self.table, self.lines[index.row()], index.column())

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is not Qt.Orientation.Horizontal or not 0 <= section < self.columnCount():
            return None
        words = is_words(self.table, section)
        if role == _DISPLAY:
            by, turned = self._order or (-1, False)
            arrow = "↑↓"[words == turned] if by == section else ""
            name = self.table.columns[section].name.replace("Real ", "Real\n")
            return self.indent(section) + name + arrow
        if role == _ALIGN:
            side = Qt.AlignmentFlag.AlignLeft if words else Qt.AlignmentFlag.AlignRight
            return side | Qt.AlignmentFlag.AlignBottom
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(explain(self.table.columns[section].name, STATISTICS)) or None
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        if not index.isValid():
            return None
        row, at = self.lines[index.row()], index.column()
        column = self.table.columns[at]
        if role == _DISPLAY:
            return self.indent(at) + column.show(row.cells[at])
        if role == _FONT:
            total = is_total(self.table, row)
            return style.font(13, total) if is_words(self.table, at) else self.faces[total]
        if role == _INK:
            return style.BLUE if self.link(index) else style.MUTED if column.real else style.INK
        if role == _FILL:
            stripe = _STRIPE if index.row() % 2 else None
            return style.PALE_GOLD if row.team in self.directory.mine else stripe
        if role == _ALIGN:
            return style.LEFT if is_words(self.table, at) else style.RIGHT
        text = column.show(row.cells[at]) if role == _TIP else ""
        in_full = self.directory.full_names.get(text.rpartition(" ")[2])  # As in "at SLN".
        return tooltip(text if len(text) > _LONG else in_full or "") or None
