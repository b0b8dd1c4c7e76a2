"""Every answer to every call, saved games, and Chadwick."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

import pytest

from hotstove.game.commands import Proceed
from hotstove.game.seats import PEOPLE
from hotstove.league.games.start import computer_game
from hotstove.tabletop.questions import Choice, Pick
from tests.benchmarks.chadwick import compare_exported, own_games
from tests.files.example_games import moment, reopened, report
from tests.rules.every_answer import check_every_call
from tests.rules.fast_action.dugout import BASE_STATES
from tests.rules.red_blue.dugout import RULES, Dugout

GOOD = {"SS": "DEF 2", "CF": "OF 1", "P": "NK 7", "B": "RUN 1, WALK 4", "R2": "RUN 4"}
BAD = {"SS": "DEF -5", "CF": "OF -1", "B": "BUNT bad", "R1": "RUN 7", "R3": "RUN 7"}


@cache
def faces(column):
    weights, found = column.reading.weights, defaultdict(list)
    for face in column.reading.faces:
        found[column[face]].append(face)
    total = sum(weights.values())
    return [(x[-1], Fraction(sum(map(weights.get, x)), total)) for x in found.values()]


def answers(question):
    """One face for each result. Row moves only lead to other codes, so few are tried."""
    if isinstance(question, Choice):
        return [(option.key, Fraction(1, len(question.options))) for option in question.options]
    column = question.column
    if isinstance(question, Pick):
        return [(column.reading.faces[20], 1)]
    if column.chart == "pitching-card":
        picked = ["13", *(column.faces(code)[-1] for code in ("Z", "D", "K"))]
        return [(face, Fraction(1, len(picked))) for face in picked]
    return faces(column)


@pytest.mark.parametrize("walk_off", [False, True])
@pytest.mark.parametrize("outs", range(3))
@pytest.mark.parametrize("bases", BASE_STATES)
def test_every_answer_makes_a_legal_play(bases, outs, walk_off):
    if walk_off:
        game = Dugout(bases, outs, inning=9, home=True, score=(0, outs % 2), ratings=BAD)
        if "3" in bases:
            game.call("infield-in" if outs else "outfield-in")
    else:
        game = Dugout(bases, outs, ratings=GOOD)
    check_every_call(game.session, answers)


def test_every_answer_after_a_strike_and_a_balk_and_with_a_pitcher_up():
    for ratings in ({"B": "ROWS P, HIT 4"}, GOOD):
        game = Dugout("12-", 1, ratings=ratings)
        game.call("sacrifice", "10")
        game.pitch("Z", "10")
        check_every_call(game.session, answers)


def test_a_game_reopens_at_any_moment_and_goes_on_the_same():
    def new_game():
        game = computer_game(RULES, "1980-KCA", "1980-PHI", frozenset(), 3)
        game.seats, game.card_at_a_time = PEOPLE, True
        return game

    straight, game, seen = new_game(), new_game(), set()
    straight.play_out()
    while not game.session.state.over:
        game.do(Proceed())
        question = game.session.question
        kind = question and (type(question), question.column and question.column.chart)
        if kind not in seen:
            seen.add(kind)
            before, game = moment(game), reopened(game)
            assert moment(game) == before
            assert not game.session.restarted
    assert len(seen) > 5
    assert report(game) == report(straight)


def test_exported_games_pass_chadwick(tmp_path):
    games = list(own_games(16, range(1976, 1985), RULES))
    lines, faults = compare_exported(games, tmp_path)
    assert lines > 16 * 18
    assert faults == []
