"""Finds cards that take a row each, with a range for each result."""

from collections.abc import Iterator, Mapping, Sequence

from hotstove.files.importing.card_headings import Written, results
from hotstove.files.importing.cells import Line, Report, Sheet
from hotstove.tabletop.cards import CardKind
from hotstove.tabletop.ruleset import Ruleset


def rows_of_cards(
    rules: Ruleset, sheet: Sheet, columns: Mapping[str, int], body: Sequence[Line], report: Report
) -> Iterator[Written]:
    ranges = {columns[x] for kind in CardKind for x in results(rules, kind) if x in columns}
    for line in body:
        numbered = any(line.text(at)[:1].isdigit() or line.text(at)[-1:].isdigit() for at in ranges)
        words_only = not any(text.isdigit() or text[-2:].isdigit() for text in line.filled)
        if words_only or (len(line.filled) < 4 and not numbered):  # A title, a heading or a credit.
            continue
        if line.filled[0].casefold().rstrip(":s") == "total":
            continue
        if len(line.cells) <= min(ranges):
            report.problem(sheet.place(line), "the row stops before its ranges")
        else:
            yield Written(rules, sheet.place(line), sheet.cells(line, columns))
