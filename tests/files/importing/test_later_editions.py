"""Cards from 1988 on play as they are printed."""

import pytest

from hotstove.files.games.reader import open_game
from hotstove.files.games.writer import Snapshot, save_game
from hotstove.files.importing.plan import run_import
from hotstove.league.games.start import computer_game
from tests.files.importing.owners import BAT, FAST, PITCH, PITCHBAT, plan_of
from tests.rules.fast_action.dugout import Dugout, out

OWN = {"B": "BD 2, BD2B 11-13, BD3B 14, BDHR 15-16"}


@pytest.mark.parametrize(
    ("number", "result"),
    [("13", "- B -, 0 out, 1 in"), ("14", "- - B, 0 out, 1 in"), ("16", "- - -, 0 out, 2 in")],
)
def test_his_own_bd_ranges_are_read_and_not_the_chart(number, result):
    game = Dugout("1--", ratings=OWN)
    game.pitch("BD", number)
    assert game.result == result
    assert Dugout("1--", ratings=OWN).no_play("BD", "17")


@pytest.mark.parametrize("rating", [3, 4])
def test_cd_3_and_4_do_all_that_cd_2_does_and_more(rating):
    ratings = dict.fromkeys(("SS", "1B"), f"CD {rating}")
    assert Dugout("1--", ratings=ratings).pitch("CD", "SS", "57").outs == 2  # One out at CD 2.
    assert Dugout("1--", ratings=ratings).pitch(*out("L3")).outs == 2


def test_a_game_with_such_cards_is_played_and_saved(tmp_path):
    bat = BAT.replace("LP,2", "LP,11-24/25/26-48").replace("2/SS", "4/SS")
    (team,), _ = run_import(plan_of(bat, PITCH, PITCHBAT))
    game = computer_game(FAST, team.id, "1980-PHI", FAST.preset(None).switches, 1)
    game.play_out()
    save_game(Snapshot.of(game), tmp_path / "game.json")
    cards = open_game(tmp_path / "game.json").session.kit.cards[0]
    assert cards["clean-up"].batting.ratings["BDHR"] == "26-48"
