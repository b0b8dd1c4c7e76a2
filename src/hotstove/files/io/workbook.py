"""The cells of an xlsx workbook as text, whether it is in the usual form or Strict Open XML.

openpyxl's own reader takes no Strict workbook, and a minute over the largest that we allow.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from hotstove.errors import BadInput
from hotstove.files.io.archives import open_zip

LARGEST_UNPACKED, MOST_SHEETS = 20_000_000, 200
MOST_CELLS, MOST_ROWS = 500_000, 25_000  # In all its sheets. A gap before a cell counts too.
_TAGS_A_CELL = 5
_EMPTY_ROWS = 40  # So many count as one.
_BOOK = "xl/workbook.xml"
_LAST_DAY = 2_950_000  # Near the end of the year 9999.
_DATE_FORMATS = (*range(14, 23), 45, 46, 47)  # Among the formats that ECMA-376 builds in.
# In a number format: quoted or escaped text, a colour, a locale, and all but its first section.
_NOT_A_CODE = re.compile(r'"[^"]*"|[_\\].|\[(?![hms]{1,2}\])[^\]]*\]|;.*')

Rows = list[tuple[int, list[str]]]


def read_workbook(name: str, content: bytes) -> list[tuple[str, Rows]]:
    """Each sheet's title and numbered rows. Raises BadInput."""
    try:
        with open_zip(name, io.BytesIO(content)) as packed:
            if _BOOK not in packed.namelist():
                advice = "Unzip it, or save it as xlsx or CSV, and import that."
                raise BadInput(f"{name} is a zip or a document, but no xlsx workbook. {advice}")
            return list(_Workbook(name, packed).sheets())
    except BadInput:
        raise
    except Exception:  # Damage shows as any error that a zip or XML reader can raise.
        raise BadInput(f"{name} is a damaged workbook. Save it again, as xlsx or CSV.") from None


class _NoDeclarations(ElementTree.TreeBuilder):
    """Refuses a document type. No workbook has one, and its entities could swell without limit."""

    def doctype(self, *_: object) -> None:
        raise ValueError("a document type is declared")


class _Workbook:
    def __init__(self, name: str, packed: zipfile.ZipFile) -> None:
        self._name, self._packed = name, packed
        sizes = [(x.filename, x.file_size) for x in packed.infolist()]  # A zip gives no more.
        self._check_size(max(size for _, size in sizes))
        self._check_size(sum(size for part, size in sizes if not part.startswith("xl/media/")))
        self._bytes = self._tags = self._cells = self._rows = self._letters = 0
        self._book = self._part(_BOOK)
        links = list(self._part("xl/_rels/workbook.xml.rels"))
        self._paths = {x.get("Id"): _path(x.attrib["Target"]) for x in links}
        by_kind = {x.attrib["Type"].rpartition("/")[2]: _path(x.attrib["Target"]) for x in links}
        strings, styles = (self._part(by_kind.get(x, "")) for x in ("sharedStrings", "styles"))
        self._strings = list(map(_string, strings))
        self._dated = _date_styles(styles)
        settings = self._book.findall("{*}workbookPr")
        self._from_1904 = any(x.get("date1904") in ("1", "true") for x in settings)

    def _part(self, path: str) -> Element:
        if not path:
            return Element("")
        content = self._packed.read(path)
        self._bytes += len(content)
        self._tags += 2 * content.count(b"<") - 2 * content.count(b"</")
        self._check_size(self._bytes)
        self._check_count(self._tags / _TAGS_A_CELL, "cells", MOST_CELLS)
        return ElementTree.fromstring(content, ElementTree.XMLParser(target=_NoDeclarations()))

    def sheets(self) -> Iterator[tuple[str, Rows]]:
        sheets = self._book.findall("{*}sheets/{*}sheet")
        self._check_count(len(sheets), "sheets", MOST_SHEETS)
        for sheet in sheets:
            link = next((x for key, x in sheet.attrib.items() if key.endswith("}id")), None)
            yield sheet.attrib["name"][:100], list(self._rows_of(self._part(self._paths[link])))

    def _rows_of(self, sheet: Element) -> Iterator[tuple[int, list[str]]]:
        number, last, space = 0, 0, sheet.tag[: sheet.tag.find("}") + 1]
        for row in sheet.iter(f"{space}row"):
            number = int(row.get("r", number + 1))
            cells: dict[int, str] = {}
            column = 0
            for cell in row:
                letters = cell.get("r", "").rstrip("0123456789")
                column = _column_number(letters) if letters else column + 1
                if len(cell) and (text := self._text(cell, space)):
                    cells[column] = text
            if cells:
                self._count(cells, number - last)
                last = number
                yield number, [cells.get(place, "") for place in range(1, max(cells) + 1)]

    def _count(self, cells: dict[int, str], gap: int) -> None:
        self._rows += 1 + abs(gap) // _EMPTY_ROWS
        self._cells += max(cells)
        self._letters += sum(map(len, cells.values()))  # One long string may fill many cells.
        self._check_count(self._rows, "rows", MOST_ROWS)
        self._check_count(self._cells, "cells", MOST_CELLS)
        self._check_size(self._letters)

    def _check_count(self, count: float, things: str, most: int) -> None:
        if count > most:
            raise BadInput(f"{self._name} has more {things} than the limit of {most:,}.")

    def _check_size(self, size: int) -> None:
        if size > LARGEST_UNPACKED:
            limit = f"{LARGEST_UNPACKED // 10**6} MB"
            raise BadInput(f"{self._name} unpacks to more than the limit of {limit}.")

    def _text(self, cell: Element, space: str) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(f"{space}v", "")
        if kind == "inlineStr":
            return "".join(map(_string, cell.findall(f"{space}is")))
        if not value or kind == "e":
            # A name that begins with = is a formula that cannot be worked out. It is read as typed.
            formula = cell.findtext(f"{space}f", "")
            return f"={formula}" if formula and kind != "str" and '""' not in formula else value
        if kind == "s":
            return self._strings[int(value)]
        if kind == "d":
            return value[:10]
        if kind != "n":
            return str(value == "1") if kind == "b" else value
        if cell.get("s", "0") in self._dated and 1 <= float(value) < _LAST_DAY:
            return self._date(float(value))
        return value if value.isdecimal() else f"{float(value):.10g}"

    def _date(self, days: float) -> str:
        if self._from_1904:
            day_zero = datetime(1904, 1, 1)
        else:  # Excel believes in 29 February 1900, its day 60.
            day_zero = datetime(1899, 12, 31 if days < 60 else 30)
        return str(day_zero + timedelta(days))[:10]


def _column_number(letters: str) -> int:
    """1 for A, and 27 for AA. Raises ValueError."""
    if not (len(letters) <= 3 and letters.isalpha()):
        raise ValueError("no column has that name")
    number = 0
    for letter in letters:
        number = 26 * number + int(letter, 36) - 9
    return number


def _path(target: str) -> str:
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def _string(item: Element) -> str:
    """Its runs of text, without the guide to pronunciation that Japanese Excel adds."""
    parts = (x for child in item if not child.tag.endswith("}rPh") for x in child.iter())
    return "".join(part.text or "" for part in parts if part.tag.endswith("}t"))


def _date_styles(styles: Element) -> set[str]:
    """The numbers of the styles that show a number as a date."""
    is_date = dict.fromkeys(map(str, _DATE_FORMATS), True)
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes = _NOT_A_CODE.sub("", own.attrib["formatCode"][:60])
        is_date[own.attrib["numFmtId"]] = bool(re.search("[dmyhs]", codes, re.IGNORECASE))
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return {str(style) for style, x in enumerate(used) if is_date.get(x.get("numFmtId", "0"))}
