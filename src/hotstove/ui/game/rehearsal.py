"""Between keys, tries the likeliest next one on a copy of the game, to have its pictures ready."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject, QTimer

from hotstove.errors import IllegalMove
from hotstove.manager.forecaster import NeedsTime
from hotstove.ui.workspace.controller import GameController, Viewpoint

Preparer = Callable[[Viewpoint], Iterator[None]]  # It yields wherever a key may cut in.


class Rehearsal(QObject):
    """Nothing of it is shown, and nothing rests on it: a wrong guess only wastes a picture."""

    def __init__(self, controller: GameController, preparers: Sequence[Preparer]) -> None:
        super().__init__(controller)
        self._controller, self._preparers = controller, preparers
        self._work: Iterator[None] = iter(())
        self._put_off = self._undoing = False
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(self._go_on)
        controller.stepped.connect(self._note_step)
        controller.changed.connect(self._begin)
        self._begin()

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def try_again(self) -> None:
        """Sharp may by now have the answers that it lacked."""
        if self._put_off:
            self._begin()

    def _note_step(self, forward: bool) -> None:
        self._undoing = not forward and self._controller.session.can_redo

    def _begin(self) -> None:
        self._work, self._put_off = self._rehearse(), False
        self._timer.start()

    def _go_on(self) -> None:
        for _ in self._work:
            self._timer.start()
            break

    def _rehearse(self) -> Iterator[None]:
        yield  # The timer may fall due before the key's own repaint.
        controller = self._controller
        twin = None if controller.auto or controller.looking_back else controller.game.understudy()
        if twin is None:
            return
        try:
            with twin.forecaster.hurried():
                (twin.session.undo if self._undoing else twin.proceed)()
                twin.think_ahead()
        except IllegalMove as error:
            self._put_off = isinstance(error, NeedsTime)
            return
        then = controller.looking_at(twin)
        for prepare in self._preparers:
            yield
            yield from prepare(then)
