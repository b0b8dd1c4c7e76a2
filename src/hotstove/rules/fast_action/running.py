"""The runners' decisions: extra bases on hits, tag-ups and the defensive option play."""

from functools import lru_cache
from typing import NamedTuple

from hotstove.baseball.field import BAGS, FIRST, HOME, PLATE, SECOND, THIRD, Base, P, Position
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import Event, How, Mark
from hotstove.rules.fast_action.options import CAUTIOUS_RUNNING, HIT_TYPES
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.charts.chart import OUT, SAFE, Band, Column
from hotstove.tabletop.play.questions import Attempt, Choice, Option, Remark, Rule, draw, yes_or_no

HOLDS = "holds"
DEEP_FLY_BONUS = 20
_FIGURES = {"texas-leaguer": "soft", "bloop": "soft", "normal": "normal", "smash": "smash"}
_MARKS = {"soft": (Mark.SOFT,), "normal": (), "smash": (Mark.HARD,)}
_GOALS = {to: "home" if to is HOME else f"to {to.word}" for to in Base}
_HOLDS = {to: Option("hold", f"Hold at {to.plus(-1).word}") for to in (*BAGS, HOME)}
_TO_THIRD = {
    Position.LEFT_FIELD: "first-to-third-left",
    Position.CENTER_FIELD: "first-to-third-center",
    Position.RIGHT_FIELD: "first-to-third-right",
}


class Range(NamedTuple):
    """A safe range, once it has been worked out."""

    column: Column
    working: str  # The sum, in words.
    safe: float
    out: float
    odds: str


class Dash(NamedTuple):
    """A runner's try for a base: the column that will decide it, and the sum in words."""

    runner: Base
    to: Base
    name: str
    column: Column
    words: str
    attempt: Attempt
    odds: str

    @property
    def certain(self) -> bool:
        return self.attempt.safe == 1

    @property
    def goal(self) -> str:
        return _GOALS[self.to]


def _dash(
    table: GameTable,
    live: LiveBall,
    runner: Base,
    column: Column,
    against: str = "",
    bonus: tuple[str, int] = ("", 0),
    thrown_out: Column | None = None,
) -> Dash:
    """Works out a safe range. With `thrown_out`, only its outs are outs and other misses hold."""
    name = table.state.runner_name(runner)
    adjusted, working, safe, out, odds = _safe_range(column, bonus, thrown_out)
    words = f"{name} is OBR {table.runner_rating(runner, 'OBR')}{against}: {working}"
    to = live.at[runner].plus(1)
    return Dash(runner, to, name, adjusted, words, Attempt(runner, to, safe, out, live.outs), odds)


@lru_cache(maxsize=4096)
def _safe_range(column: Column, bonus: tuple[str, int], thrown_out: Column | None) -> Range:
    reading, (cause, plus) = column.reading, bonus
    figure = ("", *column.faces(SAFE))[-1]
    top = reading.raised(figure, plus) if figure else ""
    safe = reading.faces[: reading.places.get(top, -1) + 1]
    missed = reading.faces[len(safe) :]
    out = tuple(face for face in missed if not thrown_out or thrown_out[face] == OUT)
    held = tuple(face for face in missed if face not in out)
    words = f"{figure or 'no chance'}." + (f" {cause} adds {plus}: safe" if plus else " Safe")
    words += f" on {reading.span(safe) or 'nothing'}, {len(safe)} in {len(reading.faces)}"
    words += f"; out on {reading.span(out)}, and otherwise he holds." if held else "."
    bands = (Band(safe, SAFE), Band(held, HOLDS), Band(out, OUT))
    made = Column(column.chart, column.name, reading, bands)
    chances = made.chance(SAFE), made.chance(OUT)
    return Range(made, words, *chances, "{:.0%} safe, {:.0%} out".format(*chances))


def _send(table: GameTable, dash: Dash, question: str = "") -> Rule[bool]:
    """The manager sees the range, then decides (F9). A sure thing needs no asking."""
    if dash.certain:
        yield Remark(f"goes {dash.goal} with no throw", dash.words, dash.column)
        return True
    prompt = question or f"Send {dash.name} {dash.goal}?"
    prompt += f" Safe on {dash.column.span(SAFE) or 'nothing'}."
    options = (Option("send", "Send him", dash.odds, dash.attempt), _HOLDS[dash.to])
    return (yield Choice(table.state.batting, prompt, options, dash.column, dash.words)) == "send"


def _decide(live: LiveBall, dash: Dash, how: How = How.PLAY) -> Rule[str]:
    """Draws for a runner who is played on."""
    result = SAFE if dash.certain else (yield from draw(dash.column, dash.words))
    if result == SAFE:
        live.advance(dash.runner, 1, how)
    elif result == OUT:
        live.retire(dash.runner)
    return result


def extra_bases(table: GameTable, live: LiveBall) -> Rule[None]:
    """After a clean single or double to the outfield: Tables I-VI, rulings F8-F10."""
    fielder, single = live.fielder, live.event is Event.SINGLE
    runners = live.runners
    if not runners or live.decided or fielder is None or not fielder.in_outfield:
        return
    hit_type = "normal"
    if table.playing(HIT_TYPES):
        hit_type = yield from draw(table.column("hit-type"), "What kind of hit is it?")
        live.marks += _MARKS[_FIGURES[hit_type]]

    arm = f"T{table.fielder_rating(fielder, 'T')}"
    kind = table.kit.charts["hit-type"].meaning(hit_type)
    against = f", {table.state.fielder_name(fielder)} is {arm}, and it is a {kind}"
    bonus = int(table.column("two-out-bonus")[hit_type]) if table.state.outs == 2 else 0
    cautious = table.column("cautious-running", arm) if table.playing(CAUTIOUS_RUNNING) else None

    sent: list[Dash] = []
    for runner in runners:
        chart = "first-to-home"
        if single:
            chart = "second-to-home" if runner is SECOND else _TO_THIRD[fielder]
        obr = table.runner_rating(runner, "OBR")
        column = table.column(chart, f"{obr} {arm} {_FIGURES[hit_type]}")
        dash = _dash(table, live, runner, column, against, ("Two out", bonus), cautious)
        if not (yield from _send(table, dash)):
            break
        if dash.certain and not sent:
            live.advance(runner)
        else:
            sent.append(dash)
        if live.decided or (dash.to is HOME and _would_win(table, live)):
            break
    if sent and single:
        yield from _throw(table, live, sent)
    elif sent:
        yield from _decide(live, sent[0])


def _would_win(table: GameTable, live: LiveBall) -> bool:
    """Whether the next run ends the game, so that only one throw makes sense."""
    return table.state.runs_to_win == live.runs + 1


def _throw(table: GameTable, live: LiveBall, sent: list[Dash]) -> Rule[None]:
    """On a single the defense picks its throw, and the batter may try for second behind it."""
    state, target = table.state, sent[0]
    if target.to is HOME and _would_win(table, live):
        yield from _decide(live, target)
        return

    second_is_open = FIRST not in live.runners or sent[-1].runner is FIRST
    batter = state.runner_name(PLATE)
    if second_is_open:
        throws = {dash.to.word: dash for dash in sent if not dash.certain}
        options = [
            Option(key, f"Throw {dash.goal}", f"{dash.name}: {dash.odds}", dash.attempt)
            for key, dash in throws.items()
        ]
        options.append(Option("second", "Throw to second", f"Keeps {batter} at first"))
        prompt = f"Where does {table.state.fielder_name(live.fielder or P)} throw?"
        key = yield Choice(state.fielding, prompt, tuple(options), target.column, target.words)
        if key not in throws:
            _concede(live, sent)
            return
        target = throws[key]

    batter_runs = False
    if second_is_open:
        obr = table.runner_rating(PLATE, "OBR")
        trailer = _dash(table, live, PLATE, table.column("cut-off", obr))
        prompt = f"Send {batter} to second on the throw? If it is cut off:"
        batter_runs = yield from _send(table, trailer, prompt)
        if batter_runs and (yield from _cut_off(table, target, trailer)):
            _concede(live, sent)
            yield from _decide(live, trailer, How.THROW)
            return

    place = sent.index(target)
    _concede(live, sent[:place])  # They are in before the tag, even on the third out.
    yield from _decide(live, target)
    _concede(live, sent[place + 1 :])
    if batter_runs and all(live.at[runner] > SECOND for runner in live.runners):
        live.advance(PLATE, 1, How.THROW)


def _cut_off(table: GameTable, target: Dash, batter: Dash) -> Rule[bool]:
    return (
        yield from yes_or_no(
            table.state.fielding,
            f"{batter.name} is going for second. Cut off the throw?",
            Option("cut", "Cut it off", f"{batter.name}: {batter.odds}", batter.attempt),
            Option("through", "Let it through", f"{target.name}: {target.odds}", target.attempt),
            batter.column,
            batter.words,
        )
    )


def _concede(live: LiveBall, dashes: list[Dash]) -> None:
    for dash in dashes:
        live.advance(dash.runner)


def tag_up(table: GameTable, live: LiveBall, fielder: Position) -> Rule[None]:
    """After an outfield fly, the lead runner whom the out chart left in place may try."""
    waiting = [runner for runner in live.runners if live.at[runner] is runner]
    if not waiting or live.decided:
        return
    runner, *trailing = waiting
    arm = f"T{table.fielder_rating(fielder, 'T')}"
    column = table.kit.charts["tag-up"].columns.get(f"{table.runner_rating(runner, 'OBR')} {arm}")
    if column is None:
        return
    bonus = ("A deep fly", DEEP_FLY_BONUS * (Mark.DEEP in live.marks))
    dash = _dash(
        table, live, runner, column, f" and {table.state.fielder_name(fielder)} is {arm}", bonus
    )
    if (yield from _send(table, dash, f"Tag up and send {dash.name} {dash.goal}?")):
        yield from _decide(live, dash)
        for base in trailing:
            live.advance(base, 1, How.THROW)


def option_play(table: GameTable, live: LiveBall) -> Rule[None]:
    """A grounder with a man on third: he may hold or go, and the defense picks its out."""
    state = table.state
    if state.outs == 2 or THIRD not in live.runners:
        live.retire(PLATE)
        live.advance_all()
        return
    obr = table.runner_rating(THIRD, "OBR")
    dash = _dash(table, live, THIRD, table.column("option-play", obr))
    dash = dash._replace(attempt=dash.attempt._replace(outs=state.outs + 1))  # With the batter.
    prompt = f"Send {dash.name} home on the grounder?"
    if not live.is_forced(THIRD) and not (yield from _send(table, dash, prompt)):
        live.retire(PLATE)
        live.advance(FIRST)
        return

    batter = state.runner_name(PLATE)
    sure_out = Attempt(PLATE, FIRST, safe=0, out=1, outs=state.outs)
    throws_home = yield from yes_or_no(
        state.fielding,
        f"{dash.name} breaks for the plate. Throw home?",
        Option("home", "Throw home", f"{dash.name}: {dash.odds}", dash.attempt),
        Option("first", "Take the out at first", f"{batter} is out; the run scores", sure_out),
        dash.column,
        dash.words,
    )
    if throws_home:
        yield from _decide(live, dash)
        live.advance_all()
        live.advance(PLATE)
    else:
        live.retire(PLATE)
        live.advance_all()
