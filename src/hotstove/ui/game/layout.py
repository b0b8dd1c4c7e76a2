"""Where the game's panels stand: in three columns or, in a small window, in tabs."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QTabWidget, QWidget

from hotstove.ui.common.folding import boxed, tabbed
from hotstove.ui.common.layouts import Grow, column, fill, row, scrolling
from hotstove.ui.game.panels.cards import CardsPanel

_GAP, _CARDS, _SCROLL_BAR = 8, 440, 12
_FIELD, _BESIDE_THE_SCORECARD, _EDGES = 540, 480, 36  # The least for the odds, and for the calls.
_THREE_COLUMNS, _ROOM_FOR_PLAYS = QSize(1278, 600), 500
_TABS = ("Field", "Cards", "Chart", "Results", "Lineup", "Plays", "Odds")
_SCROLLED = ("Cards", "Results", "Lineup")


class PageParts(NamedTuple):
    """The widgets that are laid out."""

    scoreboard: QWidget
    diamond: QWidget
    strip: QWidget
    decision: QWidget
    ways: QWidget
    lineup: QWidget
    pitcher: QWidget
    record: QWidget
    cards: CardsPanel
    chart: QWidget
    pad: QWidget
    odds: QWidget


class Arrangement(Enum):
    """How much room there is: enough for three columns, or only for tabs."""

    AMPLE = auto()
    SHORT = auto()  # The plays stay in sight.
    TIGHT = auto()


def _move_into(layout: QBoxLayout, *parts: QWidget | None, stretch: tuple[int, ...] = ()) -> None:
    """Moves the parts into a layout. Those at the places in `stretch` share the spare room."""
    for place, part in enumerate(parts):
        if part:
            layout.addWidget(part, 1 if place in stretch else 0)


class GameLayout(QObject):
    """Places the parts on the parts. Signal: uncovered, when a hidden one may be in sight again."""

    uncovered = Signal()

    def __init__(self, page: QWidget, parts: PageParts) -> None:
        super().__init__(page)
        self._page, self._parts, self.room = page, parts, Arrangement.AMPLE
        self._centre: QWidget | None = None
        self._banner: QWidget | None = None
        self._padded = False
        self.tabs: QTabWidget | None = None  # Made when it is first needed.
        self._in_tab = {title: column(spacing=_GAP) for title in _TABS}
        self._top, self._left, self._middle, self._right = (
            column(spacing=x) for x in (0, _GAP, 3, _GAP)
        )
        self._sides = (boxed(self._left), boxed(self._right))
        self._columns = row(self._sides[0], Grow(boxed(self._middle)), self._sides[1])
        self._columns.setContentsMargins(10, 0, 10, 0)
        fill(page, column(self._top, Grow(self._columns), spacing=_GAP))
        self._arrange()
        parts.pad.hide()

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
        self._parts.cards.fit_width(cards)

    def set_centre(self, widget: QWidget | None) -> None:
        """Shows a widget in place of the field and the cards or, with None, shows them again."""
        self._centre = widget
        self._arrange()
        if self._page.isVisible():
            self.fit(self._page.size())

    def set_banner(self, widget: QWidget | None) -> None:
        """Shows a widget under the scoreboard."""
        self._banner = widget
        self._arrange()
        if widget:
            widget.show()

    def show_pad(self, padded: bool) -> None:
        """Shows the owner's results in place of our cards and charts, or the other way round."""
        if padded != self._padded:
            parts, self._padded = self._parts, padded
            for part in sorted((parts.cards, parts.chart, parts.pad), key=QWidget.isHidden):
                part.setVisible((part is parts.pad) == padded)
            self._offer_tabs()

    def reveal(self, title: str) -> None:
        if self.tabs and self.tabs.isTabVisible(_TABS.index(title)):
            self.tabs.setCurrentIndex(_TABS.index(title))

    def _arrange(self) -> None:
        parts, ample = self._parts, self.room is Arrangement.AMPLE
        _move_into(self._top, parts.scoreboard, self._banner if ample else None)
        if ample and self._centre:
            _move_into(self._left, self._centre)
            _move_into(self._middle, parts.pitcher, parts.record, stretch=(1,))
        elif ample:
            _move_into(self._left, parts.lineup, parts.pitcher, parts.record, stretch=(2,))
            _move_into(self._middle, parts.diamond, stretch=(0,))
            _move_into(self._right, parts.cards, parts.chart, parts.pad, stretch=(1, 2))
        else:
            self._fill_tabs()
            beside = parts.record if self.room is Arrangement.SHORT else None
            _move_into(self._middle, self._banner, beside, stretch=(1,))
        stretch = (1,) if self.room is Arrangement.TIGHT else ()
        _move_into(self._middle, parts.strip, parts.decision, parts.ways, stretch=stretch)
        parts.diamond.setVisible(self._centre is None)
        parts.lineup.setVisible(self._centre is None or not ample)
        self._sides[0].setVisible(ample)
        self._sides[1].setVisible(ample and self._centre is None)
        if self.tabs:
            self.tabs.setVisible(not ample)
            self._offer_tabs()
        self.uncovered.emit()

    def _fill_tabs(self) -> None:
        parts, tab = self._parts, self._in_tab
        if self.tabs is None:
            self._make_tabs()
        _move_into(tab["Field"], self._centre, parts.diamond, stretch=(0, 1))
        _move_into(tab["Cards"], parts.cards)
        tab["Cards"].setAlignment(parts.cards, Qt.AlignmentFlag.AlignHCenter)
        _move_into(tab["Chart"], parts.chart)
        _move_into(tab["Results"], parts.pad)
        _move_into(tab["Lineup"], parts.lineup, parts.pitcher)
        _move_into(tab["Plays"], parts.record if self.room is Arrangement.TIGHT else None)
        for title in ("Cards", "Lineup"):
            tab[title].setAlignment(Qt.AlignmentFlag.AlignTop)

    def _make_tabs(self) -> None:
        _move_into(self._in_tab["Odds"], self._parts.odds)
        holders = {title: boxed(layout) for title, layout in self._in_tab.items()}
        self.tabs = tabbed({x: scrolling(y) if x in _SCROLLED else y for x, y in holders.items()})
        for part in (self.tabs, self.tabs.tabBar()):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keys belong to the game.
        self.tabs.tabBar().setToolTip("Ctrl+Tab turns to the next")
        QShortcut(QKeySequence.StandardKey.NextChild, self.tabs, self._next_tab)
        self.tabs.currentChanged.connect(self.uncovered)
        self._columns.insertWidget(0, self.tabs)

    def _offered(self) -> list[str]:
        hidden = ["Cards", "Chart"] if self._padded else ["Results"]
        if self.room is not Arrangement.TIGHT:
            hidden.append("Plays")
        return [title for title in _TABS if title not in hidden]

    def _offer_tabs(self) -> None:
        if self.tabs:
            shown, offered = _TABS[self.tabs.currentIndex()], self._offered()
            for place, title in enumerate(_TABS):
                self.tabs.setTabVisible(place, title in offered)
            self.tabs.setTabText(0, "Scorecard" if self._centre else "Field")
            if shown not in offered:  # Cards, Chart and Results take one another's place.
                shown = "Field" if shown == "Plays" else offered[1]
            self.reveal(shown)

    def _next_tab(self) -> None:
        if self.tabs:
            offered = self._offered()
            after = offered.index(_TABS[self.tabs.currentIndex()]) + 1
            self.reveal(offered[after % len(offered)])
