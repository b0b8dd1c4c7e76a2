"""The sacrifice and the suicide squeeze."""

import pytest

from hotstove.baseball.play import Event, Mark
from tests.rules.fast_action.dugout import BATTERS
from tests.rules.red_blue.dugout import Dugout


@pytest.mark.parametrize(
    ("bases", "blue", "result"),
    [
        ("12-", "2", "B R1 R2, 0 out, 0 in"),
        ("12-", "3", "R1 R2 -, 1 out, 0 in"),
        ("12-", "4", "B R1 -, 1 out, 0 in"),
        ("-2-", "4", "B - -, 1 out, 0 in"),
        ("12-", "7", "- R1 R2, 1 out, 0 in"),
        ("12-", "10", "R1 R2 -, 0 out, 0 in"),
        ("12-", "11", "B R1 R2, 0 out, 0 in"),
        ("12-", "12", "- R1 -, 2 out, 0 in"),
        ("1--", "12", "- - -, 2 out, 0 in"),
        ("-2-", "12", "- - -, 2 out, 0 in"),
    ],
)
def test_a_good_bunters_sacrifice(bases, blue, result):
    assert Dugout(bases).after(blue, tactic="sacrifice") == result


@pytest.mark.parametrize(
    ("bunter", "cards", "result"),
    [
        ("good", "2", "R1 - -, 2 out, 0 in"),
        ("good", "3", "B R1 -, 0 out, 1 in"),
        ("good", "4", "R1 - R3, 0 out, 0 in"),
        ("good", "6", "- R1 -, 1 out, 1 in"),
        ("good", "7 22", "R1 - -, 0 out, 1 in"),
        ("good", "7 23", "R1 - -, 1 out, 0 in"),
        ("good", "11", "B R1 -, 0 out, 1 in"),
        ("bad", "6 22", "R1 - -, 1 out, 1 in"),
        ("bad", "6 23", "R1 - -, 2 out, 0 in"),
    ],
)
def test_a_squeeze(bunter, cards, result):
    game = Dugout("1-3", ratings={"B": f"BUNT {bunter}"})
    assert game.after(*cards.split(), tactic="squeeze") == result


def test_the_defense_may_stop_the_error():
    def bunt(card):
        game = Dugout("1--", ratings={"SS": "DEF 1"})
        return game.after("11", card, tactic="sacrifice")

    assert (bunt("13"), bunt("14")) == ("- R1 -, 1 out, 0 in", "B R1 -, 0 out, 0 in")


@pytest.mark.parametrize("strike", [("sacrifice", "10"), ("squeeze", "4"), ("squeeze", "7", "22")])
@pytest.mark.parametrize(("pitch", "reach"), {"-": 1, "-1": 2, "-3": 3, "+1": 0}.items())
def test_a_strike_adds_minus_1_when_he_swings_away(strike, pitch, reach):
    bases = "1--" if strike[0] == "sacrifice" else "--3"
    game = Dugout(bases, ratings={"B": "ROWS HR K"})
    game.call(*strike)
    if game.begin(pitch, "@2"):
        assert game.options == ["stay", *(f"down {n + 1}" for n in range(reach))]
    assert bool(game.session.question) == bool(reach)


def test_the_strike_lasts_for_one_batter():
    game = Dugout("1--", ratings={"B2": "ROWS HR K"})
    game.call("sacrifice", "10")
    game.call("sacrifice", "7")
    assert game.pitch("-", "@2").event is Event.HOME_RUN


def test_a_miss_that_ends_the_inning_leaves_no_strike():
    game = Dugout("--3", 1)
    game.call("squeeze", "4")
    game.call("squeeze", "8", "66")
    assert (game.result, game.session.situation.strikes) == ("3 out, 0 in", 0)


def test_a_second_foul_is_a_strikeout_and_the_runner_stays():
    for bases, tactic, foul in (("1--", "sacrifice", "10"), ("--3", "squeeze", "4")):
        game = Dugout(bases)
        game.call(tactic, foul)
        assert game.call(tactic, foul).event is Event.STRIKEOUT
        assert (game.state.bases, game.state.outs) == (bases, 1)


def test_two_misses_are_a_strikeout():
    game = Dugout("-23")
    game.call("squeeze", "7", "11/4")  # A balk puts a new man on third.
    assert game.call("squeeze", "7", "22").event is Event.STRIKEOUT
    assert game.result == "- - -, 1 out, 2 in"


def test_only_a_foul_on_the_squeeze_makes_a_bad_bunter_and_not_of_his_pinch_hitter():
    game = Dugout("1--")
    game.call("sacrifice", "10")
    assert game.begin(tactic="sacrifice").column.name == "good"
    game = Dugout("--3")
    game.call("squeeze", "4")
    game.change("PH 1 PH")
    assert game.begin(tactic="squeeze").column.name == "good"


@pytest.mark.parametrize(
    ("bases", "blue", "result", "sacrifice"),
    [
        ("1-3", "7", "- R1 R3, 1 out, 0 in", True),
        ("--3", "7", "- - R3, 1 out, 0 in", False),
        ("-23", "7", "- R2 R3, 1 out, 0 in", False),
        ("123", "7", "R1 R2 R3, 1 out, 0 in", False),
        ("1-3", "4", "B - R3, 1 out, 0 in", False),
        ("-23", "4", "- R2 R3, 1 out, 0 in", False),
        ("123", "4", "B R1 R2, 1 out, 0 in", False),
        ("1-3", "12", "- - R3, 2 out, 0 in", False),
        ("--3", "12", "- - R3, 1 out, 0 in", False),
        ("123", "12", "- R1 R2, 2 out, 0 in", False),
        ("1-3", "2", "B R1 -, 0 out, 1 in", False),
        ("1-3", "11", "B R1 -, 0 out, 1 in", True),
        ("--3", "11", "B - -, 0 out, 1 in", False),
    ],
)
def test_the_man_on_third_holds_on_a_sacrifice(bases, blue, result, sacrifice):
    game = Dugout(bases)
    play = game.call("sacrifice", blue)
    assert (game.result, Mark.SACRIFICE in play.marks) == (result, sacrifice)


@pytest.mark.parametrize(
    ("tactic", "bunter", "blue", "result", "batted_in"),
    [
        ("sacrifice", "good", "7", "3 out, 0 in", 0),
        ("sacrifice", "good", "4", "3 out, 0 in", 0),
        ("sacrifice", "good", "12", "3 out, 0 in", 0),
        ("sacrifice", "good", "11", "2 out, 1 in", 0),
        ("squeeze", "good", "6", "3 out, 0 in", 0),
        ("squeeze", "good", "2", "3 out, 0 in", 0),
        ("squeeze", "good", "3", "2 out, 1 in", 1),
        ("squeeze", "good", "11", "2 out, 1 in", 0),
        ("squeeze", "bad", "6", "3 out, 0 in", 0),  # The strikeout ends it, with no steal to draw.
    ],
)
def test_a_bunt_with_two_out_is_an_at_bat_and_no_sacrifice(tactic, bunter, blue, result, batted_in):
    game = Dugout(ratings={BATTERS[4]: f"BUNT {bunter}"})
    game.strike_out(2)
    game.hit("3")
    game.hit("BB")
    game.call(tactic, blue)
    line = game.stats(BATTERS[4])
    assert game.result.endswith(result)
    assert (line["AB"], line["SH"], line["RBI"]) == (1, 0, batted_in)
