"""The odds on each thing that a manager could do now."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from hotstove.baseball.field import Base, Side
from hotstove.baseball.play import Play
from hotstove.baseball.record import Note
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import STEALS, Tactic
from hotstove.manager.base import PlayUnderWay
from hotstove.tabletop.cards.ratings import ASSUMED
from hotstove.tabletop.odds.walker import Odds
from hotstove.tabletop.play.questions import Choice, Option
from hotstove.tabletop.play.situation import Entries, Situation

if TYPE_CHECKING:
    from hotstove.manager.win_chance import WinChance  # The window must not import numpy.


class Prospect(NamedTuple):
    """The odds on a call or an option, for the side that would make it."""

    side: Side
    win: float
    gain: float  # Against a plain pitch, or against standing pat.
    success: float | None = None
    aim: str = ""  # What counts as success.


def chance_for(side: Side, home_chance: float) -> float:
    return home_chance if side is Side.HOME else 1 - home_chance


def caller(state: GameState, tactic: Tactic) -> Side:
    """The side that would make a call."""
    return state.fielding if tactic.by_defense else state.batting


def call_gain(chances: "WinChance", situation: Situation, tactic: Tactic) -> float:
    """What a call adds to its side's chance of winning, against a plain pitch."""
    side = caller(situation.state, tactic)
    pitch = chance_for(side, chances.with_batter_up(situation))
    return chance_for(side, chances.after_call(situation, tactic)) - pitch


def call_prospect(chances: "WinChance", situation: Situation, tactic: Tactic) -> Prospect:
    state, side = situation.state, caller(situation.state, tactic)
    win = chance_for(side, chances.after_call(situation, tactic))
    prospect = Prospect(side, win, call_gain(chances, situation, tactic))
    if tactic is Tactic.INTENTIONAL_WALK or (tactic.by_defense and not state.runners[2]):
        return prospect
    endings = chances.walker.play(situation, tactic)
    if tactic.by_defense:
        for note in next(iter(endings)):
            situation = situation.after(note) if isinstance(note, Note) else situation
        endings = chances.walker.play(situation, Tactic.PITCH)
    aim, met = _aim(state, tactic)
    return prospect._replace(success=_share(endings, met), aim=aim)


def _aim(state: GameState, tactic: Tactic) -> tuple[str, Callable[[Play], bool]]:
    def advance(bases: Iterable[Base]) -> Callable[[Play], bool]:
        return lambda play: (
            state.outs + play.outs < 3 and all((play.ends().get(x) or 0) > x for x in bases)
        )

    if tactic.by_defense:
        return "no run scores", lambda play: not play.scorers(state.outs)
    if tactic is Tactic.SQUEEZE:
        return "the run scores", lambda play: Base.THIRD in play.scorers(state.outs)
    if tactic is Tactic.BUNT_FOR_A_HIT:
        return "he gets on", _gets_on
    if tactic in STEALS:
        return "safe, if he goes", advance([STEALS[tactic]])
    if tactic is Tactic.DOUBLE_STEAL:
        return (
            "the lead man is safe, and nobody out",
            lambda play: not play.outs and advance(state.occupied[:1])(play),
        )
    return "the runners move up", advance([x for x in state.occupied if x is not Base.THIRD])


def _gets_on(play: Play) -> bool:
    return bool(play.ends().get(Base.PLATE)) and not play.outs


def _share(endings: Odds[Entries], met: Callable[[Play], bool]) -> float | None:
    """The chance that an aim is `met`. A foul bunt or a missed jump settles nothing."""
    plays = [
        (play, chance)
        for entries, chance in endings.items()
        if (play := next((x for x in entries if isinstance(x, Play)), None))
    ]
    total = sum(chance for _, chance in plays)
    return sum(chance for play, chance in plays if met(play)) / total if total else None


def standing_pat(choice: Choice) -> Option:
    """The option that holds the runner, makes no throw or stays on the row, or the first."""
    return next((x for x in choice.options if x.attempt is None), choice.options[0])


def option_prospects(
    chances: "WinChance", play: PlayUnderWay, choice: Choice
) -> dict[str, Prospect]:
    """The odds on each option, by key. Empty if they rest on cards that only the owner has."""
    situation, tactic, answers = play
    found = {}
    for option in choice.options:
        endings = chances.walker.rest_of_play(situation, tactic, (*answers, option.key))
        if not endings:
            return {}
        prospect = Prospect(
            choice.side, chance_for(choice.side, chances.after(situation, endings)), 0
        )
        if option.attempt and choice.side is situation.state.batting:
            prospect = prospect._replace(success=option.attempt.safe, aim="safe")
        elif option.attempt:
            prospect = prospect._replace(success=option.attempt.out, aim="out")
        elif option.cell:
            prospect = prospect._replace(success=_share(endings, _gets_on), aim="on base")
        found[option.key] = prospect
    pat = found[standing_pat(choice).key].win
    return {key: x._replace(gain=x.win - pat) for key, x in found.items()}


def rests_on_averages(situation: Situation, men: Iterable[tuple[Side, str]]) -> bool:
    """Whether a league average stands in for any of these men, or for a rating of his."""
    from_cards = (situation.kit.cards[side][player] for side, player in men)
    return any(
        cards.average
        or any(
            value.endswith(ASSUMED)
            for ratings in (cards.batting.ratings, cards.pitching.ratings)
            for value in ratings.values()
        )
        for cards in from_cards
    )
