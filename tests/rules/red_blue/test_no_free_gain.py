"""Each call against swinging away, for a good bunter with runners who run at 3."""

import pytest

from hotstove.baseball.tactics import STEALS, Tactic
from tests.rules.call_gains import AverageMen
from tests.rules.red_blue.dugout import RULES


@pytest.fixture(scope="module")
def men():
    return AverageMen(RULES, {"BUNT": "good"})


@pytest.mark.parametrize(("tactic", "states"), {Tactic.SACRIFICE: 21, Tactic.SQUEEZE: 12}.items())
def test_a_bunt_costs_runs_in_every_state(men, tactic, states):
    assert [gain < 0 for gain, _ in men.gains(tactic)] == [True] * states


@pytest.mark.parametrize("tactic", [*STEALS, Tactic.DOUBLE_STEAL])
def test_an_ordinary_runner_loses_by_stealing_as_a_habit(men, tactic):
    assert men.as_a_habit(tactic) < 0


def test_the_hit_and_run_is_about_an_even_bet(men):
    assert abs(men.as_a_habit(Tactic.HIT_AND_RUN)) < 0.03


def test_an_intentional_walk_always_gives_runs_away(men):
    assert min(gain for gain, _ in men.gains(Tactic.INTENTIONAL_WALK)) > 0
