"""Reads a batting, pitching or fielding table, whoever headed its columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.wording import listed, plural
from hotstove.files.importing import names
from hotstove.files.importing.cells import Cells, Report, Sheet, SheetCell, SheetRow, aliases
from hotstove.files.io.sheets import pairs_behind
from hotstove.tabletop.cards.own_team import LONGEST_NAME

BATTING, PITCHING, FIELDING = "batting", "pitching", "fielding"
OUTS = "IPouts"  # In place of innings.
NEEDED = {
    PITCHING: ("G", "IP", "H", "BB"),
    BATTING: ("G", "AB", "H", "2B", "3B", "HR", "BB"),
    FIELDING: ("G", "PO", "A", "E"),
}
_SIGNS = {PITCHING: {"IP", OUTS, "ERA"}, BATTING: {"AB", "PA"}, FIELDING: {"PO", "A"}}
_NAMES = {*names.NAME_COLUMNS, "id"}
_ABOUT = {*names.WHO, "Age", "Pos", "Lg", "Year", "stint", "G"}  # True of him in any table.
# These also have other meanings, such as a run average or a batter's outs, so they give way.
_VAGUE = {"app", "appearances", "ra", "innings", "outs", "hb", "hp", "sac"}
# Where a table lacks the first column, the second stands for it.
_STANDS_FOR = {BATTING: {"BB": "W", "GDP": "DP"}, PITCHING: {"IP": OUTS}, FIELDING: {}}
_PARTS = aliases(
    {
        BATTING: ("hitting", "batters", "hitters", "offense", "batting stats"),
        PITCHING: ("pitchers", "pitching stats"),
        FIELDING: ("fielders", "defense", "fielding stats"),
    }
)
_FIGURE = re.compile(r"[0-9]+(-[0-9]+)?")
_AMOUNT = re.compile(r"[0-9]{1,4}([.,][0-9]+)?")  # Innings or games, near enough to compare.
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
_ABSENT = SheetCell(column=-1)  # The cell of a column that the table lacks.
_THIRDS = {"": 0, "0": 0, "1": 1, "2": 2, "3": 1, "6": 2, "7": 2}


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
_HEADINGS = aliases(
    {
        # Our own name for a figure is also a heading: `at bats`, `home runs`.
        **{column: (field,) for x in COLUMNS.values() for column, field in x.items()},
        **names.WHO,
        **dict.fromkeys(("Age", "ERA", "stint"), ()),
        "PA": ("plate appearances", "TPA"),
        "Pos": ("Pos Summary", "position", "positions"),
        "Lg": ("league", "lgID"),
        "Year": ("season", "yearID", "Yr"),
    }
) | aliases(
    {
        "G": ("GP", "games played", "games pitched", "Gms", "App", "appearances"),
        "GS": ("games started",),
        "W": ("won", "win"),
        "L": ("loss", "lost"),
        "SV": ("save", "SVs"),
        "IP": ("innings", "innings pitched"),
        OUTS: ("outs", "outs pitched"),
        "BF": ("BFP", "TBF"),
        "AB": ("ABs", "at bat"),
        "H": ("HA", "hits allowed"),
        "R": ("RA", "runs allowed", "runs scored"),
        "2B": ("X2B", "H2B", "double", "Dbl"),
        "3B": ("X3B", "H3B", "triple", "Tpl"),
        "HR": ("HRs", "HRA", "homers", "home run", "home runs allowed"),
        "RBI": ("RBIs",),
        "SB": ("steals",),
        "BB": ("walk", "BBA", "TBB", "bases on balls", "base on balls", "walks allowed"),
        "IBB": ("IW",),
        "SO": ("K", "Ks", "strikeout"),
        "HBP": ("HB", "HP", "hit batters", "hit by pitch", "hit batsmen"),
        "SH": ("SAC", "sacrifices", "sacrifice hits", "sac bunts"),
        "SF": ("sac flies",),
        "GDP": ("GIDP",),
        "E": ("Err",),
    }
)


class StatHeader(NamedTuple):
    """The header of one table: its kind, and the place of each column."""

    table: str
    columns: dict[str, int]
    part: range  # Its own columns.
    abreast: bool = False  # It is one of several tables that stand side by side.
    positions: Mapping[Position, int] = {}  # Columns of innings or games at each.
    spare: bool = False  # Fielding at the end of a batting table. A table of its own comes first.
    mixed: bool = False  # Batting and pitching, and nothing says which column is which.


def stat_headers(line: SheetRow, above: SheetRow | None) -> list[StatHeader]:
    """The tables that this row heads. The row above may name several that stand side by side."""
    if len(_HEADINGS.keys() & line.titles) < 5:
        return []
    found = [_HEADINGS.get(title, "") for title in line.titles]
    figures = sum(bool(_FIGURE.fullmatch(text)) for text in line.cells)
    most_figures = 2 if {"name", "player"} & {*found} else 0
    if len({*found} - {""}) < 5 or figures > most_figures:
        return []
    starts = _labelled(above) or _under_names(found)
    if len(starts) < 2:
        header = _header(line, found, range(len(found)), "", {})
        if header and header.table == BATTING and header.columns.keys() >= set(NEEDED[FIELDING]):
            own = {x: at for x, at in header.columns.items() if x in (*_ABOUT, *NEEDED[FIELDING])}
            return [header, StatHeader(FIELDING, own, header.part, spare=True)]
        return [header] if header else []
    headers: list[StatHeader] = []
    shared = _columns(found, range(min(starts)))
    for start, end in pairwise([*starts, len(found)]):
        part = range(start, min(end, len(found)))
        if header := _header(line, found, part, starts[start], shared):
            headers.append(header._replace(abreast=True))
            shared = header.columns | shared
    return headers


def _labelled(above: SheetRow | None) -> dict[int, str]:
    """The column at which each table starts, by the words in the row above the headings."""
    starts: dict[int, str] = {}
    for place, title in enumerate(above.titles if above else ()):
        if (table := _PARTS.get(title)) and table not in starts.values():
            starts[place] = table
    return starts if len(starts) > 1 else {}


def _under_names(found: Sequence[str]) -> dict[int, str]:
    """The column at which each table starts, where each begins with its own names."""
    starts = [place for place, name in enumerate(found) if name in ("name", "player")]
    ends = [*starts[1:], len(found)]
    if 1 < len(starts) <= len(COLUMNS) and all(
        _kind(_columns(found, range(*part))) for part in zip(starts, ends, strict=False)
    ):
        return dict.fromkeys([0, *starts[1:]], "")
    return {}


def _columns(found: Sequence[str], part: range) -> dict[str, int]:
    """The place of each heading. Of two columns with one heading the first counts."""
    columns: dict[str, int] = {}
    for place in part:
        if name := found[place] if place < len(found) else "":
            columns.setdefault("Pos 2" if name == "Pos" and name in columns else name, place)
    return columns


def _as_in(table: str, columns: dict[str, int]) -> dict[str, int]:
    others = {x: columns[other] for x, other in _STANDS_FOR[table].items() if other in columns}
    if "PO" in columns:  # Then the double plays are those that he turned.
        others.pop("GDP", 0)
    return others | columns


def _kind(columns: dict[str, int]) -> str:
    """The table that these columns show signs of: one that is whole, and then the first."""

    def doubt(table: str) -> tuple[bool, bool, int]:
        whole = _as_in(table, columns).keys() >= set(NEEDED[table])
        first = min(columns[sign] for sign in _SIGNS[table] & columns.keys())
        return not whole, table == FIELDING, first

    return min((x for x, signs in _SIGNS.items() if signs & columns.keys()), key=doubt, default="")


def _header(
    line: SheetRow, found: Sequence[str], part: range, table: str, shared: Mapping[str, int]
) -> StatHeader | None:
    vague = {place for place in part if place < len(found) and line.titles[place] in _VAGUE}
    sure = _columns(["" if n in vague else name for n, name in enumerate(found)], part)
    own = _columns(found, part) | sure
    bats = sure.keys() >= set(NEEDED[BATTING]) and "ER" not in own
    table = table or _kind(sure if bats else own)
    if not table:
        return None
    about = {} if own.keys() & _NAMES else {x: at for x, at in shared.items() if x in _ABOUT}
    header = StatHeader(table, about | _as_in(table, own), part)
    if table == FIELDING:
        headings = {line.text(place).upper(): place for place in part}
        positions = {at: headings[at.code] for at in FIELD if at.code in headings}
        return header._replace(positions=positions) if len(positions) > 5 else header
    both = all(own.keys() & _SIGNS[x] for x in (BATTING, PITCHING))
    return header._replace(mixed=both and [found[place] for place in part].count("H") > 1)


class StatLine(NamedTuple):
    """A player's row in one table."""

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
        return self.cells.get(column, _ABSENT).value


def read_table(
    sheet: Sheet, top: SheetRow, header: StatHeader, body: list[SheetRow], report: Report
) -> Iterator[StatLine]:
    """The players' rows under a header. Totals, titles and credits are passed over."""
    table, columns = header.table, header.columns
    if header.mixed:
        report.problem(sheet.place(top), _MIXED)
        return
    missing = [column for column in NEEDED[table] if column not in columns]
    if _NAMES.isdisjoint(columns):
        missing.append("Name")
    if missing:
        named = f"{plural(len(missing), 'column')} {listed(missing)}"
        report.problem(sheet.place(top), f"the {table} table lacks the {named}")
        return
    if table == FIELDING:  # Catchers' pickoffs are also headed PO, and are far fewer.
        places = [n for n in header.part if _HEADINGS.get(top.titles[n]) == "PO"]
        putouts = max(places, key=lambda at: sum(len(line.text(at)) for line in body))
        columns = {**columns, "PO": putouts}
    if header.abreast:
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
        elif len(line.cells) > len(top.cells):
            report.problem(sheet.place(line), "the row has more cells than the header")
        elif table != PITCHING or _has_figures(line, header):
            yield _line(header, line, name, cells, report)


def _has_figures(line: SheetRow, header: StatHeader) -> bool:
    """Whether the man belongs in this table. One that lists everybody gives the rest noughts."""
    places = (header.columns.get(column, -1) for column in COLUMNS[header.table])
    texts = [line.text(at) for at in places if at in header.part]
    filled = [text for text in texts if text.casefold() not in _NOTHING]
    return bool(filled) if header.table == BATTING else any(x.strip("0.,") for x in filled)


def _line(
    header: StatHeader, line: SheetRow, name: names.Name, cells: Cells, report: Report
) -> StatLine:
    about = ("team", "Year", "Pos", "Pos 2")
    club, season, usual, summary = (cells.get(column, _ABSENT).value for column in about)
    year = _YEAR.match(_THOUSANDS.sub("", season))
    texts = {at: line.text(column) for at, column in header.positions.items()}
    played = {at: float(x.replace(",", ".")) for at, x in texts.items() if _AMOUNT.fullmatch(x)}
    places = sorted(filter(played.get, played), key=lambda at: -played[at])
    return StatLine(
        table=header.table,
        name=name,
        cells=cells,
        counts=_counts(header.table, cells, report),
        positions=places or names.read_positions(usual) or names.read_positions(summary),
        club=club.upper(),
        year=int(year[0]) if year else None,
        shares=[played[at] for at in places],
    )


def _is_no_player(line: SheetRow, cells: Cells, name: names.Name, last: bool) -> bool:
    """Whether a row is a total, a title or a credit."""
    if sum(text[:1].isdigit() and len(text) < 8 for text in line.cells) < 2:
        return True
    if not name.last:
        return last or any(_TOTAL.search(text) for text in line.filled)
    average_age = re.fullmatch(r"[0-9]+[.,][1-9]", cells.get("Age", _ABSENT).value)
    return bool(_TOTAL.search(name.whole) or (average_age and last))


def _counts(table: str, cells: Cells, report: Report) -> dict[str, int]:
    counts = {}
    own = [(column, cells[column]) for column in COLUMNS[table] if column in cells]
    never_batted = table == BATTING and all(x.value.casefold() in _NOTHING for _, x in own[1:])
    for column, cell in own:
        if cell.value.casefold() not in _NOTHING:
            innings = column == "IP" and cell.column != cells.get(OUTS, _ABSENT).column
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


def _count(cell: SheetCell, report: Report) -> int | None:
    if len(cell.text) < 5 and cell.text.isdecimal():
        return int(cell.text)
    text = re.sub(r"^([1-9])[,. '\u2019]([0-9]{3})$", r"\1\2", cell.value)
    if re.fullmatch(r"\+?[0-9]{1,4}", text):
        return int(text)
    report.problem(cell, f"{cell.quoted} must be a whole number from 0 to 9999")
    return None


def _outs(cell: SheetCell, report: Report) -> int | None:
    """The outs in innings that are written as 6.1, 6.33 or 6 1/3."""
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
