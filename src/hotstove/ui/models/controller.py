"""The one object that changes the game. Widgets show what it holds, and send it their answers."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from hotstove.baseball.record import Overruling, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import IllegalMove
from hotstove.league.scorekeeping import keep_score
from hotstove.tabletop.journal import Draft
from hotstove.tabletop.ratings import Rating
from hotstove.tabletop.session import Need
from hotstove.tabletop.typed_answers import spelled_out
from hotstove.tabletop.ways import Way
from hotstove.ui.models.viewpoint import Viewpoint


class GameController(Viewpoint):
    """Signals:

    moved: the game has changed and should be saved, before any view can fail on it.
    stepped(forward): the box score has caught up with it. Not `forward` for an undo.
    refused(reason): a move was not allowed.
    """

    moved = Signal()
    stepped = Signal(bool)
    refused = Signal(str)

    overriding = False  # For the play in hand, he will type what happened.

    @property
    def keeping_score(self) -> bool:
        """Whether typing now tells what happened, and does not answer the rules."""
        session = self.session
        if self.game.watching or session.need in (Need.NOTHING, Need.REPAIR):
            return False
        return self.overriding or session.way is Way.SCORE

    def proceed(self) -> None:
        game, need = self.game, self.session.need
        if self.looking_back:
            self.look_at(None)
        elif self.keeping_score and need is not Need.SUBSTITUTION:
            self.refused.emit("Type what happened, and press Enter.")
        elif need is not Need.NOTHING:
            self._step(game.answer_for_him if game.to_type else game.proceed)

    def type_in(self, text: str) -> None:
        if self.keeping_score:
            self._play(lambda: keep_score(self.game, text))
        elif question := self.game.to_type:
            self._play(lambda: self.game.type_in(spelled_out(question, text)))

    def override(self, wanted: bool = True) -> None:
        session = self.session
        stopped = session.need in (Need.NOTHING, Need.REPAIR, Need.SUBSTITUTION)
        if wanted and self.game.watching:
            self.refused.emit(self.game.off_limits(Side.HOME))
        elif wanted and stopped:
            self.refused.emit(session.refusal(Tactic.PITCH))
        else:
            self.overriding = wanted and session.way is not Way.SCORE
            self.look_at(None)

    def call(self, tactic: Tactic) -> None:
        self._play(lambda: self.game.call(tactic))

    def choose(self, key: str) -> None:
        self._play(lambda: self.game.choose(key))

    def substitute(self, substitution: Substitution) -> None:
        self._step(lambda: self.game.substitute(substitution))

    def rate(self, rating: Rating, value: str) -> None:
        self._step(lambda: self.game.rate(rating, value), forward=False)

    def overrule(self, overruling: Overruling) -> None:
        self._step(lambda: self.game.overrule(overruling), forward=False)

    def correct(self, draft: Draft) -> None:
        self._step(lambda: self.session.rewrite(draft), forward=False)

    def call_off(self) -> None:
        self._step(self.game.call_off, forward=False)

    def undo(self) -> None:
        self._step(self.session.undo, forward=False)

    def redo(self) -> None:
        self._step(self.session.redo)

    def hand_over(self, side: Side, to_computer: bool) -> None:
        self._step(lambda: self.game.hand_over(side, to_computer), forward=False)

    def change_way(self, way: Way) -> None:
        self._step(lambda: self.game.change_way(way), forward=False)

    def _play(self, move: Callable[[], None]) -> None:
        """A key pressed while looking back only returns to the present, which is out of sight."""
        if self.looking_back:
            self.look_at(None)
        else:
            self._step(move)

    def _step(self, move: Callable[[], None], forward: bool = True) -> None:
        try:
            move()
        except IllegalMove as error:
            self.refused.emit(str(error))
            return
        self.overriding = False
        self.moved.emit()
        self._catch_up()
        self.stepped.emit(forward)
        self.changed.emit()
        if self.session.restarted:
            self.report_restart()

    def report_restart(self) -> None:
        self.session.restarted = False
        self.refused.emit("The rules have changed since this play was begun, so it starts again.")
