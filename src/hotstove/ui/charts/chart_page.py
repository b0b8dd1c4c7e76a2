"""One page of the chart browser: a chart with its look-up, a guide to codes, or a ruling."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from hotstove.errors import BadInput
from hotstove.tabletop.charts.chart import Chart
from hotstove.tabletop.charts.edits import describe, differences, in_words
from hotstove.tabletop.play.look_up import look_up_draw
from hotstove.tabletop.ruleset import Guide, Ruling
from hotstove.ui.common.chart_view import ORIGINS, ChartView
from hotstove.ui.common.folding import boxed
from hotstove.ui.common.layouts import Grow, row, scrolling
from hotstove.ui.common.widgets import Panel, button, label, line_edit, link, set_status
from hotstove.ui.theme import style


class ChartPage(Panel):
    """The page. Signals, each for the chart on show: edit_wanted, reset_wanted, play_wanted."""

    edit_wanted = Signal()
    reset_wanted = Signal()
    play_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._search = ""
        self.entries: list[tuple[str, str]] = []
        self.title, self.about = label(size=16, bold=True), label(wrap=True)
        self.view = ChartView(self.title, roomy=True)
        self.view.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.draw = line_edit("Draw to look up", longest=40)
        self.draw.setFixedWidth(150)
        self.answer = label(size=15, bold=True, wrap=True)
        self.whole_play = link("Work out the whole play…", self.play_wanted.emit, tabbed=True)
        self.edit = button("Edit this chart…", self.edit_wanted.emit)
        self.reset = button("Put ours back", self.reset_wanted.emit)
        caption = label("Look up", bold=True)
        caption.setMinimumWidth(0)
        self._tools = boxed(row(caption, self.view.columns, self.draw, None, self.reset, self.edit))
        self._text = QScrollArea()
        self._text.setMinimumHeight(96)
        answer = row(Grow(self.answer), self.whole_play)
        self.add(Grow(self.view, 100), self._tools, answer, Grow(self._text))
        self.draw.textChanged.connect(lambda: self._look_up())
        self.draw.returnPressed.connect(self.draw.selectAll)
        self.view.turned.connect(self._look_up)

    def show_chart(
        self, chart: Chart, ours: Chart, column: str | None, search: str, rulings: Sequence[Ruling]
    ) -> None:
        self._search = search
        self._show_tools(True)
        self.title.setText(chart.title)
        self.view.show_chart(chart, column, search=search)
        self.draw.clear()
        self.draw.setPlaceholderText(chart.reading.label)
        self._look_up(picked=False)
        changed = [describe(ours, chart, x) for x in differences(ours, chart)]
        self.reset.setVisible(bool(changed))
        self.whole_play.setVisible(in_words(chart))
        cited = re.findall(r"\b[A-Z]\d+\b", chart.about.partition("uling")[2])
        notes = [(f"Our ruling {x.key}", f"{x.title}. {x.text}") for x in rulings if x.key in cited]
        if changed:
            notes.insert(0, ("Differs from ours", "\n".join(changed)))
        self._write("", f"{chart.about} {ORIGINS[chart.origin]}", notes)

    def show_text(self, found: Guide | Ruling | None, search: str) -> None:
        self._show_tools(False)
        if isinstance(found, Guide):
            words = search.casefold().split()
            hits = [x for x in found.entries if all(w in " ".join(x).casefold() for w in words)]
            hits.sort(key=lambda entry: entry[0].casefold() != search.strip().casefold())
            whole = all(word in found.title.casefold() for word in words) and len(search) > 3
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
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 6, 0)
        grid.setHorizontalSpacing(14)
        if title:
            grid.addWidget(label(title, 16, True), 0, 0, 1, 2)
        self.about = label(about, wrap=True)
        grid.addWidget(self.about, 1, 0, 1, 2)
        self.entries = list(entries)
        for y, (code, meaning) in enumerate(entries, 2):
            name = label(code, bold=True, wrap=True)
            name.setFixedWidth(130)
            for x, part in enumerate((name, label(meaning, wrap=True))):
                part.setAlignment(Qt.AlignmentFlag.AlignTop)
                grid.addWidget(part, y, x)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(entries) + 2, 1)
        scrolling(sheet, self._text)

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
        set_status(self.answer, words, bad, usual=style.INK)
