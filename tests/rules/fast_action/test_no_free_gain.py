"""Each call against swinging away. `pytest -s` prints the figures."""

import pytest

from hotstove.baseball.tactics import STEALS, Tactic
from tests.rules.call_gains import AverageMen
from tests.rules.fast_action.dugout import RULES


@pytest.fixture(scope="module")
def men():
    return AverageMen(RULES, {"SAC": "CC", "H&R": "0", "SP": "D"})


def test_an_ordinary_batter_may_never_bunt_for_a_hit(men):
    assert men.gains(Tactic.BUNT_FOR_A_HIT) == []


@pytest.mark.parametrize(
    "tactic", [Tactic.SACRIFICE, Tactic.SQUEEZE, Tactic.HIT_AND_RUN, Tactic.DOUBLE_STEAL, *STEALS]
)
def test_no_call_pays_as_a_habit(men, tactic):
    print(tactic, f"{men.as_a_habit(tactic):+.3f}")
    assert men.as_a_habit(tactic) < 0


def test_a_drawn_in_infield_answers_a_fast_mans_bunt_at_a_price():
    fast = AverageMen(RULES, {"OBR": "A"})
    back, drawn_in = (fast.as_a_habit(Tactic.BUNT_FOR_A_HIT, x) for x in (None, Tactic.INFIELD_IN))
    price = fast.as_a_habit(Tactic.PITCH, Tactic.INFIELD_IN)
    print(f"bunt {back:+.3f}, with the infield in {drawn_in:+.3f}; a swing then {price:+.3f}")
    assert drawn_in < 0 < price
