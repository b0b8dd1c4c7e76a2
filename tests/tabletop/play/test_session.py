"""Undo, redo and resuming, with real shuffles."""

from collections import Counter

import pytest

from hotstove.baseball.tactics import Tactic
from hotstove.errors import IllegalMove
from hotstove.game.commands import MakeCall, Proceed
from hotstove.game.game import Game
from hotstove.tabletop.deck import Deck, DrawPile
from hotstove.tabletop.play.session import Need, Session
from tests.files.example_games import play_until
from tests.rules.fast_action.dugout import RULES, Dugout


def new_game(seed=7, deck=None):
    pile = DrawPile(deck or RULES.deck(), seed)
    return Game(Dugout(switches=RULES.preset(None).switches, pile=pile).session)


def moment(session):
    return session.record, session.drawn, session.trail, session.need


def reopened(old, journal=None):
    pile = DrawPile(old.pile.deck, old.pile.seed, old.pile.shuffles)
    return Session(
        old.rules, old.setup, old.kit, pile, old.entries, journal or old.journal, old.cursor
    )


def test_undo_goes_back_to_the_first_pitch_and_redo_to_the_last():
    game = new_game()
    game.card_at_a_time = True
    session, moments = game.session, [moment(game.session)]
    while not session.state.over:
        game.do(Proceed())
        moments.append(moment(session))
    for expected in moments[-2::-1]:
        session.undo()
        assert moment(session) == expected
    assert not session.can_undo
    for expected in moments[1:]:
        session.redo()
        assert moment(session) == expected
    assert not session.can_redo


def test_the_same_cards_come_again_and_only_a_different_step_forgets_the_future():
    game = play_until(new_game(), lambda session: session.state.inning == 8)
    record = game.session.record
    while game.session.can_undo:
        game.session.undo()
    game.do(Proceed())
    assert game.session.can_redo
    play_until(game, lambda session: not session.can_redo)
    assert game.session.record == record

    while game.session.cursor > 10 or game.session.need is not Need.CALL:
        game.session.undo()
    game.do(MakeCall(Tactic.INTENTIONAL_WALK))
    assert not game.session.can_redo
    assert len(game.session.entries) == game.session.played


def test_a_game_reopens_at_every_card():
    game = new_game()
    game.card_at_a_time = True
    needs = set()
    for _ in range(200):
        game.do(Proceed())
        again = reopened(game.session)
        assert (moment(again), again.restarted) == (moment(game.session), False)
        needs.add(again.need)
    assert needs >= {Need.CALL, Need.DRAW, Need.CHOICE}


@pytest.mark.parametrize(
    "change", [{"answers": ("no such face",)}, {"tactic": "squeeze"}, {"tactic": None}]
)
def test_answers_that_no_longer_fit_restart_that_one_play(change):
    game = new_game()
    game.do(Proceed())
    game.do(Proceed())
    before = moment(game.session)
    game.card_at_a_time = True
    game.do(Proceed())
    *earlier, last = game.session.journal
    again = reopened(game.session, [*earlier, last._replace(**change)])
    assert (again.restarted, moment(again)) == (True, before)


def test_a_move_out_of_turn_is_refused():
    game = Dugout("1--")
    with pytest.raises(IllegalMove, match="No play is under way"):
        game.session.draw()
    game.begin("2", "12")
    with pytest.raises(IllegalMove, match="manager must decide"):
        game.session.draw()
    with pytest.raises(IllegalMove, match="'slide' is not one of the choices"):
        game.session.choose("slide")


def test_a_deck_that_gives_no_result_is_refused_and_nothing_is_lost():
    pile = DrawPile(Deck("All BD", ({"PB": "BD"},)), 1)
    game = Game(Dugout(pile=pile).session)
    with pytest.raises(IllegalMove, match="nothing but 'no play'"):
        game.do(Proceed())
    assert (game.session.need, game.session.drawn) == (Need.CALL, 0)


def test_a_deck_deals_each_card_once_and_is_then_shuffled_again():
    pile = DrawPile(RULES.deck(), 1)
    deals = [[pile.card(n)["Random"] for n in range(start, start + 320)] for start in (0, 320)]
    assert all(set(Counter(deal).values()) == {5} for deal in deals)
    assert deals[0] != deals[1]
    assert (pile.left(0), pile.left(321)) == (320, 319)


def test_dice_have_no_memory_but_undo_is_no_new_roll():
    dice = RULES.deck()._replace(dice=True)
    pile = DrawPile(dice, 1)
    assert len(set(Counter(pile.card(n)["Random"] for n in range(320)).values())) > 3
    game = new_game(deck=dice)
    for _ in range(10):
        game.do(Proceed())
    before = moment(game.session)
    game.session.undo()
    game.do(Proceed())
    assert moment(game.session) == before
