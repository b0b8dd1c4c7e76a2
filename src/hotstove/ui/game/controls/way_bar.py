"""The four ways to play, side by side under the question, and the key that overrides a result."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.layouts import fill, row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import heading, link
from hotstove.ui.game.view import StatusView


class WayGroup(NamedTuple):
    """The ways to play that share a button."""

    ways: tuple[Way, ...]
    word: str
    title: str

    def way_from(self, now: Way) -> Way:
        """The one to change to. One who has been turning his own deck goes on turning it."""
        if now in self.ways:
            return now
        return self.ways[-1] if now is Way.NUMBERS else self.ways[0]


WAYS = (
    WayGroup((Way.APP,), "We draw", "Hot Stove draws the cards"),
    WayGroup((Way.NUMBERS,), "My deck", "I draw, and type the numbers"),
    WayGroup((Way.CARDS, Way.CARDS_AND_NUMBERS), "My cards", "I read my own player cards"),
    WayGroup((Way.SCORE,), "Score only", "Only keep score"),
)
_TITLED = 500  # The width that leaves room for a title.


class WayBar(QWidget):
    """A button for each way. Signals: picked(group), and override_wanted."""

    picked = Signal(object)
    override_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [QPushButton(group.word) for group in WAYS]
        for number, (group, button) in enumerate(zip(WAYS, self.buttons, strict=True), 1):
            button.setCheckable(True)
            button.setObjectName("chip")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            button.setToolTip(tooltip(f"{group.title} (Ctrl+{number})"))
            button.clicked.connect(partial(self._pick, group))
        self.override = link("Override (=)", self.override_wanted.emit)
        self.override.setToolTip("Type what happens instead")
        self._title = heading("Way to play")
        fill(self, row(self._title, *self.buttons, None, self.override, spacing=4), left=2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._title.setVisible(self.width() >= _TITLED)

    def _pick(self, group: WayGroup, _checked: bool = False) -> None:
        self.picked.emit(group)

    def show_view(self, view: StatusView) -> None:
        for group, button in zip(WAYS, self.buttons, strict=True):
            button.setChecked(view.way in group.ways)
        self.override.setVisible(view.can_override)
