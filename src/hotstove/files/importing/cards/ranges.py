"""Finds cards that take a row each, with a range for each result."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product

from hotstove.files.importing.cards.headings import (
    BATTING_CARD,
    WORKLOAD,
    RawCard,
    headings,
    named_columns,
    range_headings,
    results,
)
from hotstove.files.importing.cells import NO_CELL, Report, Sheet, SheetRow
from hotstove.files.io.spreadsheet_dates import pairs_behind
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.ruleset import Ruleset

_SPAN = re.compile(r"[1-9][0-9](-[1-9][0-9])?")


@cache
def _range_titles(rules: Ruleset) -> set[str]:
    return {title for title, name in headings(rules).items() if name in range_headings(rules)}


def range_header(rules: Ruleset, line: SheetRow) -> dict[str, int] | None:
    """The columns, if this row heads cards that have a range for each result."""
    if len(_range_titles(rules).intersection(line.titles)) < 3:
        return None
    columns = named_columns(rules, line)
    for kind in sorted(CardKind, key=lambda x: len(results(rules, x).keys() - columns)):
        wanted = results(rules, kind)
        telling = [name for name in wanted if name in columns and not name.isalpha()]
        if len(telling) >= 3 and 2 * len(wanted.keys() & columns) > len(wanted):
            return _filled_in(rules, kind, columns)
    return None


def _filled_in(rules: Ruleset, kind: CardKind, columns: dict[str, int]) -> dict[str, int]:
    """Adds the columns that position gives, if the results stand in the community's order."""
    order = rules.sheet_style().orders.get(kind, ())
    shifts = {columns[x] - order.index(x) for x in results(rules, kind) if x in columns and order}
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
    *others, last = results(rules, kind)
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
        ranges = (cells[heading].value for heading in range_headings(rules) if heading in cells)
        if any(re.fullmatch(r"\d\d(\D.*)?", text) or pairs_behind(text) for text in ranges):
            yield RawCard(rules, sheet.place(line), cells)
        elif any(scale.holds(cells[name].value.upper()) for name, scale in scales):
            report.problem(sheet.place(line), "the card has no ranges")
