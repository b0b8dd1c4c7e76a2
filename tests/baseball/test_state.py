"""How innings and games end, and entries that cannot happen."""

from dataclasses import replace

import pytest

from hotstove.baseball.field import Base, Side
from hotstove.baseball.play import Event, Move, Play
from hotstove.baseball.state import ImpossibleEntry
from hotstove.baseball.wording import innings_pitched, ordinal
from tests.baseball.scorebook import Scorebook
from tests.rules.fast_action.dugout import CLEAN, ERROR, Dugout, batter, out


@pytest.mark.parametrize(
    ("plays", "status"),
    [
        ("K*3 HR K*48", "Final"),
        ("HR K*51", "Bottom of the 9th"),
        ("HR K*54", "Final"),
        ("K*54", "Top of the 10th"),
        ("K*54 HR K*3", "Bottom of the 10th"),
        ("K*54 HR K*3 HR K*9", "Top of the 12th"),
        ("K*57 HR", "Final, 10 innings"),
    ],
)
def test_when_a_game_ends(plays, status):
    assert Scorebook(plays).state.status == status


@pytest.mark.parametrize(
    ("bases", "draws", "event", "result"),
    [
        ("-23", (batter("2B8"),), "single", "B - R2, 1 out, 1 in"),
        ("-2-", (batter("2B8"),), "double", "- B -, 1 out, 1 in"),
        ("-2-", (batter("3B8"),), "double", "- B -, 1 out, 1 in"),
        ("1--", (batter("3B8"),), "triple", "- - B, 1 out, 1 in"),
        ("123", (batter("HR"),), "home-run", "- - -, 1 out, 4 in"),
        ("123", (batter("W"),), "walk", "B R1 R2, 1 out, 1 in"),
        ("-23", (out("G6*"), ERROR, "2"), "error", "B - R2, 1 out, 1 in"),
        ("--3", ("Z", "38"), "single", "B - -, 1 out, 1 in"),
        # With the winning run going, the defense has only one throw.
        ("12-", (batter("1B8"), CLEAN, "send", "11"), "single", "B R1 -, 1 out, 1 in"),
    ],
)
def test_a_game_ending_play_is_worth_what_the_winning_run_needs(bases, draws, event, result):
    game = Dugout(bases, 1, inning=9, home=True, score=(3, 3))
    assert (game.pitch(*draws).event, game.result, game.state.over) == (event, result, True)


def test_game_ending_interference_is_still_an_error():
    game = Dugout("123", inning=9, home=True)
    assert [error.fielder for error in game.pitch("Z", "43").errors] == [2]


def test_the_automatic_runner_is_the_last_batter_unless_he_pitches():
    book = Scorebook("K*54", automatic_runner=True)
    assert book.state.runners == (None, "R1", None)
    book.write("K*3")
    assert book.state.runners == (None, "RF", None)
    assert Scorebook("K*54").state.runners == (None, None, None)
    assert Scorebook("K*48", automatic_runner=True).state.runners == (None, None, None)


def test_the_session_places_the_automatic_runner():
    game = Dugout("---", 2, inning=9, home=True, automatic_runner=True, designated_hitter=True)
    game.strike_out()
    assert game.text == "DH starts the inning on second."


@pytest.mark.parametrize(
    ("plays", "reason"),
    [
        ("S8.1-2", "nobody is on first"),
        ("W W", "catches up"),
        ("W D7", "catches up"),
        ("K*2 W 64(1)3", "fourth out"),
        ("K*51 HR K", "already over"),
    ],
)
def test_an_impossible_play_is_named(plays, reason):
    with pytest.raises(ImpossibleEntry, match=reason):
        Scorebook(plays)


@pytest.mark.parametrize(
    ("move", "reason"),
    [(Move(Base.SECOND, Base.FIRST), "runs backwards"), (Move(Base.PLATE, Base.FIRST), "batter's")],
)
def test_an_impossible_move_is_named(move, reason):
    with pytest.raises(ImpossibleEntry, match=reason):
        Scorebook("D7").add(Play(Event.BALK, (move,)))


def test_clubs_of_one_nickname_are_told_apart():
    setup = Scorebook().setup
    old, new = (
        replace(team, name=name, nickname="Phillies")
        for team, name in zip(setup.teams, ("1980 Phillies", "2008 Phillies"), strict=True)
    )
    assert setup.nickname(Side.HOME) == "Gloves"
    assert setup._replace(teams=(old, new)).nickname(Side.HOME) == "2008 Phillies"
    assert setup._replace(teams=(old, old)).nickname(Side.AWAY) == "visiting Phillies"


def test_ordinals_and_innings():
    assert [ordinal(n) for n in (1, 2, 3, 11, 13, 21)] == [
        "1st",
        "2nd",
        "3rd",
        "11th",
        "13th",
        "21st",
    ]
    assert innings_pitched(17) == "5.2"
