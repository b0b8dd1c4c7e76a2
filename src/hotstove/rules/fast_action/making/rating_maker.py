"""A player's ratings, from his real season. docs/cards.md gives each formula and its source."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hotstove.baseball.field import FIELD, Position
from hotstove.history.league_rules import league_rules
from hotstove.history.peers import Clutch, RunTotals, game_length, season_scale
from hotstove.history.scouting import CAN_RUN, GOOD_GLOVE, GREAT_GLOVE, GREAT_STEALER, proven_era
from hotstove.history.stats import (
    Batting,
    Fielding,
    Glove,
    Pitching,
    PlayerSeason,
    TeamSeason,
    sum_lines,
)
from hotstove.rules.fast_action.cards import GRADES, SCALES
from hotstove.rules.fast_action.making.error_grades import error_rating
from hotstove.rules.fast_action.making.number_fit import WORTH
from hotstove.tabletop.cards.player_cards import OUTFIELD, glove_name
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.fitting import lines

# On the scouts' scale: where OBR D, C, B and A begin, T3, T4 and T5, and TB and TA.
_OBR_FLOORS, _ARM_FLOORS, _CATCHER_FLOORS = (35, 41, 54, 61), (46, 55, 62), (43, 57)
_CLUTCH_IN_OBR, _DARING_IN_OBR = 40, 205  # In points of that scale.
_LEAST_DARING, _MOST_DARING = -0.02, 0.045
_CATCHER_SHIFTS = sorted(range(-16, 9), key=abs)
_CAUGHT_ON_STEALS = 0.94  # Of those caught stealing. The hit and run and Z give the rest.
_FULL_TURNS, _TURNS_OF_DOUBT = 600, 150
_MOST_BUNTS = 9  # In a full season, for an average man.
_PB_ERAS = (2.6, 3.3, 4.0, 4.9)  # Where 2-8, 2-7, 2-6 and 2-5 begin, in a league of 4.00.
_PB_LEEWAY = 0.15  # So near to one of those, the fit may choose, but it demotes no ace.


class Norms(NamedTuple):
    """What ratings are measured against: a league's totals."""

    batting: Batting
    pitching: Pitching
    fielding: Mapping[Position, Fielding]
    runs: RunTotals
    daring: float  # The share by which it outscored what the charts would make of its totals.
    catchers_shift: int = 0  # In points of the scouts' scale.
    errors_on_steals: float = 0
    clutch: Clutch = Clutch(0, 0)  # Of the team that is being rated.

    @property
    def errors(self) -> int:
        return sum(line.errors for line in self.fielding.values())


def norms_of(teams: Sequence[TeamSeason]) -> Norms:
    players = [player for team in teams for player in team.players.values()]
    fielding: dict[Position, list[Fielding]] = defaultdict(list)
    for player in players:
        for position, line in player.fielding.items():
            fielding[position].append(line)
    totals = {position: sum_lines(each, Fielding()) for position, each in fielding.items()}
    pitching = sum_lines((player.pitching for player in players if player.pitching), Pitching())
    runs = RunTotals.of(teams)
    return Norms(
        sum_lines((player.batting for player in players), Batting()),
        pitching,
        totals,
        runs,
        _daring(teams, runs, sum(x.errors for x in totals.values())),
        *_catchers_shift(teams),
    )


def _daring(teams: Sequence[TeamSeason], runs: RunTotals, errors: int) -> float:
    """The weights are a regression on replays of about sixty seasons since 1901."""
    due, games = runs.due_to_score, sum(team.games_on_record for team in teams)
    if not (due and games and runs.scored):
        return 0
    listing = teams[0].listing
    automatic = 0.019 if league_rules(listing.year, listing.league).automatic_runner else 0
    ours = due * (0.879 + 0.009 * due / games + automatic) + 0.335 * errors
    return min(max(runs.scored * game_length(teams) / ours - 1, _LEAST_DARING), _MOST_DARING)


def _graded(value: float, floors: Sequence[float], grades: Sequence[str]) -> str:
    """`grades` run from worst to best, and each of `floors` starts a better one."""
    return grades[bisect_right(floors, value)]


def clutch_batting(line: Batting, team_games: int) -> str:
    return _graded(line.home_runs * season_scale(team_games), (25, 30), "012")


def batter_type(player: PlayerSeason, team_games: int) -> str:
    power = "P" if player.batting.home_runs * season_scale(team_games) >= 15 else "N"
    return "P" if player.chiefly_pitcher else player.player.bats + power


def batting_ratings(
    player: PlayerSeason,
    league: Norms,
    team_games: int,
    strikeout_numbers: int,
    elsewhere: Sequence[PlayerSeason] = (),
) -> Ratings:
    """`elsewhere` has his seasons with that year's other clubs."""
    line, scale, pitcher = player.batting, season_scale(team_games), player.chiefly_pitcher
    return {
        "CHT": batter_type(player, team_games),
        "OBR": _running(player.reputation.speed, league),
        "SP": _stealing(player, scale),
        "H&R": "0" if pitcher else _graded(strikeout_numbers, (1, 3), "210"),
        "SAC": _bunting(line, league.batting, scale),
        "BD": clutch_batting(line, team_games),
        "INJ": _injury([player, *elsewhere], team_games),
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
    daring = _DARING_IN_OBR * league.daring
    lifted = bisect_right(_OBR_FLOORS, speed + _CLUTCH_IN_OBR * league.clutch.scoring + daring)
    best = min(bisect_right(_OBR_FLOORS, speed) + 1, 4 if speed >= CAN_RUN else 2)
    return GRADES[::-1][min(lifted, best)]


def _stealing(player: PlayerSeason, scale: float) -> str:
    """SP, by his steals in a full season. A part-timer who could run has his counted up to one."""
    line, speed = player.batting, player.reputation.speed
    if speed >= CAN_RUN:
        turns = line.plate_appearances + _TURNS_OF_DOUBT
        scale = max(scale, min((_FULL_TURNS + _TURNS_OF_DOUBT) / turns, 3))
    steals = max(line.stolen_bases * scale, 30 if speed >= GREAT_STEALER else 0)
    return _graded(steals, (1, 10, 20, 30), GRADES[::-1])


def _injury(with_each_club: Sequence[PlayerSeason], team_games: int) -> str:
    missed = (team_games - sum(map(_games_played, with_each_club))) * season_scale(team_games)
    return _graded(missed, (1, 2, 4, 6, 11, 21, 31, 81), SCALES["INJ"])


def _games_played(player: PlayerSeason) -> float:
    if not (player.pitching and player.chiefly_pitcher):
        return player.batting.games
    # A start stands for a turn in the rotation, and a relief for about half of one.
    return 5 * player.pitching.starts + 2.7 * (player.pitching.games - player.pitching.starts)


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


def pitching_ratings(
    player: PlayerSeason, top: int, team_games: int, elsewhere: Sequence[PlayerSeason] = ()
) -> Ratings:
    injury = _injury([player, *elsewhere], team_games)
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
    """His ratings by position, most games first. `e_steps` are those of `ErrorGrades`."""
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
            ratings["T"] = _graded(known.arm, _ARM_FLOORS, "3345" if known.gold else "2345")
        elif main is Position.CATCHER:
            ratings["T"] = _catchers_arm(known, league.catchers_shift)
        gloves[name] = ratings
    return dict(sorted(gloves.items(), key=lambda item: -int(item[1]["G"])))


def _catchers_arm(known: Glove, shift: int) -> str:
    """By his arm, moved by his league's `shift`. A famous arm is TA, and a Gold Glove never TC."""
    if known.arm >= GREAT_GLOVE:
        return "A"
    return _graded(known.arm + shift, _CATCHER_FLOORS, "BBA" if known.gold else "CBA")


def _catchers_shift(teams: Sequence[TeamSeason]) -> tuple[int, float]:
    """The shift in catchers' arms that makes a league's steals succeed as often as they did.

    With it come the errors that the steal chart then gives.
    """
    tries, caught = np.zeros(len(GRADES)), 0
    catchers: list[tuple[Glove, int]] = []
    for team in teams:
        scale = season_scale(team.games_on_record)
        for man in team.players.values():
            line = man.batting
            tries[GRADES.index(_stealing(man, scale))] += line.stolen_bases + line.caught_stealing
            caught += line.caught_stealing
            if games := man.games_at(Position.CATCHER):
                catchers.append((man.reputation.glove(Position.CATCHER), games))
    each_try = WORTH["steal"] / WORTH["steal"][..., :2].sum(axis=2, keepdims=True)
    by_arm = dict(zip("ABC", np.tensordot(tries, each_try, 1), strict=True))

    def given(shift: int) -> lines.Array:
        games = dict.fromkeys(by_arm, 1e-9)
        for known, count in catchers:
            games[_catchers_arm(known, shift)] += count
        return np.average(list(by_arm.values()), axis=0, weights=list(games.values()))

    wanted = _CAUGHT_ON_STEALS * caught
    shift = min(_CATCHER_SHIFTS, key=lambda x: round(abs(given(x)[1] - wanted))) if caught else 0
    return shift, float(given(shift)[2])
