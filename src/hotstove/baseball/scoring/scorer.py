"""Walks a record, credits each player, and makes the scorer's calls."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

from hotstove.baseball import record
from hotstove.baseball.field import Base, P, Position
from hotstove.baseball.play import BATTER_STAYS, HIT_BASES, Event, How, Mark, Play
from hotstove.baseball.scoring import decisions
from hotstove.baseball.scoring.box import BoxLine, BoxScore, Judgment, TeamBox
from hotstove.baseball.scoring.era import ScoringEra
from hotstove.baseball.scoring.runs import Charge, JudgedRun, ScoredPlay, batted_in, judge_runs
from hotstove.baseball.state import GameState
from hotstove.baseball.wording import ordinal

_DECISIONS = {record.Topic.WIN: "W", record.Topic.LOSS: "L", record.Topic.SAVE: "SV"}
_RUN, _RBI = record.Topic.RUN, record.Topic.RBI
_NOBODY: list[Base] = []

# What each result adds to the batter's line, and to the pitcher's.
_CREDITS = {
    Event.OUT: (("AB",), ()),
    Event.ERROR: (("AB",), ()),
    Event.FIELDERS_CHOICE: (("AB",), ()),
    Event.STRIKEOUT: (("AB", "SO"), ("P_SO",)),
    Event.WALK: (("BB",), ("P_BB",)),
    Event.INTENTIONAL_WALK: (("BB", "IBB"), ("P_BB",)),
    Event.HIT_BY_PITCH: (("HBP",), ("P_HBP",)),
    Event.INTERFERENCE: (("CI",), ()),
    Event.SINGLE: (("AB", "H"), ("P_H",)),
    Event.DOUBLE: (("AB", "H", "2B"), ("P_H",)),
    Event.TRIPLE: (("AB", "H", "3B"), ("P_H",)),
    Event.HOME_RUN: (("AB", "H", "HR"), ("P_H", "P_HR")),
}
_RUNNING = {How.STEAL: "SB", How.CAUGHT_STEALING: "CS"}
_BATTERY = {
    How.WILD_PITCH: (Position.PITCHER, "P_WP"),
    How.PASSED_BALL: (Position.CATCHER, "PB"),
    How.BALK: (Position.PITCHER, "P_BK"),
}
_WHAT_HAPPENED = Play._fields.index("trail")  # The fields before it.


def score(game: record.Record, states: Sequence[GameState] = (), reasons: bool = True) -> BoxScore:
    """The box score of a game, finished or not. `states`, if known, are those after each entry.

    A season's totals need no `reasons` for the calls, and come sooner without them.
    """
    scorer = _Scorer(game, reasons)
    scorer.read(game.entries, states)
    return scorer.close()


class _Scorer:
    """Keeps the book of one game, an entry at a time."""

    def __init__(self, game: record.Record, reasons: bool) -> None:
        away, home = (TeamBox(team) for team in game.setup.teams)
        self.sides = (away, home)
        for box, lineup in zip(self.sides, game.setup.lineups, strict=True):
            if lineup.has_dh and lineup.slot_of(lineup.pitcher):
                _enter(box, lineup.pitcher, 0, P, started=True)
            for slot, spot in enumerate(lineup.order, 1):
                _enter(box, spot.player, slot, spot.position, started=True)
            if lineup.pitcher not in box.lines:
                _enter(box, lineup.pitcher, 0, P, started=True)
        # Gathered first, since a run may be overruled long after it has been entered.
        self._overrulings = {
            (x.topic, x.play, x.runner): x for x in game.entries if type(x) is record.Overruling
        }
        self._called, self._reasons = False, reasons
        self._state = GameState.opening(game.setup)
        # The half-inning so far. Its runs are judged when it ends.
        self._half: list[ScoredPlay] = []
        self._charges: list[Charge] = []
        self._plays = 0  # Before this half-inning.
        self._era = ScoringEra.of(game.setup)
        self._outings = decisions.Outings(game.setup)
        # Each man's credits, by side. Counting them at the end is several times quicker.
        self._earned: list[dict[str, list[str]]] = [defaultdict(list), defaultdict(list)]
        self._judgments: list[Judgment] = []

    def copy(self) -> "_Scorer":
        """A scorer that can go on by itself."""
        other = copy(self)
        other.sides = (self.sides[0].copy(), self.sides[1].copy())
        other._half, other._charges = [*self._half], [*self._charges]
        other._outings, other._judgments = self._outings.copy(), [*self._judgments]
        other._overrulings = dict(self._overrulings)
        other._earned = [defaultdict(list), defaultdict(list)]
        for ours, theirs in zip(self._earned, other._earned, strict=True):
            theirs.update({man: [*stats] for man, stats in ours.items()})
        return other

    def read(self, entries: Sequence[record.Entry], states: Sequence[GameState]) -> None:
        """Takes in the next entries. `states`, if known, are those after each."""
        before = self._state
        for number, entry in enumerate(entries):
            after = states[number] if states else before.after(entry)
            if type(entry) is Play:
                self._play(before, entry, after)
            elif isinstance(entry, record.Substitution):
                self._substitution(entry, after)
            elif isinstance(entry, record.PlacedRunner):
                self.sides[before.batting].placed_runners += 1
            elif isinstance(entry, record.ChargedRunner):
                self._charges.append((len(self._half), entry))
            elif isinstance(entry, record.GameCalled):
                self.sides[before.batting].left_on_base += len(before.occupied)
                self._called = True
            before = after
        self._state = before

    def _substitution(self, entry: record.Substitution, after: GameState) -> None:
        box, lineup = self.sides[entry.side], after.clubs[entry.side].lineup
        for player, slot, position in entry.changes:
            _enter(box, player, slot, position)
            spot = lineup.order[slot - 1]
            if slot and spot.player == player and spot.position is not position:
                _enter(box, player, slot, spot.position)  # He has become the designated hitter.

    def _play(self, before: GameState, play: Play, after: GameState) -> None:
        side = before.batting
        scored = after.clubs[side].runs != before.offense.runs
        scorers = play.scorers(before.outs) if scored else _NOBODY
        self._credit(before, play, scorers)
        self._half.append((before, play, scorers))
        if after.batting is not side or after.over:
            # Everyone who was on base or ran from the plate, and has not scored or been put out.
            men = len(before.occupied) + (0 if play.event in BATTER_STAYS else 1)
            outs = after.outs if after.batting is side else 3
            self.sides[side].left_on_base += men - len(scorers) - (outs - before.outs)
            self._close_half(after)

    def _credit(self, state: GameState, play: Play, scorers: list[Base]) -> None:
        batter, runners, pitcher, fielders, unknown, together = _credits(play[:_WHAT_HAPPENED])
        offense, defense = self._earned[state.batting], self._earned[state.fielding]
        offense[play.charged_batter or state.batter] += batter
        defense[play.charged_pitcher or state.pitcher] += pitcher
        for base in scorers:
            offense[state.man_on(base)].append("R")
        for base, stat in runners:
            offense[state.man_on(base)].append(stat)
        standing, box = state.defense.fielders, self.sides[state.fielding]
        for position, stat in fielders:
            defense[standing[position]].append(stat)
        box.uncredited_putouts += unknown
        if together == 2:
            box.double_plays += 1
        elif together == 3:
            box.triple_plays += 1

    def _close_half(self, after: GameState) -> None:
        plays = self._half
        first = plays[0][0]
        side = first.batting
        scored = after.clubs[side].runs - first.clubs[side].runs
        self.sides[side].innings.append(scored)
        runs = judge_runs(plays, self._charges, self._era, self._reasons) if scored else ()
        if runs:
            self._enter_runs(iter(runs))
        self._outings.follow(plays, runs)
        pitchers = after.clubs[first.fielding].pitchers
        if len(pitchers) != len(first.defense.pitchers) or plays[0][1].charged_pitcher:
            self.sides[first.fielding].no_outs += decisions.without_an_out(plays, pitchers[-1])
        self._plays += len(plays)
        self._half, self._charges = [], []

    def _enter_runs(self, runs: Iterator[JudgedRun]) -> None:
        for number, (state, play, scorers) in enumerate(self._half, self._plays + 1):
            for runner in scorers:
                pitcher, call, why = next(runs)
                side = state.batting
                self.sides[1 - side].lines[pitcher].stats["P_R"] += 1
                subject = ""
                if self._reasons:
                    subject = f"{state.runner_name(runner)}'s run in the {ordinal(state.inning)}"
                self._settle(
                    Judgment(_RUN, state.fielding, subject, call, why, pitcher, number, runner)
                )
                rbi, why = batted_in(state, play, runner, self._reasons)
                call = record.YES if rbi else record.NO
                self._settle(Judgment(_RBI, side, subject, call, why, state.batter, number, runner))

    def close(self) -> BoxScore:
        """The box score. The scorer can read no more after this."""
        state = self._state
        if self._half:
            self._close_half(state)
        for team, earned in zip(self.sides, self._earned, strict=True):
            for man, stats in earned.items():
                team.lines[man].stats.update(stats)
        box = BoxScore(self.sides, state, self._judgments, self._called)
        side, lead = state.winner, self._outings.lead
        if side is not None and lead:
            calls = decisions.PitchingDecisions(box, side, self._outings.sides[side], lead)
            winner = self._settle(calls.win())
            self._settle(calls.loss())
            # An earlier word on the save lapses if that man has since been given the win.
            key = (record.Topic.SAVE, 0, Base.PLATE)
            if winner and key in self._overrulings and self._overrulings[key].verdict == winner:
                del self._overrulings[key]
            self._settle(calls.save(winner))
        decisions.credit_relievers(box, self._outings)
        return box

    def _settle(self, judgment: Judgment) -> str:
        """Enters a call, or the word of whoever overruled it, and returns the one that stands."""
        team, topic, verdict = self.sides[judgment.side], judgment.topic, judgment.call
        overruling = self._overrulings.get((topic, judgment.play, judgment.runner))
        if overruling and overruling.verdict != verdict:
            judgment, verdict = judgment._replace(overruling=overruling), overruling.verdict
        self._judgments.append(judgment)
        if topic is _RUN:
            team.lines[judgment.player].stats["P_ER"] += 0 if verdict == record.UNEARNED else 1
            team.earned_runs += 1 if verdict == record.EARNED else 0
        elif topic is _RBI:
            team.lines[judgment.player].stats["RBI"] += 1 if verdict == record.YES else 0
        elif verdict in team.lines:
            team.lines[verdict].stats[_DECISIONS[topic]] = 1
        return verdict


def _enter(box: TeamBox, player: str, slot: int, position: Position, started: bool = False) -> None:
    line = box.lines.get(player)
    if line is None:
        box.lines[player] = BoxLine(player, slot, started, [position])
    else:
        line.slot = slot or line.slot
        if line.positions[-1] is not position:
            line.positions.append(position)
    if position is P and player not in box.pitchers:
        box.pitchers.append(player)


class RunningScore:
    """The box score of a game in progress, which costs no more in the 25th inning than the 1st.

    It keeps the scorer's work on the half-innings that are over, for as long as they stand.
    """

    def __init__(self) -> None:
        self._record: record.Record | None = None  # As far as `_scorer` has read.
        self._scorer: _Scorer | None = None

    def box(self, game: record.Record, states: Sequence[GameState]) -> BoxScore:
        """The box score of `game`. `states` are those after each entry."""
        setup, entries = game
        if record.Overruling in map(type, entries):
            return score(game, states)  # It may reach back into any inning.
        read = self._record.entries if self._record and self._record.setup is setup else None
        if self._scorer is None or read is None or entries[: len(read)] != read:
            self._scorer, read = _Scorer(game, reasons=True), ()
        ended = (n for n in range(len(entries), len(read), -1) if not states[n - 1].half_begun)
        settled = next(ended, len(read))
        self._record = record.Record(setup, entries[:settled])
        self._scorer.read(entries[len(read) : settled], states[len(read) : settled])
        scorer = self._scorer.copy()
        scorer.read(entries[settled:], states[settled:])
        return scorer.close()


class _Credits(NamedTuple):
    """What a play is worth, whoever made it."""

    batter: tuple[str, ...]
    runners: tuple[tuple[Base, str], ...]
    pitcher: tuple[str, ...]  # For the batter's result, which the last pitcher may answer for.
    fielders: tuple[tuple[Position, str], ...]
    uncredited_putouts: int
    outs_together: int  # 2 for a double play, 3 for a triple play, or else 0.


@lru_cache(maxsize=20_000)
def _credits(fields: tuple[Any, ...]) -> _Credits:
    """What a play with these fields is worth. No player is in the key, so the cases are few."""
    play = Play(*fields)
    batter: tuple[str, ...] = ()
    pitcher: tuple[str, ...] = ()
    if play.event not in BATTER_STAYS:
        batter, pitcher = _CREDITS[play.event]
        if Mark.SACRIFICE in play.marks and play.event not in HIT_BASES:
            batter = ("SH" if Mark.BUNT in play.marks else "SF", *batter[1:])
        batter = ("PA", *batter)
        if play.grounded_into_double_play:
            batter += ("GIDP",)
        pitcher = ("P_BF", *pitcher)
    runners = tuple((x.runner, _RUNNING[x.how]) for x in play.moves if x.how in _RUNNING)
    unknown = sum(1 for move in play.moves if move.out and not move.fielders)
    together = play.outs if play.outs > 1 and Mark.NO_DOUBLE_PLAY not in play.marks else 0
    return _Credits(batter, runners, pitcher, _fielding(play, together), unknown, together)


def _fielding(play: Play, outs_together: int) -> tuple[tuple[Position, str], ...]:
    credits = [(error.fielder, "E") for error in play.errors]
    credits += [(position, "A") for error in play.errors for position in set(error.assists)]
    outs = [move for move in play.moves if move.out]
    for move in outs:
        credits.append((Position.PITCHER, "P_OUTS"))
        if move.fielders:
            credits.append((move.fielders[-1], "PO"))
            credits += [(position, "A") for position in set(move.fielders[:-1])]
    if outs_together:
        turned_it = {position for move in outs for position in move.fielders}
        credits += [(position, "DP" if outs_together == 2 else "TP") for position in turned_it]
    credits += [credit for how, credit in _BATTERY.items() if how in play.causes]
    return tuple(credits)
