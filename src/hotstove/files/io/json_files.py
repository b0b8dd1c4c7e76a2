"""From the bytes of a JSON file to its layout, or to a message that says what is wrong."""

from typing import Annotated, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hotstove.errors import BadInput
from hotstove.files.io.text import NotText, decode

_Model = TypeVar("_Model", bound=BaseModel)
_UNTOUCHED = "The file has been left as it is."
_BLANKS = "\0 \t\r\n"
MOST_VALUES = 250_000  # Counted by their commas. Nine innings have about 9,000.
MOST_OBJECTS = 40_000  # Counted by their braces. Nine innings have about 2,000.
_Item = TypeVar("_Item")
# Only the first fault is shown, and gathering a million of them would take gigabytes.
Many = Annotated[tuple[_Item, ...], Field(fail_fast=True)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Name = Annotated[str, Field(max_length=200)]
Id = Annotated[str, Field(min_length=1, max_length=200)]


class Limits(NamedTuple):
    """What a file may hold, counted by its commas, braces and brackets before it is parsed."""

    values: int
    objects: int
    lists: int


_AS_IN_A_GAME = Limits(MOST_VALUES, MOST_OBJECTS, MOST_OBJECTS)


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


def parse_json_file(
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
        heading = FileHeader.model_validate_json(text)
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


class Model(BaseModel):
    # An unknown field is refused: saving again would drop it without a word.
    model_config = ConfigDict(extra="forbid", from_attributes=True)


class FileHeader(BaseModel):
    """What every version starts with."""

    format: str
    version: Annotated[int, Field(strict=True, ge=1)]
