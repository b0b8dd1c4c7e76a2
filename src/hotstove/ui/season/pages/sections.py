"""Shows any page of a season: a tab for each of its sections."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QTabBar, QVBoxLayout, QWidget

from hotstove.league.pages.page import Link, PageContent, PageKind, PageSection, TableLinks
from hotstove.ui.common.layouts import row, scrolling
from hotstove.ui.common.widgets import Panel, label, no_mnemonic
from hotstove.ui.season.pages.graphs import BracketView, RaceGraph
from hotstove.ui.season.pages.stats_table import StatsPanel, line_up
from hotstove.ui.theme import style

_NARROWEST = 400  # Of a table that has others beside it.


class SectionView(QWidget):
    """A table that stands alone scrolls under its headings. Several scroll together."""

    def __init__(self, section: PageSection) -> None:
        super().__init__()
        self.shape = shape_of(section)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        self.graph, self.bracket = RaceGraph(), BracketView()
        for wanted, picture in ((section.race, self.graph), (section.bracket, self.bracket)):
            if wanted:
                panel = Panel()
                panel.body.addWidget(picture)
                grid.addWidget(panel, 0, 0, 1, section.across)
        whole = len(section.tables) > 1 or bool(section.bracket) or section.scrolls
        self.panels = [StatsPanel(whole) for _ in section.tables]
        self._arrange(grid, section)
        if whole:
            grid.setRowStretch(grid.rowCount(), 1)

    def _arrange(self, grid: QGridLayout, section: PageSection) -> None:
        panels, across = list(self.panels), section.across
        for column in range(across):
            grid.setColumnStretch(column, 1)
        if section.wide_first:
            grid.addWidget(panels.pop(0), 1, 0, 1, across)
        if cut := section.first_column:
            for column, stacked in enumerate((panels[:cut], panels[cut:])):
                grid.addLayout(stack := QVBoxLayout(), 2, column)
                for panel in stacked:
                    stack.addWidget(panel)
                stack.addStretch(1)
            return
        for n, panel in enumerate(panels):
            grid.addWidget(panel, 2 + n // across, n % across)

    def show_section(self, section: PageSection, directory: TableLinks) -> None:
        if section.race:
            self.graph.show_race(section.race)
        self.bracket.show_bracket(section.bracket)
        for panel, table in zip(self.panels, section.tables, strict=True):
            panel.show_table(table, directory)
        line_up([panel.view for panel in self.panels])


def shape_of(section: PageSection) -> tuple[object, ...]:
    return (
        section.title,
        len(section.tables),
        section.across,
        bool(section.race),
        bool(section.bracket),
    )


def _most_across(width: int) -> int:
    return max(width // _NARROWEST, 2)


class SectionTabs(QWidget):
    """Signal: followed(link). A page that is shown again keeps its tab, order and filter."""

    followed = Signal(object)

    def __init__(self, above: QWidget) -> None:
        super().__init__()
        self.page: PageContent | None = None
        self.section: SectionView | None = None
        self._tab_of: dict[Link, int] = {}
        self.title, self.about = label("", 19, True), label(color=style.MUTED)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Parts of this page")
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.currentChanged.connect(self._turn)
        self._area = scrolling(QWidget())
        self.heading = row(self.title, self.about, self.tabs, None, spacing=18)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(self.heading)
        layout.addWidget(above)
        layout.addWidget(self._area, 1)

    def show_page(self, page: PageContent) -> None:
        if self.page is None or self.page.link != page.link:
            self.section = None
        self.page = page
        self.title.setText(page.title)
        self.title.setVisible(page.link.topic is not PageKind.TODAY)
        self.about.setText(page.about)
        self.about.setVisible(bool(page.about))
        self.tabs.blockSignals(True)
        while self.tabs.count():
            self.tabs.removeTab(0)
        for section in page.sections:
            self.tabs.addTab(no_mnemonic(section.title))
        self.tabs.setCurrentIndex(self._tab_of.get(page.link, 0))
        self.tabs.blockSignals(False)
        self.tabs.setVisible(len(page.sections) > 1)
        self._turn()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.page and _most_across(self.width()) != _most_across(event.oldSize().width()):
            self._turn()

    def _turn(self) -> None:
        assert self.page
        self._tab_of[self.page.link] = self.tabs.currentIndex()
        section = self.page.sections[self.tabs.currentIndex()]
        section = section._replace(across=min(section.across, _most_across(self.width())))
        if self.section is None or self.section.shape != shape_of(section):
            self.section = SectionView(section)
            for panel in self.section.panels:
                panel.view.followed.connect(self.followed)
            scrolling(self.section, self._area)
        self.section.show_section(section, self.page.directory)
