"""Edits a chart, and shows what is wrong with it as the owner types."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QScrollArea, QWidget

from hotstove.errors import BadInput
from hotstove.tabletop.charts.chart import Chart, Column, Layout
from hotstove.tabletop.charts.draft import Cells, ChartDraft, Place
from hotstove.tabletop.charts.edits import LONGEST_CELL, cell_help, with_columns
from hotstove.tabletop.charts.table import column_title
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common.layouts import USUAL, Grow, Part, column, fill, row, scrolling
from hotstove.ui.common.messages import first_few
from hotstove.ui.common.widgets import Panel, button, combo_box, label, link, set_status
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style

_FAULTS_SHOWN = 3
_PLAIN = "padding: 3px 2px; border-radius: 3px;"
_CHANGED = f"{_PLAIN} color: $blue; border: 1px solid $blue;"
_WRONG = f"{_PLAIN} color: $red; border: 2px solid $red; padding: 2px;"
_SHORTEST = 20  # Letters that a column has room for, at the least.


class ChartEditor(QWidget):
    """A field for each cell of a chart. Signals: kept(columns), with all its columns; cancelled."""

    kept = Signal(list)
    cancelled = Signal()

    def __init__(self, rules: Ruleset, chart: Chart, first: str) -> None:
        super().__init__()
        self._rules, self._chart, self._begun = rules, chart, chart
        self._read: list[Column] = []
        self._at: Place = (0, 0)
        self.fields: list[list[QLineEdit]] = []
        titles = {name: column_title(chart, name) for name in chart.columns}
        self.columns = combo_box("Column", titles, first, rows=16)
        self.columns.activated.connect(self._turn)
        self.problems = label(wrap=True)
        self.problems.setMinimumHeight(36)
        self.keep = button("Keep my changes", self._keep)
        self.cancel = button("Cancel", self.cancelled.emit)
        self.add_row = link("Add a row", self._add_row, tabbed=True)
        self.reset_cell = link("Put ours back in this cell", self._reset_cell, tabbed=True)
        self._scroll = QScrollArea()

        title = label(f"Editing: {chart.title}", 16, True)
        top = row(title, self.columns, None, self.add_row, self.reset_cell)
        panel = Panel("", top, Grow(self._scroll), row(Grow(self.problems), self.cancel, self.keep))
        fill(self, row(Grow(panel), _help(rules, chart), spacing=USUAL))
        listed = chart.layout is Layout.RESULTS
        self.add_row.setVisible(listed)
        self.columns.setVisible(listed and len(chart.columns) > 1)
        self._turn()

    @property
    def cells(self) -> list[tuple[str, ...]]:
        return [tuple(field.text() for field in line) for line in self.fields]

    @property
    def has_changes(self) -> bool:
        old, new = self._begun, self._edited()
        pairs = ((name, face) for name in old.columns for face in old.reading.faces)
        return not self.keep.isEnabled() or any(old[x][face] != new[x][face] for x, face in pairs)

    def _edited(self) -> Chart:
        name = self._chart.name
        return with_columns(self._rules.charts(), {name: self._chart}, self._read)[name]

    def _keep(self) -> None:
        self.kept.emit(list(self._edited().columns.values()))

    def _add_row(self) -> None:
        self._fill([*self.cells, ("", "")], last=True)

    def _turn(self) -> None:
        self._chart = self._edited()
        self._draft = ChartDraft(self._rules, self._chart, self.columns.currentData())
        self._at = (0, 0)
        self._fill(self._draft.cells)

    def _fill(self, cells: Cells, last: bool = False) -> None:
        draft, sheet = self._draft, QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 4, 4, 0)
        grid.setSpacing(3)
        for x, heading in enumerate(draft.across, 1):
            grid.addWidget(label(heading, 11, True, style.MUTED, wrap=True), 0, x)
            longest = max((len(line[x - 1]) for line in cells), default=0)
            grid.setColumnStretch(x, max(longest, _SHORTEST) if draft.listed else 1)
        for y, heading in enumerate(draft.down, 1):
            title = label(heading, 12, True)
            title.setMinimumWidth(0)
            grid.addWidget(title, y, 0)
        self.fields = [
            [self._field(grid, (y, x), text) for x, text in enumerate(line)]
            for y, line in enumerate(cells)
        ]
        grid.setRowStretch(len(cells) + 1, 1)
        scrolling(sheet, self._scroll)
        self._check()
        if self.fields:
            y, x = (-1, 0) if last else self._at
            field = self.fields[min(y, len(self.fields) - 1)][x]
            sheet.adjustSize()
            field.setFocus()
            self._scroll.ensureWidgetVisible(field)

    def _field(self, grid: QGridLayout, place: Place, text: str) -> QLineEdit:
        (y, x), draft = place, self._draft
        field = _Field(text)
        field.setMaxLength(LONGEST_CELL)
        field.setMinimumWidth(30)
        field.setCursorPosition(0)
        field.setAccessibleName(f"{draft.down[y] if draft.down else y + 1}, {draft.across[x]}")
        if draft.listed and x:
            results = map(draft.model.meaning, draft.model.legend or draft.model.results)
            field.setCompleter(QCompleter(list(results), field))
        field.textChanged.connect(self._check)
        field.entered.connect(partial(setattr, self, "_at", place))
        grid.addWidget(field, y + 1, x + 1)
        return field

    def _check(self) -> None:
        cells = self.cells
        self._read, faults = self._draft.read(cells)
        wrong = {place for fault in faults for place in fault.places}
        for y, line in enumerate(self.fields):
            for x, field in enumerate(line):
                look = _CHANGED if self._draft.differs(cells, (y, x)) else _PLAIN
                look = _WRONG if (y, x) in wrong else look
                set_style(field, look)
        said = first_few([x.words[:1].upper() + x.words[1:] for x in faults], _FAULTS_SHOWN)
        sound = "No gaps or overlaps. Blue cells differ from ours."
        set_status(self.problems, "\n".join(said) or sound, bad=bool(faults))
        self.keep.setEnabled(not faults)
        self.columns.setEnabled(not faults)

    def _reset_cell(self) -> None:
        try:
            self._fill(self._draft.ours(self.cells, self._at) or [("", "")])
        except BadInput as error:
            self.problems.setText(f"Mend this row's draws first: {error}.")


class _Field(QLineEdit):
    entered = Signal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()


def _help(rules: Ruleset, chart: Chart) -> Panel:
    lines: list[Part] = []
    said = {"This chart": chart.about, **cell_help(rules, rules.charts()[chart.name])}
    for title, words in said.items():
        text = label(words, 12, wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        lines += [label(title, 12, True), text, 6]
    sheet = fill(QWidget(), column(*lines, None, spacing=2), right=4)
    panel = Panel("What a cell may say", scrolling(sheet))
    panel.setFixedWidth(270)
    return panel
