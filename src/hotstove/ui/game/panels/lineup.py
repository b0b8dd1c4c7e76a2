"""The batting order, and the pitcher who faces it."""

from functools import partial

from PySide6.QtCore import QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QTableView, QWidget

from hotstove.baseball.field import Side
from hotstove.tabletop.cards.ratings import ASSUMED
from hotstove.ui.common.glossary import STATISTICS, Glossary, explain, explain_ratings
from hotstove.ui.common.layouts import row
from hotstove.ui.common.rows import Cell, CellPainter, Row, RowsModel, tooltip
from hotstove.ui.common.widgets import STRETCH, Panel, label, link, smooth_painter, table
from hotstove.ui.game.view import LineupView, PitcherView
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor

_ROW = 21


class LineupPanel(Panel):
    """A batting order, with each man's day. Signals: picked(side, player), other_team_wanted."""

    picked = Signal(Side, str)
    other_team_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("Lineup")
        self._shown: LineupView | None = None
        self.model = RowsModel(("Slot", "Batter", "Bats", "Position", "Today"), self)
        self.view = table(self.model, (18, STRETCH, 16, 28, 92), _ROW, "Lineup")
        CellPainter(self.view, self.model)
        self.view.setFixedHeight(9 * _ROW + 2)
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.clicked.connect(self._pick)
        self.header.addWidget(link("Other team (L)", self.other_team_wanted.emit))
        self.add(self.view)

    def show_view(self, view: LineupView) -> None:
        title = view.nickname
        if view.due is not None and len(title) < 12:
            title += " · batting" if view.batting else " · in the field"
        self.set_title(title, style.SIDE_COLORS[view.side])
        if view == self._shown:
            return
        self._shown, rows = view, []
        for place, man in enumerate(view.spots):
            due = place == view.due
            fill = style.PALE_GOLD if due and view.batting else None
            cell = partial(Cell, fill=fill, tip=f"{man.name} {man.day}\nClick for his card")
            cells = (
                cell(str(place + 1), style.CENTER, style.MUTED, 12),
                cell(man.short_name, bold=due),
                cell(man.bats, color=style.MUTED, size=11),
                cell(man.position.code, color=style.MUTED, size=12),
                cell(man.day, size=12),
            )
            rows.append(Row(cells, man.player))
        self.model.set_rows(rows)

    def _pick(self, index: QModelIndex) -> None:
        if self._shown:
            self.picked.emit(self._shown.side, self.model.key(index))


class _Gauge(QWidget):
    """A row of blocks that fill as he tires, and turn red past his limit."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(9)
        self.setAccessibleName("How near he is to tiring")
        self.used, self.limit = 0, 1

    def fill(self, used: int, limit: int) -> None:
        if (used, limit) != (self.used, self.limit):
            self.used, self.limit = used, limit
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        count = max(self.used, self.limit, 1)
        width = (self.width() + 2) / count
        with smooth_painter(self) as painter:
            for place in range(count):
                color = style.NAVY if place < self.limit else style.RED
                box = QRectF(place * width, 0, width - 2, self.height())
                style.draw_rounded(painter, box, 2, color if place < self.used else style.RULE)


class PitcherPanel(Panel):
    """The pitcher's panel. Signal: ratings_wanted."""

    ratings_wanted = Signal()

    def __init__(self, meanings: Glossary) -> None:
        """`meanings` explains the game's ratings."""
        super().__init__("Pitching")
        self._meanings = meanings
        self.name, self.line = label(size=14, bold=True), label(size=12)
        self.summary = label()
        self.measure, self.count = (label(size=12, color=style.MUTED) for _ in range(2))
        self._gauge = _Gauge()
        self.defense = label(size=12, bold=True)
        self.ratings = link("Ratings…", self.ratings_wanted.emit)
        self.ratings.setToolTip(tooltip("Type a team's ratings, or correct a player's."))
        self.header.addWidget(self.ratings)
        self.line.setMinimumWidth(0)
        self.line.setToolTip(tooltip(explain("IP H R K", STATISTICS)))
        self.body.setSpacing(2)
        self.add(row(self.name, None, self.line), self.summary)
        self.add(row(self.measure, None, self.count), self._gauge, self.defense)

    def show_view(self, view: PitcherView) -> None:
        self.set_title(f"{view.nickname} · pitching", style.SIDE_COLORS[view.side])
        self.name.setText(view.name)
        self.line.setText(view.line)
        self.ratings.setVisible(view.can_rate)
        for part in (self.summary, self.measure, self.count, self._gauge):
            part.setVisible(view.report is not None)
        if report := view.report:
            codes = explain_ratings(report.summary, self._meanings)
            self.summary.setText(report.summary)
            self.summary.setToolTip(tooltip(f"{report.summary}\n{codes}".strip()))
            recolor(self.summary, style.RED if report.worn else style.INK)
            self.measure.setText(report.gauge)
            self.count.setText(f"{report.used} of {report.limit}")
            self._gauge.fill(report.used, report.limit)
        notes = [f"{name}: {self._meanings[name]}" for name in view.team_ratings]
        if any(value.endswith(ASSUMED) for value in view.team_ratings.values()):
            notes.append(f"{ASSUMED} marks an assumed rating, used until you give the real one.")
        self.defense.setText(view.defense)
        self.defense.setToolTip(tooltip("\n".join(notes)))
        self.defense.setVisible(bool(view.team_ratings))
