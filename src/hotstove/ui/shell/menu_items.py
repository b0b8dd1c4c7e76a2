"""Adding to a menu."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

KEEP_ACTION = "keep in my team"  # The object name by which the ratings dialog finds that item.


def add_item(menu: QMenu, title: str, act: Callable[[], object], key: str = "") -> QAction:
    action = menu.addAction(title)
    action.setShortcut(QKeySequence(key))
    action.triggered.connect(lambda: act())
    return action


def add_tick(menu: QMenu, title: str, act: Callable[[], object], key: str = "") -> QAction:
    action = add_item(menu, title, act, key)
    action.setCheckable(True)
    return action
