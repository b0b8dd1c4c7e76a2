"""What must hold for every team. HOTSTOVE_ALL_TEAMS=1 checks all the years, not a sample."""

import os
from random import Random

import pytest

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.team import LeagueRules
from hotstove.history.depth_chart import bench, staff, usual_lineup
from hotstove.history.seasons import all_teams, load_season

YEARS = range(1871, 2026)
if os.environ.get("HOTSTOVE_ALL_TEAMS") != "1":
    ODDEST = {1871, 1884, 1894, 1912, 1925, 1932, 2025}
    YEARS = sorted(ODDEST.union(Random(1871).sample(YEARS, 8)))

RULES = (
    LeagueRules(),
    LeagueRules(designated_hitter=True),
    LeagueRules(designated_hitter=True, pitcher_as_dh=True),
)


@pytest.fixture(params=YEARS, scope="module")
def season(request):
    return load_season(request.param)


def test_the_index_agrees(season):
    listed = [team for team in all_teams() if team.year == season.year]
    assert [team.listing for team in season.teams.values()] == listed


def test_every_line_is_possible(season):
    for team in season.teams.values():
        for player_id, man in team.players.items():
            where = team.listing.id, player_id
            bat, arm = man.batting, man.pitching
            assert man.player.last, where
            assert man.player.bats in ("L", "R", "S") and man.player.throws in ("L", "R"), where
            assert all(min(line) >= 0 for line in (bat, *man.fielding.values())), where
            assert bat.singles >= 0 and bat.intentional_walks <= bat.walks, where
            assert bat.hits + bat.strikeouts + bat.double_plays <= bat.at_bats, where
            assert (arm is not None) == (Position.PITCHER in man.fielding), where
            if arm is not None:
                retired = arm.batters_faced - arm.hits - arm.walks - arm.hit_batters
                assert retired >= max(arm.strikeouts, 0.75 * arm.outs - 3), where
                assert min(arm) >= 0 and arm.home_runs <= arm.hits, where
                assert arm.complete_games <= arm.starts <= arm.games, where
                assert arm.earned_runs <= arm.runs and arm.intentional_walks <= arm.walks, where


@pytest.mark.parametrize("rules", RULES, ids=["no DH", "DH", "pitcher as DH"])
def test_every_team_can_take_the_field(season, rules):
    for team in season.teams.values():
        where = team.listing.id
        rotation, bullpen = staff(team)
        lineup = usual_lineup(team, rules)
        assert len({spot.player for spot in lineup.order}) == len(lineup.order) == 9, where
        assert lineup.has_dh == rules.designated_hitter, where
        fielders = lineup.fielders()
        assert set(fielders) == set(FIELD) and len(set(fielders.values())) == 9, where
        assert fielders[Position.PITCHER] == lineup.pitcher == rotation[0], where
        if rules.designated_hitter and not rules.pitcher_as_dh:
            assert len(lineup.players) == 10, where

        reserves = bench(team, lineup)
        listed = [*rotation, *bullpen, *reserves]
        assert len(set(listed)) == len(listed) and lineup.players.isdisjoint(reserves), where
        assert all(team.players[name].pitching for name in rotation + bullpen), where
        roster = lineup.players.union(listed)
        assert roster <= team.players.keys(), where
        assert len(roster) == min(len(team.players), 26 if season.year >= 2020 else 25), where
