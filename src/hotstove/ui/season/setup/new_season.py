"""Sets up a season, a league or a series."""

import secrets
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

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
from hotstove.ui.common.layouts import Grow, OrderedDialog, add_parts, column, row
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.common.placement import is_cramped
from hotstove.ui.common.tasks import Progress, TaskQueue
from hotstove.ui.common.widgets import (
    Panel,
    button,
    label,
    line_edit,
    link,
    main_button,
    set_status,
)
from hotstove.ui.new_game.rules_panel import RulesPanel
from hotstove.ui.season.many_replays import ManyReplaysDialog
from hotstove.ui.season.progress import ProgressLine
from hotstove.ui.season.setup import forms
from hotstove.ui.season.setup.clubs import GROUP_COLUMNS, ClubList, in_groups
from hotstove.ui.season.setup.playoffs import PlayoffsDialog
from hotstove.ui.theme import style

_SIDE_BY_SIDE = 700  # The least width for the teams and the rules.


class NewSeasonDialog(OrderedDialog):
    """The form for each form of season, its teams and its rules. Signal: made(season)."""

    made = Signal(object)

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        size = min(parent.width() - 30, 1180), min(parent.height() - 40, 760)
        super().__init__(parent, "New season or series", size)
        self.plan: SeasonPlan | None = None
        self._asked = 0  # How many plans were asked for. Only the last is shown.
        self._playoffs: dict[frozenset[tuple[str, str]], PlayoffFormat] = {}
        self.tasks = TaskQueue(self)
        year = preferences.teams[0].partition("-")[0]
        self.real = forms.RealSeasonForm(int(year) if year.isdecimal() and len(year) == 4 else 1980)
        self.league, self.series = forms.LeagueForm(), forms.SeriesForm()
        self.kinds = QTabWidget()
        self.kinds.tabBar().setAccessibleName("Kind of season")
        titles = ("A real season", "My own league", "A series")
        for form, title in zip((self.real, self.league, self.series), titles, strict=True):
            self.kinds.addTab(form, title)
            form.changed.connect(self._plan_again)
        self.kinds.currentChanged.connect(self._plan_again)
        self.rules = RulesPanel(preferences, self.tasks)
        for box in (*self.rules.league_boxes.values(), self.rules.seven):
            box.hide()  # Each park has its own league's rules.
        self.rules.body.addStretch()
        self.rules.setFixedWidth(260)
        self._lay_out()
        self.tasks.began.connect(self._enable)
        self.tasks.ended.connect(self._enable)
        self._plan_again()
        self.real.year.selectAll()
        self.real.year.setFocus()

    def _lay_out(self) -> None:
        left = Panel("", self.kinds)
        left.setFixedWidth(310 if is_cramped(self) else 350)
        right = FoldingPanels({"Teams": self._teams_panel(), "Rules": self.rules}, _SIDE_BY_SIDE)
        self._panels = (left, right)
        self.name = line_edit("Name", longest=LONGEST_NAME)
        self.name.setMinimumWidth(200 if is_cramped(self) else 300)
        self.many = button("Replay it many times…", self._replay_many)
        self.start = main_button("Start the season", self._start)
        self.start.setMinimumWidth(180)
        buttons = row(button("Cancel", self.reject), self.start)
        foot = row(label("Name"), self.name, None, ProgressLine(self.tasks), self.many, buttons)
        self.setLayout(column(label(self.windowTitle(), 19, True), Grow(row(left, right)), foot))

    def _teams_panel(self) -> Panel:
        self.clubs, self.summary = ClubList(), label(wrap=True)
        self.clubs.placed.connect(self.league.place)
        self.remove = link("Take this team out", self._remove, tabbed=True)
        self.playoffs = link("Set the play-offs…", self._set_playoffs, tabbed=True)
        self._hint = label("Double-click a league or division to change it.", 12, color=style.MUTED)
        panel = Panel("Teams", Grow(self.clubs), self._hint, self.summary)
        add_parts(panel.header, self.remove, self.playoffs)
        return panel

    @property
    def _form(self) -> forms.SeasonForm:
        return (self.real, self.league, self.series)[self.kinds.currentIndex()]

    def _plan_again(self) -> None:
        self.plan, self._asked = None, self._asked + 1
        asked, planner, so_far = self._asked, self._form.planner(), self._form.clubs_so_far()
        self._enable()

        def plan() -> tuple[SeasonPlan | str, list[SeasonClub]]:
            try:
                made = planner() if asked == self._asked else ""
            except BadInput as error:
                made = str(error)
            return made, so_far()

        self.tasks.run(plan, lambda x: self._show(asked, *x), self._say)

    def _show(self, asked: int, plan: SeasonPlan | str, picked: list[SeasonClub]) -> None:
        if asked != self._asked:
            return
        clubs = picked if picked or isinstance(plan, str) else in_groups(plan)
        self.clubs.show_clubs(clubs, editable=self._form is self.league)
        for place in GROUP_COLUMNS:
            self.clubs.setColumnHidden(place, self._form is self.series)
        if isinstance(plan, str):
            self.name.setPlaceholderText("")
            # It is not wrong to have only begun to pick the teams.
            self._say(plan, bad=self._form is self.real or len(picked) > 1)
        else:
            self.plan = plan._replace(bracket=self._playoffs.get(_entries(plan), plan.bracket))
            self.name.setPlaceholderText(plan.name)
            self._say(" ".join([_summary(self.plan), *plan.notes]), bad=False)
        self._enable()

    def _say(self, words: str, bad: bool = True) -> None:
        set_status(self.summary, words[:700], bad, usual=style.INK)

    def _enable(self) -> None:
        for part in (self.start, self.many, self.playoffs):
            part.setEnabled(self.plan is not None and not self.tasks.busy)
        for panel in self._panels:
            panel.setEnabled(not self.tasks.busy)
        self.start.setText("Start the series" if self._form is self.series else "Start the season")
        self.remove.setVisible(self._form is not self.real)
        self.remove.setEnabled(bool(self.clubs.clubs))
        self.playoffs.setVisible(self._form is not self.series)
        self._hint.setVisible(self._form is self.league)

    def _remove(self) -> None:
        if isinstance(form := self._form, forms.PickedTeamsForm) and self.clubs.clubs:
            form.remove(self.clubs.clubs[self.clubs.currentRow()].id)

    def _set_playoffs(self) -> None:
        if (plan := self.plan) is None:
            return

        def keep(playoffs: PlayoffFormat) -> None:
            self._playoffs[_entries(plan)] = playoffs
            self._plan_again()

        dialog = PlayoffsDialog(self, plan)
        dialog.chosen.connect(keep)
        open_dialog(dialog)

    def _chosen(self) -> tuple[SeasonPlan, Equipment] | None:
        if self.plan is None:
            return None
        try:
            equipment = season_equipment(self.rules.ruleset, self.rules.switches, self.rules.deck)
        except BadInput as error:
            warn(self, "The season cannot start", str(error))
            return None
        managed = frozenset(x.id for x in self.plan.clubs if x.id in self.clubs.managed)
        name = self.name.text().strip() or self.plan.name[:LONGEST_NAME]
        return self.plan._replace(name=name, managed=managed), equipment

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
        super().reject()


def _entries(plan: SeasonPlan) -> frozenset[tuple[str, str]]:
    """Each team with its league. Play-offs that he has set hold for as long as these do."""
    return frozenset((club.id, club.league) for club in plan.clubs)


def _summary(plan: SeasonPlan) -> str:
    if not plan.schedule:
        return f"The first to win {plan.bracket.best_of[0] // 2 + 1}."
    first, last = (short_date(plan.schedule[n].date) for n in (0, -1))
    names, lengths = rounds_of(plan.bracket, plan.clubs), plan.bracket.best_of
    rounds = ", ".join(f"{x} (best of {lengths[: n + 1][-1]})" for n, x in enumerate(names))
    then = f"Then: {rounds}." if rounds else "No play-offs."
    games = f"{len(plan.clubs)} teams play {len(plan.schedule):,} games"
    return f"{games}, from {first} to {last}. {then}"
