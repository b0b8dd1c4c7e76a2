"""The editor of house rules: a chart's table, with a field for each cell."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QGridLayout, QLabel, QLineEdit, QScrollArea, QWidget

from hotstove.errors import BadInput
from hotstove.tabletop.charts.chart import Chart, Column, Origin
from hotstove.tabletop.charts.table import MARKS, group_of, group_title, groups, key_to_marks
from hotstove.tabletop.editing import chart_edits
from hotstove.tabletop.editing.chart_draft import Cells, ChartDraft, Place
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common import widgets
from hotstove.ui.common.layouts import USUAL, Grow, Part, column, fill, row, scrolling
from hotstove.ui.common.messages import first_few
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style

_FAULTS_SHOWN = 3
_PLAIN = "padding: 3px 2px; border-radius: 3px;"
_CHANGED = f"{_PLAIN} color: $blue; border: 1px solid $blue;"
_WRONG = f"{_PLAIN} color: $red; border: 2px solid $red; padding: 2px;"
_SHORTEST, _RANGE_WIDTH = 12, 54  # Letters that a column has room for, and a range's pixels.


class ChartEditor(QWidget):
    """A field for each cell of a chart. `keep` is given the chart as it has been edited."""

    def __init__(
        self,
        rules: Ruleset,
        chart: Chart,
        first: str,
        keep: Callable[[Chart], object],
        cancel: Callable[[], object],
    ) -> None:
        super().__init__()
        self._rules, self._chart, self._begun = rules, chart, chart
        self._read: list[Column] = []
        self.fields: list[list[QLineEdit]] = []
        self.marks: dict[Place, QLabel] = {}
        self.sentences: dict[Place, QLabel] = {}
        titles = {names[0]: group_title(chart, names) for names in groups(chart)}
        self.columns = widgets.combo_box("Table", titles, group_of(chart, first)[0], rows=16)
        self.columns.activated.connect(self._turn)
        self.problems = widgets.label(wrap=True)
        self.problems.setMinimumHeight(36)
        self.keep = widgets.button("Keep my changes", lambda: keep(self._edited()))
        self.cancel = widgets.button("Cancel", cancel)
        self.add_row = widgets.link("Add a row", self._add_row, tabbed=True)
        self.own_row = widgets.link("Give this range its own row", self._own_row, tabbed=True)
        self.reset_cell = widgets.link("Put ours back in this cell", self._reset_cell, tabbed=True)
        self._scroll = QScrollArea()

        title = widgets.label(f"Editing: {chart.title}", 16, True)
        top = row(title, self.columns, None, self.add_row, self.own_row, self.reset_cell)
        panel = widgets.Panel(
            "", top, Grow(self._scroll), row(Grow(self.problems), self.cancel, self.keep)
        )
        fill(self, row(Grow(panel), _help(rules, chart), spacing=USUAL))
        self._turn()
        self.add_row.setVisible(self._draft.listed)
        self.own_row.setVisible(self._draft.by_rating)
        self.columns.setVisible(len(titles) > 1)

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
        return chart_edits.with_columns(self._rules.charts(), {name: self._chart}, self._read)[name]

    def _turn(self) -> None:
        self._chart = self._edited()
        self._draft = ChartDraft(self._rules, self._chart, self.columns.currentData())
        self._fill(self._draft.cells)

    def _fill(self, cells: Cells, focus: Place = (0, 0)) -> None:
        """Each cell takes two rows and two columns of the grid, for its sentence and its mark."""
        draft, sheet = self._draft, QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 4, 4, 0)
        grid.setHorizontalSpacing(1)
        grid.setVerticalSpacing(3)
        for x, across in enumerate(draft.across):
            grid.addWidget(widgets.label(across, 11, True, style.MUTED, wrap=True), 0, 2 * x + 1)
            longest = max((len(line[x]) for line in cells), default=0)
            if draft.by_rating and not draft.holds_result(x):
                grid.setColumnMinimumWidth(2 * x + 1, _RANGE_WIDTH)
            else:
                grid.setColumnStretch(2 * x + 1, max(longest, _SHORTEST))
        for y, down in enumerate(draft.down):
            title = widgets.label(f"{down}  ", 12, True)
            title.setMinimumWidth(0)
            grid.addWidget(title, 2 * y + 1, 0)
        self.marks, self.sentences = {}, {}
        self.fields = [
            [self._field(grid, (y, x), text) for x, text in enumerate(line)]
            for y, line in enumerate(cells)
        ]
        grid.setRowStretch(2 * len(cells) + 1, 1)
        scrolling(sheet, self._scroll)
        self._check()
        if self.fields:
            y, x = focus
            field = self.fields[min(y, len(self.fields) - 1)][x]
            sheet.adjustSize()
            field.setFocus()
            self._scroll.ensureWidgetVisible(field)

    def _field(self, grid: QGridLayout, place: Place, text: str) -> QLineEdit:
        (y, x), draft = place, self._draft
        name = f"{draft.down[y] if draft.down else y + 1}, {draft.across[x]}"
        field = widgets.line_edit(name, text, longest=chart_edits.LONGEST_CELL)
        field.setMinimumWidth(30)
        field.setCursorPosition(0)
        if draft.holds_result(x):
            results = dict.fromkeys(map(draft.words, (*draft.model.legend, *draft.model.results)))
            field.setCompleter(QCompleter(list(results), field))
            self.sentences[place] = widgets.label("", 11, color=style.MUTED, wrap=True)
            self.sentences[place].setAlignment(style.TOP)
            self.sentences[place].setContentsMargins(5, 0, 0, 7)
            grid.addWidget(self.sentences[place], 2 * y + 2, 2 * x + 1)
        elif draft.by_rating:
            field.setMaximumWidth(_RANGE_WIDTH)
        field.textChanged.connect(self._check)
        self.marks[place] = widgets.label()
        self.marks[place].setFixedWidth(9)
        grid.addWidget(field, 2 * y + 1, 2 * x + 1)
        grid.addWidget(self.marks[place], 2 * y + 1, 2 * x + 2)
        return field

    def _check(self) -> None:
        cells, draft = self.cells, self._draft
        (self._read, faults), origins = draft.read(cells), draft.origins(cells)
        wrong = {place for fault in faults for place in fault.places}
        for (y, x), mark in self.marks.items():
            origin = origins.get((y, x))
            mark.setText(MARKS[origin] if origin else "")
            look = _CHANGED if origin is Origin.HOUSE else _PLAIN
            set_style(self.fields[y][x], _WRONG if (y, x) in wrong else look)
        for (y, x), sentence in self.sentences.items():
            widgets.show_text(sentence, draft.sentence(cells[y][x], x))
        said = first_few([x.words[:1].upper() + x.words[1:] for x in faults], _FAULTS_SHOWN)
        key = key_to_marks(draft.model, origins.values()) or f"Every cell is {draft.model.origin}"
        sound = f"No gaps or overlaps.\n{key}."
        widgets.set_status(self.problems, "\n".join(said) or sound, bad=bool(faults))
        self.keep.setEnabled(not faults)
        self.columns.setEnabled(not faults)

    def _place(self) -> Place:
        """Of the field that he was in last."""
        field = self._scroll.focusWidget()
        places = ((y, line.index(field)) for y, line in enumerate(self.fields) if field in line)
        return next(places, (0, 0))

    def _blank_row(self) -> tuple[str, ...]:
        return ("",) * len(self._draft.across)

    def _add_row(self) -> None:
        self._fill([*self.cells, self._blank_row()], focus=(-1, 0))

    def _own_row(self) -> None:
        y, x = self._place()
        if self._draft.holds_result(x) or not self.cells[y][x].strip():
            self.problems.setText("First click the range that is to have a result of its own.")
        else:
            self._fill(self._draft.with_own_row(self.cells, (y, x)), focus=(y + 1, -1))

    def _reset_cell(self) -> None:
        place = self._place()
        try:
            self._fill(self._draft.ours(self.cells, place) or [self._blank_row()], focus=place)
        except BadInput as error:
            self.problems.setText(f"Mend this row's draws first: {error}.")


def _help(rules: Ruleset, chart: Chart) -> widgets.Panel:
    lines: list[Part] = []
    said = {"This chart": chart.about, **chart_edits.cell_help(rules, rules.charts()[chart.name])}
    for title, words in said.items():
        text = widgets.label(words, 12, wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        lines += [widgets.label(title, 12, True), text, 6]
    sheet = fill(QWidget(), column(*lines, None, spacing=2), right=4)
    return widgets.Panel("What a cell may say", scrolling(sheet), width=270)
