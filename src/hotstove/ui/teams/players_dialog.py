"""Picks a team, and then all of it or some of its men, for a team of the user's own."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QStackedWidget, QTableView, QWidget

from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam
from hotstove.tabletop.cards.player_cards import Role
from hotstove.teams.player_edits import positions_of
from hotstove.teams.team_edits import whole_team
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.team_picker import TeamPicker
from hotstove.ui.common.widgets import STRETCH, Panel, label, table
from hotstove.ui.theme import style


def place_of(man: OwnPlayer) -> str:
    """Where a man plays, in a few words."""
    if man.role is not Role.FIELDER:
        return man.role.capitalize()
    return " ".join(at.code for at in positions_of(man)) or "Anywhere"


def selected_men(view: QTableView, team: OwnTeam) -> list[OwnPlayer]:
    rows = sorted(index.row() for index in view.selectionModel().selectedRows())
    return [team.players[n] for n in rows]


class PlayersDialog(OrderedDialog):
    """A team's men, to pick for the team that they go `into`. With none, it offers a team whole.

    Signal: chosen(source, men, move).
    """

    chosen = Signal(object, object, bool)

    def __init__(self, parent: QWidget, into: OwnTeam | None) -> None:
        super().__init__(parent, f"Players for {into.name}" if into else "Copy a team", (520, 560))
        self._tasks, self._into = TaskQueue(self), into
        self.source: OwnTeam | None = None
        self.picker = TeamPicker()
        self.picker.setPlaceholderText("Find a team: type a year, a city or a name")
        self.title = label("", 15, True)
        self.model = RowsModel(("Player", "Position"), self)
        self.men = table(self.model, (STRETCH, 170), name="Players")
        modes = QTableView.SelectionMode
        self.men.setSelectionMode(modes.MultiSelection if into else modes.NoSelection)
        pages = QStackedWidget()
        pages.addWidget(self.men)
        pages.addWidget(self.picker.results)
        self.copy = QPushButton("Copy them" if into else "Copy this team")
        self.move_them, cancel = QPushButton("Move them"), QPushButton("Cancel")
        self.copy.setDefault(True)
        hint = label("Click each man that you want." if into else "", 12, color=style.MUTED)
        foot = row(hint, None, cancel, self.move_them, self.copy)
        self.setLayout(column(self.picker, Grow(Panel("", self.title, pages)), foot))

        self.picker.textChanged.connect(lambda text: pages.setCurrentIndex(bool(text.strip())))
        self.picker.picked.connect(self._load)
        self.men.selectionModel().selectionChanged.connect(self._refresh)
        self.copy.clicked.connect(partial(self._choose, move=False))
        self.move_them.clicked.connect(partial(self._choose, move=True))
        cancel.clicked.connect(self.reject)
        self._refresh()

    def _load(self, team_id: str) -> None:
        self.title.setText("Loading…")
        self._tasks.run(partial(whole_team, team_id), self._loaded, self.title.setText)

    def _loaded(self, team: OwnTeam) -> None:
        self.source = team
        self.title.setText(team.name)
        rows = [
            Row((Cell(x.player.name), Cell(place_of(x), color=style.MUTED, size=12)), x.player.id)
            for x in team.players
        ]
        self.model.reset_to(self.model.header, rows)
        self._refresh()

    def _refresh(self) -> None:
        source, into = self.source, self._into
        ready = source is not None and (into is None or self.men.selectionModel().hasSelection())
        self.copy.setEnabled(ready)
        self.move_them.setEnabled(ready)
        self.move_them.setVisible(bool(source and into and source.id not in ("", into.id)))

    def _choose(self, *_: object, move: bool) -> None:
        assert self.source
        self.accept()
        self.chosen.emit(self.source, selected_men(self.men, self.source), move)
