"""Message boxes. Their text is always plain, since it may hold a user's names."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from hotstove.ui.placement import fit_to_screen


def message_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{title}.\n\n{text}")
    return box


def tell(parent: QWidget, title: str, text: str) -> None:
    present(message_box(parent, title, text))


def present(dialog: QDialog) -> None:
    """Opens a dialog over its window without starting another event loop."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fit_to_screen(dialog)
    dialog.open()
