"""Plays a game that nobody watches, as fast as can be: it keeps no trail and no undo journal."""

from collections.abc import Callable
from random import Random

from hotstove.baseball.record import Entry, PlacedRunner, Record, Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import PITCH, Tactic
from hotstove.errors import BadInput
from hotstove.manager.base import Manager, PlayUnderWay
from hotstove.tabletop.deck import Deck, DeckCard
from hotstove.tabletop.questions import Choice, Draw, Pick, Rule
from hotstove.tabletop.situation import Entries, Situation

MOST_PLAYS = 2000  # Nine innings take about 90.

Managers = tuple[Manager, Manager]


def play_unwatched(
    opening: Situation,
    deck: Deck,
    managers: Managers,
    seed: int | str,
    states: list[GameState] | None = None,
) -> Record:
    """A whole game between two computer managers.

    `states` is filled with the state after each entry, which spares the scorer that work.
    Raises BadInput if the game does not end: an owner's deck may give no runs, or no outs.
    """
    game = _UnwatchedGame(opening, managers, Random(f"{seed} managers"))
    rule = game.rule([] if states is None else states)
    return game.answer(rule, deck, Random(f"{seed} deck").random)


class _UnwatchedGame:
    """A whole game as one generator, since running each play's own from outside is slow."""

    def __init__(self, opening: Situation, managers: Managers, rng: Random) -> None:
        self._managers, self._rng = managers, rng
        # The play that is under way.
        self._situation, self._tactic = opening, PITCH
        self._answers: list[str] = []

    def rule(self, states: list[GameState]) -> Rule[Record]:
        situation = self._situation
        record: list[Entry] = []
        for _ in range(MOST_PLAYS):
            self._answers.clear()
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

    def _next_step(
        self, situation: Situation
    ) -> Tactic | Substitution | PlacedRunner | Rule[Entries]:
        state, managers, rng = situation.state, self._managers, self._rng
        if not state.half_begun and (placed := state.runner_to_place()):
            return placed
        batting, fielding = state.batting, state.fielding
        if state.leaving or len(state.defense.fielders) < 9 or situation.call_for_relief():
            side = state.leaving[0].side if state.leaving else fielding
            return managers[side].fill(situation, side, rng).action
        if rule := situation.before_pitch():
            return rule
        offense, defense = managers[batting], managers[fielding]
        move = offense.change(situation, batting, rng) or defense.change(situation, fielding, rng)
        if not move and state.occupied:
            move = defense.call(situation, fielding, rng) or offense.call(situation, batting, rng)
        return move.action if move else PITCH

    def answer(self, rule: Rule[Record], deck: Deck, random: Callable[[], float]) -> Record:
        """Runs the game's rule to its end. It never asks for a question's words or a remark."""
        dice, answers, send = deck.dice, self._answers, rule.send
        left: list[DeckCard] = []
        face_up: DeckCard = {}
        try:
            question = next(rule)
            while True:
                if type(question) is Draw:
                    if not question.same_card:
                        # Taking any card that is left is as good as a shuffle, and quicker.
                        left = left or list(deck.cards)
                        place = int(random() * len(left))
                        face_up = left[place]
                        if not dice:
                            left[place] = left[-1]
                            left.pop()
                    reading = question.column.reading
                    field = question.field or reading.field
                    answer = face_up[field] if field else reading.read(face_up)
                    answers.append(answer)
                elif type(question) is Choice:
                    play = PlayUnderWay(self._situation, self._tactic, answers)
                    answer = self._managers[question.side].choose(play, question).key
                    answers.append(answer)
                elif type(question) is Pick:
                    faces = question.column.reading.faces
                    answer = faces[int(random() * len(faces))]
                else:
                    answer = ""
                question = send(answer)
        except StopIteration as finished:
            record: Record = finished.value
            return record
