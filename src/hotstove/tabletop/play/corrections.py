"""Edits, inserts or deletes an earlier entry, and enters again all that followed it.

A correction is to the whole game, with any plays that are undone. Entries are numbered from 0
through its record, and the first that is held comes next. A correction gives a new draft, or raises
IllegalMove with the reason.
"""

from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import takewhile

from hotstove.baseball.play import Play, TrailStep
from hotstove.baseball.record import Entry, Overruling, PlacedRunner, PlayerExit, Substitution
from hotstove.baseball.state import GameState
from hotstove.errors import IllegalMove
from hotstove.tabletop.play.conflicts import Conflict, as_scored, conflict, hold, impossible
from hotstove.tabletop.play.journal import Draft, HeldEntry
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.play.situation import Situation

CORRECTED = "Corrected"  # The label of the step that ends such a play's trail.


class Rewrite:
    """The record up to an entry, with all that follows waiting to be entered again."""

    def __init__(self, session: Session, number: int) -> None:
        session = session.whole()
        if not 0 <= number <= session.played:
            raise IllegalMove("The held entries before it must be repaired first.")
        self.entries = session.entries[:number]
        self.situation: Situation = session.situations[number]
        self.waiting: list[HeldEntry] = []
        earlier: list[tuple[GameState, Play]] = []
        self._plays: list[tuple[GameState, Play]] = []
        for place, entry in enumerate(session.entries[: session.played]):
            before, after = (x.state for x in session.situations[place : place + 2])
            if place >= number:
                held = hold(before, entry, after, earlier)
                # The automatic runner follows from the batting order, and is placed afresh.
                if held.irregular or not isinstance(entry, PlacedRunner):
                    self.waiting.append(held)
            if isinstance(entry, Play):
                earlier.append((before, entry))
                if place < number:
                    self._plays.append((before, entry))
        self.waiting += session.held

    @property
    def draft(self) -> Draft:
        return Draft(tuple(self.entries), tuple(self.waiting))

    def conflict(self) -> Conflict | None:
        """What is wrong with the first that waits."""
        held = self.waiting[0]
        self._place_runner(held.entry)
        return conflict(self.situation, held, self._plays)

    def put(self, entry: Entry, instead: bool) -> None:
        """Enters something new: `instead` of the first that waits, or before it."""
        old = self.drop() if instead and not self._play_for_play(entry) else None
        self._place_runner(entry)
        state = self.situation.state
        if reason := impossible(self.situation, entry, self._plays):
            raise IllegalMove(reason)
        if isinstance(entry, Play):
            if instead and old is None:
                entry = _marked(entry, self.waiting.pop(0))
            else:
                entry = entry._replace(
                    trail=(TrailStep(CORRECTED, "", "by hand", "Put in by hand."),)
                )
                self._renumber(lambda play: play + 1 if play > len(self._plays) else play)
            entry = as_scored(state, entry)
        self._append(entry)

    def drop(self) -> HeldEntry:
        """Deletes the first that waits."""
        held, gone = self.waiting.pop(0), len(self._plays) + 1
        if isinstance(held.entry, Play):
            self._renumber(lambda play: 0 if play == gone else play - 1 if play > gone else play)
        return held

    def follow(self, accepting: int = 0) -> "Rewrite":
        """Enters all that fit, and up to `accepting` of those that only fall differently."""
        while self.waiting:
            entry: Entry | None = self.waiting[0].entry
            if trouble := self.conflict():
                entry, accepting = trouble.as_it_falls if accepting > 0 else None, accepting - 1
            if entry is None:
                break
            self.waiting.pop(0)
            self._append(entry)
        self._place_runner(None)
        return self

    def _play_for_play(self, entry: Entry) -> bool:
        return isinstance(entry, Play) and isinstance(self.waiting[0].entry, Play)

    def _renumber(self, new: Callable[[int], int]) -> None:
        """Gives the waiting overrulings their plays' `new` numbers. A deleted play's is 0."""
        for place, held in enumerate(self.waiting):
            entry = held.entry
            if isinstance(entry, Overruling) and entry.play and new(entry.play) != entry.play:
                self.waiting[place] = held._replace(entry=entry._replace(play=new(entry.play)))

    def _place_runner(self, coming: Entry | None) -> None:
        placed = self.situation.state.runner_to_place()
        if placed is None or isinstance(coming, Overruling | PlayerExit):
            return
        ahead = takewhile(lambda x: not isinstance(x, Play), (x.entry for x in self.waiting))
        if isinstance(coming, Play | None) or not any(isinstance(x, PlacedRunner) for x in ahead):
            self._append(placed)

    def _append(self, entry: Entry) -> None:
        if isinstance(entry, Play):
            self._plays.append((self.situation.state, entry))
        self.situation = self.situation.after(entry)
        self.entries.append(entry)


def _marked(play: Play, old: HeldEntry) -> Play:
    """A corrected play, which keeps the old one's cards and says what they had made of it."""
    assert isinstance(old.entry, Play)
    trail = old.entry.trail
    if not is_corrected(old.entry):
        trail = (
            *trail,
            TrailStep(CORRECTED, "", "by hand", f"Corrected by hand. It was: {old.words}"),
        )
    return play._replace(trail=trail)


def is_corrected(entry: Entry) -> bool:
    return isinstance(entry, Play) and any(step.label == CORRECTED for step in entry.trail[-1:])


# What a correction would come to. Nothing is changed until it is given to `Session.rewrite`.


def edited(session: Session, number: int, *entries: Entry) -> Draft:
    """The game with an entry replaced. Overrulings or an injury may come with the new one."""
    rewrite = _at_entry(session, number)
    for entry in entries:
        rewrite.put(entry, instead=isinstance(entry, Play | Substitution))
    return rewrite.follow().draft


def inserted(session: Session, number: int, *entries: Entry) -> Draft:
    """The game with entries put in before one."""
    rewrite = Rewrite(session, number)
    for entry in entries:
        rewrite.put(entry, instead=False)
    return rewrite.follow().draft


def deleted(session: Session, number: int) -> Draft:
    """The game without an entry."""
    rewrite = _at_entry(session, number)
    rewrite.drop()
    return rewrite.follow().draft


def accepted(session: Session, every: bool = False) -> Draft:
    """The first held entry as it now falls or, with `every`, each up to one that is impossible."""
    session = session.whole()
    trouble = first_conflict(session)
    if trouble and trouble.as_it_falls is None:
        raise IllegalMove(trouble.reason)
    return _at_entry(session, session.played).follow(len(session.held) if every else 1).draft


def without_held(session: Session) -> Draft:
    """The game with its held entries dropped."""
    return Draft(session.whole().record.entries)


def first_conflict(session: Session) -> Conflict | None:
    """What is wrong with the first held entry, if any is held."""
    session = session.whole()
    return Rewrite(session, session.played).conflict() if session.held else None


def place_in_whole(session: Session, number: int) -> int:
    """The number of an entry that is on show, which corrections since undone may have moved."""
    shown, whole = session.record.entries, session.whole().record.entries
    if shown == whole[: len(shown)]:
        return number
    stretches = SequenceMatcher(None, shown, whole, autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in stretches:
        if start <= number < end:
            return min(new_start + number - start, new_end)
    return len(whole)


def entry_at(session: Session, number: int) -> Entry | None:
    session = session.whole()
    if 0 <= number < session.played:
        return session.entries[number]
    return session.held[0].entry if session.held and number == session.played else None


def _at_entry(session: Session, number: int) -> Rewrite:
    session = session.whole()
    rewrite, entry = Rewrite(session, number), entry_at(session, number)
    if entry is None:
        raise IllegalMove("There is no entry there.")
    if not rewrite.waiting or rewrite.waiting[0].entry is not entry:
        raise IllegalMove(
            "The automatic runner follows from the batting order. Insert a pinch runner after it."
        )
    return rewrite
