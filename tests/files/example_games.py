"""Games to save, and ways to look at them."""

import json
from functools import cache

from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import walk_record
from hotstove.files.games.writer import Snapshot, encode
from hotstove.game.commands import Proceed
from hotstove.game.seats import PEOPLE
from hotstove.league.games.start import computer_game
from hotstove.reports.box_scores import BOX_FORMATS
from hotstove.rules import RULESETS
from hotstove.tabletop.questions import Choice
from tests.files.saved_games import decode_game

RULES = RULESETS["fast-action"]


def new_game(seed=1, deck=None, people=False, teams=("1980-KCA", "1980-PHI"), preset=None):
    game = computer_game(RULES, *teams, RULES.preset(preset).switches, seed, deck)
    if people:
        game.seats, game.card_at_a_time = PEOPLE, True
    return game


def play_until(game, reached):
    while not reached(game.session):
        game.do(Proceed())
    return game


def in_mid_play(session):
    return session.played > 20 and bool(session.trail)


def saved(game):
    return encode(Snapshot.of(game))


def reopened(game):
    again = decode_game("game.json", saved(game))
    again.card_at_a_time = game.card_at_a_time
    return again


def opened(data):
    return decode_game("game.json", json.dumps(data).encode())


@cache
def finished_game():
    """The bytes of a whole game."""
    game = new_game()
    game.play_out()
    return saved(game)


@cache
def unfinished_game():
    """The bytes of a game that is stopped inside a play."""
    return saved(play_until(new_game(people=True), in_mid_play))


def moment(game):
    """All that a player can see now, and the cards to come."""
    session, question = game.session, game.session.question
    if isinstance(question, Choice):
        question = (question.side, question.prompt, question.options)
    elif question:
        question = (question.about, question.column.name, question.column.bands)
    return (
        *(session.record, session.state, session.need, session.trail, question),
        *(session.can_undo, session.can_redo, game.seats, session.kit.switches),
        [session.pile.card(session.drawn + ahead) for ahead in range(5)],
    )


def report(game):
    """The play-by-play, and the box score in each format."""
    record = game.session.record
    box = [(game.id, score(record))]
    return [describe(*step) for step in walk_record(record)], [f(box) for f in BOX_FORMATS.values()]
