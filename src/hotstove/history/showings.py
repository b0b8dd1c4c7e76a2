"""What one season shows of a man's legs, glove and arm, against the regulars of his league."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position
from hotstove.history.stats import Fielding, Pitching, PlayerSeason, TeamSeason, post, sum_lines

P, C, FIRST, SECOND, THIRD, SHORT, LEFT, CENTER, RIGHT = FIELD
DH = Position.DESIGNATED_HITTER

_SHORTEST_SEASON = 60
_TURNS_A_GAME = 4
_REGULAR = 0.3  # Of a season.
_WIDEST = 3  # Standard deviations. Past them it is a freak of a short record.
_HITS_SPREAD = 0.045  # Of clubs' hits on balls in play, as a share of the league's.
_OUTS_OF_DOUBT = 300  # At the league's rates, mixed into a club's.

# What each sign counts for. One that the record lacks is left out, and the rest count for more.
_SPEED = {"steals": 0.42, "triples": 0.2, "runs": 0.2, "double plays": -0.1, "caught": -0.08}
_INFIELD = {"plays": 0.45, "errors": -0.45, "double plays": 0.2, "club's hits": -0.3}
_FIELDING = {
    P: {"plays": 0.6, "errors": -0.25, "double plays": 0.2},
    C: {"caught": 0.4, "assists": 0.15, "errors": -0.3, "passed balls": -0.3, "club's runs": -0.3},
    FIRST: {"plays": 0.45, "errors": -0.55, "club's hits": -0.2},
    SECOND: _INFIELD,
    THIRD: _INFIELD,
    SHORT: _INFIELD,
    CENTER: {"plays": 0.55, "errors": -0.25, "assists": 0.25, "club's hits": -0.2},
}
_ARM = {
    C: {"caught": 0.7, "tries": -0.3, "assists": 0.25, "club's runs": -0.15, "passed balls": -0.15},
    CENTER: {"assists": 1.0},
}
# Where his managers played him says much. In standard deviations.
_SPEED_AT = {P: -1.2, C: -0.75, FIRST: -0.45, SECOND: 0.15, THIRD: -0.15, SHORT: 0.2, DH: -0.45}
_SPEED_AT |= {LEFT: 0.05, CENTER: 0.5, RIGHT: 0.05}
_FIELDING_AT = {SECOND: -0.05, THIRD: -0.1, SHORT: 0.15, LEFT: -0.45, CENTER: 0.55, RIGHT: -0.1}
_ARM_AT = {LEFT: -0.55, CENTER: -0.05, RIGHT: 0.6}


class Showing(NamedTuple):
    """How good a man looked, in standard deviations, and over what share of a season."""

    score: float
    seasons: float


class ScoutingReport(NamedTuple):
    """A man's showings with one club. Those in the field are by `post`."""

    speed: Showing
    fielding: Mapping[Position, Showing]
    arm: Mapping[Position, Showing]
    club: float  # How well his club turned balls in play into outs, in standard deviations.


class _Count(NamedTuple):
    """How often something happened, and in how many chances."""

    times: float
    chances: float


class _Stint(NamedTuple):
    """What a man did at one position or, with none, on the bases."""

    position: Position | None
    seasons: float
    signs: Mapping[str, _Count]


class Scout:
    """Knows a league's rates and how far its regulars differ, and measures any club by them."""

    def __init__(self, teams: Sequence[TeamSeason]) -> None:
        self._league = _Club.of(teams)
        stints = [x for team in teams for _, his in self._stints(team) for x in his]
        totals: dict[tuple[Position | None, str], list[float]] = defaultdict(lambda: [0, 0])
        for stint in stints:
            for sign, count in stint.signs.items():
                total = totals[stint.position, sign]
                total[0] += count.times
                total[1] += count.chances
        self._rates = {key: times / of for key, (times, of) in totals.items() if times and of}
        gaps = defaultdict(list)
        for stint in stints:
            if stint.seasons >= _REGULAR:
                for sign, gap in self._gaps(stint).items():
                    gaps[stint.position and post(stint.position), sign].append(gap)
        self._usual = {key: _mean_and_spread(x) for key, x in gaps.items() if len(set(x)) > 2}

    def reports(self, team: TeamSeason) -> dict[str, ScoutingReport]:
        """A report on each of a club's men, by his id."""
        reports, hits = {}, _Club.of([team]).hits_in_play(self._league)
        for player, (running, *gloves) in self._stints(team):
            fielding, arm = defaultdict(list), defaultdict(list)
            for stint in gloves:
                assert stint.position
                at = post(stint.position)
                fielding[at].append(self._showing(stint, _FIELDING[at], _FIELDING_AT))
                if at in _ARM:
                    arm[at].append(self._showing(stint, _ARM[at], _ARM_AT))
            reports[player] = ScoutingReport(
                self._showing(running, _SPEED, {}),
                {at: pooled(parts) for at, parts in fielding.items()},
                {at: pooled(parts) for at, parts in arm.items()},
                min((1 - hits) / _HITS_SPREAD, _WIDEST),
            )
        return reports

    def _stints(self, team: TeamSeason) -> Iterator[tuple[str, list[_Stint]]]:
        club, games = _Club.of([team]), max(team.games_on_record, _SHORTEST_SEASON)
        for player, man in team.players.items():
            turns = max(man.batting.plate_appearances, 4 * man.batting.runs)  # A pinch runner's.
            stints = [_Stint(None, turns / _TURNS_A_GAME / games, _running_signs(man))]
            for at, line in man.fielding.items():
                if at in FIELD and (whole := _whole_games(man, at)):
                    signs = _fielding_signs(at, line, whole, club, self._league)
                    lacking = {x for label in man.estimated for x in _RESTS_ON.get(label, ())}
                    known = {sign: x for sign, x in signs.items() if sign not in lacking}
                    stints.append(_Stint(at, whole / games * (4 if at is P else 1), known))
            yield player, stints

    def _gaps(self, stint: _Stint) -> dict[str, float]:
        """Each of his rates beside the league's. The root keeps one huge count in proportion."""
        return {
            sign: sqrt((times + 0.4) / (chances * self._rates[stint.position, sign] + 0.4))
            for sign, (times, chances) in stint.signs.items()
            if chances > 0 and times >= 0 and (stint.position, sign) in self._rates
        }

    def _showing(
        self, stint: _Stint, weights: Mapping[str, float], by_position: Mapping[Position, float]
    ) -> Showing:
        score = spread = 0.0
        at = stint.position and post(stint.position)
        for sign, gap in self._gaps(stint).items():
            if sign in weights and (at, sign) in self._usual:
                mean, deviation = self._usual[at, sign]
                score += weights[sign] * min(max((gap - mean) / deviation, -_WIDEST), _WIDEST)
                spread += weights[sign] ** 2
        placed = by_position.get(stint.position, 0) if stint.position else 0
        return Showing(score / sqrt(max(spread, 0.2)) + placed, stint.seasons)


def pooled(showings: Sequence[Showing]) -> Showing:
    """Several showings as one."""
    seasons = sum(x.seasons for x in showings)
    return Showing(sum(x.score * x.seasons for x in showings) / seasons if seasons else 0, seasons)


def speed_of_position(man: PlayerSeason) -> float:
    """How fast the men are who play where he did, in standard deviations."""
    if man.chiefly_pitcher:
        return _SPEED_AT[P]
    places = [Showing(_SPEED_AT.get(at, 0), line.games) for at, line in man.fielding.items()]
    return pooled(places).score


def _mean_and_spread(values: Sequence[float]) -> tuple[float, float]:
    mean = sum(values) / len(values)
    return mean, sqrt(sum((x - mean) ** 2 for x in values) / len(values))


def _running_signs(man: PlayerSeason) -> dict[str, _Count]:
    line = man.batting
    tries, on_first = line.stolen_bases + line.caught_stealing, line.times_on_first
    in_play = line.at_bats - line.home_runs - line.strikeouts
    signs = {
        "steals": _Count(line.stolen_bases, max(on_first, tries)),
        "triples": _Count(line.triples, in_play),
        "runs": _Count(line.runs - line.home_runs, on_first + line.doubles + line.triples),
        "double plays": _Count(line.double_plays, in_play),
        "caught": _Count(line.caught_stealing, tries),
    }
    guessed = {"SB": "steals", "GIDP": "double plays", "CS": "caught"}
    lacking = [guessed.get(label) for label in man.estimated]
    return {sign: count for sign, count in signs.items() if sign not in lacking}


# The signs that an estimated column cannot give.
_RESTS_ON = {
    "PO": ("plays",),
    "A": ("plays", "assists"),
    "E": ("errors",),
    "DP": ("double plays",),
    "PB": ("passed balls",),
    "SBA": ("caught", "tries"),
    "CSA": ("caught", "tries"),
}


class _Club(NamedTuple):
    """What a club's pitchers, or a league's, gave its fielders to do."""

    pitching: Pitching
    grounders: int  # Infielders' assists,
    flies: int  # and outfielders' putouts.

    @classmethod
    def of(cls, teams: Sequence[TeamSeason]) -> "_Club":
        men = [man for team in teams for man in team.players.values()]
        lines = [item for man in men for item in man.fielding.items()]
        return cls(
            sum_lines((man.pitching for man in men if man.pitching), Pitching()),
            sum(line.assists for at, line in lines if at in (SECOND, THIRD, SHORT)),
            sum(line.putouts for at, line in lines if at.in_outfield),
        )

    def hits_in_play(self, league: "_Club") -> float:
        """Its hits for each out in the field, as a multiple of the league's."""
        own, every = self.pitching, league.pitching
        return _beside(
            own.hits - own.home_runs,
            own.outs - own.strikeouts,
            every.hits - every.home_runs,
            every.outs - every.strikeouts,
        )


def _beside(times: float, of: float, league_times: float, league_of: float) -> float:
    """A club's rate as a multiple of its league's."""
    usual = league_times / league_of if league_times > 0 and league_of > 0 else 1
    return (max(times, 0) / usual + _OUTS_OF_DOUBT) / (max(of, 0) + _OUTS_OF_DOUBT)


def _whole_games(man: PlayerSeason, at: Position) -> float:
    """His time at a position, in games. A substitute's are not whole ones."""
    games = man.fielding[at].games
    if at is P:
        return man.pitching.outs / 27 if man.pitching else 0
    if at in man.starts:
        return man.starts[at] + 0.25 * max(games - man.starts[at], 0)
    turns = man.batting.plate_appearances / max(man.batting.games, 1)
    return games * min(max(turns / 3.8, 0.25), 1)


def _fielding_signs(
    at: Position, line: Fielding, games: float, club: _Club, league: _Club
) -> dict[str, _Count]:
    def rate(times: int, league_times: int) -> float:
        return _beside(times, own.outs, league_times, every.outs)

    own, every = club.pitching, league.pitching
    fielded = rate(own.outs - own.strikeouts, every.outs - every.strikeouts)
    # Half of a club's lean to grounders or flies is its pitchers', and half its fielders'.
    ours, theirs = (x.flies if at.in_outfield else x.grounders for x in (club, league))
    lean = _beside(ours, club.grounders + club.flies, theirs, league.grounders + league.flies)
    balls = games * fielded * sqrt(lean)
    runners = rate(own.hits + own.walks, every.hits + every.walks)
    tries = line.stolen_bases + line.caught_stealing
    return {
        "plays": _Count(line.putouts if at.in_outfield else line.assists, balls),
        "errors": _Count(line.errors, line.putouts + line.assists + line.errors),
        "assists": _Count(line.assists, games),
        "double plays": _Count(line.double_plays, balls * runners),
        "passed balls": _Count(line.passed_balls, games),
        "caught": _Count(line.caught_stealing, tries),
        "tries": _Count(tries, games * runners if tries else 0),
        "club's hits": _Count(100 * club.hits_in_play(league), 100),
        "club's runs": _Count(100 * rate(own.runs, every.runs), 100),
    }
