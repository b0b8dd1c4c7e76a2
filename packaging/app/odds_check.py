"""The part of the app's smoke test that must run inside it: that its worker gives the odds."""

import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTimer

from hotstove.files.games.reader import open_game
from hotstove.ui.workspace.controller import GameController


def check_odds(finished_game: Path) -> None:
    """Opens a game as the window does, and exits with 0 once its review has come."""
    application = QCoreApplication()
    controller = GameController(open_game(finished_game))
    analyst = controller.analyst
    analyst.found.connect(lambda: application.quit() if analyst.findings.review else None)
    analyst.failed.connect(application.quit)
    QTimer.singleShot(120_000, application.quit)
    application.exec()
    sys.exit(0 if analyst.findings.review else 1)
