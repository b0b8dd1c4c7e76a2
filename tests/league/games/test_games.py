"""Whole games between real teams. A failure's id is its seed."""

from random import Random

import pytest

from hotstove.history.seasons import all_teams
from hotstove.league.games.start import computer_game
from hotstove.rules import RULESETS
from tests.benchmarks.every_team import try_team
from tests.league.games.random_manager import audit, random_game


@pytest.fixture(params=RULESETS)
def rules(request):
    return RULESETS[request.param]


@pytest.mark.parametrize("seed", range(60))
def test_a_game_of_random_decisions_ends_and_its_books_balance(rules, seed):
    audit(random_game("1980-PHI", "1980-KCA", seed, rules).session.record)


@pytest.mark.parametrize("seed", range(8))
def test_a_sample_of_every_team_against_another_year(rules, seed):
    teams = Random(seed).sample(all_teams(), 2)
    try_team(teams[0].id, teams[1].id, seed, rules)


def test_a_seed_gives_the_same_game_and_the_home_team_gives_the_rules(rules):
    def played(seed):
        game = computer_game(rules, "1980-PHI", "1980-KCA", rules.preset(None).switches, seed)
        game.play_out()
        return game.session.record

    assert played(1) == played(1) != played(2)
    assert all(lineup.has_dh for lineup in played(1).setup.lineups)
