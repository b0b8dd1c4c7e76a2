"""The window's dealings with saved games: opening, keeping, copying and deleting them."""

import contextlib
import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from PySide6.QtCore import QFile, QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from hotstove.baseball.paper import PaperGame
from hotstove.files.games.autosave_file import save_copy
from hotstove.files.games.backups import DamagedWithBackup, backup_path
from hotstove.files.games.library import file_name, games_folder, new_game_path, saved_games
from hotstove.files.games.paths import season_near, season_of
from hotstove.files.games.reader import open_any
from hotstove.files.games.versions import copy_versions
from hotstove.files.games.writer import Snapshot
from hotstove.files.io.locks import Lock, try_lock
from hotstove.files.settings.preferences import Preferences
from hotstove.game.game import Game, SeasonGame
from hotstove.ui.common.messages import message_box, open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.workspace.autosave import Autosave
from hotstove.ui.workspace.saving import GAME_FILES, ask_where, may_leave, offer_backup

if TYPE_CHECKING:
    from hotstove.ui.paper.game_dialog import PaperGameDialog
    from hotstove.ui.saves.lists import SavedGamesDialog

_A_COPY = "This window plays on in a copy of it, so that neither saves over the other."
_NOT_COUNTED = (
    "This copy does not count until you put it in the season. You can do that at any time, from "
    "the Season menu or the foot of the window."
)


class GameFiles(QObject):
    """Signals:

    opened(game, path): a game has been read, and should be shown.
    closed: the game that was open is no more, or none could be opened.
    adopted(game, path): the open game is now kept at this path.
    left_its_season(copy, path): a season's paper game has been saved somewhere else.
    versions_wanted(path): of a game in the list.
    """

    opened = Signal(object, object)
    closed = Signal()
    adopted = Signal(object, object)
    left_its_season = Signal(object, object)
    versions_wanted = Signal(object)

    def __init__(self, window: QWidget, preferences: Preferences, background: TaskQueue) -> None:
        super().__init__(window)
        self._window, self._preferences, self._background = window, preferences, background
        self.autosave = Autosave(self, preferences)
        self.autosave.displaced.connect(partial(self._move_aside, "That game has been changed"))
        self._copier = TaskQueue(self)
        self.game: Game | None = None
        self.path: Path | None = None
        self._lock: Lock | None = None
        self._latest: Snapshot | None = None  # What the file holds, or is about to.
        self._list: SavedGamesDialog | None = None

    def adopt(self, game: Game, path: Path) -> None:
        """From now on, `save` keeps this game at this path or, if that is in use, at a new one."""
        self._lock = None
        if found := season_near(path):
            name = found[0].name.encode(errors="replace").decode()[:200]
            game.played_as = SeasonGame(name, found[1])
        self.game, self._lock = game, try_lock(path)
        if self._lock is None:
            self._move_aside("That game is open in another window")
            return
        self.path, self._latest = path.resolve(), Snapshot.of(game)
        self.autosave.begin(self.path)
        self._preferences.last_game = str(self.path)
        self._remember(self.path)
        self.adopted.emit(game, self.path)

    def _move_aside(self, title: str, cause: str = "") -> None:
        assert self.game
        path = new_game_path(self.game.session.setup)
        self.adopt(self.game, path)
        self.save()
        text = f"{cause} {_A_COPY}".strip()
        warn(self._window, title, f"{text}\n\n{_NOT_COUNTED}" if self.game.played_as else text)

    def release(self) -> None:
        self._copier.wait()
        self.autosave.forget()
        self._lock = None

    def _remember(self, path: Path) -> None:
        elsewhere = self._preferences.games_elsewhere
        listed = path.parent == games_folder().resolve() or season_of(path)
        if not listed and str(path) not in elsewhere:
            elsewhere.append(str(path))
        self.autosave.keep(self._preferences)

    def save(self) -> None:
        if self.game and self.path:
            self._latest = Snapshot.of(self.game)
            self.autosave.save(self._latest, self.path)

    def save_change(self) -> None:
        """A game that is only looked at is not written, so its file stays exactly as it was."""
        if self.game and self.path and (now := Snapshot.of(self.game)) != self._latest:
            self._latest = now
            self.autosave.save(now, self.path)

    def may_leave(self) -> bool:
        """Whether the open game is safe on the disk, or its owner agrees to lose what is not."""
        self._copier.settle()
        if not self.autosave.flush() or (self.path and not os.path.lexists(self.path)):
            self.save()
        return may_leave(self._window, self.autosave, self._save_elsewhere)

    def _save_elsewhere(self) -> None:
        self.save_as()
        self._copier.settle()

    def open(self, path: Path) -> None:
        if path.resolve() == self.path:
            self.opened.emit(self.game, self.path)
        else:
            self._background.run(partial(_read, path), partial(self._show, path), self._not_opened)

    def _show(self, path: Path, game: Game | PaperGame | DamagedWithBackup) -> None:
        if isinstance(game, DamagedWithBackup):
            self._give_up_resuming()
            offer_backup(self._window, self._background, game, partial(self.open, path))
            return
        if isinstance(game, Game):
            self.opened.emit(game, path)
            return
        if self.game is None:
            self.closed.emit()
        self.edit_paper(game, path)

    def edit_paper(self, game: PaperGame, path: Path) -> "PaperGameDialog | None":
        """Opens a paper game, new or saved, over the window. None if its file is in use."""
        from hotstove.ui.paper.game_dialog import PaperGameDialog

        lock = try_lock(path)
        if lock is None:
            warn(self._window, "That file is in use", "Another window has it open.")
            return None
        dialog = PaperGameDialog(self._window, game, path)

        def finished() -> None:
            lock.unlock()
            if season_of(path) and dialog.path != path:
                self.left_its_season.emit(dialog.path, path)

        dialog.finished.connect(finished)
        dialog.moved.connect(self._remember)
        self._remember(path.resolve())
        open_dialog(dialog)
        return dialog

    def _not_opened(self, message: str) -> None:
        self._give_up_resuming()
        warn(self._window, "The game cannot be opened", message)

    def _give_up_resuming(self) -> None:
        if self.game is None:
            self._preferences.last_game = None  # Once told is enough. It is still in the list.
            self.autosave.keep(self._preferences)
            self.closed.emit()

    def open_other(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, "Open a game", str(Path.home()), GAME_FILES
        )
        if name:
            self.open(Path(name))

    def _ask_where(self, suggestion: str) -> Path | None:
        return ask_where(self._list or self._window, suggestion)

    def save_as(self) -> None:
        """The game goes on in the new file, unless it is a season's and is safe where it is."""
        stays = bool(self.path and season_of(self.path)) and self.autosave.flush()
        if self.game and (path := self._ask_where(f"{file_name(self.game.session.setup)}.json")):
            self._copy(self.game, path, follow=not stays)

    def _copy(self, game: Game | PaperGame, path: Path, follow: bool = False) -> None:
        if path == self.path and game is self.game:
            self.autosave.begin(path)  # He has agreed to replace whatever is there.
            self.save()
            return
        moment = game if isinstance(game, PaperGame) else Snapshot.of(game)

        def copied(_: None) -> None:
            if follow and self.game and game is self.game:
                leaves = self.path and season_of(self.path) and not season_of(path)
                self.adopt(self.game, path)
                self.save()  # He may have played on meanwhile.
                if leaves:
                    warn(self._window, "The game is saved outside its season", _NOT_COUNTED)
            else:
                self._remember(path)
                self._refresh_list()

        old = self.path if follow else None

        def job() -> None:
            save_copy(moment, path)
            if old:
                copy_versions(old, path)

        self._copier.run(
            job,
            copied,
            lambda why: warn(self._list or self._window, "The game cannot be saved there", why),
        )

    def list_games(self) -> None:
        from hotstove.ui.saves.lists import SavedGamesDialog

        self._list = dialog = SavedGamesDialog(self._window)
        dialog.open_wanted.connect(self.open)
        dialog.open_wanted.connect(dialog.accept)
        dialog.copy_wanted.connect(self._copy_listed)
        dialog.versions_wanted.connect(self.versions_wanted)
        dialog.delete_wanted.connect(self._confirm_delete)
        dialog.finished.connect(lambda: setattr(self, "_list", None))
        open_dialog(dialog)
        self._refresh_list()

    def close_list(self) -> None:
        if self._list:
            self._list.accept()

    def _refresh_list(self) -> None:
        self.autosave.flush()
        self._background.run(
            partial(saved_games, tuple(self._preferences.games_elsewhere)),
            lambda games: self._list.show_games(games) if self._list else None,
            partial(warn, self._window, "The games cannot be listed"),
        )

    def _copy_listed(self, source: Path) -> None:
        path = self._ask_where(source.name)
        if path is not None and path == self.path != source:
            warn(self._list or self._window, "That file is in use", "It holds the game now open.")
        elif path is not None and self.game and source == self.path:
            self._copy(self.game, path)  # Its file may be behind, if the disk is full.
        elif path is not None:
            failed = partial(warn, self._window, "The game cannot be copied")
            self._background.run(partial(open_any, source), partial(self._copy, path=path), failed)

    def _confirm_delete(self, path: Path) -> None:
        box = message_box(self._list or self._window, "This game will go to the trash", path.name)
        box.addButton("Move to &trash", QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.accepted.connect(lambda: self._delete(path))
        open_dialog(box)

    def _delete(self, path: Path) -> None:
        self.autosave.flush()
        if path != self.path and try_lock(path) is None:
            warn(self._list or self._window, "That file is in use", "Another window has it open.")
            return
        if not _move_to_trash(path):
            text = f"{path} could not be moved to the trash, so it stays."
            warn(self._list or self._window, "The game was not deleted", text)
            return
        if path == self.path:
            self.let_go()
            self.closed.emit()
        if backup_path(path).exists():
            _move_to_trash(backup_path(path))  # Of a damaged game, it is the only good copy.
        self._refresh_list()

    def let_go(self) -> None:
        """No game is open any more."""
        self.game = self.path = self._preferences.last_game = None
        self.release()
        self.autosave.keep(self._preferences)


def _read(path: Path) -> Game | PaperGame | DamagedWithBackup:
    try:
        return open_any(path)
    except DamagedWithBackup as error:
        return error


def _move_to_trash(path: Path) -> bool:
    # On a new account the folder that holds the trash may be missing, and Qt will not make it.
    with contextlib.suppress(OSError):
        platformdirs.user_data_path().mkdir(parents=True, exist_ok=True)
    return bool(QFile(path).moveToTrash())
