"""The sacrifice and the suicide squeeze (R8, R16)."""

from hotstove.baseball.field import Base, Position
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import Ball, Event, How, Mark, Misplay, Play
from hotstove.baseball.record import Note
from hotstove.baseball.tactics import Tactic, as_a_bunt
from hotstove.rules.red_blue.defense import stops_error
from hotstove.rules.red_blue.steals import steal
from hotstove.rules.red_blue.table import FOUL_SQUEEZE, GameTable, Marker, pick_fielder
from hotstove.tabletop.play.questions import Remark, Rule, draw
from hotstove.tabletop.play.situation import Entries


def bunt(table: GameTable, tactic: Tactic) -> Rule[Entries]:
    """Draws on the column for a good bunter or a bad one. After a foul squeeze he is bad."""
    if table.fouled_squeeze:
        rating, about = "bad", f"{table.batter_name} is a bad bunter after his foul."
    else:
        rating = table.runner_rating(Base.PLATE, "BUNT")
        about = f"{table.batter_name} is a {rating} bunter."
    result = yield from draw(table.column(tactic, rating), about)
    if result in ("foul", "S*", "SO"):
        first, *others = yield from _strike(table, tactic, result)
    else:
        first, others = (yield from _fair(table, result)), []
    return (as_a_bunt(first, tactic) if isinstance(first, Play) else first, *others)


def _strike(table: GameTable, tactic: Tactic, result: str) -> Rule[Entries]:
    """A foul or a miss. On a missed squeeze, the man on third must steal home."""
    state, live = table.state, LiveBall(table.state.stage)
    struck_out = result == "SO" or table.strikes > 0
    if struck_out:
        if result != "SO":
            yield lambda: Remark("A second foul or miss is a strikeout.", "strikeout")
        live.strike_out()
    if result == "foul":
        entries: Entries = (live.play(),) if struck_out else ()
    else:
        live.marks.append(Mark.SQUEEZE)
        entries = yield from steal(table, live, (Base.THIRD,))

    after = state
    for entry in entries:
        after = after.after(entry)
    if (
        after.over
        or after.batting is not state.batting
        or after.offense.turns > state.offense.turns
    ):
        return entries
    what = "bunts foul" if result == "foul" else "missed the bunt"
    text = f"{table.batter_name} {what}, so the pitcher has an extra -1 on him."
    value = FOUL_SQUEEZE if result == "foul" and tactic is Tactic.SQUEEZE else ""
    return (*entries, Note(Marker.STRIKE, state.batting, state.batter, value, text))


def _fair(table: GameTable, result: str) -> Rule[Play]:
    """A bunt that is put in play."""
    if result == "error" and (yield from stops_error(table)):
        result = "SH"
    fielder = yield from pick_fielder(table, "bunt")
    popped = result.startswith("PO")
    live = LiveBall(table.state.stage, fielder=fielder, ball=Ball.POP if popped else Ball.GROUNDER)
    live.marks.append(Mark.BUNT)
    live.covering_first = Position.SECOND_BASE
    lead = live.runners[0]
    if result == "1B":
        live.award(Event.SINGLE)
    elif popped:
        live.retire(Base.PLATE)
        if result == "PO(DP)":
            live.retire(lead, going_back=True)
    else:
        if result in ("GO", "DP"):
            live.retire(lead)
        if result in ("SH", "DP"):
            live.retire(Base.PLATE)
        live.advance_all()
        if result == "error":
            live.event = Event.ERROR
            live.errors.append(Misplay(fielder))
            live.advance(Base.PLATE, 1, How.MUFF)
    return live.play()
