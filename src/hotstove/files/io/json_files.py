"""JSON files to and from their models, with a message that says what is wrong with a bad one."""

import contextlib
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hotstove.errors import BadInput
from hotstove.files.io.text import NotText, decode

AnyModel = TypeVar("AnyModel", bound=BaseModel)
UNTOUCHED = "The file has been left as it is."
MOST_VALUES = 250_000  # Counted by their commas. Nine innings have about 9,000.
MOST_OBJECTS = 40_000  # Counted by their braces. Nine innings have about 2,000.
_Item = TypeVar("_Item")
# Only the first fault is shown, and gathering a million of them would take gigabytes.
Many = Annotated[tuple[_Item, ...], Field(fail_fast=True)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Name = Annotated[str, Field(max_length=200)]
Id = Annotated[str, Field(min_length=1, max_length=200)]


class Model(BaseModel):
    """A part of a stored file. Its validator is built on first use, so that start-up is quick."""

    # An unknown field is refused: saving again would drop it without a word.
    model_config = ConfigDict(extra="forbid", from_attributes=True, defer_build=True)


class FileHeader(BaseModel):
    """What every version of every file starts with."""

    model_config = ConfigDict(defer_build=True)

    format: str
    version: Annotated[int, Field(strict=True, ge=1)]


class Limits(NamedTuple):
    """What a file may hold, counted by its commas, braces and brackets before it is parsed."""

    values: int
    objects: int
    lists: int


_AS_IN_A_GAME = Limits(MOST_VALUES, MOST_OBJECTS, MOST_OBJECTS)


class TooNew(BadInput):
    """A sound file, from a newer release."""


def damaged(name: str, cause: str) -> BadInput:
    return BadInput(f"{name} is damaged: {cause}. {UNTOUCHED}")


def unknown(name: str, what: str) -> BadInput:
    return BadInput(
        f"{name} has {what}, which this Hot Stove does not know. It is damaged, or needs a newer "
        f"Hot Stove. {UNTOUCHED}"
    )


def check_size(name: str, content: bytes, limits: Limits = _AS_IN_A_GAME) -> None:
    """Raises BadInput if parsing this would take too much time or memory."""
    for mark, most, things in zip((b",", b"{", b"["), limits, limits._fields, strict=True):
        if content.count(mark) > most:
            if things == "lists" and b"[" * 201 in content:
                raise damaged(name, "it is nested more than 200 deep")
            raise BadInput(f"{name} holds more than the limit of {most:,} {things}.")


def parse_json_file(
    name: str,
    content: bytes,
    model: type[AnyModel],
    kind: str,
    newest: int = 1,
    *,
    limits: Limits = _AS_IN_A_GAME,
    strict: bool = False,
) -> AnyModel:
    """Reads any file but a saved game. `kind` is its format. Raises BadInput."""
    check_size(name, content, limits)
    text, sound = json_text(name, content)
    if not sound:
        raise damaged(name, "it has bytes that are not text")
    header = validated(name, text, FileHeader)
    if header.format != kind:
        raise damaged(name, f"its format should be {kind}")
    if header.version > newest:
        raise TooNew(f"{name} was saved by a newer Hot Stove. Update Hot Stove to open it.")
    return validated(name, text, model, strict)


def json_text(name: str, content: bytes) -> tuple[str, bool]:
    """A file's text, and whether it is sound. Raises BadInput if it is empty.

    What is not sound serves only to word the refusal.
    """
    text, sound = "", False
    with contextlib.suppress(NotText):
        decoded = decode(name, content)
        # UTF-8 with one bad byte would pass for Windows-1252, with every accent garbled.
        text, sound = decoded.text, decoded.is_unicode or content.decode(errors="ignore").isascii()
    if not sound:
        text = content.decode(errors="replace").removeprefix("\ufeff")
    if not text.strip("\0 \t\r\n"):
        raise damaged(name, "it is empty")
    return text, sound


def validated(name: str, text: str, model: type[AnyModel], strict: bool | None = None) -> AnyModel:
    """The text as a model. Raises BadInput, with its first fault in plain words."""
    try:
        return model.model_validate_json(text, strict=strict)
    except ValidationError as error:
        first = error.errors(include_url=False, include_context=False, include_input=False)[0]
    place = ".".join(str(part)[:40] for part in first["loc"])
    if first["type"] == "extra_forbidden":
        raise unknown(name, f"the field {place}")
    if first["type"] == "missing":
        raise damaged(name, f"{place} is missing")
    cause = first["msg"].removeprefix("Invalid JSON: ")
    cause = cause.replace("EOF while parsing", "it breaks off in")
    cause = cause.replace("recursion limit exceeded", "it is nested more than 200 deep")
    cause = cause.replace("Input should", "the value should")
    cause = cause[:1].lower() + cause[1:]
    raise damaged(name, f"at {place}, {cause}" if place else cause)


def encode_json(model: BaseModel) -> bytes:
    """A file's content. Defaults are left out, so they are part of its format for good."""
    return model.model_dump_json(exclude_defaults=True).encode() + b"\n"


def first_fault(error: ValidationError) -> str:
    """Where a value that was to be written does not fit its model, and why."""
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
