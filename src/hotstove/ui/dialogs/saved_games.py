"""The list of saved games."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from hotstove.files.library import SavedGame
from hotstove.printing import style
from hotstove.ui.models.rows import Cell, Row, RowsModel
from hotstove.ui.tab_order import OrderedDialog
from hotstove.ui.widgets.parts import STRETCH, Panel, label, recolor, table


class SavedGamesDialog(OrderedDialog):
    """Signals, each with a path: open_wanted, copy_wanted and delete_wanted."""

    open_wanted = Signal(object)
    copy_wanted = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Saved games")
        self.model = RowsModel(("Game", "Score", "Where it stands", "Last played"), self)
        self.list = table(self.model, (STRETCH, 60, 160, 140), 26)
        self.list.setAccessibleName("Saved games")
        self.list.horizontalHeader().show()
        self.note = label("Looking…", 12, wrap=True)
        self.note.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self._buttons.rejected.connect(self.reject)
        self.delete = self._button("Move to &trash", self.delete_wanted)
        self.save_as = self._button("Save &as…", self.copy_wanted)
        self.open_game = self._button("&Open", self.open_wanted)
        self.delete.setShortcut(Qt.Key.Key_Delete)

        panel = Panel()
        panel.body.addWidget(self.list)
        layout = QVBoxLayout(self)
        layout.addWidget(panel, 1)
        layout.addWidget(self.note)
        layout.addWidget(self._buttons)
        self.open_game.setDefault(True)  # Only a button that is in its dialog can be the default.
        self.resize(900, 480)
        self.list.selectionModel().currentRowChanged.connect(self._refresh)
        self.list.doubleClicked.connect(self.open_game.click)

    def _button(self, text: str, wanted: SignalInstance) -> QPushButton:
        button = self._buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setEnabled(False)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: wanted.emit(self.model.key(self.list.currentIndex()).path))
        return button

    def show_games(self, games: Sequence[SavedGame]) -> None:
        place = max(self.list.currentIndex().row(), 0)
        self.model.reset_to(self.model.header, [_row(game) for game in games])
        self.list.selectRow(min(place, len(games) - 1))
        self.list.setFocus()
        self._refresh()

    def _refresh(self) -> None:
        game: SavedGame | None = self.model.key(self.list.currentIndex())
        self.note.setText((game.problem or str(game.path)) if game else "No games are saved yet.")
        recolor(self.note, style.RED if game and game.problem else style.MUTED)
        self.delete.setEnabled(game is not None)
        self.save_as.setEnabled(game is not None and not game.problem)
        self.open_game.setEnabled(game is not None and (game.has_backup or not game.problem))


def _row(game: SavedGame) -> Row:
    when = Cell(f"{game.modified:%Y-%m-%d %H:%M}", color=style.MUTED)
    if game.summary is None:
        status = "Open to restore it" if game.has_backup else "Cannot be opened"
        return Row((Cell(game.path.name), Cell(), Cell(status, color=style.RED), when), game)
    summary = game.summary
    title, (away, home) = f"{summary.away} at {summary.home}", summary.runs
    return Row((Cell(title, tip=title), Cell(f"{away}-{home}"), Cell(summary.status), when), game)
