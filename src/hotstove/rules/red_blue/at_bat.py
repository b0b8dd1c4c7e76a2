"""An at-bat: the pitcher's card, the batter's card, and what each does to the other."""

from functools import lru_cache

from hotstove.baseball.field import FIRST, PLATE, POSITION_BY_CODE, Base, P, Position
from hotstove.baseball.live_ball import LiveBall, plain_play
from hotstove.baseball.play import Event, Mark
from hotstove.rules.red_blue import own_cards
from hotstove.rules.red_blue.batted_ball import play_code, reach_on_error, runners_go
from hotstove.rules.red_blue.cards import (
    BATTER_CODES,
    MOVES,
    OUTS,
    PITCHERS_CARD,
    SPLITS,
    bats_as_pitcher,
)
from hotstove.rules.red_blue.defense import defend, settle_split, stops_error
from hotstove.rules.red_blue.outcomes import LINE_SINGLE, SHORT_HOP, FieldSetting, as_fielded
from hotstove.rules.red_blue.own_cards import RUNNERS_GO, number_to_run_on
from hotstove.rules.red_blue.pitcher_batting import pitcher_bats
from hotstove.rules.red_blue.readings import SUM
from hotstove.rules.red_blue.row_moves import move_row
from hotstove.rules.red_blue.steals import balk
from hotstove.rules.red_blue.table import GameTable, pick_fielder
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.charts.dice import ACROSS
from hotstove.tabletop.play.questions import Draw, Remark, Rule, draw
from hotstove.tabletop.play.situation import Entries, Verdict

_Z_EVENTS = {"WP": Event.WILD_PITCH, "PB": Event.PASSED_BALL, "HBP": Event.HIT_BY_PITCH}
_FIELDED = {
    LINE_SINGLE: "a single through the drawn-in infield",
    SHORT_HOP: "a fielder's choice, as the outfield is in",
    "F": "a fly out to the drawn-in outfield",
    "1+": "a single over the drawn-in outfield",
}
_LONGEST_MOVE = 3


def read_cards(table: GameTable, running: tuple[Base, ...]) -> Rule[Verdict]:
    """The pitcher's code if it still counts, the batter's, and any fielder that an owner named.

    `running` are the men who are off with the pitch, on a hit and run.
    """
    own, code, fielder = table.kit.own_cards, "", None
    if own:
        pitch, code, fielder = yield from own_cards.pitch(table, running)
    else:
        state = table.state
        card = table.kit.cards[state.fielding][state.pitcher].pitching.ranges
        about = f"{state.name(state.fielding, state.pitcher)}'s card." if table.kit.watched else ""
        face = yield Draw(card, about, by_face=bool(running))
        pitch = RUNNERS_GO if running and (yield from _misses(table, card, face)) else card[face]
    if pitch in (RUNNERS_GO, "Z"):
        return pitch, "", ""
    if pitch == "W" and not code and (yield from _walks(table)):
        return "", "BB", ""

    move = MOVES.get(pitch, 0)
    if table.strikes:
        move = max(move - 1, -_LONGEST_MOVE)
    if not own:
        code = yield from _batters_card(table, move, running)
    elif not code:
        _, code, fielder = yield from own_cards.swing(table, move)
    if code == PITCHERS_CARD:
        code = yield from pitcher_bats(table, move, FieldSetting.of(table, running))
    return pitch * (pitch in ("D", "K")), code, fielder.code if fielder else ""


def at_bat(table: GameTable, running: tuple[Base, ...], verdict: Verdict) -> Rule[Entries]:
    pitch, code, fielder = verdict
    if pitch == RUNNERS_GO:
        return runners_go(table, LiveBall(table.state.stage), running)
    if pitch == "Z":
        return _z_chart(table)
    return _settle(
        table, pitch, code, FieldSetting.of(table, running), POSITION_BY_CODE.get(fielder)
    )


def _misses(table: GameTable, card: Column, face: str) -> Rule[bool]:
    """On a hit and run, whether the number drawn for the pitcher is the one that he misses."""
    row = face.partition(ACROSS)[0]
    added = int(row) if card.reading.name.startswith(SUM.name) else sum(map(int, row))
    if added != number_to_run_on(table):
        return False
    words = f"Blue {added} is the one that {table.state.runner_name(PLATE)} misses."
    yield Remark("runners must steal", words)
    return True


def _batters_card(table: GameTable, move: int, running: tuple[Base, ...]) -> Rule[str]:
    state = table.state
    card = table.kit.cards[state.batting][state.batter].batting
    if bats_as_pitcher(card):
        return PITCHERS_CARD
    about = ""
    if table.kit.watched:
        after_a_strike = " The strike adds -1 to the pitcher's card." * bool(table.strikes)
        about = f"{state.runner_name(PLATE)}'s card.{after_a_strike}"
    face = yield Draw(card.ranges, about, by_face=move != 0)
    if move:
        setting = _with_speed(table, FieldSetting.of(table, running))
        face = yield from move_row(table, card.ranges, face, move, setting)
    return card.ranges[face]


def _settle(
    table: GameTable, pitch: str, drawn: str, setting: FieldSetting, fielder: Position | None
) -> Rule[Entries]:
    """In order: a split, the field setting, the pitcher's D or K, and NK."""
    settled = (yield from settle_split(table, drawn)) if drawn in SPLITS else drawn
    code = as_fielded(settled, setting)
    if code != settled:
        yield Remark("", f"{settled} is {_FIELDED[code]}.")
    marks: tuple[Mark, ...] = (Mark.DEEP,) if settled == "F" != drawn else ()
    if pitch == "D":
        stopped, misplayed = yield from defend(table, code, infield_hit=drawn == "INF")
        if misplayed:
            fielder = yield from _fielder(table, drawn, code, fielder)
            return (yield from reach_on_error(table, code, setting, fielder))
        code, marks = (stopped, (Mark.GREAT_PLAY,)) if stopped else (code, marks)
    if code == "E":
        if not (yield from stops_error(table, pitch == "K")):
            return (yield from reach_on_error(table, "G+", setting, fielder))
        code = "G+"
    elif pitch == "K" and code in OUTS:
        if code != "K":
            yield Remark("", "The pitcher's K makes the out a strikeout.")
        code = "K"
    elif code == "K":
        code = yield from _not_a_strikeout(table)
    setting = _with_speed(table, setting) if code == "G+" else setting
    if code != drawn:
        fielder = yield from _fielder(table, drawn, code, fielder)
    return (yield from play_code(table, code, setting, fielder, marks))


def _fielder(
    table: GameTable, drawn: str, code: str, named: Position | None
) -> Rule[Position | None]:
    """A ball that was turned into a fly is an outfielder's, and into a grounder an infielder's."""
    if code == drawn or code not in ("F", "G", "G+"):
        return named
    if named and named.in_outfield == (code == "F"):
        return named
    return (yield from pick_fielder(table, "outfield" if code == "F" else "grounder"))


def _with_speed(table: GameTable, setting: FieldSetting) -> FieldSetting:
    """The batter's speed counts only on a G+ with the infield in and the bases loaded (R11)."""
    state = table.state
    if not (setting.infield_in and state.bases == "123" and state.outs < 2):
        return setting
    rating = table.running(FIRST if table.pitcher_is_up else PLATE)
    return FieldSetting.of(table, setting.running, slow_batter=rating <= 1)


def _own_numbers(numbers: str, about: str, his: str, other: str) -> Rule[bool]:
    """Whether a card adds up to one of a player's own numbers. With none, no card is drawn."""
    column, listed = _numbered(numbers, his, other)
    return bool(listed) and column[(yield Draw(column, f"{about} {listed}."))] == his


@lru_cache(maxsize=1024)
def _numbered(numbers: str, his: str, other: str) -> tuple[Column, str]:
    listed = tuple(face for face in SUM.faces if face in numbers.split())
    others = tuple(face for face in SUM.faces if face not in listed)
    return Column("", "", SUM, (Band(listed, his), Band(others, other))), ", ".join(listed)


def _walks(table: GameTable) -> Rule[bool]:
    batter = table.state.runner_name(PLATE)
    if table.pitcher_is_up:
        return (yield from draw(table.column("pitcher-walk"), f"Does {batter} swing?")) == "walk"
    numbers = table.runner_rating(PLATE, "WALK")
    return not (yield from _own_numbers(numbers, f"{batter} swings on", "he swings", "walk"))


def _not_a_strikeout(table: GameTable) -> Rule[str]:
    state = table.state
    numbers = table.pitcher_rating(state.fielding, "NK")
    about = f"{state.fielder_name(P)} has NK on"
    if not (yield from _own_numbers(numbers, about, "no strikeout", "strikeout")):
        return "K"
    code, inning = ("F", "odd") if state.inning % 2 else ("G", "even")
    yield Remark(BATTER_CODES[code], f"In an {inning} inning that is {code}.")
    return code


def _z_chart(table: GameTable) -> Rule[Entries]:
    """R5."""
    result = yield from draw(table.column("z"), "The pitch gets away.")
    if result == "BK":
        return balk(table)
    if result != "HBP" and not table.state.occupied:
        yield Remark("no play", "With the bases empty that is no play.")
        return ()
    return (plain_play(table.state.stage, _Z_EVENTS[result]),)
