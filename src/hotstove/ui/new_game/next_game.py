"""Sets up the next game of a series: who is at home, the lineups, and who sits out."""

import secrets
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from hotstove.baseball.field import Side
from hotstove.game.game import Game
from hotstove.league.games import series
from hotstove.league.games.next_game import (
    FitToPlay,
    SeriesSide,
    absences_in_words,
    next_game,
    proposed_club,
)
from hotstove.ui.common.layouts import USUAL, Grow, OrderedDialog, column, row
from hotstove.ui.common.widgets import button, label, main_button
from hotstove.ui.new_game.side_panels import ClubPanel, game_or_warning


def _club_panel(game: Game, side: Side) -> ClubPanel:
    session, club = game.session, proposed_club(game, side)
    name, absences = session.setup.teams[side].name, absences_in_words(session, side, club)
    panel = ClubPanel(side, name, absences, club.computer)
    panel.draft.begin(FitToPlay.of(session, side, club), session.setup.rules)
    return panel


class NextGameDialog(OrderedDialog):
    """Both lineups for the game after a finished one. Signal: started(game)."""

    started = Signal(object)

    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent, "Next game of this series", (1120, 660))
        self._game, session = game, game.session
        self.clubs = [_club_panel(game, side) for side in Side]
        self.swap = QCheckBox("Swap the home team")
        self.swap.toggled.connect(self._place_clubs)
        self.play, cancel = main_button("Play ball", self._start), button("Cancel", self.reject)
        title = label(f"Game {series.next_number(session)}", 19, True)
        standing = label(series.standing(session), 14)
        self._columns = row(spacing=USUAL)
        top = row(title, standing, None, self.swap, cancel, self.play, spacing=14)
        self.setLayout(column(top, Grow(self._columns)))
        self._place_clubs()
        self.play.setFocus()

    def _place_clubs(self) -> None:
        clubs = self.clubs[::-1] if self.swap.isChecked() else self.clubs
        for side, club in zip(Side, clubs, strict=True):
            club.show_as(side)
            self._columns.removeWidget(club)
            self._columns.addWidget(club, 1)

    def _start(self) -> None:
        entrants = (club.entrant for club in self.clubs)
        sides = [SeriesSide(x.lineup, x.reserves, x.computer) for x in entrants]
        seed = secrets.randbelow(1_000_000_000)
        make = partial(next_game, self._game, sides, self.swap.isChecked(), seed)
        if game := game_or_warning(self, make):
            self.accept()
            self.started.emit(game)
