"""Decisions in the middle of a play: whether to run, and where to throw."""

from collections.abc import Callable

from hotstove.baseball.field import Base
from hotstove.baseball.state import GameState
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.odds.walker import Walker
from hotstove.tabletop.questions import Attempt, Choice, Option

# How often a try for a base must succeed to pay, with none, one and two out.
_BREAK_EVEN = {
    Base.SECOND: (0.70, 0.70, 0.68),
    Base.THIRD: (0.78, 0.70, 0.86),
    Base.HOME: (0.82, 0.66, 0.42),
}
# The same on a single, where the batter can take second behind the throw.
_BREAK_EVEN_ON_A_SINGLE = {
    Base.SECOND: _BREAK_EVEN[Base.SECOND],
    Base.THIRD: (0.62, 0.54, 0.75),
    Base.HOME: (0.72, 0.60, 0.40),
}
_FEWEST_SAFE = 0.3  # However good his cover, a man is not sent to a nearly sure out.
# Where a runner can turn back, the chance of getting there that it takes to start him.
_WORTH_STARTING = {
    Base.SECOND: (0.5, 0.5, 0.5),
    Base.THIRD: (0.62, 0.62, 0.75),
    Base.HOME: (0.72, 0.5, 0.4),
}
# Runs that the defense saves, roughly, by an out at a base and by holding a runner short of it.
_AN_OUT = {Base.FIRST: 0.6, Base.SECOND: 0.7, Base.THIRD: 0.85, Base.HOME: 1.25}
_A_HOLD = {Base.FIRST: 0.0, Base.SECOND: 0.15, Base.THIRD: 0.15, Base.HOME: 0.5}
_KEEPING_THE_BATTER_AT_FIRST = 0.04


def choose(state: GameState, choice: Choice) -> Option:
    """The usual option, by rules of thumb."""
    if choice.options[0].runs is not None:
        best = max if choice.side is state.batting else min
        return best(choice.options, key=lambda option: option.runs or 0)
    if choice.side is state.fielding:
        return max(choice.options, key=lambda option: _saves(state, option.attempt))
    for option in choice.options:
        attempt = option.attempt
        if attempt is None or (_pays(attempt) and not _is_a_long_shot(state, attempt)):
            break
    return option


def reason(state: GameState, choice: Choice, option: Option) -> str:
    """Why `choose` takes this option."""
    if option.runs is not None:
        most = "most" if choice.side is state.batting else "least"
        return f"It leaves the {state.setup.nickname(state.batting)} the {most} to hope for."
    if choice.side is state.fielding:
        if option.attempt is None:
            return "A throw is unlikely to get him, and would let others move up."
        return f"That throw saves the most: it gets him {option.attempt.out:.0%} of the time."
    attempt = option.attempt or next(x.attempt for x in choice.options if x.attempt)
    if _pays(attempt) and _is_a_long_shot(state, attempt):
        return f"He gets there only {attempt.safe:.0%} of the time, and the run can wait."
    safe = attempt.safe / max(attempt.safe + attempt.out, 1e-9)
    needed = _needed(attempt)
    covered = ", with a play on the man ahead" if attempt.cover else ""
    return f"He is safe {safe:.0%} of the time, and it takes {needed:.0%} to pay{covered}."


def _needed(attempt: Attempt) -> float:
    """How often a try must succeed. It is less when playing on him would let a likely out go."""
    if attempt.cover is None:
        return _BREAK_EVEN[attempt.to][attempt.outs]
    return max(_BREAK_EVEN_ON_A_SINGLE[attempt.to][attempt.outs] - attempt.cover, _FEWEST_SAFE)


def _pays(attempt: Attempt) -> bool:
    return attempt.safe >= _needed(attempt) * (attempt.safe + attempt.out)


def _is_a_long_shot(state: GameState, attempt: Attempt) -> bool:
    """Whether he would too often have to turn back, with no late and close game at stake."""
    if attempt.safe >= _WORTH_STARTING[attempt.to][attempt.outs]:
        return False
    at_stake = (
        state.inning >= state.setup.rules.innings - 1 and -2 <= state.lead(state.batting) <= 0
    )
    return attempt.safe + attempt.out < 0.999 and not at_stake


def _saves(state: GameState, attempt: Attempt | None) -> float:
    if attempt is None:
        return _KEEPING_THE_BATTER_AT_FIRST
    held = 1 - attempt.safe - attempt.out
    saved = attempt.out * _AN_OUT[attempt.to] + held * _A_HOLD[attempt.to]
    game_at_stake = attempt.to is Base.HOME and state.runs_to_win == 1
    return saved + 10 if game_at_stake else saved


def usual_walker(deck: Deck, check_cancelled: Callable[[], object] = lambda: None) -> Walker:
    """A walker whose managers choose, in the middle of a play, as the computer usually would."""
    return Walker(deck, lambda state, choice: choose(state, choice).key, check_cancelled)
