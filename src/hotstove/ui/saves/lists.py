"""Lists of saved games: all of them, or the earlier versions of one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from hotstove.files.games.paths import season_of
from hotstove.files.games.reader import SavedGame, describe_games
from hotstove.files.games.versions import version_paths
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.layouts import OrderedDialog
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import STRETCH, Panel, label, table
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor
from hotstove.ui.workspace.game_file import GAME_FILES


class _GameList(OrderedDialog):
    def __init__(self, parent: QWidget, title: str, when_empty: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._when_empty = when_empty
        self.model = RowsModel(("Game", "Score", "Where it stands", "Last played"), self)
        self.list = table(self.model, (STRETCH, 60, 160, 140), 26)
        self.list.setAccessibleName(title)
        self.list.horizontalHeader().show()
        self.note = label("Looking…", 12, wrap=True)
        self.note.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self._buttons.rejected.connect(self.reject)
        self._usable: dict[QPushButton, Callable[[SavedGame], bool]] = {}

        panel = Panel()
        panel.body.addWidget(self.list)
        self._layout = QVBoxLayout(self)
        self._layout.addWidget(panel, 1)
        self._layout.addWidget(self.note)
        self._layout.addWidget(self._buttons)
        self.list.selectionModel().currentRowChanged.connect(self._refresh)

    def _button(self, text: str, act: Callable[[], object]) -> QPushButton:
        button = self._buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: act())
        return button

    def _game_button(
        self, text: str, act: Callable[[Path], object], usable: Callable[[SavedGame], bool]
    ) -> QPushButton:
        button = self._button(text, lambda: act(self.model.key(self.list.currentIndex()).path))
        button.setEnabled(False)
        self._usable[button] = usable
        return button

    def show_games(self, games: Sequence[SavedGame]) -> None:
        place = max(self.list.currentIndex().row(), 0)
        self.model.reset_to(self.model.header, [_row(game) for game in games])
        self.list.selectRow(min(place, len(games) - 1))
        self.list.setFocus()
        self._refresh()

    def _refresh(self) -> None:
        game: SavedGame | None = self.model.key(self.list.currentIndex())
        self.note.setText((game.problem or str(game.path)) if game else self._when_empty)
        recolor(self.note, style.RED if game and game.problem else style.MUTED)
        for button, usable in self._usable.items():
            button.setEnabled(game is not None and usable(game))


class SavedGamesDialog(_GameList):
    """Every saved game.

    Signals, each with a path: open_wanted, copy_wanted, versions_wanted and delete_wanted.
    """

    open_wanted = Signal(object)
    copy_wanted = Signal(object)
    versions_wanted = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Saved games", "No games are saved yet.")
        add = self._game_button
        self.delete = add("Move to &trash", self.delete_wanted.emit, lambda _: True)
        self.versions = add("Earlier &versions…", self.versions_wanted.emit, lambda _: True)
        self.save_as = add("Save &as…", self.copy_wanted.emit, lambda x: not x.problem)
        self.open_game = add(
            "&Open", self.open_wanted.emit, lambda x: x.has_backup or not x.problem
        )
        self.delete.setShortcut(Qt.Key.Key_Delete)
        self.open_game.setDefault(True)  # Only a button that is in its dialog can be the default.
        self.resize(900, 480)
        self.list.doubleClicked.connect(self.open_game.click)


class VersionsDialog(_GameList):
    """A game's earlier versions. Signal: chosen(path), of the one that is to take its place."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, game: Path) -> None:
        empty = "None yet. One is kept whenever plays would be dropped, or the game is replayed."
        super().__init__(parent, "Earlier versions", empty)
        self.now = label("", 14, wrap=True)
        self._layout.insertWidget(0, self.now)
        self.from_file = self._button("From a saved &game…", self._pick_file)
        self.from_file.setToolTip("Puts in a copy of this game that was saved somewhere else")
        self.from_file.setVisible(season_of(game) is not None)
        self.bring_back = self._game_button("&Bring it back", self._choose, lambda x: not x.problem)
        self.bring_back.setDefault(True)
        self.resize(860, 380)
        TaskQueue(self).run(
            lambda: (describe_games([game]), describe_games(version_paths(game))),
            self._show,
            self.note.setText,
        )

    def _show(self, found: tuple[list[SavedGame], list[SavedGame]]) -> None:
        now, versions = found
        words = "As things stand, this game has not been played."
        if now:
            words = f"Now: {now[0].score}. If you bring another back, this one joins the list."
        self.now.setText(words)
        self.show_games(versions)

    def _pick_file(self) -> None:
        if path := file_dialogs.which_file(self, "A saved copy of this game", GAME_FILES):
            self._choose(path)

    def _choose(self, path: Path) -> None:
        self.accept()
        self.chosen.emit(path)


def _row(game: SavedGame) -> Row:
    when = Cell(f"{game.modified:%Y-%m-%d %H:%M}", color=style.MUTED)
    if game.summary is None:
        status = "Open to restore it" if game.has_backup else "Cannot be opened"
        return Row((Cell(game.path.name), Cell(), Cell(status, color=style.RED), when), game)
    summary = game.summary
    title, (away, home) = f"{summary.away} at {summary.home}", summary.runs
    return Row((Cell(title, tip=title), Cell(f"{away}-{home}"), Cell(summary.status), when), game)
