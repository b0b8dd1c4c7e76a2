"""The ratings that an owner gives in a game: his teams' own numbers, and any player's."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hotstove.baseball.field import Side
from hotstove.tabletop.cards.own_team import is_own
from hotstove.tabletop.cards.player_cards import GLOVES, CardKind
from hotstove.tabletop.cards.ratings import ASSUMED, TEAM, Rating
from hotstove.teams.game_edits import given_ratings
from hotstove.ui.common.layouts import OrderedDialog, row, scrolling
from hotstove.ui.common.rating_field import rating_field
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import Panel, button, label
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor
from hotstove.ui.workspace.controller import GameController

_ADVICE = "A change counts from now on, in this game and the rest of its series."
_IN_SEASON = "A change counts from now on, in this game only."
_CARDS: dict[str, str] = {CardKind.BATTING: "", CardKind.PITCHING: " (pitching)", TEAM: ""}


def rating_title(rating: Rating) -> str:
    """`OBR`, `PB (pitching)` or `E at SS`."""
    return rating.name + _CARDS.get(rating.card, f" at {rating.card}")


class RatingsDialog(OrderedDialog):
    """The ratings of the teams and men in a game. Signal: keep_wanted, for his own team."""

    keep_wanted = Signal()

    def __init__(self, parent: QWidget, controller: GameController) -> None:
        super().__init__(parent)
        self.setWindowTitle("Ratings")
        self._controller, session = controller, controller.session
        controller.look_at(None)
        self.fields: dict[Rating, QWidget] = {}
        self._advice = _IN_SEASON if controller.in_season else _ADVICE
        self.note = label(self._advice, 12, color=style.MUTED, wrap=True)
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
        self.keep = button("Keep in my team…", self._keep)
        foot = row(self.note, self.keep, done)
        foot.setStretch(0, 1)
        layout.addWidget(players, 1)
        layout.addLayout(foot)
        self.keep.setVisible(any(is_own(team.id) for team in session.setup.teams))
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
            self._add(
                form, who + rating_title(rating), rating, cards[side][man].ratings(card)[name]
            )
        if not ratings:
            words = "None yet. Pick a player above to see or change all of his."
            form.addRow(label(words, color=style.MUTED, wrap=True))
        scrolling(sheet, self._scroll)

    def _given(self) -> list[Rating]:
        return [x for x in given_ratings(self._controller.session.record) if x.card != TEAM]

    def _keep(self) -> None:
        self.accept()
        self.keep_wanted.emit()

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
        self.note.setText(self._advice)
        recolor(self.note, style.MUTED)
        self._controller.rate(rating, value)

    def _refused(self, reason: str) -> None:
        self.note.setText(reason)
        recolor(self.note, style.RED)
