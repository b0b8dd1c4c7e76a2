"""What the game is asking, of whom, and the keys that answer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from hotstove.baseball.narrative import describe
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Base, Side
from hotstove.tabletop.questions import Choice, Draw
from hotstove.tabletop.session import Need
from hotstove.ui.models.controller import GameController

# A key that serves several calls makes the one that fits the moment.
TACTIC_KEYS = {
    "S": ("Steal second", (Tactic.STEAL_SECOND,)),
    "T": ("Steal third", (Tactic.STEAL_THIRD,)),
    "O": ("Steal home", (Tactic.STEAL_HOME,)),
    "D": ("Double steal", (Tactic.DOUBLE_STEAL,)),
    "B": ("Bunt or squeeze", (Tactic.BUNT_FOR_A_HIT, Tactic.SQUEEZE, Tactic.SACRIFICE)),
    "H": ("Hit and run", (Tactic.HIT_AND_RUN,)),
    "I": ("Infield in or back", (Tactic.INFIELD_BACK, Tactic.INFIELD_IN)),
    "W": ("Intentional walk", (Tactic.INTENTIONAL_WALK,)),
}
_SHORT = {
    Tactic.STEAL_SECOND: "Steal 2nd",
    Tactic.STEAL_THIRD: "Steal 3rd",
    Tactic.BUNT_FOR_A_HIT: "Bunt",
    Tactic.HIT_AND_RUN: "Hit & run",
    Tactic.INTENTIONAL_WALK: "Walk him",
}


class Errands(Protocol):
    """The answers that take more than a key."""

    def pinch_hit(self) -> None: ...
    def pinch_run(self) -> None: ...
    def change_pitcher(self) -> None: ...
    def change_fielders(self) -> None: ...
    def show_box_score(self) -> None: ...
    def start_new_game(self) -> None: ...
    def take_over(self) -> None: ...


class Answer(NamedTuple):
    key: str
    label: str
    act: Callable[[], None]
    detail: str = ""
    advised: bool = False  # Space takes it.


class Prompt(NamedTuple):
    side: Side | None  # Who must decide, if it is one side only.
    heading: str
    question: str
    detail: str = ""
    answers: tuple[Answer, ...] = ()
    calls: tuple[tuple[Side, tuple[Answer, ...]], ...] = ()  # What each may do before the pitch.


def tactic_for(key: str, controller: GameController) -> Tactic:
    situation = controller.session.situation
    fits = {
        Tactic.BUNT_FOR_A_HIT: not situation.state.occupied,
        Tactic.SQUEEZE: Base.THIRD in situation.state.occupied,
        Tactic.INFIELD_BACK: situation.infield_in,
    }
    return next(tactic for tactic in TACTIC_KEYS[key][1] if fits.get(tactic, True))


def prompt_for(controller: GameController, errands: Errands) -> Prompt:
    session = controller.session
    if controller.looking_back:
        back = Answer("Esc", "Back to the game", partial(controller.look_at, None), advised=True)
        state = controller.shown.situation.state
        hint = "Up and Down move through the plays, Left and Right through the cards."
        return Prompt(None, "Looking back", f"{state.half}, {state.outs} out", hint, (back,))
    need = session.need
    if need is Need.NOTHING:
        return _final(controller.box, errands)
    if controller.game.watching:
        return _real_game(controller, errands)
    if need is Need.CALL:
        return _before_the_pitch(controller, errands)
    if need is Need.SUBSTITUTION:
        return _hole_to_fill(controller, errands)
    if isinstance(session.question, Choice):
        return _decision(controller, session.question)
    assert isinstance(session.question, Draw)
    draw = Answer("Space", "Draw a card", controller.proceed, advised=True)
    reading, about = session.question.column.reading, session.question.about
    chart = session.kit.charts.get(session.question.column.chart)
    title = chart.title if chart else about.rstrip(".")
    return Prompt(None, f"Next card: {reading.label}", title, about if chart else "", (draw,))


def _before_the_pitch(controller: GameController, errands: Errands) -> Prompt:
    game, situation = controller.game, controller.session.situation
    state = situation.state
    batter, pitcher = state.runner_name(Base.PLATE), state.name(state.fielding, state.pitcher)

    calls: dict[Side, list[Answer]] = {state.batting: [], state.fielding: []}
    for key in TACTIC_KEYS:
        tactic = tactic_for(key, controller)
        if game.refusal(tactic) is None:
            answer = Answer(key, _SHORT.get(tactic, tactic.label), partial(controller.call, tactic))
            calls[state.fielding if tactic.by_defense else state.batting].append(answer)
    if state.bench(state.batting):
        calls[state.batting].append(Answer("P", "Pinch hit", errands.pinch_hit))
        if state.occupied:
            calls[state.batting].append(Answer("R", "Pinch run", errands.pinch_run))
    calls[state.fielding].append(Answer("C", "Change pitcher", errands.change_pitcher))
    calls[state.fielding].append(Answer("F", "Fielders", errands.change_fielders))

    people = [side for side in calls if not game.computer[side]]
    walking = game.walk_announced
    return Prompt(
        people[0] if len(people) == 1 else None,
        ("The computer manages both", "Your call", "Either manager may call")[len(people)],
        f"{pitcher} will walk {batter}" if walking else f"{pitcher} pitches to {batter}",
        f"{batter}: {situation.batter_tag(state.batting, state.batter)}",
        (Answer("Space", "Ball four" if walking else "Pitch", controller.proceed, advised=True),),
        tuple((side, tuple(calls[side])) for side in people),
    )


def _real_game(controller: GameController, errands: Errands) -> Prompt:
    state = controller.session.state
    real = state.setup.real_game
    answers = (
        Answer("Space", "Next", controller.proceed, "What really happened", advised=True),
        Answer("Ctrl+T", "Take over from here", errands.take_over, "Play on with cards"),
    )
    matchup = f"{state.name(state.fielding, state.pitcher)} against {state.runner_name(Base.PLATE)}"
    return Prompt(
        None, f"The real game of {real.date}" if real else "From the file", matchup, answers=answers
    )


def _decision(controller: GameController, choice: Choice) -> Prompt:
    game, state = controller.game, controller.session.state
    heading = f"{state.setup.nickname(choice.side)} decide"
    if game.computer[choice.side]:
        go_on = Answer("Space", "Let the computer", controller.proceed, advised=True)
        return Prompt(choice.side, heading, choice.prompt, answers=(go_on,))
    # Each side has its own keys, so that one manager's finger cannot answer for the other.
    keys = "YN" if choice.side is state.batting and len(choice.options) == 2 else "123456789"
    advised = game.advised_option()
    answers = tuple(
        Answer(keys[n], x.label, partial(controller.choose, x.key), x.detail, x is advised)
        for n, x in enumerate(choice.options)
    )
    return Prompt(choice.side, heading, choice.prompt, answers=answers)


def _hole_to_fill(controller: GameController, errands: Errands) -> Prompt:
    state, advice = controller.session.state, controller.game.advised_substitution()
    side = advice.side
    question = "Who takes the field?"
    if state.leaving:
        question = f"Who replaces {state.name(side, state.leaving.player)}?"
    suggestion = describe(state, advice, state.after(advice))
    answers = [Answer("Space", "As suggested", controller.proceed, suggestion, advised=True)]
    if not controller.game.computer[side]:
        answers.append(Answer("F", "Choose", errands.change_fielders, "Pick the men yourself"))
    return Prompt(side, f"{state.setup.nickname(side)} decide", question, answers=tuple(answers))


def _final(box: BoxScore, errands: Errands) -> Prompt:
    state = box.state
    side, (high, low) = state.winner, sorted((x.runs for x in state.clubs), reverse=True)
    result = "It ends in a tie" if side is None else f"The {state.setup.nickname(side)} win"
    decisions = (
        f"{word}: {team.team.short_names[pitcher]}"
        for stat, word in (("W", "Win"), ("L", "Loss"), ("SV", "Save"))
        for team in box.sides
        for pitcher in team.pitchers
        if team.lines[pitcher].stats[stat]
    )
    answers = (
        Answer("X", "Box score", errands.show_box_score, "With the scorer's reasons"),
        Answer("Ctrl+N", "New game", errands.start_new_game),
    )
    return Prompt(side, state.status, f"{result}, {high}-{low}", " · ".join(decisions), answers)
