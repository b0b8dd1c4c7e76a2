"""The chart viewer: follows the play, lights the cell and explains it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from hotstove.printing import style
from hotstove.ui.models.controller import GameController
from hotstove.ui.widgets.chart_view import ChartView
from hotstove.ui.widgets.parts import Panel, label, link


class ChartPanel(Panel):
    def __init__(self, controller: GameController, search: Callable[[], None]) -> None:
        super().__init__("Chart")
        self._controller = controller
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
        self.words = label(size=12, wrap=True)

        self.header.addWidget(link("Search or edit charts (Ctrl+K)", search))
        self.body.addWidget(self.view, 1)
        self.body.addWidget(self.words)
        self.body.addStretch()
        controller.changed.connect(self._follow)
        self._follow()

    def _browse(self, column: str | None = None) -> None:
        chart = self._charts[self.titles.currentData()]
        self.words.setText(chart.about)
        self.view.show_chart(chart, column)

    def _follow(self) -> None:
        steps = self._controller.shown.all_steps[: self._controller.focus + 1]
        # A player's card is lit where it lies, so the chart stays on the draw that led to it.
        charted = [place for place, step in enumerate(steps) if step.chart in self._charts]
        if not charted:
            self.titles.setCurrentIndex(0)
            columns = list(next(iter(self._charts.values())).columns)
            self._browse(columns[len(columns) // 2])
            return
        step = steps[charted[-1]]
        self.words.setText("\n".join(step.words for step in steps[charted[-1] :]))
        self.titles.setCurrentIndex(self.titles.findData(step.chart))
        self.view.show_chart(self._charts[step.chart], step.column, step.cell)
