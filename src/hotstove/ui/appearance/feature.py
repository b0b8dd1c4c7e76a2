"""The theme, the size of text, motion and hints, and the layout that is kept for next time."""

import contextlib
import sys
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QTabWidget

from hotstove.files.io.storage import cause_of
from hotstove.files.settings.appearance import (
    TEXT_SIZES,
    Appearance,
    load_appearance,
    save_appearance,
)
from hotstove.ui.common.messages import warn
from hotstove.ui.common.placement import geometry_of, has_room
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.game.hints import HINTS, HintBar
from hotstove.ui.game.page import GamePage
from hotstove.ui.shell.menu_items import add_tick
from hotstove.ui.theme.scale import unscaled_environment
from hotstove.ui.theme.stylesheet import choose_theme

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_THEMES = {"system": "As the &system has it", "light": "&Light", "dark": "&Dark"}


class ViewMenu:
    def __init__(self, window: "MainWindow", background: TaskQueue) -> None:
        self._window, self._background = window, background
        self.appearance = load_appearance()
        self._page: GamePage | None = None
        self.hint_bar: HintBar | None = None

    def fill(self, menu: QMenu) -> None:
        kept = self.appearance
        menu.addSeparator()
        themes, sizes = menu.addMenu("&Theme"), menu.addMenu("Text &size (reopens the window)")
        self.themes = {
            x: add_tick(themes, _THEMES[x], partial(self._use_theme, x)) for x in _THEMES
        }
        self.sizes = {x: add_tick(sizes, f"{x}%", partial(self._use_size, x)) for x in TEXT_SIZES}
        _one_of(themes, self.themes.values())
        _one_of(sizes, self.sizes.values())
        self.themes[kept.theme].setChecked(True)
        self.sizes[kept.text_size].setChecked(True)
        self.still = add_tick(menu, "Reduce &motion", self._change_motion)
        self.still.setChecked(kept.reduced_motion)
        self.hints = add_tick(menu, "&Hints", self._change_hints)
        self.hints.setChecked(kept.hints_seen < len(HINTS))

    def refresh(self) -> None:
        page = self._window.page
        if page is self._page:
            return
        self._page, self.hint_bar = page, None
        if page:
            page.diamond.still = self.appearance.reduced_motion
            for tabs in page.findChildren(QTabWidget):
                self._follow_tabs(tabs)
            self._offer_hints()

    def remember(self, name: str, toggle: QAction) -> None:
        """Sets a menu's tick as it was last time, and keeps note of it."""
        layout = self.appearance.layout
        toggle.setChecked(bool(layout.get(name, toggle.isChecked())))
        toggle.toggled.connect(lambda on: layout.update({name: int(on)}))

    def _follow_tabs(self, tabs: QTabWidget) -> None:
        layout, name = self.appearance.layout, tabs.objectName()
        if name:
            tabs.setCurrentIndex(layout.get(name, 0))
            tabs.currentChanged.connect(lambda n: n < 0 or layout.update({name: n}))

    def keep(self) -> None:
        """Written in the background, for which the window waits as it closes."""
        self.appearance.geometry = geometry_of(self._window)
        self._background.run(partial(_save, deepcopy(self.appearance)), bool, bool)

    def _use_theme(self, theme: str) -> None:
        self.appearance.theme = theme
        choose_theme(theme)
        self.keep()

    def _use_size(self, size: int) -> None:
        window, old = self._window, self.appearance.text_size
        if size > old and not has_room(window, size / old):
            advice = "This screen has too little room. Its own scale may be above 100% already."
            warn(window, f"The text cannot grow to {size}%", advice)
        elif size != old:
            try:
                self._reopen_at(size)
            except OSError as error:
                warn(window, "The text size cannot be kept", f"{cause_of(error).capitalize()}.")
        self.sizes[self.appearance.text_size].setChecked(True)

    def _reopen_at(self, size: int) -> None:
        """The size is kept even if the window will not close: it is then for the next start."""
        self._background.wait()
        save_appearance(replace(self.appearance, text_size=size))
        self.appearance.text_size = size
        if self._window.close():
            start_again()

    def _change_motion(self) -> None:
        self.appearance.reduced_motion = self.still.isChecked()
        if self._page:
            self._page.diamond.still = self.still.isChecked()
        self.keep()

    def _change_hints(self) -> None:
        self._note_hints(0 if self.hints.isChecked() else len(HINTS))
        if self._page and self.hint_bar:
            self._page.panels.set_banner(None)
            self.hint_bar.hide()
            self.hint_bar.deleteLater()
        self.hint_bar = None
        self._offer_hints()

    def _offer_hints(self) -> None:
        page, seen = self._page, self.appearance.hints_seen
        if page and seen < len(HINTS) and not page.controller.game.watching:
            self.hint_bar = HintBar(page.controller, seen)
            self.hint_bar.seen.connect(self._note_hints)
            page.panels.set_banner(self.hint_bar)

    def _note_hints(self, seen: int) -> None:
        self.appearance.hints_seen = seen
        self.hints.setChecked(seen < len(HINTS))
        self.keep()


def start_again() -> None:
    """Raises OSError."""
    import subprocess

    from hotstove.ui.common.desktop import IS_APP

    command = [sys.executable] + ([] if IS_APP else ["-m", "hotstove"])
    # Without this, a stand-alone app would take the new process for one of its workers.
    environment = unscaled_environment() | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
    subprocess.Popen(command, env=environment)


def _save(appearance: Appearance) -> None:
    with contextlib.suppress(OSError):  # The game's own save tells of a full disk.
        save_appearance(appearance)


def _one_of(menu: QMenu, actions: Iterable[QAction]) -> None:
    group = QActionGroup(menu)
    for action in actions:
        group.addAction(action)
