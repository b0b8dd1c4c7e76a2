"""A sheet of widgets that scrolls up and down inside a panel."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

_BAR = 11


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
