"""What the columns of a table of statistics mean, whoever headed them."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from hotstove.baseball.terms import FIELD, Position
from hotstove.files.importing import names
from hotstove.files.importing.cells import Line, aliases, plain

BATTING, PITCHING, FIELDING = "batting", "pitching", "fielding"
OUTS = "IPouts"  # In place of innings.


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
NEEDED = {
    PITCHING: ("G", "IP", "H", "BB"),
    BATTING: ("G", "AB", "H", "2B", "3B", "HR", "BB"),
    FIELDING: ("G", "PO", "A", "E"),
}
_SIGNS = {PITCHING: {"IP", OUTS, "ERA"}, BATTING: {"AB", "PA"}, FIELDING: {"PO", "A"}}
_NAMES = {"name", "last", "player", "id"}
_ABOUT = {*names.WHO, "Age", "Pos", "Lg", "Year", "stint", "G"}  # True of him in any table.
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


class StatHeader(NamedTuple):
    table: str
    columns: dict[str, int]
    width: int
    part: range | None = None  # Its own columns, where tables stand side by side.
    positions: Mapping[Position, int] = {}  # Columns of innings or games at each.
    spare: bool = False  # Fielding at the end of a batting table. A table of its own comes first.
    mixed: bool = False  # Batting and pitching, and nothing says which column is which.

    @property
    def missing(self) -> list[str]:
        figures = [column for column in NEEDED[self.table] if column not in self.columns]
        return figures if self.columns.keys() & _NAMES else [*figures, "Name"]


def column_named(heading: str) -> str:
    return _HEADINGS.get(plain(heading), "")


def stat_headers(line: Line, above: Line | None) -> list[StatHeader]:
    """The tables that this row heads. The row above may name several that stand side by side."""
    if len(_HEADINGS.keys() & line.titles) < 5:
        return []
    found = [_HEADINGS.get(title, "") for title in line.titles]
    figures = sum(bool(_FIGURE.fullmatch(text)) for text in line.cells)
    if len({*found} - {""}) < 5 or figures > 2 * bool({"name", "player"} & {*found}):
        return []
    starts = _labelled(above) or _under_names(found)
    if len(starts) < 2:
        header = _header(line, found, range(len(found)), "", {})
        return [header, *_spare_fielding(header)] if header else []
    headers: list[StatHeader] = []
    shared = _columns(found, range(min(starts)))
    for start, end in pairwise([*starts, len(found)]):
        part = range(start, min(end, len(found)))
        if header := _header(line, found, part, starts[start], shared):
            headers.append(header._replace(part=part))
            shared = header.columns | shared
    return headers


def _labelled(above: Line | None) -> dict[int, str]:
    """The column at which each table starts, by the words in the row above the headings."""
    starts: dict[int, str] = {}
    for place, title in enumerate(above.titles if above else ()):
        if (table := _PARTS.get(title)) and table not in starts.values():
            starts[place] = table
    return starts if len(starts) > 1 else {}


def _under_names(found: Sequence[str]) -> dict[int, str]:
    """The same, for whole tables that each begin with their names."""
    starts = [place for place, name in enumerate(found) if name in ("name", "player")]
    ends = [*starts[1:], len(found)]
    if 1 < len(starts) <= len(COLUMNS) and all(
        _kind(_columns(found, range(*part))) for part in zip(starts, ends, strict=False)
    ):
        return dict.fromkeys([0, *starts[1:]], "")
    return {}


def _columns(found: Sequence[str], part: range) -> dict[str, int]:
    """Of two columns with one heading the first counts."""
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
    """Of the tables that it shows signs of: one that is whole, and then the first."""

    def doubt(table: str) -> tuple[bool, bool, int]:
        whole = _as_in(table, columns).keys() >= set(NEEDED[table])
        first = min(columns[sign] for sign in _SIGNS[table] & columns.keys())
        return not whole, table == FIELDING, first

    return min((x for x, signs in _SIGNS.items() if signs & columns.keys()), key=doubt, default="")


def _header(
    line: Line, found: Sequence[str], part: range, table: str, shared: Mapping[str, int]
) -> StatHeader | None:
    vague = {place for place in part if place < len(found) and line.titles[place] in _VAGUE}
    sure = _columns(["" if n in vague else name for n, name in enumerate(found)], part)
    own = _columns(found, part) | sure
    bats = sure.keys() >= set(NEEDED[BATTING]) and "ER" not in own
    table = table or _kind(sure if bats else own)
    if not table:
        return None
    about = {} if own.keys() & _NAMES else {x: at for x, at in shared.items() if x in _ABOUT}
    header = StatHeader(table, about | _as_in(table, own), len(line.cells))
    if table == FIELDING:
        headings = {line.text(place).upper(): place for place in part}
        positions = {at: headings[at.code] for at in FIELD if at.code in headings}
        return header._replace(positions=positions) if len(positions) > 5 else header
    both = all(own.keys() & _SIGNS[x] for x in (BATTING, PITCHING))
    return header._replace(mixed=both and [found[place] for place in part].count("H") > 1)


def _spare_fielding(header: StatHeader) -> list[StatHeader]:
    if header.table != BATTING or not header.columns.keys() >= set(NEEDED[FIELDING]):
        return []
    columns = {x: at for x, at in header.columns.items() if x in (*_ABOUT, *NEEDED[FIELDING])}
    return [StatHeader(FIELDING, columns, header.width, spare=True)]
