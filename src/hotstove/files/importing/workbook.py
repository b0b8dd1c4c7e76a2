"""The cells of an xlsx workbook, as text."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Any

from openpyxl import load_workbook  # type: ignore[import-untyped, unused-ignore]

from hotstove.errors import BadInput
from hotstove.files.bundles import open_zip

LARGEST_UNPACKED, MOST_CELLS, MOST_SHEETS = 20_000_000, 1_000_000, 200
_MOST_TAGS = 500_000
_LAST_ROW = 1_048_576  # Excel's.

Rows = list[tuple[int, list[str]]]


def read_workbook(name: str, content: bytes) -> list[tuple[str, Rows]]:
    """Each sheet's title and numbered rows. Raises BadInput."""
    try:
        _check(name, content)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of styles and extensions, which we do not read.
            return list(_sheets(name, content))
    except BadInput:
        raise
    except Exception:  # Damage shows as any error that a zip or XML reader can raise.
        raise BadInput(f"{name} is a damaged workbook. Save it again, as xlsx or CSV.") from None


def _check(name: str, content: bytes) -> None:
    """A zip never gives more than the sizes that it lists."""
    with open_zip(name, io.BytesIO(content)) as packed:
        if "xl/workbook.xml" not in packed.namelist():
            advice = "Unzip it, or save it as xlsx or CSV, and import that."
            raise BadInput(f"{name} is a zip or a document, but no xlsx workbook. {advice}")
        parts = (x for x in packed.infolist() if not x.filename.startswith("xl/media/"))
        largest = max(x.file_size for x in packed.infolist())
        if max(largest, sum(part.file_size for part in parts)) > LARGEST_UNPACKED:
            limit = LARGEST_UNPACKED // 1_000_000
            raise BadInput(f"{name} unpacks to more than the limit of {limit} MB.")
        # A row, or a shared string, is read whole before its cells can be counted.
        for part in (x for x in packed.namelist() if x.endswith((".xml", ".rels"))):
            if any(x.count(b"<") > _MOST_TAGS for x in re.split(b"row>|si>", packed.read(part))):
                raise BadInput(f"{name} has a row or a style sheet that is far too large to read.")


def _sheets(name: str, content: bytes) -> Iterator[tuple[str, Rows]]:
    values, formulas = (
        load_workbook(io.BytesIO(content), read_only=True, data_only=worked_out, keep_links=False)
        for worked_out in (True, False)
    )
    if len(values.worksheets) > MOST_SHEETS:
        raise BadInput(f"{name} has more sheets than the limit of {MOST_SHEETS}.")
    room = MOST_CELLS + _LAST_ROW
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        rows = []
        for number, (row, typed) in enumerate(zip(_rows(sheet), _rows(written), strict=True), 1):
            room -= len(row) + 1
            if room < 0:
                raise BadInput(f"{name} has more cells than the limit of {MOST_CELLS:,}.")
            if row:
                rows.append((number, list(map(_text, row, typed))))
        yield sheet.title, rows


def _rows(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # The size that a sheet states may be wrong.
    return islice(sheet.iter_rows(values_only=True), _LAST_ROW)


def _text(value: object, typed: object) -> str:
    """A name that begins with = is a formula that cannot be worked out, so it is read as typed."""
    failed = value is None or str(value).startswith("#")
    if failed and isinstance(typed, str) and '""' not in typed:
        return typed
    if isinstance(value, date):
        return f"{value.year}-{value.month:02}-{value.day:02}"
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None else str(value)
