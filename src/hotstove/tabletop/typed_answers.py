"""Judges an owner's answer as he types it, so that most need no Enter."""

import re
from string import ascii_uppercase, digits

from hotstove.errors import BadInput
from hotstove.tabletop.dice import Grid
from hotstove.tabletop.questions import Ask, Draw, Tell
from hotstove.tabletop.ratings import Form
from hotstove.tabletop.reading import STAR

Typed = Draw | Tell | Ask
_KEYS = f"{digits}{ascii_uppercase}*+-)"


def spelled_out(question: Typed, text: str) -> str:
    """On a grid the last digit may run on: `73` is row 7, column 3. Elsewhere `n` is None."""
    text = text.strip()
    if isinstance(question, Draw) and isinstance(grid := question.column.reading, Grid):
        together = text.isdigit() and text not in grid.rows.places
        if together and text[:-1] in grid.rows.places:
            return f"{text[:-1]} {text[-1]}"
    elif isinstance(question, Draw) and text:
        faces = question.column.reading.faces
        begun = [face for face in faces if face.upper().startswith(text.upper())]
        return begun[0] if len(begun) == 1 else text
    return text


def meaning(question: Typed, text: str) -> str:
    """The answer that `text` gives. Raises BadInput."""
    if isinstance(question, Draw):
        return question.typed(spelled_out(question, text))
    return question.read(text) if isinstance(question, Tell) else question.scale.read(text)


def _answer(question: Typed, text: str) -> str | None:
    try:
        return meaning(question, text)
    except BadInput:
        return None


def _spellings(question: Typed) -> list[str]:
    if isinstance(question, Ask):
        return list(question.scale.values)
    if isinstance(question, Tell):
        return [option.label for _, options in question.groups for option in options]
    reading = question.column.reading
    if isinstance(reading, Grid):
        rows, columns = reading.rows.faces, reading.columns.faces
        return [row + gap + column for row in rows for gap in ("", *" /,R") for column in columns]
    return [face + star for face in reading.faces for star in ("", STAR * bool(reading.meanings))]


def _longer(question: Typed, text: str) -> list[str]:
    typed = text.upper()
    return [x for x in map(str.upper, _spellings(question)) if x.startswith(typed) and x != typed]


def is_finished(question: Typed, text: str) -> bool:
    """Whether it is an answer, and cannot be the start of another."""
    text = text.strip()
    answer = _answer(question, text) if text else None
    if answer is None or _longer(question, text):
        return False
    if isinstance(question, Ask):
        return question.scale.form is Form.ONE
    if isinstance(question, Draw):
        return True
    labels = _spellings(question)
    endings = [*_KEYS, *(f" {label}" for label in labels)]
    others = {_answer(question, text + ending) for ending in endings} - {None}
    return not others or (others == {answer} and text.upper() in labels)


def objection(question: Typed, text: str) -> str | None:
    """Why no more keys can make a drawn number of this, or None."""
    if not isinstance(question, Draw) or not re.fullmatch(r"\w+", text) or _longer(question, text):
        return None
    try:
        meaning(question, text)
    except BadInput as error:
        return f"{error}."
    return None


def example(question: Typed) -> str:
    """What may be typed, in a few characters."""
    if isinstance(question, Tell):
        return question.example
    if isinstance(question, Ask):
        several = question.scale.form is Form.SEVERAL
        return f"such as {question.average}" if several else question.scale.hint
    reading = question.column.reading
    if isinstance(reading, Grid):
        return f"such as {reading.rows.faces[5]}{reading.columns.faces[2]}"
    faces = reading.faces
    if len(faces) > 12 and faces[-1].isdigit():
        return f"{faces[0]} to {faces[-1]}"
    return reading.span(faces) if len(faces) <= 14 else ", ".join(faces[5::9]) + "…"
