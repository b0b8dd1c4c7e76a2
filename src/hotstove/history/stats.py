"""What a season's record says of each player and team."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from hotstove.baseball.field import Position
from hotstove.baseball.team import Player


class Batting(NamedTuple):
    """A batting line: one man's season, or any sum of them."""

    games: int = 0
    at_bats: int = 0
    runs: int = 0
    hits: int = 0
    doubles: int = 0
    triples: int = 0
    home_runs: int = 0
    runs_batted_in: int = 0
    stolen_bases: int = 0
    caught_stealing: int = 0
    walks: int = 0
    intentional_walks: int = 0
    strikeouts: int = 0
    hit_by_pitch: int = 0
    sacrifice_bunts: int = 0
    sacrifice_flies: int = 0
    double_plays: int = 0

    @property
    def singles(self) -> int:
        return self.hits - self.doubles - self.triples - self.home_runs

    @property
    def times_on_first(self) -> int:
        return max(self.singles + self.walks + self.hit_by_pitch, 0)

    @property
    def total_bases(self) -> int:
        return self.hits + self.doubles + 2 * self.triples + 3 * self.home_runs

    @property
    def plate_appearances(self) -> int:
        sacrifices = self.sacrifice_bunts + self.sacrifice_flies
        return self.at_bats + self.walks + self.hit_by_pitch + sacrifices


class Pitching(NamedTuple):
    """A pitching line: one man's season, or any sum of them."""

    games: int = 0
    starts: int = 0
    complete_games: int = 0
    wins: int = 0
    losses: int = 0
    saves: int = 0
    outs: int = 0
    batters_faced: int = 0
    hits: int = 0
    runs: int = 0
    earned_runs: int = 0
    home_runs: int = 0
    walks: int = 0
    intentional_walks: int = 0
    strikeouts: int = 0
    hit_batters: int = 0
    wild_pitches: int = 0
    balks: int = 0
    games_finished: int = 0
    shutouts: int = 0


class Fielding(NamedTuple):
    """A season at one position. The last three are a catcher's."""

    games: int = 0
    putouts: int = 0
    assists: int = 0
    errors: int = 0
    double_plays: int = 0
    passed_balls: int = 0
    stolen_bases: int = 0
    caught_stealing: int = 0


AVERAGE_GRADE = 50  # A regular's, on the scouts' scale of 20 to 80. Ten is a standard deviation.


class Glove(NamedTuple):
    """A man's standing at a position, on the scouts' scale."""

    fielding: int = AVERAGE_GRADE
    arm: int = AVERAGE_GRADE  # An outfielder's or a catcher's.
    gold: int = 0  # 1 if he won the year's Gold Glove there.


class Reputation(NamedTuple):
    """What a man was known for in a year. `history/scouting.py` judges it."""

    speed: int = AVERAGE_GRADE
    gloves: Mapping[str, Sequence[int]] = {}  # By the code of a `post`. Read them with `glove`.
    era_title: int = 0  # 1 if he led his league.

    def glove(self, position: Position) -> Glove:
        return Glove(*self.gloves.get(post(position).code, ()))


UNSCOUTED = Reputation()


def post(position: Position) -> Position:
    """Where a position is judged: center field stands for the whole outfield."""
    return Position.CENTER_FIELD if position.in_outfield else position


@dataclass(slots=True)  # Not frozen, which would slow the loading of a season. Treat it as frozen.
class PlayerSeason:
    """A player's year with one team, his stints there added up."""

    player: Player
    batting: Batting
    pitching: Pitching | None
    fielding: Mapping[Position, Fielding]  # The nine positions, and games as designated hitter.
    estimated: tuple[str, ...] = ()  # Columns that were not kept, such as "SO" or "BFP".
    stand_in: bool = False  # Not a real player: he fills out a club that is short of men.
    retrosheet_id: str = ""
    games_started: int | None = None  # At any position; None where the record does not say.
    starts: Mapping[Position, int] = field(default_factory=dict)  # Only where it does.
    # Only the built-in seasons store it. Anyone else is scouted when his cards are made.
    reputation: Reputation = field(default=UNSCOUTED, compare=False)

    def games_at(self, position: Position) -> int:
        line = self.fielding.get(position)
        return line.games if line else 0

    def games_at_post(self, position: Position) -> int:
        """His games at a position, or anywhere in the outfield, counting none twice."""
        if not position.in_outfield:
            return self.games_at(position)
        games = [line.games for at, line in self.fielding.items() if at.in_outfield]
        return min(sum(games), max([self.batting.games or sum(games), *games]))

    @property
    def chiefly_pitcher(self) -> bool:
        """Whether he pitched at least as often as he played anywhere else."""
        elsewhere = sum(line.games for at, line in self.fielding.items() if at != Position.PITCHER)
        return self.pitching is not None and self.pitching.games >= elsewhere


class TeamListing(NamedTuple):
    """A team-season as the index lists it."""

    id: str  # 1980-PHI
    year: int
    name: str  # Philadelphia Phillies
    nickname: str  # Phillies
    league: str  # NL
    games: int
    wins: int
    losses: int

    @property
    def title(self) -> str:
        return f"{self.year} {self.name}"


@dataclass(frozen=True)
class TeamSeason:
    """A club's year, with everyone who played for it."""

    listing: TeamListing
    players: Mapping[str, PlayerSeason]
    retrosheet_id: str = ""
    franchise: str = ""
    division: str = ""  # E, C or W, from 1969.
    runs: int = 0
    runs_allowed: int = 0
    earned_runs: int = 0  # The team's own figure, which can be below the sum of its pitchers'.
    double_plays: int = 0  # Those that it turned, or 0 where the record does not say.

    @property
    def games_on_record(self) -> int:
        """The games that the statistics cover: for many Negro League clubs, not all they played."""
        return sum(man.pitching.starts for man in self.players.values() if man.pitching)


@dataclass(frozen=True, eq=False)
class HistoricalSeason:
    """Every club of a year, by team id."""

    year: int
    teams: Mapping[str, TeamSeason]


_Line = TypeVar("_Line", Batting, Pitching, Fielding)


def sum_lines(lines: Iterable[_Line], empty: _Line) -> _Line:
    """The lines added up. `empty` is one of their kind, with nothing in it."""
    return type(empty)(*map(sum, zip(empty, *lines, strict=True)))
