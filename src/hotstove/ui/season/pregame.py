"""Before a season's game: the lineups, with each man's use beside his real use."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.team import LeagueRules
from hotstove.baseball.wording import innings_pitched
from hotstove.files.settings.preferences import Preferences
from hotstove.game.game import Game
from hotstove.league.games.start import Entrant
from hotstove.league.pages import games
from hotstove.league.pages.season_pages import SeasonPages
from hotstove.league.plan import Fixture
from hotstove.league.season import Season
from hotstove.tabletop.cards.player_cards import Profile
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.folding import FoldingPanels
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.widgets import button, label, main_button
from hotstove.ui.new_game.lineup_draft import PlayerFigures
from hotstove.ui.new_game.rules_panel import way_picker
from hotstove.ui.new_game.side_panels import SIDE_TITLES, ClubPanel, game_or_warning

_USE_COLUMN = 300


class PregameSide(NamedTuple):
    """One club as it comes to the game."""

    entrant: Entrant
    figures: dict[str, PlayerFigures]
    absences: str


class Pregame(NamedTuple):
    """All that the dialog of lineups shows."""

    fixture: Fixture
    league: LeagueRules
    sides: list[PregameSide]


def load_pregame(season: Season, pages: SeasonPages, number: int) -> Pregame:
    """Gathers what the dialog shows. It is slow, so not for the window's thread."""
    fixture, sides = season.fixture(number), []
    for side, team, entrant in zip(Side, fixture.teams, season.entrants(number), strict=True):
        profiles = entrant.card_set.profiles
        figures = {man: _with_use(x, pages.stats.use(team, man)) for man, x in profiles.items()}
        out = ", ".join(f"{name} {games}" for name, games in season.absences(number, side))
        absences = f"Resting or hurt, with games to miss: {out}." if out else ""
        sides.append(PregameSide(entrant, figures, absences))
    return Pregame(fixture, season.league_rules(number), sides)


def _with_use(real: Profile, use: tuple[int, int, int, int]) -> PlayerFigures:
    """A man's real figures, after how much of that season he has used in this one."""
    turns, real_turns, outs, real_outs = use
    return PlayerFigures(
        f"{turns} of {real_turns} PA · {real.batting_line.partition(' in ')[0]}",
        f"{innings_pitched(outs)} of {real_outs // 3} IP · {real.pitching_line}",
    )


class PregameDialog(OrderedDialog):
    """Both lineups for a season's game, and the way to play it.

    Signals: started(game), and print_wanted(games) for a scorecard with these lineups.
    """

    started = Signal(object)
    print_wanted = Signal(object)

    def __init__(
        self, parent: QWidget, season: Season, pregame: Pregame, preferences: Preferences
    ) -> None:
        size = min(parent.width() - 30, 1300), min(parent.height() - 40, 820)
        super().__init__(parent, season.plan.title_of(pregame.fixture), size)
        self._season, self._number, self._preferences = season, pregame.fixture.number, preferences
        self.clubs = [self._club_panel(pregame, side) for side in Side]
        self.ways = way_picker(preferences)
        self.play = main_button("Play ball", self._start)
        self.print = button("Print scorecard…", self._print)
        title = label(games.about(season, pregame.fixture), 17, True, wrap=True)
        cancel = button("Cancel", self.reject)
        top = row(Grow(title), self.ways, self.print, cancel, self.play, spacing=10)
        clubs = FoldingPanels(dict(zip(SIDE_TITLES, self.clubs, strict=True)), 1120)
        self.setLayout(column(top, Grow(clubs)))
        self.play.setFocus()

    def _club_panel(self, pregame: Pregame, side: Side) -> ClubPanel:
        entrant, figures, absences = pregame.sides[side]
        name = self._season.plan.club(pregame.fixture.teams[side]).name
        panel = ClubPanel(side, name, absences, entrant.computer)
        panel.editor.order.setColumnWidth(4, _USE_COLUMN)
        panel.editor.reserves.setColumnWidth(2, _USE_COLUMN)
        panel.draft.figures = figures
        panel.draft.begin(entrant.card_set, pregame.league)
        return panel

    def _game(self) -> Game | None:
        way = Way(self.ways.currentData())
        self._preferences.way = way.value
        away, home = (club.entrant for club in self.clubs)
        return game_or_warning(self, lambda: self._season.new_game(self._number, (away, home), way))

    def _print(self) -> None:
        if game := self._game():
            self.print_wanted.emit({self._number: game})

    def _start(self) -> None:
        if game := self._game():
            self.accept()
            self.started.emit(game)
