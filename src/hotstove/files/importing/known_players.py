"""Finds the men of an imported table in the built-in seasons, for what the table leaves out."""

import gzip
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hotstove.baseball.team import Player
from hotstove.bundled import resource
from hotstove.files.importing import names
from hotstove.files.importing.stat_headers import BATTING, COLUMNS, PITCHING
from hotstove.files.importing.stat_tables import StatLine
from hotstove.history.peers import total
from hotstove.history.search import all_teams
from hotstove.history.season_files import season_path
from hotstove.history.seasons import load_season
from hotstove.history.stats import Batting, Pitching, PlayerSeason

_LAHMAN_ID = re.compile(r"[a-z.'_]{3,7}[0-9]{2}")
_PLAYER = re.compile(r'\[\["([^"]+)","([^"]*)","([^"]*)","([LRS])","([LR])"\]')
_TELLING = {BATTING: ("AB", "H", "BB"), PITCHING: ("IP", "H", "BB")}


def years() -> list[int]:
    return sorted({team.year for team in all_teams()})


def season_texts() -> Iterator[tuple[int, bytes]]:
    """Each season as it is stored, the latest first. To search one is quicker than to read it."""
    for year in reversed(years()):
        yield year, gzip.decompress(season_path(resource("seasons"), year).read_bytes())


def players_by_id(ids: Collection[str], likely: int | None) -> dict[str, Player]:
    """Those of Lahman's ids that any season has."""
    found = {}
    if likely in years():
        teams = load_season(likely or 0).teams.values()
        found = {x: man.player for team in teams for x, man in team.players.items() if x in ids}
    wanted = {x for x in ids if x not in found and _LAHMAN_ID.fullmatch(x)}
    for _, text in season_texts() if wanted else ():
        found |= {x[0]: Player(*x) for x in _PLAYER.findall(text.decode()) if x[0] in wanted}
    return found


class Known(NamedTuple):
    """A real man's year."""

    stints: dict[str, PlayerSeason]  # By the id of the club.

    @property
    def chief(self) -> PlayerSeason:
        return max(self.stints.values(), key=lambda stint: stint.batting.games)

    @property
    def batting(self) -> Batting:
        return total((x.batting for x in self.stints.values()), Batting())

    @property
    def pitching(self) -> Pitching:
        return total((x.pitching for x in self.stints.values() if x.pitching), Pitching())

    def has_total(self, line: StatLine) -> bool:
        return _agrees(line, self.batting if line.table == BATTING else self.pitching)

    def has(self, line: StatLine) -> bool:
        """Whether these are his figures, for the year or for one club."""
        parts = (x.batting if line.table == BATTING else x.pitching for x in self.stints.values())
        return self.has_total(line) or any(_agrees(line, part) for part in parts if part)


def _agrees(line: StatLine, real: Batting | Pitching) -> bool:
    fields = COLUMNS[line.table]
    return all(line.counts.get(x) == getattr(real, fields[x]) for x in _TELLING[line.table])


class KnownPlayers:
    """The men of one built-in season. With no year, it knows nobody."""

    def __init__(self, year: int | None) -> None:
        self.year = year
        self._by_id: dict[str, Known] = {}
        self._by_surname = defaultdict(list)
        for club, team in load_season(year).teams.items() if year else ():
            for player, man in team.players.items():
                if not man.stand_in:
                    self._by_id.setdefault(player, Known({})).stints[club] = man
        for known in self._by_id.values():
            self._by_surname[names.name_words(known.chief.player.last)[1]].append(known)

    def find(self, lines: Sequence[StatLine]) -> Known | None:
        """By his id, by his surname and figures, or by his whole name in a table of this year."""
        if not self._by_id:
            return None
        if known := next(filter(None, (self._by_id.get(x.name.id) for x in lines)), None):
            return known
        words = names.name_words(lines[0].name.whole)
        kin = self._by_surname.get(words[1], [])
        telling = [x for x in lines[:8] if x.table in _TELLING and x.counts.get("H")]
        found = [known for known in kin if any(map(known.has, telling))]
        if len(found) != 1 and any(line.year == self.year for line in lines):
            found = [x for x in kin if names.name_words(x.chief.player.name) == words]
        return found[0] if len(found) == 1 else None
