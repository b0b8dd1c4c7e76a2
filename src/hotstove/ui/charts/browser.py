"""The chart browser: every chart, code and ruling, with a search and an editor of house rules."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QScrollArea,
    QStackedLayout,
    QWidget,
)

from hotstove.errors import BadInput
from hotstove.files.charts import house_rules
from hotstove.files.charts.chart_file import ChartSet, export_charts, read_chart_sets
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Chart, Charts, Column
from hotstove.tabletop.charts.wording import column_title
from hotstove.tabletop.editing import chart_edits
from hotstove.tabletop.play.look_up import look_up_draw
from hotstove.tabletop.ruleset import Guide, Ruleset, Ruling
from hotstove.ui.charts.editor import ChartEditor
from hotstove.ui.common import file_dialogs, widgets
from hotstove.ui.common.chart_view import ORIGINS, ChartView
from hotstove.ui.common.layouts import (
    USUAL,
    Grow,
    OrderedDialog,
    boxed,
    column,
    fill,
    row,
    scrolling,
)
from hotstove.ui.common.messages import (
    confirm,
    first_few,
    inform,
    warn_if_refused,
    warn_of_problems,
)
from hotstove.ui.common.placement import is_cramped
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.theme import style

_KEPT = "New games will use this. A game that has begun keeps its own charts."
_EARLIER = "This game keeps the chart that it began with. New games have a later one."
_UNCHANGED = "Your house rules were not changed"
_TO_IMPORT = "Charts (*.toml *.csv *.tsv *.txt)"
_TO_EXPORT = ("Charts to read and edit (*.toml)", "Spreadsheet (*.csv)")
_CHANGES_SHOWN, _NOTES_SHOWN = 12, 4
_NOTES_SHARE = 0.17  # Of the page's height: what long notes may take from a long chart.
_Action = Callable[[], object]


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
        self.games = widgets.combo_box("Game", {x.name: x.title for x in RULESETS.values()})
        self.games.setFont(style.font(14, True))
        if in_play:
            self.games.insertItem(0, f"The game on the table ({rules.title})", rules.name)
        self.games.setCurrentIndex(self.games.findData(rules.name))
        hint = "Search: steal, bunt, error, a code…"
        self.search = widgets.line_edit("Search the charts", hint=hint)
        self.search.setClearButtonEnabled(True)
        self.model = RowsModel(("Title", "Origin"), self)
        self.list = widgets.table(self.model, (widgets.STRETCH, 84), 23, name="Charts and rulings")
        play = self.play_wanted.emit
        self.page = ChartPage(self._edit, self._reset_chart, lambda: play(self.rules))

        browsing = QWidget()
        foot = row(self.page.whole_play, None, widgets.button("Close", self.reject))
        beside = column(Grow(self.page), foot)
        browsing.setLayout(row(self._index(), Grow(beside), spacing=USUAL))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(browsing)
        self.games.currentIndexChanged.connect(lambda: self._load())
        self.search.textChanged.connect(lambda: self._filter())
        self.search.returnPressed.connect(self.page.draw.setFocus)
        self.list.selectionModel().currentRowChanged.connect(self._show)
        self._load()
        self.search.setFocus()

    def _index(self) -> widgets.Panel:
        self.note = widgets.label(size=12, wrap=True)
        self.undo = widgets.link("Undo", self._undo, tabbed=True)
        self.reset_all = widgets.link("Reset all…", self._ask_to_reset, tabbed=True)
        mend = "Set the damaged file aside, and use our charts"
        self.set_aside = widgets.link(mend, self._set_aside, tabbed=True)
        self.bring_in = widgets.link("Import…", self._pick, tabbed=True)
        self.export = widgets.link("Export…", self._export, tabbed=True)
        links = (self.undo, self.bring_in, self.export, self.reset_all)
        width = 290 if is_cramped(self) else 350
        index = widgets.Panel("", self.games, self.search, self.list, 8, width=width)
        top = row(widgets.heading("House rules"), None, *links, spacing=4)
        index.add(top, self.note, self.set_aside)
        return index

    @property
    def _on_the_table(self) -> bool:
        return bool(self._in_play) and self.games.currentIndex() == 0

    def _load(self, said: str = "") -> None:
        self.rules = rules = RULESETS[self.games.currentData()]
        self.page.view.model.ratings = rules.card_ratings
        damage, in_play = "", self._in_play if self._on_the_table else None
        try:
            self.charts = in_play or house_rules.charts_for(rules)
        except BadInput as error:
            self.charts, damage = rules.charts(), str(error)
        changed = sum(bool(_house_rules(rules, self.charts, x)) for x in self.charts.values())
        count = f"Charts with house rules: {changed}." if changed else "There are none."
        said = "\n".join(damage.splitlines()[:3]) or said or count
        widgets.set_status(self.note, said, bad=bool(damage))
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
        ours = self.rules.model_for(self.charts).get(found.name, found)
        earlier = ours is not self.rules.charts().get(found.name)
        self.page.show_chart(found, ours, column, search, self.rules.rulings(), earlier)
        self.page.whole_play.setVisible(self.rules.is_in_words(found))
        if self._on_the_table:
            self.page.reset.hide()

    def open_at(self, chart: str, column: str | None = None) -> None:
        self.list.selectRow(self.model.find(self.charts.get(chart)).row())
        self._show(column=column)

    def _turn_to(self, rules: Ruleset) -> None:
        """Shows the charts that new games of `rules` are played with."""
        self.games.setCurrentIndex(self.games.findText(rules.title))

    # House rules

    def _edit(self) -> None:
        self._turn_to(self.rules)
        chart = self.page.view.chart
        if chart and self.page.edit.isEnabled():
            first = self.page.view.columns.currentData()
            self.editor = ChartEditor(self.rules, chart, first, self._keep, self._close_editor)
            self.editor.setContentsMargins(9, 9, 9, 9)
            self._pages.setCurrentIndex(self._pages.addWidget(self.editor))
            self.editor.fields[0][-1].setFocus()

    def _close_editor(self) -> None:
        if self.editor:
            self._pages.removeWidget(self.editor)
            self.editor.deleteLater()
            self.editor = None

    def _keep(self, chart: Chart) -> None:
        def keep() -> str:
            columns = chart_edits.changed_columns(self.charts, {**self.charts, chart.name: chart})
            copy = house_rules.save_house_columns(self.rules, columns)
            self._close_editor()
            return _KEPT + _about_the_copy(copy)

        self._change(self.rules, keep)

    def _change(self, rules: Ruleset, change: Callable[[], str]) -> None:
        with warn_if_refused(self, _UNCHANGED):
            before = house_rules.charts_for(rules)
            said = change()
            after = house_rules.charts_for(rules)
            self._earlier.append((rules, chart_edits.changed_columns(after, before)))
            self._turn_to(rules)
            self._load(said)

    def _undo(self) -> None:
        rules, before = self._earlier[-1]
        with warn_if_refused(self, _UNCHANGED):
            house_rules.save_house_columns(rules, before)
            self._earlier.pop()
            self._turn_to(rules)
            self._load("That change is undone.")

    def _reset_chart(self) -> None:
        if chart := self.page.view.chart:
            self._keep(self.rules.charts()[chart.name])

    def _ask_to_reset(self) -> None:
        def reset() -> str:
            copy = house_rules.reset_house_rules(self.rules)
            return "These are all ours again." + _about_the_copy(copy)

        title = f"Every {self.rules.title} chart will be ours again"
        text = "A copy of your house rules is kept, which you can import later."
        confirm(self, title, text, "Reset all", lambda: self._change(self.rules, reset))

    def _set_aside(self) -> None:
        with warn_if_refused(self, "The file is still there"):
            self._load(f"The damaged file is now {house_rules.set_aside_house_rules(self.rules)}.")

    def _pick(self) -> None:
        def read(path: Path) -> tuple[list[ChartSet], list[str]]:
            sets = read_chart_sets(path)
            return sets, house_rules.changes_from(sets)

        if path := file_dialogs.which_file(self, "A set of charts", _TO_IMPORT):
            failed = partial(warn_of_problems, self, "Nothing was imported")
            self._tasks.run(partial(read, path), lambda found: self._offer(*found), failed)

    def _offer(self, sets: list[ChartSet], changes: list[str]) -> None:
        notes = first_few([note for found in sets for note in found.notes], _NOTES_SHOWN)
        if not changes:
            self._load("Those are the charts already in use, so nothing changed.")
            if notes:
                inform(self, "Nothing changed", "\n\n".join(notes))
            return
        shown = first_few(changes, _CHANGES_SHOWN - 2 * len(notes))  # So that it fits the screen.
        text = "\n\n".join([*notes, "\n".join(shown)])

        def keep() -> None:
            for found in sets:
                self._change(found.rules, partial(house_rules.save_chart_sets, [found]))

        confirm(self, "These will become house rules", text, "Import", keep)

    def _export(self) -> None:
        name = f"{self.rules.title} charts"
        if path := file_dialogs.where_to_save(self, "Export the charts", name, *_TO_EXPORT):
            with warn_if_refused(self, "Nothing was written"):
                export_charts(self.rules, self.charts, path)
                self._load(f"Written to {path}.")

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
        if self.editor or not widgets.move_selection(self.list, event):
            super().keyPressEvent(event)


def _house_rules(rules: Ruleset, charts: Charts, chart: Chart) -> list[chart_edits.Difference]:
    return chart_edits.house_rules_in(rules.model_for(charts).get(chart.name, chart), chart)


def _matches(search: str, *texts: str) -> bool:
    """Whether every word of a search is in one text or another."""
    whole = " ".join(texts).casefold()
    return all(word in whole for word in search.casefold().split())


def _columns_with(chart: Chart, search: str) -> Iterator[str]:
    """The columns that match a search, counting the chart's own title."""
    about = f"{chart.name} {chart.title} {chart.about} {chart.origin}"
    faces = () if chart.reading.faces[0].isdigit() else chart.reading.faces
    for name, each in chart.columns.items():
        cells = (f"{band.result} {chart.sentence(name, band.result)}" for band in each.bands)
        if _matches(search, about, name, column_title(chart, name), *faces, *cells):
            yield name


def _index_rows(rules: Ruleset, charts: Charts, search: str) -> list[Row]:
    """The charts, guides and rulings that match, with those whose titles do first."""
    matches = partial(_matches, search)

    def line(title: str, kind: str, key: object, color: QColor = style.MUTED) -> Row:
        return Row((Cell(title, tip=title), Cell(kind, style.RIGHT, color, 11)), key)

    rows = []
    for chart in charts.values():
        changed = _house_rules(rules, charts, chart)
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


class ChartPage(widgets.Panel):
    """A chart with its look-up, a guide to codes, or a ruling. Its buttons call the actions.

    `whole_play` is left for the window to place, so that it takes no row from the chart.
    """

    def __init__(self, edit: _Action, reset: _Action, play: _Action) -> None:
        super().__init__()
        self._search = ""
        self.entries: list[tuple[str, str]] = []
        self.title, self.about = widgets.label(size=16, bold=True), widgets.label(wrap=True)
        self.view = ChartView(self.title, roomy=True)
        self.view.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.draw = widgets.line_edit("Draw to look up", longest=40)
        self.draw.setFixedWidth(150)
        self.answer = widgets.label(size=15, bold=True, wrap=True)
        self.whole_play = widgets.link("Work out the whole play…", play, tabbed=True)
        self.edit = widgets.button("Edit this chart…", edit)
        self.reset = widgets.button("Put ours back", reset)
        caption = widgets.label("Look up", bold=True)
        caption.setMinimumWidth(0)
        tools = row(caption, self.view.columns, self.draw, None, self.reset, self.edit)
        self._tools = boxed(tools)
        self._text = QScrollArea()
        self.add(Grow(self.view, 100), self._tools, self.answer, Grow(self._text))
        self.draw.textChanged.connect(lambda: self._look_up())
        self.draw.returnPressed.connect(self.draw.selectAll)
        self.view.turned.connect(self._look_up)

    def show_chart(
        self,
        chart: Chart,
        ours: Chart,
        column: str | None,
        search: str,
        rulings: Sequence[Ruling],
        earlier: bool,
    ) -> None:
        """An `earlier` chart is an old game's, and not the one that new games are given."""
        self._search = search
        self._show_tools(True)
        self.title.setText(chart.title)
        self.view.show_chart(chart, column, search=search)
        self.draw.clear()
        self.draw.setPlaceholderText(chart.reading.label)
        self._look_up(picked=False)
        differences = chart_edits.house_rules_in(ours, chart)
        changed = [chart_edits.describe(ours, chart, x) for x in differences]
        self.reset.setVisible(bool(changed))
        cited = re.findall(r"\b[A-Z]\d+\b", chart.about.partition("uling")[2])
        notes = [(f"Our ruling {x.key}", f"{x.title}. {x.text}") for x in rulings if x.key in cited]
        if changed:
            notes.insert(0, ("Differs from ours", "\n".join(changed)))
        if earlier:
            notes.insert(0, ("An earlier chart", _EARLIER))
        self._write("", f"{chart.about} {ORIGINS[chart.origin]}", notes)

    def show_text(self, found: Guide | Ruling | None, search: str) -> None:
        self._show_tools(False)
        if isinstance(found, Guide):
            hits = [entry for entry in found.entries if _matches(search, *entry)]
            hits.sort(key=lambda entry: entry[0].casefold() != search.strip().casefold())
            whole = _matches(search, found.title) and len(search) > 3
            self._write(found.title, found.about, found.entries if whole or not hits else hits)
        elif found:
            ours = "The printed rules leave this open, so the ruling is ours."
            self._write(f"Our ruling {found.key}: {found.title}", f"{found.text}\n\n{ours}", ())
        else:
            self._write("", "No chart, code or ruling matches.", ())

    def _show_tools(self, shown: bool) -> None:
        for part in (self.view, self._tools, self.answer, self.whole_play):
            part.setVisible(shown)

    def _write(self, title: str, about: str, entries: Sequence[tuple[str, str]]) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        if title:
            grid.addWidget(widgets.label(title, 16, True), 0, 0, 1, 2)
        self.about = widgets.label(about, wrap=True)
        grid.addWidget(self.about, 1, 0, 1, 2)
        self.entries = list(entries)
        for y, (code, meaning) in enumerate(entries, 2):
            name = widgets.label(code, bold=True, wrap=True, align=style.TOP)
            name.setFixedWidth(130)
            grid.addWidget(name, y, 0)
            grid.addWidget(widgets.label(meaning, wrap=True, align=style.TOP), y, 1)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(entries) + 2, 1)
        scrolling(fill(QWidget(), grid, right=6), self._text)
        self._fit_notes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_notes()

    def _fit_notes(self) -> None:
        """The notes keep only the room that their text needs, and the chart has the rest."""
        if sheet := self._text.widget():
            needed = sheet.heightForWidth(self._text.width())
            self._text.setMinimumHeight(max(min(needed, int(self.height() * _NOTES_SHARE)), 1))

    def _look_up(self, picked: bool = True) -> None:
        chart, column, text = self.view.chart, self.view.columns.currentData(), self.draw.text()
        if chart is None:
            return
        face = "" if picked else None
        words, bad = "", False
        if text.strip():
            try:
                face, words = look_up_draw(chart, column, text)
            except BadInput as error:
                face, words, bad = "", f"{error}.", True
        self.view.show_chart(chart, column, face, self._search)
        widgets.set_status(self.answer, words, bad, usual=style.INK)
        self.answer.setVisible(bool(words))
