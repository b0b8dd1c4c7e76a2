"""The fields of a Fast Action card, and the other ways that its charts are keyed."""

from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.baseball.play import Ball, Mark
from hotstove.tabletop.charts.reading import Reading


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
