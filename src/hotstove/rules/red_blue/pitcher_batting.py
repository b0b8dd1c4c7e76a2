"""The batting card that all pitchers share (R19)."""

from hotstove.rules.red_blue.cards import OUTS
from hotstove.rules.red_blue.outcomes import FieldSetting, as_fielded
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.memo import remembered
from hotstove.tabletop.play.questions import Draw, Rule, draw

HIT = "hit"
_TAKES_OVER = "7"


@remembered
def with_hit_numbers(shared: Column, numbers: str) -> Column:
    """His own card: each hit number is a hit, and 7 gives what the lowest of them gave."""
    results = {face: shared[face] for face in shared.reading.faces}
    if hits := [face for face in results if face in numbers.split()]:
        results |= {_TAKES_OVER: results[hits[0]], **dict.fromkeys(hits, HIT)}
    bands = (Band((face,), result) for face, result in results.items())
    return Column(shared.chart, shared.name, shared.reading, bands)


def pitcher_bats(table: GameTable, move: int, setting: FieldSetting) -> Rule[str]:
    """A pitcher's code at bat. A plus or a minus moves no row, but may make him draw again."""
    state = table.state
    numbers = table.kit.rating(state.batting, state.batter, CardKind.PITCHING, "HIT")
    card = with_hit_numbers(table.column("pitcher-batting"), numbers)

    def about() -> str:
        name, hits = table.batter_name, ", ".join(card.faces(HIT))
        return f"{name} hits on {hits}." if hits else f"{name} has no hit number."

    code = yield from draw(card, about)
    if (move < 0 and code == HIT) or (move > 0 and as_fielded(code, setting) in OUTS):
        words = f"The {move:+} may undo the {'hit' if move < 0 else 'out'}: the same card's red."
        column = table.column("pitcher-redraw", str(abs(move)))
        if column[(yield Draw(column, words, same_card=True))] == "redraw":
            code = yield from draw(card, about)
    if code == HIT:
        code = yield from draw(table.column("pitcher-hit"), "What kind of hit?")
    if code == "extra-bases":
        code = yield from draw(table.column("pitcher-extra-bases"), "How many bases?")
    return code
