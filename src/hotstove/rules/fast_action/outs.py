"""An out: its kind, the out chart's cell, a check for an error, and what the runners may try."""

from functools import lru_cache
from typing import NamedTuple

from hotstove.baseball.field import PLATE, THIRD, P
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import Ball
from hotstove.baseball.state import BaseOutState
from hotstove.rules.fast_action.cells.acting import Acting
from hotstove.rules.fast_action.cells.grammar import Actions, unconditional
from hotstove.rules.fast_action.cells.playing import finish
from hotstove.rules.fast_action.cells.scene import Scene
from hotstove.rules.fast_action.fielding import ERROR, error_check, misplayed
from hotstove.rules.fast_action.options import TAG_UPS
from hotstove.rules.fast_action.readings import OUT_CODES, PITCHER_COVERS
from hotstove.rules.fast_action.running import option_play, tag_up
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.charts.reading import STAR
from hotstove.tabletop.play.questions import Draw, Remark, Rule
from hotstove.tabletop.play.situation import Entries

_DRAWN_IN = " The infield is in."


class _Fielded(NamedTuple):
    """A cell carried out cleanly. It is shared, so copy `live` to go on."""

    live: LiveBall
    entries: Entries  # If nothing more happens.
    is_an_out: bool
    option: bool
    may_tag_up: bool


def out(table: GameTable, face: str) -> Rule[Entries]:
    """`face` is the kind of out, if the owner has already read it."""
    state, infield_in = table.state, table.infield_in
    usual, drawn_in = table.column("out", state.bases), None
    if infield_in:
        play_at_the_plate = THIRD in state.occupied and state.outs < 2
        drawn_in = table.column("out", f"{state.bases} in" if play_at_the_plate else "in")
    if face:
        column, code = Draw(usual, first=drawn_in).look_up(face)
        words = OUT_CODES[code].words
        yield Remark(words, f"{face}, {words}.{_DRAWN_IN * infield_in}", column, code)
    else:
        batter_type, about = table.runner_rating(PLATE, "CHT"), ""
        if table.kit.watched:
            about = f"{state.runner_name(PLATE)} is type {batter_type}.{_DRAWN_IN * infield_in}"
        face = yield Draw(usual, about, batter_type, first=drawn_in, by_face=True)

    code = face.rstrip(STAR)
    cell = Draw(usual, first=drawn_in).result(code) if drawn_in else usual[code]
    actions = None if table.kit.watched else unconditional(cell, state.outs)
    if actions is None:
        batted = _batted(state.stage, code)
        actions, remark = Scene(table, batted).read(cell)
        if table.kit.watched:
            yield remark._replace(meaning="", so_far=batted.so_far())

    clean, entries, is_an_out, option, may_tag_up = _fielded(state.stage, infield_in, code, actions)
    fielder = OUT_CODES[code].fielder
    if is_an_out and face != code:  # It has a star.
        check = error_check(table, fielder)
        if check.column[(yield check)] == ERROR:
            live = _batted(state.stage, code).copy()
            if (yield from misplayed(table, live, fielder)):
                return finish(live)
    if not (option or (may_tag_up and table.playing(TAG_UPS))):
        return entries
    live = clean.copy()
    if option:
        yield from option_play(table, live)
    else:
        if table.kit.watched:
            yield Remark("", so_far=live.so_far())
        yield from tag_up(table, live, fielder)
    return finish(live)


@lru_cache(maxsize=4096)
def _batted(stage: BaseOutState, code: str) -> LiveBall:
    """The ball in play, before anyone has moved. It is shared, so copy it to go on."""
    fielder, ball, _, marks = OUT_CODES[code]
    live = LiveBall(stage, fielder=fielder, ball=ball)
    live.marks += marks
    if code == PITCHER_COVERS:
        live.covering_first = P
    return live


@lru_cache(maxsize=8192)
def _fielded(stage: BaseOutState, infield_in: bool, code: str, actions: Actions) -> _Fielded:
    live, verbs = _batted(stage, code).copy(), {action.verb for action in actions}
    fly, is_an_out = live.ball is Ball.FLY, not verbs.isdisjoint(("out", "option"))
    Acting(live, infield_in).perform(actions)
    may_tag_up = is_an_out and fly and bool(live.runners) and not live.decided
    return _Fielded(live, finish(live.copy()), is_an_out, "option" in verbs, may_tag_up)
