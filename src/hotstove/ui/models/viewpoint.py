"""Which play, draw and cards are being looked at. None of it changes the game."""

from collections.abc import Iterator
from operator import is_
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hotstove.baseball.play import Play, Step
from hotstove.baseball.record import Drawn, Entry, Record
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.running_score import RunningScore
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.terms import Side
from hotstove.manager.game import Game
from hotstove.tabletop.cards import CardFace, CardKind
from hotstove.tabletop.questions import Choice
from hotstove.tabletop.session import Session
from hotstove.tabletop.situation import Situation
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


class Viewpoint(QObject):
    """Signal: changed, when there is anything new to show, if only which play or card."""

    changed = Signal()

    shown: Shown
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
            if isinstance(entry, Play) or (isinstance(entry, Drawn) and entry.trail):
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
            self.shown = Shown(session.situation, steps, pending, play=session.so_far)
        else:
            entry = session.entries[number]
            steps = entry.trail if isinstance(entry, Drawn) else ()
            play = entry if isinstance(entry, Play) else None
            self.shown = Shown(session.situations[number], steps, None, number, entry, play)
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
