"""The deck (F1): its cards' fields and how owners spell them, and charts' other keys."""

import re
import tomllib
from functools import cache
from random import Random
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.play import Ball, Mark
from hotstove.bundled import resource
from hotstove.tabletop.charts.reading import STAR, Reading
from hotstove.tabletop.deck import Deck

PITCHER_COVERS = "G3-1A"
BATTER_TYPES = ("P", "LN", "LP", "SN", "SP", "RN", "RP")
_DIGITS = "12345678"
NUMBER = Reading("number", "Number", tuple(a + b for a in _DIGITS for b in _DIGITS), "Random")
PB = Reading("pb", "PB", (*map(str, range(2, 13)), "BD", "CD", "Z"), "PB")
POSITION = Reading("position", "CD", tuple(position.code for position in FIELD), "CD")
PITCH = Reading("pitch", "Pitch", ("Yes", "No"), "Pitch")
ERROR = Reading("error", "Error", ("None", *(f"{n}-10" for n in range(1, 10)), "10"), "Error")
INFIELD_ERROR = Reading("infield-error", "Type", ("1", "2", "3"))
OUTFIELD_ERROR = Reading("outfield-error", "Type", ("4", "5"))
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct")


class OutCode(NamedTuple):
    """What an out's code, such as G6A, says of the batted ball."""

    fielder: Position
    ball: Ball
    words: str
    marks: tuple[Mark, ...] = ()


def _out_codes() -> dict[str, OutCode]:
    infield = (1, 2, 3, 4, 5, 6)
    families = (
        ("G{}", infield, Ball.GROUNDER, "hard grounder", ()),
        ("Gx{}", infield, Ball.GROUNDER, "grounder", ()),
        ("G{}A", infield, Ball.GROUNDER, "slow grounder", ()),
        ("G{}-1A", (3,), Ball.GROUNDER, "wide grounder", ()),
        ("F{}", (1,), Ball.POP, "pop-up", ()),
        ("F{}", (2,), Ball.POP, "foul pop", (Mark.FOUL,)),
        ("F{}", (3, 4, 5, 6), Ball.POP, "pop-up", ()),
        ("F{}", (7, 8, 9), Ball.FLY, "fly", ()),
        ("FD{}", (7, 8, 9), Ball.FLY, "deep fly", (Mark.DEEP,)),
        ("L{}", (1, 3, 4, 5, 6), Ball.LINER, "liner", ()),
    )
    return {
        code.format(n): OutCode(Position(n), ball, f"{words} to {Position(n).code}", marks)
        for code, fielders, ball, words, marks in families
        for n in fielders
    }


OUT_CODES = _out_codes()
OUT = Reading("out", "Out", tuple(OUT_CODES), meanings={k: v.words for k, v in OUT_CODES.items()})
READINGS = {
    reading.name: reading
    for reading in (
        *(NUMBER, PB, POSITION, PITCH, ERROR, INFIELD_ERROR, OUTFIELD_ERROR, OUT),
        Reading("catch", "Ball", ("foul", "infield", "outfield")),
        Reading("hit-type", "Hit type", ("texas-leaguer", "bloop", "normal", "smash")),
        Reading("stuff", "Stuff", ("great", "good", "normal", "bad", "terrible")),
        Reading("stamina", "Card", ("SR13+", "SR1-12", "SR0,RR6+", "SR0,RR0-5")),
        Reading(
            "event",
            "Event",
            ("single", "walk", "hit-by-pitch", "double", "triple", "home-run", "streak"),
        ),
    )
}

# In the order of the columns of owners' deck files.
DECK_FIELDS = {
    **{reading.field: reading for reading in (PB, NUMBER, POSITION, PITCH, ERROR)},
    **{f"E-{position.code}": INFIELD_ERROR for position in FIELD[:6]},
    "E-OF": OUTFIELD_ERROR,
    **dict.fromkeys(BATTER_TYPES, OUT),
}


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
