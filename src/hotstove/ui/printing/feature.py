"""What the Print menu does: previews of all that can be printed, and the live scorecard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from hotstove.errors import HotStoveError
from hotstove.files.games.library import games_folder
from hotstove.printing.job import Paper
from hotstove.tabletop.play.session import Session
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.game.page import GamePage
from hotstove.ui.printing import choices
from hotstove.ui.printing.actions import LIVE, is_live
from hotstove.ui.printing.live_scorecard import LiveScorecard
from hotstove.ui.printing.preview import PrintPreview
from hotstove.ui.workspace.workspace import Feature, Workspace

_GAME_FILES = "Games (*.json *.zip *.ZIP *.EV? *.ev? *.ED? *.ed?)"
_APART = QSize(1180, 1020)


def open_preview(workspace: Workspace, title: str, parent: QWidget | None = None) -> PrintPreview:
    """Opens an empty preview, on the paper that was last chosen."""

    def remember(paper: Paper) -> None:
        workspace.preferences.paper = str(paper)
        workspace.save_preferences()

    preview = PrintPreview(parent or workspace.window, title, _last_paper(workspace))
    preview.paper_changed.connect(remember)
    open_dialog(preview)
    return preview


def _last_paper(workspace: Workspace) -> Paper:
    return next((x for x in Paper if x == workspace.preferences.paper), Paper.usual())


class PrintingFeature(Feature):
    """The Print menu's commands."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._preview = partial(open_preview, workspace)
        self._page: GamePage | None = None  # The one that the scorecards were made for.
        self.panel: LiveScorecard | None = None  # In place of the field.
        self.apart: LiveScorecard | None = None  # In a window of its own.

    def print_game(self) -> None:
        if controller := self.workspace.controller:
            session = controller.game.standing
            choices.offer_game(self._preview("Scorecard"), session.record, len(session.held))

    def pick_games(self) -> None:
        title = "Saved games, or Retrosheet files"
        if paths := file_dialogs.which_files(self.window, title, _GAME_FILES, games_folder()):
            self.print_files(paths)

    def print_files(self, paths: list[Path]) -> None:
        choices.offer_files(self._preview("Scorecards"), paths)

    def print_blank(self) -> None:
        choices.offer_blank(self._preview("Blank scorecards"))

    def print_ready(self) -> None:
        self._print_for_teams("Scorecards ready to play", choices.offer_ready)

    def print_cards(self) -> None:
        self._print_for_teams("Player cards", choices.offer_cards)

    def print_deck(self) -> None:
        self._print_for_teams("The deck", choices.offer_deck)

    def print_charts(self) -> None:
        self._print_for_teams("Charts and how to play", choices.offer_charts)

    def print_envelope(self) -> None:
        self._print_for_teams("A game in an envelope", choices.offer_envelope)

    def _print_for_teams(self, title: str, offer: Callable[[PrintPreview, Session], None]) -> None:
        """Prints for the game on show, or else for the one that is being set up."""
        workspace = self.workspace
        if workspace.playing:
            offer(self._preview(title), workspace.playing.session)
        elif workspace.setup:
            try:
                game = workspace.setup.prepared_game()
            except HotStoveError as error:
                warn(self.window, "Choose the teams first", str(error))
            else:
                offer(self._preview(title), game.session)

    # The live scorecard

    def toggle_live(self) -> None:
        self.workspace.appearance.layout[LIVE] = int(not is_live(self.workspace.state))
        self.workspace.refresh()

    def refresh(self) -> None:
        page, live = self.workspace.page(GamePage), is_live(self.workspace.state)
        if page is not self._page:
            self._page, self.panel, self.apart = page, None, None  # They go with their page.
        if page is None or not self.workspace.playing:
            return
        if live and self.panel is None:
            self.panel = panel = self._new_scorecard(page)
            panel.add_link("Own window", self.open_apart)
            panel.add_link("Back to the field", self.toggle_live)
            panel.add_link("Its charts and player cards", self.toggle_live, by_the_play=True)
            page.panels.set_centre(panel)
            panel.show()
        elif self.panel and not live:
            old, self.panel = self.panel, None
            page.panels.set_centre(None)
            old.hide()
            old.deleteLater()

    def _new_scorecard(self, page: GamePage) -> LiveScorecard:
        correct = partial(self.workspace.commands.run, "game_dialogs.correct")
        scorecard = LiveScorecard(page.controller, _last_paper(self.workspace))
        scorecard.correction_wanted.connect(correct)
        scorecard.add_link("Print or share…", self.print_game)
        return scorecard

    def open_apart(self) -> None:
        if self._page is None:
            return
        if self.panel:
            self.toggle_live()
        if self.apart is None:
            self.apart = self._new_scorecard(self._page)
            self.apart.setParent(self._page, Qt.WindowType.Window)
            self.apart.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
            self.apart.setWindowTitle("Scorecard")
            self.apart.addActions(self.workspace.menu_bar.actions())  # So that the keys work here.
            self.apart.resize(_APART.boundedTo(self.window.screen().availableSize() * 0.94))
        self.apart.showNormal()
        self.apart.raise_()
        self.apart.activateWindow()
