"""Opens the import dialog."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.importing.dialog import start_import
from hotstove.ui.workspace.workspace import Feature


class ImportingFeature(Feature):
    """Importing cards, statistics, decks and charts."""

    def start(self, files: Sequence[Path] = ()) -> None:
        dialog = start_import(self.window, self.workspace.preferences.ruleset, files=files)
        dialog.imported.connect(self._imported)

    def add_team(self, parent: QWidget, rules: Ruleset, take: Callable[[str], object]) -> None:
        """Imports for a page or a dialog, which will `take` the id of the first team."""
        start_import(parent, rules, on_team=take)

    def _imported(self, teams: list[OwnTeam], said: list[str]) -> None:
        self.workspace.say(" ".join(said))
        self.workspace.teams_changed.emit(teams[0].id if teams else "")
