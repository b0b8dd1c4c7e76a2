"""Sets up the next game of a series: who is at home, the lineups, and who sits out."""

import secrets

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from hotstove.baseball.field import Side
from hotstove.errors import HotStoveError
from hotstove.game.game import Game
from hotstove.league.games import series
from hotstove.league.games.next_game import (
    FitToPlay,
    SeriesSide,
    absences_in_words,
    next_game,
    proposed_club,
)
from hotstove.ui.common.layouts import OrderedDialog, row
from hotstove.ui.common.messages import warn
from hotstove.ui.common.widgets import button, label, main_button
from hotstove.ui.new_game.side_panels import ClubPanel


class _ClubPanel(ClubPanel):
    def __init__(self, game: Game, side: Side) -> None:
        session, club = game.session, proposed_club(game, side)
        absences = absences_in_words(session, side, club)
        super().__init__(side, session.setup.teams[side].name, absences, club.computer)
        source = FitToPlay.of(session, side, club)
        self.draft.begin(source, session.setup.rules, (club.lineup, club.reserves))

    @property
    def club(self) -> SeriesSide:
        return SeriesSide(self.draft.lineup, self.draft.reserves, self.computer.isChecked())


class NextGameDialog(OrderedDialog):
    """Signal: started(game)."""

    started = Signal(object)

    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent)
        self.setWindowTitle("Next game of this series")
        self._game, session = game, game.session
        self.clubs = [_ClubPanel(game, side) for side in Side]
        self.swap = QCheckBox("Swap the home team")
        self.swap.toggled.connect(self._seat)
        self.play, cancel = main_button("Play ball", self._start), button("Cancel", self.reject)
        title = label(f"Game {series.next_number(session)}", 19, True)
        standing = label(series.standing(session), 14)
        self._columns = QHBoxLayout()
        layout = QVBoxLayout(self)
        layout.addLayout(row(title, standing, None, self.swap, cancel, self.play, spacing=14))
        layout.addLayout(self._columns, 1)
        self.resize(1120, 660)
        self._seat()
        self.play.setFocus()

    def _seat(self) -> None:
        clubs = self.clubs[::-1] if self.swap.isChecked() else self.clubs
        for side, club in zip(Side, clubs, strict=True):
            club.seat(side)
            self._columns.removeWidget(club)
            self._columns.addWidget(club, 1)

    def _start(self) -> None:
        clubs, seed = (panel.club for panel in self.clubs), secrets.randbelow(1_000_000_000)
        try:
            game = next_game(self._game, clubs, self.swap.isChecked(), seed)
        except HotStoveError as error:
            warn(self, "The game cannot start", str(error))
            return
        self.accept()
        self.started.emit(game)
