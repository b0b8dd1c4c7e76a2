"""What the window imports decides how soon it opens. tests/benchmarks/window.py has the times."""

import pytest

from hotstove.rules import RULESETS
from tests.benchmarks.window_start import HOTSTOVE, launch, leave_a_game

NOT_FOR_THE_FIRST_PAINT = (
    *("pydantic", "hotstove.baseball.record", "hotstove.tabletop", "hotstove.rules"),
    *("hotstove.manager", "hotstove.league", "hotstove.ui.game_page"),
)
NOT_FOR_A_GAME = (
    *("numpy", "openpyxl", "multiprocessing", "PySide6.QtPrintSupport", "hotstove.api"),
    *("hotstove.printing.scorecard", "hotstove.printing.envelope", "hotstove.files.importing"),
    *("hotstove.league.season", "hotstove.ui.season.", "hotstove.ui.new_game_page"),
    "hotstove.ui.dialogs.",
    "hotstove.files.season",
)
MESSAGES = {"hotstove.ui.dialogs.messages", "hotstove.ui.dialogs.saving"}


@pytest.mark.skipif(not HOTSTOVE.exists(), reason="the command is not a script here")
@pytest.mark.parametrize("rules", RULESETS)
def test_the_last_game_opens_with_no_more_than_it_needs(rules):
    leave_a_game(RULESETS[rules])
    moments = launch(HOTSTOVE)
    painted, playable = (set(moments[x]["modules"]) - MESSAGES for x in ("painted", "playable"))
    assert moments["playable"]["played"]
    assert not [x for x in painted if x.startswith(NOT_FOR_THE_FIRST_PAINT)]
    assert not [x for x in playable if x.startswith(NOT_FOR_A_GAME)]
