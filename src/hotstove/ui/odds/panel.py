"""The odds in a panel of their own, for a window too small to have them on the field."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTableView, QVBoxLayout

from hotstove.manager.prospects import caller
from hotstove.ui.common.layouts import row
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.widgets import STRETCH, Panel, label, table
from hotstove.ui.game.calls import short_label
from hotstove.ui.odds.graph import WinGraph
from hotstove.ui.odds.view import percent, points, prospect_words
from hotstove.ui.theme import style
from hotstove.ui.workspace.analyst import Analyst
from hotstove.ui.workspace.controller import GameController

_ROW, _GRAPH = 17, 64


class OddsPanel(Panel):
    """It costs nothing while it is out of sight."""

    def __init__(self, controller: GameController, analyst: Analyst) -> None:
        super().__init__()
        self._analyst = analyst
        self.graph, self._board = WinGraph(controller, analyst), QFrame()
        self._board.setStyleSheet(f"QFrame {{ background: {style.BOARD.name()}; }}")
        self._board.setFixedHeight(_GRAPH)
        on_board = QVBoxLayout(self._board)
        on_board.setContentsMargins(6, 0, 6, 0)
        on_board.addWidget(self.graph)
        self.at_bat = RowsModel(("If he swings away", ""), self)
        self.calls = RowsModel(("Call", "Works", "To win", "Gain"), self)
        self.note = label(color=style.MUTED, wrap=True)
        tables = row(
            _listed(self.at_bat, "The odds on this at-bat", STRETCH, 52),
            _listed(self.calls, "The odds on each call", STRETCH, 46, 46, 42),
        )
        tables.setStretch(0, 4)
        tables.setStretch(1, 5)
        self.body.addWidget(self._board)
        self.body.addWidget(self.note)
        self.body.addLayout(tables, 1)
        analyst.found.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        analyst = self._analyst
        self._board.setVisible(analyst.showing)
        self.note.setText("Manager, Show the odds turns them on." * (not analyst.showing))
        self.note.setVisible(not analyst.showing)
        odds = analyst.findings.at_bat or {}
        likeliest_first = sorted(odds, key=odds.__getitem__, reverse=True)
        self.at_bat.set_rows([_row(Cell(x, size=12), percent(odds[x], 1)) for x in likeliest_first])
        state, calls = analyst.request.story.situations[-1].state, []
        for tactic, x in (analyst.findings.calls or {}).items():
            color = style.SIDE_COLORS[caller(state, tactic)]
            name = Cell(short_label(tactic), color=color, size=12, tip=prospect_words(x))
            works = "" if x.success is None else percent(x.success)
            calls.append(_row(name, works, percent(x.win), points(x.gain)))
        self.calls.set_rows(calls)


def _row(name: Cell, *figures: str) -> Row:
    return Row((name, *(Cell(figure, style.RIGHT, size=12) for figure in figures)))


def _listed(model: RowsModel, name: str, *widths: int) -> QTableView:
    view = table(model, widths, _ROW)
    view.setAccessibleName(name)
    view.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keys belong to the game.
    view.horizontalHeader().show()
    return view
