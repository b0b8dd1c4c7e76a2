"""The card formulas, on players whose seasons are well known and at each cut-off."""

import dataclasses
from functools import cache

import pytest

from hotstove.baseball.field import Position
from hotstove.history.peers import peers
from hotstove.history.seasons import load_season, load_team
from hotstove.history.stats import Batting, Fielding, Pitching, Reputation
from hotstove.rules.fast_action.making import rating_maker
from hotstove.rules.fast_action.making.rating_maker import norms_of
from hotstove.tabletop.situation import Kit
from hotstove.teams.catalog import card_set
from tests.rules.fast_action.dugout import RULES

SCHMIDT, CARLTON = "schmimi01", "carltst01"
STEPS = dict.fromkeys(Position, 0.010)


def cards(player, team="1980-PHI"):
    return card_set(RULES, team).cards[player]


@cache
def league():
    return norms_of(peers(load_season(1980), "NL"))


def someone(**changes):
    return dataclasses.replace(load_team("1980-PHI").players[SCHMIDT], **changes)


def test_mike_schmidt_in_1980():
    # 48 home runs, 12 steals, no sacrifices, 12 games missed.
    schmidt = cards(SCHMIDT)
    wanted = {"CHT": "RP", "BD": "2", "SP": "C", "SAC": "DD", "INJ": "5", "H&R": "0"}
    assert wanted.items() <= schmidt.batting.ratings.items()


def test_willie_wilson_in_1980():
    # 79 steals, 133 runs, 3 home runs, 5 sacrifices, one game missed.
    wanted = {"CHT": "SN", "OBR": "A", "SP": "A", "BD": "0", "SAC": "BB", "INJ": "1"}
    wilson = cards("wilsowi02", "1980-KCA").batting
    assert wanted.items() <= wilson.ratings.items()
    assert wilson.ranges.span("1BF") == "11-12"


def test_a_traded_mans_games_with_both_clubs_count_for_inj():
    # Jermaine Dye played 97 games for the Royals and 61 for the A's in 2001, so he missed 4.
    for club in ("2001-KCA", "2001-OAK"):
        assert cards("dyeje01", club).batting.ratings["INJ"] == "3"


def test_steve_carlton_in_1980():
    # 2 x 2.34 + (243 hits + 90 walks) / 38 starts is 13.4.
    carlton = cards(CARLTON)
    assert (carlton.pitching.ratings["SR"], carlton.pitching.ratings["RR"]) == ("13", "6")
    assert carlton.batting.ratings["CHT"] == "P"


def test_a_pure_reliever_has_no_sr():
    # McGraw: 2 x 1.46 + (62 + 23) / 57 games is 4.4, and half of 4 is 2.
    ratings = cards("mcgratu01").pitching.ratings
    assert (ratings["SR"], ratings["RR"]) == ("0", "2")


@pytest.mark.parametrize(
    ("count", "rating", "grades"),
    [
        (
            "stolen_bases",
            "SP",
            {0: "E", 1: "D", 9: "D", 10: "C", 19: "C", 20: "B", 29: "B", 30: "A"},
        ),
        ("sacrifice_bunts", "SAC", {1: "DD", 2: "CC", 4: "CC", 5: "BB", 7: "BB", 8: "AA"}),
        ("home_runs", "BD", {24: "0", 25: "1", 29: "1", 30: "2"}),
        ("home_runs", "CHT", {14: "RN", 15: "RP"}),
        (
            "games",
            "INJ",
            dict(zip((162, 161, 159, 157, 152, 142, 132, 82, 81), "012345678", strict=True)),
        ),
    ],
)
def test_batting_cut_offs(count, rating, grades):
    for value, grade in grades.items():
        man = someone(batting=Batting(at_bats=600, hits=150)._replace(**{count: value}))
        assert rating_maker.batting_ratings(man, league(), 162, 5)[rating] == grade


def test_hit_and_run_goes_by_the_strikeouts_on_the_card():
    grades = [rating_maker.batting_ratings(someone(), league(), 162, n)["H&R"] for n in range(4)]
    assert grades == ["2", "1", "1", "0"]


def test_error_ratings_by_errors_in_1000_chances():
    # A grade is 10 of them here. Only a man with no errors is E0.
    for errors, grade in {0: 0, 1: 1, 12: 1, 20: 2, 30: 3, 92: 9, 300: 10}.items():
        man = someone(fielding={Position.SHORTSTOP: Fielding(150, 1000 - errors, 0, errors)})
        (glove,) = rating_maker.fielding_ratings(man, league(), STEPS).values()
        assert glove["E"] == str(grade)


def test_a_league_that_outscored_its_hits_has_better_runners():
    def grades(norms):
        men = [x for x in load_team("1980-PHI").players.values() if x.batting.at_bats > 100]
        return [rating_maker.batting_ratings(man, norms, 162, 0)["OBR"] for man in men]

    assert league().daring < 0 < norms_of(peers(load_season(1930), "AL")).daring
    usual, daring = grades(league()), grades(league()._replace(daring=0.1))
    assert usual != daring
    assert all(new <= old for old, new in zip(usual, daring, strict=True))


def glove(position, *known):
    reputation = Reputation(gloves={"CF" if position.in_outfield else position.code: known})
    man = someone(fielding={position: Fielding(150, 300)}, reputation=reputation)
    (ratings,) = rating_maker.fielding_ratings(man, league(), STEPS).values()
    return ratings


def test_cd_and_arms_go_by_reputation():
    assert [glove(Position.SHORTSTOP, x)["CD"] for x in (50, 58, 70)] == ["0", "1", "2"]
    assert "".join(glove(Position.RIGHT_FIELD, 50, x)["T"] for x in (35, 48, 56, 70)) == "2345"
    assert "".join(glove(Position.CATCHER, 50, x)["T"] for x in (30, 47, 70)) == "CBA"


@pytest.mark.parametrize(
    ("era", "wins", "top"),
    [(2.5, 0, 9), (2.7, 0, 8), (3.4, 0, 7), (4.1, 20, 6), (4.1, 21, 7), (5.0, 12, 5), (5.0, 13, 6)],
)
def test_pb_goes_by_era_in_a_league_of_4_00(era, wins, top):
    average = league()._replace(pitching=Pitching(outs=2700, earned_runs=400))
    line = Pitching(outs=27_000, earned_runs=round(1000 * era), wins=wins)
    assert rating_maker.pb_tops(someone(pitching=line), average)[0] == top


def test_a_batters_card_gives_his_real_rate_of_home_runs():
    # 48 in 548 + 79 unintentional walks + 2 + 13 turns, at 128 numbers to a turn.
    numbers = len(cards(SCHMIDT).batting.ranges.faces("HR"))
    assert numbers == pytest.approx(128 * 48 / 642, abs=1.5)


@pytest.mark.parametrize("team", ["1871-BS1", "1884-WIL", "1927-NYA", "1943-HG", "2020-LAN"])
def test_every_card_is_playable_and_runs_in_the_printed_order(team):
    made = card_set(RULES, team)
    cards, profiles = (made.cards, {}), (made.profiles, {})
    RULES.check(Kit(cards=cards, profiles=profiles, charts=RULES.charts(), switches=frozenset()))
    for face in made.faces():
        spans = [span for _, span in face.ranges if span]
        assert spans == sorted(spans)
        assert face.ranges[-1][1].endswith("88")
