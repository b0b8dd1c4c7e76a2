"""Rows and cells that know where they came from, and the report of what was found in them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from hotstove.files.plain_text import one_line
from hotstove.files.sheets import plain_value

_LONGEST_QUOTE, _MOST_LISTED = 60, 40


class Line(NamedTuple):
    number: int
    cells: list[str]

    def text(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Cell(NamedTuple):
    text: str = ""
    sheet: str = ""
    row: int = 0
    column: int = 0
    heading: str = ""

    @property
    def place(self) -> str:
        heading = f" ({self.heading[:30]})" if self.heading else ""
        return f"{self.sheet}, row {self.row}, column {_letters(self.column)}{heading}"

    @property
    def quoted(self) -> str:
        return f"'{self.text[:_LONGEST_QUOTE]}'" if self.text else "an empty cell"

    @property
    def value(self) -> str:
        """Without the dress that a spreadsheet or a keyboard may give a code or a number."""
        text = re.sub(r"(?<=[A-Za-z])\.$", "", plain_value(self.text[:400])).replace("\u2044", "/")
        text = re.sub("[\u2010-\u2015\u2212]", "-", text).removeprefix("'").strip()
        text = re.sub(r'^="(.*)"$', r"\1", text)
        return re.sub(r"^([+-]?[0-9]+)[.,]00?$", r"\1", text)


NO_CELL = Cell()
Cells = Mapping[str, Cell]  # A row, by our name for each column.


class Sheet(NamedTuple):
    name: str
    lines: list[Line]  # Those that are not empty.

    def cell(self, line: Line, column: int, heading: str = "") -> Cell:
        return Cell(line.text(column), self.name, line.number, column, heading)

    def cells(self, line: Line, columns: Mapping[str, int]) -> dict[str, Cell]:
        return {name: self.cell(line, column, name) for name, column in columns.items()}

    def place(self, line: Line) -> str:
        return f"{self.name}, row {line.number}"


def _letters(column: int) -> str:
    """As a spreadsheet heads it: A, B ... AA."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


@lru_cache(maxsize=4096)
def plain(heading: str) -> str:
    """For comparing headings. The signs that tell H&R from HR and CS% from CS are kept."""
    text = unicodedata.normalize("NFKC", heading[:60]).casefold().replace("&", "and")
    text = re.sub(r"^(h) ?[-/+] ?(r)$", r"\1and\2", text.replace("%", "pct"))
    return "".join(letter for letter in text if letter.isalnum() or letter == "+")


def aliases(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """From each plain spelling to our name."""
    return {plain(alias): name for name, others in names.items() for alias in (*others, name)}


def listed(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def some_of(words: Iterable[str]) -> str:
    """A list that is cut short if nobody would read it all."""
    words = list(dict.fromkeys(words))
    more = len(words) - _MOST_LISTED
    return listed([*words[:_MOST_LISTED], f"{more} more"] if more > 1 else words)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


@dataclass
class Report:
    found: list[str] = field(default_factory=list)  # What each file or sheet was taken for.
    problems: list[str] = field(default_factory=list)  # Any one of them stops the import.
    recovered: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    not_unicode: bool = False  # Some file's encoding is for the user to check, or to name.
    accented: list[str] = field(default_factory=list)  # In such files, as they were read.
    # Each name and hand, such as `throws`, that the files do not give.
    no_hand: set[tuple[str, str]] = field(default_factory=set)

    def problem(self, place: Cell | str, cause: object) -> None:
        where = place.place if isinstance(place, Cell) else place
        self.problems.append(one_line(f"{where}: {cause}."))

    def recover(self, cell: Cell, value: str) -> None:
        self.recovered.append(one_line(f"{cell.place}: the date {cell.quoted} is read as {value}."))

    def note(self, text: str) -> None:
        if one_line(text) not in self.notes:
            self.notes.append(one_line(text))
