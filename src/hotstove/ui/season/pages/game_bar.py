"""One game of the season, with all that can be done to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from hotstove.baseball.wording import counted
from hotstove.league.pages import games
from hotstove.league.pages.page import Link, PageKind
from hotstove.league.results import GameStatus, ResultSource
from hotstove.league.season import Season
from hotstove.ui.common.layouts import Grow, column, row
from hotstove.ui.common.widgets import Panel, button, label, main_button
from hotstove.ui.season.exports import SeasonExporter
from hotstove.ui.season.games import SeasonGameRunner, next_game
from hotstove.ui.theme import style

_SOURCES = {
    ResultSource.AUTO: "Played by the computer",
    ResultSource.PLAYED: "Played in the window",
    ResultSource.PAPER: "Entered from paper",
}
_STATES = {
    GameStatus.UNPLAYED: "Not yet played",
    GameStatus.UNFINISHED: "Under way",
    GameStatus.DAMAGED: "Its file cannot be read",
}


class GameBar(Panel):
    """A game and its buttons: on the first page the user's next, and on a game's page that one."""

    def __init__(self, runner: SeasonGameRunner, exporter: SeasonExporter) -> None:
        super().__init__()
        self._runner = runner
        self.number, self._is_next = 0, False
        self.title, self.about = label("", 19, True, wrap=True), label(color=style.MUTED, wrap=True)
        self._buttons: dict[QPushButton, tuple[GameStatus, ...]] = {}
        unplayed, unfinished = GameStatus.UNPLAYED, GameStatus.UNFINISHED
        final, damaged = GameStatus.FINAL, GameStatus.DAMAGED
        add, in_turn = self._add_button, self._in_turn
        self.ready = add("Print scorecard…", exporter.print_ready, unplayed)
        self.auto = add("Auto-play it", in_turn(runner.auto_one), unplayed)
        self.paper = add("Enter from paper…", in_turn(runner.enter_from_paper), unplayed)
        self.scorecard = add("Scorecard…", exporter.print_game, final)
        self.correct = add("Open to review or correct", runner.open, final)
        self.finish = add("Let the computer finish", runner.finish, unfinished)
        self.restore = add("Restore it…", runner.restore, damaged)
        self.versions = add("Earlier versions…", runner.offer_versions, *GameStatus)
        self.replay = add("Replay it…", runner.replay, final, unfinished, damaged)
        self.play = add("Play ball", in_turn(runner.play), unplayed, main=True)
        self.resume = add("Resume", runner.open, unfinished, main=True)
        words = column(self.heading, self.title, self.about, spacing=1)
        self.add(row(Grow(words), *self._buttons))

    def _in_turn(self, act: Callable[[int], object]) -> Callable[[int], object]:
        """`act`, but for the user's next game only when those before it have been played."""
        wait = self._runner.after_earlier_games
        return lambda number: wait(partial(act, number)) if self._is_next else act(number)

    def _add_button(
        self, title: str, act: Callable[[int], object], *when: GameStatus, main: bool = False
    ) -> QPushButton:
        made = (main_button if main else button)(title, lambda: act(self.number))
        self._buttons[made] = when
        return made

    def show_for(self, season: Season, link: Link, free: bool) -> None:
        self._is_next = link.topic is PageKind.TODAY
        self.setVisible(self._is_next or link.topic is PageKind.GAME)
        self.number = next_game(season) if self._is_next else link.game
        status = season.status(self.number) if self.number else None
        result = season.result(self.number) if self.number else None
        for made, when in self._buttons.items():
            made.setVisible(status in when)
            made.setEnabled(free or made is self.scorecard)
        if self._is_next and status is not GameStatus.DAMAGED:
            self.versions.hide()
        if result and result.source is ResultSource.PAPER:
            self.scorecard.hide()
        for part in (self.heading, self.title):
            part.setVisible(self._is_next)
        if self._is_next:
            self._show_next(season)
        elif status:
            self.about.setText(_SOURCES[result.source] if result else _STATES[status])

    def _show_next(self, season: Season) -> None:
        if not self.number:
            champion = season.champion and season.plan.club(season.champion).name
            self.set_title("Champions" if champion else "No game of yours is waiting")
            idle = "The season is over" if season.over else "Auto-play the rest, or pick any game"
            self.title.setText(champion or idle)
            self.about.setText("Any game can still be opened, corrected or replayed.")
            return
        fixture = season.fixture(self.number)
        about = games.about(season, fixture)
        if season.status(self.number) is GameStatus.UNFINISHED:
            self.set_title("Under way")
        elif season.plan.managed:
            self.set_title("My next game")
            if earlier := len(season.before_my_next()):
                about += f" · {counted(earlier, 'earlier game')} will be auto-played first"
        else:
            self.set_title("Next game")
        self.title.setText(season.plan.title_of(fixture))
        self.about.setText(about)
