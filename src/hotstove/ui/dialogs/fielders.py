"""The whole lineup card: any man for any slot, at any position."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from hotstove.baseball.lineups import substitution_to, with_spot
from hotstove.baseball.record import Substitution
from hotstove.baseball.state import changed
from hotstove.baseball.team import Spot
from hotstove.baseball.terms import DH, P, Position, Side
from hotstove.printing import style
from hotstove.tabletop.cards import CardKind
from hotstove.ui.dialogs.substitution import SubstitutionDialog
from hotstove.ui.models.controller import GameController
from hotstove.ui.models.glossary import explain_ratings
from hotstove.ui.models.rows import tooltip
from hotstove.ui.widgets.parts import label


class FieldersDialog(SubstitutionDialog):
    """Starts from `suggestion`, where a hole has to be filled. Slot 0 is a pitcher with a DH."""

    def __init__(
        self,
        parent: QWidget,
        controller: GameController,
        side: Side,
        suggestion: Substitution | None,
    ) -> None:
        super().__init__(parent, controller, side, "Change the lineup")
        was = self.state.clubs[side].lineup
        self._lineup = changed(was, suggestion) if suggestion else was
        self.players: dict[int, QComboBox] = {}
        self.positions: dict[int, QComboBox] = {}
        self._gloves = {slot: label(size=12, color=style.MUTED) for slot in range(1, 10)}
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(3, 80)
        for slot in (*range(1, 10), *([0] if was.has_dh else [])):
            line, holder = slot or 10, was.order[slot - 1].player if slot else was.pitcher
            self.players[slot] = self._player_picker(
                slot, holder, was.pitcher if was.has_dh else holder
            )
            grid.addWidget(label(str(slot or "P"), color=style.MUTED), line, 0)
            grid.addWidget(self.players[slot], line, 1)
            if slot:
                self.positions[slot] = self._position_picker(slot, was.has_dh)
                grid.addWidget(self.positions[slot], line, 2)
                grid.addWidget(self._gloves[slot], line, 3)
        self.panel.body.addLayout(grid)
        self.panel.body.addStretch()
        hint = "Give a man a position, and whoever had it takes his."
        self.panel.body.addWidget(label(hint, 12, color=style.MUTED))
        self.show_card(self._lineup.pitcher, CardKind.PITCHING)
        self.players[1].setFocus()
        self._refresh()

    def _player_picker(self, slot: int, holder: str, pitcher: str) -> QComboBox:
        picker = QComboBox()
        picker.setAccessibleName(f"Slot {slot}" if slot else "Pitcher")
        picker.setMaxVisibleItems(20)
        for player in dict.fromkeys([holder, *self.state.bench(self.side), pitcher]):
            picker.addItem(
                f"{self.team.players[player].name}  ({self.profiles[player].positions})", player
            )
        picker.activated.connect(partial(self._set_player, slot))
        return picker

    def _position_picker(self, slot: int, has_dh: bool) -> QComboBox:
        picker = QComboBox()
        picker.setAccessibleName(f"Position of slot {slot}")
        picker.setMaxVisibleItems(12)
        now = self._lineup.order[slot - 1].position
        for position in Position:
            if position < DH or position is now or (position is DH and has_dh):
                picker.addItem(position.word.capitalize(), int(position))
        picker.activated.connect(partial(self._set_position, slot))
        return picker

    def _set_player(self, slot: int, _: int) -> None:
        player = self.players[slot].currentData()
        position = self._lineup.order[slot - 1].position if slot else P
        if slot:
            self._lineup = with_spot(self._lineup, slot, Spot(player, position))
        else:
            self._lineup = self._lineup._replace(pitcher=player)
        self.show_card(player, CardKind.PITCHING if position is P else CardKind.BATTING)
        self._refresh()

    def _set_position(self, slot: int, _: int) -> None:
        lineup, position = self._lineup, Position(self.positions[slot].currentData())
        player, old = lineup.order[slot - 1]
        # A man who goes in to pitch ends the DH, who then takes the field in his place.
        displaced = DH if position is P and lineup.has_dh else position
        for other, spot in enumerate(lineup.order, 1):
            if spot.position is displaced and other != slot:
                # A DH who takes the field leaves the pitcher to bat for the man he replaces.
                heir = Spot(lineup.pitcher, P) if old is DH else Spot(spot.player, old)
                lineup = with_spot(lineup, other, heir)
        self._lineup = with_spot(lineup, slot, Spot(player, position))
        self.show_card(player, CardKind.PITCHING if position is P else CardKind.BATTING)
        self._refresh()

    def _refresh(self) -> None:
        lineup = self._lineup
        for slot, picker in self.players.items():
            player, position = lineup.order[slot - 1] if slot else (lineup.pitcher, P)
            if picker.findData(player) < 0:
                picker.addItem(self.team.players[player].name, player)
            picker.setCurrentIndex(picker.findData(player))
            picker.setEnabled(bool(slot) or lineup.has_dh)
            if slot:
                tag = self.controller.session.situation.fielder_tag
                glove = tag(self.side, player, position) if position < DH else ""
                self._gloves[slot].setText(glove)
                ratings = self.controller.session.rules.card_ratings
                self._gloves[slot].setToolTip(tooltip(explain_ratings(glove, ratings)))
                self.positions[slot].setCurrentIndex(self.positions[slot].findData(int(position)))
        self.check()

    def proposal(self) -> Substitution:
        return substitution_to(self.state, self.side, self._lineup)
