"""What a season keeps in mind of each game: the score, and every man's line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from hotstove.baseball.field import P, Side
from hotstove.baseball.scoring.box import BoxScore, TeamBox


class GameStatus(Enum):
    """How a game on the schedule stands."""

    UNPLAYED = auto()
    UNFINISHED = auto()
    FINAL = auto()
    DAMAGED = auto()


class ResultSource(StrEnum):
    """How a game was played: by the computer, in the window, or on paper."""

    AUTO = "auto"
    PLAYED = "played"
    PAPER = "paper"


class PlayerGame(NamedTuple):
    """One man's part in one game."""

    player: str
    started_at: int  # A Position, or 0 for a substitute.
    pitched: bool
    stats: Mapping[str, int]  # As in a box score. A count of 0 may be left out.

    @classmethod
    def all_of(cls, box: TeamBox) -> list["PlayerGame"]:
        pitchers = box.pitchers
        men = []
        for man, line in box.lines.items():
            at = line.positions[0] if line.started and line.positions else 0
            men.append(cls(man, P if man in pitchers[:1] else at, man in pitchers, line.stats))
        return men


class Absences(NamedTuple):
    """The games that men must miss. One who only rests his arm may still bat."""

    resting: dict[str, int]
    hurt: dict[str, int]


class TeamGame(NamedTuple):
    """One team's part in a game."""

    players: Sequence[PlayerGame]
    to_miss: Absences


@dataclass(eq=False)
class GameResult:
    """A game's score and every man's line. Pairs are indexed by Side.

    The lines are read only when they are wanted, so a season opens fast.
    """

    teams: tuple[str, str]
    runs: tuple[int, int]
    innings: int
    final: bool
    source: ResultSource
    read_parts: Callable[[], Sequence[TeamGame]]

    @classmethod
    def of(
        cls, box: BoxScore, to_miss: Sequence[Absences], source: ResultSource, final: bool = True
    ) -> "GameResult":
        away, home = box.sides
        parts = [TeamGame(PlayerGame.all_of(x), y) for x, y in zip(box.sides, to_miss, strict=True)]
        runs = sum(away.innings), sum(home.innings)
        return cls((away.team.id, home.team.id), runs, len(away.innings), final, source, parts.copy)

    @cached_property
    def parts(self) -> Sequence[TeamGame]:
        return self.read_parts()

    @property
    def winner(self) -> str:
        """The winning team, or "" for a tie or an unfinished game."""
        away, home = self.runs
        if not self.final or away == home:
            return ""
        return self.teams[Side.HOME if home > away else Side.AWAY]

    def part(self, team: str) -> TeamGame:
        return self.parts[self.teams.index(team)]

    def decision(self, stat: str) -> tuple[str, str] | None:
        """The team and the pitcher who got the W, the L or the SV."""
        for team, part in zip(self.teams, self.parts, strict=True):
            for line in part.players:
                if line.pitched and line.stats.get(stat):
                    return team, line.player
        return None
