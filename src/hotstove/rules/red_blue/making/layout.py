"""Where the codes sit on our grids.

A batter's column reads, from the top: any outs, his hits from best to worst, more outs, strikeouts
and walks. So a row move trades a hit for a longer or shorter one, or for an out.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

import numpy as np

from hotstove.rules.red_blue.cards import BLANK
from hotstove.rules.red_blue.making.matchup import CODE, COLUMNS, PITCH, ROW_WAYS, ROWS
from hotstove.tabletop.fitting.lines import Counts

OUT, SINGLE, DOUBLE = "G", "(1)", "2"  # Each stands for its whole family until a card is dressed.
_STOCK = 7000
# For each part of a column, what it may be, and how often it is in the stock.
_PARTS: tuple[Mapping[str, float], ...] = (
    {"": 8, "G": 6, "G G": 4, "G G G": 2, "E": 4, "E G": 2, "G E": 2, "G G E": 1, "E E": 1},
    {
        "": 24,
        "HR": 10,
        "HR HR": 2,
        "HR/F": 1.5,
        "HR HR/F": 0.5,
        "3": 4,
        "3/F": 1.5,
        "HR 3": 1,
        "HR 3/F": 0.5,
    },
    {"": 11, "2": 9, "2 2": 1.5, "2/G+": 0.7},
    {"": 4, "(1)": 9, "(1) (1)": 7, "(1) (1) (1)": 1.5},
    {"": 15, "INF": 1, "1/G+": 0.7, "G E": 0.3, "E E": 0.3},
)
_STRIKEOUTS = {" ".join("K" * n): share for n, share in enumerate((6, 5, 6, 5, 3, 1.5, 0.7))}
_WALKS = {"": 12, "BB": 4, "BB BB": 2, "BB BB BB": 1, "BB BB BB BB": 0.3}
_AFTER_STRIKEOUTS = {"": 5, "G": 1, "G G": 1}
_WAYS = np.tile(ROW_WAYS, COLUMNS)
_BY_ROWS = np.arange(COLUMNS * ROWS).reshape(COLUMNS, ROWS).T.ravel().tolist()
_WAYS_LIST: list[int] = _WAYS.tolist()

# The column in which each of a pitcher's codes begins, and the order in which it goes on.
_HOMES = {
    "Z": "231405",
    "D": "324150",
    "W": "231405",
    **dict.fromkeys(("-3", "-2", "-1"), "012345"),
    **dict.fromkeys(("+3", "+2", "+1"), "543210"),
    "K": "321405",
}


@cache
def stock_columns() -> Counts:
    """The columns that a batter's card is put together from."""
    random = Random(0)

    def dealt(part: Mapping[str, float]) -> list[list[int]]:
        runs = [[CODE[code] for code in run.split()] for run in part]
        return random.choices(runs, list(part.values()), k=_STOCK)

    columns: dict[tuple[int, ...], None] = {}
    for parts in zip(*map(dealt, (*_PARTS, _STRIKEOUTS, _AFTER_STRIKEOUTS, _WALKS)), strict=True):
        outs, long_hits, doubles, singles, split, strikeouts, more_outs, walks = parts
        top, foot = outs + long_hits + doubles + singles + split, strikeouts + more_outs + walks
        if len(top) + len(foot) <= ROWS:
            columns[(*top, *[CODE[OUT]] * (ROWS - len(top) - len(foot)), *foot)] = None
    return np.array(list(columns))


def dressed(
    grid: Counts,
    singles: Mapping[str, float],
    doubles: Mapping[str, float],
    flies: Mapping[str, float],
    grounders: Mapping[str, float],
) -> list[int]:
    """Gives each family its codes in about these shares: flies on the left, and the best on top."""
    cells: list[int] = grid.ravel().tolist()
    outs = [cell for cell, code in enumerate(cells) if code == CODE[OUT]]
    sides = {0: sum(flies.values()), 1: sum(grounders.values())}
    side = dict(zip(outs, _dealt_out(outs, sides), strict=True))
    families = (
        ([cell for cell in _BY_ROWS if cells[cell] == CODE[SINGLE]], singles),
        ([cell for cell in _BY_ROWS if cells[cell] == CODE[DOUBLE]], doubles),
        ([cell for cell in _BY_ROWS if side.get(cell) == 0], flies),
        ([cell for cell in _BY_ROWS if side.get(cell) == 1], grounders),
    )
    for places, shares in families:
        codes = _dealt_out(places, {CODE[code]: share for code, share in shares.items()})
        for cell, code in zip(places, codes, strict=True):
            cells[cell] = code
    return cells


def _dealt_out(cells: Sequence[int], shares: Mapping[int, float]) -> list[int]:
    """One key after another, each for its share of the ways that these cells are drawn."""
    scale = sum(_WAYS_LIST[cell] for cell in cells) / sum(shares.values())
    keys, dealt = list(shares), []
    due = shares[keys[0]] * scale
    for cell in cells:
        while due < _WAYS_LIST[cell] / 2 + 1e-6 and len(keys) > 1:
            del keys[0]
            due += shares[keys[0]] * scale
        due -= _WAYS_LIST[cell]
        dealt.append(keys[0])
    return dealt


@cache
def _route(pitch: str) -> list[int]:
    """W and K spread from the middle of a column, D goes up from its foot, and the rest go down."""
    rows = sorted(range(ROWS), reverse=pitch == "D")
    if pitch in ("W", "K"):
        rows.sort(key=lambda row: -ROW_WAYS[row])
    return [int(column) * ROWS + row for column in _HOMES[pitch] for row in rows]


def pitchers_grid(counts: Sequence[int]) -> list[int]:
    """Minuses from the left, pluses from the right and the rest between, by column and row."""
    blank = PITCH[BLANK]
    cells = [blank] * len(_WAYS_LIST)
    for pitch in _HOMES:
        left = counts[PITCH[pitch]]
        for cell in _route(pitch):
            if not left:
                break
            if cells[cell] == blank and _WAYS_LIST[cell] <= left:
                cells[cell], left = PITCH[pitch], left - _WAYS_LIST[cell]
    return cells


def pitch_shares(grids: Sequence[Sequence[int]]) -> Counts:
    """How many of the deck's cards give each code, on each pitcher's grid."""
    return np.array([np.bincount(grid, _WAYS, len(PITCH)) for grid in grids], dtype=np.int64)
