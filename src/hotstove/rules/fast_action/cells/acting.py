"""Carries out a chart cell's actions on the field, whoever the players are."""

from dataclasses import dataclass

from hotstove.baseball.field import PLATE, THIRD, Base, P, Position
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.play import Ball, Event, How, Mark, Misplay
from hotstove.rules.fast_action.cells.grammar import FIELDERS, Action, Actions, runner_named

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


@dataclass(slots=True)
class CellActor:
    """Moves the ball and the runners as a cell's actions say."""

    live: LiveBall
    infield_in: bool
    stealing: tuple[Base, ...] = ()  # The men who are running.
    runner: Base | None = None  # The one who is played on.
    how: How = How.PLAY  # Until an error has been made.

    def _base(self, who: str) -> Base | None:
        return runner_named(who, self.live.stage.occupied, self.runner)

    def perform(self, actions: Actions) -> None:
        """Carries out what happens on the field. The rule that drew the cell sees to the rest."""
        forced = self.live.stage.forced
        for action in actions:
            if not action.who:
                self._happen(action)
            elif action.who in ("runners", "forced"):
                named = {self._base(x.who) for x in actions if x.verb != "steals"}
                group = forced if action.who == "forced" else self.live.runners
                for runner in group:
                    if runner not in named:
                        self._run(runner, action)
            elif (base := self._base(action.who)) is not None:
                self._run(base, action)

    def _happen(self, action: Action) -> None:
        live, verb = self.live, action.verb
        named = FIELDERS.get(action.detail)
        if verb in _BATTED:
            live.ball, marks = _BATTED[verb]
            live.fielder = named or live.fielder or P
            live.marks += marks
            if verb == "bunt":
                live.covering_first = Position.SECOND_BASE
        elif verb in _AWARDED:
            live.fielder = named or live.fielder
            if live.event is Event.RUNNING and PLATE in live.at:
                live.award(_AWARDED[verb])
        elif verb in ("error", "wild throw"):
            fielder = named or live.fielder or P
            live.errors.append(Misplay(fielder, throwing=verb == "wild throw"))
            self.how = How.ERROR
            if live.ball and live.event is Event.RUNNING and PLATE in live.at:
                live.event = Event.ERROR
        elif verb == "strikeout":
            live.strike_out()
        elif verb == "dropped third strike":
            live.award(Event.WILD_PITCH)
            live.event = Event.STRIKEOUT
            live.advance(PLATE, 1, How.WILD_PITCH)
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
            if THIRD in live.runners and self._third_scores_anyway(runner):
                live.advance(THIRD)
            if runner is PLATE and live.at.get(runner) is PLATE:
                live.advance(runner, 1, How.MUFF)
                bases -= 1
        live.advance(runner, bases, self.how)

    def _third_scores_anyway(self, moving: Base) -> bool:
        stage = self.live.stage
        coming = moving is THIRD or (moving is PLATE and len(stage.occupied) == 3)
        catchable = self.live.ball in (Ball.POP, Ball.LINER)
        return coming and stage.outs < 2 and not self.infield_in and not catchable
