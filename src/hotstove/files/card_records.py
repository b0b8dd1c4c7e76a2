"""A player, his cards and his real season, to and from the form that they have in a file."""

from hotstove.baseball.team import Player
from hotstove.baseball.terms import POSITION_BY_CODE
from hotstove.errors import BadInput
from hotstove.files import game_format as layout
from hotstove.history.stats import Batting, Fielding, Pitching
from hotstove.tabletop.cards import Card, CardKind, PlayerCards, Profile
from hotstove.tabletop.chart_text import read_column, write_column
from hotstove.tabletop.ruleset import Ruleset


def write_player(
    rules: Ruleset, player: Player, cards: PlayerCards, real: Profile
) -> layout.PlayerModel:
    season = layout.SeasonModel(
        role=real.role,
        batting=counts(real.batting),
        pitching=None if real.pitching is None else counts(real.pitching),
        games={position.code: games for position, games in real.games.items()},
        estimated=real.estimated,
    )
    return layout.PlayerModel(
        **player._asdict(),
        batting_card=write_card(rules, cards.batting),
        pitching_card=write_card(rules, cards.pitching),
        fielding={position: dict(glove) for position, glove in cards.fielding.items()},
        season=season,
        average=cards.average,
    )


def counts(line: Batting | Pitching | Fielding) -> dict[str, int]:
    return {name: count for name, count in line._asdict().items() if count}


def write_card(rules: Ruleset, card: Card) -> layout.CardModel:
    reading = card.ranges.reading
    shape = "" if reading is rules.card_readings[0] else reading.name
    return layout.CardModel(
        ratings=dict(card.ratings), ranges=write_column(card.ranges), read=shape
    )


def read_player(player: layout.PlayerModel) -> Player:
    return Player(player.id, player.first, player.last, player.bats, player.throws)


def read_card(rules: Ruleset, kind: CardKind, player: str, saved: layout.CardModel) -> Card:
    shapes = {"": rules.card_readings[0]} | {x.name: x for x in rules.card_readings}
    if saved.read not in shapes:
        raise BadInput(f"the card of {player} has the unknown shape '{saved.read[:40]}'")
    return Card(saved.ratings, read_column(kind, player, shapes[saved.read], saved.ranges))


def read_cards(rules: Ruleset, player: layout.PlayerModel) -> PlayerCards:
    return PlayerCards(
        read_card(rules, CardKind.BATTING, player.id, player.batting_card),
        read_card(rules, CardKind.PITCHING, player.id, player.pitching_card),
        player.fielding,
        player.average,
    )


def read_profile(player: layout.PlayerModel) -> Profile:
    season = player.season
    try:
        batting = Batting(**season.batting)
        pitching = None if season.pitching is None else Pitching(**season.pitching)
        games = {POSITION_BY_CODE[code]: games for code, games in season.games.items()}
    except (TypeError, KeyError):
        raise BadInput(f"the season of {player.id} has an unknown column or position") from None
    if batting.singles < 0 or (pitching and pitching.starts > pitching.games):
        raise BadInput(f"the season of {player.id} does not add up")
    return Profile(season.role, batting, pitching, games, season.estimated)
