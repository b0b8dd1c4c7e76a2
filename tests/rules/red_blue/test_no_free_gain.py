"""Each call against swinging away, by exact odds, for a league-average batter and pitcher."""

from functools import cache

import pytest

from hotstove.baseball.run_expectancy import HOW_OFTEN, run_value
from hotstove.baseball.tactics import STEALS, Tactic
from hotstove.baseball.team import Player
from hotstove.manager.choices import usual_walker
from hotstove.tabletop.cards.player_cards import BATTING, PITCHING, Role
from hotstove.tabletop.stand_ins import stand_in
from tests.rules.red_blue.dugout import RULES
from tests.rules.trials import TrialGame

WALKER = usual_walker(RULES.deck())


@cache
def situations():
    """Each with a man on base. The batter is a good bunter, and all run at 3."""
    nobody = Player("", "", "")
    batter, pitcher = (
        stand_in(RULES, nobody).batting,
        stand_in(RULES, nobody, Role.STARTER).pitching,
    )
    ratings = {"BUNT": "good", "WALK": batter.ratings["WALK"].rstrip("?")}
    game = TrialGame(RULES, WALKER, ratings, {BATTING: batter.ranges, PITCHING: pitcher.ranges})
    return [x for x in map(game.at, range(24)) if x.state.occupied]


@cache
def runs_after(situation, tactic):
    """The runs to be expected in the inning. A strike on the batter is taken to cost nothing."""
    total, side = 0, situation.state.batting
    for entries, chance in WALKER.play(situation, tactic).items():
        state = situation.state
        for entry in entries:
            state = state.after(entry)
        to_come = run_value(state.bases, state.outs).runs if state.batting is side else 0
        total += chance * (state.clubs[side].runs + to_come)
    return total


def gains(tactic):
    """For each state that allows the call: what it adds, and how often the state comes."""
    return [
        (
            runs_after(x, tactic) - runs_after(x, Tactic.PITCH),
            HOW_OFTEN[x.state.bases][x.state.outs],
        )
        for x in situations()
        if not x.refusal(tactic)
    ]


def as_a_habit(tactic):
    return sum(gain * often for gain, often in gains(tactic)) / sum(x for _, x in gains(tactic))


@pytest.mark.parametrize(("tactic", "states"), {Tactic.SACRIFICE: 21, Tactic.SQUEEZE: 12}.items())
def test_a_bunt_costs_runs_in_every_state(tactic, states):
    assert [gain < 0 for gain, _ in gains(tactic)] == [True] * states


@pytest.mark.parametrize("tactic", [*STEALS, Tactic.DOUBLE_STEAL])
def test_an_ordinary_runner_loses_by_stealing_as_a_habit(tactic):
    assert as_a_habit(tactic) < 0


def test_the_hit_and_run_is_about_an_even_bet():
    assert abs(as_a_habit(Tactic.HIT_AND_RUN)) < 0.03


def test_an_intentional_walk_always_gives_runs_away():
    assert min(gain for gain, _ in gains(Tactic.INTENTIONAL_WALK)) > 0
