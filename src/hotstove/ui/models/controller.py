"""The one object that changes the game. Widgets show what it holds, and send it their answers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from hotstove.baseball.record import Overruling, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import IllegalMove
from hotstove.league.scorekeeping import keep_score
from hotstove.manager.autoplay import MOST_PLAYS
from hotstove.manager.forecaster import NeedsTime
from hotstove.manager.game import Game, GameIsFinished
from hotstove.manager.style import Style
from hotstove.tabletop.journal import Draft
from hotstove.tabletop.ratings import Rating
from hotstove.tabletop.session import Need
from hotstove.tabletop.typed_answers import spelled_out
from hotstove.tabletop.ways import Way
from hotstove.ui.models.auto_play import Stretch
from hotstove.ui.models.counting import Counting
from hotstove.ui.models.viewpoint import Viewpoint

_AUTO_PLAY_PAUSE = 25  # Milliseconds, in which the window paints and heeds the keys.


class GameController(Viewpoint):
    """Signals:

    stirred: a step is about to be tried, so work in the background should give way.
    moved: the game has changed and should be saved, before any view can fail on it.
    stepped(forward): the box score has caught up with it. Not `forward` for an undo.
    refused(reason): a move was not allowed.
    reopening(then): a move would go on from inside a finished game. If he agrees, call `reopen`.
    """

    stirred = Signal()
    moved = Signal()
    stepped = Signal(bool)
    refused = Signal(str)
    reopening = Signal(object)

    overriding = False  # For the play in hand, he will type what happened.
    counting = Counting.NO_SEASON
    auto: Stretch | None = None  # While the computer is playing on for both sides.
    pondering: Callable[[], object] | None = None  # What Sharp must think out before `resume`.

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(game, parent)
        self._waiting: list[Callable[[], None]] = []  # Steps asked for while the game is paused.
        self._auto_began: int | None = None  # In the journal, until another step is taken.
        self._auto_timer = QTimer(self, singleShot=True, interval=_AUTO_PLAY_PAUSE)
        self._auto_timer.timeout.connect(self._play_on)
        self._think_ahead()

    @property
    def in_season(self) -> bool:
        """Whether its file is one of a season's."""
        return self.counting not in (Counting.NO_SEASON, Counting.COPY)

    @property
    def reviewing(self) -> bool:
        """Whether Space only steps through a finished game. A repair just undone is his to make."""
        session = self.session
        return self.game.reviewing and not (session.held and session.whole() is session)

    @property
    def keeping_score(self) -> bool:
        """Whether typing now tells what happened, and does not answer the rules."""
        game, session = self.game, self.session
        if game.watching or game.reviewing or session.need in (Need.NOTHING, Need.REPAIR):
            return False
        return self.overriding or session.way is Way.SCORE

    def proceed(self) -> None:
        game, need = self.game, self.session.need
        if self.auto:
            self.stop_auto_play()
        elif game.paused:
            self._waiting.append(self.proceed)
        elif self.looking_back:
            self.look_at(None)
        elif game.reviewing:
            self.redo()
        elif self.keeping_score and need is not Need.SUBSTITUTION:
            self.refused.emit("Type what happened, and press Enter.")
        elif need is not Need.NOTHING:
            self._step(game.answer_for_him if game.to_type else game.proceed)

    def type_in(self, text: str) -> None:
        if self.game.paused:
            self._waiting.append(partial(self.type_in, text))
        elif self.keeping_score:
            self._play(lambda: keep_score(self.game, text))
        elif question := self.game.to_type:
            self._play(lambda: self.game.type_in(spelled_out(question, text)))

    def override(self, wanted: bool = True) -> None:
        session = self.session
        self.auto = None
        stopped = session.need in (Need.NOTHING, Need.REPAIR, Need.SUBSTITUTION)
        if wanted and self.game.watching:
            self.refused.emit(self.game.off_limits(Side.HOME))
        elif wanted and self.game.reviewing:
            self.reopening.emit(self.override)
        elif wanted and stopped:
            self.refused.emit(session.refusal(Tactic.PITCH))
        else:
            self.overriding = wanted and session.way is not Way.SCORE
            self.look_at(None)

    def back_to_the_present(self) -> None:
        if self.game.reviewing and not self.looking_back:
            self._step(self.session.end_review, forward=False)
        else:
            self.override(False)

    def reopen(self, then: Callable[[], object] | None = None) -> None:
        """A finished game goes on from the point that is shown, and its longer version is kept."""
        self._step(lambda: self.session.drop_undone(), forward=False)
        if then:
            then()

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
        made_from = self.session.whole().record

        def rewrite() -> None:
            # It may have waited behind other keys, whose plays the draft does not hold.
            if self.session.whole().record != made_from:
                raise IllegalMove("The game has moved on, so make that correction again.")
            self.session.rewrite(draft)

        self._step(rewrite, forward=False)

    def call_off(self) -> None:
        self._step(self.game.call_off, forward=False)

    def undo(self) -> None:
        self._step(self.session.undo, forward=False)

    def take_back(self) -> None:
        self._step(self.session.take_back, forward=False)

    def redo(self) -> None:
        self._step(self.session.redo)

    def hand_over(self, side: Side, to_computer: bool) -> None:
        self._step(lambda: self.game.hand_over(side, to_computer), forward=False)

    def change_way(self, way: Way) -> None:
        self._step(lambda: self.game.change_way(way), forward=False)

    def restyle(self, side: Side, style: Style) -> None:
        """A setting, which undo leaves alone."""
        away, home = (style if each is side else self.game.styles[each] for each in Side)
        self.game.styles = (away, home)
        self.moved.emit()
        self.resume()

    # Sharp, whose longer thoughts are not for the window's thread

    def resume(self) -> None:
        """He has had his time, so the steps that waited for him are taken."""
        self.game.paused, self.pondering = False, None
        self._think_ahead()
        waiting, self._waiting = self._waiting, []
        self.changed.emit()
        for step in waiting:
            step()

    def _think_ahead(self) -> None:
        if Style.SHARP in self.game.styles:
            try:
                with self.game.forecaster.hurried():
                    self.game.think_ahead()
            except NeedsTime as need:
                self.game.paused, self.pondering = True, need.think

    # Auto-play

    @property
    def can_auto_play(self) -> bool:
        stopped = self.session.need in (Need.NOTHING, Need.REPAIR)
        return not (stopped or self.auto or self.game.watching or self.session.way is Way.SCORE)

    @property
    def can_undo_auto_play(self) -> bool:
        began = self._auto_began
        return began is not None and began < self.session.cursor and not self.auto

    def auto_play(self, stretch: Stretch) -> None:
        if self.game.reviewing:
            self.reopening.emit(partial(self.auto_play, stretch))
        elif self.can_auto_play:
            self.auto, self._auto_began = stretch, self.session.cursor
            self.look_at(None)
            self._auto_timer.start()

    def stop_auto_play(self) -> None:
        if self.auto:
            self.auto = None
            self.changed.emit()

    def undo_auto_play(self) -> None:
        def undo(steps: int) -> None:
            for _ in range(steps):
                self.session.undo()

        if self.can_undo_auto_play:
            self._step(partial(undo, self.session.cursor - (self._auto_began or 0)), forward=False)

    def _play_on(self) -> None:
        stretch = self.auto

        def play() -> None:
            assert stretch
            if self.session.played >= MOST_PLAYS:
                raise IllegalMove(f"Auto-play stops after {MOST_PLAYS:,} plays.")
            self.game.play_for_both()
            self.auto = None if stretch.is_done(self.session.state) else stretch

        if self.looking_back:
            self.stop_auto_play()
        elif stretch and not self.game.paused:
            self._take_step(play, forward=False, again=True)
        if self.auto:
            self._auto_timer.start()

    def _play(self, move: Callable[[], None]) -> None:
        """A key pressed while looking back only returns to the present, which is out of sight."""
        if self.looking_back:
            self.look_at(None)
        else:
            self._step(move)

    def _step(self, move: Callable[[], None], forward: bool = True) -> None:
        if self.game.paused:
            self._waiting.append(partial(self._step, move, forward))
        else:
            self._auto_began = None
            self._take_step(move, forward)

    def _take_step(self, move: Callable[[], None], forward: bool, again: bool = False) -> None:
        """A step that needs time is put off, unless its caller will try it `again`."""
        self.stirred.emit()
        was_auto, self.auto, self.game.moves = self.auto, None, []
        try:
            with self.game.forecaster.hurried():
                move()
        except NeedsTime as need:
            self.game.paused, self.pondering, self.auto = True, need.think, was_auto
            if not again:
                self._waiting.append(partial(self._step, move, forward))
            self.changed.emit()
            return
        except GameIsFinished:
            self.reopening.emit(partial(self._step, move, forward))
            return
        except IllegalMove as error:
            if was_auto:
                self.changed.emit()
            self.refused.emit(str(error))
            return
        self.overriding = False
        self.moved.emit()
        self._think_ahead()
        self._catch_up()
        self.stepped.emit(forward)
        self.changed.emit()
        if self.session.restarted:
            self.report_restart()

    def report_restart(self) -> None:
        self.session.restarted = False
        self.refused.emit("The rules have changed since this play was begun, so it starts again.")
