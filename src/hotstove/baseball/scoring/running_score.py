"""The box score of a game in progress, which costs no more in the 25th inning than in the 1st."""

from collections.abc import Sequence

from hotstove.baseball.record import Entry, Overruling, Record
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import Scorer, score
from hotstove.baseball.state import GameState


class RunningScore:
    """Keeps the scorer's work on the half-innings that are over, for as long as they stand."""

    def __init__(self) -> None:
        self._record: Record | None = None  # As far as `_scorer` has read.
        self._scorer: Scorer | None = None

    def box(self, record: Record, states: Sequence[GameState]) -> BoxScore:
        """`states` are those after each entry."""
        setup, entries = record
        if Overruling in map(type, entries):
            return score(record, states)  # It may reach back into any inning.
        read = self._record.entries if self._record and self._record.setup is setup else None
        if self._scorer is None or read is None or entries[: len(read)] != read:
            self._scorer, read = Scorer(record), ()
        scorer, before = self._scorer, states[len(read) - 1] if read else GameState.opening(setup)
        ended = (n for n in range(len(entries), len(read), -1) if not states[n - 1].half_begun)
        settled = next(ended, len(read))
        self._record = Record(setup, entries[:settled])
        before = _read(scorer, before, entries, states, range(len(read), settled))
        scorer = scorer.copy()
        return scorer.close(_read(scorer, before, entries, states, range(settled, len(entries))))


def _read(
    scorer: Scorer,
    state: GameState,
    entries: Sequence[Entry],
    states: Sequence[GameState],
    numbers: range,
) -> GameState:
    for number in numbers:
        scorer.enter(state, entries[number], states[number])
        state = states[number]
    return state
