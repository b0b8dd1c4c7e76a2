"""A season's games on disk, and the index that spares us reading them.

The index has a line for each result, with the checksum of the game's file. It is only added to,
and a line that is lost, torn or out of date is made again from the game.
"""

import contextlib
import json
import os
import re
import zlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.games.game_format import LARGEST_GAME
from hotstove.files.games.paths import GAME_NAME, GAMES, game_path, number_in
from hotstove.files.io.storage import cause_of, read_bytes, unwritable, write_atomically
from hotstove.league.results import GameResult, PlayerGame, ResultSource, TeamGame
from hotstove.league.usage.rest import Absences

INDEX = "index.jsonl"
_HEADING = b'{"format":"hotstove-season-index","version":1}'
_LARGEST_INDEX = 100_000_000
_LINE = re.compile(rb"\[([0-9]{1,10}),(\[.*?\]),\t(.*)\]")
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_UNWANTED = frozenset(("PO", "A", "DP", "TP"))


class GameStore:
    def __init__(self, folder: Path) -> None:
        self._folder, self._games = folder, folder / GAMES
        self._unsynced: list[Path] = []
        self._lines = 0
        self._stamps: dict[int, tuple[int, int] | None] = {}

    def path_of(self, number: int) -> Path:
        return game_path(self._folder, number)

    def _names(self) -> list[str]:
        try:
            return [entry.name for entry in self._games.iterdir()]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise BadInput(f"{self._games} cannot be read: {cause_of(error)}.") from None

    def numbers(self) -> list[int]:
        """Of the games that have files. Raises BadInput."""
        return sorted({int(found[1]) for x in self._names() if (found := GAME_NAME.fullmatch(x))})

    def copied(self) -> list[int]:
        """The games that have a second file, as a sync program leaves. Raises BadInput."""
        others = (name for name in self._names() if not GAME_NAME.fullmatch(name))
        return sorted(set(filter(None, map(number_in, others))))

    def _stamp(self, number: int) -> tuple[int, int] | None:
        try:
            found = self.path_of(number).stat()
        except OSError:
            return None
        return found.st_mtime_ns, found.st_size

    def mark_seen(self, number: int) -> None:
        self._stamps[number] = self._stamp(number)

    def changed(self) -> list[int]:
        """The games whose files have been written since they were last seen. Raises BadInput."""
        return [x for x in self.numbers() if self._stamp(x) != self._stamps.get(x)]

    def content(self, number: int) -> bytes:
        return read_bytes(self.path_of(number), LARGEST_GAME)

    def put(self, number: int, content: bytes) -> None:
        """Whole or not at all, and safe from a crash. `sync` makes it safe from a power cut."""
        path, temporary = self.path_of(number), self._games / ".writing.tmp"
        try:
            if not self._unsynced:
                self._games.mkdir(exist_ok=True)
            temporary.write_bytes(content)
            temporary.replace(path)
        except OSError as error:
            raise unwritable(path, error) from None
        self._unsynced.append(path)
        self.mark_seen(number)

    def sync(self) -> None:
        for path in (*self._unsynced, *[self._games] * bool(self._unsynced)):
            with contextlib.suppress(OSError):  # Not every system can sync a folder.
                file = os.open(path, os.O_RDONLY if path is self._games else os.O_RDWR)
                try:
                    os.fsync(file)
                finally:
                    os.close(file)
        self._unsynced.clear()

    def indexed(self) -> dict[int, tuple[int, GameResult | None]]:
        """For each game, its file's checksum and its result, or None if it was taken back."""
        try:
            heading, *lines = read_bytes(self._folder / INDEX, _LARGEST_INDEX).split(b"\n")
        except BadInput:
            return {}
        found: dict[int, tuple[int, GameResult | None]] = {}
        for line in lines if heading == _HEADING else ():
            parts = _LINE.fullmatch(line)
            if parts and zlib.crc32(parts[2] + parts[3]) == int(parts[1]):
                number, checksum, *head = json.loads(parts[2])
                found[number] = checksum, _result(head, parts[3]) if head else None
        self._lines = len(lines)
        return found

    def note(self, number: int, checksum: int, result: GameResult | None) -> None:
        """The game is safe without it, so a failure is no matter."""
        with contextlib.suppress(OSError), (self._folder / INDEX).open("ab") as file:
            file.write(_HEADING * (not file.tell()) + _line(number, checksum, result))

    def tidy(self, results: Iterable[tuple[int, int, GameResult]], count: int, stale: bool) -> None:
        """Writes the index afresh if it was out of date, or is mostly old lines."""
        if stale or self._lines > 2 * count + 100:
            with contextlib.suppress(OSError):
                lines = b"".join(_line(*entry) for entry in results)
                write_atomically(self._folder / INDEX, _HEADING + lines)


def _line(number: int, checksum: int, result: GameResult | None) -> bytes:
    """It begins with its line break, so one that was torn cannot spoil the next."""
    head: list[object] = [number, checksum]
    parts = []
    if result:
        head += [*result.teams, *result.runs, result.innings, result.final, result.source]
        for stints, to_miss in result.parts:
            lines = [
                (man, at, +pitched, {x: y for x, y in stats.items() if y and x not in _UNWANTED})
                for man, at, pitched, stats in stints
            ]
            parts.append((lines, to_miss))
    first, rest = _compact(head).encode(), _compact(parts).encode()
    return b"\n[%d,%s,\t%s]" % (zlib.crc32(first + rest), first, rest)


def _result(head: list, rest: bytes) -> GameResult:  # type: ignore[type-arg]
    away, home, away_runs, home_runs, innings, final, source = head
    runs = away_runs, home_runs
    return GameResult(
        (away, home), runs, innings, final, ResultSource(source), partial(_parts, rest)
    )


def _parts(text: bytes) -> list[TeamGame]:
    return [TeamGame(list(map(PlayerGame._make, x)), Absences(*y)) for x, y in json.loads(text)]
