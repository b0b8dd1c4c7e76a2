"""The window's dealings with other programs' files: real games in, events and box scores out."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow

from hotstove.baseball.record import Record
from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput, WouldOverwrite
from hotstove.files.games.library import file_name
from hotstove.files.io.locks import try_lock
from hotstove.files.io.storage import write_file
from hotstove.files.settings.preferences import Preferences
from hotstove.game.game import Game
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import confirm, open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue

if TYPE_CHECKING:
    from hotstove.files.retrosheet.game_text import GameText

_EVENT_FILES = "Retrosheet files (*.zip *.ZIP *.EV? *.ev? *.ED? *.ed?)"
_BOX_FILES = {
    "Web page (*.html)": "html",
    "Text (*.txt)": "text",
    "Spreadsheet (*.csv)": "csv",
    "JSON (*.json)": "json",
}
_SHOWN_FOR = 8000  # Milliseconds.


class Exchange(QObject):
    """Signal: picked(game), with a real game that is ready to be stepped through."""

    picked = Signal(object)

    def __init__(
        self, window: QMainWindow, preferences: Preferences, background: TaskQueue
    ) -> None:
        super().__init__(window)
        self._window, self._preferences, self._background = window, preferences, background

    def pick_file(self) -> None:
        title = "Open a Retrosheet event file or zip"
        if path := file_dialogs.which_file(self._window, title, _EVENT_FILES):
            self.pick_game(path)

    def pick_game(self, path: Path) -> None:
        from hotstove.ui.real_games.dialog import RealGamesDialog

        dialog = RealGamesDialog(self._window, path, self._background)
        dialog.picked.connect(self._read)
        open_dialog(dialog)

    def _read(self, text: "GameText") -> None:
        from hotstove.files.retrosheet.game_reader import read_game
        from hotstove.league.games.real_game import watch

        rules = self._preferences.ruleset
        switches = self._preferences.switches_for(rules)
        self._background.run(
            lambda: watch(rules, read_game(text), switches),
            self.picked.emit,
            partial(warn, self._window, "That game cannot be read"),
        )

    def export_events(self, game: Game) -> None:
        title = "A folder for the event, roster and team files"
        if folder := file_dialogs.which_folder(self._window, title):
            self._export((game.id, game.standing.record), folder, replace=False)

    def _export(self, game: tuple[str, Record], folder: Path, replace: bool) -> None:
        from hotstove.files.retrosheet.export import export_games

        def job() -> WouldOverwrite | None:
            try:
                export_games([game], folder, replace)
            except WouldOverwrite as refusal:
                return refusal
            return None

        def done(refusal: WouldOverwrite | None) -> None:
            if refusal is None:
                self._written(folder)
                return
            them = "them" if refusal.count > 1 else "it"
            text = f"{refusal}\n\nIf you replace {them}, all that is in {them} is lost."
            again = partial(self._export, game, folder, replace=True)
            confirm(self._window, "Nothing has been written", text, f"Replace {them}", again)

        self._background.run(job, done, self._failed)

    def export_box_score(self, game: Game) -> None:
        name = f"{file_name(game.session.setup)} box score"
        if path := file_dialogs.where_to_save(
            self._window, "Save the box score", name, *_BOX_FILES
        ):
            self.write_box_score(game, path)

    def write_box_score(self, game: Game, path: Path) -> None:
        """In the format that the file's name asks for, or else as text."""
        from hotstove.reports.box_scores import BOX_FORMATS

        formats = {f".{file_dialogs.suffix_of(kind)}": name for kind, name in _BOX_FILES.items()}
        write = BOX_FORMATS[formats.get(path.suffix.lower(), "text")]
        text = write([(game.id, score(game.standing.record))])
        job = partial(_write_unless_open, path, text.encode())
        self._background.run(job, lambda _: self._written(path), self._failed)

    def _written(self, path: Path) -> None:
        self._window.statusBar().showMessage(f"  Written to {path}", _SHOWN_FOR)

    def _failed(self, message: str) -> None:
        warn(self._window, "Nothing was written", message)


def _write_unless_open(path: Path, content: bytes) -> None:
    """A box score in JSON can have the name of a game, even of the one that is being played."""
    lock = try_lock(path)
    if lock is None:
        raise BadInput(f"{path} is a game that is open in Hot Stove. Choose another name.")
    with lock:
        write_file(path, content)
