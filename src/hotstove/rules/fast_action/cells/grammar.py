"""Reads the words of a chart cell, such as `batter out, R3 scores if OBR A-C`.

docs/charts.md gives the grammar.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Base, Position
from hotstove.errors import BadInput
from hotstove.rules.fast_action.cards import SCALES

RUNNERS = {"batter": Base.PLATE, "R1": Base.FIRST, "R2": Base.SECOND, "R3": Base.THIRD}
FIELDERS = {
    "pitcher": Position.PITCHER,
    "catcher": Position.CATCHER,
    **{position.code: position for position in FIELD},
}
OUTS = frozenset({"out", "doubled off", "caught", "picked off", "strikeout"})
_CAPTION_LENGTH = 30
# What a caption that is too long leaves out, in this order.
_DISPENSABLE = (
    ("grounder", "liner", "pop", "fly", "foul pop", "bunt", "bunt pop"),
    ("safe", "hold"),
    ("up",),
    ("score",),
)


class Test(NamedTuple):
    """`who` has one of `values` for `what`. With no `who`, it is a count: outs, men on, bases."""

    who: str
    what: str
    values: tuple[str, ...] = ()


class Action(NamedTuple):
    text: str
    verb: str
    who: str = ""
    detail: str = ""  # A fielder, a number of bases, a chart, or how someone was hurt.
    tests: tuple[Test, ...] = ()


Actions = tuple[Action, ...]


class Branch(NamedTuple):
    tests: tuple[Test, ...]
    actions: Actions


_RUNNER = "|".join([*RUNNERS, "lead", "runner"])
_FIELDER = "|".join([*FIELDERS, "fielder"])
_POSITION = "|".join(position.code for position in FIELD)
_ACTIONS = [
    re.compile(pattern)
    for pattern in (
        r"(?P<verb>grounder|liner|pop|fly|foul pop|bunt|bunt pop|single|double|triple)"
        rf"(?: to (?P<detail>{_POSITION}))?",
        rf"(?P<verb>error|wild throw)(?: by (?P<detail>{_POSITION}))?",
        r"(?P<verb>home run|strikeout|dropped third strike|dropped foul|walk|hit batter"
        r"|interference|balk|wild pitch|passed ball|no play|no error|no jump|foul|option)",
        r"(?P<verb>see) (?P<detail>[a-z-]+)",
        rf"(?P<who>{_RUNNER}|runners|forced) (?P<verb>up) (?P<detail>[1-4])",
        rf"(?P<who>{_RUNNER}|runners|forced) (?P<verb>out|safe|doubled off|score|hold)s?",
        r"(?P<who>R1|R2|R3|lead|runner) (?P<verb>steals|caught|picked off)",
        rf"(?P<who>{_RUNNER}|{_FIELDER}) (?P<verb>hurt|ejected)(?: \((?P<detail>[^()]*)\))?",
    )
]
_COUNTS = tuple("01234")
_TESTS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<who>{_RUNNER}) (?P<what>OBR|SP|CHT|SAC|BD) (?P<values>\S+)",
        rf"(?P<who>{_FIELDER}) (?P<what>E|CD|T) (?P<values>\S+)",
        r"(?P<who>pitcher) (?P<what>PB) (?P<values>\S+)",
        r"(?P<who>pitcher) (?P<what>fresh)",
        r"(?P<who>R1|R2|R3) (?P<what>on|off)",
        r"(?P<values>\S+) (?P<what>out|on)",
        r"(?P<what>hit) (?P<values>\S+)",
    )
]


@lru_cache(maxsize=4096)
def parse_cell(text: str) -> tuple[Branch, ...]:
    """A cell's branches, the last of which has no tests. Raises BadInput."""
    branches = []
    for part in " ".join(text.split()).split("; "):
        guard, _, body = part.partition(": ") if part.startswith("if ") else ("", "", part)
        actions = tuple(map(_action, body.removeprefix("else ").split(", ")))
        branches.append(Branch(_tests(guard.removeprefix("if ")), actions))
    if branches[-1].tests:
        raise BadInput(f"'{text}' has an 'if' with no 'else'")
    return tuple(branches)


def chosen(cell: str, outs: int, passes: Callable[[Test], bool]) -> Actions:
    """What a cell comes to, with so many out. A test is put only when its answer matters."""
    for branch in parse_cell(cell):
        if all(map(passes, branch.tests)):
            break
    actions = []
    for action in branch.actions:
        if (outs < 3 or action.verb in ("hurt", "ejected")) and all(map(passes, action.tests)):
            actions.append(action)
            outs += action.verb in OUTS
    return tuple(actions)


@lru_cache(maxsize=4096)
def tests_in(cell: str) -> tuple[Test, ...]:
    branches = parse_cell(cell)
    of_actions = (test for branch in branches for x in branch.actions for test in x.tests)
    return (*(test for branch in branches for test in branch.tests), *of_actions)


@lru_cache(maxsize=4096)
def unconditional(cell: str, outs: int) -> Actions | None:
    """What a cell comes to, if that depends on nothing else."""
    return None if tests_in(cell) else chosen(cell, outs, bool)


def caption(actions: Actions) -> str:
    """What the actions come to, short enough for a card's tile."""

    def joined() -> str:
        return ", ".join(action.text.partition(" (")[0] for action in actions)

    outs = [action for action in actions if action.verb in OUTS]
    if len(outs) > 1 and len(joined()) > _CAPTION_LENGTH:
        return "triple play" if len(outs) > 2 or outs[-1].who == "runners" else "double play"
    for verbs in _DISPENSABLE:
        if len(joined()) > _CAPTION_LENGTH:
            actions = tuple(x for x in actions if x.verb not in verbs) or actions
    return joined() or "no play"


def _match(patterns: list[re.Pattern[str]], text: str) -> dict[str, str]:
    for pattern in patterns:
        if found := pattern.fullmatch(text):
            return found.groupdict("")
    raise BadInput(f"'{text}' is not something that a cell can say")


def _action(text: str) -> Action:
    phrase, _, guard = text.partition(" if ")
    words = _match(_ACTIONS, phrase)
    who = words.get("who", "")
    if guard.startswith(("OBR ", "SP ")):
        guard = f"{who} {guard}"
    return Action(phrase, words["verb"], who, words.get("detail", ""), _tests(guard))


def _tests(text: str) -> tuple[Test, ...]:
    tests = []
    for phrase in filter(None, text.split(" and ")):
        words = _match(_TESTS, phrase)
        what, (low, _, high) = words["what"], words.get("values", "").partition("-")
        scale = SCALES.get(what, _COUNTS)
        if what == "PB":
            scale = tuple(pb.removeprefix("2-") for pb in scale)
        if low and not {low, high or low} <= set(scale):
            raise BadInput(f"in '{phrase}', the values run from {scale[0]} to {scale[-1]}")
        values = scale[scale.index(low) : scale.index(high or low) + 1] if low else (what,)
        tests.append(Test(words.get("who", ""), what, values))
    return tuple(tests)
