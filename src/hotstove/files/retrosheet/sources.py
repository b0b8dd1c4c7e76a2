"""Finds the real games in an event file, a folder or a zip, with the rosters beside them."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from hotstove.baseball.wording import plural
from hotstove.errors import BadInput
from hotstove.files.io.archives import Member, first_bytes, lone_file, open_folder_or_zip
from hotstove.files.io.sheets import check_lines
from hotstove.files.io.text import head_of, text_of
from hotstove.files.retrosheet.game_text import (
    GameText,
    Rosters,
    lines_of,
    split_games,
)
from hotstove.separators import SEPARATORS

LARGEST_EVENT_FILE = 50_000_000  # A whole season is about 12 MB.
MOST_FILE_LINES, MOST_GAMES = 2_000_000, 20_000
# Each game may bring this many letters, with its rosters. Real ones average under 6,000.
SIZE_A_GAME, SPARE_SIZE = 10_000, 5_000_000
_UNREAD_FILE = 500_000  # What one that is refused counts as.

_EVENT_FILE = re.compile(r".*\.e[vd][a-z]", re.IGNORECASE)
_GAME_START = re.compile(
    rf"^\W?id\W{{0,2}}[{SEPARATORS}].*\s+\W?(version|info)\W", re.IGNORECASE | re.MULTILINE
)


def real_games(path: Path) -> Iterator[GameText | BadInput]:
    """Each game's lines, for `read_game`. A bad file does not stop the rest."""
    try:
        with open_folder_or_zip(path) as members:
            if members is None:
                yield from games_in([lone_file(path)], _beside(path))
            elif files := event_files(members):
                yield from games_in(files, members)
            else:
                yield BadInput(f"{path} holds no Retrosheet event files (.EVA, .EVN and the like).")
    except BadInput as error:
        yield error


def holds_real_games(path: Path) -> bool:
    """Whether this is an event file, or a folder or zip with one in it. It never raises."""
    try:
        with open_folder_or_zip(path) as members:
            if members is not None:
                return bool(event_files(members))
        start = head_of(first_bytes(path, 10_000), 10_000)
    except BadInput:
        return False
    if start.lstrip().startswith("{"):
        return False
    return bool(_EVENT_FILE.fullmatch(path.name)) or _begins_a_game(start)


def _begins_a_game(text: str) -> bool:
    return bool(_GAME_START.search("\n".join(line[:200] for line in lines_of(text[:10_000]))))


def event_files(members: Sequence[Member]) -> list[Member]:
    return [member for member in members if _EVENT_FILE.fullmatch(member.name)]


def games_in(files: Sequence[Member], beside: Sequence[Member]) -> Iterator[GameText | BadInput]:
    """The games of event files, with the rosters that are `beside` them.

    It stops at what is mostly not games, since a small zip can hold a great deal of that.
    """
    rosters, allowed, size = Rosters(beside), SPARE_SIZE, 0
    for file in files:
        if size + rosters.size > allowed:
            yield _too_much(file)
            return
        try:
            text = text_of(file.label, file.read(LARGEST_EVENT_FILE))
            check_lines(file.label, text, MOST_FILE_LINES)
        except BadInput as error:
            size += _UNREAD_FILE
            yield error
            continue
        size += max(len(text), SIZE_A_GAME)
        # Each game has an id line, so at a glance there are no more games than this.
        at_most = allowed + SIZE_A_GAME * min(text.lower().count("id"), MOST_GAMES)
        if size > at_most:
            yield _too_much(file)
            return
        for game in _games_of(file.label, text, rosters):
            if size + rosters.size > at_most:
                yield _too_much(file)
                return
            if isinstance(game, GameText):
                allowed += SIZE_A_GAME
                rosters.fetch(game)
            yield game


def _too_much(file: Member) -> BadInput:
    return BadInput(
        f"{file.label}: reading stops here, as there is too much besides games. The limit is "
        f"{SIZE_A_GAME // 1000} kB for each game, and {SPARE_SIZE // 1_000_000} MB more."
    )


def _games_of(file: str, text: str, rosters: Rosters) -> Iterator[GameText | BadInput]:
    game, box_scores = None, 0
    for number, game in enumerate(split_games(file, text, rosters)):
        if number == MOST_GAMES:
            yield BadInput(f"{file} has more games than the limit of {MOST_GAMES:,}.")
            break
        if game.is_box_score:
            box_scores += 1
        else:
            yield game
    if game is None:
        yield BadInput(f"{file} holds no games: no line begins with 'id,'.")
    if box_scores:
        games = f"{box_scores:,} {plural(box_scores, 'game')}"
        yield BadInput(f"{file} is a box-score event file: it has totals and no plays for {games}.")


def _beside(path: Path) -> list[Member]:
    with contextlib.suppress(BadInput), open_folder_or_zip(path.parent) as members:
        return members or []
    return []
