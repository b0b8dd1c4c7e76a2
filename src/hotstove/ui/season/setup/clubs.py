"""Lists of a season's teams, and the choice of those that the user manages."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from hotstove.league.plan import SeasonClub, SeasonPlan
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.widgets import Panel, button, combo_box, label, main_button
from hotstove.ui.theme import style

GROUP_COLUMNS = (1, 2)  # The league and the division.
_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ClubList(QTableWidget):
    """Teams, with a tick for each of the user's. In his own league he types where each plays.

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
        for place, width in enumerate((84, 84, 64), 1):
            self.setColumnWidth(place, width)
        self.itemChanged.connect(self._changed)
        self.itemDoubleClicked.connect(self._tick)

    def show_clubs(self, clubs: Sequence[SeasonClub], editable: bool = False) -> None:
        self.clubs = clubs
        self.setRowCount(len(clubs))
        for n, club in enumerate(clubs):
            division = club.division if editable else club.group.removeprefix(club.league).strip()
            record = "{}-{}".format(*club.real) if any(club.real) else ""
            for place, text in enumerate((club.name, club.league, division, record)):
                item = QTableWidgetItem(text)
                if not (editable and place in GROUP_COLUMNS):
                    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
                if not place:
                    item.setCheckState(_TICKED if club.id in self.managed else _CLEAR)
                with QSignalBlocker(self):
                    self.setItem(n, place, item)

    def _tick(self, item: QTableWidgetItem) -> None:
        if not item.column():
            item.setCheckState(_CLEAR if item.checkState() is _TICKED else _TICKED)

    def _changed(self, item: QTableWidgetItem) -> None:
        club, index = self.clubs[item.row()], self.indexFromItem(item)
        if item.column():
            league, division = (index.siblingAtColumn(n).data()[:30] for n in GROUP_COLUMNS)
            self.placed.emit(club.id, league, division)
        elif item.checkState() is _TICKED:
            self.managed.add(club.id)
        else:
            self.managed.discard(club.id)


def in_groups(plan: SeasonPlan) -> list[SeasonClub]:
    return [club for clubs in plan.groups.values() for club in clubs]


def club_picker(clubs: Collection[SeasonClub], team: str) -> QComboBox:
    """A list of the clubs by name, which starts on `team` if that is among them."""
    names = {club.id: club.name for club in sorted(clubs, key=lambda club: club.name)}
    return combo_box("Team", names, team if team in names else None, narrow=True)


class ChoiceDialog(OrderedDialog):
    """A dialog that asks for one thing about a season. Signal: chosen(value)."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, (620, 580))

    def _lay_out(self, body: QWidget, note: str, ok: QWidget) -> None:
        title = label(self.windowTitle(), 19, True)
        about = label(note, 12, color=style.MUTED, wrap=True)
        foot = row(None, button("Cancel", self.reject), ok)
        self.setLayout(column(title, Grow(Panel("", body)), about, foot))


class ManagedTeamsDialog(ChoiceDialog):
    """Asks which teams the user manages. Their ids are `chosen`."""

    def __init__(self, parent: QWidget, plan: SeasonPlan) -> None:
        super().__init__(parent, "Teams I manage")
        self.list = ClubList()
        self.list.managed = set(plan.managed)
        self.list.show_clubs(in_groups(plan))
        self.ok = main_button("Save", self.accept)
        note = "Their games wait for you. You can still play any other game, or auto-play your own."
        self._lay_out(self.list, note, self.ok)
        self.accepted.connect(lambda: self.chosen.emit(frozenset(self.list.managed)))
