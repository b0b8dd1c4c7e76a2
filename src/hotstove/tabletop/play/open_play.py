"""A play under way: runs one rule for someone who watches, a question at a time."""

from collections.abc import Callable
from zlib import crc32

from hotstove.baseball.play import Play, TrailStep
from hotstove.baseball.tactics import Tactic
from hotstove.errors import BadInput, IllegalMove
from hotstove.tabletop.cards.ratings import RatingNeeded
from hotstove.tabletop.play.deck import DeckCard, DrawPile
from hotstove.tabletop.play.questions import (
    AskRating,
    AskResult,
    Choice,
    Draw,
    Pick,
    Question,
    Rule,
)
from hotstove.tabletop.play.situation import Entries, Situation
from hotstove.tabletop.play.trail import Trail
from hotstove.tabletop.ruleset import Ruleset

OpenQuestion = Draw | Choice | AskResult | AskRating

_TYPED = "="  # Before a stored face that came from the owner's deck and not from ours.
_MOST_NO_PLAYS = 200  # Only a deck or a chart that can never give a result gets this far.


class OpenPlay:
    """A rule that has begun, with the answers so far and the question that now waits.

    With no `tactic` it runs what must be settled before the pitch, and has no question if nothing
    must.
    """

    def __init__(
        self,
        rules: Ruleset,
        situation: Situation,
        pile: DrawPile,
        drawn: int,
        tactic: Tactic | None,
        own_cards: bool,
    ) -> None:
        self._rules, self._situation, self._shoe = rules, situation, pile
        self.tactic, self.own_cards = tactic, own_cards
        self.drawn = drawn  # Cards drawn in the game so far.
        self.answers: list[str] = []  # As a bookmark stores them.
        self.sent: list[str] = []  # To the rule, since it last began.
        self.question: OpenQuestion | None = None
        self.so_far: Play | None = None
        self.entries: Entries = ()  # Once it is finished.
        self._trail = Trail(rules, situation)
        self._face_up: DeckCard | None = None
        self._rule = self._run(situation.with_own_cards() if own_cards else situation)
        self._advance(lambda: next(self._rule))

    @property
    def trail(self) -> tuple[TrailStep, ...]:
        """The steps so far."""
        return tuple(self._trail.steps)

    def draw(self) -> None:
        """Turns the next card of our deck, unless the question reads the last one again."""
        face = self._next_face()
        assert isinstance(self.question, Draw)
        if not (self.question.same_card and self._face_up):
            self._face_up = self._shoe.card(self.drawn)
            self.drawn += 1
        self._answer(face, card=self._face_up)

    def type_in(self, text: str) -> None:
        """What the owner's card shows. Raises BadInput if it cannot."""
        question = self.question
        if isinstance(question, AskResult):
            self._answer(question.read(text))
        else:
            assert isinstance(question, Draw)
            face, self._face_up = question.typed(text), None
            self._answer(face, mark=_TYPED)

    def choose(self, key: str) -> None:
        assert isinstance(self.question, Choice)
        if all(option.key != key for option in self.question.options):
            raise IllegalMove(f"'{key}' is not one of the choices.")
        self._answer(key)

    def give_again(self, answer: str) -> bool:
        """Gives a stored answer. False if it does not fit the question."""
        question = self.question
        try:
            if isinstance(question, Choice):
                self.choose(answer)
            elif isinstance(question, AskResult):
                self.type_in(answer)
            elif isinstance(question, Draw) and answer.startswith(_TYPED):
                self.type_in(answer.removeprefix(_TYPED))
            elif isinstance(question, Draw) and answer == self._next_face():
                self.draw()
            else:
                return False
        except (BadInput, IllegalMove):
            return False
        return True

    def _next_face(self) -> str:
        assert isinstance(self.question, Draw)
        card = (self.question.same_card and self._face_up) or self._shoe.card(self.drawn)
        return self.question.column.reading.read(card, self.question.field)

    def _run(self, situation: Situation) -> Rule[Entries]:
        if self.tactic is None:
            rule = situation.before_pitch()
            return (yield from rule) if rule else ()
        for _ in range(_MOST_NO_PLAYS):
            if entries := (yield from situation.play(self.tactic)):
                return entries
            self.so_far, self.sent = None, []
        raise IllegalMove("These cards and charts give nothing but 'no play'.")

    def _answer(self, answer: str, mark: str = "", card: DeckCard | None = None) -> None:
        question = self.question
        assert question and not isinstance(question, AskRating)
        self._trail.add(question, answer, card)
        self.answers.append(mark + answer)
        whole = question.column.reading.whole(answer) if isinstance(question, Draw) else answer
        self.sent.append(whole)
        self._advance(lambda: self._rule.send(whole))

    def _advance(self, start: Callable[[], Question]) -> None:
        """Runs the rule to the next question that someone must answer, or to its end."""
        try:
            question = start()
            while callable(question) or isinstance(question, Pick):
                if isinstance(question, Pick):
                    question = self._rule.send(self._pick(question))
                    continue
                remark = question()
                self._trail.remark(remark)
                self.so_far = remark.so_far or self.so_far
                question = self._rule.send("")
            self.question = question
        except StopIteration as finished:
            self.question, self.entries = None, finished.value
        except RatingNeeded as missing:
            self.question = self._rules.ask(self._situation.state, missing.rating, missing.average)

    def _pick(self, pick: Pick) -> str:
        """A face by chance. A batter's turn always has the same, so undo gets no other."""
        away, home = self._situation.state.clubs
        faces = pick.column.reading.faces
        return faces[crc32(f"{self._shoe.seed} {away.turns} {home.turns}".encode()) % len(faces)]
