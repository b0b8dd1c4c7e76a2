"""Rows and cells that know where they came from, and the report of what was found in them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from hotstove.baseball.wording import listed
from hotstove.errors import BadInput
from hotstove.files.io.plain_text import one_line
from hotstove.files.io.sheets import plain_value

_LONGEST_QUOTE, _MOST_LISTED = 60, 40
MOST_CARDS = 5000  # In one import.
A_SIDE = 9  # The fewest men who can be a team.
MOST_PROBLEMS = 1000  # No more are shown, so no more are looked for.
_STOP, _DASH = re.compile(r"(?<=[A-Za-z])\.$"), re.compile("[\u2010-\u2015\u2212]")
_AS_FORMULA, _WHOLE_NUMBER = re.compile(r'="(.*)"'), re.compile(r"([+-]?[0-9]+)[.,]00?")
_HIT_AND_RUN, _SIGNS = re.compile(r"h ?[-/+] ?r"), re.compile(r"[^\w+]|_")


@dataclass
class SheetRow:
    """A row of a sheet: its number, and the text of its cells."""

    number: int
    cells: list[str]

    def text(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @cached_property
    def titles(self) -> list[str]:
        """Its cells, as headings are compared."""
        return [text if text.isdecimal() and text.isascii() else plain(text) for text in self.cells]

    @property
    def is_total(self) -> bool:
        return self.filled[0].casefold().rstrip(":s") == "total"


class SheetCell(NamedTuple):
    """A cell's text, and where it stands, for a message."""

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
        """Its text, without the dress that a spreadsheet or a keyboard may give a code."""
        if self.text.isdecimal() and self.text.isascii():
            return self.text
        return _bare(self.text[:400])


@lru_cache(maxsize=4096)
def _bare(text: str) -> str:
    text = _STOP.sub("", plain_value(text)).replace("\u2044", "/")
    text = _DASH.sub("-", text).removeprefix("'").strip()
    text = found[1] if (found := _AS_FORMULA.fullmatch(text)) else text
    return found[1] if (found := _WHOLE_NUMBER.fullmatch(text)) else text


NO_CELL = SheetCell()
Cells = Mapping[str, SheetCell]  # A row, by our name for each column.


class Sheet(NamedTuple):
    """A table from a file, a workbook or pasted text."""

    name: str
    lines: list[SheetRow]  # Those that are not empty.

    def cell(self, line: SheetRow, column: int, heading: str = "") -> SheetCell:
        return SheetCell(line.text(column), self.name, line.number, column, heading)

    def cells(self, line: SheetRow, columns: Mapping[str, int]) -> dict[str, SheetCell]:
        return {name: self.cell(line, column, name) for name, column in columns.items()}

    def place(self, line: SheetRow) -> str:
        return f"{self.name}, row {line.number}"


def _letters(column: int) -> str:
    """A column as a spreadsheet heads it: A, B ... AA."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


@lru_cache(maxsize=4096)
def plain(heading: str) -> str:
    """A heading as it is compared. The signs that tell H&R from HR and CS% from CS are kept."""
    text = unicodedata.normalize("NFKC", heading[:60]).casefold()
    text = text.replace("&", "and").replace("%", "pct")
    return "handr" if _HIT_AND_RUN.fullmatch(text) else _SIGNS.sub("", text)


def aliases(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """A table from each plain spelling of a heading to our name for it."""
    return {plain(alias): name for name, others in names.items() for alias in (*others, name)}


def some_of(words: Iterable[str]) -> str:
    """A list that is cut short if nobody would read it all."""
    words = list(dict.fromkeys(words))
    more = len(words) - _MOST_LISTED
    return listed([*words[:_MOST_LISTED], f"{more} more"] if more > 1 else words)


def check_cards(count: int) -> None:
    """Raises BadInput if these are too many cards for one import."""
    if count > MOST_CARDS:
        raise BadInput(f"No more than {MOST_CARDS:,} cards can be imported at once.")


class TooManyProblems(Exception):
    """Ends the reading of an import's files."""


@dataclass
class Report:
    """What an import found in its files, and what was wrong with them."""

    found: list[str] = field(default_factory=list)  # What each file or sheet was taken for.
    problems: list[str] = field(default_factory=list)  # Any one of them stops the import.
    recovered: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _noted: set[str] = field(default_factory=set)
    not_unicode: bool = False  # Some file's encoding is for the user to check, or to name.
    accented: list[str] = field(default_factory=list)  # In such files, as they were read.
    # Each name and hand, such as `throws`, that the files do not give.
    no_hand: set[tuple[str, str]] = field(default_factory=set)

    def problem(self, place: SheetCell | str, cause: object) -> None:
        where = place.place if isinstance(place, SheetCell) else place
        self.problems.append(one_line(f"{where}: {cause}."))
        if len(self.problems) > MOST_PROBLEMS:
            raise TooManyProblems

    def recover(self, cell: SheetCell, value: str) -> None:
        self.recovered.append(one_line(f"{cell.place}: the date {cell.quoted} is read as {value}."))

    def note(self, text: str) -> None:
        if text not in self._noted:
            self._noted.add(text)
            self.notes.append(one_line(text))
