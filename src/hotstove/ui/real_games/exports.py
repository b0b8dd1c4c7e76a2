"""Writes the open game for other programs: as a box score, or as Retrosheet's files."""

from functools import partial
from pathlib import Path

from hotstove.baseball.record import Record
from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput, WouldOverwrite
from hotstove.files.games.reader import file_name
from hotstove.files.io.locks import try_lock
from hotstove.files.io.storage import write_file
from hotstove.files.retrosheet.export import export_games
from hotstove.game.game import Game
from hotstove.reports.box_scores import BOX_FORMATS
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import confirm, warn
from hotstove.ui.workspace.workspace import Feature

_BOX_FILES = {
    "Web page (*.html)": "html",
    "Text (*.txt)": "text",
    "Spreadsheet (*.csv)": "csv",
    "JSON (*.json)": "json",
}


class ExportsFeature(Feature):
    """The exports of the Game menu."""

    def export_events(self) -> None:
        game, title = self.controller.game, "A folder for the event, roster and team files"
        if folder := file_dialogs.which_folder(self.window, title):
            self._export((game.id, game.standing.record), folder, replace=False)

    def _export(self, game: tuple[str, Record], folder: Path, replace: bool) -> None:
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
            confirm(self.window, "Nothing has been written", text, f"Replace {them}", again)

        self.workspace.tasks.run(job, done, self._failed)

    def export_box_score(self) -> None:
        game = self.controller.game  # Another may open while he picks the file.
        name = f"{file_name(game.session.setup)} box score"
        if path := file_dialogs.where_to_save(self.window, "Save the box score", name, *_BOX_FILES):
            self.write_box_score(game, path)

    def write_box_score(self, game: Game, path: Path) -> None:
        """Writes it in the format that the file's name asks for, or else as text."""
        formats = {f".{file_dialogs.suffix_of(kind)}": name for kind, name in _BOX_FILES.items()}
        write = BOX_FORMATS[formats.get(path.suffix.lower(), "text")]
        text = write([(game.id, score(game.standing.record))])
        job = partial(_write_unless_open, path, text.encode())
        self.workspace.tasks.run(job, lambda _: self._written(path), self._failed)

    def _written(self, path: Path) -> None:
        self.workspace.say(f"Written to {path}")

    def _failed(self, message: str) -> None:
        warn(self.window, "Nothing was written", message)


def _write_unless_open(path: Path, content: bytes) -> None:
    """Raises BadInput. A box score in JSON can have the name of a game that is being played."""
    lock = try_lock(path)
    if lock is None:
        raise BadInput(f"{path} is a game that is open in Hot Stove. Choose another name.")
    with lock:
        write_file(path, content)
