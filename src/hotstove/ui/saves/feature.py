"""The user's saved games: listing, opening, copying and deleting them."""

import contextlib
from functools import partial
from pathlib import Path

import platformdirs
from PySide6.QtCore import QFile
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from hotstove.files.games.reader import SavedGame, open_any, saved_games
from hotstove.files.games.versions import backup_path
from hotstove.files.io.locks import try_lock
from hotstove.ui.common.messages import message_box, open_dialog, warn
from hotstove.ui.saves.lists import SavedGamesDialog
from hotstove.ui.workspace.game_file import GAME_FILES, ask_where
from hotstove.ui.workspace.workspace import Feature, Workspace


class SavesFeature(Feature):
    """The list of saved games, and the Game menu's dealings with files."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._file = workspace.file
        self._list: SavedGamesDialog | None = None
        self._file.copied.connect(self._fill_list)

    @property
    def _parent(self) -> QWidget:
        return self._list or self.window

    def open_file(self) -> None:
        home = str(Path.home())
        name, _ = QFileDialog.getOpenFileName(self.window, "Open a game", home, GAME_FILES)
        if name:
            self._file.open(Path(name))

    def save_as(self) -> None:
        self._file.save_as()

    def quit(self) -> None:
        self.window.close()

    def list_games(self) -> None:
        self._list = dialog = SavedGamesDialog(self.window)
        dialog.open_wanted.connect(self._file.open)
        dialog.open_wanted.connect(dialog.accept)
        dialog.copy_wanted.connect(self._copy)
        dialog.versions_wanted.connect(partial(self.workspace.commands.run, "versions.offer"))
        dialog.delete_wanted.connect(self._confirm_delete)
        dialog.finished.connect(self._list_closed)
        open_dialog(dialog)
        self._fill_list()

    def close_list(self) -> None:
        if self._list:
            self._list.accept()

    def _list_closed(self) -> None:
        self._list = None

    def _fill_list(self) -> None:
        def show(games: list[SavedGame]) -> None:
            if self._list:
                self._list.show_games(games)

        if self._list:
            self._file.autosave.flush()
            job = partial(saved_games, tuple(self.workspace.preferences.games_elsewhere))
            failed = partial(warn, self.window, "The games cannot be listed")
            self.workspace.tasks.run(job, show, failed)

    def _copy(self, source: Path) -> None:
        file, path = self._file, ask_where(self._parent, source.name)
        if path is None:
            return
        if path == file.path != source:
            warn(self._parent, "That file is in use", "It holds the game now open.")
        elif file.game and source == file.path:
            file.copy(file.game, path, self._parent)  # Its file may be behind, if the disk is full.
        else:
            self.workspace.tasks.run(
                partial(open_any, source),
                lambda game: file.copy(game, path, self._parent),
                partial(warn, self.window, "The game cannot be copied"),
            )

    def _confirm_delete(self, path: Path) -> None:
        box = message_box(self._parent, "This game will go to the trash", path.name)
        box.addButton("Move to &trash", QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.accepted.connect(lambda: self._delete(path))
        open_dialog(box)

    def _delete(self, path: Path) -> None:
        file = self._file
        file.autosave.flush()
        if path != file.path and try_lock(path) is None:
            warn(self._parent, "That file is in use", "Another window has it open.")
            return
        if not _move_to_trash(path):
            text = f"{path} could not be moved to the trash, so it stays."
            warn(self._parent, "The game was not deleted", text)
            return
        if path == file.path:
            file.let_go()
            file.closed.emit()
        if backup_path(path).exists():
            _move_to_trash(backup_path(path))  # Of a damaged game, it is the only good copy.
        self._fill_list()


def _move_to_trash(path: Path) -> bool:
    # On a new account the folder that holds the trash may be missing, and Qt will not make it.
    with contextlib.suppress(OSError):
        platformdirs.user_data_path().mkdir(parents=True, exist_ok=True)
    return bool(QFile(path).moveToTrash())
