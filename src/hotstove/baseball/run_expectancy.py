"""What a base-out state is worth to the side at bat, in a league of about 4.3 runs a game."""

from typing import NamedTuple


class RunValue(NamedTuple):
    """What the rest of an inning holds for the side at bat."""

    runs: float  # To be expected in the rest of the inning.
    scoring: float  # The chance of at least one.


# The two figures of a RunValue, with none, one and two out.
_VALUES = {
    "---": ((0.48, 0.27), (0.25, 0.15), (0.09, 0.06)),
    "1--": ((0.85, 0.43), (0.50, 0.27), (0.22, 0.13)),
    "-2-": ((1.10, 0.62), (0.68, 0.41), (0.33, 0.22)),
    "--3": ((1.34, 0.84), (0.94, 0.65), (0.37, 0.27)),
    "12-": ((1.48, 0.63), (0.90, 0.42), (0.44, 0.23)),
    "1-3": ((1.72, 0.85), (1.15, 0.66), (0.48, 0.28)),
    "-23": ((1.97, 0.86), (1.38, 0.67), (0.59, 0.29)),
    "123": ((2.34, 0.87), (1.55, 0.68), (0.75, 0.32)),
}
# The share of all turns at bat that come in each state, roughly.
HOW_OFTEN = {
    "---": (0.243, 0.173, 0.137),
    "1--": (0.060, 0.070, 0.070),
    "-2-": (0.018, 0.031, 0.038),
    "--3": (0.003, 0.010, 0.015),
    "12-": (0.014, 0.026, 0.032),
    "1-3": (0.005, 0.011, 0.015),
    "-23": (0.003, 0.007, 0.008),
    "123": (0.002, 0.004, 0.005),
}


def run_value(bases: str, outs: int, scored: int = 0) -> RunValue:
    """The value of a state, counting the runs `scored` on the way to it."""
    runs, scoring = _VALUES[bases][outs] if outs < 3 else (0, 0)
    return RunValue(scored + runs, 1 if scored else scoring)
