"""Steps through a real game from a Retrosheet file, and takes it over."""

import secrets
from functools import partial
from pathlib import Path

from hotstove.files.retrosheet.game_reader import read_game
from hotstove.files.retrosheet.game_text import GameText
from hotstove.game.take_over import take_over
from hotstove.league.games.real_game import watch
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.real_games.dialog import RealGamesDialog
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
