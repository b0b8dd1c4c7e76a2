"""Importing from the main window: by its menu, or by dropping files on it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from hotstove.tabletop.cards.own_team import OwnTeam

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_SHOWN_FOR = 15_000  # Milliseconds.


class ImportMenu(QObject):
    """Signal: imported(team_id), with an empty id if what was imported is no team."""

    imported = Signal(str)

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def fill(self, menu: QMenu) -> None:
        action = menu.addAction("&Import cards, statistics or a deck…")
        action.setShortcut(QKeySequence("Ctrl+I"))
        action.triggered.connect(lambda: self.start())

    def start(self, files: Sequence[Path] = ()) -> None:
        from hotstove.ui.importing.dialog import start_import  # It would slow the first paint.

        dialog = start_import(self._window, self._window.preferences.ruleset, files=files)
        dialog.imported.connect(self._done)

    def _done(self, teams: list[OwnTeam], said: list[str]) -> None:
        self._window.statusBar().showMessage(f"  {' '.join(said)}", _SHOWN_FOR)
        self.imported.emit(teams[0].id if teams else "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # The program that he dragged from waits until this returns.
            QTimer.singleShot(0, self, lambda: self._dropped(paths))
        return True

    def _dropped(self, paths: list[Path]) -> None:
        if len(paths) == 1 and _is_a_game(paths[0]):
            self._window.files.open(paths[0])
        else:
            self.start(paths)


def _is_a_game(path: Path) -> bool:
    suffix = path.suffix.lower()
    if path.name.lower().endswith(".team.json"):
        return False
    return suffix in (".json", ".zip") or (len(suffix) == 4 and suffix[:3] in (".ev", ".ed"))
