"""The formulas of docs/cards.md on made-up lines, where each term moves the rating."""

import pytest
from pytest import approx

from hotstove.baseball.field import Position
from hotstove.baseball.team import Player
from hotstove.history.peers import RunTotals
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason
from hotstove.rules.fast_action.making import rating_maker
from hotstove.rules.fast_action.making.rating_maker import Norms, glove_work

# 0.3 runs and 0.06 steals for each of 2,000 times on base, home runs aside. Its ERA is 3.00.
LEAGUE = Norms(
    Batting(runs=750, hits=1550, home_runs=150, walks=550, hit_by_pitch=50, stolen_bases=120),
    Pitching(outs=2700, earned_runs=300),
    {},
    {},
    RunTotals(0, 0, 0, 0),
    0,
)


def man(batting=None, pitching=None):
    return PlayerSeason(Player("x", "", "X", "R", "R"), batting or Batting(), pitching, {})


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


@pytest.mark.parametrize(("earned", "top"), [(13, 9), (14, 8), (19, 8), (20, 7)])
def test_pb_adds_25_poor_innings_and_scales_to_a_league_of_4_00(earned, top):
    # 25 innings at 3.60 are 10 runs, so it is 9 x (earned + 10) / 112 x 4 / 3: 2.46, 2.57,
    # 3.11 and 3.21, about the cut-offs of 2.50 and 3.20.
    assert rating_maker.pb_top(Pitching(outs=3 * 87, earned_runs=earned), LEAGUE) == top


@pytest.mark.parametrize(
    ("runs", "steals", "grade"), [(71, 15, "B"), (70, 15, "C"), (70, 18, "B"), (81, 15, "A")]
)
def test_obr(runs, steals, grade):
    # On base 150 - 18 + 24 + 4 = 160 times, which calls for 9.6 steals. With 40 ordinary times,
    # (71 - 18 + 12 + 5.4 / 3) / 200 is 0.334, or 1.113 times the league's. B starts at 1.11.
    line = Batting(runs=runs, hits=150, home_runs=18, walks=24, hit_by_pitch=4, stolen_bases=steals)
    assert rating_maker.batting_ratings(man(line), LEAGUE, 162, 0)["OBR"] == grade


@pytest.mark.parametrize(("games", "grade"), [(36, "5"), (37, "4")])
def test_a_pitchers_games_missed(games, grade):
    # 162 - 4.5 x 30 - 2.3 x 7 reliefs is 10.9, and grade 5 starts at 11.
    line = Pitching(games, starts=30)
    assert rating_maker.pitching_ratings(man(pitching=line), 7, 162)["INJ"] == grade


def test_what_ranks_a_fielder_for_cd():
    line = Fielding(games=100, putouts=210, assists=40, errors=9, double_plays=70)
    places = Position.FIRST_BASE, Position.SHORTSTOP, Position.CATCHER, Position.LEFT_FIELD
    assert [glove_work(at, line) for at in places] == approx([0.7, 0.7, 0.4, 2.5])
