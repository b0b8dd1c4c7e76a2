"""Whether each run is earned, and why. Rule 9.16.

A run is earned if it also scores when the half-inning is played again without its errors and
passed balls. That is done once for each pitcher, from the moment he came in, since a reliever
gets no benefit from the chances missed before him.
"""

from collections.abc import Sequence

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import BATTER_STAYS, HIT_BASES, Event, How
from hotstove.baseball.record import EARNED, TEAM_UNEARNED, UNEARNED
from hotstove.baseball.scoring.era import ScoringEra
from hotstove.baseball.scoring.errorless_inning import ErrorlessInning, Lapse, is_flawed, reprieved
from hotstove.baseball.scoring.reasons import occasion
from hotstove.baseball.scoring.runners import (
    BaseRunner,
    Charge,
    JudgedRun,
    ScoredPlay,
    TrackedPlay,
    follow_runners,
)
from hotstove.baseball.state import GameState


def judge_runs(
    scenes: Sequence[ScoredPlay], charges: Sequence[Charge], era: ScoringEra, reasons: bool
) -> list[JudgedRun]:
    """Each run of a half-inning, in order. Without `reasons`, plain cases are not explained."""
    first, cleanly = scenes[0][0], _cleanly if reasons else _unsaid
    pitcher = first.pitcher
    flawed = any(first.runners) or any(is_flawed(play) for _, play, _ in scenes)
    relieved = first.defense.pitchers != scenes[-1][0].defense.pitchers
    if not (flawed or relieved or charges or scenes[0][1].charged_pitcher):
        return [
            JudgedRun(pitcher, EARNED, cleanly(x, base, pitcher)) for x in scenes for base in x[2]
        ]
    takes = follow_runners(scenes, charges)
    if flawed:
        inning = _FlawedInning(takes, era)
        return [inning.judge(take, base) for take in takes for base in take.scorers]
    return [
        JudgedRun(
            runners[base].pitcher, EARNED, cleanly((state, play, []), base, runners[base].pitcher)
        )
        for state, play, scorers, runners in takes
        for base in scorers
    ]


def _verdict(word: str, state: GameState, pitcher: str) -> str:
    """It names the pitcher if he is not the man on the mound."""
    if pitcher == state.pitcher:
        return word
    return f"{word}, and charged to {state.name(state.fielding, pitcher)}"


def _cleanly(scene: ScoredPlay, base: Base, pitcher: str) -> str:
    state, play, _ = scene
    return (
        f"{_verdict('Earned', state, pitcher)}: {state.runner_name(base)} scored on "
        f"{occasion(state, play, base)}, with no help from an error or a passed ball."
    )


def _unsaid(scene: ScoredPlay, base: Base, pitcher: str) -> str:
    return ""


def _blame(fault: Lapse) -> str:
    """`Bowa's error`, `Boone's passed ball`."""
    state, play = fault.take.state, fault.take.play
    catcher = state.fielder_name(Position.CATCHER)
    if play.event is Event.INTERFERENCE and fault.move is None:
        culprit = state.fielder_name(play.errors[0].fielder) if play.errors else catcher
        return f"{culprit}'s interference"
    moves = [fault.move] if fault.move else () if play.errors else play.moves
    if any(move.how is How.PASSED_BALL for move in moves):
        return f"{catcher}'s passed ball"
    if not play.errors:
        return "the misplay"
    what = "dropped foul" if play.event is Event.FOUL_ERROR else "error"
    return f"{state.fielder_name(play.errors[0].fielder)}'s {what}"


def _blame_all(faults: Sequence[Lapse]) -> str:
    blamed = list(dict.fromkeys(map(_blame, faults)))
    return " and ".join(blamed) if len(blamed) < 3 else "the inning's misplays"


class _FlawedInning:
    def __init__(self, takes: list[TrackedPlay], era: ScoringEra) -> None:
        self._takes, self._era = takes, era
        self._replays: dict[int, ErrorlessInning] = {}
        self._order = {id(take): number for number, take in enumerate(takes)}
        self._excuses = self._lives_given()

    def _lives_given(self) -> dict[BaseRunner, str]:
        """The men whose runs can never be earned, and what is to be said of each."""
        excuses: dict[BaseRunner, str] = {}
        dropped = None
        for take in self._takes:
            play, batter = take.play, take.runners.get(Base.PLATE)
            for runner in take.runners.values():
                if runner.placed:
                    excuses[runner] = "began the inning on base as the automatic runner"
            if play.event is Event.FOUL_ERROR:
                dropped = dropped or Lapse(take)
            elif batter and dropped:
                excuses[batter] = f"would have been out but for {_blame(dropped)}"
                dropped = None
            elif batter and play.event is Event.INTERFERENCE:
                excuses[batter] = f"was given first base on {_blame(Lapse(take))}"
            elif batter and batter.replaced in excuses:
                base = next(x for x, man in take.runners.items() if man is batter.replaced)
                placed = take.runners[base].placed
                whose = "the automatic runner" if placed else "whose run could not be earned"
                name = take.state.runner_name(base)
                excuses[batter] = f"took the place of {name}, {whose}, on a fielder's choice"
            for move in filter(reprieved, play.moves):
                reached = move.runner is Base.PLATE and move.to is Base.FIRST
                how = "reached base on" if reached else "would have been out but for"
                excuses.setdefault(take.runners[move.runner], f"{how} {_blame(Lapse(take, move))}")
        return excuses

    def _replay(self, start: int) -> ErrorlessInning:
        if start not in self._replays:
            self._replays[start] = ErrorlessInning(self._takes[start:])
        return self._replays[start]

    def judge(self, take: TrackedPlay, base: Base) -> JudgedRun:
        state, runner = take.state, take.runners[base]
        pitcher, name = runner.pitcher, state.runner_name(base)
        unearned = _verdict("Unearned", state, pitcher)
        if runner in self._excuses:
            return JudgedRun(pitcher, UNEARNED, f"{unearned}: {name} {self._excuses[runner]}.")

        start = 0
        if self._era.team_unearned_runs:
            start = next((n for n, x in enumerate(self._takes) if x.state.pitcher == pitcher), 0)
        his, teams = self._replay(start), self._replay(0)
        if runner not in his.home and runner not in teams.home:
            return JudgedRun(pitcher, UNEARNED, f"{unearned}: {self._why_not(his, take, base)}.")
        if runner not in teams.home:
            reliever = state.name(state.fielding, pitcher)
            reason = (
                f"Earned against {reliever} but not the team: {self._why_not(teams, take, base)}, "
                "and a reliever gets no benefit from chances missed before he came in."
            )
            return JudgedRun(pitcher, TEAM_UNEARNED, reason)

        scored_on = teams.home[runner]
        faults = [x for x in teams.faults if not self._before(take, x.take)]
        if runner in teams.helped:
            faults = [teams.helped[runner]]
        if not faults:
            return JudgedRun(pitcher, EARNED, _cleanly(take[:3], base, pitcher))
        ran_on = occasion(scored_on.state, scored_on.play, base if scored_on is take else Base.HOME)
        return JudgedRun(
            pitcher,
            EARNED,
            f"{_verdict('Earned', state, pitcher)}: {name} would have scored on {ran_on} "
            f"even without {_blame_all(faults)}.",
        )

    def _before(self, one: TrackedPlay, other: TrackedPlay) -> bool:
        return self._order[id(one)] < self._order[id(other)]

    def _why_not(self, replay: ErrorlessInning, take: TrackedPlay, base: Base) -> str:
        """Why a man who scored on `take` does not in `replay`."""
        runner, name, last = take.runners[base], take.state.runner_name(base), replay.third_out
        if last and replay.missed_outs and not self._before(take, last):
            if replay.ended_by and last.play.event is not Event.STRIKEOUT:
                return f"{_blame(replay.ended_by)} should have been the third out"
            ending = occasion(last.state, last.play)
            if last.play.event in HIT_BASES or last.play.event in BATTER_STAYS:
                ending = "an out on the bases"
            return (
                f"but for {_blame_all(replay.missed_outs)}, the inning would have ended on {ending}"
            )
        faults = [x for x in replay.faults if not self._before(take, x.take)]
        if runner in replay.helped:
            faults = [replay.helped[runner]]
        without = f"without {_blame_all(faults)}" if faults else "with clean play"
        if runner not in replay.bases:
            return f"{without}, {name} would have been put out"
        where = max(replay.bases[runner], Base.FIRST).word
        if last:
            return f"{without}, {name} would have been left on {where}"
        return f"{without}, {name} would have got no farther than {where}"
