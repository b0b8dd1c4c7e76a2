"""The pitcher's codes, and the charts that they lead to."""

import pytest

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import Event
from hotstove.rules.red_blue.deck import SEQUENCE, SEQUENCE_AND_RED, SUM, SUM_AND_RED
from hotstove.tabletop.cards.player_cards import CardKind
from tests.rules.red_blue.dugout import Dugout, column

OUT, ON_FIRST = "- - -, 1 out, 0 in", "B - -, 0 out, 0 in"


def defense(rating, *args, **options):
    return Dugout(*args, ratings={"SS": f"DEF {rating}"}, **options)


def rows(codes, *args, **options):
    return Dugout(*args, ratings={"B": f"ROWS {codes}"}, **options)


@pytest.mark.parametrize(
    ("blue", "event"), {"2": "wild-pitch", "9": "passed-ball", "10": "balk"}.items()
)
def test_z_moves_the_runners_and_the_batter_stays(blue, event):
    game = Dugout("1-3")
    assert game.pitch("Z", blue).event == event
    assert (game.result, game.state.batter) == ("- R1 -, 0 out, 1 in", "B")


def test_z_hits_the_batter():
    game = Dugout("1-3")
    assert game.pitch("Z", "8").event is Event.HIT_BY_PITCH
    assert game.result == "B R1 R3, 0 out, 0 in"
    assert Dugout().after("Z", "12") == ON_FIRST


def test_z_with_nobody_on_starts_the_at_bat_again():
    game = Dugout()
    assert game.after("Z", "7", "Z", "11", "-", "K") == OUT
    assert game.session.played == 1


def test_two_balks_are_a_walk():
    game = Dugout()
    assert game.after("Z", "10") == "- - -, 0 out, 0 in"
    assert game.after("Z", "10") == ON_FIRST
    assert game.after("Z", "10") == "- B -, 0 out, 0 in"  # A new batter has a new count.


def test_a_balk_on_a_steal_counts_towards_the_walk():
    game = Dugout("1--")
    game.call("steal-second", "11/6")
    assert game.after("Z", "10") == "B - R1, 0 out, 0 in"


def test_w_is_a_walk_unless_his_numbers_cancel_it():
    assert Dugout().pitch("W").event is Event.WALK
    assert Dugout(ratings={"B": "WALK 4 9"}).pitch("W", "5").event is Event.WALK
    assert Dugout(ratings={"B": "WALK 4 9"}).pitch("W", "9", "HR").event is Event.HOME_RUN
    assert Dugout(ratings={"B": "WALK 4 9"}).pitch("-", "BB").event is Event.WALK


@pytest.mark.parametrize("code", ["G", "G+", "D", "F", "(F)", "SF", "(SF)", "L", "K"])
def test_k_makes_any_out_a_strikeout_which_nk_does_not_undo(code):
    game = Dugout("123", ratings={"P": "NK 7"})
    assert game.pitch("K", code).event is Event.STRIKEOUT
    assert game.result == "R1 R2 R3, 1 out, 0 in"


def test_k_leaves_hits_and_walks_alone_and_follows_a_split():
    assert Dugout().after("K", "1") == Dugout().after("K", "BB") == ON_FIRST
    assert Dugout().pitch("K", "INF", "7").event is Event.STRIKEOUT


def test_nk_is_a_fly_in_an_odd_inning_and_a_grounder_in_an_even_one():
    def strike(inning, blue):
        game = Dugout("1--", inning=inning, ratings={"P": "NK 5 6"})
        return game.pitch("-", "K", blue).ball, game.result

    assert strike(3, "5") == ("fly", "R1 - -, 1 out, 0 in")
    assert strike(4, "6") == ("grounder", "B - -, 1 out, 0 in")
    assert strike(4, "7") == (None, "R1 - -, 1 out, 0 in")


@pytest.mark.parametrize("code", ["1", "2+", "3", "HR", "BB"])
def test_d_lets_a_good_defense_stop_a_hit_or_a_walk(code):
    fly, grounder = (defense(1, "1--", inning=n).pitch("D", code, "13") for n in (1, 2))
    assert (fly.ball, fly.ends(), fly.fielder.in_outfield) == ("fly", {Base.PLATE: None}, True)
    assert (grounder.ball, grounder.ends()[Base.FIRST]) == ("grounder", None)
    assert defense(1).pitch("D", code, "14").outs == 0


def test_d_lets_a_bad_defense_make_an_error_that_nothing_stops():
    game = defense(-2, "1-3")
    assert game.pitch("D", "F", "21").event is Event.ERROR
    assert game.result == "B R1 -, 0 out, 1 in"
    assert defense(-2).after("D", "G", "22") == OUT


@pytest.mark.parametrize(("rating", "code"), [(0, "G"), (0, "1"), (3, "G"), (-3, "1"), (-4, "K")])
def test_d_draws_no_card_when_it_can_do_nothing(rating, code):
    assert defense(rating).after("D", code) == (ON_FIRST if code == "1" else OUT)


def test_8_either_way_is_certain():
    assert defense(8).after("D", "HR") == OUT
    assert defense(-8).pitch("D", "G").event is Event.ERROR


def test_the_infield_chart_comes_before_d_and_a_stopped_inf_is_g_plus():
    assert defense(2, "1--").after("D", "INF", "8", "11") == "- R1 -, 1 out, 0 in"
    assert defense(2, "1--").after("D", "1/G+", "8", "11") == "R1 - -, 1 out, 0 in"
    assert defense(-2).pitch("D", "INF", "7", "11").event is Event.ERROR


def test_a_good_defense_may_stop_an_e_and_the_pitchers_k_adds_4():
    assert defense(2, "1--").hit("E", "21") == "- R1 -, 1 out, 0 in"
    assert defense(2, "1--").hit("E", "22") == "B R1 -, 0 out, 0 in"
    assert defense(-3).after("K", "E", "13") == OUT
    assert defense(-3).after("K", "E", "14") == defense(-3).hit("E") == ON_FIRST


def test_no_pitchers_code_changes_a_liner_through_a_drawn_in_infield():
    for pitch in ("D", "K", "-1", "+1"):
        game = Dugout("--3", ratings={"SS": "DEF 8", "B": "ROWS K L HR"})
        game.call("infield-in")
        assert game.after(pitch, "@3") == "B - -, 0 out, 1 in"


@pytest.mark.parametrize(("rating", "caught"), [(-2, 1), (0, 3), (2, 5)])
def test_the_outfield_catches_a_long_ball_on_a_low_red(rating, caught):
    def play(red):
        return Dugout(ratings={"CF": f"OF {rating}"}).pitch("-", "HR/F", str(red))

    assert (play(caught).event, play(caught + 1).event) == (Event.OUT, Event.HOME_RUN)


def test_a_long_ball_is_never_caught_in_the_infield():
    for seed in range(20):
        game = Dugout()
        game.session.pile.seed = seed
        assert game.pitch("-", "HR/F", "1").fielder.in_outfield


def test_team_ratings_are_sums_of_the_men_in_the_field():
    ratings = {"SS": "DEF 5, IF 4", "2B": "DEF 5, IF 4", "LF": "OF -1", "SUB": "only C"}
    game = Dugout(ratings=ratings)
    assert game.session.situation.team_tag(game.fielding) == "DEF +8 · IF +5 · OF -1"
    game.change("SUB 5 SS")  # Out of position, he is -1.
    assert game.session.situation.team_tag(game.fielding) == "DEF +4 · IF +3 · OF -1"


@pytest.mark.parametrize("distance", [1, 2, 3])
def test_a_minus_is_the_pitchers_move_and_a_plus_the_batters(distance):
    reach = [f"{way} {n}" for n in range(1, distance + 1) for way in ("up", "down")]
    for sign, side, result in (("-", "fielding", OUT), ("+", "batting", "- - -, 0 out, 1 in")):
        game = rows("HR HR HR HR 1 K")
        assert game.begin(f"{sign}{distance}", "@6").side is getattr(game, side)
        assert game.options == ["stay", *reach]
        game.answer(f"{'down' if sign == '-' else 'up'} {distance}")
        assert game.result == result
    assert rows("HR HR HR HR 1 K").after(f"-{distance}", "@6", "stay") == ON_FIRST


def test_a_move_must_change_the_play():
    game = rows("BB 1 K")
    game.begin("-1", "@3")
    assert game.options == ["stay", "down 1"]
    assert rows("G F K").after("-1", "@3") == OUT
    assert rows("G+ K K", "1--").after("+1", "@3", "up 1") == "- R1 -, 1 out, 0 in"


def test_on_a_hit_and_run_a_strikeout_differs_from_a_line_out():
    game = rows("K L L", "1--")
    game.begin("-1", "@3", "up 1", tactic="hit-and-run")
    assert game.column == "steal-second 2"


@pytest.mark.parametrize("code", ["E", "INF", "1/G+", "2/G+", "3/F", "HR/F"])
def test_no_move_starts_or_ends_on_an_error_or_a_split_but_one_may_pass_over(code):
    game = rows(f"1 {code} K")
    game.begin("-2", "@2")
    assert game.options == ["stay", "down 2"]
    question = rows(f"HR {code} K").begin("+1", "@3")
    assert question is None or question.column.chart in ("infield", "catch")


def test_a_move_does_not_wrap():
    assert rows("1 1 1 1 K").after("-3", "@2") == ON_FIRST
    assert rows("K 1").after("-3", "@12") == ON_FIRST


def test_nobody_is_asked_about_a_worse_row_and_an_option_takes_the_best():
    assert rows("HR 1 HR").after("-1", "@3") == ON_FIRST
    assert rows("HR 1 K", switches={"best-row"}).after("-1", "@3") == OUT
    assert rows("HR 1 K", switches={"best-row"}).after("+1", "@3") == "- - -, 0 out, 1 in"


@pytest.mark.parametrize(
    ("shape", "homer", "below", "blue_4"),
    [
        (SUM, "7", "8", "4"),
        (SUM_AND_RED, "7/3", "8/3", "4/1"),
        (SEQUENCE, "26", "31", "13"),
        (SEQUENCE_AND_RED, "26/3", "31/3", "31/1"),
    ],
)
def test_cards_of_each_shape(shape, homer, below, blue_4):
    class Shaped(Dugout):
        @staticmethod
        def cards(text):
            cards = Dugout.cards(text)
            batting = column(CardKind.BATTING, shape, ["HR", "K"], [homer, *others])
            pitching = column(CardKind.PITCHING, shape, ["+1", "-"], [homer, *others])
            return cards._replace(
                batting=cards.batting._replace(ranges=batting),
                pitching=cards.pitching._replace(ranges=pitching),
            )

    others = [face for face in shape.faces if face != homer]
    assert Shaped().pitch(f"@{below}", f"@{homer}").event is Event.HOME_RUN
    assert Shaped().pitch(f"@{below}", f"@{below}").event is Event.STRIKEOUT
    assert Shaped().pitch(f"@{homer}", f"@{below}", "up 1").event is Event.HOME_RUN
    if "/" in below:  # The move stays in its column.
        assert Shaped().pitch(f"@{homer}", f"@{below[:-1]}4").event is Event.STRIKEOUT
    assert Shaped("1--").begin(f"@{blue_4}", tactic="hit-and-run").column.chart == "steal-second"


def test_a_switch_hitter_pulls_the_ball_away_from_the_pitchers_arm():
    def fielders(bats, throws):
        games = [Dugout(hands={"B": bats + "R", "P": "R" + throws}) for _ in range(30)]
        for seed, game in enumerate(games):
            game.session.pile.seed = seed
        return [game.pitch("-", "G").fielder for game in games]

    lefty, righty = fielders("L", "R"), fielders("R", "R")
    assert (fielders("S", "R"), fielders("S", "L")) == (lefty, righty)
    assert lefty.count(Position.FIRST_BASE) > righty.count(Position.FIRST_BASE)


def test_an_error_that_is_stopped_after_the_pitchers_k_is_a_strikeout():
    game = Dugout("1--", ratings={"P": "NK 7"})
    assert game.pitch("K", "E", "35").event is Event.STRIKEOUT
    assert game.result == "R1 - -, 1 out, 0 in"
    assert Dugout("1--").pitch("K", "E", "36").event is Event.ERROR


@pytest.mark.parametrize("inning", [1, 2])
def test_d_with_e_is_one_draw(inning):
    assert defense(2, "1--", inning=inning).after("D", "E", "21") == "- R1 -, 1 out, 0 in"
    assert defense(2, "1--", inning=inning).after("D", "E", "22") == "B R1 -, 0 out, 0 in"
    assert defense(-2, inning=inning).after("D", "E") == ON_FIRST


def test_the_one_draw_for_d_with_e_has_the_tired_factor():
    game = defense(2, inning=8)
    game.begin("D", "E")
    assert game.column == "defense 1"


@pytest.mark.parametrize("seed", range(8))
def test_the_hit_from_inf_is_an_infield_hit_that_no_outfield_catches(seed):
    game = Dugout("--3", inning=9)
    game.session.pile.seed = seed
    game.call("outfield-in")
    play = game.pitch("-", "INF", "8")
    assert (play.event, play.ball, play.fielder.in_outfield) == (Event.SINGLE, "grounder", False)
    assert game.result == "B - -, 0 out, 1 in"


@pytest.mark.parametrize("pitch", ["-1", "+1"])
def test_a_move_that_changes_who_is_left_on_base_is_offered(pitch):
    for move, result in (("stay", "B - -, 1 out, 0 in"), ("down 1", "R1 - -, 1 out, 0 in")):
        game = rows("G K", "1--")
        details = [option.detail for option in game.begin(pitch, "@2").options]
        assert details == ["ground out, leaves B on", "strikeout, leaves R1 on"]
        game.answer(move)
        assert game.result == result
    assert rows("G K", "1--", 2).after(pitch, "@2") == "3 out, 0 in"


@pytest.mark.parametrize("codes", ["G K", "K G"])
@pytest.mark.parametrize(("pitch", "left"), {"-1": "B", "+1": "R1"}.items())
def test_the_best_row_leaves_the_faster_man_on_for_the_offense(codes, pitch, left):
    ratings = {"B": f"ROWS {codes}, RUN 1", "R1": "RUN 5"}
    game = Dugout("1--", ratings=ratings, switches={"best-row"})
    assert game.after(pitch, "@2") == f"{left} - -, 1 out, 0 in"
