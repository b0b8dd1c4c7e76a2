"""Turns the bytes of any text file into text."""

from typing import NamedTuple

from charset_normalizer import from_bytes

from hotstove.errors import BadInput

_USUAL = "UTF-8, UTF-16 or Windows-1252"


class NotText(BadInput):
    """The bytes are not text in the encoding that was named, or in any that needs no naming."""


class Decoded(NamedTuple):
    """A text, and the encoding that it was in."""

    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")


def decode(name: str, content: bytes, encoding: str | None = None) -> Decoded:
    """The exact text of a file in UTF-8, UTF-16 or Windows-1252, or else in `encoding`.

    Raises NotText.
    """
    if encoding:
        try:
            return Decoded(content.decode(encoding), encoding)
        except UnicodeError:
            raise NotText(f"{name} is not text in {encoding}.") from None
    # With no sample to judge, the first encoding that fits every byte wins. Left to judge how the
    # text looks, the library takes some valid UTF-8 for Windows-1252, and refuses some of that.
    match = from_bytes(
        content,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise NotText(f"{name} is not text in {_USUAL}.")
    return Decoded(str(match), match.encoding)


def decode_clean(name: str, content: bytes, encoding: str | None = None) -> Decoded:
    """As `decode`, less the marks that other programs leave and that are not text."""
    text, found = decode(name, content, encoding)
    if 100 * text.rstrip("\0").count("\0") > len(text):
        raise NotText(f"{name} is not text in {encoding or _USUAL}.")
    # Files that were joined have a byte-order mark in the middle, and DOS ended one with Ctrl-Z.
    return Decoded(text.replace("\ufeff", "").rstrip("\x1a"), found)


def text_of(name: str, content: bytes, encoding: str | None = None) -> str:
    """The text of a file from another program. Raises NotText."""
    return decode_clean(name, content, encoding).text


def head_of(content: bytes, length: int) -> str:
    """The start of a file, to tell its kind by. It is empty if the file is not text."""
    try:
        return text_of("", content)[:length]
    except NotText:
        return ""
