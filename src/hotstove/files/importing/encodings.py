"""Files that are not Unicode: the encodings that a user may name, and the names that he checks."""

import codecs
import re
from collections.abc import Iterable

from hotstove.errors import BadInput

USUAL = "cp1252"
ENCODINGS = {
    USUAL: "Western (Windows)",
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


def in_words(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding)


def accented(text: str) -> list[str]:
    """The cells that another encoding would read otherwise."""
    return _distinct(x for x in _CELL.findall(text) if not x.isascii() and _ACCENT.search(x))


def garbled(names: Iterable[str]) -> list[str]:
    """Names that were spoilt before the file was saved, so that no encoding puts them right."""
    return _distinct(filter(_OPENED_AS_WINDOWS.search, names))


def _distinct(cells: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(cell.strip()[:_LONGEST_SHOWN] for cell in cells))
