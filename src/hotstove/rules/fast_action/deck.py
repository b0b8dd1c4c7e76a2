"""Our own deck (ruling F1), and the spellings of owners' deck files."""

import re
import tomllib
from functools import cache
from random import Random

from hotstove.bundled import resource
from hotstove.rules.fast_action.readings import (
    DECK_FIELDS,
    ERROR,
    INFIELD_ERROR,
    OUT,
    OUTFIELD_ERROR,
    PITCH,
    PITCHER_COVERS,
)
from hotstove.tabletop.charts.reading import STAR
from hotstove.tabletop.play.deck import Deck

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct")


@cache
def our_deck() -> Deck:
    """Our deck. Each field is dealt out separately, so that none gives another away."""
    groups = tomllib.loads(resource("fast-action", "deck.toml").read_text(encoding="utf-8"))
    fields: dict[str, list[str]] = {}
    for group in groups["fields"]:
        for place, name in enumerate(group["names"]):
            faces = fields[name] = []
            for text, count in group["shares"].items():
                listed = (text,) if text.endswith(STAR) else DECK_FIELDS[name].parse(text)
                faces += listed * (count if isinstance(count, int) else count[place])
            Random(name).shuffle(faces)
    rows = zip(*fields.values(), strict=True)
    return Deck("Hot Stove deck", tuple(dict(zip(fields, row, strict=True)) for row in rows))


def deck_face(field: str, text: str) -> str:
    """The face that a cell of a deck file stands for. Raises BadInput."""
    reading = DECK_FIELDS[field]
    text = re.sub("[\u2010-\u2015\u2212]", "-", re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", text))
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", text)
    if reading is OUT:
        code = text.rstrip(STAR)
        face = PITCHER_COVERS if code.upper() == "G31A" else OUT.face(code)
        return face if code == text else face + STAR
    if not text and reading in (INFIELD_ERROR, OUTFIELD_ERROR):
        return reading.faces[0]  # A few printed cards leave the type blank.
    if reading is ERROR:
        return _error_range(text)
    if reading is PITCH:
        text = {"y": "Yes", "true": "Yes", "n": "No", "false": "No"}.get(text.casefold(), text)
    return reading.face(text)


def _error_range(text: str) -> str:
    """An error range. All end in 10, so one that a spreadsheet made a date is still clear."""
    if text.casefold() in ("", "no"):
        return ERROR.faces[0]
    words = re.findall(r"[a-z]+|\d+", text.casefold().removesuffix("00:00:00"))
    parts = [str(_MONTHS.index(word[:3]) + 1) if word[:3] in _MONTHS else word for word in words]
    numbers = sorted(int(part) for part in parts if part.isdigit() and len(part) < 3)
    no_stray_words = all(part.isdigit() for part in parts)
    if no_stray_words and numbers[1:2] == [10] and numbers[0] > 0:
        return ERROR.faces[numbers[0]]
    return ERROR.face(text)
