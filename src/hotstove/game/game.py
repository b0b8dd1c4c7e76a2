"""A game under way, with a seat for each side."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from random import Random
from typing import NamedTuple, TypeVar

from hotstove.baseball.field import Side
from hotstove.baseball.play import Play
from hotstove.baseball.record import GameCalled, Overruling, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.errors import BadInput, IllegalMove
from hotstove.game.autoplay import MOST_PLAYS
from hotstove.manager.base import Decision, Manager, ManagerMove, PlayUnderWay, Style
from hotstove.manager.forecaster import Basis, Forecaster
from hotstove.manager.historical import Historical
from hotstove.manager.sharp import Sharp
from hotstove.tabletop.cards.ratings import Rating
from hotstove.tabletop.play.open_play import OpenQuestion
from hotstove.tabletop.play.questions import AskRating, Choice, Draw, Option
from hotstove.tabletop.play.session import Need, Session
from hotstove.tabletop.play.situation import Entries, Situation
from hotstove.tabletop.play.typed_answers import TypedQuestion
from hotstove.tabletop.play.ways import Way

T = TypeVar("T")


def _on_the_scale(asked: AskRating, text: str) -> str:
    try:
        return asked.scale.read(text)
    except BadInput as error:
        raise IllegalMove(f"{error}.") from None


class GameIsFinished(IllegalMove):
    """A move at an earlier point of a finished game, which would drop the rest of it."""


class SeasonGame(NamedTuple):
    """Which game of which season a game was played as."""

    season: str  # The name of its folder.
    number: int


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
    def asked(self) -> OpenQuestion | None:
        """What typing would answer now. Before the pitch, it is the play's first question."""
        session = self.session
        if session.need is Need.CALL and not self.watching:
            return session.first_question(self.computers_call())
        return session.question

    @property
    def to_type(self) -> TypedQuestion | None:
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
    def under_way(self) -> PlayUnderWay:
        play = self.session.open_play
        assert play
        situation = self.session.situation
        situation = situation.with_own_cards() if play.own_cards else situation
        return PlayUnderWay(situation, play.tactic or Tactic.PITCH, tuple(play.sent))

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
        return self.session.pile.seed * 8191 + 2 * self.session.played + side

    def _call_by(self, side: Side) -> ManagerMove | None:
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


class Game(Dugouts):
    """Runs a session up to the next thing that a person must do or see."""

    def __init__(
        self, session: Session, computer: tuple[bool, bool], watching: bool = False
    ) -> None:
        super().__init__(session, computer, watching)
        self.card_at_a_time = False
        self.moves: list[Decision] = []  # The computer's in the latest step.
        self.played_as: SeasonGame | None = None  # A copy keeps it, so that it can be put back.

    @property
    def id(self) -> str:
        away, home = self.session.setup.teams
        if self.watching and self.session.setup.real_game:
            return self.session.setup.real_game.id
        return f"{away.id}_{home.id}_{self.session.pile.seed}"

    @property
    def reviewing(self) -> bool:
        """Whether undo has gone back into a finished game, which changes nothing."""
        return self.session.reviewing and not self.watching

    @property
    def standing(self) -> Session:
        """What is saved, scored and counted: a finished game at its end, wherever undo is."""
        return self.session if self.watching else self.session.as_it_stands()

    def understudy(self) -> "Game | None":
        """A copy on which to try `proceed` ahead of time. None if it is not ours to take."""
        stopped = self.session.need in (Need.NOTHING, Need.REPAIR, Need.RATING, Need.RESULT)
        if stopped or self.paused or self.session.way not in (Way.APP, Way.NUMBERS):
            return None
        twin = copy(self)
        twin.session = self.session.copy()
        return twin

    # Steps. Each raises IllegalMove, and changes nothing, if it is not allowed.

    def proceed(self) -> None:
        """The obvious next thing: pitch, draw, or take the advice."""
        need = self.session.need
        if self.watching or self.reviewing:
            self.session.redo()
        elif need is Need.CHOICE:
            with self._step():
                self._take_the_advice()
        elif need is Need.SUBSTITUTION:
            with self._step():
                self.session.substitute(self.advised_substitution())
        elif isinstance(question := self.session.question, AskRating):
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
        with self._step(notes=isinstance(asked, AskRating)):
            if before_the_pitch and isinstance(asked, AskRating):
                self.session.rate(asked.rating, _on_the_scale(asked, text))  # A call may yet come.
                return
            if before_the_pitch and asked:
                self._make_the_call()
            self.session.type_in(text)

    def answer_for_him(self) -> None:
        """Answers `to_type` with a card from our deck, or with the league average."""
        question = self.to_type
        if isinstance(question, AskRating):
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
        undone = self.session.entries[self.session.played :]
        if self.reviewing or not all(isinstance(x, Overruling) for x in undone):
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
        self._check_not_reviewing()
        self.session.enter(GameCalled())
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
        while self.reviewing or not self.session.state.over:
            if self.session.played >= MOST_PLAYS:
                where = self.session.state.half.lower()
                raise BadInput(f"It was stopped after {MOST_PLAYS:,} plays, in the {where}.")
            self.proceed()

    def _check_not_reviewing(self) -> None:
        if self.reviewing:
            raise GameIsFinished("This game is finished, and you are looking back at it.")

    @contextmanager
    def _step(self, draws: int = 0, notes: int = 0) -> Iterator[None]:
        """After a move: its cards, then whatever the computer does.

        `draws` is for a slow step, and `notes` are entries of the move that do not end its play.
        """
        self._check_not_reviewing()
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

    def _take_the_advice(self) -> None:
        choice = self.session.question
        assert isinstance(choice, Choice)
        if self.manages(choice.side):
            self.moves.append(self.advised_decision())
        self.session.choose(self.advised_option().key)

    def _make_the_call(self) -> None:
        state, tactic = self.session.state, self.computers_call()
        side = state.fielding if tactic.by_defense else state.batting
        if tactic is not Tactic.PITCH and (move := self._call_by(side)):
            self.moves.append(Decision(side, *move))
        self.session.call(tactic)

    def _computer_moves(self) -> bool:
        """Makes one move between plays. False when there is none to make."""
        made = self.computers_change()
        if made is None:
            return False
        if isinstance(made.action, Tactic):
            self.session.call(made.action)
        else:
            assert isinstance(made.action, Substitution)
            self.session.substitute(made.action)
        self.moves.append(made)
        return True
