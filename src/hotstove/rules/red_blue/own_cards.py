"""What an owner tells us once he has read his own Red-Blue cards. He makes any row move himself."""

from functools import partial
from typing import NamedTuple

from hotstove.baseball.field import Base, Position
from hotstove.errors import BadInput
from hotstove.rules.red_blue import cards
from hotstove.rules.red_blue.deck import SEQUENCE
from hotstove.rules.red_blue.outcomes import HITS
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.questions import AskResult, Option, Rule

RUNNERS_GO = "RUN"
_TO_COME = "…"  # In an answer, for a batter's code that is yet to be read.
_FIELDERS = tuple("123456789")


class CardsRead(NamedTuple):
    """What the owner has read off his cards."""

    pitch: str  # The code from the pitcher's card,
    code: str = ""  # and from the batter's, if it has been read.
    fielder: Position | None = None


def number_to_run_on(table: GameTable) -> int:
    """R15: on a hit and run, the blue sum on which the batter misses."""
    power = float(table.runner_rating(Base.PLATE, "HR"))
    return 4 if power < 10 else 5 if power <= 20 else 6


def _group(title: str, codes: list[str]) -> tuple[str, tuple[Option, ...]]:
    return title, tuple(Option(code, code, cards.BATTER_CODES[code]) for code in codes)


_BATTERS = (
    _group("Hits", [code for code in cards.BATTER_CODES if code in HITS]),
    _group("Outs", [code for code in cards.BATTER_CODES if code in cards.OUTS]),
    _group("Others", ["BB", *cards.SPLITS, "E", "P"]),
)
_PITCHERS = tuple(
    Option(f"{code} {_TO_COME}", code, meaning)
    for code, meaning in cards.PITCHER_CODES.items()
    if code != cards.BLANK
)


def _read_swing(text: str) -> str:
    """A batter's code, and perhaps a fielder's number: `G6`, `(1*)8`."""
    word = "".join(text.split())
    if word in SEQUENCE.places:  # 36 is far likelier to be his blue numbers than a triple to short.
        raise BadInput(f"'{text}' is a draw: give the code that it finds, such as G, K or (1*)")
    for code, fielder in ((word, ""), (word[:-1], word[-1:])):
        if (found := cards.batter_code(code)) and fielder in ("", *_FIELDERS):
            looks_like_a_draw = found + fielder in SEQUENCE.places
            return f"{found}B{fielder}" if looks_like_a_draw else found + fielder
    raise BadInput(f"'{text}' is not a batter's code: try G, F, K, BB, 1, (1*) or HR")


def _read_pitch(running: bool, text: str) -> str:
    """A batter's code alone, or after the pitcher's. Alone, D and K are the batter's."""
    words = text.upper().split()
    if running and words == [RUNNERS_GO]:
        return RUNNERS_GO
    first = words[0] if words else ""
    pitch = None if first in ("", "BB") or first.isdigit() else cards.pitcher_code(first)
    if pitch is None or (len(words) == 1 and pitch in ("D", "K")):
        return _read_swing(text)
    rest = "".join(words[1:])
    return f"{pitch} {_TO_COME if rest in ('', _TO_COME) or pitch == 'Z' else _read_swing(rest)}"


def _cards_read(answer: str) -> CardsRead:
    pitch, _, code = answer.rpartition(" ")
    if code in (RUNNERS_GO, _TO_COME):
        return CardsRead(pitch or code)
    if code in cards.BATTER_CODES:
        return CardsRead(pitch or cards.BLANK, code)
    fielder = Position(int(code[-1]))
    return CardsRead(pitch or cards.BLANK, cards.card_result(CardKind.BATTING, code[:-1]), fielder)


def ask_for_pitch(table: GameTable, running: tuple[Base, ...]) -> Rule[CardsRead]:
    """Asks for the batter's code, with any code of the pitcher's that comes first."""
    about, pitchers = "Put any D, K, W or Z from the pitcher's card first.", _PITCHERS
    if table.strikes:
        about += " The pitcher has an extra -1."
    if running:
        number = number_to_run_on(table)
        about += f" If the pitcher's card is drawn on blue {number}, the runners must RUN."
        pitchers += (Option(RUNNERS_GO, RUNNERS_GO, f"blue {number}: the runners must steal"),)
    groups = (*_BATTERS, ("First, from the pitcher's card", pitchers))
    read = partial(_read_pitch, bool(running))
    prompt = f"What does {table.batter_name} do?"
    return _cards_read((yield AskResult(prompt, about, groups, read, "(1*), G6, D 2+, W")))


def ask_for_swing(table: GameTable, move: int) -> Rule[CardsRead]:
    """Asks for the batter's code, once the pitcher's has been dealt with."""
    about = f"Give his code after any move of {move:+}." if move else "Now the batter's card."
    prompt = f"What does {table.batter_name} do?"
    return _cards_read((yield AskResult(prompt, about, _BATTERS, _read_swing, "(1*), G6, K")))
