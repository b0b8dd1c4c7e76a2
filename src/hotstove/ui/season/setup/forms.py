"""What there is to choose for each kind of season: a real one, a league, and a series."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QVBoxLayout, QWidget

from hotstove.errors import BadInput
from hotstove.history.seasons import all_teams
from hotstove.league import new_plans
from hotstove.league.new_plans import LeagueEntry
from hotstove.league.plan import LONGEST_SCHEDULE, SeasonClub, SeasonPlan
from hotstove.teams.catalog import resolve_team
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.layouts import row
from hotstove.ui.common.team_picker import TeamPicker
from hotstove.ui.common.widgets import button, label, link
from hotstove.ui.season.setup.playoffs import length_picker
from hotstove.ui.theme import style

_FILES = "Schedules and game logs (*.txt *.TXT *.csv *.CSV *.tsv *.xlsx *.XLSX *.zip *.ZIP)"
_BUILT_IN = "A balanced schedule of the right length is built in."
_WHERE = "Free at retrosheet.org, or use any sheet with Date, Away and Home."


class SeasonForm(QWidget):
    """Signal: changed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(0, 0, 0, 0)

    def _add(self, title: str, *parts: QWidget) -> None:
        self.body.addSpacing(6)
        self.body.addWidget(label(title.upper(), 11, True, style.MUTED))
        for part in parts:
            self.body.addWidget(part)

    def planner(self) -> Callable[[], SeasonPlan]:
        """What it returns runs off the window's thread, and raises BadInput."""
        raise NotImplementedError

    def clubs_so_far(self) -> Callable[[], list[SeasonClub]]:
        """What to list while they make no season."""
        return list


class RealSeasonForm(SeasonForm):
    def __init__(self, year: int) -> None:
        super().__init__()
        teams = all_teams()
        self.file: Path | None = None
        self.year = QSpinBox(minimum=teams[0].year, maximum=teams[-1].year)
        self.year.setValue(year)
        self.year.setFont(style.font(21, True))
        self.year.setAccessibleName("Year")
        self.leagues = QComboBox()
        self.leagues.setAccessibleName("Leagues")
        self.source = label(_BUILT_IN, wrap=True)
        self.pick = button("Use a schedule or game log…", self._pick_file)
        self.drop = link("Back to the built-in schedule", partial(self.use_file, None), tabbed=True)
        self.lineups = QCheckBox("Real lineups (needs a game log)")
        self.all_games = QCheckBox("Play games that were never made up")
        self._where = label(_WHERE, 12, color=style.MUTED, wrap=True)
        self._add("Year", self.year)
        self._add("Leagues", self.leagues)
        self._add("Schedule", self.source, self.pick, self.lineups, self.all_games)
        self.body.addWidget(self.drop)
        self.body.addWidget(self._where)
        self.body.addStretch()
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
        """Retrosheet's files have their year in their names."""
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
    """Of teams from any years, picked one by one."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.entries: list[LeagueEntry] = []
        self.picker = TeamPicker()
        self.picker.results.setColumnHidden(1, True)
        self.picker.results.setColumnWidth(2, 56)
        self.picker.results.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.picker.picked.connect(self.add)
        self._add(title, self.picker)
        self.body.addLayout(
            row(None, link("My own teams", lambda: self.picker.setText("my "), tabbed=True))
        )
        self.body.addWidget(self.picker.results, 1)

    def add(self, team: str) -> None:
        """It joins the league and division of the one before it."""
        if all(entry.team != team for entry in self.entries):
            self.entries.append((self.entries or [LeagueEntry("")])[-1]._replace(team=team))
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
    def __init__(self) -> None:
        super().__init__("Add teams, from any years")
        self.games = QSpinBox(minimum=1, maximum=LONGEST_SCHEDULE)
        self.games.setValue(42)
        self.games.setAccessibleName("Games for each team")
        self.games.valueChanged.connect(self.changed)
        self._add("Games for each team", self.games)

    def planner(self) -> Callable[[], SeasonPlan]:
        return partial(new_plans.own_league, "My league", list(self.entries), self.games.value())


class SeriesForm(PickedTeamsForm):
    def __init__(self) -> None:
        super().__init__("Two teams: the first opens at home")
        self.length = length_picker(7)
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
