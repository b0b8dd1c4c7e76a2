"""An at-bat: PB, a player's card, and whatever the result calls for."""

from hotstove.baseball.live_ball import plain_play
from hotstove.baseball.play import Ball, Event, Mark
from hotstove.baseball.terms import POSITION_BY_CODE, Base, Position
from hotstove.rules.fast_action.cells import act_out, draw_cell, finish
from hotstove.rules.fast_action.fielding import misplayed
from hotstove.rules.fast_action.options import LEFTY_RIGHTY, TAG_UPS
from hotstove.rules.fast_action.own_cards import SPECIALS, told
from hotstove.rules.fast_action.own_clutch import own_column, own_ranges, own_text
from hotstove.rules.fast_action.readings import OUT_CODES, PITCHER_COVERS
from hotstove.rules.fast_action.running import extra_bases, option_play, tag_up
from hotstove.rules.fast_action.scene import Scene
from hotstove.rules.fast_action.table import Table
from hotstove.tabletop.chart import Column
from hotstove.tabletop.questions import Draw, Remark, Rule, draw
from hotstove.tabletop.reading import STAR
from hotstove.tabletop.situation import Entries, Verdict

_HITS = {"1B": Event.SINGLE, "2B": Event.DOUBLE, "3B": Event.TRIPLE}
_PLAIN = {"K": Event.STRIKEOUT, "HR": Event.HOME_RUN, "W": Event.WALK, "HPB": Event.HIT_BY_PITCH}
_PITCHES = {"BK": Event.BALK, "PB": Event.PASSED_BALL, "WP": Event.WILD_PITCH}
# Outs that depend on no rating and no further card. Half of a season's plays are among them.
_ROUTINE_OUTS: dict[object, Entries] = {}
_MOST_ROUTINES = 20_000
_NOBODY_ON = Remark("no play", "With the bases empty that is no play.")


def read_cards(table: Table) -> Rule[Verdict]:
    """The result and, for a hit, whose card it is on."""
    result, batters = yield from (told(table) if table.kit.own_cards else _drawn(table))
    return result, ("batter" if batters else "pitcher") * (result[:2] in _HITS)


def at_bat(table: Table, result: str, whose: str) -> Rule[Entries]:
    if result in SPECIALS:
        return (yield from _special(table, result))
    if result[:2] in _HITS:
        return (yield from _hit(table, result, checked=whose == "batter"))
    if result in _PLAIN:
        return (plain_play(table.state.stage, _PLAIN[result]),)
    if result not in _PITCHES:
        return (yield from _out(table, "" if result == "OUT" else result))
    if not table.state.occupied:
        yield _NOBODY_ON
    elif (yield from draw(table.column("pitch"), "Does it happen?")) == "yes":
        return (plain_play(table.state.stage, _PITCHES[result]),)
    return ()


def _drawn(table: Table) -> Rule[tuple[str, bool]]:
    """The result, and whether it came from the batter's card."""
    state, kit = table.state, table.kit
    pitcher, pb = table.state.fielder_name(Position.PITCHER), table.outing.pb_range(kit)
    about = f"{pitcher} is spent." if pb == "none" else f"{pitcher}'s range is {pb}."
    column = table.column("pb", pb)
    whose = column[(yield Draw(column, about))]
    if whose in SPECIALS:
        return whose, False

    if whose == "batter":
        name, card = state.runner_name(Base.PLATE), kit.cards[state.batting][state.batter].batting
    else:
        name, card = pitcher, kit.cards[state.fielding][state.pitcher].pitching
    question = Draw(card.ranges, f"{name}'s card.", first=_lefty_righty(table))
    column, face = question.look_up((yield question))
    if column is not card.ranges:
        yield Remark("", f"The lefty/righty chart, {column.name}, overrules the card.")
    return column[face], whose == "batter"


def _lefty_righty(table: Table) -> Column | None:
    if not table.playing(LEFTY_RIGHTY):
        return None
    state, teams = table.state, table.state.setup.teams
    throws = teams[state.fielding].players[state.pitcher].throws
    bats = teams[state.batting].players[state.batter].bats
    return table.kit.charts["lefty-righty"].columns.get(f"{throws} v {bats}")


def _hit(table: Table, result: str, checked: bool) -> Rule[Entries]:
    """Only a hit from the batter's card is `checked` for an error."""
    fielder = None if result == "1BF" else Position(int(result[2]))
    scene = Scene(table, fielder, None if fielder else Ball.GROUNDER)
    live = scene.live
    live.award(_HITS[result[:2]])
    if table.kit.watched:
        yield Remark("", so_far=live.so_far())
    if checked and not live.decided:
        if fielder is None:
            fielder = POSITION_BY_CODE[
                (yield from draw(table.column("infield-hit"), "Where is it hit?"))
            ]
            live.fielder = fielder
        if (yield from misplayed(scene, fielder)):
            return finish(scene)
    yield from extra_bases(table, live)
    return finish(scene)


def _out(table: Table, face: str) -> Rule[Entries]:
    """`face` is the kind of out, if the owner has already read it."""
    state = table.state
    drawn_in = None
    if table.infield_in:
        play_at_the_plate = Base.THIRD in state.occupied and state.outs < 2
        drawn_in = table.column("out", f"{state.bases} in" if play_at_the_plate else "in")
    usual, about = table.column("out", state.bases), " The infield is in." * table.infield_in
    if face:
        question = Draw(usual, first=drawn_in)
        column, cell = question.look_up(face)
        yield Remark(
            OUT_CODES[cell].words, f"{face}, {OUT_CODES[cell].words}.{about}", column, cell
        )
    else:
        batter_type = table.runner_rating(Base.PLATE, "CHT")
        about = f"{state.runner_name(Base.PLATE)} is type {batter_type}.{about}"
        question = Draw(usual, about, batter_type, first=drawn_in, by_face=True)
        face = yield question

    routine = (usual, drawn_in, face, state.stage)
    if not table.kit.watched and routine in _ROUTINE_OUTS:
        return _ROUTINE_OUTS[routine]
    fielder, ball, _, marks = OUT_CODES[face.rstrip(STAR)]
    scene = Scene(table, fielder, ball)
    live = scene.live
    live.marks += marks
    if face.startswith(PITCHER_COVERS):
        live.covering_first = Position.PITCHER
    actions, remark = scene.read(question.result(face))
    if table.kit.watched:
        yield remark._replace(meaning="", so_far=live.so_far())

    verbs = {action.verb for action in actions}
    is_an_out = not verbs.isdisjoint(("out", "option"))
    if is_an_out and face.endswith(STAR) and (yield from misplayed(scene, fielder)):
        return finish(scene)
    scene.perform(actions)
    if "option" in verbs:
        yield from option_play(table, live)
    elif is_an_out and ball is Ball.FLY and live.runners and not live.decided:
        if table.playing(TAG_UPS):
            yield Remark("", so_far=live.so_far())
            yield from tag_up(table, live, fielder)
    elif not (table.kit.watched or face.endswith(STAR) or " if " in f" {question.result(face)}"):
        if len(_ROUTINE_OUTS) > _MOST_ROUTINES:
            _ROUTINE_OUTS.clear()
        return _ROUTINE_OUTS.setdefault(routine, finish(scene))
    return finish(scene)


def _clutch_batting(table: Table) -> Draw:
    state, name = table.state, table.state.runner_name(Base.PLATE)
    ratings = table.kit.cards[state.batting][state.batter].batting.ratings
    if own_ranges(ratings):
        return Draw(own_column(ratings), f"{name}'s card has {own_text(ratings)}.")
    rating = f"BD {table.runner_rating(Base.PLATE, 'BD')}"
    return Draw(table.column("clutch-batting", rating), f"{name} is {rating}.")


def _special(table: Table, kind: str) -> Rule[Entries]:
    """BD (clutch batting), CD (clutch defense) or Z (an unusual play)."""
    state, scene = table.state, Scene(table)
    if kind == "Z":
        question = Draw(table.column("z"), "Something unusual happens.")
    elif not state.occupied:
        yield _NOBODY_ON
        return ()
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
