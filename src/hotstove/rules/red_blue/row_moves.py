"""A pitcher's plus or minus: one manager may move the batter up or down his column (R6)."""

from functools import cache, partial

from hotstove.baseball.field import HOME, Base
from hotstove.baseball.run_expectancy import RunValue
from hotstove.baseball.wording import counted
from hotstove.rules.red_blue.cards import BATTER_CODES, LINE_SINGLE, OUTS, PITCHERS_CARD, SPLITS
from hotstove.rules.red_blue.options import BEST_ROW
from hotstove.rules.red_blue.outcomes import FieldSetting, as_fielded, outcomes, stake, worth_of
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.memo import remembered
from hotstove.tabletop.questions import Choice, Option, Remark, Rule

STAY = "stay"
_A_POINT_OF_SPEED = 0.01  # In runs, for each that a runner is rated above 3.
_FIXED = frozenset({"E", PITCHERS_CARD, *SPLITS})


def move_row(
    table: GameTable, card: Column, face: str, move: int, setting: FieldSetting
) -> Rule[str]:
    """The face that the batter ends on. The offense moves on a plus, and the defense on a minus."""
    state, sign, code = table.state, 1 if move > 0 else -1, card[face]
    faces, any_pays, any_swap = {STAY: face}, False, False
    for name, to in _nearby(card.reading, face, abs(move)):
        there = card[to]
        if there != code and (pays := _gain(setting, code, there, sign)) is not None:
            faces[name], any_pays = to, any_pays or pays
            any_swap = any_swap or _swaps_runners(setting, code, there)
    if not (any_pays or any_swap):
        yield lambda: Remark(f"The {move:+} finds no better row.")
        return face
    side = state.batting if move > 0 else state.fielding
    values = {name: _effect(setting, card[to])[1] for name, to in faces.items()}
    if any_swap:
        values = {x: _with_speed(table, setting, card[to], values[x]) for x, to in faces.items()}

    def option(name: str) -> Option:
        there = card[faces[name]]
        label = f"Stay on {there}" if name == STAY else f"Take {there}, {name}"
        runs = stake(table, values[name])
        detail = BATTER_CODES[there]
        if any_swap and (left := _left_on(setting, there)):
            detail += f", leaves {' and '.join(map(state.runner_name, left))} on"
        return Option(name, label, detail, runs=runs, cell=faces[name])

    def taken(name: str) -> Remark:
        best = option(name)
        does = f"pass up the {move:+}" if name == STAY else f"use the {move:+} to go {name}"
        words = f"The {state.setup.nickname(side)} {does}: {best.detail}."
        return Remark(words, best.label, card, best.cell)

    if table.playing(BEST_ROW):
        for name, value in values.items():
            if not any(_beats(other, value, sign) for other in values.values()):
                yield partial(taken, name)
                return faces[name]
    reach = counted(abs(move), "row")
    prompt = f"Move off {code}? You have {reach}."
    about = f"On a {move:+}, the {state.setup.nickname(side)} may move the batter up to {reach}."
    return faces[(yield Choice(side, prompt, tuple(map(option, faces)), card, about))]


@cache
def _nearby(shape: Reading, face: str, rows: int) -> list[tuple[str, str]]:
    """The faces above and below, nearest first, each with the name of the move: `up 2`."""
    lines = [faces for _, faces in shape.lines()]
    row, across = divmod(shape.places[face], len(lines[0]))
    return [
        (f"{way} {distance}", lines[to][across])
        for distance in range(1, rows + 1)
        for way, to in (("up", row - distance), ("down", row + distance))
        if 0 <= to < len(lines)
    ]


@remembered
def _gain(setting: FieldSetting, code: str, there: str, sign: int) -> bool | None:
    """Whether a move pays, for runs or for a first run. None if it is barred or changes nothing."""
    if code in _FIXED or there in _FIXED or as_fielded(code, setting) == LINE_SINGLE:
        return None
    (effect, value), (other, worth) = _effect(setting, code), _effect(setting, there)
    return None if other == effect else _beats(worth, value, sign)


@remembered
def _effect(setting: FieldSetting, code: str) -> tuple[object, RunValue]:
    """What tells one code from another here, and its worth once the defense has chosen."""
    if code == "K" and setting.running:
        # The runners must steal, which ends about as often like a G as like a D.
        safe, caught = (_effect(setting, like)[1] for like in ("G", "D"))
        return code, RunValue((safe.runs + caught.runs) / 2, (safe.scoring + caught.scoring) / 2)
    plays = outcomes(setting, as_fielded(code, setting))
    value = min(worth_of(play, setting.outs) for play in plays)
    ends_inning = setting.outs + plays[0].outs >= 3
    return None if ends_inning else tuple((x.ends, x.tries) for x in plays), value


@remembered
def _left_on(setting: FieldSetting, code: str) -> dict[Base, Base]:
    """Who is left on base, and where, before anyone tries for more."""
    plays = outcomes(setting, as_fielded(code, setting))
    play = min(plays, key=lambda play: worth_of(play, setting.outs))
    if setting.outs + play.outs >= 3:
        return {}
    return {man: end for man, end in play.ends if end and end is not HOME}


@remembered
def _swaps_runners(setting: FieldSetting, code: str, there: str) -> bool:
    """Whether two outs fill the same bases with different men, as a force and a strikeout do."""
    if not (as_fielded(code, setting) in OUTS and as_fielded(there, setting) in OUTS):
        return False
    one, other = _left_on(setting, code), _left_on(setting, there)
    return one != other and [*one.values()] == [*other.values()]


def _with_speed(table: GameTable, setting: FieldSetting, code: str, value: RunValue) -> RunValue:
    """A code's worth, with the speed of the men whom it leaves on base."""
    edge = _A_POINT_OF_SPEED * sum(table.running(man) - 3 for man in _left_on(setting, code))
    return RunValue(value.runs + edge, value.scoring + edge / 2)


def _beats(one: RunValue, other: RunValue, sign: int) -> bool:
    return sign * (one.runs - other.runs) > 0 or sign * (one.scoring - other.scoring) > 0
