"""Reads the rows of a batting, pitching or fielding table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from hotstove.baseball.terms import Position
from hotstove.files.importing import names
from hotstove.files.importing.cells import NO_CELL, Cell, Cells, Line, Report, Sheet, listed
from hotstove.files.importing.dates import pairs_behind
from hotstove.files.importing.stat_headers import (
    BATTING,
    COLUMNS,
    FIELDING,
    NEEDED,
    OUTS,
    PITCHING,
    StatHeader,
    column_named,
)
from hotstove.tabletop.own_team import LONGEST_NAME

_NO_MORE_THAN = {
    PITCHING: (("GS", "G"), ("ER", "R"), ("HR", "H"), ("IBB", "BB"), ("H", "BF")),
    BATTING: (("H", "AB"), ("SO", "AB"), ("IBB", "BB")),
    FIELDING: (),
}
_NOTHING = ("", "-", "--", "n/a", "na", "null")
_OFTEN_BLANK = ("2B", "3B", "HR")  # For none, in a sheet that was typed by hand.
_YEAR = re.compile(r"(18|19|20)[0-9]{2}(?![0-9])")
_THOUSANDS = re.compile(r"(?<=^[12])[,. ']")  # As a spreadsheet may write 1,984.
_MIXED = (
    "batting and pitching stand side by side, and nothing says which columns are which. "
    "Add a row above, with Batting and Pitching over the first column of each"
)
_TOTAL = re.compile(
    r"\btotals?\b|^rank in |^league average|^lgavg|pitchers$|^average$|^sum$", re.IGNORECASE
)
_NOWHERE = Cell(column=-1)
_THIRDS = {"": 0, "0": 0, "1": 1, "2": 2, "3": 1, "6": 2, "7": 2}


class StatLine(NamedTuple):
    table: str
    name: names.Name
    cells: Cells
    counts: Mapping[str, int]  # By column, and only those that are filled in.
    positions: list[Position]
    club: str
    year: int | None
    shares: Sequence[float] = ()  # Of his time, at each of the positions, if the table says.

    @property
    def is_nameless(self) -> bool:
        return self.name.whole == self.name.id

    def text(self, column: str) -> str:
        return self.cells.get(column, NO_CELL).value


def read_table(
    sheet: Sheet, top: Line, header: StatHeader, body: list[Line], report: Report
) -> Iterator[StatLine]:
    table, columns = header.table, header.columns
    if header.mixed:
        report.problem(sheet.place(top), _MIXED)
        return
    if missing := header.missing:
        named = f"column{'s' * (len(missing) > 1)} {listed(missing)}"
        report.problem(sheet.place(top), f"the {table} table lacks the {named}")
        return
    if table == FIELDING:
        columns = {**columns, "PO": _putouts(top, header, body)}
    if header.part:
        body = [line for line in body if _has_figures(line, header)]
    for line in body:
        cells = sheet.cells(line, columns)
        name = names.read_name(cells)
        if _is_no_player(line, cells, name, last=line is body[-1]):
            if name.last and len(line.filled) < 5 and line.filled[0].isdecimal():
                report.note(f"{sheet.place(line)}: {name.whole} has no figures, and is left out.")
            continue
        if not name.last or len(name.whole) > LONGEST_NAME:
            cause = "the name is too long" if name.last else "the name is missing"
            report.problem(names.name_cell(cells), cause)
        elif len(line.cells) > header.width:
            report.problem(sheet.place(line), "the row has more cells than the header")
        elif table != PITCHING or _has_figures(line, header):
            yield _line(header, line, name, cells, report)


def _has_figures(line: Line, header: StatHeader) -> bool:
    """Whether the man belongs in this table. One that lists everybody gives the rest noughts."""
    places = (header.columns.get(column, -1) for column in COLUMNS[header.table])
    texts = [line.text(at) for at in places if not header.part or at in header.part]
    filled = [text for text in texts if text.casefold() not in _NOTHING]
    return bool(filled) if header.table == BATTING else any(x.strip("0.,") for x in filled)


def _line(
    header: StatHeader, line: Line, name: names.Name, cells: Cells, report: Report
) -> StatLine:
    club, season, usual, summary = (
        cells.get(column, NO_CELL).value for column in ("team", "Year", "Pos", "Pos 2")
    )
    year = _YEAR.match(_THOUSANDS.sub("", season))
    played = {at: _amount(line.text(column)) for at, column in header.positions.items()}
    places = sorted(filter(played.get, played), key=lambda at: -played[at])
    return StatLine(
        header.table,
        name,
        cells,
        _counts(header.table, cells, report),
        places or names.read_positions(usual) or names.read_positions(summary),
        club.upper(),
        int(year[0]) if year else None,
        [played[at] for at in places],
    )


def _amount(text: str) -> float:
    """Innings or games, near enough to compare."""
    return float(text.replace(",", ".")) if re.fullmatch(r"[0-9]{1,4}([.,][0-9]+)?", text) else 0


def _putouts(top: Line, header: StatHeader, body: list[Line]) -> int:
    """The column. Catchers' pickoffs are also headed PO, and are far fewer."""
    places = (n for n in header.part or range(header.width) if column_named(top.text(n)) == "PO")
    return max(places, key=lambda at: sum(len(line.text(at)) for line in body))


def _is_no_player(line: Line, cells: Cells, name: names.Name, last: bool) -> bool:
    """A total, a title or a credit."""
    figures = (text for text in line.cells if text[:1].isdigit() and len(text) < 8)
    if len(list(islice(figures, 2))) < 2:
        return True
    if not name.last:
        return last or any(_TOTAL.search(text) for text in line.filled)
    average_age = re.fullmatch(r"[0-9]+[.,][1-9]", cells.get("Age", NO_CELL).value)
    return bool(_TOTAL.search(name.whole) or (average_age and last))


def _counts(table: str, cells: Cells, report: Report) -> dict[str, int]:
    counts = {}
    own = [(column, cells[column]) for column in COLUMNS[table] if column in cells]
    never_batted = table == BATTING and all(x.value.casefold() in _NOTHING for _, x in own[1:])
    for column, cell in own:
        if cell.value.casefold() not in _NOTHING:
            innings = column == "IP" and cell.column != cells.get(OUTS, _NOWHERE).column
            count = _outs(cell, report) if innings else _count(cell, report)
            if count is not None:
                counts[column] = count
        elif never_batted or column not in NEEDED[table] or (table == FIELDING and column != "G"):
            continue
        elif column in _OFTEN_BLANK:
            report.note(f"{cell.sheet}: an empty cell under {column} is read as 0.")
        else:
            report.problem(cell, "a number is needed here")
    for part, whole in _NO_MORE_THAN[table]:
        if whole in counts and counts.get(part, 0) > counts[whole]:
            report.problem(cells[part], f"{counts[part]} is more than his {counts[whole]} {whole}")
    long_hits = sum(counts.get(column, 0) for column in ("2B", "3B", "HR"))
    if table == BATTING and long_hits > counts.get("H", long_hits):
        report.problem(cells["H"], f"{counts['H']} is fewer than his {long_hits} extra-base hits")
    return counts


def _count(cell: Cell, report: Report) -> int | None:
    if len(cell.text) < 5 and cell.text.isdecimal():
        return int(cell.text)
    text = re.sub(r"^([1-9])[,. '\u2019]([0-9]{3})$", r"\1\2", cell.value)
    if re.fullmatch(r"\+?[0-9]{1,4}", text):
        return int(text)
    report.problem(cell, f"{cell.quoted} must be a whole number from 0 to 9999")
    return None


def _outs(cell: Cell, report: Report) -> int | None:
    """From 6.1, 6.33 or 6 1/3."""
    text = re.sub(r" ?([12])/3$", r".\1", cell.value)
    innings = re.fullmatch(r"([0-9]{0,3})(?:[.,](?:([012])0*|(3)3*|(6)6*7?|(7)))?", text)
    if innings:
        third = "".join(digit or "" for digit in innings.groups()[1:])
        return 3 * int(innings[1] or 0) + _THIRDS[third]
    dated = not re.fullmatch(r"[0-9]+[.,][0-9]+", text)
    readings = [pair for pair in pairs_behind(text) if pair[1] in (1, 2) and dated]
    if len(readings) == 1:
        report.recover(cell, "{}.{}".format(*readings[0]))
        return 3 * readings[0][0] + readings[0][1]
    cause = "is a date that a spreadsheet made of" if readings else "must be"
    report.problem(cell, f"{cell.quoted} {cause} innings, such as 6, 6.1 or 6.2")
    return None
