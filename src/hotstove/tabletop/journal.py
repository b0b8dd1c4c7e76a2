"""What undo returns to: a bookmark for each step, and a draft of the record for each correction."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from hotstove.baseball.play import Play
from hotstove.baseball.record import Entry, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side
from hotstove.tabletop.situation import Situation

# In values of a saved game: the room that its drafts may take, and about what each part costs.
ROOM_FOR_DRAFTS, _A_HOLD, _AN_ENTRY = 100_000, 15, 100


class Bookmark(NamedTuple):
    """A moment that undo can return to."""

    entries: int = 0
    drawn: int = 0  # Cards drawn before the unfinished play.
    tactic: Tactic | None = None  # The call that began it.
    answers: tuple[str, ...] = ()
    own_cards: bool = False  # Whether the owner was reading his player cards for it.
    draft: int = 0


class Held(NamedTuple):
    """An entry that waits for its place, with what it was made for. What is blank is no matter."""

    entry: Entry
    words: str  # As the play-by-play told it.
    inning: int = 0
    batting: Side = Side.AWAY
    batter: str = ""
    pitcher: str = ""
    men: tuple[str, ...] = ()  # The runners whom it moved, or the men whom it replaced.
    irregular: bool = False  # It broke the usual rules even where it stood, as real games do.


class Draft(NamedTuple):
    """The record between one correction and the next."""

    entries: tuple[Entry, ...] = ()
    held: tuple[Held, ...] = ()


def step_by_step(entries: Sequence[Entry]) -> list[Bookmark]:
    """For a record that came with no journal: a step of undo for each play and substitution."""
    starts = [n for n, entry in enumerate(entries) if isinstance(entry, Play | Substitution)]
    return [Bookmark(n) for n in dict.fromkeys([0, *starts[1:], len(entries)])]


def within_room(
    drafts: Sequence[Draft], journal: Sequence[Bookmark]
) -> tuple[list[Draft], list[Bookmark]]:
    """Undo forgets its oldest steps, so that no number of corrections makes a game too large."""
    entries, holds = set(map(id, drafts[-1].entries)), set[int]()
    free, places, first = len(entries), 0, len(drafts) - 1
    for number, draft in reversed(list(enumerate(drafts))):
        entries.update(map(id, draft.entries), (id(held.entry) for held in draft.held))
        holds.update(map(id, draft.held))
        places += len(draft.entries) + len(draft.held)
        size = places + _A_HOLD * len(holds) + _AN_ENTRY * (len(entries) - free)
        if size > ROOM_FOR_DRAFTS and number < len(drafts) - 2:
            break
        first = number
    kept = [mark._replace(draft=mark.draft - first) for mark in journal if mark.draft >= first]
    return list(drafts[first:]), kept


class Journal(ABC):
    """A game's entries, and the steps through them that can be undone and redone."""

    played: int  # How many entries have happened.

    def __init__(
        self,
        entries: Sequence[Entry],
        journal: Sequence[Bookmark],
        cursor: int,
        drafts: Sequence[Draft],
    ) -> None:
        self.entries = list(entries)  # Those past `played` are there to be redone.
        self.journal = list(journal)
        self._undone: tuple[list[Entry], list[Situation]] | None = None
        self.cursor = cursor
        self._drafts = list(drafts) or [Draft()]
        self._draft = self.journal[cursor].draft  # The one that `entries` stands for.
        self.situations = self.situations_of(self.entries)
        self.restarted = False  # The stored answers did not fit, so the play began again.
        self._go_to(cursor)

    @abstractmethod
    def situations_of(self, entries: Sequence[Entry]) -> list[Situation]:
        """Before the first entry, and after each."""

    @abstractmethod
    def _here(self) -> Bookmark: ...

    @abstractmethod
    def _reopen(self, mark: Bookmark) -> bool:
        """Returns to a bookmark. False if its answers no longer fit, or now finish the play."""

    @property
    def held(self) -> tuple[Held, ...]:
        """What followed a correction, from the first entry that no longer fits."""
        return self._drafts[self._draft].held

    @property
    def drafts(self) -> tuple[Draft, ...]:
        now = Draft(tuple(self.entries), self.held)
        return (*self._drafts[: self._draft], now, *self._drafts[self._draft + 1 :])

    def bookmark(self) -> None:
        """Ends a step. What could have been redone is forgotten, unless this step was its first."""
        here, played = self._here(), self.played
        if here == self.journal[self.cursor]:
            return
        same_plays = not self._undone or self._undone[0][:played] == self.entries
        if self.can_redo and here == self.journal[self.cursor + 1] and same_plays:
            self._bring_back_the_future()
        else:
            self._undone = None
            del self.entries[played:], self.situations[played + 1 :]
            del self._drafts[self._draft + 1 :]
            self.journal[self.cursor + 1 :] = [here]
        self.cursor += 1

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.journal)

    def undo(self) -> None:
        if self.can_undo:
            self._go_to(self.cursor - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self.cursor + 1)

    def abandon_step(self) -> None:
        """Goes back to the last bookmark."""
        self._go_to(self.cursor)

    def rewrite(self, draft: Draft) -> None:
        """Makes a correction, as a step of its own. The deck stays where it is.

        A play that is under way goes on if it is still the same moment, and otherwise starts again.
        """
        situations = self.situations_of(draft.entries)
        self.bookmark()
        mark, same_moment = self._here(), situations[-1].state == self.situations[self.played].state
        self._drafts[self._draft :] = [Draft(tuple(self.entries[: self.played]), self.held), draft]
        self._drafts, self.journal = within_room(self._drafts, self.journal[: self.cursor + 1])
        self._draft, self._undone = len(self._drafts) - 1, None
        self.entries, self.situations = list(draft.entries), situations
        mark = mark._replace(entries=len(self.entries))
        if not (same_moment and self._reopen(mark)):
            self._reopen(Bookmark(mark.entries, mark.drawn))
        self.journal.append(self._here())
        self.cursor = len(self.journal) - 1

    def _set_the_future_aside(self) -> None:
        if self.played < len(self.entries):
            self._undone = (self.entries, self.situations)
            self.entries = self.entries[: self.played]
            self.situations = self.situations[: self.played + 1]

    def _bring_back_the_future(self) -> None:
        if self._undone:
            (self.entries, self.situations), self._undone = self._undone, None

    def _go_to(self, cursor: int) -> None:
        self._bring_back_the_future()
        # Entries past the last bookmark belong to a step that was never finished.
        kept = next(x.entries for x in reversed(self.journal) if x.draft == self._draft)
        del self.entries[kept:], self.situations[kept + 1 :]
        self.cursor = cursor
        mark = self.journal[cursor]
        if mark.draft != self._draft:
            self._drafts, self._draft = list(self.drafts), mark.draft
            self.entries = list(self._drafts[mark.draft].entries)
            self.situations = self.situations_of(self.entries)
        self.restarted = not self._reopen(mark)
        if self.restarted:
            self.journal[cursor] = Bookmark(mark.entries, mark.drawn, draft=mark.draft)
            self._reopen(self.journal[cursor])

    def _append(self, entry: Entry) -> None:
        self.situations.append(self.situations[self.played].after(entry))
        self.entries.append(entry)
        self.played += 1
