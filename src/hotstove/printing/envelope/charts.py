"""A chart as it is printed in the booklet, in whichever form reads best in a narrow column."""

import dataclasses
import re
from itertools import accumulate, groupby

from hotstove.printing.colors import GREY
from hotstove.printing.envelope.flow import (
    CHANGED,
    SIZE,
    Block,
    Strip,
    kept_together,
    paragraph,
    table_heading,
    table_row,
    title,
)
from hotstove.printing.lettering import width_of
from hotstove.printing.marks import LEFT, Box, down
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Chart, Column, Layout, Origin
from hotstove.tabletop.charts.dice import GridReading
from hotstove.tabletop.charts.table import ChartTable, column_title, faces_in_words, lay_out
from hotstove.tabletop.ruleset import Ruleset

_ORIGINS = {Origin.OURS: "ours, not the publisher's"}
_SIGNS = {Origin.RECONSTRUCTED: "°", Origin.OURS: "§"}  # Of a line that differs from its chart.
_MOST_ROWS, _MOST_ACROSS = 16, 6  # Of columns that are printed side by side.
_MANY = 12  # So many scattered faces are listed as "any other".
_SLACK = 7

Changes = set[tuple[str, str]]  # Columns and faces.


def chart_block(rules: Ruleset, chart: Chart, width: float) -> Block:
    changes = _changes(rules.charts().get(chart.name, chart), chart)
    chart = _with_codes(rules, chart)
    strips = [title(width, chart.title, _ORIGINS.get(chart.origin, chart.origin))]
    odd = {band.origin for column in chart.columns.values() for band in column.bands}
    key = "".join(f" {x} marks a line that is {of}." for of, x in _SIGNS.items() if of in odd)
    if changes:
        key += f" {CHANGED} marks a house rule."
    strips.append(paragraph(width, chart.about + key))
    many = len(chart.columns) > _MOST_ACROSS
    if chart.layout is Layout.RESULTS and many and 0 < len(chart.legend) <= _MOST_ACROSS:
        chart = dataclasses.replace(chart, layout=Layout.RANGES)
    table = lay_out(chart)
    if chart.layout is not Layout.RESULTS or _fits_side_by_side(table, width):
        strips += _grid(chart, table, changes, width)
    elif many and all(len(result) <= 3 for result in chart.results):
        strips += _run_on(chart, changes, width)
    else:
        strips += _listed(chart, changes, width)
    return Block(chart.title, strips)


def _changes(ours: Chart, chart: Chart) -> Changes:
    return {
        (name, face)
        for name, column in chart.columns.items()
        for face in chart.reading.faces
        if name not in ours.columns or ours[name][face] != column[face]
    }


def _with_codes(rules: Ruleset, chart: Chart) -> Chart:
    """The chart with a batter's codes kept in its legend, since the reader looks them up next."""
    codes = rules.layouts[CardKind.BATTING].results
    legend = {
        result: f"{result}: {words}" if codes.get(result) == words != result.lower() else words
        for result, words in chart.legend.items()
    }
    return dataclasses.replace(chart, legend=legend)


def _widths(table: ChartTable, wrapped: bool = False) -> list[float]:
    """What each column would like or, if its cells are `wrapped`, the least that it needs."""
    widths = []
    columns = zip(("", *table.across), (table.down, *zip(*table.cells, strict=True)), strict=True)
    for place, (heading, cells) in enumerate(columns):
        parts = " ".join(cells).split(" ") if wrapped and place else cells
        widest = max(width_of(x, SIZE, place == 0) for x in (*parts, *heading.split(" ")))
        widths.append(widest + _SLACK)
    return widths


def _shared_out(table: ChartTable, width: float) -> list[float]:
    least, liked = _widths(table, wrapped=True), _widths(table)
    if (spare := width - sum(liked)) >= 0:
        return [x + spare / len(liked) for x in liked]
    if sum(least) >= width:
        return [x * width / sum(least) for x in least]
    share = (width - sum(least)) / (sum(liked) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, liked, strict=True)]


def _fits_side_by_side(table: ChartTable, width: float) -> bool:
    few = 1 < len(table.across) <= _MOST_ACROSS and len(table.down) <= _MOST_ROWS
    return few and sum(_widths(table)) <= width


def _grid(chart: Chart, table: ChartTable, changes: Changes, width: float) -> list[Strip]:
    """The columns of the chart side by side."""
    marked = {place for change in changes if (place := table.place(*change))}
    if isinstance(chart.reading, GridReading):
        # A line may break between `11, red 6` and `12, red 1-2`, but not inside either.
        cells = (tuple(re.sub("(?<!;) ", "\u00a0", x) for x in row) for row in table.cells)
        table = table._replace(cells=tuple(cells))
    widths, bars = _shared_out(table, width), list[float]()
    if chart.layout is Layout.FIGURES:
        widths = [16, *[(width - 16) / len(table.across)] * len(table.across)]
        headings, bars = _tiers(table, widths)
    elif chart.layout is Layout.RANGES:
        headings = [table_heading([width], [f"Read: {chart.reading.label}"])]
        headings.append(table_heading(widths, ["", *table.across]))
    else:
        headings = [table_heading(widths, [chart.reading.label, *table.across])]
    rows = []
    for y, (name, line) in enumerate(zip(table.down, table.cells, strict=True)):
        changed = [x + 1 for at, x in marked if at == y]
        row = table_row(widths, [name, *line], centred=True, changed=changed)
        rules = (down(Box(0, 0, width, row.height), x, 0.4, GREY) for x in bars)
        rows.append(row._replace(marks=[*rules, *row.marks]))
    return kept_together([*headings, *rows], most=500)


def _tiers(table: ChartTable, widths: list[float]) -> tuple[list[Strip], list[float]]:
    """Headings such as `T2 soft` on two lines, and where each group of columns starts."""
    tiers = [heading.partition(" ") for heading in table.across]
    spans = [(name, len(list(run))) for name, run in groupby(tier[0] for tier in tiers)]
    shares = [widths[0], *(widths[1] * count for _, count in spans)]
    headings = [table_heading(shares, ["", *(name or "Safe up to" for name, _ in spans)], SIZE)]
    if any(tier[2] for tier in tiers):
        headings.append(table_heading(widths, ["", *(tier[2] for tier in tiers)], 6.5))
    return headings, list(accumulate(shares[:-1]))


def _rows(chart: Chart, column: Column, changes: Changes) -> list[tuple[str, str, bool]]:
    """The faces of each result, the result in words, and whether it is a house rule."""
    groups: dict[tuple[str, bool], list[str]] = {}
    for face in chart.reading.faces:
        result = chart.meaning(column[face])
        result = "as drawn" if result == face and len(column.bands) > 8 else result
        groups.setdefault((result, (column.name, face) in changes), []).append(face)
    rows = {key: faces_in_words(chart.reading, faces) for key, faces in groups.items()}
    most = max(groups, key=lambda key: len(groups[key]))
    if len(groups[most]) >= _MANY and rows[most].count(",") > 1:
        del rows[most]
        rows[most] = "any other"
    return [(said, x[0] + _sign(column, groups[x]), x[1]) for x, said in rows.items()]


def _sign(column: Column, faces: list[str]) -> str:
    first, *others = {column.band(face).origin for face in faces}
    return _SIGNS.get(first, "") if first and not others else ""


def _listed(chart: Chart, changes: Changes, width: float) -> list[Strip]:
    """Each column of the chart as a list of its own."""
    lists = {name: _rows(chart, column, changes) for name, column in chart.columns.items()}
    labels = (chart.reading.label, *(row[0] for rows in lists.values() for row in rows))
    first = min(max(width_of(x, SIZE, True) for x in labels) + _SLACK, width * 0.34)
    widths, strips = [first, width - first], list[Strip]()
    for name, rows in lists.items():
        names = [chart.reading.label, column_title(chart, name)]
        heading = table_heading(widths, names, SIZE + 0.5, LEFT)
        table = [Strip(4), heading] if strips else [heading]
        for faces, result, changed in rows:
            row = table_row(widths, [faces, result], changed=[1] if changed else [])
            table.append(row._replace(heading=heading))
        strips += kept_together(table)
    return strips


def _run_on(chart: Chart, changes: Changes, width: float) -> list[Strip]:
    """Each column of the chart as one paragraph."""
    strips = []
    for name, column in chart.columns.items():
        cell = "  ·  ".join(
            f"{faces}:\u00a0{result}{CHANGED if changed else ''}"
            for faces, result, changed in _rows(chart, column, changes)
        )
        strips.append(table_row([36, width - 36], [column_title(chart, name), cell]))
    return strips
