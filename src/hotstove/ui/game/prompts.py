"""What the game is asking, of whom, and the keys that answer."""

from functools import partial
from typing import NamedTuple

from hotstove.baseball.field import Base, Side
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.cards.ratings import NO_NUMBERS, ScaleForm
from hotstove.tabletop.play.questions import AskRating, AskResult, Choice, Draw
from hotstove.tabletop.play.session import Need
from hotstove.tabletop.play.typed_answers import TypedQuestion, example
from hotstove.tabletop.play.ways import Way
from hotstove.ui.game.calls import FIELDERS, RELIEF, Answer, Errands, calls_before_the_pitch
from hotstove.ui.workspace.controller import GameController, SeasonStatus

CHOICE_KEYS = "1234567"
_TO_THE_SEASON = {
    SeasonStatus.COUNTS: ("Back to the season", "This game counts"),
    SeasonStatus.UNSAVED: ("Back to the season", "It counts once it is saved"),
    SeasonStatus.COPY: ("Put it in the season…", "This copy does not count"),
    SeasonStatus.LEFT_OUT: ("Back to the season", "It has no place there now"),
}


class Prompt(NamedTuple):
    side: Side | None  # Who must decide, if it is one side only.
    heading: str
    question: str
    detail: str = ""
    answers: tuple[Answer, ...] = ()
    calls: tuple[tuple[Side | None, tuple[Answer, ...]], ...] = ()  # Small buttons, by side.
    example: str = ""  # Of what to type. With none, there is no entry line.
    typed: TypedQuestion | None = None  # What the text answers, unless it tells what happened.


def prompt_for(controller: GameController, errands: Errands) -> Prompt:
    session = controller.session
    if controller.looking_back:
        back = Answer("Esc", "Back to the game", partial(controller.look_at, None), advised=True)
        state = controller.shown.situation.state
        hint = "Up and Down move through the plays, Left and Right through the cards."
        return Prompt(None, "Looking back", f"{state.half}, {state.outs} out", hint, (back,))
    need = session.need
    if controller.auto:
        stop = Answer("Space", "Stop", controller.stop_auto_play, advised=True)
        return Prompt(None, "Auto-play", f"Playing to {controller.auto.title}…", answers=(stop,))
    if controller.game.paused:
        return Prompt(None, "One moment", "Sharp is working out the odds…")
    if controller.reviewing:
        return _review(controller, errands)
    if need is Need.REPAIR:
        repair = Answer("Space", "Repair them", errands.repair, advised=True)
        detail = f"{len(session.held)} held since your correction. Nothing has been dropped."
        return Prompt(None, "Correction", "Some later plays need repair", detail, (repair,))
    if need is Need.NOTHING:
        return _final(controller, errands)
    if controller.game.watching:
        return _real_game(controller, errands)
    if need is Need.SUBSTITUTION:
        return _hole_to_fill(controller, errands)
    if controller.keeping_score:
        return _what_happened(controller, errands)
    if question := controller.game.to_type:
        return _from_his_cards(controller, errands, question)
    if need is Need.CALL:
        return _before_the_pitch(controller, errands)
    if isinstance(session.question, Choice):
        return _decision(controller, session.question)
    assert isinstance(session.question, Draw)
    draw = Answer("Space", "Draw a card", controller.proceed, advised=True)
    heading = f"Next card: {session.question.column.reading.label}"
    return Prompt(None, heading, *_purpose(controller, session.question), (draw,))


def _purpose(controller: GameController, draw: Draw) -> tuple[str, str]:
    chart = controller.session.kit.charts.get(draw.column.chart)
    return (chart.title, draw.about) if chart else (draw.about.rstrip("."), "")


def _matchup(controller: GameController, verb: str = "pitches to") -> str:
    state = controller.session.state
    return f"{state.name(state.fielding, state.pitcher)} {verb} {state.runner_name(Base.PLATE)}"


def _announced(controller: GameController) -> str:
    """One who turns his own cards must know the computer's call before he does."""
    session = controller.session
    call = Tactic.PITCH if session.way is Way.APP else controller.game.computers_call()
    side = session.state.fielding if call.by_defense else session.state.batting
    return "" if call is Tactic.PITCH else f"The {session.setup.nickname(side)} call: {call.label}"


def _before_the_pitch(controller: GameController, errands: Errands) -> Prompt:
    situation, walking = controller.session.situation, controller.game.walk_announced
    state, calls = situation.state, calls_before_the_pitch(controller, errands)
    heading = ("The computer manages both", "Your call", "Either manager may call")[len(calls)]
    return Prompt(
        calls[0][0] if len(calls) == 1 else None,
        _announced(controller) or heading,
        _matchup(controller, "will walk" if walking else "pitches to"),
        f"{state.runner_name(Base.PLATE)}: {situation.batter_tag(state.batting, state.batter)}",
        (Answer("Space", "Ball four" if walking else "Pitch", controller.proceed, advised=True),),
        calls,
    )


def _from_his_cards(controller: GameController, errands: Errands, asked: TypedQuestion) -> Prompt:
    session = controller.session
    prompt = Prompt(None, _matchup(controller), "", asked.about, (), (), example(asked), asked)
    if session.need is Need.CALL:
        prompt = prompt._replace(calls=calls_before_the_pitch(controller, errands))
        prompt = prompt._replace(heading=_announced(controller) or prompt.heading)
    if isinstance(asked, AskResult):
        return prompt._replace(question=asked.prompt)
    if isinstance(asked, AskRating):
        one = asked.scale.form is ScaleForm.ONE
        values = [
            Answer("", x, partial(controller.type_in if one else errands.add_text, x))
            for x in asked.scale.values
        ]
        if asked.scale.form is ScaleForm.SEVERAL:
            values.append(Answer("", "None", partial(controller.type_in, NO_NUMBERS)))
        values += [Answer("Enter", "Done", errands.enter_text)] * (not one)
        cards = session.kit.cards[asked.rating.side]
        his_own = not cards.get(asked.rating.player, next(iter(cards.values()))).average
        label = (
            f"Assume {asked.average}" if his_own else f"Use the league average ({asked.average})"
        )
        values.append(Answer("Space", label, controller.proceed))
        return prompt._replace(
            side=asked.rating.side,
            heading="Asked once, from your card",
            question=asked.prompt,
            calls=((None, tuple(values)),),
        )
    field = asked.column.reading.label + f", under {asked.field}" * bool(asked.field)
    card = "Same card" if asked.same_card else "Next card"
    ours = ((None, (Answer("Space", "Draw this one for me", controller.proceed),)),)
    return prompt._replace(
        question=f"{card}: {field}",
        detail=". ".join(filter(None, _purpose(controller, asked))),
        calls=prompt.calls or ours,
    )


def _what_happened(controller: GameController, errands: Errands) -> Prompt:
    session = controller.session
    prompt = Prompt(None, "What happened?", _matchup(controller), example="63, k, s8, f7, sb2")
    enter = Answer("Enter", "Put it in the book", errands.enter_text)
    if not controller.overriding:
        waiting = session.need is Need.CALL
        calls = calls_before_the_pitch(controller, errands) if waiting else ()
        return prompt._replace(detail="Type the play.", calls=((None, (enter,)), *calls))
    ways_out = [enter, Answer("Esc", "Never mind", partial(controller.override, False))]
    if controller.shown.play and controller.shown.number is not None:
        ways_out.append(Answer("=", "Change the play just made", errands.correct_last_play))
    return prompt._replace(
        heading="Override: what happens instead?",
        detail="Type the result. Cards that have been drawn stay drawn.",
        calls=((None, tuple(ways_out)),),
    )


def _real_game(controller: GameController, errands: Errands) -> Prompt:
    real = controller.session.setup.real_game
    answers = (
        Answer("Space", "Next", controller.proceed, "What really happened", advised=True),
        Answer("Ctrl+T", "Take over from here", errands.take_over, "Play on with cards"),
    )
    heading = f"The real game of {real.date}" if real else "From the file"
    return Prompt(None, heading, _matchup(controller, "against"), answers=answers)


def _review(controller: GameController, errands: Errands) -> Prompt:
    session = controller.session
    uncorrected = session.before_a_correction or session.is_final
    as_what = "As first entered" if uncorrected else "As it happened"
    go_on = ("Go back to it…", "Uncorrected") if session.is_final else ("Play on…", "From here")
    answers = (
        Answer("Space", "Next", controller.proceed, as_what, advised=True),
        Answer("Esc", "To the end", controller.back_to_the_present),
        Answer("Ctrl+T", go_on[0], errands.take_over, go_on[1]),
    )
    detail = f"The result stands: {runs_of(controller.game.standing.state)}."
    if uncorrected:
        detail = f"This is the game before it was corrected. {detail}"
    moment = "As it first ended" if session.state.over else _matchup(controller, "against")
    return Prompt(None, "Looking back at a finished game", moment, detail, answers)


def _decision(controller: GameController, choice: Choice) -> Prompt:
    game, state = controller.game, controller.session.state
    heading = f"{state.setup.nickname(choice.side)} decide"
    if game.manages(choice.side):
        go_on = Answer("Space", "Let the computer", controller.proceed, advised=True)
        return Prompt(choice.side, heading, choice.prompt, answers=(go_on,))
    # Where one side's answer brings on the other's, one finger must not give both.
    sending = choice.side is state.batting and not choice.options[0].cell
    keys = "YN" if sending and len(choice.options) == 2 else CHOICE_KEYS
    advised = game.advised_option()
    answers = tuple(
        Answer(
            keys[n : n + 1],
            x.label,
            partial(controller.choose, x.key),
            x.detail,
            x is advised,
            x.key,
        )
        for n, x in enumerate(choice.options)
    )
    return Prompt(choice.side, heading, choice.prompt, answers=answers)


def _hole_to_fill(controller: GameController, errands: Errands) -> Prompt:
    session, typing = controller.session, controller.keeping_score
    state, advice = session.state, controller.game.advised_substitution()
    side, call, choose = advice.side, FIELDERS, errands.change_fielders
    question, detail = "Who takes the field?", ""
    if state.leaving:
        question = f"Who replaces {state.name(side, state.leaving.player)}?"
    elif state.defense_is_set:
        question = f"Who relieves {state.name(side, state.pitcher)}?"
        detail = session.situation.call_for_relief() or ""
        call, choose = RELIEF, errands.change_pitcher
    suggestion = describe(state, advice, state.after(advice))
    answers = [Answer("Space", "As suggested", controller.proceed, suggestion, advised=True)]
    if not controller.game.manages(side):
        answers.append(Answer(call.keys(session.way)[0], "Choose", choose, "Pick the men yourself"))
    heading = f"{state.setup.nickname(side)} decide"
    return Prompt(
        side, heading, question, detail, tuple(answers), (), "p mcgraw, lf gross" * typing
    )


def _final(controller: GameController, errands: Errands) -> Prompt:
    from hotstove.league.games.series import (
        rest_lines,
        standing,  # With all that makes cards.
    )

    box, session = controller.box, controller.session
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
    heading, lines = state.status, [" · ".join(decisions)]
    answers = [
        Answer("X", "Box score", errands.show_box_score, "And the scorer's calls"),
        Answer("Ctrl+N", "New game", errands.start_new_game),
    ]
    if session.can_redo and not controller.game.watching:
        lines.insert(0, "A correction has been taken back. Ctrl+Y makes it again.")
    if controller.counting in _TO_THE_SEASON:
        title, detail = _TO_THE_SEASON[controller.counting]
        answers[1] = Answer("Ctrl+G", title, errands.start_next_game, detail)
        lines += rest_lines(session)
    elif not controller.game.watching:
        answers.insert(1, Answer("Ctrl+G", "Next game", errands.start_next_game, "Of this series"))
        lines += rest_lines(session)
        heading += f" · {standing(session)}" if session.setup.series else ""
    return Prompt(side, heading, f"{result}, {high}-{low}", "\n".join(lines), tuple(answers))


def runs_of(state: GameState) -> str:
    return ", ".join(f"{state.setup.nickname(x)} {state.clubs[x].runs}" for x in Side)
