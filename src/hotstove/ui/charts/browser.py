"""Every chart, code and ruling of each game, with a search, a look-up and the house rules."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from hotstove.errors import BadInput
from hotstove.files.charts.chart_file import ChartSet
from hotstove.files.charts.chart_sets import (
    changes_from,
    export_charts,
    read_chart_sets,
    save_chart_sets,
)
from hotstove.files.charts.house_rules import (
    charts_for,
    save_house_columns,
    save_house_rules,
    set_aside_house_rules,
)
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Chart, Charts, Column
from hotstove.tabletop.charts.edits import changed_columns, differences, with_columns
from hotstove.tabletop.charts.table import column_title
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.charts.chart_page import ChartPage
from hotstove.ui.charts.editor import ChartEditor
from hotstove.ui.common import file_dialogs, layouts
from hotstove.ui.common.layouts import USUAL, Grow, OrderedDialog, row
from hotstove.ui.common.messages import confirm, first_few, warn, warn_of_problems
from hotstove.ui.common.placement import is_cramped
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import (
    STRETCH,
    Panel,
    button,
    combo_box,
    heading,
    label,
    line_edit,
    link,
    move_selection,
    set_status,
    table,
)
from hotstove.ui.theme import style

_KEPT = "New games will use this. A game that has begun keeps its own charts."
_SETS = ("Charts to read and edit (*.toml)", "Spreadsheet (*.csv)")
_CHANGES_SHOWN = 12


def _about_the_copy(copy: Path | None) -> str:
    return f" Your earlier house rules are in {copy}, which Import reads." if copy else ""


class ChartBrowser(OrderedDialog):
    """The list of charts beside the one that is picked, and the editor in their place.

    `in_play` are the charts of the game on the table. Signal: play_wanted(rules).
    """

    play_wanted = Signal(object)

    def __init__(self, parent: QWidget, rules: Ruleset, in_play: Charts | None = None) -> None:
        super().__init__(parent, "Charts and rulings", (1200, 660))
        self.rules, self.charts = rules, rules.charts()
        self._in_play, self._tasks = in_play, TaskQueue(self)
        self._earlier: list[tuple[Ruleset, list[Column]]] = []  # What each change replaced.
        self.editor: ChartEditor | None = None
        self.games = combo_box("Game", {x.name: x.title for x in RULESETS.values()})
        self.games.setFont(style.font(14, True))
        if in_play:
            self.games.insertItem(0, f"The game on the table ({rules.title})", rules.name)
        self.games.setCurrentIndex(self.games.findData(rules.name))
        self.search = line_edit("Search the charts", hint="Search: steal, bunt, error, a code…")
        self.search.setClearButtonEnabled(True)
        self.model = RowsModel(("Title", "Origin"), self)
        self.list = table(self.model, (STRETCH, 84), 23, name="Charts and rulings")
        self.page = ChartPage()

        browsing = QWidget()
        beside = layouts.column(Grow(self.page), row(None, button("Close", self.reject)))
        browsing.setLayout(row(self._index(), Grow(beside), spacing=USUAL))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(browsing)
        self.games.currentIndexChanged.connect(lambda: self._load())
        self.search.textChanged.connect(lambda: self._filter())
        self.search.returnPressed.connect(self.page.draw.setFocus)
        self.list.selectionModel().currentRowChanged.connect(self._show)
        self.page.edit_wanted.connect(self._edit)
        self.page.reset_wanted.connect(self._reset_chart)
        self.page.play_wanted.connect(lambda: self.play_wanted.emit(self.rules))
        self._load()
        self.search.setFocus()

    def _index(self) -> Panel:
        self.note = label(size=12, wrap=True)
        self.undo = link("Undo", self._undo, tabbed=True)
        self.reset_all = link("Reset all…", self._ask_to_reset, tabbed=True)
        mend = "Set the damaged file aside, and use our charts"
        self.set_aside = link(mend, self._set_aside, tabbed=True)
        self.bring_in = link("Import…", self._pick, tabbed=True)
        self.export = link("Export…", self._export, tabbed=True)
        links = (self.undo, self.bring_in, self.export, self.reset_all)
        index = Panel("", self.games, self.search, self.list, 8)
        index.add(row(heading("House rules"), None, *links, spacing=4), self.note, self.set_aside)
        index.setFixedWidth(290 if is_cramped(self) else 350)
        return index

    @property
    def _on_the_table(self) -> bool:
        return bool(self._in_play) and self.games.currentIndex() == 0

    def _load(self, said: str = "") -> None:
        self.rules = rules = RULESETS[self.games.currentData()]
        self.page.view.model.ratings = rules.card_ratings
        damage, in_play = "", self._in_play if self._on_the_table else None
        try:
            self.charts = in_play or charts_for(rules)
        except BadInput as error:
            self.charts, damage = rules.charts(), str(error)
        ours = rules.charts()
        changed = sum(bool(differences(ours[name], self.charts[name])) for name in ours)
        count = f"Charts that differ from ours: {changed}." if changed else "These are all ours."
        said = "\n".join(damage.splitlines()[:3]) or said or count
        set_status(self.note, said, bad=bool(damage))
        self.set_aside.setVisible(bool(damage))
        self.page.edit.setEnabled(not damage)
        self.export.setEnabled(not damage)
        self.reset_all.setVisible(bool(changed) and not self._on_the_table)
        self.undo.setVisible(bool(self._earlier))
        self._filter(keep_place=True)

    def _filter(self, keep_place: bool = False) -> None:
        was = self.model.key(self.list.currentIndex()) if keep_place else None
        column = self.page.view.columns.currentData()
        rows = _index_rows(self.rules, self.charts, self.search.text())
        self.model.reset_to(self.model.header, rows)
        same = self.charts.get(was.name) if isinstance(was, Chart) else None
        self.list.selectRow(max(self.model.find(same).row(), 0))
        self._show(column=column if same else None)

    def _show(self, *_: object, column: str | None = None) -> None:
        found, search = self.model.key(self.list.currentIndex()), self.search.text()
        if not isinstance(found, Chart):
            self.page.show_text(found, search)
            return
        column = column or next(_columns_with(found, search), None)
        ours = self.rules.charts().get(found.name, found)
        self.page.show_chart(found, ours, column, search, self.rules.rulings())
        if self._on_the_table:
            self.page.reset.hide()

    def open_at(self, chart: str, column: str | None = None) -> None:
        self.list.selectRow(self.model.find(self.charts.get(chart)).row())
        self._show(column=column)

    def _turn_to(self, rules: Ruleset) -> None:
        """Shows the charts that new games of `rules` are played with."""
        self.games.setCurrentIndex(list(RULESETS).index(rules.name) + bool(self._in_play))

    # House rules

    def _edit(self) -> None:
        self._turn_to(self.rules)
        chart = self.page.view.chart
        if chart and self.page.edit.isEnabled():
            self.editor = ChartEditor(self.rules, chart, self.page.view.columns.currentData())
            self.editor.setContentsMargins(9, 9, 9, 9)
            self.editor.kept.connect(self._keep_columns)
            self.editor.cancelled.connect(self._close_editor)
            self._pages.setCurrentIndex(self._pages.addWidget(self.editor))
            self.editor.fields[0][-1].setFocus()

    def _close_editor(self) -> None:
        if self.editor:
            self._pages.removeWidget(self.editor)
            self.editor.deleteLater()
            self.editor = None

    def _keep_columns(self, columns: list[Column]) -> None:
        def keep() -> str:
            edited = with_columns(rules.charts(), self.charts, columns)
            copy = save_house_columns(rules, changed_columns(self.charts, edited))
            self._close_editor()
            return _KEPT + _about_the_copy(copy)

        rules = self.rules
        self._change(rules, keep)

    def _change(self, rules: Ruleset, change: Callable[[], str]) -> None:
        try:
            before = charts_for(rules)
            said = change()
            self._earlier.append((rules, changed_columns(charts_for(rules), before)))
        except BadInput as error:
            warn(self, "Your house rules were not changed", str(error))
            return
        self._turn_to(rules)
        self._load(said)

    def _undo(self) -> None:
        rules, before = self._earlier[-1]
        try:
            save_house_columns(rules, before)
        except BadInput as error:
            warn(self, "Your house rules were not changed", str(error))
            return
        self._earlier.pop()
        self._turn_to(rules)
        self._load("That change is undone.")

    def _reset_chart(self) -> None:
        if chart := self.page.view.chart:
            self._keep_columns(list(self.rules.charts()[chart.name].columns.values()))

    def _ask_to_reset(self) -> None:
        def reset() -> str:
            copy = save_house_rules(self.rules, self.rules.charts())
            return "These are all ours again." + _about_the_copy(copy)

        title = f"Every {self.rules.title} chart will be ours again"
        text = "A copy of your house rules is kept, which you can import later."
        confirm(self, title, text, "Reset all", lambda: self._change(self.rules, reset))

    def _set_aside(self) -> None:
        try:
            self._load(f"The damaged file is now {set_aside_house_rules(self.rules)}.")
        except BadInput as error:
            warn(self, "The file is still there", str(error))

    def _pick(self) -> None:
        def read(path: Path) -> tuple[list[ChartSet], list[str]]:
            sets = read_chart_sets(path)
            return sets, changes_from(sets)

        if path := file_dialogs.which_file(
            self, "A set of charts", "Charts (*.toml *.csv *.tsv *.txt)"
        ):
            self._tasks.run(
                partial(read, path),
                lambda found: self._offer(*found),
                lambda message: warn_of_problems(self, "Nothing was imported", message),
            )

    def _offer(self, sets: list[ChartSet], changes: list[str]) -> None:
        if not changes:
            self._load("Those are the charts already in use, so nothing changed.")
            return
        text = "\n".join(first_few(changes, _CHANGES_SHOWN))

        def keep() -> None:
            for found in sets:
                self._change(found.rules, partial(save_chart_sets, [found]))

        confirm(self, "These will become house rules", text, "Import", keep)

    def _export(self) -> None:
        name = f"{self.rules.title} charts"
        path = file_dialogs.where_to_save(self, "Export the charts", name, *_SETS)
        if path is None:
            return
        try:
            export_charts(self.rules, self.charts, path)
            self._load(f"Written to {path}.")
        except BadInput as error:
            warn(self, "Nothing was written", str(error))

    def reject(self) -> None:
        if not self.editor:
            self._tasks.wait()
            super().reject()
        elif self.editor.has_changes:
            text = "Discard them, or go back and press Keep my changes."
            confirm(self, "Your changes have not been kept", text, "Discard", self._close_editor)
        else:
            self._close_editor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.editor or not move_selection(self.list, event):
            super().keyPressEvent(event)


def _columns_with(chart: Chart, search: str) -> Iterator[str]:
    """The columns in which every word of `search` is found, counting the chart's own title."""
    words = search.casefold().split()
    about = f"{chart.name} {chart.title} {chart.about} {chart.origin}"
    faces = "" if chart.reading.faces[0].isdigit() else " ".join(chart.reading.faces)
    for column in chart.columns.values():
        cells = " ".join(chart.meaning(band.result) for band in column.bands)
        text = f"{about} {column.name} {column_title(chart, column.name)} {faces} {cells}"
        if all(word in text.casefold() for word in words):
            yield column.name


def _index_rows(rules: Ruleset, charts: Charts, search: str) -> list[Row]:
    """The charts, guides and rulings that match, with those whose titles do first."""
    words, ours = search.casefold().split(), rules.charts()

    def matches(*texts: str) -> bool:
        return all(word in " ".join(texts).casefold() for word in words)

    def line(title: str, kind: str, key: object, color: QColor = style.MUTED) -> Row:
        return Row((Cell(title, tip=title), Cell(kind, style.RIGHT, color, 11)), key)

    rows = []
    for chart in charts.values():
        changed = differences(ours.get(chart.name, chart), chart)
        found = any(True for _ in _columns_with(chart, search))
        if changed and (found or matches("house rules")):
            rows.append(line(chart.title, "house rules", chart, style.BLUE))
        elif found:
            rows.append(line(chart.title, chart.origin, chart))
    for guide in rules.guides():
        if any(matches(guide.title, *entry) for entry in guide.entries):
            rows.append(line(guide.title, "guide", guide))
    rows += [line(f"{x.key}: {x.title}", "our ruling", x) for x in rules.rulings() if matches(*x)]
    return sorted(rows, key=lambda row: not matches(row.cells[0].text))
