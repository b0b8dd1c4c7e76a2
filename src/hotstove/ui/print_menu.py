"""The Print menu, which also opens the live scorecard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from hotstove.errors import HotStoveError
from hotstove.files.library import games_folder
from hotstove.tabletop.session import Session
from hotstove.ui.dialogs.messages import present, tell
from hotstove.ui.game_page import GamePage
from hotstove.ui.widgets.parts import link

if TYPE_CHECKING:
    from hotstove.printing.job import Paper
    from hotstove.ui.dialogs.print_preview import PrintPreview
    from hotstove.ui.main_window import MainWindow
    from hotstove.ui.widgets.scorecard_panel import ScorecardPanel

_GAME_FILES = "Games (*.json *.zip *.ZIP *.EV? *.ev? *.ED? *.ed?);;All files (*)"
_FOR_THE_TABLE = {  # Functions of print_choices, which is slow to import.
    "Scorecards &ready to play": "offer_ready",
    "&Player cards": "offer_cards",
    "The &deck": "offer_deck",
    "&Charts and how to play": "offer_charts",
    "A game in an &envelope": "offer_envelope",
}
_APART = QSize(1180, 1020)


class PrintMenu:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._in_game: list[QAction] = []
        self._page: GamePage | None = None  # The one that the panels were made for.
        self.panel: ScorecardPanel | None = None
        self.apart: ScorecardPanel | None = None  # In a window of its own.

    def fill(self, menu: QMenu) -> None:
        self.live = _add(menu, "&Live scorecard", self.refresh, "Ctrl+L")
        self.live.setCheckable(True)
        apart = _add(menu, "Live scorecard in its own &window", self.open_apart, "Ctrl+Shift+W")
        menu.addSeparator()
        this_game = _add(menu, "Scorecard of &this game…", self.print_game, "Ctrl+P")
        self._in_game = [self.live, apart, this_game]
        _add(menu, "Scorecards of &other games…", self._pick_files)
        menu.addSeparator()
        _add(menu, "&Blank scorecards…", self.print_blank)
        self._for_teams = [
            _add(menu, f"{title}…", partial(self.print_for_table, title))
            for title in _FOR_THE_TABLE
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
        from hotstove.ui.dialogs.print_preview import PrintPreview

        preview = PrintPreview(parent or self._window, title, self._paper)
        preview.paper_changed.connect(self._keep_paper)
        present(preview)
        return preview

    def print_game(self) -> None:
        from hotstove.ui.dialogs import print_choices

        if page := self._window.page:
            session = page.controller.session
            print_choices.offer_game(self.preview("Scorecard"), session.record, len(session.held))

    def _pick_files(self) -> None:
        title, folder = "Saved games, or Retrosheet files", str(games_folder())
        names, _ = QFileDialog.getOpenFileNames(self._window, title, folder, _GAME_FILES)
        if names:
            self.print_files([Path(name) for name in names])

    def print_files(self, paths: list[Path]) -> None:
        from hotstove.ui.dialogs import print_choices

        print_choices.offer_files(self.preview("Scorecards"), paths)

    def print_blank(self) -> None:
        from hotstove.ui.dialogs import print_choices

        print_choices.offer_blank(self.preview("Blank scorecards"))

    def print_for_table(self, title: str) -> None:
        from hotstove.ui.dialogs import print_choices

        if session := self._session():
            offer = getattr(print_choices, _FOR_THE_TABLE[title])
            offer(self.preview(title.replace("&", "")), session)

    def _session(self) -> Session | None:
        """The game in play, or the one that is being set up."""
        window = self._window
        if window.page and window.is_playing:
            return window.page.controller.session
        try:
            return window.setup_page.prepared_game().session if window.setup_page else None
        except HotStoveError as error:
            tell(window, "Choose the teams first", str(error))
            return None

    def _live_panel(self, page: GamePage) -> "ScorecardPanel":
        panel = self._new_panel(page)
        panel.add_link("Own window", self.open_apart)
        panel.add_link("Back to the field", self.live.trigger)
        panel.play_links.addWidget(link("Its charts and player cards", self.live.trigger))
        return panel

    def _new_panel(self, page: GamePage) -> "ScorecardPanel":
        from hotstove.ui.widgets.scorecard_panel import ScorecardPanel

        panel = ScorecardPanel(page.controller, self._paper, self._correct)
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


def _add(menu: QMenu, title: str, act: Callable[[], object], key: str = "") -> QAction:
    action = menu.addAction(title)
    action.setShortcut(QKeySequence(key))
    action.triggered.connect(lambda: act())
    return action
