"""The user's word stands in place of the scorer's."""

import pytest

from hotstove.baseball.record import EARNED, NO, TEAM_UNEARNED, UNEARNED, Overruling, Topic
from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.scorer import score
from tests.baseball.scorebook import Scorebook

GAME = "K*3 HR K*39 >RP K*6 >RP2 K*3"  # C homers off B6. P wins, RP holds and RP2 saves.


def overruled(topic, *verdicts):
    book = Scorebook(GAME)
    for verdict in verdicts:
        book.add(book.calls(topic)[0].overruled(verdict))
    return book


@pytest.mark.parametrize(
    ("topic", "verdict", "player", "stat", "count", "note"),
    [
        ("run", UNEARNED, "B6", "P_ER", 0, "C's run in the 1st is unearned"),
        ("rbi", NO, "C", "RBI", 0, "C gets no RBI for C's run in the 1st"),
        ("win", "RP", "RP", "W", 1, "RP gets the win"),
        ("loss", "", "B6", "L", 0, "nobody gets the loss"),
        ("save", "", "RP2", "SV", 0, "nobody gets the save"),
    ],
)
def test_each_topic_changes_the_box_score(topic, verdict, player, stat, count, note):
    book = overruled(topic, verdict)
    assert Scorebook(GAME).stats(player, stat) == (1 - count,)
    assert book.stats(player, stat) == (count,)
    assert tables.notes(book.box)[-1] == f"Overruled: {note}."


def test_a_run_may_be_unearned_for_the_team_alone():
    book = overruled("run", TEAM_UNEARNED)
    assert (book.stats("B6", "P_ER"), book.box.sides[0].earned_runs) == ((1,), 0)
    assert "Team earned runs: Bats 0." in tables.notes(book.box)


def test_the_later_word_stands():
    book = overruled("run", UNEARNED, EARNED)
    assert (book.stats("B6", "P_ER"), book.calls("run")[0].overruling) == ((1,), None)
    assert overruled("win", "RP2", "RP").decisions["W"] == "RP"


def test_the_winner_has_no_save_or_hold():
    assert overruled("win", "RP2").decisions == {"W": "RP2", "L": "B6"}
    assert overruled("win", "RP").stats("RP", "W HLD") == (1, 0)
    book = Scorebook(GAME).add(Overruling(Topic.SAVE, "RP2", official=True))
    assert book.add(Overruling(Topic.WIN, "RP2")).decisions == {"W": "RP2", "L": "B6"}


def test_an_official_call_is_not_noted_as_the_users():
    book = Scorebook(GAME).add(Overruling(Topic.WIN, "RP", official=True))
    assert (book.decisions["W"], tables.notes(book.box)) == ("RP", ["HR: C."])


def test_rescoring_drops_the_overrulings():
    book = overruled("run", UNEARNED).add(Overruling(Topic.WIN, "RP"))
    visitors, home = score(book.record.rescored()).sides
    assert (visitors.total("P_ER"), home.lines["P"].stats["W"]) == (1, 1)
