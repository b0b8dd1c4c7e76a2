"""The codes by which Lahman, Retrosheet, the reference sites and the broadcasters know a club."""

from functools import cache

from hotstove.bundled import resource
from hotstove.history.season_files import ClubCodes, read_codes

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


@cache
def _by_team() -> dict[str, ClubCodes]:
    return read_codes(resource("seasons"))


def retrosheet_code(team: str) -> str:
    """Of a built-in team, such as 1980-ML4. Empty if it has none."""
    return _by_team()[team].retrosheet


def own_codes(team: str) -> set[str]:
    """Lahman's, Retrosheet's and Baseball-Reference's for that year."""
    return set(filter(None, _by_team()[team]))


def other_codes(team: str) -> list[str]:
    """Those that mean it, unless they are another club's own in that year."""
    return _OTHER_CODES.get(_by_team()[team].lahman, "").split()
