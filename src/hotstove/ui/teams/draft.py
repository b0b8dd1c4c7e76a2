"""A user's team while it is being edited. Every change is saved, and can be taken back."""

from PySide6.QtCore import QObject, QTimer, Signal

from hotstove.files.teams.team_store import save_team
from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.ui.common.tasks import TaskQueue

_PAUSE = 400  # Milliseconds without a key before it is saved.


class TeamDraft(QObject):
    """The team in the editor, with its earlier states. Signals:

    changed: for any reason.
    replaced: by something other than typing, so the fields must be filled in again.
    stored(problem): it was saved or, with a problem, could not be.
    """

    changed = Signal()
    replaced = Signal()
    stored = Signal(str)

    def __init__(self, tasks: TaskQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks = tasks
        self.team: OwnTeam | None = None
        self._on_disk: OwnTeam | None = None
        self._last_saved: OwnTeam | None = None  # By this editor, since `begin`.
        self._earlier: list[OwnTeam] = []
        self._field: object = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self._save_soon)

    def begin(self, team: OwnTeam | None) -> None:
        """Starts on a team as it is on disk. Call `flush` first."""
        self.team = self._on_disk = team
        self._earlier, self._field, self._last_saved = [], None, None
        self.changed.emit()
        self.replaced.emit()

    def edit(self, team: OwnTeam, field: object = None) -> None:
        """Takes a changed team. A run of changes to one `field` is undone as one."""
        assert self.team
        if field is None or field != self._field:
            self._earlier.append(self.team)
        self.team, self._field = team, field
        self._timer.start()
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self.team, self._field = self._earlier.pop(), None
            self._timer.start()
            self.changed.emit()
            self.replaced.emit()

    def _write(self, team: OwnTeam | None) -> None:
        if team is None or team is self._on_disk:
            return
        save_team(team, after=self._last_saved)
        self._on_disk = self._last_saved = team

    def _save_soon(self) -> None:
        team = self.team
        self._tasks.run(lambda: self._write(team), lambda _: self.stored.emit(""), self.stored.emit)

    def flush(self) -> None:
        """Saves now. Raises BadInput."""
        self._timer.stop()
        self._tasks.wait()
        self._write(self.team)
