"""Panels that stand side by side where there is room, and become tabs where there is not."""

from collections.abc import Mapping

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QWidget

from hotstove.ui.common.layouts import boxed, row
from hotstove.ui.common.widgets import no_mnemonic
from hotstove.ui.theme import style

_WIDEST = 2**24 - 1  # Qt's "no limit".


def tabbed(parts: Mapping[str, QWidget]) -> QTabWidget:
    tabs = QTabWidget()
    tabs.tabBar().setFont(style.font(13, True))
    tabs.tabBar().setAccessibleName("Panels")
    for title, part in parts.items():
        tabs.addTab(part, no_mnemonic(title))
    return tabs


class FoldingPanels(QWidget):
    """Panels in a row, or in tabs while narrower than `width`. In the row, fixed widths hold."""

    def __init__(self, parts: Mapping[str, QWidget], width: int) -> None:
        super().__init__()
        self._parts, self._width = parts, width
        self._limits = [(x.minimumWidth(), x.maximumWidth()) for x in parts.values()]
        self._tabs: QTabWidget | None = None
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.setMinimumWidth(width // 2)
        self._unfold()

    def reveal(self, widget: QWidget) -> None:
        for place, part in enumerate(self._parts.values()):
            if self._tabs and part.isAncestorOf(widget):
                self._tabs.setCurrentIndex(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        focus = self.focusWidget()
        had_focus = focus is not None and focus is self.window().focusWidget()
        if self.width() >= self._width and self._tabs:
            self._unfold()
        elif self.width() < self._width and not self._tabs:
            for part in self._parts.values():
                part.setMinimumWidth(0)
                part.setMaximumWidth(_WIDEST)
            # Each has a holder, since tabs show and hide their pages, and a part's owner may too.
            self._tabs = tabbed({title: boxed(row(x)) for title, x in self._parts.items()})
            self._row.addWidget(self._tabs)
            self._tabs.show()
        if focus and had_focus and focus.isVisibleTo(self):
            focus.setFocus()

    def _unfold(self) -> None:
        for part, (least, most) in zip(self._parts.values(), self._limits, strict=True):
            part.setMinimumWidth(least)
            part.setMaximumWidth(most)
            self._row.addWidget(part, 1)
        if self._tabs:
            self._tabs.hide()
            self._tabs.deleteLater()
        self._tabs = None
