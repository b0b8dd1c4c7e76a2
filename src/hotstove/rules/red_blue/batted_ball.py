"""Plays a settled code out on the field."""

from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import HITS as HIT_EVENTS
from hotstove.baseball.play import Ball, Event, How, Mark, Misplay
from hotstove.baseball.terms import Base, Position
from hotstove.rules.red_blue import outcomes as codes
from hotstove.rules.red_blue.cards import FLIES
from hotstove.rules.red_blue.outcomes import HITS, Outcome, Setting, outcomes, stake, worth_of
from hotstove.rules.red_blue.running import managers_decision
from hotstove.rules.red_blue.steals import steal
from hotstove.rules.red_blue.table import Table, pick_fielder
from hotstove.tabletop.questions import Choice, Option, Remark, Rule
from hotstove.tabletop.ruleset import Entries

_GROUND_PLAYS = {
    codes.BATTER_OUT: "Out at first",
    codes.FORCE_SECOND: "Force at second",
    codes.FORCE_HOME: "Force at home",
    codes.DOUBLE_PLAY: "Double play",
    codes.HOME_TO_FIRST: "Home to first",
}
_DEEP = ("SF", "(SF)")


def play_code(
    table: Table,
    code: str,
    setting: Setting,
    fielder: Position | None = None,
    marks: tuple[Mark, ...] = (),
) -> Rule[Entries]:
    """`fielder` is given only if an owner has named him."""
    if code in ("K", "BB"):
        live = LiveBall(table.state)
        if code == "BB":
            live.award(Event.WALK)
            return (live.play(),)
        live.strike_out()
        if setting.running:
            return (yield from runners_go(table, live, setting.running))
        return (live.play(),)

    live = yield from _in_play(table, code, setting, fielder)
    live.marks += (*marks, *[Mark.HIT_AND_RUN] * bool(setting.running))
    outcome = yield from _defenses_choice(table, live, code, setting)
    if code in HITS:
        live.event = HIT_EVENTS[HITS[code][0] - 1]
    for man, end in outcome.ends:
        if end is None:
            live.retire(man, How.FORCE if man else How.PLAY)
    for man, end in outcome.ends:
        if end is not None and end > man:
            live.advance(man, end - man)
    if outcome.tries:
        yield Remark("", so_far=live.so_far())
        yield from managers_decision(table, live, outcome.tries)
    return (live.play(),)


def runners_go(table: Table, live: LiveBall, running: tuple[Base, ...]) -> Rule[Entries]:
    """On a hit and run the batter has missed, and the runners must steal at -1."""
    live.marks.append(Mark.HIT_AND_RUN)
    return (yield from steal(table, live, running, -1))


def _in_play(table: Table, code: str, setting: Setting, fielder: Position | None) -> Rule[LiveBall]:
    if code in HITS:
        ball, where = None, "long hit" if HITS[code][0] > 2 else "outfield"
    elif code in FLIES:
        may_pop_up = code == "F" and not outcomes(code, setting)[0].tries
        ball, where = Ball.FLY, "air" if may_pop_up else "outfield"
    elif code in ("L", codes.SHORT_HOP):
        ball, where = Ball.LINER, "liner" if code == "L" else "outfield"
    else:
        ball, where = Ball.GROUNDER, "grounder"
    if fielder is None and code != "HR":
        fielder = yield from pick_fielder(table, where)
    popped_up = ball is Ball.FLY and fielder and not fielder.in_outfield
    live = LiveBall(table.state, fielder=fielder, ball=Ball.POP if popped_up else ball)
    live.marks += [Mark.DEEP] * (code in _DEEP)
    return live


def _defenses_choice(table: Table, live: LiveBall, code: str, setting: Setting) -> Rule[Outcome]:
    """R20."""
    state, plays = table.state, outcomes(code, setting)
    if not plays[0].name or not setting.on:
        return plays[0]
    column = table.column("double-play" if code == "D" and not setting.infield_in else "force")
    about = "The infield is in. " * setting.infield_in
    if len(plays) == 1:
        name = _GROUND_PLAYS[plays[0].name]
        slow = "The batter runs at 1 or less. " * (plays[0].name == codes.HOME_TO_FIRST)
        yield Remark(name.lower(), f"{about}{slow}{name}.", column, state.bases)
        return plays[0]
    options = tuple(
        Option(
            play.name,
            _GROUND_PLAYS[play.name],
            _leaves(play),
            runs=stake(table, worth_of(play, state.outs)),
        )
        for play in plays
    )
    yield Remark("", so_far=live.so_far())
    about += "With these runners, the chart leaves the play to the defense."
    key = yield Choice(state.fielding, "Where is the play?", options, column, about)
    return next(play for play in plays if play.name == key)


def _leaves(play: Outcome) -> str:
    ends = [end for _, end in reversed(play.ends)]
    on = [end.word for end in ends if end and end is not Base.HOME]
    left = "bases loaded" if len(on) == 3 else f"leaves {' and '.join(on) or 'nobody on'}"
    return f"{'A run scores' if Base.HOME in ends else 'No run'}, {left}"


def reach_on_error(
    table: Table, code: str, setting: Setting, fielder: Position | None
) -> Rule[Entries]:
    """Everyone takes one base. One who would have taken it on the out owes the error nothing."""
    live = yield from _in_play(table, code, setting, fielder)
    assert live.fielder
    live.event = Event.ERROR
    live.errors.append(Misplay(live.fielder))
    clean = outcomes(code, setting)
    for man in live.runners:
        anyway = all((man, man.plus(1)) in play.ends for play in clean)
        live.advance(man, 1, How.PLAY if anyway else How.ERROR)
    live.advance(Base.PLATE, 1, How.MUFF)
    return (live.play(),)
