"""Asks the user for a file or a folder. Each gives nothing if he cancels."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from hotstove.files.command_output import check_not_in_a_season
from hotstove.files.io.storage import check_writable, unused_path
from hotstove.ui.common.messages import keep_or_lose, warn_if_refused

_OR_ANY = ";;All files (*)"


def where_to_save(parent: QWidget, title: str, name: str, *kinds: str) -> Path | None:
    """A file that may be written, with the suffix of one of `kinds`, such as "PDF (*.pdf)".

    A name that has none of their suffixes gets that of the kind picked.
    """
    # Qt's default suffix is no help. It passes over a name with a dot in it, and on GNOME it is
    # added only after the dialog has decided that nothing would be replaced.
    dialog = QFileDialog(parent, title, _start(), ";;".join(kinds))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    chosen = None
    if dialog.exec():
        picked = dialog.selectedNameFilter()
        suffixes = [suffix_of(kind) for kind in sorted(kinds, key=lambda kind: kind != picked)]
        chosen = completed(parent, Path(dialog.selectedFiles()[0]), suffixes)
    dialog.deleteLater()
    return chosen


def completed(
    parent: QWidget, typed: Path, suffixes: Sequence[str], asked: bool = True
) -> Path | None:
    """The file to write for a name from a dialog. It gets the first suffix, if it has none of them.

    The user is asked before a file is replaced, unless the dialog has `asked` about that very one.
    He is told if it cannot be written.
    """
    path = typed
    if typed.suffix.casefold().removeprefix(".") not in suffixes:
        path, asked = typed.parent / f"{typed.name.rstrip('.')}.{suffixes[0]}", False
    if not asked and os.path.lexists(path):
        other = unused_path(path)
        text = f"It is in {path.parent}.\n\nIf you keep both, the new one will be {other.name}."
        title = f"There is already a file named {path.name}"
        answer = keep_or_lose(parent, title, text, "&Keep both", "&Replace it")
        if answer is None:
            return None
        if answer == "keep":
            path = other
    with warn_if_refused(parent, "Nothing was saved"):
        check_not_in_a_season(path)
        check_writable([path])
        return path
    return None


def which_file(parent: QWidget, title: str, kind: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, _start(folder), kind + _OR_ANY)
    return Path(name) if name else None


def which_files(parent: QWidget, title: str, kind: str, folder: Path | None = None) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, _start(folder), kind + _OR_ANY)
    return list(map(Path, names))


def which_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, _start())
    return Path(name) if name else None


def suffix_of(kind: str) -> str:
    return kind.rpartition(".")[2].rstrip(")")


def _start(folder: Path | None = None) -> str:
    """The folder in which a dialog opens: the one given, or else the user's documents."""
    if folder:
        return str(folder)
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return documents if Path(documents).is_dir() else str(Path.home())
