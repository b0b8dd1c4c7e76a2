"""How the window looks and where it stood. It is read before the first paint, so without pydantic.

Nothing here is worth a warning: whatever cannot be read takes its usual value.
"""

import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.io.storage import data_folder, read_bytes, write_atomically

THEMES = ("system", "light", "dark")
TEXT_SIZES = (100, 110, 125, 150)
_FORMAT, _VERSION, _LARGEST = "hotstove-appearance", 1, 100_000


@dataclass
class Appearance:
    theme: str = "system"
    text_size: int = 100  # Per cent.
    reduced_motion: bool = False
    hints_seen: int = 0
    geometry: str = ""  # As Qt writes it, in base 64.
    layout: dict[str, int] = field(default_factory=dict)  # Tabs and toggles, by name.


def appearance_path() -> Path:
    return data_folder() / "appearance.json"


def load_appearance() -> Appearance:
    try:
        stored = json.loads(read_bytes(appearance_path(), _LARGEST))
    except (BadInput, ValueError, RecursionError):
        stored = None
    kept = Appearance()
    for name in (x.name for x in fields(kept)) if isinstance(stored, dict) else ():
        if type(stored.get(name)) is type(getattr(kept, name)):
            setattr(kept, name, stored[name])
    kept.theme = kept.theme if kept.theme in THEMES else THEMES[0]
    kept.text_size = min(TEXT_SIZES, key=lambda size: abs(size - kept.text_size))
    kept.hints_seen = max(kept.hints_seen, 0)
    kept.layout = {k: v for k, v in kept.layout.items() if type(v) is int and 0 <= v < 100}
    return kept


def save_appearance(appearance: Appearance) -> None:
    """Raises OSError."""
    stored = {"format": _FORMAT, "version": _VERSION, **asdict(appearance)}
    write_atomically(appearance_path(), json.dumps(stored, indent=1).encode() + b"\n")
