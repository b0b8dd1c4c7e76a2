"""What the Season menu does: making, opening and leaving seasons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hotstove.files.games.paths import season_of
from hotstove.league.library import put_in_game
from hotstove.league.pages.page import Link, PageKind
from hotstove.league.season import Season, SeasonBusy
from hotstove.ui.common.messages import open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.printing.feature import open_preview
from hotstove.ui.season.choices import ManagedTeamsDialog, PlayoffsDialog
from hotstove.ui.season.exports import SeasonExporter
from hotstove.ui.season.games import SeasonGameRunner
from hotstove.ui.season.many_replays import ManyReplaysDialog
from hotstove.ui.season.my_seasons import MySeasonsDialog, ask_to_rename
from hotstove.ui.season.new_season import NewSeasonDialog
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.season.page import TODAY, SeasonPage
from hotstove.ui.season.trades import TradeDialog
from hotstove.ui.workspace.commands import SeasonAccess
from hotstove.ui.workspace.workspace import Feature, Workspace


def _open_or_look(folder: Path) -> Season:
    """Opens a season: only to be read, if another window has it."""
    try:
        return Season.open(folder)
    except SeasonBusy:
        return Season.open(folder, read_only=True)


class SeasonFeature(Feature):
    """The season that is open in the window, with its page."""

    games: SeasonGameRunner  # These two are the open season's.
    exports: SeasonExporter

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._preferences = workspace.preferences
        self.keeper: OpenSeason | None = None
        self.page: SeasonPage | None = None
        self._opener = TaskQueue(self)
        self._opener.began.connect(workspace.status_bar.showMessage)
        self._opener.ended.connect(workspace.status_bar.clearMessage)
        workspace.games_changed.connect(self._catch_up)
        workspace.closing.connect(self.close)

    def refresh(self) -> None:
        if self.keeper is None or not self.is_shown or self.keeper.tasks.busy:
            self.workspace.season = SeasonAccess.NONE
        elif self.keeper.may_change:
            self.workspace.season = SeasonAccess.CHANGE
        else:
            self.workspace.season = SeasonAccess.READ

    def _catch_up(self) -> None:
        if self.keeper and self.is_shown:
            self.keeper.catch_up()

    @property
    def _in_season_game(self) -> bool:
        controller = self.workspace.controller
        return controller is not None and controller.in_season

    @property
    def is_shown(self) -> bool:
        return self.page is not None and not self.page.isHidden()

    def resume(self) -> None:
        """Opens the last season, at the page that he left."""
        folder, place = self._preferences.last_season, self._preferences.season_place
        assert folder
        known = place and place[0] in set(PageKind)
        self.open(Path(folder), Link(PageKind(place[0]), *place[1:]) if place and known else TODAY)

    def go_to_season(self) -> None:
        """Goes from a season's game to that season, and from anywhere else to the last one."""
        path = self.workspace.file.path if self._in_season_game else None
        found = season_of(path) if path else None
        if folder := found[0] if found else self._preferences.last_season:
            self.open(Path(folder))

    def open(self, folder: Path, place: Link = TODAY) -> None:
        if self._opener.busy or (self._in_season_game and not self.workspace.close_game()):
            return
        if self._if_open(folder):
            self._turn_to_page()
            return
        done, failed = partial(self.take, place=place), partial(self._not_opened, folder)
        self._opener.run_long("Opening the season…", lambda _: _open_or_look(folder), done, failed)

    def _not_opened(self, folder: Path, message: str) -> None:
        self._stop_remembering(folder)  # Once told is enough. It is still in the list.
        warn(self.window, "The season cannot be opened", message)

    def _stop_remembering(self, folder: Path) -> None:
        if self._preferences.last_season == str(folder):
            self._preferences.last_season = self._preferences.season_place = None
            self.workspace.save_preferences()
        if not self.is_shown and not self.workspace.playing:
            self.workspace.commands.run("welcome.show")

    def take(self, season: Season, place: Link = TODAY) -> None:
        """Makes it the open season."""
        if self._in_season_game and not self.workspace.close_game():
            season.close()
            return
        self.close()
        self.keeper = keeper = OpenSeason(self, season)
        keeper.failed.connect(partial(warn, self.window))
        keeper.tasks.began.connect(self.workspace.refresh)
        keeper.tasks.ended.connect(self.workspace.refresh)
        keeper.changed.connect(self._follow_name)
        self.exports = SeasonExporter(self.window, keeper, partial(open_preview, self.workspace))
        self.games = SeasonGameRunner(self.window, keeper, self._preferences)
        self.games.game_started.connect(self.workspace.start_game)
        self.games.game_opened.connect(self.workspace.show_game)
        self.games.paper_game_opened.connect(partial(self.workspace.commands.run, "paper.edit"))
        self.games.print_wanted.connect(self.exports.print_games)
        self.games.teams_wanted.connect(self.choose_teams)
        self.page = SeasonPage(keeper, self.games, self.exports)
        self.page.playoffs_wanted.connect(self.set_playoffs)
        self.page.trade_wanted.connect(self.trade)
        self.page.link = place
        self.page.turned.connect(self._remember)
        self._turn_to_page()

    def _turn_to_page(self) -> None:
        if self.keeper and self.page:
            self._show_page()
            self._remember(self.page.link)
            self.keeper.catch_up()
            self.page.refresh()

    def _show_page(self) -> None:
        if self.keeper and self.page:
            season = self.keeper.season
            note = f"{season.rules.title} · {season.rules.describe(season.equipment.switches)}"
            self.workspace.show_page(self.page, season.plan.name, f"{note} · Every game is saved")

    def _if_open(self, folder: Path) -> OpenSeason | None:
        """The season in that folder, if it is the open one."""
        return self.keeper if self.keeper and self.keeper.is_in(folder) else None

    def _follow_name(self) -> None:
        if self.is_shown:
            self._show_page()

    def _remember(self, link: Link) -> None:
        if self.keeper and self.is_shown:
            self._preferences.last_season = str(self.keeper.season.folder)
            self._preferences.season_place = (link.topic.value, link.team, link.player, link.game)
            self.workspace.save_preferences()

    def close(self) -> None:
        self._opener.finish()
        if self.keeper and self.page:
            self.keeper.close()
            self.page.hide()
            self.page.deleteLater()
        self.keeper = self.page = None

    def forget(self, folder: Path) -> None:
        """Lets go of a season that is about to be deleted, and of any game of it."""
        path = self.workspace.file.path
        playing = season_of(path) if path else None
        if playing and playing[0].resolve() == folder.resolve():
            self.workspace.close_game()
        if self._if_open(folder):
            self.close()
        self._stop_remembering(folder)

    # For a season's game that is open, whether or not its season is

    def check_place(
        self, folder: Path, number: int, teams: tuple[str, str], answer: Callable[[bool], object]
    ) -> None:
        """Finds out in the background whether the season still has that game."""
        keeper = self._if_open(folder)

        def job() -> bool:
            season = keeper.season if keeper else Season.open(folder, read_only=True)
            return season.has_game(number, teams)

        self.workspace.tasks.run(job, answer)

    def put_in(self, copy: Path, home: Path, failed: Callable[[str], object]) -> None:
        """Puts a copy of a game in the place of the season's own."""
        file = self.workspace.file

        def done(_: None) -> None:
            self._catch_up()
            if copy == file.path:
                file.open(home)

        file.autosave.flush()
        self.workspace.tasks.run(partial(put_in_game, copy, home), done, failed)

    # Dialogs

    def set_up(self) -> None:
        dialog = NewSeasonDialog(self.window, self._preferences)
        dialog.made.connect(self.take)
        open_dialog(dialog)

    def list_seasons(self) -> None:
        dialog = MySeasonsDialog(self.window, self._if_open)
        dialog.new_wanted.connect(self.set_up)
        dialog.open_wanted.connect(self.open)
        dialog.backing_up.connect(self.workspace.file.autosave.flush)
        dialog.deleting.connect(self.forget)
        open_dialog(dialog)

    def ask_for_name(self) -> None:
        if keeper := self.keeper:
            season = keeper.season
            ask_to_rename(self.window, season.plan.name, partial(keeper.save, season.rename))

    def choose_teams(self) -> None:
        if keeper := self.keeper:
            dialog = ManagedTeamsDialog(self.window, keeper.season.plan)
            dialog.chosen.connect(partial(keeper.save, keeper.season.manage))
            open_dialog(dialog)

    def set_playoffs(self) -> None:
        if keeper := self.keeper:
            season = keeper.season
            begun = any(x.playoff and season.result(x.number) for x in season.fixtures)
            dialog = PlayoffsDialog(self.window, season.plan, begun)
            dialog.chosen.connect(partial(keeper.save, season.set_bracket))
            open_dialog(dialog)

    def trade(self) -> None:
        if self.keeper and self.page:
            open_dialog(TradeDialog(self.window, self.keeper, self.page.link.team))

    def replay_many(self) -> None:
        if self.keeper:
            season = self.keeper.season
            open_dialog(
                ManyReplaysDialog(self.window, season.plan, season.equipment, season.folder)
            )
