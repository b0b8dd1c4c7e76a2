"""Steps through a real game from a Retrosheet file, and takes it over."""

import secrets
import threading
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.wording import plural
from hotstove.errors import BadInput
from hotstove.files.retrosheet.game_reader import read_game, read_with_doubts
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.files.retrosheet.sources import GameText, real_games
from hotstove.game.game import take_over
from hotstove.league.games.real_game import watch
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.layouts import OrderedDialog
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.common.rows import Cell, Row, RowsModel, tooltip
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import STRETCH, Panel, label, move_selection, table
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor
from hotstove.ui.workspace.workspace import Feature

_EVENT_FILES = "Retrosheet files (*.zip *.ZIP *.EV? *.ev? *.ED? *.ed?)"


class RealGamesFeature(Feature):
    """Real games in the window."""

    def pick_file(self) -> None:
        title = "Open a Retrosheet event file or zip"
        if path := file_dialogs.which_file(self.window, title, _EVENT_FILES):
            self.pick_game(path)

    def pick_game(self, path: Path) -> None:
        dialog = RealGamesDialog(self.window, path, self.workspace.tasks)
        dialog.picked.connect(self._read)
        open_dialog(dialog)

    def _read(self, text: GameText) -> None:
        rules = self.workspace.preferences.ruleset
        switches = self.workspace.preferences.switches_for(rules)
        self.workspace.tasks.run(
            lambda: watch(rules, read_game(text), switches),
            self.workspace.start_game,
            partial(warn, self.window, "That game cannot be read"),
        )

    def take_over(self) -> None:
        """Plays on with cards. The real game stays in the list, at this moment, for another try."""
        if controller := self.workspace.controller:
            before = controller.shown.number if controller.looking_back else None
            seed = secrets.randbelow(1_000_000_000)
            self.workspace.start_game(take_over(controller.game, seed, before))


def _list_games(path: Path, rows: list[Row], problems: list[str], stop: threading.Event) -> None:
    for game in real_games(path):
        if stop.is_set():
            return
        if isinstance(game, BadInput):
            problems.append(str(game))
            continue
        date = game.played_on
        away, home = (game.team(side).name.removeprefix(date[:4]).strip() for side in Side)
        second = " (second game)" if game.info.get("number") == "2" else ""
        cells = (Cell(date), Cell(f"{away} at {home}{second}"), Cell(game.id, color=style.MUTED))
        rows.append(Row(cells, game))


def _doubts(game: GameText) -> tuple[str, ...]:
    try:
        return read_with_doubts(game).doubts
    except BadInput as error:
        return (str(error),)


class RealGamesDialog(OrderedDialog):
    """Lists the games of a file, with a search. Signal: picked(game_text)."""

    picked = Signal(object)

    def __init__(self, parent: QWidget, path: Path, tasks: TaskQueue) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Real games in {path.name}")
        self._rows: list[Row] = []
        self._problems: list[str] = []
        self.search = QLineEdit()
        self.search.setPlaceholderText("Find a game: a team, a date such as 1980-10, or both")
        self.search.setAccessibleName("Find a game")
        self.model = RowsModel(("Date", "Game", "Id"), self)
        self.list = table(self.model, (100, STRETCH, 130), 24)
        self.list.setAccessibleName("Games in the file")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.note = label("Reading…", 12, wrap=True)
        self.doubts = label("", 12, color=style.RED, wrap=True)
        self.doubts.hide()
        self._tasks = tasks
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self.ok = buttons.button(standard.Ok)
        self.ok.setText("Step through it")
        self.ok.setEnabled(False)

        panel = Panel()
        panel.body.addWidget(self.search)
        panel.body.addWidget(self.list)
        layout = QVBoxLayout(self)
        notice = label(NOTICE, 11, color=style.MUTED, wrap=True)
        for part in (panel, self.note, self.doubts, notice, buttons):
            layout.addWidget(part)
        self.resize(820, 560)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.list.doubleClicked.connect(self.accept)
        self.search.textChanged.connect(self._filter)
        self.list.selectionModel().currentRowChanged.connect(self._check)

        self._progress = QTimer(self, interval=200)
        self._progress.timeout.connect(
            lambda: self.note.setText(f"Reading… {len(self._rows)} games")
        )
        self._progress.start()
        self._stop = stop = threading.Event()
        self.finished.connect(lambda: stop.set())
        tasks.run(
            partial(_list_games, path, self._rows, self._problems, stop),
            lambda _: None if stop.is_set() else self._read(),
            self._problems.append,
        )

    def _read(self) -> None:
        self._progress.stop()
        self._rows.sort(key=lambda row: (row.cells[0].text, row.cells[2].text))
        problems = self._problems
        if len(problems) > 1:
            self.note.setText(f"{problems[0]} And {len(problems) - 1} more problems.")
        elif problems:
            self.note.setText(problems[0])
        else:
            self.note.setText(f"{len(self._rows):,} {plural(len(self._rows), 'game')}")
        self.note.setToolTip(tooltip("\n".join(problems[:20])))
        recolor(self.note, style.RED if problems else style.MUTED)
        self._filter()

    def _filter(self) -> None:
        if self._progress.isActive():
            return
        words = self.search.text().casefold().split()
        texts = (" ".join(cell.text for cell in row.cells).casefold() for row in self._rows)
        found = [
            x for x, text in zip(self._rows, texts, strict=True) if all(w in text for w in words)
        ]
        self.model.reset_to(self.model.header, found)
        self.list.selectRow(0)
        self.ok.setEnabled(bool(found))
        if not found:
            self.doubts.hide()

    def _check(self) -> None:
        """Says what is amiss in the selected game, before it is picked."""
        game: GameText | None = self.model.key(self.list.currentIndex())

        def show(doubts: tuple[str, ...]) -> None:
            if not self._stop.is_set() and game is self.model.key(self.list.currentIndex()):
                self.doubts.setText("\n".join(doubts[:3]))
                self.doubts.setToolTip(tooltip("\n".join(doubts)))
                self.doubts.setVisible(bool(doubts))

        if game is not None:
            self._tasks.run(partial(_doubts, game), show, self._problems.append)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not move_selection(self.list, event):
            super().keyPressEvent(event)

    def accept(self) -> None:
        game: GameText | None = self.model.key(self.list.currentIndex())
        if game is not None:
            super().accept()
            self.picked.emit(game)
