"""The play-by-play and the live box score."""

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtWidgets import (
    QTableView,
    QTabWidget,
)

from hotstove.baseball.field import Side
from hotstove.ui.common.widgets import STRETCH, Panel, link, table
from hotstove.ui.game.panels.box import BoxModel, PlaysModel
from hotstove.ui.game.panels.plays import PlaysList
from hotstove.ui.theme import style
from hotstove.ui.workspace.controller import GameController


class RecordPanel(Panel):
    """Signals:

    box_wanted: a line of the box score was clicked.
    correction_wanted(number): for an entry or, with None, for the play that is shown.
    repair_wanted: for the entries that are held.
    menu_wanted(number, point): for all that can be done to an entry.
    """

    box_wanted = Signal()
    correction_wanted = Signal(object)
    repair_wanted = Signal()
    menu_wanted = Signal(int, QPoint)

    def __init__(self, controller: GameController) -> None:
        super().__init__()
        self._controller = controller
        self.plays, self.box = PlaysModel(self), BoxModel(self)
        self.list = PlaysList(self.plays)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_menu)
        self.list.doubleClicked.connect(self._correct)
        self.list.clicked.connect(self._look)
        self.list.verticalScrollBar().rangeChanged.connect(self._keep_in_view)
        box_view = table(self.box, (STRETCH, 32, 22, 22, 27, 23, 24), 19)
        box_view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        box_view.clicked.connect(self.box_wanted)
        box_view.setAccessibleName("Box score")

        self.tabs = QTabWidget()
        self.tabs.setObjectName("record")  # Under which its page is remembered.
        self.tabs.addTab(self.list, "Plays")
        self.tabs.addTab(box_view, "Box score")
        self.correct = link("Correct…", lambda: self._correct(QModelIndex()))
        self.correct.setToolTip("Change, insert or delete any play (Ctrl+E)")
        self.correct.setStyleSheet("padding-bottom: 6px")  # Level with the tabs' titles.
        self.tabs.setCornerWidget(self.correct)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setFont(style.font(13, True))
        for part in (box_view, self.tabs, self.tabs.tabBar()):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.body.setContentsMargins(9, 5, 5, 8)
        self.body.addWidget(self.tabs)
        self.tabs.currentChanged.connect(self._fill_box)
        controller.stepped.connect(self._catch_up)
        controller.changed.connect(self._keep_in_view)
        self._catch_up()

    def turn(self) -> None:
        self.tabs.setCurrentIndex(1 - self.tabs.currentIndex())

    def _catch_up(self) -> None:
        session = self._controller.session
        self.plays.show(session)
        self.correct.setText("Repair…" if session.held else "Correct…")
        self.correct.setVisible(not self._controller.game.watching)
        self._fill_box()

    def _fill_box(self) -> None:
        if self.tabs.currentWidget() is not self.list:
            self.box.show(self._controller.box, tuple(Side))

    def _keep_in_view(self) -> None:
        number = self._controller.shown.number
        bar = self.list.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)  # It keeps its room, or the text would wrap anew.
        self.list.clearSelection()
        if self._controller.looking_back:
            index = self.plays.find(number)
            self.list.setCurrentIndex(index)
            self.list.scrollTo(index)
        elif self._controller.session.held:
            first_held = self.plays.find(self._controller.session.played)
            self.list.scrollTo(first_held, QTableView.ScrollHint.PositionAtCenter)
        else:
            bar.setValue(bar.maximum())

    def _look(self, index: QModelIndex) -> None:
        if (number := self._entry_at(index)) is not None:
            self._controller.look_at(number)
        elif self.plays.key(index) is not None:
            self.repair_wanted.emit()

    def _entry_at(self, index: QModelIndex) -> int | None:
        """None for a heading, and for an entry that is held."""
        number: int | None = self.plays.key(index)
        return number if number is not None and number < self._controller.session.played else None

    def _correct(self, index: QModelIndex) -> None:
        if (number := self._entry_at(index)) is not None:
            self.correction_wanted.emit(number)
        elif not index.isValid() and self._controller.session.held:
            self.repair_wanted.emit()
        elif not index.isValid():
            self.correction_wanted.emit(None)

    def _offer_menu(self, point: QPoint) -> None:
        if (number := self._entry_at(self.list.indexAt(point))) is not None:
            self._controller.look_at(number)
            self.menu_wanted.emit(number, self.list.viewport().mapToGlobal(point))
