"""Replays of real seasons beside what happened: wins, runs, use, and regulars' rates."""

import argparse
from collections import defaultdict
from math import sqrt
from statistics import correlation, fmean

from hotstove.history.seasons import load_team
from hotstove.league.games.start import equipment_for
from hotstove.league.new_plans import real_season
from hotstove.league.replays import each_replay
from hotstove.league.stats.figures import BATTING, real_line, summed
from hotstove.rules import RULESETS

REGULAR = {"PA": 400, "P_OUTS": 300}  # With one club.
OTHERS = {"PA": 150, "P_OUTS": 120}


def beyond_noise(pairs, name):
    """The root of the mean squared error, less the variance that so many turns must have."""
    errors, noises = [], []
    for ours, real in pairs:
        rate = BATTING[name].of(ours)
        errors.append((rate - BATTING[name].of(real)) ** 2)
        square = rate
        if name == "SLG":
            square = (ours["H"] + 3 * ours["2B"] + 8 * ours["3B"] + 15 * ours["HR"]) / ours["AB"]
        noises.append((square - rate**2) / ours["PA" if name == "OBP" else "AB"])
    return sqrt(max(fmean(errors) - fmean(noises), 0))


def report(rules, year, arguments):
    plan = real_season(year, leagues=("AL", "NL"))
    terms = equipment_for(rules, rules.preset(arguments.preset).switches)
    count, lines, tallies = arguments.replays, defaultdict(list), defaultdict(list)
    for replay in each_replay(plan, terms, arguments.seed, count, arguments.jobs):
        for man, line in replay.lines.items():
            lines[man].append(line)
        for team, tally in replay.tallies.items():
            tallies[team].append(tally)
    wins = [fmean(x.wins for x in tallies[club.id]) for club in plan.clubs]
    every = [tally for his in tallies.values() for tally in his]
    runs = sum(x.runs for x in every) / sum(x.games for x in every)
    teams = [load_team(club.id) for club in plan.clubs]
    real_runs = sum(x.runs for x in teams) / sum(x.listing.games for x in teams)
    men = {
        (team.listing.id, man): (summed(lines[team.listing.id, man]), real_line(season))
        for team in teams
        for man, season in team.players.items()
    }
    regulars = [pair for pair in men.values() if pair[1]["PA"] >= REGULAR["PA"]]
    errors = ", ".join(f"{x} {beyond_noise(regulars, x):.4f}" for x in ("AVG", "OBP", "SLG"))
    print(
        f"{rules.name} {year}: wins r = {correlation(wins, [x.real[0] for x in plan.clubs]):.3f}, "
        f"runs {runs / real_runs - 1:+.1%}, beyond noise: {errors}"
    )
    for stat, least in REGULAR.items():
        for low, high in ((least, 10_000), (OTHERS[stat], least)):
            gaps = {
                man: ours[stat] / count / real[stat] - 1
                for man, (ours, real) in men.items()
                if low <= real[stat] < high
            }
            worst = sorted(gaps, key=lambda man: -abs(gaps[man]))[:4]
            print(
                f"  {stat} from {low}: {sum(abs(x) <= 0.1 for x in gaps.values())} of {len(gaps)} "
                f"within 10%, mean {fmean(gaps.values()):+.1%}, worst",
                ", ".join(f"{man} {team[5:]} {gaps[team, man]:+.0%}" for team, man in worst),
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, nargs="+", default=[1927, 1968, 1980, 2001, 2021])
    parser.add_argument("--rules", nargs="+", default=list(RULESETS))
    parser.add_argument("--replays", type=int, default=10)
    parser.add_argument("--preset", default="replay")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.rules:
        for year in arguments.years:
            report(RULESETS[name], year, arguments)


if __name__ == "__main__":
    main()
