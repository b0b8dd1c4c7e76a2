"""The runs that a team's hits, walks and errors call for, and how far it outdid them."""

import pytest
from pytest import approx

from hotstove.baseball.field import Position
from hotstove.baseball.team import Player
from hotstove.history.peers import RunTotals, game_length, season_scale
from hotstove.history.stats import (
    Batting,
    Fielding,
    Pitching,
    PlayerSeason,
    TeamListing,
    TeamSeason,
)

# Base Runs: runners x B / (B + outs) + home runs. B is 1.4 x the bases on other hits, less 0.6 x
# those hits, plus 2 x home runs and 0.1 x free passes.
# The bases are 1000 + 2 x 250 + 3 x 50, and 0.6 for each of 100 - 40 net steals: 1686.
B_FOR = 1.4 * 1686 - 0.6 * 1300 + 2 * 150 + 0.1 * 530
EARNED = (1300 + 530) * B_FOR / (B_FOR + 5500 - 1450) + 150
# Half of the 120 errors join the 1400 - 130 hits, each of which is taken for 1.25 bases.
B_AGAINST = 1.4 * 1.25 * 1330 - 0.6 * 1330 + 2 * 130 + 0.1 * 490
RISKED = (1330 + 490) * B_AGAINST / (B_AGAINST + 4350) + 130


def team(scored=700, allowed=650):
    batting = Batting(at_bats=5500, hits=1450, doubles=250, triples=50, home_runs=150, runs=scored)
    batting = batting._replace(walks=500, hit_by_pitch=30, stolen_bases=100, caught_stealing=40)
    pitching = Pitching(outs=4350, hits=1400, home_runs=130, walks=470, hit_batters=20)
    pitching = pitching._replace(starts=162)
    gloves = {Position.SHORTSTOP: Fielding(errors=120)}
    man = PlayerSeason(
        Player("x", "", "X", "R", "R"), batting, pitching._replace(runs=allowed), gloves
    )
    return TeamSeason(TeamListing("", 1980, "", "", "NL", 162, 81, 81), {"x": man})


def test_base_runs_for_and_against():
    assert RunTotals.of([team()]) == approx((700, EARNED, 650, RISKED))


def test_clutch_is_the_share_beyond_what_the_league_got_from_as_much():
    league = RunTotals(scored=700, due_to_score=EARNED, allowed=650, due_to_allow=RISKED)
    # Fifty runs of doubt are added to what was due. Allowing more saves less.
    assert league.clutch(team(730, 664)) == approx((30 / 750, -14 / 700))
    assert league.clutch(team(500, 500)) == approx((-0.07, 0.07))
    assert league.clutch(team(0, 0)) == (0, 0)  # No runs on record.


def test_the_length_of_a_leagues_games_goes_by_its_pitchers_outs():
    assert game_length([team()]) == approx(4350 / 162 / 26.8)
    assert game_length([]) == 1


@pytest.mark.parametrize(("games", "scale"), [(140, 1), (108, 1.5), (60, 2.7), (20, 2.7)])
def test_a_season_under_140_games_is_scaled_to_162_by_at_most_2_7(games, scale):
    assert season_scale(games) == approx(scale)
