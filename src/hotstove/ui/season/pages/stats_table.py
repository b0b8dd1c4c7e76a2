"""A table of statistics that sorts, filters, copies, and saves itself as CSV."""

import csv
import io
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QTableView

from hotstove.errors import BadInput
from hotstove.files.io.plain_text import one_line
from hotstove.files.io.storage import write_file
from hotstove.history.team_search import words_of
from hotstove.league.pages.page import (
    Link,
    TableLinks,
    is_total,
    is_words,
    link_of,
    note_of,
    sort_key,
)
from hotstove.league.stats.table import StatRow, StatTable
from hotstove.reports.site import safe_name
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.glossary import STATISTICS, explain
from hotstove.ui.common.messages import warn
from hotstove.ui.common.rows import ROOT, Index, tooltip
from hotstove.ui.common.widgets import Panel, label, link
from hotstove.ui.theme import style

_STRIPE = QColor(150, 130, 80, 16)  # Sheer, so it suits either theme.
_LONG = 14  # Letters that may not fit.
_DISPLAY, _FONT, _INK, _FILL, _ALIGN, _TIP = (
    getattr(Qt.ItemDataRole, f"{name}Role").value
    for name in ("Display", "Font", "Foreground", "Background", "TextAlignment", "ToolTip")
)
ROW = 22
_PADDING, _WIDEST, _LEAST_WORDS = 13, 620, 110


def _face(bold: bool) -> QFont:
    face = QFont(style.font(13, bold))
    face.setFeature(QFont.Tag("tnum"), 1)
    return face


class StatsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table, self.directory = StatTable("", (), []), TableLinks()
        self.lines: list[StatRow] = []  # Those that pass the filter, in the order shown.
        self.faces = (_face(False), _face(True))
        self._words: list[str] = []
        self._order: tuple[int, bool] | None = None  # A column, and whether it is turned over.

    def show(self, table: StatTable, directory: TableLinks) -> None:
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

    def _arrange(self, table: StatTable) -> None:
        self.beginResetModel()
        self.table = table
        lines = [x for x in table.rows if not is_total(table, x) and self._passes(x)]
        if self._order:
            at, turned = self._order
            lines.sort(key=lambda x: sort_key(x.cells[at]), reverse=is_words(table, at) == turned)
            lines.sort(key=lambda x: x.cells[at] in (None, ""))
        self.lines = lines + [x for x in table.rows[-1:] if is_total(table, x) and not self._words]
        self.endResetModel()

    def _passes(self, row: StatRow) -> bool:
        if not self._words:
            return True
        known = " ".join(["", *words_of(" ".join(x for x in row.cells if isinstance(x, str)))])
        return all(f" {word}" in known for word in self._words)

    @property
    def shown(self) -> StatTable:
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


class StatsView(QTableView):
    """Signal: followed(link), on a click or on Enter."""

    followed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows = StatsModel(self)
        self.widths: list[int] = []  # What each column needs.
        self.setObjectName("plain")
        self.setModel(self.rows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(ROW)
        self.verticalHeader().setDefaultSectionSize(ROW)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMinimumSectionSize(12)
        self.horizontalHeader().sectionClicked.connect(self.rows.sort_by)
        self.entered.connect(self._point)
        self.clicked.connect(self._click)
        self.doubleClicked.connect(self._open)

    def show_table(self, table: StatTable, directory: TableLinks) -> None:
        place = self.verticalScrollBar().value()
        if not self.rows.table.columns and directory.latest:
            before = sum(0 < row.game < directory.latest for row in table.rows)
            place = ROW * max(before - 8, 0)
        self.rows.show(table, directory)
        self.widths = [self._width(at) for at in range(len(table.columns))]
        self.horizontalHeader().setFixedHeight(
            32 if any("Real " in x.name for x in table.columns) else 19
        )
        self.share_out_width()
        self.updateGeometries()
        self.verticalScrollBar().setValue(place)
        once_laid_out = partial(self.verticalScrollBar().setValue, place)
        QTimer.singleShot(0, self, once_laid_out)

    @property
    def full_height(self) -> int:
        return self.horizontalHeader().maximumHeight() + ROW * len(self.rows.table.rows) + 10

    def _width(self, at: int) -> int:
        table = self.rows.table
        column, bold = table.columns[at], any(is_total(table, x) for x in table.rows[-1:])
        texts = sorted(map(column.show, {row.cells[at] for row in table.rows}), key=len)
        cells = [style.width_of(text, self.rows.faces[bold]) for text in texts[-8:]]
        titles = f"{column.name}↓".replace("Real ", "Real\n").split("\n")
        widest = max([*cells, *(style.width_of(x, style.font(11)) - 3 for x in titles)])
        widest += style.width_of(self.rows.indent(at), style.font(13))
        return min(round(widest) + _PADDING, _WIDEST)

    def share_out_width(self) -> None:
        """Spare room is shared by all. If there is too little, the longest words give way."""
        widths = list(self.widths)
        words = [at for at in range(len(widths)) if is_words(self.rows.table, at)]
        spare = self.viewport().width() - sum(widths)
        if spare > 0 and widths:
            last_is_words = len(widths) - 1 in words
            each = min(spare // len(widths), 44 if last_is_words else spare)
            widths = [width + each for width in widths]
            widths[-1 if last_is_words else 0] += spare - each * len(widths)
        for _ in range(-spare if words else 0):
            longest = max(words, key=widths.__getitem__)
            widths[longest] -= widths[longest] > _LEAST_WORDS
        for at, width in enumerate(widths):
            self.setColumnWidth(at, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_out_width()

    def _point(self, index: QModelIndex) -> None:
        shape = Qt.CursorShape
        linked = self.rows.link(index)
        self.viewport().setCursor(shape.PointingHandCursor if linked else shape.ArrowCursor)

    def _click(self, index: QModelIndex) -> None:
        selecting = QGuiApplication.keyboardModifiers() != Qt.KeyboardModifier.NoModifier
        if (target := self.rows.link(index)) and not selecting:
            self.followed.emit(target)

    def _open(self, index: QModelIndex) -> None:
        if target := link_of(self.rows.lines[index.row()]):
            self.followed.emit(target)

    def copy(self, everything: bool = False) -> None:
        """The selected lines or, with none, all: in columns, as a spreadsheet takes them."""
        chosen = [] if everything else sorted(x.row() for x in self.selectionModel().selectedRows())
        lines = [self.rows.lines[n] for n in chosen] or self.rows.lines
        rows = csv.reader(io.StringIO(self.rows.table._replace(rows=lines).csv()))
        QGuiApplication.clipboard().setText(
            "".join("\t".join(map(one_line, x)) + "\n" for x in rows)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and index.isValid():
            self._open(index)
        else:
            super().keyPressEvent(event)


def line_up(views: Sequence[StatsView]) -> None:
    """Tables with the same columns, such as the divisions' standings, get the same widths."""
    for columns in {view.rows.table.columns for view in views}:
        alike = [view for view in views if view.rows.table.columns == columns]
        widths = [max(column) for column in zip(*(view.widths for view in alike), strict=True)]
        for view in alike:
            view.widths = widths
            view.share_out_width()


class StatsPanel(Panel):
    """A table under its title. With `whole`, it is as tall as its lines and does not scroll."""

    def __init__(self, whole: bool = False) -> None:
        super().__init__(" ")
        self._whole = whole
        self.view = StatsView()
        self.filter = QLineEdit()
        self.filter.setPlaceholderText("Filter")
        self.filter.setAccessibleName("Filter")
        self.filter.setClearButtonEnabled(True)
        self.filter.setFixedSize(190, 24)
        self.filter.setStyleSheet("padding: 1px 5px")
        self.filter.textChanged.connect(self.view.rows.keep_to)
        self.note = label("", 12, color=style.MUTED, wrap=True)
        copy = link("Copy", partial(self.view.copy, everything=True), tabbed=True)
        self._links = (copy, link("CSV…", self.save, tabbed=True))
        for part in (self.filter, *self._links):
            self.header.addWidget(part)
        self.body.addWidget(self.view, 1000)
        self.body.addWidget(self.note)
        self.body.addStretch(1)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._pop_up)

    def show_table(self, table: StatTable, directory: TableLinks) -> None:
        self.set_title(table.title)
        self.view.setAccessibleName(table.title)
        for way_out in self._links:
            way_out.setAccessibleName(f"{table.title}: {way_out.text()}")
        self.view.show_table(table, directory)
        self.note.setText(note_of(table))
        self.note.setVisible(bool(self.note.text()))
        self.filter.setVisible(bool(self.filter.text()) or (bool(table.rows) and not self._whole))
        for part in (self.view, *self._links):
            part.setVisible(bool(table.rows))
        if self._whole:
            self.view.setFixedHeight(self.view.full_height)

    def _pop_up(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Copy the selected lines", lambda: self.view.copy())
        menu.addAction("Copy the table", lambda: self.view.copy(everything=True))
        menu.addAction("Filter", self._offer_filter)
        menu.addAction("Save as CSV…", self.save)
        menu.popup(self.view.viewport().mapToGlobal(at))

    def _offer_filter(self) -> None:
        self.filter.show()
        self.filter.setFocus()

    def save(self) -> None:
        name = f"{safe_name(self.view.rows.table.title, 'Table')}.csv"
        if path := file_dialogs.where_to_save(self, "Save the table", name, "CSV (*.csv)"):
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            write_file(path, self.view.rows.shown.csv().encode("utf-8-sig", "replace"))
        except BadInput as error:
            warn(self, "The table was not saved", str(error))
