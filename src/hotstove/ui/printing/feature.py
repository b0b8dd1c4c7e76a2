"""The Print menu, which also opens the live scorecard."""

from enum import Enum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from hotstove.errors import HotStoveError
from hotstove.files.games.library import games_folder
from hotstove.tabletop.play.session import Session
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.game.page import GamePage
from hotstove.ui.shell.menu_items import add_item, add_tick

if TYPE_CHECKING:
    from hotstove.printing.job import Paper
    from hotstove.ui.printing.live_scorecard import LiveScorecard
    from hotstove.ui.printing.preview import PrintPreview
    from hotstove.ui.shell.window import MainWindow

_GAME_FILES = "Games (*.json *.zip *.ZIP *.EV? *.ev? *.ED? *.ed?)"
_APART = QSize(1180, 1020)


class ForTheTable(Enum):
    """What is printed for two teams, by its title in the menu."""

    READY = "Scorecards &ready to play"
    CARDS = "&Player cards"
    DECK = "The &deck"
    CHARTS = "&Charts and how to play"
    ENVELOPE = "A game in an &envelope"


class PrintMenu:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._in_game: list[QAction] = []
        self._page: GamePage | None = None  # The one that the panels were made for.
        self.panel: LiveScorecard | None = None
        self.apart: LiveScorecard | None = None  # In a window of its own.

    def fill(self, menu: QMenu) -> None:
        self.live = add_tick(menu, "&Live scorecard", self.refresh, "Ctrl+L")
        apart = add_item(menu, "Live scorecard in its own &window", self.open_apart, "Ctrl+Shift+W")
        menu.addSeparator()
        this_game = add_item(menu, "Scorecard of &this game…", self.print_game, "Ctrl+P")
        self._in_game = [self.live, apart, this_game]
        add_item(menu, "Scorecards of &other games…", self._pick_files)
        menu.addSeparator()
        add_item(menu, "&Blank scorecards…", self.print_blank)
        self._for_teams = [
            add_item(menu, f"{x.value}…", partial(self.print_for_table, x)) for x in ForTheTable
        ]

    def refresh(self) -> None:
        window = self._window
        page = window.page if window.is_playing else None
        for action in self._in_game:
            action.setEnabled(page is not None)
        for action in self._for_teams:
            action.setEnabled(page is not None or window.setup_page is not None)
        if window.page is not self._page:
            self._page, self.panel, self.apart = window.page, None, None  # They go with their page.
        if page and self.live.isChecked() != (self.panel is not None):
            old, self.panel = self.panel, self._live_panel(page) if self.live.isChecked() else None
            page.set_centre(self.panel)
            if self.panel:
                self.panel.show()
            if old:
                old.hide()
                old.deleteLater()

    @property
    def _paper(self) -> "Paper":
        from hotstove.printing.job import Paper

        kept = self._window.preferences.paper
        return next((paper for paper in Paper if paper == kept), Paper.usual())

    def _keep_paper(self, paper: "Paper") -> None:
        self._window.preferences.paper = str(paper)
        self._window.files.autosave.keep(self._window.preferences)

    def preview(self, title: str, parent: QWidget | None = None) -> "PrintPreview":
        from hotstove.ui.printing.preview import PrintPreview

        preview = PrintPreview(parent or self._window, title, self._paper)
        preview.paper_changed.connect(self._keep_paper)
        open_dialog(preview)
        return preview

    def print_game(self) -> None:
        from hotstove.ui.printing import choices

        if page := self._window.page:
            session = page.controller.game.standing
            choices.offer_game(self.preview("Scorecard"), session.record, len(session.held))

    def _pick_files(self) -> None:
        title = "Saved games, or Retrosheet files"
        if paths := file_dialogs.which_files(self._window, title, _GAME_FILES, games_folder()):
            self.print_files(paths)

    def print_files(self, paths: list[Path]) -> None:
        from hotstove.ui.printing import choices

        choices.offer_files(self.preview("Scorecards"), paths)

    def print_blank(self) -> None:
        from hotstove.ui.printing import choices

        choices.offer_blank(self.preview("Blank scorecards"))

    def print_for_table(self, wanted: ForTheTable) -> None:
        from hotstove.ui.printing import choices

        offers = {
            ForTheTable.READY: choices.offer_ready,
            ForTheTable.CARDS: choices.offer_cards,
            ForTheTable.DECK: choices.offer_deck,
            ForTheTable.CHARTS: choices.offer_charts,
            ForTheTable.ENVELOPE: choices.offer_envelope,
        }
        if session := self._session():
            offers[wanted](self.preview(wanted.value.replace("&", "")), session)

    def _session(self) -> Session | None:
        """The game in play, or the one that is being set up."""
        window = self._window
        if window.page and window.is_playing:
            return window.page.controller.session
        try:
            return window.setup_page.prepared_game().session if window.setup_page else None
        except HotStoveError as error:
            warn(window, "Choose the teams first", str(error))
            return None

    def _live_panel(self, page: GamePage) -> "LiveScorecard":
        panel = self._new_panel(page)
        panel.add_link("Own window", self.open_apart)
        panel.add_link("Back to the field", self.live.trigger)
        panel.add_link("Its charts and player cards", self.live.trigger, by_the_play=True)
        return panel

    def _new_panel(self, page: GamePage) -> "LiveScorecard":
        from hotstove.ui.printing.live_scorecard import LiveScorecard

        panel = LiveScorecard(page.controller, self._paper, self._correct)
        panel.add_link("Print or share…", self.print_game)
        return panel

    def open_apart(self) -> None:
        window = self._window
        if window.page is None:
            return
        if self.live.isChecked():
            self.live.trigger()
        if self.apart is None:
            self.apart = self._new_panel(window.page)
            self.apart.setParent(window.page, Qt.WindowType.Window)
            self.apart.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
            self.apart.setWindowTitle("Scorecard")
            self.apart.addActions(window.menuBar().actions())  # The game's keys work here too.
            self.apart.resize(_APART.boundedTo(window.screen().availableSize() * 0.94))
        self.apart.showNormal()
        self.apart.raise_()
        self.apart.activateWindow()

    def _correct(self, number: int) -> None:
        self._window.corrections.correct(number)
