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
from hotstove.ui.season.my_seasons import MySeasonsDialog
from hotstove.ui.season.new_season import NewSeasonDialog
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.season.page import TODAY, SeasonPage
from hotstove.ui.workspace.commands import SeasonAccess
from hotstove.ui.workspace.workspace import Feature, Workspace


def _open_or_look(folder: Path) -> Season:
    """Opens a season: only to be read, if another window has it."""
    try:
        return Season.open(folder)
    except SeasonBusy:
        return Season.open(folder, read_only=True)


def _turn_to(page: SeasonPage) -> None:
    page.bring_forward()
    page.current.catch_up()
    page.refresh()


class SeasonFeature(Feature):
    """The season that is open in the window, with its page."""

    page: SeasonPage | None = None

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._preferences = workspace.preferences
        self._opener = TaskQueue(self)
        self._opener.began.connect(workspace.status_bar.showMessage)
        self._opener.ended.connect(workspace.status_bar.clearMessage)
        workspace.games_changed.connect(self._catch_up)
        workspace.closing.connect(self.close)

    @property
    def shown(self) -> OpenSeason | None:
        """The open season, while its page is on show."""
        return self.page.current if self.page and not self.page.isHidden() else None

    def _if_open(self, folder: Path) -> OpenSeason | None:
        """The season in that folder, if it is the open one."""
        current = self.page.current if self.page else None
        return current if current and current.season.folder.resolve() == folder.resolve() else None

    def refresh(self) -> None:
        if self.shown is None or self.shown.tasks.busy:
            self.workspace.season = SeasonAccess.NONE
        elif self.shown.may_change:
            self.workspace.season = SeasonAccess.CHANGE
        else:
            self.workspace.season = SeasonAccess.READ

    def _catch_up(self) -> None:
        if self.shown:
            self.shown.catch_up()

    @property
    def _in_season_game(self) -> bool:
        controller = self.workspace.controller
        return controller is not None and controller.in_season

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
        if self.page and self._if_open(folder):
            _turn_to(self.page)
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
        if not self.shown and not self.workspace.playing:
            self.workspace.commands.run("welcome.show")

    def take(self, season: Season, place: Link = TODAY) -> None:
        """Makes it the open season."""
        if self._in_season_game and not self.workspace.close_game():
            season.close()
            return
        self.close()
        self.page = SeasonPage(OpenSeason(self.workspace, season), place)
        _turn_to(self.page)

    def close(self) -> None:
        self._opener.finish()
        if self.page:
            self.page.current.close()
            self.page.hide()
            self.page.deleteLater()
        self.page = None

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
        current = self._if_open(folder)

        def job() -> bool:
            season = current.season if current else Season.open(folder, read_only=True)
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
        open_dialog(MySeasonsDialog(self.workspace, self._if_open))
