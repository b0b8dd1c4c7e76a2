"""The open game's file: opening it, saving every step to it, and leaving it without loss."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget
from shiboken6 import isValid

from hotstove.baseball.paper import PaperGame
from hotstove.files.games.paths import season_near, season_of
from hotstove.files.games.reader import file_name, games_folder, new_game_path, open_any
from hotstove.files.games.versions import DamagedWithBackup, copy_versions, restore_backup
from hotstove.files.games.writer import Snapshot, save_copy
from hotstove.files.io.locks import Lock, try_lock
from hotstove.files.settings.preferences import Preferences
from hotstove.game.game import Game, SeasonGame
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import keep_or_lose, message_box, open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.workspace.autosave import Autosave

_A_COPY = "This window plays on in a copy of it, so that neither saves over the other."
_NOT_COUNTED = (
    "This copy does not count until you put it in the season. You can do that at any time, from "
    "the Season menu or the foot of the window."
)
GAME_FILES = "Hot Stove games (*.json)"


class OpenGameFile(QObject):
    """The game that is open in the window, and where it is saved.

    Signals:
        opened(game, path), paper_opened(game, path): a game has been read, and should be shown.
        adopted(game, path): the open game is now saved at this path.
        copied: a game has been saved in one more file.
        closed: the game that was open is no more, or none could be opened.
    """

    opened = Signal(object, object)
    paper_opened = Signal(object, object)
    adopted = Signal(object, object)
    copied = Signal()
    closed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences, tasks: TaskQueue) -> None:
        super().__init__(window)
        self._window, self._preferences, self._tasks = window, preferences, tasks
        self.autosave = Autosave(self, preferences)
        self.autosave.displaced.connect(partial(self._move_aside, "That game has been changed"))
        self._copier = TaskQueue(self)
        self.game: Game | None = None
        self.path: Path | None = None
        self._lock: Lock | None = None
        self._latest: Snapshot | None = None  # What the file holds, or is about to.

    # Opening

    def open(self, path: Path) -> None:
        """Reads a saved game in the background, and offers its backup if it is damaged."""
        if path.resolve() == self.path:
            self.opened.emit(self.game, self.path)
        else:
            self._tasks.run(partial(_read, path), partial(self._show, path), self._not_opened)

    def _show(self, path: Path, game: Game | PaperGame | DamagedWithBackup) -> None:
        if isinstance(game, DamagedWithBackup):
            self._give_up_resuming()
            offer_backup(self._window, self._tasks, game, partial(self.open, path))
        elif isinstance(game, Game):
            self.opened.emit(game, path)
        else:
            if self.game is None:
                self.closed.emit()
            self.paper_opened.emit(game, path)

    def _not_opened(self, message: str) -> None:
        self._give_up_resuming()
        warn(self._window, "The game cannot be opened", message)

    def _give_up_resuming(self) -> None:
        if self.game is None:
            self._preferences.last_game = None  # Once told is enough. It is still in the list.
            self.autosave.save_preferences(self._preferences)
            self.closed.emit()

    def adopt(self, game: Game, path: Path) -> None:
        """From now on, `save` writes this game to this path or, if that is in use, to a new one."""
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
        self.add_to_list(self.path)
        self.adopted.emit(game, self.path)

    def _move_aside(self, title: str, cause: str = "") -> None:
        assert self.game
        self.adopt(self.game, new_game_path(self.game.session.setup))
        self.save()
        text = f"{cause} {_A_COPY}".strip()
        warn(self._window, title, f"{text}\n\n{_NOT_COUNTED}" if self.game.played_as else text)

    def add_to_list(self, path: Path) -> None:
        """Makes sure that Saved games lists a game, wherever it is."""
        elsewhere = self._preferences.games_elsewhere
        listed = path.parent == games_folder().resolve() or season_of(path)
        if not listed and str(path) not in elsewhere:
            elsewhere.append(str(path))
        self.autosave.save_preferences(self._preferences)

    # Saving

    def save(self) -> None:
        if self.game and self.path:
            self._latest = Snapshot.of(self.game)
            self.autosave.save(self._latest, self.path)

    def save_change(self) -> None:
        """Saves only a change: the file of a game that is just looked at stays as it was."""
        if self.game and self.path and (now := Snapshot.of(self.game)) != self._latest:
            self._latest = now
            self.autosave.save(now, self.path)

    def save_as(self) -> None:
        """The game goes on in the new file, unless it is a season's and is safe where it is."""
        stays = bool(self.path and season_of(self.path)) and self.autosave.flush()
        if (game := self.game) is None:
            return
        if path := ask_where(self._window, f"{file_name(game.session.setup)}.json"):
            self.copy(game, path, self._window, follow=not stays)

    def copy(
        self, game: Game | PaperGame, path: Path, parent: QWidget, follow: bool = False
    ) -> None:
        """Saves a copy of any game. With `follow`, the open game goes on in that copy."""
        if path == self.path and game is self.game:
            self.autosave.begin(path)  # He has agreed to replace whatever is there.
            self.save()
            return
        content = game if isinstance(game, PaperGame) else Snapshot.of(game)
        source = self.path

        def job() -> None:
            save_copy(content, path)
            if follow and source:
                copy_versions(source, path)

        def done(_: None) -> None:
            if follow and self.game and game is self.game:
                self._move_to(self.game, path)
            else:
                self.add_to_list(path)
                self.copied.emit()

        def failed(message: str) -> None:
            over = parent if isValid(parent) else self._window
            warn(over, "The game cannot be saved there", message)

        self._copier.run(job, done, failed)

    def _move_to(self, game: Game, path: Path) -> None:
        leaves_season = self.path and season_of(self.path) and not season_of(path)
        self.adopt(game, path)
        self.save()  # He may have played on meanwhile.
        if leaves_season:
            warn(self._window, "The game is saved outside its season", _NOT_COUNTED)

    # Leaving

    def may_leave(self) -> bool:
        """Whether the open game is safe on the disk, or its owner agrees to lose what is not."""
        self._copier.settle()
        if not self.autosave.flush() or (self.path and not os.path.lexists(self.path)):
            self.save()
        return may_leave(self._window, self.autosave, self._save_elsewhere)

    def _save_elsewhere(self) -> None:
        self.save_as()
        self._copier.settle()

    def release(self) -> None:
        """Finishes all writing, and lets another window have the file."""
        self._copier.wait()
        self.autosave.forget()
        self._lock = None

    def close_game(self) -> None:
        """No game is open any more, and none will be at the next start."""
        self.game = self.path = self._preferences.last_game = None
        self.release()
        self.autosave.save_preferences(self._preferences)


def _read(path: Path) -> Game | PaperGame | DamagedWithBackup:
    try:
        return open_any(path)
    except DamagedWithBackup as error:
        return error


def ask_where(parent: QWidget, suggestion: str) -> Path | None:
    chosen = file_dialogs.where_to_save(parent, "Save the game as", suggestion, GAME_FILES)
    return chosen.resolve() if chosen else None


def may_leave(parent: QWidget, autosave: Autosave, save_elsewhere: Callable[[], object]) -> bool:
    """Whether the game is safe on the disk, or its owner agrees to lose what is not."""
    while not autosave.flush():
        answer = keep_or_lose(
            parent,
            "This game is not saved",
            autosave.problem,
            "Save &elsewhere…",
            "Lose the latest steps",
        )
        if answer == "keep":
            save_elsewhere()
        elif answer == "lose":
            autosave.forget()
        else:
            return autosave.is_saved
    return True


def offer_backup(
    parent: QWidget,
    background: TaskQueue,
    damage: DamagedWithBackup,
    restored: Callable[[], object],
) -> None:
    aside = "If you go on from it, the damaged file is kept beside it, with .damaged in its name."
    title, holds = "This game's file is damaged", f"{damage.holds} {aside}"
    if not damage.path.exists():
        title, holds = "This game's file is missing", damage.holds
    box = message_box(parent, title, f"{holds}\n\n{damage.cause}")
    restore = box.addButton("&Go on from the backup", QMessageBox.ButtonRole.AcceptRole)
    box.addButton("Not now", QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(restore)
    failed = partial(warn, parent, "The backup cannot be put back")
    job = partial(restore_backup, damage.path)
    restore.clicked.connect(lambda: background.run(job, lambda _: restored(), failed))
    open_dialog(box)
