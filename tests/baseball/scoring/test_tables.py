"""The box score as a newspaper has it."""

import pytest

from hotstove.baseball.field import Side
from hotstove.baseball.record import GameCalled
from hotstove.baseball.scoring import tables
from hotstove.baseball.state import GameState
from tests.baseball.scorebook import Scorebook


def innings(box):
    return [(row[0], "".join(row[1:-3])) for row in tables.line_score(box).rows]


def test_a_whole_game():
    box = Scorebook("S8 64(1)3/GDP K HR HR K*48").box
    assert tables.headline(box) == "Bats 0, Gloves 2 (Final)"
    assert tables.line_score(box).rows[1] == ("Gloves", "2", *"0000000", "X", "2", "2", "0")
    assert tables.pitching(box.sides[1]).rows == (("P (W)", "9.0", "1", "0", "0", "0", "25", "0"),)
    assert tables.notes(box) == ["HR: C, 1B.", "GIDP: B2.", "DP: Gloves 1."]
    fielding = tables.fielding(box.sides[1])
    assert ("2B 2b", "1", "1", "0", "1", "0") in fielding.rows
    assert fielding.totals == ("Totals", "27", "2", "0", "1", "0")


def test_the_relievers_labels_and_inherited_runners():
    box = Scorebook("K*3 HR K*33 >RP K*6 T9 >RP2 8/SF.3-H K*2 HR K*3 >RP3 K*3").box
    labels = [row[0] for row in tables.pitching(box.sides[1]).rows]
    assert labels == ["P", "RP (H)", "RP2 (BS, W)", "RP3 (SV)"]
    assert "Inherited runners-scored: RP2 1-1." in tables.notes(box)


@pytest.mark.parametrize(
    ("plays", "visitors", "home", "note"),
    [
        ("HR K*30", "10000", "00000", "after five innings"),
        ("K*3 HR K*24", "00000", "1000X", "after the top of the 5th"),
        ("HR K*31", "100000", "00000X", "with one out in the top of the 6th"),
        ("K*34", "000000", "000000", "with one out in the bottom of the 6th"),
    ],
)
def test_a_called_game(plays, visitors, home, note):
    box = Scorebook(plays).add(GameCalled()).box
    assert innings(box) == [("Bats", visitors), ("Gloves", home)]
    assert tables.notes(box)[-1] == f"Game called {note}."


def test_a_home_team_that_bats_first_is_on_top():
    book = Scorebook()
    book.setup = book.setup._replace(bats_last=Side.AWAY)
    book.state = GameState.opening(book.setup)
    box = book.write("K*3 HR K*48").box
    assert innings(box) == [("Gloves", "000000000"), ("Bats", "10000000X")]
    assert tables.notes(box)[-1] == "The Gloves batted first, though at home."
