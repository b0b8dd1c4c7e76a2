"""A table of statistics, as plain data for a window, a web page or a CSV file."""

import csv
import io
from enum import Enum, auto
from typing import NamedTuple

Cell = str | int | float | None  # None where there is nothing to say.


class Kind(Enum):
    TEXT = auto()
    COUNT = auto()
    AVERAGE = auto()  # .286
    RATE = auto()  # 2.34
    TENTHS = auto()  # 4.5
    INNINGS = auto()  # Held as outs.
    PERCENT = auto()  # Held as a share of 1.


class Column(NamedTuple):
    name: str
    kind: Kind = Kind.COUNT
    real: bool = False  # What really happened, and not the replay.

    def show(self, cell: Cell) -> str:
        if cell is None or isinstance(cell, str):
            return cell or ""
        match self.kind:
            case Kind.AVERAGE:
                return f"{cell:.3f}".removeprefix("0")
            case Kind.RATE:
                return f"{cell:.2f}"
            case Kind.TENTHS:
                return f"{cell:.1f}"
            case Kind.INNINGS:
                return "{}.{}".format(*divmod(round(cell), 3))
            case Kind.PERCENT:
                return f"{cell:.0%}"
        return str(round(cell))


class Row(NamedTuple):
    """With what it is about, for a link."""

    cells: tuple[Cell, ...]
    team: str = ""
    player: str = ""
    game: int = 0


class Table(NamedTuple):
    title: str
    columns: tuple[Column, ...]
    rows: list[Row]
    note: str = ""  # Such as a qualifying minimum.

    def shown(self) -> list[list[str]]:
        return [
            [column.show(cell) for column, cell in zip(self.columns, row.cells, strict=True)]
            for row in self.rows
        ]

    def csv(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(column.name for column in self.columns)
        for row, shown in zip(self.rows, self.shown(), strict=True):
            pairs = zip(row.cells, shown, strict=True)
            writer.writerow(as_text(x) if isinstance(cell, str) else x for cell, x in pairs)
        return text.getvalue()


def as_text(cell: str) -> str:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{cell}" if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell
