"""What the columns of a card sheet mean, for any game, and the cards that take a row each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from itertools import islice, product

from hotstove.files.importing import names
from hotstove.files.importing.cells import (
    NO_CELL,
    Report,
    Sheet,
    SheetCell,
    SheetRow,
    aliases,
    plain,
)
from hotstove.files.io.sheets import readable
from hotstove.files.io.spreadsheet_dates import pairs_behind
from hotstove.files.teams.card_sheet import ROW
from hotstove.tabletop.cards.player_cards import GLOVES, CardKind
from hotstove.tabletop.charts.dice import GridReading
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
_SPAN = re.compile(r"[1-9][0-9](-[1-9][0-9])?")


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
            columns = (*self.rules.layouts[kind].ratings, *terms_of(self.rules).results[kind])
            codes = sum(bool(code_of(self.rules, kind, cell.text)) for cell in self.codes.values())
            return codes + sum(bool(self.cell(name).text) for name in columns)

        return kind_named(self.cell("card").text) or max(CardKind, key=fit)


class SheetTerms:
    """The headings that one game's card sheets may have."""

    def __init__(self, rules: Ruleset) -> None:
        self.results: dict[CardKind, dict[str, str]] = {}  # By the heading of each range.
        for kind in CardKind:
            own = () if rules.layouts[kind].grid else rules.layouts[kind].results
            self.results[kind] = {f"{x} result" if x in rules.card_ratings else x: x for x in own}
        self.ranges = list(dict.fromkeys(x for kind in CardKind for x in self.results[kind]))
        self.glove_ratings = list(dict.fromkeys(x for at in GLOVES for x in rules.scales(at)))

        # Our name for a column, by each plain spelling of its heading.
        ours = dict.fromkeys((*rules.card_ratings, *self.ranges), ())
        self.headings = aliases(_ABOUT) | aliases(ours) | aliases(rules.sheet_style().headings)
        self.range_titles = {title for title, x in self.headings.items() if x in self.ranges}

        # Each way to read the rows, with the grid that adds columns to it.
        self.grids = {x.rows: x for x in rules.card_readings if isinstance(x, GridReading)}
        self.row_titles = {ROW, "roll", "draw"}
        for rows in self.grids:
            self.row_titles |= {rows.name, plain(rows.label), plain(rows.label.split()[0])}

    def column(self, heading: str) -> str:
        """Our name for the column that has this heading, or nothing."""
        return self.headings.get(plain(heading), "")


terms_of = cache(SheetTerms)


def named_columns(rules: Ruleset, line: SheetRow) -> dict[str, int]:
    """The place of each column that a row names.

    A heading that is both a rating's and a result's is the result's where ranges flank it.
    """
    known, ranges = terms_of(rules).headings, terms_of(rules).ranges
    titles, columns = line.titles, dict[str, int]()
    named = ((place, known[title]) for place, title in enumerate(titles) if title in known)
    found = dict(islice(named, _MOST_HEADINGS))
    for place in sorted(found, key=lambda place: titles[place] == plain(found[place])):
        name = found[place]
        second = f"{name} result"
        if second in ranges:
            flanked = all(found.get(place + side) in ranges for side in (-1, 1))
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


def range_header(rules: Ruleset, line: SheetRow) -> dict[str, int] | None:
    """The columns, if this row heads cards that have a range for each result."""
    if len(terms_of(rules).range_titles.intersection(line.titles)) < 3:
        return None
    columns = named_columns(rules, line)
    results = terms_of(rules).results.items()
    for kind, wanted in sorted(results, key=lambda x: len(x[1].keys() - columns)):
        telling = [name for name in wanted if name in columns and not name.isalpha()]
        if len(telling) >= 3 and 2 * len(wanted.keys() & columns) > len(wanted):
            return _filled_in(rules, kind, columns)
    return None


def _filled_in(rules: Ruleset, kind: CardKind, columns: dict[str, int]) -> dict[str, int]:
    """Adds the columns that position gives, if the results stand in the community's order."""
    order, results = rules.sheet_style().orders.get(kind, ()), terms_of(rules).results[kind]
    shifts = {columns[x] - order.index(x) for x in results if x in columns and order}
    if len(shifts) != 1 or (shift := shifts.pop()) < 0:
        return columns
    free = {name: place + shift for place, name in enumerate(order)}
    ratings = (name for name in rules.layouts[kind].ratings if name in free)
    if any(columns.get(name, free[name]) != free[name] for name in ratings):
        return columns
    # These headings may mean something else in the community's place for them.
    loose = {BATTING_CARD: ("card", "bats"), WORKLOAD: () if "relief" in columns else ("starts",)}
    wrong = {x for name, those in loose.items() for x in those if columns.get(x) == free.get(name)}
    columns = {name: at for name, at in columns.items() if name not in wrong}
    return {name: at for name, at in free.items() if at not in columns.values()} | columns


def by_position(rules: Ruleset, lines: Sequence[SheetRow]) -> dict[str, int] | None:
    """The community's columns, if the rows fit them whatever their headings say."""
    for kind, order in rules.sheet_style().orders.items():
        for line, shift in product(lines[:60], range(3)):
            columns = {name: place + shift for place, name in enumerate(order)}
            if _fits(rules, CardKind(kind), line, columns):
                return columns
    return None


def _fits(rules: Ruleset, kind: CardKind, line: SheetRow, columns: Mapping[str, int]) -> bool:
    """Whether a row's last range runs to the last number, with other ranges before it."""
    *others, last = terms_of(rules).results[kind]
    end = line.text(columns[last])
    if not (end.endswith(f"-{rules.card_readings[0].faces[-1]}") and _SPAN.fullmatch(end)):
        return False
    return sum(bool(_SPAN.fullmatch(line.text(columns[heading]))) for heading in others) > 1


def rows_of_cards(
    rules: Ruleset, sheet: Sheet, columns: Mapping[str, int], body: list[SheetRow], report: Report
) -> Iterator[RawCard]:
    """The card on each row. Titles, headings, totals and credits are passed over."""
    scales = [x for kind in CardKind for x in rules.scales(kind).items() if x[0] in columns]
    for line in (x for x in body if not x.is_total):
        cells = sheet.cells(line, columns)
        if BATTING_CARD not in cells and cells.get("bats", NO_CELL).value.isdecimal():
            cells[BATTING_CARD] = cells.pop("bats")  # `Bat` heads either.
        ranges = (cells[heading].value for heading in terms_of(rules).ranges if heading in cells)
        if any(re.fullmatch(r"\d\d(\D.*)?", text) or pairs_behind(text) for text in ranges):
            yield RawCard(rules, sheet.place(line), cells)
        elif any(scale.holds(cells[name].value.upper()) for name, scale in scales):
            report.problem(sheet.place(line), "the card has no ranges")
