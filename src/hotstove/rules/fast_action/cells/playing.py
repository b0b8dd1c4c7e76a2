"""Draws on a chart whose cells are written in words, and turns the cell into entries."""

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import Event
from hotstove.baseball.record import Note, PlayerExit
from hotstove.baseball.state import GameState
from hotstove.rules.fast_action.cells.grammar import Action, Actions
from hotstove.rules.fast_action.cells.scene import Scene
from hotstove.rules.fast_action.running import option_play
from hotstove.rules.fast_action.table import GameTable, Marker
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.play.questions import Draw, Remark, Rule, draw
from hotstove.tabletop.play.situation import Entries

_FOULS_ALLOWED = 2


def draw_cell(scene: Scene, question: Draw) -> Rule[Actions]:
    """Draws a card, and returns what its cell comes to."""
    actions, remark = scene.read(question.result((yield question)))
    if not actions or actions[0].verb != "see":
        yield remark
        return actions
    chart = scene.table.kit.charts[actions[0].detail]
    yield remark._replace(meaning=f"see {chart.title}")
    return (yield from draw_cell(scene, Draw(chart[""], f"{chart.title}.")))


def act_out(scene: Scene, actions: Actions) -> Rule[Entries]:
    """The entries that a cell's actions make: none for "no play"."""
    table, live, state = scene.table, scene.live, scene.table.state
    verbs = {action.verb for action in actions}
    if "no jump" in verbs:
        runner = scene.runner or Base.PLATE
        text = f"{state.runner_name(runner)} cannot get a jump, and stays put."
        return (Note(Marker.NO_JUMP, state.batting, state.man_on(runner), text=text),)
    if "foul" in verbs:
        if table.foul_bunts < _FOULS_ALLOWED:
            text = f"{state.runner_name(Base.PLATE)} bunts foul."
            return (Note(Marker.FOUL_BUNT, state.batting, state.batter, text=text),)
        yield Remark("foul, strike three", "A third foul bunt is a strikeout.")
        live.strike_out()
    scene.perform(actions)
    if "option" in verbs:
        yield from option_play(table, live)

    entries = finish(live)
    for action in actions:
        if action.verb in ("hurt", "ejected"):
            after = state.after(entries[0]) if entries else state
            if not after.over:
                return (*entries, *(yield from _leave(scene, action, after)))
    return entries


def finish(live: LiveBall) -> Entries:
    if not live.moves and live.event is not Event.FOUL_ERROR:
        return ()
    return (live.play(),)


def _leave(scene: Scene, action: Action, after: GameState) -> Rule[Entries]:
    table, state = scene.table, scene.table.state
    position, base = scene.position(action.who), scene.base(action.who)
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
    """Two for a pitcher who is also the designated hitter."""
    lineup = state.clubs[side].lineup
    return (lineup.slot_of(player) is not None) + (lineup.has_dh and lineup.pitcher == player)


def _games_missed(
    table: GameTable, side: Side, player: str, position: Position | None
) -> Rule[int]:
    kind = CardKind.PITCHING if position is Position.PITCHER else CardKind.BATTING
    rating = f"INJ {table.kit.rating(side, player, kind, 'INJ')}"
    about = f"Games that {table.state.name(side, player)} misses, at {rating}."
    games = max(int((yield from draw(table.column("injury-length", rating), about))), 0)
    yield Remark(f"misses {games or 'no'} more game{'s' * (games != 1)}")
    return games
