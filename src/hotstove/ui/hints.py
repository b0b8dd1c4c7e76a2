"""A line of help above the first game, which moves on as the game does."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from hotstove.printing import style
from hotstove.tabletop.ways import Way
from hotstove.ui.models.controller import GameController
from hotstove.ui.widgets.parts import dress, label, link, row

HINTS = (
    "Press Space to pitch. Each button shows its key, and Space always takes the filled one.",
    "Point at any rating, code or chart cell to see what it means. Click a name for his card.",
    "Ctrl+Z takes back any step, and the game is saved as you go.",
    "The small buttons are a manager's calls: steal, bunt, pinch-hit, go to the bullpen.",
    "Up and Down look back at earlier plays, and X opens the box score.",
    "The View menu has larger text and a dark theme. F1 lists every key.",
)
_TYPING = "The panel with the question says what to draw or read. Type it there, and press Enter."
_PLAYS_TO_READ = 5


class HintBar(QFrame):
    """Signals: seen(count), of the hints that need not be shown again."""

    seen = Signal(int)

    def __init__(self, controller: GameController, place: int) -> None:
        super().__init__()
        self._controller = controller
        self.setObjectName("hint")
        dress(self, "#hint { background: $pale_gold; }")
        self._count, self.words = label(size=11, bold=True, color=style.MUTED), label(wrap=True)
        self.next = link("Next", lambda: self._move_to(self._place + 1))
        self.stop = link("No more hints", lambda: self._move_to(len(HINTS)))
        layout = row(self._count, self.words, self.next, self.stop, spacing=12)
        layout.setContentsMargins(14, 4, 12, 4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        controller.changed.connect(self._follow)
        self.show_hint(place)

    def show_hint(self, place: int) -> None:
        session = self._controller.session
        self._place, self._since = place, session.played
        if place < len(HINTS):
            self._count.setText(f"HINT {place + 1} OF {len(HINTS)}")
            self._follow()

    def _follow(self) -> None:
        session = self._controller.session
        if self._place >= len(HINTS):
            return
        typing = self._place == 0 and session.way is not Way.APP
        self.words.setText(_TYPING if typing else HINTS[self._place])
        if session.played >= self._since + _PLAYS_TO_READ:
            self._move_to(self._place + 1)

    def _move_to(self, place: int) -> None:
        self.show_hint(place)
        self.setVisible(place < len(HINTS))
        self.seen.emit(place)
