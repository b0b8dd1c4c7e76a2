"""Before a season's game: the lineups, with each man's use beside his real use."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.team import LeagueRules
from hotstove.baseball.wording import innings_pitched
from hotstove.errors import HotStoveError
from hotstove.files.settings.preferences import Preferences
from hotstove.game.game import Game
from hotstove.league.games.start import Entrant
from hotstove.league.pages import games
from hotstove.league.pages.season_pages import SeasonPages
from hotstove.league.plan import Fixture
from hotstove.league.season import Season
from hotstove.tabletop.cards.player_cards import Profile
from hotstove.teams.card_set import CardSet
from hotstove.ui.common.folding import FoldingPanels
from hotstove.ui.common.layouts import OrderedDialog, row
from hotstove.ui.common.messages import warn
from hotstove.ui.common.widgets import button, label, main_button
from hotstove.ui.new_game.rules_panel import WAYS
from hotstove.ui.new_game.side_panels import SIDE_TITLES, ClubPanel

_USE_COLUMN = 300


class _Used(Profile):
    """A profile whose lines begin with how much of his real season a man has used."""

    use: tuple[int, int, int, int]

    @property
    def batting_line(self) -> str:
        turns, real, _, _ = self.use
        return f"{turns} of {real} PA · {super().batting_line.partition(' in ')[0]}"

    @property
    def pitching_line(self) -> str:
        _, _, outs, real = self.use
        return f"{innings_pitched(outs)} of {real // 3} IP · {super().pitching_line}"


class Pregame(NamedTuple):
    fixture: Fixture
    league: LeagueRules
    entrants: tuple[Entrant, Entrant]
    sources: list[CardSet]  # The same men, to be shown with their use.
    absences: list[str]


def load_pregame(season: Season, book: SeasonPages, number: int) -> Pregame:
    """Slow, so not for the window's thread."""
    fixture, sources, absences = season.fixture(number), [], []
    entrants = season.entrants(number)
    for side, team, entrant in zip(Side, fixture.teams, entrants, strict=True):
        profiles: dict[str, Profile] = {}
        for man, real in entrant.card_set.profiles.items():
            profiles[man] = used = _Used(*real)
            used.use = book.stats.use(team, man)
        sources.append(shown := entrant.card_set._replace(profiles=profiles))
        vars(shown).update(vars(entrant.card_set))  # It knows the lineup that was proposed.
        out = ", ".join(f"{name} {games}" for name, games in season.absences(number, side))
        absences.append(f"Resting or hurt, with games to miss: {out}." * bool(out))
    return Pregame(fixture, season.league_rules(number), entrants, sources, absences)


class _SeasonClubPanel(ClubPanel):
    def __init__(self, found: Pregame, side: Side, name: str) -> None:
        super().__init__(side, name, found.absences[side], found.entrants[side].computer)
        self._entrant = found.entrants[side]
        self.editor.order.setColumnWidth(4, _USE_COLUMN)
        self.editor.reserves.setColumnWidth(2, _USE_COLUMN)
        self.draft.begin(found.sources[side], found.league, None)

    @property
    def entrant(self) -> Entrant:
        draft, computer = self.draft, self.computer.isChecked()
        return self._entrant._replace(
            lineup=draft.lineup, reserves=draft.reserves, computer=computer
        )


class PregameDialog(OrderedDialog):
    """Signals: started(game), and print_wanted(games) for a scorecard with these lineups."""

    started = Signal(object)
    print_wanted = Signal(object)

    def __init__(
        self, parent: QWidget, season: Season, found: Pregame, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(games.title_of(season, found.fixture))
        self._season, self._number, self._preferences = season, found.fixture.number, preferences
        names = [season.plan.club(team).name for team in found.fixture.teams]
        self.clubs = [_SeasonClubPanel(found, side, names[side]) for side in Side]
        self.ways = QComboBox()
        self.ways.setAccessibleName("Way to play")
        self.ways.addItems([title for title, _ in WAYS.values()])
        self.ways.setCurrentIndex(list(WAYS).index(preferences.way_to_play))
        self.play = main_button("Play ball", self._start)
        self.print = button("Print scorecard…", self._print)
        title = label(games.about(season, found.fixture), 17, True, wrap=True)
        cancel = button("Cancel", self.reject)
        layout = QVBoxLayout(self)
        layout.addLayout(top := row(title, self.ways, self.print, cancel, self.play, spacing=10))
        top.setStretch(0, 1)
        layout.addWidget(FoldingPanels(dict(zip(SIDE_TITLES, self.clubs, strict=True)), 1120), 1)
        self.resize(min(parent.width() - 30, 1300), min(parent.height() - 40, 820))
        self.play.setFocus()

    def _game(self) -> Game | None:
        way = list(WAYS)[self.ways.currentIndex()]
        self._preferences.way = way.value
        away, home = (club.entrant for club in self.clubs)
        try:
            return self._season.new_game(self._number, (away, home), way)
        except HotStoveError as error:
            warn(self, "The game cannot start", str(error))
            return None

    def _print(self) -> None:
        if game := self._game():
            self.print_wanted.emit({self._number: game})

    def _start(self) -> None:
        if game := self._game():
            self.accept()
            self.started.emit(game)
