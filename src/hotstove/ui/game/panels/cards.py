"""The draws of the play that is shown, above the pitcher's and the batter's cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common.card_view import CardView
from hotstove.ui.common.layouts import column, fill, row
from hotstove.ui.common.widgets import Panel, link, no_mnemonic
from hotstove.ui.game.panels.draws import DrawnCards
from hotstove.ui.game.view import CardsView

_GAP = 8


class CardsPanel(QWidget):
    """The draws and the two cards. Signals: cell_picked(cell), other_cards_wanted, pace_wanted."""

    cell_picked = Signal(str)
    other_cards_wanted = Signal()
    pace_wanted = Signal()

    def __init__(self, rules: Ruleset) -> None:
        super().__init__()
        self.drawn = DrawnCards(rules)
        self.cards = {kind: CardView(rules) for kind in reversed(CardKind)}
        self._other_cards = link("", self.other_cards_wanted.emit)
        self._pace = link("", self.pace_wanted.emit)
        self._pace.setToolTip("Space can play a whole at-bat, or turn one card (M)")

        panel = Panel("Cards drawn", self.drawn)
        panel.header.addWidget(self._other_cards)
        panel.header.addWidget(self._pace)
        fill(self, column(panel, row(*self.cards.values(), spacing=_GAP), spacing=_GAP))
        for card in self.cards.values():
            card.picked.connect(self.cell_picked)

    def fit_width(self, width: int) -> None:
        for card in self.cards.values():
            card.fit_width((width - _GAP) // 2)
        self.setFixedSize(width, card.height() + _GAP + max(round(card.width() * 0.58), 138))

    def show_view(self, view: CardsView) -> None:
        for kind, card in view.cards.items():
            self.cards[kind].show_card(*card)
        self._other_cards.setText(no_mnemonic(view.other_cards))
        self._other_cards.setVisible(bool(view.other_cards))
        self._pace.setText(f"A {'card' if view.card_at_a_time else 'play'} at a time ⇄")
