"""Players' names, hands and positions, as owners, rosters and Baseball-Reference write them."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from hotstove.baseball.field import POSITION_BY_CODE, Position
from hotstove.baseball.team import NAME_SUFFIX, Player, split_name
from hotstove.files.importing.cells import NO_CELL, Cells, Report, Sheet, SheetCell, aliases
from hotstove.files.io.plain_text import one_line
from hotstove.files.io.sheets import HEADER_WITHIN
from hotstove.files.teams.name_lists import IN_WORDS

WHO = {
    "name": ("player name", "full name", "batter", "pitcher", "hitter", "batter name"),
    "player": (),
    "id": ("player id", "name additional", "player additional", "9999"),
    "first": ("first name", "name first", "given name"),
    "last": ("last name", "surname", "name last"),
    "team": ("tm", "team name", "team id", "club"),
    "bats": ("bat", "bats hand", "bat side"),
    "throws": ("hand", "throw", "l/r", "r/l", "throws hand", "handed"),
}
HANDS = ("bats", "throws")
NAME_COLUMNS = {"name", "last", "player"}
OUTFIELD = (Position.LEFT_FIELD, Position.CENTER_FIELD, Position.RIGHT_FIELD)

_ROSTER_HEADINGS = aliases(WHO) | {"b": "bats", "t": "throws", "bt": "B/T", "batsthrows": "B/T"}
_GROUPS = {
    "OF": OUTFIELD,
    "IF": (Position.SECOND_BASE, Position.SHORTSTOP, Position.THIRD_BASE),
    "MI": (Position.SECOND_BASE, Position.SHORTSTOP),
    "CI": (Position.FIRST_BASE, Position.THIRD_BASE),
    **dict.fromkeys(("SP", "RP", "CL"), (Position.PITCHER,)),
    **{code: (at,) for code, at in POSITION_BY_CODE.items() if at <= Position.DESIGNATED_HITTER},
}
_CODES = {
    **{words.replace("(", "(?:").replace(" ", "[ -]?"): code for words, code in IN_WORDS.items()},
    r"pinch[ -]?hit(?:ter|ting)?": "PH",
    r"pinch[ -]?run(?:ner|ning)?": "PR",
    r"util(?:ity)?": "UT",
    r"inf": "IF",
    r"[lr]hp": "P",
    r"only|none|n/a": "",
}
_IN_WORDS = re.compile(rf"\b(?:{'|'.join(f'({words})' for words in _CODES)})\b", re.IGNORECASE)
_REMARKS = re.compile(r"\s*\((\d+-(man|day)[^)]*|[DI]L)\)|\s+HOF$", re.IGNORECASE)
_HANDS = {
    **dict.fromkeys(("l", "left", "lefty", "lh", "lhp", "lhb", "lefthanded"), "L"),
    **dict.fromkeys(("r", "right", "righty", "rh", "rhp", "rhb", "righthanded"), "R"),
    **dict.fromkeys(("s", "b", "switch", "both"), "S"),
}


class Name(NamedTuple):
    """A player's name as a sheet gives it, with any mark of his hand and any id."""

    first: str
    last: str
    mark: str = ""  # * or #
    id: str = ""

    @property
    def whole(self) -> str:
        return f"{self.first} {self.last}".strip()

    @property
    def key(self) -> str:
        """What names are compared by: the same in any case, with or without accents and stops."""
        return name_key(self.whole)


@lru_cache(maxsize=1 << 15)
def name_key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)) or name


def name_words(name: str) -> tuple[str, str]:
    """The keys of all that comes before the last word, and of that word. `Jr.` is left out."""
    *first, last = [word for word in name.split() if not NAME_SUFFIX.fullmatch(word)] or [name]
    return name_key("".join(first)), name_key(last)


def as_written(cell: SheetCell) -> str:
    """A cell's text, without the apostrophe that `plain_text.as_text` guards it with."""
    if not cell.text:
        return ""
    text = unicodedata.normalize("NFC", " ".join(one_line(cell.text[:400]).split()))
    guarded = text.startswith("'") and text.lstrip("' ").startswith(("=", "+", "-", "@"))
    return text[1:] if guarded else text


def name_cell(cells: Cells) -> SheetCell:
    there = [cells[key] for key in ("name", "last", "player", "id") if key in cells]
    return next((cell for cell in there if cell.text), there[0] if there else NO_CELL)


def read_name(cells: Cells) -> Name:
    """A row's name. `Player` heads the names where nothing else does, and otherwise the ids."""
    whole, first, last, given_id = (
        as_written(cells.get(key, NO_CELL)) for key in ("name", "first", "last", "player")
    )
    if not cells.keys() & {"name", "last"}:
        whole, given_id = given_id, ""
    given_id = cells.get("id", NO_CELL).text or given_id
    if not cells.keys() & NAME_COLUMNS:
        return Name("", given_id, id=given_id)
    if last and whole in ("", f"{first} {last}".strip()):
        bare = last if whole else last.rstrip("*#")
        return Name(first, bare, last[len(bare) :][:1], given_id)
    whole, _, tail = whole.partition("\\")
    whole = _REMARKS.sub("", whole)
    bare = whole.rstrip("*#? ") or whole
    mark = whole[len(bare) :].strip("? ")[:1]
    return Name(*split_name(bare), mark, given_id or tail)


def read_hands(cells: Cells, report: Report) -> tuple[str, str]:
    """How he bats and throws, by the columns for that. Either may be empty."""

    def read(cell: SheetCell, hands: tuple[str, ...]) -> str:
        hand = _HANDS.get(re.sub("throws|bats|[^a-z]", "", cell.value.casefold()), "")
        if cell.text and hand not in hands:
            report.problem(cell, f"{cell.quoted} must be {' or '.join(hands)}")
        return hand if hand in hands else ""

    bats, throws = (cells.get(hand, NO_CELL) for hand in HANDS)
    return read(bats, ("L", "R", "S")), read(throws, ("L", "R"))


class Person(NamedTuple):
    """A man on a roster, which may come with statistics."""

    name: Name
    hands: dict[str, SheetCell]  # Under `bats` and `throws`.


def read_roster(sheet: Sheet) -> list[Person]:
    """The men of a sheet. Empty unless it has columns of names and of both hands."""
    for place, top in enumerate(sheet.lines[:HEADER_WITHIN]):
        headings = [_ROSTER_HEADINGS.get(title) for title in top.titles]
        columns = {name: headings.index(name) for name in headings if name}
        if ("B/T" in columns or columns.keys() >= set(HANDS)) and columns.keys() & NAME_COLUMNS:
            return [_person(sheet.cells(line, columns)) for line in sheet.lines[place + 1 :]]
    return []


def _person(cells: Cells) -> Person:
    if both := cells.get("B/T"):
        hands = [both._replace(text=hand) for hand in re.split(r"\s*[-/]\s*", both.text)]
    else:
        hands = [cells[hand] for hand in HANDS]
    return Person(read_name(cells), dict(zip(HANDS, hands, strict=False)))


def player_named(name: Name, player: str, bats: str, throws: str, report: Report) -> Player:
    """A player. A hand that is not given is the right, but he bats from his throwing side."""
    hands = zip(HANDS, (bats, throws), strict=True)
    report.no_hand.update((name.whole, hand) for hand, given in hands if not given)
    return Player(player, name.first, name.last, bats or throws or "R", throws or "R")


@lru_cache(maxsize=1024)
def with_position_codes(text: str) -> str:
    """The text in capitals, with `SS` for `Shortstop` and the like."""
    codes = list(_CODES.values())
    return _IN_WORDS.sub(lambda found: codes[(found.lastindex or 1) - 1], text).upper()


@lru_cache(maxsize=1024)
def read_positions(text: str) -> list[Position]:
    """The positions in `RF-CF`, `OF` or the scorer's `*9/8H`. Empty if it names none."""
    found: list[Position] = []
    for word in re.split(r"[-/,;\s*]+", with_position_codes(text)):
        if word in _GROUPS:
            found += _GROUPS[word]
        elif re.fullmatch("[1-9DHO]+", word):
            found += (Position(10 if x == "D" else int(x)) for x in word if x not in "HO")
        elif word not in ("", "PH", "PR", "UT"):
            return []
    return list(dict.fromkeys(found))
