"""The menus, which also hold every key of the game."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from hotstove.ui.game.feature import PlayMenu
from hotstove.ui.game.page import GamePage
from hotstove.ui.help.feature import HelpMenu

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_STANDARD = QKeySequence.StandardKey
Key = str | QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._in_game: list[QAction] = []
        self._playing: bool | None = None
        game, edit, play, manager, view, season, charts, cards, printing, about = window.menus
        window.seasons.fill(season)
        window.season_link.fill(season)
        window.welcome.fill(game)
        self._add(game, "&New game…", window.set_up_game, "Ctrl+N", _STANDARD.New)
        window.charts.fill_game(game)
        window.corrections.fill_game(game)
        self._add(game, "Saved &games…", window.files.list_games, "Ctrl+O", _STANDARD.Open)
        self._add(game, "Open a &file…", window.files.open_other, "Ctrl+Shift+O")
        self._on_page(game, "Save &as…", lambda _: window.files.save_as(), "Ctrl+Shift+S")
        game.addSeparator()
        exchange = window.exchange
        self._add(game, "Step through a &real game…", exchange.pick_file, "Ctrl+R")
        self._take_over = self._on_page(game, "&Take over from here", GamePage.take_over, "Ctrl+T")
        self._on_page(
            game, "Export the &box score…", lambda x: exchange.export_box_score(x.controller.game)
        )
        self._on_page(
            game, "&Export for Retrosheet…", lambda x: exchange.export_events(x.controller.game)
        )
        game.addSeparator()
        leave = self._add(game, "&Quit", window.close, "Ctrl+Q", _STANDARD.Quit)
        leave.setMenuRole(QAction.MenuRole.QuitRole)

        self._undo = self._on_page(
            edit, "&Undo", lambda x: x.controller.undo(), "Ctrl+Z", "Backspace", _STANDARD.Undo
        )
        self._redo = self._on_page(
            edit, "&Redo", lambda x: x.controller.redo(), "Ctrl+Y", "Ctrl+Shift+Z", _STANDARD.Redo
        )
        window.corrections.fill(edit)
        window.versions.fill(edit)
        self._play = PlayMenu(window)
        self._play.fill(play)
        self._play.manager.fill(manager)
        self._fill_view(view)
        window.look.fill(view)
        window.charts.fill(charts)
        window.my_cards.fill(cards)
        window.importing.fill(cards)
        window.printing.fill(printing)
        window.look.remember("live scorecard", window.printing.live)
        self.help = HelpMenu(window)
        self.help.fill(about)
        if sys.platform == "darwin":
            suit_macos(window.findChildren(QAction))

    def _fill_view(self, menu: QMenu) -> None:
        self._on_page(menu, "Full box score…", GamePage.show_box_score, "X")
        self._on_page(menu, "Plays or box score", lambda x: x.record.turn(), "Ctrl+B")
        self._on_page(menu, "The other lineup", lambda x: x.lineup.turn(), "L", "Ctrl+Shift+L")
        self._on_page(
            menu, "Cards of the men now up", lambda x: x.controller.look_at_matchup(), "V"
        )
        menu.addSeparator()
        self._on_page(menu, "Earlier play", lambda x: x.controller.look_along(-1), "Up")
        self._on_page(menu, "Later play", lambda x: x.controller.look_along(+1), "Down")
        self._on_page(menu, "Earlier card", partial(_look_along_cards, -1), "Left")
        self._on_page(menu, "Later card", partial(_look_along_cards, +1), "Right")
        self._on_page(
            menu, "Back to the present", lambda x: x.controller.back_to_the_present(), "Esc"
        )

    def _add(self, menu: QMenu, title: str, act: Callable[[], object], *keys: Key) -> QAction:
        action = menu.addAction(title)
        bound = (
            QKeySequence.keyBindings(x) if isinstance(x, _STANDARD) else [QKeySequence(x)]
            for x in keys
        )
        action.setShortcuts(list(dict.fromkeys(key for group in bound for key in group)))
        action.triggered.connect(lambda: act())
        return action

    def _on_page(
        self, menu: QMenu, title: str, act: Callable[[GamePage], object], *keys: Key
    ) -> QAction:
        action = self._add(menu, title, lambda: self._window.page and act(self._window.page), *keys)
        self._in_game.append(action)
        return action

    def refresh(self) -> None:
        window = self._window
        for feature in (window.printing, window.corrections, window.charts, window.my_cards):
            feature.refresh()
        window.seasons.refresh()
        window.versions.refresh()
        window.season_link.refresh()
        window.look.refresh()
        page = window.page if window.is_playing else None
        if self._playing != (page is not None):
            self._playing = page is not None
            for action in self._in_game:
                action.setEnabled(self._playing)
        self._play.refresh()
        if page is None:
            return
        game, session = page.controller.game, page.controller.session
        self._undo.setEnabled(session.can_undo)
        self._redo.setEnabled(session.can_redo)
        in_a_real_game = game.watching and not page.controller.moment.state.over
        self._take_over.setEnabled(in_a_real_game or game.reviewing)


def suit_macos(actions: Iterable[QAction]) -> None:
    """It keeps Command+H and Command+M, and moves any item whose title sounds like a setting."""
    for action in actions:
        if action.menuRole() is QAction.MenuRole.TextHeuristicRole:
            action.setMenuRole(QAction.MenuRole.NoRole)
        if (key := action.shortcut().toString()) in ("Ctrl+H", "Ctrl+M"):
            action.setShortcut(key.replace("Ctrl", "Meta"))  # Qt's name for a Mac's Control key.


def _look_along_cards(direction: int, page: GamePage) -> None:
    page.controller.look_at_step(page.controller.focus + direction)
