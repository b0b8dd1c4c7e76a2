"""The computer manager, and a game between it and a person."""

import pytest

from hotstove.baseball.field import Base
from hotstove.baseball.lineups import pinch
from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.game.commands import (
    CallOff,
    ChangeWay,
    KeepScore,
    MakeCall,
    PlayForBoth,
    Proceed,
    Substitute,
    TypeIn,
)
from hotstove.game.game import Game
from hotstove.game.seats import Seat, seats_of
from hotstove.league.games.start import computer_game
from hotstove.manager.base import Style
from hotstove.manager.historical import change_of_depth
from hotstove.rules import RULESETS
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.play.ways import Way
from tests.rules.fast_action.dugout import CLEAN, Dugout, batter, pitcher


def managed(dugout, computer=(True, True)):
    return Game(dugout.session, seats_of(computer))


@pytest.mark.parametrize(("outs", "advice"), [(0, "hold"), (2, "send")])
def test_it_sends_a_runner_when_the_odds_pay(outs, advice):
    # Safe on 34 numbers in 64 with none out, and on 50 with two.
    dugout = Dugout("-2-", outs)
    dugout.begin(pitcher("1B8"))
    assert managed(dugout).advised_option().key == advice


def test_it_throws_home_when_the_winning_run_breaks():
    dugout = Dugout("--3", inning=9, home=True, ratings={"R3": "OBR A"})
    dugout.call("infield-in")
    dugout.begin("12", "88", "G5", "send")
    assert managed(dugout).advised_option().key == "home"


@pytest.mark.parametrize(
    ("bases", "outs", "inning", "wanted"),
    [("--3", 1, 8, True), ("--3", 1, 2, False), ("--3", 2, 8, False), ("1-3", 1, 8, False)],
)
def test_it_brings_the_infield_in_for_a_run_that_matters(bases, outs, inning, wanted):
    situation = Dugout(bases, outs, inning=inning).session.situation
    call = change_of_depth(situation)
    assert (call and call[0]) == ("infield-in" if wanted else None)


def test_its_intentional_walk_comes_before_the_batting_sides_call():
    dugout = Dugout("-23", 1, inning=9, home=True)
    game = managed(dugout, (True, False))
    assert game.refusal(Tactic.SQUEEZE) == "The Gloves are walking the batter."
    game.do(Proceed())
    assert dugout.session.entries[0].event == "intentional-walk"


def test_a_person_cannot_move_for_the_computer():
    dugout = Dugout("1--")
    game = managed(dugout, (True, False))
    with pytest.raises(IllegalMove, match="computer manages the Bats"):
        game.do(MakeCall(Tactic.STEAL_SECOND))
    with pytest.raises(IllegalMove, match="computer manages the Bats"):
        game.do(Substitute(pinch(dugout.state, Base.PLATE, "PH")))


def test_it_replaces_an_ejected_pitcher_with_a_reliever():
    dugout = Dugout()
    dugout.pitch("Z", "12")
    (change,) = managed(dugout).advised_substitution().changes
    assert change.player.startswith("RP")


def test_it_replaces_a_two_way_player_both_at_bat_and_on_the_mound():
    dugout = Dugout(designated_hitter=True, pitcher_as_dh=True)
    old = dugout.session
    away, home = old.setup.lineups
    setup = old.setup._replace(lineups=(away._replace(pitcher="B6"), home))
    dugout.session = Session(old.rules, setup, old.kit, old.pile)
    for _ in range(5):
        dugout.pitch(batter("HR"))
    dugout.pitch("Z", "13")
    managed(dugout, (False, False)).do(Proceed())
    assert dugout.state.offense.lineup.pitcher == "BRP"
    assert dugout.text.endswith(" bats for B6.")


def test_it_runs_for_a_hurt_batter_who_reached():
    dugout = Dugout()
    dugout.pitch("Z", "81", "34", "11")
    managed(dugout, (False, False)).do(Proceed())
    assert dugout.text == "PH runs for B."


def test_it_lifts_a_battered_pitcher_as_part_of_the_same_step():
    dugout = Dugout(switches={"points"})
    for _ in range(4):
        dugout.pitch(batter("HR"))
    dugout.pitch(batter("3B8"), CLEAN)
    dugout.session.bookmark()
    game = managed(dugout, (False, True))
    game.do(Substitute(pinch(dugout.state, Base.THIRD, "PR")))
    assert dugout.state.pitcher.startswith("RP")
    dugout.session.undo()
    assert (dugout.state.pitcher, dugout.state.runners[2]) == ("P", "B5")


def test_a_step_that_is_broken_off_changes_nothing():
    class Absent:
        def decide(self, session, question):
            raise TimeoutError

    rules = RULESETS["red-blue"]
    game = computer_game(rules, "1980-PHI", "1980-KCA", frozenset(), 1)
    game.do(Proceed())
    game.seats, game.sharp = (Seat(), Seat(computer=True, style=Style.SHARP)), Absent()
    before = game.session.record, list(game.session.journal)
    for command in (KeepScore("hr"), KeepScore("ph +Casey Jones"), PlayForBoth()):
        with pytest.raises(TimeoutError):
            game.do(command)
        assert (game.session.record, game.session.journal) == before
        assert not game.seats[0].computer


@pytest.mark.parametrize("command", [KeepScore("k"), TypeIn("7"), CallOff(), ChangeWay(Way.SCORE)])
def test_a_real_game_can_only_be_watched(command):
    game = Game(Dugout().session, watching=True)
    with pytest.raises(IllegalMove, match="This is the real game"):
        game.do(command)


def test_commands_are_values():
    assert len({Proceed(), Proceed(), CallOff(), TypeIn("7"), KeepScore("7"), TypeIn("8")}) == 5
    assert repr(TypeIn("7")) == "TypeIn('7')"
