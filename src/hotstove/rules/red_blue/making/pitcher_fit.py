"""Fits pitchers' grids and NK numbers to real lines. Only each code's count in the deck matters."""

import numpy as np

from hotstove.rules.red_blue.cards import BLANK
from hotstove.rules.red_blue.making import matchup
from hotstove.rules.red_blue.making.batter_fit import MOST_WAYS
from hotstove.rules.red_blue.making.matchup import BLUE_WAYS, DECK, PITCH, WORTH, Batters, Pitchers
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.lines import HIT_BATTER, STRIKEOUT, TURN, UNIT, Array, Counts
from hotstove.tabletop.fitting.search import nearest_counts, rounded, scales

# An ordinary pitcher's card, in the deck's 216. Each fit is pulled gently toward its moves.
_USUAL_MOVES = {"-1": 12, "-2": 8, "-3": 4, "+1": 12, "+2": 8, "+3": 4}
_PULL = 7  # So many cards away from the usual count as one miss.
_DEFENSE, _USUAL_K, _FEWEST_Z, _MOST_Z = 4, 6, 2, 20
_W_OVER_WALKS = 1.15  # Leaves most batters some walk numbers.
_MOST_USED = 200
_FITTED = [PITCH[pitch] for pitch in ("W", *_USUAL_MOVES)]
_MISSES = scales(
    (lines.WOBA, 0.0008),
    (lines.HITS, 0.004),
    (UNIT[lines.HOMER], 0.003),
    (lines.FREE_PASSES, 0.002),
)


def usual_counts(league: Array) -> Counts:
    """A Z is a hit batter as often as the league's were, or failing those, a wild pitch."""
    counts = np.zeros(len(PITCH))
    z = league[HIT_BATTER] / WORTH["z"][HIT_BATTER] * DECK
    given = {"Z": z if z > 1 else _MOST_Z / 3, "D": _DEFENSE, "K": _USUAL_K, **_USUAL_MOVES}
    for pitch, count in {**given, "W": _W_OVER_WALKS * league[lines.WALK] * DECK}.items():
        counts[PITCH[pitch]] = count
    return _blanked(rounded(counts))


def _blanked(counts: Counts) -> Counts:
    counts[..., PITCH[BLANK]] += DECK - counts.sum(axis=-1)
    return counts


def fit_counts(
    batter: Batters, league: Array, wanted: Array, wildness: Array, defense: Array
) -> tuple[Counts, Counts]:
    """Each pitcher's counts of the codes, and the ways in 36 that his NK numbers cover."""
    usual = usual_counts(league)
    counts = np.tile(usual, (len(wanted), 1))
    counts[:, PITCH["Z"]] = rounded(usual[PITCH["Z"]] * wildness).clip(_FEWEST_Z, _MOST_Z)
    counts[:, PITCH["K"]] = 0
    no_nk = np.zeros(len(wanted))

    def given(nk: Array = no_nk) -> Array:
        return matchup.meeting(batter, Pitchers(_blanked(counts) / DECK, nk, defense))

    each = batter.lines[0]
    turns = _blanked(counts) @ each[:, TURN]
    effects = (each[_FITTED] - each[PITCH[BLANK]]) / DECK
    pull = np.diag([0, *[1 / _PULL] * len(_USUAL_MOVES)])
    start = counts[:, _FITTED]
    aim = (wanted - given()) * turns[:, None] / DECK + start @ effects
    counts[:, _FITTED] = nearest_counts(
        start,
        np.hstack([effects @ _MISSES, pull]),
        np.hstack([aim @ _MISSES, start @ pull]),
        _MOST_USED - counts[:, [PITCH["Z"], PITCH["D"]]].sum(axis=1),
        at_once=2,
        strides=(1, 4),
    )

    # A K changes only outs, and so does NK.
    fanned = given()[:, STRIKEOUT]
    lacking = wanted[:, STRIKEOUT] - fanned
    gain = (each[PITCH["K"]] - each[PITCH[BLANK]])[STRIKEOUT] / turns
    counts[:, PITCH["K"]] = rounded(lacking / gain).clip(0, counts[:, PITCH[BLANK]])
    nk = rounded(-BLUE_WAYS * lacking / np.maximum(fanned, 1e-6)).clip(0, MOST_WAYS)
    return _blanked(counts), nk
