"""The built-in season and league that imported statistics are measured against."""

import gzip
import re
from collections.abc import Sequence

from hotstove.bundled import resource
from hotstove.errors import BadInput
from hotstove.files.importing.cells import listed
from hotstove.history.search import all_teams
from hotstove.history.season_files import season_path
from hotstove.history.seasons import load_season
from hotstove.history.stats import PlayerSeason, TeamListing

_REGULARS = 9
_YEARS_TRIED = 6
_PITCHERS_BATTED = 50  # At-bats, for a whole staff.


def years() -> list[int]:
    return sorted({team.year for team in all_teams()})


def leagues(year: int) -> list[str]:
    return sorted({team.league for team in all_teams() if team.year == year})


def yardstick(
    men: Sequence[PlayerSeason], hints: Sequence[str], year: int | None, league: str
) -> tuple[int, str]:
    """What he chose. Failing that: the real team's, one that `hints` name, or the latest."""
    known = years()
    if year is not None and year not in known:
        raise BadInput(
            f"There is no {year} season. The seasons run from {known[0]} to {known[-1]}."
        )
    figures = re.findall(r"(?<![0-9])(?:18[7-9]|19[0-9]|20[0-9])[0-9](?![0-9])", " ".join(hints))
    hinted = [min(known, key=lambda x: abs(x - int(figure))) for figure in figures[:1]]
    real = _real_team(men, [year] if year else hinted)
    if not real and not year:
        real = _real_team(men, _likely(men))
    year = year or (real.year if real else (*hinted, known[-1])[0])
    played = leagues(year)
    if league:
        if chosen := [x for x in played if x.casefold() == league.casefold()]:
            return year, chosen[0]
        raise BadInput(f"{year} has no league '{league}'. It has {listed(played)}.")
    batted = sum(man.batting.at_bats for man in men if man.chiefly_pitcher) >= _PITCHERS_BATTED
    words = re.findall("[A-Z]+", " ".join(hints).upper())
    wishes = [real.league if real else "", *words, "NL" if batted else "AL", "NL", played[0]]
    return year, next(wish for wish in wishes if wish in played)


def _regulars(men: Sequence[PlayerSeason]) -> list[PlayerSeason]:
    return sorted(men, key=lambda man: -man.batting.at_bats)[:_REGULARS]


def _likely(men: Sequence[PlayerSeason]) -> list[int]:
    """The years that have most of these names. Looking is much quicker than reading a season."""
    wanted = [f'"{man.player.first}","{man.player.last}"'.lower().encode() for man in men[:30]]
    found = {}
    for year in years():
        text = gzip.decompress(season_path(resource("seasons"), year).read_bytes()).lower()
        found[year] = sum(name in text for name in wanted)
    best = sorted(found, key=lambda year: -found[year])[:_YEARS_TRIED]
    return [year for year in best if 2 * found[year] > len(wanted)]


def _real_team(men: Sequence[PlayerSeason], tried: Sequence[int]) -> TeamListing | None:
    """The team that had most of these regulars, with these very at-bats."""

    def marks(players: Sequence[PlayerSeason]) -> set[tuple[int, int]]:
        return {(man.batting.at_bats, man.batting.hits) for man in _regulars(players)}

    teams = (team for year in tried for team in load_season(year).teams.values())
    ours = marks(men)
    alike = (x for x in teams if 2 * len(ours & marks(list(x.players.values()))) > _REGULARS)
    return next((team.listing for team in alike), None)
