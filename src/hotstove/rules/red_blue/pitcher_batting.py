"""The batting card that all pitchers share (R19)."""

from functools import lru_cache

from hotstove.baseball.field import Base
from hotstove.rules.red_blue.cards import OUTS
from hotstove.rules.red_blue.outcomes import FieldSetting, as_fielded
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.play.questions import Draw, Rule, draw

HIT = "hit"
_TAKES_OVER = "7"


@lru_cache(maxsize=256)
def with_hit_numbers(shared: Column, numbers: str) -> Column:
    """His own card: each hit number is a hit, and 7 gives what the lowest of them gave."""
    results = {face: shared[face] for face in shared.reading.faces}
    if hits := [face for face in results if face in numbers.split()]:
        results |= {_TAKES_OVER: results[hits[0]], **dict.fromkeys(hits, HIT)}
    bands = (Band((face,), result) for face, result in results.items())
    return Column(shared.chart, shared.name, shared.reading, bands)


def pitcher_bats(table: GameTable, move: int, setting: FieldSetting) -> Rule[str]:
    state, name = table.state, table.state.runner_name(Base.PLATE)
    numbers = table.kit.rating(state.batting, state.batter, CardKind.PITCHING, "HIT")
    card = with_hit_numbers(table.column("pitcher-batting"), numbers)
    hits = ", ".join(card.faces(HIT))
    about = f"{name} hits on {hits}." if hits else f"{name} has no hit number."
    code = yield from draw(card, about)
    if (move < 0 and code == HIT) or (move > 0 and as_fielded(code, setting) in OUTS):
        what = "hit" if move < 0 else "out"
        column = table.column("pitcher-redraw", abs(move))
        again = Draw(
            column, f"The {move:+} may undo the {what}: the same card's red.", same_card=True
        )
        if column[(yield again)] == "redraw":
            code = yield from draw(card, about)
    if code == HIT:
        code = yield from draw(table.column("pitcher-hit"), "What kind of hit?")
    if code == "extra-bases":
        code = yield from draw(table.column("pitcher-extra-bases"), "How many bases?")
    return code
