"""A deck or dice with no game, for an owner whose own cards are worn out."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hotstove.files.settings.preferences import Preferences
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.reading import DiceReading
from hotstove.tabletop.deck import DeckCard, DrawPile
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.charts.deck_picker import DeckPicker
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.placement import fit_to_screen
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import button, combo_box, label, link, smooth_painter
from hotstove.ui.theme import style

_FORWARD = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Right)
_BACK = (Qt.Key.Key_Backspace, Qt.Key.Key_Left)
_INKS = {"red": style.RED, "blue": style.BLUE}
_GAP, _TOP_TIER = 8, 1.9  # Its height, in those of another.


class DeckDialog(OrderedDialog):
    """Turns one card after another."""

    def __init__(
        self, parent: QWidget, rules: Ruleset, preferences: Preferences, tasks: TaskQueue
    ) -> None:
        super().__init__(parent, "Deck and dice", (1000, 600))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.games = combo_box("Game", {x.name: x.title for x in RULESETS.values()}, rules.name)
        self.decks = DeckPicker(preferences, tasks)
        self.decks.setMinimumWidth(230)
        self.count, self.card = label(size=19, bold=True), BigCard()
        keys = "Space or a click turns a card. Backspace goes back one. F11 fills the screen."
        shuffle = link("Shuffle", self.shuffle, tabbed=True)
        close = button("Close", self.reject)
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top = row(self.games, self.decks, shuffle, None, self.count)
        foot = row(label(keys, color=style.MUTED), None, close)
        self.setLayout(column(top, Grow(self.card), foot))
        fit_to_screen(self)
        self.games.currentIndexChanged.connect(self._change_game)
        self.decks.picked.connect(self.shuffle)
        self.card.clicked.connect(lambda: self._turn(+1))
        self._change_game()

    def _change_game(self) -> None:
        self._rules = RULESETS[self.games.currentData()]
        self.decks.list_decks(self._rules)
        self.shuffle()

    def shuffle(self) -> None:
        self._pile, self._drawn = DrawPile(self.decks.deck, secrets.randbelow(1_000_000_000)), 0
        self._turn(0)
        self.card.setFocus()

    def _turn(self, step: int) -> None:
        self._drawn = drawn = max(self._drawn + step, 0)
        deck = self._pile.deck
        self.card.show_tiers(tiers(self._rules, self._pile.card(drawn - 1)) if drawn else ())
        shuffles, place = divmod(drawn - 1, len(deck.cards))
        count = f"Roll {drawn}" if deck.dice else f"Card {place + 1} of {len(deck.cards)}"
        if shuffles > 0 and not deck.dice:
            count += ", shuffled again"
        self.count.setText(count if drawn else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_FORWARD, *_BACK):
            if not event.isAutoRepeat():
                self._turn(+1 if event.key() in _FORWARD else -1)
        elif event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        else:
            super().keyPressEvent(event)


class DeckField(NamedTuple):
    """One field of a deck card."""

    caption: str
    face: str
    ink: str = ""


def tiers(rules: Ruleset, card: DeckCard) -> list[list[DeckField]]:
    """A card's rows: the fields that stand alone, each family of the rest, and dice joined."""
    found: dict[str, list[DeckField]] = {}
    for field, reading in rules.deck_fields.items():
        family = "" if reading.field == field else reading.label
        caption = f"{family} {field}" if reading.meanings else field
        found.setdefault(family, []).append(DeckField(caption, card[field], reading.ink))
    joined = [
        DeckField(x.label, x.read(card))
        for x in rules.readings.values()
        if isinstance(x, DiceReading)
    ]
    return [tier for tier in (*found.values(), joined) if tier]


class BigCard(QWidget):
    """One card of a deck, large enough to read from across a table. Signal: clicked."""

    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tiers: Sequence[Sequence[DeckField]] = ()
        self.setMinimumSize(480, 280)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_tiers(self, shown: Sequence[Sequence[DeckField]]) -> None:
        self.tiers = shown
        said = (f"{tile.caption} {tile.face}" for tier in shown for tile in tier)
        self.setAccessibleName(", ".join(said) or "The deck, face down")
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with smooth_painter(self) as painter:
            if not self.tiers:
                style.draw_rounded(painter, whole, 16, style.BOARD)
                face, words = style.font(34, True), "Press Space to turn a card"
                style.draw_text(painter, whole, words, face, style.GOLD, style.CENTER)
                return
            unit, top = (whole.height() + _GAP) / (len(self.tiers) - 1 + _TOP_TIER), 0.0
            for place, tier in enumerate(self.tiers):
                height = unit if place else unit * _TOP_TIER
                width = (whole.width() + _GAP) / len(tier)
                for x, tile in enumerate(tier):
                    _paint(painter, QRectF(x * width, top, width - _GAP, height - _GAP), tile)
                top += height


def _paint(painter: QPainter, box: QRectF, tile: DeckField) -> None:
    ink = _INKS.get(tile.ink, style.INK)
    solid = tile.ink == "red"  # White on red, so that it is told from blue by more than hue.
    edge = ink if tile.ink else style.RULE
    style.draw_rounded(painter, box, 14, ink if solid else style.WELL, edge)
    small = round(min(max(box.width() / 8, 12), box.height() / 6, 28))
    caption = QRectF(box.left() + 4, box.top() + 6, box.width() - 8, small * 1.4)
    color = style.ON_COLOR if solid else style.MUTED
    style.draw_text(painter, caption, tile.caption, style.font(small, True), color, style.CENTER)
    room = box.adjusted(8, caption.height(), -8, 0)
    widest = max(style.width_of(x, style.font(100, True)) for x in (tile.face, "8"))
    size = int(min(room.height() * 0.85, 100 * room.width() * 0.9 / widest))
    color = style.ON_COLOR if solid else ink
    style.draw_text(painter, room, tile.face, style.font(max(size, 8), True), color, style.CENTER)
