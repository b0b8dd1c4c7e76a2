"""The one object that changes the game. Widgets show what it holds, and send it their answers."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hotstove.baseball.play import Play, Step
from hotstove.baseball.record import Drawn, Entry, Overruling, Record, Substitution
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import IllegalMove
from hotstove.manager.game import Game
from hotstove.tabletop.cards import CardFace, CardKind
from hotstove.tabletop.questions import Choice
from hotstove.tabletop.ruleset import Situation
from hotstove.tabletop.session import Session
from hotstove.tabletop.trail import pending_step


class Shown(NamedTuple):
    """The play whose cards are on the table: under way, just made, or picked from the past."""

    situation: Situation  # As it began.
    steps: tuple[Step, ...] = ()
    pending: Step | None = None  # The question that waits for an answer.
    number: int | None = None  # Its place in the record, once it is finished.
    entry: Entry | None = None
    play: Play | None = None  # As far as it has gone.

    @property
    def all_steps(self) -> tuple[Step, ...]:
        return (*self.steps, self.pending) if self.pending else self.steps


class GameController(QObject):
    """Signals:

    moved: the game has changed and should be saved, before any view can fail on it.
    stepped(forward): the box score has caught up with it. Not `forward` for an undo.
    changed: something to show has changed, if only which play or card is looked at.
    refused(reason): a move was not allowed.
    """

    moved = Signal()
    stepped = Signal(bool)
    changed = Signal()
    refused = Signal(str)

    shown: Shown
    focus: int  # Which of its steps the chart viewer is on.
    looking_back: bool
    moment: Situation  # The present or, looking back, the start of that play,
    box_then: BoxScore  # and the box score at that moment.
    picked: dict[CardKind, tuple[Side, str]]  # Cards asked for in place of the play's own.

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self._catch_up()

    @property
    def session(self) -> Session:
        return self.game.session

    def face(self, side: Side, player: str, kind: CardKind) -> CardFace:
        session = self.session
        man, kit = session.setup.teams[side].players[player], session.situation.kit
        return session.rules.face(kind, man, kit.cards[side][player], kit.profiles[side][player])

    # Moves

    def proceed(self) -> None:
        if self.looking_back or not self.session.state.over:
            self._play(self.game.proceed)

    def call(self, tactic: Tactic) -> None:
        self._play(lambda: self.game.call(tactic))

    def choose(self, key: str) -> None:
        self._play(lambda: self.game.choose(key))

    def substitute(self, substitution: Substitution) -> None:
        self._step(lambda: self.game.substitute(substitution))

    def overrule(self, overruling: Overruling) -> None:
        self._step(lambda: self.game.overrule(overruling), forward=False)

    def call_off(self) -> None:
        self._step(self.game.call_off, forward=False)

    def undo(self) -> None:
        self._step(self.session.undo, forward=False)

    def redo(self) -> None:
        self._step(self.session.redo)

    def hand_over(self, side: Side, to_computer: bool) -> None:
        self._step(lambda: self.game.hand_over(side, to_computer), forward=False)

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
        self.moved.emit()
        self._catch_up()
        self.stepped.emit(forward)
        self.changed.emit()
        if self.session.restarted:
            self.report_restart()

    def report_restart(self) -> None:
        self.session.restarted = False
        self.refused.emit("The rules have changed since this play was begun, so it starts again.")

    def _catch_up(self) -> None:
        self.box = score(self.session.record)
        self._show(None)

    # What is looked at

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
        self.picked = {}
        self.changed.emit()

    def look_at_card(self, side: Side, player: str, kind: CardKind) -> None:
        self.picked = {**self.picked, kind: (side, player)}
        self.changed.emit()

    def look_at_matchup(self) -> None:
        """Turns between the cards of the play that is shown and those of the men now up."""
        state = self.session.state
        now = {
            CardKind.PITCHING: (state.fielding, state.pitcher),
            CardKind.BATTING: (state.batting, state.batter),
        }
        self.picked = {} if self.picked else now
        self.changed.emit()

    def _plays(self) -> list[int]:
        entries = enumerate(self.session.entries[: self.session.played])
        return [n for n, x in entries if isinstance(x, Play) or (isinstance(x, Drawn) and x.trail)]

    def _show(self, number: int | None) -> None:
        session = self.session
        question, steps = session.question, session.trail
        latest = None if steps or isinstance(question, Choice) else max(self._plays(), default=None)
        self.looking_back = number not in (None, latest)
        self.picked = {}
        number = latest if number is None else number
        if number is None:
            asked = None if self.game.watching else question
            pending = asked and pending_step(asked, session.setup)
            self.shown = Shown(session.situation, steps, pending, play=session.so_far)
        else:
            entry = session.entries[number]
            steps = entry.trail if isinstance(entry, Drawn) else ()
            play = entry if isinstance(entry, Play) else None
            self.shown = Shown(session.situations[number], steps, None, number, entry, play)
        self.focus = self._most_telling_step()
        self.moment, self.box_then = session.situation, self.box
        if self.looking_back:
            self.moment = self.shown.situation
            self.box_then = score(Record(session.setup, tuple(session.entries[:number])))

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
