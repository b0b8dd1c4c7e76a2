"""Reads a play as a scorer types it: `63`, `s8 13`, `SF9`, or any Retrosheet event.

The first word is what the batter did. Any others move a runner, and the rest go where they
usually do. A whole Retrosheet event, known by its dot or slash, is taken exactly as written.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hotstove.baseball.field import Base
from hotstove.baseball.live_ball import cut_at_walk_off
from hotstove.baseball.play import AWARDS, BATTER_STAYS, Ball, Event, How, Mark, Play
from hotstove.baseball.record import NO, YES, Overruling, Topic
from hotstove.baseball.scoring.rbi import batted_in
from hotstove.baseball.state import GameState
from hotstove.errors import BadInput
from hotstove.notation.event_reader import ParsedPlay, parse_play
from hotstove.notation.event_syntax import LONGEST_EVENT, BadEvent
from hotstove.notation.shorthand_words import BASE_SIGNS, UNKNOWN, as_event, covering
from hotstove.notation.usual_moves import Ends, in_file, is_forced, usual_bases

_MOVE = re.compile(r"([B123])([-X]?)([1234H]?)([1-9]*)(?:E([1-9])(T?))?((?:\([^()]*\))*)")
_ERROR = re.compile(r"E([1-9])(T?)")
_RUNNING = re.compile(r"WP|PB|BK|(SB|CS|PO)\w*")
# Words that go with the one before: `6-4-3 DP`, `SAC 1-3`, `CS2 2-6`.
_JOINS = re.compile(
    r"(?<=\w) (?=(?:G?I?DP|TP|FC|SAC|SH|SF|UA?)\b)"
    r"|^((?:FC|SAC|SH|SF|G?I?DP|TP|CS[23H]|PO[123]|[FLPGE])) (?=[1-9](?:-?[1-9])*(?: |$))"
)
_NUDGES = re.compile(r"(?<![/(])[+-]+(?= |$)")


class _RunnerEnd(NamedTuple):
    """What the text says of one man."""

    to: Base
    out: bool
    notes: str


class _TypedPlay(NamedTuple):
    word: str
    moves: tuple[str, ...]
    error: str  # That gave everyone a base.
    nudges: str


def read_play(text: str, state: GameState) -> Play:
    """Raises BadInput, with a sentence for the typist, unless the play can happen now."""
    return _read(text, state).play


def rulings_in(text: str, state: GameState, number: int) -> Iterator[Overruling]:
    """The calls that the text spells out, as `3-H(UR)(NR)` does, for the game's `number`th play."""
    play, runs, rbi, _ = _read(text, state)
    for runner in play.scorers(state.outs):
        found = re.search(rf"{BASE_SIGNS[runner]}[-X]?H((\([^()]*\))+)", text.upper())
        notes = found[1] if found else ""
        if "UR)" in notes:
            yield Overruling(Topic.RUN, runs[runner], number, runner)
        if re.search("NR|RBI", notes) and rbi[runner] != batted_in(state, play, runner)[0]:
            yield Overruling(Topic.RBI, YES if rbi[runner] else NO, number, runner)


def with_move(text: str, runner: Base, to: Base, out: bool = False) -> str:
    """`text`, saying that this man ends here in place of whatever it said of him."""
    sign, end = BASE_SIGNS[runner].lower(), BASE_SIGNS[to].lower()
    if not text.strip():  # The move is then the play.
        if runner is Base.PLATE:
            return "out" if out else ("s", "d", "t", "hr")[to - 1]
        if to is runner:
            return f"po{end}" * out
        steal = f"{'cs' if out else 'sb'}{BASE_SIGNS[runner + 1].lower()}"
        return steal if to == runner + 1 else with_move("wp", runner, to, out)
    kept = re.sub(rf"(?i) {sign}[-x][1-4h]\S*", "", text.rstrip())
    return f"{kept} {sign}{'-x'[out]}{end}"


def _read(text: str, state: GameState) -> ParsedPlay:
    if len(text) > LONGEST_EVENT:
        raise BadEvent(f"A play is at most {LONGEST_EVENT} characters long.")
    words = " ".join(re.sub("[\u2010-\u2015\u2212]", "-", text).upper().split())
    if not words:
        raise BadEvent("Type what happened.")
    try:
        return _as_written(words, state) or _with_usual_moves(_split(words), state)
    except BadInput as error:
        reason = str(error)
        raise BadEvent(f"{reason[0].upper()}{reason[1:]}.") from None


def _checked(event: str, state: GameState) -> ParsedPlay:
    scored = parse_play(event, state.bases, state.outs)
    state.after(scored.play)
    return scored


def _as_written(text: str, state: GameState) -> ParsedPlay | None:
    """None if it is no whole event, or leaves out a runner who must have moved."""
    if " " in text or not re.search("[./]", text):
        return None
    event = re.sub(r"(?<=[.;])([B123])([123H])(?=[;(]|$)", r"\1-\2", text)
    try:
        scored = _checked(event, state)
    except BadInput:
        return None
    promises_more = re.search(r"/(S[FH]|G?DP|FO)\b", text) and "." not in text
    return None if promises_more and len(scored.play.moves) < 2 else scored


def _split(text: str) -> _TypedPlay:
    nudges = "" if "/" in text else "".join(_NUDGES.findall(text))
    text = _JOINS.sub(r"\1", _NUDGES.sub("", text) if nudges else text)
    word, *rest = re.split(r"[ .,]+", text.strip())
    moves, error = [], ""
    for other in filter(None, (part for x in rest for part in x.split(";"))):
        if _RUNNING.fullmatch(other):
            word += f"+{other}"
        elif _ERROR.fullmatch(other):
            error = other
        else:
            moves.append(other)
    return _TypedPlay(word, tuple(moves), error, nudges)


def _error_note(fielder: str, throwing: str) -> str:
    return f"(E{fielder}{'/TH' * bool(throwing)})"


def _told(word: str, state: GameState, play: Play) -> tuple[Base, _RunnerEnd]:
    """`13`, `1-3`, `2h`, `2xh82`, `1x`, `b2e8`, `1-3(E8/TH)`."""
    found = _MOVE.fullmatch(word)
    if not found or not (found[3] or found[2] == "X") or (found[4] and found[2] != "X"):
        raise BadEvent(f"'{word}' is not a runner's move, such as 1-3, 2-H or 2xH")
    sign, how, end, chain, erring, throwing, notes = found.groups()
    runner, out = Base(BASE_SIGNS.index(sign)), how == "X"
    state.man_on(runner)
    reached = (play.ends().get(runner) or runner) if runner is Base.PLATE else runner
    to = Base(BASE_SIGNS.index(end.replace("4", "H"))) if end else reached.plus(1)
    if erring and out:
        notes = f"({chain}E{erring}{'/TH' * bool(throwing)}){notes}"
    elif erring:
        notes = _error_note(erring, throwing) + notes
    elif out and not re.search(r"\(E?\d", notes):
        fielder = f"{play.fielder:d}" if play.fielder else "2" * (play.ball is None)
        hit_unseen = not play.fielder and play.event not in (*BATTER_STAYS, Event.STRIKEOUT)
        notes = f"({chain or (UNKNOWN if hit_unseen else covering(to, fielder))}){notes}"
    return runner, _RunnerEnd(to, out, notes)


def _bare_event(typed: _TypedPlay, state: GameState) -> str:
    """The event before any runner is moved."""
    named = {word[0] for word in typed.moves}
    event = as_event(typed.word, state, any("X" in word for word in typed.moves))
    victims = {BASE_SIGNS[x.runner] for x in _parsed(event, state).moves if x.out and x.runner}
    if "FC" in typed.word and (victims & named or typed.error):
        event = as_event(typed.word, state, outs_named=True)
    may_run = not state.runners[0] or state.outs == 2
    if re.fullmatch(r"K\+(WP|PB|E\d)", event) and may_run:
        return f"{event}.B-1"
    return event


def _parsed(event: str, state: GameState) -> Play:
    try:
        return parse_play(event, state.bases, state.outs).play
    except BadEvent:
        raise BadEvent(f"'{event[:20]}' is not a play: try 63, F8, K, S7, 2B or BB") from None


def _with_usual_moves(typed: _TypedPlay, state: GameState) -> ParsedPlay:
    event = _bare_event(typed, state)
    bare = _parsed(event, state)
    told = dict(_told(word, state, bare) for word in typed.moves)
    if typed.error and bare.event is Event.STRIKEOUT and bare.ends()[Base.PLATE] is None:
        reaches = _RunnerEnd(Base.FIRST, False, _error_note(typed.error[1], typed.error[2:]))
        if not state.runners[0] or state.outs == 2:
            told, typed = {Base.PLATE: reaches, **told}, typed._replace(error="")
    if Base.PLATE in told and not told[Base.PLATE].out and bare.event is Event.STRIKEOUT:
        bare = bare._replace(moves=tuple(move for move in bare.moves if move.runner))

    fixed = {man: end for man, end in bare.ends().items() if end and man not in told}
    fixed |= {man: x.to for man, x in told.items() if not x.out or "E" in x.notes}
    loose = [man for man in state.occupied if man not in told and man not in bare.ends()]
    moves_up = re.search("WP|PB|DI", event) and bare.event in (*AWARDS, Event.RUNNING)
    ends = {man: man.plus(1 if moves_up else usual_bases(state, bare, man)) for man in loose}
    if state.outs + bare.outs < 3:
        ends = in_file(fixed, ends)
    ends |= {man: end for man, end in fixed.items() if man not in told}
    for nudge in typed.nudges:
        _nudge(ends, {**fixed, **ends}, bare, 1 if nudge == "+" else -1)
    moved = {man: _RunnerEnd(to, False, "") for man, to in ends.items()}
    if typed.error:
        everyone = _on_an_error(moved, told, typed.error, bare)
        moved, told = ({man: everyone[man] for man in men} for men in (moved, told))
    usual = {man: x for man, x in moved.items() if x.notes or x.to is not bare.ends().get(man, man)}
    return _finished(event, {**usual, **told}, state)


def _nudge(ends: Ends, everyone: Ends, bare: Play, step: int) -> None:
    """Plus sends the lead runner a base further. Minus holds up the last one who took a risk."""
    taken = {end for end in everyone.values() if end is not Base.HOME}
    for man in sorted(ends, reverse=step > 0):
        to = ends[man] + step
        behind = max((end for other, end in everyone.items() if other < man), default=0)
        least = bare.ends().get(man) or man
        if least <= to <= Base.HOME and to not in taken and (to > behind or to == Base.HOME):
            ends[man] = Base(to)
            return
    raise BadEvent(f"Nobody can take one base {'more' if step > 0 else 'less'}")


def _on_an_error(
    moved: dict[Base, _RunnerEnd], told: dict[Base, _RunnerEnd], error: str, bare: Play
) -> dict[Base, _RunnerEnd]:
    """Those `moved` go one base further or, on a fielder's choice, a runner is safe by it."""
    everyone, note = moved | told, _error_note(error[1], error[2:])
    running = sorted(man for man, x in moved.items() if x.to is not Base.HOME)
    if not running:
        raise BadEvent("Nobody is left to gain by the error")
    safe = [man for man, x in everyone.items() if man and not x.out]
    if bare.event is Event.FIELDERS_CHOICE and not bare.outs and safe:
        saved = everyone[safe[0]]
        return everyone | {safe[0]: saved._replace(notes=note + saved.notes)}
    for man in running:
        to = moved[man].to.plus(1)
        notes = note * (man is running[0]) + "(NR)" * (to is Base.HOME)
        everyone[man] = _RunnerEnd(to, False, notes)
    return everyone


def _finished(event: str, told: dict[Base, _RunnerEnd], state: GameState) -> ParsedPlay:
    head, _, written = event.partition(".")
    advances = [x for x in written.split(";") if x and BASE_SIGNS.index(x[0]) not in told]
    advances += (
        f"{BASE_SIGNS[man]}{'-X'[x.out]}{BASE_SIGNS[x.to]}{x.notes}"
        for man, x in sorted(told.items(), reverse=True)
    )
    scored = parse_play(f"{head}.{';'.join(advances)}", state.bases, state.outs)
    play = _with_sacrifice(_with_forces(scored.play, state), state)
    state.after(play)
    return scored._replace(play=cut_at_walk_off(state, play))


def _with_forces(play: Play, state: GameState) -> Play:
    """`fc5 2x3` is a force if he had to run, and then no run counts on a third out."""
    if play.event is not Event.FIELDERS_CHOICE or play.outs != 1:
        return play
    moves = (
        move._replace(how=How.FORCE)
        if move.out and move.runner and move.to == move.runner + 1 and is_forced(state, move.runner)
        else move
        for move in play.moves
    )
    return play._replace(moves=tuple(moves))


def _with_sacrifice(play: Play, state: GameState) -> Play:
    """Rule 9.08: a fly that brings in a run, or a bunt that moves a man up and retires none."""
    runners = [move for move in play.moves if move.runner]
    if Mark.BUNT in play.marks:
        earns = bool(runners) and not any(move.out for move in runners)
    else:
        outfield = play.fielder is None or play.fielder.in_outfield
        scores = any(x.to is Base.HOME and x.how is How.PLAY and not x.out for x in runners)
        earns = play.ball in (Ball.FLY, Ball.LINER) and outfield and scores
    if Mark.SACRIFICE not in play.marks:
        earned = earns and state.outs < 2 and play.event is Event.OUT
        return play._replace(marks=(*play.marks, Mark.SACRIFICE)) if earned else play
    if state.outs == 2:
        raise BadEvent("There is no sacrifice with two out")
    if not (earns or play.errors or (Mark.BUNT not in play.marks and play.scorers(state.outs))):
        task = "move a runner up" if Mark.BUNT in play.marks else "bring in a run"
        raise BadEvent(f"A sacrifice must {task}")
    return play
