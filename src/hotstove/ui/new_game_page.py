"""The page on which a game is set up."""

import secrets
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from hotstove.baseball.terms import Side
from hotstove.errors import HotStoveError, IllegalMove
from hotstove.files.preferences import Preferences
from hotstove.league.exhibition import CardSet, Entrant, card_set, new_game
from hotstove.manager.game import Game
from hotstove.printing import style
from hotstove.tabletop.cards import CardKind
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.dialogs.messages import tell
from hotstove.ui.models.background import Background
from hotstove.ui.widgets.card_view import CardView
from hotstove.ui.widgets.parts import label, link, row
from hotstove.ui.widgets.rules_panel import RulesPanel
from hotstove.ui.widgets.team_panel import TeamPanel

_SIDE_BAR = 244


class NewGamePage(QWidget):
    """Signals: started(game), cancelled, saved_games_wanted, file_wanted, preferences_changed."""

    started = Signal(object)
    cancelled = Signal()
    saved_games_wanted = Signal()
    file_wanted = Signal()
    preferences_changed = Signal()

    def __init__(self, rules: Ruleset, preferences: Preferences, background: Background) -> None:
        super().__init__()
        self._rules, self._preferences, self._background = rules, preferences, background
        self._loading = 0
        self.teams = [TeamPanel(side, preferences.computer[side]) for side in Side]
        self.rules = RulesPanel(rules, preferences.switches_for(rules), background)
        self.card = CardView(rules)
        self.card.fit_width(_SIDE_BAR)
        self.play = QPushButton("Play ball")
        self.play.setObjectName("go")
        self.play.setFont(style.font(17, True))
        self.play.setAutoDefault(True)
        self.back = link("Back to the game (Esc)", self.cancelled.emit)

        side_bar = QVBoxLayout()
        side_bar.addWidget(self.play)
        side_bar.addWidget(self.rules)
        side_bar.addWidget(self.card)
        side_bar.addStretch()
        self.rules.setFixedWidth(_SIDE_BAR)
        columns = QHBoxLayout()
        for team in self.teams:
            columns.addWidget(team, 1)
        columns.addLayout(side_bar)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 12, 0)
        layout.setSpacing(8)
        hint = label("Any two teams from 1871 to today", color=style.MUTED)
        real = link("Step through a real game…", self.file_wanted.emit)
        saved = link("Saved games", self.saved_games_wanted.emit)
        layout.addLayout(
            row(label("New game", 19, True), hint, None, self.back, real, saved, spacing=14)
        )
        layout.addLayout(columns)

        self.play.clicked.connect(self._start)
        self.rules.league_changed.connect(self._make_out_lineups)
        for side, team in zip(Side, self.teams, strict=True):
            team.picker.picked.connect(partial(self._load, side))
            team.draft.edited.connect(partial(self._remember, side))
            team.editor.looked_at.connect(partial(self._show_card, side))
            self._load(side, preferences.teams[side])

    def _load(self, side: Side, team: str) -> None:
        self._count_loading(+1)
        self._background.run(
            partial(card_set, self._rules, team),
            partial(self._loaded, side),
            partial(self._not_loaded, side, team),
        )

    def _count_loading(self, change: int) -> None:
        self._loading += change
        self.play.setEnabled(not self._loading and all(team.draft.source for team in self.teams))

    def _loaded(self, side: Side, source: CardSet) -> None:
        first = not all(team.draft.source for team in self.teams)
        if side is Side.HOME:
            listing = source.season.listing
            self.rules.show_league(f"{listing.year} {listing.league}", source.league_rules)
        self.teams[side].draft.source = source
        self._make_out_lineups()
        self._show_card(side, self.teams[side].draft.lineup.pitcher, CardKind.PITCHING)
        self._count_loading(-1)
        if first and not any(team.picker.text() for team in self.teams):
            self.play.setFocus()

    def _not_loaded(self, side: Side, team: str, message: str) -> None:
        self._count_loading(-1)
        usual = Preferences().teams[side]
        if self.teams[side].draft.source is None and team != usual:
            self._load(side, usual)
        else:
            tell(self, "That team cannot be loaded", message)

    def _make_out_lineups(self) -> None:
        league = self.rules.league
        for team in self.teams:
            if source := team.draft.source:
                team.draft.begin(source, league, self._preferences.lineup(source.team(), league))

    def _remember(self, side: Side) -> None:
        draft = self.teams[side].draft
        assert draft.source
        team = draft.source.season.listing.id
        self._preferences.keep_lineup(team, draft.league, draft.lineup, draft.reserves)
        self.preferences_changed.emit()

    def _show_card(self, side: Side, player: str, kind: CardKind) -> None:
        if source := self.teams[side].draft.source:
            self.card.show_card(source.face(player, CardKind(kind)), side)

    def prepared_game(self) -> Game:
        """The game that would start now. Raises IllegalMove if none can."""
        sides = [
            Entrant(x.draft.source, x.draft.lineup, x.draft.reserves, x.computer.isChecked())
            for x in self.teams
            if x.draft.source
        ]
        if self._loading or len(sides) < 2:
            raise IllegalMove("The teams are still loading.")
        rules, seed = self.rules, secrets.randbelow(1_000_000_000)
        return new_game(
            self._rules, (sides[0], sides[1]), rules.league, rules.switches, seed, rules.deck
        )

    def _start(self) -> None:
        try:
            game = self.prepared_game()
        except HotStoveError as error:
            tell(self, "The game cannot start", str(error))
            return
        teams = game.session.setup.teams
        self._preferences.teams, self._preferences.computer = (
            (teams[0].id, teams[1].id),
            game.computer,
        )
        self._preferences.switches[self._rules.name] = sorted(self.rules.switches)
        self.started.emit(game)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.play.click()
        else:
            super().keyPressEvent(event)
