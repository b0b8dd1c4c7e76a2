"""What each batter's code does to the batter and the runners. No card is drawn here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from hotstove.baseball.field import BAGS, FIRST, HOME, PLATE, SECOND, THIRD, Base
from hotstove.baseball.run_expectancy import RunValue, run_value
from hotstove.rules.red_blue.cards import DOUBLES, INFIELD_HIT, LINE_SINGLE, SHORT_HOP, SINGLES
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.charts.chart import Chart
from hotstove.tabletop.memo import Memo, remembered

BATTER_OUT, FORCE_SECOND, FORCE_HOME = "batter-out", "force-second", "force-home"
DOUBLE_PLAY, HOME_TO_FIRST = "double-play", "home-to-first"
_OUTFIELD_IN = {"(1)": "F", "SF": "1+", "(SF)": "1+", "L": SHORT_HOP}

FREE = None  # In place of a change to his rating: he takes the base with no throw.
# For each hit: its bases, and for each runner who may take one more, lead man first, the change
# to his rating with under two out and with two.
HITS: dict[str, tuple[int, dict[Base, tuple[int | None, int | None]]]] = {
    LINE_SINGLE: (1, {}),
    "1": (1, {SECOND: (-1, 0), FIRST: (-2, -2)}),
    "(1)": (1, {SECOND: (0, FREE), FIRST: (-1, -1)}),
    "1*": (1, {SECOND: (FREE, FREE), FIRST: (-1, 0)}),
    "(1*)": (1, {SECOND: (FREE, FREE), FIRST: (0, FREE)}),
    "1+": (1, {SECOND: (FREE, FREE), FIRST: (FREE, FREE)}),
    "2": (2, {FIRST: (-1, 0)}),
    "(2)": (2, {FIRST: (0, FREE)}),
    "2+": (2, {FIRST: (FREE, FREE)}),
    "3": (3, {}),
    "HR": (4, {}),
}
HITS[INFIELD_HIT] = HITS["(1)"]
# For each fly, the change to the rating of each runner who may tag up.
_TAG_UPS: dict[str, dict[Base, int | None]] = {
    "F": {THIRD: -1, SECOND: -2},
    "(F)": {THIRD: 0, SECOND: -1, FIRST: -1},
    "SF": {THIRD: FREE, SECOND: -1, FIRST: -1},
    "(SF)": {THIRD: FREE, SECOND: 0, FIRST: 0},
}


@dataclass(slots=True, frozen=True, eq=False)
class FieldSetting:
    """All that a code's outcome depends on: the runners, the outs and how the defense plays."""

    force: Chart  # The two ground-ball charts.
    double_play: Chart
    on: tuple[Base, ...]  # Lead runner first.
    outs: int
    infield_in: bool
    outfield_in: bool
    running: tuple[Base, ...]  # On a hit and run.
    slow_batter: bool
    memo: Memo = field(default_factory=Memo, repr=False)


_shared_setting = remembered(FieldSetting)


def field_setting(
    table: GameTable, running: tuple[Base, ...], slow_batter: bool = False
) -> FieldSetting:
    """The setting of the play in hand. Like plays share one, and so what has been worked out."""
    force, double_play = table.kit.charts["force"], table.kit.charts["double-play"]
    on, outs = table.state.occupied, table.state.outs
    return _shared_setting(
        force, double_play, on, outs, table.infield_in, table.outfield_in, running, slow_batter
    )


class ExtraBase(NamedTuple):
    """A runner whom his manager may send for one more base."""

    runner: Base
    change: int
    doubled: bool = False  # R13: free at 4 or more, and otherwise at twice his rating.


class Outcome(NamedTuple):
    """Where a code leaves everyone, and who may then try for one more base."""

    ends: tuple[tuple[Base, Base | None], ...]  # Each man, lead runner first. None is out.
    tries: tuple[ExtraBase, ...] = ()
    name: str = ""  # On a ground ball, the chart's word for it.

    @property
    def outs(self) -> int:
        return sum(end is None for _, end in self.ends)


def as_fielded(code: str, setting: FieldSetting) -> str:
    """The code once a drawn-in infield or outfield has had its effect (R22)."""
    if setting.outfield_in and code in _OUTFIELD_IN:
        return _OUTFIELD_IN[code]
    return LINE_SINGLE if setting.infield_in and code == "L" else code


@remembered
def outcomes(setting: FieldSetting, code: str) -> tuple[Outcome, ...]:
    """What a code does, once it is `as_fielded`. Where there are two, the defense chooses."""
    on = setting.on
    if code in HITS:
        if setting.running and code in (*SINGLES, INFIELD_HIT, *DOUBLES):
            code = "2+" if code in DOUBLES else "1+"
        bases, further = HITS[code]
        sure: dict[Base, Base | None] = {man: man.plus(bases) for man in (*on, PLATE)}
        two_out = setting.outs == 2
        changes = {man: two if two_out else fewer for man, (fewer, two) in further.items()}
        return (_with_tries(sure, changes),)
    if code in ("BB", SHORT_HOP):
        lead_out = code == SHORT_HOP and len(on) == len(BAGS)
        return (_moved(on, up=_forced(on), out=(THIRD,) if lead_out else ()),)
    if setting.outs == 2 or code in ("K", "L"):
        return (_moved(on, out=(PLATE,)),)
    if code in _TAG_UPS:
        fly = _with_tries({**{man: man for man in on}, PLATE: None}, _TAG_UPS[code])
        tries = (x._replace(doubled=code == "(SF)" and x.runner is SECOND) for x in fly.tries)
        return (fly._replace(tries=tuple(tries)),)
    return _grounder(code, setting)


def _with_tries(sure: dict[Base, Base | None], further: dict[Base, int | None]) -> Outcome:
    free = [man for man, change in further.items() if change is FREE]
    ends = tuple((man, end.plus(1) if end and man in free else end) for man, end in sure.items())
    tries = (ExtraBase(man, x) for man, x in further.items() if man in sure and x is not None)
    return Outcome(ends, tuple(tries))


def _bases(on: Sequence[Base | None]) -> str:
    """As charts write them: `1-3`."""
    return "".join(str(int(bag)) if bag in on else "-" for bag in BAGS)


def _forced(on: tuple[Base, ...]) -> tuple[Base, ...]:
    return tuple(man for man in on if all(behind in on for behind in range(1, man)))


def _moved(on: tuple[Base, ...], up: tuple[Base, ...] = (), out: tuple[Base, ...] = ()) -> Outcome:
    """The batter, unless he is out, and the men in `up` take one base."""
    ends = {man: man.plus(1) if man in up or man is PLATE else man for man in (*on, PLATE)}
    return Outcome(tuple((man, None if man in out else end) for man, end in ends.items()))


def _grounder(code: str, setting: FieldSetting) -> tuple[Outcome, ...]:
    on, running = setting.on, setting.running
    if running and code != "G+":
        return (_moved(on, up=running, out=(running[0], PLATE) if code == "D" else (PLATE,)),)
    if code == "G+" and not setting.infield_in:
        return (_moved(on, up=on, out=(PLATE,)),)
    chart = setting.double_play if code == "D" and not setting.infield_in else setting.force
    cell = chart[""][_bases(on)]
    if code == "G+" and setting.slow_batter:
        cell = HOME_TO_FIRST
    plays = [_ground_play(name, on) for name in cell.split(" or ")]
    if setting.infield_in:
        plays = [x for x in plays if (THIRD, HOME) not in x.ends or THIRD in _forced(on)]
    # Nobody would pass up a double play that ends the inning (R20).
    ending = [play for play in plays if setting.outs + play.outs >= 3]
    return tuple(dict.fromkeys(ending[:1] or plays or [_ground_play(BATTER_OUT, on)]))


def _ground_play(name: str, on: tuple[Base, ...]) -> Outcome:
    """A play that a chart names. If its force is not there, the batter is simply out."""
    out = {
        FORCE_SECOND: (FIRST,),
        FORCE_HOME: (THIRD,),
        DOUBLE_PLAY: (FIRST, PLATE),
        HOME_TO_FIRST: (THIRD, PLATE),
    }.get(name)
    if out is None or out[0] not in _forced(on):
        return _moved(on, up=_forced(on), out=(PLATE,))._replace(name=BATTER_OUT)
    return _moved(on, up=on, out=out)._replace(name=name)


@cache
def worth_of(outcome: Outcome, outs_before: int) -> RunValue:
    """What an outcome is worth. A base that may be tried for counts as part of a sure one."""
    outs, ends = outs_before + outcome.outs, dict(outcome.ends)

    def standing() -> RunValue:
        places = [*ends.values()]
        return run_value(_bases(places), outs, places.count(HOME) if outs < 3 else 0)

    (runs, scoring), share = standing(), 1.0
    for runner, change, doubled in outcome.tries:
        before, share = standing(), share * (0.5 + 0.15 * change + (0.3 if doubled else 0))
        ends[runner] = (ends[runner] or runner).plus(1)
        runs += share * (standing().runs - before.runs)
        scoring += share * (standing().scoring - before.scoring)
    return RunValue(runs, scoring)


def stake(table: GameTable, value: RunValue) -> float:
    """What the managers are playing for: runs or, when one would end the game, that one."""
    return value.scoring + value.runs / 100 if table.state.runs_to_win == 1 else value.runs
