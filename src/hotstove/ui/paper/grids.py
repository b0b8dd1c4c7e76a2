"""The grids into which a score sheet is copied, and the lines that their text stands for."""

import dataclasses
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QStyledItemDelegate,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from hotstove.baseball.field import POSITION_BY_CODE, Position
from hotstove.baseball.paper import BATTING, PITCHING, PaperLine, PaperSide
from hotstove.baseball.team import Player, Team, plain_name, split_name
from hotstove.baseball.wording import innings_pitched
from hotstove.errors import BadInput
from hotstove.files.games.game_format import MOST_PAPER_LINES
from hotstove.tabletop.cards.own_team import LONGEST_NAME, new_id
from hotstove.ui.common import layouts
from hotstove.ui.common.glossary import STATISTICS
from hotstove.ui.common.rows import Index
from hotstove.ui.common.widgets import label, link
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style

# A column is known by its count's name in a box score, or by one of these.
SLOT, NAME, POSITIONS, OUTS, DECISION = "#", "Player", "Pos", "P_OUTS", "W"
BATTING_COLUMNS = (SLOT, NAME, POSITIONS, *BATTING)
PITCHING_COLUMNS = (NAME, *PITCHING, DECISION)
_MOST_NAMED = 6

_DECISIONS = {"W": "W", "L": "L", "S": "SV", "SV": "SV"}
_POSITIONS = POSITION_BY_CODE | {f"{x:d}": x for x in Position if x <= 9}
_THIRDS = {"⅓": ".1", "⅔": ".2", " 1/3": ".1", " 2/3": ".2", ",": "."}

Cells = Sequence[str]
ROW_HEIGHT = 23
_WIDTHS = {SLOT: 24, NAME: 170, POSITIONS: 62, DECISION: 54}
_WORDS = (SLOT, NAME, POSITIONS)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_CLEAR = QColor(0, 0, 0, 0)
_LOOK = (
    "QTableWidget { gridline-color: $rule; border: none; }"
    "QLineEdit { padding: 0 2px; border-radius: 0; }"
)


def heading_of(column: str) -> str:
    return {OUTS: "IP", DECISION: "W/L/S"}.get(column, column.removeprefix("P_"))


def format_count(column: str, count: int) -> str:
    return innings_pitched(count) if column == OUTS else str(count)


class RosterNames:
    """A team's men by the names in the grids. A name that it does not know is a new man."""

    def __init__(self, team: Team) -> None:
        self._team = team
        self._men: dict[str, Player] = {}
        for man in team.players.values():
            namesakes = sum(x.name == man.name for x in team.players.values()) > 1
            self._men[team.short_names[man.id] if namesakes else man.name] = man

    @property
    def names(self) -> list[str]:
        return [name for name, man in self._men.items() if man.id in self._team.players]

    def name_of(self, player: str) -> str:
        return next((name for name, man in self._men.items() if man.id == player), "")

    def is_new(self, name: str) -> bool:
        return bool(name) and name not in self.names

    def _matches(self, text: str) -> list[str]:
        word = plain_name(text)
        men = [(x, plain_name(x), plain_name(self._men[x].last)) for x in self.names]
        found = [name for name, whole, last in men if word in (whole, last)]
        found = found or [name for name, _, last in men if last.startswith(word)]
        return found or [name for name, whole, _ in men if whole.startswith(word)]

    def hint(self, text: str) -> str:
        return ", ".join(self._matches(text)[:_MOST_NAMED]) or "A new man, who is not on the roster"

    def full_name(self, text: str) -> str:
        """The name of the man who is meant, or a new one. Raises BadInput if several may be."""
        typed = " ".join(text.split())[:LONGEST_NAME]
        if not typed or typed in self._men:
            return typed
        if not any(map(str.isalpha, typed)):
            raise BadInput("This is the place for his name.")
        if len(found := self._matches(typed)) > 1:
            raise BadInput(f"Which one? {self.hint(typed)}.")
        new_name = typed.title() if typed.islower() else typed
        return found[0] if found else new_name

    def player(self, name: str) -> str:
        """The id of the man of that name, who is added if he is new."""
        if name and name not in self._men:
            first, last = split_name(name)
            self._men[name] = Player(new_id(name, (x.id for x in self._men.values())), first, last)
        return self._men[name].id if name else ""

    def team(self, lines: Iterable[PaperLine]) -> Team:
        """The team, with the new men who have a line."""
        used = {line.player for line in lines}
        new = {man.id: man for man in self._men.values() if man.id in used}
        return dataclasses.replace(self._team, players={**self._team.players, **new})


def normalize(column: str, text: str, roster: RosterNames | None = None) -> str:
    """A cell as we write it. Raises BadInput, with a sentence for the typist."""
    if column == NAME and roster:
        return roster.full_name(text)
    word = text.strip().upper()
    if not word:
        return ""
    if column == POSITIONS:
        return "-".join(position.code for position in _parse_positions(word))
    if column == DECISION:
        if word not in _DECISIONS:
            raise BadInput("A decision is W, L or S.")
        return _DECISIONS[word]
    return format_count(column, _parse_count(column, word))


def _parse_positions(text: str) -> tuple[Position, ...]:
    codes = re.findall(r"\w+", text)
    if len(codes) > len(Position) or not set(codes) <= set(_POSITIONS):
        raise BadInput(f"'{text[:20]}' is not a position, such as SS, 1B or PH-LF.")
    return tuple(_POSITIONS[code] for code in codes)


def _parse_count(column: str, text: str) -> int:
    if column != OUTS:
        if not re.fullmatch("[0-9]{1,3}", text):
            raise BadInput(f"'{text[:20]}' is not a figure from 0 to 999.")
        return int(text)
    for written, ours in _THIRDS.items():
        text = text.replace(written, ours)
    if not (found := re.fullmatch(r"([0-9]{0,2}) ?(?:\.([012]))?", text)):
        raise BadInput("Innings are typed as 7, 6.1 or 6.2, for thirds.")
    return 3 * int(found[1] or 0) + int(found[2] or 0)


def cells_of(line: PaperLine, columns: Cells, roster: RosterNames) -> list[str]:
    cells = {stat: format_count(stat, count) for stat, count in line.counts.items() if count}
    cells |= {
        SLOT: str(line.slot or 9),
        NAME: roster.name_of(line.player),
        POSITIONS: "-".join(position.code for position in line.positions),
        DECISION: next((x for x in _DECISIONS.values() if line.of(x)), ""),
    }
    return [cells.get(column, "") for column in columns]


def lines_of(rows: Iterable[Cells], columns: Cells, roster: RosterNames) -> tuple[PaperLine, ...]:
    """The lines that a grid's rows stand for. A row with no name and no figure is none."""
    lines = []
    for row in rows:
        cells = {column: text for column, text in zip(columns, row, strict=True) if text}
        slot, player = int(cells.pop(SLOT, 0)), roster.player(cells.pop(NAME, ""))
        positions, decision = _parse_positions(cells.pop(POSITIONS, "")), cells.pop(DECISION, "")
        counts = {stat: count for stat, x in cells.items() if (count := _parse_count(stat, x))}
        if decision:
            counts[decision] = 1
        if player or counts:
            lines.append(PaperLine(player, counts, slot, positions))
    return tuple(lines)


def batting_order(side: PaperSide) -> list[PaperLine]:
    """The batters' lines in order, with an empty one for any slot that has none."""
    empty = set(range(1, 10)) - {line.slot for line in side.batters}
    lines = [*side.batters, *(PaperLine("", {}, slot) for slot in empty)]
    return sorted(lines, key=lambda line: line.slot or 10)


def innings_of(row: Cells) -> tuple[int, ...]:
    """The runs by inning, up to the last that is filled in. An empty one before it had none."""
    last = max((n for n, text in enumerate(row, 1) if text), default=0)
    return tuple(int(text or 0) for text in row[:last])


class _CellEditor(QStyledItemDelegate):
    """The field in which a name or a position is typed."""

    def __init__(self, grid: "FigureGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def createEditor(self, parent: QWidget, option: object, index: Index) -> QWidget:
        editor, roster = QLineEdit(parent, maxLength=LONGEST_NAME), self._grid.roster
        if roster and self._grid.columns[index.column()] == NAME:
            editor.textChanged.connect(lambda x: self._grid.hinted.emit(roster.hint(x)))
        return editor

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        self._grid.put(index.row(), index.column(), editor.text())


class FigureGrid(QTableWidget):
    """A grid that takes one key for each figure, and then moves on.

    Signals:
        edited: a cell has changed.
        renamed(was, now): it was a name.
        hinted(words): whom the name being typed may mean.
        refused(reason): what was typed does not belong there.
        finished: Enter was pressed on the last row.
        line_wanted: for one more under this row.
    """

    edited = Signal()
    renamed = Signal(str, str)
    hinted = Signal(str)
    refused = Signal(str)
    finished = Signal()
    line_wanted = Signal()

    def __init__(self, name: str, columns: Cells, roster: RosterNames | None = None) -> None:
        super().__init__(0, len(columns))
        self.columns, self.roster = columns, roster
        self._first_figure = next(n for n, x in enumerate(columns) if x not in _WORDS)
        # A figure of several keys: what it has so far, and how many more it takes.
        self._so_far, self._keys_due = "", 0
        self._refusing = False
        self.setAccessibleName(name)
        set_style(self, _LOOK)
        self.setItemDelegate(_CellEditor(self))
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)  # Tab could never leave.
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(20)
            header.setHighlightSections(False)
        for place, column in enumerate(columns):
            self.setColumnWidth(place, _WIDTHS.get(column, 36))
        self.currentCellChanged.connect(self._end_figure)

    def _end_figure(self) -> None:
        self._keys_due = 0

    @property
    def rows(self) -> list[list[str]]:
        places = range(len(self.columns))
        return [[self.cell(row, n).text() for n in places] for row in range(self.rowCount())]

    def cell(self, row: int, place: int) -> QTableWidgetItem:
        item = self.item(row, place)
        assert item is not None
        return item

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        row, place = self.currentRow(), self.currentColumn()
        self.setRowCount(0)
        for cells in rows:
            self.add_row(self.rowCount(), cells)
        if row >= 0:
            self.setCurrentCell(min(row, len(rows) - 1), place)

    def add_row(self, row: int, cells: Sequence[str]) -> None:
        self.insertRow(row)
        for place, (column, text) in enumerate(zip(self.columns, cells, strict=True)):
            item = QTableWidgetItem(text)
            item.setTextAlignment(style.LEFT if column == NAME else style.CENTER)
            if column == SLOT:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
            self.setItem(row, place, item)

    def show_sums(self, name: str, sums: Mapping[str, int], in_doubt: Collection[str]) -> None:
        """Writes each column's sum under its heading, and tints those that do not add up."""
        for place, column in enumerate(self.columns):
            title = name if column == NAME else heading_of(column)
            total = format_count(column, sums[column]) if column in sums else ""
            heading = QTableWidgetItem(f"{title}\n{total}")
            heading.setToolTip(STATISTICS.get(heading_of(column), ""))
            self.setHorizontalHeaderItem(place, heading)
            tint = style.RED_WASH if column in in_doubt else _CLEAR
            for row in range(self.rowCount()):
                self.cell(row, place).setBackground(tint)

    def start(self, row: int = 0) -> None:
        """Puts the cursor on a row's first figure or, if it has no name yet, there."""
        named = NAME not in self.columns or self.rows[row][self.columns.index(NAME)]
        self.setCurrentCell(row, self._first_figure if named else self.columns.index(NAME))
        self.setFocus()
        self.currentItem().setSelected(True)

    def put(self, row: int, place: int, text: str) -> bool:
        """Writes a cell. False if the text is refused."""
        item, column = self.cell(row, place), self.columns[place]
        try:
            was, now = item.text(), normalize(column, text, self.roster)
        except BadInput as error:
            self._refusing = True
            self.refused.emit(str(error))
            return False
        item.setText(now)
        if column == NAME:
            self.renamed.emit(was, now)
        self.edited.emit()
        return True

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        hints = QStyledItemDelegate.EndEditHint
        refused, self._refusing = self._refusing, False
        super().closeEditor(editor, hints.NoHint if refused else hint)
        self.selectionModel().select(self.currentIndex(), QItemSelectionModel.SelectionFlag.Select)
        if hint is hints.SubmitModelCache and not refused:  # It was closed with Enter.
            self._move(1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.clearSelection()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.currentRow() < 0:
            self.start()
        key, held = event.key(), event.modifiers() & Qt.KeyboardModifier.ControlModifier
        self._refusing = False
        if self.state() is QTableWidget.State.EditingState:
            event.accept()  # The editor's own Enter, on its way up to the dialog.
        elif key == Qt.Key.Key_Insert or (key in _ENTER and held):
            self.line_wanted.emit()
        elif key in _ENTER:
            self._next_row()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if key == Qt.Key.Key_Backspace and not self.currentItem().text():
                self._move(-1)
            self.put(self.currentRow(), self.currentColumn(), "")
        elif key == Qt.Key.Key_Space:
            self._move(1)
        elif held or not (event.text().isprintable() and self._typed(event.text())):
            super().keyPressEvent(event)

    def _typed(self, text: str) -> bool:
        """Takes one key of a figure. False for a key that is left to the cell's editor."""
        row, place = self.currentRow(), self.currentColumn()
        column = self.columns[place]
        if not text or column in _WORDS:
            return False
        if text == "+":
            self._so_far, self._keys_due = "", 2
        elif text in ".," and OUTS in self.columns[max(place - 1, 0) : place + 1]:
            self.setCurrentCell(row, self.columns.index(OUTS))
            self._so_far, self._keys_due = f"{self.currentItem().text().partition('.')[0]}.", 1
        elif text.upper() in "WLS" and DECISION in self.columns:
            self.put(row, self.columns.index(DECISION), text)
        elif text.upper() == "X" and self.roster is None:  # The half-inning that is not played.
            self.put(row, place, "")
        elif self.put(row, place, typed := (self._so_far if self._keys_due else "") + text):
            self._so_far, self._keys_due = typed, max(self._keys_due - 1, 0)
            self._move(0 if self._keys_due else 1)
        return True

    def _move(self, step: int) -> None:
        place = self.currentColumn() + step
        if 0 <= place < len(self.columns) and self.columns[place] != SLOT:
            self.setCurrentCell(self.currentRow(), place)

    def _next_row(self) -> None:
        if self.currentRow() + 1 < self.rowCount():
            self.start(self.currentRow() + 1)
        else:
            self.finished.emit()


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
        note = label("Totals are under the headings", 11, color=style.MUTED)
        parts = (
            layouts.Grow(self.batting, 2),
            layouts.row(add, None, note),
            layouts.Grow(self.pitching),
        )
        layouts.fill(self, layouts.column(*parts, spacing=2))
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
        if not rows or (any(rows[-1]) and len(rows) < MOST_PAPER_LINES):
            self.pitching.add_row(len(rows), [""] * len(PITCHING_COLUMNS))

    def _add_substitute(self) -> None:
        grid, above = self.batting, max(self.batting.currentRow(), 0)
        if grid.rowCount() < MOST_PAPER_LINES:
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
