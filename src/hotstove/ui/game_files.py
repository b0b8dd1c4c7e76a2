"""The window's dealings with saved games: opening, keeping, copying and deleting them."""

import contextlib
import os
from functools import partial
from pathlib import Path

import platformdirs
from PySide6.QtCore import QFile, QLockFile, QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from hotstove.baseball.paper import PaperGame
from hotstove.errors import BadInput
from hotstove.files.game_reader import open_any
from hotstove.files.game_writer import Snapshot, save_game
from hotstove.files.library import (
    SavedGame,
    file_name,
    games_folder,
    is_in_a_season,
    new_game_path,
    saved_games,
)
from hotstove.files.paper_file import save_paper
from hotstove.files.preferences import Preferences
from hotstove.manager.game import Game
from hotstove.ui.dialogs.messages import message_box, present, tell
from hotstove.ui.dialogs.paper_game import PaperGameDialog
from hotstove.ui.dialogs.saved_games import SavedGamesDialog
from hotstove.ui.game_lock import claim
from hotstove.ui.models.autosave import Autosave
from hotstove.ui.models.background import Background

_FILTER = "Hot Stove games (*.json)"
_A_COPY = "This window plays on in a copy of it, so that neither saves over the other."


class GameFiles(QObject):
    """Signals:

    opened(game, path): a game has been read, and should be shown.
    closed: the game that was open is no more, or none could be opened.
    """

    opened = Signal(object, object)
    closed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences, background: Background) -> None:
        super().__init__(window)
        self._window, self._preferences, self._background = window, preferences, background
        self.autosave = Autosave(self)
        self.game: Game | None = None
        self.path: Path | None = None
        self._lock: QLockFile | None = None
        self._list: SavedGamesDialog | None = None

    def adopt(self, game: Game, path: Path) -> None:
        """From now on, `save` keeps this game at this path or, if that is in use, at a new one."""
        self.release()
        self._lock = claim(path)
        if self._lock is None:
            self.adopt(game, new_game_path(game.session.setup))
            self.save()
            tell(self._window, "That game is open in another window", _A_COPY)
            return
        self.game, self.path = game, path.resolve()
        self._preferences.last_game = str(self.path)
        self._remember(self.path)

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _remember(self, path: Path) -> None:
        elsewhere = self._preferences.games_elsewhere
        listed = path.parent == games_folder().resolve() or is_in_a_season(path)
        if not listed and str(path) not in elsewhere:
            elsewhere.append(str(path))
        self.autosave.keep(self._preferences)

    def save(self) -> None:
        if self.game and self.path:
            self.autosave.save(Snapshot.of(self.game), self.path)

    def may_leave(self) -> bool:
        """Whether the open game is safe on the disk, or its owner agrees to lose what is not."""
        if not self.autosave.flush() or (self.path and not os.path.lexists(self.path)):
            self.save()
        while not self.autosave.flush():
            text = f"Its latest steps could not be written to {self.path}."
            box = message_box(self._window, "This game is not saved", text)
            elsewhere = box.addButton("Save elsewhere…", QMessageBox.ButtonRole.AcceptRole)
            lose = box.addButton("Lose those steps", QMessageBox.ButtonRole.DestructiveRole)
            box.addButton(QMessageBox.StandardButton.Cancel)
            box.exec()
            if box.clickedButton() is elsewhere:
                self.save_as()
            elif box.clickedButton() is lose:
                self.autosave.forget()
            else:
                return False
        return True

    def open(self, path: Path) -> None:
        if path.resolve() == self.path:
            self.opened.emit(self.game, self.path)
        else:
            self._background.run(
                partial(open_any, path), partial(self._show, path), self._not_opened
            )

    def _show(self, path: Path, game: Game | PaperGame) -> None:
        if isinstance(game, Game):
            self.opened.emit(game, path)
            return
        if self.game is None:
            self.closed.emit()
        self.edit_paper(game, path)

    def edit_paper(self, game: PaperGame, path: Path) -> PaperGameDialog | None:
        """Opens a paper game, new or saved, over the window. None if its file is in use."""
        lock = claim(path)
        if lock is None:
            tell(self._window, "That file is in use", "Another window has it open.")
            return None
        dialog = PaperGameDialog(self._window, game, path)
        dialog.finished.connect(lambda: lock.unlock())
        self._remember(path.resolve())
        present(dialog)
        return dialog

    def _not_opened(self, message: str) -> None:
        if self.game is None:
            self._preferences.last_game = None  # Once told is enough. It is still in the list.
            self.autosave.keep(self._preferences)
            self.closed.emit()
        tell(self._window, "The game cannot be opened", message)

    def open_other(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, "Open a game", str(Path.home()), _FILTER
        )
        if name:
            self.open(Path(name))

    def _ask_where(self, suggestion: str) -> Path | None:
        dialog = QFileDialog(
            self._list or self._window, "Save the game as", str(Path.home()), _FILTER
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile(suggestion)
        chosen = Path(dialog.selectedFiles()[0]).resolve() if dialog.exec() else None
        dialog.deleteLater()
        return chosen

    def save_as(self) -> None:
        """The game goes on in the new file, unless it is a season's and is safe where it is."""
        stays = self.path is not None and is_in_a_season(self.path) and self.autosave.flush()
        if self.game and (path := self._ask_where(f"{file_name(self.game.session.setup)}.json")):
            self._copy(self.game, path, follow=not stays)

    def _copy(self, game: Game | PaperGame, path: Path, follow: bool = False) -> None:
        self.autosave.flush()
        if path != self.path and claim(path) is None:
            tell(self._list or self._window, "That file is in use", "Another window has it open.")
            return
        try:
            if isinstance(game, PaperGame):
                save_paper(game, path)
            else:
                save_game(Snapshot.of(game), path)
        except BadInput as error:
            tell(self._list or self._window, "The game cannot be saved there", str(error))
            return
        if follow and isinstance(game, Game):
            self.adopt(game, path)
            self.save()
        else:
            self._remember(path)
            self._refresh_list()

    def list_games(self) -> None:
        self._list = dialog = SavedGamesDialog(self._window)
        dialog.open_wanted.connect(self.open)
        dialog.open_wanted.connect(dialog.accept)
        dialog.copy_wanted.connect(self._copy_listed)
        dialog.delete_wanted.connect(self._confirm_delete)
        dialog.finished.connect(lambda: setattr(self, "_list", None))
        present(dialog)
        self._refresh_list()

    def _refresh_list(self) -> None:
        elsewhere = tuple(self._preferences.games_elsewhere)

        def listed() -> list[SavedGame]:
            self.autosave.flush()
            return saved_games(elsewhere)

        self._background.run(
            listed,
            lambda games: self._list.show_games(games) if self._list else None,
            partial(tell, self._window, "The games cannot be listed"),
        )

    def _copy_listed(self, source: Path) -> None:
        path = self._ask_where(source.name)
        if path is not None and path == self.path != source:
            tell(self._list or self._window, "That file is in use", "It holds the game now open.")
        elif path is not None and self.game and source == self.path:
            self._copy(self.game, path)  # Its file may be behind, if the disk is full.
        elif path is not None:
            failed = partial(tell, self._window, "The game cannot be copied")
            self._background.run(partial(open_any, source), partial(self._copy, path=path), failed)

    def _confirm_delete(self, path: Path) -> None:
        box = message_box(self._list or self._window, "This game will go to the trash", path.name)
        box.addButton("Move to &trash", QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.accepted.connect(lambda: self._delete(path))
        present(box)

    def _delete(self, path: Path) -> None:
        self.autosave.flush()
        if not _move_to_trash(path):
            text = f"{path} could not be moved to the trash, so it stays."
            tell(self._list or self._window, "The game was not deleted", text)
            return
        if path == self.path:
            self.let_go()
            self.closed.emit()
        self._refresh_list()

    def let_go(self) -> None:
        """No game is open any more."""
        self.game = self.path = self._preferences.last_game = None
        self.autosave.forget()
        self.release()
        self.autosave.keep(self._preferences)


def _move_to_trash(path: Path) -> bool:
    # On a new account the folder that holds the trash may be missing, and Qt will not make it.
    with contextlib.suppress(OSError):
        platformdirs.user_data_path().mkdir(parents=True, exist_ok=True)
    return bool(QFile(path).moveToTrash())
