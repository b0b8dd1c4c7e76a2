"""The play-by-play. Where the wording varies, a pattern allows for it."""

import re
from itertools import pairwise

import pytest

from tests.baseball.scorebook import Scorebook
from tests.rules.fast_action.dugout import CLEAN, ERROR, Dugout, batter, out

LEAD = r"The Bats take the lead, \d-0\."


@pytest.mark.parametrize(
    ("bases", "call", "pattern"),
    [
        ("---", ("pitch", batter("HR")), rf"B [^.]+\. {LEAD}"),
        ("123", ("pitch", batter("HR")), rf"B [^.]+ grand slam\. {LEAD}"),
        ("123", ("pitch", batter("W")), rf"[^.]+, forcing in R3\. {LEAD}"),
        ("1-3", ("pitch", batter("W")), r"[^.]+, loading the bases\."),
        ("1--", ("pitch", out("G6")), r"B [^.]*6-4-3[^.]*\."),
        ("1--", ("pitch", out("Gx6")), r"B [^.]+ short\. R1 is forced at second, 6-4\."),
        ("-2-", ("pitch", out("FD9")), r"[^.]+ right[^.]*\. R2 tags and takes third\."),
        (
            "12-",
            ("pitch", batter("1B8"), CLEAN, "send", "send", "third", "88"),
            r"B [^.]+ center\. R2 (scores|comes home)\. R1 is thrown out at third, 8-5\. "
            rf"B takes second on the throw\. {LEAD}",
        ),
        (
            "1-3",
            ("pitch", batter("1B8"), ERROR, "4"),
            r"B [^.]+\. R3 (scores|comes home)\. CF misplays the ball for an error\. "
            rf"R1 \w+ to third and B to second\. {LEAD}",
        ),
        ("12-", ("double-steal", "third", "11"), r"R2 steals third and R1 steals second\."),
        ("1--", ("sacrifice", "78"), r"B pops his bunt up to C\. R1 is doubled off first\."),
        (
            "--3",
            ("squeeze", "53"),
            r"The squeeze is on, but B misses the pitch\. R3 is caught stealing home\.",
        ),
        ("---", ("pitch", "Z", "38"), r"B [^.]+ right\. B is caught rounding first, 9-3\."),
        (
            "1--",
            ("steal-second", "64"),
            r"R1 tries to steal, and the throw beats him\. 2B drops the throw for an error\. "
            r"R1 is safe at second\.",
        ),
        ("---", ("pitch", "Z", "11"), r"C is ejected for arguing balls and strikes\."),
    ],
)
def test_a_play_is_told_once_and_in_order(bases, call, pattern):
    game = Dugout(bases, ratings={"B": "OBR B"})
    game.call(*call)
    assert re.fullmatch(pattern, game.text), game.text


@pytest.mark.parametrize(
    ("position", "ending"),
    [
        ({"score": (0, 3)}, "The Bats trail, 3-1."),
        ({"score": (0, 1)}, "That ties it, 1-1."),
        ({"score": (2, 1)}, "The Bats lead, 3-1."),
        ({"inning": 9, "home": True}, "The Bats win, 1-0."),
    ],
)
def test_the_score_follows_a_run(position, ending):
    game = Dugout(**position)
    game.pitch(batter("HR"))
    assert game.text.endswith(ending)


def test_batters_in_a_row_are_not_told_alike():
    game, told = Dugout(), []
    for _ in range(3):
        name = game.state.batter
        game.strike_out()
        told.append(game.text.replace(name, ""))
    assert all(a != b for a, b in pairwise(told))


@pytest.mark.parametrize(
    ("plays", "pattern"),
    [
        ("S", r"B singles\."),
        ("99", r"B is retired\."),
        ("6", r"B is retired by SS\."),
        ("DGR", r"B hits a ground-rule double\."),
        ("3E1", r"B is safe when P drops the throw for an error\."),
        ("C/E1", r"P is called for interference, and B takes first\."),
        ("W 99(1)/FO", r"B2 hits into a fielder's choice\. B is forced at second\."),
        ("W DI.1-2", r"B takes second on defensive indifference\."),
        ("W OA.1-2", r"B takes second\."),
        ("W K+WP.1-2", r"[^.]+\. B \w+ to second on a wild pitch\."),
        ("W K+SB2/NDP.1X2(64)", r"[^.,]+\. B steals second\. B is thrown out at second, 6-4\."),
        ("D7 W+CS3(25)", r"[^.]+\. B is caught stealing third, 2-5\."),
        ("T9 FC5.3X3(5)", r"[^.]+\. B is out trying to get back to third\."),
        ("W CS2(2E4)", r"B tries to steal[^.]+\. 2B drops the throw[^.]+\. B is safe at second\."),
        ("E6.B-2(E3/TH)", r"B reaches on an error by SS\. 1B throws [^.]+\. B \w+ to second\."),
        ("T9 FC4.3XH(42);BX1(23)", r"[^.]+\. B is [^.]+ 4-2\. B2 is thrown out at first, 2-3\."),
    ],
)
def test_a_real_play_is_told_with_nothing_made_up(plays, pattern):
    text = Scorebook(plays, year=1968).text
    assert re.fullmatch(pattern, text), text
