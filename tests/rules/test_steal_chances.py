"""The chances that a manager is shown for a steal, counted off the charts by hand."""

import pytest
from pytest import approx

from hotstove.baseball.field import Base
from hotstove.rules.fast_action.deck import NUMBER
from tests.rules.fast_action import dugout as fast_action
from tests.rules.red_blue import dugout as red_blue


def chances(game, base):
    attempt = game.session.situation.steal(base)
    return attempt.safe, attempt.out


@pytest.mark.parametrize("speed", "ACE")
@pytest.mark.parametrize("arm", "AC")
def test_fast_action_chances_are_what_the_64_numbers_come_to_in_play(speed, arm):
    def staged():
        return fast_action.Dugout("1--", ratings={"R1": f"SP {speed}", "C": f"T {arm}"})

    safe = out = 0
    for number in NUMBER.faces:
        game = staged()
        game.call("steal-second", number)
        out += game.state.outs
        safe += not game.state.outs and game.state.bases != "1--"
    assert chances(staged(), Base.FIRST) == approx((safe / 64, out / 64))


@pytest.mark.parametrize(
    ("bases", "rating", "out"),
    [
        ("1--", 0, (27 + 5 / 6) / 36),  # Out on 24-66, and picked off on 11 with red 1-5.
        ("1--", 3, (11 + 2 / 6) / 36),  # 52-66, and red 1-2.
        ("1--", 6, 3 / 36),  # 64-66.
        ("1--", 7, 3 / 36 * (11 + 2 / 6) / 36),  # Out on column 6, and then again on column 3.
        ("-2-", 0, (30 + 1) / 36),  # 21-66, and picked off on 12.
        # A pickoff on 12 with red 6 gives no second chance. Out on 34-66 does: 23-66, and 3 reds.
        ("--3", 7, 1 / 216 + 21 / 36 * (28 + 3 / 6) / 36),
    ],
)
def test_red_blue_chances(bases, rating, out):
    number = bases.strip("-")
    game = red_blue.Dugout(bases, ratings={f"R{number}": f"RUN {rating}"})
    assert chances(game, Base(int(number))) == approx((1 - out, out))
