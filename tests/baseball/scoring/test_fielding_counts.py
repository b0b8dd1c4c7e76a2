"""Double and triple plays in the box score. Rule 9.11."""

import pytest

from hotstove.baseball.field import Side
from tests.baseball.scorebook import Scorebook


@pytest.mark.parametrize(
    ("text", "counts"),
    [("W 54(1)3/GDP", (1, 0)), ("W W.1-2 5(2)4(1)3/GTP", (0, 1)), ("W 54(1)/FO", (0, 0))],
)
def test_a_play_is_a_double_play_or_a_triple_play_and_never_both(text, counts):
    game = Scorebook(text)
    fielders = game.box.sides[Side.HOME]
    assert (fielders.double_plays, fielders.triple_plays) == counts
    assert game.stats("3B", "DP TP") == game.stats("2B", "DP TP") == counts
    assert game.stats("SS", "DP TP") == (0, 0)
