"""A Markov chain over inning, outs, bases, score and the two batting orders."""

from collections.abc import Callable, Sequence

import numpy as np

from hotstove.baseball.team import LeagueRules
from hotstove.tabletop.odds.base_out import MOST_RUNS, STATES, THIRD_OUT, Array

_BIGGEST_INNING = 20  # Runs. Anything more counts as this many.
_BIGGEST_LEAD = 30
_EXTRA_INNINGS = 25  # After these, a game that is still tied is a toss-up.
_ON_SECOND = 2
_LEADS = np.arange(-_BIGGEST_LEAD, _BIGGEST_LEAD + 1)
_RUNS = np.arange(_BIGGEST_INNING + 1)


def half_inning(order: Sequence[Array]) -> Array:
    """From nine batters' Steps: `[slot up, state, runs to come, slot that leads off next]`."""
    size = 9 * STATES
    goes_on, ends = (
        np.zeros((MOST_RUNS + 1, 9, STATES, 9, STATES)),
        np.zeros((_RUNS.size, 9, STATES, 9)),
    )
    for slot, steps in enumerate(order):
        for turns in (0, 1):
            following = (slot + turns) % 9
            goes_on[:, slot, :, following] += steps[:, :STATES, :, turns].transpose(2, 0, 1)
            ends[: MOST_RUNS + 1, slot, :, following] += steps[:, THIRD_OUT, :, turns].T
    scoring = goes_on.reshape(-1, size, size)
    scoreless = np.linalg.inv(np.eye(size) - scoring[0] * (1 - 1e-12))
    by_runs = ends.reshape(-1, size, 9)
    for runs in range(_RUNS.size):
        earlier = (scoring[n] @ by_runs[runs - n] for n in range(1, min(runs, MOST_RUNS) + 1))
        by_runs[runs] = scoreless @ sum(earlier, by_runs[runs])
    by_runs[-1] += np.maximum(1 - by_runs.sum(axis=(0, 2)), 0)[:, None] / 9
    return by_runs.transpose(1, 0, 2).reshape(9, STATES, -1, 9)


class WinChain:
    """The chance that the side batting last wins. `halves(inning, bottom)` gives a `half_inning`.

    A lead is that side's, and slots are counted from 0.
    """

    def __init__(self, league: LeagueRules, halves: Callable[[int, bool], Array]) -> None:
        self._innings, self._halves = league.innings, halves
        # For each half-inning, once it is over: [lead, next slot of the first side, of the last].
        self._after: dict[tuple[int, bool], Array] = {}
        ahead, behind = ((x * _LEADS > 0)[:, None, None] for x in (1, -1))
        ahead_of_top = np.full((_LEADS.size, 9, 9), 0.5)
        for inning in range(league.innings + _EXTRA_INNINGS, 0, -1):
            late, extra = inning >= league.innings, inning > league.innings
            start = _ON_SECOND if extra and league.automatic_runner else 0
            after = np.where(ahead, 1, np.where(behind, 0, ahead_of_top)) if late else ahead_of_top
            self._after[inning, True] = after
            after = np.einsum(
                "hrn,lran->lah", halves(inning, True)[:, start], _scored(after, 1), optimize=True
            )
            self._after[inning, False] = after
            ahead_of_top = np.einsum(
                "arn,lrnh->lah", halves(inning, False)[:, start], _scored(after, -1), optimize=True
            )

    def chances(self, inning: int, bottom: bool, lead: int, slots: tuple[int, int]) -> Array:
        """For each of the 24 states and for THIRD_OUT. The first side's slot comes first."""
        inning = min(inning, self._innings + 1)
        after = self._after[inning, bottom]
        leads = np.clip(lead + (_RUNS if bottom else -_RUNS), -_BIGGEST_LEAD, _BIGGEST_LEAD)
        rows = after[leads + _BIGGEST_LEAD]
        ends = rows[:, slots[0], :] if bottom else rows[:, :, slots[1]]
        half = self._halves(inning, bottom)[slots[bottom]]
        return np.append(half.reshape(STATES, -1) @ ends.ravel(), ends[0, slots[bottom]])


def _scored(table: Array, sign: int) -> Array:
    """`[lead, runs, ...]`: the table at the lead that those runs would make."""
    leads = np.clip(_LEADS[:, None] + sign * _RUNS, -_BIGGEST_LEAD, _BIGGEST_LEAD)
    scored: Array = table[leads + _BIGGEST_LEAD]
    return scored
