"""Makes a Play of an event. The text says where each runner ended, and we work out why."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import (
    AWARDS,
    FREE_BASES,
    HIT_BASES,
    Ball,
    Event,
    How,
    Mark,
    Misplay,
    Move,
    Play,
)
from hotstove.baseball.record import EARNED, TEAM_UNEARNED, UNEARNED
from hotstove.notation.event_syntax import Advance, BadEvent, EventParts, read_event

_BALLS = {
    **dict.fromkeys(("G", "BG", "GDP", "BGDP", "GTP", "FO", "SH"), Ball.GROUNDER),
    **dict.fromkeys(("L", "BL", "LDP", "LTP"), Ball.LINER),
    **dict.fromkeys(("P", "BP", "BPDP", "IF"), Ball.POP),
    **dict.fromkeys(("F", "FDP", "SF"), Ball.FLY),
}
_MARKS = {
    **dict.fromkeys(("B", "BG", "BGDP", "BL", "BP", "BPDP", "BF"), (Mark.BUNT,)),
    "SH": (Mark.BUNT, Mark.SACRIFICE),
    "SF": (Mark.SACRIFICE,),
    "FL": (Mark.FOUL,),
    "NDP": (Mark.NO_DOUBLE_PLAY,),
    "DGR": (Mark.GROUND_RULE,),
}
_GIDP = {"GDP", "BGDP"}
_NOTED = {"WP": How.WILD_PITCH, "PB": How.PASSED_BALL}
_SAVED = (How.MUFF, How.CAUGHT_STEALING)
_EVENTS = {how: event for event, how in FREE_BASES.items()}


class ParsedPlay(NamedTuple):
    """A play, with the official word on each man who crosses the plate."""

    play: Play
    runs: Mapping[Base, str]
    batted_in: Mapping[Base, bool]
    doubts: tuple[str, ...]  # What its reader should be told.


def parse_play(text: str, bases: str, outs: int, official: bool = False) -> ParsedPlay:
    """The play that an event means, with `bases` as `1-3`. Raises BadEvent.

    Whether it fits the bases is for GameState to say. In an `official` record a run that is
    written down counted, whatever the third out was.
    """
    parts = read_event(text)
    ball, event = _ball(parts), parts.event
    if event is Event.RUNNING:
        event = next((_EVENTS[cause] for cause in parts.causes if cause in _EVENTS), event)

    _note_missed_out(parts, bases)
    home = {runner: x for runner, x in parts.advances.items() if x.to is Base.HOME and not x.out}
    rbi = {runner: _batted_in(parts, runner, bases, outs) for runner in home}
    # A run that is written down beat the third out, so the safe moves come first.
    moves = [
        move
        for runner in sorted(parts.advances, reverse=True)
        for move in _safe_moves(parts, runner, rbi.get(runner), bases)
    ]
    moves += _outs(parts, ball, bases)

    marks = [mark for word in parts.modifiers for mark in _MARKS.get(_kind(word), ())]
    hows = {move.how for move in moves}
    for how, mark in ((How.WILD_PITCH, Mark.WILD_PITCH), (How.PASSED_BALL, Mark.PASSED_BALL)):
        if how in _all_causes(parts) and how not in hows and _EVENTS[how] is not event:
            marks.append(mark)
    play = Play(
        event, tuple(moves), parts.fielder, ball, tuple(parts.errors), tuple(dict.fromkeys(marks))
    )
    doubts = []
    if parts.passed_over:
        doubts.append(f"'{' '.join(parts.passed_over)[:40]}' is passed over")
    if official and home and outs + play.outs == 3 and not play.scorers(outs):
        play = _with_runs_counted(play)
        doubts.append("the run is kept, though by the rules none scores on such a third out")
    if (gidp := not _GIDP.isdisjoint(parts.modifiers)) != play.grounded_into_double_play:
        play = play._replace(marks=(*play.marks, Mark.GIDP if gidp else Mark.NO_GIDP))
    runs = {runner: _verdict(advance) for runner, advance in home.items()}
    return ParsedPlay(play, runs, rbi, tuple(doubts))


def _with_runs_counted(play: Play) -> Play:
    """`play` with its last out as a tag that came too late, since the file's score has the run."""
    tagged = next((move for move in reversed(play.moves) if move.out and move.runner), None)
    if tagged is None:
        raise BadEvent("no run can score when the batter makes the third out before first base")
    moves = (*(move for move in play.moves if move is not tagged), tagged._replace(how=How.PLAY))
    return play._replace(moves=moves)


def _note_missed_out(parts: EventParts, bases: str) -> None:
    """Marks the man whom an error saved. It is often written as if it had only given a base."""
    advances, event = parts.advances, parts.event
    if not parts.errors or any(advance.muffed for advance in advances.values()):
        return
    helped = [advance for advance in advances.values() if advance.on_error and not advance.out]
    at_the_plate = [advance for advance in helped if advance.to is Base.HOME]
    batted = event in HIT_BASES or event in (Event.OUT, Event.FIELDERS_CHOICE)
    if batted and at_the_plate and Misplay(Position.CATCHER) in parts.errors:
        at_the_plate[0].muffed = True  # The catcher dropped the throw.
        return
    if event is not Event.FIELDERS_CHOICE or parts.errors[0].fielder.in_outfield:
        return
    if any(advance.out for advance in advances.values()):
        batter = advances[Base.PLATE]
        batter.muffed = batter.on_error and not batter.out and batter.to is Base.FIRST
        return
    sacrifice = "SH" in parts.modifiers
    for runner, advance in sorted(advances.items()):
        # The play was on him if he got no extra base, or if he is the one to play on.
        likely = runner is Base.PLATE if sacrifice else runner and _forced(runner, bases)
        if advance.on_error and (likely or advance.to == runner + 1):
            advance.muffed = True
            return


def _forced(runner: Base, bases: str) -> bool:
    return "-" not in bases[: runner - 1]


def _kind(modifier: str) -> str:
    """A modifier without the place on the field that may follow: G of G56."""
    return re.split(r"[\d/]", modifier, maxsplit=1)[0]


def _ball(parts: EventParts) -> Ball | None:
    if parts.event in AWARDS or parts.event in (Event.STRIKEOUT, Event.RUNNING):
        return None
    balls = [_BALLS[kind] for word in parts.modifiers if (kind := _kind(word)) in _BALLS]
    if balls or parts.event in HIT_BASES or parts.fielder is None:
        return balls[-1] if balls else None
    batter = parts.advances.get(Base.PLATE)
    unassisted = batter and batter.out and len(batter.fielders) == 1
    if parts.fielder.in_outfield:
        return Ball.FLY
    if batter is None or (unassisted and len(parts.advances) == 1):
        return None  # An infielder's unassisted out may be a pop-up, a liner or a grounder.
    return Ball.POP if unassisted and parts.fielder != Position.FIRST_BASE else Ball.GROUNDER


def _all_causes(parts: EventParts) -> set[How]:
    noted = {note for advance in parts.advances.values() for note in advance.notes}
    return {*parts.causes, *(how for word, how in _NOTED.items() if word in noted)}


def _verdict(advance: Advance) -> str:
    if "UR" in advance.notes:
        return UNEARNED
    return TEAM_UNEARNED if "TUR" in advance.notes else EARNED


def _batted_in(parts: EventParts, runner: Base, bases: str, outs: int) -> bool:
    """Whether the file means an RBI. Mostly it writes neither (RBI) nor (NR)."""
    advance, event = parts.advances[runner], parts.event
    if "RBI" in advance.notes or "NR" in advance.notes:
        return "RBI" in advance.notes
    if event in (Event.RUNNING, Event.STRIKEOUT, Event.FOUL_ERROR) or _GIDP & {*parts.modifiers}:
        return False
    if event in AWARDS and event is not Event.INTERFERENCE:
        return bases == "123" and runner is Base.THIRD
    plain_error = event is Event.ERROR and not parts.errors[0].assists
    if plain_error and not (runner is Base.THIRD and outs < 2):
        return False
    return not advance.on_error


def _safe_moves(parts: EventParts, runner: Base, batted_in: bool | None, bases: str) -> list[Move]:
    """The legs of one man's trip: what the play itself gave him, and then the rest."""
    advance, event = parts.advances[runner], parts.event
    last = Base(advance.to - 1) if advance.out else advance.to
    if runner is Base.PLATE and (
        event in HIT_BASES or ("NDP" in parts.modifiers and event is not Event.STRIKEOUT)
    ):
        # He may be tagged rounding first.
        last = last if advance.batted_out else max(last, Base.FIRST)
    legs: list[Move] = []

    def go(to: int, how: How) -> None:
        if min(to, last) > (legs[-1].to if legs else runner):
            legs.append(Move(runner, Base(min(to, last)), how))

    extra = _extra_bases(parts, advance)
    if advance.how is How.STEAL or (advance.how is How.CAUGHT_STEALING and not advance.out):
        overslid = advance.out and runner < advance.to < Base.HOME
        legs.append(Move(runner, runner.plus(last > runner or overslid), advance.how))
    elif runner is Base.PLATE:
        saved = advance.muffed and event not in HIT_BASES and advance.to is Base.FIRST
        if saved or event is Event.ERROR:
            go(1, How.MUFF)
        elif event is Event.STRIKEOUT:
            go(1, {How.ERROR: How.MUFF, How.THROW: How.PLAY}.get(extra, extra))
        else:
            go(HIT_BASES.get(event, 1), How.PLAY)
    elif advance.out:
        go(runner + HIT_BASES.get(event, 0), How.PLAY)
        return legs
    elif batted_in:
        go(last - advance.muffed, How.PLAY)
    elif event in AWARDS:
        go(runner + _forced(runner, bases), How.PLAY)
        if parts.causes and advance.on_error:
            go(last - 1, parts.causes[0])
    elif event not in (Event.RUNNING, Event.STRIKEOUT, Event.ERROR):
        sure = runner + HIT_BASES.get(event, 1)
        if not parts.errors:
            go(last - bool(advance.notes & {"TH", *_NOTED}), How.PLAY)
        elif advance.on_error or advance.notes & {"TH", *_NOTED} or batted_in is False:
            go(min(last - 1, sure), How.PLAY)
        else:
            through = event in HIT_BASES and parts.fielder is not None and parts.fielder.in_outfield
            go(sure + through, How.PLAY)
    elif parts.causes and advance.on_error and last > runner + 1:
        go(runner + 1, parts.causes[0])

    if advance.muffed and not advance.out and not any(leg.how in _SAVED for leg in legs):
        go(last - 1, extra)
        legs.append(Move(runner, last, How.MUFF))
    go(last, extra)
    return legs


def _extra_bases(parts: EventParts, advance: Advance) -> How:
    """Why a man got bases that the batter's result did not give him."""
    if advance.on_error:
        return How.ERROR
    noted = [how for word, how in _NOTED.items() if word in advance.notes]
    named = [
        cause
        for cause in (*noted, *parts.causes, *sorted(_all_causes(parts)))
        if cause is not How.THROW
    ]
    if named:
        return named[0]
    return How.ERROR if parts.errors and "TH" not in advance.notes else How.THROW


def _outs(parts: EventParts, ball: Ball | None, bases: str) -> list[Move]:
    outs: list[Move] = []
    for runner, advance in parts.advances.items():
        if not advance.out:
            continue
        to, how = advance.to, How.PLAY
        if advance.how in (How.CAUGHT_STEALING, How.PICKOFF):
            how = advance.how
        elif runner and advance.batted_out:
            batter = parts.advances[Base.PLATE]
            caught = ball is not Ball.GROUNDER and any(out.runner is Base.PLATE for out in outs)
            lifted = any(out.runner < runner for out in outs)
            if caught and len(batter.fielders) == 1:
                to = runner
            elif not lifted and _forced(runner, bases):
                how = How.FORCE
        outs.append(Move(runner, to, how, True, advance.fielders))
    return outs
