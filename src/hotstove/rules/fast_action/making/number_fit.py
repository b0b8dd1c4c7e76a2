"""How many of a card's 64 numbers each result gets, by arithmetic on what each is worth."""

from typing import NamedTuple

import numpy as np

from hotstove.rules.fast_action.deck import NUMBER
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.learning import learned
from hotstove.tabletop.fitting.search import nearest_counts, rounded, scales, whole

WORTH = learned("fast-action")
# What the rows of its tables stand for.
BATTERS = ("1B8", "2B8", "3B8", "HR", "K", "W", "HPB")  # One result for each that a fit counts.
PITCHERS = ("1B8", "K", "W")
WILD = ("WP", "PB", "BK")
OUT_TYPES = ("P", "RN", "RP")  # The side that he bats from changes only who fields the ball.

NUMBERS = len(NUMBER.faces)
LOWEST_PB = 2
NO_BD = 3  # In place of a BD rating: a pitcher at bat ignores BD.
_FEWEST_OUTS = 4
_MOST_WILD = np.array([12, 12, 3])  # Numbers for WP, PB and BK.
_WILD_OUTCOMES = [lines.WILD_PITCH, lines.PASSED_BALL, lines.BALK]
_CD_RATINGS = np.array([0.71, 0.16, 0.13])  # How often the man in the field has each.
_BD, _CD, _Z = WORTH["read"][0, 0, 2:]
_BD_WORTH = np.vstack([WORTH["bd"], np.zeros(lines.OUTCOMES)])
_BATTERS_MISSES = scales(
    (lines.AVERAGE + 0.3 * lines.UNIT[lines.SAC_FLY], 0.0019),
    (lines.ON_BASE, 0.003),
    (lines.SLUGGING + 0.45 * lines.UNIT[lines.SAC_FLY], 0.007),
    (lines.UNIT[lines.HOMER], 0.005),
    (lines.UNIT[lines.TRIPLE], 0.009),
    (lines.UNIT[lines.HIT_BATTER], 0.012),
    (lines.UNIT[lines.STRIKEOUT], 0.008),
)
_PITCHERS_MISSES = scales(
    (lines.WOBA, 0.002),
    (lines.HITS, 0.01),
    (lines.UNIT[lines.HOMER], 0.004),
    (lines.UNIT[lines.WALK], 0.005),
    (lines.UNIT[lines.STRIKEOUT], 0.008),
)
_PB_MOVED = 1.3  # A PB range that is not the traditional one counts as so great a miss.


class Batters(NamedTuple):
    """What some batters' cards give, with a row for each."""

    card: lines.Array  # The line of one draw on each batter's card,
    out: lines.Array  # of an OUT when he is up,
    special: lines.Array  # and what BD, CD and Z add to a draw.

    @classmethod
    def of(
        cls, numbers: lines.Array | lines.Counts, out_types: lines.Counts, special: lines.Array
    ) -> "Batters":
        out = WORTH["out"][out_types]
        outs = NUMBERS - numbers.sum(axis=1, keepdims=True)
        return cls((numbers @ WORTH["batter"] + outs * out) / NUMBERS, out, special)

    def mean(self, weights: lines.Array) -> "Batters":
        return Batters(*((weights @ part)[None] / weights.sum() for part in self))


class Pitchers(NamedTuple):
    """What some pitchers' cards give, with a row for each."""

    card: lines.Array  # What each pitcher's card adds to a draw, but for its outs.
    outs: lines.Array  # How often a draw is one of those,
    batter: lines.Array  # and how often it goes to the batter's card.

    @classmethod
    def of(
        cls, numbers: lines.Array | lines.Counts, wild: lines.Counts, read: lines.Array
    ) -> "Pitchers":
        own = read[:, :1] / NUMBERS
        outs = NUMBERS - numbers.sum(axis=1) - wild.sum(axis=1)
        card = numbers @ WORTH["pitcher"] + wild @ WORTH["wild"]
        return cls(own * card, own * outs[:, None], read[:, 1:2])

    def mean(self, weights: lines.Array, batter: Batters) -> "Pitchers":
        """A pitcher with more "no plays" draws more often for each batter whom he faces."""
        draws = weights / _one_draw(batter, self)[:, lines.TURN]
        return Pitchers(*((draws @ part)[None] / draws.sum() for part in self))


class FittedPitchers(NamedTuple):
    """Pitchers' cards as they were fitted, and what they give."""

    top: lines.Counts  # Of each PB range.
    numbers: lines.Counts
    wild: lines.Counts
    pitchers: Pitchers


def specials(bd: lines.Counts, e_shares: lines.Array) -> lines.Array:
    """For batters of these BD ratings or NO_BD, against fielders with each E rating so often."""
    z = WORTH["z"] + e_shares @ WORTH["z by e"]
    added: lines.Array = _BD * _BD_WORTH[bd] + _CD * _CD_RATINGS @ WORTH["cd"] + _Z * z
    return added


def _one_draw(batters: Batters, pitchers: Pitchers) -> lines.Array:
    cards = pitchers.card + pitchers.outs * batters.out + pitchers.batter * batters.card
    line: lines.Array = cards + batters.special
    return line


def meeting(batters: Batters, pitchers: Pitchers) -> lines.Array:
    """The lines, for each turn, of many batters against one pitcher, or of one against many."""
    return lines.per_turn(_one_draw(batters, pitchers))


def cards_read(top: lines.Counts, starting: lines.Array) -> lines.Array:
    """`starting` is the share of each pitcher's work that he did in starts."""
    starter, reliever = WORTH["read"][top - LOWEST_PB].transpose(1, 0, 2)
    shares: lines.Array = reliever + starting[:, None] * (starter - reliever)
    return shares


def _lacking(wanted: lines.Array, blank: lines.Array) -> lines.Array:
    """What a card must add to a draw that gives `blank` when the card is all outs."""
    lacking: lines.Array = wanted * blank[:, lines.TURN :] - blank
    return lacking


def _counts(
    lacking: lines.Array, effects: lines.Array, misses: lines.Array, room: lines.Counts
) -> lines.Counts:
    counted = effects[:, : lines.ON_ERROR].argmax(axis=1)
    exact = np.maximum(lacking[:, counted] / effects[np.arange(len(effects)), counted], 0)
    squeezed = exact * np.minimum(room / np.maximum(exact.sum(axis=1), 1), 1)[:, None]
    start = np.floor(squeezed + 1e-6).astype(np.int64)
    return nearest_counts(start, effects @ misses, lacking @ misses, room, at_once=3)


def fit_batters(
    pitcher: Pitchers, wanted: lines.Array, out_types: lines.Counts, special: lines.Array
) -> lines.Counts:
    blank = Batters.of(np.zeros((len(wanted), len(WORTH["batter"]))), out_types, special)
    effects = (WORTH["batter"] - WORTH["out"][1]) * pitcher.batter / NUMBERS
    room = np.full(len(wanted), NUMBERS - _FEWEST_OUTS)
    return _counts(_lacking(wanted, _one_draw(blank, pitcher)), effects, _BATTERS_MISSES, room)


def fit_pitchers(
    batter: Batters, wanted: lines.Array, tops: lines.Counts, starting: lines.Array
) -> FittedPitchers:
    """Tries each pitcher with each of his three `tops` for a PB range. The first is the usual."""
    top, usual, wanted = tops.ravel(), np.repeat(tops[:, 0], 3), np.repeat(wanted, 3, axis=0)
    read = cards_read(top, np.repeat(starting, 3))
    own, nothing = read[:, :1], np.zeros((len(top), len(WORTH["pitcher"])), dtype=np.int64)

    blank = _one_draw(batter, Pitchers.of(nothing, nothing, read))
    each = own / NUMBERS * WORTH["wild"][:, _WILD_OUTCOMES].diagonal()
    wild = rounded(1.05 * _lacking(wanted, blank)[:, _WILD_OUTCOMES] / each).clip(0, _MOST_WILD)
    wild[usual == LOWEST_PB] = 0

    # Scaled as if every card were read half the time, so that one search serves them all.
    lacking = _lacking(wanted, _one_draw(batter, Pitchers.of(nothing, wild, read))) / (2 * own)
    effects = (WORTH["pitcher"] - batter.out) / (2 * NUMBERS)
    room = NUMBERS - _FEWEST_OUTS - wild.sum(axis=1)
    numbers = _counts(lacking, effects, _PITCHERS_MISSES, room)

    pitchers = Pitchers.of(numbers, wild, read)
    in_his_line = (meeting(batter, pitchers) - wanted) @ _PITCHERS_MISSES
    misses = np.column_stack([in_his_line, _PB_MOVED * (top - usual)])
    best = (whole(misses) ** 2).sum(axis=1).reshape(-1, 3).argmin(axis=1)
    best += np.arange(0, len(top), 3)
    chosen = Pitchers(*(part[best] for part in pitchers))
    return FittedPitchers(top[best], numbers[best], wild[best], chosen)
