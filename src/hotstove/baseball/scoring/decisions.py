"""Each pitcher's outing, and from them wins, losses, saves and holds. Rules 9.17 and 9.19."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from hotstove.baseball.field import Side
from hotstove.baseball.play import BATTER_STAYS
from hotstove.baseball.record import UNEARNED, Setup, Topic
from hotstove.baseball.scoring.box import BoxScore, Judgment, NoOuts
from hotstove.baseball.scoring.era import ScoringEra
from hotstove.baseball.scoring.runs import JudgedRun, ScoredPlay
from hotstove.baseball.state import GameState
from hotstove.baseball.wording import counted_in_words, innings_in_words, number_word, ordinal

_NO_GAME = "the game was called before it was a regulation game"
# The book's guide to a brief and ineffective outing is two earned runs in under an inning.
# Scorers seldom act on it, so we do only when the damage is twice that.
_INEFFECTIVE, _DISQUALIFYING = 2, 4


@dataclass(slots=True)
class PitcherOuting:
    """A pitcher's time in the game, from his first pitch until the next man's."""

    pitcher: str
    lead: int = 0  # When he came in,
    on_base: int = 0  # the men on base,
    inherited: int = 0  # those of them whom another pitcher left,
    outs_before: int = 0  # and the outs that his team had made in the field.
    inherited_scored: int = 0
    earned_scored: int = 0  # Earned runs that came in while he pitched, whoever is charged.
    lost_lead: bool = False


class LeadTaken(NamedTuple):
    """A run that put a team ahead, and the two pitchers of record."""

    state: GameState  # As the play began.
    runner: str  # The name of the man who scored the run.
    outing: int  # Which of its outings was of record for the team that scored it, from 0.
    charged: str  # The pitcher who answers for the run.


class Outings:
    """Both sides' outings so far, and the last change of the lead."""

    def __init__(self, setup: Setup) -> None:
        self.sides = [[PitcherOuting(lineup.pitcher)] for lineup in setup.lineups]
        self.lead: LeadTaken | None = None  # The last time that a team went ahead.

    def copy(self) -> "Outings":
        other = copy(self)
        other.sides = [list(map(copy, side)) for side in self.sides]
        return other

    def follow(self, plays: Sequence[ScoredPlay], runs: Sequence[JudgedRun]) -> None:
        """Takes in one half-inning."""
        first = plays[0][0]
        batting = first.batting
        outings = self.sides[1 - batting]
        outing = outings[-1]
        changed = not outing.pitcher == first.pitcher == plays[-1][0].pitcher
        if not (runs or changed):
            return
        scored = iter(runs)
        for state, _, scorers in plays:
            if (changed or scorers) and state.pitcher != outing.pitcher:
                on_base = len(state.occupied)
                outing = PitcherOuting(
                    state.pitcher,
                    lead=-state.lead(batting),
                    on_base=on_base,
                    inherited=0 if state is first else on_base,  # Not the automatic runner.
                    outs_before=3 * (state.inning - 1) + state.outs,
                )
                outings.append(outing)
            if not scorers:
                continue
            for lead, runner in enumerate(scorers, state.lead(batting) + 1):
                run = next(scored)
                if run.verdict != UNEARNED:
                    outing.earned_scored += 1
                if run.pitcher != outing.pitcher and outing.inherited_scored < outing.inherited:
                    outing.inherited_scored += 1
                if lead == 0:
                    outing.lost_lead = True
                elif lead == 1:
                    of_record = len(self.sides[batting]) - 1
                    self.lead = LeadTaken(state, state.runner_name(runner), of_record, run.pitcher)


def without_an_out(plays: Sequence[ScoredPlay], last_pitcher: str) -> tuple[NoOuts, ...]:
    """Those who faced a batter in a half-inning, and were relieved before they got an out."""
    faced, unnoted = Counter[str](), {last_pitcher}
    for state, play, _ in plays:
        faced[play.charged_pitcher or state.pitcher] += 0 if play.event in BATTER_STAYS else 1
        if play.outs:
            unnoted.add(state.pitcher)
    inning = plays[0][0].inning
    return tuple(NoOuts(man, n, inning) for man, n in faced.items() if n and man not in unnoted)


class PitchingDecisions:
    """The calls on a finished game that one side has won."""

    def __init__(
        self, box: BoxScore, side: Side, outings: list[PitcherOuting], lead: LeadTaken
    ) -> None:
        setup = box.state.setup
        self._side, self._outings, self._lead = side, outings, lead
        self._winners, self._losers = box.sides[side], box.sides[side.other]
        self._names = self._winners.team.short_names
        self._team = setup.nickname(side)
        self._era = ScoringEra.of(setup)
        self._outs = self._winners.total("P_OUTS")
        self._regulation = self._outs >= 3 * min(5, setup.rules.innings)  # Rule 7.01(c).

    def win(self) -> Judgment:
        call = self._winner() if self._regulation else ("", f"No win: {_NO_GAME}.")
        return Judgment(Topic.WIN, self._side, "The win", *call)

    def loss(self) -> Judgment:
        lead = self._lead
        reason = (
            f"{self._losers.team.short_names[lead.charged]} is charged with {lead.runner}'s run in "
            f"the {ordinal(lead.state.inning)}, which put the {self._team} ahead for good."
        )
        call = (lead.charged, reason) if self._regulation else ("", f"No loss: {_NO_GAME}.")
        return Judgment(Topic.LOSS, self._side.other, "The loss", *call)

    def save(self, winner: str) -> Judgment:
        saved, reason = self._saved(winner)
        closer = self._outings[-1].pitcher if saved else ""
        return Judgment(Topic.SAVE, self._side, "The save", closer, f"{reason}.")

    def _outs_of(self, outing: PitcherOuting) -> int:
        return self._winners.lines[outing.pitcher].stats["P_OUTS"]

    def _winner(self) -> tuple[str, str]:
        outings, place = self._outings, self._lead.outing
        of_record, *later = outings[place:]
        name, outs = self._names[of_record.pitcher], self._outs_of(of_record)
        inning = ordinal(self._lead.state.inning)
        went_ahead = f"when the {self._team} went ahead for good in the {inning}"
        reason = f"{name} was the pitcher of record {went_ahead}"

        if len(outings) == 1:
            return of_record.pitcher, f"{name} went the distance, and the {self._team} won."
        if place == 0 and self._era.all_star:
            reason += ", and in an All-Star game a starter needs no five innings"
            return of_record.pitcher, f"{reason}."
        if place == 0:
            # Five innings, or four if his team was in the field for only five.
            needed = 15 if self._outs > 15 else self._outs - 3
            needed = needed if self._era.five_inning_minimum else min(needed, 12)
            if outs >= needed:
                kept = "left with a lead that was never lost"
                state = self._lead.state
                if 3 * (state.inning if state.bottom else state.inning - 1) >= outs:
                    kept = f"was still the pitcher of record {went_ahead}"
                return of_record.pitcher, f"{name} went {innings_in_words(outs)} and {kept}."
            best = self._most_effective(later)
            got = f"only {counted_in_words(outs, 'out')}" if outs else "nobody out"
            chosen = "is the scorer's choice as the most effective" if later[1:] else "was the only"
            return best.pitcher, (
                f"{name} got {got}, and a starter needs {needed}, so the win goes to "
                f"{self._names[best.pitcher]}, who {chosen} reliever."
            )

        if later and outs < 3 and of_record.earned_scored >= _INEFFECTIVE:
            best = self._most_effective(later)
            other = self._names[best.pitcher]
            runs = counted_in_words(of_record.earned_scored, "earned run")
            damage = f"let in {runs} in under an inning"
            if of_record.earned_scored >= _DISQUALIFYING:
                return best.pitcher, (
                    f"{name} was the pitcher of record but {damage}, so the scorer may choose, "
                    f"and prefers {other}."
                )
            reason += f", though he {damage} and the scorer may choose {other} instead"
        return of_record.pitcher, f"{reason}."

    def _most_effective(self, relievers: list[PitcherOuting]) -> PitcherOuting:
        """The best, or the earlier of equals. The weights, in outs, fit real scorers' choices."""
        saver = self._outings[-1] if self._saved("")[0] else None

        def worth(outing: PitcherOuting) -> tuple[bool, float]:
            stats = self._winners.lines[outing.pitcher].stats
            stranded = outing.inherited - outing.inherited_scored
            work = stats["P_OUTS"] - 1.6 * stats["P_R"] + 0.9 * stranded
            work -= 0.7 * (outing.inherited_scored + min(outing.lead, 5))
            # They lean to the first man in, and away from one who can have the save.
            leaning = 2.1 if outing is relievers[0] else 0.0
            if outing is saver:
                leaning -= 3.6
            return stats["P_OUTS"] > 0, work + leaning

        return max(relievers, key=worth)

    def _saved(self, winner: str) -> tuple[bool, str]:
        closer, rule = self._outings[-1], self._era.save_rule
        name, outs, lead = self._names[closer.pitcher], self._outs_of(closer), closer.lead
        for barred, why in (
            (not self._regulation, _NO_GAME),
            (not rule, "there were none before 1969"),
            (len(self._outings) == 1, f"{name} pitched the whole game"),
            (closer.pitcher == winner, f"{name} finished the game, but he is the winner"),
            (lead <= 0, f"{name} did not come in with a lead"),
            (closer.lost_lead, f"{name} gave up the lead"),
            (not outs, f"{name} got nobody out"),
        ):
            if barred:
                return False, f"No save: {why}"

        came_in = f"{name} came in with a lead of {number_word(lead)}"
        if rule == 1969:
            return True, f"{came_in} and kept it, which was enough from 1969 to 1973"
        if rule == 1975 and lead <= 3 and outs >= 3:
            innings = innings_in_words(outs).removeprefix("one ")
            return True, f"{came_in} and kept it for the last {innings}"
        # In 1974 the tying run had to be on base or at bat.
        if (behind := lead - closer.on_base) <= (2 if rule == 1975 else 1):
            where = {2: "on deck", 1: "at the plate"}.get(behind, "on base")
            return True, f"{name} came in with the tying run {where} and finished the game"
        if outs >= 9:
            return True, f"{name} kept the lead for the last {innings_in_words(outs)}"
        if rule == 1974:
            return False, f"No save: {came_in}, and in 1974 he had to face the tying run"
        if lead <= 3:
            return False, f"No save: {came_in} and only {counted_in_words(outs, 'out')} to get"
        return False, f"No save: {came_in}"


def credit_relievers(box: BoxScore, outings: Outings) -> None:
    """Counts inherited runners, holds and blown saves, once the decisions have been entered."""
    era, innings = ScoringEra.of(box.state.setup), box.state.setup.rules.innings
    for team, side in zip(box.sides, outings.sides, strict=True):
        for outing in side[1:]:
            stats = team.lines[outing.pitcher].stats
            if outing.inherited:
                stats["P_IR"] += outing.inherited
                stats["P_IS"] += outing.inherited_scored
            # After a short start, the first man in is in line for the win.
            short_start = outing is side[1] and outing.outs_before < 3 * min(5, innings - 1)
            for_the_win = short_start and not era.all_star
            if for_the_win or not era.save_rule or not _could_save(outing, innings):
                continue
            if outing.lost_lead:
                stats["BS"] = 1
            elif outing is not side[-1] and stats["P_OUTS"] and not stats["W"]:
                stats["HLD"] = 1


def _could_save(outing: PitcherOuting, innings: int) -> bool:
    """Whether he came in with the tying run on deck, or a lead of three and an inning to pitch."""
    full_inning = outing.outs_before <= 3 * innings - 3 or outing.outs_before % 3 == 0
    return 0 < outing.lead <= outing.on_base + 2 or (0 < outing.lead <= 3 and full_inning)
