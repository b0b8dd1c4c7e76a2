"""The game ends as the winning run scores, so the last play is cut short. Rule 9.06(f)."""

from hotstove.baseball.play import HIT_BASES, HITS, Event, Move, Play
from hotstove.baseball.state import GameState, Stage
from hotstove.baseball.terms import Base


def cut_short(state: GameState | Stage, play: Play) -> Play:
    """`play` as it goes in the book: nobody gets more bases than the winning runner needed."""
    needed = state.runs_to_win
    if needed is None or play.event is Event.HOME_RUN:
        return play
    scorers = sorted(play.scorers(state.outs), reverse=True)
    if len(scorers) < needed:
        return play

    winner = scorers[needed - 1]
    bases = Base.HOME - winner
    last_leg = max(n for n, move in enumerate(play.moves) if move.runner is winner)
    reached: dict[Base, Base] = {}
    moves: list[Move] = []
    for number, move in enumerate(play.moves):
        if move.runner < winner:
            stretching = play.event in HIT_BASES and move.out
            if stretching and number > last_leg:
                continue
            if not move.out:
                move = move._replace(to=min(move.to, move.runner.plus(bases)))
                if move.to == reached.get(move.runner):
                    continue
                reached[move.runner] = move.to
        moves.append(move)

    event = HITS[min(HIT_BASES[play.event], bases) - 1] if play.event in HIT_BASES else play.event
    return play._replace(event=event, moves=tuple(moves))
