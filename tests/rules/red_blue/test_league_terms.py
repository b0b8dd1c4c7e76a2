"""The formulas by which a league's real totals shape its cards, on made-up totals."""

from math import exp

from pytest import approx

from hotstove.history.peers import RunTotals, peers
from hotstove.history.seasons import load_season
from hotstove.history.stats import Batting, Fielding, Pitching
from hotstove.rules.red_blue.making.rating_maker import Norms


def league(errors=200, year=1980, runs=1200, turned=200, **batting):
    """Of 10,000 turns, which call for 1,200 runs."""
    line = Batting(at_bats=9000, walks=1000, hits=2400, runs=runs, double_plays=200, **batting)
    gloves = {"1B": Fielding(errors=errors, double_plays=turned)}
    return Norms(line, Pitching(), gloves, year, RunTotals(runs, 1200, runs, 1200))


def test_the_grids_give_the_errors_that_steals_and_throws_do_not_up_to_a_point():
    # (0.95 x 200 - 0.045 x 200 tries - 30) / 10,000
    assert league(stolen_bases=140, caught_stealing=60).reach_on_error == approx(0.0151)
    assert [league(x).reach_on_error for x in (0, 400, 2000)] == approx([0, 0.0295, 0.042])


def test_a_league_that_scored_more_on_the_same_hits_moves_its_runners_further():
    assert league(runs=1200 * exp(0.02)).league_drive - league().league_drive == approx(26 * 0.02)
    assert league(errors=250).league_drive < league().league_drive
    assert league(year=2020).league_drive < league(year=2019).league_drive
    assert league(year=1889).league_drive < league(year=1890).league_drive
    short = league()._replace(length=exp(-0.01))  # Its runs came in fewer innings than ours.
    assert short.league_drive - league().league_drive == approx(26 * -0.01)


def test_double_play_balls_go_halfway_to_the_fielders_count():
    assert league(turned=242).double_play_balls / league().double_play_balls == approx(1.1)


def test_runners_lean_toward_their_leagues_success_and_a_great_stealer_does_not():
    teams = peers(load_season(1915), "AL")
    men = [man for team in teams for man in team.players.values()]
    plain = Norms.of(teams)
    leaned = plain.leaned(men)
    assert sum(map(leaned.running, men)) < sum(map(plain.running, men))
    assert [leaned.running(man) for man in men if man.player.id == "cobbty01"] == [6]
