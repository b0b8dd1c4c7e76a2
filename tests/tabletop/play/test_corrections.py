from contextlib import suppress
from random import Random

import pytest

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.lineups import pinch, substitution_to, with_pitcher
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.play import Ball, Event, How, Mark, Move, Play
from hotstove.baseball.record import Note, Overruling, PlacedRunner, Substitution, Topic
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import walk_record
from hotstove.baseball.team import LeagueRules
from hotstove.errors import IllegalMove
from hotstove.files.records import games_at
from hotstove.game.commands import Overrule, Proceed
from hotstove.game.game import Game, take_over
from hotstove.game.seats import COMPUTERS
from hotstove.league.games.real_game import watch
from hotstove.league.games.start import computer_game
from hotstove.rules import RULESETS
from hotstove.tabletop.play import corrections as fix
from hotstove.tabletop.play import journal
from hotstove.tabletop.play.session import Need, Session
from hotstove.tabletop.play.ways import Way
from tests.files.example_games import in_mid_play, moment, new_game, play_until, reopened, saved
from tests.league.games.random_manager import random_game

PLATE, FIRST, SECOND, THIRD, HOME = Base
K = Play(Event.STRIKEOUT, (Move(PLATE, FIRST, out=True, fielders=(Position.CATCHER,)),))
SINGLE = Play(Event.SINGLE, (Move(PLATE, FIRST),), Position.LEFT_FIELD)
TRIPLE = Play(Event.TRIPLE, (Move(PLATE, THIRD),), Position.LEFT_FIELD)
HOMER = Play(Event.HOME_RUN, (Move(PLATE, HOME),), Position.LEFT_FIELD)
STEAL = Play(Event.RUNNING, (Move(FIRST, SECOND, How.STEAL),))


def scored(*entries, innings=9, runner=False):
    old = new_game().session
    setup = old.setup._replace(rules=LeagueRules(automatic_runner=runner, innings=innings))
    session = Session(old.rules, setup, old.kit, old.pile, way=Way.SCORE)
    for entry in entries:
        session.enter(entry(session.state) if callable(entry) else entry)
        session.bookmark()
    return session


def relief(state, which=0):
    side = state.fielding
    lineup = with_pitcher(state.defense.lineup, state.bench(side)[-1 - which])
    return substitution_to(state, side, lineup)


def events(session):
    return [x.event for x in session.record.entries if isinstance(x, Play)]


def test_an_edit_keeps_the_cards_and_scores_what_follows_again():
    game = new_game()
    game.play_out()
    session = game.session
    number, old = next(
        (n, x)
        for n, x in enumerate(session.entries)
        if isinstance(x, Play) and x.event is Event.SINGLE
    )
    hits, drawn = sum(x.total("H") for x in score(session.record).sides), session.drawn
    session.rewrite(fix.edited(session, number, old._replace(event=Event.ERROR, trail=())))
    assert sum(x.total("H") for x in score(session.record).sides) == hits - 1
    assert (session.state.over, session.held, session.drawn) == (True, (), drawn)
    *cards, mark = session.entries[number].trail
    assert tuple(cards) == old.trail
    assert "Corrected by hand. It was: " in mark.words


def test_a_play_that_has_become_impossible_is_held_and_follows_once_it_fits():
    session = scored(SINGLE, STEAL, K)
    session.rewrite(fix.edited(session, 0, K))
    assert ([x.entry for x in session.held], session.need) == ([STEAL, K], Need.REPAIR)
    assert fix.first_conflict(session) == ("Nobody is on first.", None)
    for move in (lambda: fix.accepted(session), lambda: session.enter(K)):
        with pytest.raises(IllegalMove):
            move()
    with pytest.raises(IllegalMove, match="held"):
        Game(session, COMPUTERS).do(Proceed())
    session.rewrite(fix.deleted(session, 1))
    assert (events(session), session.need) == (["strikeout"] * 2, Need.CALL)


def test_a_play_that_falls_to_another_batter_waits_for_his_word():
    session = scored(K, HOMER, HOMER)
    first, second, _ = (session.setup.lineups[0].order[n].player for n in range(3))
    session.rewrite(fix.deleted(session, 0))
    reason = fix.first_conflict(session).reason
    assert all(session.state.name(Side.AWAY, man) in reason for man in (first, second))
    session.rewrite(fix.accepted(session))
    assert (session.played, len(session.held)) == (1, 1)
    session.rewrite(fix.accepted(session, every=True))
    lines = score(session.record).sides[0].lines
    assert [lines[man].stats["HR"] for man in (first, second)] == [1, 1]


def test_inserting_what_was_missing_lets_the_rest_follow():
    session = scored(K, K, K, HOMER, K)
    session.rewrite(fix.edited(session, 2, SINGLE))
    assert "bottom of the 1st" in fix.first_conflict(session).reason
    caught = Play(Event.RUNNING, (Move(FIRST, SECOND, How.CAUGHT_STEALING, out=True),))
    session.rewrite(fix.inserted(session, 3, caught))
    assert (session.held, session.played, session.state.clubs[1].runs) == ((), 6, 1)


def test_a_forgotten_pinch_runner_and_a_forgotten_reliever():
    session = scored(SINGLE, STEAL)
    state = session.situations[1].state
    session.rewrite(fix.inserted(session, 1, pinch(state, FIRST, state.bench(Side.AWAY)[0])))
    assert "Its runner was" in fix.first_conflict(session).reason
    session.undo()
    session.rewrite(fix.inserted(session, 1, relief(state)))
    assert "on the mound" in fix.first_conflict(session).reason


def test_a_finished_game_may_be_unfinished_or_end_sooner():
    session = scored(K, K, K, K, HOMER, innings=1)
    session.rewrite(fix.edited(session, 4, K))
    assert (session.state.over, session.need) == (False, Need.CALL)
    session.undo()
    session.rewrite(fix.edited(session, 3, HOMER))
    assert (session.state.over, session.need) == (True, Need.REPAIR)
    assert fix.first_conflict(session).reason == "The game is already over."
    session.rewrite(fix.without_held(session))
    assert session.need is Need.NOTHING


def test_a_hit_that_now_ends_the_game_is_cut_short_only_with_his_word():
    double = Play(Event.DOUBLE, (Move(THIRD, HOME), Move(PLATE, SECOND)))
    session = scored(HOMER, K, K, K, TRIPLE, double, innings=1)
    session.rewrite(fix.edited(session, 0, TRIPLE))
    assert "ends the game" in fix.first_conflict(session).reason
    session.rewrite(fix.accepted(session))
    assert events(session)[-1] is Event.SINGLE  # Rule 9.06(f).


def test_a_sacrifice_fly_with_two_out_is_none():
    moves = (Move(PLATE, FIRST, out=True), Move(THIRD, HOME))
    fly = Play(Event.OUT, moves, Position.LEFT_FIELD, Ball.FLY, marks=(Mark.SACRIFICE,))
    session = scored(K, HOMER, TRIPLE, fly)
    session.rewrite(fix.edited(session, 1, K))
    session.rewrite(fix.accepted(session))
    away = score(session.record).sides[0]
    assert (away.total("SF"), away.total("R"), away.total("AB")) == (0, 0, 4)


def test_an_overruling_stays_with_its_play():
    session = scored(SINGLE, K, K, K, HOMER, Overruling(Topic.RUN, "unearned", 5))
    session.rewrite(fix.inserted(session, 1, STEAL))
    assert session.entries[-1].play == 6
    assert [score(session.record).sides[0].total(x) for x in ("P_R", "P_ER")] == [1, 0]
    session.rewrite(fix.deleted(session, 1))
    assert session.entries[-1].play == 5
    session.rewrite(fix.deleted(session, 4))
    assert "no longer scores" in fix.first_conflict(session).reason
    session.rewrite(fix.inserted(session, 4, HOMER))
    assert len(session.held) == 1  # It was about the run that was deleted.


def test_a_decision_that_was_overruled_is_held_when_the_winner_changes():
    win = lambda state: Overruling(Topic.WIN, state.clubs[1].lineup.pitcher)  # noqa: E731
    session = scored(K, K, K, HOMER, win, innings=1)
    session.rewrite(fix.edited(session, 3, K))
    assert fix.first_conflict(session).reason == "The game no longer has a winner."


def test_the_automatic_runner_follows_the_batting_order():
    session = scored(*[K] * 6, innings=1, runner=True)
    order = [spot.player for spot in session.setup.lineups[0].order]
    assert session.entries[-1] == PlacedRunner(order[2])
    with pytest.raises(IllegalMove, match="automatic runner"):
        fix.deleted(session, 6)
    session.rewrite(fix.inserted(session, 0, SINGLE))
    session.rewrite(fix.accepted(session, every=True))
    assert [x for x in session.entries if isinstance(x, PlacedRunner)] == [PlacedRunner(order[3])]
    session.rewrite(fix.edited(session, 0, HOMER))
    assert (session.state.over, session.held) == (True, ())


def test_a_pitchers_note_does_not_pass_to_another_unasked():
    def stuff(state):
        name = state.name(Side.HOME, state.pitcher)
        return Note("stuff", Side.HOME, state.pitcher, "bad", f"{name} has bad stuff: PB 2-5.")

    session = scored(K, relief, stuff)
    session.rewrite(fix.edited(session, 1, relief(session.situations[1].state, 1)))
    assert len(session.held) == 1
    session.rewrite(fix.accepted(session))
    state, note = session.state, session.entries[-1]
    assert note.player == state.pitcher
    assert note.text == f"{state.name(Side.HOME, state.pitcher)} has bad stuff."


def test_a_play_under_way_goes_on_with_its_cards():
    session = play_until(new_game(people=True), in_mid_play).session
    before = session.trail, session.drawn
    number, play = next((n, x) for n, x in enumerate(session.entries) if isinstance(x, Play))
    session.rewrite(fix.edited(session, number, play))
    assert (session.trail, session.drawn) == before


def test_no_number_of_corrections_makes_a_file_too_large(monkeypatch):
    monkeypatch.setattr(journal, "ROOM_FOR_DRAFTS", 1000)
    game = Game(scored(*[K] * 20))
    for _ in range(20):
        game.session.rewrite(fix.edited(game.session, 0, SINGLE))
        game.session.rewrite(fix.edited(game.session, 0, K))
    assert 2 <= len(game.session.drafts) < 20
    again = reopened(game).session
    while again.can_undo:
        again.undo()
    assert again.played + len(again.held) == 20


def test_every_entry_of_a_real_game_fits_where_it_stands(shared):
    for found in games_at(shared / "data" / "retrosheet" / "1980post.zip"):
        watched = watch(RULESETS["fast-action"], found.record, frozenset())
        session = take_over(watched, 1, len(watched.session.entries)).session
        assert fix.Rewrite(session, 0).follow().draft == (session.record.entries, ())


def kept(session):
    """Every entry but the automatic runners, which are placed afresh."""
    entries = [*session.record.entries, *(held.entry for held in session.held)]
    return [type(x) for x in entries if not isinstance(x, PlacedRunner)]


def correct_at_random(session, random, stock):
    """A draft, and how many entries it adds."""
    number = session.played if random.random() < 0.6 else random.randint(0, session.played)
    state, entry = session.situations[number].state, random.choice(stock)
    if random.random() < 0.15 and state.bench(state.fielding) and state.defense_is_set:
        entry = relief(state)
    move = random.choice(("edit", "insert", "delete", "accept", "accept"))
    if move == "edit":
        return fix.edited(session, number, entry), 0
    if move == "insert":
        return fix.inserted(session, number, entry), 1
    if move == "delete":
        return fix.deleted(session, number), -1
    return fix.accepted(session, random.random() < 0.7), 0


def seen(game):
    return (*moment(game)[:5], game.session.held, game.session.drawn)


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("seed", range(4))
def test_random_corrections_lose_nothing_and_are_undone_exactly(rules, seed):
    random = Random(seed)
    if seed % 2:
        game = random_game("1980-KCA", "2021-SFN", seed, RULESETS[rules])
    else:
        game = computer_game(RULESETS[rules], "1980-KCA", "1980-PHI", frozenset(), seed)
        game.play_out()
    session = game.session
    for judgment in score(session.record).judgments[::3]:
        game.do(Overrule(judgment.overruled(judgment.call)))
    stock = [x for x in session.entries if isinstance(x, Play | Substitution)]
    history, drawn = [seen(game)], session.drawn
    for step in range(300):
        if step >= 60 and len(history) > 10:
            break
        with suppress(IllegalMove):
            before = len(kept(session))
            draft, added = correct_at_random(session, random, stock)
            session.rewrite(draft)
            assert (len(kept(session)), session.drawn) == (before + added, drawn)
            assert bool(session.held) == bool(fix.first_conflict(session))
            assert score(session.record).proves()
            history.append(seen(game))
        if step % 20 == 0:
            assert seen(reopened(game)) == seen(game)
    assert len(history) > 10
    assert all(describe(*step) for step in walk_record(session.record))
    game = reopened(game)
    for expected in history[-2::-1]:
        game.session.undo()
        assert seen(game) == expected
    first, game = game.session.cursor, reopened(game)
    game.session.go_to(first)  # A finished game reopens at its end.
    for expected in history[1:]:
        game.session.redo()
        assert seen(game) == expected
    assert saved(reopened(game)) == saved(game)
    game.session.rewrite(fix.without_held(game.session))
    game.seats = COMPUTERS
    game.play_out()
    assert reopened(game).session.record == game.session.record
