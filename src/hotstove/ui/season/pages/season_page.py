"""The season's page of the window: its banner, its tabs, and whatever page is being read."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget
from shiboken6 import isValid

from hotstove.league.pages import games
from hotstove.league.pages.page import Link, PageContent, PageKind
from hotstove.league.pages.season_pages import menu_of
from hotstove.league.results import GameStatus
from hotstove.ui.common.layouts import USUAL, Grow, OrderedPage, column, fill, row
from hotstove.ui.common.placement import is_cramped
from hotstove.ui.common.widgets import button, label, link, show_text
from hotstove.ui.season.exports import SeasonExporter
from hotstove.ui.season.games import SeasonGameRunner
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.season.pages.game_bar import GameBar
from hotstove.ui.season.pages.sections import SectionTabs, tab_bar
from hotstove.ui.season.progress import ProgressLine
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor

TODAY = Link(PageKind.TODAY)
_GAMES_BETWEEN_DATES, _WIDEST = 100, 1600
_BANNER = """
QFrame#banner { background: #16263d; }
QTabBar::tab { color: #c5cfdd; font-size: 14px; margin: 0 20px 0 0; padding: 5px 1px;
    border-bottom: 3px solid transparent; }
QTabBar::tab:selected { color: white; border-bottom-color: #ffd666; }
QTabBar::tab:selected:focus { background: #34465f; border-bottom-color: #ffd666; }
QPushButton { color: white; background: transparent; border: 1px solid #6d7f99;
    border-radius: 6px; padding: 5px 12px; }
QPushButton:hover, QPushButton:focus { border-color: #ffd666; }
QPushButton:disabled { color: #6d7f99; border-color: #34465f; }
"""


class SeasonPage(OrderedPage):
    """The open season in the window: a banner with tabs, over the page that `link` names.

    Signals: turned(link), when a page is asked for, playoffs_wanted and trade_wanted.
    """

    turned = Signal(object)
    playoffs_wanted = Signal()
    trade_wanted = Signal()

    def __init__(
        self, current: OpenSeason, runner: SeasonGameRunner, exporter: SeasonExporter
    ) -> None:
        super().__init__()
        self._current, self._season = current, current.season
        self.link, self._history = TODAY, list[Link]()
        self._menu = menu_of(current.season)
        self._to_focus: QWidget | None = None  # Once the work under way is done.
        self.bar = GameBar(runner, exporter)
        self.reader = SectionTabs(self.bar)
        self.reader.followed.connect(self.turn_to)
        self.back = link("← Back", self.go_back, tabbed=True)
        self.reader.heading.insertWidget(0, self.back)
        self._tools: dict[QPushButton, PageKind] = {}
        self._add_tool(PageKind.PLAYOFFS, "Set the play-offs…", self.playoffs_wanted.emit)
        self._add_tool(PageKind.TRADES, "Make or undo a trade…", self.trade_wanted.emit)
        self._add_tool(PageKind.TEAM, "Make a trade…", self.trade_wanted.emit)
        self._add_tool(PageKind.SCHEDULE, "Print the next games…", exporter.print_next)
        self.trouble = label("", 13, color=style.RED, wrap=True)
        self.see_trouble = link("Show the game", self._show_trouble, tabbed=True)

        self._body = column(row(Grow(self.trouble), self.see_trouble), Grow(self.reader))
        fill(self, column(self._banner(runner), Grow(self._body)))
        QShortcut(QKeySequence("Alt+Left"), self, self.go_back)
        current.changed.connect(self.refresh)
        current.tasks.began.connect(self._show_state)
        current.tasks.ended.connect(self._show_state)
        current.tasks.advanced.connect(self._advance)

    def _add_tool(self, topic: PageKind, title: str, act: Callable[[], object]) -> None:
        self.reader.heading.addWidget(tool := button(title, act))
        self._tools[tool] = topic
        tool.hide()

    def _banner(self, runner: SeasonGameRunner) -> QFrame:
        banner = QFrame()
        banner.setObjectName("banner")
        banner.setStyleSheet(_BANNER)
        self.name, self.date = label("", 21, True, style.WHITE), label("", 14, color=style.GOLD)
        self.day = button("The day", runner.auto_day)
        self.to_mine = button("Up to my next game", runner.auto_to_mine)
        self.rest = button("The rest…", runner.auto_rest)
        for part in (self.day, self.to_mine, self.rest):
            part.setAccessibleName(f"Auto-play {part.text().lower()}")
        auto = row(label("Auto-play", color=style.WHITE), self.day, self.to_mine, self.rest)
        self._auto = fill(QWidget(), auto)
        self.progress = ProgressLine(self._current.tasks)
        recolor(self.progress.words, style.WHITE)
        self.tabs = tab_bar("Pages of the season")
        for title in self._menu.values():
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._pick_tab)
        self.tabs.tabBarClicked.connect(self._click_tab)
        names = (self.name, self.date)
        words = column(*names) if is_cramped(self) else row(*names, spacing=16)
        top = row(words, Grow(row(None, self._auto, self.progress, spacing=16)), spacing=USUAL)
        top.addStrut(32)
        self._in_banner = column(top, spacing=2)
        self._in_banner.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignLeft)
        banner.setLayout(self._in_banner)
        return banner

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a wide screen a man's name must stay near his figures.
        margin = max((self.width() - _WIDEST) // 2, 0)
        self._in_banner.setContentsMargins(margin + 16, 8, margin + 16, 0)
        self._body.setContentsMargins(margin + 10, 0, margin + 10, 0)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._to_focus = self.bar.play

    def _note_focus(self) -> None:
        """Notes the focus: from a part that goes, Qt would move it to a button that plays games."""
        self._to_focus = self._to_focus or self.focusWidget()

    def _give_back_focus(self) -> None:
        if self._to_focus and self.isVisible() and not self._current.tasks.busy:
            parts = (self._to_focus, self.bar.play, self.bar.resume, self.tabs)
            next(x for x in parts if isValid(x) and x.isVisible() and x.isEnabled()).setFocus()
            self._to_focus = None

    def _click_tab(self, place: int) -> None:
        """Comes back to a tab's own page, as it stays lit on the pages reached from it."""
        if place == self.tabs.currentIndex():
            self._pick_tab(place)

    def _pick_tab(self, place: int) -> None:
        self.turn_to(list(self._menu)[place])

    def turn_to(self, target: Link) -> None:
        if target != self.link:
            self._history = [] if target in self._menu else [*self._history, self.link]
        self.link = target
        self.refresh()

    def go_back(self) -> None:
        self.link = self._history.pop() if self._history else TODAY
        self.refresh()

    def _show_trouble(self) -> None:
        self.turn_to(Link(PageKind.GAME, game=games.trouble(self._season)[1]))

    def refresh(self) -> None:
        if not self._current.pages.has(self.link):
            self.link = TODAY  # A corrected score can take a play-off game off the schedule.
        if self.link in self._menu:
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(list(self._menu).index(self.link))
        self._show_state()
        self.turned.emit(self.link)
        # A player's splits are slow to count, so his page is first shown without them.
        for splits in (False, True) if self.link.player else (True,):
            self._current.read(partial(self._make, self.link, splits), self._show)

    def _make(self, target: Link, splits: bool) -> PageContent | None:
        """Makes a page, off the window's thread, unless he has turned to another by now."""
        return self._current.pages.page(target, splits) if target == self.link else None

    def _show(self, page: PageContent | None) -> None:
        if page and page.link == self.link:
            self._note_focus()
            self.reader.show_page(page)
            self.back.setVisible(page.link not in self._menu)
            self._show_state()

    def _advance(self, done: int) -> None:
        if not done % _GAMES_BETWEEN_DATES:
            self._show_date()

    def _show_date(self) -> None:
        season = self._season
        fixtures = season.fixtures
        played = sum(season.status(x.number) is GameStatus.FINAL for x in fixtures)
        today = games.next_day(season)
        when = games.long_date(today) if today else "No games are left to start"
        when = "The season is over" if season.over else when
        count = f"{played:,} of {len(fixtures):,} games"
        self.name.setText(season.plan.name)
        self.date.setText(f"{when} · {count}" if season.plan.schedule else f"{played} played")

    def _show_state(self) -> None:
        self._note_focus()
        season, free = self._season, self._current.may_change
        self._show_date()
        self._auto.setVisible(not self._current.tasks.busy and games.next_day(season) is not None)
        self._auto.setEnabled(free)
        self.to_mine.setEnabled(bool(season.plan.managed and season.before_my_next()))
        shown = self.reader.page.link if self.reader.page else TODAY
        for tool, topic in self._tools.items():
            tool.setVisible(topic is shown.topic)
            tool.setEnabled(free)
        self.bar.show_for(season, shown if self._current.pages.has(shown) else TODAY, free)
        trouble, number = games.trouble(season)
        busy = "Another window has this season open, so here you can only look."
        show_text(self.trouble, busy if season.read_only else trouble)
        self.see_trouble.setVisible(bool(number))
        self._give_back_focus()
