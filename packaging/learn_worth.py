"""Walks each game's rules, and writes what its card entries are worth to resources/GAME/worth.json.

Run it after changing a rule, a chart or the deck: python packaging/learn_worth.py [GAME ...]
Then run packaging/build_stand_ins.py.
"""

import json
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import permutations

import numpy as np

from hotstove.baseball.field import FIELD, FIRST
from hotstove.baseball.play import BATTER_STAYS, Ball, Event, How, Mark, Play
from hotstove.baseball.record import Setup
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.team import LeagueRules, Lineup, Player, Spot, Team
from hotstove.bundled import resource
from hotstove.manager.choices import usual_walker
from hotstove.rules import RULESETS
from hotstove.rules.fast_action.at_bat import draw_stuff
from hotstove.rules.fast_action.cards import SCALES
from hotstove.rules.fast_action.making.number_fit import BATTERS, OUT_TYPES, PITCHERS, WILD
from hotstove.rules.fast_action.table import GameTable
from hotstove.rules.red_blue.cards import PITCHERS_CARD
from hotstove.rules.red_blue.deck import SUM, SUM_AND_RED
from hotstove.rules.red_blue.making.matchup import (
    CODES,
    HIT_NUMBERS,
    LASTING,
    PITCHES,
    TEAM_RATINGS,
)
from hotstove.tabletop.cards.player_cards import (
    BATTING,
    GLOVES,
    PITCHING,
    Card,
    CardKind,
    PlayerCards,
)
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.fitting import lines
from hotstove.tabletop.fitting.learning import FILE, STATE_SHARES
from hotstove.tabletop.fitting.lines import Array
from hotstove.tabletop.odds.base_out import STATES, at_base_out
from hotstove.tabletop.odds.walker import Odds, Walker
from hotstove.tabletop.questions import Draw
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.situation import Entries, Kit, Situation, Verdict

_OUTCOMES = {
    Event.SINGLE: lines.SINGLE,
    Event.DOUBLE: lines.DOUBLE,
    Event.TRIPLE: lines.TRIPLE,
    Event.HOME_RUN: lines.HOMER,
    Event.WALK: lines.WALK,
    Event.HIT_BY_PITCH: lines.HIT_BATTER,
    Event.STRIKEOUT: lines.STRIKEOUT,
    Event.ERROR: lines.ON_ERROR,
    Event.WILD_PITCH: lines.WILD_PITCH,
    Event.PASSED_BALL: lines.PASSED_BALL,
    Event.BALK: lines.BALK,
}


def line_of(endings: Odds[Entries]) -> Array:
    """The line that a play's endings add up to."""
    line = [0.0] * lines.OUTCOMES
    for entries, chance in endings.items():
        for play in (entry for entry in entries if isinstance(entry, Play)):
            if play.event not in BATTER_STAYS:
                line[lines.TURN] += chance
            if play.event in _OUTCOMES:
                line[_OUTCOMES[play.event]] += chance
            elif Mark.SACRIFICE in play.marks:
                line[lines.SAC_FLY] += chance
            elif play.outs > 1 and play.ball is Ball.GROUNDER:
                line[lines.DOUBLE_PLAY] += chance
    return np.array(line)


class TrialGame:
    """A game on the Replay preset between clubs of one ordinary man, but for `ratings`."""

    def __init__(
        self,
        rules: Ruleset,
        walker: Walker,
        ratings: Ratings | None = None,
        grids: Mapping[CardKind, Column] | None = None,
        team_ratings: Ratings | None = None,
    ) -> None:
        self._rules, self._walker = rules, walker
        given = ratings or {}

        def rated(card: str) -> dict[str, str]:
            return {name: given.get(name, x) for name, x in rules.ordinary_ratings(card).items()}

        def card(kind: CardKind) -> Card:
            plain = card_of_only(rules, kind, next(iter(rules.layouts[kind].results)))
            return Card(rated(kind), (grids or {}).get(kind, plain))

        gloves = {glove: rated(glove) for glove in GLOVES}
        cards = PlayerCards(card(CardKind.BATTING), card(CardKind.PITCHING), gloves)
        club, team = dict.fromkeys((at.code for at in FIELD), cards), team_ratings or {}
        switches = rules.preset("replay").switches
        self._kit = Kit(
            cards=(club, club),
            profiles=({}, {}),
            charts=rules.charts(),
            switches=switches,
            team_ratings=(team, team),
        )

    def at(self, state: int) -> Situation:
        return self._rules.opening(self._kit, _states()[state])

    def worth(self, verdict: Verdict, state: int) -> Array:
        return line_of(self._walker.follow(self.at(state), Tactic.PITCH, verdict))

    def worth_by_state(self, verdict: Verdict) -> Array:
        return np.array([self.worth(verdict, state) for state in range(STATES)])

    def mean_worth(self, verdict: Verdict) -> Array:
        worth: Array = STATE_SHARES @ self.worth_by_state(verdict)
        return worth


def card_of_only(rules: Ruleset, kind: CardKind, result: str) -> Column:
    """A card with one result on every face."""
    reading = rules.card_readings[0]
    return Column(kind, "", reading, [Band(reading.faces, result)])


@cache
def _states() -> list[GameState]:
    team = Team("", "", "", {at.code: Player(at.code, "", at.code) for at in FIELD})
    lineup = Lineup(tuple(Spot(at.code, at) for at in reversed(FIELD)), FIELD[0].code)
    opening = GameState.opening(Setup((team, team), (lineup, lineup), LeagueRules()))
    return [at_base_out(opening, state) for state in range(STATES)]


# Fast Action

CD_RATINGS = ("0", "1", "2")
READ = ("K", "W", "BD", "CD", "Z")  # In a trial the pitcher's card is all K, and the batter's W.
_TYPICAL_E = 4
_OUTFIELD_HITS: list[Verdict] = [(f"1B{field}", "batter") for field in "789"]


def learn_fast_action(rules: Ruleset, walker: Walker) -> dict[str, Array]:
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
        "steal": np.array([[_steal(rules, walker, sp, t) for t in "ABC"] for sp in SCALES["SP"]]),
        "e grades": _e_grades(rules, walker),
        "errors": np.array(
            [_errors(rules, walker, [("OUT", "")]), _errors(rules, walker, _OUTFIELD_HITS)]
        ),
    }


def _steal(rules: Ruleset, walker: Walker, speed: str, arm: str) -> Array:
    """The steals, the men caught stealing and the errors that come of one call to steal second."""
    runner, counts = (
        TrialGame(rules, walker, {"SP": speed, "T": arm}).at(_MAN_ON_FIRST),
        np.zeros(3),
    )
    counts[:2] = runner.steal_record(FIRST)
    for (play, *_), chance in walker.play(runner, Tactic.STEAL_SECOND).items():
        counts[2] += chance * len(play.errors) if isinstance(play, Play) else 0
    return counts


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


# Red-Blue

RUN_RATINGS = range(8)
_MAN_ON_FIRST = 1


def learn_red_blue(rules: Ruleset, walker: Walker) -> dict[str, Array]:
    usual = TrialGame(rules, walker)
    by_state = np.array([usual.worth_by_state(("", code, "")) for code in CODES])
    plain = STATE_SHARES @ by_state
    never_fans = TrialGame(rules, walker, {"NK": " ".join(SUM.faces)})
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


LEARNERS = {"fast-action": learn_fast_action, "red-blue": learn_red_blue}


def _for_json(table):
    if isinstance(table, list):
        return [_for_json(part) for part in table]
    return int(table) if table == int(table) else table


def write(game):
    rules = RULESETS[game]
    tables = LEARNERS[game](rules, usual_walker(rules.deck()))
    rows = (
        f'"{name}":{json.dumps(_for_json(table.round(6).tolist()), separators=(",", ":"))}'
        for name, table in tables.items()
    )
    resource(game, FILE).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    for game in sys.argv[1:] or RULESETS:
        write(game)
