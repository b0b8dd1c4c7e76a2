"""Retrosheet's schedules and game logs, in their old and new layouts, zipped or not."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hotstove.baseball.terms import Position
from hotstove.errors import BadInput
from hotstove.files.bundles import Member, bundle, lone_file
from hotstove.files.plain_text import one_line
from hotstove.files.sheets import check_lines
from hotstove.files.text import text_of

LARGEST_SCHEDULE, MOST_GAMES, _MOST_LINES, _MOST_FILES = 20_000_000, 8000, 100_000, 8
_DATE = re.compile(r"(\d{4})[-/]?(\d\d)[-/]?(\d\d)|(\d\d?)/(\d\d?)/(\d{4})")
_WEEKDAY = re.compile("mon|tue|wed|thu|fri|sat|sun", re.IGNORECASE)
# Columns, from 0. The first nine of a schedule and of a log are the same.
_TEAMS, _SCHEDULE_WIDTH, _LOG_WIDTH = (3, 6), 7, 100
_PITCHERS, _ORDERS = (101, 103), (105, 132)


class ListedSide(NamedTuple):
    team: str
    pitcher: tuple[str, str] = ("", "")  # A man is his id and his name.
    order: tuple[tuple[str, str, Position], ...] = ()


class Listed(NamedTuple):
    date: date  # Of a postponed game, the day that it was made up.
    place: int  # Within the day.
    line: int
    sides: tuple[ListedSide, ListedSide]
    note: str
    logged: bool  # From a game log.


def read_schedule(path: Path, year: int, lineups: bool = False) -> list[Listed]:
    """A year's games, in order. For `lineups` it must be a game log. Raises BadInput."""
    with bundle(path) as members:
        files = [lone_file(path)] if members is None else _likeliest(members, year, lineups)
        games: list[Listed] = []
        for file in files:
            games = list(_games(file)) or games
            if any(x.date.year == year and (x.logged or not lineups) for x in games):
                break
    if not games:
        raise BadInput(f"{path} is not a Retrosheet schedule or game log: it lists no games.")
    ours = sorted(game for game in games if game.date.year == year)
    if not ours:
        raise BadInput(f"{path} has the games of {games[0].date.year}, and none of {year}.")
    if lineups and not ours[0].logged:
        raise BadInput(f"{path} is a schedule, with no lineups. They are in gl{year}.zip.")
    if len(ours) > MOST_GAMES:
        raise BadInput(f"{path} lists more than the limit of {MOST_GAMES:,} games.")
    return ours


def _likeliest(members: Sequence[Member], year: int, lineups: bool) -> list[Member]:
    """2020 has two schedules, and the one that was played is not called the original."""

    def doubt(member: Member) -> tuple[bool, ...]:
        name = member.name.lower()
        return str(year) not in name, name.startswith("gl") != lineups, "orig" in name

    return sorted((x for x in members if x.name.lower().endswith((".txt", ".csv"))), key=doubt)[
        :_MOST_FILES
    ]


def _games(file: Member) -> Iterator[Listed]:
    text = text_of(file.label, file.read(LARGEST_SCHEDULE))
    check_lines(file.label, text, _MOST_LINES)
    separator = max(",;\t", key=text[:20_000].count)
    rows, begun = csv.reader(io.StringIO(text, newline=None), delimiter=separator), False
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            if not any(cell.strip("\x1a") for cell in cells) or cells[0].lower() == "date":
                continue
            where, day = f"{file.label}, line {rows.line_num}", _date(cells[0])
            whole = len(cells) >= _SCHEDULE_WIDTH and all(cells[n] for n in _TEAMS)
            if day and whole:
                begun = True
                yield _game(day, cells, rows.line_num)
            elif day and (begun or _WEEKDAY.match("".join(cells[2:3]))):
                raise BadInput(f"{where}: the game does not name both of its clubs.")
            elif begun or (whole and _WEEKDAY.match(cells[2])):
                raise BadInput(f'{where}: "{cells[0][:20]}" is not a date such as 19800409.')
    except csv.Error as error:
        raise BadInput(f"{file.label}, line {rows.line_num}: {error}.") from None


def _date(text: str) -> date | None:
    found = _DATE.fullmatch(text)
    if not found:
        return None
    year, month, day = found.group(1, 2, 3) if found[1] else found.group(6, 4, 5)
    try:
        return date(int(year), int(month), int(day))
    except ValueError:
        return None


def _game(day: date, cells: list[str], line: int) -> Listed:
    place = {"2": 2, "3": 3, "B": 2}.get(cells[1].upper(), 1)
    if len(cells) >= _LOG_WIDTH:
        cells += [""] * 60
        return Listed(day, place, line, (_side(cells, 0), _side(cells, 1)), "", True)
    away, home = (ListedSide(cells[n].upper()) for n in _TEAMS)
    # Newer files have the park between the time of day and the postponement.
    rest = [x for x in cells[10:] if x and not re.fullmatch(r"[A-Z]{3}\d\d", x)]
    dates = (_date(x[0]) for cell in rest[-1:] for x in _DATE.finditer(cell))
    made_up = [x for x in dates if x and x.year == day.year]
    if not made_up or made_up[-1] == day:
        return Listed(day, place, line, (away, home), "", False)
    cause = f" ({one_line(rest[0]).partition(';')[0][:60]})" * (len(rest) > 1)
    note = f"Moved from {day.day} {day:%B}{cause}"
    return Listed(made_up[-1], 4, line, (away, home), note, False)


def _side(cells: Sequence[str], side: int) -> ListedSide:
    def man(at: int) -> tuple[str, str]:
        return cells[at], "" if cells[at + 1] == "(none)" else one_line(cells[at + 1])

    places = range(_ORDERS[side], _ORDERS[side] + 27, 3)
    positions = {str(n): Position(n) for n in range(1, 11)}
    order = tuple((*man(n), positions[cells[n + 2]]) for n in places if cells[n + 2] in positions)
    return ListedSide(cells[_TEAMS[side]].upper(), man(_PITCHERS[side]), order)
