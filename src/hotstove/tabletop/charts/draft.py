"""A chart as a grid of text for an owner to type in, and what his typing comes to."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from hotstove.errors import BadInput
from hotstove.tabletop.charts.chart import Band, Chart, Column, Layout
from hotstove.tabletop.charts.edits import column_of, read_faces, read_figure, read_result
from hotstove.tabletop.charts.table import faces_in_words, lay_out, results_across
from hotstove.tabletop.ruleset import Ruleset

Place = tuple[int, int]  # Row and column of the grid.
Cells = Sequence[Sequence[str]]
T = TypeVar("T")


class CellFault(NamedTuple):
    """What is wrong with some cells of the grid."""

    places: tuple[Place, ...]
    words: str


class ChartDraft:
    """A grid to edit: the whole of a chart of figures or ranges, or one column of any other."""

    def __init__(self, rules: Ruleset, chart: Chart, column: str) -> None:
        self._rules, self._name = rules, column
        self.model = rules.charts()[chart.name]
        self.listed = chart.layout is Layout.RESULTS  # Rows of draws and result, freely added.
        self._table = table = lay_out(self.model, column)
        self.across = ("Draw", "Result") if self.listed else table.across
        self.down = () if self.listed else table.down
        self.cells = self._cells(chart)

    def _cells(self, chart: Chart) -> list[tuple[str, ...]]:
        if self.listed:
            return [
                (faces_in_words(chart.reading, faces), chart.meaning(result))
                for faces, result, _ in chart[self._name].bands
            ]
        return list(lay_out(chart).cells)

    def ours(self, cells: Cells, place: Place) -> list[tuple[str, ...]]:
        """The grid with our own cell at `place`. A row of a list gets our results for its draws."""
        grid, (y, x) = [tuple(row) for row in cells], place
        if not self.listed:
            grid[y] = (*grid[y][:x], self._table.cells[y][x], *grid[y][x + 1 :])
            return grid
        faces = read_faces(self.model.reading, grid[y][0])
        shares = (([f for f in b.faces if f in faces], b) for b in self.model[self._name].bands)
        grid[y : y + 1] = [
            (faces_in_words(self.model.reading, share), self.model.meaning(band.result))
            for share, band in shares
            if share
        ]
        return grid

    def differs(self, cells: Cells, place: Place) -> bool:
        """Whether a cell of the grid is not as we have it."""
        (y, x), reading = place, self.model.reading
        try:
            if self.listed:
                ours = self.model[self._name]
                result = read_result(self._rules, self.model, cells[y][1])
                return any(ours[face] != result for face in read_faces(reading, cells[y][0]))
            typed, ours_text = cells[y][x], self._table.cells[y][x]
            return set(read_faces(reading, typed)) != set(read_faces(reading, ours_text))
        except BadInput:
            return any(cells[y])

    def read(self, cells: Cells) -> tuple[list[Column], list[CellFault]]:
        """The columns, which are complete only if there is no fault."""
        faults: list[CellFault] = []

        def attempt(job: Callable[[], T], where: str, *places: Place) -> T | None:
            try:
                return job()
            except BadInput as error:
                faults.append(CellFault(places, f"{where}{error}."))
                return None

        model, columns = self.model, []
        for y, name in enumerate([self._name] if self.listed else model.columns):
            if model.layout is Layout.FIGURES:
                y, x = self._table.places[name, ""]
                figure = partial(read_figure, model, name, cells[y][x])
                columns.append(attempt(figure, f"{name}: ", (y, x)))
                continue
            before, where = len(faults), "" if self.listed else f"{self.down[y]}: "
            bands = {}
            for place, words in self._entries(cells, y):
                text = cells[place[0]][place[1]]
                faces = attempt(partial(read_faces, model.reading, text), where, place)
                result = partial(read_result, self._rules, model, words)
                bands[place] = Band(faces or (), attempt(result, where, (place[0], 1)) or "")
            if len(faults) == before:
                whole = partial(column_of, model, name, bands.values())
                columns.append(attempt(whole, where, *_to_blame(bands)))
        return [column for column in columns if column], faults

    def _entries(self, cells: Cells, y: int) -> list[tuple[Place, str]]:
        """Each cell that holds draws, with their result."""
        if self.listed:
            return [((n, 0), row[1]) for n, row in enumerate(cells) if "".join(row).strip()]
        return [((y, x), result) for x, result in enumerate(results_across(self.model))]


def _to_blame(bands: dict[Place, Band]) -> list[Place]:
    """The cells that share a face."""
    return [
        place
        for place, band in bands.items()
        if any(set(band.faces) & set(other.faces) for at, other in bands.items() if at != place)
    ]
