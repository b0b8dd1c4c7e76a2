"""What the substitution dialogs share: a move is checked as it is made, and explained."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QVBoxLayout, QWidget

from hotstove.baseball.narrative import describe
from hotstove.baseball.record import Substitution
from hotstove.baseball.terms import Position, Side
from hotstove.errors import IllegalMove
from hotstove.manager.bench import games_at
from hotstove.printing import style
from hotstove.tabletop.cards import CardKind
from hotstove.ui.models.controller import GameController
from hotstove.ui.tab_order import OrderedDialog
from hotstove.ui.widgets.card_view import CardView
from hotstove.ui.widgets.parts import Panel, label, recolor


class SubstitutionDialog(OrderedDialog):
    """A subclass fills `panel`, supplies `proposal` and calls `check` at each change."""

    def __init__(self, parent: QWidget, controller: GameController, side: Side, title: str) -> None:
        super().__init__(parent)
        self.controller, self.side = controller, side
        self.state = controller.session.state
        self.team = self.state.setup.teams[side]
        self.profiles = controller.session.kit.profiles[side]
        self.setWindowTitle(title)
        self.panel = Panel(title)
        self.panel.set_title(
            f"{self.state.setup.nickname(side)} · {title}", style.SIDE_COLORS[side]
        )
        self.card = CardView(controller.session.rules)
        self.card.fit_width(250)
        self.verdict = label(wrap=True)
        self.verdict.setFixedWidth(250)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(standard.Ok)
        self.ok.setText("Make the change")

        side_bar = QVBoxLayout()
        side_bar.addWidget(self.card)
        side_bar.addWidget(self.verdict)
        side_bar.addStretch()
        side_bar.addWidget(buttons)
        layout = QHBoxLayout(self)
        layout.addWidget(self.panel, 1)
        layout.addLayout(side_bar)
        self.resize(980, 460)

    def proposal(self) -> Substitution:
        """Raises IllegalMove if what is picked makes no substitution at all."""
        raise NotImplementedError

    def show_card(self, player: str, kind: CardKind) -> None:
        self.card.show_card(self.controller.face(self.side, player, kind), self.side)

    def check(self) -> None:
        try:
            proposal = self.proposal()
            if not proposal.changes:
                self._say("Pick a man or a position to change.", style.MUTED)
                return
            self.controller.session.check_substitution(proposal)
        except IllegalMove as error:
            self._say(str(error), style.RED)
            return
        strangers = (
            f"\n{self.team.short_names[player]} is out of position at {position.word}."
            for player, _, position in proposal.changes
            if position < Position.DESIGNATED_HITTER
            and not games_at(self.profiles[player], position)
        )
        text = describe(self.state, proposal, self.state.after(proposal))
        self._say(text + "".join(strangers), style.INK, legal=True)

    def _say(self, text: str, color: QColor, legal: bool = False) -> None:
        self.verdict.setText(text)
        recolor(self.verdict, color)
        self.ok.setEnabled(legal)

    def accept(self) -> None:
        if self.ok.isEnabled():
            proposal = self.proposal()
            super().accept()
            self.controller.substitute(proposal)
