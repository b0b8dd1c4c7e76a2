"""Reads what is typed for a correction, and says what it would come to."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hotstove.baseball.field import Position
from hotstove.baseball.play import Ball, Play
from hotstove.baseball.record import Entry, Substitution
from hotstove.baseball.state import BASES_EMPTY, GameState
from hotstove.errors import BadInput, IllegalMove
from hotstove.game.roster_changes import with_newcomer
from hotstove.game.scorekeeping import pitchers_of, preview_entry
from hotstove.notation.shorthand_reader import rulings_in
from hotstove.notation.shorthand_writer import shortest_shorthand
from hotstove.tabletop.play import corrections
from hotstove.tabletop.play.journal import Draft
from hotstove.tabletop.play.session import Session
from hotstove.ui.game.prompts import runs_of


class Proposal(NamedTuple):
    """A correction that has been typed and not yet made."""

    words: str
    draft: Draft
    session: Session  # Another, if a man joins the roster for it.


def state_at(session: Session, number: int) -> GameState:
    """The state that something typed at that place would find."""
    state = session.situations[number].state
    placed = state.runner_to_place()
    return state.after(placed) if placed else state


def propose(session: Session, number: int, text: str, inserting: bool) -> Proposal:
    """Reads a correction. Raises HotStoveError, with a sentence for the typist."""
    session = session.whole()
    state = state_at(session, number)
    if state.over:
        raise IllegalMove("The game is over by then. Correct one of the plays before.")
    seen = preview_entry(state, text, pitchers_of(session.kit))
    entry = seen.entry
    plays = sum(isinstance(x, Play) for x in session.entries[:number])
    rulings = list(rulings_in(text, state, plays + 1)) if isinstance(entry, Play) else []
    for newcomer in seen.newcomers:
        session = with_newcomer(session, *newcomer)
    correct = corrections.inserted if inserting else corrections.edited
    draft = correct(session, number, *filter(None, [seen.hurt]), entry, *rulings)
    words = f"{seen.words}\n{seen.summary}" if isinstance(entry, Play) else seen.summary
    return Proposal(words, draft, session)


def halves_ahead(session: Session) -> int:
    """How many half-innings later than the present the first held entry was made for."""
    state = session.state
    if state.over or not (session.held and session.held[0].inning):
        return 0
    then = replace(state, inning=session.held[0].inning, batting=session.held[0].batting)
    return 2 * (then.inning - state.inning) + then.bottom - state.bottom


def as_typed(state: GameState, entry: Entry | None) -> str:
    """An entry in shorthand. Of a play that has become impossible, only what the batter did."""
    if isinstance(entry, Substitution):
        return _change(state, entry)
    if isinstance(entry, Play) and not state.over:
        with suppress(BadInput):
            state.after(entry)
            return shortest_shorthand(entry, state)
        alone = entry._replace(moves=tuple(x for x in entry.moves if not x.runner), marks=())
        if alone.moves and alone.outs == entry.outs:
            return shortest_shorthand(alone, replace(state, runners=BASES_EMPTY, outs=0))
        if entry.outs and entry.ball is Ball.GROUNDER and entry.fielder:
            # With no runner to force, the play is at first.
            return "3u" if entry.fielder is Position.FIRST_BASE else f"{entry.fielder:d}3"
    return ""


def _change(state: GameState, substitution: Substitution) -> str:
    players, parts = state.setup.teams[substitution.side].players, []
    order = state.clubs[substitution.side].lineup.order
    for player, slot, position in substitution.changes:
        code, replaced = position.code.lower(), order[slot - 1].player
        if position is Position.PINCH_RUNNER and replaced in state.runners:
            code += str(state.runners.index(replaced) + 1)
        place = f" {slot}" if slot and len(substitution.changes) > 1 else ""
        parts.append(f"{code} {players[player].name if player in players else ''}{place}")
    return ", ".join(parts)


def scene(state: GameState) -> str:
    """The inning, the outs, the runners and the men up, in words."""
    if state.over:
        return _status(state)
    outs = ("Nobody", "One", "Two")[state.outs]
    on = ", ".join(f"{state.runner_name(x)} on {x.word}" for x in state.occupied[::-1])
    batter, pitcher = state.name(state.batting, state.batter), state.pitcher
    return (
        f"{state.half}, {outs.lower()} out, {on or 'bases empty'}. "
        f"{batter} is up against {state.name(state.fielding, pitcher)}."
    )


def _status(state: GameState) -> str:
    return f"{state.status}: {runs_of(state)}."


def outcome(session: Session, draft: Draft) -> str:
    """What a correction does to the entries after it, in words."""
    if draft.held:
        waiting = "1 later entry" if len(draft.held) == 1 else f"{len(draft.held)} later entries"
        return f"{waiting} will be held for you to repair. None is lost."
    state = session.situations_of(draft.entries)[-1].state
    return f"All that follows fits. {_status(state)}"
