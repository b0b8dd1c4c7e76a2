"""Gives a man in the game another name: above all, a stand-in such as Batter 10 his real one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from hotstove.baseball.field import Side
from hotstove.errors import BadInput
from hotstove.game.roster_changes import is_unnamed, renamed
from hotstove.tabletop.cards.own_team import LONGEST_NAME, is_own
from hotstove.ui.common.layouts import OrderedDialog
from hotstove.ui.common.widgets import label, set_status
from hotstove.ui.theme import style
from hotstove.ui.workspace.controller import GameController

_ADVICE = "The name holds for this game and the rest of its series. To go back, rename him again."
_IN_SEASON = "The name holds for this game only. To go back, rename him again."


def rename(controller: GameController, side: Side, player: str, name: str) -> None:
    """Renames a man, or raises BadInput. It is no step of the game, so undo leaves it alone."""
    controller.replace_session(renamed(controller.session, side, player, name))


class RenameDialog(OrderedDialog):
    """Asks for a man and his name. Signal: keep_wanted(team_id, player), for the owner's team."""

    keep_wanted = Signal(str, str)

    def __init__(self, parent: QWidget, controller: GameController) -> None:
        super().__init__(parent, "Rename a player", (460, 200))
        self._controller, state = controller, controller.session.state
        men = [(side, man) for side in Side for man in state.setup.teams[side].players.values()]
        self._men = sorted(men, key=lambda x: (not is_unnamed(x[1]), x[1].id in state.bench(x[0])))
        self.whom, self.name = QComboBox(), QLineEdit()
        self.whom.setMaxVisibleItems(22)
        self.whom.addItems([f"{state.setup.nickname(x)} · {man.name}" for x, man in self._men])
        self.whom.currentIndexChanged.connect(self._show_name)
        self.name.setMaxLength(LONGEST_NAME)
        self.keep = QCheckBox("&Keep the name in my team as well, for every new game")
        advice = _IN_SEASON if controller.in_season else _ADVICE
        self.note = label(advice, 12, color=style.MUTED, wrap=True)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.button(standard.Ok).setText("Rename")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow("&Player", self.whom)
        form.addRow("His &name", self.name)
        form.addRow(self.note)
        form.addRow(self.keep)
        form.addRow(buttons)
        self._show_name()
        self.name.setFocus()

    def _show_name(self) -> None:
        side, man = self._men[self.whom.currentIndex()]
        self.name.setText(man.name)
        self.name.selectAll()
        self.keep.setEnabled(is_own(self._controller.session.setup.teams[side].id))

    def accept(self) -> None:
        side, man = self._men[self.whom.currentIndex()]
        try:
            rename(self._controller, side, man.id, self.name.text())
        except BadInput as error:
            set_status(self.note, str(error), bad=True)
            return
        super().accept()
        if self.keep.isEnabled() and self.keep.isChecked():
            self.keep_wanted.emit(self._controller.session.setup.teams[side].id, man.id)
