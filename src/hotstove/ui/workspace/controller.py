"""The one object through which the window changes its game."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from operator import is_
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from hotstove.baseball.field import Side
from hotstove.baseball.play import Play, TrailStep
from hotstove.baseball.record import DrawnEntry, Entry, Overruling, Record, Substitution
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import RunningScore, score
from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.game.autoplay import MOST_PLAYS
from hotstove.game.game import Game, GameIsFinished
from hotstove.game.scorekeeping import keep_score
from hotstove.game.stopping_points import StoppingPoint
from hotstove.manager.base import Style
from hotstove.manager.forecaster import NeedsTime
from hotstove.tabletop.cards.player_cards import CardFace, CardKind
from hotstove.tabletop.cards.ratings import Rating
from hotstove.tabletop.play.journal import Draft
from hotstove.tabletop.play.questions import Choice
from hotstove.tabletop.play.session import Need, Session
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.play.trail import pending_step
from hotstove.tabletop.play.typed_answers import spelled_out
from hotstove.tabletop.play.ways import Way

_AUTO_PLAY_PAUSE = 25  # Milliseconds, in which the window paints and heeds the keys.


class ShownPlay(NamedTuple):
    """The play whose cards are on the table: under way, just made, or picked from the past."""

    situation: Situation  # As it began.
    steps: tuple[TrailStep, ...] = ()
    pending: TrailStep | None = None  # The question that waits for an answer.
    number: int | None = None  # Its place in the record, once it is finished.
    entry: Entry | None = None
    play: Play | None = None  # As far as it has gone.

    @property
    def all_steps(self) -> tuple[TrailStep, ...]:
        return (*self.steps, self.pending) if self.pending else self.steps


class Viewpoint(QObject):
    """Signal: changed, when there is anything new to show, if only which play or card."""

    changed = Signal()

    shown: ShownPlay
    focus: int  # Which of its steps the chart viewer is on.
    looking_back: bool
    moment: Situation  # The present or, looking back, the start of that play.
    picked: dict[CardKind, tuple[Side, str]]  # Cards asked for in place of the play's own.
    studying: bool  # A draw or a card has been asked for since the last move.
    _box: BoxScore | None

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self._score = RunningScore()
        self._faces: dict[object, tuple[tuple[object, ...], CardFace]] = {}
        self._catch_up()

    @property
    def session(self) -> Session:
        return self.game.session

    @property
    def box(self) -> BoxScore:
        if self._box is None:
            session = self.session
            states = [x.state for x in session.situations[1 : session.played + 1]]
            self._box = self._score.box(session.record, states)
        return self._box

    @property
    def box_then(self) -> BoxScore:
        """At the `moment`."""
        return self._earlier_box or self.box

    def looking_at(self, twin: Game) -> "Viewpoint":
        """What would be shown of a copy of this game."""
        other = Viewpoint(twin)
        other._faces = self._faces
        return other

    def face(self, side: Side, player: str, kind: CardKind) -> CardFace:
        session = self.session
        man, kit = session.setup.teams[side].players[player], session.situation.kit
        made_of = (man, kit.cards[side][player], kit.profiles[side][player], kit.charts)
        kept = self._faces.get((side, player, kind))
        if kept is None or not all(map(is_, kept[0], made_of)):
            kept = self._faces[side, player, kind] = made_of, session.rules.face(kind, *made_of)
        return kept[1]

    def _catch_up(self) -> None:
        self._box = None
        self._show(None)

    def look_at(self, number: int | None) -> None:
        """Shows the cards of an entry of the record or, with None, of the present."""
        self._show(number)
        self.changed.emit()

    def look_along(self, direction: int) -> None:
        """Moves to the play before or after the one that is shown."""
        here = self.session.played if self.shown.number is None else self.shown.number
        numbers = [n for n in self._plays() if (n - here) * direction > 0]
        if numbers or direction > 0:
            self.look_at(min(numbers, key=lambda n: abs(n - here), default=None))

    def look_at_step(self, place: int) -> None:
        self.focus = max(0, min(place, len(self.shown.all_steps) - 1))
        self.picked, self.studying = {}, True
        self.changed.emit()

    def look_at_card(self, side: Side, player: str, kind: CardKind) -> None:
        self.picked, self.studying = {**self.picked, kind: (side, player)}, True
        self.changed.emit()

    def look_at_matchup(self) -> None:
        """Turns between the cards of the play that is shown and those of the men now up."""
        state = self.session.state
        now = {
            CardKind.PITCHING: (state.fielding, state.pitcher),
            CardKind.BATTING: (state.batting, state.batter),
        }
        self.picked = {} if self.picked else now
        self.studying = bool(self.picked)
        self.changed.emit()

    def _plays(self) -> Iterator[int]:
        """Those that can be looked at, the latest first."""
        for number in reversed(range(self.session.played)):
            entry = self.session.entries[number]
            if isinstance(entry, Play) or (isinstance(entry, DrawnEntry) and entry.trail):
                yield number

    def _show(self, number: int | None) -> None:
        session = self.session
        question, steps = session.question, session.trail
        latest = None if steps or isinstance(question, Choice) else next(self._plays(), None)
        self.looking_back = number not in (None, latest)
        self.picked, self.studying = {}, self.looking_back
        number = latest if number is None else number
        if number is None:
            asked = None if self.game.watching or self.game.reviewing else question
            pending = pending_step(asked, session.setup) if asked else None
            self.shown = ShownPlay(session.situation, steps, pending, play=session.so_far)
        else:
            entry = session.entries[number]
            steps = entry.trail if isinstance(entry, DrawnEntry) else ()
            play = entry if isinstance(entry, Play) else None
            self.shown = ShownPlay(session.situations[number], steps, None, number, entry, play)
        self.focus = self._most_telling_step()
        self.moment, self._earlier_box = session.situation, None
        if self.looking_back:
            self.moment = self.shown.situation
            self._earlier_box = score(Record(session.setup, tuple(session.entries[:number])))

    def _most_telling_step(self) -> int:
        """What is being decided, or else the last look-up that was not a formality."""
        shown, charts = self.shown, self.session.kit.charts
        deciding = isinstance(self.session.question, Choice) and shown.number is None
        if deciding or not shown.steps:
            return len(shown.steps)
        if shown.pending:
            return len(shown.steps) - 1
        for place, step in reversed(list(enumerate(shown.steps))):
            chart = charts.get(step.chart)
            column = chart.columns.get(step.column) if chart else None
            known = column is not None and step.cell in column.reading.places
            if not (chart and column and known and column[step.cell] in chart.routine):
                return place
        return len(shown.steps) - 1


class SeasonStatus(Enum):
    NO_SEASON = auto()
    COUNTS = auto()
    UNSAVED = auto()  # The season has only the last good save.
    COPY = auto()  # It is saved somewhere else, and can be put in.
    LEFT_OUT = auto()  # The season no longer has that game, as when its play-offs have changed.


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
    counting = SeasonStatus.NO_SEASON
    auto: StoppingPoint | None = None  # While the computer is playing on for both sides.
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
        return self.counting not in (SeasonStatus.NO_SEASON, SeasonStatus.COPY)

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

    def auto_play(self, stretch: StoppingPoint) -> None:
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
