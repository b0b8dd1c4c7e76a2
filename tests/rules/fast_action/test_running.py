"""Throws, cut-offs, tag-ups and the defensive option play."""

import pytest

from hotstove.baseball.play import Mark
from tests.rules.fast_action.dugout import CLEAN, NORMAL_HIT, Dugout, batter, out, pitcher

SINGLE = pitcher("1B8")


@pytest.mark.parametrize(
    ("answers", "result"),
    [
        ("hold", "B R1 R2, 0 out, 0 in"),
        ("send hold 52", "B R1 -, 0 out, 1 in"),
        ("send hold 53", "B R1 -, 1 out, 0 in"),
        ("send send second", "B - R1, 0 out, 1 in"),
        ("send send home hold 53", "B - R1, 1 out, 0 in"),
        ("send send third hold 47", "B - -, 1 out, 1 in"),
        ("send send third send through 46", "- B R1, 0 out, 1 in"),
        ("send send home send through 53", "- B R1, 1 out, 0 in"),
        ("send send home send cut 52", "- B R1, 0 out, 1 in"),
        ("send send home send cut 53", "- - R1, 1 out, 1 in"),
    ],
)
def test_a_single_with_first_and_second(answers, result):
    # OBR C against T3: home on 11-52, third on 11-46, and the batter to second on 11-52.
    game = Dugout("12-", switches={"hit-types"})
    game.pitch(SINGLE, NORMAL_HIT, *answers.split())
    assert game.result == result


def test_a_cautious_lead_runner_who_goes_back_holds_up_those_behind():
    game = Dugout("12-", switches={"cautious-running", "hit-types"})
    game.pitch(SINGLE, NORMAL_HIT, "send", "send", "home", "send", "through", "53")
    assert game.result == "B R1 R2, 0 out, 0 in"


@pytest.mark.parametrize(("grade", "top"), list(zip("ABCDE", (66, 58, 52, 44, 36), strict=True)))
def test_the_batters_range_on_a_cut_off(grade, top):
    game = Dugout("-2-", ratings={"B": f"OBR {grade}"}, switches={"hit-types"})
    question = game.begin(SINGLE, NORMAL_HIT, "send", "home", "send", "cut")
    assert question.column.span("safe") == f"11-{top}"


@pytest.mark.parametrize(
    ("grade", "answers", "result"),
    [
        ("B", "send home 52", "- B -, 0 out, 1 in"),
        ("B", "send home 53", "- B -, 1 out, 0 in"),
        ("B", "send second", "B - -, 0 out, 1 in"),
        ("C", "send 52", "B - -, 0 out, 1 in"),
    ],
)
def test_in_the_base_game_a_fast_batter_takes_second_on_the_throw(grade, answers, result):
    game = Dugout("-2-", ratings={"B": f"OBR {grade}"})
    game.pitch(SINGLE, *answers.split())
    assert game.result == result


@pytest.mark.parametrize(
    ("hit", "relay"), [("2B7", (7, 5, 2)), ("2B8", (8, 6, 2)), ("2B9", (9, 4, 2))]
)
def test_the_base_games_relay_on_a_double(hit, relay):
    assert Dugout("1--").pitch(batter(hit), CLEAN, "send", "88").moves[-1].fielders == relay


TAG_UPS = {
    "A": (48, 41, 35, 26),
    "B": (45, 36, 27, 18),
    "C": (42, 33, 24, 15),
    "D": (36, 26, 21, 12),
}


@pytest.mark.parametrize("grade", TAG_UPS)
def test_the_tag_up_chart(grade):
    for arm, top in enumerate(TAG_UPS[grade], 2):
        game = Dugout("-2-", switches={"tag-ups"}, ratings={"R2": f"OBR {grade}", "LF": f"T {arm}"})
        assert game.begin(out("F7")).column.span("safe") == f"11-{top}"


def test_a_deep_fly_adds_20():
    game = Dugout("-2-", switches={"tag-ups"})
    assert game.begin(out("FD7")).column.span("safe") == "11-53"


@pytest.mark.parametrize(
    ("number", "result"), [("26", "- R1 -, 1 out, 1 in"), ("27", "- R1 -, 2 out, 0 in")]
)
def test_the_trailer_moves_up_on_a_tag_up_either_way(number, result):
    game = Dugout("1-3", switches={"tag-ups"}, ratings={"R3": "OBR D"})
    play = game.pitch(out("F8"), "send", number)
    assert game.result == result
    assert (Mark.SACRIFICE in play.marks) == (number == "26")


@pytest.mark.parametrize(
    ("outs", "code", "grade"), [(0, "F8", "E"), (2, "F8", "D"), (0, "F6", "D")]
)
def test_no_tag_up_for_obr_e_or_the_third_out_or_a_pop_up(outs, code, grade):
    game = Dugout("--3", outs, switches={"tag-ups"}, ratings={"R3": f"OBR {grade}"})
    assert game.pitch(out(code)).ends() == {0: None}


@pytest.mark.parametrize(
    ("answers", "result"),
    [
        ("hold", "- R1 R3, 1 out, 0 in"),
        ("send first", "- R1 -, 1 out, 1 in"),
        ("send home 35", "B R1 -, 0 out, 1 in"),
        ("send home 36", "B R1 -, 1 out, 0 in"),
    ],
)
def test_the_option_play(answers, result):
    game = Dugout("1-3")
    game.call("infield-in")
    game.pitch(out("G3"), *answers.split())
    assert game.result == result


@pytest.mark.parametrize(("grade", "top"), list(zip("ABCDE", (48, 42, 35, 32, 28), strict=True)))
def test_the_option_plays_ranges(grade, top):
    game = Dugout("--3", ratings={"R3": f"OBR {grade}"})
    game.call("infield-in")
    assert game.begin(out("G5")).column.span("safe") == f"11-{top}"
