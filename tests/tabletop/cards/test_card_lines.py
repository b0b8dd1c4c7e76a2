"""The real figures that are printed on a player's card."""

import pytest

from hotstove.history.stats import Batting, Pitching
from hotstove.tabletop.cards.expected import expecting, real_beside_expected
from hotstove.tabletop.cards.player_cards import CardKind, Profile, Role
from tests.rules.fast_action.dugout import Dugout

BATTING = Batting(at_bats=500, hits=160, doubles=30, triples=7, home_runs=25, stolen_bases=19)
BATTING = BATTING._replace(walks=60, hit_by_pitch=9, sacrifice_bunts=4, sacrifice_flies=8)
PITCHING = Pitching(games=38, starts=33, wins=18, losses=10, saves=5, outs=722, runs=95)
PITCHING = PITCHING._replace(earned_runs=82, batters_faced=1000, hits=213, home_runs=21)
REAL = Profile(Role.STARTER, BATTING, PITCHING._replace(walks=71, strikeouts=188), {})


def test_the_batting_line():
    assert REAL.batting_line == ".320, 25 HR, 19 SB in 500 AB"  # 160 / 500


def test_the_pitching_line():
    assert REAL.pitching_line == "18-10, 3.07 ERA, 5 SV, 33 GS in 38 G"  # 9 x 82 / 240 2/3


@pytest.mark.parametrize(
    ("kind", "rates", "text"),
    [
        # OBP is 229 / 577, and SLG is 279 / 500.
        (CardKind.BATTING, (0.3, 0.4, 0.5), "Real .320/.397/.558, card .300/.400/.500"),
        (
            CardKind.PITCHING,
            (0.2, 0.03, 0.08, 0.17),
            "Real/card %: H 21/20 HR 2.1/3.0 BB 7.1/8.0 K 19/17",
        ),
    ],
)
def test_real_beside_expected(kind, rates, text):
    assert real_beside_expected(kind, expecting(Dugout.cards("").batting, rates), REAL) == text
