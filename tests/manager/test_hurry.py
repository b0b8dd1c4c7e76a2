"""Sharp in the window, where a long thought is put off and finished elsewhere."""

import pytest

from hotstove.league.games.exhibition import computer_game
from hotstove.manager.base import Style
from hotstove.manager.forecaster import NeedsTime
from hotstove.rules import RULESETS


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_neither_hurry_nor_an_understudy_changes_the_game(rules):
    switches = rules.preset(None).switches
    calm, hurried = (computer_game(rules, "1980-PHI", "1980-KCA", switches, 1) for _ in range(2))
    calm.styles = hurried.styles = (Style.SHARP, Style.SHARP)
    put_off = 0
    for step in range(30):
        calm.proceed()
        if rehearsed := step % 2:
            hurried.understudy().proceed()
        while hurried.session.cursor < calm.session.cursor:
            try:
                with hurried.forecaster.hurried():
                    hurried.proceed()
            except NeedsTime as need:
                assert not rehearsed
                put_off += 1
                need.think()
        assert hurried.moves == calm.moves
    assert hurried.session.record == calm.session.record
    assert put_off > 1  # The first is only for his chances to be made.
