"""The sheet of keys."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hotstove.printing import style
from hotstove.ui.play_menu import TYPING_NOTE
from hotstove.ui.widgets.parts import Panel, label

_COLUMN = 310


class KeysDialog(QDialog):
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
    menus = [(x.iconText(), list(_with_keys(x))) for x in window.menuBar().actions()]
    for title, actions in sorted(menus, key=lambda menu: -len(menu[1])):
        if actions:
            column = min(lengths, key=lengths.__getitem__)
            column.addWidget(_panel(title, actions))
            lengths[column] += len(actions) + 2
    for column in lengths:
        column.addStretch()
        across.addLayout(column)
    return sheet


def _with_keys(action: QAction) -> Iterator[QAction]:
    if action.shortcuts() and action.isVisible():
        yield action
    if isinstance(menu := QMenu.menuInAction(action), QMenu):
        for inner in menu.actions():
            yield from _with_keys(inner)


def _panel(title: str, actions: list[QAction]) -> Panel:
    panel, grid = Panel(title), QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setColumnStretch(1, 1)
    for line, action in enumerate(actions):
        keys = [x.toString(QKeySequence.SequenceFormat.NativeText) for x in action.shortcuts()]
        grid.addWidget(label(", ".join(keys[:2]), bold=True, color=style.BLUE), line, 0)
        grid.addWidget(label(action.iconText().rstrip("…")), line, 1)
    panel.body.addLayout(grid)
    return panel
