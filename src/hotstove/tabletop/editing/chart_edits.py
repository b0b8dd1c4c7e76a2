"""An owner's changes to our charts: the grid that he types in, and how it differs from ours."""

import dataclasses
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeVar

from hotstove.errors import BadInput
from hotstove.tabletop.charts import table
from hotstove.tabletop.charts.chart import (
    NO_CHANGE,
    SAFE,
    Band,
    Chart,
    Charts,
    Column,
    Layout,
    Origin,
    safe_up_to,
)
from hotstove.tabletop.charts.reading import ACROSS, GridReading, Reading
from hotstove.tabletop.ruleset import Ruleset, bundled_toml

LONGEST_CELL = 400
_DASHES = str.maketrans("\u2212\u2013\u2014", "---")
Place = tuple[int, int]  # Row and column of the grid.
Cells = Sequence[Sequence[str]]
T = TypeVar("T")


class Difference(NamedTuple):
    """Some faces of a column on which the owner's result is not ours."""

    chart: str
    column: str
    faces: tuple[str, ...]
    ours: str
    his: str


def read_faces(reading: Reading, text: str) -> tuple[str, ...]:
    """The reverse of `faces_in_words`, which also takes faces as files have them."""
    text = _tidied(text)
    if text.casefold() == "any":
        return reading.faces
    named = table.faces_by_words(reading)
    text = " ".join(named.get(part.strip().casefold(), part) for part in text.split(";"))
    text = re.sub(r"(?<=\d) - (?=\d)", "-", text)
    if isinstance(reading, GridReading):
        text = re.sub(rf"(?i),? ?{reading.columns.name} ?", ACROSS, text)
    if reading.open_ended:
        text = re.sub(rf"(?i){table.OR_MORE}|\+", f"-{reading.faces[-1]}", text)

    def run(ends: re.Match[str]) -> str:
        first, last = (reading.places[reading.face(end)] for end in ends.groups())
        if first > last:
            raise BadInput(f"the range {ends[0]} runs backwards")
        return " ".join(reading.faces[first : last + 1])

    words = (word.rstrip(",") for word in text.split())
    text = " ".join(x if x.upper() in reading.places else x.replace(",", " ") for x in words)
    return reading.parse(re.sub(r"(?<!\S)(\S+) to (\S+)", run, text))


def _tidied(text: str) -> str:
    if len(text) > LONGEST_CELL:
        raise BadInput(f"a cell may have {LONGEST_CELL} characters at most")
    return " ".join(text.translate(_DASHES).split())


def read_result(rules: Ruleset, model: Chart, text: str) -> str:
    """The result that `text` is the code or the meaning of, on our chart `model`."""
    text = _tidied(text)
    if not text:
        raise BadInput("the result is missing")
    if not text.isprintable():
        raise BadInput("the result has a character that cannot be shown")
    known = (*model.legend, *model.results)
    if text not in known:
        # A spreadsheet drops the sign of +1, and takes (1) for -1.
        spellings = {x.replace("(", "-").strip("+)"): x for x in known if re.match(r"[+(]\d", x)}
        spellings |= {word.casefold(): x for x in known for word in (model.meaning(x), x)}
        text = spellings.get(text.casefold(), text)
    if re.fullmatch(r"[+-]?\d{3,}", text):
        raise BadInput(f"{text} is too large: the limit is 99")
    rules.check_result(text, model)
    return text


def read_figure(model: Chart, name: str, text: str) -> Column:
    """The column that is safe up to the face in `text`."""
    top = text.strip().removeprefix(f"{model.reading.faces[0]}-")
    return safe_up_to(model.name, name, model.reading, top)


def figure_of(column: Column) -> str:
    return column.faces(SAFE)[-1]


def column_of(model: Chart, name: str, bands: Iterable[Band]) -> Column:
    """A column of our chart `model`. Raises BadInput, with every gap and overlap."""
    reading, bands = model.reading, list(bands)
    gaps, overlaps = gaps_and_overlaps(reading, bands)
    faults = [
        f"{table.faces_in_words(reading, faces)} has {fault}"
        for faces, fault in ((gaps, "no result"), (overlaps, "more than one result"))
        if faces
    ]
    if faults:
        raise BadInput(", and ".join(faults))
    column = Column(model.name, name, reading, bands)
    if column.faces(NO_CHANGE) and not model[name].faces(NO_CHANGE):
        raise BadInput("no other column is read after this one, so it cannot say 'no change'")
    safe = sorted(column.faces(SAFE), key=reading.places.__getitem__)
    if model.layout is Layout.FIGURES and (not safe or safe != list(reading.faces[: len(safe)])):
        raise BadInput(f"the safe numbers must be one range that starts at {reading.faces[0]}")
    return column


def gaps_and_overlaps(reading: Reading, bands: Iterable[Band]) -> tuple[set[str], set[str]]:
    times = Counter(face for band in bands for face in band.faces)
    return set(reading.faces) - set(times), {face for face in times if times[face] > 1}


def with_columns(ours: Charts, charts: Charts, columns: Iterable[Column]) -> dict[str, Chart]:
    """`charts` with these columns in place, and each cell that is not as in `ours` marked."""
    edited = dict(charts)
    for column in columns:
        model = ours[column.chart]
        mixed = {**edited[column.chart].columns, column.name: _marked(model[column.name], column)}
        same = mixed == model.columns
        edited[column.chart] = model if same else dataclasses.replace(model, columns=mixed)
    return edited


def _marked(ours: Column, his: Column) -> Column:
    if all(ours[face] == his[face] for face in ours.reading.faces):
        return ours
    bands = []
    for faces, result, _ in his.bands:
        same = all(ours[face] == result for face in faces)
        ordered = tuple(sorted(faces, key=ours.reading.places.__getitem__))
        bands.append(Band(ordered, result, ours.band(faces[0]).origin if same else Origin.HOUSE))
    return Column(ours.chart, ours.name, ours.reading, bands)


def differences(ours: Chart, his: Chart) -> list[Difference]:
    """Where the owner's chart is not ours."""
    found = []
    for name, column in ours.columns.items():
        if his[name] is column:
            continue
        pairs: dict[tuple[str, str], list[str]] = {}
        for face in ours.reading.faces:
            if column[face] != his[name][face]:
                pairs.setdefault((column[face], his[name][face]), []).append(face)
        found += [Difference(ours.name, name, tuple(x), *pair) for pair, x in pairs.items()]
    return found


def changed_columns(ours: Charts, charts: Charts) -> list[Column]:
    found = (x for name in ours for x in differences(ours[name], charts[name]))
    return [charts[chart][name] for (chart, name), _ in groupby(found, lambda x: x[:2])]


def describe(ours: Chart, his: Chart, difference: Difference, where: str = "we have") -> str:
    """`+3, 26-31: great play, where we have no effect`."""
    _, name, faces, was, now = difference
    if ours.layout is Layout.FIGURES:
        return f"{name}: safe to {figure_of(his[name])}, where {where} {figure_of(ours[name])}"
    title, draws = table.column_title(ours, name), table.faces_in_words(ours.reading, faces)
    place = " · ".join(filter(None, (title, draws)))
    return f"{place}: “{ours.meaning(now)}”, where {where} “{ours.meaning(was)}”"


def in_words(chart: Chart) -> bool:
    """Whether its cells say what happens, and are not codes or numbers."""
    coded = chart.legend or chart.layout is not Layout.RESULTS
    return not coded and not any(x != NO_CHANGE and x.lstrip("+-").isdigit() for x in chart.results)


def cell_help(rules: Ruleset, model: Chart) -> dict[str, str]:
    """What may be typed in a chart, under headings."""
    reading = model.reading
    if model.layout is Layout.FIGURES:
        return {"Figures": f"Each is the top of a safe range that starts at {reading.faces[0]}."}
    bands = (band for column in model.columns.values() for band in column.bands)
    samples = (table.faces_in_words(reading, band.faces) for band in bands)
    example = max(samples, key=lambda text: len(text) if len(text) < 24 else 0)
    said = {"Draws": f"Write them like this: {example}. Every draw must have just one result."}
    if in_words(model):
        said |= bundled_toml(rules.name, "cell-words.toml")
    elif model.layout is Layout.RESULTS:
        results = model.legend or sorted(model.results)
        lead = "" if model.legend else "A whole number. Ours are:\n"
        said["Results"] = lead + "\n".join(map(model.meaning, results))
    if NO_CHANGE in model.results:
        said["No change"] = "The usual column, or the player's card, is read instead."
    return said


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
        self._table = table.lay_out(self.model, column)
        self.across = ("Draw", "Result") if self.listed else self._table.across
        self.down = () if self.listed else self._table.down
        if self.listed:
            self.cells = _listed_rows(chart, chart[column].bands)
        else:
            self.cells = list(table.lay_out(chart).cells)

    def ours(self, cells: Cells, place: Place) -> list[tuple[str, ...]]:
        """The grid with our own cell at `place`. A row of a list gets our results for its draws."""
        grid, (y, x) = [tuple(row) for row in cells], place
        if not self.listed:
            grid[y] = (*grid[y][:x], self._table.cells[y][x], *grid[y][x + 1 :])
            return grid
        faces = read_faces(self.model.reading, grid[y][0])
        bands = self.model[self._name].bands
        shares = (Band(tuple(f for f in b.faces if f in faces), b.result) for b in bands)
        grid[y : y + 1] = _listed_rows(self.model, shares)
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
        return [((y, x), result) for x, result in enumerate(table.results_across(self.model))]


def _listed_rows(chart: Chart, bands: Iterable[Band]) -> list[tuple[str, ...]]:
    """Each band's draws and its result, in words."""
    filled = (band for band in bands if band.faces)
    return [(table.faces_in_words(chart.reading, x.faces), chart.meaning(x.result)) for x in filled]


def _to_blame(bands: dict[Place, Band]) -> list[Place]:
    """The cells that share a face."""
    return [
        place
        for place, band in bands.items()
        if any(set(band.faces) & set(other.faces) for at, other in bands.items() if at != place)
    ]
