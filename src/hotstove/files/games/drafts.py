"""The drafts of a corrected game, in its file. An entry is stored once, however many share it."""

from collections.abc import Sequence

from hotstove.baseball.record import Entry
from hotstove.errors import BadInput
from hotstove.files.games.game_format import DraftModel, GameFile, HeldModel
from hotstove.tabletop.play.journal import Draft, HeldEntry


def pack(
    entries: tuple[Entry, ...], drafts: Sequence[Draft]
) -> tuple[list[Entry], tuple[HeldModel, ...], tuple[DraftModel, ...]]:
    """The `spare`, `holds` and `drafts` of a game whose record stands at `entries`."""
    if not drafts:  # As in most games, which are saved at every step.
        return [], (), ()
    spare: list[Entry] = []
    places = {(type(entry), entry): place for place, entry in enumerate(entries)}
    holds: dict[tuple[object, ...], tuple[int, HeldModel]] = {}

    def place_of(entry: Entry) -> int:
        end = len(entries) + len(spare)
        if (place := places.setdefault((type(entry), entry), end)) == end:
            spare.append(entry)
        return place

    def hold_of(held: HeldEntry) -> int:
        key = (place_of(held.entry), *held[1:])
        if key not in holds:
            holds[key] = len(holds), HeldModel.model_validate(held._asdict() | {"entry": key[0]})
        return holds[key][0]

    packed = tuple(
        DraftModel(
            entries=tuple(
                range(len(entries)) if x.entries == entries else map(place_of, x.entries)
            ),
            held=tuple(map(hold_of, x.held)),
        )
        for x in drafts
    )
    return spare, tuple(model for _, model in holds.values()), packed


def unpack(saved: GameFile, entries: Sequence[Entry], spare: Sequence[Entry]) -> list[Draft]:
    """The drafts of a saved game. One that was never corrected has just its record."""
    stored = [*entries, *spare]
    if not (saved.drafts or saved.holds or spare):
        return [Draft(tuple(entries))]
    try:
        holds = [HeldEntry(**dict(x))._replace(entry=stored[x.entry]) for x in saved.holds]
        return [
            Draft(tuple(stored[n] for n in x.entries), tuple(holds[n] for n in x.held))
            for x in saved.drafts
        ]
    except IndexError:
        raise BadInput("a correction names an entry that is missing") from None
