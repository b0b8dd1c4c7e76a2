"""One line under the field: the computer's reasons, or its advice."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.layouts import row
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import link, smooth_painter
from hotstove.ui.theme import style
from hotstove.ui.workspace.analyst import Analyst
from hotstove.ui.workspace.controller import GameController

ADVICE_KEYS = ("A", "Ctrl+J")  # The second is for when letters type text.
REVIEW_KEY = "Ctrl+Shift+T"


class ManagerStrip(QWidget):
    """Signal: auto_play_wanted."""

    auto_play_wanted = Signal()

    def __init__(
        self, controller: GameController, analyst: Analyst, review: Callable[[], object]
    ) -> None:
        super().__init__()
        self._controller, self._analyst = controller, analyst
        self.words, self._color = "", style.INK
        self.advice = link("", analyst.ask_or_take)
        self.back = link("Take it all back", controller.undo_auto_play)
        self.auto = link("Auto-play…", self.auto_play_wanted.emit)
        self.review = link("Turning points and moves…", review)
        self._links = (self.advice, self.back, self.auto, self.review)
        layout = row(None, *self._links, spacing=6)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFixedHeight(30)
        analyst.found.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        controller, analyst, session = self._controller, self._analyst, self._controller.session
        was, (side, self.words) = self.words, self._line()
        self._color = style.MUTED if side is None else style.SIDE_COLORS[side]
        self.setToolTip(tooltip(self.words))
        self.setAccessibleName(self.words)
        key = ADVICE_KEYS[session.way is not Way.APP]
        asked = analyst.findings.advice is not None
        self.advice.setText(f"{'Take it' if asked else 'Advice'} ({key})")
        self.advice.setVisible(analyst.can_be_taken if asked else bool(analyst.to_advise))
        self.back.setVisible(controller.can_undo_auto_play and not asked)
        self.auto.setVisible(controller.can_auto_play and not asked)
        self.review.setVisible(session.state.over)
        if was or self.words:
            self.update()

    def _line(self) -> tuple[Side | None, str]:
        controller, findings = self._controller, self._analyst.findings
        state = controller.session.state
        moves = [] if controller.looking_back else controller.game.moves
        said = [move.words(state) for move in moves]
        if findings.advice:
            style_name = controller.game.styles[findings.advice.side].capitalize()
            advice = f"{style_name} advice to the {findings.advice.words(state)}"
            return findings.advice.side, "\n".join([*said[-1:], advice])
        if said and not state.over:
            sides = {move.side for move in moves}
            return (sides.pop() if len(sides) == 1 else None), "\n".join(said[-2:])
        if state.over and findings.review and findings.review.turning_points:
            turn = findings.review.turning_points[0]
            gain = f"{100 * turn.gain:.0f} points to the {state.setup.nickname(turn.side)}"
            return turn.side, f"The biggest play came in the {turn.half.lower()}: {gain}."
        return None, ""

    def paintEvent(self, event: QPaintEvent) -> None:
        right = min((x.x() for x in self._links if x.isVisible()), default=self.width())
        with smooth_painter(self) as painter:
            box = QRectF(2, 0, right - 8, self.height())
            style.draw_wrapped(painter, box, self.words, 12, self._color, style.LEFT)
