"""Any real game can be stepped through, saved, and taken over at any step."""

from random import Random

import pytest

from hotstove.baseball.scoring.scorer import score
from hotstove.files.games.writer import Snapshot, encode
from hotstove.files.retrosheet.game_reader import read_game
from hotstove.files.retrosheet.sources import real_games
from hotstove.game.commands import Proceed
from hotstove.game.game import take_over
from hotstove.league.games.real_game import watch
from hotstove.rules import RULESETS
from tests.files.saved_games import decode_game

RULES = RULESETS["fast-action"]


def lines(record):
    return [{player: +x.stats for player, x in side.lines.items()} for side in score(record).sides]


def check(text, random):
    record = read_game(text)
    watched = watch(RULES, record, RULES.preset(None).switches)
    watched = decode_game(text.id, encode(Snapshot.of(watched)))
    stop = random.randrange(len(watched.session.journal) - 1)
    while watched.session.can_redo:
        if watched.session.cursor == stop:
            game = take_over(watched, seed=stop)
            game.play_out()
            assert score(game.session.record).proves(), (text.id, stop)
        watched.do(Proceed())
    assert lines(watched.session.record) == lines(record), text.id


@pytest.mark.parametrize("year", [1927, 2021])
def test_a_sample_of_a_season(shared, year):
    random = Random(year)
    for text in random.sample(list(real_games(shared / "data/retrosheet" / f"{year}eve.zip")), 10):
        check(text, random)
