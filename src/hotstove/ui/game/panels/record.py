"""The play-by-play and the live box score."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtWidgets import QTableView, QTabWidget

from hotstove.baseball.field import Side
from hotstove.ui.common.widgets import STRETCH, Panel, link, table
from hotstove.ui.game.panels.box import BoxModel
from hotstove.ui.game.panels.plays import PlaysList, PlaysModel
from hotstove.ui.game.view import RecordView
from hotstove.ui.theme import style

_ONLY_THIS = QItemSelectionModel.SelectionFlag.ClearAndSelect


class RecordPanel(Panel):
    """Two tabs: the plays and the box score. Signals:

    picked(number): an entry was clicked.
    box_wanted: a line of the box score was clicked.
    correction_wanted(number): for an entry or, with None, for the play that is shown.
    repair_wanted: for the entries that are held.
    menu_wanted(number, point): for all that can be done to an entry.
    """

    picked = Signal(int)
    box_wanted = Signal()
    correction_wanted = Signal(object)
    repair_wanted = Signal()
    menu_wanted = Signal(int, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self._view: RecordView | None = None
        self.plays, self.box = PlaysModel(self), BoxModel(self)
        self.list = PlaysList(self.plays)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_menu)
        self.list.doubleClicked.connect(self._correct)
        self.list.clicked.connect(self._look)
        self.list.verticalScrollBar().rangeChanged.connect(self._keep_in_view)
        box_view = table(self.box, (STRETCH, 32, 22, 22, 27, 23, 24), 19, "Box score")
        box_view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        box_view.clicked.connect(self.box_wanted)

        self.tabs = QTabWidget()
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
        self.add(self.tabs)
        self.tabs.currentChanged.connect(self._fill_box)

    def turn(self) -> None:
        self.tabs.setCurrentIndex(1 - self.tabs.currentIndex())

    def show_view(self, view: RecordView) -> None:
        was, self._view = self._view, view
        if was is None or view.plays != was.plays:
            self.plays.show(view.plays)
            self._fill_box()
        self.correct.setText("Repair…" if view.plays.held else "Correct…")
        self.correct.setVisible(view.can_correct)
        self._keep_in_view()

    def _fill_box(self) -> None:
        if self._view and self.tabs.currentWidget() is not self.list:
            self.box.show(self._view.box, tuple(Side))

    def _keep_in_view(self) -> None:
        view, bar = self._view, self.list.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)  # It keeps its room, or the text would wrap anew.
        if view and view.selected is not None:
            index = self.plays.find(view.selected)
            self.list.selectionModel().setCurrentIndex(index, _ONLY_THIS)
            self.list.scrollTo(index)
            return
        self.list.clearSelection()
        if view and view.plays.held:
            first_held = self.plays.find(len(view.plays.entries))
            self.list.scrollTo(first_held, QTableView.ScrollHint.PositionAtCenter)
        else:
            bar.setValue(bar.maximum())

    def _look(self, index: QModelIndex) -> None:
        if (number := self._entry_at(index)) is not None:
            self.picked.emit(number)
        elif self.plays.key(index) is not None:
            self.repair_wanted.emit()

    def _entry_at(self, index: QModelIndex) -> int | None:
        """The number of a row's entry. None for a heading, and for an entry that is held."""
        number: int | None = self.plays.key(index)
        played = len(self._view.plays.entries) if self._view else 0
        return number if number is not None and number < played else None

    def _correct(self, index: QModelIndex) -> None:
        if (number := self._entry_at(index)) is not None:
            self.correction_wanted.emit(number)
        elif not index.isValid() and self._view and self._view.plays.held:
            self.repair_wanted.emit()
        elif not index.isValid():
            self.correction_wanted.emit(None)

    def _offer_menu(self, point: QPoint) -> None:
        if (number := self._entry_at(self.list.indexAt(point))) is not None:
            self.picked.emit(number)
            self.menu_wanted.emit(number, self.list.viewport().mapToGlobal(point))
