"""A card as its owner is typing it: what it says so far, and what is still wrong with it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.separators import guess_separator
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.ruleset import Ruleset

_SHAPE = "shape"
_UNSETTLED = "?"


class CardCheck(NamedTuple):
    """What a draft of a card says so far, and what is wrong with it."""

    results: Mapping[str, tuple[str, ...]]  # On each face: none in a gap, several in an overlap.
    faults: Mapping[str, str]  # Why a cell cannot be read.
    problems: tuple[str, ...]  # All of that, in sentences. Empty for a finished card.


class CardDraft(NamedTuple):
    """A card's cells as typed: a grid's results by face, or any other's faces by result."""

    rules: Ruleset
    kind: CardKind
    reading: Reading
    cells: Mapping[str, str]

    @classmethod
    def of(cls, rules: Ruleset, kind: CardKind, card: Column) -> "CardDraft":
        layout = rules.layouts[kind]
        if layout.grid:
            return cls(rules, kind, card.reading, {x: card[x] for x in card.reading.faces})
        return cls(rules, kind, card.reading, {x: card.span(x) for x in layout.results})

    @classmethod
    def restored(cls, rules: Ruleset, kind: CardKind, saved: Mapping[str, str]) -> "CardDraft":
        shapes = rules.card_readings
        reading = next((x for x in shapes if x.name == saved.get(_SHAPE)), shapes[0])
        return cls(rules, kind, reading, {k: text for k, text in saved.items() if k != _SHAPE})

    def stored(self) -> dict[str, str]:
        return {_SHAPE: self.reading.name, **self.cells}

    @property
    def is_grid(self) -> bool:
        return self.rules.layouts[self.kind].grid

    def with_cells(self, cells: Mapping[str, str]) -> "CardDraft":
        return self._replace(cells={**self.cells, **cells})

    def proof(self) -> CardCheck:
        results: dict[str, tuple[str, ...]] = dict.fromkeys(self.reading.faces, ())
        faults = {}
        for key in self.reading.faces if self.is_grid else self.rules.layouts[self.kind].results:
            text = self.cells.get(key, "")
            try:
                faces = (key,) if self.is_grid else typed_faces(self.reading, text)
                result = self.rules.card_result(self.kind, text) if self.is_grid else key
            except BadInput as error:
                if text.strip():
                    faults[key] = str(error)
                continue
            for face in set(faces):
                results[face] += (result,)
        return CardCheck(results, faults, self._problems(results, faults))

    def _problems(
        self, results: Mapping[str, tuple[str, ...]], faults: Mapping[str, str]
    ) -> tuple[str, ...]:
        span, problems = self.reading.span, []
        for key, fault in faults.items():
            problems.append(f"{self.reading.say(key) if self.is_grid else key}: {fault}.")
        for shared in dict.fromkeys(x for x in results.values() if len(x) > 1):
            faces = (face for face, x in results.items() if x == shared)
            problems.append(f"Overlap: {span(faces)} is on {' and '.join(shared)}.")
        if gaps := [face for face, x in results.items() if not x and face not in faults]:
            problems.append(f"Gap: {span(gaps)} has no result.")
        return tuple(problems)

    def column(self, player: str) -> Column | None:
        """The card, if it is finished."""
        proof = self.proof()
        if proof.problems:
            return None
        bands = (
            Band(tuple(face for face, x in proof.results.items() if x == (result,)), result)
            for result in self.rules.layouts[self.kind].results
        )
        return Column(self.kind, player, self.reading, bands)

    def with_the_rest(self, result: str) -> "CardDraft":
        """Ranges, with `result` on every face that no other result has."""
        results = self.with_cells({result: ""}).proof().results
        return self.with_cells({result: self.reading.span(x for x in results if not results[x])})

    def reshaped(self, reading: Reading) -> "CardDraft":
        """A grid in another shape. A cell that stands for several unlike ones is left to settle."""
        found: dict[str, set[str]] = {}
        for card in self.rules.deck().cards:
            old = self.cells.get(self.reading.read(card), "")
            found.setdefault(reading.read(card), set()).add(old)
        cells = {face: x.pop() if len(x) == 1 else _UNSETTLED for face, x in found.items()}
        return self._replace(reading=reading, cells=cells)

    def pasted(self, text: str, row: int, column: int) -> "CardDraft":
        """A grid with a block of results put in at a cell. Its headings are left out."""
        lines = self.reading.lines()
        width = len(lines[0][1])
        block = [_split(line) for line in text[:20_000].strip("\r\n").splitlines()]
        numbered = [str(n) for n in range(1, width + 1)]
        if width > 1 and len(block) > 1 and block[0][-width:] == numbered:
            del block[0]
        rows = dict(lines)
        if block and all(len(x) == width + 1 and x[0] in rows for x in block):
            return self.with_cells(
                {face: cell for x in block for face, cell in zip(rows[x[0]], x[1:], strict=True)}
            )
        if len(block) == 1:  # A run of results goes on from row to row.
            faces = self.reading.faces[row * width + column :]
            return self.with_cells(dict(zip(faces, block[0], strict=False)))
        cells: dict[str, str] = {}
        for (_, faces), results in zip(lines[row:], block, strict=False):
            cells.update(zip(faces[column:], results, strict=False))
        return self.with_cells(cells)


def typed_faces(reading: Reading, text: str) -> tuple[str, ...]:
    """The faces of `11-14` or `11 to 14, 21`. Raises BadInput."""
    text = re.sub(r"\s*(?:[-\u2010-\u2015]|to)\s*", "-", re.sub("[,;]", " ", text))
    return reading.parse(text.strip(" -"))


def _split(line: str) -> list[str]:
    separator = guess_separator(line, "\t;,")
    cells = line.split() if separator == " " else line.split(separator)
    return [cell.strip()[:20] for cell in cells]
