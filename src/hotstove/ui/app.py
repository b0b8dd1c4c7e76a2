"""Starts the window."""

import ctypes
import os
import signal
import sys
from pathlib import Path

from hotstove.baseball.paper import PaperGame
from hotstove.errors import BadInput
from hotstove.files.game_reader import open_any
from hotstove.files.retrosheet.sources import holds_real_games
from hotstove.manager.game import Game

_LIBRARIES = (
    "On Debian or Ubuntu, install what Qt needs with:\n  sudo apt install libegl1 libgl1 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)


def run(path: Path | None) -> int:
    """Opens the window on a saved game, or on the last one. Raises BadInput if it cannot."""
    real_games = path is not None and holds_real_games(path)
    game = open_any(path) if path and not real_games else None
    try:
        _check_display()
        from PySide6.QtWidgets import QApplication
    except (ImportError, OSError) as error:
        raise BadInput(f"The window cannot open: {error}.\n{_LIBRARIES}") from None
    from hotstove.ui.main_window import MainWindow
    from hotstove.ui.theme import apply_theme

    app = QApplication(["hotstove"])
    app.setApplicationName("Hot Stove")
    apply_theme(app)
    window = MainWindow()
    sys.excepthook = lambda _kind, error, _trace: window.report_fault(error)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C.
    window.show()
    if isinstance(game, Game) and path:
        window.show_game(game, path)
    else:
        window.resume()
    if isinstance(game, PaperGame) and path:
        window.files.edit_paper(game, path)
    if path and real_games:
        window.exchange.pick_game(path)
    return app.exec()


def _check_display() -> None:
    """Qt aborts, with a misleading message, when it cannot reach a screen."""
    if sys.platform != "linux" or {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY"} & os.environ.keys():
        return
    if not os.environ.get("DISPLAY"):
        raise BadInput("The window needs a display. For the commands that do not, try --help.")
    import PySide6

    plugin = Path(PySide6.__file__).parent / "Qt" / "plugins" / "platforms" / "libqxcb.so"
    if plugin.exists():
        ctypes.CDLL(str(plugin))
