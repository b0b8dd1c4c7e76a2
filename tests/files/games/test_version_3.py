"""Users have files like this sample. If a test here fails, mend the code and not the sample."""

import json

from hotstove.files.games.reader import open_game
from tests.files.example_games import saved
from tests.files.frozen import SAMPLES, fingerprint, holds

# A copy of game 3 of the season October. It is of one inning: hr k k k, and k k k.
GAME = SAMPLES / "game-3.json"


def test_the_sample_is_as_it_was_first_written():
    assert fingerprint(GAME) == "ff6b2b5e70d52df1"


def test_it_knows_which_game_of_a_season_it_was_played_as():
    game = open_game(GAME)
    assert game.played_as == ("October", 3)
    assert [club.runs for club in game.session.state.clubs] == [1, 0]


def test_saving_it_again_loses_nothing():
    data = json.loads(GAME.read_bytes())
    del data["version"], data["summary"]
    assert holds(json.loads(saved(open_game(GAME))), data)


def test_an_earlier_version_belongs_to_no_season():
    assert open_game(SAMPLES / "game-2.json").played_as is None
