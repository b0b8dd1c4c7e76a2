"""Users' words and our tables, made safe for a terminal or a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")


def one_line(text: str) -> str:
    """A name that cannot break a row or give orders to a terminal."""
    return _CONTROL.sub(" ", text)


def as_text(text: str) -> str:
    """A name that a spreadsheet will not take for a formula.

    One that already has the apostrophe gets another, so that a reader can always take one off.
    """
    text = one_line(text)
    return f"'{text}" if text.lstrip("' ").startswith(("=", "+", "-", "@")) else text


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def aligned(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """Rows as lines of columns. The first `left` columns are flush left, and the rest right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if place < left else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
