"""Opens games that were played on paper."""

from pathlib import Path

from hotstove.baseball.paper import PaperGame
from hotstove.files.games.library import new_game_path
from hotstove.files.games.paths import season_of
from hotstove.files.io.locks import try_lock
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.paper.game_dialog import PaperGameDialog
from hotstove.ui.paper.teams_dialog import PaperTeamsDialog
from hotstove.ui.workspace.workspace import Feature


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
