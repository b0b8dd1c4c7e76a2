"""Draws on a chart whose cells are written in words, and turns the cell into entries."""

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import Mark
from hotstove.baseball.record import Note, PlayerExit
from hotstove.baseball.state import GameState
from hotstove.baseball.wording import plural
from hotstove.rules.fast_action.cells.acting import CellActor
from hotstove.rules.fast_action.cells.grammar import (
    LEAVING,
    Action,
    Actions,
    cell_of,
    fielder_named,
    runner_named,
)
from hotstove.rules.fast_action.cells.scene import Scene
from hotstove.rules.fast_action.running import option_play
from hotstove.rules.fast_action.table import GameTable, Marker
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.play.questions import Draw, Remark, Rule, draw
from hotstove.tabletop.play.routine import finish
from hotstove.tabletop.play.situation import Entries

_FOULS_ALLOWED = 2


def draw_cell(scene: Scene, question: Draw) -> Rule[Actions]:
    """Draws a card, and returns what its cell comes to. A cell may lead to another chart."""
    cell = cell_of(question.column, question.result((yield question)))
    actions = scene.read(cell)
    if not actions or actions[0].verb != "see":
        yield lambda: scene.explain(cell)
        return actions
    chart = scene.table.kit.charts[actions[0].detail]
    yield lambda: scene.explain(cell)._replace(meaning=f"see {chart.title}")
    return (yield from draw_cell(scene, Draw(chart[""], f"{chart.title}.")))


def play_cell(
    table: GameTable,
    question: Draw,
    *,
    fielder: Position | None = None,
    marks: tuple[Mark, ...] = (),
    stealing: tuple[Base, ...] = (),
    runner: Base | None = None,
) -> Rule[Entries]:
    """Draws a card and plays its cell out, with no entries for "no play".

    `stealing` are the men who are running, and `runner` is the one played on.
    """
    state = table.state
    actions = yield from draw_cell(Scene(table, fielder, runner), question)
    if "no jump" in actions.verbs:
        base = runner or Base.PLATE
        text = f"{state.runner_name(base)} cannot get a jump, and stays put."
        return (Note(Marker.NO_JUMP, state.batting, state.man_on(base), text=text),)

    live = LiveBall(state.stage, fielder=fielder)
    live.marks += marks
    if "foul" in actions.verbs:
        if table.foul_bunts < _FOULS_ALLOWED:
            text = f"{table.batter_name} bunts foul."
            return (Note(Marker.FOUL_BUNT, state.batting, state.batter, text=text),)
        yield lambda: Remark("A third foul bunt is a strikeout.", "foul, strike three")
        live.strike_out()
    CellActor(live, table.infield_in, stealing, runner).perform(actions)
    if "option" in actions.verbs:
        yield from option_play(table, live)

    entries = finish(live)
    for action in actions:
        if action.verb in LEAVING:
            after = state.after(entries[0]) if entries else state
            if not after.over:
                scene = Scene(table, live.fielder, runner)
                return (*entries, *(yield from _leave(scene, action, after)))
    return entries


def _leave(scene: Scene, action: Action, after: GameState) -> Rule[Entries]:
    """An injury or an ejection. A man with nobody to replace him stays in."""
    table, state = scene.table, scene.table.state
    position = fielder_named(action.who, scene.fielder)
    base = runner_named(action.who, state.occupied, scene.runner)
    if position:
        side, player = state.fielding, state.defense.fielders[position]
    elif base is not None:
        side, player = state.batting, state.man_on(base)
    else:
        return ()

    name, ejected = state.name(side, player), action.verb == "ejected"
    if len(after.bench(side)) < _places_held(after, side, player):
        what = "is warned" if ejected else "is shaken up"
        text = f"{name} {what}, but the bench is empty and he stays in."
        return (Note(Marker.PLAYS_ON, side, player, text=text),)
    games = 0 if ejected else (yield from _games_missed(table, side, player, position))
    return (PlayerExit(side, player, ejected, games, action.detail),)


def _places_held(state: GameState, side: Side, player: str) -> int:
    """How many men it takes to replace him: two for a pitcher who is also the DH."""
    lineup = state.clubs[side].lineup
    return sum((lineup.slot_of(player) is not None, lineup.has_dh and lineup.pitcher == player))


def _games_missed(
    table: GameTable, side: Side, player: str, position: Position | None
) -> Rule[int]:
    kind = CardKind.PITCHING if position is Position.PITCHER else CardKind.BATTING
    rating = f"INJ {table.kit.rating(side, player, kind, 'INJ')}"
    about = f"Games that {table.state.name(side, player)} misses, at {rating}."
    games = max(int((yield from draw(table.column("injury-length", rating), about))), 0)
    yield lambda: Remark(meaning=f"misses {games or 'no'} more {plural(games, 'game')}")
    return games
