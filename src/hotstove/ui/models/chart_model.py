"""A chart as an item model, and the search through all of a game's charts."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QObject
from PySide6.QtGui import QColor

from hotstove.printing import style
from hotstove.tabletop.chart import Chart, Layout, Origin
from hotstove.tabletop.chart_edits import Charts, differences
from hotstove.tabletop.chart_table import ChartTable, column_title, lay_out
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.models.glossary import RUNNERS, Terms, explain, explain_ratings
from hotstove.ui.models.rows import Cell, Row, RowsModel

_Spans = list[tuple[int, int]]  # In the top row: the first column, and how many.


class Sheet(NamedTuple):
    """A chart as shown. Its headings are its own first rows and column, so they can be lit."""

    chart: Chart
    table: ChartTable
    rows: list[Row]
    headings: int  # Rows of them.
    spans: _Spans
    lit: tuple[int, int] | None


class ChartModel(RowsModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__((), parent)
        self.ratings: Terms = {}
        self.lit = QModelIndex()

    def show(self, sheet: Sheet) -> None:
        self._sheet, header = sheet, ("",) * (len(sheet.table.across) + 1)
        if header == self.header:
            self.set_rows(sheet.rows)
        else:
            self.reset_to(header, sheet.rows)
        self.lit = self.index(*sheet.lit) if sheet.lit else QModelIndex()

    def help_for(self, row: int, column: int) -> str:
        """Where the cell lies and what it says, or else what the chart is for."""
        cell, (chart, table, _, headings, *_) = self.cell(row, column), self._sheet
        if row < headings or not column:
            lines = [cell.text, chart.about]
        else:
            where = filter(None, (table.down[row - headings], table.across[column - 1]))
            lines = [f"{' · '.join(where)}: {cell.text or 'never'}", cell.tip]
        ratings = explain_ratings(lines[0], self.ratings)
        return "\n".join(filter(None, (*lines, ratings, self._own_words(cell.text))))

    def _own_words(self, text: str) -> str:
        meaning = self._sheet.chart.legend.get(text, "")
        return "\n".join(filter(None, (meaning, explain(text, RUNNERS))))

    def place(self, index: QModelIndex) -> tuple[str, str] | None:
        """The chart's column that a cell is in, and the first of its faces."""
        cell = index.row() - self._sheet.headings, index.column() - 1
        return next((key for key, at in self._sheet.table.places.items() if at == cell), None)


@lru_cache(maxsize=16)
def sheet_of(chart: Chart, column: str, face: str | None, search: str, side_by_side: bool) -> Sheet:
    """With a `face`, lights its cell in `column`. The empty face lights the column alone."""
    whole = side_by_side or chart.layout is not Layout.RESULTS
    table, house = _laid_out(chart, None if whole else column)
    place = None if face is None else table.place(column, face)
    y, x = place or (-1, -1)
    if place is None and face is not None and chart.layout is Layout.RANGES:
        y = list(chart.columns).index(column)
    wordy = chart.layout is Layout.RESULTS and not side_by_side
    words = search.casefold().split()

    rows, spans = ([], []) if wordy else _headings(chart, table, x)
    headings = len(rows)
    for row, (name, texts) in enumerate(zip(table.down, table.cells, strict=True)):
        band = style.PALE_GOLD if row == y else None
        found = bool(words) and all(w in f"{name} {' '.join(texts)}".casefold() for w in words)
        band = style.PALE_GOLD if found else band
        cells = [Cell(name, size=12, bold=True, fill=band)]
        for across, text in enumerate(texts):
            lit = (row, across) == (y, x)
            fill = style.PALE_GOLD if across == x and chart.layout is Layout.FIGURES else band
            align = style.LEFT if wordy else style.CENTER
            fill = style.LIT if lit else fill
            cell = Cell(text, align, size=12, bold=lit and not wordy, fill=fill)
            if (row, across) in house:
                cell = cell._replace(color=style.BLUE, bold=True, tip="A house rule")
            cells.append(cell)
        rows.append(Row(tuple(cells)))
    return Sheet(chart, table, rows, headings, spans, place and (y + headings, x + 1))


def _headings(chart: Chart, table: ChartTable, lit: int) -> tuple[list[Row], _Spans]:
    if not any(table.across):
        return [], []
    tiers, spans = [table.across], []
    if chart.layout is Layout.FIGURES and all(" " in heading for heading in table.across):
        upper, lower = zip(*(heading.split(" ", 1) for heading in table.across), strict=True)
        spans = [(upper.index(x) + 1, upper.count(x)) for x in dict.fromkeys(upper)]
        tiers = [upper, lower]
    rows = []
    for tier, texts in enumerate(tiers):
        like = Cell("", style.CENTER, style.MUTED, 9) if tier else Cell(size=12, bold=True)
        cells = [Cell()]
        for across, text in enumerate(texts):
            on = lit >= 0 and (across == lit if tier or len(tiers) == 1 else text == texts[lit])
            fill = style.PALE_GOLD if on else None
            cells.append(like._replace(text=text, align=style.CENTER, fill=fill))
        rows.append(Row(tuple(cells)))
    return rows, spans


@lru_cache(maxsize=64)
def _laid_out(chart: Chart, only: str | None) -> tuple[ChartTable, set[tuple[int, int] | None]]:
    """With the cells that are house rules."""
    table = lay_out(chart, only)
    return table, _house_cells(chart, table)


def _house_cells(chart: Chart, table: ChartTable) -> set[tuple[int, int] | None]:
    return {
        table.place(name, face)
        for name, column in chart.columns.items()
        for band in column.bands
        if band.origin is Origin.HOUSE
        for face in band.faces
    }


def columns_with(chart: Chart, search: str) -> Iterator[str]:
    """The columns in which every word of `search` is found, counting the chart's own title."""
    words = search.casefold().split()
    about = f"{chart.name} {chart.title} {chart.about} {chart.origin}"
    faces = "" if chart.reading.faces[0].isdigit() else " ".join(chart.reading.faces)
    for column in chart.columns.values():
        cells = " ".join(chart.meaning(band.result) for band in column.bands)
        text = (
            f"{about} {column.name} {column_title(chart, column.name)} {faces} {cells}".casefold()
        )
        if all(word in text for word in words):
            yield column.name


def index_rows(rules: Ruleset, charts: Charts, search: str) -> list[Row]:
    """The charts, guides and rulings that match, with those whose titles do first."""
    words, ours = search.casefold().split(), rules.charts()

    def matches(*texts: str) -> bool:
        return all(word in " ".join(texts).casefold() for word in words)

    def line(title: str, kind: str, key: object, color: QColor = style.MUTED) -> Row:
        return Row((Cell(title, tip=title), Cell(kind, style.RIGHT, color, 11)), key)

    rows = []
    for chart in charts.values():
        changed = differences(ours.get(chart.name, chart), chart)
        if changed and (matches("house rules") or any(True for _ in columns_with(chart, search))):
            rows.append(line(chart.title, "house rules", chart, style.BLUE))
        elif any(True for _ in columns_with(chart, search)):
            rows.append(line(chart.title, chart.origin, chart))
    for guide in rules.guides():
        if any(matches(guide.title, *entry) for entry in guide.entries):
            rows.append(line(guide.title, "guide", guide))
    rows += [line(f"{x.key}: {x.title}", "our ruling", x) for x in rules.rulings() if matches(*x)]
    return sorted(rows, key=lambda row: not matches(row.cells[0].text))
