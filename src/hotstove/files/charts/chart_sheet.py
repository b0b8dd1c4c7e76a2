"""Charts in the layout of `hotstove chart --format csv`, also once a spreadsheet has saved them."""

import re
from itertools import islice, product

from hotstove.errors import BadInput
from hotstove.files.charts.chart_file import ChartSet, column_place, raise_problems
from hotstove.files.io.sheets import NamedRow, plain_value, read_sheet, readable
from hotstove.files.io.spreadsheet_dates import ranges_behind
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Band, Chart, Column
from hotstove.tabletop.charts.dice import ACROSS, GridReading
from hotstove.tabletop.charts.edits import column_of, gaps_and_overlaps, read_faces, read_result
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.ruleset import Ruleset

HEADINGS = ("rules", "chart", "column", "faces", "red", "result")
_MOST_READINGS = 500


def read_chart_sheet(file: str, text: str) -> list[ChartSet]:
    """A set for each game in the sheet. Raises BadInput, listing every row that is wrong."""
    grouped: dict[tuple[Ruleset, Chart, str], list[NamedRow]] = {}
    misplaced: dict[str, int] = {}  # A wrong name is one problem, however many rows have it.
    for row in read_sheet(file, text, HEADINGS):
        cells = {k: plain_value(v.removeprefix("'")) for k, v in row.cells.items()}
        if sum(map(bool, cells.values())) == 1 and cells["rules"] not in ("", *RULESETS):
            continue  # A note under the table.
        try:
            grouped.setdefault(_place(cells), []).append(NamedRow(row.line, cells))
        except BadInput as error:
            misplaced.setdefault(str(error), row.line)
    problems = [f"{file}, row {line}: {error}" for error, line in misplaced.items()]
    results = {row.cells["result"] for rows in grouped.values() for row in rows}
    columns: dict[Ruleset, list[Column]] = {}
    for (rules, model, name), rows in grouped.items():
        try:
            columns.setdefault(rules, []).append(_sheet_column(rules, model, name, rows, results))
        except BadInput as error:
            problems += [f"{file}, {fault}" for fault in str(error).splitlines()]
    if not (problems or columns):
        problems.append(f"{file} has no charts in it")
    raise_problems(problems)
    return [ChartSet(rules, tuple(found)) for rules, found in columns.items()]


def _place(cells: dict[str, str]) -> tuple[Ruleset, Chart, str]:
    game, chart = ("-".join(cells[x].casefold().split()) for x in ("rules", "chart"))
    if game not in RULESETS:
        raise BadInput(f"the rules must be {' or '.join(RULESETS)}, and not '{cells['rules']}'")
    rules, text = RULESETS[game], cells["column"]
    if chart not in rules.charts():
        raise BadInput(f"{rules.title} has no chart '{cells['chart']}'")
    model = rules.charts()[chart]
    try:
        return rules, model, model.find_column(_whole(text)).name
    except BadInput:
        # A spreadsheet makes a date of 1-3, and a number of --3.
        names = [x for x in ranges_behind(text) if x in model.columns]
        if re.fullmatch(r"-?\d{1,2}", text) and "---" in model.columns:
            names = [x for x in model.columns if x.strip("-") == text.strip("-")]
        if len(names) != 1:
            raise
        return rules, model, names[0]


def _whole(text: str) -> str:
    return re.sub(r"^([+-]?\d+)[.,]0+$", r"\1", text)


def _sheet_column(
    rules: Ruleset, model: Chart, name: str, rows: list[NamedRow], results: set[str]
) -> Column:
    place = f"from row {rows[0].line}, {column_place(model.name, name)}"
    try:
        model.reading.check_count(len(rows), "rows")
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
    readings, faults = [], []
    for line, cells in rows:
        heading, text = "faces", _whole(cells["result"])
        try:
            meant, heading = _faces(model.reading, cells), "result"
            # A spreadsheet that makes 1 of 1+ does so in every row.
            if model[name][meant[0][0]] == f"{text}+" and f"{text}+" not in results:
                text += "+"
            result = read_result(rules, model, text)
            readings.append([Band(faces, result) for faces in meant])
        except BadInput as error:
            faults.append(f"row {line}, column {heading}: {error}")
    if faults:
        raise BadInput("\n".join(faults))
    tried = list(islice(product(*readings), _MOST_READINGS))
    size = len(model.reading.faces)  # To count is quicker than to look for gaps.
    enough = [bands for bands in tried if sum(len(band.faces) for band in bands) == size]
    whole = [bands for bands in enough if not any(gaps_and_overlaps(model.reading, bands))]
    if len(whole) > 1:
        raise BadInput(f"{place}: a spreadsheet has turned its ranges into dates")
    try:
        return column_of(model, name, (whole or tried)[0])
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def _faces(reading: Reading, cells: dict[str, str]) -> list[tuple[str, ...]]:
    """Each set of faces that a row may have meant."""
    if not isinstance(reading, GridReading):
        if cells["red"]:
            raise BadInput("this chart reads no red number")
        return _meant(reading, cells["faces"])
    across = _meant(reading.columns, cells["red"] or "any")
    return [
        tuple(row + ACROSS + column for row in rows for column in columns)
        for rows, columns in product(_meant(reading.rows, cells["faces"]), across)
    ]


def _meant(reading: Reading, text: str) -> list[tuple[str, ...]]:
    if not text:
        raise BadInput("the cell is empty")
    try:
        return [read_faces(reading, _whole(text)) or (reading.face(text),)]
    except BadInput:
        mangled = [x for x in reading.faces if x.strip("-") == text.strip("-") and "-" in x]
        found = readable(mangled or ranges_behind(text), reading.parse)
        if not found:
            raise
        return found
