"""Panels that stand side by side where there is room, and become tabs where there is not."""

from collections.abc import Mapping

from PySide6.QtWidgets import QApplication, QHBoxLayout, QLayout, QTabWidget, QWidget

from hotstove.printing import style
from hotstove.ui.widgets.parts import no_mnemonic

_WIDEST = 2**24 - 1  # Qt's "no limit".


def is_cramped(width: int = 1200) -> bool:
    """Whether the screen, at this size of text, is narrower than a dialog would like."""
    window = QApplication.activeWindow()
    screen = window.screen() if window else QApplication.primaryScreen()
    return screen.availableSize().width() < width


def boxed(layout: QLayout) -> QWidget:
    box = QWidget()
    layout.setContentsMargins(0, 0, 0, 0)
    box.setLayout(layout)
    return box


def tabbed(parts: Mapping[str, QWidget]) -> QTabWidget:
    tabs = QTabWidget()
    tabs.tabBar().setFont(style.font(13, True))
    tabs.tabBar().setAccessibleName("Panels")
    for title, part in parts.items():
        part.setMinimumWidth(0)
        part.setMaximumWidth(_WIDEST)
        tabs.addTab(part, no_mnemonic(title))
    return tabs


def folding(parts: Mapping[str, QWidget], width: int = 1200) -> QWidget:
    """Tabs, on a screen narrower than `width`."""
    if is_cramped(width):
        return tabbed(parts)
    layout = QHBoxLayout()
    for part in parts.values():
        layout.addWidget(part, 1)
    return boxed(layout)
