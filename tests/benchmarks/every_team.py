"""Every built-in team plays a game of random decisions and a computer game, and both are audited.

uv run python -m tests.benchmarks.every_team [--rules RULES]
"""

import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby

from hotstove.history.seasons import all_teams
from hotstove.league.games.start import computer_game
from hotstove.rules import RULESETS
from hotstove.tabletop.situation import Kit
from hotstove.teams.catalog import card_set
from tests.league.games.random_manager import RULES, audit, random_game


def try_team(team, opponent, seed, rules=RULES):
    cards = card_set(rules, team)
    sides = {"cards": (cards.cards, {}), "profiles": (cards.profiles, {})}
    rules.check(Kit(**sides, charts=rules.charts(), switches=frozenset()))
    audit(random_game(team, opponent, seed, rules).session.record)
    preset = rules.presets[seed % len(rules.presets)]
    game = computer_game(rules, opponent, team, preset.switches, seed)
    game.play_out()
    audit(game.session.record)


def try_year(rules, seeds):
    """Each team meets the one listed before it. Returns a report of each failure."""
    teams, failures = list(seeds), []
    for number, team in enumerate(teams):
        try:
            try_team(team, teams[number - 1], seeds[team], RULESETS[rules])
        except Exception:
            game = f"{team} and {teams[number - 1]}, seed {seeds[team]}"
            failures.append(f"{game}\n{traceback.format_exc()}")
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first team; the rest count up")
    parser.add_argument("--rules", choices=RULESETS, default=RULES.name)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()

    numbered = enumerate(all_teams(), arguments.seed)
    years = [
        {team.id: seed for seed, team in year}
        for _, year in groupby(numbered, lambda pair: pair[1].year)
    ]
    failed = 0
    with ProcessPoolExecutor(arguments.workers) as pool:
        for failures in pool.map(partial(try_year, arguments.rules), years):
            failed += len(failures)
            for failure in failures:
                print(failure, flush=True)
    teams = len(all_teams())
    print(f"{teams} teams, {2 * teams} games, {failed} teams failed")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
