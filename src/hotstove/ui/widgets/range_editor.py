"""Edits a card that has a range for each result, beside a map of its gaps and overlaps."""

from functools import partial
from math import ceil, sqrt

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hotstove.printing import style
from hotstove.tabletop.card_draft import CardDraft, Proof
from hotstove.ui.models.rows import tooltip
from hotstove.ui.widgets.parts import label, link, smooth_painter
from hotstove.ui.widgets.rating_fields import mark

GAP, WRONG = style.GOLD_WASH, style.RED_WASH
_SQUARE = 36
_TALLEST = 7


class FaceMap(QWidget):
    """A square for each face, with its result."""

    def __init__(self, proof: Proof) -> None:
        super().__init__()
        self.proof = proof
        self.setAccessibleName("The result for each number")
        self._across = ceil(sqrt(len(proof.results)))
        self.setFixedSize(self._across * _SQUARE, ceil(len(proof.results) / self._across) * _SQUARE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for place, (face, results) in enumerate(self.proof.results.items()):
                down, across = divmod(place, self._across)
                box = QRectF(across * _SQUARE, down * _SQUARE, _SQUARE - 2, _SQUARE - 2)
                painter.fillRect(box, {0: GAP, 1: style.DESK}.get(len(results), WRONG))
                words = {0: "gap", 1: "".join(results)}.get(len(results), f"\u00d7{len(results)}")
                top, bottom = box.adjusted(0, 2, 0, -18), box.adjusted(0, 15, 0, -2)
                style.write(painter, top, face, style.font(10), style.MUTED, style.CENTER)
                style.write(painter, bottom, words, style.font(11, True), style.INK, style.CENTER)


class RangeEditor(QWidget):
    """Signal: edited(draft)."""

    edited = Signal(object)

    def __init__(self, draft: CardDraft) -> None:
        super().__init__()
        self.draft = draft
        self.fields: dict[str, QLineEdit] = {}
        results = draft.rules.layouts[draft.kind].results
        grid = QGridLayout()
        grid.setVerticalSpacing(7)
        grid.setHorizontalSpacing(12)
        for place, (result, meaning) in enumerate(results.items()):
            field = self.fields[result] = QLineEdit(draft.cells.get(result, ""))
            field.setAccessibleName(meaning)
            field.setToolTip(tooltip(f"{result}: {meaning}. Type its numbers, such as 11-14."))
            field.setFixedWidth(84)
            field.setMaxLength(200)
            field.textEdited.connect(partial(self._type, result))
            field.returnPressed.connect(self.focusNextChild)
            across, down = divmod(place, _TALLEST)
            grid.addWidget(label(result, 12, True), down, 2 * across)
            grid.addWidget(field, down, 2 * across + 1)
        last = list(results)[-1]
        self.rest = link(
            f"Make {last} all the rest",
            lambda: self.put(self.draft.with_the_rest(last)),
            tabbed=True,
        )
        self.map = FaceMap(draft.proof())
        left = QVBoxLayout()
        left.addLayout(grid)
        left.addWidget(self.rest)
        left.addStretch()
        right = QVBoxLayout()
        right.addWidget(self.map)
        right.addStretch()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(left)
        layout.addStretch()
        layout.addLayout(right)
        self._show_proof()

    def put(self, draft: CardDraft) -> None:
        for result, field in self.fields.items():
            if field.text() != draft.cells.get(result, ""):
                field.setText(draft.cells.get(result, ""))
        self.draft = draft
        self._show_proof()
        self.edited.emit(draft)

    def start_typing(self) -> None:
        next(iter(self.fields.values())).setFocus()

    def _type(self, result: str, text: str) -> None:
        self.put(self.draft.with_cells({result: text}))

    def _show_proof(self) -> None:
        proof = self.map.proof = self.draft.proof()
        self.map.update()
        shared = {x for results in proof.results.values() if len(results) > 1 for x in results}
        for result, field in self.fields.items():
            mark(field, result in proof.faults or result in shared)
