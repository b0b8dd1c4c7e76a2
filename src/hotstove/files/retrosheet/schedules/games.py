"""Reads the games of one sheet: a schedule of any layout, or a game log."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.io.plain_text import one_line
from hotstove.files.retrosheet.schedules.columns import ScheduleTable, cell, plain_rows
from hotstove.files.retrosheet.schedules.dates import (
    DateOrder,
    DateReader,
    WrittenDate,
    day_and_month,
    weekday_in,
)
from hotstove.files.retrosheet.schedules.game_log import COMPLETION, OUTS, Starters, read_starters
from hotstove.history.club_names import ClubNames

MOST_GAMES = 8000
_PLACES = {"1": 1, "2": 2, "3": 3, "A": 1, "B": 2}
_MADE_UP = 4  # The place in its day of a game that was moved there.
_NOT_PLAYED = re.compile(r"(?i)no make.?up|not (played|rescheduled|made up)|never|cancell?ed")
_PLAYED_AS = re.compile(r"(?i)\b(\w{2,3}) played as (\w{2,3})\b")
_DAY_OFF = re.compile(r"(?i)\b(off|open|break|no games?|all.?stars?)\b")
_BLANK = re.compile(r"(?i)[\W_]*|n/?a|null|none|nan|#n/a")
_UNSPLIT_ROW = re.compile(r"\W?\d[-/.\d]{5,9}\W{1,4}\w.*[,;\t|]")


class ListedSide(NamedTuple):
    """One of a game's clubs, as a file lists it."""

    team: str  # As it is written.
    league: str = ""
    starters: Starters = Starters()


class ListedGame(NamedTuple):
    """A game as a file lists it. Its clubs have not been looked up."""

    date: date  # Of a postponed game, the day that it was made up.
    place: int  # Within the day.
    line: int
    where: str  # The file and the line, for a message.
    sides: tuple[ListedSide, ListedSide]
    note: str = ""
    never_played: bool = False
    one_of_two: bool = False  # The file marks it as half of a double-header.


class ListedSchedule(NamedTuple):
    """What a file, or a part of one, lists for a year."""

    games: list[ListedGame]  # Those of the year that is wanted.
    notes: list[str]  # What its reader should be told.
    logged: bool = False  # From a game log.
    other_year: int | None = None  # One that it also has.


class ScheduleTableReader:
    """Reads the games of one table, and notes what it had to assume."""

    def __init__(
        self, name: str, table: ScheduleTable, dates: DateReader, clubs: ClubNames
    ) -> None:
        self._name, self._table, self._dates, self._clubs = name, table, dates, clubs
        self._columns, self._year = table.columns, dates.year
        self._order = DateOrder.MONTH_FIRST
        self._noted: dict[str, list[int]] = {}  # The lines that each remark is about.
        self._resumed: set[tuple[str, frozenset[str]]] = set()  # A day, and the two clubs.

    def read(self, lineups: bool) -> ListedSchedule:
        """The games, with their `lineups` if it is a game log. Raises BadInput."""
        listed, year, readings = list(self._rows_of_games()), self._year, self._dates.readings
        if not listed:
            return ListedSchedule([], [])
        moved = [WrittenDate(date.line, self._make_up(cells)) for date, cells in listed]
        dates = [*(date for date, _ in listed), *(x for x in moved if readings(x.text))]
        self._order = self._dates.order_of(self._name, dates)
        games: list[ListedGame] = []
        other_year = None
        for written, cells in listed:
            day = readings(written.text)[self._order]
            if day.year != year:
                other_year = other_year or day.year
                self._note(written.line, f"the date is not in {year}, so the game is left out")
            elif len(games) == MOST_GAMES:
                raise BadInput(f"{self._name} lists more than the limit of {MOST_GAMES:,} games.")
            else:
                games.append(self._game(written.line, day, cells, lineups))
        notes = [
            f"{self._name}, line {lines[0]}{f' and {len(lines) - 1:,} more' if lines[1:] else ''}: "
            f"{words}."
            for words, lines in self._noted.items()
        ]
        if self._table.guessed:
            notes.append(
                f"{self._name} heads no column Home, so the first club is taken to be away."
            )
        return ListedSchedule(games, notes, self._table.logged, other_year)

    def _note(self, line: int, words: str) -> None:
        self._noted.setdefault(words, []).append(line)

    def _rows_of_games(self) -> Iterator[tuple[WrittenDate, list[str]]]:
        """The rows less titles, totals and days off. Whatever looks like a game must be one."""
        columns, above, last_game = self._columns, "", 0
        for line, cells in plain_rows(self._table, self._dates):
            where, text = f"{self._name}, line {line}", cell(cells, columns.date)
            sides = cell(cells, columns.away), cell(cells, columns.home)
            weekday = cell(cells, columns.weekday)
            if self._dates.readings(text):
                above = text
                if self._is_day_off(cells, sides):
                    continue
            elif not (any(map(self._clubs.meant_by, sides)) or _UNSPLIT_ROW.match(cells[0][:200])):
                continue
            elif text or not above:
                if not (last_game or all(sides)):
                    continue  # A title that names a club.
                shown = one_line(text[:30])
                raise BadInput(f'{where}: "{shown}" is not a date such as {self._year}-04-09.')
            else:
                self._note(line, "there is no date, so that of the row above is taken")
            if not all(sides):
                raise BadInput(f"{where}: the game does not name both of its clubs.")
            last_game = line
            yield WrittenDate(line, above, weekday), cells

    def _is_day_off(self, cells: Sequence[str], sides: Sequence[str]) -> bool:
        """Whether a dated row is a day off, or only a date that stands over its games."""
        if all(sides):
            others = [x for x in sides if not self._clubs.meant_by(x)]
            return all(map(_BLANK.fullmatch, sides)) or any(map(_DAY_OFF.search, others))
        dated = (self._columns.date, self._columns.year, self._columns.month)
        rest = [x for n, x in enumerate(cells) if x and n not in dated]
        return all(weekday_in(x) is not None for x in rest) or any(map(_DAY_OFF.search, rest[:9]))

    def _make_up(self, cells: Sequence[str]) -> str:
        """The day that a game was moved to. Of several, it was played on the last."""
        text = cell(cells, self._columns.made_up)[:200]
        if _BLANK.fullmatch(text):
            return ""
        return re.split(r"[;&]|(?<=\d{8})[, ](?= ?\d{8})", text.rstrip("; "))[-1].strip()

    def _game(self, line: int, day: date, cells: list[str], lineups: bool) -> ListedGame:
        columns, where = self._columns, f"{self._name}, line {line}"
        cause = " ".join(one_line(cell(cells, columns.cause)[:200]).split())
        cause = "" if _BLANK.fullmatch(cause) else cause
        heirs = {old.upper(): new for old, new in _PLAYED_AS.findall(cause)}
        names = [cell(cells, n) for n in (columns.away, columns.home)]
        leagues = [cell(cells, n) for n in (columns.away_league, columns.home_league)]
        starters = Starters(), Starters()
        if lineups and self._table.logged:
            starters = read_starters(where, cells[columns.date :])
        away, home = map(ListedSide, (heirs.get(x.upper(), x) for x in names), leagues, starters)
        place = _PLACES.get(cell(cells, columns.number)[:1].upper())
        game = ListedGame(day, place or 1, line, where, (away, home), one_of_two=place is not None)
        if self._table.logged:
            return self._after_a_resumption(game, cells[columns.date :])
        return self._as_made_up(game, cause, self._make_up(cells))

    def _after_a_resumption(self, game: ListedGame, cells: Sequence[str]) -> ListedGame:
        """A short game that follows the end of a suspended one was the second of two."""
        clubs = frozenset(side.team for side in game.sides)
        self._resumed.add((cell(cells, COMPLETION)[:8], clubs))
        short = cell(cells, OUTS) in ("39", "40", "41", "42")
        if short and (f"{game.date:%Y%m%d}", clubs) in self._resumed:
            return game._replace(one_of_two=True)
        return game

    def _as_made_up(self, game: ListedGame, cause: str, last: str) -> ListedGame:
        day = self._dates.readings(last).get(self._order)
        if day is None:
            if _NOT_PLAYED.search(last or cause):
                return game._replace(never_played=True)
            if re.search(r"\d", last):
                shown = one_line(last[:30])
                raise BadInput(f'{game.where}: "{shown}" is not a date such as {game.date}.')
            if last and cause:
                self._note(game.line, "the make-up has no date, so the game keeps its own")
            return game
        if day.year != self._year:
            self._note(
                game.line, f"the make-up is dated in another year, and {self._year} is taken"
            )
            day = date(self._year, day.month, min(day.day, 28) if day.month == 2 else day.day)
        if day == game.date:
            return game
        note = f"Moved from {day_and_month(game.date)}"
        if cause:
            note += f" ({cause.partition(';')[0][:60]})"
        return game._replace(date=day, place=_MADE_UP, note=note, one_of_two=False)
