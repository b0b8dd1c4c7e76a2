"""A way to read a card, and the faces that it can show."""

import dataclasses
from collections.abc import Iterable, Mapping
from functools import cached_property

from hotstove.errors import BadInput

STAR = "*"  # A face may carry a star, which a chart ignores.
_REPEATS = 3


@dataclasses.dataclass(frozen=True, eq=False)
class Reading:
    """A way to read a deck card, such as `number`, whose faces run 11-18, 21-28 and so to 88."""

    name: str
    label: str
    faces: tuple[str, ...]
    field: str = ""  # Of a deck card, where only one field is read this way.
    meanings: Mapping[str, str] = dataclasses.field(default_factory=dict)
    ink: str = ""  # The colour that it is printed in, where a deck has more than one.
    open_ended: bool = False  # The last face also stands for anything above it.

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, card: Mapping[str, str], field: str = "") -> str:
        """The face that a card shows. `field` is for a reading that several fields share."""
        return card[field or self.field]

    @cached_property
    def weights(self) -> Mapping[str, int]:
        """How many ways each face can come, where no deck says otherwise."""
        return dict.fromkeys(self.faces, 1)

    @cached_property
    def places(self) -> Mapping[str, int]:
        return {face: place for place, face in enumerate(self.faces)}

    def face(self, text: str) -> str:
        """The face that `text` names, in any letter case. Raises BadInput if there is none."""
        if text in self.places:
            return text
        for face in self.faces:
            if face.casefold() == text.strip().casefold():
                return face
        raise BadInput(f"'{text}' is not a possible {self.name} ({self._whole_span})")

    @cached_property
    def _whole_span(self) -> str:
        return self.span(self.faces)

    def typed(self, text: str) -> str:
        """The face that an owner has typed, with its star. Raises BadInput."""
        if self.meanings and text.strip().endswith(STAR):
            return self.face(text.strip().removesuffix(STAR)) + STAR
        return self.face(text)

    def whole(self, face: str) -> str:
        """A typed face, with any part that made no difference filled in."""
        return face

    def say(self, face: str) -> str:
        """A face, as a sentence has it."""
        return face

    def lines(self) -> list[tuple[str, tuple[str, ...]]]:
        """The rows of a card that is read this way, each with its faces."""
        return [(face, (face,)) for face in self.faces]

    def parts(self, faces: Iterable[str]) -> list[tuple[str, str]]:
        """Faces as spans, each with the span of a second reading that narrows it, if any."""
        return [(self.span(faces), "")]

    def check_count(self, count: int, things: str) -> None:
        """Raises BadInput for far more than there are faces. A few too many is only an overlap."""
        if count > _REPEATS * len(self.faces):
            raise BadInput(f"there are far more {things} than the {len(self.faces)} possible draws")

    def parse(self, text: str) -> tuple[str, ...]:
        """The faces of a list such as `11-14 17`."""
        faces: list[str] = []
        for word in text.split():
            self.check_count(len(faces), "draws in one list")
            low, _, high = word.partition("-")
            if word in self.places or not (low.isdigit() and high.isdigit()):
                faces.append(self.face(word))
                continue
            first, last = self.places[self.face(low)], self.places[self.face(high)]
            if first > last:
                raise BadInput(f"the range {word} runs backwards")
            faces += self.faces[first : last + 1]
        return tuple(faces)

    def span(self, faces: Iterable[str]) -> str:
        """The reverse of `parse`."""
        runs: list[list[str]] = []
        for face in sorted(faces, key=self.places.__getitem__):
            last = runs[-1][-1] if runs else ""
            if (last + face).isdigit() and self.places.get(last) == self.places[face] - 1:
                runs[-1].append(face)
            else:
                runs.append([face])
        return " ".join(run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)

    def raised(self, face: str, by: int) -> str:
        """A numbered face plus `by`, capped at the highest."""
        return str(min(int(face) + by, int(self.faces[-1])))
