"""Turns a file or pasted text into sheets, whatever its format, separator or encoding."""

import codecs
import re
from collections.abc import Iterable
from html.parser import HTMLParser
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.importing.cells import Sheet, SheetRow
from hotstove.files.io.sheets import LARGEST_SHEET, OLD_WORKBOOK, split_rows
from hotstove.files.io.storage import within_limit
from hotstove.files.io.text import Decoded, NotText, decode_clean
from hotstove.files.io.workbook import read_workbook

LARGEST_FILE = 10_000_000
MOST_ROWS, MOST_COLUMNS = 20_000, 500
_PICTURES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_RULE = re.compile(r":?[-=_]{3,}:?")  # A line drawn under the headings.
_SAVE_AS = "Save it as xlsx or CSV, and import that file."
USUAL_ENCODING = "cp1252"
ENCODINGS = {
    USUAL_ENCODING: "Western (Windows)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows)",
    "mac-latin2": "Central European (Mac)",
    "iso8859-2": "Central European (ISO)",
    "cp852": "Central European (DOS)",
    "cp1257": "Baltic (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp1253": "Greek (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "cp932": "Japanese (Windows)",
    "cp949": "Korean (Windows)",
    "gbk": "Chinese, simplified (Windows)",
    "cp950": "Chinese, traditional (Windows)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
}
# Python has these, but no file is written in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")
_CELL = re.compile(r'[^\t;,|"\r\n<>]+')
_ACCENT = re.compile(r"[^\x00-\x7f\s\ufeff]")
_OPENED_AS_WINDOWS = re.compile("[ÂÃ][\xa0-\xbf\u2018\u2030]")  # What becomes of é or Ñ in UTF-8.
_LONGEST_SHOWN = 60


class ImportFile(NamedTuple):
    """A file to import, or pasted text."""

    name: str
    content: bytes


def workbook_sheets(source: ImportFile) -> list[Sheet]:
    """The sheets of an xlsx file. Raises BadInput."""
    return [_sheet(f"{source.name}, sheet {title}", rows) for title, rows in read_workbook(*source)]


def text_in(source: ImportFile, encoding: str | None) -> Decoded:
    """A file's text. `encoding` is only for a file that is not Unicode. Raises BadInput."""
    name, content = source
    if content.startswith(OLD_WORKBOOK):
        raise BadInput(f"{name} is an old Excel workbook, or has a password. {_SAVE_AS}")
    within_limit(name, content, LARGEST_SHEET)
    if content.startswith(_PICTURES):
        raise BadInput(f"{name} is neither a spreadsheet nor text.")
    try:
        found = decode_clean(name, content)
        if found.is_unicode or not encoding:
            return found
    except NotText:
        if not encoding:
            raise
    return decode_clean(name, content, encoding)


def text_sheet(name: str, text: str) -> Sheet:
    """The table in a text, or in a web page. Raises BadInput."""
    if text.lstrip().startswith("<") and re.search("<table", text, re.IGNORECASE):
        page = _WebPage()  # Baseball-Reference's "Excel workbook" is one.
        page.feed(text)
        return _sheet(name, enumerate(page.rows, 1))
    return _sheet(name, split_rows(name, text.replace("\0", "")))


def _sheet(name: str, rows: Iterable[tuple[int, list[str]]]) -> Sheet:
    lines = []
    for number, row in rows:
        cells = [cell.strip().strip("\u200b") for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise BadInput(f"{name}, row {number}: the limit is {MOST_COLUMNS} columns.")
        if any(cell and not _RULE.fullmatch(cell) for cell in cells):
            lines.append(SheetRow(number, cells))
        if len(lines) > MOST_ROWS:
            raise BadInput(f"{name} has more rows than the limit of {MOST_ROWS:,}.")
    return Sheet(name, lines)


class _WebPage(HTMLParser):
    """Gathers the rows of a web page's tables."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
            self._in_cell = False
        elif tag in ("td", "th") and self.rows:
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag: str) -> None:
        self._in_cell &= tag not in ("td", "th", "table")

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self.rows[-1][-1] += data


def encoding_named(name: str) -> str:
    """Python's name, from any of its spellings or from our plain words. Raises BadInput."""
    plain_words = {words.casefold(): encoding for encoding, words in ENCODINGS.items()}
    try:
        encoding = codecs.lookup(plain_words.get(name.casefold(), name)).name
        if encoding not in _NOT_FOR_FILES and "Name".encode(encoding):
            return encoding
    except (LookupError, ValueError):
        pass
    usual = ", ".join(f"{encoding} for {words}" for encoding, words in list(ENCODINGS.items())[:4])
    raise BadInput(f'There is no encoding named "{name[:40]}". The usual ones are {usual}.')


def encoding_in_words(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding)


def accented(text: str) -> list[str]:
    """The cells that another encoding would read otherwise."""
    cells = (x for x in _CELL.findall(text) if not x.isascii() and _ACCENT.search(x))
    return list(dict.fromkeys(cell.strip()[:_LONGEST_SHOWN] for cell in cells))


def garbled(names: Iterable[str]) -> list[str]:
    """Names that were spoilt before the file was saved, so that no encoding puts them right."""
    return [name.strip()[:_LONGEST_SHOWN] for name in names if _OPENED_AS_WINDOWS.search(name)]
