"""League-average cards for a player of whom we have only the name.

They are made ahead by `packaging/build_stand_ins.py`, so that using one needs no card maker.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.team import Player
from hotstove.bundled import resource
from hotstove.history.seasons import load_season
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason, TeamSeason
from hotstove.tabletop.cards.player_cards import Card, CardKind, PlayerCards, Role
from hotstove.tabletop.cards.ratings import ASSUMED, Ratings
from hotstove.tabletop.charts.chart import Column, read_column
from hotstove.tabletop.ruleset import Ruleset

_Line = TypeVar("_Line", Batting, Pitching, Fielding)

FILE = "stand-ins.json"
YEAR, LEAGUE = 1980, "NL"  # Middling in runs, and its pitchers batted.
HANDS = "LRS"


def stand_in(rules: Ruleset, player: Player, role: Role = Role.FIELDER) -> PlayerCards:
    """Average cards for a role. He can play anywhere, and every rating is marked as assumed."""
    return for_player(_average_cards(rules)[average_id(role, player.bats)], player.id)


def for_player(cards: PlayerCards, player: str) -> PlayerCards:
    """The same cards, for the player with this id."""

    def card(old: Card) -> Card:
        ranges = old.ranges
        return old._replace(ranges=Column(ranges.chart, player, ranges.reading, ranges.bands))

    return cards._replace(batting=card(cards.batting), pitching=card(cards.pitching))


def with_assumed_ratings(rules: Ruleset, cards: PlayerCards) -> PlayerCards:
    """With every rating marked, so that an owner who reads his own cards is asked for it."""

    def marked(card: str, ratings: Ratings) -> Ratings:
        scales = rules.scales(card)
        plain = {name: value.removesuffix(ASSUMED) for name, value in ratings.items()}
        return {name: x + ASSUMED if name in scales else x for name, x in plain.items()}

    batting = cards.batting._replace(ratings=marked(CardKind.BATTING, cards.batting.ratings))
    pitching = cards.pitching._replace(ratings=marked(CardKind.PITCHING, cards.pitching.ratings))
    gloves = {at: marked(at, glove) for at, glove in cards.fielding.items()}
    return PlayerCards(batting, pitching, gloves, cards.average)


def average_season(player: Player, role: Role) -> PlayerSeason:
    """What a regular in this role did."""
    man = average_club().players[average_id(role, "R")]
    return PlayerSeason(player, man.batting, man.pitching, man.fielding)


def average_id(role: Role, bats: str) -> str:
    """The id of the average club's man for a role and a side of the plate."""
    return f"{Role.RELIEVER if role is Role.CLOSER else role}-{bats}"


@cache
def _average_cards(rules: Ruleset) -> Mapping[str, PlayerCards]:
    stored = json.loads(resource(rules.name, FILE).read_text(encoding="utf-8"))

    def card(name: str, kind: CardKind) -> Card:
        ratings, reading, cells = stored[name][kind]
        return Card(ratings, read_column(kind, name, rules.readings[reading], cells))

    gloves = stored.pop("gloves")
    cards = {}
    for name in stored:
        batting, pitching = (card(name, kind) for kind in CardKind)
        average = PlayerCards(batting, pitching, gloves, average=True)
        cards[name] = with_assumed_ratings(rules, average)
    return cards


def _mean(lines: Iterable[_Line], empty: _Line, games: int) -> _Line:
    totals = [sum(column) for column in zip(empty, *lines, strict=True)]
    return type(empty)(*(round(total * games / totals[0]) for total in totals))


@cache
def average_club() -> TeamSeason:
    """A made-up club with an average man for each role and side of the plate."""
    clubs = [x for x in load_season(YEAR).teams.values() if x.listing.league == LEAGUE]
    men = [man for club in clubs for man in club.players.values()]
    arms = [man.pitching for man in men if man.pitching and man.chiefly_pitcher]
    gloves = {
        at: _mean((man.fielding[at] for man in men if at in man.fielding), Fielding(), 140)
        for at in FIELD
    }
    mound = {Position.PITCHER: _mean([gloves.pop(Position.PITCHER)], Fielding(), 33)}
    bat = _mean((man.batting for man in men if not man.chiefly_pitcher), Batting(), 155)
    weak_bat = _mean((man.batting for man in men if man.chiefly_pitcher), Batting(), 70)
    starter = _mean((x for x in arms if 2 * x.starts > x.games), Pitching(), 33)
    reliever = _mean((x for x in arms if not x.starts), Pitching(), 50)
    lines = {
        Role.FIELDER: (bat, None, gloves),
        Role.STARTER: (weak_bat, starter, mound),
        Role.RELIEVER: (weak_bat, reliever, mound),
    }
    players = {
        average_id(role, bats): PlayerSeason(Player(average_id(role, bats), "", "", bats), *line)
        for role, line in lines.items()
        for bats in HANDS
    }
    # A club's games are counted by its starts, and five men make a season's.
    for spare in ("fourth", "fifth"):
        players[spare] = PlayerSeason(Player(spare, "", ""), *lines[Role.STARTER])
    return TeamSeason(clubs[0].listing._replace(id="average"), players)
