"""The games in the event files that Hot Stove has written, told apart by their plays."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from hotstove.files.retrosheet.event_writer import UNFINISHED

_PLAYED = ("info,visteam,", "info,hometeam,", "start,", "sub,", "play,")
_REMARKS = ("com,", "info,inputprogvers,")
_RULING = re.compile(r"\((?:UR|TUR|NR|RBI)\)")


@dataclass(frozen=True)
class Exported:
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
        """Of two versions of a game, the later has more."""
        return len(self.plays), self.is_finished

    def is_version_of(self, other: "Exported") -> bool:
        """Whether they have the same plays, as far as one that is unfinished has gone."""
        return (
            self.plays == other.plays
            or (not other.is_finished and self.plays.startswith(other.plays))
            or (not self.is_finished and other.plays.startswith(self.plays))
        )

    def dated(self, game: str, day: str) -> "Exported":
        """The same game under another id and date."""
        new = {"id": game, "info,date": day.replace("-", "/"), "info,number": game[-1]}
        parts = (line.rpartition(",") for line in self.lines)
        return Exported(self.file, tuple(f"{x}{comma}{new.get(x, y)}" for x, comma, y in parts))


def games_in(file: str, text: str) -> Iterator[Exported]:
    for game in re.split(r"(?m)^(?=id,)", text):
        if game:
            yield Exported(file, tuple(game.removesuffix("\r\n").split("\r\n")))


class ExportedGames:
    """One year's games by id, beginning with those of `earlier` exports."""

    def __init__(self, earlier: Iterable[Exported]) -> None:
        self._games = {game.id: game for game in earlier}
        self._earlier = set(self._games)
        self._ids: defaultdict[str, dict[str, None]] = defaultdict(dict)  # By file, in order.
        self._touched: set[str] = set()
        for game in self._games.values():
            self._ids[game.file][game.id] = None

    def get(self, game: str) -> Exported | None:
        return self._games.get(game)

    def put(self, game: Exported) -> None:
        """In place of any that has its id."""
        if old := self._games.get(game.id):
            del self._ids[old.file][old.id]
            self._touched.add(old.file)
        self._games[game.id] = game
        self._ids[game.file][game.id] = None
        self._touched.add(game.file)

    def version_of(self, game: Exported, other_than: str) -> Exported | None:
        """One with the same plays, or else the longest version from an earlier export."""
        versions = []
        for other in (self._games[x] for x in self._ids[game.file] if x != other_than):
            if other.plays == game.plays:
                return other
            if other.id in self._earlier and other.is_version_of(game):
                versions.append(other)
        return max(versions, key=lambda x: x.progress, default=None)

    def update(self, old: Exported, new: Exported) -> None:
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


def _facts(game: Exported) -> list[str]:
    return [line for line in game.lines if not line.startswith(_REMARKS)]
