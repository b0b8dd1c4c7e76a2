"""A player's Red-Blue ratings, from his real season. docs/cards.md gives each formula."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import log, sqrt
from operator import mul
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.history.depth_chart import usual_lineup
from hotstove.history.league_rules import league_rules
from hotstove.history.peers import Clutch, RunTotals, game_length
from hotstove.history.scouting import CAN_RUN, GOOD_GLOVE, GREAT_GLOVE, GREAT_STEALER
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
from hotstove.rules.red_blue.cards import clamped, scales
from hotstove.rules.red_blue.making.matchup import WORTH
from hotstove.rules.red_blue.ruleset import RedBlue
from hotstove.rules.red_blue.running import BEST_COLUMN
from hotstove.tabletop.cards.player_cards import GLOVES, OUTFIELD, glove_name
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.early_years import EARLY_YEARS, LAST_YEAR, column_for

_STEALS: list[float] = WORTH["steal"].tolist()  # How often each running rating succeeds.
_TRIES_OF_DOUBT = 8
# The speeds, on the scouts' scale, from which RUN must be 1, 2 and so on, and from which it may be.
_RUN_AT_LEAST = (33, 44, 56, 63, 71, GREAT_STEALER)
_RUN_AT_MOST = (30, 41, 45, CAN_RUN, 60, 70)
_MERITS = (-1.7, -0.55, 0.55, 1.9)  # Where a fielding rating of -1, 0, +1 and +2 begins.
_BENCH_SHIFT = 0.4
_POOR_GLOVE, _LEGEND, _FAST = 42, 78, 62
_STEAL_LEANS = [n / 50 for n in range(-3, 5)]
# Errors that are on no grid: for each turn, those on a throw, a D or a bunt; and for each steal.
_ERRORS_OFF_THE_GRID, _ERRORS_ON_A_STEAL = 0.003, 0.045
# Each E brings up one more batter, and too many would swell the league's hits. So past the first
# of _MOST_E a grid leaves some errors out, and past the second the early years' chart takes over.
_ERRORS_GIVEN, _ERRORS_LEFT_OUT, _MOST_E = 0.95, 0.0235, (0.0295, 0.042)
_STRIKEOUTS_A_BUNT = 0.17
_USUAL_ERRORS = 0.025  # For each turn, in about 1950.
# The log of the runs that the rules score at a drive of 0, over those due for the hits and walks.
# The terms were fitted to replays of about seventy seasons from 1901 to 2024.
_YIELD, _FOR_RICHNESS, _FOR_AN_E, _FOR_A_Z = -0.281, 0.994, 0.527, 0.525
_FOR_SAFE_STEALS, _FOR_THE_AUTOMATIC_RUNNER = 0.09, 0.044
_RUNS_A_MUFF, _RUNS_A_BASE = 0.85, 0.3
_RUNS_TO_DRIVE, _MOST_DRIVE = 26, 2.8
_MOUND = Position.PITCHER.code
_TEAM_REACH = {"DEF": 2, "IF": 2, "OF": 1}
_FIVE_MAN_ROTATIONS = 1975
_GLOVE_OF = {at: glove_name(at) for at in FIELD}


def _share(count: float, of: float) -> float:
    return count / of if of > 0 else 0.0


def _extra_bases(line: Batting) -> float:
    """For each at-bat, with sixty ordinary ones mixed in."""
    return (line.total_bases - line.hits + 6) / (max(line.at_bats, 0) + 60)


@cache
def _early_column(year: int) -> Column | None:
    return column_for(RedBlue().charts()[EARLY_YEARS], year)


def _chances(line: Fielding) -> int:
    return line.putouts + line.assists + line.errors


def _gloves(men: Sequence[PlayerSeason]) -> dict[str, Fielding]:
    found = defaultdict(list)
    for man in men:
        for at, line in man.fielding.items():
            if at in _GLOVE_OF:
                found[_GLOVE_OF[at]].append(line)
    return {glove: x[0] if len(x) == 1 else sum_lines(x, Fielding()) for glove, x in found.items()}


class Norms(NamedTuple):
    """What ratings are measured against: a league's totals, or a team's."""

    batting: Batting
    pitching: Pitching
    gloves: Mapping[str, Fielding]
    year: int
    runs: RunTotals
    length: float = 1  # Of its games, as a share of ours.
    clutch: Clutch = Clutch(0, 0)  # Of the team that is being rated.
    steal_lean: float = 0  # Added to each man's success, when his RUN is picked.

    @classmethod
    def of(cls, teams: Sequence[TeamSeason]) -> "Norms":
        men = [man for team in teams for man in team.players.values()]
        return cls(
            sum_lines((man.batting for man in men), Batting()),
            sum_lines((man.pitching for man in men if man.pitching), Pitching()),
            dict.fromkeys(GLOVES, Fielding()) | _gloves(men),
            teams[0].listing.year,
            RunTotals.of(teams),
            game_length(teams),
        )

    @property
    def errors(self) -> int:
        return sum(line.errors for line in self.gloves.values())

    def _a_turn(self, count: float) -> float:
        return _share(count, self.batting.plate_appearances)

    @property
    def _tries(self) -> int:
        return self.batting.stolen_bases + self.batting.caught_stealing

    @property
    def reach_on_error(self) -> float:
        """How often a grid should give an E. The sheet has few other errors, so it is most."""
        errors = self._a_turn(self.errors)
        wanted = _ERRORS_GIVEN * errors - _ERRORS_ON_A_STEAL * self._a_turn(self._tries)
        most = min(max(errors - _ERRORS_LEFT_OUT, _MOST_E[0]), _MOST_E[1])
        return min(max(wanted - _ERRORS_OFF_THE_GRID, 0), most)

    @property
    def extra_turns(self) -> float:
        """From 0 to 1: how far a league's errors will give its clubs more turns than they had."""
        return min(max(self._a_turn(self.errors) / _USUAL_ERRORS - 1, 0) / 0.25, 1)

    @property
    def double_play_balls(self) -> float:
        """How many a grid should give for each on record, to turn the league's double plays."""
        line = self.batting
        turned = min(max(_share(self.gloves["1B"].double_plays, line.double_plays) or 1, 0.6), 2.3)
        # It goes halfway from the batters' count to the fielders', and the whole way if far off.
        balls = 1.02 * sqrt(turned * max(turned / 1.25, 1)) * (1 + 0.04 * self.extra_turns)
        moved_off_first = _share(self._tries + line.sacrifice_bunts, line.singles + line.walks)
        return balls / (1 - 0.8 * min(max(moved_off_first - 0.15, 0), 0.3))

    @property
    def strikeouts_swinging(self) -> float:
        """The share of its strikeouts that the grids should give. The rest come of foul bunts."""
        line = self.batting
        return max(1 - _STRIKEOUTS_A_BUNT * _share(line.sacrifice_bunts, line.strikeouts), 0.93)

    @property
    def hits_in_play(self) -> float:
        x = self.pitching
        balls = x.batters_faced - x.walks - x.hit_batters - x.strikeouts - x.home_runs
        return _share(x.hits - x.home_runs, balls)

    @property
    def steal_success(self) -> float:
        return _share(self.batting.stolen_bases, self._tries) or 0.65

    def running(self, man: PlayerSeason) -> int:
        """The rating that steals as well as he did, among those that suit his speed."""
        line, speed = man.batting, man.reputation.speed
        tries, likely = line.stolen_bases + line.caught_stealing, self.steal_success
        likely += 0.007 * (speed - 55)
        success = (line.stolen_bases + _TRIES_OF_DOUBT * likely) / (tries + _TRIES_OF_DOUBT)
        least = bisect_right(_RUN_AT_LEAST, speed)
        if 3 < least < BEST_COLUMN:  # Where steals often failed, it takes more speed to pass 3.
            least = bisect_right(_RUN_AT_LEAST, speed + 100 * min(self.steal_lean, 0))
        if speed >= CAN_RUN:  # Where they seldom did, it takes less.
            speed += round(100 * max(self.steal_lean, 0))
        suited = range(least, bisect_right(_RUN_AT_MOST, speed) + 1)
        return min(suited, key=lambda rating: abs(_STEALS[rating] - success - self.steal_lean))

    def leaned(self, men: Sequence[PlayerSeason]) -> "Norms":
        """With the lean at which these men's tries are caught as often as they really were.

        The great stealers are at the top whatever it costs, so the others make up for them.
        """
        runners = [man for man in men if man.batting.stolen_bases > 1]
        tries = [man.batting.stolen_bases + man.batting.caught_stealing for man in runners]
        # A little more, as the hit and run and tries for third add outs.
        stolen = sum(man.batting.stolen_bases for man in runners) + 0.012 * sum(tries)

        def too_safe(lean: float) -> bool:
            safe = (_STEALS[self._replace(steal_lean=lean).running(man)] for man in runners)
            return sum(map(mul, safe, tries)) > stolen

        place = bisect_left(_STEAL_LEANS, True, lo=1, key=too_safe)
        return self._replace(steal_lean=_STEAL_LEANS[place - 1]) if runners else self

    @property
    def league_drive(self) -> float:
        """The drive at which a league scores its real runs, given all else that the cards do."""
        line, due = self.batting, max(self.runs.due_to_score, 1)
        given = _YIELD + _FOR_RICHNESS * self._a_turn(due)
        given += _FOR_AN_E * self.reach_on_error * line.plate_appearances / due
        given += _FOR_A_Z * line.hit_by_pitch / due + _FOR_SAFE_STEALS * self.steal_success
        if league_rules(self.year, "").automatic_runner:
            given += _FOR_THE_AUTOMATIC_RUNNER
        wanted = max(self.runs.scored - self._early_runs, 1) * self.length
        return min(_RUNS_TO_DRIVE * (log(wanted / due) - given), _MOST_DRIVE)

    @property
    def _early_runs(self) -> float:
        """About what the early years' chart adds."""
        column = _early_column(self.year) if self.year <= LAST_YEAR else None
        if column is None:
            return 0
        line = self.batting
        muffs = column.chance("muff") * (line.at_bats - line.hits - line.strikeouts)
        overthrows = column.chance("overthrow") * line.hits
        passed_balls = column.chance("passed-ball") * line.plate_appearances / 2
        return _RUNS_A_MUFF * muffs + _RUNS_A_BASE * (overthrows + passed_balls)

    def drive(self, man: PlayerSeason) -> float:
        """How far his hits and grounders move runners, mostly from -1 to 1."""
        his = _extra_bases(man.batting) - _extra_bases(self.batting)
        drive = self.league_drive + 2 * his + _RUNS_TO_DRIVE * self.clutch.scoring
        return min(max(drive, -1.2), 3.2)

    def wildness(self, man: PlayerSeason) -> float:
        """His hit batters and wild pitches, as a multiple of the league's."""
        line, league = man.pitching or Pitching(), self.pitching
        usual = _share(league.hit_batters + league.wild_pitches, league.batters_faced)
        return (line.hit_batters + line.wild_pitches + 3) / (usual * line.batters_faced + 3)


def bats_from_grid(man: PlayerSeason, league: Norms) -> bool:
    """Whether he has a batting card of his own. A pitcher does only if he really hit."""
    if not man.chiefly_pitcher:
        return True
    line, every = man.batting, league.batting
    his, usual = (_share(x.total_bases + x.walks, x.plate_appearances) for x in (line, every))
    turns = line.plate_appearances
    return turns >= 150 or line.home_runs >= 3 or (turns >= 70 and his >= 0.95 * usual)


def batting_ratings(man: PlayerSeason, league: Norms) -> dict[str, str]:
    line, usual = man.batting, league.batting
    turns = max(line.plate_appearances, 100)
    bunts = _share(usual.sacrifice_bunts, usual.plate_appearances)
    slap_hitter = not bunts and line.home_runs * 100 < turns
    enough = bunts * turns * (4 if man.chiefly_pitcher else 1) * 0.7
    if man.reputation.speed >= _FAST and line.home_runs * 50 < turns:
        enough /= 2  # Many of his bunts were hits.
    good = slap_hitter or line.sacrifice_bunts >= max(enough, 1)
    return {
        "RUN": str(league.running(man)),
        "BUNT": "good" if good else "bad",
        "HR": f"{round(1200 * min(line.home_runs, turns) / turns) / 2:g}",
    }


def pitching_ratings(man: PlayerSeason, league: Norms, year: int, games: int) -> dict[str, str]:
    line = man.pitching or Pitching()
    reliefs = max(line.games - line.starts, 0)
    if line.starts <= line.games // 10:
        kind = "reliever-2" if line.outs > 5.5 * line.games else "reliever"
        return {"TYPE": kind, "REST": kind}

    finishes = _share(league.pitching.complete_games, league.pitching.starts)
    strong = line.complete_games >= max(line.starts * min(1.6 * finishes, (1 + finishes) / 2), 2)
    kind = "strong" if strong and line.starts >= 12 else "normal"
    if reliefs > line.starts / 2:
        kind = "starter-reliever"
    # A start takes up three, four or five games, and a relief one, two or three.
    if reliefs > line.starts or 4 * line.starts + 2 * reliefs > games:
        return {"TYPE": kind, "REST": "2"}
    busy = 5 * line.starts + 3 * reliefs > 0.9 * games or reliefs > line.starts / 5
    short_rest = busy or year < _FIVE_MAN_ROTATIONS
    return {"TYPE": kind, "REST": "3-4" if short_rest else "5-6"}


def team_ratings(team: TeamSeason, league: Norms) -> dict[str, int]:
    """What its regulars should add up to: by errors, hits in play, assists and reputations."""
    own = Norms.of([team])
    chances = [sum(map(_chances, x.gloves.values())) for x in (own, league)]
    due = chances[0] * _share(league.errors, chances[1])
    faced, arms = own.pitching.batters_faced, league.gloves[OUTFIELD]
    throws = own.gloves[OUTFIELD].games * _share(arms.assists, arms.games)
    measures = {
        "DEF": (due - own.errors) / (due + 10) / 0.09,
        "IF": (league.hits_in_play - own.hits_in_play) * faced / (faced + 500) / 0.012,
        "OF": (own.gloves[OUTFIELD].assists - throws) / (throws + 10) / 0.22,
    }
    names, games = dict.fromkeys(measures, 0.0), max(team.games_on_record, 1)
    reach = dict(_TEAM_REACH)
    for man in team.players.values():
        for at, line in man.fielding.items():
            known = man.reputation.glove(at)
            if at is Position.PITCHER:
                reach["DEF"] = min(reach["DEF"], _TEAM_REACH["DEF"] - known.gold)  # Room for his.
            elif at in _GLOVE_OF:
                for name in scales(_GLOVE_OF[at]):
                    names[name] += _standing(name, known) * min(line.games / games, 1)
    sums = {name: round(0.75 * measures[name] + 0.3 * names[name]) for name in measures}
    return {name: clamped(sums[name], -x, reach[name]) for name, x in _TEAM_REACH.items()}


def _standing(name: str, known: Glove) -> float:
    """What his reputation calls for, in steps of a rating. OF is as much arm as glove."""
    fielding, arm = known.fielding - AVERAGE_GRADE, known.arm - AVERAGE_GRADE
    return (0.035 * fielding + 0.06 * arm) if name == "OF" else 0.075 * fielding


def _rises(name: str, glove: str, known: Glove, line: Fielding, usual: Fielding) -> list[float]:
    """The shifts at which a rating of his becomes -1, 0, +1 and +2.

    Those that would go against his reputation are far off, so that team-mates give way first.
    """
    due = _chances(line) * _share(usual.errors, _chances(usual))
    sure_hands = (due - line.errors) / (due + 8)
    merit = _standing(name, known) + sure_hands * (1 if name == "DEF" else 0.1)
    least = 1 if known.fielding >= GREAT_GLOVE else 0 if known.fielding >= GOOD_GLOVE else -2
    most = 0 if known.fielding <= _POOR_GLOVE and name != "OF" else 2
    held = 4 if known.gold else 1
    if name == "DEF" and known.gold and known.fielding >= _LEGEND:
        # The very best keep their +2 on a club of good fielders. A catcher has no other rating.
        merit += 1 if len(scales(glove)) > 1 else 2
    steps = zip(range(-1, 3), _MERITS, strict=True)
    return [x - merit - held * (grade <= least) + (grade > most) for grade, x in steps]


def fielding_ratings(
    team: TeamSeason, league: Norms, sums: Mapping[str, int]
) -> dict[str, dict[str, Ratings]]:
    """Each player's ratings by position, all shifted together to give the team's `sums`."""
    regulars, rises = _regulars(team), {}
    rated: dict[str, dict[str, dict[str, str]]] = {}
    for player, man in team.players.items():
        lines, rated[player] = _gloves([man]), {}
        places = {_GLOVE_OF[at]: at for at in man.fielding if at in _GLOVE_OF}
        for glove in sorted(lines, key=lambda glove: -lines[glove].games):
            known = man.reputation.glove(places[glove])
            rated[player][glove] = {"G": str(man.games_at_post(places[glove]))}
            if glove == _MOUND:  # He is part of the team's sum, and would swing it from day to day.
                rated[player][glove]["DEF"] = str(known.gold)
                continue
            for name in scales(glove):
                usual = league.gloves[glove]
                rises[player, glove, name] = _rises(name, glove, known, lines[glove], usual)
    shifts = {
        name: _shift([rises[key] for x in regulars if (key := (*x, name)) in rises], goal)
        for name, goal in sums.items()
    }
    for (player, glove, name), his in rises.items():
        shift = shifts[name]
        if (player, glove) not in regulars:
            shift = min(max(shift, -_BENCH_SHIFT), _BENCH_SHIFT)
        rated[player][glove][name] = str(bisect_right(his, shift) - 2)
    return {player: dict(gloves) for player, gloves in rated.items()}


def _regulars(team: TeamSeason) -> list[tuple[str, str]]:
    """The usual lineup's fielders and their gloves, if the record has men enough for one."""
    if len(team.players) <= len(FIELD) or not team.games_on_record:
        return []
    fielders = usual_lineup(team, league_rules(team.listing.year, team.listing.league)).fielders()
    return [(man, _GLOVE_OF[at]) for at, man in fielders.items() if at is not Position.PITCHER]


def _shift(men: Sequence[Sequence[float]], goal: int) -> float:
    """About the least that brings their grades to the goal, given each man's `_rises`."""
    rises = sorted(rise for his in men for rise in his)
    needed = goal + 2 * len(men)
    if not 0 < needed < len(rises):
        return 0.0
    low, high = rises[needed - 1 : needed + 1]
    margin = min(0.01, (high - low) / 2)
    return min(max(0.0, low + margin), high - margin)
