"""Arranges widgets: in rows and columns, on a scroll, and in the order that Tab visits them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLayout, QScrollArea, QTabWidget, QWidget

_BAR = 11
_Widget = TypeVar("_Widget", bound=QWidget)


def scrolling(sheet: QWidget, area: QScrollArea | None = None) -> QScrollArea:
    if area is None:
        area = QScrollArea()
        area.setViewport(QWidget())  # Asking for Qt's own would make PySide load every class.
    area.setWidgetResizable(True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if old := area.takeWidget():
        old.deleteLater()  # Not at once: one of its widgets may be why it is replaced.
    area.setWidget(sheet)
    for part in (sheet, area.viewport()):
        part.setAutoFillBackground(False)
    return area


def scrolling_down(sheet: QWidget) -> QScrollArea:
    """A side bar: as wide as its sheet and a scroll bar, and as low as need be."""
    area = scrolling(sheet)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFixedWidth(sheet.minimumSizeHint().width() + _BAR)
    return area


# Tab goes through a page or a dialog as it is read: down each column, and along each row.
#
# Qt's own order is that in which the parts were made, and ours come, go and fold into tabs.


class OrderedDialog(QDialog):
    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_on(self, forward)


class OrderedPage(QWidget):
    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_on(self, forward)


def tab_on(whole: QWidget, forward: bool) -> bool:
    """False if there is nowhere to go."""
    stops, focus = list(_stops(whole))[:: 1 if forward else -1], whole.focusWidget()
    if not stops:
        return False
    here = next((n for n, x in enumerate(stops) if x is focus), -1)
    stop = stops[(here + 1) % len(stops)]
    whole.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)  # It shows the focus.
    stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    for area in whole.findChildren(QScrollArea):
        area.ensureWidgetVisible(stop)
    return True


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    if isinstance(widget, QTabWidget):
        parts = [widget.tabBar(), widget.currentWidget()]
    elif isinstance(widget, QScrollArea):
        parts = [x for x in [widget.widget()] if x]
    else:
        parts = list(_laid_out(widget.layout()))
    for part in parts:
        yield from _stops(part)


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for part in parts_of(layout) if layout else ():
        yield from [part] if isinstance(part, QWidget) else _laid_out(part)


def parts_of(layout: QLayout) -> list[QWidget | QLayout]:
    """In order. Not by `itemAt`: PySide keeps its wrapper of an item that Qt has freed."""
    holder = layout.parentWidget()
    widgets = [x for x in holder.children() if isinstance(x, QWidget)] if holder else []
    places: dict[int, QWidget | QLayout] = {layout.indexOf(x): x for x in widgets}
    places |= {layout.indexOf(x): x for x in layout.children() if isinstance(x, QLayout)}
    return [places[place] for place in range(layout.count()) if place in places]


@contextmanager
def laid_out_once(widget: QWidget) -> Iterator[None]:
    """Qt would lay out the whole window again for each child that is shown."""
    layout = widget.layout()
    assert layout is not None
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)


def row(*parts: QWidget | None, spacing: int = 8) -> QHBoxLayout:
    """Side by side. None is a gap that stretches."""
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        else:
            layout.addWidget(part)
    return layout


def replace_widget(layout: QLayout, old: QWidget, new: _Widget) -> _Widget:
    """It is shown at once, so that the very next key can reach it."""
    layout.replaceWidget(old, new)
    old.hide()
    old.deleteLater()
    new.show()
    return new
