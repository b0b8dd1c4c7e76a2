"""Splits an event file into games, and each line into its fields. It reads no plays."""

import csv
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hotstove.baseball.team import Player, Team
from hotstove.baseball.terms import Side

Line = tuple[int, list[str]]  # Its number, and its fields.
MOST_LINES = 5000  # In a game. The longest real ones have about 400.
_MOST_FIELDS = 100  # No line that we read has more than 7.

_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", re.ASCII)
_DATE_IN_ID = re.compile(r"(\d{4})(\d\d)(\d\d)\d$", re.ASCII)


class Rosters(NamedTuple):
    """What the files beside an event file say. Either may be empty."""

    players: Mapping[tuple[str, str], Mapping[str, Player]]  # From a year and a club's id.
    clubs: Mapping[tuple[str, str], tuple[str, str]]  # From the same, a city and a name.


class GameText(NamedTuple):
    """One game's lines, not yet read."""

    file: str
    id: str
    lines: list[Line]
    rosters: Rosters

    @property
    def info(self) -> dict[str, str]:
        return {x[1].lower(): x[2] for _, x in self.lines if x[0] == "info" and len(x) > 2}

    def date(self, info: Mapping[str, str]) -> str:
        """As 1980-10-21. The id has it too, and no spreadsheet respells that."""
        found = _DATE.match(info.get("date", "")) or _DATE_IN_ID.search(self.id)
        return f"{found[1]}-{found[2]:0>2}-{found[3]:0>2}" if found else ""

    def club(self, info: Mapping[str, str], side: Side) -> Team:
        code, year = info.get(("visteam", "hometeam")[side], ""), self.date(info)[:4]
        city, nickname = self.rosters.clubs.get((year, code.upper()), ("", code))
        if city[:4].isdigit():  # We export a club from another year with that year.
            year = ""
        words = (year, city, "" if has_words(city, nickname) else nickname)
        return Team(code, " ".join(filter(None, words)), nickname, {})


def has_words(name: str, words: str) -> bool:
    """A nickname is not always last, or spelled alike: the Colt .45s are Houston Colt .45's."""
    return f" {words} ".replace("'", "") in f" {name} ".replace("'", "")


def fields_of(line: str) -> list[str]:
    """A line whose quotes make no sense is split at every comma."""
    if '"' not in line:
        fields = line.split(",")
    elif len(parts := line.split('"')) == 3 and "," not in parts[1]:
        fields = "".join(parts).split(",")
    else:
        try:
            (fields,) = csv.reader([line], skipinitialspace=True, strict=True)
        except csv.Error:
            fields = line.replace('"', "").split(",")
    return list(map(str.strip, fields))


def lines_of(text: str) -> list[str]:
    """str.splitlines would also break at letters of Latin-1, and miscount."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def split_games(file: str, text: str, rosters: Rosters) -> Iterator[GameText]:
    """Comments are dropped. Plays that come before any id make a game whose id is empty."""
    game = GameText(file, "", [], rosters)
    lines = game.lines
    for number, line in enumerate(lines_of(text), 1):
        fields = line.split(",", _MOST_FIELDS)
        if len(lines) > MOST_LINES and "id" not in fields[0].lower():
            continue  # The game will be refused.
        if fields[0] == "play" and " " not in line and "\t" not in line and '"' not in line:
            lines.append((number, fields))
        elif fields[0] != "com":
            fields = fields_of(line)[:_MOST_FIELDS]
            kind = fields[0] = fields[0].lower()
            if kind == "id":
                if game.id or any(x[0] == "play" for _, x in lines):
                    yield game
                game = GameText(file, "".join(fields[1:2]), [], rosters)
                lines = game.lines
            if kind != "com" and any(fields):
                lines.append((number, fields))
    if game.id or any(x[0] == "play" for _, x in lines):
        yield game
