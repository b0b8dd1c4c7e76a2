"""A set of charts as a file that an owner can read and edit: TOML, with a table for each column."""

import json
import re
import tomllib
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from hotstove.errors import BadInput
from hotstove.files.io.plain_text import one_line
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Band, Chart, Column, Layout
from hotstove.tabletop.charts.edits import (
    column_of,
    figure_of,
    read_faces,
    read_figure,
    read_result,
)
from hotstove.tabletop.ruleset import Ruleset

FORMAT, VERSION = "hotstove-charts", 1
LARGEST_SET = 1_000_000
_LONGEST_LINE = 1000
# A name of over six parts, where a cell's has four. tomllib's work grows with their square.
_DEEP_NAME = re.compile(r"""[\s\[]*+(?:(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+\.\s*+){6}""")
_quoted = partial(json.dumps, ensure_ascii=False)
_HEADING = """\
# {title} charts for Hot Stove. Change the cells, and keep the names in brackets.
# On the left are the draws, and on the right their result. Each draw must have just one.
# A lone figure is the top of a safe range. A column that is left out stays as it is.
format = "{format}"
version = {version}
rules = "{rules}"
"""


class ChartSet(NamedTuple):
    """Columns for one game's charts, as a file gives them."""

    rules: Ruleset
    columns: tuple[Column, ...]


def chart_file(rules: Ruleset, columns: Iterable[Column]) -> str:
    """The text of a file that holds these columns."""
    lines = [_HEADING.format(title=rules.title, format=FORMAT, version=VERSION, rules=rules.name)]
    for name, its_columns in groupby(columns, lambda column: column.chart):
        model = rules.charts()[name]
        lines.append(f"# {model.title}")
        lines += [f"#   {code}: {x}" for code, x in model.legend.items() if code != x]
        if model.layout is Layout.FIGURES:
            figures = (f"{_quoted(x.name)} = {figure_of(x)}" for x in its_columns)
            lines += [f"[charts.{name}]", *figures, ""]
            continue
        for column in its_columns:
            span = column.reading.span
            cells = (f"{_quoted(span(x.faces))} = {_quoted(x.result)}" for x in column.bands)
            lines += [f"[charts.{name}.{_quoted(column.name)}]", *cells, ""]
    return "\n".join(lines)


def read_chart_file(name: str, text: str) -> ChartSet:
    """The charts in a file's text. Raises BadInput, listing every column that is wrong."""
    stored = _parsed(name, text)
    rules = RULESETS.get(str(stored.get("rules")).casefold())
    if rules is None:
        raise BadInput(f"{name}: 'rules' must be {' or '.join(RULESETS)}.")
    if strays := stored.keys() - {"format", "version", "rules", "charts"}:
        raise BadInput(one_line(f"{name}: '{min(strays)}' must be under [charts]."))
    columns: list[Column] = []
    problems, seen = [], set()
    for chart, its_columns in _table(name, stored.get("charts", {})).items():
        model = rules.charts().get(chart.casefold())
        if model is None:
            problems.append(f"{name}: {rules.title} has no chart '{chart}'")
            continue
        for column, cells in _table(f"{name}, chart {chart}", its_columns).items():
            try:
                ours = model.find_column(column)
                if ours in seen:  # In another letter case, say. Neither may win in silence.
                    raise BadInput("the file has this column twice")
                seen.add(ours)
                columns.append(_column(rules, model, ours.name, cells))
            except BadInput as error:
                place = f"{name}, {column_place(chart, column)}"
                problems += [f"{place}: {fault}" for fault in str(error).splitlines()]
    raise_problems(problems)
    return ChartSet(rules, tuple(columns))


def _parsed(name: str, text: str) -> dict[str, Any]:
    lines = text.replace("\xa0", " ").splitlines()  # As pasted from a web page.
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise BadInput(f"{name}, line {number}: a line may have {_LONGEST_LINE} characters.")
        if _DEEP_NAME.match(line):
            raise BadInput(f"{name}, line {number}: the name has too many dots to be a chart's.")
    try:
        stored = tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        cause = cause[:1].lower() + cause[1:]
        raise BadInput(one_line(f"{name} cannot be read: {cause}.")) from None
    if stored.get("format") != FORMAT:
        raise BadInput(f'{name} is not a set of charts: it has no line format = "{FORMAT}".')
    version = stored.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput(f"{name} was written by a newer Hot Stove. Update it to use these charts.")
    if version not in (VERSION, str(VERSION)):
        raise BadInput(f"{name} has no line version = {VERSION}.")
    return stored


def _table(place: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadInput(one_line(f"{place}: the charts must be under names in brackets."))
    return value


def _column(rules: Ruleset, model: Chart, name: str, cells: object) -> Column:
    if not isinstance(cells, dict):
        if model.layout is not Layout.FIGURES:
            raise BadInput("it needs a line for each result")
        return read_figure(model, name, str(cells))
    model.reading.check_count(len(cells), "lines")
    bands, faults = [], []
    for faces, text in cells.items():
        try:
            result = read_result(rules, model, str(text))
            bands.append(Band(read_faces(model.reading, faces), result))
        except BadInput as error:
            faults.append(one_line(f"at {faces}, {error}"))
    if faults:
        raise BadInput("\n".join(faults))
    return column_of(model, name, bands)


def raise_problems(problems: list[str]) -> None:
    """Raises BadInput, listing these problems, if there are any."""
    if problems:
        raise BadInput.listing([one_line(f"{x.removesuffix('.')}.") for x in problems])


def column_place(chart: str, column: str) -> str:
    """A column as a message names it. The only column of a chart has no name."""
    return f"chart {chart}, column '{column}'" if column else f"chart {chart}"
