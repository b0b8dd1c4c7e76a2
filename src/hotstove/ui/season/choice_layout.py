"""The layout of a dialog that asks for one thing."""

from PySide6.QtWidgets import (
    QDialog,
    QVBoxLayout,
    QWidget,
)

from hotstove.printing import style
from hotstove.ui.widgets.buttons import button
from hotstove.ui.widgets.parts import Panel, label, row


def lay_out_choice(dialog: QDialog, title: str, body: QWidget, note: str, ok: QWidget) -> None:
    dialog.setWindowTitle(title)
    panel = Panel()
    panel.body.addWidget(body)
    layout = QVBoxLayout(dialog)
    layout.addWidget(label(title, 19, True))
    layout.addWidget(panel, 1)
    layout.addWidget(label(note, 12, color=style.MUTED, wrap=True))
    layout.addLayout(row(None, button("Cancel", dialog.reject), ok))
    dialog.resize(620, 580)
