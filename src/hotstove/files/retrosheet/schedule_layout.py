"""Works out how a schedule is laid out: which column is which, and how its dates are written."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.io.sheets import day_of_serial, full_year, month_named
from hotstove.history.team_search import ClubNames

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
# Retrosheet's schedules and logs both begin so.
_RETROSHEET = {"date": 0, "number": 1, "weekday": 2, "away": 3, "home": 6}
_RETROSHEET |= {"away_league": 4, "home_league": 7}
_MOST_HEADERS, _FIRST_FEW = 400, 8
_SIDE = re.compile(
    r"\t\W?(?:ho[ms]|away|vis|road|guest|opp|team|tm|club|my|ag|v[set]|[hv]\W?[tn]|at)"
)
_ASIDE = re.compile(r"(?<=\w) *\(.*")  # As in "Date (ET)".
# Whether the first club is at home, by what a column of such words says.
_AT_HOME = dict.fromkeys(("h", "home", "vs", "v"), True)
_AT_HOME |= dict.fromkeys(("a", "away", "road", "r", "at", "@"), False)
_MARKED_CLUB = re.compile(r"(?i)^(@|at(?= )|vs?(?=[. ]))[. ]*(?=\w)")
_LEAGUE = re.compile("[A-Za-z][A-Za-z0-9]{1,2}")
_PARK = re.compile(r"[A-Za-z]{3}\d\d")
# Retrosheet's phrases, by which a column with no heading is known for the cause of a change.
_CAUSE = re.compile(r"(?i)\b(rain|cold|snow|weather|grounds|change|folded|make-?up|played as)\b")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(s|rs?|s?day|nesday|rsday|urday)?\b")
_LONGEST = 60
# A time of day, and the (2) that marks a second game.
_TIME = re.compile(r"(t|\b)\d\d?:\d\d.*|\b\d\d? ?[ap]\.?m\b.*|\(\d\)")
_COMPACT = re.compile(r"(\d\d)[,. ']?(\d\d)(\d)[,. ']?(\d)(\d\d)([.,]0+)?")
# Such as 04141975 and 750414.
_RUN_TOGETHER = re.compile(r"(\d\d?)(\d\d)((?:18|19|20)\d\d)|(\d\d)(\d\d)(\d\d)")
_TIME_OF_A_DAY_NUMBER = re.compile(r"(?<=^\d{5})[.,]\d+$")
_EXPONENT = re.compile(r"\d[.,]\d{7,}e\+?0?7")
_SEASON = ((3, 15), (11, 5))  # No regular season has begun sooner or ended later.
_A_BREAK, _A_MONTH = 7, 28  # In days.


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


class ScheduleTable(NamedTuple):
    """A run of rows that have one layout."""

    columns: ScheduleColumns
    rows: Sequence[Row]  # Those that may be games.
    logged: bool = False  # It is a game log.
    guessed: bool = False  # Nothing says which of the clubs is at home.


def cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


class DateOrder(Enum):
    """Which figure of a date comes first."""

    MONTH_FIRST = "month"
    DAY_FIRST = "day"
    YEAR_FIRST = "year"


class WrittenDate(NamedTuple):
    """A date in a file."""

    line: int
    text: str
    weekday: str = ""  # From a column of its own.


class DateReader:
    """Reads the dates of one year's schedule. The year fills in what a date leaves out."""

    def __init__(self, year: int) -> None:
        self.year = year
        self._readings = lru_cache(maxsize=4096)(_readings)

    def readings(self, text: str) -> dict[DateOrder, date]:
        """The day that `text` is in each order that fits it. Empty if it is no date."""
        return self._readings(text, self.year) if len(text) <= _LONGEST else {}

    def order_of(self, name: str, dates: Sequence[WrittenDate]) -> DateOrder:
        """The one order that fits a file. Each date must have some reading. Raises BadInput."""
        orders = self._possible(name, dates)
        days = {order: [self.readings(x.text)[order] for x in dates] for order in orders}
        weekdays = [weekday_in(f"{x.weekday} {x.text}") for x in dates]
        fits = {order: self._fit(days[order], weekdays) for order in orders}
        best = [order for order in orders if fits[order] == max(fits.values())]
        # Baseball is played daily, so 4/5, 4/6 and 4/7 are not a game a month.
        gaps = {x: [(b - a).days for a, b in pairwise(sorted(set(days[x])))] for x in best}
        daily = [x for x in best if gaps[x] and min(gaps[x]) <= _A_BREAK]
        if len(daily) == 1 and all(min(gaps[x]) >= _A_MONTH for x in best if x not in daily):
            return daily[0]
        for other in best[1:]:
            for written, one, two in zip(dates, days[best[0]], days[other], strict=True):
                if one != two:
                    raise BadInput(
                        f'{name}, line {written.line}: "{written.text}" may be '
                        f"{day_and_month(one)} or {day_and_month(two)}, and nothing in the file "
                        f"says which. Write the dates as {one} or {two}, or spell out the month."
                    )
        return best[0]

    def _possible(self, name: str, dates: Sequence[WrittenDate]) -> list[DateOrder]:
        orders, settled_by = list(DateOrder), dates[0]
        for written in dates:
            left = [order for order in orders if order in self.readings(written.text)]
            if not left:
                raise BadInput(
                    f'{name}, line {written.line}: "{written.text}" does not have its day and '
                    f'month in the order of "{settled_by.text}" on line {settled_by.line}. Write '
                    f"all the dates in one way, such as {self.year}-04-09."
                )
            if left != orders:
                orders, settled_by = left, written
        return orders

    def _fit(self, days: list[date], weekdays: list[int | None]) -> tuple[int, int, bool]:
        return (
            sum(1 for day in days if day.year == self.year),
            sum(1 for day, named in zip(days, weekdays, strict=True) if day.weekday() == named),
            all(_SEASON[0] <= (day.month, day.day) <= _SEASON[1] for day in days),
        )


def find_tables(
    name: str, rows: Sequence[Row], dates: DateReader, clubs: ClubNames
) -> Iterator[ScheduleTable]:
    """The tables of one sheet. Raises BadInput."""
    headers = _header_rows(name, rows, dates)
    if not headers or headers[0][0] >= _SAMPLE:
        above = rows[: headers[0][0]] if headers else rows
        if table := _as_retrosheet(above, dates) or _by_cells(above, dates, clubs):
            yield table
    for (place, cells), (end, _) in pairwise([*headers, (len(rows), [])]):
        body = [row for row in rows[place + 1 : end] if row[1] != cells]
        if table := _by_headings(f"{name}, line {rows[place][0]}", cells, body, dates, clubs):
            yield table


def _header_rows(name: str, rows: Sequence[Row], dates: DateReader) -> list[Row]:
    """Each row of headings that is not the same as the last, with its place in `rows`."""
    headers: list[Row] = []
    tried = 0
    for place, (line, cells) in enumerate(rows):
        sides = _SIDE.findall("\t" + "\t".join(cells[:_WIDEST]).lower())
        if len(sides) < 2 or any(cells == x for _, x in headers[-1:]):
            continue
        if not any(map(dates.readings, cells[:_FIRST_FEW])):
            if (tried := tried + 1) > _MOST_HEADERS:
                limit = f"the limit of {_MOST_HEADERS} rows of headings"
                raise BadInput(f"{name}, line {line}: the sheet has more than {limit}.")
            if len(_headed(cells).keys() & {"away", "home", "team", "opponent"}) > 1:
                headers.append((place, cells))
    return headers


def _plain(heading: str) -> str:
    return "".join(filter(str.isalnum, _ASIDE.sub("", heading[:40]).lower()))


def _headed(cells: Sequence[str]) -> dict[str, list[int]]:
    """Those of our headings that a row has, each with its columns."""
    found: dict[str, list[int]] = {}
    for column, heading in enumerate(map(_plain, cells[:_WIDEST])):
        for field, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, heading):
                found.setdefault(field, []).append(column)
    return found


def _by_headings(
    where: str, cells: Sequence[str], body: Sequence[Row], dates: DateReader, clubs: ClubNames
) -> ScheduleTable | None:
    """The table under a row of headings. None if it has no dates, as in standings."""
    at, headings = _best_columns(where, cells), list(map(_plain, cells))
    if "date" not in at and "month" in at and "weekday" in at:
        at["date"] = at.pop("weekday")  # Beside Month, Day is the day of the month.
    else:
        at.pop("month", None)
    if "date" not in at:
        if (unheaded := _by_cells(body, dates, clubs)) is None:
            return None
        at["date"] = unheaded.columns.date
    if at.get("weekday") == at["date"]:
        del at["weekday"]

    _settle_sides(where, at, body)
    for side in ("away", "home"):
        if "venue" not in at and cell(headings, at[side] + 1) in ("league", "lg"):
            at.setdefault(f"{side}_league", at[side] + 1)

    usual = _as_retrosheet(body, dates)
    if usual and usual.columns[:3] == (at["date"], at["away"], at["home"]):
        if usual.logged:
            return usual
        # Position counts only for a column with no heading: any other is the user's own.
        for field in ("number", "weekday", "cause", "made_up"):
            if not cell(headings, column := getattr(usual.columns, field)):
                at.setdefault(field, column)
    return ScheduleTable(ScheduleColumns(**at), body)


def _best_columns(where: str, cells: Sequence[str]) -> dict[str, int]:
    """One column for each of our headings that a row has. Raises BadInput."""
    found, headings = _headed(cells), list(map(_plain, cells))
    for columns in (found[field] for field in ("date", "away", "home") if field in found):
        if [headings[n] for n in columns].count(headings[columns[0]]) > 1:
            raise BadInput(f"{where}: two columns are headed {cells[columns[0]]}.")
        # An id is often a mere number, and a date with a time may be Greenwich's.
        columns.sort(key=lambda n: headings[n].endswith(("id", "time", "gamedate")))
    return {field: columns[0] for field, columns in found.items()}


def _settle_sides(where: str, at: dict[str, int], body: Sequence[Row]) -> None:
    """Gives `at` an away and a home column, from those of a team and its opponent if need be."""
    others = [at.pop(field) for field in ("team", "opponent") if field in at]
    missing = [side for side in ("away", "home") if side not in at]
    if not missing:
        return
    if len(others) == 2 and (venue := _venue_column(body, others[1])) is not None:
        at.update(away=others[0], home=others[1], venue=venue)
    elif len(missing) == 1:
        at[missing[0]] = others[-1]
    else:
        raise BadInput(
            f"{where}: nothing says which club is at home. Head the two columns Away and "
            "Home, or add one with H or A for each game."
        )


def _venue_column(rows: Sequence[Row], second_club: int) -> int | None:
    """The column that has such as H and A, or @ and vs. It may be the second club's own."""
    width = min(max((len(cells) for _, cells in rows), default=0), 30)
    for n in range(width):
        texts = [x for _, cells in rows[:_SAMPLE] if (x := cell(cells, n))]
        if n == second_club and any(map(_MARKED_CLUB.match, texts)):
            return n
        known = sum(1 for x in texts if x.lower().rstrip(".") in _AT_HOME)
        if 4 * known > 3 * len(texts):
            return n
    return None


def _as_retrosheet(rows: Sequence[Row], dates: DateReader) -> ScheduleTable | None:
    """The rows as Retrosheet's schedule or log, perhaps with a user's columns before or after."""
    for _, cells in rows[:_SAMPLE]:
        for at in range(min(len(cells) - 6, 4)):
            if _begins_as_retrosheet(cells[at : at + 9], dates):
                scores = (cell(cells, at + n) for n in (9, 10))
                return _retrosheet_table(rows, at, logged=all(x[:1].isdigit() for x in scores))
    return None


def _begins_as_retrosheet(cells: Sequence[str], dates: DateReader) -> bool:
    day, number, weekday, away, _, _, home = cells[:7]
    named = weekday_in(weekday) is not None and not (away.isdigit() or home.isdigit())
    if not (named and away and len(number) <= 3 and dates.readings(day)):
        return False
    leagues = all(_LEAGUE.fullmatch(x) or not x for x in (cell(cells, 4), cell(cells, 7)))
    return leagues and not any(cell(cells, n)[:1].isalpha() for n in (5, 8))


def _retrosheet_table(rows: Sequence[Row], at: int, logged: bool) -> ScheduleTable:
    columns = ScheduleColumns(**{field: at + n for field, n in _RETROSHEET.items()})
    if logged:
        return ScheduleTable(columns, rows, logged=True)
    # Newer files have the park before the cause.
    eleventh = [x for _, cells in rows if (x := cell(cells, at + 10))]
    with_park = any(map(_PARK.fullmatch, eleventh[:_SAMPLE])) or (
        not eleventh and any(cell(cells, at + 11)[:1].isalpha() for _, cells in rows)
    )
    cause = at + 11 if with_park else at + 10
    return ScheduleTable(columns._replace(cause=cause, made_up=cause + 1), rows)


def _by_cells(rows: Sequence[Row], dates: DateReader, clubs: ClubNames) -> ScheduleTable | None:
    """The rows as a table with no headings, if one column has dates and two have clubs."""
    sample = [cells for _, cells in rows[:_SMALL_SAMPLE]]
    width = min(max(map(len, sample), default=0), 30)
    filled = [[x for cells in sample if (x := cell(cells, n))] for n in range(width)]
    dated = [sum(1 for x in column if dates.readings(x)) for column in filled]
    if not any(dated):
        return None
    date = dated.index(max(dated))
    named = [sum(1 for x in texts if clubs.meant_by(_MARKED_CLUB.sub("", x))) for texts in filled]
    sides = [n for n in range(width) if n != date and 2 * named[n] > dated[date]]
    if len(sides) != 2:
        return None
    others = [n for n in range(width) if n not in (date, *sides)]
    weekdays = (n for n in others if filled[n] and weekday_in(filled[n][-1]) is not None)
    causes = (n for n in others if any(_CAUSE.search(cell(x, n)[:200]) for _, x in rows[:3000]))
    cause = next(causes, None)
    changed = [cells for _, cells in rows[:3000] if cell(cells, cause)][:_SAMPLE]
    made_up = (n for n in others if any(dates.readings(cell(cells, n)) for cells in changed))
    columns = ScheduleColumns(
        date,
        away=sides[0],
        home=sides[1],
        weekday=next(weekdays, None),
        cause=cause,
        made_up=next(made_up, None),
        venue=_venue_column(rows, sides[1]),
    )
    return ScheduleTable(columns, rows, guessed=columns.venue is None)


def plain_rows(table: ScheduleTable, dates: DateReader) -> Sequence[Row]:
    """A table's rows, with the whole date in one cell and the visitors first."""
    columns, rows = table.columns, table.rows
    if columns.year is not None or columns.month is not None:
        rows = [(line, _with_whole_date(cells, columns, dates)) for line, cells in rows]
    return rows if columns.venue is None else list(_visitors_first(rows, columns))


def _with_whole_date(cells: list[str], columns: ScheduleColumns, dates: DateReader) -> list[str]:
    text, written = cell(cells, columns.date), cell(cells, columns.year)
    if columns.month is None:
        whole = f"{text} {written}"  # It is no date if it had a year already.
    else:
        whole = f"{written or dates.year}-{cell(cells, columns.month)}-{text}"
    if not (text and dates.readings(whole)):
        return cells
    return [*cells[: columns.date], whole, *cells[columns.date + 1 :]]


def _visitors_first(rows: Sequence[Row], columns: ScheduleColumns) -> Iterator[Row]:
    """The rows with the clubs in order. A game that is listed for both clubs counts once.

    Where only the games at one place are marked, as by @, the rest are at the other.
    """
    marks = [_at_home(cells, columns) for _, cells in rows]
    unmarked_at_home = True not in marks
    listed = Counter[tuple[bool, str, str, str]]()
    for (line, cells), mark in zip(rows, marks, strict=True):
        at_home = unmarked_at_home if mark is None else mark
        ours, theirs = cell(cells, columns.away), _MARKED_CLUB.sub("", cell(cells, columns.home))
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
        marked = _MARKED_CLUB.match(text)
        text = marked[1] if marked else ""
    return _AT_HOME.get(text.lower().rstrip("."))


def weekday_in(text: str) -> int | None:
    found = _WEEKDAY.search(text[:_LONGEST].lower())
    return _WEEKDAYS.index(found[1]) if found else None


def _readings(text: str, year: int) -> dict[DateOrder, date]:
    found = {}
    for order, (written, month, day) in _parts(text).items():
        try:
            found[order] = date(full_year(written, year), int(month), int(day))
        except ValueError:
            continue
    return found


def _parts(text: str) -> dict[DateOrder, tuple[str, str, str]]:
    """The year, month and day, as written."""
    text = unicodedata.normalize("NFKC", text).lower().strip("='\" ")
    text = _WEEKDAY.sub(" ", _TIME.sub("", text)).strip(" ,")
    if _EXPONENT.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.0f}"
    if run_together := _RUN_TOGETHER.fullmatch(text):
        return _all_figures([figure for figure in run_together.groups() if figure])
    if compact := _COMPACT.fullmatch(text):
        digits = "".join(compact.groups("")[:5])
        return dict.fromkeys(DateOrder, (digits[:4], digits[4:6], digits[6:]))
    if serial := day_of_serial(_TIME_OF_A_DAY_NUMBER.sub("", text)):
        return dict.fromkeys(DateOrder, (str(serial.year), str(serial.month), str(serial.day)))
    figures = re.findall("[0-9]+", text)
    if any(len(figure) not in (1, 2, 4) for figure in figures):
        return {}
    words = re.findall(r"[^\W\d_]{3,}", text)
    if not words:
        return _all_figures(figures)
    month = month_named(words[-1])
    if month is None or len(words) > 2 or len(figures) not in (1, 2):
        return {}
    if len(figures) == 1:
        return dict.fromkeys(DateOrder, ("", str(month), figures[0]))
    day, year = figures[::-1] if len(figures[0]) == 4 else figures
    return dict.fromkeys(DateOrder, (year, str(month), day))


def _all_figures(figures: list[str]) -> dict[DateOrder, tuple[str, str, str]]:
    if len(figures) not in (2, 3):
        return {}
    first, second, third = (*figures, "")[:3]
    if len(first) == 4:
        return dict.fromkeys(DateOrder, (first, second, third))
    orders = {
        DateOrder.MONTH_FIRST: (third, first, second),
        DateOrder.DAY_FIRST: (third, second, first),
    }
    if len(first) == 2 and 0 < len(third) <= 2:
        orders[DateOrder.YEAR_FIRST] = (first, second, third)
    return orders


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%B}"
