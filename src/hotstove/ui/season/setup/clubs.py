"""Lists of a season's teams, and the choice of those that the user manages."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from hotstove.league.plan import SeasonClub, SeasonPlan
from hotstove.ui.common.layouts import OrderedDialog, row
from hotstove.ui.common.widgets import Panel, button, label, main_button
from hotstove.ui.theme import style


class ClubList(QTableWidget):
    """Teams, each with a tick for the user's own. In a league of his own he types where it plays.

    Signal: placed(team, league, division).
    """

    placed = Signal(str, str, str)

    def __init__(self) -> None:
        super().__init__(0, 4)
        self.managed: set[str] = set()
        self.clubs: Sequence[SeasonClub] = ()
        self.setObjectName("plain")
        self.setAccessibleName("Teams")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalHeaderLabels(["Tick the teams you manage", "League", "Division", "Real"])
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(23)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(style.LEFT)
        for column, width in ((1, 84), (2, 84), (3, 64)):
            self.setColumnWidth(column, width)
        self.itemChanged.connect(self._changed)
        self.itemDoubleClicked.connect(self._tick)

    def show_clubs(self, clubs: Sequence[SeasonClub], editable: bool = False) -> None:
        self.clubs, flag = clubs, Qt.ItemFlag
        self.blockSignals(True)
        self.setRowCount(len(clubs))
        for n, club in enumerate(clubs):
            division = club.division if editable else club.group.removeprefix(club.league).strip()
            record = "{}-{}".format(*club.real) * any(club.real)
            for column, text in enumerate((club.name, club.league, division, record)):
                item = QTableWidgetItem(text)
                if not (editable and column in (1, 2)):
                    item.setFlags(item.flags() & ~flag.ItemIsEditable)
                if not column:
                    item.setCheckState(Qt.CheckState(2 * (club.id in self.managed)))
                self.setItem(n, column, item)
        self.blockSignals(False)

    def _tick(self, item: QTableWidgetItem) -> None:
        if not item.column():
            item.setCheckState(Qt.CheckState(2 - item.checkState().value))

    def _changed(self, item: QTableWidgetItem) -> None:
        club = self.clubs[item.row()]
        if item.column():
            league, division = (self.model().index(item.row(), n).data()[:30] for n in (1, 2))
            self.placed.emit(club.id, league, division)
        elif item.checkState() is Qt.CheckState.Checked:
            self.managed.add(club.id)
        else:
            self.managed.discard(club.id)


def in_groups(plan: SeasonPlan) -> list[SeasonClub]:
    return [club for clubs in plan.groups.values() for club in clubs]


class ManagedTeamsDialog(OrderedDialog):
    """Signal: chosen(teams)."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, plan: SeasonPlan) -> None:
        super().__init__(parent)
        self.list = ClubList()
        self.list.managed = set(plan.managed)
        self.list.show_clubs(in_groups(plan))
        self.ok = main_button("Save", self.accept)
        note = "Their games wait for you. You can still play any other game, or auto-play your own."
        lay_out_choice(self, "Teams I manage", self.list, note, self.ok)
        self.accepted.connect(lambda: self.chosen.emit(frozenset(self.list.managed)))


def club_picker(clubs: Collection[SeasonClub], team: str) -> QComboBox:
    picker = QComboBox()
    picker.setAccessibleName("Team")
    picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for club in sorted(clubs, key=lambda club: club.name):
        picker.addItem(club.name, club.id)
    picker.setCurrentIndex(max(picker.findData(team), 0))
    return picker


def lay_out_choice(dialog: QDialog, title: str, body: QWidget, note: str, ok: QWidget) -> None:
    dialog.setWindowTitle(title)
    panel = Panel()
    panel.body.addWidget(body)
    layout = QVBoxLayout(dialog)
    layout.addWidget(label(title, 19, True))
    layout.addWidget(panel, 1)
    layout.addWidget(label(note, 12, color=style.MUTED, wrap=True))
    layout.addLayout(row(None, button("Cancel", dialog.reject), ok))
    dialog.resize(620, 580)
