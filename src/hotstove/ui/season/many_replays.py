"""Plays a season many times over, and plots what came of it."""

import secrets
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QSpinBox, QTabWidget, QVBoxLayout, QWidget

from hotstove.game.equipment import Equipment
from hotstove.league.pages.page import TableLinks
from hotstove.league.pages.win_ranges import win_ranges
from hotstove.league.plan import SeasonPlan
from hotstove.league.replays import ReplaySummary, replay_many
from hotstove.ui.common.layouts import OrderedDialog, row, scrolling
from hotstove.ui.common.messages import warn
from hotstove.ui.common.tasks import Progress, TaskQueue
from hotstove.ui.common.widgets import Panel, button, label, main_button
from hotstove.ui.season.pages.graphs import SpreadPlot
from hotstove.ui.season.pages.stats_table import StatsPanel
from hotstove.ui.season.progress import ProgressLine
from hotstove.ui.theme import style

_MOST = 1000
_ABOUT = "The computer plays it from the first day, on every core. Only the totals are kept."
_KEY = "The bars show how often a team won so many games."


class ManyReplaysDialog(OrderedDialog):
    """`folder` is a saved season's, whose cards are then used."""

    def __init__(
        self, parent: QWidget, plan: SeasonPlan, terms: Equipment, folder: Path | None = None
    ):
        super().__init__(parent)
        self.setWindowTitle("Many replays")
        self._plan, self._terms, self._folder = plan, terms, folder
        self.tasks = TaskQueue(self)
        self.count = QSpinBox(minimum=1, maximum=_MOST)
        self.count.setValue(10 if len(plan.schedule) > 200 else 100)
        self.count.setAccessibleName("How many replays")
        self.start = main_button("Replay", self._start)
        self.plot = SpreadPlot("Pennant chance" if plan.schedule else "Wins the series")
        self.table, self.progress = StatsPanel(), ProgressLine(self.tasks)
        self.note = label(_ABOUT, color=style.MUTED, wrap=True)
        picture = Panel()
        picture.body.addWidget(scrolling(self.plot))
        self.tabs = QTabWidget()
        self.tabs.addTab(picture, "Spread of wins")
        self.tabs.addTab(self.table, "Table")
        self.tabs.tabBar().setAccessibleName("Plot or table")
        self.tabs.setTabVisible(1, False)
        layout = QVBoxLayout(self)
        layout.addLayout(
            row(
                label(plan.name, 19, True),
                None,
                self.progress,
                label("How many"),
                self.count,
                self.start,
            )
        )
        layout.addWidget(self.tabs, 1)
        layout.addLayout(foot := row(self.note, button("Close", self.reject)))
        foot.setStretch(0, 1)
        self.resize(
            min(parent.window().width() - 30, 1200), min(parent.window().height() - 20, 900)
        )
        self.tasks.ended.connect(partial(self._enable, True))
        self.count.selectAll()
        self.count.setFocus()

    def _enable(self, free: bool) -> None:
        for part in (self.start, self.count):
            part.setEnabled(free)
        if free:
            self.count.setFocus()

    def _start(self) -> None:
        count, seed = self.count.value(), secrets.randbelow(1_000_000_000)

        def job(progress: Progress) -> ReplaySummary:
            plan, terms = self._plan, self._terms
            return replay_many(plan, terms, seed, count, progress=progress, folder=self._folder)

        self._enable(False)
        self.tasks.run_long("Games", job, self._show, partial(warn, self, "It cannot be replayed"))

    def _show(self, outcome: ReplaySummary) -> None:
        if not outcome.replays:
            self.note.setText("It was stopped before any replay was finished.")
            return
        self.plot.show_spreads(win_ranges(self._plan, outcome))
        self.table.show_table(outcome.table(), TableLinks(mine=self._plan.managed, links=False))
        self.tabs.setTabVisible(1, True)
        key = _KEY + " The red diamond is its real record." * bool(self._plan.schedule)
        self.note.setText(f"{outcome.replays} replay{'s' * (outcome.replays > 1)}. {key}")

    def reject(self) -> None:
        self.tasks.finish()
        super().reject()
