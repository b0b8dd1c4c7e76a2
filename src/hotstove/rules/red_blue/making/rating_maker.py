"""A player's Red-Blue ratings, from his real season. docs/cards.md gives each formula."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.history.depth_chart import usual_lineup
from hotstove.history.league_rules import league_rules
from hotstove.history.peers import Clutch, RunTotals, season_scale
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason, TeamSeason, sum_lines
from hotstove.rules.red_blue.cards import clamped, scales
from hotstove.rules.red_blue.making.matchup import WORTH
from hotstove.tabletop.cards.player_cards import GLOVES, OUTFIELD, glove_name
from hotstove.tabletop.cards.ratings import Ratings

_STEALS: list[float] = WORTH["steal"].tolist()  # How often each running rating succeeds.
_TRIES_OF_DOUBT = 8
_ERRORS_OFF_THE_GRID = 0.0014  # For each turn: on a D, on a bunt, and with a pitcher up.
_MOUND = Position.PITCHER.code
_TEAM_REACH = {"DEF": 2, "IF": 2, "OF": 1}
_FIVE_MAN_ROTATIONS = 1975
_GLOVE_OF = {at: glove_name(at) for at in FIELD}


def _share(count: float, of: float) -> float:
    return count / of if of > 0 else 0.0


def _on_first(line: Batting) -> int:
    return max(line.singles + line.walks + line.hit_by_pitch, 0)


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
    clutch: Clutch = Clutch(0, 0)  # Of the team that is being rated.

    @classmethod
    def of(cls, teams: Sequence[TeamSeason]) -> "Norms":
        men = [man for team in teams for man in team.players.values()]
        return cls(
            sum_lines((man.batting for man in men), Batting()),
            sum_lines((man.pitching for man in men if man.pitching), Pitching()),
            dict.fromkeys(GLOVES, Fielding()) | _gloves(men),
            teams[0].listing.year,
            RunTotals.of(teams),
        )

    @property
    def errors(self) -> int:
        return sum(line.errors for line in self.gloves.values())

    def _since(self, first: int, last: int) -> float:
        """How far along a change that took these years has come."""
        return clamped(self.year - first, 0, last - first) / (last - first)

    @property
    def reach_on_error(self) -> float:
        """How often a grid should let a batter reach on an error."""
        errors = _share(self.errors, self.batting.plate_appearances)
        reaching = (0.57 - 0.11 * self._since(2005, 2020)) * errors
        return max(reaching - _ERRORS_OFF_THE_GRID, 0)

    @property
    def hits_in_play(self) -> float:
        x = self.pitching
        balls = x.batters_faced - x.walks - x.hit_batters - x.strikeouts - x.home_runs
        return _share(x.hits - x.home_runs, balls)

    def running(self, man: PlayerSeason) -> int:
        """The rating that steals as well as he did. With few tries, his eagerness tells more."""
        line, league = man.batting, self.batting
        tries, all_tries = (x.stolen_bases + x.caught_stealing for x in (line, league))
        usual = _share(all_tries, _on_first(league))
        padding = 0 if man.chiefly_pitcher else 15 * usual
        eager = _share(tries + padding, usual * (_on_first(line) + 25))
        likely = (_share(league.stolen_bases, all_tries) or 0.65) + 0.14 * (min(eager, 1.2) - 1)
        success = (line.stolen_bases + _TRIES_OF_DOUBT * likely) / (tries + _TRIES_OF_DOUBT)
        return min(range(len(_STEALS)), key=lambda rating: abs(_STEALS[rating] - success))

    def drive(self, man: PlayerSeason) -> float:
        """How far his hits move runners, mostly from 0 to 1. Runners have grown more careful."""
        line = man.batting
        extra = (line.total_bases - line.hits + 6) / (max(line.at_bats, 0) + 60)
        drive = 0.2 + 2 * extra - 0.55 * self._since(1985, 2000) + 18 * self.clutch.scoring
        drive += min(15 * self.runs.daring(self.year), 1.2)
        return min(max(drive, -0.6), 2)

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
    """What its regulars should add up to: DEF by errors, IF by hits in play and OF by assists."""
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
    return {name: clamped(round(measures[name]), -x, x) for name, x in _TEAM_REACH.items()}


def _merits(glove: str, line: Fielding, usual: Fielding, scale: float) -> dict[str, float]:
    """His record against the league's at the position, in steps of a rating."""
    due = _chances(line) * _share(usual.errors, _chances(usual))
    merits = {"DEF": (due - line.errors) / (due + 8) / (1.2 if glove == _MOUND else 0.35)}
    if glove != _MOUND:
        plays = line.games * _share(usual.assists, usual.games)
        regular = min(line.games * scale / 100, 1)  # A substitute's games are not whole ones.
        step = 0.5 if glove == OUTFIELD else 0.25 if glove == "1B" else 0.14
        merits["IF"] = merits["OF"] = regular * (line.assists - plays) / (plays + 6) / step
    return merits


def fielding_ratings(
    team: TeamSeason, league: Norms, sums: Mapping[str, int]
) -> dict[str, dict[str, Ratings]]:
    """Each player's ratings by position, all shifted together to give the team's `sums`."""
    scale = season_scale(team.games_on_record)
    lines, merits = {}, {}
    for player, season in team.players.items():
        for glove, line in _gloves([season]).items():
            lines[player, glove] = line
            merits[player, glove] = _merits(glove, line, league.gloves[glove], scale)
    regulars, shifts = [key for key in _regulars(team) if key in merits], {}
    for name, goal in sums.items():
        theirs = [merits[man, glove][name] for man, glove in regulars if name in scales(glove)]
        shifts[name] = _shift(theirs, goal)
    rated: dict[str, dict[str, Ratings]] = {player: {} for player in team.players}
    for player, glove in sorted(lines, key=lambda key: -lines[key].games):
        ratings = rated[player][glove] = {"G": str(lines[player, glove].games)}
        for name in scales(glove):
            shift = 0 if glove == _MOUND else shifts[name]
            ratings[name] = str(clamped(round(merits[player, glove][name] + shift), -2, 2))
    return rated


def _regulars(team: TeamSeason) -> list[tuple[str, str]]:
    """The usual lineup's fielders and their gloves, if the record has men enough for one."""
    if len(team.players) <= len(FIELD) or not team.games_on_record:
        return []
    fielders = usual_lineup(team, league_rules(team.listing.year, team.listing.league)).fielders()
    return [(man, _GLOVE_OF[at]) for at, man in fielders.items() if at is not Position.PITCHER]


def _shift(merits: Sequence[float], goal: int) -> float:
    """About the least that brings their grades to the goal."""
    rises = sorted(grade + 0.5 - merit for merit in merits for grade in range(-2, 2))
    needed = goal + 2 * len(merits)
    if not 0 < needed < len(rises):
        return 0.0
    low, high = rises[needed - 1 : needed + 1]
    margin = min(0.01, (high - low) / 2)
    return min(max(0.0, low + margin), high - margin)
