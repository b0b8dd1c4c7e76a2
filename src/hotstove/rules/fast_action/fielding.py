"""Error checks, and what an error does."""

from hotstove.baseball.field import Position
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import HIT_BASES, Ball, Mark
from hotstove.rules.fast_action.cells.playing import draw_cell
from hotstove.rules.fast_action.cells.scene import Scene
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.cards.player_cards import glove_name
from hotstove.tabletop.play.questions import Draw, Remark, Rule

ERROR = "error"  # As a result of the check.


def error_check(table: GameTable, fielder: Position) -> Draw:
    rating = f"E{table.fielder_rating(fielder, 'E')}"
    about = f"{table.state.fielder_name(fielder)} is {rating}." if table.kit.watched else ""
    return Draw(table.column("error-check", rating), about)


def misplayed(table: GameTable, live: LiveBall, fielder: Position) -> Rule[bool]:
    """Plays out an error that the check has shown. Its chart may yet say that there is none."""
    scene = Scene(table, live)
    if live.event in HIT_BASES or live.ball is Ball.GROUNDER:
        if live.event not in HIT_BASES:
            column = table.column("error-grounder", table.state.bases)
        elif fielder.in_outfield:
            column = table.column("error-outfield", table.state.bases)
        else:
            column = table.column("error-infield-hit")
        question = Draw(column, "What type of error?", f"E-{glove_name(fielder)}")
        actions = yield from draw_cell(scene, question)
    else:
        column = table.column("error-caught")
        kind = "outfield" if fielder.in_outfield else "infield"
        kind = "foul" if Mark.FOUL in live.marks else kind
        actions, remark = scene.read(column[kind])
        words = f"The ball was in the air. {remark.words}"
        yield Remark(remark.meaning, words, column, kind)

    if any(action.verb == "no error" for action in actions):
        return False
    scene.perform(actions)
    return True
