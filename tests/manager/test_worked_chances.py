"""Win chances and a review, in games where nearly everyone strikes out."""

import pytest
from pytest import approx

from hotstove.baseball.field import Side
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.manager.choices import usual_walker
from hotstove.manager.prospects import GameSoFar
from hotstove.manager.win_chance import WinChance
from hotstove.rules.red_blue.deck import SEQUENCE
from hotstove.tabletop.cards.player_cards import CardKind
from tests.rules.fast_action.dugout import BATTERS, FIELDERS
from tests.rules.red_blue.dugout import RULES, Dugout, column

HITLESS = dict.fromkeys((*BATTERS, *FIELDERS), "ROWS K")


class Game(Dugout):
    """A pitcher rated `WILD yes` walks half his batters. Any other leaves all to their cards."""

    @staticmethod
    def cards(text):
        cards = Dugout.cards(text)
        codes = [*["W"] * 18, "-"] if "WILD" in text else ["-"]
        ranges = column(CardKind.PITCHING, SEQUENCE, codes)
        return cards._replace(pitching=cards.pitching._replace(ranges=ranges))


def chances_of(game):
    opening = RULES.opening(game.session.kit, GameState.opening(game.state.setup))
    return WinChance(RULES, opening, usual_walker(RULES.deck()))


def test_the_bullpen_pitches_from_the_seventh():
    # An inning is scoreless with at most three walks before the third out. The home team never
    # scores, so it wins only if its one run stands up.
    scoreless = 1 / 2**3 + 3 / 2**4 + 6 / 2**5 + 10 / 2**6
    chances = chances_of(Game(ratings=HITLESS | dict.fromkeys(("RP", "RP2", "RP3"), "WILD yes")))
    ahead = [chances.at(Game(inning=n, score=(0, 1)).state) for n in (1, 6, 7, 8, 9)]
    assert ahead == approx([scoreless**n for n in (3, 3, 3, 2, 1)], abs=1e-4)


@pytest.mark.parametrize("side", Side)
def test_a_pinch_hitter_who_always_homers_turns_a_toss_up_into_a_win(side):
    game = Game(outs=2, inning=9, home=side is Side.HOME, ratings=HITLESS | {"PH": "ROWS HR"})
    game.change("PH 1 PH")
    game.hit("HR")
    story = GameSoFar(game.session.entries, game.session.situations)
    review = story.review(chances_of(game), [Tactic.PITCH])
    (move,), (turning_point,) = review.moves, review.turning_points
    assert (move.side, move.number, turning_point.side, turning_point.number) == (side, 0, side, 1)
    assert turning_point.gain == approx(1 / 2)
    assert (review.total(side), review.total(side.other)) == (approx(1 / 2), 0)
