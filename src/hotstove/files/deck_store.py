"""The decks that an owner has imported, kept in the data folder under each game's name."""

import contextlib
import json
import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from hotstove.errors import BadInput
from hotstove.files.deck_file import FEWEST_CARDS, MOST_CARDS
from hotstove.files.game_format import Many
from hotstove.files.game_parser import parse_kept
from hotstove.files.locks import turn_at
from hotstove.files.plain_text import one_line
from hotstove.files.sheets import LARGEST_SHEET
from hotstove.files.storage import (
    cause_of,
    data_folder,
    read_bytes,
    unused_path,
    write_file,
)
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.reading import STAR
from hotstove.tabletop.ruleset import Ruleset

_LONGEST_TITLE = 200


class KeptDeck(BaseModel):
    format: Literal["hotstove-deck"]
    version: Literal[1]
    name: str = Field(min_length=1, max_length=_LONGEST_TITLE)
    fields: Many[str]
    cards: Many[Many[str]] = Field(min_length=FEWEST_CARDS, max_length=MOST_CARDS)


def decks_folder(rules: Ruleset) -> Path:
    return data_folder() / "decks" / rules.name


def own_decks(rules: Ruleset) -> tuple[dict[Path, Deck], list[str]]:
    """The decks by their files, and a message for each file that cannot be read."""
    return _decks_in(decks_folder(rules), rules)


def removed_decks(rules: Ruleset) -> dict[Path, Deck]:
    return _decks_in(_removed_folder(decks_folder(rules)), rules)[0]


def has_removed_decks(rules: Ruleset) -> bool:
    return any(_removed_folder(decks_folder(rules)).glob("*.json"))


def _removed_folder(folder: Path) -> Path:
    return folder / "removed"


def _decks_in(folder: Path, rules: Ruleset) -> tuple[dict[Path, Deck], list[str]]:
    decks, problems = {}, []
    for path in sorted(folder.glob("*.json")):
        try:
            decks[path] = _read(path, rules)
        except BadInput as error:
            problems.append(str(error))
    return dict(sorted(decks.items(), key=lambda kept: kept[1].name.casefold())), problems


def _read(path: Path, rules: Ruleset) -> Deck:
    kept = parse_kept(str(path), read_bytes(path, LARGEST_SHEET), KeptDeck, "hotstove-deck")
    cards = tuple(dict(zip(kept.fields, faces, strict=False)) for faces in kept.cards)
    for number, card in enumerate(cards, 1):
        for field, reading in rules.deck_fields.items():
            if card.get(field, "").removesuffix(STAR) not in reading.places:
                raise BadInput(f"{path}, card {number}: {field} is damaged. Import the deck again.")
    return Deck(kept.name, tuple({x: card[x] for x in rules.deck_fields} for card in cards))


def keep_deck(rules: Ruleset, deck: Deck) -> Deck:
    """The deck as kept. It is numbered if another has its name. Raises BadInput."""
    with turn_at(decks_folder(rules)):
        return _keep_deck(rules, deck)


def _keep_deck(rules: Ruleset, deck: Deck) -> Deck:
    stem = " ".join(one_line(deck.name).split())[: _LONGEST_TITLE - 10] or "My deck"
    stem = stem.encode(errors="replace").decode()
    others = {other.name.casefold(): other for other in own_decks(rules)[0].values()}
    name, number = stem, 1
    while other := others.get(name.casefold()):
        if other.cards == deck.cards:
            return other
        number += 1
        name = f"{stem} ({number})"
    fields = tuple(rules.deck_fields)
    cards = tuple(tuple(card[field] for field in fields) for card in deck.cards)
    kept = KeptDeck(format="hotstove-deck", version=1, name=name, fields=fields, cards=cards)
    safe = re.sub(r"[^A-Za-z0-9]+", " ", name).strip()[:60]
    path = unused_path(decks_folder(rules) / f"{f'deck {safe}'.strip()}.json")
    write_file(path, json.dumps(kept.model_dump()).encode() + b"\n")
    return Deck(name, deck.cards)


def forget_deck(path: Path) -> None:
    """Moves it among the removed decks: its sheet may be long gone. Raises BadInput."""
    folder = _removed_folder(path.parent)
    try:
        with turn_at(path.parent), contextlib.suppress(FileNotFoundError):
            folder.mkdir(exist_ok=True)
            path.rename(unused_path(folder / path.name))
    except OSError as error:
        raise BadInput(f"{path} cannot be removed: {cause_of(error)}.") from None


def bring_back_deck(rules: Ruleset, removed: Path) -> Deck:
    """The deck as kept. Raises BadInput."""
    deck = keep_deck(rules, _read(removed, rules))
    with contextlib.suppress(OSError):  # Then it is only listed twice.
        removed.unlink()
    return deck
