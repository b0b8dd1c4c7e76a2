"""An at-bat: PB, a player's card, and whatever the result calls for."""

from functools import lru_cache

from hotstove.baseball.field import PLATE, POSITION_BY_CODE, Position
from hotstove.baseball.live_ball import LiveBall, plain_play
from hotstove.baseball.play import Ball, Event, Mark
from hotstove.baseball.state import BaseOutState
from hotstove.rules.fast_action.cards import RESULTS
from hotstove.rules.fast_action.cells.playing import act_out, draw_cell, finish
from hotstove.rules.fast_action.cells.scene import Scene
from hotstove.rules.fast_action.fielding import ERROR, error_check, misplayed
from hotstove.rules.fast_action.options import LEFTY_RIGHTY
from hotstove.rules.fast_action.outs import out
from hotstove.rules.fast_action.own_cards import SPECIALS, told
from hotstove.rules.fast_action.own_clutch import own_column, own_ranges, own_text
from hotstove.rules.fast_action.running import extra_bases
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.charts.chart import NO_CHANGE, Column
from hotstove.tabletop.play.questions import Draw, Remark, Rule, draw
from hotstove.tabletop.play.situation import Entries, Verdict

_BASES = {"1B": Event.SINGLE, "2B": Event.DOUBLE, "3B": Event.TRIPLE}
_HITS = frozenset(result for result in RESULTS if result[:2] in _BASES)
_PLAIN = {"K": Event.STRIKEOUT, "HR": Event.HOME_RUN, "W": Event.WALK, "HPB": Event.HIT_BY_PITCH}
_PITCHES = {"BK": Event.BALK, "PB": Event.PASSED_BALL, "WP": Event.WILD_PITCH}
_NOBODY_ON = Remark("no play", "With the bases empty that is no play.")


def read_cards(table: GameTable) -> Rule[Verdict]:
    """The result and, for a hit, whose card it is on."""
    return _told(table) if table.kit.own_cards else _drawn(table)


def at_bat(table: GameTable, result: str, whose: str) -> Rule[Entries]:
    if result in _PLAIN or result in _PITCHES:
        return _plain(table, result)
    if result in SPECIALS:
        return _special(table, result)
    if result[:2] in _BASES:
        return _hit(table, result, checked=whose == "batter")
    return out(table, "" if result == "OUT" else result)


def _plain(table: GameTable, result: str) -> Rule[Entries]:
    if result in _PLAIN:
        return (plain_play(table.state.stage, _PLAIN[result]),)
    if not table.state.occupied:
        yield _NOBODY_ON
    elif (yield from draw(table.column("pitch"), "Does it happen?")) == "yes":
        return (plain_play(table.state.stage, _PITCHES[result]),)
    return ()


def _told(table: GameTable) -> Rule[Verdict]:
    result, batters = yield from told(table)
    return result, ("batter" if batters else "pitcher") * (result[:2] in _BASES)


def _drawn(table: GameTable) -> Rule[Verdict]:
    state, kit = table.state, table.kit
    pb = table.outings[state.fielding].pb_range(kit)
    column, about = kit.charts["pb"].columns[pb], ""
    if kit.watched:
        name = state.name(state.fielding, state.pitcher)
        about = f"{name} is spent." if pb == "none" else f"{name}'s range is {pb}."
    whose = column[(yield Draw(column, about))]
    if whose in SPECIALS:
        return whose, ""

    if whose == "batter":
        card = kit.cards[state.batting][state.batter].batting.ranges
    else:
        card = kit.cards[state.fielding][state.pitcher].pitching.ranges
    if kit.watched:
        about = f"{state.runner_name(PLATE) if whose == 'batter' else name}'s card."
    first = _lefty_righty(table) if LEFTY_RIGHTY in kit.switches else None
    face = yield Draw(card, about, first=first)
    if first and first[face] != NO_CHANGE:
        yield Remark("", f"The lefty/righty chart, {first.name}, overrules the card.")
        card = first
    result = card[face]
    return result, whose if result in _HITS else ""


def _lefty_righty(table: GameTable) -> Column | None:
    state, teams = table.state, table.state.setup.teams
    throws = teams[state.fielding].players[state.pitcher].throws
    bats = teams[state.batting].players[state.batter].bats
    return table.kit.charts["lefty-righty"].columns.get(f"{throws} v {bats}")


@lru_cache(maxsize=2048)
def _after_the_hit(stage: BaseOutState, result: str) -> LiveBall:
    """Everyone has the bases that are sure. It is shared, so copy it to go on."""
    fielder = None if result == "1BF" else Position(int(result[2]))
    live = LiveBall(stage, fielder=fielder, ball=None if fielder else Ball.GROUNDER)
    live.award(_BASES[result[:2]])
    return live


def _hit(table: GameTable, result: str, checked: bool) -> Rule[Entries]:
    """Only a hit from the batter's card is `checked` for an error."""
    live = _after_the_hit(table.state.stage, result).copy()
    if table.kit.watched:
        yield Remark("", so_far=live.so_far())
    if checked and not live.decided:
        if live.fielder is None:
            where = yield from draw(table.column("infield-hit"), "Where is it hit?")
            live.fielder = POSITION_BY_CODE[where]
        check = error_check(table, live.fielder)
        if check.column[(yield check)] == ERROR and (
            yield from misplayed(table, live, live.fielder)
        ):
            return finish(live)
    if table.state.occupied:
        yield from extra_bases(table, live)
    return finish(live)


def _clutch_batting(table: GameTable) -> Draw:
    state, name = table.state, table.state.runner_name(PLATE)
    ratings = table.kit.cards[state.batting][state.batter].batting.ratings
    if own_ranges(ratings):
        return Draw(own_column(ratings), f"{name}'s card has {own_text(ratings)}.")
    rating = f"BD {table.runner_rating(PLATE, 'BD')}"
    return Draw(table.column("clutch-batting", rating), f"{name} is {rating}.")


def _special(table: GameTable, kind: str) -> Rule[Entries]:
    """BD (clutch batting), CD (clutch defense) or Z (an unusual play)."""
    if kind != "Z" and not table.state.occupied:
        yield _NOBODY_ON
        return ()
    scene = Scene(table)
    if kind == "Z":
        question = Draw(table.column("z"), "Something unusual happens.")
    elif kind == "BD":
        question = _clutch_batting(table)
    else:
        who = Draw(table.column("clutch-fielder"), "Who is tested?", by_face=True)
        face = yield who
        fielder = scene.live.fielder = POSITION_BY_CODE[face]
        scene.live.marks.append(Mark.GREAT_PLAY)
        rating = f"CD {table.fielder_rating(fielder, 'CD')}"
        yield Remark(table.state.fielder_name(fielder))
        column = table.column("clutch-defense", f"{who.result(face)} {rating}")
        question = Draw(column, f"{table.state.fielder_name(fielder)} is {rating}.")
    return (yield from act_out(scene, (yield from draw_cell(scene, question))))
