"""Plays a game that nobody watches, as fast as can be: it keeps no trail and no undo journal."""

from random import Random

from hotstove.baseball.record import Entry, Record, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import BadInput
from hotstove.manager.style import Manager, UnderWay
from hotstove.tabletop.deck import Deck, DeckCard
from hotstove.tabletop.questions import Choice, Draw, Pick
from hotstove.tabletop.ruleset import Entries, Situation

MOST_PLAYS = 2000  # Nine innings take about 90.


def play_unseen(
    opening: Situation, deck: Deck, managers: tuple[Manager, Manager], seed: int | str
) -> Record:
    """Raises BadInput if it does not end: an owner's deck may give no runs, or no outs."""
    dealer, whims = _Dealer(deck, Random(f"{seed} deck")), Random(f"{seed} managers")
    situation = opening
    entries: list[Entry] = []
    for _ in range(MOST_PLAYS):
        action = _next_action(situation, managers, whims)
        made = (
            (action,)
            if isinstance(action, Substitution)
            else dealer.run(situation, action, managers)
        )
        for entry in made:
            situation = situation.after(entry)
        entries += made
        state = situation.state
        if state.over:
            return Record(state.setup, tuple(entries))
        if not state.half_begun and (placed := state.runner_to_place()):
            situation = situation.after(placed)
            entries.append(placed)
    where = situation.state.half.lower()
    raise BadInput(f"It was stopped after {MOST_PLAYS:,} plays, in the {where}.")


def _next_action(
    situation: Situation, managers: tuple[Manager, Manager], whims: Random
) -> Tactic | Substitution | None:
    """None for a chore."""
    state = situation.state
    batting, fielding = state.batting, state.fielding
    if state.leaving or not state.defense_is_set or situation.call_for_relief():
        side: Side = state.leaving.side if state.leaving else fielding
        return managers[side].fill(situation, side, whims).action
    if situation.chore():
        return None
    offense, defense = managers[batting], managers[fielding]
    move = (
        offense.change(situation, batting, whims)
        or defense.change(situation, fielding, whims)
        or defense.call(situation, fielding, whims)
        or offense.call(situation, batting, whims)
    )
    return move.action if move else Tactic.PITCH


class _Dealer:
    def __init__(self, deck: Deck, random: Random) -> None:
        self._deck, self._random = deck, random.random
        self._left: list[DeckCard] = []
        self._face_up: DeckCard = {}

    def _turn(self) -> DeckCard:
        """Taking any card that is left is as good as a shuffle, and quicker."""
        left = self._left = self._left or list(self._deck.cards)
        place = int(self._random() * len(left))
        self._face_up = left[place]
        if not self._deck.dice:
            left[place] = left[-1]
            left.pop()
        return self._face_up

    def run(
        self, situation: Situation, tactic: Tactic | None, managers: tuple[Manager, Manager]
    ) -> Entries:
        rule = situation.play(tactic) if tactic else situation.chore()
        assert rule
        answers: list[str] = []
        try:
            question = next(rule)
            while True:
                if type(question) is Draw:
                    card = self._face_up if question.same_card else self._turn()
                    answer = question.column.reading.read(card, question.field)
                    answers.append(answer)
                elif type(question) is Choice:
                    play = UnderWay(situation, tactic or Tactic.PITCH, answers)
                    answer = managers[question.side].choose(play, question).key
                    answers.append(answer)
                elif type(question) is Pick:
                    faces = question.column.reading.faces
                    answer = faces[int(self._random() * len(faces))]
                else:
                    answer = ""
                question = rule.send(answer)
        except StopIteration as finished:
            entries: Entries = finished.value
            return entries
