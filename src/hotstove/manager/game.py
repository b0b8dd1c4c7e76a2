"""A game with its two managers. Each method here is one step, as undo counts steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from hotstove.baseball.lineups import substitution_to, with_pitcher
from hotstove.baseball.record import Called, Overruling, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import BadInput, IllegalMove
from hotstove.manager import bench, bullpen, calls, choices
from hotstove.tabletop.open_play import Waiting
from hotstove.tabletop.questions import Ask, Choice, Draw, Option
from hotstove.tabletop.ratings import Rating
from hotstove.tabletop.session import Need, Session

MOST_PLAYS = 2000  # Nine innings take about 90.


class Game:
    """Runs a session up to the next thing that a person must do or see."""

    def __init__(
        self, session: Session, computer: tuple[bool, bool], watching: bool = False
    ) -> None:
        self.session = session
        self.computer = computer  # Whether it manages each Side.
        self.watching = watching  # A real game, whose steps wait in the journal to be redone.
        self.card_at_a_time = False

    @property
    def id(self) -> str:
        away, home = self.session.setup.teams
        if self.watching and self.session.setup.real_game:
            return self.session.setup.real_game.id
        return f"{away.id}_{home.id}_{self.session.shoe.seed}"

    # What the computer would do. For a person's side, this is what Space does.

    def advised_option(self) -> Option:
        assert isinstance(self.session.question, Choice)
        return choices.choose(self.session.state, self.session.question)

    def advised_substitution(self) -> Substitution:
        side = self.session.must_substitute
        assert side is not None
        state = self.session.state
        if state.defense_is_set and not state.leaving and (relief := self._relief()):
            return relief
        return bench.fill_holes(self.session.situation, side, self._random())

    @property
    def walk_announced(self) -> bool:
        """Whether the computer is about to walk the batter."""
        session = self.session
        defending = session.need is Need.CALL and self.computer[session.state.fielding]
        return defending and calls.walks_the_batter(session.situation)

    @property
    def asked(self) -> Waiting | None:
        """What typing would answer now. Before the pitch, it is the play's first question."""
        session = self.session
        if session.need is Need.CALL and not self.watching:
            return session.first_question(self._computers_call())
        return session.question

    def refusal(self, tactic: Tactic) -> str | None:
        """Why a person cannot make this call now, or None."""
        state = self.session.state
        side = state.fielding if tactic.by_defense else state.batting
        if reason := self.off_limits(side) or self.session.refusal(tactic):
            return reason
        if self.walk_announced:
            return f"The {state.setup.nickname(state.fielding)} are walking the batter."
        return None

    def off_limits(self, side: Side) -> str | None:
        if self.watching:
            return "This is the real game. Take over to manage it yourself."
        if self.computer[side]:
            return f"The computer manages the {self.session.setup.nickname(side)}."
        return None

    # Steps. Each raises IllegalMove, and changes nothing, if it is not allowed.

    def proceed(self) -> None:
        """The obvious next thing: pitch, draw, or take the advice."""
        need = self.session.need
        if self.watching:
            self.session.redo()
        elif need is Need.CHOICE:
            self.choose(self.advised_option().key)
        elif need is Need.SUBSTITUTION:
            with self._step():
                self.session.substitute(self.advised_substitution())
        elif isinstance(question := self.session.question, Ask):
            self.type_in(question.average)
        elif need is Need.DRAW:
            with self._step():
                self.session.draw()
        else:
            with self._step(draws=1):
                self.session.call(self._computers_call())

    def type_in(self, text: str) -> None:
        """Answers `asked`."""
        if self.watching:
            raise IllegalMove(self.off_limits(Side.HOME))
        with self._step(notes=isinstance(self.asked, Ask)):
            if self.session.need is Need.CALL and self.asked:
                self.session.call(self._computers_call())
            self.session.type_in(text)

    def rate(self, rating: Rating, value: str) -> None:
        if self.watching:
            raise IllegalMove(self.off_limits(rating.side))
        with self._step(notes=1):
            self.session.rate(rating, value)

    def call(self, tactic: Tactic) -> None:
        if reason := self.refusal(tactic):
            raise IllegalMove(reason)
        with self._step(draws=1):
            self.session.call(tactic)

    def choose(self, key: str) -> None:
        with self._step():
            self.session.choose(key)

    def substitute(self, substitution: Substitution) -> None:
        if reason := self.off_limits(substitution.side):
            raise IllegalMove(reason)
        with self._step():
            self.session.substitute(substitution)

    def overrule(self, overruling: Overruling) -> None:
        if not all(isinstance(x, Overruling) for x in self.session.entries[self.session.played :]):
            raise IllegalMove("Step to the latest play first: this would drop the ones after it.")
        self.session.enter(overruling)
        self.session.bookmark()

    def hand_over(self, side: Side, to_computer: bool) -> None:
        """A setting, which undo leaves alone. Any move that the computer then makes is a step."""
        away, home = (to_computer if each is side else self.computer[each] for each in Side)
        self.computer = (away, home)
        if self.session.question is None and not self.session.can_redo:
            with self._step():
                pass

    def call_off(self) -> None:
        """Ends the game as it stands."""
        if self.watching:
            raise IllegalMove(self.off_limits(Side.HOME))
        self.session.enter(Called())
        self.session.bookmark()

    def play_out(self) -> None:
        """Raises BadInput if it does not end: an owner's deck may give no runs, or no outs."""
        while not self.session.state.over:
            if self.session.played >= MOST_PLAYS:
                where = self.session.state.half.lower()
                raise BadInput(f"It was stopped after {MOST_PLAYS:,} plays, in the {where}.")
            self.proceed()

    @contextmanager
    def _step(self, draws: int = 0, notes: int = 0) -> Iterator[None]:
        """After a move: its cards, then whatever the computer does.

        `draws` is for a slow step, and `notes` are entries of the move that do not end its play.
        """
        session, played = self.session, self.session.played + notes
        try:
            yield
            while session.played == played and (question := session.question):
                if isinstance(question, Choice):
                    if not self.computer[question.side]:
                        break
                    session.choose(self.advised_option().key)
                elif not isinstance(question, Draw) or not session.way.app_draws:
                    break
                elif draws or not self.card_at_a_time:
                    draws = 0
                    session.draw()
                else:
                    break
            while self._computer_moves():
                pass
        except BaseException:
            session.abandon_step()
            raise
        session.bookmark()

    def _random(self) -> Random:
        """The same moment gives the same whim, so undo is no way to get another."""
        return Random(self.session.shoe.seed * 4099 + self.session.played)

    def _computers_call(self) -> Tactic:
        session = self.session
        if self.walk_announced:
            return Tactic.INTENTIONAL_WALK
        if session.need is Need.CALL and self.computer[session.state.batting]:
            return calls.offense_call(session.situation, self._random())
        return Tactic.PITCH

    def _computer_moves(self) -> bool:
        """Makes one move between plays. False when there is none to make."""
        session = self.session
        need, state, situation = session.need, session.state, session.situation
        if need is Need.SUBSTITUTION:
            side = session.must_substitute
            assert side is not None
            return self.computer[side] and self._tried(self.advised_substitution())
        if need is not Need.CALL:
            return False
        if self.computer[state.batting] and self._tried(bench.pinch_move(situation)):
            return True
        if not self.computer[state.fielding]:
            return False
        if bullpen.wants_relief(situation) and self._tried(self._relief()):
            return True
        if depth := calls.change_of_depth(situation):
            session.call(depth)
        return depth is not None

    def _relief(self) -> Substitution | None:
        state = self.session.state
        pitcher = bullpen.reliever(self.session.situation, state.fielding, self._random())
        if pitcher is None:
            return None
        return substitution_to(state, state.fielding, with_pitcher(state.defense.lineup, pitcher))

    def _tried(self, substitution: Substitution | None) -> bool:
        """The computer is held to the same rules as a person."""
        if substitution is None:
            return False
        try:
            self.session.substitute(substitution)
        except IllegalMove:
            return False
        return True
