"""The Historical manager plays a year's teams through a season, beside what really happened."""

import argparse
import time
from collections import Counter
from random import Random

from hotstove.baseball.field import Position
from hotstove.baseball.play import Event, Play
from hotstove.baseball.record import Substitution
from hotstove.game.equipment import Equipment
from hotstove.history.seasons import load_season
from hotstove.league.season_state import auto_play_game
from hotstove.league.usage.clubhouse import Clubhouse, Shares
from hotstove.rules import RULESETS
from hotstove.teams.catalog import card_set

# For a team in a game, counted from Retrosheet's event files, as the season totals lack them.
COUNTED = ("ROE", "DP", "pinch hitters", "innings a start")
FROM_EVENTS = {
    1968: (0.50, 0.87, 1.34, 6.65),
    1980: (0.47, 0.98, 1.24, 6.33),
    2001: (0.40, 0.91, 1.16, 5.92),
    2021: (0.25, 0.79, 1.21, 5.02),
}
BATTING = {
    **{"R": "runs", "H": "hits", "HR": "home_runs", "BB": "walks", "SO": "strikeouts"},
    **{"GIDP": "double_plays", "SF": "sacrifice_flies", "SB": "stolen_bases"},
    **{"CS": "caught_stealing", "SH": "sacrifice_bunts", "IBB": "intentional_walks"},
}


def teams_of(year):
    """By league, since teams played within their own. Clubs that hardly played are left out."""
    teams = load_season(year).teams.values()
    most = max(team.listing.games for team in teams)
    leagues = {}
    for team in teams:
        if team.games_on_record > 0.75 * most:
            leagues.setdefault(team.listing.league, []).append(team)
    return [league for league in leagues.values() if len(league) > 1]


def real_rates(year):
    teams = [team for league in teams_of(year) for team in league]
    totals = Counter()
    for man in (man for team in teams for man in team.players.values()):
        totals.update({stat: getattr(man.batting, name) for stat, name in BATTING.items()})
        totals["E"] += sum(line.errors for line in man.fielding.values())
        if line := man.pitching:
            totals.update(P_WP=line.wild_pitches, pitchers=line.games, CG=line.complete_games)
    games = sum(team.games_on_record for team in teams)
    counted = zip(COUNTED, FROM_EVENTS.get(year, ()), strict=False)
    return {stat: count / games for stat, count in totals.items()} | dict(counted)


def season(rules, year, preset, seed):
    """Yields each game. Every team plays every day, against one of its league drawn at random."""
    terms = Equipment(rules, rules.charts(), rules.preset(preset).switches, rules.deck())
    random = Random(seed)
    for league in teams_of(year):
        days = league[0].games_on_record
        clubs = [Clubhouse(Shares(card_set(rules, x.listing.id)), days, {}) for x in league]
        for _ in range(days):
            random.shuffle(clubs)
            for pair in zip(clubs[::2], clubs[1::2], strict=False):
                game = auto_play_game(
                    terms, pair, pair[1].card_set.league_rules, str(random.random())
                )
                for club, part in zip(pair, game.result.read_parts(), strict=True):
                    club.enter(*part)
                yield game


def rates(rules, year, preset="replay", replays=1):
    """Each count for one team in one game, and the number of games."""
    totals, games = Counter(), 0
    for record, box, _ in (x for n in range(replays) for x in season(rules, year, preset, n)):
        games += 1
        for side in box.sides:
            for line in side.lines.values():
                totals.update(line.stats)
            totals["innings a start"] += side.lines[side.pitchers[0]].stats["P_OUTS"] / 3
            totals.update(pitchers=len(side.pitchers), CG=len(side.pitchers) == 1)
            totals["team DP"] += side.double_plays
        for entry in record.entries:
            totals["ROE"] += isinstance(entry, Play) and entry.event is Event.ERROR
            if isinstance(entry, Substitution):
                totals["pinch hitters"] += entry.changes[0].position is Position.PINCH_HITTER
    totals["DP"] = totals["team DP"]
    return {name: count / (2 * games) for name, count in totals.items()}, games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, nargs="+", default=list(FROM_EVENTS))
    parser.add_argument("--rules", nargs="+", default=list(RULESETS))
    parser.add_argument("--replays", type=int, default=1)
    parser.add_argument("--preset", default="replay")
    arguments = parser.parse_args()
    for name in arguments.rules:
        for year in arguments.years:
            started = time.process_time()
            ours, games = rates(RULESETS[name], year, arguments.preset, arguments.replays)
            each = 1000 * (time.process_time() - started) / games
            print(f"{name} {year}: {games} games, {each:.1f} ms each")
            figures = ((x, ours.get(x, 0), real) for x, real in real_rates(year).items() if real)
            print(", ".join(f"{x} {got:.2f} ({got / real - 1:+.1%})" for x, got, real in figures))


if __name__ == "__main__":
    main()
