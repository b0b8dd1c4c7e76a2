"""What a play does to the bases and the outs, whoever is playing, and whether it can happen."""

from functools import lru_cache

from hotstove.baseball.play import BATTER_STAYS, Event, Move, Play
from hotstove.baseball.terms import Base
from hotstove.errors import BadInput


class ImpossibleEntry(BadInput):
    """An entry that cannot follow the ones before it."""


def _safe(play: Play, occupied: tuple[Base, ...]) -> list[tuple[Base, Base]]:
    ends = play.ends()
    for start in ends:
        if start and start not in occupied:
            raise ImpossibleEntry(f"nobody is on {start.word}")
    if (Base.PLATE in ends) == (play.event in BATTER_STAYS):
        raise ImpossibleEntry(f"the batter's move does not fit a {play.event}")
    safe = []
    for start in (*occupied, Base.PLATE):
        end = ends.get(start, start)
        if end is not None and end < start:
            raise ImpossibleEntry(f"the runner on {start.word} runs backwards")
        if end:
            safe.append((start, end))
    return safe


@lru_cache(maxsize=50_000)
def effect(
    event: Event, moves: tuple[Move, ...], outs_before: int, occupied: tuple[Base, ...]
) -> tuple[int, int, bool, int, int, int]:
    """The outs, the runs, whether the batter is done, and where the man now on each base began.

    A season repeats a few thousand cases.
    """
    play = Play(event, moves)
    outs = outs_before + play.outs
    if outs > 3:
        raise ImpossibleEntry("the play makes a fourth out")
    safe = _safe(play, occupied)
    began = [-1, -1, -1]
    if outs < 3:
        ahead = Base.HOME
        for start, base in safe:
            if base > ahead or base == ahead != Base.HOME:
                raise ImpossibleEntry(f"a runner catches up with the one on {ahead.word}")
            ahead = base
            if base is not Base.HOME:
                began[base - 1] = start
    runs = len(play.scorers(outs_before))
    return outs, runs, event not in BATTER_STAYS, began[0], began[1], began[2]
