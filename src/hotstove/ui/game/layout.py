"""Where the game's panels stand: in three columns or, in a small window, in tabs."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from hotstove.ui.common.folding import tabbed
from hotstove.ui.common.layouts import scrolling

if TYPE_CHECKING:
    from hotstove.ui.game.page import GamePage

_GAP, _CARDS, _SCROLL_BAR = 8, 440, 12
_FIELD, _BESIDE_THE_SCORECARD, _EDGES = 540, 480, 36  # The least for the odds, and for the calls.
_THREE_COLUMNS, _ROOM_FOR_PLAYS = QSize(1278, 600), 500
_TABS = ("Field", "Cards", "Chart", "Results", "Lineup", "Plays", "Odds")
_SCROLLED = ("Cards", "Results", "Lineup")


class Arrangement(Enum):
    AMPLE = auto()
    SHORT = auto()  # The plays stay in sight.
    TIGHT = auto()


def _column(gap: int = _GAP) -> QVBoxLayout:
    column = QVBoxLayout()
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(gap)
    return column


def _holder(column: QVBoxLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(column)
    return holder


def _fill(column: QBoxLayout, *parts: QWidget | None, stretch: tuple[int, ...] = ()) -> None:
    for place, part in enumerate(parts):
        if part:
            column.addWidget(part, int(place in stretch))


class GameLayout:
    def __init__(self, page: "GamePage") -> None:
        self._page, self.room = page, Arrangement.AMPLE
        self._centre: QWidget | None = None
        self._banner: QWidget | None = None
        self._padded = False
        self.tabs: QTabWidget | None = None  # Made when it is first needed.
        self._in_tab = {title: _column() for title in _TABS}
        self._top, self._left, self._middle, self._right = map(_column, (0, _GAP, 3, _GAP))
        self._sides = (_holder(self._left), _holder(self._right))
        self._columns = QHBoxLayout()
        self._columns.setContentsMargins(10, 0, 10, 0)
        self._columns.setSpacing(_GAP)
        _fill(self._columns, self._sides[0], _holder(self._middle), self._sides[1], stretch=(1,))
        whole = _column()
        whole.addLayout(self._top)
        whole.addLayout(self._columns, 1)
        page.setLayout(whole)
        page.setAccessibleName("The game. Space plays on, and F1 lists the keys.")
        self._arrange()

    def fit(self, size: QSize) -> None:
        room = Arrangement.SHORT if size.height() >= _ROOM_FOR_PLAYS else Arrangement.TIGHT
        room = Arrangement.AMPLE if size.expandedTo(_THREE_COLUMNS) == size else room
        if room is not self.room:
            self.room = room
            self._arrange()
        if room is Arrangement.AMPLE:
            left = round(min(max(size.width() * 0.205, 262), 420))
            # Cards grow with their column, so on a wide, low screen the height sets the limit.
            most = min(size.height() * 0.68, size.width() - _EDGES - left - _FIELD)
            cards = int(max(min(size.width() * 0.35, most), _CARDS)) // 2 * 2
            if self._centre:
                left = size.width() - _EDGES - max(size.width() * 3 // 10, _BESIDE_THE_SCORECARD)
            self._sides[0].setFixedWidth(left)
            self._sides[1].setFixedWidth(cards)
        elif self.tabs:
            width = max(size.width() // 2, size.width() - 540)
            self.tabs.setFixedWidth(width)
            cards = min(width - _SCROLL_BAR, max(size.height() - 130, _CARDS)) // 2 * 2
        self._page.cards.fit_width(cards)

    def set_centre(self, widget: QWidget | None) -> None:
        self._centre = widget
        self._arrange()
        if self._page.isVisible():
            self.fit(self._page.size())

    def set_banner(self, widget: QWidget | None) -> None:
        self._banner = widget
        self._arrange()
        if widget:
            widget.show()

    def show_pad(self, padded: bool) -> None:
        """The owner's results, in place of our cards and charts."""
        page, changed, self._padded = self._page, padded != self._padded, padded
        for part in sorted((page.cards, page.chart, page.pad), key=lambda x: x.isHidden()):
            part.setVisible((part is page.pad) == padded)
        if changed:
            self._offer_tabs()

    def reveal(self, title: str) -> None:
        if self.tabs and self.tabs.isTabVisible(_TABS.index(title)):
            self.tabs.setCurrentIndex(_TABS.index(title))

    def _arrange(self) -> None:
        page, ample = self._page, self.room is Arrangement.AMPLE
        _fill(self._top, page.scoreboard, self._banner if ample else None)
        if ample and self._centre:
            _fill(self._left, self._centre)
            _fill(self._middle, page.pitcher, page.record, stretch=(1,))
        elif ample:
            _fill(self._left, page.lineup, page.pitcher, page.record, stretch=(2,))
            _fill(self._middle, page.diamond, stretch=(0,))
            _fill(self._right, page.cards, page.chart, page.pad, stretch=(1, 2))
        else:
            self._fill_tabs()
            beside = page.record if self.room is Arrangement.SHORT else None
            _fill(self._middle, self._banner, beside, stretch=(1,))
        stretch = (1,) if self.room is Arrangement.TIGHT else ()
        _fill(self._middle, page.strip, page.decision, page.ways, stretch=stretch)
        page.diamond.setVisible(self._centre is None)
        page.lineup.setVisible(self._centre is None or not ample)
        self._sides[0].setVisible(ample)
        self._sides[1].setVisible(ample and self._centre is None)
        if self.tabs:
            self.tabs.setVisible(not ample)
            self._offer_tabs()

    def _fill_tabs(self) -> None:
        page, column = self._page, self._in_tab
        if self.tabs is None:
            self._make_tabs()
        _fill(column["Field"], self._centre, page.diamond, stretch=(0, 1))
        _fill(column["Cards"], page.cards)
        column["Cards"].setAlignment(page.cards, Qt.AlignmentFlag.AlignHCenter)
        _fill(column["Chart"], page.chart)
        _fill(column["Results"], page.pad)
        _fill(column["Lineup"], page.lineup, page.pitcher)
        _fill(column["Plays"], page.record if self.room is Arrangement.TIGHT else None)
        for title in ("Cards", "Lineup"):
            column[title].setAlignment(Qt.AlignmentFlag.AlignTop)

    def _make_tabs(self) -> None:
        from hotstove.ui.odds.panel import OddsPanel

        self.odds = OddsPanel(self._page.controller, self._page.analyst)
        _fill(self._in_tab["Odds"], self.odds)
        holders = {title: _holder(column) for title, column in self._in_tab.items()}
        self.tabs = tabbed({x: scrolling(y) if x in _SCROLLED else y for x, y in holders.items()})
        for part in (self.tabs, self.tabs.tabBar()):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keys belong to the game.
        self.tabs.tabBar().setToolTip("Ctrl+Tab turns to the next")
        QShortcut(QKeySequence.StandardKey.NextChild, self.tabs, self._next_tab)
        self._columns.insertWidget(0, self.tabs)

    def _offered(self) -> list[str]:
        hidden = ["Cards", "Chart"] if self._padded else ["Results"]
        hidden += ["Plays"] * (self.room is not Arrangement.TIGHT)
        return [title for title in _TABS if title not in hidden]

    def _offer_tabs(self) -> None:
        if self.tabs:
            shown, offered = _TABS[self.tabs.currentIndex()], self._offered()
            for place, title in enumerate(_TABS):
                self.tabs.setTabVisible(place, title in offered)
            self.tabs.setTabText(0, "Scorecard" if self._centre else "Field")
            # Cards, Chart and Results take one another's place.
            self.reveal(shown if shown in offered else offered[shown != "Plays"])

    def _next_tab(self) -> None:
        if self.tabs:
            offered = self._offered()
            after = offered.index(_TABS[self.tabs.currentIndex()]) + 1
            self.reveal(offered[after % len(offered)])
