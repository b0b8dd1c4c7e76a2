"""What the built-in seasons say of imported statistics: their men, year and league."""

import gzip
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hotstove.baseball.team import Player
from hotstove.baseball.wording import listed
from hotstove.bundled import resource
from hotstove.errors import BadInput
from hotstove.files.importing import names
from hotstove.files.importing.cells import Report, SheetCell, some_of
from hotstove.files.importing.stat_tables import BATTING, COLUMNS, PITCHING, StatLine
from hotstove.history.seasons import all_teams, load_season, season_path
from hotstove.history.stats import Batting, Pitching, PlayerSeason, TeamListing, sum_lines

_LAHMAN_ID = re.compile(r"[a-z.'_]{3,7}[0-9]{2}")
_PLAYER = re.compile(r'\[\["([^"]+)","([^"]*)","([^"]*)","([LRS])","([LR])"\]')
_TELLING = {BATTING: ("AB", "H", "BB"), PITCHING: ("IP", "H", "BB")}
_REGULARS = 9
_YEARS_TRIED = 6
_PITCHERS_BATTED = 50  # At-bats, for a whole staff.


def built_in_years() -> list[int]:
    return sorted({team.year for team in all_teams()})


def _season_texts() -> Iterator[tuple[int, bytes]]:
    """Each season as it is stored, the latest first. To search one is quicker than to read it."""
    for year in reversed(built_in_years()):
        yield year, gzip.decompress(season_path(resource("seasons"), year).read_bytes())


def with_names_and_hands(
    lines: Sequence[StatLine], roster: Sequence[names.Person], report: Report
) -> list[StatLine]:
    """The lines, filled in from the roster. A bare id is named from the built-in seasons."""
    by_id = {x.name.id: x for x in roster if x.name.id}
    by_name = {x.name.key: x for x in roster}
    nameless = {x.name.id: x.year for x in lines if x.is_nameless and x.name.id not in by_id}
    real = _players_by_id(nameless, next(iter(nameless.values()))) if nameless else {}
    for player in real.values():
        hands = {"bats": SheetCell(player.bats), "throws": SheetCell(player.throws)}
        by_id[player.id] = names.Person(names.Name(player.first, player.last, id=player.id), hands)
    if unknown := [x for x in nameless if x not in real]:
        report.note(f"No name is known for {some_of(unknown)}, so the id stands as the name.")

    def filled(line: StatLine) -> StatLine:
        person = by_id.get(line.name.id) or by_name.get(line.name.key)
        if person is None:
            return line
        name = person.name._replace(id=line.name.id) if line.is_nameless else line.name
        return line._replace(name=name, cells={**person.hands, **line.cells})

    return list(map(filled, lines))


def _players_by_id(ids: Collection[str], likely: int | None) -> dict[str, Player]:
    """The players behind those of Lahman's ids that any season has."""
    found = {}
    if likely in built_in_years():
        teams = load_season(likely or 0).teams.values()
        found = {x: man.player for team in teams for x, man in team.players.items() if x in ids}
    wanted = {x for x in ids if x not in found and _LAHMAN_ID.fullmatch(x)}
    for _, text in _season_texts() if wanted else ():
        found |= {x[0]: Player(*x) for x in _PLAYER.findall(text.decode()) if x[0] in wanted}
    return found


class RealPlayer(NamedTuple):
    """A real man's year."""

    stints: dict[str, PlayerSeason]  # By the id of the club.

    @property
    def chief(self) -> PlayerSeason:
        return max(self.stints.values(), key=lambda stint: stint.batting.games)

    @property
    def batting(self) -> Batting:
        return sum_lines((x.batting for x in self.stints.values()), Batting())

    @property
    def pitching(self) -> Pitching:
        return sum_lines((x.pitching for x in self.stints.values() if x.pitching), Pitching())

    def has_total(self, line: StatLine) -> bool:
        return _agrees(line, self.batting if line.table == BATTING else self.pitching)

    def has(self, line: StatLine) -> bool:
        """Whether these are his figures, for the year or for one club."""
        parts = (x.batting if line.table == BATTING else x.pitching for x in self.stints.values())
        return self.has_total(line) or any(_agrees(line, part) for part in parts if part)


def _agrees(line: StatLine, real: Batting | Pitching) -> bool:
    fields = COLUMNS[line.table]
    return all(line.counts.get(x) == getattr(real, fields[x]) for x in _TELLING[line.table])


class RealPlayers:
    """The men of one built-in season. With no year, it knows nobody."""

    def __init__(self, year: int | None) -> None:
        self.year = year
        self._by_id: dict[str, RealPlayer] = {}
        self._by_surname = defaultdict(list)
        for club, team in load_season(year).teams.items() if year else ():
            for player, man in team.players.items():
                if not man.stand_in:
                    self._by_id.setdefault(player, RealPlayer({})).stints[club] = man
        for known in self._by_id.values():
            self._by_surname[names.name_words(known.chief.player.last)[1]].append(known)

    def find(self, lines: Sequence[StatLine]) -> RealPlayer | None:
        """The real man, by id, by surname and figures, or by name in a table of this year."""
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


def nearest_year(year: int) -> int:
    return min(built_in_years(), key=lambda known: abs(known - year))


def leagues(year: int) -> list[str]:
    return sorted({team.league for team in all_teams() if team.year == year})


def told_year(men: Sequence[PlayerSeason], hints: Sequence[str]) -> int | None:
    """The year of the real team that these men were, or else one that `hints` name."""
    figures = re.findall(r"(?<![0-9])(?:18[7-9]|19[0-9]|20[0-9])[0-9](?![0-9])", " ".join(hints))
    hinted = [nearest_year(int(figure)) for figure in figures[:1]]
    real = _real_team(men, hinted) or _real_team(men, _likely(men))
    return real.year if real else next(iter(hinted), None)


def league_for(men: Sequence[PlayerSeason], hints: Sequence[str], year: int, chosen: str) -> str:
    """The league that was chosen, or the real team's, or one that `hints` name. Raises BadInput."""
    load_season(year)  # It says so if there is none.
    played = leagues(year)
    if chosen:
        if named := [x for x in played if x.casefold() == chosen.casefold()]:
            return named[0]
        raise BadInput(f"{year} has no league '{chosen}'. It has {listed(played)}.")
    real = _real_team(men, [year])
    batted = sum(man.batting.at_bats for man in men if man.chiefly_pitcher) >= _PITCHERS_BATTED
    words = re.findall("[A-Z]+", " ".join(hints).upper())
    wishes = [real.league if real else "", *words, "NL" if batted else "AL", "NL", played[0]]
    return next(wish for wish in wishes if wish in played)


def _likely(men: Sequence[PlayerSeason]) -> list[int]:
    """The years that have most of these names. Looking is much quicker than reading a season."""
    wanted = [f'"{man.player.first}","{man.player.last}"'.lower().encode() for man in men[:30]]
    found = {year: sum(map(text.lower().__contains__, wanted)) for year, text in _season_texts()}
    best = sorted(found, key=lambda year: (-found[year], year))[:_YEARS_TRIED]
    return [year for year in best if 2 * found[year] > len(wanted)]


def _real_team(men: Sequence[PlayerSeason], tried: Sequence[int]) -> TeamListing | None:
    """The team that had most of these regulars, with these very at-bats."""

    def marks(players: Sequence[PlayerSeason]) -> set[tuple[int, int]]:
        regulars = sorted(players, key=lambda man: -man.batting.at_bats)[:_REGULARS]
        return {(man.batting.at_bats, man.batting.hits) for man in regulars}

    teams = (team for year in tried for team in load_season(year).teams.values())
    ours = marks(men)
    alike = (x for x in teams if 2 * len(ours & marks(list(x.players.values()))) > _REGULARS)
    return next((team.listing for team in alike), None)
