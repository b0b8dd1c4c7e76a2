"""Readings of cards that show dice: added, in sequence, or as the row and column of a grid."""

import dataclasses
import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from operator import itemgetter

from hotstove.errors import BadInput
from hotstove.tabletop.charts.reading import Reading

PIPS = tuple("123456")
ACROSS = "/"  # Between a grid's row and its column: 7/3.


class _SeveralDice(Reading):
    """A reading of several fields, each of which is a die."""

    def read(self, card: Mapping[str, str], field: str = "") -> str:
        faces, pips_of = self._by_pips
        return faces[pips_of(card)]

    @cached_property
    def _by_pips(self) -> tuple[dict[tuple[str, ...], str], Callable[..., tuple[str, ...]]]:
        """The face for each way that the dice can fall, and how to get a card's pips."""
        falls = product(PIPS, repeat=len(self.fields))
        return {pips: self._joined(pips) for pips in falls}, itemgetter(*self.fields)

    @abstractmethod
    def _joined(self, pips: Sequence[str]) -> str: ...


@dataclasses.dataclass(frozen=True, eq=False, kw_only=True)
class DiceReading(_SeveralDice):
    """Several fields read as one: 3 and 4 are 7 if `added`, and otherwise 34."""

    dice: tuple[str, ...]
    added: bool

    @property
    def fields(self) -> tuple[str, ...]:
        return self.dice

    def _joined(self, pips: Sequence[str]) -> str:
        return str(sum(map(int, pips))) if self.added else "".join(pips)

    @cached_property
    def weights(self) -> Mapping[str, int]:
        return Counter(self._by_pips[0].values())

    def typed(self, text: str) -> str:
        """Also takes the numbers one by one: `3+4`, `3 4`."""
        pips = re.split(r"[\s+,-]+", text.strip())
        if len(pips) == len(self.dice) and set(pips) <= set(PIPS):
            return self._joined(pips)
        if text.strip() in self.places:
            return text.strip()
        wanted = self.span(self.faces) if self.added else "two numbers from 1 to 6, such as 36"
        raise BadInput(f"'{text}' is not possible: {self.label.lower()} is {wanted}")


@dataclasses.dataclass(frozen=True, eq=False, kw_only=True)
class GridReading(_SeveralDice):
    """One reading picks the row, and another on the same card the column."""

    rows: Reading
    columns: Reading

    @classmethod
    def of(cls, rows: Reading, columns: Reading) -> "GridReading":
        faces = tuple(row + ACROSS + column for row in rows.faces for column in columns.faces)
        name, label = f"{rows.name}-{columns.name}", f"{rows.label}, {columns.label.lower()}"
        return cls(name, label, faces, rows=rows, columns=columns)

    @property
    def fields(self) -> tuple[str, ...]:
        return self.rows.fields + self.columns.fields

    def _joined(self, pips: Sequence[str]) -> str:
        card = dict(zip(self.fields, pips, strict=True))
        return self.rows.read(card) + ACROSS + self.columns.read(card)

    @cached_property
    def weights(self) -> Mapping[str, int]:
        return {face: self.rows.weights[face.partition(ACROSS)[0]] for face in self.faces}

    def row(self, row: str) -> tuple[str, ...]:
        return tuple(row + ACROSS + column for column in self.columns.faces)

    def lines(self) -> list[tuple[str, tuple[str, ...]]]:
        return [(row, self.row(row)) for row in self.rows.faces]

    def whole(self, face: str) -> str:
        return face if ACROSS in face else self.row(face)[0]

    def say(self, face: str) -> str:
        row, _, column = face.partition(ACROSS)
        return f"{row}, {self.columns.name} {column}" if column else row

    def typed(self, text: str) -> str:
        """`7 3`, `7/3` or `7r3`. A row alone is given back as it is."""
        both = re.fullmatch(r"\s*(\d.*?)\s*(?:[/,\s]|r(?:ed)?)\s*(\d+)\s*", text, re.IGNORECASE)
        # A lone 3 is no row of a card read in sequence, so there `3 4` is the row 34.
        if not both or (both[1] in PIPS and both[1] not in self.rows.places and "/" not in text):
            return self.rows.typed(text)
        return self.rows.typed(both[1]) + ACROSS + self.columns.typed(both[2])

    def parse(self, text: str) -> tuple[str, ...]:
        """`11/1-5 13-23`: rows with no column named take them all."""
        faces: list[str] = []
        for word in text.split():
            self.check_count(len(faces), "draws in one list")
            rows, _, columns = word.partition(ACROSS)
            across = self.columns.parse(columns) or self.columns.faces
            faces += (row + ACROSS + column for row in self.rows.parse(rows) for column in across)
        return tuple(faces)

    def parts(self, faces: Iterable[str]) -> list[tuple[str, str]]:
        found: dict[str, list[str]] = {}
        for face in sorted(faces, key=self.places.__getitem__):
            row, _, column = face.partition(ACROSS)
            found.setdefault(row, []).append(column)
        full = [row for row in found if len(found[row]) == len(self.columns.faces)]
        split = [(row, self.columns.span(found[row])) for row in found if row not in full]
        return [*split, (self.rows.span(full), "")] if full else split

    def span(self, faces: Iterable[str]) -> str:
        return " ".join(
            " ".join(rows + ACROSS + run for run in columns.split()) or rows
            for rows, columns in self.parts(faces)
        )
