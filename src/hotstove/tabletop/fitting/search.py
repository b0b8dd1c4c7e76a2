"""Searches for whole numbers. Every choice is made on integers, so that all machines agree."""

from functools import cache
from itertools import combinations, product

import numpy as np

from hotstove.tabletop.fitting.lines import Array, Counts

_GRAIN = 64  # Steps to one unit of a miss.


def scales(*measures: tuple[Array, float]) -> Array:
    """Turns a line into misses. Each measure comes with the miss in it that counts as one."""
    return np.array([measure / miss for measure, miss in measures]).T


def whole(misses: Array) -> Array:
    """Misses in whole steps, whose sums and products are exact in any order."""
    return np.rint(misses * _GRAIN + 1e-6)


@cache
def _steps(entries: int, at_once: int, strides: tuple[int, ...]) -> Counts:
    steps = [np.zeros(entries, dtype=np.int64)]
    for size in range(1, at_once + 1):
        changes = product(combinations(range(entries), size), product((1, -1), repeat=size))
        for (places, signs), stride in product(changes, strides):
            steps.append(np.zeros(entries, dtype=np.int64))
            steps[-1][list(places)] = np.array(signs) * stride
    return np.array(steps)


def nearest_counts(
    start: Counts,
    effects: Array,
    wanted: Array,
    room: Counts,
    at_once: int,
    strides: tuple[int, ...] = (1,),
) -> Counts:
    """For each card, the counts whose `effects` add up nearest to what is `wanted`.

    It goes downhill from `start`, changing up to `at_once` entries in a step. No count is below
    zero, and a card's are together within its `room`, as they must be at the start.
    """
    steps = _steps(len(effects), at_once, strides)
    effects, wanted = whole(effects), whole(wanted)
    moves = steps @ effects
    lengths, growth = (moves**2).sum(axis=1), steps.sum(axis=1)
    takes = [(stride, (steps == -stride).T.astype(float)) for stride in strides]
    counts, moving = start.copy(), np.arange(len(start))
    while len(moving):
        now = counts[moving]
        costs = lengths - 2 * (wanted[moving] - now @ effects) @ moves.T
        barred = growth > (room[moving] - now.sum(axis=1))[:, None]
        for stride, taken in takes:
            barred |= (now < stride) @ taken > 0
        best = np.where(barred, 1, costs).argmin(axis=1)
        counts[moving] += steps[best]
        moving = moving[best > 0]
    return counts


def rounded(amounts: Array) -> Counts:
    return np.floor(amounts + 0.500001).astype(np.int64)
