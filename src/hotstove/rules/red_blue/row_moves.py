"""A pitcher's plus or minus: one manager may move the batter up or down his column (R6)."""

from functools import cache, lru_cache

from hotstove.baseball.run_expectancy import RunValue
from hotstove.rules.red_blue.cards import BATTER_CODES, PITCHERS_CARD, SPLITS
from hotstove.rules.red_blue.options import BEST_ROW
from hotstove.rules.red_blue.outcomes import (
    LINE_SINGLE,
    FieldSetting,
    as_fielded,
    outcomes,
    stake,
    worth_of,
)
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.play.questions import Choice, Option, Remark, Rule

STAY = "stay"
_FIXED = frozenset({"E", PITCHERS_CARD, *SPLITS})


@cache
def _fate(code: str, setting: FieldSetting) -> tuple[object, RunValue]:
    """What tells one code from another here, and its worth once the defense has chosen."""
    if code == "K" and setting.running:
        # The runners must steal, which ends about as often like a G as like a D.
        safe, caught = (_fate(like, setting)[1] for like in ("G", "D"))
        return code, RunValue((safe.runs + caught.runs) / 2, (safe.scoring + caught.scoring) / 2)
    plays = outcomes(as_fielded(code, setting), setting)
    value = min(worth_of(play, setting.outs) for play in plays)
    ends_inning = setting.outs + plays[0].outs >= 3
    return None if ends_inning else tuple((x.ends, x.tries) for x in plays), value


@cache
def _reach(shape: Reading, face: str, rows: int) -> list[tuple[str, str]]:
    """The faces above and below, nearest first, each with the name of the move: `up 2`."""
    lines = [faces for _, faces in shape.lines()]
    row, across = divmod(shape.places[face], len(lines[0]))
    return [
        (f"{way} {distance}", lines[to][across])
        for distance in range(1, rows + 1)
        for way, to in (("up", row - distance), ("down", row + distance))
        if 0 <= to < len(lines)
    ]


@lru_cache(maxsize=8192)
def _gain(code: str, there: str, setting: FieldSetting, sign: int) -> bool | None:
    """Whether a move pays, for runs or for a first run. None if it is barred or changes nothing."""
    if code in _FIXED or there in _FIXED or as_fielded(code, setting) == LINE_SINGLE:
        return None
    (fate, value), (other, worth) = _fate(code, setting), _fate(there, setting)
    return None if other == fate else _beats(worth, value, sign)


def _beats(one: RunValue, other: RunValue, sign: int) -> bool:
    return sign * (one.runs - other.runs) > 0 or sign * (one.scoring - other.scoring) > 0


def in_reach(card: Column, face: str, rows: int, setting: FieldSetting) -> dict[str, str]:
    """The faces that a move may end on, nearest first, by the move's name."""
    code, near = card[face], _reach(card.reading, face, rows)
    return {key: to for key, to in near if _gain(code, card[to], setting, 1) is not None}


def move_row(
    table: GameTable, card: Column, face: str, move: int, setting: FieldSetting
) -> Rule[str]:
    """The face that the batter ends on. The offense moves on a plus, and the defense on a minus."""
    state, sign, code = table.state, 1 if move > 0 else -1, card[face]
    for _, to in _reach(card.reading, face, abs(move)):
        if _gain(code, card[to], setting, sign):
            break
    else:
        if table.kit.watched:
            yield Remark("", f"The {move:+} finds no better row.")
        return face
    side = state.batting if move > 0 else state.fielding
    faces = {STAY: face, **in_reach(card, face, abs(move), setting)}
    values = {key: _fate(card[cell], setting)[1] for key, cell in faces.items()}

    def option(key: str) -> Option:
        there = card[faces[key]]
        label = f"Stay on {there}" if key == STAY else f"Take {there}, {key}"
        return Option(key, label, BATTER_CODES[there], None, stake(table, values[key]), faces[key])

    if BEST_ROW in table.kit.switches:
        for key, value in values.items():
            if not any(_beats(other, value, sign) for other in values.values()):
                if table.kit.watched:
                    best = option(key)
                    words = f"The {state.setup.nickname(side)} use the {move:+} to go {key}"
                    yield Remark(best.label, f"{words}: {best.detail}.", card, best.cell)
                return faces[key]
    reach = f"{abs(move)} row{'s' * (abs(move) > 1)}"
    prompt = f"Move off {code}? You have {reach}."
    about = f"On a {move:+}, the {state.setup.nickname(side)} may move the batter up to {reach}."
    return faces[(yield Choice(side, prompt, tuple(map(option, faces)), card, about))]
