"""A field for each of a card's ratings, made from the game's scales."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLayout, QLineEdit, QVBoxLayout, QWidget

from hotstove.errors import BadInput
from hotstove.printing import style
from hotstove.tabletop.ratings import ASSUMED, Form, Ratings, Scale
from hotstove.ui.models.rows import tooltip
from hotstove.ui.widgets.parts import dress, label

_Widget = TypeVar("_Widget", bound=QWidget)
_WRONG = "border-color: $red; background: $pale_red;"


def mark(field: QLineEdit, wrong: bool) -> None:
    dress(field, f"QLineEdit {{ padding: 2px 5px; {_WRONG * wrong} }}")


def swap(layout: QLayout, old: QWidget, new: _Widget) -> _Widget:
    """It is shown at once, so that the very next key can reach it."""
    layout.replaceWidget(old, new)
    old.hide()
    old.deleteLater()
    new.show()
    return new


class RatingFields(QWidget):
    """Signals: rated(name, value), and refused(reason), which is empty once it is put right.

    With `blank`, a rating may be left out, and is then shown as that word.
    """

    rated = Signal(str, str)
    refused = Signal(str)

    def __init__(
        self,
        scales: Mapping[str, Scale],
        ratings: Ratings,
        meanings: Mapping[str, str],
        blank: str = "",
    ) -> None:
        super().__init__()
        self.fields: dict[str, QComboBox | QLineEdit] = {}
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for name, scale in scales.items():
            value = ratings.get(name, "")
            if scale.form is Form.ONE:
                field: QComboBox | QLineEdit = self._picker(name, scale, value, blank)
            else:
                field = self._line(name, scale, value)
            field.setAccessibleName(name)
            field.setToolTip(tooltip(f"{name}: {meanings.get(name, scale.hint)}"))
            self.fields[name] = field
            column = QVBoxLayout()
            column.setSpacing(1)
            column.addWidget(label(name, 11, True, style.MUTED))
            column.addWidget(field)
            layout.addLayout(column)
        layout.addStretch()

    def _picker(self, name: str, scale: Scale, value: str, blank: str) -> QComboBox:
        picker = QComboBox()
        picker.setMaxVisibleItems(24)
        for choice in scale.values:
            picker.addItem(choice, choice)
        if blank:
            picker.addItem(blank, "")
        elif value.endswith(ASSUMED):
            picker.addItem(value, value)
        picker.setCurrentIndex(picker.findData(value))
        picker.currentIndexChanged.connect(lambda: self.rated.emit(name, picker.currentData()))
        return picker

    def _line(self, name: str, scale: Scale, value: str) -> QLineEdit:
        line = QLineEdit(value)
        line.setFixedWidth(84)
        line.setMaxLength(60)
        mark(line, False)
        line.textEdited.connect(partial(self._read, name, scale, line))
        return line

    def _read(self, name: str, scale: Scale, line: QLineEdit, text: str) -> None:
        try:
            value = scale.read(text.removesuffix(ASSUMED)) + ASSUMED * text.endswith(ASSUMED)
        except BadInput as error:
            mark(line, True)
            self.refused.emit(f"{name}: {error}.")
        else:
            mark(line, False)
            self.rated.emit(name, value)
            self.refused.emit("")
