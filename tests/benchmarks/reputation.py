"""Whether the ratings are ones that a fan believes, over every built-in season.

    python -m tests.benchmarks.reputation [FIRST LAST]

No card is fitted, so it takes about half a minute. A PB is the range that the fit is allowed.
"""

import sys
from collections import Counter, defaultdict

from hotstove.baseball.field import FIELD, Position
from hotstove.history.depth_chart import usual_lineup
from hotstove.history.league_rules import league_rules
from hotstove.history.peers import peers
from hotstove.history.seasons import load_season
from hotstove.history.stats import Pitching, sum_lines
from hotstove.rules.fast_action.making import rating_maker as fast_action
from hotstove.rules.red_blue.making import rating_maker as red_blue
from hotstove.tabletop.cards.player_cards import glove_name

# Lombardi, three Molinas, Killebrew, McGwire, Ortiz, two Fielders, Luzinski, Boggs, Frank Howard,
# Boog Powell, Konerko and Smoky Burgess.
SLOW = [
    "lombaer01",
    "molinbe01",
    "molinjo01",
    "molinya01",
    "killeha01",
    "mcgwima01",
    "ortizda01",
    "fieldce01",
    "fieldpr01",
    "luzingr01",
    "boggswa01",
    "howarfr01",
    "powelbo01",
    "konerpa01",
    "burgesm01",
]
STEPS = dict.fromkeys(Position, 0.01)  # They touch only E.
BOUNDS = {"DEF": 2, "IF": 2, "OF": 1}
ERAS = (1871, 1901, 1920, 1957, 1993)


class Tally:
    """Each claim's cases and misses, and each rating's share of the play."""

    def __init__(self):
        self.cases, self.misses = Counter(), defaultdict(list)
        self.shares = defaultdict(Counter)

    def check(self, claim, holds, who):
        self.cases[claim] += 1
        if not holds:
            self.misses[claim].append(who)

    def count(self, rating, year, grade, weight):
        self.shares[rating, max(x for x in ERAS if x <= year)][grade] += weight


def era_leader(clubs):
    """By an inning for each of his club's games, worked out apart from the seasons' own mark."""
    stints, games = defaultdict(list), {}
    for team in clubs:
        for player, man in team.players.items():
            if man.pitching:
                stints[player].append(man.pitching)
                games[player] = team.games_on_record
    lines = {player: sum_lines(his, Pitching()) for player, his in stints.items()}
    qualified = [x for x, line in lines.items() if line.outs >= 3 * max(games[x], 40)]
    return min(qualified, key=lambda x: lines[x].earned_runs / lines[x].outs, default=None)


def measure_team(tally, team, fast, red, leader):
    year, games = team.listing.year, team.games_on_record
    fast = fast._replace(clutch=fast.runs.clutch(team))
    red_gloves = red_blue.fielding_ratings(team, red, red_blue.team_ratings(team, red))
    for player, man in team.players.items():
        who, line = f"{man.player.name} {team.listing.id}", man.batting
        gloves = fast_action.fielding_ratings(man, fast, STEPS)
        for name in {glove_name(x) for x in man.fielding if man.reputation.glove(x).gold}:
            grades = [int(x) for rating, x in red_gloves[player][name].items() if rating != "G"]
            tally.check("Gold Glove: CD 2", gloves[name]["CD"] == "2", who)
            tally.check("Gold Glove: above 0 in each Red-Blue rating", min(grades) > 0, who)
            if "T" in gloves[name]:
                tally.check("Gold Glove: neither T2 nor TC", gloves[name]["T"] not in "2C", who)
        for name, glove in gloves.items():
            if name != "P":
                tally.count("CD", year, glove["CD"], int(glove["G"]))
                tally.count("DEF", year, int(red_gloves[player][name]["DEF"]), int(glove["G"]))
            if "T" in glove:
                tally.count(f"T, {name}", year, glove["T"], int(glove["G"]))
        if man.pitching:
            tops = fast_action.pb_tops(man, fast)
            tally.count("PB", year, tops[0], man.pitching.outs)
            if player == leader and year >= 1901 and man.pitching.outs >= 15:
                tally.check("ERA champion: PB 2-9", tops == (9, 9, 9), who)
        ratings, run = fast_action.batting_ratings(man, fast, games, 0), red.running(man)
        for rating, grade in {"OBR": ratings["OBR"], "SP": ratings["SP"], "RUN": run}.items():
            tally.count(rating, year, grade, line.plate_appearances)
        slow = []
        if player in SLOW:
            slow.append("Named slow man")
        if line.at_bats >= 400 and line.stolen_bases <= 2 and line.triples <= 2:
            slow.append("400 at-bats, at most 2 steals and 2 triples")
        for kind in slow:
            tally.check(f"{kind}: OBR C or worse", ratings["OBR"] >= "C", who)
            tally.check(f"{kind}: RUN 3 or less", run <= 3, who)
        if line.stolen_bases >= 55 and year >= 1901:
            tally.check("55 steals: RUN 6, OBR A", (run, ratings["OBR"]) == (6, "A"), who)
    if len(team.players) > len(FIELD) and games:
        lineup = usual_lineup(team, league_rules(year, team.listing.league))
        nine = [red_gloves[x].get(glove_name(at), {}) for at, x in lineup.fielders().items()]
        within = all(abs(sum(int(x.get(k, 0)) for x in nine)) <= n for k, n in BOUNDS.items())
        tally.check("Red-Blue team sums in bounds", within, team.listing.id)


def measure(years):
    tally = Tally()
    for year in years:
        season, leagues = load_season(year), defaultdict(list)
        for team in season.teams.values():
            leagues[team.listing.league].append(team)
        for league, clubs in leagues.items():
            others = peers(season, league)
            fast, red = fast_action.norms_of(others), red_blue.Norms.of(others)
            red = red.leaned([man for team in others for man in team.players.values()])
            leader = era_leader(clubs)
            for team in clubs:
                measure_team(tally, team, fast, red, leader)
    return tally


def main():
    first, last = map(int, sys.argv[1:] or (1871, 2025))
    tally = measure(range(first, last + 1))
    for claim, cases in sorted(tally.cases.items()):
        misses = tally.misses[claim]
        print(f"{claim}: {cases - len(misses)} of {cases}", *misses[:6], sep="; ")
    for (rating, era), grades in sorted(tally.shares.items()):
        shares = (f"{x}: {n / grades.total():.0%}" for x, n in sorted(grades.items()))
        print(f"{rating:6} from {era}", *shares, sep="  ")


if __name__ == "__main__":
    main()
