"""Picks the two teams of a game that was played on paper, and opens such games."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.paper import PaperGame
from hotstove.files.games.library import new_game_path
from hotstove.files.games.paths import season_of
from hotstove.files.io.locks import try_lock
from hotstove.files.settings.preferences import Preferences
from hotstove.league.games.exhibition import blank_paper_game
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.team_picker import TeamPicker
from hotstove.ui.common.widgets import Panel, label
from hotstove.ui.paper.game_dialog import PaperGameDialog
from hotstove.ui.theme import style
from hotstove.ui.workspace.workspace import Feature


class PaperTeamsDialog(OrderedDialog):
    """Two team pickers, which start from the last game. Signal: picked(game), a blank PaperGame."""

    picked = Signal(object)

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, "A game played on paper", (860, 400))
        self._rules, self._teams = preferences.ruleset, list(preferences.teams)
        self._tasks = TaskQueue(self)
        self._game: PaperGame | None = None
        self.pickers = [TeamPicker() for _ in Side]
        self.names = [label(size=17, bold=True, color=style.SIDE_COLORS[side]) for side in Side]
        self.problem = label(color=style.RED, wrap=True)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(standard.Ok)
        self.ok.setText("Enter the box score")
        self.setLayout(column(Grow(row(*map(self._panel, Side))), self.problem, buttons))
        self.pickers[0].setFocus()
        self._load()

    def _panel(self, side: Side) -> Panel:
        picker = self.pickers[side]
        panel = Panel(("Visitors", "Home")[side], self.names[side], picker, Grow(picker.results))
        panel.setMinimumWidth(400)
        picker.picked.connect(partial(self._pick, side))
        return panel

    def _pick(self, side: Side, team: str) -> None:
        self._teams[side] = team
        self.pickers[Side.HOME].setFocus()
        self._load()

    def _load(self) -> None:
        teams, self._game = list(self._teams), None
        self.ok.setEnabled(False)
        load = partial(blank_paper_game, self._rules, *teams)
        self._tasks.run(load, partial(self._show, teams), self.problem.setText)

    def _show(self, teams: list[str], game: PaperGame) -> None:
        if teams == self._teams:
            self._game = game
            self.problem.clear()
            self.ok.setEnabled(True)
            for name, side in zip(self.names, game.sides, strict=True):
                name.setText(side.team.name)

    def done(self, result: int) -> None:
        self._tasks.wait()
        super().done(result)
        if result and self._game:
            self.picked.emit(self._game)


class PaperFeature(Feature):
    """A paper game is edited in a dialog, so the game that is open stays open."""

    def enter(self) -> None:
        dialog = PaperTeamsDialog(self.window, self.workspace.preferences)
        dialog.picked.connect(lambda game: self.edit(game, new_game_path(game.setup)))
        open_dialog(dialog)

    def edit(self, game: PaperGame, path: Path) -> None:
        """Opens a paper game, new or saved."""
        workspace, lock = self.workspace, try_lock(path)
        if lock is None:
            warn(self.window, "That file is in use", "Another window has it open.")
            return
        dialog = PaperGameDialog(self.window, game, path)

        def finished() -> None:
            lock.unlock()
            if season_of(path) and dialog.path != path:
                workspace.commands.run("season_game.offer", dialog.path, path)
            workspace.games_changed.emit()

        dialog.finished.connect(finished)
        dialog.moved.connect(workspace.file.add_to_list)
        workspace.file.add_to_list(path.resolve())
        open_dialog(dialog)
