"""What a row of Retrosheet's game log has besides the date and the clubs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hotstove.baseball.field import Position
from hotstove.errors import BadInput
from hotstove.files.io.plain_text import one_line
from hotstove.files.io.sheets import plain_value

# A game log's columns, from 0.
OUTS, COMPLETION = 11, 13
_PITCHERS, _ORDERS, _WIDTH = (101, 103), (105, 132), 161
_POSITIONS = {str(n): Position(n) for n in range(1, 11)}
_SPOTS = range(_ORDERS[0], _ORDERS[1] + 27, 3)
_PLAYER_ID = re.compile(r"(?i)[a-z-]{5}\d{3}")
_SHIFTS = (0, 1, 2, 3)  # A comma out of quotes, as in a crowd of 12,500, moves the rest along.


class Starters(NamedTuple):
    """A side's starting pitcher and batting order. Each man is his id and his name."""

    pitcher: tuple[str, str] = ("", "")
    order: tuple[tuple[str, str, Position], ...] = ()


def read_starters(where: str, row: Sequence[str]) -> tuple[Starters, Starters]:
    """The visitors' and the home side's starters. Raises BadInput."""
    padded = [*row[: _WIDTH + len(_SHIFTS)], *[""] * _WIDTH]
    cells = padded
    if not all(cells[n + 2] in _POSITIONS for n in _SPOTS):
        cells = max((padded[shift:] for shift in _SHIFTS), key=_in_place)
    if any(_position(cells[n + 2])[:1].isalpha() for n in _SPOTS):
        raise BadInput(
            f"{where}: the lineups are not in their columns. Look for a cell too many or too few, "
            "such as a comma that is not in quotes."
        )
    return _starters(cells, 0), _starters(cells, 1)


def _position(text: str) -> str:
    return text if len(text) < 3 else re.sub(r"[.,]0+$", "", plain_value(text))


def _in_place(cells: Sequence[str]) -> int:
    ids = sum(bool(_PLAYER_ID.fullmatch(cells[n])) for n in _PITCHERS)
    return ids + sum(cells[n + 2][:1].isdigit() for n in _SPOTS)


def _starters(cells: Sequence[str], side: int) -> Starters:
    def man(at: int) -> tuple[str, str]:
        name = one_line(cells[at + 1][:200])
        return cells[at].lower(), "" if name.lower() == "(none)" else name

    places = range(_ORDERS[side], _ORDERS[side] + 27, 3)
    spots = ((n, _POSITIONS.get(_position(cells[n + 2]))) for n in places)
    return Starters(man(_PITCHERS[side]), tuple((*man(n), at) for n, at in spots if at))
