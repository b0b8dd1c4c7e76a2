"""The counts that a play adds to the box score. None of them takes a scorer's judgment."""

from collections import defaultdict
from functools import lru_cache
from typing import Any, NamedTuple

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import BATTER_STAYS, HIT_BASES, Event, How, Mark, Play
from hotstove.baseball.scoring.box import TeamBox
from hotstove.baseball.state import GameState

# What each result adds to the batter's line, and to the pitcher's.
_CREDITS = {
    Event.OUT: (("AB",), ()),
    Event.ERROR: (("AB",), ()),
    Event.FIELDERS_CHOICE: (("AB",), ()),
    Event.STRIKEOUT: (("AB", "SO"), ("P_SO",)),
    Event.WALK: (("BB",), ("P_BB",)),
    Event.INTENTIONAL_WALK: (("BB", "IBB"), ("P_BB",)),
    Event.HIT_BY_PITCH: (("HBP",), ("P_HBP",)),
    Event.INTERFERENCE: (("CI",), ()),
    Event.SINGLE: (("AB", "H"), ("P_H",)),
    Event.DOUBLE: (("AB", "H", "2B"), ("P_H",)),
    Event.TRIPLE: (("AB", "H", "3B"), ("P_H",)),
    Event.HOME_RUN: (("AB", "H", "HR"), ("P_H", "P_HR")),
}
_RUNNING = {How.STEAL: "SB", How.CAUGHT_STEALING: "CS"}
_BATTERY = {
    How.WILD_PITCH: (Position.PITCHER, "P_WP"),
    How.PASSED_BALL: (Position.CATCHER, "PB"),
    How.BALK: (Position.PITCHER, "P_BK"),
}
_WHAT_HAPPENED = Play._fields.index("trail")  # The fields before it.
_Notes = defaultdict[str, list[str]]


class _Credits(NamedTuple):
    """What a play is worth, whoever made it."""

    batter: tuple[str, ...]
    runners: tuple[tuple[Base, str], ...]
    pitcher: tuple[str, ...]  # For the batter's result, which the last pitcher may answer for.
    fielders: tuple[tuple[Position, str], ...]
    uncredited_putouts: int
    outs_together: int  # 2 for a double play, 3 for a triple play, or else 0.


class CreditTally:
    """The credits that each man has earned, not yet in his line.

    Counting them all at the end is several times quicker than a play at a time.
    """

    def __init__(self) -> None:
        self._sides: tuple[_Notes, _Notes] = (defaultdict(list), defaultdict(list))

    def copy(self) -> "CreditTally":
        other = CreditTally()
        for ours, theirs in zip(self._sides, other._sides, strict=True):
            theirs.update({man: [*stats] for man, stats in ours.items()})
        return other

    def note(self, box: TeamBox, state: GameState, play: Play, scorers: list[Base]) -> None:
        """Notes what a play is worth to each man. `box` is that of the side in the field."""
        batter, runners, pitcher, fielders, unknown, together = _credits(play[:_WHAT_HAPPENED])
        offense, defense = self._sides[state.batting], self._sides[state.fielding]
        offense[play.charged_batter or state.batter] += batter
        defense[play.charged_pitcher or state.pitcher] += pitcher
        for base in scorers:
            offense[state.man_on(base)].append("R")
        for base, stat in runners:
            offense[state.man_on(base)].append(stat)
        standing = state.defense.fielders
        for position, stat in fielders:
            defense[standing[position]].append(stat)
        box.uncredited_putouts += unknown
        if together:
            box.double_plays += together == 2
            box.triple_plays += together == 3

    def count(self, sides: tuple[TeamBox, TeamBox]) -> None:
        """Adds all that has been noted to the players' lines."""
        for box, notes in zip(sides, self._sides, strict=True):
            for man, stats in notes.items():
                box.lines[man].stats.update(stats)
            notes.clear()


@lru_cache(maxsize=20_000)
def _credits(fields: tuple[Any, ...]) -> _Credits:
    """What a play with these fields is worth. No player is in the key, so the cases are few."""
    play = Play(*fields)
    batter: tuple[str, ...] = ()
    pitcher: tuple[str, ...] = ()
    if play.event not in BATTER_STAYS:
        batter, pitcher = _CREDITS[play.event]
        if Mark.SACRIFICE in play.marks and play.event not in HIT_BASES:
            batter = ("SH" if Mark.BUNT in play.marks else "SF", *batter[1:])
        batter = ("PA", *batter)
        if play.grounded_into_double_play:
            batter += ("GIDP",)
        pitcher = ("P_BF", *pitcher)
    runners = tuple((x.runner, _RUNNING[x.how]) for x in play.moves if x.how in _RUNNING)
    unknown = sum(move.out and not move.fielders for move in play.moves)
    together = play.outs if play.outs > 1 and Mark.NO_DOUBLE_PLAY not in play.marks else 0
    return _Credits(batter, runners, pitcher, _fielding(play, together), unknown, together)


def _fielding(play: Play, outs_together: int) -> tuple[tuple[Position, str], ...]:
    credits = [(error.fielder, "E") for error in play.errors]
    credits += [(position, "A") for error in play.errors for position in set(error.assists)]
    outs = [move for move in play.moves if move.out]
    for move in outs:
        credits.append((Position.PITCHER, "P_OUTS"))
        if move.fielders:
            credits.append((move.fielders[-1], "PO"))
            credits += [(position, "A") for position in set(move.fielders[:-1])]
    if outs_together:
        turned_it = {position for move in outs for position in move.fielders}
        credits += [(position, "DP" if outs_together == 2 else "TP") for position in turned_it]

    credits += [credit for how, credit in _BATTERY.items() if how in play.causes]
    return tuple(credits)
