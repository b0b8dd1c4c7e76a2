"""Starts the window, or says plainly why it cannot."""

import builtins
import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from hotstove.bundled import resource
from hotstove.errors import BadInput
from hotstove.ui.memory import give_back_memory, settle_in

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from hotstove.baseball.paper import PaperGame
    from hotstove.game.game import Game
    from hotstove.ui.shell.window import MainWindow

_CANNOT = "The window cannot open."
_NO_DISPLAY = "The window needs a display. For the commands that do not, try --help."


def run(path: Path | None) -> int:
    """Opens the window on a saved game, or on the last one. Raises BadInput if it cannot."""
    gc.disable()  # What is made now lasts.
    window = None
    try:
        if path and not (os.path.isfile(path) and _has_a_display()):  # noqa: PTH113 (never raises)
            _saved_game(path)  # What is wrong with it is told without a window.
        app, window = open_window()
        game = _saved_game(path) if path else None
    except BadInput as error:
        gc.enable()
        if window:
            window.hide()
        _alert(str(error))
        raise
    from hotstove.baseball.paper import PaperGame
    from hotstove.game.game import Game
    from hotstove.ui.shell.shutdown import guard

    guard(app, window)
    if isinstance(game, Game) and path:
        window.show_game(game, path)
    elif isinstance(game, BadInput) and path:
        window.files.open(path)  # It offers the backup.
    else:
        window.resume()
    if isinstance(game, PaperGame) and path:
        window.files.edit_paper(game, path)
    if path and game is None:
        window.exchange.pick_game(path)
    return app.exec()


def open_window() -> "tuple[QApplication, MainWindow]":
    """Painted and furnished, with no page as yet. Raises BadInput."""
    app = _start_qt()
    from hotstove.ui.shell.window import MainWindow

    window = MainWindow(bare=True)
    window.show_at_once()
    window.furnish()
    from PySide6.QtGui import QIcon

    from hotstove.ui.common.tasks import Debounce

    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    window.game_changed.connect(Debounce(window, give_back_memory).start)
    settle_in()
    return app, window


def _saved_game(path: Path) -> "Game | PaperGame | BadInput | None":
    """None for a file of real games, from which the user is to pick one."""
    from hotstove.files.games.backups import DamagedWithBackup
    from hotstove.files.games.reader import open_any
    from hotstove.files.retrosheet.sources import holds_real_games

    try:
        return None if holds_real_games(path) else open_any(path)
    except DamagedWithBackup as error:
        print(f"hotstove: {error}", file=sys.stderr)
        return error


def _has_a_display() -> bool:
    screens = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
    return sys.platform != "linux" or any(map(os.environ.get, screens))


def _start_qt() -> "QApplication":
    if not _has_a_display():
        raise BadInput(_NO_DISPLAY)
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        from hotstove.printing.libraries import why_qt_failed

        raise BadInput(f"{_CANNOT} {why_qt_failed(error, window=True)}") from None
    # For spellings that we do not use, PySide would read the source of every module imported.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from hotstove.ui.theme.scale import prepare_scale
    from hotstove.ui.theme.stylesheet import apply_theme

    warnings: list[str] = []

    def hear(kind: QtMsgType, _context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            _give_up(warnings)
        warnings.append(message)

    prepare_scale()
    qInstallMessageHandler(hear)
    app = QApplication(["hotstove", "-style", "fusion"])
    qInstallMessageHandler(None)
    app.setApplicationName("Hot Stove")
    app.setDesktopFileName("hotstove")
    apply_theme(app)
    return app


def _give_up(warnings: list[str]) -> None:
    """Qt is about to abort, and no exception can pass through it."""
    from hotstove.printing.libraries import missing_libraries

    said = [f"Qt says: {x}" for x in warnings[:1]]
    cause = missing_libraries(window=True)
    message = f"{_CANNOT} {cause}" if cause else "\n".join([_NO_DISPLAY, *said])
    _alert(message)
    print(*(f"hotstove: {x}" for x in message.split("\n")), sep="\n", file=sys.stderr, flush=True)
    os._exit(1)


def _alert(message: str) -> None:
    from hotstove.ui.common.desktop import alert

    alert(message)
