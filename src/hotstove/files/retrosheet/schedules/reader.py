"""Finds a year's schedule or game log in a text file, a workbook, a folder or a zip."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.io.archives import Member, lone_file, open_folder_or_zip
from hotstove.files.io.sheets import OLD_WORKBOOK, check_lines, split_rows
from hotstove.files.io.text import NotText, text_of
from hotstove.files.io.workbook import read_workbook
from hotstove.files.retrosheet.schedules.columns import Row, find_tables
from hotstove.files.retrosheet.schedules.dates import DateReader
from hotstove.files.retrosheet.schedules.games import (
    MOST_GAMES,
    ListedGame,
    ListedSchedule,
    ScheduleTableReader,
)
from hotstove.history.club_names import ClubNames
from hotstove.separators import SEPARATORS

LARGEST_SCHEDULE, MOST_LINES, _MOST_FILES = 20_000_000, 20_000, 8
_MOST_SHEETS = 40
MOST_CELLS = 3_500_000  # Eight years of game logs.
_DOCUMENTS = ("workbook.xml", "workbook.bin", "content.xml")  # Of xlsx, xlsb and ods files.


def read_schedule(path: Path, year: int, lineups: bool = False) -> ListedSchedule:
    """A year's games, in order. For `lineups` it must be a game log. Raises BadInput."""
    found, dates, clubs = ListedSchedule([], []), DateReader(year), ClubNames(year)
    room, lines = LARGEST_SCHEDULE, 0  # The limits are for all the files that are tried.
    with open_folder_or_zip(path) as members:
        alone = members is None or (path.is_file() and any(x.name in _DOCUMENTS for x in members))
        for file in [lone_file(path)] if alone else _likeliest(members or [], year, lineups):
            content = file.read(room)
            room -= len(content)
            try:
                sheets = list(_sheets(file.label, content))
            except NotText as error:
                if alone:
                    raise BadInput(f"{error} Save it as UTF-8, or as a workbook.") from None
                continue
            lines += sum(len(rows) for _, rows in sheets)
            if lines > MOST_LINES:
                raise BadInput(f"{path} has more lines than the limit of {MOST_LINES:,}.")
            tables = [
                ScheduleTableReader(name, table, dates, clubs).read(lineups)
                for name, rows in sheets
                for table in find_tables(name, rows, dates, clubs)
            ]
            read = _joined(tables)
            found = read if read.games or (read.other_year and not found.games) else found
            if found.games and (found.logged or not lineups):
                break
    if found.other_year and not found.games:
        raise BadInput(f"{path} has the games of {found.other_year}, and none of {year}.")
    if not found.games:
        raise BadInput(
            f"{path} lists no games. A schedule needs columns headed Date, Away and Home, unless "
            "it is one of Retrosheet's."
        )
    if lineups and not found.logged:
        raise BadInput(f"{path} is a schedule, with no lineups. They are in gl{year}.zip.")
    if len(found.games) > MOST_GAMES:
        raise BadInput(f"{path} lists more than the limit of {MOST_GAMES:,} games.")
    return found._replace(games=sorted(found.games, key=lambda x: (x.date, x.place, x.line)))


def _likeliest(members: Sequence[Member], year: int, lineups: bool) -> list[Member]:
    """The files to try, in order. Of 2020's two schedules, the original was not played."""

    def doubt(member: Member) -> tuple[bool, ...]:
        name = member.name.lower()
        return str(year) not in name, name.startswith("gl") != lineups, "orig" in name

    texts = [x for x in members if x.name.lower().endswith((".txt", ".csv", ".tsv"))]
    workbooks = [x for x in members if x.name.lower().endswith(".xlsx")]
    return sorted([*texts, *sorted(workbooks, key=doubt)[:1]], key=doubt)[:_MOST_FILES]


def _sheets(file: str, content: bytes) -> Iterator[tuple[str, list[Row]]]:
    if content.startswith(OLD_WORKBOOK):
        raise BadInput(f"{file} is a workbook of the old kind. Save it as xlsx or CSV.")
    if content.startswith(b"PK"):
        sheets = read_workbook(file, content)
        if len(sheets) > _MOST_SHEETS:
            raise BadInput(f"{file} has more sheets than a schedule's limit of {_MOST_SHEETS}.")
        for title, rows in sheets:
            stripped = ((line, [x.strip() for x in cells]) for line, cells in rows)
            yield f"{file}, sheet {title}", [row for row in stripped if any(row[1])]
        return
    text = text_of(file, content)
    check_lines(file, text, 5 * MOST_LINES)  # Empty ones too.
    if max(map(text.count, f"{SEPARATORS} ")) > MOST_CELLS:
        raise BadInput(f"{file} has more cells than the limit of {MOST_CELLS:,}.")
    yield file, list(split_rows(file, text))


def _joined(sheets: Sequence[ListedSchedule]) -> ListedSchedule:
    """The sheets as one. There may be one for each month or club, and a game on two is one."""
    games: list[ListedGame] = []
    before = Counter[object]()
    for sheet in sheets:
        here = Counter[object]()
        for game in sheet.games:
            key = (game.date, *(side.team.upper() for side in game.sides))
            here[key] += 1
            if here[key] > before[key]:
                games.append(game)
        before |= here
    notes = [note for sheet in sheets if sheet.games for note in sheet.notes]
    other_year = next((sheet.other_year for sheet in sheets if sheet.other_year), None)
    return ListedSchedule(games, notes, any(sheet.logged for sheet in sheets), other_year)
