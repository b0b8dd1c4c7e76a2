from collections import defaultdict
from dataclasses import replace
from itertools import cycle

import pytest
from pytest import approx

from hotstove.baseball.tactics import Tactic
from hotstove.manager.choices import usual_walker
from hotstove.manager.win_chance import WinChance
from hotstove.rules.fast_action.deck import NUMBER, READINGS
from hotstove.rules.red_blue.deck import SEQUENCE
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.editing.chart_edits import with_columns
from hotstove.tabletop.odds.at_bat_odds import at_bat_odds, in_whole_parts
from hotstove.tabletop.odds.walker import Walker
from tests.rules.fast_action import dugout
from tests.rules.red_blue import dugout as red_blue

DUGOUTS = pytest.mark.parametrize("staged", [dugout.Dugout, red_blue.Dugout], ids=["FA", "RB"])


def fast_action_deck(pbs, numbers):
    """Four cards with these faces, and no error on any."""
    plain = {**dugout.RULES.deck().cards[0], READINGS["error"].field: dugout.CLEAN}
    faces = zip(pbs, cycle(numbers))
    return Deck("", tuple({**plain, READINGS["pb"].field: x, NUMBER.field: y} for x, y in faces))


def test_fast_action_by_hand():
    # 3 in 4 go to the batter, where 21 is a home run and 17 a double. On the pitcher's card 17 is
    # a walk, and 21 a wild pitch, which with nobody on is drawn again: 3/8, 3/8 and 1/8, of 7/8.
    deck = fast_action_deck(("2", "12", "12", "12"), ("21", "17"))
    odds = at_bat_odds(usual_walker(deck), dugout.Dugout().session.situation)
    assert odds == approx({"Home run": 3 / 7, "Double": 3 / 7, "Walk": 1 / 7})


def test_a_deck_of_nothing_but_no_play_has_no_odds():
    deck = fast_action_deck(("2",), ("21",))
    assert at_bat_odds(usual_walker(deck), dugout.Dugout().session.situation) == {}


def test_red_blue_by_hand_with_a_row_move():
    # The batter homers on 2 and walks on 7. One pitch in 36 is a +1, which turns his 3 (2 in 36)
    # into the home run, and his 6 and 8 (10 in 36) into the walk.
    session = red_blue.Dugout(ratings={"B": "ROWS HR K K K K BB K"}).session
    cards = session.kit.cards[1]["P"]
    pitches = red_blue.column(CardKind.PITCHING, SEQUENCE, ["+1", "-"])
    session.kit.cards[1]["P"] = cards._replace(pitching=cards.pitching._replace(ranges=pitches))
    homer, walk = 1 / 36 + 2 / 36**2, 6 / 36 + 10 / 36**2
    odds = at_bat_odds(usual_walker(red_blue.RULES.deck()), session.situation)
    assert odds == approx({"Home run": homer, "Walk": walk, "Strikeout": 1 - homer - walk})


def test_odds_follow_house_rules():
    ours = red_blue.RULES.charts()
    always_hit = Column("z", "", ours["z"].reading, [Band(ours["z"].reading.faces, "HBP")])
    house, walker = with_columns(ours, ours, [always_hit]), usual_walker(red_blue.RULES.deck())

    def staged(charts, **moment):
        return red_blue.Dugout(charts=charts, **moment).session.situation

    def home_chance(charts):
        chances = WinChance(red_blue.RULES, staged(charts), walker)
        return chances.with_batter_up(staged(charts, inning=9, home=True))

    # One pitch in 36 is a Z, and nothing else on the cards hits a batter.
    assert at_bat_odds(walker, staged(house))["Hit by pitch"] == approx(1 / 36)
    assert at_bat_odds(walker, staged(ours))["Hit by pitch"] < 1 / 100
    assert home_chance(ours) != approx(home_chance(house))


class EveryFace(Walker):
    def faces(self, draw):
        return super().faces(replace(draw, by_face=True))


@DUGOUTS
def test_merging_faces_changes_no_chance(staged):
    game = staged("1-3", outs=1)
    ours, situation = usual_walker(game.rules.deck()), game.session.situation
    slow = EveryFace(ours.deck, ours.decide)
    assert slow.verdicts(situation, Tactic.PITCH) == approx(ours.verdicts(situation, Tactic.PITCH))
    for tactic in (Tactic.STEAL_SECOND, Tactic.SQUEEZE):
        assert slow.play(situation, tactic) == approx(ours.play(situation, tactic))
    likeliest = sorted(ours.verdicts(situation, Tactic.PITCH).items(), key=lambda x: -x[1])
    for verdict, _ in likeliest[1:4]:
        walks = (x.follow(situation, Tactic.PITCH, verdict) for x in (slow, ours))
        assert next(walks) == approx(next(walks))


@DUGOUTS
@pytest.mark.parametrize("outs", range(3))
def test_every_call_adds_up_to_one_in_every_state(staged, outs):
    """On the raw walk, before "no play" is left out and the rest are scaled up."""
    for bases in dugout.BASE_STATES:
        game = staged(bases, outs)
        walker, situation = usual_walker(game.rules.deck()), game.session.situation
        for tactic in (x for x in game.rules.tactics if not situation.refusal(x)):
            totals = defaultdict(float)
            for verdict, share in walker.verdicts(situation, tactic).items():
                totals[verdict] = share * sum(walker.follow(situation, tactic, verdict).values())
            assert sum(totals.values()) == approx(1), (bases, tactic)


def test_a_walk_stops_when_it_is_told_to():
    def check_cancelled():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        at_bat_odds(
            usual_walker(dugout.RULES.deck(), check_cancelled), dugout.Dugout().session.situation
        )


def test_rounded_odds_still_add_up():
    assert in_whole_parts({"a": 0.334, "b": 0.333, "c": 0.333}, 100) == {"a": 34, "b": 33, "c": 33}
