"""Sets of charts, brought in as house rules or written out, in either of their two forms."""

import re
from pathlib import Path

from hotstove.files.charts.chart_csv import charts_csv, lines_of
from hotstove.files.charts.chart_file import (
    FORMAT,
    LARGEST_SET,
    ChartSet,
    chart_file,
    read_chart_file,
    read_chart_sheet,
)
from hotstove.files.charts.house_rules import charts_for, save_house_columns
from hotstove.files.io import sheets
from hotstove.files.io.storage import within_limit, write_file
from hotstove.tabletop.charts.chart import Charts
from hotstove.tabletop.charts.edits import changed_columns, describe, differences, with_columns
from hotstove.tabletop.ruleset import Ruleset

_HEAD = 20_000  # Letters, within which a set shows what it is.


def _is_toml(text: str) -> bool:
    head = text[:_HEAD]
    return FORMAT in head or bool(re.search(r"^\[charts[.\]]", head, re.MULTILINE))


def is_chart_set(text: str) -> bool:
    """Whether a file's text begins as a set of charts does, in either form."""
    lines = (set(re.findall(r"\w+", line)) for line in text[:_HEAD].casefold().splitlines())
    return _is_toml(text) or any({"chart", "faces", "result"} <= words for words in lines)


def read_chart_sets(path: Path) -> list[ChartSet]:
    """A set for each game in the file. Nothing is stored. Raises BadInput."""
    return parse_chart_sets(str(path), sheets.sheet_text(path, LARGEST_SET))


def parse_chart_sets(name: str, text: str) -> list[ChartSet]:
    """As `read_chart_sets`, from the file's text."""
    within_limit(name, text, LARGEST_SET)
    if _is_toml(text) or name.casefold().endswith(".toml"):
        return [read_chart_file(name, text)]
    return read_chart_sheet(name, text)


def _with_set(found: ChartSet) -> Charts:
    return with_columns(found.rules.charts(), charts_for(found.rules), found.columns)


def changes_from(sets: list[ChartSet]) -> list[str]:
    """Each cell that these sets would change in the charts now in use. Raises BadInput."""
    lines = []
    for found in sets:
        now, new = charts_for(found.rules), _with_set(found)
        lines += [
            f"{now[name].title} · {describe(now[name], new[name], x, 'it is now')}"
            for name in now
            for x in differences(now[name], new[name])
        ]
    return lines


def save_chart_sets(sets: list[ChartSet]) -> str:
    """Makes these sets house rules, and says what that came to. Raises BadInput."""
    made = [(found.rules, charts_for(found.rules), _with_set(found)) for found in sets]
    said = []
    for rules, old, new in made:
        columns = list(changed_columns(old, new))
        if not columns:
            said.append(f"These are the {rules.title} charts already in use, so nothing changed.")
            continue
        earlier = save_house_columns(rules, columns)
        copy = f" Your earlier house rules are in {earlier}." if earlier else ""
        changed = {column.chart for column in columns}
        titles = ", ".join(new[name].title for name in new if name in changed)
        said.append(f"New {rules.title} games will use these changed charts: {titles}.{copy}")
    return "\n".join(said)


def export_charts(rules: Ruleset, charts: Charts, path: Path) -> None:
    """Writes every chart, as a sheet if the name ends in .csv. Raises BadInput."""
    columns = [column for chart in charts.values() for column in chart.columns.values()]
    sheet = path.suffix.casefold() == ".csv"
    text = charts_csv(lines_of(rules.name, columns)) if sheet else chart_file(rules, columns)
    write_file(path, text.encode("utf-8-sig" if sheet else "utf-8"))  # Excel needs the mark.
