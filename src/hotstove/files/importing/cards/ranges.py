"""Finds cards that take a row each, with a range for each result."""

import re
from collections.abc import Iterator, Mapping, Sequence

from hotstove.files.importing.cards.headings import BATTING_CARD, RawCard, results
from hotstove.files.importing.cells import NO_CELL, Cells, Report, Sheet, SheetRow
from hotstove.files.io.spreadsheet_dates import pairs_behind
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.ruleset import Ruleset


def rows_of_cards(
    rules: Ruleset,
    sheet: Sheet,
    columns: Mapping[str, int],
    body: Sequence[SheetRow],
    report: Report,
) -> Iterator[RawCard]:
    """The card on each row. Titles, headings, totals and credits are passed over."""
    headings = [x for kind in CardKind for x in results(rules, kind) if x in columns]
    for line in body:
        cells = sheet.cells(line, columns)
        if BATTING_CARD not in cells and cells.get("bats", NO_CELL).value.isdecimal():
            cells[BATTING_CARD] = cells.pop("bats")  # `Bat` heads either.
        ranges = [cells[heading].value for heading in headings]
        if line.is_total:
            continue
        if any(re.fullmatch(r"\d\d(\D.*)?", text) or pairs_behind(text) for text in ranges):
            yield RawCard(rules, sheet.place(line), cells)
        elif _is_rated(rules, cells):
            report.problem(sheet.place(line), "the card has no ranges")


def _is_rated(rules: Ruleset, cells: Cells) -> bool:
    scales = (item for kind in CardKind for item in rules.scales(kind).items())
    return any(name in cells and scale.holds(cells[name].value.upper()) for name, scale in scales)
