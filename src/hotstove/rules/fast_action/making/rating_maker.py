"""A player's ratings, from his real season. docs/cards.md gives each formula and its source."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.history.peers import Clutch, RunTotals, season_scale
from hotstove.history.scouting import CAN_RUN, GOOD_GLOVE, GREAT_GLOVE, GREAT_STEALER, proven_era
from hotstove.history.stats import (
    AVERAGE_GRADE,
    Batting,
    Fielding,
    Glove,
    Pitching,
    PlayerSeason,
    TeamSeason,
    sum_lines,
)
from hotstove.rules.fast_action.cards import GRADES, SCALES
from hotstove.rules.fast_action.making.number_fit import WORTH
from hotstove.tabletop.cards.player_cards import OUTFIELD, glove_name
from hotstove.tabletop.cards.ratings import Ratings

_E_GRADES: list[float] = WORTH["e grades"].tolist()
_E_FLOORS = [1e-9, *((low + high) / 2 for low, high in pairwise(_E_GRADES[1:]))]
# On the scouts' scale: where OBR D, C, B and A begin, and where T3, T4 and T5 do.
_OBR_FLOORS, _ARM_FLOORS = (39, 45, 55, 62), (43, 52, 60)
_CLUTCH_IN_OBR, _DARING_IN_OBR, _MOST_DARING = 40, 12, 8  # In points of that scale.
_FULL_TURNS, _TURNS_OF_DOUBT = 600, 150
_MOST_BUNTS = 9  # In a full season, for an average man.
_PB_ERAS = (2.6, 3.3, 4.0, 4.9)  # Where 2-8, 2-7, 2-6 and 2-5 begin, in a league of 4.00.
_PB_LEEWAY = 0.15  # So near to one of those, the fit may choose, but it demotes no ace.
_SURE_CHANCES = 30  # Fewer prove nothing, so they are padded with the league's.


class Norms(NamedTuple):
    """What ratings are measured against: a league's totals."""

    batting: Batting
    pitching: Pitching
    fielding: Mapping[Position, Fielding]
    runs: RunTotals
    daring: float
    clutch: Clutch = Clutch(0, 0)  # Of the team that is being rated.


def norms_of(teams: Sequence[TeamSeason]) -> Norms:
    players = [player for team in teams for player in team.players.values()]
    fielding: dict[Position, list[Fielding]] = defaultdict(list)
    for player in players:
        for position, line in player.fielding.items():
            fielding[position].append(line)
    runs = RunTotals.of(teams)
    return Norms(
        sum_lines((player.batting for player in players), Batting()),
        sum_lines((player.pitching for player in players if player.pitching), Pitching()),
        {position: sum_lines(lines, Fielding()) for position, lines in fielding.items()},
        runs,
        runs.daring(teams[0].listing.year),
    )


def _graded(value: float, floors: Sequence[float], grades: Sequence[str]) -> str:
    """`grades` run from worst to best, and each of `floors` starts a better one."""
    return grades[bisect_right(floors, value)]


def clutch_batting(line: Batting, team_games: int) -> str:
    return _graded(line.home_runs * season_scale(team_games), (25, 30), "012")


def batter_type(player: PlayerSeason, team_games: int) -> str:
    power = "P" if player.batting.home_runs * season_scale(team_games) >= 15 else "N"
    return "P" if player.chiefly_pitcher else player.player.bats + power


def batting_ratings(
    player: PlayerSeason, league: Norms, team_games: int, strikeout_numbers: int
) -> Ratings:
    line, scale, pitcher = player.batting, season_scale(team_games), player.chiefly_pitcher
    return {
        "CHT": batter_type(player, team_games),
        "OBR": _running(player.reputation.speed, league),
        "SP": _graded(_steals(player, scale), (1, 10, 20, 30), GRADES[::-1]),
        "H&R": "0" if pitcher else _graded(strikeout_numbers, (1, 3), "210"),
        "SAC": _bunting(line, league.batting, scale),
        "BD": clutch_batting(line, team_games),
        "INJ": _injury(player, team_games),
    }


def _bunting(line: Batting, league: Batting, scale: float) -> str:
    """SAC. Sacrifices count for less where everybody bunted, and a slugger's for little."""
    if not league.sacrifice_bunts:
        return "CC"
    usual = _FULL_TURNS * league.sacrifice_bunts / league.plate_appearances
    bunts = line.sacrifice_bunts * scale * min(_MOST_BUNTS / usual, 1)
    floors = (2,) if line.home_runs * scale >= 30 else (2, 5, 8)
    return _graded(bunts, floors, SCALES["SAC"][::-1])


def _running(speed: int, league: Norms) -> str:
    """OBR. His club's clutch and his league's daring add a grade at most, and no slow man is B."""
    daring = min(_DARING_IN_OBR * league.daring**0.5, _MOST_DARING)
    lifted = bisect_right(_OBR_FLOORS, speed + _CLUTCH_IN_OBR * league.clutch.scoring + daring)
    best = min(bisect_right(_OBR_FLOORS, speed) + 1, 4 if speed >= CAN_RUN else 2)
    return GRADES[::-1][min(lifted, best)]


def _steals(player: PlayerSeason, scale: float) -> float:
    """His steals in a full season. A part-timer who could run has his counted up to one."""
    line, speed = player.batting, player.reputation.speed
    if speed >= CAN_RUN:
        turns = line.plate_appearances + _TURNS_OF_DOUBT
        scale = max(scale, min((_FULL_TURNS + _TURNS_OF_DOUBT) / turns, 3))
    return max(line.stolen_bases * scale, 30 if speed >= GREAT_STEALER else 0)


def _injury(player: PlayerSeason, team_games: int) -> str:
    played: float = player.batting.games
    if player.pitching and player.chiefly_pitcher:
        # A start stands for a turn in the rotation, and a relief for about half of one.
        starts = player.pitching.starts
        played = 5 * starts + 2.7 * (player.pitching.games - starts)
    missed = (team_games - played) * season_scale(team_games)
    return _graded(missed, (1, 2, 4, 6, 11, 21, 31, 81), SCALES["INJ"])


def pb_tops(player: PlayerSeason, league: Norms) -> tuple[int, int, int]:
    """The top of his PB range, and the lowest and the highest that the fit may make it."""
    line = player.pitching
    if line is None:
        return 2, 2, 2
    if player.reputation.era_title:
        return 9, 9, 9

    def top(era: float) -> int:
        earned = 9 - bisect_right(_PB_ERAS, era)
        big_winner = (earned == 5 and line.wins >= 13) or (earned == 6 and line.wins >= 21)
        return earned + 1 if big_winner else earned

    era = 4 * proven_era(line, league.pitching)
    usual = top(era)
    return usual, usual if usual >= 8 else top(era + _PB_LEEWAY), top(era - _PB_LEEWAY)


def pitching_ratings(player: PlayerSeason, top: int, team_games: int) -> Ratings:
    injury = _injury(player, team_games)
    line = player.pitching
    if line is None:
        return {"PB": f"2-{top}", "SR": "0", "RR": "2", "INJ": injury}
    era = min(27 * line.earned_runs / line.outs, 6) if line.outs else 6
    reliefs = line.games - line.starts
    # A relief counts as part of a start, or a swingman's one start would take all his runners.
    outings = line.starts + reliefs / 3.5 if line.starts else max(reliefs, 1)
    stamina = min(int(2 * era + (line.hits + line.walks) / outings), 20)
    return {
        "PB": f"2-{top}",
        "SR": str(max(stamina, 4) if line.starts else 0),
        "RR": str(max(stamina // 2, 2)),
        "INJ": injury,
    }


def fielding_ratings(
    player: PlayerSeason, league: Norms, e_steps: Mapping[Position, float]
) -> dict[str, Ratings]:
    """His ratings by position, most games first. `e_steps` is as in `LeagueFit`."""
    groups: dict[str, list[Position]] = {}
    for position in FIELD:
        if position in player.fielding:
            groups.setdefault(glove_name(position), []).append(position)
    gloves: dict[str, Ratings] = {}
    for name, positions in groups.items():
        line = sum_lines((player.fielding[position] for position in positions), Fielding())
        main = max(positions, key=lambda position: player.fielding[position].games)
        usual, known = league.fielding.get(main, Fielding()), player.reputation.glove(main)
        ratings = {
            "G": str(player.games_at_post(main)),
            "E": error_rating(line, usual, e_steps[main]),
            "CD": _graded(known.fielding, (GOOD_GLOVE, GREAT_GLOVE), "012"),
        }
        if name == OUTFIELD:
            ratings["T"] = _graded(known.arm, _ARM_FLOORS, "2345")
        elif main is Position.CATCHER:
            ratings["T"] = _catchers_arm(known, usual)
        gloves[name] = ratings
    return dict(sorted(gloves.items(), key=lambda item: -int(item[1]["G"])))


def _catchers_arm(known: Glove, usual: Fielding) -> str:
    """By the steals that such an arm would allow in his league, unless it is famous or poor."""
    tries = usual.stolen_bases + usual.caught_stealing
    allowed = (usual.stolen_bases / tries if tries else 0.71) - 0.006 * (known.arm - AVERAGE_GRADE)
    by_steals = _graded(allowed, (0.67, 0.75), "ABC")
    if known.arm >= GREAT_GLOVE:
        return "A"
    if known.gold:
        return min(by_steals, "B")
    return max(by_steals, _graded(known.arm, (36, 44), "CBA"))


def _padded(count: int, of: int, league_count: int, league_of: int, enough: int) -> float:
    """A rate, with the league's making up what the sample lacks of `enough`."""
    padding = max(enough - of, 0)
    return (count + padding * league_count / max(league_of, 1)) / (of + padding)


def error_rating(line: Fielding, usual: Fielding, step: float) -> str:
    chances, all_chances = (x.putouts + x.assists + x.errors for x in (line, usual))
    rate = _padded(line.errors, chances, usual.errors, all_chances, _SURE_CHANCES)
    return _graded(rate / step, _E_FLOORS, SCALES["E"])
