"""One game of the season, with all that can be done to it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton, QVBoxLayout

from hotstove.league.pages import games
from hotstove.league.pages.page import Link, PageKind
from hotstove.league.results import GameStatus, ResultSource
from hotstove.league.season import Season
from hotstove.ui.common.layouts import row
from hotstove.ui.common.widgets import Panel, button, label, main_button
from hotstove.ui.theme import style

if TYPE_CHECKING:
    from hotstove.ui.season.feature import Office
    from hotstove.ui.season.games import SeasonGameRunner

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
    """On the first page it has the user's next game, and on a game's page that game."""

    def __init__(self, office: "Office") -> None:
        super().__init__()
        self.number, self._is_next = 0, False
        self.title, self.about = label("", 19, True, wrap=True), label(color=style.MUTED, wrap=True)
        self.buttons: dict[QPushButton, tuple[GameStatus, ...]] = {}
        act, output = office.games, office.output
        unplayed, unfinished, final = GameStatus.UNPLAYED, GameStatus.UNFINISHED, GameStatus.FINAL
        self.ready = self._button("Print scorecard…", output.print_ready, unplayed)
        self.auto = self._button("Auto-play it", self._in_turn(act, act.auto_one), unplayed)
        self.paper = self._button("Enter from paper…", self._in_turn(act, act.enter), unplayed)
        self.scorecard = self._button("Scorecard…", output.print_game, final)
        self.correct = self._button("Open to review or correct", act.open, final)
        self.finish = self._button("Let the computer finish", act.finish, unfinished)
        self.restore = self._button("Restore it…", act.restore, GameStatus.DAMAGED)
        self.versions = self._button("Earlier versions…", act.offer_versions, *GameStatus)
        self.replay = self._button("Replay it…", act.replay, final, unfinished, GameStatus.DAMAGED)
        self.play = self._button("Play ball", self._in_turn(act, act.play), unplayed, main=True)
        self.resume = self._button("Resume", act.open, unfinished, main=True)
        words = QVBoxLayout()
        words.setSpacing(1)
        for part in (self.heading, self.title, self.about):
            words.addWidget(part)
        line = row(*self.buttons)
        line.insertLayout(0, words, 1)
        self.body.addLayout(line)

    def _in_turn(
        self, act: "SeasonGameRunner", do: Callable[[int], object]
    ) -> Callable[[int], object]:
        return lambda n: act.after_earlier_games(partial(do, n)) if self._is_next else do(n)

    def _button(
        self, title: str, act: Callable[[int], object], *when: GameStatus, main: bool = False
    ) -> QPushButton:
        made = (main_button if main else button)(title, lambda: act(self.number))
        self.buttons[made] = when
        return made

    def show_for(self, season: Season, link: Link, free: bool) -> None:
        self._is_next = link.topic is PageKind.TODAY
        self.setVisible(self._is_next or link.topic is PageKind.GAME)
        self.number = next_game(season) if self._is_next else link.game
        status = season.status(self.number) if self.number else None
        result = season.result(self.number) if self.number else None
        for made, when in self.buttons.items():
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
        fixture, mine = season.fixture(self.number), bool(season.plan.managed)
        waiting = season.status(self.number) is GameStatus.UNFINISHED
        before = len(season.before_my_next()) * mine * (not waiting)
        first = f" · {before} earlier game{'s' * (before > 1)} will be auto-played first"
        self.set_title("Under way" if waiting else "My next game" if mine else "Next game")
        self.title.setText(games.title_of(season, fixture))
        self.about.setText(games.about(season, fixture) + first * bool(before))


def next_game(season: Season) -> int:
    """One that is under way comes before any other. 0 if the user has none left."""
    waiting = [x for x in season.fixtures if season.status(x.number) is GameStatus.UNFINISHED]
    return next((fixture.number for fixture in waiting or season.next_games(1)), 0)
