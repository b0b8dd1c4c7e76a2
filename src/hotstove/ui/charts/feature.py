"""The Charts menu: the browser and house rules, the look-up, the deck, and a series' next game."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.game.page import GamePage
from hotstove.ui.shell.menu_items import add_item
from hotstove.ui.workspace.controller import SeasonStatus

if TYPE_CHECKING:
    from hotstove.ui.charts.browser import ChartBrowser
    from hotstove.ui.shell.window import MainWindow


class ChartsMenu:
    def __init__(self, window: "MainWindow", background: TaskQueue) -> None:
        self._window, self._background = window, background

    def fill(self, menu: QMenu) -> None:
        add_item(menu, "Search &charts, codes and rulings…", self.browse, "Ctrl+K")
        add_item(menu, "&House rules…", self.edit_house_rules)
        menu.addSeparator()
        add_item(menu, "&Look up a play…", lambda: self.look_up(self._rules), "Ctrl+U")
        add_item(menu, "&Deck and dice…", self.show_deck, "Ctrl+D")

    def fill_game(self, menu: QMenu) -> None:
        """What belongs in the Game menu."""
        self._next = add_item(menu, "Ne&xt game of this series…", self.next_game, "Ctrl+G")
        self._ratings = add_item(menu, "Team and player ra&tings…", self.show_ratings)

    def refresh(self) -> None:
        game = self._page.controller.game if self._page else None
        ours = game is not None and not game.watching
        over = game is not None and game.session.state.over
        self._next.setEnabled(ours and over)
        self._ratings.setEnabled(ours and not over)

    @property
    def _page(self) -> GamePage | None:
        return self._window.page if self._window.is_playing else None

    @property
    def _rules(self) -> Ruleset:
        page = self._page
        return page.controller.session.rules if page else self._window.preferences.ruleset

    def browse(self) -> None:
        from hotstove.ui.charts.browser import ChartBrowser

        page = self._page
        in_play = page.controller.session.kit.charts if page else None
        browser = ChartBrowser(self._window, self._rules, in_play)
        if page:
            browser.open_at(page.chart.titles.currentData(), page.chart.view.columns.currentData())
        self._present(browser)

    def edit_house_rules(self) -> None:
        from hotstove.ui.charts.browser import ChartBrowser

        self._present(ChartBrowser(self._window, self._rules))

    def _present(self, browser: "ChartBrowser") -> None:
        from hotstove.ui.charts.look_up import LookUpDialog

        preferences = self._window.preferences
        browser.play_wanted.connect(lambda x: open_dialog(LookUpDialog(browser, x, preferences)))
        open_dialog(browser)

    def look_up(self, rules: Ruleset) -> None:
        from hotstove.ui.charts.look_up import LookUpDialog

        open_dialog(LookUpDialog(self._window, rules, self._window.preferences))

    def show_deck(self) -> None:
        """It stays open beside the window, for a game in which the owner draws."""
        from hotstove.ui.charts.deck_dialog import DeckDialog

        window = self._window
        deck = window.findChild(DeckDialog)
        if deck is None:
            deck = DeckDialog(window, self._rules, window.preferences, self._background)
            deck.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            deck.preferences_changed.connect(lambda: window.files.autosave.keep(window.preferences))
        deck.show()
        deck.activateWindow()

    def show_ratings(self) -> None:
        from hotstove.ui.game.dialogs.ratings import RatingsDialog

        if self._page:
            open_dialog(RatingsDialog(self._page, self._page.controller))

    def next_game(self) -> None:
        from hotstove.ui.new_game.next_game import NextGameDialog

        if self._page and self._page.controller.counting is not SeasonStatus.NO_SEASON:
            self._window.season_link.follow()
        elif self._page and self._page.controller.session.state.over:
            dialog = NextGameDialog(self._window, self._page.controller.game)
            dialog.started.connect(self._window.start_game)
            open_dialog(dialog)
