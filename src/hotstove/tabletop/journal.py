"""What undo returns to: a bookmark for each step, and a draft of the record for each correction."""

from collections.abc import Sequence
from typing import NamedTuple

from hotstove.baseball.record import Entry
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Side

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
