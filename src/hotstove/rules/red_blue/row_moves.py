"""A pitcher's plus or minus: one manager may move the batter up or down his column (R6)."""

from functools import cache

from hotstove.baseball.run_expectancy import Worth
from hotstove.rules.red_blue.cards import BATTER_CODES, PITCHERS_CARD, SPLITS
from hotstove.rules.red_blue.options import BEST_ROW
from hotstove.rules.red_blue.outcomes import (
    LINE_SINGLE,
    Setting,
    as_fielded,
    outcomes,
    stake,
    worth_of,
)
from hotstove.rules.red_blue.table import Table
from hotstove.tabletop.chart import Column
from hotstove.tabletop.questions import Choice, Option, Remark, Rule
from hotstove.tabletop.reading import Reading

STAY = "stay"
_FIXED = frozenset({"E", PITCHERS_CARD, *SPLITS})


@cache
def _fate(code: str, setting: Setting) -> tuple[object, Worth]:
    """What tells one code from another here, and its worth once the defense has chosen."""
    if code == "K" and setting.running:
        # The runners must steal, which ends about as often like a G as like a D.
        safe, caught = (_fate(like, setting)[1] for like in ("G", "D"))
        return code, Worth((safe.runs + caught.runs) / 2, (safe.scoring + caught.scoring) / 2)
    plays = outcomes(as_fielded(code, setting), setting)
    value = min(worth_of(play, setting.outs) for play in plays)
    ends_inning = setting.outs + plays[0].outs >= 3
    return None if ends_inning else tuple((x.ends, x.tries) for x in plays), value


@cache
def _lines(shape: Reading) -> list[tuple[str, ...]]:
    return [faces for _, faces in shape.lines()]


def in_reach(card: Column, face: str, rows: int, setting: Setting) -> dict[str, str]:
    """The faces that a move may end on, nearest first, by the move's name: `up 2`."""
    code = card[face]
    if code in _FIXED or as_fielded(code, setting) == LINE_SINGLE:
        return {}
    lines = _lines(card.reading)
    row, across = divmod(card.reading.places[face], len(lines[0]))
    found = {}
    for distance in range(1, rows + 1):
        for way, to in (("up", row - distance), ("down", row + distance)):
            there = card[lines[to][across]] if 0 <= to < len(lines) else code
            if there not in _FIXED and _fate(there, setting)[0] != _fate(code, setting)[0]:
                found[f"{way} {distance}"] = lines[to][across]
    return found


def move_row(table: Table, card: Column, face: str, move: int, setting: Setting) -> Rule[str]:
    """The face that the batter ends on. The offense moves on a plus, and the defense on a minus."""
    state, sign = table.state, 1 if move > 0 else -1
    faces = {STAY: face, **in_reach(card, face, abs(move), setting)}
    values = {key: _fate(card[cell], setting)[1] for key, cell in faces.items()}

    def beaten(key: str) -> bool:
        """Whether another row is better, for runs or for a first run."""
        pairs = (pair for x in values.values() for pair in zip(x, values[key], strict=True))
        return any(sign * (theirs - ours) > 0 for theirs, ours in pairs)

    if not beaten(STAY):
        yield Remark("", f"The {move:+} finds no better row.")
        return face
    side = state.batting if move > 0 else state.fielding
    options = {
        key: Option(
            key,
            f"Stay on {card[cell]}" if key == STAY else f"Take {card[cell]}, {key}",
            BATTER_CODES[card[cell]],
            runs=stake(table, values[key]),
            cell=cell,
        )
        for key, cell in faces.items()
    }
    best = next((key for key in faces if not beaten(key)), None)
    if best and BEST_ROW in table.kit.switches:
        words = f"The {state.setup.nickname(side)} use the {move:+} to go {best}"
        yield Remark(options[best].label, f"{words}: {options[best].detail}.", card, faces[best])
        return faces[best]
    reach = f"{abs(move)} row{'s' * (abs(move) > 1)}"
    prompt = f"Move off {card[face]}? You have {reach}."
    about = f"On a {move:+}, the {state.setup.nickname(side)} may move the batter up to {reach}."
    return faces[(yield Choice(side, prompt, tuple(options.values()), card, about))]
