"""The codes by which Lahman, Retrosheet, the reference sites and the broadcasters know a club."""

import csv
from functools import cache
from typing import NamedTuple

from hotstove.bundled import resource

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


class ClubCodes(NamedTuple):
    """What three sources call a club. Only Lahman's is never empty."""

    lahman: str
    retrosheet: str
    reference: str  # Baseball-Reference's.


@cache
def _by_team() -> dict[str, ClubCodes]:
    """The codes by team id, as packaging/build_codes.py writes them."""
    with (resource("seasons") / "codes.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {f"{year}-{row[0]}": ClubCodes(*row[:3]) for row in rows for year in row[3].split()}


def retrosheet_code(team: str) -> str:
    """Retrosheet's code for a built-in team, such as 1980-ML4. Empty if it has none."""
    return _by_team()[team].retrosheet


def own_codes(team: str) -> set[str]:
    """Lahman's, Retrosheet's and Baseball-Reference's codes for a team in its year."""
    return set(filter(None, _by_team()[team]))


def other_codes(team: str) -> list[str]:
    """The codes that mean a team, unless they are another club's own in that year."""
    return _OTHER_CODES.get(_by_team()[team].lahman, "").split()
