"""Fits grids to real lines, with batters' walk numbers and pitchers' NK and hit numbers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from hotstove.rules.red_blue.cards import BLANK
from hotstove.rules.red_blue.making import layout, matchup
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.lines import STRIKEOUT, TURN, UNIT, Array, Counts
from hotstove.tabletop.fitting.search import nearest_counts, rounded, scales, whole

MOST_WAYS = 30  # Of 36, that a player's walk or NK numbers may cover.
_BATTERS_MISSES = scales(
    (lines.AVERAGE, 0.003),
    (lines.ON_BASE, 0.003),
    (lines.SLUGGING, 0.006),
    (UNIT[lines.HOMER], 0.003),
    (UNIT[lines.TRIPLE], 0.006),
    (UNIT[lines.STRIKEOUT], 0.008),
    (UNIT[lines.ON_ERROR], 0.009),
)
_HIT_NUMBERS_MISSES = scales((lines.HITS, 0.01), (UNIT[lines.STRIKEOUT], 0.06))
# The stock is judged with the bases empty, and with a man on first and one or two out.
_FEW_STATES = {0: 0.55, 9: 0.27, 17: 0.18}
_TRIES, _TRIES_IF_SELDOM_UP, _SWEEPS = 8, 2, 3
_FARTHEST = 1000  # Keeps the search's sums within what float32 holds exactly.

# Shares of each family, at a drive of 0 and of 1.
_SINGLES = {
    "1+": (0.10, 0.26),
    "(1*)": (0.06, 0.12),
    "1*": (0.16, 0.20),
    "(1)": (0.26, 0.20),
    "1": (0.42, 0.22),
}
_DOUBLES = {"2+": (0.15, 0.35), "(2)": (0.25, 0.30), "2": (0.60, 0.35)}
_IN_THE_AIR, _LINERS = 0.5, 0.08  # Of outs in play, as are the next.
_SLOW_GROUNDERS, _MOST_DOUBLE_PLAY_BALLS = {"G+": (0.11, 0.19)}, 0.33
_DEEP_FLIES = {"(SF)": 0.2, "SF": 0.4, "(F)": 0.4}

# An ordinary pitcher's card, in the deck's 216. Each fit is pulled gently toward its moves.
_USUAL_MOVES = {"-1": 12, "-2": 8, "-3": 4, "+1": 12, "+2": 8, "+3": 4}
_PULL = 7  # So many cards away from the usual count as one miss.
_DEFENSE, _USUAL_K, _FEWEST_Z, _MOST_Z = 4, 6, 2, 20
_W_OVER_WALKS = 1.15  # Leaves most batters some walk numbers.
_MOST_USED = 200
_FITTED = [matchup.PITCH[pitch] for pitch in ("W", *_USUAL_MOVES)]
_PITCHERS_MISSES = scales(
    (lines.WOBA, 0.0008),
    (lines.HITS, 0.004),
    (UNIT[lines.HOMER], 0.003),
    (lines.FREE_PASSES, 0.002),
)


class Grids(NamedTuple):
    """Batters' grids and walk numbers as they were fitted, and what they give."""

    cells: Counts  # Codes by batter, column and row.
    swings: Counts  # The ways in 36 that each one's walk numbers cover.
    batters: matchup.Batters


class Stock(NamedTuple):
    """What each column of the stock gives against one league's pitchers."""

    pitchers: matchup.Pitchers
    lines: Array
    swing: Array  # What is added if he never takes a W.

    @classmethod
    def against(cls, pitchers: matchup.Pitchers) -> "Stock":
        columns = _stock_batters()
        patient = matchup.meeting(columns, pitchers)
        eager = matchup.meeting(columns.swinging(np.ones(len(columns.lines))), pitchers)
        return cls(pitchers, patient, eager - patient)


@cache
def _stock_batters() -> matchup.Batters:
    return matchup.with_grids(layout.stock_columns()[:, None], _FEW_STATES)


def fit_grids(
    stock: Stock, wanted: Array, regular: Sequence[bool], drive: Sequence[float]
) -> Grids:
    """The grids that come nearest the `wanted` lines. `drive` is how far hits move runners."""
    tries = np.where(regular, _TRIES, _TRIES_IF_SELDOM_UP)
    attempt = np.concatenate([np.arange(count) for count in tries])
    picks, misses = _search(stock, np.repeat(wanted, tries, axis=0), attempt)
    ends = tries.cumsum()
    nearest = [end - n + misses[end - n : end].argmin() for end, n in zip(ends, tries, strict=True)]
    best = picks[nearest]
    by_power = np.argsort(-rounded(1e6 * stock.lines[best] @ lines.BASES), kind="stable")
    bare = layout.stock_columns()[np.take_along_axis(best, by_power, axis=1)]
    dressed = [_dressed(*each) for each in zip(bare, wanted, drive, strict=True)]
    cells = np.array(dressed).reshape(-1, matchup.COLUMNS, matchup.ROWS)

    batters = matchup.with_grids(cells)
    patient = matchup.meeting(batters, stock.pitchers)
    eager = matchup.meeting(batters.swinging(np.ones(len(cells))), stock.pitchers)
    swings = _swings(wanted - patient, eager - patient)
    return Grids(cells, swings, batters.swinging(swings / matchup.BLUE_WAYS))


def _swings(lacking: Array, swing: Array) -> Counts:
    miss, step = lacking @ _BATTERS_MISSES, swing @ _BATTERS_MISSES
    share = (miss * step).sum(axis=1) / np.maximum((step**2).sum(axis=1), 1e-9)
    return rounded(matchup.BLUE_WAYS * share).clip(0, MOST_WAYS)


def _search(stock: Stock, wanted: Array, attempt: Counts) -> tuple[Counts, Array]:
    """Swaps one column at a time for the best in the stock. Each attempt starts elsewhere."""
    middle = stock.lines.mean(axis=0)
    sixths = whole((stock.lines - middle) @ _BATTERS_MISSES / matchup.COLUMNS / 2)
    table = np.vstack([-2 * sixths.T, (sixths**2).sum(axis=1)]).astype(np.float32)

    picks = (attempt[:, None] * matchup.COLUMNS + np.arange(matchup.COLUMNS)) % len(sixths)
    swing, walks = stock.swing.mean(axis=0), stock.pitchers.mix[0, matchup.PITCH["W"]]
    swings = rounded(matchup.BLUE_WAYS * (1 - 0.8 * wanted @ lines.FREE_PASSES / max(walks, 0.01)))
    aim = wanted - middle - swings.clip(0, MOST_WAYS)[:, None] / matchup.BLUE_WAYS * swing
    goal = whole(aim @ _BATTERS_MISSES / 2)
    held = np.rint(goal[:, None] / matchup.COLUMNS + 0.4 * sixths[picks])
    asked = np.ones((len(wanted), len(table)), dtype=np.float32)
    for _ in range(_SWEEPS):
        for column in range(matchup.COLUMNS):
            gap = goal - held.sum(axis=1) + held[:, column]
            asked[:, :-1] = gap.clip(-_FARTHEST, _FARTHEST)
            picks[:, column] = (asked @ table).argmin(axis=1)
            held[:, column] = sixths[picks[:, column]]
        swing = stock.swing[picks].mean(axis=1)
        swings = _swings(wanted - stock.lines[picks].mean(axis=1), swing)
        goal = whole(
            (wanted - middle - swings[:, None] / matchup.BLUE_WAYS * swing) @ _BATTERS_MISSES / 2
        )
    return picks, ((goal - held.sum(axis=1)) ** 2).sum(axis=1)


def _dressed(grid: Counts, wanted: Array, drive: float) -> list[int]:
    """A grid's final codes, with the outs that give his double plays and sacrifice flies."""
    in_play = max(float(wanted @ lines.OUTS_IN_PLAY), 0.05)
    plain = dict(zip(matchup.CODES, matchup.WORTH["code"][0], strict=True))
    twin = wanted[lines.DOUBLE_PLAY] / plain["D"][lines.DOUBLE_PLAY] / in_play
    twin = min(max(twin, 0), _MOST_DOUBLE_PLAY_BALLS)
    short = plain["F"][lines.SAC_FLY]
    long = sum(share * plain[code][lines.SAC_FLY] for code, share in _DEEP_FLIES.items())
    flies = _IN_THE_AIR - _LINERS
    deep = (wanted[lines.SAC_FLY] / in_play - flies * short) / (long - short)
    deep = min(max(deep, 0.06), flies - 0.06)
    singles, doubles, slow = (
        {code: max(least + drive * (most - least), 0) for code, (least, most) in family.items()}
        for family in (_SINGLES, _DOUBLES, _SLOW_GROUNDERS)
    )
    in_air = {code: deep * share for code, share in _DEEP_FLIES.items()}
    in_air |= {"F": flies - deep, "L": _LINERS}
    on_ground = {**slow, "G": max(1 - _IN_THE_AIR - slow["G+"] - twin, 0), "D": twin}
    return layout.dressed(grid, singles, doubles, in_air, on_ground)


def fit_hit_numbers(pitchers: matchup.Pitchers, wanted: Array) -> tuple[Counts, matchup.Batters]:
    """Which of HIT_NUMBERS each pitcher bats with."""
    choices = matchup.with_hit_numbers()
    given = whole(matchup.meeting(choices, pitchers) @ _HIT_NUMBERS_MISSES)
    best = ((whole(wanted @ _HIT_NUMBERS_MISSES)[:, None] - given) ** 2).sum(axis=2).argmin(axis=1)
    return best, matchup.Batters(choices.lines[best], choices.codes[best])


def usual_counts(league: Array) -> Counts:
    """A Z is a hit batter as often as the league's were, or failing those, a wild pitch."""
    counts = np.zeros(len(matchup.PITCH))
    z = league[lines.HIT_BATTER] / matchup.WORTH["z"][lines.HIT_BATTER] * matchup.DECK
    given = {"Z": z if z > 1 else _MOST_Z / 3, "D": _DEFENSE, "K": _USUAL_K, **_USUAL_MOVES}
    for pitch, count in {**given, "W": _W_OVER_WALKS * league[lines.WALK] * matchup.DECK}.items():
        counts[matchup.PITCH[pitch]] = count
    return _blanked(rounded(counts))


def _blanked(counts: Counts) -> Counts:
    counts[..., matchup.PITCH[BLANK]] += matchup.DECK - counts.sum(axis=-1)
    return counts


def fit_counts(
    batter: matchup.Batters, league: Array, wanted: Array, wildness: Array, defense: Array
) -> tuple[Counts, Counts]:
    """Each pitcher's counts of the codes, and the ways in 36 that his NK numbers cover."""
    usual = usual_counts(league)
    counts = np.tile(usual, (len(wanted), 1))
    counts[:, matchup.PITCH["Z"]] = rounded(usual[matchup.PITCH["Z"]] * wildness).clip(
        _FEWEST_Z, _MOST_Z
    )
    counts[:, matchup.PITCH["K"]] = 0
    no_nk = np.zeros(len(wanted))

    def given(nk: Array = no_nk) -> Array:
        return matchup.meeting(
            batter, matchup.Pitchers(_blanked(counts) / matchup.DECK, nk, defense)
        )

    each = batter.lines[0]
    turns = _blanked(counts) @ each[:, TURN]
    effects = (each[_FITTED] - each[matchup.PITCH[BLANK]]) / matchup.DECK
    pull = np.diag([0, *[1 / _PULL] * len(_USUAL_MOVES)])
    start = counts[:, _FITTED]
    aim = (wanted - given()) * turns[:, None] / matchup.DECK + start @ effects
    counts[:, _FITTED] = nearest_counts(
        start,
        np.hstack([effects @ _PITCHERS_MISSES, pull]),
        np.hstack([aim @ _PITCHERS_MISSES, start @ pull]),
        _MOST_USED - counts[:, [matchup.PITCH["Z"], matchup.PITCH["D"]]].sum(axis=1),
        at_once=2,
        strides=(1, 4),
    )

    # A K changes only outs, and so does NK.
    fanned = given()[:, STRIKEOUT]
    lacking = wanted[:, STRIKEOUT] - fanned
    gain = (each[matchup.PITCH["K"]] - each[matchup.PITCH[BLANK]])[STRIKEOUT] / turns
    counts[:, matchup.PITCH["K"]] = rounded(lacking / gain).clip(0, counts[:, matchup.PITCH[BLANK]])
    nk = rounded(-matchup.BLUE_WAYS * lacking / np.maximum(fanned, 1e-6)).clip(0, MOST_WAYS)
    return _blanked(counts), nk
