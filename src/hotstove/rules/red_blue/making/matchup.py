"""What a batter's grid gives against a pitcher's, by arithmetic on what each code is worth."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from hotstove.rules.red_blue.cards import BATTER_CODES, BLANK, MOVES, PITCHER_CODES, PITCHERS_CARD
from hotstove.rules.red_blue.deck import SUM
from hotstove.tabletop.fitting.learning import STATE_SHARES, learned
from hotstove.tabletop.fitting.lines import STRIKEOUT, Array, Counts, per_turn

WORTH = learned("red-blue")
# What the rows of its tables stand for.
CODES = tuple(code for code in BATTER_CODES if code != PITCHERS_CARD)
PITCHES = tuple(PITCHER_CODES)
LASTING = ("", "K", "D")  # What is left of a pitcher's code once the batter has drawn.
TEAM_RATINGS = tuple((name, rating) for name in ("DEF", "IF", "OF") for rating in (-2, -1, 0, 1, 2))
HIT_NUMBERS = (
    *("-", "2", "3", "11", "4", "10", "5", "9", "6", "8", "3 4", "3 5", "3 9", "4 5", "4 9"),
    *("3 6", "4 6", "5 6", "5 9", "6 8", "8 9", "3 5 6", "4 5 6", "4 6 8"),
)

CODE = {code: place for place, code in enumerate(CODES)}
PITCH = {pitch: place for place, pitch in enumerate(PITCHES)}
ROW_WAYS = np.array([SUM.weights[face] for face in SUM.faces])
ROWS, COLUMNS, BLUE_WAYS = len(ROW_WAYS), 6, 36
DECK = COLUMNS * BLUE_WAYS
EVERY_STATE = dict(enumerate(STATE_SHARES))
_LASTS = [LASTING.index(pitch) if pitch in LASTING else 0 for pitch in PITCHES]


class Batters(NamedTuple):
    """What some batters' cards give, with a row for each."""

    lines: Array  # For each batter, against each of a pitcher's codes.
    codes: Array  # For each batter, each code's share of his card.

    def swinging(self, chances: Array) -> "Batters":
        """With walk numbers that cancel a W this often."""
        lines = self.lines.copy()
        swing = lines[:, PITCH[BLANK]] - lines[:, PITCH["W"]]
        lines[:, PITCH["W"]] += chances[:, None] * swing
        return self._replace(lines=lines)

    def mean(self, weights: Array) -> "Batters":
        shares = weights / weights.sum()
        return Batters(*(np.tensordot(shares, part, 1)[None] for part in self))


class Pitchers(NamedTuple):
    """Some pitchers' cards and the defense behind them, with a row for each."""

    mix: Array  # For each pitcher, each code's share of his card.
    nk: Array  # How often his NK numbers come up.
    defense: Array  # For each pitcher, 1 at those of TEAM_RATINGS that his team has.

    def mean(self, weights: Array) -> "Pitchers":
        shares = weights / weights.sum()
        checked = shares * (1 - self.mix[:, PITCH["K"]])
        nk = np.array([checked @ self.nk / checked.sum()])
        return Pitchers((shares @ self.mix)[None], nk, (shares @ self.defense)[None])


def defense_of(ratings: Mapping[str, int]) -> Array:
    return np.array([ratings[name] == rating for name, rating in TEAM_RATINGS], dtype=float)


def meeting(batters: Batters, pitchers: Pitchers) -> Array:
    """The lines, for each turn, of many batters against one pitcher, or of one against many."""
    mix = pitchers.mix
    lines = (mix[:, None, :] @ batters.lines)[:, 0]
    pitchers_own = mix[:, PITCH["K"]] * batters.lines[:, PITCH["K"], STRIKEOUT]
    lines += (pitchers.nk * (lines[:, STRIKEOUT] - pitchers_own))[:, None] * WORTH["nk"]

    others = 1 - mix[:, [PITCH[x] for x in ("Z", "W", *LASTING[1:])]].sum(axis=1)
    lasting = np.column_stack([others, *(mix[:, PITCH[pitch]] for pitch in LASTING[1:])])
    fielded = (pitchers.defense[:, :, None] * lasting[:, None, :]).reshape(len(mix), -1)
    gloves = WORTH["defense"].reshape(-1, *WORTH["defense"].shape[2:])
    if len(mix) == 1:
        return per_turn(lines + batters.codes @ np.tensordot(fielded[0], gloves, 1))
    return per_turn(lines + fielded @ (batters.codes[0] @ gloves))


def with_grids(grids: Counts, states: Mapping[int, float] = EVERY_STATE) -> Batters:
    """`grids` are codes by batter, column and row. `states` has each base-out state's share."""
    codes = _shares(grids[..., None], np.ones(1))
    lines = np.stack([codes @ WORTH["code"][lasts] for lasts in _LASTS], axis=1)
    lines[:, PITCH["Z"]], lines[:, PITCH["W"]] = WORTH["z"], WORTH["code"][0, CODE["BB"]]
    by_state = WORTH["code by state"][:, list(states)].reshape(-1, lines.shape[-1])
    for sign in (1, -1):
        for rows, landed in enumerate(_landings(grids, sign, list(states)), 1):
            shares = _shares(landed, np.array(list(states.values())))
            lines[:, PITCH[f"{sign * rows:+}"]] = shares @ by_state
    return Batters(lines, codes)


def _landings(grids: Counts, sign: int, states: list[int]) -> Iterator[Counts]:
    """The code that each cell ends on in each state, after a move of up to one row, two, three."""
    ranks = WORTH["rank"][:, states].astype(np.int8)[grids]
    fixed, liking = ranks < 0, sign * ranks
    offered, best = np.where(fixed, -100, liking), np.where(fixed, 100, liking)
    codes = np.broadcast_to(grids[..., None].astype(np.int8), ranks.shape)
    landed = codes.copy()
    for rows in range(1, max(MOVES.values()) + 1):
        lower, upper = np.s_[:, :, rows:], np.s_[:, :, :-rows]
        for here, there in ((lower, upper), (upper, lower)):
            better = offered[there] > best[here]
            landed[here] += better * (codes[there] - landed[here])
            best[here] = np.maximum(best[here], offered[there])
        yield landed.astype(np.int64)


def _shares(cells: Counts, state_shares: Array) -> Array:
    """For each batter, how often each code comes in each state."""
    batters, columns, _, states = cells.shape
    kinds = len(CODES) * states
    bins = cells * states + np.arange(states) + kinds * np.arange(batters)[:, None, None, None]
    weights = np.outer(ROW_WAYS / BLUE_WAYS / columns, state_shares)
    tiled = np.tile(weights.ravel(), batters * columns)
    counted = np.bincount(bins.ravel(), tiled, batters * kinds)
    return counted.reshape(batters, kinds).astype(float)


@cache
def with_hit_numbers() -> Batters:
    """A pitcher at bat, with each of HIT_NUMBERS."""
    shares = WORTH["pitcher at bat"]
    lines = np.einsum("bpc,pco->bpo", shares, WORTH["code"][_LASTS])
    lines[:, PITCH["Z"]] = WORTH["z"]
    return Batters(lines, shares[:, PITCH[BLANK]])
