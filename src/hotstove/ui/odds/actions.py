"""The Manager menu: advice, auto-play, each side's style, and the odds."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from hotstove.baseball.field import Side
from hotstove.game.stopping_points import stopping_points
from hotstove.manager.base import STYLES, Style
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.widgets import no_mnemonic
from hotstove.ui.game.page import GamePage
from hotstove.ui.odds.strip import ADVICE_KEYS, REVIEW_KEY

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_AUTO_PLAY = (
    ("Auto-play the half-inning", "Ctrl+7"),
    ("Auto-play the inning", "Ctrl+8"),
    ("Auto-play the game", "Ctrl+9"),
)


class ManagerMenu:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._actions: list[QAction] = []
        self._playing: bool | None = None

    def fill(self, menu: QMenu) -> None:
        self._advice = self._add(
            menu, "Ask for advice, or take it", lambda x: x.analyst.ask_or_take(), *ADVICE_KEYS
        )
        self._always = self._add(menu, "Always give advice", partial(self._turn, "advice"))
        menu.addSeparator()
        self._auto = [
            self._add(menu, title, partial(_auto_play, place), key)
            for place, (title, key) in enumerate(_AUTO_PLAY)
        ]
        self._innings = menu.addMenu("Auto-play up to")
        self._innings.aboutToShow.connect(self._list_innings)
        self._back = self._add(
            menu, "Take back the auto-play", lambda x: x.controller.undo_auto_play()
        )
        menu.addSeparator()
        self._sides = [menu.addMenu("") for _ in Side]
        self._styles = {
            (side, style): self._add(
                self._sides[side], f"{style.capitalize()}: {about}", partial(_restyle, side, style)
            )
            for side in Side
            for style, about in STYLES.items()
        }
        menu.addSeparator()
        self._odds = self._add(menu, "Show the odds", partial(self._turn, "odds"), "Ctrl+Shift+D")
        self._add(menu, "Turning points and moves…", GamePage.show_review, REVIEW_KEY)
        for action in (self._always, self._odds, *self._styles.values()):
            action.setCheckable(True)

    def _add(
        self, menu: QMenu, title: str, act: Callable[[GamePage], object], *keys: str
    ) -> QAction:
        action = menu.addAction(title)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: self._window.page and act(self._window.page))
        self._actions.append(action)
        return action

    def _turn(self, setting: str, _page: GamePage) -> None:
        preferences = self._window.preferences
        setattr(preferences, setting, not getattr(preferences, setting))
        self._window.files.autosave.keep(preferences)
        self.refresh()

    def _list_innings(self) -> None:
        self._innings.clear()
        if page := self._window.page:
            page.offer_stretches(self._innings, stopping_points(page.controller.session.state)[3:])

    def refresh(self) -> None:
        window, preferences = self._window, self._window.preferences
        page = window.page if window.is_playing else None
        if window.page:
            window.page.analyst.prefer(preferences.odds, preferences.advice)
        self._odds.setChecked(preferences.odds)
        self._always.setChecked(preferences.advice)
        if self._playing != (page is not None):
            self._playing = page is not None
            for action in self._actions:
                action.setEnabled(self._playing)
            for menu in self._sides:
                menu.menuAction().setVisible(self._playing)
        can_play = page is not None and page.controller.can_auto_play
        for action in (*self._auto, self._innings.menuAction()):
            action.setEnabled(can_play)
        if page:
            self._follow(page)

    def _follow(self, page: GamePage) -> None:
        game, session = page.controller.game, page.controller.session
        keys = ADVICE_KEYS[session.way is not Way.APP :]
        self._advice.setShortcuts([QKeySequence(key) for key in keys])
        self._advice.setEnabled(bool(page.analyst.to_advise))
        self._back.setEnabled(page.controller.can_undo_auto_play)
        for side, menu in zip(Side, self._sides, strict=True):
            job = "manager" if game.manages(side) else "adviser"
            title = no_mnemonic(f"Style of the {job} of the {session.setup.nickname(side)}")
            if title != menu.title():
                menu.setTitle(title)
            menu.menuAction().setEnabled(not game.watching)
        for (side, style), action in self._styles.items():
            action.setChecked(game.styles[side] is style)


def _auto_play(place: int, page: GamePage) -> None:
    stretch = stopping_points(page.controller.session.state)[place]
    page.controller.auto_play(stretch)


def _restyle(side: Side, style: Style, page: GamePage) -> None:
    page.controller.restyle(side, style)
