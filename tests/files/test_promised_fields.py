"""promised_fields.txt lists what released files may hold. Add lines to it; never change one.

The schemas are written from the models, so they would follow a renamed field without a word.
"""

import json
from pathlib import Path

from hotstove.files.games.parts import ENTRY_PARTS, LISTED_ENTRIES

SCHEMAS = Path(__file__).parents[2] / "docs" / "schemas"
PROMISED = set(Path(__file__).with_name("promised_fields.txt").read_text("utf-8").splitlines())
ANY_MAY_CHANGE = ("preferences", "appearance")  # They store their defaults, and hold no game.


def lines_of(path, part, parts, shown):
    """A part that a file has in several places is spelled out at the first."""
    if name := part.get("$ref", "").rpartition("/")[2]:
        if name not in shown:
            shown.add(name)
            yield from lines_of(path, parts[name], parts, shown)
        return
    if words := part.get("enum"):
        yield from (f"{path} may be {word}" for word in words if isinstance(word, str))
    for field, inner in part.get("properties", {}).items():
        default = f" = {json.dumps(inner['default'])}" if "default" in inner else ""
        yield f"{path}.{field}{default}"
        yield from lines_of(f"{path}.{field}", inner, parts, shown)
    within = [part.get("items"), part.get("additionalProperties")]
    for inner in (*within, *part.get("prefixItems", ()), *part.get("anyOf", ())):
        if isinstance(inner, dict):
            yield from lines_of(path, inner, parts, shown)


def fields():
    found = set()
    for path in SCHEMAS.glob("*.schema.json"):
        kind, schema = path.name.partition(".")[0], json.loads(path.read_bytes())
        if kind not in ANY_MAY_CHANGE:
            found.update(lines_of(kind, schema, schema.get("$defs", {}), set()))
    # An auto-played game's entries are lists, so there a field's place is its name.
    parts = {name: model for name, (model, _) in ENTRY_PARTS.items()}
    for kind, model in (LISTED_ENTRIES | parts).items():
        found.update(f"season-game {kind} {n} is {x}" for n, x in enumerate(model.model_fields))
    return found


def test_no_field_default_or_word_has_changed():
    assert sorted(PROMISED - fields()) == []


def test_whatever_is_new_is_listed():
    new = sorted(fields() - PROMISED)
    assert not new, "\n".join(["If these are to be read for good, list them:", *new])
