"""Picks one man off the bench: a pinch hitter, a pinch runner or a reliever."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from hotstove.baseball.lineups import pinch, substitution_to, with_pitcher, with_spot
from hotstove.baseball.record import Substitution
from hotstove.baseball.team import Spot
from hotstove.baseball.terms import Base, Position, Side
from hotstove.errors import BadInput, IllegalMove
from hotstove.league.newcomers import is_unnamed
from hotstove.manager.bench import games_at
from hotstove.manager.calls import running
from hotstove.printing import style
from hotstove.tabletop.cards import CardKind, Role
from hotstove.tabletop.own_team import LONGEST_NAME
from hotstove.ui.dialogs.rename import rename
from hotstove.ui.dialogs.substitution import SubstitutionDialog
from hotstove.ui.models.controller import GameController
from hotstove.ui.models.rows import Cell, Row, RowsModel
from hotstove.ui.placement import is_cramped
from hotstove.ui.widgets.parts import STRETCH, label, row, table

_PITCHERS_FIRST = (Role.CLOSER, Role.RELIEVER, Role.STARTER, Role.FIELDER)
_HITTERS_FIRST = _PITCHERS_FIRST[::-1]


class _BenchDialog(SubstitutionDialog):
    def list_bench(self, kind: CardKind, fastest_first: bool = False) -> None:
        pitching = kind is CardKind.PITCHING
        order = _PITCHERS_FIRST if pitching else _HITTERS_FIRST
        rows, bench = [], self.state.bench(self.side)
        if fastest_first:
            bench.sort(key=lambda player: -running(self.profiles[player].batting))
        for player in sorted(bench, key=lambda x: order.index(self.profiles[x].role)):
            real, face = self.profiles[player], self.controller.face(self.side, player, kind)
            role = real.positions if real.role is Role.FIELDER else real.role.capitalize()
            ratings = " · ".join(" ".join(rating) for rating in face.ratings[:3])
            cells = (
                Cell(face.player.name),
                Cell(face.hand, color=style.MUTED, size=12),
                Cell(role, color=style.MUTED, size=12, tip=role),
                Cell(ratings, size=12),
                Cell(face.season, color=style.MUTED, size=12),
            )
            rows.append(Row(cells, player))
        self._kind = kind
        self.model = RowsModel(("Player", "Hand", "Role", "Ratings", "Season"), self)
        self.model.terms["Ratings"] = self.controller.session.rules.card_ratings
        self.model.set_rows(rows)
        self.list = table(self.model, (STRETCH, 62, 84, 172, 210), 24)
        self.list.setColumnHidden(4, is_cramped(self))  # His season is on his card too.
        self.list.setAccessibleName("The bench")
        self.panel.body.addWidget(self.list, 1)
        self.name = QLineEdit()
        self.name.setPlaceholderText("A stand-in. Type his real name here, if you like.")
        self.name.setAccessibleName("His real name")
        self.name.setMaxLength(LONGEST_NAME)
        self.panel.body.addWidget(self.name)
        self.name.hide()
        self.list.selectRow(0)
        self.list.selectionModel().currentRowChanged.connect(self.check)
        self.list.doubleClicked.connect(self.accept)
        self.list.setFocus()

    def picked(self) -> str:
        player: str | None = self.model.key(self.list.currentIndex())
        if player is None:
            raise IllegalMove("Nobody is left on the bench.")
        self.show_card(player, self._kind)
        self.name.setVisible(is_unnamed(self.team.players[player]))
        return player

    def accept(self) -> None:
        if self.ok.isEnabled() and self.name.isVisible() and self.name.text().strip():
            try:
                rename(self.controller, self.side, self.picked(), self.name.text())
            except BadInput as error:
                self._say(str(error), style.RED, legal=True)
                return
        super().accept()


class PinchDialog(_BenchDialog):
    def __init__(self, parent: QWidget, controller: GameController, to_run: bool) -> None:
        state = controller.session.state
        title = "Pinch runner" if to_run else "Pinch hitter"
        super().__init__(parent, controller, state.batting, title)
        self._bases = state.occupied if to_run else (Base.PLATE,)
        self.replaced = QComboBox()
        self.replaced.setAccessibleName("The man who leaves")
        self.replaced.addItems([f"{state.runner_name(x)} on {x.word}" for x in self._bases if x])
        self.replaced.currentIndexChanged.connect(self.check)
        if to_run:
            self.panel.body.addLayout(row(label("Runs for"), self.replaced, None))
        else:
            self.replaced.setParent(self)
            self.replaced.hide()
        self.list_bench(CardKind.BATTING, fastest_first=to_run)
        self.check()

    def proposal(self) -> Substitution:
        return pinch(self.state, self._bases[max(self.replaced.currentIndex(), 0)], self.picked())


class ReliefDialog(_BenchDialog):
    def __init__(self, parent: QWidget, controller: GameController, side: Side) -> None:
        super().__init__(parent, controller, side, "New pitcher")
        self._lineup = self.state.clubs[side].lineup
        self.list_bench(CardKind.PITCHING)
        self.double = QCheckBox("Double switch")
        self.leaving, self.entering = QComboBox(), QComboBox()
        for slot, (player, position) in enumerate(self._lineup.order, 1):
            if Position.PITCHER < position < Position.DESIGNATED_HITTER:
                self.leaving.addItem(
                    f"{slot}. {self.team.short_names[player]}, {position.code}", slot
                )
        last_up = (self.state.clubs[side].turns - 1) % 9 + 1
        self.leaving.setCurrentIndex(max(self.leaving.findData(last_up), 0))
        self._list_fielders()

        switch = QWidget()
        switch.setLayout(row(self.double, self.entering, label("for"), self.leaving, None))
        self.panel.body.addWidget(switch)
        switch.setVisible(not self._lineup.has_dh and self.entering.count() > 1)
        self.double.toggled.connect(self.check)
        self.leaving.currentIndexChanged.connect(self._list_fielders)
        for picker in (self.leaving, self.entering):
            picker.activated.connect(lambda: self.double.setChecked(True))
            picker.activated.connect(self.check)
        self.check()

    def _list_fielders(self) -> None:
        position = self._lineup.order[self.leaving.currentData() - 1].position
        self.entering.clear()
        bench = self.state.bench(self.side)
        for player in sorted(bench, key=lambda x: -games_at(self.profiles[x], position)):
            text = f"{self.team.short_names[player]} ({self.profiles[player].positions})"
            self.entering.addItem(text, player)

    def proposal(self) -> Substitution:
        pitcher = self.picked()
        lineup = with_pitcher(self._lineup, pitcher)
        if self.double.isChecked():
            slot, pitchers_slot = self.leaving.currentData(), lineup.slot_of(pitcher)
            assert pitchers_slot
            fielder = Spot(self.entering.currentData(), lineup.order[slot - 1].position)
            lineup = with_spot(lineup, pitchers_slot, fielder)
            lineup = with_spot(lineup, slot, Spot(pitcher, Position.PITCHER))
        return substitution_to(self.state, self.side, lineup)
