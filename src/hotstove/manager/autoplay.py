"""Plays a game that nobody watches, as fast as can be: it keeps no trail and no undo journal."""

from random import Random

from hotstove.baseball.record import Entry, Record, Substitution
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import PITCH, Tactic
from hotstove.errors import BadInput
from hotstove.manager.style import Manager, UnderWay
from hotstove.tabletop.deck import Deck, DeckCard
from hotstove.tabletop.questions import Choice, Draw, Pick, Rule, T
from hotstove.tabletop.reading import Reading
from hotstove.tabletop.situation import Entries, Situation

MOST_PLAYS = 2000  # Nine innings take about 90.


def play_unseen(
    opening: Situation,
    deck: Deck,
    managers: tuple[Manager, Manager],
    seed: int | str,
    states: list[GameState] | None = None,
) -> Record:
    """`states` is filled with the state after each entry, which spares the scorer that work.

    Raises BadInput if the game does not end: an owner's deck may give no runs, or no outs.
    """
    dealer, whims = _Dealer(deck, managers, Random(f"{seed} deck")), Random(f"{seed} managers")
    situation, states = opening, [] if states is None else states
    entries: list[Entry] = []
    for _ in range(MOST_PLAYS):
        for entry in _next_entries(situation, dealer, managers, whims):
            situation = situation.after(entry)
            entries.append(entry)
            states.append(situation.state)
        if situation.state.over:
            return Record(situation.state.setup, tuple(entries))
    where = situation.state.half.lower()
    raise BadInput(f"It was stopped after {MOST_PLAYS:,} plays, in the {where}.")


def _next_entries(
    situation: Situation, dealer: "_Dealer", managers: tuple[Manager, Manager], whims: Random
) -> Entries:
    state = situation.state
    if not state.half_begun and (placed := state.runner_to_place()):
        return (placed,)
    batting, fielding = state.batting, state.fielding
    offense, defense = managers[batting], managers[fielding]
    if state.leaving or not state.defense_is_set or situation.call_for_relief():
        side = state.leaving.side if state.leaving else fielding
        move = managers[side].fill(situation, side, whims)
    elif chore := situation.chore():
        return dealer.run(chore, situation, PITCH, [])
    else:
        made = offense.change(situation, batting, whims) or defense.change(
            situation, fielding, whims
        )
        if not made and state.occupied:
            made = defense.call(situation, fielding, whims) or offense.call(
                situation, batting, whims
            )
        if not made:
            return dealer.play(situation, PITCH)
        move = made
    if isinstance(move.action, Substitution):
        return (move.action,)
    return dealer.play(situation, move.action)


class _Faces(dict[tuple[Reading, str], list[str]]):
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

    def __missing__(self, way: tuple[Reading, str]) -> list[str]:
        reading, field = way
        return self.setdefault(way, [reading.read(card, field) for card in self.cards])


class _Dealer:
    def __init__(self, deck: Deck, managers: tuple[Manager, Manager], random: Random) -> None:
        self._faces, self._dice = _Faces.of(deck), deck.dice
        self._managers, self._random = managers, random.random
        self._left: list[int] = []
        self._face_up = 0

    def play(self, situation: Situation, tactic: Tactic) -> Entries:
        answers: list[str] = []
        verdict = self.run(situation.read_cards(tactic), situation, tactic, answers)
        return self.run(situation.follow(tactic, verdict), situation, tactic, answers)

    def run(self, rule: Rule[T], situation: Situation, tactic: Tactic, answers: list[str]) -> T:
        try:
            question = next(rule)
            while True:
                if type(question) is Draw:
                    column, _, field, _, _, same_card, _ = question
                    # Taking any card that is left is as good as a shuffle, and quicker.
                    if not same_card:
                        left = self._left or self._shuffled()
                        place = int(self._random() * len(left))
                        self._face_up = left[place]
                        if not self._dice:
                            left[place] = left[-1]
                            left.pop()
                    answer = self._faces[column.reading, field][self._face_up]
                    answers.append(answer)
                elif type(question) is Choice:
                    play = UnderWay(situation, tactic, answers)
                    answer = self._managers[question.side].choose(play, question).key
                    answers.append(answer)
                elif type(question) is Pick:
                    faces = question.column.reading.faces
                    answer = faces[int(self._random() * len(faces))]
                else:
                    answer = ""
                question = rule.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result

    def _shuffled(self) -> list[int]:
        self._left += range(len(self._faces.cards))
        return self._left
