"""Sets up a season, a league or a series."""

import secrets
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QTabWidget, QVBoxLayout, QWidget

from hotstove.errors import BadInput
from hotstove.files.settings.preferences import Preferences
from hotstove.game.equipment import Equipment
from hotstove.league.library import LONGEST_NAME
from hotstove.league.new_plans import season_equipment
from hotstove.league.pages.games import short_date
from hotstove.league.plan import PlayoffFormat, SeasonClub, SeasonPlan
from hotstove.league.playoffs import rounds_of
from hotstove.league.season import Season
from hotstove.ui.common.folding import FoldingPanels
from hotstove.ui.common.layouts import OrderedDialog, row
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.common.placement import is_cramped
from hotstove.ui.common.tasks import Progress, TaskQueue
from hotstove.ui.common.widgets import Panel, button, label, link, main_button
from hotstove.ui.new_game.rules_panel import RulesPanel
from hotstove.ui.season.many_replays import ManyReplaysDialog
from hotstove.ui.season.progress import ProgressLine
from hotstove.ui.season.setup import forms
from hotstove.ui.season.setup.clubs import ClubList, in_groups
from hotstove.ui.season.setup.playoffs import PlayoffsDialog
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor

_SIDE_BY_SIDE = 700  # The least width for the teams and the rules.


class NewSeasonDialog(OrderedDialog):
    """Signal: made(season)."""

    made = Signal(object)

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setWindowTitle("New season or series")
        self.plan: SeasonPlan | None = None
        self._asked, self._bracket = 0, dict[frozenset[tuple[str, str]], PlayoffFormat]()
        self._background, self.tasks = TaskQueue(self), TaskQueue(self)
        year = preferences.teams[0].partition("-")[0]
        self.real = forms.RealSeasonForm(int(year) if year.isdecimal() and len(year) == 4 else 1980)
        self.league, self.series = forms.LeagueForm(), forms.SeriesForm()
        self.kinds = QTabWidget()
        self.kinds.tabBar().setAccessibleName("Kind of season")
        titles = ("A real season", "My own league", "A series")
        for kind, title in zip((self.real, self.league, self.series), titles, strict=True):
            self.kinds.addTab(kind, title)
            kind.changed.connect(self._plan_again)
        self.kinds.currentChanged.connect(self._plan_again)
        self.rules = RulesPanel(preferences, self._background)
        for box in (*self.rules.league_boxes.values(), self.rules.seven):
            box.hide()  # Each park has its own league's rules.
        self.rules.body.addStretch()
        self.rules.setFixedWidth(260)
        self._lay_out()
        self.resize(min(parent.width() - 30, 1180), min(parent.height() - 40, 760))
        self.tasks.began.connect(self._enable)
        self.tasks.ended.connect(self._enable)
        self._plan_again()
        self.real.year.selectAll()
        self.real.year.setFocus()

    def _lay_out(self) -> None:
        left = Panel()
        left.body.addWidget(self.kinds)
        left.setFixedWidth(310 if is_cramped(self) else 350)
        self._panels = (
            left,
            FoldingPanels({"Teams": self._teams_panel(), "Rules": self.rules}, _SIDE_BY_SIDE),
        )
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName("Name")
        self.name.setMinimumWidth(200 if is_cramped(self) else 300)
        self.many = button("Replay it many times…", self._replay_many)
        self.start = main_button("Start the season", self._start)
        self.start.setMinimumWidth(180)
        foot = row(label("Name"), self.name, None, ProgressLine(self.tasks), self.many)
        foot.addLayout(row(button("Cancel", self.reject), self.start))
        layout = QVBoxLayout(self)
        layout.addWidget(label(self.windowTitle(), 19, True))
        layout.addLayout(row(*self._panels), 1)
        layout.addLayout(foot)

    def _teams_panel(self) -> Panel:
        self.clubs, self.summary = ClubList(), label(wrap=True)
        self.clubs.placed.connect(self.league.place)
        self.remove = link("Take this team out", self._remove, tabbed=True)
        self.playoffs = link("Set the play-offs…", self._set_playoffs, tabbed=True)
        self._hint = label("Double-click a league or division to change it.", 12, color=style.MUTED)
        panel = Panel("Teams")
        panel.header.addWidget(self.remove)
        panel.header.addWidget(self.playoffs)
        for part in (self.clubs, self._hint, self.summary):
            panel.body.addWidget(part, part is self.clubs)
        return panel

    @property
    def _kind(self) -> forms.SeasonForm:
        return (self.real, self.league, self.series)[self.kinds.currentIndex()]

    def _plan_again(self) -> None:
        self.plan, self._asked = None, self._asked + 1
        asked, planner, so_far = self._asked, self._kind.planner(), self._kind.clubs_so_far()
        self._enable()

        def plan() -> tuple[SeasonPlan | str, list[SeasonClub]]:
            try:
                made = planner() if asked == self._asked else ""
            except BadInput as error:
                made = str(error)
            return made, so_far()

        self._background.run(plan, lambda x: self._show(asked, *x), self._say)

    def _show(self, asked: int, plan: SeasonPlan | str, picked: list[SeasonClub]) -> None:
        if asked != self._asked:
            return
        clubs = picked if picked or isinstance(plan, str) else in_groups(plan)
        self.clubs.show_clubs(clubs, editable=self._kind is self.league)
        for column in (1, 2):
            self.clubs.setColumnHidden(column, self._kind is self.series)
        if isinstance(plan, str):
            self.name.setPlaceholderText("")
            self._say(plan, wrong=self._kind is self.real or len(picked) > 1)
        else:
            self.plan = plan._replace(bracket=self._bracket.get(_field(plan), plan.bracket))
            self.name.setPlaceholderText(plan.name)
            self.summary.setText(" ".join([_summary(self.plan), *plan.notes])[:700])
            recolor(self.summary, style.INK)
        self._enable()

    def _say(self, trouble: str, wrong: bool = True) -> None:
        """It is not `wrong` to have only begun to pick the teams."""
        self.summary.setText(trouble[:700])
        recolor(self.summary, style.RED if wrong else style.INK)

    def _enable(self) -> None:
        for part in (self.start, self.many, self.playoffs):
            part.setEnabled(self.plan is not None and not self.tasks.busy)
        for panel in self._panels:
            panel.setEnabled(not self.tasks.busy)
        self.start.setText("Start the series" if self._kind is self.series else "Start the season")
        self.remove.setVisible(self._kind is not self.real)
        self.remove.setEnabled(bool(self.clubs.clubs))
        self.playoffs.setVisible(self._kind is not self.series)
        self._hint.setVisible(self._kind is self.league)

    def _remove(self) -> None:
        if isinstance(kind := self._kind, forms.PickedTeamsForm) and self.clubs.clubs:
            kind.remove(self.clubs.clubs[self.clubs.currentRow()].id)

    def _set_playoffs(self) -> None:
        if plan := self.plan:
            dialog = PlayoffsDialog(self, plan)
            dialog.chosen.connect(partial(self._bracket.__setitem__, _field(plan)))
            dialog.chosen.connect(self._plan_again)
            open_dialog(dialog)

    def _chosen(self) -> tuple[SeasonPlan, Equipment] | None:
        if self.plan is None:
            return None
        try:
            terms = season_equipment(self.rules.ruleset, self.rules.switches, self.rules.deck)
        except BadInput as error:
            warn(self, "The season cannot start", str(error))
            return None
        managed = frozenset(x.id for x in self.plan.clubs if x.id in self.clubs.managed)
        name = self.name.text().strip() or self.plan.name[:LONGEST_NAME]
        return self.plan._replace(name=name, managed=managed), terms

    def _replay_many(self) -> None:
        if chosen := self._chosen():
            open_dialog(ManyReplaysDialog(self, *chosen))

    def _start(self) -> None:
        if chosen := self._chosen():
            seed = secrets.randbelow(1_000_000_000)

            def create(progress: Progress) -> Season:
                return Season.create(*chosen, seed, progress=progress)

            failed = partial(warn, self, "The season cannot start")
            self.tasks.run_long("Making cards", create, self._made, failed)

    def _made(self, season: Season) -> None:
        self.accept()
        self.made.emit(season)

    def reject(self) -> None:
        self._asked += 1
        self.tasks.finish()
        self._background.wait()
        super().reject()


def _field(plan: SeasonPlan) -> frozenset[tuple[str, str]]:
    """A bracket that he has set holds for as long as the same teams are in the same leagues."""
    return frozenset((club.id, club.league) for club in plan.clubs)


def _summary(plan: SeasonPlan) -> str:
    if not plan.schedule:
        return f"The first to win {plan.bracket.best_of[0] // 2 + 1}."
    first, last = (short_date(plan.schedule[n].date) for n in (0, -1))
    names, lengths = rounds_of(plan.bracket, plan.clubs), plan.bracket.best_of
    rounds = ", ".join(f"{x} (best of {lengths[: n + 1][-1]})" for n, x in enumerate(names))
    then = f"Then: {rounds}." if rounds else "No play-offs."
    return (
        f"{len(plan.clubs)} teams play {len(plan.schedule):,} games, from {first} to {last}. {then}"
    )
