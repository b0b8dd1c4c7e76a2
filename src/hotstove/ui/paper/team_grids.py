"""One team's batting and pitching lines, in a game played on paper."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hotstove.baseball.paper import BATTING, PITCHING, PaperSide
from hotstove.files.games.game_format import MOST_LINES
from hotstove.ui.common.layouts import Grow, column, fill, row
from hotstove.ui.common.widgets import label, link
from hotstove.ui.paper.figure_grid import FigureGrid
from hotstove.ui.paper.sheet import (
    BATTING_COLUMNS,
    NAME,
    PITCHING_COLUMNS,
    POSITIONS,
    RosterNames,
    batting_order,
    cells_of,
    lines_of,
)
from hotstove.ui.theme import style


class TeamGrids(QWidget):
    """A grid for a team's batters, over one for its pitchers. Signal: edited."""

    edited = Signal()

    def __init__(self, side: PaperSide) -> None:
        super().__init__()
        self.roster = RosterNames(side.team)
        self.batting = FigureGrid(f"{side.team.nickname} batting", BATTING_COLUMNS, self.roster)
        self.pitching = FigureGrid(f"{side.team.nickname} pitching", PITCHING_COLUMNS, self.roster)
        self.batting.line_wanted.connect(self._add_substitute)
        self.batting.finished.connect(self.pitching.start)
        self.pitching.line_wanted.connect(lambda: self.pitching.start(self.pitching.rowCount() - 1))
        for grid, other in ((self.batting, self.pitching), (self.pitching, self.batting)):
            grid.edited.connect(self._edited)
            grid.renamed.connect(partial(self._follow_starter, grid, other))

        words = "Add a substitute under this man (Ctrl+Enter)"
        add = link(words, self._add_substitute, tabbed=True)
        between = row(add, None, label("Totals are under the headings", 11, color=style.MUTED))
        fill(self, column(Grow(self.batting, 2), between, Grow(self.pitching), spacing=2))
        self.show_side(side)

    def show_side(self, side: PaperSide) -> None:
        for grid, lines in ((self.batting, batting_order(side)), (self.pitching, side.pitchers)):
            grid.show_rows([cells_of(line, grid.columns, self.roster) for line in lines])
        self._make_room()

    def side(self, innings: tuple[int, ...]) -> PaperSide:
        grids = (self.batting, self.pitching)
        batters, pitchers = (lines_of(x.rows, x.columns, self.roster) for x in grids)
        return PaperSide(self.roster.team((*batters, *pitchers)), innings, batters, pitchers)

    @property
    def new_men(self) -> list[str]:
        grids = (self.batting, self.pitching)
        names = (cells[grid.columns.index(NAME)] for grid in grids for cells in grid.rows)
        return list(dict.fromkeys(filter(self.roster.is_new, names)))

    def show_sums(self, side: PaperSide, in_doubt: Collection[str]) -> None:
        self.batting.show_sums("Batting", {x: side.batted(x) for x in BATTING}, in_doubt)
        self.pitching.show_sums("Pitching", {x: side.pitched(x) for x in PITCHING}, in_doubt)

    def _edited(self) -> None:
        self._make_room()
        self.edited.emit()

    def _make_room(self) -> None:
        """Keeps an empty line for one more pitcher."""
        rows = self.pitching.rows
        if not rows or (any(rows[-1]) and len(rows) < MOST_LINES):
            self.pitching.add_row(len(rows), [""] * len(PITCHING_COLUMNS))

    def _add_substitute(self) -> None:
        grid, above = self.batting, max(self.batting.currentRow(), 0)
        if grid.rowCount() < MOST_LINES:
            grid.add_row(above + 1, [grid.rows[above][0], *[""] * (len(BATTING_COLUMNS) - 1)])
            grid.start(above + 1)

    def _follow_starter(self, grid: FigureGrid, other: FigureGrid, was: str, now: str) -> None:
        """Renames the starting pitcher in the other grid too, so that he is typed only once.

        A man who is both the pitcher and the designated hitter holds each job apart.
        """
        positions = BATTING_COLUMNS.index(POSITIONS)
        if any(x[positions] == "DH" and {was, now} & set(x) for x in self.batting.rows):
            return
        starter = was if grid is self.pitching else self.pitching.rows[0][0]
        place = other.columns.index(NAME)
        if was and now and was == starter and (grid is self.batting or not grid.currentRow()):
            for number, cells in enumerate(other.rows):
                if cells[place] == was:
                    other.cell(number, place).setText(now)
