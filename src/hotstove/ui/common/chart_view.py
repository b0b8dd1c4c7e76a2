"""One chart on the screen, with a cell lit, a choice of its columns, and where it is from."""

from functools import lru_cache

from PySide6.QtCore import QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QSizePolicy, QTableView, QWidget

from hotstove.tabletop.charts.chart import Chart, Layout, Origin
from hotstove.tabletop.charts.table import ChartTable, column_title, lay_out
from hotstove.ui.common import layouts
from hotstove.ui.common.glossary import RUNNERS, Glossary, explain, explain_ratings
from hotstove.ui.common.rows import Cell, CellPainter, Row, RowsModel
from hotstove.ui.common.widgets import combo_box, label, resized_at_once, table
from hotstove.ui.theme import style

_TITLE, _AIR = 32, 10
ORIGINS = {
    Origin.PUBLISHED: "As published.",
    Origin.RECONSTRUCTED: "Rebuilt from public accounts of the printed game.",
    Origin.OURS: "No printed chart is known, so this is our own.",
    Origin.HOUSE: "A house rule: this cell is yours.",
}
_Spans = list[tuple[int, int]]  # In the top row: the first column, and how many.
_Cells = set[tuple[int, int] | None]  # By row and column of a ChartTable.


class ChartTableModel(RowsModel):
    """The chart on show. Its headings are its own first rows and column, so they can be lit."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__((), parent)
        self.ratings: Glossary = {}
        self.lit = QModelIndex()
        self.spans: _Spans = []
        self._lay_out = lru_cache(maxsize=64)(_laid_out)

    def show(self, chart: Chart, column: str, face: str | None, search: str, wordy: bool) -> None:
        """Lights the cell of `face`, or the column alone if that is empty.

        A `wordy` chart is shown as one column of results in words.
        """
        table, house_rules = self._lay_out(chart, column if wordy else None)
        place = None if face is None else table.place(column, face)
        y, x = place or (-1, -1)
        if place is None and face is not None and chart.layout is Layout.RANGES:
            y = list(chart.columns).index(column)
        words, align = search.casefold().split(), style.LEFT if wordy else style.CENTER

        rows, self.spans = ([], []) if wordy else _headings(chart, table, x)
        self.chart, self._table, self._heading_rows = chart, table, len(rows)
        for row, (name, texts) in enumerate(zip(table.down, table.cells, strict=True)):
            found = words and all(w in f"{name} {' '.join(texts)}".casefold() for w in words)
            band = style.PALE_GOLD if found or row == y else None
            cells = [Cell(name, size=12, bold=True, fill=band)]
            for across, text in enumerate(texts):
                lit = (row, across) == (y, x)
                fill = style.PALE_GOLD if across == x and chart.layout is Layout.FIGURES else band
                fill = style.LIT if lit else fill
                cell = Cell(text, align, size=12, bold=lit and not wordy, fill=fill)
                if (row, across) in house_rules:
                    cell = cell._replace(color=style.BLUE, bold=True, tip="A house rule")
                cells.append(cell)
            rows.append(Row(tuple(cells)))

        if len(self.header) == len(table.across) + 1:
            self.set_rows(rows)
        else:
            self.reset_to([""] * (len(table.across) + 1), rows)
        self.lit = self.index(y + self._heading_rows, x + 1) if place else QModelIndex()

    def help_for(self, row: int, column: int) -> str:
        """Where the cell lies and what it says, or else what the chart is for."""
        cell, table, headings = self.cell(row, column), self._table, self._heading_rows
        if row < headings or not column:
            lines = [cell.text, self.chart.about]
        else:
            where = filter(None, (table.down[row - headings], table.across[column - 1]))
            lines = [f"{' · '.join(where)}: {cell.text or 'never'}", cell.tip]
        ratings = explain_ratings(lines[0], self.ratings)
        meaning, runners = self.chart.legend.get(cell.text, ""), explain(cell.text, RUNNERS)
        return "\n".join(filter(None, (*lines, ratings, meaning, runners)))

    def place(self, index: QModelIndex) -> tuple[str, str] | None:
        """The chart's column that a cell is in, and the first of its faces."""
        cell = index.row() - self._heading_rows, index.column() - 1
        return next((key for key, at in self._table.places.items() if at == cell), None)


class ChartView(QWidget):
    """A chart under its `title`. One that is `roomy` is not beside a game.

    Signal: turned, when the user picks another column.
    """

    turned = Signal()

    def __init__(self, title: QWidget, roomy: bool = False) -> None:
        super().__init__()
        self._roomy = roomy
        self._following, self._row = False, 0  # Whether a play has lit a row of ranges, and which.
        self.chart: Chart | None = None
        self.model = ChartTableModel(self)
        self._shown: tuple[object, ...] = ()
        self._search = ""
        self.table = table(self.model, (), name="The chart")
        self.table.setWordWrap(True)
        CellPainter(self.table, self.model)
        self.table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.columns = combo_box("Column", rows=16)
        self.columns.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.columns.activated.connect(self._turn_to)
        if roomy:
            self.table.clicked.connect(self._click)
        self.origin = label("", 11, color=style.MUTED)
        self.origin.setMinimumWidth(0)

        beside = () if roomy else (self.columns,)  # A roomy one lends it to the look-up.
        top = layouts.row(title, *beside, None, self.origin, spacing=6)
        layouts.fill(self, layouts.column(top, layouts.Grow(self.table), spacing=3))

    def show_chart(
        self, chart: Chart, column: str | None = None, face: str | None = None, search: str = ""
    ) -> None:
        if column is None or column not in chart.columns:
            column, face = next(iter(chart.columns)), None
        if (chart, column, face, search) == self._shown:
            return
        self._shown, self._search = (chart, column, face, search), search
        if chart is not self.chart:
            self.chart = chart
            self._list_columns(chart)
        self.columns.setCurrentIndex(self.columns.findData(column))
        known = face is not None and face in chart.reading.places
        origin = (chart[column].band(face).origin if face and known else None) or chart.origin
        said = "house rule" if origin is Origin.HOUSE else f"cell: {origin}"
        self.origin.setText(origin if origin is chart.origin else said)
        self.origin.setToolTip(ORIGINS[origin])

        self._following = face is not None and not self._roomy and chart.layout is Layout.RANGES
        self._row = list(chart.columns).index(column) + 1
        wordy = chart.layout is Layout.RESULTS and not (self._roomy and _short(chart))
        self.model.show(chart, column, face, search, wordy)
        self.table.clearSpans()
        for first, count in self.model.spans:
            self.table.setSpan(0, first, 1, count)
        self._fit()

    def _list_columns(self, chart: Chart) -> None:
        listed = self._roomy or (chart.layout is Layout.RESULTS and len(chart.columns) > 1)
        self.columns.clear()
        for name in chart.columns if listed else ():
            self.columns.addItem(column_title(chart, name), name)
        self.columns.setVisible(listed and len(chart.columns) > 1)

    def _turn_to(self) -> None:
        if self.chart:
            self.show_chart(self.chart, self.columns.currentData(), search=self._search)
            self.turned.emit()

    def _click(self, index: QModelIndex) -> None:
        if place := self.model.place(index):
            self.columns.setCurrentIndex(self.columns.findData(place[0]))
            self._turn_to()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _sizes(self, layout: Layout) -> tuple[list[int], list[int]]:
        """The widths and heights of the cells, from their text: asking the view is far slower."""
        room, others, rows = self.table.width() - 10, len(self.model.header) - 1, self.model.rows
        names = max(style.width_of(x.cells[0].text, style.font(12, True)) for x in rows) + 14
        first = int(min(names, room * 0.33))
        widest = room if others == 1 and layout is Layout.RESULTS else 170
        widest = 110 if layout is Layout.FIGURES else widest
        widths = [first] + [min((room - first) // others, widest)] * others
        heights = [
            max(
                style.height_of(x.text, style.font(x.size, x.bold), width - 8) + 3
                for x, width in zip(row.cells, widths, strict=False)
            )
            for row in rows
        ]
        return widths, heights

    def _fit(self) -> None:
        if not self.model.rows:
            return
        widths, heights = self._sizes(self.model.chart.layout)
        # No taller than its rows can use, so that what is said of it comes right below.
        self.setMaximumHeight(_TITLE + sum(heights) + _AIR * len(heights))
        spare = min(max(self.table.height() - 2 - sum(heights), 0) // len(heights), _AIR)
        with resized_at_once(self.table):
            for column, width in enumerate(widths):
                self.table.setColumnWidth(column, width)
            for number, height in enumerate(heights):
                self.table.setRowHeight(number, height + spare)
            self._keep_headings_in_sight(heights)
        self.table.scrollToTop()
        if not self._following:
            self.table.scrollTo(self.model.lit, QTableView.ScrollHint.PositionAtCenter)

    def _keep_headings_in_sight(self, heights: list[int]) -> None:
        """Hides rows above the lit one, since ranges mean nothing without their headings."""
        first = 1
        while self._following and first < self._row:
            if heights[0] + sum(heights[first : self._row + 2]) <= self.table.height():
                break
            first += 1
        for number in range(len(heights)):
            self.table.setRowHidden(number, 0 < number < first)


def _short(chart: Chart) -> bool:
    """Whether its columns are few and brief enough to stand side by side."""
    brief = all(len(chart.meaning(result)) < 32 for result in chart.results)
    return chart.layout is Layout.RESULTS and 1 < len(chart.columns) <= 6 and brief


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


def _laid_out(chart: Chart, only: str | None) -> tuple[ChartTable, _Cells]:
    """The table of a chart, or of `only` one column, and its cells that are house rules."""
    table = lay_out(chart, only)
    house = {
        table.place(name, face)
        for name, column in chart.columns.items()
        for band in column.bands
        if band.origin is Origin.HOUSE
        for face in band.faces
    }
    return table, house
