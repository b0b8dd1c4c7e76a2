"""Earned runs, and who is charged with them. Rule 9.16."""

import pytest

from hotstove.baseball.field import Base
from hotstove.baseball.lineups import pinch
from tests.baseball.scorebook import Scorebook
from tests.rules.fast_action.dugout import Dugout, batter, out

WILD_PICKOFF = "S8 PO1(E1/TH).1-2 S7.2-H"
EARNED_RUNS = {
    "1a stranded with clean play": (f"{WILD_PICKOFF} K K K", 1, 0),
    "1b a later homer earns it": (f"{WILD_PICKOFF} K HR/F7.1-H K K", 3, 3),
    "2a two-out error": ("K S8 8/F E6/G.1-2 HR/F7.2-H;1-H HR/F9 K", 4, 0),
    "2b leadoff error": ("E5/G K HR/F7.1-H K HR/F8 K", 3, 1),
    "3a wild pitch": ("T9 WP.3-H K K K", 1, 1),
    "3b passed ball": ("T9 PB.3-H K K K", 1, 0),
    "3c passed ball, then a hit": ("T9 PB.3-H K K S8 K", 1, 1),
    "3d strike three is wild": ("K K K+WP.B-1 HR/F7.1-H K", 2, 2),
    "3e strike three is passed": ("K K K+PB.B-1 HR/F7.1-H K", 2, 0),
    "4a dropped foul, then a homer": ("K FLE2 HR/F7 HR/F8 K HR/F9 K", 3, 1),
    "4b dropped foul, then an out": ("K FLE2 K HR/F7 K", 1, 1),
    "5 interference": ("63/G 8/F C/E2.B-1 W.1-2 HR/F9.2-H;1-H K", 3, 2),
    "10a one out, the run was coming anyway": ("T9 K E6/G.3-H K K", 1, 1),
    "10b two out, it was not": ("T9 K K E6/G.3-H K", 1, 0),
    "the passed ball is noted on the advance": ("K K K.B-1(PB) HR.1-H K", 2, 0),
    "dropped foul, then a run batted in": ("T9 FLE2 S8.3-H K K K", 1, 0),
    "interference forces a run": ("W W.1-2 W.2-3;1-2 C/E2.3-H;2-3;1-2 K K K", 1, 0),
    "a force on the man who reached is an out too": ("E6/G 64(1)/FO K HR.1-H K", 2, 0),
    "so is a double play": ("E6/G 64(1)3/GDP HR HR K", 2, 2),
    "an error fills the open base": ("D7 E5/G W.2-3;1-2 W.3-H;2-3;1-2 K K K", 1, 0),
    "in before the third out": ("T9 W K 8/SF.3-H;1X2(84)", 1, 1),
    "in before a third out that was dropped": ("T9 D7 K 7/SF.3-H;2X3(7E5) K", 1, 1),
    "a force is thrown away": ("K K W FC6/G.1-2(E6/TH) HR.2-H;1-H K", 3, 0),
    "a dropped throw on a steal": ("S8 CS2(2E4).1-2 HR.2-H K K K", 2, 1),
    "a single scores him from second anyway": ("S8 SB2.1-3(E2/TH) S8.3-H K K K", 1, 1),
    "an infield single does not": ("S8 SB2.1-3(E2/TH) S6.3-H K K K", 1, 0),
    "ball four is wild": ("T9 W+WP.3-H FLE2 K K K", 1, 1),
}


@pytest.mark.parametrize("case", EARNED_RUNS)
def test_earned_runs(case):
    plays, *runs = EARNED_RUNS[case]
    assert Scorebook(plays).stats("P", "P_R P_ER") == tuple(runs)


def test_the_official_mark_has_no_part_in_our_call():
    assert Scorebook("T9 S8.3-H(UR) K K K").stats("P", "P_ER") == (1,)


@pytest.mark.parametrize("pitch", ["WP", "PB"])
def test_four_strikeouts_in_an_inning_and_no_error(pitch):
    book = Scorebook(f"K K K+{pitch}.B-1 HR/F7.1-H K")
    assert (book.stats("P", "P_SO P_OUTS"), book.box.sides[1].total("E")) == ((4, 3), 0)


def test_the_catchers_errors():
    foul, interference = Scorebook("K FLE2 HR/F7"), Scorebook("63/G 8/F C/E2.B-1")
    assert (foul.stats("C", "E"), foul.stats("B2", "PA")) == ((1,), (1,))
    assert (interference.stats("C", "E"), interference.stats("B3", "PA AB")) == ((1,), (1, 0))


BEHIND_THE_STARTER = "K K E4/G >RP W.1-2 HR/F7.2-H;1-H K"
RELIEF = {
    "6a": (BEHIND_THE_STARTER, (1, 0), (2, 2), 0),
    "6b": ("K K W >RP E6/G.1-2 HR/F7.2-H;1-H K", (1, 0), (2, 0), 0),
    "7a": ("S8 >RP 64(1)/FO/G.B-1 HR/F7.1-H K K", (1, 1), (1, 1), 2),
    "7b": ("S8 >RP CS2(26) W HR/F7.1-H K K", (0, 0), (2, 2), 2),
    "7c": ("W >RP W.1-2 5(2)/FO/G.1-2;B-1 S8.2-H;1-2 K K", (1, 1), (0, 0), 1),
    "double play": ("W >RP W.1-2 5(2)3/GDP.1-2 HR.2-H K", (1, 1), (1, 1), 2),
}


@pytest.mark.parametrize("case", RELIEF)
def test_runs_after_a_change_of_pitchers(case):
    plays, starter, reliever, team = RELIEF[case]
    book = Scorebook(plays)
    assert (book.stats("P", "P_R P_ER"), book.stats("RP", "P_R P_ER")) == (starter, reliever)
    assert book.box.sides[1].earned_runs == team


@pytest.mark.parametrize(("year", "earned"), [(1968, 0), (1969, 2)])
def test_until_1969_a_reliever_had_the_benefit_of_earlier_errors(year, earned):
    assert Scorebook(BEHIND_THE_STARTER, year).stats("RP", "P_ER") == (earned,)


def test_a_pinch_runner_scores_on_the_account_of_the_pitcher_who_put_the_man_on():
    book = Scorebook("W")
    book.add(pinch(book.state, Base.FIRST, "PR")).write(">RP HR.1-H")
    assert (book.stats("PR", "R PA"), book.stats("B", "R")) == ((1, 0), (0,))
    assert (book.stats("P", "P_R"), book.decisions) == ((1,), {})


@pytest.mark.parametrize(
    ("plays", "runs", "earned", "left"),
    [
        ("K K HR/F7.2-H K", 2, 1, 0),
        ("FC6/G.2X3(65);B-1 HR/F7.1-H K K", 2, 1, 0),
        ("K K K", 0, 0, 1),
    ],
    ids=["8a", "8b", "8c"],
)
def test_the_automatic_runners_run_is_unearned(plays, runs, earned, left):
    book = Scorebook(f"K*54 {plays}", automatic_runner=True)
    visitors, home = book.box.sides
    assert book.stats("P", "P_R P_ER") == (runs, earned)
    assert (visitors.left_on_base, visitors.total("RBI"), home.total("E")) == (left, runs, 0)


def test_a_runner_moved_up_by_a_muffed_sacrifice_scores_an_earned_run():
    game = Dugout()
    game.pitch(batter("2B8"), "None")
    game.call("sacrifice", "71")
    game.pitch(out("FD7"))
    assert (game.stats("P")["P_R"], game.stats("P")["P_ER"]) == (1, 1)


@pytest.mark.parametrize(
    ("plays", "reason"),
    [
        (
            "T9 S8.3-H",
            "Earned: B scored on B2's single, with no help from an error or a passed ball.",
        ),
        ("E5/G >RP T9.1-H", "Unearned, and charged to P: B reached base on 3B's error."),
        ("K K E6/G HR.1-H", "Unearned: SS's error should have been the third out."),
        (
            "E6/G K K HR.1-H",
            "Unearned: but for SS's error, the inning would have ended on B3's strikeout.",
        ),
        ("E5/G T9.1-H", "Unearned: B reached base on 3B's error."),
        ("T9 PB.3-H K K K", "Unearned: without C's passed ball, B would have been left on third."),
        (
            "T9 PB.3-H K K S8 K",
            "Earned: B would have scored on B4's single even without C's passed ball.",
        ),
        ("FLE2 HR", "Unearned: B would have been out but for C's dropped foul."),
        (
            BEHIND_THE_STARTER,
            "Earned against RP but not the team: 2B's error should have been the third out, "
            "and a reliever gets no benefit from chances missed before he came in.",
        ),
    ],
)
def test_the_reason_for_the_last_run(plays, reason):
    assert Scorebook(plays).calls("run")[-1].reason == reason
