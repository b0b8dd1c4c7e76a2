"""A player's ratings, from his real season. docs/cards.md gives each formula and its source."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.history.peers import Clutch, RunTotals, season_scale
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason, TeamSeason, sum_lines
from hotstove.rules.fast_action.cards import GRADES, SCALES
from hotstove.rules.fast_action.making.number_fit import WORTH
from hotstove.tabletop.cards.player_cards import OUTFIELD, glove_name
from hotstove.tabletop.cards.ratings import Ratings

_REGULAR_SHARE = 0.25  # Of his team's games, at a position.
_TURNS_TWO = range(Position.FIRST_BASE, Position.SHORTSTOP + 1)
_FULL_SEASON = 162
_E_GRADES: list[float] = WORTH["e grades"].tolist()
_E_FLOORS = [1e-9, *((low + high) / 2 for low, high in pairwise(_E_GRADES[1:]))]
_CLUTCH_IN_OBR, _CLUTCH_IN_CD = 2.5, 7  # So that they carry about half of a team's clutch.
_DARING_IN_OBR, _MOST_DARING = 0.38, 0.35  # With more, nearly everyone would be OBR A.
# In 162 games. Where outfielders had more, it was for want of careful runners.
_MOST_ASSISTS = 12.5
_SURE_CHANCES = 30  # Fewer prove nothing, so they are padded with the league's.


def glove_work(position: Position, line: Fielding) -> float:
    """A game's double plays for an infielder. The others have too few, so their chances count."""
    if position in _TURNS_TWO:
        return line.double_plays / line.games
    if position is Position.CATCHER:
        return line.assists / line.games
    return (line.putouts + line.assists) / line.games


class Norms(NamedTuple):
    """What ratings are measured against: a league's totals, and its best fielders."""

    batting: Batting
    pitching: Pitching
    fielding: Mapping[Position, Fielding]
    glove_work: Mapping[Position, list[float]]  # Of the regulars at each position, lowest first.
    runs: RunTotals
    daring: float
    clutch: Clutch = Clutch(0, 0)  # Of the team that is being rated.

    @property
    def era(self) -> float:
        return 27 * self.pitching.earned_runs / self.pitching.outs


def is_regular(position: Position, line: Fielding, team_games: int) -> bool:
    share = _REGULAR_SHARE / (2 if position is Position.PITCHER else 1)
    return line.games >= max(10, share * team_games)


def norms_of(teams: Sequence[TeamSeason]) -> Norms:
    players = [player for team in teams for player in team.players.values()]
    fielding: dict[Position, list[Fielding]] = defaultdict(list)
    work: dict[Position, list[float]] = defaultdict(list)
    for team in teams:
        games = team.games_on_record
        for player in team.players.values():
            for position, line in player.fielding.items():
                fielding[position].append(line)
                if is_regular(position, line, games):
                    work[position].append(glove_work(position, line))
    runs = RunTotals.of(teams)
    return Norms(
        sum_lines((player.batting for player in players), Batting()),
        sum_lines((player.pitching for player in players if player.pitching), Pitching()),
        {position: sum_lines(lines, Fielding()) for position, lines in fielding.items()},
        {position: sorted(values) for position, values in work.items()},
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
    bunting = _graded(line.sacrifice_bunts * scale, (2, 5, 8), SCALES["SAC"][::-1])
    return {
        "CHT": batter_type(player, team_games),
        "OBR": _running(line, league, pitcher),
        "SP": _graded(line.stolen_bases * scale, (1, 10, 20, 30), GRADES[::-1]),
        "H&R": "0" if pitcher else _graded(strikeout_numbers, (1, 3), "210"),
        "SAC": bunting if league.batting.sacrifice_bunts else "CC",
        "BD": clutch_batting(line, team_games),
        "INJ": _injury(player, team_games),
    }


def _running(line: Batting, league: Norms, pitcher: bool) -> str:
    """OBR: runs for each time on base, home runs aside, against the league's. Steals add."""

    def times_on(of: Batting) -> int:
        return max(of.hits - of.home_runs + of.walks + of.hit_by_pitch, 0)

    every = league.batting
    usual = (every.runs - every.home_runs) / times_on(every)
    padding = 40
    runs = line.runs - line.home_runs + padding * usual * (0.75 if pitcher else 1)
    steals = line.stolen_bases - times_on(line) * every.stolen_bases / times_on(every)
    rate = (runs + steals / 3) / (times_on(line) + padding)
    daring = min(_DARING_IN_OBR * league.daring**0.5, _MOST_DARING)
    rate *= 1 + _CLUTCH_IN_OBR * league.clutch.scoring + daring
    return _graded(rate / usual, (0.74, 0.89, 1.11, 1.28), GRADES[::-1])


def _injury(player: PlayerSeason, team_games: int) -> str:
    played: float = player.batting.games
    if player.pitching and player.chiefly_pitcher:
        # A start stands for a turn in the rotation, and a relief for about half of one.
        starts = player.pitching.starts
        played = 4.5 * starts + 2.3 * (player.pitching.games - starts)
    missed = (team_games - played) * season_scale(team_games)
    return _graded(missed, (1, 2, 4, 6, 11, 21, 31, 81), SCALES["INJ"])


def pb_top(line: Pitching | None, league: Norms) -> int:
    """The top of a PB range, by ERA in a 4.00 league. A short record gets poor innings added."""
    if line is None:
        return 2
    padding = 75
    earned = line.earned_runs + 1.2 * league.era * padding / 27
    era = 27 * earned / (line.outs + padding) * 4 / league.era
    top = 9 - bisect_right((2.5, 3.2, 4.0, 5.0), era)
    big_winner = (top == 5 and line.wins >= 13) or (top == 6 and line.wins >= 21)
    return top + 1 if big_winner else top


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
    player: PlayerSeason, league: Norms, team_games: int, e_steps: Mapping[Position, float]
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
        usual = league.fielding.get(main, Fielding())
        ratings = {
            "G": str(line.games),
            "E": error_rating(line, usual, e_steps[main]),
            "CD": _clutch_defense(main, player.fielding[main], league, team_games),
        }
        if name == OUTFIELD:
            assists = _padded(line.assists, line.games, usual.assists, usual.games, 40)
            theirs = _FULL_SEASON * usual.assists / max(usual.games, 1)
            assists *= _MOST_ASSISTS / max(theirs, _MOST_ASSISTS)
            ratings["T"] = _graded(assists * _FULL_SEASON, (5, 10, 15), "2345")
        elif main is Position.CATCHER:
            tries, all_tries = (x.stolen_bases + x.caught_stealing for x in (line, usual))
            allowed = _padded(line.stolen_bases, tries, usual.stolen_bases, all_tries, 20)
            ratings["T"] = _graded(allowed, (0.67, 0.75), "ABC") if all_tries else "B"
        gloves[name] = ratings
    return dict(sorted(gloves.items(), key=lambda item: -int(item[1]["G"])))


def _padded(count: int, of: int, league_count: int, league_of: int, enough: int) -> float:
    """A rate, with the league's making up what the sample lacks of `enough`."""
    padding = max(enough - of, 0)
    return (count + padding * league_count / max(league_of, 1)) / (of + padding)


def error_rating(line: Fielding, usual: Fielding, step: float) -> str:
    chances, all_chances = (x.putouts + x.assists + x.errors for x in (line, usual))
    rate = _padded(line.errors, chances, usual.errors, all_chances, _SURE_CHANCES)
    return _graded(rate / step, _E_FLOORS, SCALES["E"])


def _clutch_defense(position: Position, line: Fielding, league: Norms, team_games: int) -> str:
    peers = league.glove_work.get(position)
    if not peers or not is_regular(position, line, team_games):
        return "0"
    rank = bisect_left(peers, glove_work(position, line)) / len(peers)
    return _graded(rank + _CLUTCH_IN_CD * league.clutch.saving, (0.65, 0.88), "012")
