"""The window's dealings with other programs' files: real games in, events and box scores out."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow

from hotstove.baseball.record import Record
from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput, NotOurs
from hotstove.files.library import file_name
from hotstove.files.locks import claim
from hotstove.files.preferences import Preferences
from hotstove.files.storage import write_file
from hotstove.manager.game import Game
from hotstove.ui import choose
from hotstove.ui.dialogs.messages import confirm, present, tell
from hotstove.ui.models.background import Background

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
        self, window: QMainWindow, preferences: Preferences, background: Background
    ) -> None:
        super().__init__(window)
        self._window, self._preferences, self._background = window, preferences, background

    def pick_file(self) -> None:
        title = "Open a Retrosheet event file or zip"
        if path := choose.which_file(self._window, title, _EVENT_FILES):
            self.pick_game(path)

    def pick_game(self, path: Path) -> None:
        from hotstove.ui.dialogs.real_games import RealGamesDialog

        dialog = RealGamesDialog(self._window, path, self._background)
        dialog.picked.connect(self._read)
        present(dialog)

    def _read(self, text: "GameText") -> None:
        from hotstove.files.retrosheet.event_file import read_game
        from hotstove.league.real_game import watch

        rules = self._preferences.ruleset
        switches = self._preferences.switches_for(rules)
        self._background.run(
            lambda: watch(rules, read_game(text), switches),
            self.picked.emit,
            partial(tell, self._window, "That game cannot be read"),
        )

    def export_events(self, game: Game) -> None:
        title = "A folder for the event, roster and team files"
        if folder := choose.which_folder(self._window, title):
            self._export((game.id, game.standing.record), folder, replace=False)

    def _export(self, game: tuple[str, Record], folder: Path, replace: bool) -> None:
        from hotstove.files.retrosheet.export import export_games

        def job() -> NotOurs | None:
            try:
                export_games([game], folder, replace)
            except NotOurs as refusal:
                return refusal
            return None

        def done(refusal: NotOurs | None) -> None:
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
        if path := choose.where_to_save(self._window, "Save the box score", name, *_BOX_FILES):
            self.write_box_score(game, path)

    def write_box_score(self, game: Game, path: Path) -> None:
        """In the format that the file's name asks for, or else as text."""
        from hotstove.files.box_formats import BOX_FORMATS

        formats = {f".{choose.suffix_of(kind)}": name for kind, name in _BOX_FILES.items()}
        write = BOX_FORMATS[formats.get(path.suffix.lower(), "text")]
        text = write([(game.id, score(game.standing.record))])
        job = partial(_write_unless_open, path, text.encode())
        self._background.run(job, lambda _: self._written(path), self._failed)

    def _written(self, path: Path) -> None:
        self._window.statusBar().showMessage(f"  Written to {path}", _SHOWN_FOR)

    def _failed(self, message: str) -> None:
        tell(self._window, "Nothing was written", message)


def _write_unless_open(path: Path, content: bytes) -> None:
    """A box score in JSON can have the name of a game, even of the one that is being played."""
    lock = claim(path)
    if lock is None:
        raise BadInput(f"{path} is a game that is open in Hot Stove. Choose another name.")
    with lock:
        write_file(path, content)
