"""The play-by-play, in which a new play costs the same however many went before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QCursor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.play import Play
from hotstove.baseball.record import Entry, GameCalled, Overruling
from hotstove.tabletop.play.corrections import is_corrected
from hotstove.tabletop.play.situation import Situation
from hotstove.ui.common.rows import Cell, Index, Row, RowsModel
from hotstove.ui.common.widgets import resized_at_once, smooth_painter
from hotstove.ui.game.view import PlaysView
from hotstove.ui.theme import style

_MARGIN, _BELOW = 4, 3
_AT_THE_FOOT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom


def entry_words(entries: Sequence[Entry], situations: Sequence[Situation], number: int) -> str:
    """An entry in words. The official scorer's rulings have none."""
    entry, (before, after) = entries[number], situations[number : number + 2]
    official = isinstance(entry, Overruling) and entry.official
    return "" if official else describe(before.state, entry, after.state)


def _heading(text: str, color: QColor) -> Row:
    return Row((Cell(text, color=color, size=12, bold=True),))


class _ListedEntry(NamedTuple):
    after: Situation
    half: tuple[int, Side] | None  # Of the latest heading.
    text: str
    rows: list[Row]


class PlaysModel(RowsModel):
    """Play-by-play under a heading for each half-inning. A row's key is its entry's number.

    Held entries come last, and are numbered on. `with_end` adds a row to insert at, after the rest.
    """

    def __init__(self, parent: QObject | None = None, with_end: bool = False) -> None:
        super().__init__(("Play",), parent)
        self._with_end = with_end
        self._listed: list[_ListedEntry] = []

    def show(self, plays: PlaysView) -> None:
        listed = self._listed
        del listed[len(plays.entries) :]
        while listed and listed[-1].after is not plays.situations[len(listed)]:
            listed.pop()
        for number in range(len(listed), len(plays.entries)):
            listed.append(self._list(plays, number))
        self.set_rows([*(row for x in listed for row in x.rows), *self._last_rows(plays)])

    def _list(self, plays: PlaysView, number: int) -> _ListedEntry:
        entry, state = plays.entries[number], plays.situations[number].state
        half, rows = self._listed[-1].half if number else None, []
        if (state.inning, state.batting) != half and not isinstance(entry, Overruling | GameCalled):
            half = (state.inning, state.batting)
            title = f"{state.half} · {state.setup.nickname(state.batting)}"
            rows.append(_heading(title, style.SIDE_COLORS[state.batting]))
        text = entry_words(plays.entries, plays.situations, number)
        if self._with_end and is_corrected(entry):
            text += " (Corrected)"
        if isinstance(entry, Play):
            rows.append(Row((Cell(text, bold=bool(entry.scorers(state.outs))),), number))
        elif text:
            rows.append(Row((Cell(text, color=style.MUTED),), number))
        return _ListedEntry(plays.situations[number + 1], half, text, rows)

    def _last_rows(self, plays: PlaysView) -> Iterator[Row]:
        state, played = plays.situations[-1].state, len(plays.entries)
        if plays.held:
            yield _heading("Held for repair", style.RED)
        elif self._with_end and not state.over:
            yield Row((Cell("The end of the record", color=style.BLUE, size=12),), played)
        half = state.half
        for number, held in enumerate(plays.held, played):
            then = replace(state, inning=held.inning, batting=held.batting).half
            if held.inning and then != half:
                half = then
                yield _heading(f"From the {half.lower()}", style.MUTED)
            color = style.RED if number == played else style.MUTED
            yield Row((Cell(held.words, color=color),), number)

    def text(self, number: int) -> str:
        return self._listed[number].text


class PlaysList(QTableView):
    """The view of a PlaysModel. It is a table, as a QListView measures every row at each change."""

    def __init__(self, model: PlaysModel) -> None:
        super().__init__()
        self._model, self._width = model, 0  # Nothing is measured until it has one.
        self.setViewport(QWidget())  # As in `parts.table`.
        self.setObjectName("plain")
        self.setAccessibleName("Play-by-play")
        self.setModel(model)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        model.rowsInserted.connect(self._measure_new)
        model.rowsRemoved.connect(lambda: self.doItemsLayout())
        model.dataChanged.connect(self._measure_changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._width != self.viewport().width():
            self._width = self.viewport().width()
            self.setColumnWidth(0, self._width)
            self._measure(0, len(self._model.rows) - 1)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints straight from the rows. Qt's own way asks a dozen questions of each."""
        viewport, area = self.viewport(), event.rect()
        selected = [index.row() for index in self.selectedIndexes()]
        at = viewport.mapFromGlobal(QCursor.pos()).y() if viewport.underMouse() else None
        hovered = -1 if at is None else self.rowAt(at)
        with smooth_painter(viewport) as painter:
            for row in range(max(self.rowAt(area.top()), 0), len(self._model.rows)):
                top, height = self.rowViewportPosition(row), self.rowHeight(row)
                if top > area.bottom():
                    break
                (cell,), key = self._model.rows[row]
                if row in selected or (row == hovered and key is not None):
                    fill = style.PALE_GOLD if row in selected else style.DESK
                    style.draw_rounded(painter, QRectF(0, top, self._width, height), 5, fill)
                self._write(painter, cell, top + height - _BELOW)

    def _typeset(self, cell: Cell) -> style.Typeset:
        """Sets it in a box of no height, so its top is as far above the foot as it is tall."""
        face, room = style.font(cell.size, cell.bold), self._width - 2 * _MARGIN
        return style.fit_text(cell.text, face, room, 0, _AT_THE_FOOT, True)

    def _write(self, painter: QPainter, cell: Cell, foot: int) -> None:
        words, face, _, top = self._typeset(cell)
        painter.setFont(face)
        painter.setPen(cell.color)
        painter.drawStaticText(QPointF(_MARGIN, foot + round(top)), words)

    def _measure_new(self, _parent: Index, first: int, last: int) -> None:
        self._measure(first, last)

    def _measure_changed(self, first: Index, last: Index) -> None:
        self._measure(first.row(), last.row())

    def _measure(self, first: int, last: int) -> None:
        if self._width:
            with resized_at_once(self):
                for row, ((cell,), key) in enumerate(self._model.rows[first : last + 1], first):
                    height = -round(self._typeset(cell).top)
                    self.setRowHeight(row, height + (11 if key is None else 6))
