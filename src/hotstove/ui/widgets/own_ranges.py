"""Fields for a rating that later editions print as ranges on the card itself."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from hotstove.printing import style
from hotstove.tabletop.ratings import Ratings
from hotstove.ui.models.rows import tooltip
from hotstove.ui.widgets.parts import label, row
from hotstove.ui.widgets.rating_fields import mark


class OwnRanges(QWidget):
    """Signal: typed(texts), by the name that each range is kept under."""

    typed = Signal(object)

    def __init__(self, rating: str, parts: Mapping[str, str], ratings: Ratings) -> None:
        super().__init__()
        self.fields = {name: QLineEdit(ratings.get(name, "")) for name in parts.values()}
        layout = row(label(f"{rating} ranges, if his card has them", 12, color=style.MUTED))
        for part, name in parts.items():
            field = self.fields[name]
            field.setAccessibleName(f"{rating} {part}")
            field.setToolTip(tooltip(f"Such as 11-24. With none, his {rating} rating is used."))
            field.setFixedWidth(64)
            field.setMaxLength(40)
            field.textEdited.connect(self._type)
            layout.addWidget(label(part, 12, True))
            layout.addWidget(field)
        layout.addStretch()
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.show_wrong(False)

    def _type(self) -> None:
        self.typed.emit({name: field.text() for name, field in self.fields.items()})

    def show_wrong(self, wrong: bool) -> None:
        for field in self.fields.values():
            mark(field, wrong and bool(field.text()))
