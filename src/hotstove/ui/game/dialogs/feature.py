"""Opens the dialogs of a game: its ratings, and corrections to its record."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from hotstove.baseball.fielder_change import fielders_for, with_fielder
from hotstove.baseball.play import Play
from hotstove.errors import IllegalMove
from hotstove.game.commands import Correct
from hotstove.tabletop.play import corrections
from hotstove.tabletop.play.journal import Draft
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.widgets import no_mnemonic
from hotstove.ui.game.dialogs.corrections import CorrectionsDialog
from hotstove.ui.game.dialogs.ratings import RatingsDialog
from hotstove.ui.workspace.workspace import Feature

_REAL_GAME = "This is the real game. Take over to change it."


class GameDialogsFeature(Feature):
    """A feature of its own, so that a game opens without its dialogs."""

    def show_ratings(self) -> None:
        dialog = RatingsDialog(self.window, self.controller)
        dialog.keep_wanted.connect(partial(self.workspace.commands.run, "game_edits.offer"))
        open_dialog(dialog)

    # Corrections. With no entry's number, each takes the play that is shown.

    def correct(self, number: int | None = None, inserting: bool = False) -> None:
        if self._may_correct():
            at = self._shown() if number is None else number
            open_dialog(CorrectionsDialog(self.window, self.controller, at, inserting))

    def insert(self, number: int | None = None) -> None:
        self.correct(number, inserting=True)

    def delete(self, number: int | None = None) -> None:
        if self._may_correct():
            at = self._shown() if number is None else number
            self._make(at, partial(corrections.deleted, self.controller.session, at))

    def repair(self) -> None:
        self.correct(self.controller.session.played)

    def offer_corrections(self, number: int, at: QPoint) -> None:
        """Pops up a menu for an entry of the play-by-play."""
        if not self._may_correct():
            return
        session, menu = self.controller.session, QMenu(self.window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("&Correct…", partial(self.correct, number))
        menu.addAction("&Insert before it…", partial(self.insert, number))
        menu.addAction("&Delete", partial(self.delete, number))
        play, state = session.entries[number], session.situations[number].state
        if isinstance(play, Play):
            menu.addSeparator()
            for position in (x for x in fielders_for(play) if x is not play.fielder):
                words = f"Fielded by {no_mnemonic(state.fielder_name(position))}, {position.word}"
                edit = partial(corrections.edited, session, number, with_fielder(play, position))
                menu.addAction(words, partial(self._make, number, edit))
        menu.popup(at)

    def _may_correct(self) -> bool:
        if self.controller.game.watching:
            self.controller.refused.emit(_REAL_GAME)
        return not self.controller.game.watching

    def _shown(self) -> int:
        """The number of the play on show. In the middle of one, of the last that was finished."""
        controller = self.controller
        if controller.looking_back and controller.shown.number is not None:
            return controller.shown.number
        entries = controller.session.record.entries
        return max((n for n, x in enumerate(entries) if isinstance(x, Play)), default=0)

    def _make(self, number: int, correct: Callable[[], Draft]) -> None:
        controller, session = self.controller, self.controller.session
        if session.whole().entries[: number + 1] != session.entries[: number + 1]:
            self.correct(number)  # It has been corrected since, so he must see it as it now is.
            return
        try:
            controller.do(Correct(correct(), session.whole().record))
        except IllegalMove as error:
            controller.refused.emit(str(error))
            return
        if controller.session.held:
            self.repair()
