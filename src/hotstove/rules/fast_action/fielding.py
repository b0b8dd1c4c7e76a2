"""Error checks, and what an error does."""

from hotstove.baseball.field import Position
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import HIT_BASES, Ball, Mark
from hotstove.rules.fast_action.cells.acting import CellActor
from hotstove.rules.fast_action.cells.grammar import Actions, cell_of
from hotstove.rules.fast_action.cells.playing import draw_cell
from hotstove.rules.fast_action.cells.scene import Scene
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.cards.player_cards import glove_name
from hotstove.tabletop.play.questions import Draw, Remark, Rule


def error_check(table: GameTable, fielder: Position) -> Rule[bool]:
    """Whether the next card's error range takes in the fielder's E rating."""
    rating = "E" + table.fielder_rating(fielder, "E")
    column = table.column("error-check", rating)
    face = yield Draw(column, lambda: f"{table.state.fielder_name(fielder)} is {rating}.")
    return column[face] == "error"


def misplayed(table: GameTable, live: LiveBall, fielder: Position) -> Rule[bool]:
    """Plays out an error that the check has shown. Its chart may yet say that there is none."""
    scene = Scene(table, fielder, event=live.event)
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
        actions = yield from _dropped(scene, fielder, foul=Mark.FOUL in live.marks)

    if "no error" in actions.verbs:
        return False
    CellActor(live, table.infield_in).perform(actions)
    return True


def _dropped(scene: Scene, fielder: Position, foul: bool) -> Rule[Actions]:
    """An error on a ball in the air takes no card: where it was hit decides."""
    column = scene.table.column("error-caught")
    where = "foul" if foul else "outfield" if fielder.in_outfield else "infield"
    cell = cell_of(column, column[where])
    actions = scene.read(cell)

    def remark() -> Remark:
        why = scene.explain(cell)
        return Remark(f"The ball was in the air. {why.words}", why.meaning, column, where)

    yield remark
    return actions
