"""Lists the earlier versions of the user's teams, deleted ones too, and brings one back."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hotstove.errors import BadInput
from hotstove.files.teams import team_store
from hotstove.files.teams.team_store import TeamEntry, TeamVersion
from hotstove.teams.catalog import what_it_has
from hotstove.teams.team_edits import differences, with_made_cards
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import STRETCH, Panel, button, combo_box, label, set_status, table
from hotstove.ui.theme import style

_NONE = "There is none yet. One is kept whenever a team is changed, imported again or deleted."

_Versions = list[tuple[TeamVersion, TeamEntry]]


class TeamVersionsDialog(OrderedDialog):
    """The list. Signal: chosen(job), where the job brings a version back and returns the team."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, team_id: str) -> None:
        super().__init__(parent, "Earlier versions and deleted teams", (760, 480))
        self._tasks = TaskQueue(self)
        self._found: _Versions = []
        self._today: dict[str, str] = {}
        self.teams = combo_box("Team", {"": "All my teams, and those that were deleted"})
        self.model = RowsModel(("Team", "As it was until", "Players", "Cards"), self)
        self.list = table(self.model, (STRETCH, 150, 70, 170), 26, name="Earlier versions")
        self.list.horizontalHeader().show()
        self.note = label("Looking…", wrap=True)
        self.note.setMinimumHeight(56)
        self.beside = button("Add it as another team", self._add_beside)
        self.put_back = button("Bring it back", self._put_back)
        self._enable_buttons(False)

        foot = row(None, button("Close", self.reject), self.beside, self.put_back)
        self.setLayout(column(self.teams, Grow(Panel("", self.list)), self.note, foot))
        self.teams.activated.connect(self._list)
        self.list.selectionModel().currentRowChanged.connect(self._compare)
        self._tasks.run(_versions_and_teams, partial(self._fill, team_id), self._show_problem)

    @property
    def _version(self) -> TeamVersion | None:
        version: TeamVersion | None = self.model.key(self.list.currentIndex())
        return version

    def _fill(self, team_id: str, listed: tuple[_Versions, dict[str, str]]) -> None:
        self._found, self._today = found, today = listed
        deleted = {x.id: f"{x.name} (deleted)" for _, x in reversed(found) if x.id not in today}
        for each, name in (today | deleted).items():
            self.teams.addItem(name, each)
        if any(version.team_id == team_id for version, _ in found):
            self.teams.setCurrentIndex(self.teams.findData(team_id))
        self._list()

    def _list(self) -> None:
        wanted = self.teams.currentData()
        rows = [self._row(x, team) for x, team in self._found if wanted in ("", team.id)]
        self.model.reset_to(self.model.header, rows)
        self._enable_buttons(False)
        self._say(_NONE)
        self.list.selectRow(0)
        self.list.setFocus()

    def _row(self, version: TeamVersion, team: TeamEntry) -> Row:
        cells = (
            Cell(team.name if team.id in self._today else f"{team.name} (deleted)"),
            Cell(f"{version.until:%Y-%m-%d %H:%M:%S}"),
            Cell("" if team.problem else str(team.size)),
            Cell(what_it_has(team), color=style.RED if team.problem else style.MUTED),
        )
        return Row(cells, version)

    def _compare(self) -> None:
        version = self._version
        if version is None:
            return

        def compared(words: str) -> None:
            if version == self._version:
                self._say(words)
                self._enable_buttons(True)

        def failed(message: str) -> None:
            if version == self._version:
                self._show_problem(message)

        self._enable_buttons(False)
        self._say("")
        exists = version.team_id in self._today
        self._tasks.run(partial(_described, version, exists), compared, failed)

    def _enable_buttons(self, sound: bool) -> None:
        self.put_back.setEnabled(sound)
        self.beside.setEnabled(sound)

    def _say(self, text: str) -> None:
        set_status(self.note, text, usual=style.INK)

    def _show_problem(self, message: str) -> None:
        set_status(self.note, message, bad=True)

    def _put_back(self) -> None:
        if version := self._version:
            self.accept()
            self.chosen.emit(partial(team_store.restore_version, version))

    def _add_beside(self) -> None:
        if version := self._version:
            self.accept()
            self.chosen.emit(partial(team_store.restore_team, version.path))


def _versions_and_teams() -> tuple[_Versions, dict[str, str]]:
    return team_store.earlier_teams(), {team.id: team.name for team in team_store.own_teams()}


def _described(version: TeamVersion, exists: bool) -> str:
    """How a version differs from today's team. Raises BadInput if it is damaged."""
    earlier = team_store.open_version(version)
    if not exists:
        return "This team was deleted. It comes back with its cards and its lineups."
    try:
        today = team_store.open_team(version.team_id)
    except BadInput:
        return "This version opens, and today's does not."
    said = differences(with_made_cards(earlier), with_made_cards(today))
    if not said:
        return "It has the same players and cards as today's team."
    return " ".join([*said, "If you bring it back, today's team is kept in this list."])
