"""Brings back a version of a game that was set aside."""

from functools import partial
from pathlib import Path

from hotstove.league.library import put_in_game
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.saves.lists import VersionsDialog
from hotstove.ui.workspace.workspace import Feature


class VersionsFeature(Feature):
    """A feature of its own, since a season's game is checked by all that seasons import."""

    def offer(self, game: Path | None = None) -> None:
        """Lists the earlier versions of a saved game: by default, of the open one."""
        file = self.workspace.file
        if game := game or file.path:
            file.autosave.flush()
            dialog = VersionsDialog(self.workspace.front, game)
            dialog.chosen.connect(partial(self._bring_back, game))
            open_dialog(dialog)

    def _bring_back(self, game: Path, version: Path) -> None:
        workspace, file = self.workspace, self.workspace.file
        workspace.commands.run("saves.close_list")
        was_open = game == file.path
        if was_open and not workspace.close_game():
            return

        def failed(message: str) -> None:
            if was_open:
                file.open(game)
            warn(self.window, "That version cannot be brought back", message)

        workspace.tasks.run(partial(put_in_game, version, game), lambda _: file.open(game), failed)
