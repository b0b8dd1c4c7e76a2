"""The question before a finished game is changed from an earlier point."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from hotstove.ui.common.messages import confirm
from hotstove.ui.game.prompts import runs_of
from hotstove.ui.workspace.controller import GameController

_KEPT = "The finished game is kept, and Edit, Earlier versions brings it back."


def ask_to_reopen(
    parent: QWidget, controller: GameController, then: Callable[[], object] | None
) -> None:
    session, ended = controller.session, runs_of(controller.game.standing.state)
    if session.is_final:
        verb, change = "&Take it back", f"Without its correction it ends {runs_of(session.state)}."
        in_season = "The standings and any play-offs will follow from that."
    else:
        verb, change = "&Play on from here", "If you play on from here, the rest is played afresh."
        in_season = "Until it ends again it is out of the standings, and any play-offs wait."
    text = f"It ended {ended}. {change} {_KEPT}"
    if controller.in_season:
        text += f"\n\n{in_season}"
    reopen = partial(controller.reopen, then)
    confirm(parent, "This game is finished", text, verb, reopen, "Keep the result")
