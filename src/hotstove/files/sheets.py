"""Reads tables of text, as spreadsheets and people write them."""

import codecs
import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.storage import within_limit

LARGEST_SHEET, MOST_ROWS, LONGEST_LINE = 2_000_000, 20_000, 200_000
_SEPARATORS = ",;\t| "
_HEADER_WITHIN = 50  # Rows that are not empty.
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # How xlsx, ods and xls files begin.
_EXPONENT = re.compile(r"[0-9]([.,][0-9]+)?[eE]\+?0*[0-9]")
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")  # Of Windows, of Excel on a Mac, and of DOS.
_AS_IN_NAMES = re.compile(
    r"[\xa0à-ïñ-öø-üß]|\b[À-ÏÑ-ÖØ-Ü](?=[a-z])|\u2019(?=[A-Z]|s\b)|(?<![a-zA-Z])[\u2013\u2014“”]"
    r"|(?<=[A-Z])[À-ÏÑ-ÖØ-Ü](?![a-z]|[A-Z][a-z])|”(?![a-z])"
)

_Rows = Iterator[tuple[int, list[str]]]


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


class NoHeader(BadInput):
    """No row names all the columns."""

    def __init__(self, message: str, nearest: Iterable[str]) -> None:
        super().__init__(message)
        self._nearest = set(nearest)

    def has(self, columns: Iterable[str]) -> bool:
        """Whether the row that came nearest names these."""
        return self._nearest.issuperset(map(_plain, columns))


def read_sheet(name: str, content: bytes, columns: Sequence[str]) -> list[Row]:
    """The rows under the header that names `columns`, in any order, case or encoding.

    Titles above the header, empty rows, repeated headers and other columns are passed over.
    """
    within_limit(name, content, LARGEST_SHEET)
    if content.startswith(_WORKBOOKS):
        raise BadInput(f"{name} is a workbook or a zip. Save the sheet as CSV, and use that file.")
    text = decoded(content)
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    check_lines(name, text, LARGEST_SHEET)
    wanted = {_plain(column): column for column in columns}
    nearest: list[str] = []
    for separator in _SEPARATORS:
        rows = _rows(name, text, separator)
        for line, row in islice(rows, _HEADER_WITHIN):
            header = [_plain(cell) for cell in row]
            if wanted.keys() <= set(header):
                if twice := [column for key, column in wanted.items() if header.count(key) > 1]:
                    raise BadInput(f"{name}, line {line}: two columns are headed {twice[0]}.")
                return list(_body(name, rows, header, wanted))
            nearest = max(nearest, header, key=lambda cells: len(wanted.keys() & cells))
    missing = [column for key, column in wanted.items() if key not in nearest]
    named = f"column{'s' * (len(missing) > 1)} {', '.join(missing)}"
    raise NoHeader(f"{name} has no header row with the {named}.", nearest)


def check_lines(name: str, text: str, most: int) -> None:
    """Raises BadInput, before any time or memory is spent on splitting it."""
    if max(text.count("\n"), text.count("\r")) > most:
        raise BadInput(f"{name} has more lines than the limit of {most:,}.")
    for end in range(LONGEST_LINE, len(text), LONGEST_LINE):
        stretch = text[end - LONGEST_LINE : end]
        if "\n" not in stretch and "\r" not in stretch:
            line = text.count("\n", 0, end) + 1
            raise BadInput(
                f"{name}, line {line}: it is too long, at over {LONGEST_LINE:,} letters."
            )


def _rows(name: str, text: str, separator: str) -> _Rows:
    """Each row that is not empty, with the line that it starts on."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(f"{name}, line {line}: a cell is too long, or a quote is open.") from None


def _body(name: str, rows: _Rows, header: list[str], wanted: dict[str, str]) -> Iterator[Row]:
    places = {column: header.index(key) for key, column in wanted.items()}
    for number, (line, row) in enumerate(rows):
        if number == MOST_ROWS:
            raise BadInput(f"{name} has more rows than the limit of {MOST_ROWS:,}.")
        # An open quote makes one cell of all the rows that follow it.
        if any(_holds_rows(cell, len(wanted)) for cell in row):
            raise BadInput(f"{name}, line {line}: a quote is opened and not closed.")
        if any(row[len(header) :]):
            raise BadInput(f"{name}, line {line}: the row has more cells than the header.")
        cells = {column: "".join(row[place : place + 1]) for column, place in places.items()}
        if any(cells.values()) and [_plain(cell) for cell in cells.values()] != list(wanted):
            yield Row(line, cells)


def _holds_rows(cell: str, columns: int) -> bool:
    return "\n" in cell and any(cell.count(mark) >= columns - 1 for mark in _SEPARATORS.strip())


def _plain(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.casefold()))


def decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)  # By the byte-order mark, or where the zeros fall.
    if not encoding.startswith("utf-8"):
        return content.decode(encoding, errors="replace")
    try:
        text = content.decode()
    except UnicodeDecodeError:
        bare = content.removeprefix(codecs.BOM_UTF8)
        text = max((bare.decode(name, errors="replace") for name in _CODE_PAGES), key=_likeness)
    # Files that were joined have a mark in the middle, and DOS ended a file with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a")


def _likeness(text: str) -> int:
    return len(_AS_IN_NAMES.findall(text))


def plain_value(cell: str) -> str:
    """A code or a count without the dress that a spreadsheet or a keyboard may give it."""
    cell = unicodedata.normalize("NFKC", cell)
    if _EXPONENT.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return str(int(number))
    return cell
