"""Saves only the settings that this window has changed, since another may be running."""

import json
from typing import Any

from hotstove.errors import BadInput
from hotstove.files.locks import turn_at
from hotstove.files.preferences import preferences_path, read_preferences, save_preferences
from hotstove.files.storage import cause_of

Settings = dict[str, Any]


def save_changes(before: Settings, after: Settings) -> None:
    """Raises BadInput."""
    try:
        with turn_at(preferences_path()):
            stored = read_preferences()[0].model_dump()
            if not preferences_path().exists():  # Deleted, or found damaged: ours are all there is.
                stored = dict(after)
            for name, value in after.items():
                if value != before.get(name):
                    stored[name] = _merged(name, before.get(name), value, stored.get(name))
            save_preferences(json.dumps(stored, indent=1).encode() + b"\n")
    except OSError as error:
        raise BadInput(f"Your settings cannot be written: {cause_of(error)}.") from None


def _merged(name: str, before: Any, after: Any, stored: Any) -> Any:
    if name.endswith("_elsewhere") and isinstance(stored, list):
        kept = [path for path in stored if path in after or path not in (before or ())]
        return list(dict.fromkeys([*kept, *after]))
    if all(isinstance(x, dict) for x in (before, after, stored)):
        kept_keys = {k: v for k, v in stored.items() if k in after or k not in before}
        return kept_keys | {k: v for k, v in after.items() if k not in before or v != before[k]}
    return after
