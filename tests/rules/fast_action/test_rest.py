"""Ruling F12, on real pitchers."""

import pytest

from hotstove.rules import RULESETS
from hotstove.rules.fast_action.stamina import games_of_rest
from hotstove.teams.catalog import card_set


def rests(team, pitcher):
    profiles = card_set(RULESETS["fast-action"], team).profiles
    return [games_of_rest(pitcher, outs, profiles) for outs in (6, 7, 9, 10, 12, 13, 15, 16)]


@pytest.mark.parametrize(
    ("team", "pitcher", "games"),
    [
        # 57 reliefs and 277 outs take up 57 + 277 / 6 = 103 games of 162.
        ("1980-PHI", "mcgratu01", [0, 1, 1, 2, 2, 3, 3, 4]),
        # 106 reliefs and 625 outs would take up 210.
        ("1974-LAN", "marshmi01", [0, 0, 0, 1, 1, 2, 2, 3]),
        # With 38 starts in 162 games, 0.85 * 162 / 38 = 3.6 games was a short wait: two of rest.
        ("1980-PHI", "carltst01", [0, 1, 1, 2, 2, 2, 2, 2]),
    ],
)
def test_rest_goes_by_outs_but_leaves_room_for_his_real_work(team, pitcher, games):
    assert rests(team, pitcher) == games
