"""The batting order of the team at bat, or of the other one."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QTableView

from hotstove.baseball.field import Side
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.ui.common.rows import CellPainter
from hotstove.ui.common.widgets import STRETCH, Panel, link, table
from hotstove.ui.game.panels.box import BattingOrderModel
from hotstove.ui.theme import style
from hotstove.ui.workspace.controller import GameController

_ROW = 21


class LineupPanel(Panel):
    def __init__(self, controller: GameController) -> None:
        super().__init__("Lineup")
        self._controller = controller
        self._other = False
        self.model = BattingOrderModel(self)
        self.view = table(self.model, (18, STRETCH, 16, 28, 92), _ROW)
        CellPainter(self.view, self.model)
        self.view.setFixedHeight(9 * _ROW + 2)
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAccessibleName("Lineup")
        self.view.clicked.connect(self._show_card)
        self.header.addWidget(link("Other team (L)", self.turn))
        self.body.addWidget(self.view)
        controller.stepped.connect(self._follow)
        controller.changed.connect(self._refresh)
        self._refresh()

    @property
    def side(self) -> Side:
        state = self._controller.moment.state
        return state.fielding if self._other else state.batting

    def turn(self) -> None:
        self._other = not self._other
        self._refresh()

    def _follow(self) -> None:
        self._other = False

    def _refresh(self) -> None:
        box, side = self._controller.box_then, self.side
        doing = "" if box.state.over else " · in the field" if self._other else " · batting"
        nickname = box.state.setup.nickname(side)
        self.set_title(nickname + doing * (len(nickname) < 12), style.SIDE_COLORS[side])
        self.model.show(box, side)

    def _show_card(self, index: QModelIndex) -> None:
        self._controller.look_at_card(self.side, self.model.key(index), CardKind.BATTING)
