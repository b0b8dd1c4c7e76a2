"""Edits a batting order, by drag or by keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QTableView, QWidget

from hotstove.baseball.field import FIELD, Position
from hotstove.manager.base import Style
from hotstove.tabletop.cards.player_cards import CardKind, Role
from hotstove.ui.common.glossary import STATISTICS, explain
from hotstove.ui.common.layouts import Grow, add_parts, column, fill, row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import STRETCH, combo_box, heading, label, link, pop_up, table
from hotstove.ui.new_game.lineup_draft import LineupDraft, OrderModel, ReservesModel
from hotstove.ui.theme import style

_ROW, _POSITION_COLUMN = 22, 3
_POSITION_KEYS = {str(int(x)): x for x in FIELD} | {"d": Position.DESIGNATED_HITTER}
_ORDER_HINT = "Drag a man, or Alt+Up and Alt+Down. Click his position, or type its number."
_BENCH_HINT = "Ticked men dress. Drag one into the order, or Enter for the selected batter."

_hint = partial(label, size=11, color=style.MUTED, wrap=True)


class LineupEditor(QWidget):
    """A draft's starter, batting order and reserves. Signal: looked_at(player, card_kind).

    `manager` gives the style in which the computer sets the order, if it is asked to.
    """

    looked_at = Signal(str, CardKind)

    def __init__(
        self, draft: LineupDraft, manager: Callable[[], Style] = lambda: Style.SHARP
    ) -> None:
        super().__init__()
        self._draft = draft
        self.starter = combo_box("Starting pitcher", rows=20, narrow=True)
        self.starter.activated.connect(self._pick_starter)

        self._order_model, self._reserves_model = OrderModel(draft), ReservesModel(draft)
        self.order = table(
            self._order_model, (22, STRETCH, 22, 42, 216), _ROW, name="Batting order"
        )
        self.order.setFixedHeight(9 * _ROW + 2)
        self.order.setDragDropMode(QTableView.DragDropMode.DragDrop)
        self.order.clicked.connect(self._offer_positions)
        self.reserves = table(
            self._reserves_model, (STRETCH, 96, 216), _ROW, name="Bench and bullpen"
        )
        self.reserves.setMinimumHeight(4 * _ROW)
        self.reserves.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.reserves.setDragDropMode(QTableView.DragDropMode.DragOnly)
        self.reserves.doubleClicked.connect(self._put_in)
        for view, model in ((self.order, self._order_model), (self.reserves, self._reserves_model)):
            view.installEventFilter(self)
            view.selectionModel().currentRowChanged.connect(partial(self._look_at, model.key))

        usual = link("Usual lineup", draft.restore_usual, tabbed=True)
        by_computer = "Let the computer set it"
        self.computers = link(by_computer, lambda: draft.let_computer_set(manager()), tabbed=True)
        self.computers.setToolTip("The regulars behind your starter. Sharp bats the best first.")
        self.undo = link("Undo", draft.undo, tabbed=True)
        self.undo.hide()
        layout = column(row(label("Starter", color=style.MUTED), Grow(self.starter)), 4, spacing=4)
        links = row(heading("Batting order"), None, self.undo, self.computers, usual)
        add_parts(layout, links, self.order, _hint(_ORDER_HINT), 4)
        add_parts(layout, heading("Bench and bullpen"), Grow(self.reserves), _hint(_BENCH_HINT))
        fill(self, layout)
        draft.changed.connect(self._list_starters)
        draft.changed.connect(self._offer_undo)

    def _offer_undo(self) -> None:
        self.undo.setVisible(self._draft.can_undo)

    def _list_starters(self) -> None:
        source, pitcher = self._draft.source, self._draft.lineup.pitcher
        assert source
        lines = {k: x.pitching for k, x in source.profiles.items() if x.pitching is not None}
        ranked = sorted(lines, key=lambda x: (-lines[x].starts, -lines[x].outs))
        self.starter.clear()
        for player in dict.fromkeys([*ranked, pitcher]):
            man = source.season.players[player].player
            line = self._draft.figures_of(player).pitching_line
            self.starter.addItem(f"{man.name} ({man.throws})   {line}", player)
            about = tooltip(explain(line, STATISTICS))
            self.starter.setItemData(self.starter.count() - 1, about, Qt.ItemDataRole.ToolTipRole)
        self.starter.setCurrentIndex(self.starter.findData(pitcher))
        self.starter.setToolTip(self.starter.currentData(Qt.ItemDataRole.ToolTipRole))

    def _pick_starter(self) -> None:
        player = self.starter.currentData()
        self._draft.set_starter(player)
        self.looked_at.emit(player, CardKind.PITCHING)

    def _look_at(
        self, key: Callable[[QModelIndex], str], index: QModelIndex, _: object = None
    ) -> None:
        if (player := key(index)) and self._draft.source:
            bats = self._draft.source.profiles[player].role is Role.FIELDER
            bats = bats or self._draft.lineup.slot_of(player) is not None
            self.looked_at.emit(player, CardKind.BATTING if bats else CardKind.PITCHING)

    def _offer_positions(self, index: QModelIndex) -> None:
        if index.column() == _POSITION_COLUMN:
            positions = sorted(spot.position for spot in self._draft.lineup.order)
            move = partial(self._draft.set_position, index.row() + 1)
            below = self.order.viewport().mapToGlobal(self.order.visualRect(index).bottomLeft())
            pop_up(self, [(x.word.capitalize(), partial(move, x)) for x in positions], below)

    def _put_in(self, index: QModelIndex) -> None:
        if player := self._reserves_model.key(index):
            self._draft.put_in(max(self.order.currentIndex().row(), 0) + 1, player)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        if watched is self.reserves:
            entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if entered:
                self._put_in(self.reserves.currentIndex())
            return entered
        slot = self.order.currentIndex().row() + 1
        step = {int(Qt.Key.Key_Up): -1, int(Qt.Key.Key_Down): 1}.get(event.key())
        if slot and step and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._draft.move(slot, slot + step)
            self.order.selectRow(max(0, min(slot + step - 1, 8)))
            return True
        if slot and event.text().lower() in _POSITION_KEYS:
            self._draft.set_position(slot, _POSITION_KEYS[event.text().lower()])
            return True
        return False
