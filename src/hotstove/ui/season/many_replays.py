"""Plays a season many times over, and plots what came of it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTabWidget, QWidget

from hotstove.baseball.wording import counted
from hotstove.game.equipment import Equipment
from hotstove.league.games.start import new_seed
from hotstove.league.pages.page import TableLinks
from hotstove.league.plan import SeasonPlan
from hotstove.league.replays import ReplaySummary, replay_many, win_ranges
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row, scrolling
from hotstove.ui.common.messages import warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import Panel, button, label, main_button, spin_box
from hotstove.ui.season.graphs import SpreadPlot
from hotstove.ui.season.progress import ProgressLine
from hotstove.ui.season.stats_table import StatsPanel
from hotstove.ui.theme import style

_MOST = 1000
_ABOUT = "The computer plays it from the first day, on every core. Only the totals are kept."
_KEY = "The bars show how often a team won so many games."


class ManyReplaysDialog(OrderedDialog):
    """Replays a plan many times. Given a saved season's `folder`, it uses that season's cards."""

    def __init__(
        self, parent: QWidget, plan: SeasonPlan, equipment: Equipment, folder: Path | None = None
    ) -> None:
        room = parent.window().size()
        size = min(room.width() - 30, 1200), min(room.height() - 20, 900)
        super().__init__(parent, "Many replays", size)
        self._plan, self._replay = plan, partial(replay_many, plan, equipment, folder=folder)
        self.tasks = TaskQueue(self)
        self.count = spin_box("How many replays", 10 if len(plan.schedule) > 200 else 100, _MOST)
        self.start = main_button("Replay", self._start)
        self.plot = SpreadPlot("Pennant chance" if plan.schedule else "Wins the series")
        self.table, self.progress = StatsPanel(), ProgressLine(self.tasks)
        self.note = label(_ABOUT, color=style.MUTED, wrap=True)
        self.tabs = QTabWidget()
        self.tabs.addTab(Panel("", scrolling(self.plot)), "Spread of wins")
        self.tabs.addTab(self.table, "Table")
        self.tabs.tabBar().setAccessibleName("Plot or table")
        self.tabs.setTabVisible(1, False)
        title = label(plan.name, 19, True)
        top = row(title, None, self.progress, label("How many"), self.count, self.start)
        foot = row(Grow(self.note), button("Close", self.reject))
        self.setLayout(column(top, Grow(self.tabs), foot))
        self.tasks.began.connect(self._enable)
        self.tasks.ended.connect(self._enable)
        self.finished.connect(self.tasks.finish)
        self.count.selectAll()
        self.count.setFocus()

    def _enable(self) -> None:
        for part in (self.start, self.count):
            part.setEnabled(not self.tasks.busy)
        if not self.tasks.busy:
            self.count.setFocus()

    def _start(self) -> None:
        replay = partial(self._replay, new_seed(), self.count.value())
        failed = partial(warn, self, "It cannot be replayed")
        self.tasks.run_long("Games", lambda x: replay(progress=x), self._show, failed)

    def _show(self, outcome: ReplaySummary) -> None:
        if not outcome.replays:
            self.note.setText("It was stopped before any replay was finished.")
            return
        self.plot.show_spreads(win_ranges(self._plan, outcome))
        self.table.show_table(outcome.table(), TableLinks(mine=self._plan.managed, links=False))
        self.tabs.setTabVisible(1, True)
        note = f"{counted(outcome.replays, 'replay')}. {_KEY}"
        if self._plan.schedule:
            note += " The red diamond is its real record."
        self.note.setText(note)
