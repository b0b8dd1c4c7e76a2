"""Finds the columns of a schedule: by their headings, by Retrosheet's layout, or by their cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.retrosheet.schedules.dates import readings, weekday_in
from hotstove.history.club_names import ClubNames

Row = tuple[int, list[str]]  # Its line, and its cells.
_SAMPLE, _SMALL_SAMPLE, _WIDEST = 60, 12, 200  # The rows and columns that are looked at.
_CLUB = "(team|club|tm)?(name|id|code|abbr|abbreviation)?"
_HEADINGS = {
    "date": "(game|official|scheduled|original|start)?date(time|andtime|played|ofgame|yyyymmdd)?",
    "away": f"(team)?(away|visitors?|visiting|vis|road|guest){_CLUB}|v(team|name)",
    "home": f"(team)?(home|host){_CLUB}|h(team|name)|at",
    "number": "num|number|numberofgames?|dh|doubleheader",
    "weekday": "day|weekday|dayofweek|dow",
    "cause": "postponed|postponement.*|ppd|reason",
    "made_up": "(makeup|madeup|rescheduled)(dates?|on|to|for)?|dateofmakeup",
    "away_league": "(away|visitors?|visiting|vis|v)(team)?(league|lg)",
    "home_league": "(home|h)(team)?(league|lg)",
    "year": "(season|year|yr)(id)?",
    "month": "month|mo",
    "team": "team|tm|club|myteam",
    "opponent": "opp|opponents?|against|vs|versus",
}
_MOST_HEADERS, _FIRST_FEW = 400, 8
_SIDE = re.compile(
    r"\t\W?(?:ho[ms]|away|vis|road|guest|opp|team|tm|club|my|ag|v[set]|[hv]\W?[tn]|at)"
)
_ASIDE = re.compile(r"(?<=\w) *\(.*")  # As in "Date (ET)".
# Whether the first club is at home, by what a column of such words says.
AT_HOME = dict.fromkeys(("h", "home", "vs", "v"), True) | dict.fromkeys(
    ("a", "away", "road", "r", "at", "@"), False
)
MARKED_CLUB = re.compile(r"(?i)^(@|at(?= )|vs?(?=[. ]))[. ]*(?=\w)")
_LEAGUE = re.compile("[A-Za-z][A-Za-z0-9]{1,2}")
_PARK = re.compile(r"[A-Za-z]{3}\d\d")
# Retrosheet's phrases, by which a column with no heading is known for the cause of a change.
_CAUSE = re.compile(r"(?i)\b(rain|cold|snow|weather|grounds|change|folded|make-?up|played as)\b")


class ScheduleColumns(NamedTuple):
    """Where each thing is in a row, from 0."""

    date: int
    away: int
    home: int
    number: int | None = None  # Within the day.
    weekday: int | None = None
    cause: int | None = None  # Why the game was not played as scheduled,
    made_up: int | None = None  # and when it was.
    away_league: int | None = None
    home_league: int | None = None
    year: int | None = None
    month: int | None = None  # Then `date` has only the day.
    venue: int | None = None  # It says where the club in `away` plays, which may be at home.
    logged: bool = False  # It is a game log.
    guessed: bool = False  # Nothing says which of the clubs is at home.


class ScheduleTable(NamedTuple):
    columns: ScheduleColumns
    rows: Sequence[Row]  # Those that may be games.


def cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def find_tables(
    name: str, rows: Sequence[Row], year: int, clubs: ClubNames
) -> Iterator[ScheduleTable]:
    """Each run of rows that has one layout. Raises BadInput."""
    headers = _header_rows(name, rows, year)
    if not headers or headers[0][0] >= _SAMPLE:
        above = rows[: headers[0][0]] if headers else rows
        if columns := _as_retrosheet(above, year) or _by_cells(above, year, clubs):
            yield ScheduleTable(columns, above)
    for (place, cells), (end, _) in pairwise([*headers, (len(rows), [])]):
        body = [row for row in rows[place + 1 : end] if row[1] != cells]
        if columns := _by_headings(f"{name}, line {rows[place][0]}", cells, body, year, clubs):
            yield ScheduleTable(columns, body)


def _header_rows(name: str, rows: Sequence[Row], year: int) -> list[tuple[int, list[str]]]:
    """Each that is not the same as the last, with its place."""
    headers: list[tuple[int, list[str]]] = []
    tried = 0
    for place, (line, cells) in enumerate(rows):
        sides = _SIDE.findall("\t" + "\t".join(cells[:_WIDEST]).lower())
        if len(sides) < 2 or any(cells == x for _, x in headers[-1:]):
            continue
        if not any(readings(text, year) for text in cells[:_FIRST_FEW]):
            if (tried := tried + 1) > _MOST_HEADERS:
                limit = f"the limit of {_MOST_HEADERS} rows of headings"
                raise BadInput(f"{name}, line {line}: the sheet has more than {limit}.")
            if _is_header(_headed(cells)):
                headers.append((place, cells))
    return headers


def _plain(heading: str) -> str:
    return "".join(filter(str.isalnum, _ASIDE.sub("", heading[:40]).lower()))


def _headed(cells: Sequence[str]) -> dict[str, list[int]]:
    """The columns that have each of our headings."""
    headings = list(map(_plain, cells[:_WIDEST]))
    return {
        field: [n for n, heading in enumerate(headings) if re.fullmatch(pattern, heading)]
        for field, pattern in _HEADINGS.items()
    }


def _is_header(found: dict[str, list[int]]) -> bool:
    return sum(bool(found[side]) for side in ("away", "home", "team", "opponent")) > 1


def _by_headings(
    where: str, cells: Sequence[str], body: Sequence[Row], year: int, clubs: ClubNames
) -> ScheduleColumns | None:
    found, headings = _headed(cells), list(map(_plain, cells))
    for field in ("date", "away", "home"):
        names = [headings[n] for n in found[field]]
        if names and names.count(names[0]) > 1:
            raise BadInput(f"{where}: two columns are headed {cells[found[field][0]]}.")
        # An id is often a mere number, and a date with a time may be Greenwich's.
        found[field].sort(key=lambda n: headings[n].endswith(("id", "time", "gamedate")))
    at = {field: next(iter(places), None) for field, places in found.items()}
    if at["date"] is None and at["month"] is not None and at["weekday"] is not None:
        at["date"], at["weekday"] = at["weekday"], None
    else:
        at["month"] = None
    if (date := at["date"]) is None:
        if (told := _by_cells(body, year, clubs)) is None:
            return None  # Standings also have Home and Away.
        date = told.date
    if at["weekday"] == date:
        at["weekday"] = None

    away, home, venue = at["away"], at["home"], None
    if away is None or home is None:
        ours, theirs = at["team"], at["opponent"]
        venue = _venue_column(body, theirs) if ours is not None and theirs is not None else None
        if venue is not None:
            away, home = ours, theirs
        elif away is None and home is None:
            raise BadInput(
                f"{where}: nothing says which club is at home. Head the two columns Away and "
                "Home, or add one with H or A for each game."
            )
        elif away is None:
            away = ours if theirs is None else theirs
        else:
            home = ours if theirs is None else theirs
    assert away is not None
    assert home is not None
    for side, column in (("away_league", away), ("home_league", home)):
        if at[side] is None and venue is None and cell(headings, column + 1) in ("league", "lg"):
            at[side] = column + 1

    usual = _as_retrosheet(body, year)
    if usual and usual[:3] == (date, away, home):
        if usual.logged:
            return usual
        # Position counts only for a column with no heading: any other is the user's own.
        for field in ("number", "weekday", "cause", "made_up"):
            if at[field] is None and not cell(headings, getattr(usual, field)):
                at[field] = getattr(usual, field)
    others = {field: at[field] for field in ScheduleColumns._fields[3:] if field in at}
    return ScheduleColumns(date, away, home, venue=venue)._replace(**others)  # type: ignore[arg-type]


def _venue_column(rows: Sequence[Row], second_club: int | None) -> int | None:
    """The column that has such as H and A, or @ and vs. It may be the second club's own."""
    width = min(max((len(cells) for _, cells in rows), default=0), 30)
    for n in range(width):
        texts = [x for _, cells in rows[:_SAMPLE] if (x := cell(cells, n))]
        if n == second_club and any(map(MARKED_CLUB.match, texts)):
            return n
        known = sum(x.lower().rstrip(".") in AT_HOME for x in texts)
        if 4 * known > 3 * len(texts):
            return n
    return None


def _as_retrosheet(rows: Sequence[Row], year: int) -> ScheduleColumns | None:
    """Schedules and logs begin alike. A user may have put columns of his own before or after."""
    for _, cells in rows[:_SAMPLE]:
        for at in range(min(len(cells) - 6, 4)):
            _, number, weekday, away, _, _, home = cells[at : at + 7]
            named = weekday_in(weekday) is not None and not (away.isdigit() or home.isdigit())
            if named and away and len(number) <= 3 and _fits(cells, at, year):
                scores = (cell(cells, at + n) for n in (9, 10))
                return _retrosheet_columns(rows, at, logged=all(x[:1].isdigit() for x in scores))
    return None


def _fits(cells: Sequence[str], at: int, year: int) -> bool:
    leagues = cell(cells, at + 4), cell(cells, at + 7)
    games = cell(cells, at + 5), cell(cells, at + 8)
    return (
        bool(readings(cells[at], year))
        and all(_LEAGUE.fullmatch(x) or not x for x in leagues)
        and not any(x[:1].isalpha() for x in games)
    )


def _retrosheet_columns(rows: Sequence[Row], at: int, logged: bool) -> ScheduleColumns:
    columns = ScheduleColumns(at, at + 3, at + 6, at + 1, at + 2, None, None, at + 4, at + 7)
    if logged:
        return columns._replace(logged=True)
    # Newer files have the park before the cause.
    eleventh = [x for _, cells in rows if (x := cell(cells, at + 10))]
    with_park = any(map(_PARK.fullmatch, eleventh[:_SAMPLE])) or (
        not eleventh and any(cell(cells, at + 11)[:1].isalpha() for _, cells in rows)
    )
    cause = at + 11 if with_park else at + 10
    return columns._replace(cause=cause, made_up=cause + 1)


def _by_cells(rows: Sequence[Row], year: int, clubs: ClubNames) -> ScheduleColumns | None:
    sample = [cells for _, cells in rows[:_SMALL_SAMPLE]]
    width = min(max(map(len, sample), default=0), 30)
    filled = [[x for cells in sample if (x := cell(cells, n))] for n in range(width)]
    dates = [sum(bool(readings(x, year)) for x in column) for column in filled]
    if not any(dates):
        return None
    date = dates.index(max(dates))
    named = [sum(bool(clubs.meant_by(MARKED_CLUB.sub("", x))) for x in column) for column in filled]
    sides = [n for n in range(width) if n != date and 2 * named[n] > dates[date]]
    if len(sides) != 2:
        return None
    venue = _venue_column(rows, sides[1])
    others = [n for n in range(width) if n not in (date, *sides)]
    weekdays = (n for n in others if filled[n] and weekday_in(filled[n][-1]) is not None)
    causes = (n for n in others if any(_CAUSE.search(cell(x, n)[:200]) for _, x in rows[:3000]))
    cause = next(causes, None)
    changed = [cells for _, cells in rows[:3000] if cell(cells, cause)][:_SAMPLE]
    made_up = (n for n in others if any(readings(cell(cells, n), year) for cells in changed))
    return ScheduleColumns(
        date, sides[0], sides[1], None, next(weekdays, None), cause, next(made_up, None)
    )._replace(venue=venue, guessed=venue is None)


def plain_rows(table: ScheduleTable, year: int) -> Sequence[Row]:
    columns, rows = table
    if columns.year is not None or columns.month is not None:
        rows = [(line, _with_whole_date(cells, columns, year)) for line, cells in rows]
    return rows if columns.venue is None else list(_visitors_first(rows, columns))


def _with_whole_date(cells: list[str], columns: ScheduleColumns, year: int) -> list[str]:
    text, written = cell(cells, columns.date), cell(cells, columns.year)
    if columns.month is None:
        whole = f"{text} {written}"  # It is no date if it had a year already.
    else:
        whole = f"{written or year}-{cell(cells, columns.month)}-{text}"
    if not (text and readings(whole, year)):
        return cells
    return [*cells[: columns.date], whole, *cells[columns.date + 1 :]]


def _visitors_first(rows: Sequence[Row], columns: ScheduleColumns) -> Iterator[Row]:
    """Where only the games at one place are marked, as by @, the rest are at the other.

    A sheet of every club's games has each twice, and it counts once.
    """
    marks = [_at_home(cells, columns) for _, cells in rows]
    unmarked_at_home = True not in marks
    listed = Counter[tuple[bool, str, str, str]]()
    for (line, cells), mark in zip(rows, marks, strict=True):
        at_home = unmarked_at_home if mark is None else mark
        ours, theirs = cell(cells, columns.away), MARKED_CLUB.sub("", cell(cells, columns.home))
        if not (ours and theirs):
            yield line, cells
            continue
        game = list(cells)
        game[columns.away], game[columns.home] = (theirs, ours) if at_home else (ours, theirs)
        key = game[columns.away], game[columns.home], cell(game, columns.date)
        listed[at_home, *key] += 1
        if listed[at_home, *key] > listed[not at_home, *key]:
            yield line, game


def _at_home(cells: Sequence[str], columns: ScheduleColumns) -> bool | None:
    text = cell(cells, columns.venue)
    if columns.venue == columns.home:
        marked = MARKED_CLUB.match(text)
        text = marked[1] if marked else ""
    return AT_HOME.get(text.lower().rstrip("."))
