"""The choice of how the play-offs go."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from hotstove.errors import BadInput
from hotstove.league.plan import LONGEST_SERIES, PlayoffFormat, SeasonPlan
from hotstove.league.playoffs import check_bracket, rounds_of
from hotstove.ui.common.layouts import OrderedDialog, row, scrolling
from hotstove.ui.common.messages import warn
from hotstove.ui.common.widgets import label, main_button, no_mnemonic
from hotstove.ui.season.setup.clubs import club_picker, lay_out_choice
from hotstove.ui.theme import style

_MOST_QUALIFIERS = 16


class PlayoffsDialog(OrderedDialog):
    """Signal: chosen(bracket)."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, plan: SeasonPlan, begun: bool = False) -> None:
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
        lay_out_choice(self, "The play-offs", body, note, self.ok)
        self._rebuild()

    @property
    def _taking_part(self) -> tuple[str, ...]:
        return tuple(league for league, box in self.leagues.items() if box.isChecked())

    def _rebuild(self) -> None:
        self._lengths[: len(self.rounds)] = [x.currentData() for x in self.rounds]
        self._seeds |= {k: tuple(x.currentData() for x in v) for k, v in self.seeds.items()}
        body, bracket = QWidget(), PlayoffFormat(self._taking_part, self.qualifiers.value())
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
        bracket = PlayoffFormat(self._taking_part, self.qualifiers.value(), lengths, seeds)
        try:
            check_bracket(bracket, self._plan.clubs)
        except BadInput as error:
            warn(self, "The play-offs cannot go so", str(error))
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
