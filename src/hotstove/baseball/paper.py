"""A game that was played on paper. It holds box-score lines, and no plays."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from hotstove.baseball.field import Position, Side
from hotstove.baseball.record import Setup
from hotstove.baseball.scoring.box import PLATE_APPEARANCES, BoxLine, BoxScore, TeamBox
from hotstove.baseball.state import GameState
from hotstove.baseball.team import LeagueRules, Lineup, Team
from hotstove.errors import BadInput

# The counts of each kind of line, by their names in a box score.
BATTING = (
    *("AB", "R", "H", "RBI", "BB", "SO", "2B", "3B", "HR"),
    *("SB", "CS", "HBP", "SH", "SF", "GIDP", "CI", "E"),
)
PITCHING = (
    *("P_OUTS", "P_H", "P_R", "P_ER", "P_BB", "P_SO", "P_HR"),
    *("P_HBP", "P_WP", "P_BK", "P_BF", "E"),
)
DECISIONS = ("W", "L", "SV")


def no_plays_error(name: str) -> BadInput:
    return BadInput(f"{name} was entered from paper, so it has a box score and no plays.")


class PaperLine(NamedTuple):
    """A batter's or a pitcher's counts, as they were typed."""

    player: str  # Empty while the line has figures and no name.
    counts: Mapping[str, int]
    slot: int = 0  # A batter's. The first line of a slot is its starter's.
    positions: tuple[Position, ...] = ()

    def of(self, *stats: str) -> int:
        return sum(self.counts.get(stat, 0) for stat in stats)

    @property
    def turns(self) -> int:
        return self.of(*PLATE_APPEARANCES)


class PaperSide(NamedTuple):
    """One team's line score, batters and pitchers."""

    team: Team
    innings: tuple[int, ...] = ()  # Its runs in each inning that it batted in.
    batters: tuple[PaperLine, ...] = ()
    pitchers: tuple[PaperLine, ...] = ()

    @classmethod
    def starting(cls, team: Team, lineup: Lineup) -> "PaperSide":
        spots = enumerate(lineup.order, 1)
        batters = tuple(PaperLine(x.player, {}, slot, (x.position,)) for slot, x in spots)
        return cls(team, (), batters, (PaperLine(lineup.pitcher, {}),))

    def batted(self, *stats: str) -> int:
        return sum(line.of(*stats) for line in self.batters)

    def pitched(self, *stats: str) -> int:
        return sum(line.of(*stats) for line in self.pitchers)


class PaperGame(NamedTuple):
    """A box score as it was typed. Pairs are indexed by Side.

    It may be half typed: `paper_checks` says what does not add up.
    """

    sides: tuple[PaperSide, PaperSide]
    rules: LeagueRules
    called: bool = False  # It ended early, or in a tie.

    @property
    def id(self) -> str:
        away, home = self.sides
        return f"{away.team.id}_{home.team.id}_paper"

    @property
    def setup(self) -> Setup:
        """The teams and the rules. Its lineups are empty, as nothing is played from them."""
        away, home = self.sides
        return Setup((away.team, home.team), (Lineup((), ""),) * 2, self.rules)

    @property
    def runs(self) -> tuple[int, int]:
        away, home = self.sides
        return sum(away.innings), sum(home.innings)

    @property
    def is_finished(self) -> bool:
        """Whether its line score is that of a finished game, whatever else is yet to type."""
        away, home = (side.innings for side in self.sides)
        if self.called:
            return bool(away)
        if len(away) < self.rules.innings or sum(away) == sum(home):
            return False
        return len(home) >= len(away) - (sum(home) > sum(away))

    def placed_runners(self, side: Side) -> int:
        extra = len(self.sides[side].innings) - self.rules.innings
        return max(extra, 0) if self.rules.automatic_runner else 0

    def left_on_base(self, side: Side) -> int:
        """The men who batted, and neither scored nor were put out. Rule 9.03(c)."""
        ours, outs = self.sides[side], self.sides[side.other].pitched("P_OUTS")
        return ours.batted(*PLATE_APPEARANCES) + self.placed_runners(side) - ours.batted("R") - outs

    def box_score(self) -> BoxScore:
        away, home = map(self._team_box, Side)
        return BoxScore((away, home), self._last_state(), called=self.called, from_paper=True)

    def _team_box(self, side: Side) -> TeamBox:
        ours = self.sides[side]
        box, slots = TeamBox(ours.team, innings=list(ours.innings)), set()
        for player, counts, slot, positions in (x for x in ours.batters if x.player):
            line = box.lines.setdefault(player, BoxLine(player, slot or 9, slot not in slots))
            line.positions += positions
            line.stats.update(counts, PA=sum(counts.get(stat, 0) for stat in PLATE_APPEARANCES))
            slots.add(slot)
        for player, counts, _, _ in (x for x in ours.pitchers if x.player):
            line = box.lines.setdefault(player, BoxLine(player, 0, not box.pitchers))
            line.stats.update(counts)
            if Position.PITCHER not in line.positions:
                line.positions.append(Position.PITCHER)
            if player not in box.pitchers:
                box.pitchers.append(player)
        if len(box.pitchers) == 1 and not box.total("P_BF"):
            faced = self.sides[side.other].batted(*PLATE_APPEARANCES)
            box.lines[box.pitchers[0]].stats["P_BF"] = faced
        box.left_on_base = max(self.left_on_base(side), 0)
        box.placed_runners = self.placed_runners(side)
        box.uncredited_putouts, box.earned_runs = box.total("P_OUTS"), box.total("P_ER")
        return box

    def _last_state(self) -> GameState:
        away, home = (len(side.innings) for side in self.sides)
        batting, inning = Side(home >= away), max(away, home, 1)
        outs = self.sides[batting.other].pitched("P_OUTS") - 3 * (inning - 1)
        opening = GameState.opening(self.setup)
        first, second = (
            replace(club, runs=side.batted("R"), pitchers=tuple(x.player for x in side.pitchers))
            for club, side in zip(opening.clubs, self.sides, strict=True)
        )
        outs = max(0, min(outs, 3))
        return GameState(opening.setup, (first, second), inning, batting, outs, over=True)
