"""What the welcome page's buttons do."""

import secrets
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from hotstove.game.game import Game
from hotstove.rules import RULESETS
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.messages import warn
from hotstove.ui.common.tasks import TaskQueue

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow
    from hotstove.ui.welcome.page import WelcomePage


class WelcomeMenu:
    def __init__(self, window: "MainWindow", background: TaskQueue) -> None:
        self._window, self._background = window, background
        self.page: WelcomePage | None = None
        self._busy = False

    def fill(self, menu: QMenu) -> None:
        menu.addAction("&Welcome page", self.show).setShortcut("Ctrl+Shift+H")

    def show(self) -> None:
        from hotstove.ui.welcome.page import WelcomePage

        window = self._window
        if self.page is None:
            self.page = WelcomePage()
            self.page.classic_wanted.connect(self._play_classic)
            self.page.wanted.connect(self._run_errand)
        self.page.offer(self._last_game(), window.preferences.ruleset.name)
        window.show_page(self.page)
        self.page.setFocus()

    def _last_game(self) -> str:
        if page := self._window.page:
            state = page.controller.session.state
            away, home = (team.nickname for team in state.setup.teams)
            return f"{away} at {home} · {state.status}"
        last = self._window.preferences.last_game
        return "Your last game" if last and Path(last).is_file() else ""

    def _run_errand(self, errand: str) -> None:
        window = self._window
        errands = {
            "continue": self._continue,
            "saved": window.files.list_games,
            "new": self._set_up_game,
            "cards": self._use_own_cards,
            "print": window.printing.print_blank,
            "season": window.start_season,
        }
        errands[errand]()

    def _continue(self) -> None:
        window = self._window
        if window.page:
            window.show_page(window.page)
        elif window.preferences.last_game:
            window.files.open(Path(window.preferences.last_game))

    def _set_up_game(self) -> None:
        """Of the game that is picked here."""
        assert self.page
        window = self._window
        if window.setup_page:
            games = window.setup_page.rules.games
            games.setCurrentIndex(games.findData(self.page.game))
        else:
            window.preferences.rules = self.page.game
        window.set_up_game()

    def _use_own_cards(self) -> None:
        self._set_up_game()
        if (page := self._window.setup_page) and not page.rules.way.own_cards:
            page.rules.ways.setCurrentIndex(list(Way).index(Way.CARDS))

    def _play_classic(self, away: str, home: str, name: str) -> None:
        from hotstove.league.games.exhibition import classic_game

        if not self._busy:
            self._wait(True)
            rules, seed = RULESETS[name], secrets.randbelow(1_000_000_000)
            switches = self._window.preferences.switches_for(rules)
            job = partial(classic_game, rules, away, home, switches, seed)
            self._background.run(job, self._start, self._refuse)

    def _wait(self, busy: bool) -> None:
        self._busy = busy
        if self.page:
            self.page.show_busy(busy)

    def _start(self, game: Game) -> None:
        self._wait(False)
        if self.page and self.page.isVisible():  # He may have gone on to something else.
            self._window.start_game(game)

    def _refuse(self, message: str) -> None:
        self._wait(False)
        warn(self._window, "The game cannot start", message)
