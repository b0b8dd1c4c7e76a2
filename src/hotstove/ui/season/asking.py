"""The questions that the season's pages put to their user, and the buttons that lead to them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton, QWidget

from hotstove.printing import style
from hotstove.ui.dialogs.messages import message_box, present


def _documents() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else str(Path.home())


def where_to_save(parent: QWidget, title: str, name: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, _documents(), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(name.rpartition(".")[2])
    dialog.selectFile(name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def which_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, _documents(), f"{kinds};;All files (*)")
    return Path(name) if name else None


def which_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, _documents())
    return Path(name) if name else None


def confirm(parent: QWidget, title: str, text: str, verb: str, act: Callable[[], object]) -> None:
    box = message_box(parent, title, text)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.accepted.connect(lambda: act())
    present(box)


def inform(parent: QWidget, title: str, text: str) -> None:
    box = message_box(parent, title, text)
    box.setIcon(QMessageBox.Icon.Information)
    present(box)


def button(text: str, act: Callable[[], object], main: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: act())
    if main:
        made.setObjectName("go")
        made.setFont(style.font(15, True))
        made.setMinimumWidth(150)
        made.setDefault(True)
    return made
