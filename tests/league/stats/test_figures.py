"""A worked example of each figure. Every count differs, so that no wrong term can pass."""

import pytest
from pytest import approx

from hotstove.baseball.field import Position
from hotstove.baseball.team import Player
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason
from hotstove.league.stats.figures import (
    BATTING,
    CATEGORIES,
    PITCHING,
    FigureSet,
    new_line,
    real_line,
    summed,
)
from hotstove.league.stats.table import CellKind, StatColumn

BATTED = {
    **{"G": 150, "PA": 581, "AB": 500, "R": 90, "H": 160, "2B": 30, "3B": 7, "HR": 25},
    **{"RBI": 101, "BB": 60, "IBB": 11, "SO": 85, "SB": 19, "CS": 6, "HBP": 9, "SH": 4, "SF": 8},
    **{"GIDP": 13, "E": 17},
}
PITCHED = {
    **{"P_G": 38, "GS": 33, "CG": 12, "SHO": 3, "W": 18, "L": 10, "SV": 2, "P_OUTS": 722},
    **{"P_BF": 1010, "P_H": 215, "P_R": 95, "P_ER": 82, "P_HR": 21, "P_BB": 71, "P_SO": 188},
    **{"P_HBP": 5, "P_WP": 14, "P_BK": 1},
}
LINE = summed([BATTED, PITCHED])  # One man's, so that a figure may also take from the wrong half.

ON_BASE = (160 + 60 + 9) / (500 + 60 + 9 + 8)  # Rule 9.21(f): sacrifice flies count, bunts do not.
SLUGGING = (98 + 2 * 30 + 3 * 7 + 4 * 25) / 500  # 160 - 30 - 7 - 25 is 98 singles.
INNINGS = 240 + 2 / 3
RATES = {
    "AVG": (160 / 500, ".320"),
    "OBP": (ON_BASE, ".397"),  # 229 / 577
    "SLG": (SLUGGING, ".558"),  # 279 / 500
    "OPS": (ON_BASE + SLUGGING, ".955"),
    "ERA": (9 * 82 / INNINGS, "3.07"),
    "WHIP": ((71 + 215) / INNINGS, "1.19"),  # Hit batters do not count.
}


def shown(figures):
    return {name: x.column.show(x.of(LINE)) for name, x in figures.items() if name not in RATES}


@pytest.mark.parametrize("name", RATES)
def test_a_rate(name):
    figure, (value, text) = (BATTING | PITCHING)[name], RATES[name]
    assert figure.of(LINE) == approx(value)
    assert figure.column.show(figure.of(LINE)) == text


def test_every_other_batting_figure_is_the_count_of_its_name():
    assert shown(BATTING) == {name: str(x) for name, x in BATTED.items() if name != "IBB"}


def test_every_other_pitching_figure_is_the_pitchers_count():
    assert shown(PITCHING) == {
        **{"G": "38", "GS": "33", "CG": "12", "SHO": "3", "W": "18", "L": "10", "SV": "2"},
        "IP": "240.2",  # 722 outs are 240 innings and two outs.
        **{"H": "215", "R": "95", "ER": "82", "HR": "21", "BB": "71", "SO": "188"},
    }


@pytest.mark.parametrize("name", RATES)
def test_a_rate_of_nothing_is_blank(name):
    assert (BATTING | PITCHING)[name].of(new_line()) is None


def test_a_man_who_only_walked_has_an_on_base_average_and_no_other():
    rates = [
        BATTING[name].of(summed([{"PA": 2, "BB": 2}])) for name in ("AVG", "OBP", "SLG", "OPS")
    ]
    assert rates == [None, 1, None, None]


def test_a_hitless_batter_and_a_scoreless_pitcher_have_zeros_and_not_blanks():
    line = summed([{"AB": 4, "P_OUTS": 3}])
    assert [(BATTING | PITCHING)[name].of(line) for name in RATES] == [0] * 6


def test_a_star_puts_the_real_figure_beside_the_replays():
    sheet, real = FigureSet(BATTING, "H AVG* HR*"), summed([{"AB": 400, "H": 100, "HR": 3}])
    assert [x.name for x in sheet.columns] == ["H", "AVG", "Real AVG", "HR", "Real HR"]
    assert sheet.cells(LINE, real) == [160, 160 / 500, 100 / 400, 25, 3]
    assert sheet.cells(LINE) == [160, 160 / 500, None, 25, None]


def test_only_era_and_whip_are_led_by_the_lowest_and_only_rates_need_qualifying():
    assert {name for name, x in CATEGORIES.items() if x.lowest} == {"ERA", "WHIP"}
    assert {name for name, x in CATEGORIES.items() if x.is_rate} == RATES.keys()
    assert [CATEGORIES[x].figure.of(LINE) for x in ("H", "BB", "SO")] == [160, 60, 188]


def test_a_real_season_has_each_count_under_the_box_scores_name():
    batting = Batting(
        **{"games": 150, "at_bats": 500, "runs": 90, "hits": 160, "doubles": 30, "triples": 7},
        **{"home_runs": 25, "runs_batted_in": 101, "stolen_bases": 19, "caught_stealing": 6},
        **{"walks": 60, "intentional_walks": 11, "strikeouts": 85, "hit_by_pitch": 9},
        **{"sacrifice_bunts": 4, "sacrifice_flies": 8, "double_plays": 13},
    )
    pitching = Pitching(
        **{"games": 38, "starts": 33, "complete_games": 12, "wins": 18, "losses": 10, "saves": 2},
        **{"outs": 722, "batters_faced": 1010, "hits": 215, "runs": 95, "earned_runs": 82},
        **{"home_runs": 21, "walks": 71, "strikeouts": 188, "hit_batters": 5},
        **{"wild_pitches": 14, "balks": 1, "shutouts": 3},
    )
    gloves = {Position.PITCHER: Fielding(errors=2), Position.LEFT_FIELD: Fielding(errors=15)}
    man = PlayerSeason(Player("x", "", "X", "R", "R"), batting, pitching, gloves)
    assert real_line(man) == LINE  # PA is 500 + 60 + 9 + 4 + 8, and E is 2 + 15.


@pytest.mark.parametrize(
    ("kind", "cell", "text"),
    [
        (CellKind.AVERAGE, 2 / 3, ".667"),
        (CellKind.AVERAGE, 1.25, "1.250"),
        (CellKind.AVERAGE, 0, ".000"),
        (CellKind.RATE, 2 / 3, "0.67"),
        (CellKind.TENTHS, 4.5, "4.5"),
        (CellKind.INNINGS, 19, "6.1"),
        (CellKind.PERCENT, 2 / 3, "67%"),
        (CellKind.COUNT, 0, "0"),
        (CellKind.RATE, None, ""),
    ],
)
def test_how_a_figure_is_written(kind, cell, text):
    assert StatColumn("", kind).show(cell) == text
