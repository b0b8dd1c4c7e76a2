"""Plays a chart cell out on the field: picks its branch, then moves the runners."""

from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import HIT_BASES, Ball, Event, How, Mark, Misplay
from hotstove.baseball.terms import Base, Position
from hotstove.rules.fast_action.cell_text import (
    FIELDERS,
    OUTS,
    RUNNERS,
    Action,
    Test,
    caption,
    parse_cell,
)
from hotstove.rules.fast_action.cell_words import in_english
from hotstove.rules.fast_action.table import Table
from hotstove.tabletop.questions import Remark

_BATTED = {
    "grounder": (Ball.GROUNDER, ()),
    "liner": (Ball.LINER, ()),
    "pop": (Ball.POP, ()),
    "fly": (Ball.FLY, ()),
    "foul pop": (Ball.POP, (Mark.FOUL,)),
    "bunt": (Ball.GROUNDER, (Mark.BUNT,)),
    "bunt pop": (Ball.POP, (Mark.BUNT,)),
}
_AWARDED = {
    "single": Event.SINGLE,
    "double": Event.DOUBLE,
    "triple": Event.TRIPLE,
    "home run": Event.HOME_RUN,
    "walk": Event.WALK,
    "hit batter": Event.HIT_BY_PITCH,
    "interference": Event.INTERFERENCE,
    "balk": Event.BALK,
    "wild pitch": Event.WILD_PITCH,
    "passed ball": Event.PASSED_BALL,
}
_UNSAID = Remark("")
_HOW_MANY = ("nobody is", "one man is", "two are", "three are")


class Scene:
    """One play under way. `stealing` are the men running, and `runner` the one played on."""

    def __init__(
        self,
        table: Table,
        fielder: Position | None = None,
        ball: Ball | None = None,
        stealing: tuple[Base, ...] = (),
        runner: Base | None = None,
    ) -> None:
        self.table = table
        self.live = LiveBall(table.state.stage, fielder=fielder, ball=ball)
        self.stealing = stealing
        self.runner = runner
        self.how = How.PLAY

    # Reading a cell

    def read(self, cell: str) -> tuple[list[Action], Remark]:
        """What a cell comes to here, and why."""
        facts: list[str] = []
        for branch in parse_cell(cell):
            if not branch.tests or all(self._passes(test, facts) for test in branch.tests):
                break
        actions, outs = [], self.live.outs
        for action in branch.actions:
            wanted = outs < 3 or action.verb in ("hurt", "ejected")
            if wanted and (not action.tests or all(self._passes(x, facts) for x in action.tests)):
                actions.append(action)
                outs += action.verb in OUTS
        if not self.table.kit.watched:
            return actions, _UNSAID
        result = ", ".join(filter(None, map(self._said, actions))) or "no play"
        if not facts and len(actions) < len(branch.actions):
            facts.append("the third out ends the play")
        why = " and ".join(dict.fromkeys(facts))
        words = f"{why}, so {result}." if why else f"{result}."
        return actions, Remark(caption(actions), words[0].upper() + words[1:], restates=cell)

    def _said(self, action: Action) -> str:
        state, position, base = self.table.state, self.position(action.who), self.base(action.who)
        if action.verb == "option" and state.outs == 2:
            return f"with two out, {state.runner_name(Base.PLATE)} is simply thrown out"
        if position or base is not None:
            name = (
                self.table.state.fielder_name(position)
                if position
                else state.runner_name(base or Base.PLATE)
            )
            return in_english(action, name)
        nobody = action.who and not (action.who in ("runners", "forced") and state.occupied)
        return "" if nobody else in_english(action, "")

    def _passes(self, test: Test, facts: list[str]) -> bool:
        table, (who, what, values) = self.table, test
        state = table.state
        if not who:
            bases = HIT_BASES.get(self.live.event, 0)
            count = {"out": state.outs, "on": len(state.occupied), "hit": bases}[what]
            counted = f"{_HOW_MANY[min(count, 3)]} {what}"
            facts.append(f"the hit is a {self.live.event}" if what == "hit" else counted)
            return str(count) in values
        if what in ("on", "off"):
            taken = RUNNERS[who] in state.occupied
            facts.append(f"{RUNNERS[who].word} is {'taken' if taken else 'open'}")
            return taken == (what == "on")
        if what == "fresh":
            tired = table.outing.is_tired(table.kit)
            facts.append(f"he is {'tired' if tired else 'fresh'}")
            return not tired
        if what == "PB":
            facts.append(f"{table.state.fielder_name(Position.PITCHER)} is PB 2-{table.outing.top}")
            return str(table.outing.top) in values
        if position := self.position(who):
            rating = table.fielder_rating(position, what)
            facts.append(
                f"{table.state.fielder_name(position)} is {what}{' ' * (what == 'CD')}{rating}"
            )
            return rating in values
        runner = self.base(who)
        if runner is None:
            return False
        rating = table.runner_rating(runner, what)
        facts.append(f"{state.runner_name(runner)} is {what} {rating}")
        return rating in values

    def position(self, who: str) -> Position | None:
        return self.live.fielder if who == "fielder" else FIELDERS.get(who)

    def base(self, who: str) -> Base | None:
        """Where the man whom a cell names began the play, if there is such a man."""
        occupied = self.table.state.occupied
        if who == "lead":
            return occupied[0] if occupied else None
        base = self.runner if who == "runner" else RUNNERS.get(who)
        return base if base is Base.PLATE or base in occupied else None

    # Acting it out

    def perform(self, actions: list[Action]) -> None:
        """Carries out what happens on the field. The rule that drew the cell sees to the rest."""
        forced = self.table.state.stage.forced
        for action in actions:
            if not action.who:
                self._happen(action)
            elif action.who in ("runners", "forced"):
                named = {self.base(x.who) for x in actions if x.verb != "steals"}
                group = forced if action.who == "forced" else self.live.runners
                for runner in group:
                    if runner not in named:
                        self._run(runner, action)
            elif (base := self.base(action.who)) is not None:
                self._run(base, action)

    def _happen(self, action: Action) -> None:
        live, verb = self.live, action.verb
        named = FIELDERS.get(action.detail)
        if verb in _BATTED:
            live.ball, marks = _BATTED[verb]
            live.fielder = named or live.fielder or Position.PITCHER
            live.marks += marks
            if verb == "bunt":
                live.covering_first = Position.SECOND_BASE
        elif verb in _AWARDED:
            live.fielder = named or live.fielder
            if live.event is Event.RUNNING and Base.PLATE in live.at:
                live.award(_AWARDED[verb])
        elif verb in ("error", "wild throw"):
            fielder = named or live.fielder or Position.PITCHER
            live.errors.append(Misplay(fielder, throwing=verb == "wild throw"))
            self.how = How.ERROR
            if live.ball and live.event is Event.RUNNING and Base.PLATE in live.at:
                live.event = Event.ERROR
        elif verb == "strikeout":
            live.strike_out()
        elif verb == "dropped third strike":
            live.award(Event.WILD_PITCH)
            live.event = Event.STRIKEOUT
            live.advance(Base.PLATE, 1, How.WILD_PITCH)
        elif verb == "dropped foul":
            live.event = Event.FOUL_ERROR
            live.errors.append(Misplay(live.fielder or Position.CATCHER))

    def _run(self, runner: Base, action: Action) -> None:
        live = self.live
        match action.verb:
            case "up":
                self._advance(runner, int(action.detail))
            case "safe":
                self._advance(runner, 1)
            case "score":
                self._advance(runner, 4)
            case "out":
                live.retire(runner)
            case "doubled off":
                live.retire(runner, going_back=True)
            case "steals":
                for base in self.stealing or (runner,):
                    live.advance(base, 1, How.STEAL)
            case "caught":
                live.catch_stealing(runner)
                for base in self.stealing:
                    live.advance(base, 1, How.THROW)  # Rule 9.07(d): no steal for the others.
            case "picked off":
                live.pick_off(runner)

    def _advance(self, runner: Base, bases: int) -> None:
        live = self.live
        if live.event is Event.ERROR:
            if runner and Mark.BUNT in live.marks and live.at.get(runner) is runner:
                live.advance(runner)  # The bunt itself was good for one base.
                bases -= 1
            # Rule 9.04(a)(3): before two are out, the man on third would have scored anyway.
            if Base.THIRD in live.runners and self._third_scores_anyway(runner):
                live.advance(Base.THIRD)
            if runner is Base.PLATE and live.at.get(runner) is Base.PLATE:
                live.advance(runner, 1, How.MUFF)
                bases -= 1
        live.advance(runner, bases, self.how)

    def _third_scores_anyway(self, moving: Base) -> bool:
        state = self.table.state
        coming = moving is Base.THIRD or (moving is Base.PLATE and state.bases == "123")
        catchable = self.live.ball in (Ball.POP, Ball.LINER)
        return coming and state.outs < 2 and not self.table.infield_in and not catchable
