"""The managers' plays: steals, bunts, the hit and run, the walk and the drawn-in infield."""

from functools import lru_cache

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import Mark, Play
from hotstove.baseball.tactics import STEALS, Tactic, as_a_bunt, why_impossible
from hotstove.rules.fast_action.cells.grammar import chosen, tests_in
from hotstove.rules.fast_action.cells.playing import act_out, draw_cell
from hotstove.rules.fast_action.cells.scene import Scene
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.play.plain_calls import plain_call
from hotstove.tabletop.play.questions import Attempt, Choice, Draw, Option, Rule
from hotstove.tabletop.play.situation import Entries

INFIELD_IN_ADDS = 10
_OUTFIELD_DEPTHS = (Tactic.OUTFIELD_IN, Tactic.OUTFIELD_BACK)
_RUNNING = (*STEALS, Tactic.DOUBLE_STEAL, Tactic.HIT_AND_RUN)
_BUNTS = (Tactic.SACRIFICE, Tactic.SQUEEZE, Tactic.BUNT_FOR_A_HIT)


def refusal(table: GameTable, tactic: Tactic) -> str | None:
    """Why a call cannot be made now, or None."""
    state = table.state
    if reason := why_impossible(state, tactic):
        return reason
    if tactic is Tactic.HIT_AND_RUN and state.bases not in ("1--", "1-3"):
        return "The hit and run needs a man on first, with second open."
    if tactic is Tactic.BUNT_FOR_A_HIT and state.occupied:
        return "A bunt for a hit needs the bases empty."
    if tactic is (Tactic.INFIELD_IN if table.infield_in else Tactic.INFIELD_BACK):
        return f"The infield is already {'in' if table.infield_in else 'back'}."
    if tactic in _OUTFIELD_DEPTHS:
        return "In Fast Action the outfield always plays at one depth."
    if table.no_jump and tactic in _RUNNING:
        return "After failing to get a jump, the runners must wait for the next batter."
    return None


def run(table: GameTable, tactic: Tactic) -> Rule[Entries]:
    """The rule for any call but a plain pitch."""
    state = table.state
    if tactic in STEALS:
        return (yield from _steal(table, (STEALS[tactic],)))
    if tactic is Tactic.DOUBLE_STEAL:
        return (yield from _steal(table, state.occupied))
    if tactic in _BUNTS:
        return (yield from _bunt(table, tactic))
    if tactic is Tactic.HIT_AND_RUN:
        return (yield from _hit_and_run(table))
    return plain_call(state, tactic)


def _steal(table: GameTable, stealing: tuple[Base, ...]) -> Rule[Entries]:
    state, runner = table.state, stealing[0]
    if len(stealing) > 1:
        options = tuple(_play_on(table, stealing, base) for base in stealing)
        prompt = "A double steal is on. Which runner do you play on?"
        about = "If the man played on gets no jump, everyone stays. Otherwise the rest are safe."
        key = yield Choice(state.fielding, prompt, options, _steal_column(table, runner), about)
        runner = next(base for base in stealing if base.plus(1).word == key)
    scene = Scene(table, stealing=stealing, runner=runner)
    about = (
        f"{state.runner_name(runner)} is SP {table.runner_rating(runner, 'SP')}, and "
        f"{state.fielder_name(Position.CATCHER)} is T{table.fielder_rating(Position.CATCHER, 'T')}."
    )
    question = Draw(_steal_column(table, runner), about)
    return (yield from act_out(scene, (yield from draw_cell(scene, question))))


def _steal_column(table: GameTable, runner: Base) -> Column:
    return table.column("steal", runner.plus(1).word)


def chances(table: GameTable, stealing: tuple[Base, ...], runner: Base) -> Attempt:
    column, scene = _steal_column(table, runner), Scene(table, stealing=stealing, runner=runner)
    facts = tuple([scene.fact(who, what) for who, what in _looks_at(column)])
    return _chances(column, facts, runner, table.state.outs)


@lru_cache(maxsize=64)
def _looks_at(column: Column) -> tuple[tuple[str, str], ...]:
    tests = (test for band in column.bands for test in tests_in(band.result))
    return tuple(dict.fromkeys((test.who, test.what) for test in tests))


@lru_cache(maxsize=1024)
def _chances(column: Column, facts: tuple[str, ...], runner: Base, outs: int) -> Attempt:
    known = dict(zip(_looks_at(column), facts, strict=True))
    safe = out = 0.0
    for band in column.bands:
        actions = chosen(band.result, outs, lambda test: known[test.who, test.what] in test.values)
        verbs = {action.verb for action in actions}
        share = len(band.faces) / len(column.reading.faces)
        if verbs & {"caught", "picked off"}:
            out += share
        elif "no jump" not in verbs:
            safe += share
    return Attempt(runner, runner.plus(1), safe, out, outs)


def _play_on(table: GameTable, stealing: tuple[Base, ...], runner: Base) -> Option:
    attempt = _, to, safe, out, _ = chances(table, stealing, runner)
    odds = f"{safe:.0%} safe, {out:.0%} out, {1 - safe - out:.0%} no jump"
    detail = f"{table.state.runner_name(runner)}: {odds}"
    label = "Throw home" if to is Base.HOME else f"Throw to {to.word}"
    return Option(to.word, label, detail, attempt)


def _bunt(table: GameTable, tactic: Tactic) -> Rule[Entries]:
    batter = table.state.runner_name(Base.PLATE)
    if tactic is Tactic.BUNT_FOR_A_HIT:
        column, about = table.column(tactic), f"{batter} bunts."
    else:
        rating = table.runner_rating(Base.PLATE, "SAC")
        column, about = table.column(tactic, rating), f"{batter} is SAC {rating}."
    if table.infield_in:
        about += " The infield is in."
    going = table.state.occupied if tactic is Tactic.SQUEEZE else ()
    scene = Scene(table, stealing=going)
    question = Draw(column, about, plus=INFIELD_IN_ADDS * table.infield_in)
    entries = yield from act_out(scene, (yield from draw_cell(scene, question)))
    return tuple(as_a_bunt(e, tactic) if isinstance(e, Play) else e for e in entries)


def _hit_and_run(table: GameTable) -> Rule[Entries]:
    rating = f"H&R {table.runner_rating(Base.PLATE, 'H&R')}"
    scene = Scene(table, runner=Base.FIRST)
    scene.live.marks.append(Mark.HIT_AND_RUN)
    about = f"{table.state.runner_name(Base.PLATE)} is {rating}."
    question = Draw(table.column("hit-and-run", rating), about)
    return (yield from act_out(scene, (yield from draw_cell(scene, question))))
