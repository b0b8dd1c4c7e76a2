"""The early years: one more draw after a swing, for the misplays of fielders without gloves.

It is alike in every game, and each has a chart for it. A muff is still an at-bat without a hit,
so no batting line changes.
"""

from hotstove.baseball.field import PLATE, Side
from hotstove.baseball.live_ball import LiveBall, plain_play
from hotstove.baseball.play import BATTER_STAYS, HITS, Event, How, Mark, Misplay, Play
from hotstove.baseball.state import GameState
from hotstove.tabletop.charts.chart import Chart, Column
from hotstove.tabletop.memo import remembered
from hotstove.tabletop.questions import Draw, Remark, Rule
from hotstove.tabletop.ruleset import Switch
from hotstove.tabletop.situation import BaseTable, Entries, Verdict

EARLY_YEARS = "early-years"  # The optional rule, and its chart.
LAST_YEAR = 1889
SWITCH = Switch(
    EARLY_YEARS,
    "Early years",
    f"A club from before {LAST_YEAR + 1} draws after each swing for a muff, an overthrow or a "
    "passed ball.",
)


def early_column(table: BaseTable, side: Side) -> Column | None:
    """The column that a side draws on when it is in the field, if any."""
    chart = table.kit.charts.get(EARLY_YEARS)
    if chart is None or not table.playing(EARLY_YEARS):
        return None
    return column_for(chart, table.state.setup.teams[side].year)


@remembered
def column_for(chart: Chart, year: int) -> Column | None:
    """Each column is named for its years, such as `1871-1873`."""
    for name, column in chart.columns.items():
        first, _, last = name.partition("-")
        if first <= f"{year:04}" <= (last or first):
            return column
    return None


def with_early_years(table: BaseTable, verdict: Verdict, rule: Rule[Entries]) -> Rule[Entries]:
    """The rule for a verdict of the cards, with the draw after it against an early club."""
    state = table.state
    if state.setup.teams[state.fielding].year > LAST_YEAR or not verdict:
        return rule
    column = early_column(table, state.fielding)
    return _then_draw(state, rule, column) if column else rule


def _then_draw(state: GameState, rule: Rule[Entries], column: Column) -> Rule[Entries]:
    """No card is drawn when none could change anything."""
    entries = yield from rule
    play = entries[0] if len(entries) == 1 else None
    if not isinstance(play, Play) or play.event in BATTER_STAYS:
        return entries
    after = state.after(play)
    men_on = after.batting is state.batting and not after.over and bool(after.occupied)
    routine = _is_routine_out(play)
    if not (men_on or routine):
        return entries
    year = state.setup.teams[state.fielding].year
    result = column[(yield Draw(column, lambda: f"These fielders are from {year}."))]
    if result == "muff" and routine:
        return (_muffed(state, play),)
    if result == "overthrow" and men_on and play.event in HITS and play.fielder and not play.errors:
        return (_overthrown(state, play),)
    if result == "passed-ball" and men_on:
        return (play, plain_play(after.base_out, Event.PASSED_BALL))
    if result != "clean":
        yield lambda: Remark("On this play that changes nothing.", "no effect")
    return entries


def _is_routine_out(play: Play) -> bool:
    """A fair ball that retired the batter or forced a runner, with nothing else to it."""
    if play.event not in (Event.OUT, Event.FIELDERS_CHOICE) or play.errors or not play.fielder:
        return False
    if Mark.GREAT_PLAY in play.marks or Mark.FOUL in play.marks:
        return False
    outs = [move for move in play.moves if move.out]
    return bool(outs) and all(x.runner is PLATE or x.how is How.FORCE for x in outs)


def _muffed(state: GameState, out: Play) -> Play:
    """Everyone takes one base. One who took it on the out owes the error nothing."""
    assert out.fielder
    live, ends = LiveBall(state.base_out, Event.ERROR, out.fielder, out.ball), out.ends()
    live.errors.append(Misplay(out.fielder))
    # With two out, or on a fly that nobody tagged up on, they move only because it is dropped.
    lives_on = state.outs + out.outs < 3
    for man in live.runners:
        live.advance(man, 1, How.PLAY if lives_on and ends.get(man) else How.ERROR)
    live.advance(PLATE, 1, How.MUFF)
    return live.play()


def _overthrown(state: GameState, hit: Play) -> Play:
    """Everyone who is still on base takes one more."""
    assert hit.fielder
    live = LiveBall(state.base_out, hit.event, hit.fielder, hit.ball)
    live.moves, live.marks, live.outs = [*hit.moves], [*hit.marks], state.outs + hit.outs
    live.at = {man: base for man, base in (live.at | hit.ends()).items() if base is not None}
    live.errors.append(Misplay(hit.fielder, throwing=True))
    for man in list(live.at):
        live.advance(man, 1, How.ERROR)
    return live.play()
