"""The ways in which a season's games get played: in the window, on paper, or by the computer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from hotstove.baseball.paper import PaperGame
from hotstove.errors import BadInput
from hotstove.files.games.backups import DamagedWithBackup, with_backup
from hotstove.files.games.paths import game_path
from hotstove.files.games.versions import adopt_conflicted_copies
from hotstove.game.game import Game
from hotstove.league.library import put_in_game
from hotstove.league.pages import games
from hotstove.league.results import GameStatus
from hotstove.league.season import Season
from hotstove.ui.common.messages import confirm, inform, open_dialog
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.saves.lists import VersionsDialog
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.season.pages.game_bar import next_game
from hotstove.ui.season.pregame import Pregame, PregameDialog, load_pregame
from hotstove.ui.workspace.saving import offer_backup

if TYPE_CHECKING:
    from hotstove.ui.season.feature import Office


T = TypeVar("T")


class SeasonGameRunner:
    def __init__(self, office: "Office") -> None:
        self._office, self._window = office, office.window

    @property
    def _keeper(self) -> OpenSeason:
        assert self._office.keeper
        return self._office.keeper

    @property
    def _season(self) -> Season:
        return self._keeper.season

    # By the computer

    def _auto_play(self, numbers: Sequence[int] | None, then: Callable[[], object] = int) -> None:
        self._keeper.change("Playing", partial(self._season.auto_play, numbers), then)

    def auto_one(self, number: int) -> None:
        self._auto_play([number])

    def auto_day(self) -> None:
        """The user's own games wait for him, unless nothing else is left of the day."""
        season = self._season
        today = games.next_day(season)
        day = season.day(today) if today else []
        day = [number for number in day if season.status(number) is GameStatus.UNPLAYED]
        others = [n for n in day if not season.plan.managed.intersection(season.fixture(n).teams)]
        if others:
            self._auto_play(others)
        elif day:
            title, text = "Only your own games are left today", "Shall the computer play them?"
            confirm(self._window, title, text, "Auto-play them", partial(self._auto_play, day))

    def auto_to_mine(self) -> None:
        if self._season.plan.managed:
            self.after_earlier_games(int)
        else:
            self._office.choose_teams()

    def auto_rest(self) -> None:
        season = self._season
        regular = [
            x.number for x in season.plan.schedule if season.status(x.number) is GameStatus.UNPLAYED
        ]
        what = f"the {len(regular):,} games that are left" if regular else "to the very end"
        text = "That includes your own. You can stop it at any time, and replay any game."
        text += " The play-offs will wait for you." * bool(regular and season.plan.bracket.leagues)
        play = partial(self._auto_play, regular or None)
        confirm(self._window, f"The computer will play {what}", text, "Auto-play", play)

    def after_earlier_games(self, then: Callable[[], object]) -> None:
        if earlier := self._season.plan.managed and self._season.before_my_next():
            self._auto_play(earlier, then)
        else:
            then()

    def finish(self, number: int) -> None:
        self._keeper.change("Finishing the game", lambda _: self._season.finish(number))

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
        self._fetch(
            partial(load_pregame, self._season, self._keeper.book, number), self._offer_lineups
        )

    def _offer_lineups(self, found: Pregame) -> None:
        dialog = PregameDialog(self._window, self._season, found, self._window.preferences)
        dialog.started.connect(partial(self._start, found.fixture.number))
        dialog.print_wanted.connect(partial(self._office.output.print_games, dialog))
        open_dialog(dialog)

    def _start(self, number: int, game: Game) -> None:
        path = self._season.path_of(number)
        if path.exists():  # It has come from another window or computer as he chose the lineups.
            self._keeper.catch_up()
            inform(self._window, "This game has already been begun", "The season now shows it.")
            return
        self._show(number, game)
        if self._window.files.game is game:
            self._window.files.save()

    def enter(self, number: int) -> None:
        self._fetch(partial(self._season.paper_game, number), partial(self._show, number))

    def open(self, number: int) -> None:
        self._fetch(partial(self._season.open_game, number), partial(self._show, number))

    def _fetch(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """As a job of the worker's, so that nothing can be auto-played meanwhile."""
        failed = partial(self._keeper.failed.emit, "The game cannot be opened")
        if self._keeper.may_change:
            self._keeper.worker.run("Opening the game", lambda _: job(), done, failed)

    def _show(self, number: int, game: Game | PaperGame) -> None:
        path = self._season.path_of(number)
        if isinstance(game, Game):
            self._window.show_game(game, path)
        elif dialog := self._window.files.edit_paper(game, path):
            dialog.finished.connect(self._keeper.catch_up)

    def restore(self, number: int) -> None:
        season, count = self._season, self._keeper.catch_up

        def offer(damage: BadInput) -> None:
            if isinstance(damage, DamagedWithBackup):
                offer_backup(self._window, TaskQueue(self._keeper), damage, count)
            else:
                advice = (
                    "Look in its Earlier versions, replay it, or restore a backup of the whole "
                    "season from My seasons."
                )
                inform(self._window, "This game has no backup of its own", advice)

        problem = BadInput(season.problems[number])
        self._fetch(partial(with_backup, season.path_of(number), problem), offer)

    def replay(self, number: int) -> None:
        season = self._season
        title = games.title_of(season, season.fixture(number))
        text = (
            f"{title} comes out of every total, and goes back on the schedule. It is kept: "
            "Earlier versions, on the game's page, brings it back."
        )
        if any(
            x.playoff and x.number != number and season.result(x.number) for x in season.fixtures
        ):
            text += "\n\nPlay-off games that depend on it wait until it has been played again."
        erase = partial(self._keeper.change, "Taking it back", lambda _: season.erase(number))
        confirm(self._window, "This game will be played again", text, "Replay it", erase)

    def offer_versions(self, number: int) -> None:
        keeper = self._keeper
        path = game_path(keeper.season.folder, number)

        def bring_back(version: Path) -> None:
            def job(_: object) -> None:
                put_in_game(version, path)
                keeper.season.reread(number)

            keeper.change("Bringing it back", job)

        def show(_: None) -> None:
            keeper.catch_up()
            dialog = VersionsDialog(self._window, path)
            dialog.chosen.connect(bring_back)
            open_dialog(dialog)

        self._fetch(partial(adopt_conflicted_copies, path), show)  # He has now been told of them.
