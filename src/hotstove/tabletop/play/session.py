"""A game in progress: the loop that asks the rules' questions."""

from collections.abc import Sequence
from copy import copy
from enum import Enum, auto

from hotstove.baseball.field import Side
from hotstove.baseball.lineups import check_substitution
from hotstove.baseball.play import Play, TrailStep
from hotstove.baseball.record import DrawnEntry, Entry, Overruling, Record, Setup, Substitution
from hotstove.baseball.state import GameState, ImpossibleEntry
from hotstove.baseball.tactics import Tactic
from hotstove.errors import BadInput, IllegalMove
from hotstove.tabletop.cards.ratings import Rating
from hotstove.tabletop.play.deck import DrawPile
from hotstove.tabletop.play.journal import Bookmark, Draft, Journal
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.open_play import OpenPlay, OpenQuestion
from hotstove.tabletop.play.questions import AskRating, AskResult, Choice, Draw
from hotstove.tabletop.play.situation import Entries, Situation
from hotstove.tabletop.play.ways import Way
from hotstove.tabletop.ruleset import Ruleset


class Need(Enum):
    """What the game is waiting for."""

    CALL = auto()
    DRAW = auto()
    CHOICE = auto()
    RESULT = auto()  # From the owner's player cards,
    RATING = auto()  # as is this.
    SUBSTITUTION = auto()
    REPAIR = auto()  # Of entries that a correction has left without a place.
    NOTHING = auto()


_HELD = "Some plays are held. Repair them first: Edit, Repair held plays."
_NEEDS = {Draw: Need.DRAW, Choice: Need.CHOICE, AskResult: Need.RESULT, AskRating: Need.RATING}


class Session(Journal):
    """Make the move that `need` asks for, then `bookmark` the step."""

    _drawn_before: int  # The unfinished play.
    _play: OpenPlay | None

    def __init__(
        self,
        rules: Ruleset,
        setup: Setup,
        kit: Kit,
        pile: DrawPile,
        entries: Sequence[Entry] = (),
        journal: Sequence[Bookmark] = (Bookmark(),),
        cursor: int = 0,
        way: Way = Way.APP,
        drafts: Sequence[Draft] = (),
    ) -> None:
        self.way = way
        self.rules, self.setup, self.kit, self.pile = rules, setup, kit, pile
        super().__init__(entries, journal, cursor, drafts)

    def copy(self) -> "Session":
        """The same moment, to be played on apart from this one."""
        twin = copy(self)
        twin.pile = DrawPile(self.pile.deck, self.pile.seed, self.pile.shuffles)
        twin.entries, twin.situations = list(self.entries), list(self.situations)
        twin.journal, twin._drafts = list(self.journal), list(self._drafts)
        twin._resume(self._here())
        return twin

    def with_roster(self, setup: Setup, kit: Kit) -> "Session":
        """The same game, undo and all, with a man added or renamed."""
        twin = self.copy()
        twin.setup, twin.kit = setup, kit
        twin.situations = twin.situations_of(twin.entries)
        twin.go_to(twin.cursor)
        return twin

    def situations_of(self, entries: Sequence[Entry]) -> list[Situation]:
        situations = [self.rules.opening(self.kit, GameState.opening(self.setup))]
        for number, entry in enumerate(entries, 1):
            try:
                situations.append(situations[-1].after(entry))
            except ImpossibleEntry as error:
                raise ImpossibleEntry(f"in entry {number}, {error}") from None
        return situations

    # What there is to see

    @property
    def situation(self) -> Situation:
        return self.situations[self.played]

    @property
    def state(self) -> GameState:
        return self.situations[self.played].state

    @property
    def record(self) -> Record:
        return Record(self.setup, tuple(self.entries[: self.played]))

    @property
    def drawn(self) -> int:
        return self._play.drawn if self._play else self._drawn_before

    @property
    def question(self) -> OpenQuestion | None:
        return self._play.question if self._play else None

    @property
    def open_play(self) -> OpenPlay | None:
        return self._play

    @property
    def so_far(self) -> Play | None:
        """What has happened on the field in the unfinished play."""
        return self._play.so_far if self._play else None

    @property
    def trail(self) -> tuple[TrailStep, ...]:
        """The steps so far of the unfinished play."""
        return self._play.trail if self._play else ()

    @property
    def in_mid_play(self) -> bool:
        """A chore that nobody has begun to answer does not count."""
        return bool(self._play and (self._play.tactic or self._play.answers))

    def first_question(self, tactic: Tactic) -> OpenQuestion | None:
        """What a call would ask first, if it were made now."""
        return None if self.refusal(tactic) else self._open(tactic, self.way.own_cards).question

    @property
    def need(self) -> Need:
        if question := self.question:
            return _NEEDS[type(question)]
        if self.held:
            return Need.REPAIR
        if self.state.over:
            return Need.NOTHING
        return Need.CALL if self.must_substitute is None else Need.SUBSTITUTION

    @property
    def must_substitute(self) -> Side | None:
        """The side that has a hole to fill before play can go on."""
        state = self.state
        if self.held:
            return None
        if state.leaving:
            return state.leaving.side
        if state.over:
            return None
        # One who only keeps score is not held to this game's rules.
        spent = self.way is not Way.SCORE and self.situation.call_for_relief()
        return state.fielding if spent or not state.defense_is_set else None

    def refusal(self, tactic: Tactic) -> str | None:
        """Why a call cannot be made now, or None."""
        return self._busy(Need.CALL) or self.situation.refusal(tactic)

    def check_substitution(self, substitution: Substitution) -> None:
        """Raises IllegalMove unless both baseball and the game allow it now."""
        if reason := self._busy(Need.CALL, Need.SUBSTITUTION):
            raise IllegalMove(reason)
        if self.way is Way.SCORE:
            check_substitution(self.state, substitution)
        else:
            self.situation.check_change(substitution)

    def _busy(self, *wanted: Need) -> str | None:
        need = self.need
        if need in wanted:
            return None
        return {
            Need.NOTHING: "The game is over.",
            Need.SUBSTITUTION: "The lineup must be filled first.",
            Need.REPAIR: _HELD,
            Need.CALL: "No play is under way.",
            Need.DRAW: "A card must be drawn first.",
            Need.CHOICE: "A manager must decide first.",
            Need.RESULT: "Type or click what your cards say.",
            Need.RATING: "A rating is needed first.",
        }[need]

    # Moves. Each raises IllegalMove, and changes nothing, if it is not allowed.

    def call(self, tactic: Tactic) -> None:
        if reason := self.refusal(tactic):
            raise IllegalMove(reason)
        self._play = self._open(tactic, self.way.own_cards)
        self._settle()

    def draw(self) -> None:
        self._waiting(Need.DRAW).draw()
        self._settle()

    def choose(self, key: str) -> None:
        self._waiting(Need.CHOICE).choose(key)
        self._settle()

    def type_in(self, text: str) -> None:
        """The owner's answer: the number that he drew, or a result or rating off his card."""
        play = self._waiting(Need.DRAW, Need.RESULT, Need.RATING)
        try:
            if isinstance(play.question, AskRating):
                self.rate(play.question.rating, play.question.scale.read(text))
            else:
                play.type_in(text)
                self._settle()
        except BadInput as error:
            raise IllegalMove(f"{error}.") from None

    def rate(self, rating: Rating, value: str) -> None:
        """Notes a rating. A play that is under way goes on, with the answers given so far."""
        if self.held or self.state.over:
            raise IllegalMove(self._busy())
        side, player, _, name = rating
        whose = self.state.name(side, player) if player else f"The {self.setup.nickname(side)}"
        text = f"{whose}: {name} {value or 'is worked out from the cards'}."
        mark = self._here()
        self._set_the_future_aside()
        self._append(rating.note(value, text))
        if not self._resume(mark._replace(entries=self.played)):
            self._resume(Bookmark(self.played, mark.drawn))
        self._settle()

    def change_way(self, way: Way) -> None:
        """A setting, which undo leaves alone. A play that is under way finishes as it began."""
        self.way = way
        if not self.in_mid_play:
            self._rest()

    def substitute(self, substitution: Substitution) -> None:
        self.check_substitution(substitution)
        self._enter((substitution,))

    def enter(self, entry: Entry) -> None:
        """For what no rule decides: a typed play, an overruling, or a game called off."""
        if self.held:
            raise IllegalMove(_HELD)
        if self.in_mid_play:
            raise IllegalMove("The play must be finished first.")
        if self.state.over and not isinstance(entry, Overruling):
            raise IllegalMove("The game is over.")
        self._enter((entry,))

    def override(self, entries: Entries) -> None:
        """What happened instead of the play in hand. Its cards stay drawn."""
        if self.held or self.state.over:
            raise IllegalMove(self._busy())
        self._enter(entries)

    # What the journal needs

    def _here(self) -> Bookmark:
        play, drawn = self._play, self._drawn_before
        if play is None or not self.in_mid_play:
            return Bookmark(self.played, drawn, draft=self._draft)
        answers = tuple(play.answers)
        return Bookmark(self.played, drawn, play.tactic, answers, play.own_cards, self._draft)

    def _reopen(self, mark: Bookmark) -> bool:
        return self._resume(mark) and not (self._play and self._play.entries)

    def _resume(self, mark: Bookmark) -> bool:
        """Returns to a bookmark by giving the same answers again. False if they do not fit."""
        self.played, self._drawn_before, self._play = mark.entries, mark.drawn, None
        if not (mark.tactic or mark.answers):
            self._rest()
            return True
        if self.refusal(mark.tactic or Tactic.PITCH):
            return False
        self._play = self._open(mark.tactic, mark.own_cards)
        return all(map(self._play.give_again, mark.answers))

    # The loop

    def _open(self, tactic: Tactic | None, own_cards: bool) -> OpenPlay:
        return OpenPlay(
            self.rules, self.situation, self.pile, self._drawn_before, tactic, own_cards
        )

    def _rest(self) -> None:
        """Between plays. A chore, such as a new pitcher's stuff, starts by itself."""
        self._drawn_before, self._play = self.drawn, None
        if self.way is not Way.SCORE and self.need is Need.CALL:
            before_pitch = self._open(None, self.way.own_cards)
            self._play = before_pitch if before_pitch.question else None

    def _waiting(self, *wanted: Need) -> OpenPlay:
        if reason := self._busy(*wanted):
            raise IllegalMove(reason)
        assert self._play
        return self._play

    def _settle(self) -> None:
        """Enters the play, if its rule has finished."""
        if self._play and self._play.entries:
            first, *others = self._play.entries
            if isinstance(first, DrawnEntry):
                first = first._replace(trail=self.trail)
            self._enter((first, *others))

    def _enter(self, entries: Entries) -> None:
        self._set_the_future_aside()
        for entry in entries:
            self._append(entry)
        if placed := self.state.runner_to_place():
            self._append(placed)
        self._rest()
