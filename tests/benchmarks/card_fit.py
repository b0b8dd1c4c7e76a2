"""How near each card's exact line is to the real one, against that season's real opponents.

OPENBLAS_NUM_THREADS=1 uv run python -m tests.benchmarks.card_fit [--years ...] [--rules ...]

Nothing here comes from the card makers but the cards. The rules are walked for every batter and
every pitcher, with his own team's usual fielders, and each pair counts by its share of the turns.
The cards are read, and the fielders tried, with the bases empty and with a man on first. What
follows is walked in all 24 states. Nobody tires, and the managers call nothing.
"""

import argparse
import time
from collections import defaultdict
from dataclasses import replace
from itertools import product

import numpy as np

from hotstove.baseball.field import Position
from hotstove.baseball.tactics import Tactic
from hotstove.history.depth_chart import usual_lineup
from hotstove.history.league_rules import league_rules
from hotstove.history.peers import peers
from hotstove.history.seasons import load_season
from hotstove.manager.choices import usual_walker
from hotstove.rules import RULESETS
from hotstove.rules.card_makers import make_cards
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.learning import STATE_SHARES
from hotstove.tabletop.odds.base_out import STATES, TYPICAL
from tests.rules.trials import TrialGame, line_of

YEARS = (1901, 1915, 1927, 1930, 1941, 1955, 1968, 1977, 1980, 1994, 2001, 2014, 2021)
LIMITS = {"fast-action": (0.003, 0.004, 0.006, 0.006), "red-blue": (0.003, 0.004, 0.006, 0.004)}
EMPTY = [state for state in range(STATES) if state % 8 == 0]
KINDS_OF_STATE = {0: EMPTY, TYPICAL: [state for state in range(STATES) if state not in EMPTY]}


class Exact:
    def __init__(self, rules):
        self.rules, self.walker = rules, usual_walker(rules.deck())
        self.trial = TrialGame(rules, self.walker)
        self.ordinary, self.followed = self.trial.at(0).kit, {}

    def at(self, state, batter=None, defense=None):
        """`defense` has the cards of the man at each position."""
        moment, (offense, fielders) = self.trial.at(state).state, self.ordinary.cards
        offense = {**offense, moment.batter: batter} if batter else offense
        return self.rules.opening(
            replace(self.ordinary, cards=(offense, defense or fielders)), moment
        )

    def first_draw(self, state, defense, starter):
        """Each result of the first draw, with its chance and a moment and face that give it."""
        moment = self.at(state, defense=defense)
        if not starter:
            clubs = tuple(replace(x, pitchers=("", *x.pitchers)) for x in moment.state.clubs)
            moment = self.rules.opening(moment.kit, replace(moment.state, clubs=clubs))
        days = (
            self.walker.walk(moment.state, moment.before_pitch)
            if moment.before_pitch()
            else {(): 1}
        )
        for notes, chance in days.items():
            today = moment.after(notes[0]) if notes else moment
            draw = next(today.read_cards(Tactic.PITCH))
            for face, share in self.walker.faces(draw).items():
                yield draw.result(face), chance * share, today, face

    def follow(self, key, state, verdict, **cards):
        if (key, state, verdict) not in self.followed:
            endings = self.walker.follow(self.at(state, **cards), Tactic.PITCH, verdict)
            self.followed[key, state, verdict] = line_of(endings)
        return self.followed[key, state, verdict]

    def with_batter(self, batter, states, verdict):
        key = tuple(batter.batting.ratings.get(name) for name in ("CHT", "BD"))
        if (key, states[0], verdict, "all") not in self.followed:
            bat = self.ordinary.cards[0]["P"].batting
            given = {k: v for k, v in batter.batting.ratings.items() if k in ("CHT", "BD")}
            man = batter._replace(batting=bat._replace(ratings={**bat.ratings, **given}))
            each = [self.follow(key, state, verdict, batter=man) for state in states]
            mean = np.average(each, axis=0, weights=STATE_SHARES[states])
            self.followed[key, states[0], verdict, "all"] = mean
        return self.followed[key, states[0], verdict, "all"]

    def fielders_part(self, team, defense, state, verdict):
        key = (team, defense["P"].pitching.ratings.get("NK") if "K" in verdict else None)
        return self.follow(key, state, verdict, defense=defense) - self.follow("", state, verdict)

    def meetings(self, batters, pitchers):
        """The line of each batter against each pitcher, who is (team, defense, starter)."""
        total = 0
        for state, states in KINDS_OF_STATE.items():
            chances, examples, own = self._pitches(state, pitchers)
            swings = [self._swings(state, batter, examples) for batter in batters]
            verdicts = list({v for odds in (*own, *(x for s in swings for x in s)) for v in odds})
            pitch = np.array([[chance[result] for result in examples] for chance in chances])
            swing = np.array([[[x.get(v, 0) for v in verdicts] for x in his] for his in swings])
            odds = pitch @ swing + np.array([[x.get(v, 0) for v in verdicts] for x in own])
            usual = np.array([[self.with_batter(x, states, v) for v in verdicts] for x in batters])
            gloves = np.array(
                [[self.fielders_part(*x[:2], state, v) for v in verdicts] for x in pitchers]
            )
            line = odds @ usual + (odds.transpose(1, 0, 2) @ gloves).transpose(1, 0, 2)
            total = total + STATE_SHARES[states].sum() * lines.per_turn(line)
        return total

    def _pitches(self, state, pitchers):
        """Fast Action's `pitcher` goes on to his own card. Any other result is up to the batter."""
        chances, examples, own = [], {}, []
        for _, defense, starter in pitchers:
            chances.append(defaultdict(float))
            own.append(defaultdict(float))
            for result, chance, today, face in self.first_draw(state, defense, starter):
                if result == "pitcher":
                    for verdict, share in self.walker.verdicts(
                        today, Tactic.PITCH, (face,)
                    ).items():
                        own[-1][verdict] += chance * share
                else:
                    chances[-1][result] += chance
                    if result not in examples and not today.pitcher_report(1).ratings:
                        examples[result] = (defense, face)
        return chances, examples, own

    def _swings(self, state, batter, examples):
        return [
            self.walker.verdicts(self.at(state, batter, defense), Tactic.PITCH, (face,))
            for defense, face in examples.values()
        ]


def league_lines(exact, season, teams):
    """Each batter and each pitcher, with his exact line against the other clubs."""
    batters, pitchers = [], []
    for team in teams:
        cards, name = make_cards(exact.rules, season, team), team.listing.id
        lineup = usual_lineup(team, league_rules(season.year, team.listing.league))
        fielders = {at.code: cards[player] for at, player in lineup.fielders().items()}
        for player, man in team.players.items():
            if man.batting.plate_appearances:
                batters.append((man, name, cards[player]))
            if line := man.pitching:
                defense = fielders | {Position.PITCHER.code: cards[player]}
                pitchers.append((man, name, (name, defense, 3 * line.starts > line.games)))
    met = exact.meetings([x[2] for x in batters], [x[2] for x in pitchers])
    turns = np.array([x.batting.plate_appearances - x.batting.sacrifice_bunts for x, *_ in batters])
    faced = np.array([x.pitching.batters_faced for x, *_ in pitchers])
    apart = np.array([b[1] != p[1] for b, p in product(batters, pitchers)])
    weights = np.outer(turns, faced) * apart.reshape(len(turns), -1)
    return [
        list(
            zip(
                (x[0] for x in men),
                lines.per_turn((met * weights[..., None]).sum(axis)),
                strict=True,
            )
        )
        for men, axis in ((batters, 1), (pitchers, 0))
    ]


def batting_rates(line, flies_count):
    """Where sacrifice flies were not counted, they were at-bats."""
    at_bats = line @ lines.AT_BATS + line[lines.SAC_FLY] * (not flies_count)
    averages = line @ lines.HITS / at_bats, line @ lines.ON_BASE, line @ lines.BASES / at_bats
    return np.array([*averages, *line[[lines.HOMER, lines.WALK, lines.STRIKEOUT]]])


def pitching_rates(line):
    return np.array([line @ lines.WOBA, *line[[lines.HOMER, lines.WALK, lines.STRIKEOUT]]])


def errors(exact, year):
    """Root-mean-square, for hitters with 400 plate appearances and pitchers with 100 innings."""
    season, batting, pitching = load_season(year), [], []
    pools = (peers(season, name) for name in ("AL", "NL", "FL"))
    leagues = {tuple(x.listing.id for x in teams): teams for teams in pools}
    for teams in leagues.values():
        if len(teams) == len(season.teams) and year < 2023:
            continue  # There was no such league that year.
        scale = 162 / 60 if year == 2020 else 1  # Nobody came up 400 times.
        batters, pitchers = league_lines(exact, season, teams)
        batted = lines.batting_counts([man.batting for man, _ in batters])
        league = batted.sum(axis=0)
        for (man, line), real in zip(batters, lines.per_turn(batted), strict=True):
            if man.batting.plate_appearances >= 400 / scale:
                flies = league[lines.SAC_FLY] > 0
                batting.append(batting_rates(line, flies) - batting_rates(real, flies))
        pitched = lines.pitching_counts([man.pitching for man, _ in pitchers], league)
        # Batters faced include bunts, and in old records fall short.
        pitched[:, lines.TURN] *= league[lines.TURN] / pitched[:, lines.TURN].sum()
        for (man, line), real in zip(pitchers, lines.per_turn(pitched), strict=True):
            if man.pitching.outs >= 300 / scale:
                pitching.append(pitching_rates(line) - pitching_rates(real))
    return [np.sqrt(np.mean(np.square(misses), axis=0)) for misses in (batting, pitching)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, nargs="+", default=YEARS)
    parser.add_argument("--rules", nargs="+", default=list(RULESETS))
    arguments, missed = parser.parse_args(), False
    for name in arguments.rules:
        rules, exact = RULESETS[name], Exact(RULESETS[name])
        print(
            f"| {name} | AVG | OBP | SLG | HR | BB | K | Pitchers' wOBA | HR | BB | K | Seconds |"
        )
        for year in arguments.years:
            season, started = load_season(year), time.process_time()
            for team in season.teams.values():
                make_cards(rules, season, team)
            seconds = time.process_time() - started
            batting, pitching = errors(exact, year)
            missed |= any(np.array([*batting[:3], pitching[0]]) > LIMITS[name])
            figures = " | ".join(f"{x:.4f}"[1:] for x in (*batting, *pitching))
            print(f"| {year} | {figures} | {seconds:.1f} |", flush=True)
    raise SystemExit(int(missed))


if __name__ == "__main__":
    main()
