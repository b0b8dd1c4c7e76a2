"""What follows from a line of statistics."""

from hotstove.baseball.scoring.box import total_bases
from hotstove.history.seasons import load_team


def test_total_bases_are_babe_ruths_record():
    assert load_team("1921-NYA").players["ruthba01"].batting.total_bases == 457
    assert total_bases({"H": 204, "2B": 44, "3B": 16, "HR": 59}) == 457
