"""What undo returns to: a bookmark for each step, and a draft of the record for each correction."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from typing import NamedTuple, Self

from hotstove.baseball.field import Side
from hotstove.baseball.play import Play
from hotstove.baseball.record import Entry, Overruling, Substitution
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.play.situation import Situation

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


class HeldEntry(NamedTuple):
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
    held: tuple[HeldEntry, ...] = ()


def bookmarks_for(entries: Sequence[Entry]) -> list[Bookmark]:
    """For a record that came with no journal: a step of undo for each play and substitution."""
    starts = [n for n, entry in enumerate(entries) if isinstance(entry, Play | Substitution)]
    return [Bookmark(n) for n in dict.fromkeys([0, *starts[1:], len(entries)])]


def drafts_that_fit(drafts: Sequence[Draft], room: int) -> int:
    """How many of the latest drafts a saved game has room for. The last two always fit."""
    entries, holds = set(map(id, drafts[-1].entries)), set[int]()
    free, places = len(entries), 0
    for count, draft in enumerate(reversed(drafts)):
        entries.update(map(id, draft.entries), (id(held.entry) for held in draft.held))
        holds.update(map(id, draft.held))
        places += len(draft.entries) + len(draft.held)
        size = places + _A_HOLD * len(holds) + _AN_ENTRY * (len(entries) - free)
        if size > room and count >= 2:
            return count
    return len(drafts)


class Journal(ABC):
    """A game's entries, and the steps through them that can be undone and redone.

    In a finished game undo only looks back, and the game still stands at its end. It does take back
    corrections that have just been made. Steps that can no longer be redone or undone leave a whole
    copy of the game in `dropped`, for its file to keep.
    """

    played: int  # How many entries have happened.
    _ending: int | None = None  # The step at which a finished game stands.

    def __init__(
        self,
        entries: Sequence[Entry],
        journal: Sequence[Bookmark],
        cursor: int,
        drafts: Sequence[Draft],
    ) -> None:
        self.entries = list(entries)  # Those past `played` are there to be redone.
        self.journal = list(journal)
        self.dropped: list[Self] = []
        self._undone: tuple[list[Entry], list[Situation]] | None = None
        self.cursor = cursor
        self._drafts = list(drafts) or [Draft()]
        self._draft = self.journal[cursor].draft  # The one that `entries` stands for.
        self.situations = self.situations_of(self.entries)
        self.restarted = False  # The stored answers did not fit, so the play began again.
        self._go_to(cursor)
        self._ending = cursor if self.is_final else self._last_final_step()
        self._opened_at = cursor if self._ending is None else self._ending

    @abstractmethod
    def situations_of(self, entries: Sequence[Entry]) -> list[Situation]:
        """Before the first entry, and after each."""

    @abstractmethod
    def _here(self) -> Bookmark: ...

    @abstractmethod
    def _reopen(self, mark: Bookmark) -> bool:
        """Returns to a bookmark. False if its answers no longer fit, or now finish the play."""

    @property
    def held(self) -> tuple[HeldEntry, ...]:
        """What followed a correction, from the first entry that no longer fits."""
        return self._drafts[self._draft].held

    @property
    def drafts(self) -> tuple[Draft, ...]:
        now = Draft(tuple(self.entries), self.held)
        return (*self._drafts[: self._draft], now, *self._drafts[self._draft + 1 :])

    @property
    def is_final(self) -> bool:
        """Whether the game is over where the cursor is, with nothing held."""
        return self.situations[self.played].state.over and not self.held

    @property
    def reviewing(self) -> bool:
        """Whether the cursor is at an earlier point of a finished game."""
        return self._standing_step() != self.cursor

    @property
    def before_a_correction(self) -> bool:
        """Whether the record on show has since been corrected, in the game as it stands."""
        return self.journal[self._standing_step()].draft != self._draft

    def _standing_step(self) -> int:
        return max(self._ending or 0, self.cursor)

    def at_step(self, cursor: int) -> Self:
        """A copy of the game, undo and all, at one of its steps."""
        twin = copy(self)
        entries, situations = self._undone or (self.entries, self.situations)
        twin.entries, twin.situations = list(entries), list(situations)
        twin.journal, twin._drafts, twin._undone = list(self.journal), list(self._drafts), None
        twin.go_to(cursor)
        return twin

    def as_it_stands(self) -> Self:
        """The game that counts: itself or, while it is being reviewed, a copy at its end."""
        return self.at_step(self._standing_step()) if self.reviewing else self

    def whole(self) -> Self:
        """The game that a correction applies to: itself, or a copy with its undone plays redone."""
        step = self._last_step_to_keep()
        return self if step == self.cursor else self.at_step(step)

    def _last_step_to_keep(self) -> int:
        if self.reviewing:
            return self.cursor if self._is_taking_back() else self._standing_step()
        last = len(self.journal) - 1
        return self.cursor if self.is_final or self._only_corrections_up_to(last) else last

    def _is_taking_back(self) -> bool:
        """Whether undo has passed nothing but corrections made since the game was opened."""
        recent = self.cursor >= self._opened_at
        return recent and self._only_corrections_up_to(self._standing_step())

    def _only_corrections_up_to(self, step: int) -> bool:
        """From the cursor on. An overruling is one."""
        drafts = self.drafts
        for mark, following in pairwise(self.journal[self.cursor : step + 1]):
            added = drafts[mark.draft].entries[mark.entries : following.entries]
            overruled = added and all(isinstance(entry, Overruling) for entry in added)
            if mark.draft == following.draft and not overruled:
                return False
        return True

    def bookmark(self) -> None:
        """Ends a step. What could have been redone is dropped, unless this step was its first."""
        here, played = self._here(), self.played
        if here == self.journal[self.cursor]:
            return
        same_plays = not self._undone or self._undone[0][:played] == self.entries
        if self.can_redo and here == self.journal[self.cursor + 1] and same_plays:
            self._bring_back_the_future()
        else:
            self.drop_undone()
            self.journal.append(here)
        self.cursor += 1
        self._note_ending()

    def drop_undone(self) -> None:
        """Lets go of all that could be redone, so that a finished game can go on from here."""
        ahead = pairwise(self.journal[self.cursor :])
        plays = sum((x.draft, x.entries) != (y.draft, y.entries) for x, y in ahead)
        if self.reviewing:
            self._keep_a_copy(self._standing_step())
        elif plays > 1 or self._last_final_step() is not None:
            self._keep_a_copy(len(self.journal) - 1)
        del self.entries[self.played :], self.situations[self.played + 1 :]
        del self._drafts[self._draft + 1 :], self.journal[self.cursor + 1 :]
        self._undone = self._ending = None
        self._opened_at = min(self._opened_at, self.cursor)
        self._note_ending()

    def _keep_a_copy(self: Self, step: int) -> None:
        version = self.at_step(step)
        version.dropped = []
        self.dropped = [*self.dropped, version]  # A new list: copies of the game share the old one.

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.journal)

    def undo(self) -> None:
        if self.can_undo:
            self.go_to(self.cursor - 1)

    def redo(self) -> None:
        if self.can_redo:
            self.go_to(self.cursor + 1)

    def take_back(self) -> None:
        """Undoes a correction for good, however long ago it was made."""
        self._opened_at = min(self._opened_at, self.cursor - 1)
        self.undo()

    def end_review(self) -> None:
        self.go_to(self._standing_step())

    def go_to(self, cursor: int) -> None:
        self._go_to(cursor)
        self._note_ending()

    def _note_ending(self) -> None:
        if self.is_final and (not self.reviewing or self._is_taking_back()):
            self._ending = self.cursor

    def _last_final_step(self) -> int | None:
        """Among those that can be redone."""
        if not self.can_redo:
            return None
        drafts = self.drafts
        known = {self._draft: self._undone[1] if self._undone else self.situations}
        for step in range(len(self.journal) - 1, self.cursor, -1):
            mark = self.journal[step]
            if not drafts[mark.draft].held:
                if mark.draft not in known:
                    known[mark.draft] = self.situations_of(drafts[mark.draft].entries)
                if known[mark.draft][mark.entries].state.over:
                    return step
        return None

    def abandon_step(self) -> None:
        """Goes back to the last bookmark."""
        self._go_to(self.cursor)

    def rewrite(self, draft: Draft) -> None:
        """Makes a correction of the `whole` game, as a step of its own. The deck stays where it is.

        A play that is under way goes on if it is still the same moment, and otherwise starts again.
        """
        situations = self.situations_of(draft.entries)
        self.bookmark()
        if (step := self._last_step_to_keep()) != self.cursor:
            self.go_to(step)
        self.drop_undone()
        mark, same_moment = self._here(), situations[-1].state == self.situations[self.played].state
        drafts = [*self.drafts, draft]
        if drafts_that_fit(drafts, ROOM_FOR_DRAFTS) < len(drafts):
            # Undo forgets its oldest steps: many at once, so that a copy is seldom needed.
            self._keep_a_copy(self.cursor)
            first = len(drafts) - drafts_that_fit(drafts, ROOM_FOR_DRAFTS // 2)
            marks = (x for x in self.journal if x.draft >= first)
            self.journal = [x._replace(draft=x.draft - first) for x in marks]
            del drafts[:first]
            self._opened_at = 0
        self._drafts, self._draft, self._ending = drafts, len(drafts) - 1, None
        self.entries, self.situations = list(draft.entries), situations
        mark = mark._replace(entries=len(self.entries))
        if not (same_moment and self._reopen(mark)):
            self._reopen(Bookmark(mark.entries, mark.drawn))
        self.journal.append(self._here())
        self.cursor = len(self.journal) - 1
        self._note_ending()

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
