"""The number of a die, as players' cards and the deck's cards show it."""

from hotstove.printing.colors import BLUE, INK, MUTED, RED, RULE, WHITE
from hotstove.printing.marks import CENTER, Box, Circle, Mark, rounded, text


def pip(box: Box, number: str, ink: str, faded: bool = False) -> list[Mark]:
    """A die's number: white on a disc if it is red, and else in an open square."""
    size = box.height * 0.82
    if ink == "red":
        fill, color = (RULE, MUTED) if faded else (RED, WHITE)
        disc = Circle(box.middle, box.height / 2, fill)
        return [disc, text(box, number, size, bold=True, align=CENTER, color=color)]
    edge = color = BLUE if ink == "blue" else INK
    if faded:
        edge, color = RULE, MUTED
    square = rounded(box, box.height / 9, WHITE, edge, box.height / 16)
    return [square, text(box.inset(0.8), number, size, bold=not faded, align=CENTER, color=color)]
