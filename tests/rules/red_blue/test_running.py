"""The manager's decision, steals, and the hit and run."""

import pytest

from hotstove.baseball.tactics import Tactic
from tests.rules.red_blue.dugout import Dugout


@pytest.mark.parametrize(
    ("blue", "result", "errors"),
    [
        ("11", "- - B, 0 out, 2 in", 1),
        ("12", "- B R1, 0 out, 1 in", 0),
        ("24", "B R1 -, 0 out, 1 in", 0),
        ("55", "B R1 -, 0 out, 1 in", 1),
        ("56", "- B R1, 1 out, 0 in", 0),
        ("62", "B R1 -, 1 out, 0 in", 0),
    ],
)
def test_each_result_of_a_throw_home(blue, result, errors):
    game = Dugout("12-")
    play = game.pitch("-", "(1)", "send", "hold", "home", blue)
    assert (game.result, len(play.errors)) == (result, errors)


def test_the_defense_picks_its_throw_and_the_other_runner_gets_his_base():
    def both_go(*answers):
        return Dugout("12-").hit("(1)", "send", "send", *answers)

    assert both_go("home", "66") == "B - R1, 1 out, 0 in"
    assert both_go("third", "66") == "B - -, 1 out, 1 in"
    assert both_go("third", "12") == "- B R1, 0 out, 1 in"
    assert both_go("home", "11") == "- - B, 0 out, 2 in"
    assert both_go("cut-off") == "B R1 -, 0 out, 1 in"


def test_a_wild_throw_is_one_base_beyond_the_try():
    assert Dugout("1--").hit("(F)", "send", "second", "11") == "- - R1, 1 out, 0 in"


def test_a_star_moves_only_the_men_behind():
    assert Dugout("1-3").hit("(F)", "hold", "send", "second", "12") == "- R1 R3, 1 out, 0 in"


def test_a_runner_who_holds_blocks_the_man_behind():
    assert Dugout("12-").hit("(1)", "hold") == "B R1 R2, 0 out, 0 in"


def test_there_is_no_cut_off_when_it_could_save_nothing():
    assert Dugout("--3").hit("(F)", "send", "24") == "- - -, 1 out, 1 in"


def test_behind_a_winning_run_the_throw_goes_home_and_the_next_man_may_still_run():
    game = Dugout("12-", inning=9, home=True)
    assert game.hit("(1)", "send", "send", "66") == "B - R1, 1 out, 0 in"
    assert Dugout("12-", 2, inning=9, home=True).hit("1", "send", "66") == "3 out, 0 in"


@pytest.mark.parametrize(
    ("outfield", "red", "rating"),
    [(3, (), 2), (2, "4", 2), (2, "5", 3), (1, "2", 2), (0, (), 3), (-1, "2", 4), (-3, (), 4)],
)
def test_the_outfield_draws_after_the_runner_has_decided(outfield, red, rating):
    game = Dugout("--3", ratings={"CF": f"OF {outfield}"})
    game.begin("-", "(F)", "send", red)
    assert game.column == f"managers-decision {rating}"


@pytest.mark.parametrize(("run", "outfield", "rating"), [(0, 3, 0), (9, 0, 6), (7, 3, 5)])
def test_the_rating_is_kept_within_the_chart_after_every_change(run, outfield, rating):
    game = Dugout("--3", ratings={"R3": f"RUN {run}", "CF": f"OF {outfield}"})
    game.begin("-", "F", "send")
    assert game.column == f"managers-decision {rating}"


def test_on_a_circled_sf_a_4_takes_third_unless_the_outfield_makes_him_a_3():
    def fly(run, outfield=0):
        return Dugout("-2-", ratings={"R2": f"RUN {run}", "CF": f"OF {outfield}"})

    on_third = "- - R2, 1 out, 0 in"
    assert fly(4).hit("(SF)") == fly(5, 3).hit("(SF)") == on_third
    assert fly(4, 1).hit("(SF)", "send", "3") == fly(3, -1).hit("(SF)", "send", "2") == on_third
    assert fly(4, 1).begin("-", "(SF)", "send", "2", "third").column.name == "6"
    assert fly(2).begin("-", "(SF)", "send", "third").column.name == "4"


@pytest.mark.parametrize(
    ("bases", "tactic", "card", "result"),
    [
        ("1-3", "steal-second", "14", "- R1 R3, 0 out, 0 in"),
        ("1-3", "steal-second", "52", "- - R3, 1 out, 0 in"),
        ("1-3", "steal-second", "11/1", "- - R3, 1 out, 0 in"),
        ("1-3", "steal-second", "11/3", "- R1 R3, 0 out, 0 in"),
        ("1-3", "steal-second", "11/4", "- R1 -, 0 out, 1 in"),
        ("1-3", "steal-second", "13", "- - R1, 0 out, 1 in"),
        ("12-", "steal-third", "36", "R1 - R2, 0 out, 0 in"),
        ("12-", "steal-third", "41", "R1 - -, 1 out, 0 in"),
        ("12-", "steal-third", "11/3", "- R1 -, 0 out, 1 in"),
        ("1-3", "steal-home", "22", "R1 - -, 0 out, 1 in"),
        ("1-3", "steal-home", "23", "R1 - -, 1 out, 0 in"),
        ("1-3", "steal-home", "11/1", "- R1 -, 0 out, 1 in"),
    ],
)
def test_a_steal(bases, tactic, card, result):
    assert Dugout(bases).after(card, tactic=tactic) == result


def test_only_a_runner_above_6_has_a_second_chance_and_only_one():
    def steal(run, *cards):
        return Dugout("1--", ratings={"R1": f"RUN {run}"}).after(*cards, tactic="steal-second")

    assert steal(6, "64") == steal(7, "64", "52") == "- - -, 1 out, 0 in"
    assert steal(7, "63") == steal(7, "64", "51") == "- R1 -, 0 out, 0 in"


def test_on_a_double_steal_the_defense_picks_its_man():
    game = Dugout("12-", ratings={"R1": "RUN 1"})
    assert game.begin(tactic="double-steal").side is game.fielding
    game.answer("second")
    assert game.column == "steal-second 1"
    game.answer("33")
    assert game.result == "- - R2, 1 out, 0 in"


def allowed(game, tactic):
    return game.session.refusal(Tactic(tactic)) is None


def test_when_there_may_be_a_hit_and_run():
    states = ("---", "1--", "-2-", "--3", "12-", "1-3", "-23", "123")
    assert [x for x in states if allowed(Dugout(x, 1), "hit-and-run")] == ["1--", "12-", "1-3"]
    assert not allowed(Dugout("1--", 2), "hit-and-run")
    game = Dugout("1-3")
    game.call("infield-in")
    assert not allowed(game, "hit-and-run")


@pytest.mark.parametrize(("power", "number"), [(0, 4), (9.5, 4), (10, 5), (20, 5), (20.5, 6)])
def test_the_batters_power_picks_the_draw_on_which_the_runners_must_steal(power, number):
    for blue, face in {3: "12", 4: "22", 5: "14", 6: "51"}.items():
        game = Dugout("1--", ratings={"B": f"HR {power}"})
        game.begin(f"@{face}", tactic="hit-and-run")
        assert game.column == ("steal-second 2" if blue == number else "batting-card")
    game = Dugout("1--", ratings={"B": f"HR {power}"})
    game.begin(f"@1{number - 1}")
    assert game.column == "batting-card"


def test_the_at_bat_goes_on_after_the_runner_has_had_to_steal():
    game = Dugout("1-3")
    assert game.after("@22", "42", tactic="hit-and-run") == "- R1 R3, 0 out, 0 in"
    assert game.state.batter == "B"


def test_on_a_strikeout_the_runners_steal_at_minus_1_and_the_defense_picks_the_base():
    def strikeout(*answers):
        return Dugout("12-").after("-", "K", *answers, tactic="hit-and-run")

    assert strikeout("second", "42") == strikeout("third", "31") == "- R1 R2, 1 out, 0 in"
    assert strikeout("second", "43") == "- - R2, 2 out, 0 in"
    assert strikeout("third", "32") == "- R1 -, 2 out, 0 in"
    assert strikeout("second", "11/6") == "- R1 R2, 1 out, 0 in"  # A balk.


def test_when_the_infield_and_the_outfield_may_come_in():
    assert allowed(Dugout("--3", 2), "infield-in")
    assert not allowed(Dugout("12-"), "infield-in")
    assert allowed(Dugout("--3", 1, inning=9), "outfield-in")
    assert allowed(Dugout("--3", inning=7, innings=7), "outfield-in")
    for game in (Dugout("--3", inning=8), Dugout("--3", 2, inning=9), Dugout("12-", inning=9)):
        assert not allowed(game, "outfield-in")


@pytest.mark.parametrize(
    ("bases", "outs", "play", "still_in"),
    [
        ("1-3", 0, ("pitch", "-", "K"), (False, False)),
        ("-23", 0, ("pitch", "Z", "2"), (False, False)),
        ("1-3", 0, ("steal-second", "14"), (True, True)),
        ("1-3", 1, ("steal-second", "66"), (True, False)),
    ],
)
def test_they_go_back_after_the_batter_or_when_the_man_on_third_leaves(bases, outs, play, still_in):
    game = Dugout(bases, outs, inning=9)
    game.call("infield-in")
    game.call("outfield-in")
    game.call(*play)
    assert (game.session.situation.infield_in, game.session.situation.outfield_in) == still_in
