"""Which teams the user manages, and how the play-offs go."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHeaderView,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from hotstove.errors import BadInput
from hotstove.league.season.plan import LONGEST_SERIES, Bracket, Club, Plan
from hotstove.league.season.playoffs import check_bracket, rounds_of
from hotstove.printing import style
from hotstove.ui.dialogs.messages import tell
from hotstove.ui.tab_order import OrderedDialog
from hotstove.ui.widgets.buttons import button, main_button
from hotstove.ui.widgets.parts import Panel, label, no_mnemonic, row
from hotstove.ui.widgets.scrolling import scrolling

_MOST_QUALIFIERS = 16


class ClubList(QTableWidget):
    """Teams, each with a tick for the user's own. In a league of his own he types where it plays.

    Signal: placed(team, league, division).
    """

    placed = Signal(str, str, str)

    def __init__(self) -> None:
        super().__init__(0, 4)
        self.managed: set[str] = set()
        self.clubs: Sequence[Club] = ()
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

    def show_clubs(self, clubs: Sequence[Club], editable: bool = False) -> None:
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


def in_groups(plan: Plan) -> list[Club]:
    return [club for clubs in plan.groups.values() for club in clubs]


def _lay_out(dialog: QDialog, title: str, body: QWidget, note: str, ok: QWidget) -> None:
    dialog.setWindowTitle(title)
    panel = Panel()
    panel.body.addWidget(body)
    layout = QVBoxLayout(dialog)
    layout.addWidget(label(title, 19, True))
    layout.addWidget(panel, 1)
    layout.addWidget(label(note, 12, color=style.MUTED, wrap=True))
    layout.addLayout(row(None, button("Cancel", dialog.reject), ok))
    dialog.resize(620, 580)


class TeamsDialog(OrderedDialog):
    """Signal: chosen(teams)."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, plan: Plan) -> None:
        super().__init__(parent)
        self.list = ClubList()
        self.list.managed = set(plan.managed)
        self.list.show_clubs(in_groups(plan))
        self.ok = main_button("Save", self.accept)
        note = "Their games wait for you. You can still play any other game, or auto-play your own."
        _lay_out(self, "Teams I manage", self.list, note, self.ok)
        self.accepted.connect(lambda: self.chosen.emit(frozenset(self.list.managed)))


class PlayoffsDialog(OrderedDialog):
    """Signal: chosen(bracket)."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, plan: Plan, begun: bool = False) -> None:
        super().__init__(parent)
        self._plan, bracket = plan, plan.bracket
        self._lengths, self._seeds = list(bracket.best_of), dict(bracket.seeds)
        self.leagues = {
            x: QCheckBox(no_mnemonic(x)) for x in sorted({y.league for y in plan.clubs})
        }
        for league, box in self.leagues.items():
            box.setChecked(league in bracket.leagues)
            box.clicked.connect(self._rebuild)
        self.qualifiers = QSpinBox(minimum=1, maximum=_MOST_QUALIFIERS)
        self.qualifiers.setAccessibleName("Teams from each league")
        self.qualifiers.setValue(bracket.qualifiers)
        self.qualifiers.valueChanged.connect(self._rebuild)
        self.by_hand = QCheckBox("I pick the teams and their seeds myself")
        self.by_hand.setChecked(bool(bracket.seeds))
        self.by_hand.clicked.connect(self._rebuild)
        self.rounds: list[QComboBox] = []
        self.seeds: dict[str, list[QComboBox]] = {}
        self._rest, body = scrolling(QWidget()), QWidget()
        form = QFormLayout(body)
        form.addRow("Leagues that take part", row(*self.leagues.values(), None))
        form.addRow("Teams from each", row(self.qualifiers, None))
        form.addRow(self.by_hand)
        form.addRow(self._rest)
        self.ok = main_button("Start the play-offs over" if begun else "Save", self._save)
        note = "Division winners qualify first, then the best of the rest. Top seeds have any byes."
        note += " The play-off games already played will be taken back." * begun
        _lay_out(self, "The play-offs", body, note, self.ok)
        self._rebuild()

    @property
    def _taking_part(self) -> tuple[str, ...]:
        return tuple(league for league, box in self.leagues.items() if box.isChecked())

    def _rebuild(self) -> None:
        self._lengths[: len(self.rounds)] = [x.currentData() for x in self.rounds]
        self._seeds |= {k: tuple(x.currentData() for x in v) for k, v in self.seeds.items()}
        body, bracket = QWidget(), Bracket(self._taking_part, self.qualifiers.value())
        form, self.rounds = QFormLayout(body), []
        form.setContentsMargins(0, 0, 0, 0)
        for n, name in enumerate(rounds_of(bracket, self._plan.clubs)):
            self.rounds.append(length_picker(self._lengths[: n + 1][-1]))
            self.rounds[-1].setAccessibleName(name)
            form.addRow(name, self.rounds[-1])
        if not self.rounds:
            form.addRow(label("There will be no play-offs.", color=style.MUTED))
        self.seeds = {x: self._seed_pickers(x) for x in bracket.leagues if self.by_hand.isChecked()}
        for league, pickers in self.seeds.items():
            for n, picker in enumerate(pickers, 1):
                picker.setAccessibleName(f"{league} seed {n}")
                form.addRow(label(picker.accessibleName()), picker)
        scrolling(body, self._rest)

    def _seed_pickers(self, league: str) -> list[QComboBox]:
        clubs = sorted(
            (x for x in self._plan.clubs if x.league == league), key=lambda x: -x.real[0]
        )
        order = dict.fromkeys((*self._seeds.get(league, ()), *(club.id for club in clubs)))
        return [club_picker(clubs, team) for team in list(order)[: self.qualifiers.value()]]

    def _save(self) -> None:
        lengths = tuple(picker.currentData() for picker in self.rounds) or (7,)
        seeds = {k: tuple(x.currentData() for x in pickers) for k, pickers in self.seeds.items()}
        bracket = Bracket(self._taking_part, self.qualifiers.value(), lengths, seeds)
        try:
            check_bracket(bracket, self._plan.clubs)
        except BadInput as error:
            tell(self, "The play-offs cannot go so", str(error))
            return
        self.accept()
        if bracket != self._plan.bracket:
            self.chosen.emit(bracket)


def length_picker(best_of: int) -> QComboBox:
    picker = QComboBox()
    picker.setAccessibleName("Length of the series")
    for games in range(1, LONGEST_SERIES + 1, 2):
        picker.addItem(f"Best of {games}" if games > 1 else "One game", games)
    picker.setCurrentIndex(picker.findData(best_of))
    return picker


def club_picker(clubs: Collection[Club], team: str) -> QComboBox:
    picker = QComboBox()
    picker.setAccessibleName("Team")
    picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for club in sorted(clubs, key=lambda club: club.name):
        picker.addItem(club.name, club.id)
    picker.setCurrentIndex(max(picker.findData(team), 0))
    return picker
