"""Tells an owner, once, of house rules that a change in our charts has touched."""

from functools import partial

from hotstove.files.charts.house_rules import untold_notices
from hotstove.ui.common.messages import first_few, message_box, open_dialog
from hotstove.ui.workspace.workspace import Feature

_LINES_SHOWN = 7


class HouseRulesNoticeFeature(Feature):
    """The notice that is given as the window opens."""

    def tell(self) -> None:
        self.workspace.tasks.run(partial(untold_notices, "window"), self._show)

    def _show(self, words: str) -> None:
        if not words:
            return
        *lines, where = words.splitlines()
        text = "\n\n".join([*first_few(lines, _LINES_SHOWN), where])
        box = message_box(self.workspace.front, "Please look over your house rules", text)
        if len(lines) > _LINES_SHOWN:
            box.setDetailedText(words)
        open_dialog(box)
