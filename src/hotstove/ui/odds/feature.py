"""What the Manager menu does, and its dialog of turning points and moves."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QDialogButtonBox, QMenu, QWidget

from hotstove.baseball.field import Side
from hotstove.manager.prospects import ReviewLine
from hotstove.ui.common.layouts import Grow, OrderedDialog, column
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.widgets import STRETCH, label, table
from hotstove.ui.odds.view import points
from hotstove.ui.theme import style
from hotstove.ui.workspace.analyst import NO_WORKER
from hotstove.ui.workspace.controller import GameController, stopping_points
from hotstove.ui.workspace.workspace import Feature

_NOTE = (
    "Figures are points of win chance. A move is judged by the odds when it was made, not by how "
    "it turned out; a substitute, by the next at-bat alone. Click a line to see that play."
)


class OddsFeature(Feature):
    """Advice, auto-play and the odds of the open game."""

    def toggle_advice(self) -> None:
        self.workspace.preferences.advice = not self.workspace.preferences.advice
        self.workspace.save_preferences()

    def toggle_odds(self) -> None:
        self.workspace.preferences.odds = not self.workspace.preferences.odds
        self.workspace.save_preferences()

    def auto_play(self, place: int) -> None:
        """Plays up to that one of the game's stopping points."""
        self.controller.auto_play(stopping_points(self.controller.session.state)[place])

    def offer_auto_play(self, at: QPoint) -> None:
        menu = QMenu(self.workspace.game_page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("The computer plays for both sides, up to:").setEnabled(False)
        for point in stopping_points(self.controller.session.state):
            menu.addAction(point.title.capitalize(), partial(self.controller.auto_play, point))
        menu.popup(at)

    def show_review(self) -> None:
        self.controller.stop_auto_play()
        open_dialog(ReviewDialog(self.window, self.controller))


class ReviewDialog(OrderedDialog):
    """Lists a game's review. A click on a line looks back at that play."""

    def __init__(self, parent: QWidget, controller: GameController) -> None:
        size = min(980, parent.width() - 40), min(600, parent.height() - 20)
        super().__init__(parent, "Turning points and managers' moves", size)
        self._controller = controller
        self.model = RowsModel(("When", "Team", "What", "Points"), self)
        self.view = table(self.model, (124, 130, STRETCH, 56), 24, name=self.windowTitle())
        self.view.clicked.connect(self._look)
        self.view.activated.connect(self._look)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        note = label(_NOTE, 12, color=style.MUTED, wrap=True)
        self.setLayout(column(Grow(self.view), note, close))
        controller.analyst.found.connect(self._refresh)
        controller.analyst.want_review()
        self._refresh()

    def _refresh(self) -> None:
        analyst, setup = self._controller.analyst, self._controller.session.setup
        review = analyst.findings.review
        rows = [_heading(NO_WORKER if analyst.given_up else "Working out the odds…")]
        if review:
            rows = [_heading("Turning points"), *self._rows(review.turning_points)]
            for side in Side:
                total = points(review.total(side))
                rows.append(_heading(f"Moves by the {setup.nickname(side)}", total))
                rows += self._rows(x for x in review.moves if x.side is side)
        self.model.set_rows(rows)
        self.view.clearSpans()
        for number, row in enumerate(rows):
            if row.key is None:
                self.view.setSpan(number, 0, 1, 3)

    def _rows(self, lines: Iterable[ReviewLine]) -> list[Row]:
        rows = []
        for line in lines:
            team = self._controller.session.setup.nickname(line.side)
            ink = style.RED if line.gain <= -0.0005 else style.INK
            cells = (
                Cell(line.half, color=style.MUTED, size=12),
                Cell(team, color=style.SIDE_COLORS[line.side], size=12),
                Cell(line.words, tip=line.words),
                Cell(points(line.gain), align=style.RIGHT, color=ink),
            )
            rows.append(Row(cells, line.number))
        return rows or [Row((Cell("None.", color=style.MUTED),))]

    def _look(self, index: QModelIndex) -> None:
        if (number := self.model.key(index)) is not None:
            self._controller.look_at(number)
            self.accept()


def _heading(title: str, total: str = "") -> Row:
    cell = Cell(bold=True, fill=style.GOLD_WASH)
    figure = cell._replace(text=total, align=style.RIGHT)
    return Row((cell._replace(text=title), cell, cell, figure))
