"""The labels, buttons, fields, lists and panels that pages and dialogs are made of.

A `name` is what a screen reader calls the widget.
"""

import html
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QHelpEvent, QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from hotstove.ui.common.layouts import Part, add_parts, row
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor

STRETCH = 0  # As a column's width.


class Panel(QFrame):
    """A sheet of paper on the desk, with a small heading and room for links beside it."""

    def __init__(self, title: str = "", *parts: Part, width: int = 0) -> None:
        super().__init__()
        if width:
            self.setFixedWidth(width)
        self.setObjectName("panel")
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(11, 8, 11, 8)
        self.body.setSpacing(4)
        self.heading = heading(title)
        self.header = row(self.heading, None)
        if title:
            self.add(self.header)
        self.add(*parts)

    def add(self, *parts: Part) -> None:
        add_parts(self.body, *parts)

    def set_title(self, title: str, color: QColor = style.MUTED) -> None:
        self.heading.setText(title.upper())
        recolor(self.heading, color)


# Text


def label(
    text: str = "",
    size: int = 13,
    bold: bool = False,
    color: QColor = style.INK,
    wrap: bool = False,
    align: Qt.AlignmentFlag = style.LEFT,
) -> QLabel:
    """Plain text, which never makes the window wider."""
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap, alignment=align)
    made.setText(text)
    made.setFont(style.font(size, bold))
    if not wrap:
        made.setMinimumWidth(1)
    recolor(made, color)
    return made


def heading(text: str) -> QLabel:
    """Small grey capitals, over a panel or a part of one."""
    return label(text.upper(), 11, bold=True, color=style.MUTED)


def set_status(status: QLabel, text: str, bad: bool = False, usual: QColor = style.MUTED) -> None:
    """Says how things stand, in red if that is `bad`."""
    status.setText(text)
    recolor(status, style.RED if bad else usual)


def show_text(note: QLabel, text: str) -> None:
    """Sets a label's text, and hides the label while it has none."""
    note.setText(text)
    note.setVisible(bool(text))


class Paragraph(QLabel):
    """Wrapped text that changes at every key. A plain label would set it six times to size it."""

    def __init__(self, size: int, bold: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.face = style.font(size, bold)
        self.setFont(self.face)
        recolor(self, style.INK)

    def heightForWidth(self, width: int) -> int:
        return style.height_of(self.text() or " ", self.face, width)

    def sizeHint(self) -> QSize:
        return QSize(200, style.height_of(" ", self.face, 200))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())


def set_font(widget: QWidget, face: QFont) -> None:
    if getattr(widget, "face", None) is not face:  # Under a style sheet, even the same one is slow.
        widget.face = face  # type: ignore[attr-defined]
        widget.setFont(face)


def no_mnemonic(text: str) -> str:
    """Text for a button or a menu, which would otherwise eat the & of a name."""
    return text.replace("&", "&&")


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


# Buttons and fields


def button(text: str, act: Callable[[], object], *keys: str) -> QPushButton:
    """A button that Enter does not press."""
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: act())
    for key in keys:
        QShortcut(QKeySequence(key), made, made.click)
    return made


def main_button(text: str, act: Callable[[], object]) -> QPushButton:
    """The large button of a dialog, which Enter presses."""
    made = button(text, act)
    made.setObjectName("go")
    made.setFont(style.font(15, True))
    made.setMinimumWidth(150)
    made.setDefault(True)
    return made


def ok_or_cancel(dialog: QDialog, verb: str) -> tuple[QDialogButtonBox, QPushButton]:
    """The buttons that end a dialog, and the one of them that accepts it with `verb`."""
    standard = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    buttons.button(standard.Ok).setText(verb)
    return buttons, buttons.button(standard.Ok)


def link(text: str, act: Callable[[], object], *keys: str, tabbed: bool = False) -> QPushButton:
    """A button that looks like a link. Tab passes it by unless `tabbed`: Space must pitch."""
    made = button(no_mnemonic(text), act, *keys)
    made.setObjectName("link")
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus if tabbed else Qt.FocusPolicy.NoFocus)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made


def combo_box(
    name: str,
    items: Mapping[Any, str] | Iterable[str] = (),
    current: object = None,
    rows: int = 10,
    *,
    narrow: bool = False,
) -> QComboBox:
    """A list of titles, each under its data. A `narrow` one does not widen for a long title."""
    box = QComboBox(maxVisibleItems=rows)
    box.setAccessibleName(name)
    if narrow:
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for data, title in items.items() if isinstance(items, Mapping) else ((x, x) for x in items):
        box.addItem(title, data)
    if current is not None:
        box.setCurrentIndex(box.findData(current))
    return box


def spin_box(name: str, value: int, most: int, least: int = 1) -> QSpinBox:
    """A field for a whole number."""
    box = QSpinBox(minimum=least, maximum=most)
    box.setAccessibleName(name)
    box.setValue(value)
    return box


def line_edit(name: str, text: str = "", *, longest: int = 0, hint: str = "") -> QLineEdit:
    """A field of one line, which shows `hint` while it is empty."""
    field = QLineEdit(text, placeholderText=hint)
    field.setAccessibleName(name)
    if longest:
        field.setMaxLength(longest)
    return field


def on_delete(widget: QWidget, act: Callable[[], object]) -> None:
    """Has the Delete key `act` while the widget has the focus."""
    key = QShortcut(QKeySequence.StandardKey.Delete, widget, act)
    key.setContext(Qt.ShortcutContext.WidgetShortcut)


def pop_up(parent: QWidget, items: Iterable[tuple[str, Callable[[], object]]], at: QPoint) -> None:
    """Opens a menu of titles, each with what it does, at a point of the screen."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for title, act in items:
        menu.addAction(title, act)
    menu.popup(at)


# Lists


class WholeOnHover(QStyledItemDelegate):
    """Gives all the text of a cell that is cut short, on hover, above its other help."""

    def helpEvent(
        self,
        event: QHelpEvent,
        view: QAbstractItemView,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> bool:
        text, tip = str(index.data() or ""), index.data(Qt.ItemDataRole.ToolTipRole) or ""
        face = index.data(Qt.ItemDataRole.FontRole) or view.font()
        if style.width_of(text, face) > option.rect.width() - 8 and html.escape(text) not in tip:
            whole = f"<qt>{html.escape(text)}</qt>"
            tip = f"{whole}<br>{tip}" if tip else whole
        QToolTip.showText(event.globalPos(), tip, view.viewport(), option.rect)
        return True


def table(
    model: QAbstractItemModel, widths: Sequence[int], height: int = 22, name: str = ""
) -> QTableView:
    """A plain list of rows, with no grid and no headings."""
    view = QTableView(showGrid=False, wordWrap=False)
    view.setViewport(QWidget())  # To hand over Qt's own, PySide would load every kind of widget.
    view.setObjectName("plain")
    view.setAccessibleName(name)
    view.setModel(model)
    view.setItemDelegate(WholeOnHover(view))
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    across, down = view.horizontalHeader(), view.verticalHeader()
    for header in (across, down):
        header.hide()
        header.setMinimumSectionSize(8)
        header.setHighlightSections(False)
    down.setDefaultSectionSize(height)
    for column, width in enumerate(widths):
        if width == STRETCH:
            across.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        else:
            across.resizeSection(column, width)
    return view


@contextmanager
def resized_at_once(view: QTableView) -> Iterator[None]:
    """Holds a table still while its rows and columns are sized, or Qt would paint it twice."""
    with QSignalBlocker(view.horizontalHeader()), QSignalBlocker(view.verticalHeader()):
        yield
    view.doItemsLayout()


def move_selection(view: QTableView, event: QKeyEvent) -> bool:
    """Moves a list's selection by a key pressed elsewhere. False if it is no key for moving."""
    steps = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -15, Qt.Key.Key_PageDown: 15}
    step = next((step for key, step in steps.items() if key == event.key()), 0)
    if step:
        view.selectRow(max(0, min(view.currentIndex().row() + step, view.model().rowCount() - 1)))
    return bool(step)
