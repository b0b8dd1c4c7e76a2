"""The decks that an owner has imported, kept in the data folder under each game's name."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from hotstove.errors import BadInput
from hotstove.files.charts.deck_sheet import FEWEST_CARDS, MOST_CARDS
from hotstove.files.io import storage
from hotstove.files.io.json_files import Many, parse_json_file
from hotstove.files.io.locks import locked
from hotstove.files.io.plain_text import one_line
from hotstove.files.io.sheets import LARGEST_SHEET
from hotstove.tabletop.charts.reading import STAR
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset

_LONGEST_TITLE = 200
_REMOVED = "removed"  # A folder among the decks.


class DeckFile(BaseModel):
    """The file of an imported deck."""

    model_config = ConfigDict(defer_build=True)

    format: Literal["hotstove-deck"]
    version: Literal[1]
    name: str = Field(min_length=1, max_length=_LONGEST_TITLE)
    fields: Many[str]
    cards: Many[Many[str]] = Field(min_length=FEWEST_CARDS, max_length=MOST_CARDS)


def decks_folder(rules: Ruleset) -> Path:
    return storage.data_folder() / "decks" / rules.name


def own_decks(rules: Ruleset) -> tuple[dict[Path, Deck], list[str]]:
    """The decks by their files, and a message for each file that cannot be read."""
    return _decks_in(decks_folder(rules), rules)


def removed_decks(rules: Ruleset) -> dict[Path, Deck]:
    return _decks_in(decks_folder(rules) / _REMOVED, rules)[0]


def has_removed_decks(rules: Ruleset) -> bool:
    return any((decks_folder(rules) / _REMOVED).glob("*.json"))


def _decks_in(folder: Path, rules: Ruleset) -> tuple[dict[Path, Deck], list[str]]:
    decks, problems = {}, []
    for path in sorted(folder.glob("*.json")):
        try:
            decks[path] = _open_deck(path, rules)
        except BadInput as error:
            problems.append(str(error))
    return dict(sorted(decks.items(), key=lambda kept: kept[1].name.casefold())), problems


def _open_deck(path: Path, rules: Ruleset) -> Deck:
    content = storage.read_bytes(path, LARGEST_SHEET)
    kept = parse_json_file(str(path), content, DeckFile, "hotstove-deck")
    cards = tuple(dict(zip(kept.fields, faces, strict=False)) for faces in kept.cards)
    for number, card in enumerate(cards, 1):
        for field, reading in rules.deck_fields.items():
            if card.get(field, "").removesuffix(STAR) not in reading.places:
                raise BadInput(f"{path}, card {number}: {field} is damaged. Import the deck again.")
    return Deck(kept.name, tuple({x: card[x] for x in rules.deck_fields} for card in cards))


def save_deck(rules: Ruleset, deck: Deck) -> Deck:
    """Saves a deck, and returns it as saved: numbered, if another has its name. Raises BadInput."""
    wanted = " ".join(one_line(deck.name).split())[: _LONGEST_TITLE - 10] or "My deck"
    wanted = wanted.encode(errors="replace").decode()
    fields = tuple(rules.deck_fields)
    cards = tuple(tuple(card[field] for field in fields) for card in deck.cards)
    with locked(decks_folder(rules)):
        saved = {other.name.casefold(): other for other in own_decks(rules)[0].values()}
        taken = {key for key, other in saved.items() if other.cards != deck.cards}
        name = storage.free_name(wanted, lambda name: name.casefold() in taken)
        if same := saved.get(name.casefold()):
            return same
        file = DeckFile(format="hotstove-deck", version=1, name=name, fields=fields, cards=cards)
        safe = re.sub(r"[^A-Za-z0-9]+", " ", name).strip()[:60]
        path = storage.unused_path(decks_folder(rules) / f"{f'deck {safe}'.strip()}.json")
        storage.write_file(path, json.dumps(file.model_dump()).encode() + b"\n")
    return Deck(name, deck.cards)


def remove_deck(path: Path) -> None:
    """Moves a deck among the removed ones, as its sheet may be long gone. Raises BadInput."""
    folder = path.parent / _REMOVED
    with storage.writing_to(path, "removed"), locked(path.parent), suppress(FileNotFoundError):
        folder.mkdir(exist_ok=True)
        path.rename(storage.unused_path(folder / path.name))


def restore_deck(rules: Ruleset, removed: Path) -> Deck:
    """Brings back a removed deck, and returns it as saved. Raises BadInput."""
    deck = save_deck(rules, _open_deck(removed, rules))
    storage.discard(removed)  # If it stays, it is only listed twice.
    return deck
