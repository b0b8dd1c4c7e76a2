"""Edits one man: his name, hands and positions, and his cards for one game."""

from collections.abc import Mapping
from functools import partial
from math import ceil, sqrt
from textwrap import shorten

from PySide6.QtCore import QItemSelectionModel, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QTabBar,
    QTableWidget,
    QTableWidgetItem,
    QToolButton,
    QWidget,
)

from hotstove.baseball.field import DH, FIELD, Position
from hotstove.errors import BadInput
from hotstove.tabletop.cards.own_team import LONGEST_NAME, OwnPlayer
from hotstove.tabletop.cards.player_cards import CardKind, Role
from hotstove.tabletop.cards.ratings import ASSUMED, Ratings, Scale, ScaleForm
from hotstove.tabletop.editing.card_draft import CardCheck, CardDraft
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.stand_ins import stand_in
from hotstove.teams import team_edits
from hotstove.teams.catalog import cards_of
from hotstove.ui.common import widgets
from hotstove.ui.common.layouts import (
    USUAL,
    Grow,
    add_parts,
    boxed,
    column,
    fill,
    replace_widget,
    row,
)
from hotstove.ui.common.rows import tooltip
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style

# The fields in which a card is typed

_SQUARE = 36  # The side of a face in the map.
_TALLEST = 7  # Fields in a column.
_LONGEST_RESULT = 12


def _mark_wrong(field: QLineEdit, wrong: bool) -> None:
    colors = "border-color: $red; background: $pale_red;" if wrong else ""
    set_style(field, f"QLineEdit {{ padding: 2px 5px; {colors} }}")


class RatingFields(QWidget):
    """A field for each of a card's ratings, made from the game's scales.

    With `blank`, a rating may be left out, and is then shown as that word.
    Signals: rated(name, value), and refused(reason), which is empty once it is put right.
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
        for name, scale in scales.items():
            value = ratings.get(name, "")
            if scale.form is ScaleForm.ONE:
                field: QComboBox | QLineEdit = self._picker(name, scale, value, blank)
            else:
                field = self._line(name, scale, value)
            field.setToolTip(tooltip(f"{name}: {meanings.get(name, scale.hint)}"))
            self.fields[name] = field
        titled = (
            column(widgets.label(name, 11, True, style.MUTED), field, spacing=1)
            for name, field in self.fields.items()
        )
        fill(self, row(*titled, None, spacing=USUAL))

    def _picker(self, name: str, scale: Scale, value: str, blank: str) -> QComboBox:
        titles = {choice: choice for choice in scale.values}
        if blank:
            titles[""] = blank
        elif value.endswith(ASSUMED):
            titles[value] = value
        picker = widgets.combo_box(name, titles, value, rows=24)
        picker.currentIndexChanged.connect(lambda: self.rated.emit(name, picker.currentData()))
        return picker

    def _line(self, name: str, scale: Scale, value: str) -> QLineEdit:
        line = widgets.line_edit(name, value, longest=60)
        line.setFixedWidth(84)
        _mark_wrong(line, False)
        line.textEdited.connect(partial(self._read, name, scale, line))
        return line

    def _read(self, name: str, scale: Scale, line: QLineEdit, text: str) -> None:
        try:
            value = scale.read(text.removesuffix(ASSUMED))
        except BadInput as error:
            _mark_wrong(line, True)
            self.refused.emit(f"{name}: {error}.")
        else:
            _mark_wrong(line, False)
            self.rated.emit(name, value + ASSUMED if text.endswith(ASSUMED) else value)
            self.refused.emit("")


class OwnRanges(QWidget):
    """Fields for a rating that later editions print as ranges on the card itself.

    Signal: typed(texts), by the name that each range is kept under.
    """

    typed = Signal(object)

    def __init__(self, rating: str, parts: Mapping[str, str], ratings: Ratings) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit] = {}
        layout = row(widgets.label(f"{rating} ranges, if his card has them", 12, color=style.MUTED))
        for part, name in parts.items():
            field = widgets.line_edit(f"{rating} {part}", ratings.get(name, ""), longest=40)
            field.setToolTip(tooltip(f"Such as 11-24. With none, his {rating} rating is used."))
            field.setFixedWidth(64)
            field.textEdited.connect(self._type)
            self.fields[name] = field
            add_parts(layout, widgets.label(part, 12, True), field)
        layout.addStretch()
        fill(self, layout)
        self.show_wrong(False)

    def _type(self) -> None:
        self.typed.emit({name: field.text() for name, field in self.fields.items()})

    def show_wrong(self, wrong: bool) -> None:
        for field in self.fields.values():
            _mark_wrong(field, wrong and bool(field.text()))


class FaceMap(QWidget):
    """A square for each face, with its result."""

    def __init__(self, proof: CardCheck) -> None:
        super().__init__()
        self.proof = proof
        self.setAccessibleName("The result for each number")
        self._across = ceil(sqrt(len(proof.results)))
        self.setFixedSize(self._across * _SQUARE, ceil(len(proof.results) / self._across) * _SQUARE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with widgets.smooth_painter(self) as painter:
            for place, (face, results) in enumerate(self.proof.results.items()):
                down, across = divmod(place, self._across)
                box = QRectF(across * _SQUARE, down * _SQUARE, _SQUARE - 2, _SQUARE - 2)
                if not results:
                    ground, words = style.GOLD_WASH, "gap"
                elif len(results) == 1:
                    ground, words = style.DESK, "".join(results)
                else:
                    ground, words = style.RED_WASH, f"\u00d7{len(results)}"
                painter.fillRect(box, ground)
                top, bottom = box.adjusted(0, 2, 0, -18), box.adjusted(0, 15, 0, -2)
                style.draw_text(painter, top, face, style.font(10), style.MUTED, style.CENTER)
                style.draw_text(painter, bottom, words, style.font(11, True), align=style.CENTER)


class RangeEditor(QWidget):
    """A range for each result, beside a map of the gaps and overlaps. Signal: edited(draft)."""

    edited = Signal(object)

    def __init__(self, draft: CardDraft) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit] = {}
        results = draft.rules.layouts[draft.kind].results
        grid = QGridLayout()
        grid.setVerticalSpacing(7)
        grid.setHorizontalSpacing(12)
        for place, (result, meaning) in enumerate(results.items()):
            field = self.fields[result] = widgets.line_edit(meaning, longest=200)
            field.setToolTip(tooltip(f"{result}: {meaning}. Type its numbers, such as 11-14."))
            field.setFixedWidth(84)
            field.textEdited.connect(partial(self._type, result))
            field.returnPressed.connect(self.focusNextChild)
            across, down = divmod(place, _TALLEST)
            grid.addWidget(widgets.label(result, 12, True), down, 2 * across)
            grid.addWidget(field, down, 2 * across + 1)
        self._last = list(results)[-1]
        self.rest = widgets.link(f"Make {self._last} all the rest", self._give_rest, tabbed=True)
        self.map = FaceMap(draft.proof())
        fill(self, row(column(grid, self.rest, None), None, column(self.map, None), spacing=USUAL))
        self.put(draft)

    def put(self, draft: CardDraft) -> None:
        self.draft = draft
        proof = self.map.proof = draft.proof()
        self.map.update()
        shared = {x for results in proof.results.values() if len(results) > 1 for x in results}
        for result, field in self.fields.items():
            if field.text() != draft.cells.get(result, ""):
                field.setText(draft.cells.get(result, ""))
            _mark_wrong(field, result in proof.faults or result in shared)
        self.edited.emit(draft)

    def start_typing(self) -> None:
        next(iter(self.fields.values())).setFocus()

    def _type(self, result: str, text: str) -> None:
        self.put(self.draft.with_cells({result: text}))

    def _give_rest(self) -> None:
        self.put(self.draft.with_the_rest(self._last))


class GridEditor(QTableWidget):
    """A result in each cell. Space goes on across, and Enter down. Signal: edited(draft)."""

    edited = Signal(object)

    def __init__(self, draft: CardDraft) -> None:
        super().__init__()
        self.setAccessibleName("The card's results")
        self.setMinimumHeight(200)
        self.setTabKeyNavigation(False)  # Tab could never leave.
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        set_style(self, "QTableWidget::item:selected { background: $blue; color: $on_color; }")
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setMinimumSectionSize(20)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._typing = False  # The next key adds to this cell, and does not start it afresh.
        self.currentCellChanged.connect(self._leave_cell)
        self.draft = draft
        self._show()
        self.setCurrentCell(0, 0)

    def put(self, draft: CardDraft) -> None:
        reshaped, self.draft = draft.reading is not self.draft.reading, draft
        self._show()
        if reshaped:
            self.setCurrentCell(0, 0, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.edited.emit(draft)

    def start_typing(self) -> None:
        self.setCurrentCell(0, 0)
        self._typing = False
        self.setFocus()

    def _leave_cell(self) -> None:
        self._typing = False

    def _show(self) -> None:
        draft, proof = self.draft, self.draft.proof()
        lines, meanings = draft.reading.lines(), draft.rules.layouts[draft.kind].results
        first, faces = lines[0]
        self.setRowCount(len(lines))
        self.setColumnCount(len(faces))
        self.setVerticalHeaderLabels([title for title, _ in lines])
        titles = (draft.reading.say(face).removeprefix(first).strip(", ") for face in faces)
        self.setHorizontalHeaderLabels([title.capitalize() or "Result" for title in titles])
        for down, (_, faces) in enumerate(lines):
            for across, face in enumerate(faces):
                if (item := self.item(down, across)) is None:
                    self.setItem(down, across, item := QTableWidgetItem())
                    item.setTextAlignment(style.CENTER)
                result, fault = "".join(proof.results[face]), proof.faults.get(face, "")
                item.setText(draft.cells.get(face, "").upper())
                item.setToolTip(tooltip(fault or meanings.get(result, "")))
                wash = Qt.GlobalColor.transparent if result else style.GOLD_WASH
                item.setBackground(style.RED_WASH if fault else wash)

    def _face(self, down: int, across: int) -> str:
        return self.draft.reading.lines()[down][1][across]

    def _selected(self) -> list[tuple[int, int]]:
        cells = self.selectedIndexes() or [self.currentIndex()]
        return sorted((x.row(), x.column()) for x in cells)

    def _write(self, text: str) -> None:
        """Writes in every cell that is selected."""
        self.put(self.draft.with_cells({self._face(*cell): text for cell in self._selected()}))

    def _go_on(self, downwards: bool) -> None:
        down, across = self.currentRow(), self.currentColumn()
        rows, columns = self.rowCount(), self.columnCount()
        if downwards:
            across, down = divmod((across * rows + down + 1) % (rows * columns), rows)
        else:
            down, across = divmod((down * columns + across + 1) % (rows * columns), columns)
        self.setCurrentCell(down, across)

    def _copy(self) -> None:
        rows: dict[int, list[str]] = {}
        for down, across in self._selected():
            rows.setdefault(down, []).append(self.draft.cells.get(self._face(down, across), ""))
        QGuiApplication.clipboard().setText("\n".join(map("\t".join, rows.values())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, typed = event.key(), event.text()
        cell = (max(self.currentRow(), 0), max(self.currentColumn(), 0))
        so_far = self.draft.cells.get(self._face(*cell), "") if self._typing else ""
        if event.matches(QKeySequence.StandardKey.Paste):
            corner = min(self._selected())
            self.put(self.draft.pasted(QGuiApplication.clipboard().text(), *corner))
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._go_on(downwards=key != Qt.Key.Key_Space)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._write(so_far[:-1] if key == Qt.Key.Key_Backspace else "")
        elif typed and typed.isprintable():
            self._write((so_far + typed)[:_LONGEST_RESULT])
            self._typing = True
        else:
            super().keyPressEvent(event)


# The man

_HANDS = {"R": "right", "L": "left", "S": "both"}
_TABS = ("Batting card", "Pitching card", "Fielding")
_PROBLEMS_SHOWN = 2
_LONGEST_LINE = 95


class PlayerEditor(widgets.Panel):
    """A man's fields. Signals: edited(man, field), and turned when another card is shown."""

    edited = Signal(object, object)
    turned = Signal()

    def __init__(self, rules: Ruleset, man: OwnPlayer, tab: int) -> None:
        super().__init__()
        self._rules, self.man = rules, man
        self.body.setSpacing(7)
        who = man.player
        self.first, self.last = self._name("first", who.first), self._name("last", who.last)
        self.bats = self._hand("Bats", "RLS", who.bats)
        self.throws = self._hand("Throws", "RL", who.throws)
        self.add(row(self.first, self.last, self.bats, self.throws))

        self.role = widgets.combo_box("Role", (role.capitalize() for role in Role))
        self.role.setCurrentIndex(list(Role).index(man.role))
        self.role.currentIndexChanged.connect(self._pick_role)
        self.positions = {at: self._position(at) for at in (*FIELD, DH)}
        plays = widgets.label("   Plays ", color=style.MUTED)
        self.add(row(self.role, plays, *self.positions.values(), None, spacing=3))

        self.tabs = QTabBar(drawBase=False, expanding=False)
        for title in _TABS:
            self.tabs.addTab(title)
        self.tabs.setCurrentIndex(tab)
        self.tabs.currentChanged.connect(self._show_tab)
        self._revert = widgets.link("Discard what I typed", self._discard, tabbed=True)
        self.clear = widgets.link("Clear the card", self._clear_card, tabbed=True)
        self._page = QWidget()
        self.verdict = widgets.label(size=12, wrap=True, align=style.TOP)
        self.verdict.setFixedHeight(50)
        self.add(row(self.tabs, None, self._revert, self.clear), Grow(self._page), self.verdict)
        self.card: RangeEditor | GridEditor | None = None
        self.ratings: dict[str, RatingFields] = {}
        self._show_positions()
        self._show_tab()

    @property
    def kind(self) -> CardKind:
        """The card that goes with the tab."""
        tab = self.tabs.currentIndex()
        pitching = tab == 1 or (tab == 2 and self.man.role is not Role.FIELDER)
        return CardKind.PITCHING if pitching else CardKind.BATTING

    def _change(self, man: OwnPlayer, field: str = "") -> None:
        self.man = man
        self.edited.emit(man, (man.player.id, self._rules, field) if field else None)

    def _name(self, part: str, text: str) -> QLineEdit:
        name = f"{part.capitalize()} name"
        field = widgets.line_edit(name, text, longest=LONGEST_NAME, hint=name)
        field.textEdited.connect(self._rename)
        return field

    def _rename(self) -> None:
        first, last = (" ".join(field.text().split()) for field in (self.first, self.last))
        if not last:  # Box scores go by the last name.
            first, last = "", first or "Nobody"
        player = self.man.player._replace(first=first, last=last)
        self._change(self.man._replace(player=player), "name")

    def _hand(self, verb: str, hands: str, hand: str) -> QComboBox:
        titles = {choice: f"{verb} {_HANDS[choice]}" for choice in hands}
        picker = widgets.combo_box(verb, titles, hand)
        picker.currentIndexChanged.connect(self._pick_hands)
        return picker

    def _pick_hands(self) -> None:
        bats, throws = self.bats.currentData(), self.throws.currentData()
        self._change(self.man._replace(player=self.man.player._replace(bats=bats, throws=throws)))
        self._show_tab()

    def _position(self, at: Position) -> QToolButton:
        button = QToolButton()
        button.setText(at.code)
        button.setCheckable(True)
        button.setToolTip(f"{at.word.capitalize()}. The first that you pick is his usual one.")
        button.setFixedSize(33, 26)
        set_style(button, ":checked { background: $navy; color: $on_color; border-radius: 3px; }")
        button.clicked.connect(partial(self._pick_position, at))
        return button

    def _pick_position(self, at: Position) -> None:
        plays = self.positions[at].isChecked()
        others = tuple(x for x in team_edits.positions_of(self.man) if x is not at)
        self._change(team_edits.with_positions(self.man, (*others, at) if plays else others))
        self._show_tab()

    def _show_positions(self) -> None:
        for at, button in self.positions.items():
            button.setChecked(at in team_edits.positions_of(self.man))

    def _pick_role(self, place: int) -> None:
        self._change(team_edits.with_role(self.man, list(Role)[place]))
        self._show_positions()
        self._show_tab()

    def _show_tab(self) -> None:
        self.card, self.ratings = None, {}
        page = self._fielding_page() if self.tabs.currentIndex() == 2 else self._card_page()
        self._page = replace_widget(self.body, self._page, page)
        self._show_problems()
        self.turned.emit()

    def _fields(self, card: str) -> RatingFields:
        rules = self._rules
        ratings = cards_of(rules, self.man).ratings(card)
        ratings = ratings or stand_in(rules, self.man.player).ratings(card)
        fields = self.ratings[card] = RatingFields(rules.scales(card), ratings, rules.card_ratings)
        fields.rated.connect(partial(self._rate, card))
        fields.refused.connect(self._show_problems)
        return fields

    def _rate(self, card: str, name: str, value: str) -> None:
        man = team_edits.with_rating(self.man, self._rules, card, name, value)
        self._change(man, f"{card} {name}")

    def _fielding_page(self) -> QWidget:
        grid = QGridLayout()
        for place, glove in enumerate(team_edits.gloves_of(self.man)):
            across, down = divmod(place, 4)
            grid.addWidget(
                widgets.label(glove, 15, True), down, 2 * across, Qt.AlignmentFlag.AlignBottom
            )
            grid.addWidget(self._fields(glove), down, 2 * across + 1)
        grid.setRowStretch(4, 1)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(3, 1)
        return boxed(grid)

    def _card_page(self) -> QWidget:
        draft = team_edits.draft_of(self.man, self._rules, self.kind)
        top = row(self._fields(self.kind))
        shapes = self._rules.card_readings
        if len(shapes) > 1:
            self.shape = widgets.combo_box(
                "How the card is read", (shape.label for shape in shapes)
            )
            self.shape.setCurrentIndex(shapes.index(draft.reading))
            self.shape.currentIndexChanged.connect(self._reshape)
            top.addWidget(self.shape, 0, Qt.AlignmentFlag.AlignBottom)
        self.card = GridEditor(draft) if draft.is_grid else RangeEditor(draft)
        self.card.edited.connect(self._typed)
        layout = column(top, Grow(self.card))
        for rating, parts in self._rules.sheet_style().own_ranges.items():
            if rating in self._rules.scales(self.kind):
                ratings = cards_of(self._rules, self.man).ratings(self.kind)
                self.own_ranges = OwnRanges(rating, parts, ratings)
                self.own_ranges.typed.connect(partial(self._type_ranges, self.own_ranges))
                layout.addWidget(self.own_ranges)
        return boxed(layout)

    def _type_ranges(self, fields: OwnRanges, texts: Mapping[str, str]) -> None:
        refusal = ""
        try:
            self._change(team_edits.with_own_ranges(self.man, self._rules, texts), "own ranges")
        except BadInput as error:
            refusal = f"Not kept yet: {error}."
        fields.show_wrong(bool(refusal))
        self._show_problems(refusal)

    def _reshape(self, place: int) -> None:
        assert self.card
        reading, draft = self._rules.card_readings[place], self.card.draft
        kept = cards_of(self._rules, self.man).card(self.kind).ranges
        as_kept = CardDraft.of(self._rules, self.kind, kept)
        untouched = draft == as_kept.reshaped(draft.reading)
        self.card.put((as_kept if untouched else draft).reshaped(reading))

    def _typed(self, draft: CardDraft) -> None:
        self._change(team_edits.with_draft(self.man, draft), f"{draft.kind} {draft.reading.name}")
        self._show_problems()

    def _clear_card(self) -> None:
        assert self.card
        self._change(self.man)  # A step of its own, for Undo.
        self.card.put(self.card.draft._replace(cells={}))
        self.card.start_typing()

    def _discard(self) -> None:
        self._change(team_edits.without_draft(self.man, self._rules, self.kind))
        self._show_tab()

    def _show_problems(self, refusal: str = "") -> None:
        problems = self.card.draft.proof().problems if self.card else ()
        self._revert.setVisible(bool(problems))
        self.clear.setVisible(self.card is not None)
        lines = [refusal] if refusal else [*problems[:_PROBLEMS_SHOWN]]
        if problems and not refusal:
            lines = [shorten(line, _LONGEST_LINE, placeholder="…") for line in lines]
            lines.append("What you type is kept. He plays with the old card until this is whole.")
        widgets.set_status(self.verdict, "\n".join(lines or self._hints()), bad=bool(lines))

    def _hints(self) -> list[str]:
        hints = ["A rating with ? is only assumed. With your own cards, a game asks for it."]
        if isinstance(self.card, GridEditor):
            hints.insert(0, "Type a result, then Space to go across or Enter to go down. Or paste.")
        if self.card and cards_of(self._rules, self.man).average:
            hints.insert(0, "A league-average card stands in for his until you type over it.")
        return hints
