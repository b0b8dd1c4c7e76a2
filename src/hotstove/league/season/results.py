"""What a season keeps in mind of each game: the score, and every man's line."""

from collections.abc import Callable, Sequence
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from hotstove.baseball.scoring.box import BoxScore
from hotstove.league.clubhouse import Absences, Stint


class Status(Enum):
    UNPLAYED = auto()
    UNFINISHED = auto()
    FINAL = auto()
    DAMAGED = auto()


class Source(StrEnum):
    AUTO = "auto"
    PLAYED = "played"
    PAPER = "paper"


class Part(NamedTuple):
    """One team's part in a game."""

    stints: Sequence[Stint]
    to_miss: Absences


class Result:
    """Pairs are indexed by Side. The lines are read only when wanted, so a season opens fast."""

    def __init__(
        self,
        teams: tuple[str, str],
        runs: tuple[int, int],
        innings: int,
        final: bool,
        source: Source,
        parts: Callable[[], Sequence[Part]],
    ) -> None:
        self.teams, self.runs, self.innings = teams, runs, innings
        self.final, self.source, self._parts = final, source, parts

    @classmethod
    def of(
        cls, box: BoxScore, to_miss: Sequence[Absences], source: Source, final: bool = True
    ) -> "Result":
        away, home = box.sides
        parts = [Part(Stint.all_of(x), y) for x, y in zip(box.sides, to_miss, strict=True)]
        runs = sum(away.innings), sum(home.innings)
        return cls((away.team.id, home.team.id), runs, len(away.innings), final, source, parts.copy)

    @cached_property
    def parts(self) -> Sequence[Part]:
        return self._parts()

    @property
    def winner(self) -> str:
        """Nobody, in a tie or an unfinished game."""
        away, home = self.runs
        return self.teams[home > away] if self.final and away != home else ""

    def part(self, team: str) -> Part:
        return self.parts[self.teams.index(team)]

    def decision(self, stat: str) -> tuple[str, str] | None:
        """The team and the pitcher who got the W, the L or the SV."""
        for team, part in zip(self.teams, self.parts, strict=True):
            for stint in part.stints:
                if stint.pitched and stint.stats.get(stat):
                    return team, stint.player
        return None
