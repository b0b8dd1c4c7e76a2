"""Rules, charts and a deck, to and from the form that they have in a file."""

import dataclasses
from collections.abc import Iterable, Mapping
from functools import cache

from hotstove.errors import BadInput
from hotstove.files import game_format as layout
from hotstove.files.game_parser import unknown
from hotstove.rules import RULESETS
from hotstove.tabletop.chart import Chart
from hotstove.tabletop.chart_text import read_chart, write_chart
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset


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
