"""The Help menu."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox

from hotstove import __version__
from hotstove.bundled import manual_folder
from hotstove.files.io.storage import cause_of
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.ui.common.messages import message_box, open_dialog, warn

if TYPE_CHECKING:
    from hotstove.ui.help.manual import Manual

_ABOUT = f"""A desktop companion for tabletop baseball, under the MIT licence. It is not \
affiliated with any game's publisher or with any league.

Season statistics are adapted from the Lahman Baseball Database, created by Sean Lahman and \
published by SABR under CC BY-SA 3.0. Its Negro Leagues statistics come from Seamheads.

Of any Retrosheet file that you open: {NOTICE}

The window uses Qt (LGPL 3.0), and the typefaces Inter and Fira Sans Condensed (OFL 1.1)."""


class HelpMenu:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._manual: Manual | None = None

    def fill(self, menu: QMenu) -> None:
        def add(title: str, act: Callable[[], object], key: str = "") -> QAction:
            action = menu.addAction(title)
            action.setShortcut(QKeySequence(key))
            action.triggered.connect(lambda: act())
            return action

        add("&Manual", self.show_manual, "Shift+F1")
        add("&Keys", self._show_keys, "F1")
        menu.addSeparator()
        if sys.platform == "linux":
            add("Add Hot Stove to the a&pplications menu", self._add_to_menu)
        add("&About Hot Stove", self._show_about).setMenuRole(QAction.MenuRole.AboutRole)

    def show_manual(self, page: str = "") -> None:
        """`page` is as in a link, such as "charts.md#house-rules"."""
        from hotstove.ui.help.manual import Manual

        self._manual = self._manual or Manual(self._window)
        self._manual.show()
        self._manual.raise_()
        self._manual.activateWindow()
        if page:
            name, _, place = page.partition("#")
            self._manual.turn_to((manual_folder() / name).resolve(), place)

    def _show_keys(self) -> None:
        from hotstove.ui.help.keys import KeysDialog

        open_dialog(KeysDialog(self._window, self.show_manual))

    def _show_about(self) -> None:
        box = message_box(self._window, f"Hot Stove {__version__}", _ABOUT)
        box.setIconPixmap(self._window.windowIcon().pixmap(64))
        open_dialog(box)

    def _add_to_menu(self) -> None:
        from hotstove.ui.common.desktop import add_to_menu

        try:
            add_to_menu()
        except OSError as error:
            warn(self._window, "Hot Stove was not added", f"It failed because {cause_of(error)}.")
            return
        advice = "It is among the games. If you move Hot Stove's folder, add it again."
        box = message_box(self._window, "Hot Stove is in your applications menu", advice)
        box.setIcon(QMessageBox.Icon.Information)
        open_dialog(box)
