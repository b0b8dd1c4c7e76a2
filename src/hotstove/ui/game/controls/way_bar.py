"""The four ways to play, side by side under the question, and the key that overrides a result."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.layouts import row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import label, link
from hotstove.ui.theme import style
from hotstove.ui.workspace.controller import GameController


class WayGroup(NamedTuple):
    ways: tuple[Way, ...]
    word: str
    title: str


WAYS = (
    WayGroup((Way.APP,), "We draw", "Hot Stove draws the cards"),
    WayGroup((Way.NUMBERS,), "My deck", "I draw, and type the numbers"),
    WayGroup((Way.CARDS, Way.CARDS_AND_NUMBERS), "My cards", "I read my own player cards"),
    WayGroup((Way.SCORE,), "Score only", "Only keep score"),
)
_TITLED = 500  # The width that leaves room for a title.


def switch_way(named: WayGroup, controller: GameController) -> None:
    """One who has been turning his own deck goes on turning it."""
    now = controller.session.way
    controller.change_way(now if now in named.ways else named.ways[-(now is Way.NUMBERS)])


def toggle_follow_ups(controller: GameController) -> None:
    ours = controller.session.way is Way.CARDS
    controller.change_way(Way.CARDS_AND_NUMBERS if ours else Way.CARDS)


class WayBar(QWidget):
    def __init__(self, controller: GameController) -> None:
        super().__init__()
        self._controller = controller
        self.buttons = [QPushButton(named.word) for named in WAYS]
        for number, (named, button) in enumerate(zip(WAYS, self.buttons, strict=True), 1):
            button.setCheckable(True)
            button.setObjectName("chip")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            button.setToolTip(tooltip(f"{named.title} (Ctrl+{number})"))
            button.clicked.connect(partial(self._pick, named))
        self.override = link("Override (=)", controller.override)
        self.override.setToolTip("Type what happens instead")
        self._title = title = label("WAY TO PLAY", 11, True, style.MUTED)
        layout = row(title, *self.buttons, None, self.override, spacing=4)
        layout.setContentsMargins(2, 0, 0, 0)
        self.setLayout(layout)
        controller.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._title.setVisible(self.width() >= _TITLED)

    def _pick(self, named: WayGroup, _checked: bool = False) -> None:
        switch_way(named, self._controller)

    def _refresh(self) -> None:
        session = self._controller.session
        for named, button in zip(WAYS, self.buttons, strict=True):
            button.setChecked(session.way in named.ways)
        self.override.setVisible(not (self._controller.keeping_score or session.state.over))
