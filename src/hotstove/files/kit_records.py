"""Charts and a deck, from the form that they have in a file."""

import dataclasses
from collections.abc import Mapping
from functools import cache

from hotstove.errors import BadInput
from hotstove.files import game_format as layout
from hotstove.tabletop.chart import Chart
from hotstove.tabletop.chart_text import read_chart
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset


def read_charts(rules: Ruleset, saved: Mapping[str, layout.ChartModel]) -> dict[str, Chart]:
    """A file from before a chart or a column existed takes today's."""
    charts = dict(rules.charts())
    for name, written in saved.items():
        chart = read_chart(name, dict(written), rules.readings)
        today = charts.get(name, chart).columns
        newer = {column: today[column] for column in today if column not in chart.columns}
        charts[name] = dataclasses.replace(chart, columns={**chart.columns, **newer})
    return charts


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
