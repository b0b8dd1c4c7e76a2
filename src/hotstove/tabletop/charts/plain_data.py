"""Charts as plain data: the form that they have in `resources/` and in a saved game."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hotstove.errors import BadInput
from hotstove.tabletop.charts.chart import Band, Chart, Column, Layout, Origin, safe_up_to
from hotstove.tabletop.charts.reading import Reading

_TAGGED = re.compile(rf"(.*?)(?: \[({'|'.join(Origin)})\])?", re.DOTALL)
_THE_REST = "other"


def read_column(chart: str, name: str, reading: Reading, cells: Mapping[str, str]) -> Column:
    """A column from `{"11-14": "great", "other": "normal"}`."""
    bands = []
    try:
        reading.check_count(len(cells), "cells")
        listed = {faces: reading.parse(faces) for faces in cells if faces != _THE_REST}
        taken = {face for faces in listed.values() for face in faces}
        listed[_THE_REST] = tuple(face for face in reading.faces if face not in taken)
        for faces, text in cells.items():
            tagged = _TAGGED.fullmatch(str(text))
            assert tagged
            bands.append(Band(listed[faces], tagged[1], Origin(tagged[2]) if tagged[2] else None))
        return Column(chart, name, reading, bands)
    except BadInput as error:
        raise BadInput(f"column '{name}': {error}" if name else str(error)) from None


def write_column(column: Column) -> dict[str, str]:
    return {
        column.reading.span(faces): f"{result} [{origin}]" if origin else result
        for faces, result, origin in column.bands
    }


def read_chart(name: str, data: Mapping[str, Any], readings: Mapping[str, Reading]) -> Chart:
    """A chart from plain data. Raises BadInput, naming the chart and the column."""
    try:
        if data["read"] not in readings:
            raise BadInput(f"'{data['read']}' is not one of {', '.join(readings)}")
        reading = readings[data["read"]]
        columns = {
            column: read_column(name, column, reading, cells)
            for column, cells in data.get("columns", {}).items()
        }
        for row, figures in data.get("figures", {}).items():
            tops = figures.replace("/", " ").split()
            for heading, top in zip(_headings(data["across"]), tops, strict=True):
                column = f"{row} {heading}".strip()
                columns[column] = safe_up_to(name, column, reading, top)
        return Chart(
            name=name,
            title=data["title"],
            origin=Origin(data["origin"]),
            about=" ".join(data["about"].split()),
            reading=reading,
            layout=Layout(data["layout"]),
            columns=columns,
            legend=data.get("legend", {}),
            routine=tuple(data.get("routine", ())),
        )
    except KeyError as error:
        raise BadInput(f"chart {name}: {error} is missing") from None
    except ValueError as error:
        raise BadInput(f"chart {name}: {error}") from None
    except (TypeError, AttributeError):
        raise BadInput(f"chart {name}: it is not laid out as a chart") from None


def _headings(tiers: list[list[str]]) -> list[str]:
    headings = [""]
    for tier in tiers:
        headings = [f"{above} {heading}".strip() for above in headings for heading in tier]
    return headings


def write_chart(chart: Chart) -> dict[str, Any]:
    return {
        "title": chart.title,
        "origin": chart.origin.value,
        "about": chart.about,
        "read": chart.reading.name,
        "layout": chart.layout.value,
        "legend": dict(chart.legend),
        "routine": list(chart.routine),
        "columns": {name: write_column(column) for name, column in chart.columns.items()},
    }


def load_charts(folder: Path, readings: Mapping[str, Reading]) -> dict[str, Chart]:
    """Every chart in a folder of TOML files, in the order of the files' names."""
    charts = {}
    for path in sorted(folder.glob("*.toml")):
        try:
            for name, data in tomllib.loads(path.read_text(encoding="utf-8-sig")).items():
                charts[name] = read_chart(name, data, readings)
        except ValueError as error:
            raise BadInput(f"{path}: {error}") from None
    return charts
