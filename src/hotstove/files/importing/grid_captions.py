"""The name and ratings that an owner writes above or beside a card's grid."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hotstove.errors import BadInput
from hotstove.files.importing.card_headings import headings
from hotstove.files.importing.cells import Cell, plain
from hotstove.files.importing.names import read_positions
from hotstove.tabletop.cards import CardKind
from hotstove.tabletop.ruleset import Ruleset

_LONGEST_HEADING = 30
_KINDS = {
    **dict.fromkeys(("b", "bat", "batter", "batting", "battingcard", "hitter"), CardKind.BATTING),
    **dict.fromkeys(("p", "pitch", "pitcher", "pitching", "pitchingcard"), CardKind.PITCHING),
}


def kind_named(text: str) -> CardKind | None:
    return _KINDS.get(plain(text))


@lru_cache(maxsize=4096)
def code_of(rules: Ruleset, kind: CardKind, text: str) -> str | None:
    """A spreadsheet takes (1) for an accountant's minus one."""
    text = Cell(text).value
    for spelling in (text, re.sub(r"^-([0-9])$", r"(\1)", text)):
        try:
            return rules.card_result(kind, spelling)
        except BadInput:
            continue
    return None


@lru_cache(maxsize=4096)
def is_code(rules: Ruleset, text: str) -> bool:
    return any(code_of(rules, kind, text) for kind in CardKind)


def caption_cells(rules: Ruleset, rows: Sequence[Sequence[Cell]]) -> dict[str, Cell]:
    """From headings over values, a heading beside its value, or both in a cell: `RUN 4`."""
    known, cells, loose = headings(rules), dict[str, Cell](), list[Cell]()
    skip = False
    for row, below in zip(rows, [*rows[1:], ()], strict=False):
        names = [known.get(plain(cell.text), "") for cell in row]
        if skip or _heads_the_grid(rules, row):
            skip = False
        elif skip := bool(
            len(row) > 1 and all(names[:2]) and below and not _is_kind(row[0], names)
        ):
            values = {cell.column: cell for cell in below}
            for name, cell in zip(names, row, strict=True):
                value = values.get(cell.column, cell._replace(text="", row=below[0].row))
                cells[name] = value._replace(heading=name)
        else:
            loose += _pairs(rules, row, cells)[:1]
    if "name" not in cells and not cells.keys() & {"last", "player"} and loose:
        cells["name"] = loose[-1]
    return cells


def _is_kind(cell: Cell, names: list[str]) -> bool:
    """`Pitcher` may head a column of names, or say what kind of card this is."""
    return bool(kind_named(cell.text)) and not all(names)


def _heads_the_grid(rules: Ruleset, row: Sequence[Cell]) -> bool:
    words = {word for shape in rules.card_readings for word in _words(shape.label)}
    words |= {"code", "result", "row", "roll", "sum", "sequence", "dice", "draw"}
    return all(words.issuperset(_words(cell.text)) for cell in row)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", text[:100].casefold())


def _pairs(rules: Ruleset, row: Sequence[Cell], cells: dict[str, Cell]) -> list[Cell]:
    """Adds what it can place to `cells`, and returns the rest."""
    known, loose, waiting = headings(rules), [], list(row)
    while waiting:
        cell = waiting.pop(0)
        name, kind = known.get(plain(cell.text)), kind_named(cell.text)
        valued = bool(waiting) and plain(waiting[0].text) not in known
        both = _heading_and_value(rules, cell.text)
        if kind and len(cell.text) > 1:
            cells["card"] = cell
        elif name and (valued or not read_positions(cell.text)):
            value = waiting.pop(0) if valued else cell._replace(text="")
            cells[name] = value._replace(heading=name)
        elif _is_glove(cell.text) and not (both and "fielding" in cells):
            cells["fielding"] = cell
        elif both:
            cells[both[0]] = cell._replace(text=both[1], heading=both[0])
        elif _words(cell.text):
            loose.append(cell)
    return loose


def _is_glove(text: str) -> bool:
    first = re.split(r"[-/,\s]", text)[0]
    return not first.isdigit() and len(first) <= 2 and bool(read_positions(first))


def _heading_and_value(rules: Ruleset, text: str) -> tuple[str, str] | None:
    """`Walk numbers: 4 9`, but not a man named Walk or Hand."""
    known = headings(rules)
    for cut in reversed(
        [gap.start() for gap in re.finditer(r"[\s:=+-]|(?<=[A-Za-z])\d", text[:_LONGEST_HEADING])]
    ):
        name, value = known.get(plain(text[:cut])), text[cut:].lstrip(" :=")
        if name and value and (name in rules.card_ratings or name in ("bats", "throws")):
            return name, value
        if name and value and ":" in text[cut - 1 : cut + 2]:
            return name, value
    return None
