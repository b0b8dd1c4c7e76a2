"""Charts as text and CSV."""

import textwrap
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import zip_longest

from hotstove.files.plain_text import aligned, csv_text
from hotstove.tabletop.chart import Band, Chart, Column, Layout, Origin
from hotstove.tabletop.chart_table import column_title, faces_in_words, lay_out
from hotstove.tabletop.dice import Grid

_WIDTH, _WIDEST_FACES = 98, 36

Line = tuple[str, Column, Band]  # A band, with its game's name and its column.


def lines_of(rules: str, columns: Iterable[Column]) -> Iterator[Line]:
    return ((rules, column, band) for column in columns for band in column.bands)


def charts_csv(lines: Iterable[Line]) -> str:
    rows = [("rules", "chart", "read", "column", "faces", "red", "result")]
    for rules, column, (faces, result, _) in lines:
        reading = column.reading
        read = reading.rows.name if isinstance(reading, Grid) else reading.name
        rows += [
            (rules, column.chart, read, column.name, first, second, result)
            for first, second in reading.parts(faces)
        ]
    return csv_text(rows)


def chart_text(chart: Chart, only: Column | None = None) -> str:
    bands = (band for column in chart.columns.values() for band in column.bands)
    house = ", with house rules" * any(band.origin is Origin.HOUSE for band in bands)
    lines = [f"{chart.title} ({chart.origin}{house})", textwrap.fill(chart.about, _WIDTH)]
    grid = _grid(chart) if only is None and chart.layout is not Layout.RESULTS else []
    if grid and max(map(len, grid)) <= _WIDTH:
        lines += ["", *grid]
    else:
        lines += _lists(chart, [only] if only else list(chart.columns.values()))
    return "\n".join(lines) + "\n"


def _grid(chart: Chart) -> list[str]:
    table = lay_out(chart)
    tiers = zip(*(heading.partition(" ")[::2] for heading in table.across), strict=True)
    headers = tiers if chart.layout is Layout.FIGURES else [table.across]
    rows = [("", *header) for header in headers if any(header)]
    rows += [(name, *cells) for name, cells in zip(table.down, table.cells, strict=True)]
    return aligned(rows)


def _lists(chart: Chart, columns: list[Column]) -> Iterator[str]:
    """Each column's bands, with faces and results wrapped in two lanes down the whole chart."""
    reading = chart.reading
    cryptic = isinstance(reading, Grid) or reading.open_ended or "---" in reading.places
    span = partial(faces_in_words, reading) if cryptic else reading.span
    width = min(max(len(span(band.faces)) for x in columns for band in x.bands), _WIDEST_FACES)
    for column in columns:
        yield ""
        if column.name:
            # As --column takes it, which is with or without a plus.
            yield column_title(chart, column.name) if column.name.isdigit() else column.name
        for faces, result, origin in column.bands:
            meaning = chart.meaning(result) + f" [{origin}]" * bool(origin)
            lanes = (_wrapped(span(faces), width), _wrapped(meaning, _WIDTH - width - 4))
            for left, right in zip_longest(*lanes, fillvalue=""):
                yield f"  {left:{width}}  {right}".rstrip()


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, subsequent_indent="  ", break_on_hyphens=False)
