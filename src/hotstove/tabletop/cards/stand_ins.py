"""League-average cards for a player of whom we have only the name."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.team import Player
from hotstove.history.seasons import load_season
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason, TeamSeason
from hotstove.tabletop.cards.player_cards import Card, PlayerCards, Role
from hotstove.tabletop.cards.ratings import ASSUMED, Ratings
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.ruleset import Ruleset

_Line = TypeVar("_Line", Batting, Pitching, Fielding)

YEAR, LEAGUE = 1980, "NL"  # Middling in runs, and its pitchers batted.
_HANDS = "LRS"


def stand_in(rules: Ruleset, player: Player, role: Role = Role.FIELDER) -> PlayerCards:
    """He can play anywhere, and every rating is marked as assumed."""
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
        return {k: v.removesuffix(ASSUMED) + ASSUMED * (k in scales) for k, v in ratings.items()}

    batting, pitching = (
        card._replace(ratings=marked(card.ranges.chart, card.ratings))
        for card in (cards.batting, cards.pitching)
    )
    gloves = {at: marked(at, glove) for at, glove in cards.fielding.items()}
    return PlayerCards(batting, pitching, gloves, cards.average)


def average_season(player: Player, role: Role) -> PlayerSeason:
    """What a regular in this role did."""
    man = _average_club().players[_name(role, "R")]
    return PlayerSeason(player, man.batting, man.pitching, man.fielding)


def _name(role: Role, bats: str) -> str:
    return f"{Role.RELIEVER if role is Role.CLOSER else role}-{bats}"


@cache
def _average_cards(rules: Ruleset) -> Mapping[str, PlayerCards]:
    made = rules.make_cards(load_season(YEAR), _average_club())
    fielder, starter = (made[_name(role, "R")] for role in (Role.FIELDER, Role.STARTER))
    gloves = {
        at: {name: glove[name] for name in rules.scales(at)}
        for at, glove in {**starter.fielding, **fielder.fielding}.items()
    }
    cards = {}
    for role in Role:
        for bats in _HANDS:
            own = made[_name(role, bats)]
            pitching = (starter if role is Role.FIELDER else own).pitching
            # What the fit expects of a made-up man is of no use to anyone.
            batting, pitching = (
                card._replace(ratings={x: card.ratings[x] for x in rules.scales(card.ranges.chart)})
                for card in (own.batting, pitching)
            )
            whole = PlayerCards(batting, pitching, gloves, average=True)
            cards[_name(role, bats)] = with_assumed_ratings(rules, whole)
    return cards


def _mean(lines: Iterable[_Line], empty: _Line, games: int) -> _Line:
    totals = [sum(column) for column in zip(empty, *lines, strict=True)]
    return type(empty)(*(round(total * games / totals[0]) for total in totals))


@cache
def _average_club() -> TeamSeason:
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
