"""Charts as text and CSV."""

import textwrap
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from hotstove.files.io.plain_text import aligned
from hotstove.tabletop.charts.chart import Chart, Column, Layout, Origin
from hotstove.tabletop.charts.reading import GridReading
from hotstove.tabletop.charts.table import column_title, faces_in_words, lay_out

_WIDTH, _WIDEST_FACES = 98, 36


def chart_text(chart: Chart, only: Column | None = None) -> str:
    bands = (band for column in chart.columns.values() for band in column.bands)
    house = ", with house rules" if any(band.origin is Origin.HOUSE for band in bands) else ""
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
    cryptic = isinstance(reading, GridReading) or reading.open_ended or "---" in reading.places
    span = partial(faces_in_words, reading) if cryptic else reading.span
    width = min(max(len(span(band.faces)) for x in columns for band in x.bands), _WIDEST_FACES)
    for column in columns:
        yield ""
        if column.name:
            # As --column takes it, which is with or without a plus.
            yield column_title(chart, column.name) if column.name.isdigit() else column.name
        for faces, result, origin in column.bands:
            meaning = f"{chart.meaning(result)} [{origin}]" if origin else chart.meaning(result)
            lanes = (_wrapped(span(faces), width), _wrapped(meaning, _WIDTH - width - 4))
            for left, right in zip_longest(*lanes, fillvalue=""):
                yield f"  {left:{width}}  {right}".rstrip()


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, subsequent_indent="  ", break_on_hyphens=False)
