"""Finds a team by its id, by anyone's code for it, or by the words that a fan would type."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from hotstove.baseball.wording import listed
from hotstove.bundled import resource
from hotstove.errors import BadInput
from hotstove.history.seasons import all_teams
from hotstove.history.stats import TeamListing

_CANDIDATES_SHOWN = 6
_SILENT = re.compile("['\u2019\u0300-\u036f]")  # Apostrophes and accents do not end a word.
_WORD = re.compile(r"[^\W_]+")

# By Lahman's code, what MLB, ESPN and FanGraphs write, and a renamed club's other codes.
_OTHER_CODES = {
    "ANA": "LAA CAL",
    "ARI": "AZ ARZ",
    "ATH": "OAK",
    "BRO": "BKN BRK",
    "CAL": "ANA LAA",
    "CHA": "CWS",
    "FLO": "MIA",
    "KC1": "KC",
    "KCA": "KC",
    "LAA": "ANA CAL",
    "LAN": "LA",
    "MIA": "FLO FLA",
    "ML1": "MIL",
    "MON": "MTL",
    "OAK": "ATH",
    "SDN": "SD",
    "SE1": "SEA",
    "SFN": "SF",
    "TBA": "TB TBD TBR",
    "WAS": "WSH",
    "WS1": "WAS",
    "WS2": "WAS WSH",
}
_LONGEST_NAME = 80
_SPELT_OUT = {
    "as": "athletics",
    "chi": "chicago",
    "dbacks": "diamondbacks",
    "kc": "kansas city",
    "la": "los angeles",
    "ny": "new york",
    "pittsburg": "pittsburgh",
    "saint": "st",
    "sd": "san diego",
    "sf": "san francisco",
    "stl": "st louis",
    "tb": "tampa bay",
    "the": "",
}
_LEAGUES = {"a": "AL", "n": "NL"}  # As in "Chicago (A)".
_RENAMED = {"ANA": "LAA", "CAL": "LAA", "ATH": "OAK", "FLO": "MIA"}  # One club, by Lahman's codes.


def find_teams(words: str) -> list[TeamListing]:
    """The teams in which every word begins the year, a word of the name, the id or the league.

    A year may be given by its last two digits, as in "80 phil". No words find every team. If none
    is found, a word may also be anyone's code for a club, as NYY is.
    """
    return [team for team, _ in _matches(words_of(words))]


def resolve_team(text: str) -> TeamListing:
    """The one team that an id or some words mean. Raises BadInput, with candidates, otherwise."""
    words = words_of(text)
    if not words:
        raise BadInput('Name a team, as in "1980 phillies" or 1980-PHI.')
    matches = _matches(words)
    if not matches:
        near = _near_misses(words)
        hint = f"Did you mean {_offered(near)}?" if near else 'Try words such as "1980 phillies".'
        raise BadInput(f'No team matches "{text}". {hint}')

    def closeness(team: TeamListing, keywords: str) -> tuple[bool, int, bool]:
        # The whole name tells the Chicago Giants from the Chicago American Giants.
        whole_name = set(words_of(team.name)) <= set(words)
        whole_words = sum(1 for word in words if f" {word} " in keywords)
        return team.id == text.strip().upper(), whole_words, whole_name

    ranked = [(closeness(team, keywords), team) for team, keywords in matches]
    closest = max(rank for rank, _ in ranked)
    best = [team for rank, team in ranked if rank == closest]
    if len(best) > 1:
        raise BadInput(f'"{text}" matches {len(best)} teams. Did you mean {_offered(best)}?')
    return best[0]


def words_of(text: str) -> list[str]:
    return _WORD.findall(_SILENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


@cache
def _keywords(with_codes: bool) -> list[tuple[TeamListing, str]]:
    """Each team with its words between spaces, so that matching is a search for a substring."""
    names = {name: " ".join(words_of(name)) for name in {team.name for team in all_teams()}}
    found = []
    for team in all_teams():
        words = [str(team.year), team.id[2:4], team.id[5:], team.league, names[team.name]]
        if with_codes:
            words += [*_own_codes(team.id), *_other_codes(team.id)]
        found.append((team, f" {' '.join(words)} ".lower()))
    return found


def _matches(words: Sequence[str], with_codes: bool = False) -> list[tuple[TeamListing, str]]:
    found = _keywords(with_codes)
    for start in (f" {word}" for word in words):
        found = [entry for entry in found if start in entry[1]]
    return found if found or with_codes else _matches(words, with_codes=True)


def _near_misses(words: Sequence[str]) -> list[TeamListing]:
    """The teams that match when one word is cut short, as a misspelt one must be, or left out."""
    for letters in (4, 3, 0):
        for n in reversed(range(len(words))):
            looser = [word for word in (*words[:n], words[n][:letters], *words[n + 1 :]) if word]
            if looser and (found := _matches(looser)):
                return [team for team, _ in found]
    return []


def _offered(teams: Sequence[TeamListing]) -> str:
    names = [f"{team.id} ({team.name}, {team.league})" for team in teams[:_CANDIDATES_SHOWN]]
    if len(teams) > len(names):
        names.append(f"one of {len(teams) - len(names)} more")
    return listed(names, "or")


class _ClubCodes(NamedTuple):
    """What three sources call a club. Only Lahman's is never empty."""

    lahman: str
    retrosheet: str
    reference: str  # Baseball-Reference's.


@cache
def _codes_by_team() -> dict[str, _ClubCodes]:
    """The codes by team id, as packaging/build_codes.py writes them."""
    with (resource("seasons") / "codes.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {f"{year}-{row[0]}": _ClubCodes(*row[:3]) for row in rows for year in row[3].split()}


def retrosheet_code(team: str) -> str:
    """Retrosheet's code for a built-in team, such as 1980-ML4. Empty if it has none."""
    return _codes_by_team()[team].retrosheet


def _own_codes(team: str) -> set[str]:
    """Lahman's, Retrosheet's and Baseball-Reference's codes for a team in its year."""
    return set(filter(None, _codes_by_team()[team]))


def _other_codes(team: str) -> list[str]:
    """The codes that mean a team, unless they are another club's own in that year."""
    return _OTHER_CODES.get(_codes_by_team()[team].lahman, "").split()


def _club_code(team: TeamListing) -> str:
    code = team.id.partition("-")[2]
    return _RENAMED.get(code, code)


def _spelt_out(name: str) -> list[str]:
    words = words_of(name.replace(".", " ").replace("-b", "b").replace("-B", "b"))
    if len(words) > 1 and len(words[0]) == len(words[1]) == 1:  # N.Y.
        words[:2] = [words[0] + words[1]]
    return " ".join(_SPELT_OUT.get(word, word) for word in words).split()


class ClubNames:
    """The clubs of one year, by their codes, names, cities and nicknames."""

    def __init__(self, year: int) -> None:
        self._clubs = [team for team in all_teams() if team.year == year]
        self._codes: dict[str, list[TeamListing]] = defaultdict(list)
        for club in self._clubs:
            for code in _own_codes(club.id):
                self._codes[code].append(club)
        for club in self._clubs:
            for code in _other_codes(club.id):
                self._codes.setdefault(code, [club])
        names: dict[str, set[str]] = defaultdict(set)
        for team in all_teams():
            names[_club_code(team)].add(team.name)
        self._now = {club: set(_spelt_out(club.name)) for club in self._clubs}
        self._ever = {
            club: [set(_spelt_out(x)) for x in names[_club_code(club)]] for club in self._clubs
        }
        self._known = {word for names in self._ever.values() for name in names for word in name}
        self._found: dict[tuple[str, str], list[TeamListing]] = {}

    def meant_by(self, text: str, league: str = "") -> list[TeamListing]:
        """The clubs that `text` can mean. Several, if neither it nor `league` settles which."""
        if (text, league) not in self._found:
            clubs = self._look_up(text) if len(text) <= _LONGEST_NAME else []
            self._found[text, league] = [x for x in clubs if x.league == league.upper()] or clubs
        return self._found[text, league]

    def _look_up(self, text: str) -> list[TeamListing]:
        code = "".join(words_of(text)).upper()
        by_id = [x for x in self._clubs if x.id.replace("-", "") == code]
        if clubs := self._codes.get(code) or by_id:
            return clubs
        words = _spelt_out(text)
        if not words:
            return []
        league = _LEAGUES.get(words[-1], words[-1].upper())
        in_league = [club for club in self._clubs if club.league == league]
        if in_league and len(words) > 1:
            return self._named(set(words[:-1]), in_league)
        return self._named(set(words), self._clubs)

    def _named(self, words: set[str], clubs: list[TeamListing]) -> list[TeamListing]:
        """The clubs with this whole name, or else this part, or else this name in another year."""
        if not words <= self._known:
            return []
        return (
            [x for x in clubs if words == self._now[x]]
            or [x for x in clubs if words <= self._now[x]]
            or [x for x in clubs if any(words <= name for name in self._ever[x])]
        )
