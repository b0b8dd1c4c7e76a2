"""The play-by-play and the live box score."""

from PySide6.QtCore import QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QTabWidget,
)

from hotstove.baseball.terms import Side
from hotstove.printing import style
from hotstove.ui.models.controller import GameController
from hotstove.ui.models.game_models import BoxModel, PlaysModel
from hotstove.ui.models.rows import Index
from hotstove.ui.widgets.parts import STRETCH, Panel, link, table

_WRAPPED = int(Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap)


class _PlayDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: PlaysModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self._sizes: dict[tuple[str, int], QSize] = {}  # A list measures every row at each change.

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        (cell,), key = self._model.rows[index.row()]
        width = self._view.viewport().width()
        if (cell.text, width) not in self._sizes:
            metrics = QFontMetrics(style.font(cell.size, cell.bold))
            height = metrics.boundingRect(0, 0, width - 8, 0, _WRAPPED, cell.text).height()
            self._sizes[cell.text, width] = QSize(width, height + (11 if key is None else 6))
        return self._sizes[cell.text, width]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (cell,), key = self._model.rows[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            style.rounded(painter, option.rect.toRectF(), 5, style.PALE_GOLD)
        elif option.state & QStyle.StateFlag.State_MouseOver and key is not None:
            style.rounded(painter, option.rect.toRectF(), 5, style.DESK)
        painter.setFont(style.font(cell.size, cell.bold))
        painter.setPen(cell.color)
        painter.drawText(option.rect.adjusted(4, 0, -4, -3), _WRAPPED, cell.text)
        painter.restore()


def plays_list(model: PlaysModel) -> QListView:
    view = QListView()
    view.setObjectName("plain")
    view.setAccessibleName("Play-by-play")
    view.setModel(model)
    view.setItemDelegate(_PlayDelegate(view, model))
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
    view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return view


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
        self.list = plays_list(self.plays)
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
            self.list.scrollTo(first_held, QListView.ScrollHint.PositionAtCenter)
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
