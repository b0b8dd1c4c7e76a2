"""Who manages each side, and what the computer would do now. Nothing here changes the game."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from hotstove.baseball.record import Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.manager.advice import Decision
from hotstove.manager.forecaster import Basis, Forecaster
from hotstove.manager.historical import Historical
from hotstove.manager.sharp import Sharp
from hotstove.manager.style import Manager, Move, Style, UnderWay
from hotstove.tabletop.open_play import Waiting
from hotstove.tabletop.questions import Choice, Draw, Option
from hotstove.tabletop.session import Need, Session
from hotstove.tabletop.situation import Situation
from hotstove.tabletop.typed_answers import Typed
from hotstove.tabletop.ways import Way

T = TypeVar("T")


class Dugouts:
    def __init__(
        self, session: Session, computer: tuple[bool, bool], watching: bool = False
    ) -> None:
        self.session = session
        self.computer = computer  # Whether it manages each Side.
        self.watching = watching  # A real game, whose steps wait in the journal to be redone.
        self.styles = (Style.HISTORICAL, Style.HISTORICAL)  # Of each side's manager or adviser.
        self.forecaster = Forecaster()
        self.paused = False  # While Sharp thinks elsewhere. No step may be taken.

    def manages(self, side: Side) -> bool:
        """Whether the computer does. It sits out while a person only keeps score."""
        return self.computer[side] and self.session.way is not Way.SCORE

    def has_call(self, tactic: Tactic) -> bool:
        return tactic in self.session.rules.tactics and self.session.way is not Way.SCORE

    # What a person may do

    @property
    def asked(self) -> Waiting | None:
        """What typing would answer now. Before the pitch, it is the play's first question."""
        session = self.session
        if session.need is Need.CALL and not self.watching:
            return session.first_question(self.computers_call())
        return session.question

    @property
    def to_type(self) -> Typed | None:
        """What a person must answer now from the cards on his own table."""
        way = self.session.way
        if self.watching or way is Way.SCORE or (way is Way.APP and not self.session.question):
            return None
        asked = self.asked
        ours = isinstance(asked, Draw) and way.app_draws
        return None if ours or isinstance(asked, Choice) else asked

    def refusal(self, tactic: Tactic) -> str | None:
        """Why a person cannot make this call now, or None."""
        state = self.session.state
        side = state.fielding if tactic.by_defense else state.batting
        if reason := self.off_limits(side) or self.session.refusal(tactic):
            return reason
        if self.session.way is Way.SCORE:
            return "You are only keeping score: type what happened."
        if self.walk_announced:
            return f"The {state.setup.nickname(state.fielding)} are walking the batter."
        return None

    def off_limits(self, side: Side) -> str | None:
        if self.watching:
            return "This is the real game. Take over to manage it yourself."
        if self.manages(side):
            return f"The computer manages the {self.session.setup.nickname(side)}."
        return None

    # What the computer would do. For a person's side, this is what Space does.

    @property
    def under_way(self) -> UnderWay:
        play = self.session.open_play
        assert play
        situation = self.session.situation
        situation = situation.with_own_cards() if play.own_cards else situation
        return UnderWay(situation, play.tactic or Tactic.PITCH, tuple(play.sent))

    def advised_option(self) -> Option:
        choice, play = self.session.question, self.under_way
        assert isinstance(choice, Choice)
        key = self._consult(choice.side, "option", lambda him: him.choose(play, choice).key)
        return next(option for option in choice.options if option.key == key)

    def advised_decision(self) -> Decision:
        """`advised_option`, with its reason."""
        choice, play, option = self.session.question, self.under_way, self.advised_option()
        assert isinstance(choice, Choice)
        reason = self._consult(choice.side, "why", lambda him: him.why(play, choice, option))
        return Decision(choice.side, option, reason)

    def advised_substitution(self) -> Substitution:
        side = self.session.must_substitute
        assert side is not None
        change = self._between_plays(side, "fill", lambda him: him.fill).action
        assert isinstance(change, Substitution)
        return change

    @property
    def walk_announced(self) -> bool:
        """Whether the computer is about to walk the batter."""
        return self._call_by(self.session.state.fielding) is not None

    def computers_call(self) -> Tactic:
        """What the next pitch brings, if no person makes a call."""
        state = self.session.state
        made = self._call_by(state.fielding) or self._call_by(state.batting)
        return made.action if made and isinstance(made.action, Tactic) else Tactic.PITCH

    def computers_change(self) -> Decision | None:
        """Its next move between plays, if it has one to make."""
        session = self.session
        state, hole = session.state, session.must_substitute
        if session.need not in (Need.CALL, Need.SUBSTITUTION):
            return None
        if hole is not None:
            if not self.manages(hole):
                return None
            return Decision(hole, *self._between_plays(hole, "fill", lambda him: him.fill))
        for side in filter(self.manages, (state.batting, state.fielding)):
            if move := self._between_plays(side, "change", lambda him: him.change):
                return Decision(side, *move)
        return None

    def think_ahead(self) -> None:
        """Asks the managers all that showing this moment will ask them."""
        need = Need.NOTHING if self.watching else self.session.need
        if need is Need.CALL:
            self.computers_call()
        elif need is Need.CHOICE:
            self.advised_option()
        elif need is Need.SUBSTITUTION:
            self.advised_substitution()

    def whim(self, side: Side) -> int:
        """A seed. The same moment gives the same one, so undo is no way to get another."""
        return self.session.shoe.seed * 8191 + 2 * self.session.played + side

    def _call_by(self, side: Side) -> Move | None:
        if not self.manages(side) or self.session.need is not Need.CALL:
            return None
        return self._between_plays(side, "call", lambda him: him.call)

    def _between_plays(
        self,
        side: Side,
        topic: str,
        way: Callable[[Manager], Callable[[Situation, Side, Random], T]],
    ) -> T:
        situation, whim = self.session.situation, self.whim(side)
        return self._consult(side, topic, lambda him: way(him)(situation, side, Random(whim)))

    def _consult(self, side: Side, topic: str, ask: Callable[[Manager], T]) -> T:
        """`ask` must not read the session, as another thread may have to finish it."""
        if self.styles[side] is Style.HISTORICAL or self.paused:
            return ask(Historical())
        session, forecaster = self.session, self.forecaster
        basis, play = Basis.of(session), session.open_play
        so_far = play and (play.tactic, play.own_cards, *play.answers)
        return forecaster.decided(
            (side, topic, session.played, so_far),
            session.record,
            lambda: ask(Sharp(forecaster.chances(basis), thorough=True)),
        )
