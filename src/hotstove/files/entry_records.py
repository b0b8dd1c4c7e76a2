"""An entry of the record, to and from its layout in a file."""

from functools import lru_cache

from hotstove.baseball.play import Misplay, Move, Step
from hotstove.baseball.record import ENTRY_KINDS, Change, Entry
from hotstove.errors import BadInput
from hotstove.files import game_format as layout

_ENTRY_KEYS = {kind: key for key, kind in ENTRY_KINDS.items()}


@lru_cache(maxsize=512, typed=True)
def write_entry(entry: Entry) -> layout.EntryModel:
    return layout.EntryModel.model_validate({_ENTRY_KEYS[type(entry)]: entry})


def read_entry(number: int, saved: layout.EntryModel) -> Entry:
    parts = [(kind, dict(part)) for kind, part in saved if part is not None]
    if len(parts) != 1:
        raise BadInput(f"entry {number} must be exactly one play, substitution or note")
    kind, fields = parts[0]
    for name, part in (("trail", Step), ("moves", Move), ("errors", Misplay), ("changes", Change)):
        if name in fields:
            fields[name] = tuple(part(**dict(item)) for item in fields[name])
    return ENTRY_KINDS[kind](**fields)
