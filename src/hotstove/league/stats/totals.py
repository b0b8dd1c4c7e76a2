"""Season totals, and real lines under the same names as a box score's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from hotstove.baseball.field import P
from hotstove.history.stats import PlayerSeason
from hotstove.league.results import GameResult

StatLine = defaultdict[str, int]
Man = tuple[str, str]  # A team and a player.

_BATTING = {
    **{"G": "games", "PA": "plate_appearances", "AB": "at_bats", "R": "runs", "H": "hits"},
    **{"2B": "doubles", "3B": "triples", "HR": "home_runs", "RBI": "runs_batted_in"},
    **{"BB": "walks", "IBB": "intentional_walks", "SO": "strikeouts", "HBP": "hit_by_pitch"},
    **{"SH": "sacrifice_bunts", "SF": "sacrifice_flies", "GIDP": "double_plays"},
    **{"SB": "stolen_bases", "CS": "caught_stealing"},
}
_PITCHING = {
    **{"P_G": "games", "GS": "starts", "CG": "complete_games", "SHO": "shutouts", "W": "wins"},
    **{"L": "losses", "SV": "saves", "P_OUTS": "outs", "P_BF": "batters_faced", "P_H": "hits"},
    **{"P_R": "runs", "P_ER": "earned_runs", "P_HR": "home_runs", "P_BB": "walks"},
    **{"P_SO": "strikeouts", "P_HBP": "hit_batters", "P_WP": "wild_pitches", "P_BK": "balks"},
}


def new_line() -> StatLine:
    return defaultdict(int)


def added(lines: Iterable[Mapping[str, int]]) -> StatLine:
    whole = new_line()
    for line in lines:
        for stat, count in line.items():
            whole[stat] += count
    return whole


def real_line(man: PlayerSeason) -> StatLine:
    line = new_line()
    line.update({stat: getattr(man.batting, name) for stat, name in _BATTING.items()})
    line["E"] = sum(glove.errors for glove in man.fielding.values())
    if man.pitching:
        line.update({stat: getattr(man.pitching, name) for stat, name in _PITCHING.items()})
    return line


class Totals(defaultdict[Man, StatLine]):
    """Each man's season: a box score's counts, with G, games pitched (P_G), GS, CG and SHO."""

    def __init__(self, results: Iterable[GameResult] = ()) -> None:
        super().__init__(new_line)
        for result in results:
            self.add(result)

    def add(self, result: GameResult) -> None:
        for team, part, allowed in zip(result.teams, result.parts, result.runs[::-1], strict=True):
            pitchers = []
            for man, started_at, pitched, stats in part.players:
                line = self[team, man]
                line["G"] += 1
                for stat, count in stats.items():
                    line[stat] += count
                if pitched:
                    line["P_G"] += 1
                    line["GS"] += started_at == P
                    pitchers.append(line)
            if len(pitchers) == 1:
                pitchers[0]["CG"] += 1
                pitchers[0]["SHO"] += not allowed
