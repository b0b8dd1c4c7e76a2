"""What each entry on a Fast Action card is worth, learned by walking the rules."""

from dataclasses import replace

import numpy as np

from hotstove.baseball.field import FIELD
from hotstove.baseball.play import Play
from hotstove.baseball.tactics import Tactic
from hotstove.rules.fast_action.at_bat import draw_stuff
from hotstove.rules.fast_action.cards import SCALES
from hotstove.rules.fast_action.table import GameTable
from hotstove.tabletop.cards.player_cards import BATTING, PITCHING
from hotstove.tabletop.fitting.learning import TrialGame, card_of_only
from hotstove.tabletop.fitting.lines import Array
from hotstove.tabletop.odds.walker import Walker
from hotstove.tabletop.questions import Draw
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.situation import Situation, Verdict

BATTERS = ("1B8", "2B8", "3B8", "HR", "K", "W", "HPB")  # One result for each that a fit counts.
PITCHERS = ("1B8", "K", "W")
WILD = ("WP", "PB", "BK")
OUT_TYPES = ("P", "RN", "RP")  # The side that he bats from changes only who fields the ball.
CD_RATINGS = ("0", "1", "2")
READ = ("K", "W", "BD", "CD", "Z")  # In a trial the pitcher's card is all K, and the batter's W.
_TYPICAL_E = 4
_OUTFIELD_HITS: list[Verdict] = [(f"1B{field}", "batter") for field in "789"]


def learn(rules: Ruleset, walker: Walker) -> dict[str, Array]:
    def worth(result: str, ratings: dict[str, str]) -> Array:
        return TrialGame(rules, walker, ratings).mean_worth((result, ""))

    return {
        "batter": np.array([worth(result, {}) for result in BATTERS]),
        "pitcher": np.array([worth(result, {}) for result in PITCHERS]),
        "wild": np.array([worth(result, {}) for result in WILD]),
        "out": np.array([worth("OUT", {"CHT": kind}) for kind in OUT_TYPES]),
        "bd": np.array([worth("BD", {"BD": rating}) for rating in SCALES["BD"]]),
        "cd": np.array([worth("CD", {"CD": rating}) for rating in CD_RATINGS]),
        "z": worth("Z", {}),
        "z by e": _z_by_e(rules, walker),
        "read": np.array([_cards_read(rules, walker, pb) for pb in SCALES["PB"]]),
        "e grades": _e_grades(rules, walker),
        "errors": np.array(
            [_errors(rules, walker, [("OUT", "")]), _errors(rules, walker, _OUTFIELD_HITS)]
        ),
    }


def _z_by_e(rules: Ruleset, walker: Walker) -> Array:
    """What each E rating of the fielders adds to a Z, on which poor ones let hits through."""
    usual = TrialGame(rules, walker).worth(("Z", ""), 0)
    trials = (TrialGame(rules, walker, {"E": grade}) for grade in SCALES["E"])
    return np.array([trial.worth(("Z", ""), 0) - usual for trial in trials])


def _cards_read(rules: Ruleset, walker: Walker, pb: str) -> Array:
    """How often each of READ comes up for a starter and for a reliever, whatever his stuff."""
    grids = {
        PITCHING: card_of_only(rules, PITCHING, "K"),
        BATTING: card_of_only(rules, BATTING, "W"),
    }
    starter = TrialGame(rules, walker, {"PB": pb}, grids).at(0)
    away, home = (replace(club, pitchers=("", *club.pitchers)) for club in starter.state.clubs)
    reliever = rules.opening(starter.kit, replace(starter.state, clubs=(away, home)))
    return np.array([_over_stuff(walker, starter), _over_stuff(walker, reliever)])


def _over_stuff(walker: Walker, fresh: Situation) -> Array:
    shares, table = np.zeros(len(READ)), GameTable.opening(fresh.kit, fresh.state)
    days = walker.walk(fresh.state, lambda: draw_stuff(table, table.outing))
    for (stuff,), chance in days.items():
        for (result, _), share in walker.verdicts(fresh.after(stuff), Tactic.PITCH).items():
            shares[READ.index(result)] += chance * share
    return shares


def _e_grades(rules: Ruleset, walker: Walker) -> Array:
    """How often each E rating errs, in steps of which a typical one has as many as its number."""
    checks = (Draw(rules.charts()["error-check"][f"E{grade}"]) for grade in SCALES["E"])
    chances = [
        sum(share for face, share in walker.faces(check).items() if check.result(face) == "error")
        for check in checks
    ]
    return np.array([chance * _TYPICAL_E / chances[_TYPICAL_E] for chance in chances])


def _errors(rules: Ruleset, walker: Walker, verdicts: list[Verdict]) -> Array:
    """The errors that one grade of E costs at each position, on one of these results."""
    situation, errors = TrialGame(rules, walker, {"E": str(_TYPICAL_E)}).at(0), np.zeros(len(FIELD))
    for verdict in verdicts:
        for entries, chance in walker.follow(situation, Tactic.PITCH, verdict).items():
            for misplay in (x for play in entries if isinstance(play, Play) for x in play.errors):
                errors[FIELD.index(misplay.fielder)] += chance
    return errors / _TYPICAL_E / len(verdicts)
