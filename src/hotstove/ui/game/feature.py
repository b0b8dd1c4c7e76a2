"""The Play menu, which holds every key of a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from hotstove.baseball.field import Side
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.widgets import no_mnemonic
from hotstove.ui.game import calls
from hotstove.ui.game.controls.way_bar import WAYS, WayGroup, switch_way, toggle_follow_ups
from hotstove.ui.game.page import GamePage
from hotstove.ui.game.prompts import CHOICE_KEYS
from hotstove.ui.odds.actions import ManagerMenu

if TYPE_CHECKING:
    from hotstove.ui.shell.window import MainWindow

_ANSWERS = {"Y": "The offense says yes", "N": "The offense says no"}
_CHANGES = (
    (calls.PINCH_HIT, "Pinch hitter…", GamePage.pinch_hit),
    (calls.PINCH_RUN, "Pinch runner…", GamePage.pinch_run),
    (calls.RELIEF, "Change pitcher…", GamePage.change_pitcher),
    (calls.FIELDERS, "Change fielders…", GamePage.change_fielders),
)
TYPING_NOTE = (
    "Keys 1 to 7 take a numbered choice. While the entry line shows, letters, digits and "
    "Backspace type, Enter takes the text and Esc wipes it."
)


class PlayMenu:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._actions: list[QAction] = []
        self._keyed_for = Way.APP
        self._playing: bool | None = None
        self.manager = ManagerMenu(window)

    def fill(self, menu: QMenu) -> None:
        self._add(menu, "Pitch, draw or take the advice", GamePage.proceed, "Space")
        self._answers = {
            key: self._add(menu, title, partial(_answer, key), key)
            for key, title in _ANSWERS.items()
        }
        numbered = menu.addMenu("A numbered choice")
        for key in CHOICE_KEYS:
            self._answers[key] = self._add(numbered, f"Choice {key}", partial(_answer, key), key)
        self._override = self._add(menu, "Override the result", GamePage.override, "=")
        menu.addSeparator()
        self._calls = {
            call: self._add(menu, call.title, partial(_call, call), *call.keys(Way.APP))
            for call in calls.TACTIC_CALLS
        }
        menu.addSeparator()
        for call, title, act in _CHANGES:
            self._calls[call] = self._add(menu, title, act, *call.keys(Way.APP))
        menu.addSeparator()
        self._ways = [
            self._add(menu, named.title, partial(_take_up, named), f"Ctrl+{number}")
            for number, named in enumerate(WAYS, 1)
        ]
        self._follow_ups = self._add(
            menu, "I draw the follow-up cards too", lambda x: toggle_follow_ups(x.controller)
        )
        menu.addSeparator()
        self._call_off = self._add(menu, "Call the game", lambda x: x.controller.call_off())
        self._pace = self._add(menu, "A card at a time", lambda _: self._window.change_pace(), "M")
        self._computer = [self._add(menu, "", partial(_hand_over, side)) for side in Side]
        for action in (*self._ways, self._follow_ups, self._pace, *self._computer):
            action.setCheckable(True)

    def _add(
        self, menu: QMenu, title: str, act: Callable[[GamePage], object], *keys: str
    ) -> QAction:
        action = menu.addAction(title)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setAutoRepeat(False)  # A held key must not run through a manager's decision.
        action.triggered.connect(lambda: self._window.page and act(self._window.page))
        self._actions.append(action)
        return action

    def refresh(self) -> None:
        self.manager.refresh()
        page = self._window.page if self._window.is_playing else None
        if self._playing != (page is not None):
            self._playing = page is not None
            for action in self._actions:
                action.setEnabled(self._playing)
            for action in self._computer:
                action.setVisible(self._playing)
        if page is None:
            return
        game, session = page.controller.game, page.controller.session
        offered = {answer.key for answer in page.decision.prompt.answers}
        for key, action in self._answers.items():
            action.setEnabled(key in offered)
        for call, action in self._calls.items():
            action.setVisible(not call.tactics or any(map(game.has_call, call.tactics)))
            if session.way is not self._keyed_for:
                action.setShortcuts([QKeySequence(key) for key in call.keys(session.way)])
        self._keyed_for = session.way
        for named, action in zip(WAYS, self._ways, strict=True):
            action.setChecked(session.way in named.ways)
            action.setEnabled(not game.watching)
        self._follow_ups.setVisible(session.way.own_cards)
        self._follow_ups.setChecked(session.way is Way.CARDS_AND_NUMBERS)
        for action in (self._call_off, self._override):
            action.setEnabled(not (game.watching or session.state.over))
        self._pace.setChecked(game.card_at_a_time)
        for side, action in zip(Side, self._computer, strict=True):
            title = no_mnemonic(f"The computer manages the {session.setup.teams[side].name}")
            if title != action.text():
                action.setText(title)
            action.setChecked(game.manages(side))
            action.setEnabled(not game.watching and session.way is not Way.SCORE)


def _answer(key: str, page: GamePage) -> None:
    next(answer for answer in page.decision.prompt.answers if answer.key == key).act()


def _call(call: calls.Call, page: GamePage) -> None:
    page.controller.call(calls.tactic_for(call, page.controller))


def _take_up(named: WayGroup, page: GamePage) -> None:
    switch_way(named, page.controller)


def _hand_over(side: Side, page: GamePage) -> None:
    page.controller.hand_over(side, not page.controller.game.computer[side])
