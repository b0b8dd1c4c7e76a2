"""The Season menu. All that stands behind it is imported only when a season is wanted."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from hotstove.ui.shell.menu_items import add_item

if TYPE_CHECKING:
    from hotstove.ui.season.feature import Office
    from hotstove.ui.shell.window import MainWindow

_Act = Callable[["Office"], object]


class SeasonMenu:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._in_season: list[QAction] = []
        self._changing: list[QAction] = []

    @cached_property
    def office(self) -> "Office":
        from hotstove.ui.season.feature import Office

        return Office(self._window)

    @property
    def _started(self) -> "Office | None":
        return vars(self).get("office")

    def fill(self, menu: QMenu) -> None:
        self._add(menu, "&New season or series…", lambda x: x.set_up(), "Ctrl+Shift+N")
        self._add(menu, "My &seasons…", lambda x: x.list_seasons())
        self._go = self._add(menu, "&Go to the season", lambda x: x.go_to_season(), "Ctrl+Shift+G")
        menu.addSeparator()
        self._changing = [
            self._add(menu, "&Play my next game…", lambda x: x.games.play_my_next()),
            self._add(menu, "Auto-play the &day", lambda x: x.games.auto_day()),
            self._add(menu, "Auto-play &up to my next game", lambda x: x.games.auto_to_mine()),
            self._add(menu, "Auto-play the &rest…", lambda x: x.games.auto_rest()),
        ]
        menu.addSeparator()
        self._changing += [
            self._add(menu, "&Teams I manage…", lambda x: x.choose_teams()),
            self._add(menu, "M&ake a trade…", lambda x: x.trade()),
            self._add(menu, "Set the play-&offs…", lambda x: x.set_playoffs()),
            self._add(menu, "Rename &it…", lambda x: x.ask_for_name()),
        ]
        menu.addSeparator()
        self._in_season = [
            self._add(menu, "Print the ne&xt games' scorecards…", lambda x: x.output.print_next()),
            self._add(menu, "Print played games' s&corecards…", lambda x: x.output.print_played()),
            self._add(menu, "&Export as CSV…", lambda x: x.output.export_csv()),
            self._add(menu, "Export as a &web site…", lambda x: x.output.export_site()),
            self._add(menu, "&Back up to one file…", lambda x: x.output.back_up()),
            self._add(menu, "Replay it &many times…", lambda x: x.replay_many()),
        ]

    def _add(self, menu: QMenu, title: str, act: _Act, key: str = "") -> QAction:
        return add_item(menu, title, lambda: act(self.office), key)

    def refresh(self) -> None:
        window, office = self._window, self._started
        keeper = office.keeper if office and office.is_shown else None
        self._go.setEnabled(bool(window.preferences.last_season or window.in_season_game))
        for action in self._in_season:
            action.setEnabled(keeper is not None and not keeper.worker.busy)
        for action in self._changing:
            action.setEnabled(keeper is not None and keeper.may_change)

    def catch_up(self) -> None:
        """A game's file may have been written since the season's page last looked."""
        if (office := self._started) and office.keeper and office.is_shown:
            office.keeper.catch_up()

    def has_game(self, folder: Path, number: int, teams: tuple[str, str]) -> Callable[[], bool]:
        """A job for another thread, since a season that is not open must be read."""
        keeper = self._started.keeper_of(folder) if self._started else None

        def job() -> bool:
            from hotstove.league.season import Ledger

            season = keeper.season if keeper else Ledger(folder, read_only=True)
            return season.has_game(number, teams)

        return job

    def close(self) -> None:
        if office := self._started:
            office.close()
