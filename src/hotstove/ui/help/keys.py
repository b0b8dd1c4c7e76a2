"""The sheet of keys."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hotstove.ui.common.layouts import OrderedDialog
from hotstove.ui.common.widgets import Panel, label
from hotstove.ui.game.feature import TYPING_NOTE
from hotstove.ui.theme import style

_COLUMN = 310


class Line(NamedTuple):
    keys: str
    deed: str


class KeysDialog(OrderedDialog):
    """Made from the menus themselves, so it cannot fall out of step with them."""

    def __init__(self, window: QMainWindow, show_manual: Callable[[], object]) -> None:
        super().__init__(window)
        self.setWindowTitle("Keys")
        room = self.screen().availableSize() * 0.94
        sheet = _sheet(window, max(1, min(4, room.width() // _COLUMN)))
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setAccessibleName("The keys")
        area.setWidget(sheet)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        manual = buttons.addButton("Open the &manual", QDialogButtonBox.ButtonRole.HelpRole)
        manual.setAutoDefault(False)
        manual.clicked.connect(self.reject)
        manual.clicked.connect(lambda: show_manual())
        page = QVBoxLayout(self)
        page.addWidget(area)
        page.addWidget(label(TYPING_NOTE, 12, color=style.MUTED, wrap=True))
        page.addWidget(buttons)
        self.resize((sheet.sizeHint() + QSize(40, 100)).boundedTo(room))


def _sheet(window: QMainWindow, count: int) -> QWidget:
    """The longest menus first, each into the column that is shortest so far."""
    sheet = QWidget()
    across = QHBoxLayout(sheet)
    across.setContentsMargins(0, 0, 0, 0)
    lengths = {QVBoxLayout(): 0 for _ in range(count)}
    menus = [(x.iconText(), list(_lines(x))) for x in window.menuBar().actions()]
    for title, lines in sorted(menus, key=lambda menu: -len(menu[1])):
        if lines:
            column = min(lengths, key=lengths.__getitem__)
            column.addWidget(_panel(title, lines))
            lengths[column] += len(lines) + 2
    for column in lengths:
        column.addStretch()
        across.addLayout(column)
    return sheet


def _lines(action: QAction) -> Iterator[Line]:
    # Qt also binds the keys of a multimedia keyboard, such as "New".
    keys = [x for x in action.shortcuts() if x[0].key() < Qt.Key.Key_Back]  # type: ignore[index]
    if keys and action.isVisible():
        names = (x.toString(QKeySequence.SequenceFormat.NativeText) for x in keys[:2])
        yield Line(", ".join(names), action.iconText().rstrip("…"))
    if isinstance(menu := QMenu.menuInAction(action), QMenu):
        inner = [line for item in menu.actions() for line in _lines(item)]
        if inner and all(line.keys.isdecimal() for line in inner):
            inner = [Line(f"{inner[0].keys} to {inner[-1].keys}", action.iconText())]
        yield from inner


def _panel(title: str, lines: list[Line]) -> Panel:
    panel, grid = Panel(title), QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setColumnStretch(1, 1)
    for place, line in enumerate(lines):
        grid.addWidget(label(line.keys, bold=True, color=style.BLUE), place, 0)
        grid.addWidget(label(line.deed), place, 1)
    panel.body.addLayout(grid)
    return panel
