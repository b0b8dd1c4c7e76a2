"""Writes a play in the fewest keys that `read_play` reads back."""

from collections.abc import Iterator

from hotstove.baseball.field import fielder_chain, without_repeats
from hotstove.baseball.play import HIT_BASES, Ball, Event, Mark, Move, Play
from hotstove.baseball.record import EARNED
from hotstove.baseball.scoring.rbi import batted_in
from hotstove.baseball.state import GameState
from hotstove.errors import BadInput
from hotstove.notation.event_syntax import BALL_SIGNS, BASE_SIGNS
from hotstove.notation.event_writer import write_play
from hotstove.notation.shorthand_reader import read_play

_WORDS = {
    Event.STRIKEOUT: ("k", "kwp", "kpb"),
    Event.WALK: ("w",),
    Event.INTENTIONAL_WALK: ("i",),
    Event.HIT_BY_PITCH: ("hp",),
    Event.INTERFERENCE: ("c",),
    Event.WILD_PITCH: ("wp",),
    Event.PASSED_BALL: ("pb",),
    Event.BALK: ("bk",),
    Event.RUNNING: ("sb", "cs", "po", "ds", "di", "sb3", "sbh"),
}


def shortest_shorthand(play: Play, state: GameState) -> str:
    """The shortest text that keeps all that is scored, and the fielder. Colour is let go."""
    runs = {man: (EARNED, batted_in(state, play, man)[0]) for man in play.scorers(state.outs)}
    event = write_play(play, state.occupied, runs)
    whole = event if "." in event or "/" in event else f"{event}."
    texts = [
        text
        for word in dict.fromkeys(_words(play, event))
        for text in _with_moves(word, play, state)
    ]
    texts.sort(key=len)
    return next((x for x in texts if len(x) < len(whole) and _gives(x, play, state)), whole)


def _words(play: Play, event: str) -> Iterator[str]:
    fielder = f"{play.fielder:d}" if play.fielder else ""
    yield from _WORDS.get(play.event, ())
    if play.event in HIT_BASES:
        yield "sdth"[HIT_BASES[play.event] - 1] + fielder
    basic = event.partition(".")[0].partition("/")[0].lower()
    if basic.count("(") == basic.count(")"):
        yield basic
    if play.event is Event.RUNNING:
        yield basic.replace("(", "").replace(")", "")
    if play.event is Event.ERROR:
        yield f"{basic}t"
    if play.event in (Event.OUT, Event.FIELDERS_CHOICE):
        relay = without_repeats(x for move in play.moves for x in move.fielders)
        chain = fielder_chain(relay, between="")
        ball = "b" if Mark.BUNT in play.marks else BALL_SIGNS[play.ball or Ball.GROUNDER].lower()
        for fielders in (chain, fielder):
            yield from (fielders, f"{ball}{fielders}", f"{fielders}dp", f"fc{fielders}")


def _with_moves(word: str, play: Play, state: GameState) -> Iterator[str]:
    yield from (word + nudges for nudges in ("", "+", "-", "++", "--"))
    if play.errors:
        error = play.errors[-1]
        yield f"{word} e{error.fielder:d}{'t' if error.throwing else ''}"
    try:
        usual = read_play(word, state).ends()
    except BadInput:
        return
    last = {move.runner: move for move in play.moves}
    moves = []
    for man in sorted({*usual, *last}, reverse=True):
        move = last.get(man, Move(man, man))
        if usual.get(man, man) != play.ends().get(man, man):
            out, chain = "x" if move.out else "", fielder_chain(move.fielders, between="")
            moves.append(f"{BASE_SIGNS[man]}{out}{BASE_SIGNS[move.to]}{chain}".lower())
    yield " ".join((word, *moves))


def _scored(play: Play, state: GameState) -> object:
    return (
        play.event,
        play.fielder,
        frozenset(play.moves),
        play.errors,
        Mark.SACRIFICE in play.marks,
        Mark.NO_DOUBLE_PLAY in play.marks,
        play.grounded_into_double_play,
        frozenset(play.scorers(state.outs)),
    )


def _gives(text: str, play: Play, state: GameState) -> bool:
    try:
        read = read_play(text, state)
    except BadInput:
        return False
    same_ball = play.event is not Event.OUT or play.ball in (None, read.ball)
    return same_ball and _scored(read, state) == _scored(play, state)
