"""A game with its two managers. Each method here is one step, as undo counts steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from hotstove.baseball.play import Play
from hotstove.baseball.record import Called, Overruling, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import BadInput, IllegalMove
from hotstove.manager.advice import Decision, on_a_choice
from hotstove.manager.autoplay import MOST_PLAYS
from hotstove.manager.forecaster import Basis, Forecaster
from hotstove.manager.historical import Historical
from hotstove.manager.sharp import Sharp
from hotstove.manager.style import Manager, Move, Style, UnderWay
from hotstove.tabletop.open_play import Waiting
from hotstove.tabletop.questions import Ask, Choice, Draw, Option
from hotstove.tabletop.ratings import Rating
from hotstove.tabletop.session import Need, Session
from hotstove.tabletop.situation import Entries
from hotstove.tabletop.typed_answers import Typed
from hotstove.tabletop.ways import Way


def _on_the_scale(asked: Ask, text: str) -> str:
    try:
        return asked.scale.read(text)
    except BadInput as error:
        raise IllegalMove(f"{error}.") from None


class Game:
    """Runs a session up to the next thing that a person must do or see."""

    def __init__(
        self, session: Session, computer: tuple[bool, bool], watching: bool = False
    ) -> None:
        self.session = session
        self.computer = computer  # Whether it manages each Side.
        self.watching = watching  # A real game, whose steps wait in the journal to be redone.
        self.card_at_a_time = False
        self.styles = (Style.HISTORICAL, Style.HISTORICAL)  # Of each side's manager or adviser.
        self.forecaster = Forecaster()
        self.paused = False  # While the forecaster is prepared elsewhere. No step may be taken.
        self.moves: list[Decision] = []  # The computer's in the latest step.

    @property
    def id(self) -> str:
        away, home = self.session.setup.teams
        if self.watching and self.session.setup.real_game:
            return self.session.setup.real_game.id
        return f"{away.id}_{home.id}_{self.session.shoe.seed}"

    def manages(self, side: Side) -> bool:
        """Whether the computer does. It sits out while a person only keeps score."""
        return self.computer[side] and self.session.way is not Way.SCORE

    def has_call(self, tactic: Tactic) -> bool:
        return tactic in self.session.rules.tactics and self.session.way is not Way.SCORE

    # What the computer would do. For a person's side, this is what Space does.

    def manager(self, side: Side) -> Manager:
        if self.styles[side] is Style.HISTORICAL or self.paused:
            return Historical()
        return Sharp(self.forecaster.chances(Basis.of(self.session)), thorough=True)

    @property
    def under_way(self) -> UnderWay:
        play = self.session.open_play
        assert play
        situation = self.session.situation
        situation = situation.with_own_cards() if play.own_cards else situation
        return UnderWay(situation, play.tactic or Tactic.PITCH, tuple(play.sent))

    def advised_option(self) -> Option:
        choice = self.session.question
        assert isinstance(choice, Choice)
        return self.manager(choice.side).choose(self.under_way, choice)

    def advised_substitution(self) -> Substitution:
        side = self.session.must_substitute
        assert side is not None
        change = self.manager(side).fill(self.session.situation, side, self._random(side)).action
        assert isinstance(change, Substitution)
        return change

    @property
    def walk_announced(self) -> bool:
        """Whether the computer is about to walk the batter."""
        return self._call_by(self.session.state.fielding) is not None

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

    # Steps. Each raises IllegalMove, and changes nothing, if it is not allowed.

    def proceed(self) -> None:
        """The obvious next thing: pitch, draw, or take the advice."""
        need = self.session.need
        if self.watching:
            self.session.redo()
        elif need is Need.CHOICE:
            with self._step():
                self._take_the_advice()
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
                self._make_the_call()

    def type_in(self, text: str) -> None:
        """Answers `asked`."""
        if self.watching:
            raise IllegalMove(self.off_limits(Side.HOME))
        asked, before_the_pitch = self.asked, self.session.need is Need.CALL
        with self._step(notes=isinstance(asked, Ask)):
            if before_the_pitch and isinstance(asked, Ask):
                self.session.rate(asked.rating, _on_the_scale(asked, text))  # A call may yet come.
                return
            if before_the_pitch and asked:
                self._make_the_call()
            self.session.type_in(text)

    def answer_for_him(self) -> None:
        """Answers `to_type` with a card from our deck, or with the league average."""
        question = self.to_type
        if isinstance(question, Ask):
            self.type_in(question.average)
            return
        if not isinstance(question, Draw):
            raise IllegalMove("Type or click what your cards say.")
        with self._step():
            if self.session.need is Need.CALL:
                self._make_the_call()
            self.session.draw()

    def enter(self, entries: Entries) -> None:
        """What happened, in place of any play under way. Cards that were drawn stay drawn."""
        if self.watching:
            raise IllegalMove(self.off_limits(Side.HOME))
        if self.session.need is Need.SUBSTITUTION and isinstance(entries[0], Play):
            raise IllegalMove(self.session.refusal(Tactic.PITCH))
        with self._step():
            self.session.override(entries)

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
        self._let_the_computer_move()

    def change_way(self, way: Way) -> None:
        """Also a setting."""
        if self.watching:
            raise IllegalMove(self.off_limits(Side.HOME))
        self.session.change_way(way)
        self._let_the_computer_move()

    def _let_the_computer_move(self) -> None:
        if self.session.question is None and not self.session.can_redo:
            with self._step():
                pass

    def call_off(self) -> None:
        """Ends the game as it stands."""
        if self.watching:
            raise IllegalMove(self.off_limits(Side.HOME))
        self.session.enter(Called())
        self.session.bookmark()

    def play_for_both(self) -> None:
        """The computer makes the next play, with both sides' moves before it, from our deck."""
        session = self.session
        computer, way = self.computer, session.way
        with self._step():
            try:
                self.computer = (True, True)
                session.change_way(Way.APP)
                self._finish_a_play()
            finally:
                self.computer = computer
                session.change_way(way)

    def _finish_a_play(self) -> None:
        session = self.session
        while self._computer_moves():
            pass
        played = session.played
        if session.question is None:
            self._make_the_call()
        while session.played == played:
            if session.need is Need.CHOICE:
                self._take_the_advice()
            elif session.need is Need.DRAW:
                session.draw()
            else:
                raise IllegalMove("Finish this play from your own cards first.")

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
        self.moves = []
        try:
            yield
            while session.played == played and (question := session.question):
                if isinstance(question, Choice):
                    if not self.manages(question.side):
                        break
                    self._take_the_advice()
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

    def whim(self, side: Side) -> int:
        """A seed. The same moment gives the same one, so undo is no way to get another."""
        return self.session.shoe.seed * 8191 + 2 * self.session.played + side

    def _random(self, side: Side) -> Random:
        return Random(self.whim(side))

    def _take_the_advice(self) -> None:
        choice = self.session.question
        assert isinstance(choice, Choice)
        made = on_a_choice(self.manager(choice.side), self.under_way, choice)
        assert isinstance(made.action, Option)
        if self.manages(choice.side):
            self.moves.append(made)
        self.session.choose(made.action.key)

    def computers_call(self) -> Tactic:
        """What the next pitch brings, if no person makes a call."""
        made = self._call_by(self.session.state.fielding) or self._call_by(
            self.session.state.batting
        )
        return made.action if made and isinstance(made.action, Tactic) else Tactic.PITCH

    def _make_the_call(self) -> None:
        state, tactic = self.session.state, self.computers_call()
        side = state.fielding if tactic.by_defense else state.batting
        if tactic is not Tactic.PITCH and (move := self._call_by(side)):
            self.moves.append(Decision(side, *move))
        self.session.call(tactic)

    def _call_by(self, side: Side) -> Move | None:
        if self.session.need is not Need.CALL or not self.manages(side):
            return None
        return self.manager(side).call(self.session.situation, side, self._random(side))

    def _computer_moves(self) -> bool:
        """Makes one move between plays. False when there is none to make."""
        session = self.session
        state, hole = session.state, session.must_substitute
        if session.need not in (Need.CALL, Need.SUBSTITUTION):
            return False
        for side in (state.batting, state.fielding) if hole is None else (hole,):
            manager = self.manager(side)
            decide = manager.change if hole is None else manager.fill
            if self.manages(side) and (move := decide(session.situation, side, self._random(side))):
                if isinstance(move.action, Tactic):
                    session.call(move.action)
                else:
                    session.substitute(move.action)
                self.moves.append(Decision(side, *move))
                return True
        return False
