"""The running box score must be the one that scoring the whole record gives."""

from random import Random

import pytest

from hotstove.baseball.record import Record
from hotstove.baseball.scoring.scorer import RunningScore, score
from tests.league.games.random_manager import random_game


@pytest.mark.parametrize("seed", range(4))
def test_it_follows_a_game_forward_and_back(seed):
    session = random_game("1980-PHI", "2021-BOS", seed).session
    random, running, length = Random(seed), RunningScore(), 0
    while length < session.played:
        length = min(max(length + random.choice((1, 1, 1, 2, 9, -1, -7)), 0), session.played)
        record = Record(session.setup, tuple(session.entries[:length]))
        states = [situation.state for situation in session.situations[1 : length + 1]]
        assert running.box(record, states) == score(record)
