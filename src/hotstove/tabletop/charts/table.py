"""A chart laid out in rows and columns, for the window and the terminal alike."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from typing import NamedTuple

from hotstove.baseball.field import bases_in_words
from hotstove.tabletop.charts.chart import SAFE, Chart, Column, Layout
from hotstove.tabletop.charts.reading import ACROSS, GridReading, Reading

OR_MORE = " or more"
_BASES = re.compile(r"^[1-][2-][3-](?= |$)")


class ChartTable(NamedTuple):
    """A chart as headings and rows of text."""

    across: tuple[str, ...]
    down: tuple[str, ...]
    cells: tuple[tuple[str, ...], ...]
    # The row and column of each of the chart's columns and faces.
    places: Mapping[tuple[str, str], tuple[int, int]]

    def place(self, column: str, face: str) -> tuple[int, int] | None:
        return self.places.get((column, face))


def lay_out(chart: Chart, only: str | None = None) -> ChartTable:
    """The whole chart or, where its results are long, `only` one column of it."""
    if chart.layout is Layout.FIGURES:
        return _figures(chart)
    if chart.layout is Layout.RANGES:
        return _ranges(chart)
    return _results(chart, [chart[only]] if only is not None else list(chart.columns.values()))


def _figures(chart: Chart) -> ChartTable:
    names = {name: name.partition(" ")[::2] for name in chart.columns}
    down = tuple(dict.fromkeys(row for row, _ in names.values()))
    across = tuple(dict.fromkeys(heading for _, heading in names.values()))
    cells = [[""] * len(across) for _ in down]
    places = {}
    for name, (row, heading) in names.items():
        y, x = down.index(row), across.index(heading)
        safe = chart[name].faces(SAFE)
        cells[y][x] = safe[-1] if safe else "none"
        places.update({(name, face): (y, x) for face in ("", *chart.reading.faces)})
    return ChartTable(across, down, tuple(map(tuple, cells)), places)


def _ranges(chart: Chart) -> ChartTable:
    """A row for each column of the chart, since a chart may have many and has few results."""
    columns = list(chart.columns.values())
    results = results_across(chart)
    cells = tuple(
        tuple(faces_in_words(chart.reading, column.faces(result)) for result in results)
        for column in columns
    )
    places = {
        (column.name, face): (y, results.index(column[face]))
        for y, column in enumerate(columns)
        for face in chart.reading.faces
    }
    down = tuple(column_title(chart, name) for name in chart.columns)
    return ChartTable(tuple(map(chart.meaning, results)), down, cells, places)


def results_across(chart: Chart) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*chart.legend, *chart.results]))


def _results(chart: Chart, columns: list[Column]) -> ChartTable:
    rows: dict[object, list[str]] = {}
    for face in chart.reading.faces:
        rows.setdefault(tuple(column.band(face) for column in columns), []).append(face)
    down = tuple(faces_in_words(chart.reading, faces) for faces in rows.values())
    cells = tuple(
        tuple(chart.meaning(column[faces[0]]) for column in columns) for faces in rows.values()
    )
    places = {
        (column.name, face): (y, x)
        for y, faces in enumerate(rows.values())
        for face in faces
        for x, column in enumerate(columns)
    }
    across = tuple(column_title(chart, column.name) for column in columns)
    return ChartTable(across, down, cells, places)


def column_title(chart: Chart, name: str) -> str:
    """`+3` among signed ratings, and `First and third, in` for `1-3 in`."""
    if name.isdigit() and int(name) and "-1" in chart.columns:
        return f"+{name}"
    if "---" not in chart.columns:
        return name
    titled = _BASES.sub(lambda bases: bases_in_words(bases[0]), name)
    return re.sub(r"(^| )in$", lambda end: ", in" if end[1] else "Infield in", titled)


def face_in_words(reading: Reading, face: str) -> str:
    return bases_in_words(face) if "---" in reading.places else face


@cache
def faces_by_words(reading: Reading) -> Mapping[str, str]:
    """The reverse of `face_in_words`, in lower case."""
    return {face_in_words(reading, face).casefold(): face for face in reading.faces}


def faces_in_words(reading: Reading, listed: Iterable[str]) -> str:
    """`11-14, 17`, `37 or more`, `11, red 1-5; 13-23` or `G1 to G6, F7`."""
    faces = sorted(listed, key=reading.places.__getitem__)
    if isinstance(reading, GridReading):
        words = reading.span(faces).split()
        words.sort(key=lambda word: reading.places[reading.parse(word)[0]])
        mark = "; " if any(ACROSS in word for word in words) else ", "
        return mark.join(map(reading.say, words))
    if "---" in reading.places:
        return "; ".join(map(bases_in_words, faces))
    if all(face.isdigit() for face in faces):
        spans = reading.span(faces).split()
        if reading.open_ended and reading.faces[-1] in faces:
            spans[-1] = spans[-1].partition("-")[0] + OR_MORE
        return ", ".join(spans)
    if len(faces) == len(reading.faces):
        return "any"

    def run(numbered: tuple[int, str]) -> tuple[int, str]:
        """The same for neighbours that differ only in their digits."""
        return reading.places[numbered[1]] - numbered[0], re.sub(r"\d", "#", numbered[1])

    runs = ([face for _, face in group] for _, group in groupby(enumerate(faces), run))
    return ", ".join(f"{x[0]} to {x[-1]}" if len(x) > 2 else ", ".join(x) for x in runs)
