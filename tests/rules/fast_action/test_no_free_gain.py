"""Each call against swinging away. `pytest -s` prints the figures."""

import pytest

from hotstove.baseball.tactics import STEALS, Tactic
from tests.rules.call_gains import AverageMen
from tests.rules.fast_action.dugout import RULES


@pytest.fixture(scope="module")
def men():
    return AverageMen(RULES, {"SAC": "CC", "H&R": "0", "SP": "D"})


@pytest.mark.parametrize("grade", "CDE")
def test_a_batter_of_obr_c_or_worse_is_not_allowed_to_bunt_for_a_hit(grade):
    assert AverageMen(RULES, {"OBR": grade}).gains(Tactic.BUNT_FOR_A_HIT) == []


@pytest.mark.parametrize(
    "tactic", [Tactic.SACRIFICE, Tactic.SQUEEZE, Tactic.HIT_AND_RUN, Tactic.DOUBLE_STEAL, *STEALS]
)
def test_no_call_pays_as_a_habit(men, tactic):
    print(tactic, f"{men.as_a_habit(tactic):+.3f}")
    assert men.as_a_habit(tactic) < 0


@pytest.mark.parametrize("grade", "AB")
def test_a_fast_mans_one_bunt_gains_a_little_unless_the_infield_is_in(grade):
    """The gain is the printed chart's. The defense can take it away, but pays if he swings."""
    fast = AverageMen(RULES, {"OBR": grade})
    back, drawn_in = (fast.as_a_habit(Tactic.BUNT_FOR_A_HIT, x) for x in (None, Tactic.INFIELD_IN))
    price = fast.as_a_habit(Tactic.PITCH, Tactic.INFIELD_IN)
    print(f"OBR {grade}: bunt {back:+.3f}, infield in {drawn_in:+.3f}; a swing then {price:+.3f}")
    assert 0 < back < 0.05
    assert drawn_in < 0 < price
