"""What there is to choose for each kind of season: a real one, a league, and a series."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from hotstove.errors import BadInput
from hotstove.history.seasons import all_teams
from hotstove.league import new_plans
from hotstove.league.new_plans import LeagueEntry
from hotstove.league.plan import LONGEST_SCHEDULE, SeasonClub, SeasonPlan
from hotstove.teams.catalog import resolve_team
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.layouts import Grow, Part, add_parts, column, fill, row
from hotstove.ui.common.team_picker import TeamPicker
from hotstove.ui.common.widgets import button, combo_box, heading, label, link, spin_box
from hotstove.ui.season.setup.playoffs import length_picker
from hotstove.ui.theme import style

_FILES = "Schedules and game logs (*.txt *.TXT *.csv *.CSV *.tsv *.xlsx *.XLSX *.zip *.ZIP)"
_BUILT_IN = "A balanced schedule of the right length is built in."
_WHERE = "Free at retrosheet.org, or use any sheet with Date, Away and Home."


class SeasonForm(QWidget):
    """The choices for one kind of season, from which its plan is made. Signal: changed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._body = column()
        fill(self, self._body)

    def _add(self, title: str, *parts: Part) -> None:
        add_parts(self._body, 6, heading(title), *parts)

    def planner(self) -> Callable[[], SeasonPlan]:
        """A job that makes the plan off the window's thread, or raises BadInput."""
        raise NotImplementedError

    def clubs_so_far(self) -> Callable[[], list[SeasonClub]]:
        """A job that lists the teams that are picked, even if they make no season yet."""
        return lambda: []


class RealSeasonForm(SeasonForm):
    """A real year's season, on a built-in schedule or that of a file."""

    def __init__(self, year: int) -> None:
        super().__init__()
        teams = all_teams()
        self.file: Path | None = None
        self.year = spin_box("Year", year, least=teams[0].year, most=teams[-1].year)
        self.year.setFont(style.font(21, True))
        self.leagues = combo_box("Leagues")
        self.source = label(_BUILT_IN, wrap=True)
        self.pick = button("Use a schedule or game log…", self._pick_file)
        self.drop = link("Back to the built-in schedule", partial(self.use_file, None), tabbed=True)
        self.lineups = QCheckBox("Real lineups (needs a game log)")
        self.all_games = QCheckBox("Play games that were never made up")
        self._where = label(_WHERE, 12, color=style.MUTED, wrap=True)
        self._add("Year", self.year)
        self._add("Leagues", self.leagues)
        options = (self.pick, self.lineups, self.all_games, self.drop)
        self._add("Schedule", self.source, *options, self._where, None)
        self.year.valueChanged.connect(self._list_leagues)
        self.leagues.activated.connect(self.changed)
        self.lineups.clicked.connect(self.changed)
        self.all_games.clicked.connect(self.changed)
        self._list_leagues()
        self.use_file(None)

    def _list_leagues(self) -> None:
        leagues = sorted({x.league for x in all_teams() if x.year == self.year.value()})
        self.leagues.clear()
        self.leagues.addItem(f"All: {', '.join(leagues)}", "")
        if {"AL", "NL"} < set(leagues):
            self.leagues.addItem("AL and NL", "AL NL")
        for league in leagues if len(leagues) > 1 else ():
            self.leagues.addItem(f"{league} only", league)
        self.changed.emit()

    def _pick_file(self) -> None:
        if path := file_dialogs.which_file(self, "A schedule or game log", _FILES):
            self.use_file(path)

    def use_file(self, path: Path | None) -> None:
        """Takes the schedule from a file, and the year from its name if that has one."""
        self.file = path
        named = path and re.search(r"(?<!\d)\d{4}(?!\d)", path.name)
        if named and self.year.minimum() <= int(named[0]) <= self.year.maximum():
            self.year.setValue(int(named[0]))
        self.source.setText(f"The real dates, from {path.name}" if path else _BUILT_IN)
        self.lineups.setEnabled(path is not None)
        self.lineups.setChecked(False)
        self.all_games.setVisible(path is not None)
        self.drop.setVisible(path is not None)
        self._where.setVisible(path is None)
        self.changed.emit()

    def planner(self) -> Callable[[], SeasonPlan]:
        lineups, leagues = self.lineups.isChecked(), self.leagues.currentData().split()
        year, all_games = self.year.value(), self.all_games.isChecked()
        return partial(new_plans.real_season, year, self.file, lineups, leagues, all_games)


class PickedTeamsForm(SeasonForm):
    """A form whose teams are picked one by one, from any years."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.entries: list[LeagueEntry] = []
        self.picker = TeamPicker()
        self.picker.results.setColumnHidden(1, True)
        self.picker.results.setColumnWidth(2, 56)
        self.picker.results.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.picker.picked.connect(self.add)
        mine = link("My own teams", lambda: self.picker.setText("my "), tabbed=True)
        self._add(title, self.picker, row(None, mine), Grow(self.picker.results))

    def add(self, team: str) -> None:
        """Adds a team, to the league and division of the one before it."""
        if all(entry.team != team for entry in self.entries):
            last = self.entries[-1] if self.entries else LeagueEntry(team)
            self.entries.append(last._replace(team=team))
        self.changed.emit()

    def remove(self, team: str) -> None:
        self.entries = [entry for entry in self.entries if entry.team != team]
        self.changed.emit()

    def place(self, team: str, league: str, division: str) -> None:
        self.entries = [
            LeagueEntry(team, league, division) if x.team == team else x for x in self.entries
        ]
        self.changed.emit()

    def clubs_so_far(self) -> Callable[[], list[SeasonClub]]:
        entries = list(self.entries)
        return lambda: [_listed(entry) for entry in entries]


def _listed(entry: LeagueEntry) -> SeasonClub:
    team = resolve_team(entry.team)
    real = team.wins, team.losses, 0, 0
    return SeasonClub(team.id, team.title, "", entry.league or "League", entry.division, real=real)


class LeagueForm(PickedTeamsForm):
    """A league of the user's own."""

    def __init__(self) -> None:
        super().__init__("Add teams, from any years")
        self.games = spin_box("Games for each team", 42, LONGEST_SCHEDULE)
        self.games.valueChanged.connect(self.changed)
        self._add("Games for each team", self.games)

    def planner(self) -> Callable[[], SeasonPlan]:
        return partial(new_plans.own_league, "My league", list(self.entries), self.games.value())


class SeriesForm(PickedTeamsForm):
    """A series between two teams. A third takes the place of the second."""

    def __init__(self) -> None:
        super().__init__("Two teams: the first opens at home")
        self.length = length_picker("Length of the series", 7)
        self.length.currentIndexChanged.connect(self.changed)
        self._add("Length", self.length)

    def add(self, team: str) -> None:
        del self.entries[1:]
        super().add(team)

    def planner(self) -> Callable[[], SeasonPlan]:
        teams, best_of = [entry.team for entry in self.entries], self.length.currentData()

        def plan() -> SeasonPlan:
            if len(teams) < 2:
                raise BadInput("Pick two teams.")
            return new_plans.series(teams[0], teams[1], best_of)

        return plan
