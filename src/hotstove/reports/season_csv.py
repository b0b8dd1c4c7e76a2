"""A replay as the rows of `hotstove season`'s three files. Their columns are public."""

from collections.abc import Sequence

from hotstove.league.plan import SeasonPlan
from hotstove.league.replays import ReplayTotals

_BATTING = "G,PA,AB,R,H,2B,3B,HR,RBI,BB,IBB,SO,HBP,SH,SF,GIDP,SB,CS,E"
_PITCHING = "P_G,GS,CG,W,L,SV,P_OUTS,P_BF,P_H,P_R,P_ER,P_HR,P_BB,P_SO,P_HBP,P_WP,P_BK"
COLUMNS = {
    "standings": "replay,team,G,W,L,R,RA",
    "batting": f"replay,team,player,name,{_BATTING}",
    "pitching": f"replay,team,player,name,{_PITCHING.replace('P_', '')}",
}


def rows_of(
    plan: SeasonPlan, number: int, replay: ReplayTotals
) -> dict[str, list[Sequence[str | int]]]:
    """A replay's rows, under the keys of COLUMNS. `number` counts replays from 1."""
    codes = {club.id: club.code for club in plan.clubs}

    def players(stats: list[str]) -> list[Sequence[str | int]]:
        return [
            (number, codes[man[0]], man[1], replay.names[man], *(line[stat] for stat in stats))
            for man, line in sorted(replay.lines.items())
            if line[stats[0]]
        ]

    return {
        "standings": [
            (number, codes[team], x.games, x.wins, x.losses, x.runs, x.allowed)
            for team, x in sorted(replay.tallies.items())
        ],
        "batting": players(_BATTING.split(",")),
        "pitching": players(_PITCHING.split(",")),
    }
