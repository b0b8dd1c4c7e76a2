"""The sheet of keys, and the notice about the program."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QMenu,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from hotstove import __version__
from hotstove.printing import style
from hotstove.ui.dialogs.messages import message_box
from hotstove.ui.play_menu import TYPING_NOTE
from hotstove.ui.widgets.parts import Panel, label

_ABOUT = """A desktop companion for tabletop baseball, under the MIT licence. It is not \
affiliated with any game's publisher or with any league.

Season statistics are from the Lahman Baseball Database, published by SABR under CC BY-SA 3.0. \
The window uses Qt (LGPL 3.0) and the Inter typeface (OFL 1.1)."""


def about_box(parent: QWidget) -> QMessageBox:
    box = message_box(parent, f"Hot Stove {__version__}", _ABOUT)
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    return box


class KeysDialog(QDialog):
    """Made from the menus themselves, so it cannot fall out of step with them."""

    def __init__(self, parent: QWidget, columns: list[list[QMenu]]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keys")
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        layout, page = QHBoxLayout(), QVBoxLayout(self)
        page.addLayout(layout)
        page.addWidget(label(TYPING_NOTE, 12, color=style.MUTED, wrap=True))
        page.addWidget(close)
        for menus in columns:
            panel, grid = Panel(), QGridLayout()
            grid.setHorizontalSpacing(14)
            for action in (action for menu in menus for action in menu.actions()):
                keys = [
                    x.toString(QKeySequence.SequenceFormat.NativeText) for x in action.shortcuts()
                ]
                if keys and action.isVisible():
                    line = grid.rowCount()
                    grid.addWidget(label(", ".join(keys[:2]), bold=True, color=style.BLUE), line, 0)
                    grid.addWidget(label(action.iconText().rstrip("…")), line, 1)
            panel.body.addLayout(grid)
            panel.body.addStretch()
            layout.addWidget(panel)
