"""What each code on a Red-Blue card is worth, learned by walking the rules."""

from itertools import permutations

import numpy as np

from hotstove.baseball.play import How, Play
from hotstove.baseball.tactics import Tactic
from hotstove.rules.red_blue.cards import BATTER_CODES, PITCHER_CODES, PITCHERS_CARD
from hotstove.rules.red_blue.deck import SUM, SUM_AND_RED
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.fitting.learning import STATE_SHARES, TrialGame, card_of_only
from hotstove.tabletop.fitting.lines import Array
from hotstove.tabletop.odds.base_out import STATES
from hotstove.tabletop.odds.walker import Walker
from hotstove.tabletop.ruleset import Ruleset

CODES = tuple(code for code in BATTER_CODES if code != PITCHERS_CARD)
PITCHES = tuple(PITCHER_CODES)
LASTING = ("", "K", "D")  # What is left of a pitcher's code once the batter has drawn.
TEAM_RATINGS = tuple((name, rating) for name in ("DEF", "IF", "OF") for rating in (-2, -1, 0, 1, 2))
HIT_NUMBERS = (
    *("-", "2", "3", "11", "4", "10", "5", "9", "6", "8", "3 4", "3 5", "3 9", "4 5", "4 9"),
    *("3 6", "4 6", "5 6", "5 9", "6 8", "8 9", "3 5 6", "4 5 6", "4 6 8"),
)
RUN_RATINGS = range(8)
_MAN_ON_FIRST = 1


def learn(rules: Ruleset, walker: Walker) -> dict[str, Array]:
    usual = TrialGame(rules, walker)
    by_state = np.array([usual.worth_by_state(("", code, "")) for code in CODES])
    plain, never_fans = (
        STATE_SHARES @ by_state,
        TrialGame(rules, walker, {"NK": " ".join(SUM.faces)}),
    )
    lasting = [[usual.mean_worth((pitch, code, "")) for code in CODES] for pitch in LASTING[1:]]
    even = _with_bases_empty(usual)
    teams = (TrialGame(rules, walker, team_ratings={k: str(v)}) for k, v in TEAM_RATINGS)
    return {
        "code by state": by_state,
        "code": np.array([plain, *lasting]),
        "defense": np.array([_with_bases_empty(team) - even for team in teams]),
        "z": usual.mean_worth(("Z", "", "")),
        "nk": never_fans.mean_worth(("", "K", "")) - plain[CODES.index("K")],
        "rank": _ranks(rules, walker),
        "pitcher at bat": np.array([_pitcher_at_bat(rules, walker, x) for x in HIT_NUMBERS]),
        "steal": np.array([_steals(rules, walker, rating) for rating in RUN_RATINGS]),
    }


def _with_bases_empty(trial: TrialGame) -> Array:
    return np.array([[trial.worth((pitch, code, ""), 0) for code in CODES] for pitch in LASTING])


def _ranks(rules: Ruleset, walker: Walker) -> Array:
    """In each state, from how many codes a batter would move to each. -1 if no move touches it."""
    face, plus = SUM_AND_RED.faces[0], card_of_only(rules, CardKind.PITCHING, "+1")
    moves = np.zeros((len(CODES), len(CODES), STATES))
    for (here, drawn), (there, beside) in permutations(enumerate(CODES), 2):
        bands = Band((face,), drawn), Band(SUM_AND_RED.faces[1:], beside)
        grids = {CardKind.BATTING: Column("", "", SUM_AND_RED, bands), CardKind.PITCHING: plus}
        trial = TrialGame(rules, walker, grids=grids)
        for state in range(STATES):
            ((_, code, _),) = walker.verdicts(trial.at(state), Tactic.PITCH, (face, face))
            moves[here, there, state] = code == beside
    touched = moves.sum(axis=(0, 2)) + moves.sum(axis=(1, 2)) > 0
    return np.where(touched[:, None], moves.sum(axis=0), -1)


def _pitcher_at_bat(rules: Ruleset, walker: Walker, numbers: str) -> Array:
    """For each of the other pitcher's codes, how often each of a batter's comes of it."""
    shares = np.zeros((len(PITCHES), len(CODES)))
    his = card_of_only(rules, CardKind.BATTING, PITCHERS_CARD)
    for row, pitch in zip(shares, PITCHES, strict=True):
        grids = {
            CardKind.BATTING: his,
            CardKind.PITCHING: card_of_only(rules, CardKind.PITCHING, pitch),
        }
        at_bat = TrialGame(rules, walker, {"HIT": numbers}, grids).at(0)
        for (_, code, _), share in walker.verdicts(at_bat, Tactic.PITCH).items():
            if code:
                row[CODES.index(code)] += share
    return shares


def _steals(rules: Ruleset, walker: Walker, rating: int) -> float:
    """Of the tries for second that go down as a steal or an out, those that are steals."""
    runner = TrialGame(rules, walker, {"RUN": str(rating)}).at(_MAN_ON_FIRST)
    stolen = caught = 0.0
    for (play, *_), chance in walker.play(runner, Tactic.STEAL_SECOND).items():
        ways = {move.how for move in play.moves} if isinstance(play, Play) else set()
        if How.STEAL in ways:
            stolen += chance
        if How.CAUGHT_STEALING in ways:
            caught += chance
    return stolen / (stolen + caught)
