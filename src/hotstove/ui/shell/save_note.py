"""Says in the status bar whether the game is safe, and warns once when it is not."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox

from hotstove.ui.common.messages import message_box, open_dialog
from hotstove.ui.common.widgets import label
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor
from hotstove.ui.workspace.workspace import Workspace

_SAVING, _SAVED = (f"{x} · Ctrl+Z takes back any step" for x in ("Saving", "Saved"))
_ADVICE = (
    "You can play on. The last good save is still there, and Hot Stove keeps trying, so saving "
    "goes on by itself once this is put right. Or you can keep the game somewhere else."
)


class SaveNote(QObject):
    """The status bar's note of whether the game is saved. Its `label` shows only beside a game."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, autosave = workspace, workspace.file.autosave
        self.label = label(size=12)
        # With no size to change, it does not have the status bar laid out at every key.
        self.label.setFixedSize(round(style.width_of(_SAVING, style.font(12))) + 2, 18)
        self.label.setAlignment(style.RIGHT)
        self._failing = False
        autosave.saving.connect(self._saving)
        autosave.saved.connect(self._saved)
        autosave.failed.connect(self._not_saved)
        workspace.changed.connect(self._follow)

    def _follow(self) -> None:
        self.label.setVisible(self._workspace.playing is not None)
        if self._workspace.controller is None:
            self.label.clear()

    def _saving(self) -> None:
        if not self._failing:
            self.label.setText(_SAVING)

    def _saved(self) -> None:
        if self._failing:
            self._failing = False
            recolor(self.label, style.INK)
        self.label.setText(_SAVED)

    def _not_saved(self, message: str) -> None:
        if self._failing:
            return
        self._failing = True
        recolor(self.label, style.RED)
        self.label.setText("Not saved · use Game, Save as")
        window, file = self._workspace.window, self._workspace.file
        box = message_box(window, "Hot Stove cannot save", f"{message}\n\n{_ADVICE}")
        elsewhere = box.addButton("Save &elsewhere…", QMessageBox.ButtonRole.ActionRole)
        elsewhere.clicked.connect(lambda: file.save_as())
        box.setDefaultButton(box.addButton("Play on", QMessageBox.ButtonRole.RejectRole))
        file.autosave.saved.connect(box.reject)  # It is no longer true.
        open_dialog(box)
