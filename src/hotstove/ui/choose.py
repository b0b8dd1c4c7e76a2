"""Asks the user for a file or a folder. Each gives nothing if he cancels."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

_OR_ANY = ";;All files (*)"


def where_to_save(parent: QWidget, title: str, name: str, *kinds: str) -> Path | None:
    """A name with no suffix gets that of the kind picked. A kind is such as "PDF (*.pdf)"."""
    dialog = QFileDialog(parent, title, _documents(), ";;".join(kinds))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix_of(kinds[0]))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffix_of(kind)))
    dialog.selectFile(name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def which_file(parent: QWidget, title: str, kind: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, _or_documents(folder), kind + _OR_ANY)
    return Path(name) if name else None


def which_files(parent: QWidget, title: str, kind: str, folder: Path | None = None) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, _or_documents(folder), kind + _OR_ANY)
    return list(map(Path, names))


def which_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, _documents())
    return Path(name) if name else None


def suffix_of(kind: str) -> str:
    return kind.rpartition(".")[2].rstrip(")")


def _or_documents(folder: Path | None) -> str:
    return str(folder) if folder else _documents()


def _documents() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else str(Path.home())
