"""Lays out a player's card, with every result and rating on it, for the screen and for paper."""

from math import ceil
from typing import NamedTuple

from hotstove.printing.card_grid import Marked, lay_out_grid
from hotstove.printing.card_parts import (
    FAINT,
    GOLD,
    GUESSED,
    INK,
    MUTED,
    RULE,
    Region,
    rounded,
    toned,
)
from hotstove.printing.lettering import width_of
from hotstove.printing.marks import WHITE, Align, Box, Mark, across, rectangle, text
from hotstove.tabletop.cards import CardFace
from hotstove.tabletop.legend import Legend, Tone, legend_of
from hotstove.tabletop.ratings import ASSUMED
from hotstove.tabletop.ruleset import Ruleset

WIDTH = 232  # A card is laid out this wide, and scaled.
AVERAGE = "A league average stands in for him"
_MARGIN, _HEADER, _RATINGS, _LINE = 8, 37, 29, 12.5
_ROWS, _TALL = 5, 170  # Ranges go five to a column, unless they have this much height.
_NOTHING = Marked()


class Layout(NamedTuple):
    marks: list[Mark]
    regions: list[Region]


def screen_height(rules: Ruleset) -> int:
    return 280 if any(layout.grid for layout in rules.layouts.values()) else 204


def lay_out_card(
    rules: Ruleset,
    face: CardFace,
    height: float,
    color: str,
    marked: Marked = _NOTHING,
    top_row: int | None = None,
    team: str = "",
) -> Layout:
    """A card with no grid is `marked` by its result, in place of a cell."""
    legend, card = legend_of(rules, face.kind), Layout([], [])
    header, rest = Box(0, 0, WIDTH, height).cut_top(_HEADER)
    ratings, rest = rest.inset(_MARGIN).cut_top(_RATINGS)
    notes = _notes(rules, face, legend, rest.width, team)
    body, footer = rest.cut_top(rest.height - max(len(notes), 2) * _LINE - 5, 2)

    _header(card, header, face, color)
    _ratings(card, ratings, face, legend)
    if face.grid:
        marks, regions = lay_out_grid(body, face.grid, legend, marked, top_row)
        card.marks.extend(marks)
        card.regions.extend(regions)
    else:
        _ranges(card, body.inset(0, 2), face, legend, marked.drawn)
    card.marks.extend(across(body, y, 0.8, RULE) for y in (body.y, body.bottom))
    for place, (words, ink, about) in enumerate(notes):
        line = Box(footer.x, footer.y + place * _LINE, footer.width, _LINE)
        card.marks.append(text(line, words, 11.5, color=ink))
        card.regions.append(Region(line, about))
    return card


def _header(card: Layout, box: Box, face: CardFace, color: str) -> None:
    card.marks.extend((rounded(box, 8, color), rectangle(box.cut_top(12)[1], color)))
    top, below = box.inset(_MARGIN, 2).cut_top(18.5)
    name, hand = top.cut_left(top.width - width_of(face.hand, 12) - 5, 4)
    season = AVERAGE if face.average else face.season
    card.marks.append(text(name, face.player.name, 16, True, color=WHITE))
    card.marks.append(text(hand, face.hand, 12, align=Align.RIGHT, color=WHITE))
    card.marks.append(text(below, season, 12.5, face.average, color=WHITE))
    card.regions.append(Region(box, f"{face.player.name}\n{season}"))


def _ratings(card: Layout, box: Box, face: CardFace, legend: Legend) -> None:
    shown = [(name, value.replace(" ", ", ")) for name, value in face.ratings]
    widths = [max(width_of(name, 10), width_of(value, 14, True)) for name, value in shown]
    slack = max((box.width - sum(widths)) / len(widths), 6)
    for cell, (name, value) in zip(box.columns(*(x + slack for x in widths)), shown, strict=True):
        label, figure = cell.inset(1, 1.5).cut_top(10.5)
        assumed = value.endswith(ASSUMED)
        card.marks.append(text(label, name, 10, align=Align.CENTER, color=MUTED))
        card.marks.append(text(figure, value, 14, True, Align.CENTER, GUESSED if assumed else INK))
        about = f"{name} {value}: {legend.ratings[name]}"
        guess = "\nWe were not told his, so this is the league's average." * assumed
        card.regions.append(Region(cell, about + guess))


def _ranges(card: Layout, box: Box, face: CardFace, legend: Legend, lit: str) -> None:
    tall = box.height > _TALL
    deep = len(face.ranges) if tall else _ROWS
    columns = box.inset(-3).columns(*[1] * ceil(len(face.ranges) / deep))
    cells = (cell for column in columns for cell in column.rows(deep))
    for cell, (result, span) in zip(cells, face.ranges, strict=False):
        tone, ink = legend.tone(result), INK if span else FAINT
        label, rest = cell.inset(3, 1.2).cut_left(34 if tall else 25, 8 if tall else 4)
        if result == lit:
            card.marks.append(rounded(cell, 4, GOLD))
        elif span:
            card.marks.extend(toned(label, tone))
        size = 14.5 if tall else 13.5
        card.marks.append(text(label, result, size - 2, tone is not Tone.OUT, Align.CENTER, ink))
        if tall and len(span) < 12:
            rest, words = rest.cut_left(62)
            card.marks.append(text(words, legend.brief[result], 12, color=MUTED if span else ink))
        card.marks.append(text(rest, span or "-", size, tall or result == lit, color=ink))
        card.regions.append(Region(cell, f"{result}: {legend.codes[result]}", result))


def _notes(
    rules: Ruleset, face: CardFace, legend: Legend, width: float, team: str
) -> list[tuple[str, str, str]]:
    """The lines at the foot, each with its colour and what it means."""
    gloves: list[str] = []
    for glove in face.fielding:
        if gloves and width_of(joined := f"{gloves[-1]}  ·  {glove}", 10.5) <= width:
            gloves[-1] = joined
        else:
            gloves.append(glove)
    printed = {name for layout in rules.layouts.values() for name in layout.ratings}
    meanings = (f"{name}: {x}" for name, x in legend.ratings.items() if name not in printed)
    about = "\n".join(["Each position, with his games there.", *meanings])
    notes = [(line, INK, about) for line in gloves or ["No position in the field"]]
    if face.expected:
        notes.append((face.expected, MUTED, "His real rates, beside those that this card gives."))
    ratings = [value for _, value in face.ratings]
    if not face.average and any(ASSUMED in x for x in (*ratings, *face.fielding)):
        notes.append((f"{ASSUMED} marks an assumed rating", GUESSED, "We were not told his own."))
    estimated = "Some figures are estimated" * bool(face.estimated)
    if last := " · ".join(filter(None, (team, estimated))):
        missing = f"Not kept then, so estimated from the era: {', '.join(face.estimated)}"
        notes.append((last, MUTED, missing if estimated else ""))
    return notes
