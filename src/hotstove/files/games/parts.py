"""The entries, players, charts and deck of a game, to and from their form in a file."""

import dataclasses
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from hotstove.baseball.field import POSITION_BY_CODE
from hotstove.baseball.play import Misplay, Move, TrailStep
from hotstove.baseball.record import ENTRY_KINDS, Entry, LineupChange
from hotstove.baseball.team import Lineup, Player, Spot
from hotstove.errors import BadInput
from hotstove.files.games import game_format as layout
from hotstove.files.games.game_format import LineupModel
from hotstove.files.io.json_files import unknown
from hotstove.history.stats import Batting, Fielding, Pitching
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.player_cards import Card, CardKind, PlayerCards, Profile
from hotstove.tabletop.charts.chart import Chart
from hotstove.tabletop.charts.plain_data import read_chart, read_column, write_chart, write_column
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.ruleset import Ruleset

_ENTRY_KEYS = {kind: key for key, kind in ENTRY_KINDS.items()}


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


def read_rules(file: str, game: str, switches: Iterable[str]) -> Ruleset:
    """Raises BadInput if the game, or one of its optional rules, is not one of ours."""
    rules = RULESETS.get(game)
    if rules is None:
        raise unknown(file, f"the rules '{game[:40]}'")
    if strange := set(switches) - {switch.key for switch in rules.switches}:
        raise unknown(file, f"the optional rule '{min(strange)[:40]}'")
    return rules


def write_charts(charts: Mapping[str, Chart]) -> dict[str, layout.ChartModel]:
    return {name: layout.ChartModel(**write_chart(chart)) for name, chart in charts.items()}


def read_charts(rules: Ruleset, saved: Mapping[str, layout.ChartModel]) -> dict[str, Chart]:
    """A file from before a chart or a column existed takes today's."""
    charts = dict(rules.charts())
    for name, written in saved.items():
        chart = read_chart(name, dict(written), rules.readings)
        today = charts.get(name, chart).columns
        newer = {column: today[column] for column in today if column not in chart.columns}
        charts[name] = dataclasses.replace(chart, columns={**chart.columns, **newer})
    return charts


def write_deck(rules: Ruleset, deck: Deck) -> layout.DeckModel:
    fields = tuple(rules.deck_fields)
    cards = tuple(" ".join(card[field] for field in fields) for card in deck.cards)
    return layout.DeckModel(name=deck.name, dice=deck.dice, fields=fields, cards=cards)


def read_deck(rules: Ruleset, saved: layout.DeckModel) -> Deck:
    cards, deck_face = [], cache(rules.deck_face)
    if sorted(saved.fields) != sorted(rules.deck_fields):
        raise BadInput(f"the deck's fields must be {', '.join(rules.deck_fields)}")
    for number, text in enumerate(saved.cards, 1):
        try:
            pairs = zip(saved.fields, text.split(), strict=True)
            cards.append({field: deck_face(field, face) for field, face in pairs})
        except ValueError as error:
            cause = error if isinstance(error, BadInput) else "it has the wrong number of fields"
            raise BadInput(f"card {number} of the deck: {cause}") from None
    return Deck(saved.name, tuple(cards), saved.dice)


@lru_cache(maxsize=512, typed=True)
def write_entry(entry: Entry) -> layout.EntryModel:
    return layout.EntryModel.model_validate({_ENTRY_KEYS[type(entry)]: entry})


def read_entry(number: int, saved: layout.EntryModel) -> Entry:
    parts = [(kind, dict(part)) for kind, part in saved if part is not None]
    if len(parts) != 1:
        raise BadInput(f"entry {number} must be exactly one play, substitution or note")
    kind, fields = parts[0]
    for name, part in (
        ("trail", TrailStep),
        ("moves", Move),
        ("errors", Misplay),
        ("changes", LineupChange),
    ):
        if name in fields:
            fields[name] = tuple(part(**dict(item)) for item in fields[name])
    return ENTRY_KINDS[kind](**fields)


def lineup_of(saved: LineupModel) -> Lineup:
    return Lineup(tuple(Spot(spot.player, spot.position) for spot in saved.order), saved.pitcher)
