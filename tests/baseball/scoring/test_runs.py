"""Runs batted in, sacrifices, steals and the proof. Rules 5.08 and 9.02-9.08."""

import pytest

from hotstove.baseball.scoring import tables
from tests.baseball.scorebook import Scorebook
from tests.rules.fast_action.dugout import ERROR, Dugout, batter, out

FIRST_AND_THIRD = "T9 W"
LOADED = "W W.1-2 W.2-3;1-2"
# Runs, RBI and double plays grounded into, and the last batter's at-bats.
BATTED_IN = {
    "1a": ("S8 PO1(E1/TH).1-2 S7.2-H", (1, 1, 0), 1),
    "2a": ("K S8 8/F E6/G.1-2 HR/F7.2-H;1-H HR/F9", (4, 4, 0), 1),
    "3a": ("T9 WP.3-H K", (1, 0, 0), 1),
    "3b": ("T9 PB.3-H K", (1, 0, 0), 1),
    "9a": (f"{FIRST_AND_THIRD} 64(1)3/GDP.3-H", (1, 0, 1), 1),
    "9b": (f"{FIRST_AND_THIRD} 64(1)/FO/G.3-H;B-1", (1, 1, 0), 1),
    "9c": (f"{FIRST_AND_THIRD} 64(1)/FO/G.3-H;BX1(4E3)", (1, 0, 0), 1),
    "10a": ("T9 K E6/G.3-H", (1, 1, 0), 1),
    "10b": ("T9 K K E6/G.3-H", (1, 0, 0), 1),
    **{f"11a {x}": (f"{LOADED} {x}.3-H;2-3;1-2", (1, 1, 0), 0) for x in ("W", "IW", "HP", "C/E2")},
    "11b": (f"{LOADED} W+WP.3-H;2-H;1-3", (2, 1, 0), 0),
    "12e": (f"{FIRST_AND_THIRD} K 3(B)6(1)/GDP.3-H", (1, 0, 1), 1),
}


@pytest.mark.parametrize("case", BATTED_IN)
def test_runs_batted_in(case):
    plays, totals, at_bats = BATTED_IN[case]
    book = Scorebook(plays)
    assert tuple(map(book.box.sides[0].total, ("R", "RBI", "GIDP"))) == totals
    assert book.stats(book.before.batter, "AB") == (at_bats,)


def test_a_dropped_relay_is_an_error_and_one_out():
    book = Scorebook(BATTED_IN["9c"][0])
    assert (book.stats("1B", "E"), book.state.outs) == ((1,), 1)


def test_a_balk_bats_nobody_in_and_the_batter_stays():
    book = Scorebook(f"{LOADED} BK.3-H;2-3;1-2")
    assert (book.stats("B", "R"), book.stats("B4", "RBI"), book.state.batter) == ((1,), (0,), "B4")


@pytest.mark.parametrize(
    ("plays", "reason"),
    [
        ("T9 8/SF.3-H", "RBI: B scored on B2's sacrifice fly."),
        ("T9 WP.3-H", "No RBI: B scored on P's wild pitch."),
        ("D7 S9.2-H(E9)", "No RBI: B scored on RF's error, not on B2's single."),
        (BATTED_IN["9c"][0], "No RBI: but for 1B's error, B3 would have hit into a double play."),
    ],
)
def test_the_reason_for_a_run_batted_in(plays, reason):
    assert [call.reason for call in Scorebook(plays).calls("rbi")] == [reason]


@pytest.mark.parametrize(
    ("third_out", "runs", "hits", "left"),
    [
        ("64(1)/FO/G.B-1", 0, 0, 2),
        ("53/G", 0, 0, 2),
        ("S7.3-H;1X3(75)", 1, 1, 1),
        ("S7.1X3(75)", 0, 1, 2),
        ("64(1)/FO/G.3-H;B-1", 0, 0, 2),
        ("53/G.3-H", 0, 0, 2),
    ],
    ids=["12a", "12b", "12c", "12d", "12a as he crosses", "12b as he crosses"],
)
def test_does_a_run_count_on_the_third_out(third_out, runs, hits, left):
    book = Scorebook(f"K K {FIRST_AND_THIRD} {third_out}")
    assert book.stats("B5", "RBI H") == (runs, hits)
    assert (book.state.clubs[0].runs, book.box.sides[0].left_on_base) == (runs, left)


@pytest.mark.parametrize(
    ("plays", "stats", "runs", "left"),
    [
        ("W D7.1-3 S8.3-H;2-3", (1, 0, 0, 1), 4, 2),
        ("D7 DGR.2-H", (1, 1, 0, 1), 4, 1),
        (f"{LOADED} HR/F7.3-H;2-H;1-H", (1, 0, 1, 4), 7, 0),
    ],
    ids=["13a", "13b", "13c"],
)
def test_a_game_ending_hit(plays, stats, runs, left):
    book = Scorebook(f"HR*3 K*3 HR*3 K*49 {plays}")
    box, (visitors, home) = book.box, book.box.sides
    earlier = Scorebook(f"HR*3 K*3 HR*3 K*49 {plays.rpartition(' ')[0]}").box.sides[1]
    hitter = book.before.batter
    gained = home.lines[hitter].stats - earlier.lines[hitter].stats
    assert tuple(gained[x] for x in ("H", "2B", "HR", "RBI")) == stats
    assert (home.total("R"), home.left_on_base, visitors.total("P_OUTS")) == (runs, left, 25)
    assert tables.notes(box)[-1] == "One out when the winning run scored."


@pytest.mark.parametrize(
    ("plays", "stats", "errors"),
    [
        ("T9 8/SF.3-H", {"SF": 1, "RBI": 1}, 0),
        ("T9 E8/SF.3-H;B-1", {"SF": 1, "RBI": 1}, 1),
        ("D9 9/F.2-3", {"AB": 1}, 0),
        ("W FC1/SH/BG.1-2;B-1", {"SH": 1}, 0),
        ("W E1/TH/SH/BG.1-2;B-1", {"SH": 1}, 1),
        ("W 16(1)/FO/BG.B-1", {"AB": 1}, 0),
    ],
    ids=[f"14{letter}" for letter in "abcdef"],
)
def test_sacrifices(plays, stats, errors):
    visitors, home = Scorebook(f"K {plays}").box.sides
    assert (+visitors.lines["B3"].stats, home.total("E")) == ({"PA": 1, **stats}, errors)


@pytest.mark.parametrize(
    ("plays", "counts"),  # Steals, caught stealing, errors and outs.
    [
        ("W SB2.1-3(E2/TH)", (1, 0, 1, 0)),
        ("W W.1-2 CS3(25).1-2", (0, 1, 0, 1)),
        ("W CS2(2E4).1-2", (0, 1, 1, 0)),
        ("W DI.1-2", (0, 0, 0, 0)),
        ("W PO1(13)", (0, 0, 0, 1)),
        ("W POCS2(136)", (0, 1, 0, 1)),
    ],
    ids=[f"15{letter}" for letter in "abcdef"],
)
def test_running(plays, counts):
    book = Scorebook(plays)
    visitors, home = book.box.sides
    assert (visitors.total("SB"), visitors.total("CS"), home.total("E"), book.state.outs) == counts


def test_a_third_out_on_the_bases_leaves_the_batter_to_lead_off():
    book = Scorebook("K K W POCS2(136) K K K")
    assert (book.stats("B4", "PA"), book.state.batter) == ((0,), "B4")


@pytest.mark.parametrize(
    ("on_base", "call", "stats"),
    [
        ("3B8", ("pitch", out("FD8")), {"SF": 1, "RBI": 1}),
        ("3B8", ("pitch", out("FD8*"), ERROR), {"SF": 1, "RBI": 1}),
        ("3B8", ("pitch", out("G6*"), ERROR, "1"), {"AB": 1, "RBI": 1}),
        ("2B8", ("pitch", out("FD9")), {"AB": 1}),
        ("1B8", ("sacrifice", "72"), {"SH": 1}),
        ("1B8", ("sacrifice", "71"), {"SH": 1}),
        ("1B8", ("sacrifice", "57"), {"AB": 1}),
        ("3B8", ("squeeze", "11"), {"SH": 1, "RBI": 1}),
        ("1B8", ("pitch", out("G6")), {"AB": 1, "GIDP": 1}),
        ("1B8", ("sacrifice", "78"), {"AB": 1}),
    ],
)
def test_sacrifices_as_our_rules_make_them(on_base, call, stats):
    game = Dugout()
    game.pitch(batter(on_base), "None")
    game.call(*call)
    assert +game.stats("B2") == {"PA": 1, **stats}


@pytest.mark.parametrize(
    ("number", "runner", "catcher"),
    [
        ("11", {"SB": 1}, {}),
        ("62", {"SB": 1}, {"E": 1}),
        ("48", {"CS": 1}, {"A": 1}),
        ("64", {"CS": 1}, {"A": 1}),
        ("66", {}, {}),
    ],
)
def test_steals_and_pickoffs(number, runner, catcher):
    game = Dugout()
    game.pitch(batter("W"))
    game.call("steal-second", number)
    assert (+game.stats("B"), +game.stats("C")) == ({"PA": 1, "BB": 1, **runner}, catcher)


def test_a_dropped_throw_is_an_assist_and_an_error():
    book = Scorebook("S8 CS2(2E4).1-2")
    assert (book.stats("C", "A E"), book.stats("2B", "PO E")) == ((1, 0), (0, 1))


def test_batting_around():
    book = Scorebook(
        "S8 W.1-2 D7.2-H;1-3 K IW S9.3-H;2-H;1-3 8/SF.3-H S7.1-2 HP.2-3;1-2 S8.3-H;2-H;1-2 43/G"
    )
    side = book.box.sides[0]
    assert (side.innings, side.total("H"), side.total("AB"), side.left_on_base) == ([6], 5, 7, 2)
    assert (book.stats("B", "AB H R RBI"), book.stats("P", "P_ER")) == ((2, 2, 1, 2), (6,))
    book.write("K*3")
    assert book.state.batter == "B3"


def test_the_proof():
    box = Scorebook("S8 W.1-2 54/SH/BG.2-3;1-2 C/E2.B-1 9/SF.3-H HP.2-3;1-2 64(1)/FO/G.B-1").box
    side = box.sides[0]
    assert [side.total(x) for x in ("AB", "BB", "HBP", "SH", "SF", "CI")] == [2, 1, 1, 1, 1, 1]
    assert (side.total("R"), side.left_on_base, box.sides[1].total("PO")) == (1, 3, 3)
    side.left_on_base -= 1
    assert not box.proves()
