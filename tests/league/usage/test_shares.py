"""Each man's share of play, from the 1980 Phillies' 162 games."""

import pytest
from pytest import approx

from hotstove.baseball.field import P
from hotstove.history.stats import Pitching
from hotstove.league.usage.clubhouse import Shares
from hotstove.rules import RULESETS
from hotstove.teams.catalog import card_set


def shares(**lines):
    """With these pitching lines in place of the real ones."""
    source = card_set(RULESETS["fast-action"], "1980-PHI")
    changed = {man: source.profiles[man]._replace(pitching=x) for man, x in lines.items()}
    return Shares(source._replace(profiles={**source.profiles, **changed}))


def test_shares_of_a_game():
    ours = shares()
    assert ours.turns["schmimi01"] == approx((548 + 89 + 2 + 13) / 162)
    assert ours.outs["carltst01"] == approx(304 * 3 / 162)
    assert ours.starts[P]["carltst01"] == approx(38 / 162)
    # Carlton only started, McGraw only relieved, and Lerch started 22 of his 30 games.
    reliefs = [ours.reliefs[man] for man in ("carltst01", "mcgratu01", "lerchra01")]
    assert reliefs == approx([0, 57 / 162, 8 / 162])


@pytest.mark.parametrize(
    ("line", "start", "relief"),
    [
        (Pitching(games=27, starts=20, outs=462), 462 / 22, 6),  # 3.5 reliefs count as a start.
        (Pitching(games=70, outs=280), 14, 280 / 70),
        # 400 / 12 is too long for a start. He finished half, so it is 24 + 3 / 2.
        (Pitching(games=17, starts=10, complete_games=5, outs=400), 25.5, (400 - 255) / 7),
    ],
)
def test_the_outs_in_a_start_and_in_a_relief(line, start, relief):
    assert shares(lerchra01=line).outings["lerchra01"] == approx((start, relief))
