"""The ratings that an owner gives in a game: his teams' own numbers, and any player's."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hotstove.baseball.record import Note
from hotstove.baseball.terms import Side
from hotstove.printing import style
from hotstove.tabletop.cards import GLOVES, CardKind
from hotstove.tabletop.ratings import ASSUMED, RATING, TEAM, Rating
from hotstove.ui.models.controller import GameController
from hotstove.ui.models.rows import tooltip
from hotstove.ui.tab_order import OrderedDialog
from hotstove.ui.widgets.parts import Panel, label, recolor, row
from hotstove.ui.widgets.rating_field import rating_field
from hotstove.ui.widgets.scrolling import scrolling

_ADVICE = "A change counts from now on, in this game and the rest of its series."
_CARDS: dict[str, str] = {CardKind.BATTING: "", CardKind.PITCHING: " (pitching)"}


class RatingsDialog(OrderedDialog):
    def __init__(self, parent: QWidget, controller: GameController) -> None:
        super().__init__(parent)
        self.setWindowTitle("Ratings")
        self._controller, session = controller, controller.session
        controller.look_at(None)
        self.fields: dict[Rating, QWidget] = {}
        self.note = label(_ADVICE, 12, color=style.MUTED, wrap=True)
        layout = QVBoxLayout(self)
        if session.rules.scales(TEAM):
            layout.addLayout(row(*map(self._team_panel, Side)))

        self.whose = QComboBox()
        self.whose.setAccessibleName("Whose ratings")
        self.whose.setMaxVisibleItems(22)
        self.whose.addItem("The ratings that you have given in this game")
        self._men = [(side, x) for side in Side for x in session.setup.teams[side].players]
        for side, man in self._men:
            name = session.setup.teams[side].players[man].name
            self.whose.addItem(f"{session.setup.nickname(side)} · {name}")
        self.whose.activated.connect(self._list)
        self._scroll = QScrollArea()
        players = Panel("Players")
        players.body.addWidget(self.whose)
        players.body.addWidget(self._scroll, 1)
        done = QPushButton("Done")
        done.setAutoDefault(False)
        done.clicked.connect(self.accept)
        foot = row(self.note, done)
        foot.setStretch(0, 1)
        layout.addWidget(players, 1)
        layout.addLayout(foot)
        self.resize(600, 540)
        controller.refused.connect(self._refused)
        self._list()

    def _team_panel(self, side: Side) -> Panel:
        session = self._controller.session
        panel, form = Panel("Team"), QFormLayout()
        panel.set_title(f"{session.setup.nickname(side)} in the field", style.SIDE_COLORS[side])
        for name in session.rules.scales(TEAM):
            typed = session.situation.kit.team_ratings[side].get(name, "")
            self._add(form, name, Rating(side, "", TEAM, name), typed, "Add up the cards")
        panel.body.addLayout(form)
        return panel

    def _list(self) -> None:
        session, sheet = self._controller.session, QWidget()
        form, cards = QFormLayout(sheet), session.situation.kit.cards
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        self.fields = {rating: x for rating, x in self.fields.items() if rating.card == TEAM}
        place = self.whose.currentIndex()
        ratings = self._ratings_of(*self._men[place - 1]) if place else self._given()
        for rating in ratings:
            side, man, card, name = rating
            who = "" if place else f"{session.state.name(side, man)}: "
            where = _CARDS.get(card, f" at {card}")
            self._add(form, f"{who}{name}{where}", rating, cards[side][man].ratings(card)[name])
        if not ratings:
            words = "None yet. Pick a player above to see or change all of his."
            form.addRow(label(words, color=style.MUTED, wrap=True))
        scrolling(sheet, self._scroll)

    def _given(self) -> list[Rating]:
        notes = (x for x in self._controller.session.record.entries if isinstance(x, Note))
        noted = (Rating.noted(note)[0] for note in notes if note.kind == RATING)
        return list(dict.fromkeys(rating for rating in noted if rating.card != TEAM))

    def _ratings_of(self, side: Side, man: str) -> list[Rating]:
        session = self._controller.session
        cards = session.situation.kit.cards[side][man]
        return [
            Rating(side, man, card, name)
            for card in (*CardKind, *GLOVES)
            for name in session.rules.scales(card)
            if name in cards.ratings(card)
        ]

    def _add(
        self, form: QFormLayout, title: str, rating: Rating, value: str, blank: str = ""
    ) -> None:
        rules = self._controller.session.rules
        scale, chosen = rules.scales(rating.card)[rating.name], partial(self._rate, rating)
        field = rating_field(scale, value.removesuffix(ASSUMED), chosen, self._refused, blank)
        field.setAccessibleName(title)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.setToolTip(tooltip(rules.card_ratings[rating.name]))
        self.fields[rating] = field
        form.addRow(label(title + ", assumed" * value.endswith(ASSUMED)), field)

    def _rate(self, rating: Rating, value: str) -> None:
        self.note.setText(_ADVICE)
        recolor(self.note, style.MUTED)
        self._controller.rate(rating, value)

    def _refused(self, reason: str) -> None:
        self.note.setText(reason)
        recolor(self.note, style.RED)
