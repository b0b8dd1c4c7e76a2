"""Edits a batting order, by drag or by keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QTableView, QVBoxLayout, QWidget

from hotstove.baseball.field import FIELD, Position
from hotstove.manager.base import Style
from hotstove.tabletop.cards.player_cards import CardKind, Role
from hotstove.ui.common.glossary import STATISTICS, explain
from hotstove.ui.common.layouts import row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import STRETCH, label, link, table
from hotstove.ui.new_game.lineup_draft import LineupDraft, OrderModel, ReservesModel
from hotstove.ui.theme import style

_ROW, _POSITION_COLUMN = 22, 3
_POSITION_KEYS = {str(int(x)): x for x in FIELD} | {"d": Position.DESIGNATED_HITTER}


class LineupEditor(QWidget):
    """Signal: looked_at(player, card_kind)."""

    looked_at = Signal(str, CardKind)

    def __init__(
        self, draft: LineupDraft, manner: Callable[[], Style] = lambda: Style.SHARP
    ) -> None:
        super().__init__()
        self._draft = draft
        self.starter = QComboBox()
        self.starter.setAccessibleName("Starting pitcher")
        self.starter.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.starter.setMaxVisibleItems(20)
        self.starter.activated.connect(self._pick_starter)

        self._order_model, self._reserves_model = OrderModel(draft), ReservesModel(draft)
        self.order = table(self._order_model, (22, STRETCH, 22, 42, 216), _ROW)
        self.order.setAccessibleName("Batting order")
        self.order.setFixedHeight(9 * _ROW + 2)
        self.order.setDragDropMode(QTableView.DragDropMode.DragDrop)
        self.order.clicked.connect(self._offer_positions)
        self.reserves = table(self._reserves_model, (STRETCH, 96, 216), _ROW)
        self.reserves.setAccessibleName("Bench and bullpen")
        self.reserves.setMinimumHeight(4 * _ROW)
        self.reserves.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.reserves.setDragDropMode(QTableView.DragDropMode.DragOnly)
        self.reserves.doubleClicked.connect(self._put_in)
        for view, model in ((self.order, self._order_model), (self.reserves, self._reserves_model)):
            view.installEventFilter(self)
            view.selectionModel().currentRowChanged.connect(partial(self._look, model.key))

        starting = row(label("Starter", color=style.MUTED), self.starter)
        starting.setStretch(1, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(starting)
        layout.addSpacing(4)
        usual = link("Usual lineup", draft.restore_usual, tabbed=True)
        self.computers = link(
            "Let the computer set it", lambda: draft.leave_to(manner()), tabbed=True
        )
        self.computers.setToolTip("The regulars behind your starter. Sharp bats the best first.")
        title = label("BATTING ORDER", 11, True, style.MUTED)
        self.undo = link("Undo", draft.undo, tabbed=True)
        layout.addLayout(row(title, None, self.undo, self.computers, usual))
        self.undo.hide()
        layout.addWidget(self.order)
        hint = "Drag a man, or Alt+Up and Alt+Down. Click his position, or type its number."
        layout.addWidget(label(hint, 11, color=style.MUTED, wrap=True))
        layout.addSpacing(4)
        layout.addWidget(label("BENCH AND BULLPEN", 11, True, style.MUTED))
        layout.addWidget(self.reserves, 1)
        hint = "Ticked men dress. Drag one into the order, or Enter for the selected batter."
        layout.addWidget(label(hint, 11, color=style.MUTED, wrap=True))
        draft.changed.connect(self._list_starters)
        draft.changed.connect(self._offer_undo)

    def _offer_undo(self) -> None:
        self.undo.setVisible(self._draft.can_undo)

    def _list_starters(self) -> None:
        source, pitcher = self._draft.source, self._draft.lineup.pitcher
        assert source
        lines = {
            x: real.pitching for x, real in source.profiles.items() if real.pitching is not None
        }
        ranked = sorted(lines, key=lambda x: (-lines[x].starts, -lines[x].outs))
        self.starter.clear()
        for player in dict.fromkeys([*ranked, pitcher]):
            man, line = source.season.players[player].player, source.profiles[player].pitching_line
            self.starter.addItem(f"{man.name} ({man.throws})   {line}", player)
            about = tooltip(explain(line, STATISTICS))
            self.starter.setItemData(self.starter.count() - 1, about, Qt.ItemDataRole.ToolTipRole)
        self.starter.setCurrentIndex(self.starter.findData(pitcher))
        self.starter.setToolTip(self.starter.currentData(Qt.ItemDataRole.ToolTipRole))

    def _pick_starter(self) -> None:
        player = self.starter.currentData()
        self._draft.set_starter(player)
        self.looked_at.emit(player, CardKind.PITCHING)

    def _look(
        self, key: Callable[[QModelIndex], str], index: QModelIndex, _: object = None
    ) -> None:
        if (player := key(index)) and self._draft.source:
            bats = self._draft.source.profiles[player].role is Role.FIELDER
            bats = bats or self._draft.lineup.slot_of(player) is not None
            self.looked_at.emit(player, CardKind.BATTING if bats else CardKind.PITCHING)

    def _offer_positions(self, index: QModelIndex) -> None:
        if index.column() != _POSITION_COLUMN:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for position in sorted(spot.position for spot in self._draft.lineup.order):
            choose = partial(self._draft.set_position, index.row() + 1, position)
            menu.addAction(position.word.capitalize(), choose)
        menu.popup(self.order.viewport().mapToGlobal(self.order.visualRect(index).bottomLeft()))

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
