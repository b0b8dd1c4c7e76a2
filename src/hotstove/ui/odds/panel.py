"""The odds in a panel of their own, for a window too small to have them on the field."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTableView

from hotstove.ui.common.layouts import Grow, column, fill, row
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.widgets import STRETCH, Panel, label, table
from hotstove.ui.odds.graph import WinGraph
from hotstove.ui.odds.view import OddsView, percent, points, prospect_words
from hotstove.ui.theme import style

_ROW, _GRAPH = 17, 64


class OddsPanel(Panel):
    """The graph, above tables of the odds on this at-bat and on each call."""

    def __init__(self) -> None:
        super().__init__()
        self.graph, self._board = WinGraph(), QFrame()
        self._board.setStyleSheet(f"QFrame {{ background: {style.BOARD.name()}; }}")
        self._board.setFixedHeight(_GRAPH)
        fill(self._board, column(self.graph), left=6, right=6)
        self.at_bat = RowsModel(("If he swings away", ""), self)
        self.calls = RowsModel(("Call", "Works", "To win", "Gain"), self)
        self.note = label("Manager, Show the odds turns them on.", color=style.MUTED, wrap=True)
        at_bat = _listed(self.at_bat, "The odds on this at-bat", STRETCH, 52)
        calls = _listed(self.calls, "The odds on each call", STRETCH, 46, 46, 42)
        self.add(self._board, self.note, Grow(row(Grow(at_bat, 4), Grow(calls, 5))))

    def show_view(self, view: OddsView) -> None:
        self.graph.show_view(view.graph)
        self._board.setVisible(view.showing)
        self.note.setVisible(not view.showing)
        odds = view.at_bat.odds if view.at_bat and view.at_bat.odds else {}
        likeliest_first = sorted(odds, key=odds.__getitem__, reverse=True)
        self.at_bat.set_rows([_row(Cell(x, size=12), percent(odds[x], 1)) for x in likeliest_first])
        calls = []
        for side, short_name, _, x in view.calls:
            if x:
                name = Cell(
                    short_name, color=style.SIDE_COLORS[side], size=12, tip=prospect_words(x)
                )
                works = "" if x.success is None else percent(x.success)
                calls.append(_row(name, works, percent(x.win), points(x.gain)))
        self.calls.set_rows(calls)


def _row(name: Cell, *figures: str) -> Row:
    return Row((name, *(Cell(figure, style.RIGHT, size=12) for figure in figures)))


def _listed(model: RowsModel, name: str, *widths: int) -> QTableView:
    view = table(model, widths, _ROW, name)
    view.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keys belong to the game.
    view.horizontalHeader().show()
    return view
