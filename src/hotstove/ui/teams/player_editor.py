"""Edits one man: his name, hands and positions, and his cards for one game."""

from collections.abc import Mapping
from functools import partial
from textwrap import shorten

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QTabBar, QToolButton, QWidget

from hotstove.baseball.field import DH, FIELD, Position
from hotstove.errors import BadInput
from hotstove.tabletop.cards.draft import CardDraft
from hotstove.tabletop.cards.own_team import LONGEST_NAME, OwnPlayer
from hotstove.tabletop.cards.player_cards import CardKind, Role
from hotstove.tabletop.cards.stand_ins import stand_in
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams import player_edits
from hotstove.teams.own_teams import cards_of
from hotstove.ui.common.folding import boxed
from hotstove.ui.common.layouts import Grow, column, replace_widget, row
from hotstove.ui.common.widgets import Panel, combo_box, label, line_edit, link, set_status
from hotstove.ui.teams.card_editors import GridEditor, OwnRanges, RangeEditor, RatingFields
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style

_HANDS = {"R": "right", "L": "left", "S": "both"}
_TABS = ("Batting card", "Pitching card", "Fielding")
_PROBLEMS_SHOWN = 2
_LONGEST_LINE = 95


class PlayerEditor(Panel):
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

        self.role = combo_box("Role", (role.capitalize() for role in Role))
        self.role.setCurrentIndex(list(Role).index(man.role))
        self.role.currentIndexChanged.connect(self._pick_role)
        self.positions = {at: self._position(at) for at in (*FIELD, DH)}
        plays = label("   Plays ", color=style.MUTED)
        self.add(row(self.role, plays, *self.positions.values(), None, spacing=3))

        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        for title in _TABS:
            self.tabs.addTab(title)
        self.tabs.setCurrentIndex(tab)
        self.tabs.currentChanged.connect(self._show_tab)
        self._revert = link("Discard what I typed", self._discard, tabbed=True)
        self.clear = link("Clear the card", self._clear_card, tabbed=True)
        self._page = QWidget()
        self.verdict = label(size=12, wrap=True)
        self.verdict.setFixedHeight(50)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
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
        field = line_edit(name, text, longest=LONGEST_NAME, hint=name)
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
        picker = combo_box(verb, titles, hand)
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
        others = tuple(x for x in player_edits.positions_of(self.man) if x is not at)
        self._change(player_edits.with_positions(self.man, (*others, at) if plays else others))
        self._show_tab()

    def _show_positions(self) -> None:
        for at, button in self.positions.items():
            button.setChecked(at in player_edits.positions_of(self.man))

    def _pick_role(self, place: int) -> None:
        self._change(player_edits.with_role(self.man, list(Role)[place]))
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
        man = player_edits.with_rating(self.man, self._rules, card, name, value)
        self._change(man, f"{card} {name}")

    def _fielding_page(self) -> QWidget:
        grid = QGridLayout()
        for place, glove in enumerate(player_edits.gloves_of(self.man)):
            across, down = divmod(place, 4)
            grid.addWidget(label(glove, 15, True), down, 2 * across, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(self._fields(glove), down, 2 * across + 1)
        grid.setRowStretch(4, 1)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(3, 1)
        return boxed(grid)

    def _card_page(self) -> QWidget:
        draft = player_edits.draft_of(self.man, self._rules, self.kind)
        top = row(self._fields(self.kind))
        shapes = self._rules.card_readings
        if len(shapes) > 1:
            self.shape = combo_box("How the card is read", (shape.label for shape in shapes))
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
            self._change(player_edits.with_own_ranges(self.man, self._rules, texts), "own ranges")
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
        self._change(player_edits.with_draft(self.man, draft), f"{draft.kind} {draft.reading.name}")
        self._show_problems()

    def _clear_card(self) -> None:
        assert self.card
        self._change(self.man)  # A step of its own, for Undo.
        self.card.put(self.card.draft._replace(cells={}))
        self.card.start_typing()

    def _discard(self) -> None:
        self._change(player_edits.without_draft(self.man, self._rules, self.kind))
        self._show_tab()

    def _show_problems(self, refusal: str = "") -> None:
        problems = self.card.draft.proof().problems if self.card else ()
        self._revert.setVisible(bool(problems))
        self.clear.setVisible(self.card is not None)
        lines = [refusal] if refusal else [*problems[:_PROBLEMS_SHOWN]]
        if problems and not refusal:
            lines = [shorten(line, _LONGEST_LINE, placeholder="…") for line in lines]
            lines.append("What you type is kept. He plays with the old card until this is whole.")
        set_status(self.verdict, "\n".join(lines or self._hints()), bad=bool(lines))

    def _hints(self) -> list[str]:
        hints = ["A rating with ? is only assumed. With your own cards, a game asks for it."]
        if isinstance(self.card, GridEditor):
            hints.insert(0, "Type a result, then Space to go across or Enter to go down. Or paste.")
        if self.card and cards_of(self._rules, self.man).average:
            hints.insert(0, "A league-average card stands in for his until you type over it.")
        return hints
