"""Batters who homer or strike out, so that the chain can be worked by hand."""

import numpy as np
import pytest
from pytest import approx

from hotstove.baseball.team import LeagueRules
from hotstove.tabletop.odds.base_out import MOST_RUNS, STATES, THIRD_OUT, WinChain, half_inning

ON_SECOND, TWO_OUT = 2, 16


def batter(homers):
    steps = np.zeros((STATES, STATES + 1, MOST_RUNS + 1, 2))
    for state in range(STATES):
        outs, bags = divmod(state, 8)
        steps[state, 8 * outs, 1 + bags.bit_count(), 1] = homers
        steps[state, THIRD_OUT if outs == 2 else state + 8, 0, 1] = 1 - homers
    return steps


def chain(first, last, **league):
    halves = [half_inning([batter(homers)] * 9) for homers in (first, last)]
    return WinChain(LeagueRules(**league), lambda _inning, bottom: halves[bottom])


def test_runs_in_an_inning():
    # Two homers before the third out come in any of C(4, 2) = 6 orders, and take five batters.
    half = half_inning([batter(0.1)] * 9)
    assert half[0, 0, 0, 3] == approx(0.9**3)
    assert half[0, 0, 2, 5] == approx(6 * 0.1**2 * 0.9**3)
    assert half.sum(axis=(2, 3)) == approx(np.ones((9, STATES)))


@pytest.mark.parametrize("innings", [7, 9])
def test_the_last_inning(innings):
    # Equal teams are even in extra innings. Down one with two out: a homer ties, and another wins.
    ours = chain(0.1, 0.1, innings=innings)
    tied = 0.1 + 0.9 * 0.5
    assert ours.chances(innings, True, 0, (0, 0))[TWO_OUT] == approx(tied)
    assert ours.chances(innings, True, -1, (0, 0))[TWO_OUT] == approx(0.1 * tied)
    assert ours.chances(innings, False, 1, (0, 0))[THIRD_OUT] == approx(1)


def test_the_automatic_runner_counts():
    # Down one in the tenth with him on second, any homer before three outs wins.
    down_one = chain(0.1, 0.1, automatic_runner=True).chances(10, True, -1, (0, 0))
    assert down_one[ON_SECOND] == approx(1 - 0.9**3)
    for placed, start in ((True, ON_SECOND), (False, 0)):
        ours = chain(0.2, 0.1, automatic_runner=placed)
        end_of_ninth = ours.chances(9, True, 0, (0, 0))[THIRD_OUT]
        assert end_of_ninth == approx(ours.chances(10, False, 0, (0, 0))[start], abs=1e-6)


def test_it_does_not_matter_who_bats_last():
    assert chain(0.1, 0.1).chances(1, False, 0, (0, 0))[0] == approx(0.5)
    one, other = (chain(*x).chances(1, False, 0, (0, 0))[0] for x in ((0.1, 0.15), (0.15, 0.1)))
    assert one > 0.6
    assert one + other == approx(1)


@pytest.mark.parametrize("homers", [0, 1])
def test_a_game_that_cannot_end_is_a_toss_up(homers):
    assert chain(homers, homers).chances(1, False, 0, (0, 0))[0] == approx(0.5, abs=0.01)


@pytest.mark.parametrize("placed", [False, True])
def test_the_automatic_runner_is_not_there_in_the_ninth(placed):
    # The visitors never score, so down two the home team needs two runs to tie and can then only
    # win. With the bases empty it fails with no homer or just one before three outs.
    ours = chain(0, 0.3, automatic_runner=placed)
    fails = 0.7**3 + 3 * 0.3 * 0.7**3
    assert ours.chances(9, False, -2, (0, 0))[THIRD_OUT] == approx(1 - fails)
