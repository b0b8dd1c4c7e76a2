"""Exact odds against at-bats played through the real rules, with each card put back.

uv run python -m tests.benchmarks.exact_odds
"""

import argparse
from collections import Counter
from math import sqrt
from random import Random

from hotstove.baseball.play import BATTER_STAYS, Play
from hotstove.baseball.tactics import Tactic
from hotstove.league.exhibition import card_set
from hotstove.league.matchup import find_men, matchup
from hotstove.manager.autoplay import _Dealer
from hotstove.manager.historical import Historical
from hotstove.manager.win_chance import usual_walker
from hotstove.rules import RULESETS
from hotstove.tabletop.at_bat_odds import RESULTS, RUNNER_OUT, at_bat_odds, result_of

MOMENTS = (("---", 0), ("1-3", 1), ("123", 2))


def played(situation, dealer):
    batting = situation.state.batting
    while situation.state.batting is batting:
        for entry in dealer.run(situation, Tactic.PITCH, (Historical(),) * 2):
            if isinstance(entry, Play) and entry.event not in BATTER_STAYS:
                return result_of(entry)
            situation = situation.after(entry)
    return RUNNER_OUT


def compare(rules, bases, outs, at_bats):
    teams = card_set(rules, "1980-PHI"), card_set(rules, "1980-KCA")
    batter, (_, pitcher) = find_men(teams, "Mike Schmidt", "Dennis Leonard")
    situation = matchup(teams, batter, pitcher, rules.preset(None).switches, bases, outs)
    exact = at_bat_odds(usual_walker(rules.deck()), situation)
    dealer = _Dealer(rules.deck()._replace(dice=True), Random(f"{rules.name} {bases}"))
    seen = Counter(played(situation, dealer) for _ in range(at_bats))
    print(f"{rules.title}, {bases}, {outs} out: exact, drawn, standard errors apart")
    for result in (x for x in RESULTS if x in exact or x in seen):
        chance, share = exact.get(result, 0), seen[result] / at_bats
        apart = (share - chance) / max(sqrt(chance * (1 - chance) / at_bats), 1e-12)
        print(f"  {result:30}{chance:9.3%}{share:9.3%}{apart:+7.1f}")
        yield apart


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--at-bats", type=int, default=200_000)
    at_bats = parser.parse_args().at_bats
    apart = [
        x for rules in RULESETS.values() for at in MOMENTS for x in compare(rules, *at, at_bats)
    ]
    spread = sqrt(sum(x * x for x in apart) / len(apart))
    print(f"{len(apart)} results: at most {max(map(abs, apart)):.1f} standard errors apart,")
    print(f"root mean square {spread:.2f} (chance alone gives about 1)")


if __name__ == "__main__":
    main()
