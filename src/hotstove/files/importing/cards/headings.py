"""What the columns of a card sheet mean, for any game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from itertools import islice

from hotstove.files.importing import names
from hotstove.files.importing.cells import NO_CELL, SheetCell, SheetRow, aliases, plain
from hotstove.files.io.sheets import readable
from hotstove.tabletop.cards.player_cards import GLOVES, CardKind
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.ruleset import Ruleset

BATTING_CARD, WORKLOAD = "batting card", "starts/relief"
_ABOUT = {
    **names.WHO,
    "name": (*names.WHO["name"], "pitcher name"),
    "card": ("kind", "card type", "card kind"),
    "fielding": ("field", "fld", "pos", "position", "positions"),
    BATTING_CARD: (
        "card number",
        "card no",
        "bat card",
        "batting card number",
        "batcard no",
        "b card",
    ),
    WORKLOAD: ("start/relief", "starts/reliefs", "GS/GR", "start rel", "st/rel"),
    "starts": ("GS",),
    "relief": ("reliefs", "GR"),
    "games": ("G",),
    **dict.fromkeys(("season", "estimated", "counts"), ()),
}
_SPLIT_WORKLOAD = re.compile("S ?[-/] ?R", re.IGNORECASE)  # Not the rating SR.
_MOST_HEADINGS = 80  # More than any card has.
_NAME_TITLES = set(aliases({name: _ABOUT[name] for name in names.NAME_COLUMNS}))
_KINDS = {
    **dict.fromkeys(("b", "bat", "batter", "batting", "battingcard", "hitter"), CardKind.BATTING),
    **dict.fromkeys(("p", "pitch", "pitcher", "pitching", "pitchingcard"), CardKind.PITCHING),
}


@dataclass
class RawCard:
    """A card as a sheet has it, before any cell is checked."""

    rules: Ruleset
    place: str
    cells: Mapping[str, SheetCell]
    shape: Reading | None = None  # For a grid, whose
    codes: Mapping[str, SheetCell] = field(default_factory=dict)  # cells these are, by face.

    def cell(self, column: str) -> SheetCell:
        return self.cells.get(column, NO_CELL)

    @cached_property
    def kind(self) -> CardKind:
        """The kind that the sheet names, or else the one that most of its cells fit."""

        def fit(kind: CardKind) -> int:
            columns = (*self.rules.layouts[kind].ratings, *results(self.rules, kind))
            codes = sum(bool(code_of(self.rules, kind, cell.text)) for cell in self.codes.values())
            return codes + sum(bool(self.cell(name).text) for name in columns)

        return kind_named(self.cell("card").text) or max(CardKind, key=fit)


@cache
def results(rules: Ruleset, kind: CardKind) -> dict[str, str]:
    """The result under the heading of each range. A grid has none."""
    own = () if rules.layouts[kind].grid else rules.layouts[kind].results
    return {f"{x} result" if x in rules.card_ratings else x: x for x in own}


@cache
def range_headings(rules: Ruleset) -> list[str]:
    """The headings of the ranges of either kind of card."""
    return list(dict.fromkeys(heading for kind in CardKind for heading in results(rules, kind)))


@cache
def glove_ratings(rules: Ruleset) -> list[str]:
    return list(dict.fromkeys(name for glove in GLOVES for name in rules.scales(glove)))


@cache
def headings(rules: Ruleset) -> dict[str, str]:
    """Our name for a column, by each plain spelling of its heading."""
    style = rules.sheet_style()
    ours = [*rules.card_ratings, *range_headings(rules)]
    return aliases(_ABOUT) | aliases(dict.fromkeys(ours, ())) | aliases(style.headings)


def named_columns(rules: Ruleset, line: SheetRow) -> dict[str, int]:
    """The place of each column that a row names.

    A heading that is both a rating's and a result's is the result's where ranges flank it.
    """
    known, titles, columns = headings(rules), line.titles, dict[str, int]()
    named = ((place, known[title]) for place, title in enumerate(titles) if title in known)
    found = dict(islice(named, _MOST_HEADINGS))
    for place in sorted(found, key=lambda place: titles[place] == plain(found[place])):
        name = found[place]
        second = f"{name} result"
        if second in range_headings(rules):
            flanked = all(found.get(place + side) in range_headings(rules) for side in (-1, 1))
            name = second if name in columns or (flanked and second not in columns) else name
        elif _SPLIT_WORKLOAD.fullmatch(line.cells[place]):
            name = WORKLOAD
        columns.setdefault(name, place)
    return columns


def names_players(line: SheetRow) -> bool:
    """Whether it has a heading for players' names."""
    return not _NAME_TITLES.isdisjoint(line.titles)


def kind_named(text: str) -> CardKind | None:
    return _KINDS.get(plain(text))


@lru_cache(maxsize=4096)
def code_of(rules: Ruleset, kind: CardKind, text: str) -> str | None:
    """The result that a cell's text means, if any. A spreadsheet takes (1) for minus one."""
    text = SheetCell(text).value
    spellings = (text, re.sub(r"^-([0-9])$", r"(\1)", text))
    return next(iter(readable(spellings, partial(rules.card_result, kind))), None)


@lru_cache(maxsize=4096)
def is_code(rules: Ruleset, text: str) -> bool:
    return any(code_of(rules, kind, text) for kind in CardKind)
