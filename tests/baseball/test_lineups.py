"""Substitutions. The side in the field bats C 1B 2B 3B SS LF CF RF, then P or DH."""

import pytest

from hotstove.baseball.field import Position
from hotstove.baseball.lineups import check_lineup, with_spot
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.team import LeagueRules, Spot
from hotstove.errors import IllegalMove
from hotstove.tabletop.play.session import Need, Session
from tests.rules.fast_action.dugout import Dugout, batter

DH = {"designated_hitter": True}


def order(game):
    return " ".join(spot.player for spot in game.state.clubs[game.fielding].lineup.order)


def test_a_pinch_hitter_and_a_pinch_runner_must_then_be_given_positions():
    game = Dugout("1--", 2, inning=5)
    game.change("PR 9 PR")
    assert (game.text, game.state.runners[0]) == ("PR runs for R1.", "PR")
    game.change("PH 1 PH")
    assert (game.text, game.state.batter) == ("PH bats for B.", "PH")
    game.strike_out()
    assert (game.session.need, game.session.must_substitute) == (Need.SUBSTITUTION, game.batting)
    with pytest.raises(IllegalMove, match="lineup must be filled"):
        game.strike_out()
    with pytest.raises(IllegalMove, match="PR needs a position"):
        game.change("PH 1 C")
    game.change("PH 1 C", "PR 9 RF")
    assert game.session.need is Need.CALL


def test_a_double_switch():
    game = Dugout()
    game.strike_out(12)  # The left fielder, who bats sixth, made his side's last out.
    game.change("RP 6 P", "SUB 9 LF")
    assert game.text == "RP relieves P, batting 6th. SUB takes over in left field, batting 9th."
    game.strike_out(3)
    due = []
    for _ in range(3):
        due.append(game.state.batter)
        game.strike_out()
    assert due == ["CF", "RF", "SUB"]
    lines = score(game.session.record).sides[1].batters
    assert [(x.player, x.slot) for x in lines if not x.started] == [("RP", 6), ("SUB", 9)]
    with pytest.raises(IllegalMove, match="LF has left the game"):
        game.change("LF 9 LF")


def test_a_pitcher_may_go_to_the_field_and_come_back_with_the_same_stuff():
    game = Dugout(inning=5, switches={"stuff"})
    game.answer("11", "55")  # The man on the mound draws first.
    game.change("P 9 LF", "LF 6 P")
    game.answer("55")
    game.strike_out()
    game.change("P 9 P", "LF 6 LF")
    assert (game.session.need, game.pb) == (Need.CALL, "2-9")


@pytest.mark.parametrize(
    ("changes", "batting"),
    [
        (("DH 9 1B", "P 2 P"), "C P 2B 3B SS LF CF RF DH"),
        (("LF 6 P", "SUB 9 LF"), "C 1B 2B 3B SS LF CF RF SUB"),
        (("P 6 LF", "RP 9 P"), "C 1B 2B 3B SS P CF RF RP"),
    ],
)
def test_losing_the_designated_hitter(changes, batting):
    game = Dugout(inning=5, **DH)
    game.change(*changes)
    assert order(game) == batting
    assert game.text.endswith("The Gloves lose the designated hitter.")
    game.strike_out()
    slot = batting.split().index(game.state.pitcher) + 1
    with pytest.raises(IllegalMove, match="gone for good"):
        game.change(f"SUB2 {slot} DH", "RP2 0 P")


def test_whoever_bats_or_runs_for_the_dh_becomes_the_dh():
    game = Dugout(inning=5, **DH)
    for _ in range(5):
        game.pitch(batter("HR"))
    game.change("PH 6 PH")
    game.pitch(batter("W"))
    game.change("PR 6 PR")
    game.strike_out(3)
    assert game.state.defense.lineup.order[5] == ("PR", Position.DESIGNATED_HITTER)
    assert game.session.need is Need.CALL


def test_a_starter_who_is_also_the_dh_may_stay_on_as_the_dh():
    game = Dugout(inning=5, **DH, pitcher_as_dh=True)
    team, lineup = game.state.setup.teams[1], game.state.defense.lineup
    both = with_spot(lineup, 9, Spot("P", Position.DESIGNATED_HITTER))
    with pytest.raises(IllegalMove, match="cannot both pitch and play designated hitter"):
        check_lineup(team, both, LeagueRules(**DH))
    check_lineup(team, both, game.state.setup.rules)

    old = game.session
    setup = old.setup._replace(lineups=(old.setup.lineups[0], both))
    game.session = Session(old.rules, setup, old.kit, old.pile)
    game.change("RP 0 P")
    assert (game.state.pitcher, order(game).split()[-1]) == ("RP", "P")


def test_the_three_batter_minimum_ends_with_the_inning():
    game = Dugout("---", 1, inning=5, three_batter_minimum=True)
    game.change("RP 9 P")
    game.strike_out()
    with pytest.raises(IllegalMove, match=r"three batters or finish the inning\. He has faced one"):
        game.change("RP2 9 P")
    game.strike_out(4)
    game.change("RP2 9 P")
    for _ in range(3):
        game.pitch(batter("W"))
    game.change("RP3 9 P")
    assert game.state.defense.pitchers == ("P", "RP", "RP2", "RP3")


def test_an_ejected_man_comes_before_any_other_move_and_needs_no_minimum():
    game = Dugout(three_batter_minimum=True)
    game.pitch("Z", "12")
    for change in ("SUB 1 C", "PH 1 PH"):
        with pytest.raises(IllegalMove, match="P must be replaced first"):
            game.change(change)
    game.change("RP 9 P")
    assert game.session.need is Need.CALL


def test_with_the_bench_used_up_the_pinch_hitter_must_pitch():
    game = Dugout(inning=5, bench=(("PH",), ()))
    for _ in range(5):
        game.pitch(batter("HR"))
    game.change("PH 6 PH")
    game.strike_out(3)
    with pytest.raises(IllegalMove, match="B6 has left the game"):
        game.change("B6 6 P")
    game.change("PH 6 P")
    assert game.text == "PH stays in to pitch."


@pytest.mark.parametrize(
    ("changes", "position", "reason"),
    [
        (("C 1 C",), {}, "Nothing has changed"),
        (("Ruth 1 PH",), {}, "Ruth is not on the Gloves"),
        (("SUB 10 C",), {}, "from 1 to 9"),
        (("SUB 0 C",), {}, "from 1 to 9"),
        (("SUB 1 C", "SUB2 1 C"), {}, "Two men cannot take one place"),
        (("SUB 1 C", "SUB 2 1B"), {}, "SUB is in the lineup twice"),
        (("C 2 C", "1B 1 1B"), {}, "C bats 1st and cannot move"),
        (("SUB 1 SS",), {}, "Nobody is at catcher, and two men are at shortstop"),
        (("SUB 1 PH",), {}, "SUB needs a position"),
        (("RP 0 P",), {}, "RP must bat"),
        (("SUB 9 DH", "RP 0 P"), {}, "no designated hitter"),
        (("RP 9 P",), {"inning": 1}, "P must pitch to at least one batter"),
        (("PH 2 PH",), {}, "Only the batter or a runner"),
        (("PH 1 C",), {}, "wait until the team takes the field"),
        (("PH 1 DH",), DH, "wait until the team takes the field"),
        (("PH 1 PR",), {}, "A pinch runner replaces a runner"),
        (("PH 1 PH", "PH 9 PR"), {}, "One man cannot take two places"),
        (("BP 1 PH",), DH, "the designated hitter bats for him"),
        (("SUB 6 DH", "SUB2 9 LF"), DH, "locked into the 9th spot"),
        (("RP 6 P",), DH, "pitcher cannot bat while"),
        (("P 6 LF", "RP 0 P"), DH, "only if the team gives up the designated hitter"),
        (("P 9 DH", "RP 0 P"), DH, "only if the team gives up the designated hitter"),
        (("SUB 9 DH",), {"inning": 1, **DH}, "must bat once"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(changes, position, reason):
    game = Dugout("1--", **{"inning": 5, **position})
    with pytest.raises(IllegalMove, match=reason):
        game.change(*changes)
    assert not game.session.entries


def test_no_move_in_the_middle_of_a_play_or_after_the_game():
    game = Dugout(inning=9, home=True)
    game.begin("12")
    with pytest.raises(IllegalMove, match="card must be drawn"):
        game.change("PH 1 PH")
    game.answer(batter("HR")[1])
    with pytest.raises(IllegalMove, match="game is over"):
        game.change("PH 2 PH")
