"""From the bytes of a JSON file to its layout, or to a message that says what is wrong."""

import re
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from hotstove.errors import BadInput
from hotstove.files import game_format as layout
from hotstove.files.text import NotText, decode

_Model = TypeVar("_Model", bound=BaseModel)

_UNTOUCHED = "The file has been left as it is."
_BLANKS = "\0 \t\r\n"
_EVENT_FILE = re.compile(r"^id,\w+\s+(version|info),", re.MULTILINE)


class Limits(NamedTuple):
    """What a file may hold, counted by its commas, braces and brackets before it is parsed."""

    values: int
    objects: int
    lists: int


_AS_IN_A_GAME = Limits(layout.MOST_VALUES, layout.MOST_OBJECTS, layout.MOST_OBJECTS)


class TooNew(BadInput):
    """A sound file, from a newer release."""


def damaged(name: str, cause: str) -> BadInput:
    return BadInput(f"{name} is damaged: {cause}. {_UNTOUCHED}")


def unknown(name: str, what: str) -> BadInput:
    return BadInput(
        f"{name} has {what}, which this Hot Stove does not know. It is damaged, or needs a newer "
        f"Hot Stove. {_UNTOUCHED}"
    )


def check_size(name: str, content: bytes, limits: Limits = _AS_IN_A_GAME) -> None:
    for mark, most, things in zip((b",", b"{", b"["), limits, limits._fields, strict=True):
        if content.count(mark) > most:
            if things == "lists" and b"[" * 201 in content:
                raise damaged(name, "it is nested more than 200 deep")
            raise BadInput(f"{name} holds more than the limit of {most:,} {things}.")


def parse(name: str, content: bytes, model: type[_Model]) -> _Model:
    """A saved game. Raises BadInput."""
    text, sound = _decoded(content)
    if not text.strip(_BLANKS):
        raise damaged(name, "it is empty")
    if f'"{layout.FORMAT}"' not in text:
        if _EVENT_FILE.search(text[:10_000]):
            raise BadInput(f"{name} is a Retrosheet event file, not a saved game.")
        raise BadInput(f"{name} is not a Hot Stove saved game.")
    check_size(name, content)
    try:
        heading = layout.Heading.model_validate_json(text)
        if heading.format != layout.FORMAT:
            raise BadInput(f"{name} is not a Hot Stove saved game.")
        if heading.version > layout.VERSION:
            raise TooNew(
                f"{name} was saved by a newer Hot Stove (format {heading.version}; this one reads "
                f"up to {layout.VERSION}). Update Hot Stove to open it. {_UNTOUCHED}"
            )
        if not sound:
            line = text.count("\n", 0, text.find("\ufffd")) + 1
            raise damaged(name, f"line {line} has bytes that are not text")
        return model.model_validate_json(text, strict=True)
    except ValidationError as error:
        raise _explained(name, error) from None


def parse_kept(
    name: str,
    content: bytes,
    model: type[_Model],
    kind: str,
    newest: int = 1,
    *,
    limits: Limits = _AS_IN_A_GAME,
    strict: bool = False,
) -> _Model:
    """Any file but a saved game. `kind` is its format. Raises BadInput."""
    check_size(name, content, limits)
    text, sound = _decoded(content)
    if not text.strip(_BLANKS):
        raise damaged(name, "it is empty")
    if not sound:
        raise damaged(name, "it has bytes that are not text")
    try:
        heading = layout.Heading.model_validate_json(text)
        if heading.format != kind:
            raise damaged(name, f"its format should be {kind}")
        if heading.version > newest:
            raise TooNew(f"{name} was saved by a newer Hot Stove. Update Hot Stove to open it.")
        return model.model_validate_json(text, strict=strict)
    except ValidationError as error:
        raise _explained(name, error) from None


def _decoded(content: bytes) -> tuple[str, bool]:
    """The text, and whether it is sound. What is not sound serves only to word the refusal."""
    try:
        decoded = decode("", content)
        # UTF-8 with one bad byte would pass for Windows-1252, with every accent garbled.
        if decoded.is_unicode or content.decode(errors="ignore").isascii():
            return decoded.text, True
    except NotText:
        pass
    return content.decode(errors="replace").removeprefix("\ufeff"), False


def _explained(name: str, error: ValidationError) -> BadInput:
    first = error.errors(include_url=False, include_context=False, include_input=False)[0]
    place = ".".join(str(part)[:40] for part in first["loc"])
    if first["type"] == "extra_forbidden":
        return unknown(name, f"the field {place}")
    if first["type"] == "missing":
        return damaged(name, f"{place} is missing")
    cause = first["msg"].removeprefix("Invalid JSON: ")
    cause = cause.replace("EOF while parsing", "it breaks off in")
    cause = cause.replace("recursion limit exceeded", "it is nested more than 200 deep")
    cause = cause.replace("Input should", "the value should")
    cause = cause[:1].lower() + cause[1:]
    return damaged(name, f"at {place}, {cause}" if place else cause)
