"""A deck or dice with no game, for an owner whose own cards are worn out."""

import secrets

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from hotstove.files.preferences import Preferences
from hotstove.printing import style
from hotstove.rules import RULESETS
from hotstove.tabletop.deck import Shoe
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.models.background import Background
from hotstove.ui.placement import fit_to_screen
from hotstove.ui.tab_order import OrderedDialog
from hotstove.ui.widgets.big_card import BigCard, tiers
from hotstove.ui.widgets.deck_picker import DeckPicker
from hotstove.ui.widgets.parts import close_button, label, link, row

_FORWARD = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Right)
_BACK = (Qt.Key.Key_Backspace, Qt.Key.Key_Left)


class TableDeck(OrderedDialog):
    """Signal: preferences_changed, when another deck has been picked."""

    preferences_changed = Signal()

    def __init__(
        self, parent: QWidget, rules: Ruleset, preferences: Preferences, background: Background
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Deck and dice")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.games = QComboBox()
        self.games.setAccessibleName("Game")
        for game in RULESETS.values():
            self.games.addItem(game.title, game.name)
        self.games.setCurrentIndex(self.games.findData(rules.name))
        self.decks = DeckPicker(preferences, background)
        self.decks.setMinimumWidth(230)
        self.count, self.card = label(size=19, bold=True), BigCard()
        keys = "Space or a click turns a card. Backspace goes back one. F11 fills the screen."
        layout = QVBoxLayout(self)
        layout.addLayout(
            row(
                self.games, self.decks, link("Shuffle", self.shuffle, tabbed=True), None, self.count
            )
        )
        layout.addWidget(self.card, 1)
        close = close_button(self)
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout.addLayout(row(label(keys, color=style.MUTED), None, close))
        self.resize(1000, 600)
        fit_to_screen(self)
        self.games.currentIndexChanged.connect(self._change_game)
        self.decks.picked.connect(self.shuffle)
        self.decks.picked.connect(self.preferences_changed)
        self.card.clicked.connect(lambda: self._turn(+1))
        self._change_game()

    def _change_game(self) -> None:
        self._rules = RULESETS[self.games.currentData()]
        self.decks.list_decks(self._rules)
        self.shuffle()

    def shuffle(self) -> None:
        self._shoe, self._drawn = Shoe(self.decks.deck, secrets.randbelow(1_000_000_000)), 0
        self._turn(0)
        self.card.setFocus()

    def _turn(self, step: int) -> None:
        self._drawn = drawn = max(self._drawn + step, 0)
        deck = self._shoe.deck
        self.card.show_tiers(tiers(self._rules, self._shoe.card(drawn - 1)) if drawn else ())
        shuffles, place = divmod(drawn - 1, len(deck.cards))
        count = f"Card {place + 1} of {len(deck.cards)}" + ", shuffled again" * (shuffles > 0)
        self.count.setText((f"Roll {drawn}" if deck.dice else count) if drawn else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_FORWARD, *_BACK):
            if not event.isAutoRepeat():
                self._turn(+1 if event.key() in _FORWARD else -1)
        elif event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        else:
            super().keyPressEvent(event)
