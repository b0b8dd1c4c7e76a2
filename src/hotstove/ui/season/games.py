"""The ways in which a season's games get played: in the window, on paper, or by the computer."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.paper import PaperGame
from hotstove.baseball.team import LeagueRules
from hotstove.baseball.wording import innings_pitched
from hotstove.errors import BadInput
from hotstove.files.games.backups import DamagedWithBackup, with_backup
from hotstove.files.games.paths import game_path
from hotstove.files.games.versions import adopt_conflicted_copies
from hotstove.files.settings.preferences import Preferences
from hotstove.game.game import Game
from hotstove.league.games.start import Entrant
from hotstove.league.library import put_in_game
from hotstove.league.pages import games
from hotstove.league.pages.season_pages import SeasonPages
from hotstove.league.plan import Fixture
from hotstove.league.results import GameStatus
from hotstove.league.season import Season
from hotstove.tabletop.cards.player_cards import Profile
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.folding import FoldingPanels
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.messages import confirm, inform, open_dialog
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import button, label, main_button
from hotstove.ui.new_game.lineup_editor import PlayerFigures
from hotstove.ui.new_game.rules_panel import way_picker
from hotstove.ui.new_game.side_panels import SIDE_TITLES, ClubPanel, game_or_warning
from hotstove.ui.saves.lists import VersionsDialog
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.workspace.saving import offer_backup

_USE_COLUMN = 300
T = TypeVar("T")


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


def next_game(season: Season) -> int:
    """The number of the user's next game, or 0 if he has none. One under way comes first."""
    begun = [x for x in season.fixtures if season.status(x.number) is GameStatus.UNFINISHED]
    return next((fixture.number for fixture in begun or season.next_games(1)), 0)


class SeasonGameRunner(QObject):
    """Plays, opens, replays and restores the games of the open season, by their numbers.

    Signals:
        game_started(game, path): a new game, to be shown and saved.
        game_opened(game, path), paper_game_opened(game, path): one to be shown.
        print_wanted(dialog, games): scorecards with the lineups of that dialog.
        teams_wanted: the user must first say which teams he manages.
    """

    game_started = Signal(object, object)
    game_opened = Signal(object, object)
    paper_game_opened = Signal(object, object)
    print_wanted = Signal(object, object)
    teams_wanted = Signal()

    def __init__(self, window: QWidget, current: OpenSeason, preferences: Preferences) -> None:
        super().__init__(current)
        self._window, self._preferences = window, preferences
        self._current, self._season = current, current.season

    # By the computer

    def _auto_play(
        self, numbers: Sequence[int] | None, then: Callable[[], object] | None = None
    ) -> None:
        self._current.change("Playing", partial(self._season.auto_play, numbers), then)

    def _unplayed(self, numbers: Iterable[int]) -> list[int]:
        return [n for n in numbers if self._season.status(n) is GameStatus.UNPLAYED]

    def auto_one(self, number: int) -> None:
        self._auto_play([number])

    def auto_day(self) -> None:
        """Plays the next day. The user's own games wait for him, unless no other is left."""
        season = self._season
        today = games.next_day(season)
        day = self._unplayed(season.day(today)) if today else []
        others = [n for n in day if not season.plan.managed.intersection(season.fixture(n).teams)]
        if others:
            self._auto_play(others)
        elif day:
            title, text = "Only your own games are left today", "Shall the computer play them?"
            confirm(self._window, title, text, "Auto-play them", partial(self._auto_play, day))

    def auto_to_mine(self) -> None:
        if not self._season.plan.managed:
            self.teams_wanted.emit()
        elif earlier := self._season.before_my_next():
            self._auto_play(earlier)

    def auto_rest(self) -> None:
        plan = self._season.plan
        regular = self._unplayed(fixture.number for fixture in plan.schedule)
        what = f"the {len(regular):,} games that are left" if regular else "to the very end"
        text = "That includes your own. You can stop it at any time, and replay any game."
        if regular and plan.bracket.leagues:
            text += " The play-offs will wait for you."
        play = partial(self._auto_play, regular or None)
        confirm(self._window, f"The computer will play {what}", text, "Auto-play", play)

    def after_earlier_games(self, then: Callable[[], object]) -> None:
        if earlier := self._season.plan.managed and self._season.before_my_next():
            self._auto_play(earlier, then)
        else:
            then()

    def finish(self, number: int) -> None:
        self._current.change("Finishing the game", lambda _: self._season.finish(number))

    # By the user

    def play_my_next(self) -> None:
        number = next_game(self._season)
        if not number:
            inform(self._window, "No game of yours is waiting", "Pick any game from the schedule.")
        elif self._season.status(number) is GameStatus.UNPLAYED:
            self.after_earlier_games(partial(self.play, number))
        elif self._season.status(number) is GameStatus.UNFINISHED:
            self.open(number)
        else:
            self.replay(number)

    def play(self, number: int) -> None:
        job = partial(load_pregame, self._season, self._current.pages, number)
        self._fetch(job, self._offer_lineups)

    def _offer_lineups(self, pregame: Pregame) -> None:
        dialog = PregameDialog(self._window, self._season, pregame, self._preferences)
        dialog.started.connect(partial(self._start, pregame.fixture.number))
        dialog.print_wanted.connect(partial(self.print_wanted.emit, dialog))
        open_dialog(dialog)

    def _start(self, number: int, game: Game) -> None:
        path = self._season.path_of(number)
        if path.exists():  # It has come from another window or computer as he chose the lineups.
            self._current.catch_up()
            inform(self._window, "This game has already been begun", "The season now shows it.")
        else:
            self.game_started.emit(game, path)

    def enter_from_paper(self, number: int) -> None:
        self._fetch(partial(self._season.paper_game, number), partial(self._show, number))

    def open(self, number: int) -> None:
        self._fetch(partial(self._season.open_game, number), partial(self._show, number))

    def _fetch(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """Reads a game as a long job, so that nothing can be auto-played meanwhile."""
        failed = partial(self._current.failed.emit, "The game cannot be opened")
        if self._current.may_change:
            self._current.tasks.run_long("Opening the game", lambda _: job(), done, failed)

    def _show(self, number: int, game: Game | PaperGame) -> None:
        opened = self.game_opened if isinstance(game, Game) else self.paper_game_opened
        opened.emit(game, self._season.path_of(number))

    def restore(self, number: int) -> None:
        def offer(damage: BadInput) -> None:
            if isinstance(damage, DamagedWithBackup):
                offer_backup(self._window, TaskQueue(self), damage, self._current.catch_up)
            else:
                advice = (
                    "Look in its Earlier versions, replay it, or restore a backup of the whole "
                    "season from My seasons."
                )
                inform(self._window, "This game has no backup of its own", advice)

        problem = BadInput(self._season.problems[number])
        self._fetch(partial(with_backup, self._season.path_of(number), problem), offer)

    def replay(self, number: int) -> None:
        season = self._season
        title = season.plan.title_of(season.fixture(number))
        text = (
            f"{title} comes out of every total, and goes back on the schedule. It is kept: "
            "Earlier versions, on the game's page, brings it back."
        )
        if any(
            x.playoff and x.number != number and season.result(x.number) for x in season.fixtures
        ):
            text += "\n\nPlay-off games that depend on it wait until it has been played again."
        erase = partial(self._current.change, "Taking it back", lambda _: season.erase(number))
        confirm(self._window, "This game will be played again", text, "Replay it", erase)

    def offer_versions(self, number: int) -> None:
        path = game_path(self._season.folder, number)

        def bring_back(version: Path) -> None:
            def job(_: object) -> None:
                put_in_game(version, path)
                self._season.reread(number)

            self._current.change("Bringing it back", job)

        def show(_: None) -> None:
            self._current.catch_up()
            dialog = VersionsDialog(self._window, path)
            dialog.chosen.connect(bring_back)
            open_dialog(dialog)

        self._fetch(partial(adopt_conflicted_copies, path), show)  # He has now been told of them.
