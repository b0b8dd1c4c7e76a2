"""The batting order of the team at bat, or of the other one."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QTableView

from hotstove.baseball.field import Side
from hotstove.ui.common.rows import Cell, CellPainter, Row, RowsModel
from hotstove.ui.common.widgets import STRETCH, Panel, link, table
from hotstove.ui.game.view import LineupView
from hotstove.ui.theme import style

_ROW = 21


class LineupPanel(Panel):
    """A batting order, with each man's day. Signals: picked(side, player), other_team_wanted."""

    picked = Signal(Side, str)
    other_team_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("Lineup")
        self._shown: LineupView | None = None
        self.model = RowsModel(("Slot", "Batter", "Bats", "Position", "Today"), self)
        self.view = table(self.model, (18, STRETCH, 16, 28, 92), _ROW, "Lineup")
        CellPainter(self.view, self.model)
        self.view.setFixedHeight(9 * _ROW + 2)
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.clicked.connect(self._pick)
        self.header.addWidget(link("Other team (L)", self.other_team_wanted.emit))
        self.add(self.view)

    def show_view(self, view: LineupView) -> None:
        if view == self._shown:
            return
        self._shown, title = view, view.nickname
        if view.due is not None and len(title) < 12:
            title += " · batting" if view.batting else " · in the field"
        self.set_title(title, style.SIDE_COLORS[view.side])
        rows = []
        for place, man in enumerate(view.spots):
            due = place == view.due
            fill = style.PALE_GOLD if due and view.batting else None
            cell = partial(Cell, fill=fill, tip=f"{man.name} {man.day}\nClick for his card")
            cells = (
                cell(str(place + 1), style.CENTER, style.MUTED, 12),
                cell(man.short_name, bold=due),
                cell(man.bats, color=style.MUTED, size=11),
                cell(man.position.code, color=style.MUTED, size=12),
                cell(man.day, size=12),
            )
            rows.append(Row(cells, man.player))
        self.model.set_rows(rows)

    def _pick(self, index: QModelIndex) -> None:
        if self._shown:
            self.picked.emit(self._shown.side, self.model.key(index))
