"""The buttons of dialogs and pages. Enter presses only the main one."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from hotstove.printing import style


def button(text: str, act: Callable[[], object], *keys: str) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: act())
    for key in keys:
        QShortcut(QKeySequence(key), made).activated.connect(made.click)
    return made


def main_button(text: str, act: Callable[[], object]) -> QPushButton:
    made = button(text, act)
    made.setObjectName("go")
    made.setFont(style.font(15, True))
    made.setMinimumWidth(150)
    made.setDefault(True)
    return made
