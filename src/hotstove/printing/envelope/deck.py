"""The deck on paper."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby
from math import ceil

from hotstove.printing.card_parts import centred, pip, placed, rounded
from hotstove.printing.envelope.cutting import CARD, SIDE, sheets
from hotstove.printing.job import Job, Paper
from hotstove.printing.marks import DARK, LIGHT, TINT, Align, Box, Mark, text
from hotstove.tabletop.deck import Deck, DeckCard
from hotstove.tabletop.dice import Dice
from hotstove.tabletop.ruleset import Ruleset

_HEADLINES = 2  # Of the fields that stand alone, the first so many are printed large.
_IN_A_ROW = 4


def deck_job(rules: Ruleset, deck: Deck, paper: Paper, small: bool = False) -> Job:
    """Nine cards to a page, or sixteen `small` ones."""
    draw = partial(_card, rules, deck)
    pages = sheets(range(len(deck.cards)), draw, paper, SIDE + small)
    return Job(f"{deck.name}, for {rules.title}", paper, pages)


def _card(rules: Ruleset, deck: Deck, number: int, box: Box) -> list[Mark]:
    body, foot = CARD.inset(12, 10).cut_top(CARD.height - 32)
    marks = (_dice if rules.whole_cards else _fields)(rules, deck.cards[number], body)
    name, count = foot.columns(2, 1)
    marks.append(text(name, rules.title, 8, color=DARK))
    marks.append(text(count, f"{number + 1} of {len(deck.cards)}", 8, False, Align.RIGHT, DARK))
    return placed(marks, (box.x, box.y), box.width / CARD.width)


def _dice(rules: Ruleset, card: DeckCard, box: Box) -> list[Mark]:
    """A row for each colour, with each way to read it already worked out."""
    marks: list[Mark] = []
    inks = [list(run) for _, run in groupby(rules.deck_fields.values(), lambda x: x.ink)]
    for row, readings in zip(box.rows(len(inks)), inks, strict=True):
        numbers, sums = row.inset(0, 4).cut_top(66, 4)
        numbers = centred(numbers, 74 * len(readings), numbers.height)
        for cell, reading in zip(numbers.columns(*[1] * len(readings)), readings, strict=True):
            marks += pip(centred(cell, 64, 64), reading.read(card), reading.ink)
        fields = tuple(reading.field for reading in readings)
        ways = [x for x in rules.readings.values() if isinstance(x, Dice) and x.fields == fields]
        lines = [f"{way.label}: {way.read(card)}" for way in ways] or [readings[0].label]
        for line, words in zip(sums.rows(2), lines, strict=False):
            marks.append(text(line, words, 13, False, Align.CENTER, DARK))
    return marks


def _fields(rules: Ruleset, card: DeckCard, box: Box) -> list[Mark]:
    """Fields that stand alone come first. Those of one kind follow, under its name."""
    kinds: dict[str, dict[str, str]] = {}
    alone: dict[str, str] = {}
    for field, reading in rules.deck_fields.items():
        (alone if reading.field else kinds.setdefault(reading.label, {}))[field] = card[field]
    singles = list(alone.items())
    top, rest = box.cut_top(48, 2)
    second, rest = rest.cut_top(30, 3)
    marks: list[Mark] = [rounded(top, 5, TINT)]
    marks += _captioned(top.inset(0, 2), dict(singles[:_HEADLINES]), 32)
    marks += _captioned(second, dict(singles[_HEADLINES:]), 15)
    for part, (label, fields) in zip(rest.rows(len(kinds)), kinds.items(), strict=True):
        heading, body = part.cut_top(13)
        marks += [text(heading.inset(2), label.upper(), 8.5, True)]
        rows, pairs = body.rows(ceil(len(fields) / _IN_A_ROW)), list(fields.items())
        # The first row is the short one, which keeps pairs such as LN and LP side by side.
        pairs = [("", "")] * (-len(pairs) % _IN_A_ROW) + pairs
        for place, row in enumerate(rows):
            named = pairs[place * _IN_A_ROW : (place + 1) * _IN_A_ROW]
            for cell, (field, value) in zip(row.columns(*[1] * _IN_A_ROW), named, strict=True):
                if field:
                    marks.append(rounded(cell.inset(1, 0.8), 3, edge=LIGHT, weight=0.5))
                    marks += _captioned(cell.inset(0.5, 1.2), {field: value}, 12.5)
    return marks


def _captioned(box: Box, values: Mapping[str, str], size: float) -> list[Mark]:
    marks: list[Mark] = []
    for cell, (name, value) in zip(box.columns(*[1] * len(values)), values.items(), strict=True):
        caption, figure = cell.inset(1).cut_top(10)
        marks.append(text(caption, name, 8.5, False, Align.CENTER, DARK))
        marks.append(text(figure, value, size, True, Align.CENTER))
    return marks
