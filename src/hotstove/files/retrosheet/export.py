"""Exports games as the event, roster and team files of a Retrosheet season."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import chain, count, product
from pathlib import Path
from string import ascii_uppercase, digits
from typing import NamedTuple

from hotstove.baseball.field import Position, Side
from hotstove.baseball.record import RealGame, Record, Setup
from hotstove.baseball.team import Team
from hotstove.errors import BadInput
from hotstove.files.command_output import MANIFEST, OutputFolder
from hotstove.files.io.locks import locked
from hotstove.files.retrosheet.game_text import has_words
from hotstove.files.retrosheet.game_writer import UNFINISHED, ExportIds, as_field, write_game
from hotstove.history.seasons import load_season
from hotstove.history.stats import TeamSeason

_YEAR = re.compile(r"(1[89]|2\d)\d\d", re.ASCII)
_REAL_ID = re.compile(r"[A-Z0-9]{3}\d{9}", re.ASCII)
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_NO_YEAR = "2000"  # For a home team that has none in its name.
_PLAYED = ("info,visteam,", "info,hometeam,", "start,", "sub,", "play,")
_REMARKS = ("com,", "info,inputprogvers,")
_RULING = re.compile(r"\((?:UR|TUR|NR|RBI)\)")


def export_games(
    games: Sequence[tuple[str, Record]],
    folder: Path,
    replace: bool = False,
    inputs: Iterable[Path] = (),
) -> list[Path]:
    """Adds games, each given with its id, to those exported there. Returns the files written.

    `replace` and `inputs` are as for `OutputFolder`. Raises BadInput.
    """
    with locked(folder / MANIFEST):  # Or one of two exports would drop the other's games.
        target = OutputFolder(folder, replace, inputs)
        season = _SeasonExport(target)
        # Real games go first, so that they keep their own ids and their clubs'.
        ordered = sorted(games, key=lambda game: not _is_real(*game))
        placed = [season.place(record, _is_real(game, record)) for game, record in ordered]
        target.check(season.names())
        for game in placed:
            season.add(game)
        return target.write(season.contents())


def _is_real(game: str, record: Record) -> bool:
    """Whether it is the real game. One that someone has taken over has another id."""
    real = record.setup.real_game
    return bool(
        real and real.id == game and _REAL_ID.fullmatch(game) and _DATE.fullmatch(real.date)
    )


class _PlacedGame(NamedTuple):
    """A game whose clubs have their codes, so that its files are known."""

    record: Record
    real: RealGame | None  # If it is to keep that id and date.
    year: str
    clubs: tuple[str, str]
    players: tuple[Mapping[str, str], Mapping[str, str]]
    file: str


@dataclass(frozen=True)
class _ExportedGame:
    """One game's lines, and the name of the event file that holds them."""

    file: str
    lines: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.lines[0].removeprefix("id,")

    @property
    def date(self) -> str:
        return next(x for x in self.lines if x.startswith("info,date,")).rpartition(",")[2]

    @property
    def is_tabletop(self) -> bool:
        """Whether it was played with cards from the start, so that its date is made up."""
        return "info,tabletop,true" in self.lines

    @cached_property
    def is_finished(self) -> bool:
        return UNFINISHED not in self.lines

    @cached_property
    def plays(self) -> str:
        """The lines of its clubs, lineups, changes and plays, less what a scorer may overrule."""
        played = (x for x in self.lines if x.startswith(_PLAYED) and not x.endswith(",NP"))
        return _RULING.sub("", "".join(f"{line}\n" for line in played))

    @property
    def progress(self) -> tuple[int, bool]:
        """How far it has gone. Of two versions of a game, the later has more."""
        return len(self.plays), self.is_finished

    def is_version_of(self, other: "_ExportedGame") -> bool:
        """Whether they have the same plays, as far as one that is unfinished has gone."""
        return (
            self.plays == other.plays
            or (not other.is_finished and self.plays.startswith(other.plays))
            or (not self.is_finished and other.plays.startswith(self.plays))
        )

    def dated(self, game: str, day: str) -> "_ExportedGame":
        """The same game under another id and date."""
        new = {"id": game, "info,date": day.replace("-", "/"), "info,number": game[-1]}
        parts = (line.rpartition(",") for line in self.lines)
        return _ExportedGame(
            self.file, tuple(f"{x}{comma}{new.get(x, y)}" for x, comma, y in parts)
        )


class _ExportedYear:
    """One year's games by id, beginning with those of `earlier` exports."""

    def __init__(self, earlier: Iterable[_ExportedGame]) -> None:
        self._games = {game.id: game for game in earlier}
        self._earlier = set(self._games)
        self._ids: defaultdict[str, dict[str, None]] = defaultdict(dict)  # By file, in order.
        self._touched: set[str] = set()
        for game in self._games.values():
            self._ids[game.file][game.id] = None

    def get(self, game: str) -> _ExportedGame | None:
        return self._games.get(game)

    def put(self, game: _ExportedGame) -> None:
        """Adds a game, in place of any that has its id."""
        if old := self._games.get(game.id):
            del self._ids[old.file][old.id]
            self._touched.add(old.file)
        self._games[game.id] = game
        self._ids[game.file][game.id] = None
        self._touched.add(game.file)

    def version_of(self, game: _ExportedGame, other_than: str) -> _ExportedGame | None:
        """One with the same plays, or else the longest version from an earlier export."""
        versions = []
        for other in (self._games[x] for x in self._ids[game.file] if x != other_than):
            if other.plays == game.plays:
                return other
            if other.id in self._earlier and other.is_version_of(game):
                versions.append(other)
        return max(versions, key=lambda x: x.progress, default=None)

    def update(self, old: _ExportedGame, new: _ExportedGame) -> None:
        """A game takes on later plays and rulings. It keeps its id, and never loses a play."""
        new = new.dated(old.id, old.date)
        overruled = new.progress == old.progress and _facts(new) != _facts(old)
        self.put(new if overruled or new.progress > old.progress else old)

    def files(self) -> dict[str, list[str]]:
        """The lines of each event file that this export has a game in."""
        return {
            name: [line for game in sorted(self._ids[name]) for line in self._games[game].lines]
            for name in sorted(self._touched)
        }


class _SeasonExport:
    """The files of one export, on top of those that earlier ones left in the folder."""

    def __init__(self, folder: OutputFolder) -> None:
        self._folder = folder
        self._years: dict[str, _ExportedYear] = {}
        self._tables: dict[str, dict[str, list[str]]] = {}  # Rosters and TEAM files, by name.
        self._event_files: set[str] = set()
        self._fixtures: dict[tuple[str, str], Iterator[tuple[str, str]]] = {}

    def names(self) -> list[str]:
        return sorted([*self._event_files, *self._tables])

    def contents(self) -> dict[str, bytes]:
        """Each file's bytes. Event files come last, so a crash leaves none without its rosters."""
        files = {
            name: [",".join(rows[key]) for key in sorted(rows)]
            for name, rows in self._tables.items()
        }
        for games in self._years.values():
            files |= games.files()
        return {name: "".join(f"{x}\r\n" for x in lines).encode() for name, lines in files.items()}

    def place(self, record: Record, is_real: bool) -> _PlacedGame:
        setup = record.setup
        real = setup.real_game if is_real else None
        year = real.date[:4] if real else _year_of(setup.teams[Side.HOME]) or _NO_YEAR
        home = self._club(year, setup.teams[Side.HOME])
        away = self._club(year, setup.teams[Side.AWAY], opponent=home)
        league = self._table(f"TEAM{year}")[home][1]
        players = _player_ids(setup)
        placed = _PlacedGame(record, real, year, (away, home), players, f"{year}{home}.EV{league}")
        self._event_files.add(placed.file)
        for side in Side:
            self._enrol(year, setup, side, placed.clubs[side], players[side])
        return placed

    def add(self, placed: _PlacedGame) -> None:
        record, real, year, clubs, players, file = placed
        games = self._games(year)
        name, day = real or ("?", "?")  # Any other game is dated once it is known to be new.
        ids = ExportIds(name, day, clubs, players)
        game = _ExportedGame(file, tuple(write_game(record, ids)))
        if real:
            holder = games.get(real.id)
            if holder and holder.is_tabletop:  # Its date was made up, and this one is not.
                games.put(holder.dated(*self._free_day(year, real.id[:3])))
            if holder is None or holder.is_tabletop:
                games.put(game)
                return
            if holder.is_version_of(game):
                games.update(holder, game)
                return
        # A game that was taken over is not the real one, however much of it they share.
        source = record.setup.real_game.id if record.setup.real_game else ""
        if old := games.version_of(game, other_than=source):
            games.update(old, game)
        else:
            games.put(game.dated(*self._free_day(year, clubs[Side.HOME], other_than=source)))

    def _games(self, year: str) -> _ExportedYear:
        """A year's games, starting with those of our earlier exports here."""
        if year not in self._years:
            names = [x for x in self._folder.names() if re.fullmatch(rf"{year}...\.EV.", x)]
            earlier = [game for x in names for game in _games_in(x, self._folder.own_text(x))]
            self._years[year] = _ExportedYear(earlier)
        return self._years[year]

    def _free_day(self, year: str, home: str, other_than: str = "") -> tuple[str, str]:
        fixtures = self._fixtures.setdefault((year, home), _fixtures(int(year), home))
        return next(x for x in fixtures if x[0] != other_than and not self._games(year).get(x[0]))

    def _table(self, name: str) -> dict[str, list[str]]:
        """A roster or list of clubs. It starts with our earlier rows, which old games need."""
        if name not in self._tables:
            rows = (line.split(",") for line in self._folder.own_text(name).splitlines())
            self._tables[name] = {row[0]: row for row in rows if len(row) > 3}
        return self._tables[name]

    def _club(self, year: str, team: Team, opponent: str = "") -> str:
        """A club's code. A file has one year, so a club from another keeps that in its name."""
        season = _built_in(team)
        name, nickname = as_field(team.name).removeprefix(f"{year} "), as_field(team.nickname)
        city = name.removesuffix(nickname).strip()
        if not has_words(name, nickname):
            city, _, nickname = name.rpartition(" ")
        league = "A" if season and season.listing.league == "AL" else "N"
        usual = (season and season.retrosheet_id) or team.id.rpartition("-")[2]
        usual = re.sub("[^A-Z0-9]", "", usual.upper())[:3].ljust(3, "X")
        spares = product(usual[0] + ascii_uppercase, usual[1] + digits, digits[2:] + digits[:2])
        clubs = self._table(f"TEAM{year}")
        for code in chain([usual], map("".join, spares)):
            row = [code, league, city, nickname]
            if code != opponent and clubs.setdefault(code, row) == row:
                return code
        raise BadInput(f"{year} has too many clubs for one folder.")

    def _enrol(
        self, year: str, setup: Setup, side: Side, code: str, ids: Mapping[str, str]
    ) -> None:
        lineup = setup.lineups[side]
        positions = {lineup.pitcher: Position.PITCHER, **dict(lineup.order)}
        roster = self._table(f"{code}{year}.ROS")
        for man in setup.teams[side].players.values():
            player = ids[man.id]
            hands = ("B" if man.bats == "S" else man.bats, man.throws)
            row = [player, as_field(man.last), as_field(man.first), *hands, code]
            known = roster.get(player, ["X"])[-1]
            roster[player] = [*row, positions[man.id].code if man.id in positions else known]


def _year_of(team: Team) -> str:
    return team.name[:4] if _YEAR.fullmatch(team.name[:4]) else ""


def _built_in(team: Team) -> TeamSeason | None:
    try:
        teams = load_season(int(_year_of(team) or 0)).teams
    except BadInput:
        return None
    by_code = (season for season in teams.values() if season.retrosheet_id == team.id)
    return teams.get(team.id) or next(by_code, None)


def _fixtures(year: int, home: str) -> Iterator[tuple[str, str]]:
    """Ids and dates for games that have none: one a day from April, then a second, and so on."""
    days = [date(year, 4, 1) + timedelta(days) for days in range(275)]
    for number, day in product(range(10), days):
        yield f"{home}{day:%Y%m%d}{number}", day.isoformat()
    raise BadInput(f"One folder holds at most {10 * len(days):,} home games of a club.")


def _player_ids(setup: Setup) -> tuple[Mapping[str, str], Mapping[str, str]]:
    """Our ids. Chadwick would merge a man who is on both sides, so the visitor's gets a number."""
    taken: set[str] = set()
    ids: tuple[dict[str, str], dict[str, str]] = ({}, {})
    for side in (Side.HOME, Side.AWAY):
        for player in setup.teams[side].players:
            bare = unicodedata.normalize("NFKD", player).encode("ascii", "ignore").decode()
            usual = as_field(bare).replace(" ", "-") or "player"
            names = chain([usual], (f"{usual}-{n}" for n in count(2)))
            ids[side][player] = next(name for name in names if name not in taken)
            taken.add(ids[side][player])
    return ids


def _games_in(file: str, text: str) -> Iterator[_ExportedGame]:
    for game in re.split(r"(?m)^(?=id,)", text):
        if game:
            yield _ExportedGame(file, tuple(game.removesuffix("\r\n").split("\r\n")))


def _facts(game: _ExportedGame) -> list[str]:
    return [line for line in game.lines if not line.startswith(_REMARKS)]
