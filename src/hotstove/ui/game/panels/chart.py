"""The chart viewer: follows the play, lights the cell and explains it."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox

from hotstove.baseball.play import TrailStep
from hotstove.ui.common.chart_view import ChartView
from hotstove.ui.common.widgets import Panel, Paragraph, link
from hotstove.ui.theme import style
from hotstove.ui.workspace.controller import GameController

_FOR_THE_CHART = 170  # Pixels: the panel's headings, and five rows.


class ChartPanel(Panel):
    def __init__(self, controller: GameController, search: Callable[[], None]) -> None:
        super().__init__("Chart")
        self._controller = controller
        self._about = ""  # Of a chart that no play has read.
        self._charts = controller.session.kit.charts
        self.titles = QComboBox()
        self.titles.setAccessibleName("Chart")
        self.titles.setFont(style.font(13, True))
        self.titles.setMaxVisibleItems(20)
        self.titles.setMinimumWidth(150)
        for chart in self._charts.values():
            self.titles.addItem(chart.title, chart.name)
        self.titles.activated.connect(lambda: self._browse())
        self.view = ChartView(self.titles)
        self.view.model.ratings = controller.session.rules.card_ratings
        for picker in (self.titles, self.view.columns):
            picker.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.words = Paragraph(12)

        self.header.addWidget(link("Search or edit charts (Ctrl+K)", search))
        self.body.addWidget(self.view, 1)
        self.body.addWidget(self.words)
        self.body.addStretch()
        self._behind = True  # Out of sight, it does not keep up with the game.
        controller.changed.connect(self._follow)

    def _browse(self, column: str | None = None) -> None:
        chart = self._charts[self.titles.currentData()]
        self._about = chart.about
        self._tell_about()
        self.view.show_chart(chart, column)

    def _tell_about(self) -> None:
        """As many of its sentences as leave room for the chart itself."""
        sentences, room = re.split(r"(?<=\.) ", self._about), self.height() - _FOR_THE_CHART
        width = self.width() - 24
        while sentences and style.height_of(" ".join(sentences), self.words.face, width) > room:
            sentences.pop()
        self.words.setText(" ".join(sentences))
        self.words.setVisible(bool(sentences))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._about:
            self._tell_about()

    def _steps(self, view: GameController) -> tuple[TrailStep, ...]:
        """From the last that read a chart. A player's card is lit where it lies, and not here."""
        steps = view.shown.all_steps[: view.focus + 1]
        charted = [place for place, step in enumerate(steps) if step.chart in self._charts]
        return steps[charted[-1] :] if charted else ()

    def showEvent(self, event: QShowEvent) -> None:
        if self._behind:
            self._follow()

    def _follow(self) -> None:
        self._behind = not self.isVisible()
        if self._behind:
            return
        steps = self._steps(self._controller)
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
