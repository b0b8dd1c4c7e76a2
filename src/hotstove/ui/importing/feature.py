"""Opens the import dialog."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.importing.dialog import ImportDialog
from hotstove.ui.workspace.workspace import Feature


class ImportingFeature(Feature):
    """Importing cards, statistics, decks and charts."""

    def start(self, files: Sequence[Path] = ()) -> None:
        _open(self.window, self.workspace.preferences.ruleset, self._imported).add(files)

    def add_team(self, parent: QWidget, rules: Ruleset, take: Callable[[str], object]) -> None:
        """Imports for a page or a dialog, which will `take` the id of the first team."""

        def imported(teams: list[OwnTeam]) -> None:
            if teams:
                take(teams[0].id)

        _open(parent, rules, imported)

    def _imported(self, teams: list[OwnTeam], said: list[str]) -> None:
        self.workspace.say(" ".join(said))
        self.workspace.teams_changed.emit(teams[0].id if teams else "")


def _open(parent: QWidget, rules: Ruleset, imported: Callable[..., None]) -> ImportDialog:
    dialog = ImportDialog(parent, rules)
    dialog.imported.connect(imported)
    open_dialog(dialog)
    dialog.files.choose.setFocus()
    return dialog
