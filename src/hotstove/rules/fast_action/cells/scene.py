"""Reads a chart cell for the men who are playing: which branch is theirs, and why."""

from hotstove.baseball.field import PLATE, Base, P
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import HIT_BASES
from hotstove.rules.fast_action.cells.acting import Acting
from hotstove.rules.fast_action.cells.explaining import in_english
from hotstove.rules.fast_action.cells.grammar import (
    RUNNERS,
    Action,
    Actions,
    Test,
    caption,
    chosen,
    parse_cell,
    unconditional,
)
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.play.questions import Remark

_UNSAID = Remark("")
_HOW_MANY = ("nobody is", "one man is", "two are", "three are")


class Scene(Acting):
    """One play under way. Reading a cell does not change `live`."""

    def __init__(
        self,
        table: GameTable,
        live: LiveBall | None = None,
        stealing: tuple[Base, ...] = (),
        runner: Base | None = None,
    ) -> None:
        Acting.__init__(
            self, live or LiveBall(table.state.stage), table.infield_in, stealing, runner
        )
        self.table = table

    def read(self, cell: str) -> tuple[Actions, Remark]:
        """What a cell comes to here, and why."""
        outs = self.live.outs
        if not self.table.kit.watched:
            return unconditional(cell, outs) or chosen(cell, outs, self._passes), _UNSAID
        put: list[Test] = []

        def passes(test: Test) -> bool:
            put.append(test)
            return self._passes(test)

        actions = chosen(cell, outs, passes)
        facts = dict.fromkeys(filter(None, map(self._stated, put)))
        if not facts and len(actions) < len(parse_cell(cell)[0].actions):
            facts = {"the third out ends the play": None}
        result = ", ".join(filter(None, map(self._said, actions))) or "no play"
        words = f"{' and '.join(facts)}, so {result}." if facts else f"{result}."
        return actions, Remark(caption(actions), words[0].upper() + words[1:], restates=cell)

    def _said(self, action: Action) -> str:
        state, position, base = self.table.state, self.position(action.who), self.base(action.who)
        if action.verb == "option" and state.outs == 2:
            return f"with two out, {state.runner_name(PLATE)} is simply thrown out"
        if position or base is not None:
            name = (
                self.table.state.fielder_name(position)
                if position
                else state.runner_name(base or PLATE)
            )
            return in_english(action, name)
        nobody = action.who and not (action.who in ("runners", "forced") and state.occupied)
        return "" if nobody else in_english(action, "")

    def _passes(self, test: Test) -> bool:
        return self.fact(test.who, test.what) in test.values

    def fact(self, who: str, what: str) -> str:
        """The value that a test looks at. Empty if there is no such runner."""
        table = self.table
        state = table.state
        if not who:
            bases = HIT_BASES.get(self.live.event, 0)
            return str({"out": state.outs, "on": len(state.occupied), "hit": bases}[what])
        if what in ("on", "off"):
            return "on" if RUNNERS[who] in state.occupied else "off"
        if what == "fresh":
            return "tired" if table.outing.is_tired(table.kit) else "fresh"
        if what == "PB":
            return str(table.outing.top)
        if position := self.position(who):
            return table.fielder_rating(position, what)
        runner = self.base(who)
        return "" if runner is None else table.runner_rating(runner, what)

    def _stated(self, test: Test) -> str:
        """That value, in words."""
        state, (who, what, _) = self.table.state, test
        fact = self.fact(who, what)
        if what == "hit":
            return f"the hit is a {self.live.event}"
        if not who:
            return f"{_HOW_MANY[min(int(fact), 3)]} {what}"
        if what in ("on", "off"):
            return f"{RUNNERS[who].word} is {'taken' if fact == 'on' else 'open'}"
        if what == "fresh":
            return f"he is {fact}"
        if what == "PB":
            return f"{state.fielder_name(P)} is PB 2-{fact}"
        if position := self.position(who):
            return f"{state.fielder_name(position)} is {what}{' ' * (what == 'CD')}{fact}"
        runner = self.base(who)
        return "" if runner is None else f"{state.runner_name(runner)} is {what} {fact}"
