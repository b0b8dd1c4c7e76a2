"""Reads a roster that comes with statistics: players' hands, and the names behind their ids."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hotstove.files.importing import names
from hotstove.files.importing.cells import Report, Sheet, SheetCell, aliases, some_of
from hotstove.files.importing.stats.real_seasons import players_by_id
from hotstove.files.importing.stats.tables import StatLine
from hotstove.files.io.sheets import HEADER_WITHIN

_BOTH = "B/T"
_HEADINGS = aliases(names.WHO) | aliases(
    {"bats": ("B",), "throws": ("T",), _BOTH: ("bats/throws",)}
)


class Person(NamedTuple):
    """A man on a roster."""

    name: names.Name
    hands: dict[str, SheetCell]  # Under `bats` and `throws`.


def read_roster(sheet: Sheet) -> list[Person]:
    """The men of a sheet. Empty unless it has columns of names and of both hands."""
    for place, top in enumerate(sheet.lines[:HEADER_WITHIN]):
        headings = [_HEADINGS.get(title) for title in top.titles]
        columns = {name: headings.index(name) for name in headings if name}
        has_hands = _BOTH in columns or {"bats", "throws"} <= columns.keys()
        if has_hands and columns.keys() & {"name", "last", "player"}:
            rows = (sheet.cells(line, columns) for line in sheet.lines[place + 1 :])
            return [Person(names.read_name(cells), _hands(cells)) for cells in rows]
    return []


def _hands(cells: dict[str, SheetCell]) -> dict[str, SheetCell]:
    if both := cells.get(_BOTH):
        letters = re.split(r"\s*[-/]\s*", both.text)
        return {x: both._replace(text=y) for x, y in zip(names.HANDS, letters, strict=False)}
    return {hand: cells[hand] for hand in names.HANDS}


def with_names_and_hands(
    lines: Sequence[StatLine], roster: Sequence[Person], report: Report
) -> list[StatLine]:
    """The lines, filled in from the roster. A bare id is named from the built-in seasons."""
    by_id = {x.name.id: x for x in roster if x.name.id}
    by_name = {x.name.key: x for x in roster}
    nameless = {x.name.id: x.year for x in lines if x.is_nameless and x.name.id not in by_id}
    real = players_by_id(nameless, next(iter(nameless.values()))) if nameless else {}
    for player in real.values():
        hands = {"bats": SheetCell(player.bats), "throws": SheetCell(player.throws)}
        by_id[player.id] = Person(names.Name(player.first, player.last, id=player.id), hands)
    if unknown := [x for x in nameless if x not in real]:
        report.note(f"No name is known for {some_of(unknown)}, so the id stands as the name.")

    def filled(line: StatLine) -> StatLine:
        person = by_id.get(line.name.id) or by_name.get(line.name.key)
        if person is None:
            return line
        name = person.name._replace(id=line.name.id) if line.is_nameless else line.name
        return line._replace(name=name, cells={**person.hands, **line.cells})

    return list(map(filled, lines))
