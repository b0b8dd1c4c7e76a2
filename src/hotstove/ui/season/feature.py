"""The window's dealings with seasons: making, opening and leaving them."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from hotstove.baseball.paper import PaperGame
from hotstove.files.games.paths import season_of
from hotstove.game.game import Game
from hotstove.league.pages.page import Link, PageKind
from hotstove.league.season import Season, SeasonBusy
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.season.exports import SeasonExporter
from hotstove.ui.season.games import SeasonGameRunner
from hotstove.ui.season.many_replays import ManyReplaysDialog
from hotstove.ui.season.my_seasons import MySeasonsDialog, ask_to_rename
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.season.pages.season_page import TODAY, SeasonPage
from hotstove.ui.season.setup.clubs import ManagedTeamsDialog
from hotstove.ui.season.setup.new_season import NewSeasonDialog
from hotstove.ui.season.setup.playoffs import PlayoffsDialog
from hotstove.ui.season.trades import TradeDialog

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow


def _open(folder: Path) -> Season:
    try:
        return Season.open(folder)
    except SeasonBusy:
        return Season.open(folder, read_only=True)


class Office(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.window, self._preferences = window, window.preferences
        self.keeper: OpenSeason | None = None
        self.page: SeasonPage | None = None
        self._opener = TaskQueue(self)
        self._opener.began.connect(window.statusBar().showMessage)
        self._opener.ended.connect(window.statusBar().clearMessage)

    @property
    def is_shown(self) -> bool:
        return self.page is not None and not self.page.isHidden()

    def resume(self) -> None:
        folder, place = self._preferences.last_season, self._preferences.season_place
        assert folder
        known = place and place[0] in set(PageKind)
        self.open(Path(folder), Link(PageKind(place[0]), *place[1:]) if place and known else TODAY)

    def go_to_season(self) -> None:
        """From a season's game, to that season. From anywhere else, to the last one."""
        path = self.window.files.path if self.window.in_season_game else None
        found = season_of(path) if path else None
        if folder := found[0] if found else self._preferences.last_season:
            self.open(Path(folder))

    def open(self, folder: Path, place: Link = TODAY) -> None:
        window = self.window
        if self._opener.busy or (window.in_season_game and not window.put_game_away()):
            return
        if self.keeper_of(folder):
            self._turn_to_page()
            return
        done, failed = partial(self.take, place=place), partial(self._not_opened, folder)
        self._opener.run_long("Opening the season…", lambda _: _open(folder), done, failed)

    def _not_opened(self, folder: Path, message: str) -> None:
        self._stop_remembering(folder)  # Once told is enough. It is still in the list.
        warn(self.window, "The season cannot be opened", message)

    def _stop_remembering(self, folder: Path) -> None:
        if self._preferences.last_season == str(folder):
            self._preferences.last_season = self._preferences.season_place = None
            self.window.files.autosave.keep(self._preferences)
        if not self.is_shown and not self.window.is_playing:
            self.window.welcome.show()

    def take(self, season: Season, place: Link = TODAY) -> None:
        """Makes it the open season."""
        if self.window.in_season_game and not self.window.put_game_away():
            season.close()
            return
        self.close()
        self.keeper = keeper = OpenSeason(self, season)
        keeper.failed.connect(partial(warn, self.window))
        keeper.worker.began.connect(self.window.seasons.refresh)
        keeper.worker.ended.connect(self.window.seasons.refresh)
        keeper.changed.connect(self._show_name)
        self.output = SeasonExporter(self.window, keeper, self.window.printing.preview)
        self.games = SeasonGameRunner(self.window, keeper, self._preferences)
        self.games.game_started.connect(self._start_game)
        self.games.game_opened.connect(self.window.show_game)
        self.games.paper_game_opened.connect(self._edit_paper)
        self.games.print_wanted.connect(self.output.print_games)
        self.games.teams_wanted.connect(self.choose_teams)
        self.page = SeasonPage(keeper, self.games, self.output)
        self.page.playoffs_wanted.connect(self.set_playoffs)
        self.page.trade_wanted.connect(self.trade)
        self.page.link = place
        self.page.turned.connect(self._remember)
        self._turn_to_page()

    def _turn_to_page(self) -> None:
        assert self.keeper
        assert self.page
        self._show_page()
        self._remember(self.page.link)
        self.keeper.catch_up()
        self.page.refresh()

    def _show_page(self) -> None:
        if self.keeper and self.page:
            season = self.keeper.season
            note = f"{season.rules.title} · {season.rules.describe(season.terms.switches)}"
            self.window.show_season(self.page, season.plan.name, f"{note} · Every game is saved")

    def keeper_of(self, folder: Path) -> OpenSeason | None:
        """If that is the open season."""
        return self.keeper if self.keeper and self.keeper.is_in(folder) else None

    def _show_name(self) -> None:
        if self.is_shown:
            self._show_page()

    def _start_game(self, game: Game, path: Path) -> None:
        self.window.show_game(game, path)
        if self.window.files.game is game:
            self.window.files.save()

    def _edit_paper(self, game: PaperGame, path: Path) -> None:
        if self.keeper and (dialog := self.window.files.edit_paper(game, path)):
            dialog.finished.connect(self.keeper.catch_up)

    def _remember(self, link: Link) -> None:
        if self.keeper and self.is_shown:
            self._preferences.last_season = str(self.keeper.season.folder)
            self._preferences.season_place = (link.topic.value, link.team, link.player, link.game)
            self.window.files.autosave.keep(self._preferences)

    def close(self) -> None:
        self._opener.finish()
        if self.keeper and self.page:
            self.keeper.close()
            self.page.hide()
            self.page.deleteLater()
        self.keeper = self.page = None

    def forget(self, folder: Path) -> None:
        """It is about to be deleted."""
        window = self.window
        playing = season_of(window.files.path) if window.files.path else None
        if playing and playing[0].resolve() == folder.resolve():
            window.put_game_away()
        if self.keeper_of(folder):
            self.close()
        self._stop_remembering(folder)

    # Dialogs

    def set_up(self) -> None:
        dialog = NewSeasonDialog(self.window, self._preferences)
        dialog.made.connect(self.take)
        open_dialog(dialog)

    def list_seasons(self) -> None:
        dialog = MySeasonsDialog(self.window, self.keeper_of)
        dialog.new_wanted.connect(self.set_up)
        dialog.open_wanted.connect(self.open)
        dialog.backing_up.connect(self.window.files.autosave.flush)
        dialog.deleting.connect(self.forget)
        open_dialog(dialog)

    def ask_for_name(self) -> None:
        if self.keeper:
            ask_to_rename(self.window, self.keeper.season.plan.name, self.keeper.rename)

    def choose_teams(self) -> None:
        if keeper := self.keeper:
            dialog = ManagedTeamsDialog(self.window, keeper.season.plan)
            manage = keeper.season.manage
            dialog.chosen.connect(lambda teams: keeper.change("Saving", lambda _: manage(teams)))
            open_dialog(dialog)

    def set_playoffs(self) -> None:
        if keeper := self.keeper:
            season = keeper.season
            begun = any(x.playoff and season.result(x.number) for x in season.fixtures)
            dialog = PlayoffsDialog(self.window, season.plan, begun)
            dialog.chosen.connect(
                lambda x: keeper.change("Saving", lambda _: season.set_bracket(x))
            )
            open_dialog(dialog)

    def trade(self) -> None:
        if self.keeper and self.page:
            open_dialog(TradeDialog(self.window, self.keeper, self.page.link.team))

    def replay_many(self) -> None:
        if self.keeper:
            season = self.keeper.season
            open_dialog(ManyReplaysDialog(self.window, season.plan, season.terms, season.folder))
