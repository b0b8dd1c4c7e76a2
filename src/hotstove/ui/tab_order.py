"""Tab goes through a page or a dialog as it is read: down each column, and along each row.

Qt's own order is that in which the parts were made, and ours come, go and fold into tabs.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QScrollArea, QTabWidget, QWidget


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
