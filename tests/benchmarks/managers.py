"""Sharp against two other managers with equal teams, and whether win chances come true."""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from hotstove.baseball.field import Side
from hotstove.baseball.play import Play
from hotstove.baseball.state import walk_record
from hotstove.game.autoplay import play_unwatched
from hotstove.history.seasons import load_season
from hotstove.league.games.start import computer_game, new_game
from hotstove.manager.base import Manager
from hotstove.manager.choices import usual_walker
from hotstove.manager.historical import Historical
from hotstove.manager.win_chance import WinChance
from hotstove.rules import RULESETS
from hotstove.teams.catalog import Entrant, card_set
from tests.manager.quick_sharp import QuickSharp

GAMES_A_PAIRING = {"sharp": 500, "calibration": 200}
YEARS = (1968, 1980, 2001, 2021)


class Idle(Manager):
    """He never makes a move. Asked in mid-play, he holds the runner and stays on the row."""

    def change(self, situation, side, random):
        return None

    def call(self, situation, side, random):
        return None

    def choose(self, play, choice):
        passive = [x for x in choice.options if x.key in ("hold", "stay")]
        return passive[0] if passive else super().choose(play, choice)


class Advised(Idle):
    """He makes no call and no change, but takes the advice in mid-play."""

    choose = Manager.choose


RIVALS = {"idle": Idle, "advised": Advised, "historical": Historical}


def teams(number):
    return Random(number).sample(list(load_season(YEARS[number % len(YEARS)]).teams), 2)


def equal_teams(name, rival, number):
    """Sharp's wins. Both sides have the same men and starter, and he bats last in half."""
    rules, source = RULESETS[name], card_set(RULESETS[name], teams(number)[0])
    starter = Random(number).choice(source.staff.rotation)
    lineup = source.usual_lineup(source.league_rules, starter)
    side = Entrant(source, lineup, source.usual_reserves(lineup))
    switches = rules.preset("by-the-book").switches
    opening = new_game(rules, (side, side), source.league_rules, switches, 0).session.situation
    sharp, wins = QuickSharp(WinChance(rules, opening, usual_walker(rules.deck()))), 0
    for game in range(GAMES_A_PAIRING["sharp"]):
        his = Side(game % 2)
        managers = (rival(), sharp) if his else (sharp, rival())
        record = play_unwatched(opening, rules.deck(), managers, f"{number} {game}")
        *_, (_, _, end) = walk_record(record)
        wins += end.winner is his
    return wins


def forecasts(name, number):
    """For each tenth: how many chances were given before a play, their sum, and the home wins."""
    rules, totals = RULESETS[name], Counter()
    game = computer_game(rules, *teams(number), rules.preset("replay").switches, number)
    opening = game.session.situation
    chances = WinChance(rules, opening, usual_walker(rules.deck()))
    for seed in range(GAMES_A_PAIRING["calibration"]):
        record = play_unwatched(opening, rules.deck(), (Historical(),) * 2, f"{number} {seed}")
        steps = list(walk_record(record))
        won = steps[-1][2].winner is Side.HOME
        for chance in (chances.at(state) for state, x, _ in steps if isinstance(x, Play)):
            tenth = min(int(10 * chance), 9)
            totals[tenth, "given"] += 1
            totals[tenth, "sum"] += chance
            totals[tenth, "won"] += won
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("sharp", "calibration"))
    parser.add_argument("--rules", nargs="+", default=list(RULESETS))
    parser.add_argument("--against", nargs="+", choices=RIVALS, default=["idle", "historical"])
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    games = arguments.games or (10_000 if arguments.what == "sharp" else 20_000)
    pairings = range(games // GAMES_A_PAIRING[arguments.what])
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for name in arguments.rules:
            if arguments.what == "sharp":
                for rival in (RIVALS[x] for x in arguments.against):
                    wins = sum(pool.map(partial(equal_teams, name, rival), pairings))
                    print(f"{name}: Sharp wins {wins / games:.1%} against {rival.__name__}")
                continue
            totals = sum(pool.map(partial(forecasts, name), pairings), Counter())
            for tenth in range(10):
                given, won = (totals[tenth, x] / totals[tenth, "given"] for x in ("sum", "won"))
                print(f"{name}: given {given:.1%}, won {won:.1%}, {100 * (won - given):+.1f}")


if __name__ == "__main__":
    main()
