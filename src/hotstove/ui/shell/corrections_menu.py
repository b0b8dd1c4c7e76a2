"""The ways in to corrections: the Edit menu and the play-by-play. Also games played on paper."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from hotstove.baseball.fielder_change import fielders_for, with_fielder
from hotstove.baseball.play import Play
from hotstove.errors import IllegalMove
from hotstove.files.games.library import new_game_path
from hotstove.tabletop.play import corrections
from hotstove.tabletop.play.journal import Draft
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.widgets import no_mnemonic
from hotstove.ui.game.page import GamePage
from hotstove.ui.shell.menu_items import add_item
from hotstove.ui.workspace.controller import GameController

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_REAL_GAME = "This is the real game. Take over to change it."


class CorrectionsMenu:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._page: GamePage | None = None  # The one whose play-by-play is listened to.

    def fill(self, menu: QMenu) -> None:
        menu.addSeparator()
        self._in_game = [
            add_item(menu, "&Correct a play…", self.correct, "Ctrl+E"),
            add_item(
                menu, "&Insert a play or substitution…", partial(self.correct, inserting=True)
            ),
            add_item(menu, "&Delete this play", self.delete),
        ]
        self._repair = add_item(menu, "Repair &held plays…", self.repair)

    def fill_game(self, menu: QMenu) -> None:
        add_item(menu, "Enter a game played on &paper…", self.enter_paper_game)

    def refresh(self) -> None:
        page = self._window.page
        if page is not self._page and page:
            page.record.correction_wanted.connect(self.correct)
            page.record.repair_wanted.connect(self.repair)
            page.record.menu_wanted.connect(self._pop_up)
            page.correction_wanted.connect(self.correct)
            page.repair_wanted.connect(self.repair)
        self._page = page
        controller = page.controller if page and self._window.is_playing else None
        for action in self._in_game:
            action.setEnabled(bool(controller and controller.session.played))
        self._repair.setEnabled(bool(controller and controller.session.held))

    def correct(self, number: int | None = None, inserting: bool = False) -> None:
        """Opens the corrections at an entry of the record, or at the play that is shown."""
        from hotstove.ui.game.dialogs.corrections import CorrectionsDialog

        if controller := self._controller():
            at = _shown(controller) if number is None else number
            open_dialog(CorrectionsDialog(self._window, controller, at, inserting))

    def repair(self) -> None:
        if controller := self._controller():
            self.correct(controller.session.played)

    def delete(self, number: int | None = None) -> None:
        if controller := self._controller():
            at = _shown(controller) if number is None else number
            self._make(controller, at, partial(corrections.deleted, controller.session, at))

    def enter_paper_game(self) -> None:
        from hotstove.ui.paper.teams_dialog import PaperTeamsDialog

        dialog = PaperTeamsDialog(self._window, self._window.preferences)
        files = self._window.files
        dialog.picked.connect(lambda game: files.edit_paper(game, new_game_path(game.setup)))
        open_dialog(dialog)

    def _controller(self) -> GameController | None:
        page = self._window.page
        if page and page.controller.game.watching:
            page.controller.refused.emit(_REAL_GAME)
            return None
        return page.controller if page else None

    def _make(self, controller: GameController, number: int, correct: Callable[[], Draft]) -> None:
        session = controller.session
        if session.whole().entries[: number + 1] != session.entries[: number + 1]:
            self.correct(number)  # It has been corrected since, so he must see it as it now is.
            return
        try:
            controller.correct(correct())
        except IllegalMove as error:
            controller.refused.emit(str(error))
            return
        if controller.session.held:
            self.repair()

    def _pop_up(self, number: int, at: QPoint) -> None:
        if (controller := self._controller()) is None:
            return
        session, menu = controller.session, QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_item(menu, "&Correct…", partial(self.correct, number))
        add_item(menu, "&Insert before it…", partial(self.correct, number, inserting=True))
        add_item(menu, "&Delete", partial(self.delete, number))
        play, state = session.entries[number], session.situations[number].state
        if isinstance(play, Play):
            menu.addSeparator()
            for position in (x for x in fielders_for(play) if x is not play.fielder):
                name = no_mnemonic(state.fielder_name(position))
                edit = partial(corrections.edited, session, number, with_fielder(play, position))
                act = partial(self._make, controller, number, edit)
                add_item(menu, f"Fielded by {name}, {position.word}", act)
        menu.popup(at)


def _shown(controller: GameController) -> int:
    """In the middle of a play, the last one that was finished."""
    session = controller.session
    if controller.looking_back and controller.shown.number is not None:
        return controller.shown.number
    plays = (n for n, x in enumerate(session.record.entries) if isinstance(x, Play))
    return max(plays, default=0)
