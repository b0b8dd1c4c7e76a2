"""The questions that come of saving a game, or of failing to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from hotstove.files.games.backups import DamagedWithBackup, restore_backup
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import keep_or_lose, message_box, open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.workspace.autosave import Autosave

GAME_FILES = "Hot Stove games (*.json)"


def ask_where(parent: QWidget, suggestion: str) -> Path | None:
    chosen = file_dialogs.where_to_save(parent, "Save the game as", suggestion, GAME_FILES)
    return chosen.resolve() if chosen else None


def may_leave(parent: QWidget, autosave: Autosave, save_elsewhere: Callable[[], object]) -> bool:
    """Whether the game is safe on the disk, or its owner agrees to lose what is not."""
    while not autosave.flush():
        answer = keep_or_lose(
            parent,
            "This game is not saved",
            autosave.problem,
            "Save &elsewhere…",
            "Lose the latest steps",
        )
        if answer == "keep":
            save_elsewhere()
        elif answer == "lose":
            autosave.forget()
        else:
            return autosave.is_saved
    return True


def offer_backup(
    parent: QWidget,
    background: TaskQueue,
    damage: DamagedWithBackup,
    restored: Callable[[], object],
) -> None:
    aside = "If you go on from it, the damaged file is kept beside it, with .damaged in its name."
    title, holds = "This game's file is damaged", f"{damage.holds} {aside}"
    if not damage.path.exists():
        title, holds = "This game's file is missing", damage.holds
    box = message_box(parent, title, f"{holds}\n\n{damage.cause}")
    restore = box.addButton("&Go on from the backup", QMessageBox.ButtonRole.AcceptRole)
    box.addButton("Not now", QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(restore)
    failed = partial(warn, parent, "The backup cannot be put back")
    job = partial(restore_backup, damage.path)
    restore.clicked.connect(lambda: background.run(job, lambda _: restored(), failed))
    open_dialog(box)
