"""The window's dealings with other programs' files: real games in, events and box scores out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMainWindow

from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput
from hotstove.files.library import file_name
from hotstove.files.preferences import Preferences
from hotstove.files.storage import cause_of, write_atomically
from hotstove.manager.game import Game
from hotstove.ui.dialogs.messages import present, tell
from hotstove.ui.models.background import Background

if TYPE_CHECKING:
    from hotstove.files.retrosheet.event_file import GameText

_EVENT_FILES = "Retrosheet files (*.zip *.ZIP *.EV? *.ev? *.ED? *.ed?);;All files (*)"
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
        name, _ = QFileDialog.getOpenFileName(self._window, title, str(Path.home()), _EVENT_FILES)
        if name:
            self.pick_game(Path(name))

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
        from hotstove.files.retrosheet.export import export_games

        title = "A folder for the event, roster and team files"
        if name := QFileDialog.getExistingDirectory(self._window, title, str(Path.home())):
            games = [(game.id, game.session.record)]
            self._write(lambda: export_games(games, Path(name)), Path(name))

    def export_box_score(self, game: Game) -> None:
        dialog = QFileDialog(self._window, "Save the box score", str(Path.home()))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(_BOX_FILES))
        dialog.setDefaultSuffix("html")
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(_suffix(kind)))
        dialog.selectFile(f"{file_name(game.session.setup)} box score")
        if dialog.exec():
            self.write_box_score(game, Path(dialog.selectedFiles()[0]), dialog.selectedNameFilter())
        dialog.deleteLater()

    def write_box_score(self, game: Game, path: Path, kind: str) -> None:
        """In the format that the file's name asks for, or else the `kind` picked."""
        from hotstove.files.box_formats import BOX_FORMATS

        named = next((x for x in _BOX_FILES if f".{_suffix(x)}" == path.suffix.lower()), kind)
        text = BOX_FORMATS[_BOX_FILES[named]]([(game.id, score(game.session.record))])
        self._write(lambda: write_atomically(path, text.encode()), path)

    def _write(self, job: Callable[[], object], path: Path) -> None:
        def guarded() -> None:
            try:
                job()
            except OSError as error:
                raise BadInput(f"{path} cannot be written: {cause_of(error)}.") from None

        self._background.run(
            guarded,
            lambda _: self._window.statusBar().showMessage(f"  Written to {path}", _SHOWN_FOR),
            partial(tell, self._window, "Nothing was written"),
        )


def _suffix(kind: str) -> str:
    return kind.rpartition(".")[2].rstrip(")")
