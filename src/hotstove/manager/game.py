"""A game with its two managers. Each method here is one step, as undo counts steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

from hotstove.baseball.play import Play
from hotstove.baseball.record import Called, Overruling, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.errors import BadInput, IllegalMove
from hotstove.manager.advice import Decision
from hotstove.manager.autoplay import MOST_PLAYS
from hotstove.manager.dugouts import Dugouts
from hotstove.tabletop.questions import Ask, Choice, Draw
from hotstove.tabletop.ratings import Rating
from hotstove.tabletop.session import Need, Session
from hotstove.tabletop.situation import Entries
from hotstove.tabletop.ways import Way


def _on_the_scale(asked: Ask, text: str) -> str:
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
        return f"{away.id}_{home.id}_{self.session.shoe.seed}"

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
