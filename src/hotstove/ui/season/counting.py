"""Says whether the open game counts in a season, and offers to put in a copy that does not."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from hotstove.baseball.state import GameState
from hotstove.files.games.library import SavedGame, describe_games
from hotstove.files.games.paths import game_path, season_near, season_of, seasons_folder
from hotstove.game.game import Game
from hotstove.ui.common.messages import confirm, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import link
from hotstove.ui.shell.menu_items import add_item
from hotstove.ui.workspace.controller import SeasonStatus

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_REOPENED = "  This game is out of the standings, and any play-offs wait, until it ends again."
_NEW_WINNER = "  This game now has another winner. The standings and any play-offs follow from it."
_SHOWN_FOR = 12_000  # Milliseconds.


class SeasonLink:
    """`link` is for the status bar."""

    def __init__(self, window: "MainWindow", background: TaskQueue) -> None:
        self._window, self._files, self._background = window, window.files, background
        self.link = link("", self.follow)
        self.link.hide()
        self._home: Path | None = None  # The season's own file for the open game.
        self._unsaved = self._left_out = self._checked = False
        self._ended: GameState | None = None  # The open game's end, if it has one.
        self._files.adopted.connect(self._find_home)
        self._files.left_its_season.connect(self._offer)
        self._files.autosave.saved.connect(partial(self._note_saving, False))
        self._files.autosave.failed.connect(lambda _: self._note_saving(True))

    def fill(self, menu: QMenu) -> None:
        menu.addSeparator()
        self._item = add_item(menu, "Put this cop&y in the season…", self.follow)

    def follow(self) -> None:
        """Goes back to the season or, from a copy, offers to put it in."""
        files = self._files
        if self._counting() is not SeasonStatus.COPY:
            self._window.seasons.office.go_to_season()
        elif files.may_leave() and files.path and self._home:
            self._offer(files.path, self._home)

    def _find_home(self, game: Game, path: Path) -> None:
        known = [self._home.parent.parent] if self._home else []
        self._home = self._ended = None
        self._unsaved = self._left_out = self._checked = False
        if found := season_near(path):
            self._home = game_path(*found).resolve()
        elif played_as := game.played_as:
            known.append(seasons_folder() / Path(played_as.season).name)
            homes = (game_path(x, played_as.number) for x in known if x.name == played_as.season)
            self._home = next((home.resolve() for home in homes if season_of(home)), None)
        self.refresh()

    def _note_saving(self, failed: bool) -> None:
        self._unsaved = failed
        if self._home and not season_of(self._home):
            self._home = None  # Another window has deleted the season.
        self.refresh()

    def _counting(self) -> SeasonStatus:
        if self._home is None or self._files.path is None:
            return SeasonStatus.NO_SEASON
        if self._home != self._files.path:
            return SeasonStatus.COPY
        if self._left_out:
            return SeasonStatus.LEFT_OUT
        return SeasonStatus.UNSAVED if self._unsaved else SeasonStatus.COUNTS

    def refresh(self) -> None:
        window, counting = self._window, self._counting()
        is_copy = counting is SeasonStatus.COPY
        words = "Does not count · Put it in the season" if is_copy else "Back to the season"
        if words != self.link.text():
            self.link.setText(words)
        self.link.setVisible(window.is_playing and counting is not SeasonStatus.NO_SEASON)
        self._item.setEnabled(window.is_playing and is_copy)
        bar = window.statusBar()
        if not window.is_playing and bar.currentMessage() in (_REOPENED, _NEW_WINNER):
            bar.clearMessage()
        if window.page is None:
            return
        controller = window.page.controller
        if counting is SeasonStatus.COUNTS:
            self._watch_result(controller.game)
        if counting is not controller.counting:
            controller.counting = counting
            controller.changed.emit()

    def _watch_result(self, game: Game) -> None:
        if game.reviewing:
            return
        final = game.session.is_final
        before, self._ended = self._ended, game.session.state if final else None
        if before and not final:
            self._window.statusBar().showMessage(_REOPENED, _SHOWN_FOR)
        elif before and before.winner is not game.session.state.winner:
            self._window.statusBar().showMessage(_NEW_WINNER, _SHOWN_FOR)
        if final and not self._checked and (found := self._home and season_of(self._home)):
            self._checked = True
            away, home = (team.id for team in game.session.setup.teams)
            job = self._window.seasons.has_game(*found, (away, home))
            self._background.run(job, partial(self._note_place, self._home), bool)

    def _note_place(self, home: Path | None, has_one: bool) -> None:
        if home == self._home and not has_one:
            self._left_out = True
            self.refresh()

    def _offer(self, copy: Path, home: Path) -> None:
        def ask(found: list[SavedGame]) -> None:
            text = "The season has not played this game."
            if found:
                text = f"The season has {found[0].score}. That would become an earlier version."
            text += f"\n\nShall this copy count in {home.parent.parent.name}?"
            put = partial(self._put_in, copy, home)
            confirm(self._window, "This copy does not count", text, "&Put it in", put, "Not now")

        self._background.run(partial(describe_games, [home]), ask, self._not_put_in)

    def _put_in(self, copy: Path, home: Path) -> None:
        from hotstove.league.library import put_in_game

        def done(_: None) -> None:
            self._window.seasons.catch_up()
            if copy == self._files.path:
                self._files.open(home)

        self._files.autosave.flush()
        self._background.run(partial(put_in_game, copy, home), done, self._not_put_in)

    def _not_put_in(self, message: str) -> None:
        advice = "Your copy is safe, and can be put in later."
        warn(self._window, "The game was not put in", f"{message}\n\n{advice}")
