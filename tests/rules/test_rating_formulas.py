"""The formulas of docs/cards.md on made-up lines, where each term moves the rating."""

import pytest

from hotstove.baseball.team import Player
from hotstove.history.peers import Clutch, RunTotals
from hotstove.history.stats import Batting, Pitching, PlayerSeason, Reputation
from hotstove.rules.fast_action.making import rating_maker
from hotstove.rules.fast_action.making.rating_maker import Norms

# Its ERA is 3.00.
LEAGUE = Norms(
    Batting(runs=750, hits=1550, home_runs=150, walks=550, hit_by_pitch=50, stolen_bases=120),
    Pitching(outs=2700, earned_runs=300),
    {},
    RunTotals(0, 0, 0, 0),
    0,
)


def man(batting=None, pitching=None, **known):
    player = Player("x", "", "X", "R", "R")
    return PlayerSeason(player, batting or Batting(), pitching, {}, reputation=Reputation(**known))


@pytest.mark.parametrize(
    ("line", "sr", "rr"),
    [
        # 2 x 3.00 + (180 + 90) / 30
        (Pitching(30, 30, outs=540, earned_runs=60, runs=65, hits=180, walks=90), 15, 7),
        # 2 x 3.00 + (100 + 68) / (10 + 14 / 3.5)
        (Pitching(24, 10, outs=360, earned_runs=40, runs=45, hits=100, walks=68), 18, 9),
        # An ERA of 9.00 counts as 6: 2 x 6 + (30 + 20) / 10
        (Pitching(10, 10, outs=90, earned_runs=30, runs=35, hits=30, walks=20), 17, 8),
        # 2 x 4.50 + (160 + 80) / 10 is past the top of 20.
        (Pitching(10, 10, outs=270, earned_runs=45, hits=160, walks=80), 20, 10),
        # Half of 2 x 3.00 + (70 + 50) / 30 games
        (Pitching(30, 0, outs=270, earned_runs=30, runs=33, hits=70, walks=50), 0, 5),
    ],
)
def test_sr_and_rr(line, sr, rr):
    ratings = rating_maker.pitching_ratings(man(pitching=line), 7, 162)
    assert (ratings["SR"], ratings["RR"]) == (str(sr), str(rr))


@pytest.mark.parametrize(
    ("earned", "tops"), [(0, (9, 9, 9)), (2, (8, 8, 9)), (14, (7, 7, 8)), (25, (6, 6, 7))]
)
def test_pb_of_80_innings_is_half_by_era_and_half_by_what_he_allowed(earned, tops):
    # He allowed what the league did, which is worth 26.7 runs in 80 innings, and 20 innings at
    # 3.60 are 8 more. So it is 9 x (earned / 2 + 21.3) / 100 x 4 / 3: 2.56, 2.68, 3.40 and 4.06,
    # all within 0.15 of a cut-off: 2.60, 3.30 or 4.00.
    line = Pitching(outs=240, earned_runs=earned)
    assert rating_maker.pb_tops(man(pitching=line), LEAGUE) == tops


def test_an_era_title_is_2_9_and_leaves_the_fit_no_choice():
    champion = man(pitching=Pitching(outs=600, earned_runs=66), era_title=1)
    assert rating_maker.pb_tops(champion, LEAGUE) == (9, 9, 9)


def obr(speed, league=LEAGUE):
    return rating_maker.batting_ratings(man(speed=speed), league, 162, 0)["OBR"]


def test_obr_goes_by_speed():
    assert "".join(obr(speed) for speed in (20, 38, 50, 58, 66, 80)) == "EDCBAA"


def test_no_bonus_lifts_a_man_two_grades_or_a_slow_one_past_c():
    lucky = LEAGUE._replace(daring=1, clutch=Clutch(0.07, 0))
    assert "".join(obr(speed, lucky) for speed in (33, 38, 52, 53, 58)) == "DCCBA"


@pytest.mark.parametrize(("speed", "grade"), [(65, "B"), (45, "C")])
def test_a_part_timer_who_could_run_has_his_steals_counted_up(speed, grade):
    # 12 x (600 + 150) / (225 + 150) is 24.
    line = Batting(at_bats=225, stolen_bases=12)
    assert rating_maker.batting_ratings(man(line, speed=speed), LEAGUE, 162, 0)["SP"] == grade


@pytest.mark.parametrize(
    ("usual", "home_runs", "grade"), [(9, 0, "AA"), (18, 0, "BB"), (9, 30, "CC")]
)
def test_ten_sacrifices_count_for_less_where_all_bunted_or_for_a_slugger(usual, home_runs, grade):
    league = LEAGUE._replace(batting=Batting(at_bats=600 - usual, sacrifice_bunts=usual))
    line = Batting(sacrifice_bunts=10, home_runs=home_runs)
    assert rating_maker.batting_ratings(man(line), league, 162, 0)["SAC"] == grade


@pytest.mark.parametrize(("games", "grade"), [(32, "5"), (33, "4")])
def test_a_pitchers_games_missed(games, grade):
    # 162 - 5 x 28 - 2.7 x 4 reliefs is 11.2, and grade 5 starts at 11.
    line = Pitching(games, starts=28)
    assert rating_maker.pitching_ratings(man(pitching=line), 7, 162)["INJ"] == grade
