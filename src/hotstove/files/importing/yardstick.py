"""The built-in season and league that imported statistics are measured against."""

import re
from collections.abc import Sequence

from hotstove.errors import BadInput
from hotstove.files.importing.cells import listed
from hotstove.files.importing.known_players import season_texts, years
from hotstove.history.search import all_teams
from hotstove.history.seasons import load_season
from hotstove.history.stats import PlayerSeason, TeamListing

_REGULARS = 9
_YEARS_TRIED = 6
_PITCHERS_BATTED = 50  # At-bats, for a whole staff.


def nearest_year(year: int) -> int:
    return min(years(), key=lambda known: abs(known - year))


def leagues(year: int) -> list[str]:
    return sorted({team.league for team in all_teams() if team.year == year})


def told_year(men: Sequence[PlayerSeason], hints: Sequence[str]) -> int | None:
    """The real team's, or else one that `hints` name."""
    figures = re.findall(r"(?<![0-9])(?:18[7-9]|19[0-9]|20[0-9])[0-9](?![0-9])", " ".join(hints))
    hinted = [nearest_year(int(figure)) for figure in figures[:1]]
    real = _real_team(men, hinted) or _real_team(men, _likely(men))
    return real.year if real else next(iter(hinted), None)


def league_for(men: Sequence[PlayerSeason], hints: Sequence[str], year: int, chosen: str) -> str:
    """What he chose. Failing that: the real team's, or one that `hints` name. Raises BadInput."""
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


def _regulars(men: Sequence[PlayerSeason]) -> list[PlayerSeason]:
    return sorted(men, key=lambda man: -man.batting.at_bats)[:_REGULARS]


def _likely(men: Sequence[PlayerSeason]) -> list[int]:
    """The years that have most of these names. Looking is much quicker than reading a season."""
    wanted = [f'"{man.player.first}","{man.player.last}"'.lower().encode() for man in men[:30]]
    found = {}
    for year, text in season_texts():
        found[year] = sum(map(text.lower().__contains__, wanted))
    best = sorted(found, key=lambda year: (-found[year], year))[:_YEARS_TRIED]
    return [year for year in best if 2 * found[year] > len(wanted)]


def _real_team(men: Sequence[PlayerSeason], tried: Sequence[int]) -> TeamListing | None:
    """The team that had most of these regulars, with these very at-bats."""

    def marks(players: Sequence[PlayerSeason]) -> set[tuple[int, int]]:
        return {(man.batting.at_bats, man.batting.hits) for man in _regulars(players)}

    teams = (team for year in tried for team in load_season(year).teams.values())
    ours = marks(men)
    alike = (x for x in teams if 2 * len(ours & marks(list(x.players.values()))) > _REGULARS)
    return next((team.listing for team in alike), None)
