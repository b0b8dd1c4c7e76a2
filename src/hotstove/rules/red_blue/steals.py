"""Steals (R14), and the balks that they and the Z chart can bring (R5)."""

from hotstove.baseball.field import Base, Position
from hotstove.baseball.live_ball import LiveBall, covering, plain_play
from hotstove.baseball.play import Event, How, Misplay, TrailStep
from hotstove.baseball.record import Note
from hotstove.rules.red_blue.cards import clamped
from hotstove.rules.red_blue.running import BEST_COLUMN
from hotstove.rules.red_blue.table import GameTable, Marker
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.play.questions import Attempt, Choice, Option, Rule, draw, goal
from hotstove.tabletop.play.situation import Entries
from hotstove.tabletop.play.trail import NO_CARD

_SECOND_CHANCE = "3"  # The column that a runner above 6 draws on again.


def _columns(table: GameTable, runner: Base, change: int) -> list[Column]:
    """The one that he draws on, and any second chance."""
    chart, rating = f"steal-{runner.plus(1).word}", table.running(runner) + change
    first = table.column(chart, str(clamped(rating, 0, BEST_COLUMN)))
    return [first, table.column(chart, _SECOND_CHANCE)] if rating > BEST_COLUMN else [first]


def steal_chances(table: GameTable, runner: Base, change: int, outs: int) -> Attempt:
    """A runner's chances if he is played on, with `change` to his rating."""
    out = 1.0
    for column in reversed(_columns(table, runner, change)):
        out = column.chance("P") + column.chance("out") * out
    return Attempt(runner, runner.plus(1), 1 - out, out, outs)


def _play_on(table: GameTable, runner: Base, change: int, outs: int) -> Option:
    attempt = steal_chances(table, runner, change, outs)
    detail = f"{table.state.runner_name(runner)}: {attempt.odds}"
    return Option(attempt.to.word, f"Throw {goal(attempt.to)}", detail, attempt)


def steal(
    table: GameTable, live: LiveBall, going: tuple[Base, ...], change: int = 0
) -> Rule[Entries]:
    """The men `going` run, lead man first. `live` may already hold the batter's strikeout."""
    state, runner = table.state, going[0]
    if len(going) > 1:
        options = tuple(_play_on(table, man, change, live.outs) for man in going)
        prompt, about = "Which runner do you play on?", "The others are safe."
        column = _columns(table, runner, change)[0]
        key = yield Choice(state.fielding, prompt, options, column, f"{prompt} {about}")
        runner = next(man for man in going if man.plus(1).word == key)

    name = state.runner_name(runner)
    about = f"{name} runs at {table.running(runner)}"
    if change:
        about += f", {change:+} on the hit and run"
    first, *again = _columns(table, runner, change)
    result = yield from draw(first, f"{about}.")
    if result == "out" and again:
        result = yield from draw(again[0], f"Above {BEST_COLUMN}, {name} has a second chance.")

    if result == "BK":
        if not live.moves:
            return balk(table)
        strikeout = live.play()
        return (strikeout, *balk(table.after(strikeout)))
    _run(live, runner, going, result)
    return (live.play(),)


def _run(live: LiveBall, runner: Base, going: tuple[Base, ...], result: str) -> None:
    # Once the batter has missed a pitch, it is the catcher who has the ball.
    thrower = Position.CATCHER if live.marks else Position.PITCHER
    if result == "P":
        throw = (thrower, covering(runner, thrower))
        live.retire(runner, How.PICKOFF, going_back=True, fielders=throw)
        return
    if result == "out":
        live.catch_stealing(runner)
    # Rule 9.07(d): when one is out, or safe only on an error, no other steals.
    how = {"out": How.THROW, "E": How.ERROR}.get(result, How.STEAL)
    for man in going:
        live.advance(man, 1, how)
    if result == "E":
        live.errors.append(Misplay(thrower, throwing=True))
    elif result == "SB&E" and not live.decided:
        live.errors.append(Misplay(Position.CATCHER, throwing=True))
        live.advance_all(1, How.ERROR)


def balk(table: GameTable) -> Entries:
    """The runners move up, and a second balk to one batter also walks him."""
    state = table.state
    if state.occupied:
        play = plain_play(state.stage, Event.BALK)
        entries: Entries = (play,)
        state = state.after(play)
    else:
        second = "That is his second, and it is a walk" if table.balks else "A second is a walk"
        text = f"{table.pitcher_name} balks with nobody on. {second}."
        entries = (Note(Marker.BALK, state.fielding, state.pitcher, text=text),)
    if not table.balks or state.over:
        return entries
    why = TrailStep(NO_CARD, "", "walk", "A second balk to the same batter is a walk.")
    return (*entries, plain_play(state.stage, Event.WALK)._replace(trail=(why,)))
