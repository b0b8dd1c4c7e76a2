"""Plays a settled code out on the field."""

from functools import cache, lru_cache

from hotstove.baseball.field import HOME, PLATE, Base, Position
from hotstove.baseball.live_ball import LiveBall, plain_play
from hotstove.baseball.play import HITS as HIT_EVENTS
from hotstove.baseball.play import Ball, Event, How, Mark, Misplay
from hotstove.baseball.state import BaseOutState
from hotstove.rules.red_blue import outcomes as codes
from hotstove.rules.red_blue.cards import FLIES
from hotstove.rules.red_blue.outcomes import HITS, FieldSetting, Outcome, outcomes, stake, worth_of
from hotstove.rules.red_blue.running import managers_decision
from hotstove.rules.red_blue.steals import steal
from hotstove.rules.red_blue.table import GameTable, pick_fielder
from hotstove.tabletop.play.questions import Choice, Option, Remark, Rule
from hotstove.tabletop.play.situation import Entries

_GROUND_PLAYS = {
    codes.BATTER_OUT: "Out at first",
    codes.FORCE_SECOND: "Force at second",
    codes.FORCE_HOME: "Force at home",
    codes.DOUBLE_PLAY: "Double play",
    codes.HOME_TO_FIRST: "Home to first",
}
_PLAIN = {"K": Event.STRIKEOUT, "BB": Event.WALK}
_DEEP = ("SF", "(SF)")


def play_code(
    table: GameTable,
    code: str,
    setting: FieldSetting,
    fielder: Position | None = None,
    marks: tuple[Mark, ...] = (),
) -> Rule[Entries]:
    """`fielder` is given only if an owner has named him."""
    stage = table.state.stage
    if code == "K" and setting.running:
        live = LiveBall(stage)
        live.strike_out()
        return (yield from runners_go(table, live, setting.running))
    if code in _PLAIN:
        return (plain_play(stage, _PLAIN[code]),)

    if fielder is None and code != "HR":
        fielder = yield from pick_fielder(table, _where(code, setting))
    if setting.running:
        marks += (Mark.HIT_AND_RUN,)
    plays, chosen = outcomes(code, setting), 0
    if len(plays) > 1 or (table.kit.watched and plays[0].name and setting.on):
        live = _in_play(stage, code, fielder)
        chosen = plays.index((yield from _defenses_choice(table, live, code, setting)))
    sure, entries = _routine(stage, code, fielder, marks, setting, chosen)
    outcome = plays[chosen]
    if not outcome.tries:
        return entries
    live = sure.copy()
    if table.kit.watched:
        yield Remark("", so_far=live.so_far())
    yield from managers_decision(table, live, outcome.tries)
    return (live.play(),)


@lru_cache(maxsize=8192)
def _routine(
    stage: BaseOutState,
    code: str,
    fielder: Position | None,
    marks: tuple[Mark, ...],
    setting: FieldSetting,
    chosen: int,
) -> tuple[LiveBall, Entries]:
    """The outs and the bases that are sure: a ball to copy, and the play if no more happens."""
    live, outcome = _in_play(stage, code, fielder), outcomes(code, setting)[chosen]
    live.marks += marks
    if code in HITS:
        live.event = HIT_EVENTS[HITS[code][0] - 1]
    for man, end in outcome.ends:
        if end is None:
            live.retire(man, How.FORCE if man else How.PLAY)
    for man, end in outcome.ends:
        if end is not None and end > man:
            live.advance(man, end - man)
    return live, (live.copy().play(),)


def runners_go(table: GameTable, live: LiveBall, running: tuple[Base, ...]) -> Rule[Entries]:
    """On a hit and run the batter has missed, and the runners must steal at -1."""
    live.marks.append(Mark.HIT_AND_RUN)
    return (yield from steal(table, live, running, -1))


@cache
def _where(code: str, setting: FieldSetting) -> str:
    """The column of the fielders' chart."""
    if code in HITS:
        return "long hit" if HITS[code][0] > 2 else "outfield"
    if code == "F" and not outcomes(code, setting)[0].tries:
        return "air"  # With nobody to tag up, it may be a pop-up.
    return (
        "outfield" if code in (*FLIES, codes.SHORT_HOP) else "liner" if code == "L" else "grounder"
    )


def _in_play(stage: BaseOutState, code: str, fielder: Position | None) -> LiveBall:
    ball = None if code in HITS else Ball.LINER if code in ("L", codes.SHORT_HOP) else Ball.GROUNDER
    if code in FLIES:
        ball = Ball.FLY if fielder and fielder.in_outfield else Ball.POP
    live = LiveBall(stage, fielder=fielder, ball=ball)
    live.marks += [Mark.DEEP] * (code in _DEEP)
    return live


def _defenses_choice(
    table: GameTable, live: LiveBall, code: str, setting: FieldSetting
) -> Rule[Outcome]:
    """R20."""
    state, plays = table.state, outcomes(code, setting)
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


@cache
def _leaves(play: Outcome) -> str:
    ends = [end for _, end in reversed(play.ends)]
    on = [end.word for end in ends if end and end is not HOME]
    left = "bases loaded" if len(on) == 3 else f"leaves {' and '.join(on) or 'nobody on'}"
    return f"{'A run scores' if HOME in ends else 'No run'}, {left}"


def reach_on_error(
    table: GameTable, code: str, setting: FieldSetting, fielder: Position | None
) -> Rule[Entries]:
    """Everyone takes one base. One who would have taken it on the out owes the error nothing."""
    fielder = fielder or (yield from pick_fielder(table, _where(code, setting)))
    live = _in_play(table.state.stage, code, fielder)
    live.event = Event.ERROR
    live.errors.append(Misplay(fielder))
    clean = outcomes(code, setting)
    for man in live.runners:
        anyway = all((man, man.plus(1)) in play.ends for play in clean)
        live.advance(man, 1, How.PLAY if anyway else How.ERROR)
    live.advance(PLATE, 1, How.MUFF)
    return (live.play(),)
