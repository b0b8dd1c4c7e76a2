"""Finds the columns of a schedule: by their headings, by Retrosheet's layout, or by their cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.retrosheet.schedule_dates import readings, weekday_in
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
}
_LEAGUE = re.compile("[A-Za-z][A-Za-z0-9]{1,2}")
_PARK = re.compile(r"[A-Za-z]{3}\d\d")
# Retrosheet's phrases, by which a column with no heading is known for the cause of a change.
_CAUSE = re.compile(r"(?i)\b(rain|cold|snow|weather|grounds|change|folded|make-?up|played as)\b")


class Columns(NamedTuple):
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
    logged: bool = False  # It is a game log.
    guessed: bool = False  # Nothing says which of the clubs is at home.


def cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def find_columns(
    name: str, rows: Sequence[Row], year: int, clubs: ClubNames
) -> tuple[Columns, Sequence[Row]] | None:
    """With the rows that may be games. None if it is no schedule. Raises BadInput."""
    for place, (line, cells) in enumerate(rows[:_SAMPLE]):
        if headed := _by_headings(f"{name}, line {line}", cells):
            body = [row for row in rows[place + 1 :] if row[1] != cells]
            usual = _as_retrosheet(body, year)
            if usual and usual[:3] == headed[:3] and (usual.logged or headed.made_up is None):
                return usual, body
            return headed, body
    columns = _as_retrosheet(rows, year) or _by_cells(rows, year, clubs)
    return columns and (columns, rows)


def _by_headings(where: str, cells: Sequence[str]) -> Columns | None:
    headings = ["".join(filter(str.isalnum, x[:40].lower())) for x in cells[:_WIDEST]]
    if not any("da" in heading for heading in headings):  # A date or a day.
        return None
    found = {
        field: [n for n, heading in enumerate(headings) if re.fullmatch(pattern, heading)]
        for field, pattern in _HEADINGS.items()
    }
    if not found["date"] and len(found["weekday"]) == 1:
        found["date"], found["weekday"] = found["weekday"], []
    if not (found["date"] and found["away"] and found["home"]):
        return None
    for field in ("date", "away", "home"):
        names = [headings[n] for n in found[field]]
        if names.count(names[0]) > 1:
            raise BadInput(f"{where}: two columns are headed {cells[found[field][0]]}.")
        # An id is often a mere number, and a date with a time may be Greenwich's.
        found[field].sort(key=lambda n: headings[n].endswith(("id", "time", "gamedate")))
    for side in ("away", "home"):
        if cell(headings, found[side][0] + 1) in ("league", "lg"):
            found[f"{side}_league"].append(found[side][0] + 1)
    date, away, home = (found[field][0] for field in Columns._fields[:3])
    number, weekday, cause, made_up, *leagues = (
        next(iter(found[field]), None) for field in list(_HEADINGS)[3:]
    )
    return Columns(date, away, home, number, weekday, cause, made_up, leagues[0], leagues[1])


def _as_retrosheet(rows: Sequence[Row], year: int) -> Columns | None:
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


def _retrosheet_columns(rows: Sequence[Row], at: int, logged: bool) -> Columns:
    columns = Columns(at, at + 3, at + 6, at + 1, at + 2, None, None, at + 4, at + 7, logged)
    if logged:
        return columns
    # Newer files have the park before the cause.
    eleventh = [x for _, cells in rows if (x := cell(cells, at + 10))]
    with_park = any(map(_PARK.fullmatch, eleventh[:_SAMPLE])) or (
        not eleventh and any(cell(cells, at + 11)[:1].isalpha() for _, cells in rows)
    )
    cause = at + 11 if with_park else at + 10
    return columns._replace(cause=cause, made_up=cause + 1)


def _by_cells(rows: Sequence[Row], year: int, clubs: ClubNames) -> Columns | None:
    sample = [cells for _, cells in rows[:_SMALL_SAMPLE]]
    width = min(max(map(len, sample), default=0), 30)
    filled = [[x for cells in sample if (x := cell(cells, n))] for n in range(width)]
    dates = [sum(bool(readings(x, year)) for x in column) for column in filled]
    if not any(dates):
        return None
    date = dates.index(max(dates))
    named = [sum(bool(clubs.meant_by(x)) for x in column) for column in filled]
    sides = [n for n in range(width) if n != date and 2 * named[n] > dates[date]]
    if len(sides) != 2:
        return None
    others = [n for n in range(width) if n not in (date, *sides)]
    weekdays = (n for n in others if filled[n] and weekday_in(filled[n][-1]) is not None)
    causes = (n for n in others if any(_CAUSE.search(cell(x, n)[:200]) for _, x in rows[:3000]))
    cause = next(causes, None)
    changed = [cells for _, cells in rows[:3000] if cell(cells, cause)][:_SAMPLE]
    made_up = (n for n in others if any(readings(cell(cells, n), year) for cells in changed))
    return Columns(
        date, sides[0], sides[1], None, next(weekdays, None), cause, next(made_up, None)
    )._replace(guessed=True)
