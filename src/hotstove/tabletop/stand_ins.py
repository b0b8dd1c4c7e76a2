"""League-average cards for a player of whom we have only the name.

They are made ahead by `packaging/build_stand_ins.py`, so that using one needs no card maker.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from typing import TypeVar

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.team import Player
from hotstove.bundled import resource
from hotstove.history.seasons import load_season
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason, TeamSeason
from hotstove.tabletop.cards.player_cards import (
    BATTING,
    PITCHING,
    Card,
    CardKind,
    PlayerCards,
    Role,
)
from hotstove.tabletop.cards.ratings import ASSUMED, Ratings
from hotstove.tabletop.charts.chart import Column, read_column
from hotstove.tabletop.ruleset import Ruleset

_Line = TypeVar("_Line", Batting, Pitching, Fielding)

FILE = "stand-ins.json"

YEAR, LEAGUE = 1980, "NL"  # Middling in runs, and its pitchers batted.
_HANDS = "LRS"


def stand_in(rules: Ruleset, player: Player, role: Role = Role.FIELDER) -> PlayerCards:
    """Average cards for a role. He can play anywhere, and every rating is marked as assumed."""
    return for_player(_average_cards(rules)[_name(role, player.bats)], player.id)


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

    batting, pitching = (
        card._replace(ratings=marked(card.ranges.chart, card.ratings))
        for card in (cards.batting, cards.pitching)
    )
    gloves = {at: marked(at, glove) for at, glove in cards.fielding.items()}
    return PlayerCards(batting, pitching, gloves, cards.average)


def average_season(player: Player, role: Role) -> PlayerSeason:
    """What a regular in this role did."""
    man = average_club().players[_name(role, "R")]
    return PlayerSeason(player, man.batting, man.pitching, man.fielding)


def _name(role: Role, bats: str) -> str:
    return f"{Role.RELIEVER if role is Role.CLOSER else role}-{bats}"


@cache
def _average_cards(rules: Ruleset) -> Mapping[str, PlayerCards]:
    stored = json.loads(resource(rules.name, FILE).read_text(encoding="utf-8"))

    def card(name: str, kind: CardKind) -> Card:
        ratings, reading, cells = stored[name][kind]
        return Card(ratings, read_column(kind, name, rules.readings[reading], cells))

    gloves = stored.pop("gloves")
    return {
        name: with_assumed_ratings(
            rules, PlayerCards(card(name, BATTING), card(name, PITCHING), gloves, average=True)
        )
        for name in stored
    }


def as_stored(rules: Ruleset, made: Mapping[str, PlayerCards]) -> dict[str, object]:
    """What FILE must hold, given the cards that are `made` for the average club."""

    def printed(card: str, ratings: Ratings) -> Ratings:
        return {name: ratings[name] for name in rules.scales(card)}

    def stored(card: Card) -> list[object]:
        cells = {" ".join(faces): result for faces, result, _ in card.ranges.bands}
        return [printed(card.ranges.chart, card.ratings), card.ranges.reading.name, cells]

    fielder, starter = (made[_name(role, "R")] for role in (Role.FIELDER, Role.STARTER))
    gloves = {**starter.fielding, **fielder.fielding}
    whole: dict[str, object] = {"gloves": {at: printed(at, x) for at, x in gloves.items()}}
    for role, bats in product(Role, _HANDS):
        own = made[_name(role, bats)]
        pitcher = starter if role is Role.FIELDER else own
        whole[_name(role, bats)] = {
            BATTING: stored(own.batting),
            PITCHING: stored(pitcher.pitching),
        }
    return whole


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
        _name(role, bats): PlayerSeason(Player(_name(role, bats), "", "", bats), *line)
        for role, line in lines.items()
        for bats in _HANDS
    }
    # A club's games are counted by its starts, and five men make a season's.
    for spare in ("fourth", "fifth"):
        players[spare] = PlayerSeason(Player(spare, "", ""), *lines[Role.STARTER])
    return TeamSeason(clubs[0].listing._replace(id="average"), players)
