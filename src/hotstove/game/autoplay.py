"""Plays a game that nobody watches, as fast as can be: it keeps no trail and no undo journal."""

from collections.abc import Callable
from random import Random

from hotstove.baseball.record import Entry, PlacedRunner, Record, Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import PITCH, Tactic
from hotstove.errors import BadInput
from hotstove.manager.base import Manager, PlayUnderWay
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.play.deck import Deck, DeckCard
from hotstove.tabletop.play.questions import Choice, Draw, Pick, Rule
from hotstove.tabletop.play.situation import Entries, Situation

MOST_PLAYS = 2000  # Nine innings take about 90.

Managers = tuple[Manager, Manager]
_Step = Tactic | Substitution | PlacedRunner | Rule[Entries]  # The last is a chore.


def play_unwatched(
    opening: Situation,
    deck: Deck,
    managers: Managers,
    seed: int | str,
    states: list[GameState] | None = None,
) -> Record:
    """`states` is filled with the state after each entry, which spares the scorer that work.

    Raises BadInput if the game does not end: an owner's deck may give no runs, or no outs.
    """
    game = _Game(opening, managers, Random(f"{seed} managers"), [] if states is None else states)
    return _answer(game, deck, Random(f"{seed} deck").random)


class _Game:
    """The whole game as one rule. Ending a generator from outside is slow, so only this one is."""

    def __init__(
        self, opening: Situation, managers: Managers, whims: Random, states: list[GameState]
    ) -> None:
        self._situation, self._tactic = opening, PITCH
        self._managers, self._whims, self._states = managers, whims, states
        self.answers: list[str] = []  # In the play that is under way.

    def rule(self) -> Rule[Record]:
        situation, states, answers = self._situation, self._states, self.answers
        record: list[Entry] = []
        for _ in range(MOST_PLAYS):
            answers.clear()
            step = self._next_step(situation)
            if type(step) is Tactic:
                self._situation, self._tactic = situation, step
                verdict = yield from situation.read_cards(step)
                entries = yield from situation.follow(step, verdict)
            elif isinstance(step, Substitution | PlacedRunner):
                entries = (step,)
            else:
                assert not isinstance(step, Tactic)
                entries = yield from step
            for entry in entries:
                situation = situation.after(entry)
                record.append(entry)
                states.append(situation.state)
            if situation.state.over:
                return Record(situation.state.setup, tuple(record))
        where = situation.state.half.lower()
        raise BadInput(f"It was stopped after {MOST_PLAYS:,} plays, in the {where}.")

    def _next_step(self, situation: Situation) -> _Step:
        state, managers, whims = situation.state, self._managers, self._whims
        if not state.half_begun and (placed := state.runner_to_place()):
            return placed
        batting, fielding = state.batting, state.fielding
        if state.leaving or len(state.defense.fielders) < 9 or situation.call_for_relief():
            side = state.leaving.side if state.leaving else fielding
            return managers[side].fill(situation, side, whims).action
        if before_pitch := situation.before_pitch():
            return before_pitch
        offense, defense = managers[batting], managers[fielding]
        move = offense.change(situation, batting, whims)
        move = move or defense.change(situation, fielding, whims)
        if not move and state.occupied:
            move = defense.call(situation, fielding, whims)
            move = move or offense.call(situation, batting, whims)
        return move.action if move else PITCH

    def choose(self, choice: Choice) -> str:
        play = PlayUnderWay(self._situation, self._tactic, self.answers)
        return self._managers[choice.side].choose(play, choice).key


class _Faces(dict[Reading | tuple[Reading, str], list[str]]):
    """The face of each card of a deck, in each way that it has been read."""

    last: "_Faces | None" = None  # A season plays every game with one deck.

    def __init__(self, cards: tuple[DeckCard, ...]) -> None:
        self.cards = cards

    @classmethod
    def of(cls, deck: Deck) -> "_Faces":
        faces = cls.last
        if faces is None or faces.cards is not deck.cards:
            faces = cls.last = cls(deck.cards)
        return faces

    def __missing__(self, way: Reading | tuple[Reading, str]) -> list[str]:
        reading, field = (way, "") if isinstance(way, Reading) else way
        same = {face: face for face in reading.faces}  # The very strings that columns are keyed by.
        faces = (reading.read(card, field) for card in self.cards)
        return self.setdefault(way, [same.get(face, face) for face in faces])


def _answer(game: _Game, deck: Deck, random: Callable[[], float]) -> Record:
    faces, dice, answers = _Faces.of(deck), deck.dice, game.answers
    left: list[int] = []
    rule, face_up = game.rule(), 0
    try:
        question = next(rule)
        while True:
            if type(question) is Draw:
                if not question.same_card:
                    # Taking any card that is left is as good as a shuffle, and quicker.
                    left = left or list(range(len(deck.cards)))
                    place = int(random() * len(left))
                    face_up = left[place]
                    if not dice:
                        left[place] = left[-1]
                        left.pop()
                reading, field = question.column.reading, question.field
                answer = faces[(reading, field) if field else reading][face_up]
                answers.append(answer)
            elif type(question) is Choice:
                answer = game.choose(question)
                answers.append(answer)
            elif type(question) is Pick:
                among = question.column.reading.faces
                answer = among[int(random() * len(among))]
            else:
                answer = ""
            question = rule.send(answer)
    except StopIteration as finished:
        record: Record = finished.value
        return record
