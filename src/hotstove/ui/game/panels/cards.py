"""What a play has read: the draws, the two players' cards, and the chart."""

import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hotstove.baseball.play import TrailStep
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Charts
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common.card_view import CardView
from hotstove.ui.common.chart_view import ChartView
from hotstove.ui.common.glossary import Glossary
from hotstove.ui.common.layouts import Grow, column, fill, row
from hotstove.ui.common.widgets import Panel, Paragraph, combo_box, link, no_mnemonic
from hotstove.ui.game.panels.draws import DrawnCards
from hotstove.ui.game.view import CardsView, DrawsView
from hotstove.ui.theme import style

_GAP = 8
_FOR_THE_CHART = 170  # Pixels: the panel's headings, and five rows.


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

    def show_view(self, view: CardsView, draws: DrawsView) -> None:
        self.drawn.show_view(draws)
        for kind, card in view.cards.items():
            self.cards[kind].show_card(*card)
        self._other_cards.setText(no_mnemonic(view.other_cards))
        self._other_cards.setVisible(bool(view.other_cards))
        self._pace.setText(f"A {'card' if view.card_at_a_time else 'play'} at a time ⇄")


class ChartPanel(Panel):
    """The chart that the play has read, or any other that is picked. Signal: search_wanted."""

    search_wanted = Signal()

    def __init__(self, charts: Charts, ratings: Glossary) -> None:
        super().__init__("Chart")
        self._charts = charts
        self._about = ""  # Of a chart that no play has read.
        self.titles = combo_box("Chart", {x.name: x.title for x in charts.values()}, rows=20)
        self.titles.setFont(style.font(13, True))
        self.titles.setMinimumWidth(150)
        self.titles.activated.connect(lambda: self._browse())
        self.view = ChartView(self.titles)
        self.view.model.ratings = ratings
        for picker in (self.titles, self.view.columns):
            picker.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.words = Paragraph(12)

        self.header.addWidget(link("Search or edit charts (Ctrl+K)", self.search_wanted.emit))
        self.add(Grow(self.view), self.words, None)

    def _browse(self, column: str | None = None) -> None:
        chart = self._charts[self.titles.currentData()]
        self._about = chart.about
        self._tell_about()
        self.view.show_chart(chart, column)

    def _tell_about(self) -> None:
        """Shows as many of its sentences as leave room for the chart itself."""
        sentences, room = re.split(r"(?<=\.) ", self._about), self.height() - _FOR_THE_CHART
        width = self.width() - 24
        while sentences and style.height_of(" ".join(sentences), self.words.face, width) > room:
            sentences.pop()
        self.words.setText(" ".join(sentences))
        self.words.setVisible(bool(sentences))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._about:
            self._tell_about()

    def show_view(self, steps: tuple[TrailStep, ...]) -> None:
        """Lights the cell that the first step read, above what each of them came to."""
        if not steps:
            self.titles.setCurrentIndex(0)
            columns = list(next(iter(self._charts.values())).columns)
            self._browse(columns[len(columns) // 2])
            return
        step, self._about = steps[0], ""
        self.words.show()
        self.words.setText("\n".join(step.words for step in steps))
        self.titles.setCurrentIndex(self.titles.findData(step.chart))
        self.view.show_chart(self._charts[step.chart], step.column, step.cell)
