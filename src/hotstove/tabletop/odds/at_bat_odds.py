"""The exact chance of each result of an at-bat, in a scorer's words."""

from collections import defaultdict

from hotstove.baseball.play import BATTER_STAYS, Ball, Event, Mark, Play
from hotstove.baseball.record import Note
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.odds.walker import Odds, Walker
from hotstove.tabletop.situation import Entries, Situation

_NAMES = {
    Event.SINGLE: "Single",
    Event.DOUBLE: "Double",
    Event.TRIPLE: "Triple",
    Event.HOME_RUN: "Home run",
    Event.WALK: "Walk",
    Event.INTENTIONAL_WALK: "Walk",
    Event.HIT_BY_PITCH: "Hit by pitch",
    Event.INTERFERENCE: "Interference",
    Event.ERROR: "Reaches on an error",
    Event.STRIKEOUT: "Strikeout",
}
RUNNER_OUT = "Runner out to end the inning"
GAME_OVER = "Game ends with him at bat"
RESULTS = (
    *dict.fromkeys(_NAMES.values()),
    *("Ground out", "Fly out", "Fielder's choice", "Double play", "Sacrifice fly"),
    *("Sacrifice bunt", RUNNER_OUT, GAME_OVER),
)


def result_of(play: Play) -> str:
    """One of RESULTS, for a play that ends the batter's turn."""
    if Mark.SACRIFICE in play.marks:
        return "Sacrifice bunt" if Mark.BUNT in play.marks else "Sacrifice fly"
    if play.event in _NAMES:
        return _NAMES[play.event]
    if play.outs > 1:
        return "Double play"
    if play.event is Event.FIELDERS_CHOICE:
        return "Fielder's choice"
    return "Ground out" if play.ball is Ball.GROUNDER else "Fly out"


def at_bat_odds(walker: Walker, situation: Situation) -> Odds[str]:
    """The chance of each of RESULTS, through any wild pitch or balk to the end of his turn."""
    known: dict[object, Odds[str]] = {}

    def ends(now: Situation, seen: frozenset[str]) -> Odds[str]:
        """`seen` are the kinds of thing that have happened to him so far, such as a balk."""
        here = (now.state.runners, now.state.outs, seen)
        if here in known:
            return known[here]
        odds: Odds[str] = defaultdict(float)
        for entries, chance in walker.play(now, Tactic.PITCH).items():
            if result := _ending(now, entries):
                odds[result] += chance
                continue
            after = now
            for entry in entries:
                if isinstance(entry, Play | Note):
                    after = after.after(entry)
            since = seen | {x.kind for x in entries if isinstance(x, Note) and not x.value}
            since |= {x.event for x in entries if isinstance(x, Play) and x.event is Event.BALK}
            # What changes nothing is like a "no play": the rest share its chance.
            if (after.state.runners, after.state.outs, since) != here:
                for result, share in ends(after, since).items():
                    odds[result] += chance * share
        total = sum(odds.values())
        known[here] = {result: chance / total for result, chance in odds.items()}
        return known[here]

    odds = ends(situation, frozenset())
    return {result: odds[result] for result in RESULTS if odds.get(result)}


def _ending(situation: Situation, entries: Entries) -> str | None:
    state = situation.state
    for play in (entry for entry in entries if isinstance(entry, Play)):
        if play.event not in BATTER_STAYS:
            return result_of(play)
        state = state.after(play)
    if state.over and state.outs < 3:
        return GAME_OVER
    return RUNNER_OUT if state.over or state.batting is not situation.state.batting else None


def in_whole_parts(odds: Odds[str], parts: int) -> dict[str, int]:
    """Chances as whole shares of `parts` that add up: the largest remainders round up."""
    whole = {result: int(chance * parts) for result, chance in odds.items()}
    by_remainder = sorted(odds, key=lambda result: whole[result] - odds[result] * parts)
    for result in by_remainder[: parts - sum(whole.values())]:
        whole[result] += 1
    return whole
