"""Each club's men and cards for a season, and the days that traded men spend with it."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from hotstove.baseball.team import Player
from hotstove.history.seasons import load_stints, load_team
from hotstove.history.stats import Batting, PlayerSeason
from hotstove.league.plan import SeasonPlan
from hotstove.tabletop.cards.own_team import is_own
from hotstove.tabletop.cards.player_cards import Profile, Role
from hotstove.tabletop.cards.stand_ins import stand_in
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.card_set import CardSet
from hotstove.teams.catalog import card_set

Spell = tuple[date, date]  # The first day, and the day after the last.
ALWAYS: Spell = date(1800, 1, 1), date(9000, 1, 1)
_FEWEST_MEN = 11  # Nine, a designated hitter, and one to spare.
_A_START = 2.3  # Games in relief, in how long a pitcher must be with a club to make it.


class ClubRoster(NamedTuple):
    """A club's men and cards, and the days that each is with it."""

    card_set: CardSet
    spells: Mapping[str, Sequence[Spell]]  # Only for those who are not here all year.


def is_within(day: date, spells: Sequence[Spell]) -> bool:
    return any(first <= day < end for first, end in spells)


def make_rosters(plan: SeasonPlan, rules: Ruleset) -> Iterator[tuple[str, ClubRoster]]:
    """Each club's id and roster. This is slow, since cards are made. Raises BadInput."""
    spells = _spells(plan)
    for club in plan.clubs:
        roster = ClubRoster(card_set(rules, club.id), spells.get(club.id, {}))
        yield club.id, _filled_out(roster)


def _spells(plan: SeasonPlan) -> dict[str, dict[str, list[Spell]]]:
    """A man who served several of these clubs has the calendar split by his games for each."""
    if not plan.schedule:
        return {}
    ours, started = {club.id for club in plan.clubs}, _real_starts(plan)
    opening, closing = plan.schedule[0].date.toordinal(), plan.schedule[-1].date.toordinal() + 1
    spells: dict[str, dict[str, list[Spell]]] = {}
    for year in sorted({int(team[:4]) for team in ours if not is_own(team)}):
        for man, stints in load_stints(year).items():
            stints = [(team, games) for team, games in stints if team in ours]
            teams = [team for team, _ in stints]
            if len(set(teams)) < 2:
                continue
            weights = [_weight(man, team, games) for team, games in stints]
            shares = (so_far / sum(weights) for so_far in accumulate(weights[:-1]))
            days = [date.fromordinal(round(opening + x * (closing - opening))) for x in shares]
            days = _as_logged(days, teams, started.get(man, []))
            for team, spell in zip(teams, pairwise([ALWAYS[0], *days, ALWAYS[1]]), strict=True):
                spells.setdefault(team, {}).setdefault(man, []).append(spell)
    return spells


def _weight(man: str, team: str, games: int) -> float:
    season = load_team(team).players.get(man)
    line = season.pitching if season and season.chiefly_pitcher else None
    starts = line.starts / max(line.games, 1) if line else 0
    return max(games, 1) * (1 + (_A_START - 1) * starts)


def _real_starts(plan: SeasonPlan) -> dict[str, list[tuple[date, str]]]:
    started: dict[str, list[tuple[date, str]]] = {}
    for game in plan.schedule:
        for team, lineup in zip(game.teams, game.lineups, strict=True):
            for man in lineup.players if lineup else ():
                started.setdefault(man, []).append((game.date, team))
    return started


def _as_logged(days: list[date], teams: list[str], started: list[tuple[date, str]]) -> list[date]:
    """Each move comes after his last real start for the old club, and by his first for the new."""
    days, stint = days.copy(), 0
    for day, team in started:
        if team in teams[stint:]:
            stint = teams.index(team, stint)
            after = day + timedelta(1)
            days = [min(x, day) if n < stint else max(x, after) for n, x in enumerate(days)]
    return days


def _filled_out(roster: ClubRoster) -> ClubRoster:
    """Stand-ins make up the numbers while traded men are away."""
    source, spells = roster
    players = dict(source.season.players)
    cards, profiles = dict(source.cards), dict(source.profiles)
    days = {ALWAYS[0], *(day for his in spells.values() for spell in his for day in spell)}
    away = Counter(
        day for day in days - {ALWAYS[1]} for his in spells.values() if not is_within(day, his)
    )
    most_away = max(away.values(), default=0)
    for number in range(1, min(_FEWEST_MEN - len(players) + most_away, most_away) + 1):
        man = Player(f"season-stand-in-{number}", "", f"Stand-in {number}")
        players[man.id] = PlayerSeason(man, Batting(), None, {}, stand_in=True)
        cards[man.id] = stand_in(source.rules, man)
        profiles[man.id] = Profile(Role.FIELDER, Batting(), None, {})
    season = dataclasses.replace(source.season, players=players)
    return ClubRoster(source._replace(season=season, cards=cards, profiles=profiles), spells)
