"""Follows each pitcher's time on the mound, and the lead as it changes hands."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from hotstove.baseball.play import BATTER_STAYS
from hotstove.baseball.record import Setup
from hotstove.baseball.scoring.box import NoOuts
from hotstove.baseball.scoring.runners import JudgedRun, ScoredPlay
from hotstove.baseball.state import GameState


@dataclass(slots=True)
class PitcherOuting:
    """It begins with his first pitch, and he stays of record until the next man's."""

    pitcher: str
    lead: int = 0  # When he came in,
    on_base: int = 0  # the men on base,
    inherited: int = 0  # those of them whom another pitcher left,
    outs_before: int = 0  # and the outs that his team had made in the field.
    inherited_scored: int = 0
    earned_scored: int = 0  # Earned runs that came in while he pitched, whoever is charged.
    lost_lead: bool = False

    @property
    def tying_run_on_deck(self) -> bool:
        """Or nearer."""
        return 0 < self.lead <= self.on_base + 2


class LeadTaken(NamedTuple):
    state: GameState  # As the play began.
    runner: str  # The name of the man who scored the run.
    ahead: PitcherOuting  # Who was of record for the team that scored it.
    charged: str


def without_an_out(scenes: Sequence[ScoredPlay], last_pitcher: str) -> list[NoOuts]:
    """Those who faced a batter in a half-inning, and were relieved before they got an out."""
    faced, unnoted = Counter[str](), {last_pitcher}
    for state, play, _ in scenes:
        faced[play.charged_pitcher or state.pitcher] += play.event not in BATTER_STAYS
        if play.outs:
            unnoted.add(state.pitcher)
    return [
        NoOuts(pitcher, batters, scenes[0][0].inning)
        for pitcher, batters in faced.items()
        if batters and pitcher not in unnoted
    ]


class Outings:
    def __init__(self, setup: Setup) -> None:
        self.sides = [[PitcherOuting(lineup.pitcher)] for lineup in setup.lineups]
        self.lead: LeadTaken | None = None  # The last time that a team went ahead.

    def copy(self) -> "Outings":
        other = copy(self)
        twins = {id(outing): copy(outing) for side in self.sides for outing in side}
        other.sides = [[twins[id(outing)] for outing in side] for side in self.sides]
        other.lead = self.lead and self.lead._replace(ahead=twins[id(self.lead.ahead)])
        return other

    def follow(self, scenes: Sequence[ScoredPlay], runs: Sequence[JudgedRun]) -> None:
        """Takes in one half-inning."""
        first = scenes[0][0]
        batting = first.batting
        outings = self.sides[1 - batting]
        outing = outings[-1]
        changed = not outing.pitcher == first.pitcher == scenes[-1][0].pitcher
        if not (runs or changed):
            return
        scored = iter(runs)
        for state, _, scorers in scenes:
            if (changed or scorers) and state.pitcher != outing.pitcher:
                on_base = len(state.occupied)
                inherited = 0 if state is first else on_base  # Not the automatic runner.
                outs = 3 * (state.inning - 1) + state.outs
                outing = PitcherOuting(
                    state.pitcher, -state.lead(batting), on_base, inherited, outs
                )
                outings.append(outing)
            if not scorers:
                continue
            for lead, runner in enumerate(scorers, state.lead(batting) + 1):
                run = next(scored)
                outing.earned_scored += run.earned
                if run.pitcher != outing.pitcher and outing.inherited_scored < outing.inherited:
                    outing.inherited_scored += 1
                if lead == 0:
                    outing.lost_lead = True
                elif lead == 1:
                    ahead = self.sides[batting][-1]
                    self.lead = LeadTaken(state, state.runner_name(runner), ahead, run.pitcher)
