"""A box score."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.record import Overruling, Topic
from hotstove.baseball.state import GameState
from hotstove.baseball.team import Team

# The counts in a player's line, in the order of the command line's columns.
STATS = (
    *("PA", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "IBB", "SO", "HBP", "SH", "SF"),
    *("GIDP", "SB", "CS", "PO", "A", "E", "P_OUTS", "P_BF", "P_H", "P_R", "P_ER", "P_HR"),
    *("P_BB", "P_SO", "P_HBP", "P_WP", "P_BK", "W", "L", "SV"),
)
PLATE_APPEARANCES = ("AB", "BB", "HBP", "SH", "SF", "CI")  # Each is just one of these.


def total_bases(counts: Mapping[str, int]) -> int:
    """The bases that a batter's hits were worth, from counts named as in STATS."""
    return counts["H"] + counts["2B"] + 2 * counts["3B"] + 3 * counts["HR"]


@dataclass(slots=True)
class BoxLine:
    """One player's game.

    Besides STATS it counts interference (CI), passed balls (PB), double and triple plays (DP, TP),
    and a reliever's inherited runners (P_IR), those who scored (P_IS), holds (HLD) and blown
    saves (BS).
    """

    player: str
    slot: int  # 0 for a pitcher who does not bat.
    started: bool
    positions: list[Position] = field(default_factory=list)
    stats: Counter[str] = field(default_factory=Counter)


class NoOuts(NamedTuple):
    """A pitcher left an inning without getting anyone out in it."""

    pitcher: str
    batters: int
    inning: int


@dataclass
class TeamBox:
    """One team's half of a box score."""

    team: Team
    lines: dict[str, BoxLine] = field(default_factory=dict)  # In order of appearance.
    pitchers: list[str] = field(default_factory=list)
    innings: list[int] = field(default_factory=list)
    left_on_base: int = 0
    placed_runners: int = 0
    uncredited_putouts: int = 0  # The record does not say who made them.
    double_plays: int = 0
    triple_plays: int = 0
    earned_runs: int = 0  # Against it as a team, which may be fewer than its pitchers' sum.
    no_outs: tuple[NoOuts, ...] = ()

    def copy(self) -> "TeamBox":
        lines = {
            man: BoxLine(man, x.slot, x.started, [*x.positions], x.stats.copy())
            for man, x in self.lines.items()
        }
        return replace(self, lines=lines, pitchers=[*self.pitchers], innings=[*self.innings])

    def total(self, stat: str) -> int:
        return sum([line.stats.get(stat, 0) for line in self.lines.values()])

    @property
    def batters(self) -> list[BoxLine]:
        """The lines in batting order, each substitute under the man whose place he took."""
        return sorted((x for x in self.lines.values() if x.slot), key=lambda line: line.slot)


class Judgment(NamedTuple):
    """One of the scorer's calls, its reason, and whoever has overruled it."""

    topic: Topic
    side: Side  # Of the player whose line it bears on.
    subject: str  # The point in question, such as "Bowa's run in the 6th".
    call: str  # As an Overruling's verdict.
    reason: str
    player: str = ""  # The pitcher charged with the run, or the batter.
    play: int = 0
    runner: Base = Base.PLATE
    overruling: Overruling | None = None  # Only if it differs from the call.

    @property
    def verdict(self) -> str:
        return self.overruling.verdict if self.overruling else self.call

    def overruled(self, verdict: str) -> Overruling:
        return Overruling(self.topic, verdict, self.play, self.runner)


@dataclass
class BoxScore:
    """Both teams' lines, and the scorer's calls. The game need not be over."""

    sides: tuple[TeamBox, TeamBox]
    state: GameState  # After the last entry.
    judgments: list[Judgment] = field(default_factory=list)
    called: bool = False
    from_paper: bool = False  # Typed as totals: it has no putouts, assists or scorer's calls.

    def proves(self) -> bool:
        """Whether every man who batted has scored, been left on or been put out. Rule 9.03(c)."""
        for box, other in (self.sides, self.sides[::-1]):
            batted = sum(box.total(stat) for stat in PLATE_APPEARANCES)
            still_on = not self.state.over and box is self.sides[self.state.batting]
            on_base = len(self.state.occupied) if still_on else 0
            accounted = box.total("R") + box.left_on_base + other.total("P_OUTS") + on_base
            putouts = other.total("PO") + other.uncredited_putouts
            if batted + box.placed_runners != accounted or putouts != other.total("P_OUTS"):
                return False
        return True
