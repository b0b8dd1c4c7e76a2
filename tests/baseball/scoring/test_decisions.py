"""Wins, losses and saves. Rules 9.17 and 9.19. K*6 is a whole inning, and P is the home starter."""

import pytest

from hotstove.baseball.field import Position, Side
from hotstove.baseball.record import GameCalled, LineupChange, Substitution
from tests.baseball.scorebook import Scorebook

SHORT_START = "K*3 HR*6 K*3 K*18 K*2"  # P has 14 outs, and leads 6-0.


@pytest.mark.parametrize(
    ("plays", "decisions"),
    [
        (f"{SHORT_START} >RP K*25", {"W": "RP", "L": "B6"}),
        (f"{SHORT_START} >RP HR*2 K*4 >RP2 K*18 >RP3 HR K*3", {"W": "RP2", "L": "B6"}),
        (f"{SHORT_START} K*4 >RP K*21", {"W": "P", "L": "B6", "SV": "RP"}),
        # P leaves ahead, RP lets in the tying run, and the home side goes ahead again.
        ("K*3 HR K*39 >RP HR K*3 HR K*3 >RP2 K*3", {"W": "RP", "L": "B6", "SV": "RP2"}),
        # The go-ahead run is the man whom P walked.
        ("K*48 W >RP HR.1-H K*3 HR K*3", {"W": "B6", "L": "P"}),
        ("HR K*6 >RP HR*6 K*3 HR*5 K*45", {"W": "B6", "L": "P"}),
        ("HR*5 K*3 HR*5 K*3 >RP HR K*48", {"W": "B6", "L": "RP"}),
        ("K*51 HR", {"W": "P", "L": "B6"}),
    ],
)
def test_who_wins_and_who_loses(plays, decisions):
    assert Scorebook(plays).decisions == decisions


def test_four_innings_are_enough_in_a_game_of_five():
    assert Scorebook(f"{SHORT_START} >RP K").add(GameCalled()).decisions["W"] == "P"


def test_four_innings_are_not_enough_in_a_game_of_seven():
    assert Scorebook(f"{SHORT_START} >RP K*13", innings=7).decisions["W"] == "RP"


@pytest.mark.parametrize(("year", "winner"), [(1949, "P"), (1950, "RP")])
def test_the_five_inning_minimum_dates_from_1950(year, winner):
    assert Scorebook(f"{SHORT_START} >RP K*25", year).decisions["W"] == winner


@pytest.mark.parametrize(
    ("plays", "decisions"),
    [
        ("K*3 HR K*23", {}),  # The visitors have made 14 outs.
        ("K*3 HR K*24", {"W": "P", "L": "B6"}),
        ("HR K*29", {}),  # They lead, and the home side has made 14.
        ("HR K*30", {"W": "B6", "L": "P"}),
        ("HR K*3 HR K*51", {}),
    ],
)
def test_a_called_game_has_decisions_only_if_it_is_regulation_and_won(plays, decisions):
    assert Scorebook(plays).add(GameCalled()).decisions == decisions


LEADING_IN_THE_EIGHTH = "HR*2 K*3 HR*3 K*39"


def test_a_brief_and_ineffective_reliever_may_be_passed_over():
    book = Scorebook(f"{LEADING_IN_THE_EIGHTH} K*2 W W.1-2 >RP HR.2-H;1-H HR K HR*4 K*3 >RP2 K*3")
    assert book.decisions == {"W": "RP2", "L": "B6"}
    assert "the scorer may choose" in book.calls("win")[0].reason


def test_the_choice_is_offered_even_when_it_is_not_taken():
    book = Scorebook(f"{LEADING_IN_THE_EIGHTH} K*2 >RP HR*2 K HR*2 K*3 >RP2 K*3")
    assert book.decisions == {"W": "RP", "L": "B6", "SV": "RP2"}
    assert "the scorer may choose RP2" in book.calls("win")[0].reason


@pytest.mark.parametrize(
    ("before", "after", "decisions"),
    [
        ("HR K*29", "HR*3 K >RP K*21", {"W": "P", "L": "B6", "SV": "RP"}),
        ("HR K*29", "K >RP K*3 HR*3 K*18", {"W": "RP", "L": "B6"}),
        ("HR K*23", "HR*3 K >RP K*27", {"W": "RP", "L": "B6"}),
    ],
)
def test_a_pitcher_who_is_pinch_hit_for_stays_of_record(before, after, decisions):
    book = Scorebook(before)
    book.add(Substitution(Side.HOME, (LineupChange("SUB", 9, Position.PINCH_HITTER),)))
    book.write(after)
    assert book.decisions == decisions


@pytest.mark.parametrize(
    ("lead", "before", "after", "saved"),
    [
        (3, "K*45", "K*3", True),
        (3, "K*46", "K*2", False),
        (2, "K*47", "K", True),
        (5, "K*47 W W.1-2 W.2-3;1-2", "K", True),
        (4, "K*45", "HR*3 K*3", False),
        (10, "K*33", "K*15", True),
        (10, "K*34", "K*14", False),
    ],
)
def test_saves(lead, before, after, saved):
    book = Scorebook(f"K*3 HR*{lead} {before} >RP {after}")
    assert book.decisions == {"W": "P", "L": "B6", **({"SV": "RP"} if saved else {})}


def test_a_save_goes_by_the_lead_at_his_first_pitch():
    book = Scorebook("K*45")
    book.add(Substitution(Side.HOME, (LineupChange("RP", 9, Position.PITCHER),)))  # For a hurt man.
    book.write("HR K*6")
    assert book.decisions == {"W": "P", "L": "B6", "SV": "RP"}


@pytest.mark.parametrize(
    ("lead", "before", "after", "years"),
    [
        (9, "K*47", "K", {1969, 1973}),
        (3, "K*45", "K*3", {1969, 1973, 1975}),
        (1, "K*47", "K", {1969, 1973, 1974, 1975}),
    ],
)
def test_the_older_save_rules(lead, before, after, years):
    plays, tried = f"K*3 HR*{lead} {before} >RP {after}", (1968, 1969, 1973, 1974, 1975)
    assert {year for year in tried if "SV" in Scorebook(plays, year).decisions} == years


@pytest.mark.parametrize(
    ("lead", "relief", "stats"),  # Holds, blown saves, inherited runners and those who scored.
    [
        (3, ">RP K*6", (1, 0, 0, 0)),
        (4, ">RP K*6", (0, 0, 0, 0)),
        (4, "W W.1-2 >RP S8.2-H;1-2 K*6", (1, 0, 2, 1)),
        (1, "T9 >RP S8.3-H K*6", (0, 1, 1, 1)),
        (2, ">RP W", (0, 0, 0, 0)),
    ],
)
def test_a_relievers_line(lead, relief, stats):
    book = Scorebook(f"K*3 HR*{lead} K*39 {relief} >RP2 K")
    assert book.stats("RP", "HLD BS P_IR P_IS") == stats


def test_the_automatic_runner_is_not_inherited():
    assert Scorebook("K*54 >RP HR.2-H", automatic_runner=True).stats("RP", "P_IR P_R") == (0, 2)


def test_the_reasons_for_the_decisions():
    book = Scorebook("K*3 HR*5 K*39 >RP K*9")
    assert [call.reason for call in book.box.judgments[-3:]] == [
        "P went seven innings and left with a lead that was never lost.",
        "B6 is charged with C's run in the 1st, which put the Gloves ahead for good.",
        "No save: RP came in with a lead of five.",
    ]
