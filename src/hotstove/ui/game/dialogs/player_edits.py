"""The ratings and the names that an owner gives in a game."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QScrollArea, QWidget

from hotstove.baseball.field import Side
from hotstove.errors import BadInput
from hotstove.game.commands import Rate
from hotstove.game.scorekeeping import is_unnamed, renamed
from hotstove.tabletop.cards.own_team import LONGEST_NAME, is_own
from hotstove.tabletop.cards.player_cards import GLOVES, CardKind
from hotstove.tabletop.cards.ratings import ASSUMED, TEAM, Rating
from hotstove.teams.team_edits import given_ratings
from hotstove.ui.common import widgets
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row, scrolling
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.rating_field import rating_field
from hotstove.ui.common.rows import tooltip
from hotstove.ui.theme import style
from hotstove.ui.workspace.commands import Commands
from hotstove.ui.workspace.controller import GameController
from hotstove.ui.workspace.workspace import Feature

_CARDS: dict[str, str] = {CardKind.BATTING: "", CardKind.PITCHING: " (pitching)", TEAM: ""}


def _how_long(controller: GameController) -> str:
    """The games for which a change holds."""
    return "this game only" if controller.in_season else "this game and the rest of its series"


def rating_title(rating: Rating) -> str:
    """A rating's name, such as `OBR`, `PB (pitching)` or `E at SS`."""
    return rating.name + _CARDS.get(rating.card, f" at {rating.card}")


class RatingsFeature(Feature):
    """Opens the ratings of the game in play."""

    def show(self) -> None:
        open_dialog(RatingsDialog(self.window, self.controller, self.workspace.commands))


class RatingsDialog(OrderedDialog):
    """Fields for the teams' ratings, and for any player's."""

    def __init__(self, parent: QWidget, controller: GameController, commands: Commands) -> None:
        super().__init__(parent, "Ratings", (600, 540))
        self._controller, session = controller, controller.session
        self._commands = commands
        controller.look_at(None)
        self.fields: dict[Rating, QWidget] = {}
        self._advice = f"A change counts from now on, in {_how_long(controller)}."
        self.note = widgets.label(self._advice, 12, color=style.MUTED, wrap=True)
        teams = [row(*map(self._team_panel, Side))] if session.rules.scales(TEAM) else []
        given = "The ratings that you have given in this game"
        self.whose = widgets.combo_box("Whose ratings", [given], rows=22)
        self._men = [(side, x) for side in Side for x in session.setup.teams[side].players]
        for side, man in self._men:
            name = session.setup.teams[side].players[man].name
            self.whose.addItem(f"{session.setup.nickname(side)} · {name}")
        self.whose.activated.connect(self._list)
        self._scroll = QScrollArea()
        players = widgets.Panel("Players", self.whose, Grow(self._scroll))
        self.keep = widgets.button("Keep in my team…", self._keep)
        foot = row(Grow(self.note), self.keep, widgets.button("Done", self.accept))
        self.setLayout(column(*teams, Grow(players), foot))
        self.keep.setVisible(any(is_own(team.id) for team in session.setup.teams))
        controller.refused.connect(self._refused)
        self._list()

    def _team_panel(self, side: Side) -> widgets.Panel:
        session = self._controller.session
        panel, form = widgets.Panel("Team"), QFormLayout()
        panel.set_title(f"{session.setup.nickname(side)} in the field", style.SIDE_COLORS[side])
        for name in session.rules.scales(TEAM):
            typed = session.situation.kit.team_ratings[side].get(name, "")
            self._add(form, name, Rating(side, "", TEAM, name), typed, "Add up the cards")
        panel.add(form)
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
            value = cards[side][man].ratings(card)[name]
            self._add(form, who + rating_title(rating), rating, value)
        if not ratings:
            words = "None yet. Pick a player above to see or change all of his."
            form.addRow(widgets.label(words, color=style.MUTED, wrap=True))
        scrolling(sheet, self._scroll)

    def _given(self) -> list[Rating]:
        return [x for x in given_ratings(self._controller.session.record) if x.card != TEAM]

    def _keep(self) -> None:
        self.accept()
        self._commands.run("game_edits.offer")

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
        form.addRow(widgets.label(f"{title}, assumed" if value.endswith(ASSUMED) else title), field)

    def _rate(self, rating: Rating, value: str) -> None:
        widgets.set_status(self.note, self._advice)
        self._controller.do(Rate(rating, value))

    def _refused(self, reason: str) -> None:
        widgets.set_status(self.note, reason, bad=True)


def rename(controller: GameController, side: Side, player: str, name: str) -> None:
    """Renames a man, or raises BadInput. It is no step of the game, so undo leaves it alone."""
    controller.replace_session(renamed(controller.session, side, player, name))


class RenameDialog(OrderedDialog):
    """Asks for a man and his name. Signal: keep_wanted(team_id, player), for the owner's team."""

    keep_wanted = Signal(str, str)

    def __init__(self, parent: QWidget, controller: GameController) -> None:
        super().__init__(parent, "Rename a player", (460, 200))
        self._controller, state = controller, controller.session.state
        men = [(side, man) for side in Side for man in state.setup.teams[side].players.values()]
        self._men = sorted(men, key=lambda x: (not is_unnamed(x[1]), x[1].id in state.bench(x[0])))
        titles = [f"{state.setup.nickname(side)} · {man.name}" for side, man in self._men]
        self.whom = widgets.combo_box("Player", titles, rows=22)
        self.whom.currentIndexChanged.connect(self._show_name)
        self.name = widgets.line_edit("His name", longest=LONGEST_NAME)
        self.keep = QCheckBox("&Keep the name in my team as well, for every new game")
        advice = f"The name holds for {_how_long(controller)}. To go back, rename him again."
        self.note = widgets.label(advice, 12, color=style.MUTED, wrap=True)
        buttons, _ = widgets.ok_or_cancel(self, "Rename")
        form = QFormLayout(self)
        form.addRow("&Player", self.whom)
        form.addRow("His &name", self.name)
        form.addRow(self.note)
        form.addRow(self.keep)
        form.addRow(buttons)
        self._show_name()
        self.name.setFocus()

    def _show_name(self) -> None:
        side, man = self._men[self.whom.currentIndex()]
        self.name.setText(man.name)
        self.name.selectAll()
        self.keep.setEnabled(is_own(self._controller.session.setup.teams[side].id))

    def accept(self) -> None:
        side, man = self._men[self.whom.currentIndex()]
        try:
            rename(self._controller, side, man.id, self.name.text())
        except BadInput as error:
            widgets.set_status(self.note, str(error), bad=True)
            return
        super().accept()
        if self.keep.isEnabled() and self.keep.isChecked():
            self.keep_wanted.emit(self._controller.session.setup.teams[side].id, man.id)
