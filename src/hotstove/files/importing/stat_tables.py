"""Reads the standard batting, pitching and fielding tables of Baseball-Reference."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hotstove.baseball.terms import Position
from hotstove.files.importing import names
from hotstove.files.importing.cells import (
    NO_CELL,
    Cell,
    Cells,
    Line,
    Report,
    Sheet,
    aliases,
    listed,
    plain,
)
from hotstove.files.importing.dates import pairs_behind
from hotstove.tabletop.own_team import LONGEST_NAME

BATTING, PITCHING, FIELDING = "batting", "pitching", "fielding"


def _fields(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


# From each column to the field of our own line of statistics.
COLUMNS = {
    PITCHING: _fields(
        "G=games GS=starts CG=complete_games W=wins L=losses SV=saves IP=outs BF=batters_faced "
        "H=hits R=runs ER=earned_runs HR=home_runs BB=walks IBB=intentional_walks SO=strikeouts "
        "HBP=hit_batters WP=wild_pitches BK=balks GF=games_finished SHO=shutouts"
    ),
    BATTING: _fields(
        "G=games AB=at_bats R=runs H=hits 2B=doubles 3B=triples HR=home_runs RBI=runs_batted_in "
        "SB=stolen_bases CS=caught_stealing BB=walks IBB=intentional_walks SO=strikeouts "
        "HBP=hit_by_pitch SH=sacrifice_bunts SF=sacrifice_flies GDP=double_plays"
    ),
    FIELDING: _fields(
        "G=games PO=putouts A=assists E=errors DP=double_plays PB=passed_balls SB=stolen_bases "
        "CS=caught_stealing"
    ),
}
_SIGNS = {PITCHING: {"IP", "ERA"}, BATTING: {"AB", "PA"}, FIELDING: {"PO", "A"}}
_NEEDED = {
    PITCHING: ("G", "IP", "H", "BB"),
    BATTING: ("G", "AB", "H", "2B", "3B", "HR", "BB"),
    FIELDING: ("G", "PO", "A", "E"),
}
_NO_MORE_THAN = {
    PITCHING: (("GS", "G"), ("ER", "R"), ("HR", "H"), ("IBB", "BB"), ("H", "BF")),
    BATTING: (("H", "AB"), ("SO", "AB"), ("IBB", "BB")),
    FIELDING: (),
}
_HEADINGS = aliases(
    {
        **{column: () for columns in COLUMNS.values() for column in columns},
        **names.WHO,
        **dict.fromkeys(("Age", "PA", "ERA"), ()),
        "G": ("GP", "games"),
        "SO": ("K",),
        "GDP": ("GIDP",),
        "BF": ("BFP", "TBF"),
        "SH": ("SAC",),
        "Pos": ("Pos Summary", "position", "positions"),
        "Lg": ("league",),
        "Year": ("season",),
    }
)
_TOTAL = re.compile(
    r"\btotals?\b|^rank in |^league average|^lgavg|pitchers$|^average$|^sum$", re.IGNORECASE
)
_THIRDS = {"": 0, "0": 0, "1": 1, "2": 2, "3": 1, "6": 2, "7": 2}


class StatLine(NamedTuple):
    table: str
    name: names.Name
    cells: Cells
    counts: Mapping[str, int]  # By column, and only those that are filled in.
    positions: list[Position]

    def text(self, column: str) -> str:
        return self.cells.get(column, NO_CELL).value


class StatHeader(NamedTuple):
    table: str
    columns: dict[str, int]
    width: int


def stat_header(line: Line) -> StatHeader | None:
    """Of two columns with one heading the first counts."""
    columns: dict[str, int] = {}
    for place, text in enumerate(line.cells):
        if name := _HEADINGS.get(plain(text)):
            columns.setdefault("Pos 2" if name == "Pos" and name in columns else name, place)
    table = next((table for table, signs in _SIGNS.items() if signs & columns.keys()), None)
    figures = sum(bool(re.fullmatch(r"[0-9]+(-[0-9]+)?", text)) for text in line.cells)
    if not table or len(columns) < 5 or figures > 2 * bool(columns.keys() & {"name", "player"}):
        return None
    return StatHeader(table, columns, len(line.cells))


def read_table(
    sheet: Sheet, top: Line, header: StatHeader, body: list[Line], report: Report
) -> Iterator[StatLine]:
    table, columns, width = header
    missing = [column for column in _NEEDED[table] if column not in columns]
    missing += ["Name"] * (not columns.keys() & {"name", "last", "player"})
    if missing:
        named = f"column{'s' * (len(missing) > 1)} {listed(missing)}"
        report.problem(sheet.place(top), f"the {table} table lacks the {named}")
        return
    if table == FIELDING:
        columns = {**columns, "PO": _putouts(top, body)}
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
        elif len(line.cells) > width:
            report.problem(sheet.place(line), "the row has more cells than the header")
        else:
            at = (names.read_positions(cells.get(x, NO_CELL).value) for x in ("Pos", "Pos 2"))
            yield StatLine(table, name, cells, _counts(table, cells, report), next(at) or next(at))


def _putouts(top: Line, body: list[Line]) -> int:
    """The column. Catchers' pickoffs are also headed PO, and are far fewer."""
    places = (n for n, text in enumerate(top.cells) if _HEADINGS.get(plain(text)) == "PO")
    return max(places, key=lambda at: sum(len(line.text(at)) for line in body))


def _is_no_player(line: Line, cells: Cells, name: names.Name, last: bool) -> bool:
    """A total, a title or a credit."""
    if sum(text[0].isdigit() and len(text) < 8 for text in line.filled) < 2:
        return True
    if not name.last:
        return last or any(_TOTAL.search(text) for text in line.filled)
    average_age = re.fullmatch(r"[0-9]+[.,][1-9]", cells.get("Age", NO_CELL).value)
    return bool(_TOTAL.search(name.whole) or (average_age and last))


def _counts(table: str, cells: Cells, report: Report) -> dict[str, int]:
    counts = {}
    for column in COLUMNS[table]:
        cell = cells.get(column, NO_CELL)
        if cell.value.casefold() in ("", "-", "--", "n/a", "na", "null"):
            if column in _NEEDED[table] and (table != FIELDING or column == "G"):
                report.problem(cell, "a number is needed here")
        elif (count := _outs(cell, report) if column == "IP" else _count(cell, report)) is not None:
            counts[column] = count
    for part, whole in _NO_MORE_THAN[table]:
        if whole in counts and counts.get(part, 0) > counts[whole]:
            report.problem(cells[part], f"{counts[part]} is more than his {counts[whole]} {whole}")
    long_hits = sum(counts.get(column, 0) for column in ("2B", "3B", "HR"))
    if table == BATTING and long_hits > counts.get("H", long_hits):
        report.problem(cells["H"], f"{counts['H']} is fewer than his {long_hits} extra-base hits")
    return counts


def _count(cell: Cell, report: Report) -> int | None:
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
