"""Reads tables of text, as spreadsheets and people write them."""

import contextlib
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from hotstove.baseball.wording import plural
from hotstove.errors import BadInput
from hotstove.files.io.storage import read_bytes, within_limit
from hotstove.files.io.text import text_of
from hotstove.separators import guess_separator

LARGEST_SHEET, MOST_ROWS, LONGEST_LINE = 2_000_000, 20_000, 200_000
HEADER_WITHIN = 50  # Rows that are not empty.
ZIP, OLD_WORKBOOK = b"PK\3\4", b"\xd0\xcf\x11\xe0"  # How xlsx and ods files begin, and xls.
_EXPONENT = re.compile(r"[0-9]([.,][0-9]+)?[eE]\+?0*[0-9]")

_Rows = Iterator[tuple[int, list[str]]]
_Layout = tuple[str, Sequence[str]]  # What it is called, and some columns that only it has.
_Value = TypeVar("_Value")


class NamedRow(NamedTuple):
    """A row's cells by the names of their columns, and the line that it starts on."""

    line: int
    cells: dict[str, str]


def sheet_text(path: Path, limit: int) -> str:
    """The text of a file that should be a sheet, in any usual encoding. Raises BadInput."""
    content = read_bytes(path, limit)
    if content.startswith((ZIP, OLD_WORKBOOK)):
        raise BadInput(f"{path} is a workbook or a zip. Save the sheet as CSV, and use that file.")
    return text_of(str(path), content)


def read_sheet(
    name: str, text: str, columns: Sequence[str], unsupported: _Layout | None = None
) -> list[NamedRow]:
    """The rows under the header that names `columns`, in any order or letter case.

    Titles above the header, empty rows, repeated headers and other columns are passed over.
    `unsupported` is another layout, which is refused by name.
    """
    within_limit(name, text, LARGEST_SHEET)
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    check_lines(name, text, LARGEST_SHEET)
    wanted = {_plain(column): column for column in columns}
    nearest: list[str] = []
    rows = split_rows(name, text)
    for line, row in islice(rows, HEADER_WITHIN):
        header = [_plain(cell) for cell in row]
        if wanted.keys() <= set(header):
            if twice := [column for key, column in wanted.items() if header.count(key) > 1]:
                raise BadInput(f"{name}, line {line}: two columns are headed {twice[0]}.")
            return list(_body(name, rows, header, wanted))
        nearest = max(nearest, header, key=lambda cells: len(wanted.keys() & cells))
    if unsupported and all(_plain(column) in nearest for column in unsupported[1]):
        raise BadInput(f"{name} is {unsupported[0]}, whose layout is not supported yet.")
    missing = [column for key, column in wanted.items() if key not in nearest]
    named = f"{plural(len(missing), 'column')} {', '.join(missing)}"
    raise BadInput(f"{name} has no header row with the {named}.")


def _body(name: str, rows: _Rows, header: list[str], wanted: dict[str, str]) -> Iterator[NamedRow]:
    places = {column: header.index(key) for key, column in wanted.items()}
    for number, (line, row) in enumerate(rows):
        if number == MOST_ROWS:
            raise BadInput(f"{name} has more rows than the limit of {MOST_ROWS:,}.")
        if any(row[len(header) :]):
            raise BadInput(f"{name}, line {line}: the row has more cells than the header.")
        cells = {column: "".join(row[place : place + 1]) for column, place in places.items()}
        if any(cells.values()) and [_plain(cell) for cell in cells.values()] != list(wanted):
            yield NamedRow(line, cells)


def check_lines(name: str, text: str, most: int) -> None:
    """Raises BadInput if lines are too many or too long, before any work goes to splitting them."""
    if max(text.count("\n"), text.count("\r")) > most:
        raise BadInput(f"{name} has more lines than the limit of {most:,}.")
    for end in range(LONGEST_LINE, len(text), LONGEST_LINE):
        stretch = text[end - LONGEST_LINE : end]
        if "\n" not in stretch and "\r" not in stretch:
            line = text.count("\n", 0, end) + 1
            cause = f"it is too long, at over {LONGEST_LINE:,} letters"
            raise BadInput(f"{name}, line {line}: {cause}.")


def split_rows(name: str, text: str) -> _Rows:
    """Each row that is not empty, as the line that it starts on and its cells, stripped.

    Cells may be parted by tabs, semicolons, commas, bars or spaces. Raises BadInput.
    """
    separator = guess_separator(text)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    line, width = 1, 0
    try:
        for row in reader:
            # An open quote makes one cell of all the rows that follow it.
            if reader.line_num > line and any(_holds_rows(x, separator, width) for x in row):
                raise BadInput(f"{name}, line {line}: a quote is opened and not closed.")
            if any(cells := [cell.strip() for cell in row]):
                width = len(cells)
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(f"{name}, line {line}: a cell is too long, or a quote is open.") from None


def _holds_rows(cell: str, separator: str, width: int) -> bool:
    """Whether a cell of several lines has as many separators as the row above, or else ten."""
    most = min(width - 1, 10) if width > 2 else 10
    return separator != " " and "\n" in cell and cell.count(separator) >= most


def _plain(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.casefold()))


def plain_value(cell: str) -> str:
    """A code or a count without the dress that a spreadsheet or a keyboard may give it."""
    cell = unicodedata.normalize("NFKC", cell)
    if _EXPONENT.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return str(int(number))
    return cell


def readable(spellings: Iterable[str], read: Callable[[str], _Value]) -> list[_Value]:
    """What `read` makes of each spelling of a cell, less those for which it raises BadInput."""
    values = []
    for text in spellings:
        with contextlib.suppress(BadInput):
            values.append(read(text))
    return values
