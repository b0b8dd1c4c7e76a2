"""Which of a year's clubs a code or a name in somebody's file can mean."""

from collections import defaultdict

from hotstove.history.seasons import all_teams
from hotstove.history.stats import TeamListing
from hotstove.history.team_search import other_codes, own_codes, words_of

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


def _club_code(team: TeamListing) -> str:
    code = team.id.partition("-")[2]
    return _RENAMED.get(code, code)


def _words(name: str) -> list[str]:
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
            for code in own_codes(club.id):
                self._codes[code].append(club)
        for club in self._clubs:
            for code in other_codes(club.id):
                self._codes.setdefault(code, [club])
        names: dict[str, set[str]] = defaultdict(set)
        for team in all_teams():
            names[_club_code(team)].add(team.name)
        self._now = {club: set(_words(club.name)) for club in self._clubs}
        self._ever = {
            club: [set(_words(x)) for x in names[_club_code(club)]] for club in self._clubs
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
        words = _words(text)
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
