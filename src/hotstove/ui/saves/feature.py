"""Edit, Earlier versions: brings back a version of a game that was set aside."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QMenu

from hotstove.game.game import Game
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.shell.menu_items import add_item

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_KEPT = "  The longer version of this game is kept. Edit, Earlier versions brings it back."
_SHOWN_FOR = 12_000  # Milliseconds.


class VersionsMenu:
    def __init__(self, window: "MainWindow", background: TaskQueue) -> None:
        self._window, self._background = window, background
        self._game: Game | None = None
        self._dropped = 0  # How many versions of it he has been told of.
        window.files.versions_wanted.connect(self.offer)

    def fill(self, menu: QMenu) -> None:
        menu.addSeparator()
        self._item = add_item(menu, "Earlier &versions…", self._offer_for_open_game)

    def _offer_for_open_game(self) -> None:
        if path := self._window.files.path:
            self.offer(path)

    def refresh(self) -> None:
        game = self._window.files.game
        self._item.setEnabled(game is not None and self._window.is_playing)
        dropped = len(game.session.dropped) if game else 0
        if game is self._game and dropped > self._dropped:
            self._window.statusBar().showMessage(_KEPT, _SHOWN_FOR)
        self._game, self._dropped = game, dropped

    def offer(self, game: Path) -> None:
        from hotstove.ui.saves.lists import VersionsDialog

        self._window.files.autosave.flush()
        dialog = VersionsDialog(QApplication.activeModalWidget() or self._window, game)
        dialog.chosen.connect(partial(self._bring_back, game))
        open_dialog(dialog)

    def _bring_back(self, game: Path, version: Path) -> None:
        from hotstove.league.library import put_in_game

        window = self._window
        window.files.close_list()
        was_open = game == window.files.path
        if was_open and not window.put_game_away():
            return

        def failed(message: str) -> None:
            if was_open:
                window.files.open(game)
            warn(window, "That version cannot be brought back", message)

        self._background.run(
            partial(put_in_game, version, game), lambda _: window.files.open(game), failed
        )
