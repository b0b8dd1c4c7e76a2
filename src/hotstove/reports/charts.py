"""A chart as text."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from hotstove.tabletop.charts.chart import Chart, Column, Origin
from hotstove.tabletop.charts.table import (
    ChartTable,
    column_widths,
    key_to_marks,
    lay_out,
    origins_in,
    table_of,
)

_WIDTH, _GAP = 98, 2


def chart_text(chart: Chart, only: Column | None = None) -> str:
    tables = [table_of(chart, (only.name,))] if only else lay_out(chart)
    origins = origins_in(tables)
    house = ", with house rules" if Origin.HOUSE in origins else ""
    lines = [f"{chart.title} ({chart.origin}{house})", textwrap.fill(chart.about, _WIDTH)]
    for table in tables:
        alike = [other for other in tables if other.across == table.across]
        widths = column_widths(alike, lambda text, _: len(text) + _GAP, _WIDTH + _GAP)
        lines += ["", *_lines(table, [round(width) for width in widths])]
    if key := key_to_marks(chart, origins):
        lines += ["", f"{key}."]
    return "\n".join(lines) + "\n"


def _lines(table: ChartTable, widths: Sequence[int]) -> Iterator[str]:
    if table.title:
        yield table.title
    if table.above:
        yield from _row(*table.upper_tier(widths))
    for texts in (table.across, *([cell.marked for cell in row] for row in table.rows)):
        yield from _row(texts, widths)


def _row(texts: Sequence[str], widths: Sequence[int]) -> list[str]:
    """The texts side by side, each wrapped in its own lane."""
    lanes = (
        textwrap.wrap(text, max(width - _GAP, 3), subsequent_indent="  ", break_on_hyphens=False)
        for text, width in zip(texts, widths, strict=True)
    )
    lines = zip_longest(*lanes, fillvalue="")
    return ["".join(map(str.ljust, line, widths)).rstrip() for line in lines]
