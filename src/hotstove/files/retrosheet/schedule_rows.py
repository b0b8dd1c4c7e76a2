"""Rewrites a schedule's rows to have the whole date in one cell, and the visitors first."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hotstove.files.retrosheet.schedule_columns import (
    AT_HOME,
    MARKED_CLUB,
    Columns,
    Row,
    Table,
    cell,
)
from hotstove.files.retrosheet.schedule_dates import readings


def plain_rows(table: Table, year: int) -> Sequence[Row]:
    columns, rows = table
    if columns.year is not None or columns.month is not None:
        rows = [(line, _with_whole_date(cells, columns, year)) for line, cells in rows]
    return rows if columns.venue is None else list(_visitors_first(rows, columns))


def _with_whole_date(cells: list[str], columns: Columns, year: int) -> list[str]:
    text, written = cell(cells, columns.date), cell(cells, columns.year)
    if columns.month is None:
        whole = f"{text} {written}"  # It is no date if it had a year already.
    else:
        whole = f"{written or year}-{cell(cells, columns.month)}-{text}"
    if not (text and readings(whole, year)):
        return cells
    return [*cells[: columns.date], whole, *cells[columns.date + 1 :]]


def _visitors_first(rows: Sequence[Row], columns: Columns) -> Iterator[Row]:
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


def _at_home(cells: Sequence[str], columns: Columns) -> bool | None:
    text = cell(cells, columns.venue)
    if columns.venue == columns.home:
        marked = MARKED_CLUB.match(text)
        text = marked[1] if marked else ""
    return AT_HOME.get(text.lower().rstrip("."))
