"""Reads the text of an event, such as `64(1)3/GDP.3-H`, into its parts. It judges nothing."""

import re
from dataclasses import dataclass, field

from hotstove.baseball.field import FIELD, Base, Position
from hotstove.baseball.play import HIT_BASES, Ball, Event, How, Misplay
from hotstove.errors import BadInput

LONGEST_EVENT, _MOST_PARTS = 200, 20  # The longest real ones have about 70 and 10.
BASE_SIGNS = "B123H"  # Indexed by Base.
BASE_BY_SIGN = dict(zip(BASE_SIGNS, Base, strict=True))
BALL_SIGNS = {Ball.GROUNDER: "G", Ball.LINER: "L", Ball.POP: "P", Ball.FLY: "F"}
UNKNOWN_FIELDERS = "99"
_HITS = {"S": Event.SINGLE, "D": Event.DOUBLE, "T": Event.TRIPLE, "H": Event.HOME_RUN}
_AWARDS = {
    "W": Event.WALK,
    "I": Event.INTENTIONAL_WALK,
    "IW": Event.INTENTIONAL_WALK,
    "HP": Event.HIT_BY_PITCH,
    "C": Event.INTERFERENCE,
}
_CAUSES = {
    "WP": How.WILD_PITCH,
    "PB": How.PASSED_BALL,
    "BK": How.BALK,
    "DI": How.INDIFFERENCE,
    "OA": How.THROW,
    "OBA": How.THROW,  # An old spelling.
}
_NOTES = r"((?:\([^()]*\))*)"
_ADVANCE = re.compile(rf"([B123])([-X])([123H]){_NOTES}")
_RUNNING = re.compile(rf"(SB|CS|POCS|PO)([123H]){_NOTES}")
_HIT = re.compile(r"(S|DGR|D|T|HR|H)(\d*)")
_HANDLED = re.compile(r"(\d*)(?:E(\d))?")
_OUT = re.compile(r"(\d*E\d|\d+)(?:\(([B123])\))?")
_UNSAID = re.compile(r"[\s!#?]")  # Spaces, and the marks of a fine or a doubtful play.
_SLASH = re.compile(r"/(?![^()]*\))")  # Outside brackets.
_HYPHEN = re.compile(r"(?<=[\d)])-(?=E?\d)")  # Between fielders.
_STRAY_LETTER = re.compile(r"[A-DF-Z]")
_MISPLACED_ADVANCE = re.compile(r"(^|;)[B123][-X][123H]")
# Every modifier of Retrosheet's, with any place on the field, throw or relay.
_MODIFIER = re.compile(
    r"(B?[GLFP]?(DP|TP)?|AP|BINT|BOOT|BR|C|COU[BFR]|FINT|FL|FO|IF|INT|IPHR|MREV|NDP|OBS|PASS|RINT"
    r"|SF|SH|UINT|UREV|E[1-9]|TH[123H]?)(\d+[DFLMRSWX]*)?|[RU][RU0-9(TH)]*"
)
_RUNNERS_NOTES = frozenset({"UR", "TUR", "NR", "RBI", "WP", "PB", "TH"})


class BadEvent(BadInput):
    """Text that is not an event."""


@dataclass
class Advance:
    """What the text says of one runner, or of the batter."""

    to: Base
    out: bool = False
    fielders: tuple[Position, ...] = ()
    how: How | None = None  # Of his first base, or his out, where the text names the cause.
    muffed: bool = False  # He was played on, and an error saved him.
    on_error: bool = False  # An error is written beside his advance.
    batted_out: bool = False  # He is one of the outs before the dot, at a base left unsaid.
    notes: set[str] = field(default_factory=set)  # UR, TUR, NR, RBI, WP, PB, TH.


@dataclass
class EventParts:
    """All that the text of an event says."""

    event: Event = Event.RUNNING
    fielder: Position | None = None
    advances: dict[Base, Advance] = field(default_factory=dict)  # Outs are in the order made.
    errors: list[Misplay] = field(default_factory=list)
    causes: list[How] = field(default_factory=list)  # WP, PB, BK, DI and OA.
    modifiers: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # What means nothing to us.


def read_event(text: str) -> EventParts:
    """The parts of an event. Raises BadEvent."""
    if len(text) > LONGEST_EVENT:
        raise BadEvent(f"it is longer than {LONGEST_EVENT} characters")
    if sum(map(text.count, "/;.(")) > _MOST_PARTS:
        raise BadEvent(f"it has more than {_MOST_PARTS} modifiers, advances and brackets")
    if not text.isascii():
        raise BadEvent("it has a character that no event uses")
    head, _, tail = _UNSAID.sub("", text.upper()).partition(".")
    basic, *modifiers = _SLASH.split(head)
    first, *others = basic.rstrip("+-").replace(";", "+").split("+")
    parts, runners = EventParts(), []
    for written in tail.replace(".", ";").split(";"):
        advance, *more = _SLASH.split(written) if "/" in written else [written]
        runners.append(advance)
        modifiers += more
    for modifier in modifiers:
        others += _read_modifier(parts, modifier)
    if not _read_batting(parts, first):
        others.insert(0, first)
    for other in others:
        _read_running(parts, other)
    for modifier in parts.modifiers:
        if re.fullmatch("E[1-9]", modifier):
            _read_fielders(parts, modifier)
    if parts.event is Event.INTERFERENCE and not parts.errors:
        parts.errors.append(Misplay(Position.CATCHER))
    thrown = any(modifier.startswith("TH") for modifier in parts.modifiers)
    if thrown and parts.errors and parts.event in (Event.ERROR, Event.STRIKEOUT):
        parts.errors[0] = parts.errors[0]._replace(throwing=True)
    last_word = {advance[0]: advance for advance in runners if advance}
    for advance in filter(None, runners):
        _read_advance(parts, advance)
        if advance != last_word[advance[0]]:
            parts.passed_over.append(advance[:3])
    return parts


def _read_modifier(parts: EventParts, text: str) -> list[str]:
    """Notes a modifier, and returns any running plays that follow it, as in `K/C+SB2`."""
    if _MODIFIER.fullmatch(text):
        parts.modifiers.append(text)
        return []
    if _MISPLACED_ADVANCE.search(text):
        raise BadEvent(f"the advance in '/{text}' needs a dot before it")
    modifier, *others = re.split("[+;]", text.strip("+-"))
    running = [x for x in others if x in _CAUSES or _RUNNING.fullmatch(x) or x.startswith("E")]
    parts.passed_over += [x for x in others if x and x not in running]
    parts.modifiers.append(modifier)
    if not _MODIFIER.fullmatch(modifier):
        parts.passed_over.append(f"/{modifier}")
    return running


def _positions(digits: str) -> tuple[Position, ...]:
    if UNKNOWN_FIELDERS in digits or "0" in digits:
        return ()
    return tuple(FIELD[int(digit) - 1] for digit in digits)


def _first_fielder(digits: str) -> Position | None:
    return next(iter(_positions(digits)), None)


def _read_fielders(parts: EventParts, text: str) -> tuple[Position, ...] | None:
    """The fielders who made an out, or None if it ended in an error, which is then noted."""
    credit, *how = text.split("/")
    found = _HANDLED.fullmatch(_HYPHEN.sub("", credit))
    if not found or found[2] == "0":
        raise BadEvent(f"'{text}' is not a list of fielders")
    if found[2]:
        throwing = any(word.startswith("TH") for word in how)
        parts.errors.append(Misplay(FIELD[int(found[2]) - 1], throwing, _positions(found[1])))
        return None
    return _positions(found[1])


def _read_batting(parts: EventParts, text: str) -> bool:
    """Notes what the batter did. False if the text is not something that a batter does."""
    advances = parts.advances
    if text in _AWARDS:
        parts.event, advances[Base.PLATE] = _AWARDS[text], Advance(Base.FIRST)
    elif hit := _HIT.fullmatch(text):
        parts.event = _HITS[hit[1][0]]
        parts.fielder = _first_fielder(hit[2])
        if hit[1] == "DGR":
            parts.modifiers.append("DGR")
        advances[Base.PLATE] = Advance(Base(HIT_BASES[parts.event]))
    elif text.startswith("K"):
        parts.event, fielders = Event.STRIKEOUT, _read_fielders(parts, text[1:] or "2")
        safe = fielders is None
        advances[Base.PLATE] = Advance(Base.FIRST, not safe, fielders or (), muffed=safe)
    elif re.fullmatch(r"FC\d*", text):
        parts.event, advances[Base.PLATE] = Event.FIELDERS_CHOICE, Advance(Base.FIRST)
        parts.fielder = _first_fielder(text[2:])
    elif re.fullmatch(r"FLE[1-9]", text):
        parts.event = Event.FOUL_ERROR
        _read_fielders(parts, text[2:])
        parts.fielder = parts.errors[0].fielder
    elif re.match(r"E?\d", text):
        _read_fielded(parts, text)
    else:
        return False
    return True


def _read_fielded(parts: EventParts, text: str) -> None:
    """Notes a fielded ball: `63`, `64(1)3`, `8(B)84(2)`, `3E1`."""
    first = re.sub(r"\D.*", "", text.removeprefix("E"))
    parts.fielder = _first_fielder(first[:2])
    holder, place = "", 0
    while place < len(text):
        found = _OUT.match(text, place)
        if not found:
            raise BadEvent(f"'{text}' is not a list of fielders")
        place, runner = found.end(), BASE_BY_SIGN[found[2] or "B"]
        # Whoever made the last out throws for the next.
        chain = found[1] if found[1].startswith(holder) else holder + found[1]
        fielders = _read_fielders(parts, chain)
        holder = str(int(fielders[-1])) if fielders else ""
        if runner in parts.advances:
            raise BadEvent(f"'{text}' puts one man out twice")
        safe = fielders is None
        parts.advances[runner] = Advance(
            runner.plus(1), not safe, fielders or (), muffed=safe, batted_out=not safe
        )
    batter = parts.advances.setdefault(Base.PLATE, Advance(Base.FIRST))
    if batter.out:
        parts.event = Event.OUT
    elif any(advance.out for advance in parts.advances.values()):
        parts.event = Event.FIELDERS_CHOICE
    else:
        parts.event = Event.ERROR


def _read_running(parts: EventParts, text: str) -> None:
    if text in _CAUSES:
        parts.causes.append(_CAUSES[text])
        return
    if re.fullmatch(r"\d*E[1-9]", text):
        _read_fielders(parts, text)
        return
    found = _RUNNING.fullmatch(text)
    if not found or (found[1], found[2]) in (("PO", "H"), ("SB", "1"), ("CS", "1"), ("POCS", "1")):
        raise BadEvent(f"'{text}' is not a play" if text else "a play is missing")
    kind, base = found[1], BASE_BY_SIGN[found[2]]
    runner = base if kind == "PO" else Base(base - 1)
    how = {"SB": How.STEAL, "PO": How.PICKOFF}.get(kind, How.CAUGHT_STEALING)
    parts.advances[runner] = advance = Advance(base, how=how)
    _read_brackets(parts, advance, found[3], played_on=kind != "SB")
    if kind == "PO" and advance.muffed and not parts.errors[-1].assists:
        advance.muffed, advance.how = False, None  # A wild throw, and not a sure out dropped.


def _read_advance(parts: EventParts, text: str) -> None:
    found = _ADVANCE.fullmatch(text)
    if not found:
        raise BadEvent(f"'{text}' is not a runner's advance")
    runner, to = BASE_BY_SIGN[found[1]], BASE_BY_SIGN[found[3]]
    if to < runner and found[2] == "-":
        raise BadEvent(f"in '{text}' the runner goes backwards")
    if runner is Base.PLATE and parts.event in (Event.RUNNING, Event.FOUL_ERROR):
        raise BadEvent(f"'{text}' moves a batter who is still at the plate")
    advance = parts.advances.pop(runner, None) or Advance(to)
    if advance.out and found[2] == "-" and parts.event is Event.OUT and runner is Base.PLATE:
        parts.event = Event.FIELDERS_CHOICE
    fielders = advance.fielders
    advance.to, advance.out, advance.fielders, advance.batted_out = to, False, (), False
    parts.advances[runner] = advance
    _read_brackets(parts, advance, found[4], played_on=found[2] == "X")
    if advance.out and not advance.fielders and not found[4]:
        advance.fielders = fielders


def _without_stray_letters(parts: EventParts, note: str) -> str:
    """`96` of `96H`."""
    credit, slash, how = note.partition("/")
    parts.passed_over += _STRAY_LETTER.findall(credit)
    return _STRAY_LETTER.sub("", credit) + slash + how


def _read_brackets(parts: EventParts, advance: Advance, text: str, played_on: bool) -> None:
    """Notes a man's brackets. If played on he is out, unless their only fielding is an error."""
    put_out, erred = False, False
    for note in re.findall(r"\(([^()]*)\)", text):
        if not re.match(r"[EU]?\d", note):
            word = {"NORBI": "NR"}.get(note, "TH" if note.startswith("TH") else note)
            advance.notes.add(word)
            if word not in _RUNNERS_NOTES and not _MODIFIER.fullmatch(word):
                parts.passed_over.append(f"({note})")
        elif (fielders := _read_fielders(parts, _without_stray_letters(parts, note))) is None:
            erred = True
        elif played_on:
            put_out, advance.fielders = True, fielders
    advance.out = played_on and (put_out or not erred)
    advance.muffed |= played_on and not advance.out
    advance.on_error |= erred
