"""The base game's at-bat: PB, the cards, errors, BD and CD."""

import pytest

from hotstove.baseball.field import Position
from hotstove.baseball.play import Event
from hotstove.tabletop.play.ways import Way
from tests.rules.fast_action.dugout import CLEAN, ERROR, Dugout, batter, out, pitcher


@pytest.mark.parametrize("top", range(2, 13))
def test_a_pb_number_inside_the_range_selects_the_pitchers_card(top):
    for number in range(2, 13):
        card = Dugout(ratings={"P": f"PB 2-{top}"}).begin(str(number)).column.chart
        assert card == ("pitching-card" if number <= top else "batting-card")


@pytest.mark.parametrize(
    ("draws", "event", "result"),
    [
        ((batter("1BF"), "88", CLEAN), "single", "B R1 -, 0 out, 1 in"),
        ((batter("1B7"), CLEAN, "hold"), "single", "B R1 -, 0 out, 1 in"),
        ((batter("2B9"), CLEAN, "hold"), "double", "- B R1, 0 out, 1 in"),
        ((batter("3B8"), CLEAN), "triple", "- - B, 0 out, 2 in"),
        ((batter("HR"),), "home-run", "- - -, 0 out, 3 in"),
        ((batter("K"),), "strikeout", "R1 - R3, 1 out, 0 in"),
        ((batter("W"),), "walk", "B R1 R3, 0 out, 0 in"),
        ((batter("HPB"),), "hit-by-pitch", "B R1 R3, 0 out, 0 in"),
        # A hit from the pitcher's card is never checked for an error.
        ((pitcher("1BF"),), "single", "B R1 -, 0 out, 1 in"),
        ((pitcher("1B8"), "hold"), "single", "B R1 -, 0 out, 1 in"),
        ((pitcher("K"),), "strikeout", "R1 - R3, 1 out, 0 in"),
        ((pitcher("W"),), "walk", "B R1 R3, 0 out, 0 in"),
        ((pitcher("BK"), "Yes"), "balk", "- R1 -, 0 out, 1 in"),
        ((pitcher("PB"), "Yes"), "passed-ball", "- R1 -, 0 out, 1 in"),
        ((pitcher("WP"), "Yes"), "wild-pitch", "- R1 -, 0 out, 1 in"),
    ],
)
def test_each_result_of_both_cards(draws, event, result):
    game = Dugout("1-3")
    assert (game.pitch(*draws).event, game.result) == (event, result)


@pytest.mark.parametrize("result", ["BK", "PB", "WP"])
def test_a_stray_pitch_needs_a_runner_and_a_yes(result):
    assert Dugout().no_play(pitcher(result))
    assert Dugout("1--").no_play(pitcher(result), "No")


def test_the_out_code_is_read_under_the_batters_type():
    assert Dugout(ratings={"B": "CHT LP"}).begin("12", "88").field == "LP"


def test_lefty_righty_is_an_option_and_says_when_it_decides():
    assert Dugout().pitch("2", "11").event is Event.SINGLE
    play = Dugout(switches={"lefty-righty"}).pitch("2", "11")
    assert play.event is Event.STRIKEOUT
    assert "R v R, overrules the card" in play.trail[-1].words


def test_an_owner_who_reads_his_cards_gives_the_lefty_righty_number():
    game = Dugout("1--", switches={"lefty-righty"}, hands={"B": "LL"})
    game.session.change_way(next(way for way in Way if way.own_cards))
    assert "87 or 88" in game.begin().about
    game.session.type_in("87")
    assert game.result == "B - R1, 0 out, 0 in"


# Errors


@pytest.mark.parametrize("rating", range(11))
def test_a_fielder_errs_if_his_rating_is_inside_the_range(rating):
    for low in range(1, 11):
        game = Dugout(ratings={"CF": f"E {rating}"})
        play = game.pitch(out("F8*"), "10" if low == 10 else f"{low}-10")
        assert play.event == ("error" if rating >= low else "out")


def test_a_fielder_out_of_position_has_the_worst_ratings():
    stranger = "only 1B, E 0, CD 2"
    game = Dugout(ratings=dict.fromkeys(("SS", "C", "LF"), stranger))
    tags = [
        game.session.situation.fielder_tag(game.fielding, at.code, at)
        for at in (Position.SHORTSTOP, Position.CATCHER, Position.LEFT_FIELD)
    ]
    assert tags == ["E10 CD0", "E10 TC CD0", "E10 T2 CD0"]
    assert game.pitch(out("L6*"), "10").event is Event.ERROR


@pytest.mark.parametrize(
    ("kind", "bases", "outs", "ratings", "result"),
    [
        ("1", "1-3", 0, {}, "B R1 -, 0 out, 1 in"),
        ("1", "-2-", 1, {"R2": "OBR A"}, "B - R2, 1 out, 0 in"),
        ("1", "-2-", 2, {"R2": "OBR A"}, "B - -, 2 out, 1 in"),
        ("1", "-2-", 2, {"R2": "OBR B"}, "B - R2, 2 out, 0 in"),
        ("1", "123", 2, {"R2": "OBR B"}, "B R1 -, 2 out, 2 in"),
        ("1", "123", 2, {}, "B R1 R2, 2 out, 1 in"),
        ("2", "---", 0, {"B": "OBR B"}, "- B -, 0 out, 0 in"),
        ("2", "---", 0, {}, "B - -, 0 out, 0 in"),
        ("2", "1--", 0, {"B": "OBR A"}, "B - R1, 0 out, 0 in"),
        ("2", "-2-", 0, {}, "- B -, 0 out, 1 in"),
        ("2", "12-", 0, {}, "- B R1, 0 out, 1 in"),
        ("2", "--3", 0, {}, "- B -, 0 out, 1 in"),
        ("2", "-23", 0, {}, "- B -, 0 out, 2 in"),
        ("2", "1-3", 0, {"R1": "OBR D"}, "- B -, 0 out, 2 in"),
        ("2", "1-3", 0, {"R1": "OBR E"}, "- B R1, 0 out, 1 in"),
        ("2", "123", 1, {"R1": "OBR B"}, "- B R1, 1 out, 2 in"),
        ("2", "123", 2, {"R1": "OBR B"}, "- B -, 2 out, 3 in"),
        ("2", "123", 2, {}, "- B R1, 2 out, 2 in"),
        ("3", "-2-", 1, {}, "B R2 -, 1 out, 0 in"),
        ("3", "-2-", 2, {}, "B - R2, 2 out, 0 in"),
        ("3", "--3", 1, {}, "B - R3, 1 out, 0 in"),
        ("3", "--3", 2, {}, "B - -, 2 out, 1 in"),
        ("3", "1-3", 1, {}, "B R1 R3, 1 out, 0 in"),
        ("3", "1-3", 2, {}, "B R1 -, 2 out, 1 in"),
        ("3", "-23", 1, {}, "B R2 R3, 1 out, 0 in"),
        ("3", "-23", 2, {}, "B - R2, 2 out, 1 in"),
    ],
)
def test_errors_on_grounders(kind, bases, outs, ratings, result):
    game = Dugout(bases, outs, ratings=ratings)
    play = game.pitch(out("G6*"), ERROR, kind)
    assert (play.event, game.result) == ("error", result)
    assert [error.fielder for error in play.errors] == [Position.SHORTSTOP]


@pytest.mark.parametrize(
    ("kind", "hit", "bases", "ratings", "result"),
    [
        ("4", "1B8", "---", {"B": "OBR A"}, "- B -, 0 out, 0 in"),
        ("4", "2B8", "---", {"B": "OBR B"}, "- - B, 0 out, 0 in"),
        ("4", "2B8", "---", {"B": "OBR A"}, "- - -, 0 out, 1 in"),
        ("4", "1B8", "1--", {}, "- B -, 0 out, 1 in"),
        ("4", "1B8", "-2-", {}, "- B -, 0 out, 1 in"),
        ("4", "1B8", "12-", {}, "- B -, 0 out, 2 in"),
        ("4", "1B8", "--3", {}, "- - B, 0 out, 1 in"),
        ("4", "1B8", "1-3", {}, "- B R1, 0 out, 1 in"),
        ("4", "1B8", "-23", {}, "- - -, 0 out, 3 in"),
        ("5", "1B8", "---", {}, "- B -, 0 out, 0 in"),
        ("5", "1B8", "-2-", {}, "- B -, 0 out, 1 in"),
        ("5", "1B8", "-2-", {"CF": "T 5"}, "- - -, 1 out, 1 in"),
        ("5", "1B8", "--3", {"B": "OBR B"}, "- B -, 0 out, 1 in"),
        ("5", "1B8", "1-3", {}, "B - R1, 0 out, 1 in"),
        ("5", "1B8", "123", {}, "- - -, 0 out, 4 in"),
    ],
)
def test_errors_on_outfield_hits_cancel_the_extra_base(kind, hit, bases, ratings, result):
    game = Dugout(bases, ratings=ratings)
    play = game.pitch(batter(hit), ERROR, kind)
    assert (len(play.errors), game.result) == (1, result)


@pytest.mark.parametrize(
    ("kind", "bases", "ratings"),
    [
        ("4", "123", {}),
        ("5", "---", {"B": "OBR D"}),
        ("5", "1--", {}),
        ("5", "12-", {}),
        ("5", "-23", {}),
        ("5", "123", {"CF": "CD 1"}),
    ],
)
def test_outfield_types_that_are_no_error(kind, bases, ratings):
    offer = ("hold",) * (bases != "---")
    play = Dugout(bases, ratings=ratings).pitch(batter("1B8"), ERROR, kind, offer)
    assert (play.event, play.errors) == ("single", ())


def test_a_slow_batter_is_thrown_out_on_type_5_and_nobody_errs():
    game = Dugout("--3")
    assert game.pitch(batter("1B8"), ERROR, "5").errors == ()
    assert game.result == "- - -, 1 out, 1 in"


@pytest.mark.parametrize(
    ("code", "outs", "result"),
    [
        ("F2*", 0, "R1 - R3, 0 out, 0 in"),
        ("F4*", 0, "B R1 R3, 0 out, 0 in"),
        ("L5*", 2, "B R1 -, 2 out, 1 in"),
        ("F8*", 0, "B R1 -, 0 out, 1 in"),
        ("F8*", 2, "B - R1, 2 out, 1 in"),
    ],
)
def test_errors_on_balls_in_the_air_draw_no_type(code, outs, result):
    game = Dugout("1-3", outs, ratings={"C": "CD 1"})
    assert len(game.pitch(out(code), ERROR).errors) == 1
    assert game.result == result
    assert game.state.batter == ("B" if code == "F2*" else "B2")


# BD and CD


@pytest.mark.parametrize("special", ["BD", "CD"])
def test_clutch_plays_need_a_runner(special):
    assert Dugout().no_play(special)


def test_a_pitcher_at_bat_ignores_bd():
    game = Dugout("1--", ratings={"B": "CHT P"})
    assert game.no_play("BD")
    assert "A pitcher at bat ignores BD" in game.session.trail[0].words


def test_so_does_a_pitcher_with_a_hitters_card():
    game = Dugout()
    for _ in range(5):
        game.pitch(batter("W"))
    assert game.no_play("BD")
