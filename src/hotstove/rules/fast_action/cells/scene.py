"""Reads a chart cell for the men who are playing: which branch is theirs, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from hotstove.baseball.field import Base, Position
from hotstove.baseball.play import HIT_BASES, Event
from hotstove.rules.fast_action.cells import grammar
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.questions import Remark

_HOW_MANY = ("nobody is", "one man is", "two are", "three are")
# For one man, and for several.
_VERBS = {
    "out": ("is out", "are out"),
    "safe": ("is safe", "are safe"),
    "doubled off": ("is doubled off", "are doubled off"),
    "score": ("scores", "score"),
    "hold": ("holds", "hold"),
    "steals": ("steals", "steal"),
    "caught": ("is caught stealing", ""),
    "picked off": ("is picked off", ""),
    "hurt": ("is hurt", ""),
    "ejected": ("is ejected", ""),
    "up": ("moves up", "move up"),
}
_EVENTS = {
    "option": "the man on third may try to score",
    "no jump": "the runner gets no jump",
    "foul": "the bunt is foul",
    "rain": "rain holds up the game",
    "see": "another chart decides",
}
_CAPTION_LENGTH = 30
# What a caption that is too long leaves out, in this order.
_DISPENSABLE = (
    ("grounder", "liner", "pop", "fly", "foul pop", "bunt", "bunt pop"),
    ("safe", "hold"),
    ("up",),
    ("score",),
    grammar.LEAVING,
    ("out", "picked off", "error", "wild throw"),
)


@dataclass(slots=True)
class Scene:
    """The men whom a cell's words refer to, in one play."""

    table: GameTable
    fielder: Position | None = None  # Who has the ball.
    runner: Base | None = None  # Who is played on.
    event: Event = Event.RUNNING  # What the batter has done so far.

    def read(self, cell: grammar.ParsedCell) -> grammar.Actions:
        """What a cell comes to here."""
        return cell.resolve(self.table.state.outs, self._holds)

    def fact(self, who: str, what: str) -> str:
        """The value that a condition looks at. Empty if there is no such runner."""
        table, state = self.table, self.table.state
        if not who:
            bases = HIT_BASES.get(self.event, 0)
            return str({"out": state.outs, "on": len(state.occupied), "hit": bases}[what])
        if what in ("on", "off"):
            return "on" if grammar.RUNNERS[who] in state.occupied else "off"
        if what == "fresh":
            return "tired" if table.outing.is_tired(table.kit) else "fresh"
        if what == "PB":
            return "" if table.outing.is_spent(table.kit) else str(table.outing.top)
        if position := grammar.fielder_named(who, self.fielder):
            return table.fielder_rating(position, what)
        runner = grammar.runner_named(who, state.occupied, self.runner)
        return "" if runner is None else table.runner_rating(runner, what)

    def _holds(self, condition: grammar.Condition) -> bool:
        return self.fact(condition.who, condition.what) in condition.values

    def explain(self, cell: grammar.ParsedCell) -> Remark:
        """What a cell comes to here and why, in plain English with the men's names."""
        facts: dict[str, None] = {}

        def holds(condition: grammar.Condition) -> bool:
            if fact := self._fact_in_words(condition.who, condition.what):
                facts[fact] = None
            return self._holds(condition)

        actions = cell.resolve(self.table.state.outs, holds)
        why = " and ".join(facts)
        if not why and len(actions) < len(cell.branches[0].actions):
            why = "the third out ends the play"
        told = {action: said for action in actions if (said := self._action_in_words(action))}
        result = ", ".join(told.values()) or "no play"
        words = f"{why}, so {result}." if why else f"{result}."
        return Remark(words[0].upper() + words[1:], _caption([*told]), restates=cell.text)

    def _name(self, who: str) -> str | None:
        state = self.table.state
        if position := grammar.fielder_named(who, self.fielder):
            return state.fielder_name(position)
        runner = grammar.runner_named(who, state.occupied, self.runner)
        return None if runner is None else state.runner_name(runner)

    def _fact_in_words(self, who: str, what: str) -> str:
        fact, name = self.fact(who, what), self._name(who)
        if what == "hit":
            return f"the hit is a {self.event}"
        if not who:
            return f"{_HOW_MANY[min(int(fact), 3)]} {what}"
        if what in ("on", "off"):
            return f"{grammar.RUNNERS[who].word} is {'taken' if fact == 'on' else 'open'}"
        if what == "fresh":
            return f"he is {fact}"
        if name is None:
            return ""
        if what == "PB":
            return f"{name} is PB 2-{fact}" if fact else f"{name} is spent"
        return f"{name} is {what}{fact}" if what in ("E", "T") else f"{name} is {what} {fact}"

    def _action_in_words(self, action: grammar.Action) -> str:
        """Empty if it is about a man who is not there."""
        state = self.table.state
        if action.verb == "option" and state.outs == 2:
            return f"with two out, {self.table.batter_name} is simply thrown out"
        if not action.who:
            return _EVENTS.get(action.verb) or _with_article(action.text)
        one, several = _VERBS[action.verb]
        if (name := self._name(action.who)) is not None:
            words = f"{name} {one}"
        elif action.who in grammar.GROUPS and state.occupied:
            words = f"{grammar.GROUPS[action.who]} {several}"
        else:
            return ""
        if action.verb in grammar.OUTS and action.detail:
            return f"{words} ({action.detail})"
        far = action.verb == "up" and action.detail != "1"
        return f"{words} {action.detail} bases" if far else words


def _with_article(event: str) -> str:
    if event.startswith(("no ", "interference")):
        return event
    return f"an {event}" if event.startswith(("error", "inside")) else f"a {event}"


def _caption(actions: Sequence[grammar.Action]) -> str:
    """What the actions come to, short enough for a card's tile."""

    def joined() -> str:
        throws = (action.detail if action.verb in grammar.OUTS else "" for action in actions)
        texts = (x.text.removesuffix(y) for x, y in zip(actions, throws, strict=True))
        return ", ".join(text.partition(" (")[0].strip() for text in texts)

    outs = [action for action in actions if action.verb in grammar.OUTS]
    if len(outs) > 1 and len(joined()) > _CAPTION_LENGTH:
        return "triple play" if len(outs) > 2 or outs[-1].who == "runners" else "double play"
    for verbs in _DISPENSABLE:
        if len(joined()) > _CAPTION_LENGTH:
            actions = [action for action in actions if action.verb not in verbs] or actions
    return joined() or "no play"
