"""Shows the open game on its page, and does what its commands ask."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from hotstove.baseball.field import Side
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.game.commands import ChangeSeat, GameCommand, MakeCall
from hotstove.ui.game import calls
from hotstove.ui.game.controls.way_bar import WayGroup, switch_way, toggle_follow_ups
from hotstove.ui.game.hints import HINTS, HintBar
from hotstove.ui.game.page import GamePage
from hotstove.ui.workspace.controller import GameController
from hotstove.ui.workspace.workspace import Feature, Workspace

_LONGER_KEPT = "The longer version of this game is kept. Edit, Earlier versions brings it back."


class GameFeature(Feature):
    """The page of the open game. Each game gets a new one."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._page: GamePage | None = None
        self.hint_bar: HintBar | None = None
        self._dropped = 0  # How many versions of the game he has been told of.

    @property
    def page(self) -> GamePage:
        assert self._page
        return self._page

    def show(self) -> None:
        workspace, controller = self.workspace, self.workspace.controller
        if controller is None:
            return
        if self._page is None or self._page.controller is not controller:
            self._drop_page()
            self._page = workspace.game_page = self._new_page(controller)
            self._dropped = len(controller.session.dropped)
        session = controller.session
        away, home = session.setup.teams
        rules = f"{session.rules.title} · {session.rules.describe(session.kit.switches)}"
        note = NOTICE if session.setup.real_game else f"{rules} · F1 lists the keys"
        workspace.show_page(self.page, f"{away.name} at {home.name}", note)
        workspace.leave_season_page()
        self.page.setFocus()

    def _new_page(self, controller: GameController) -> GamePage:
        pages, run = self.workspace.pages, self.workspace.commands.run
        page = GamePage(controller, pages)
        page.panels.fit(pages.size())  # Or everything would be laid out twice.
        page.new_game_wanted.connect(partial(run, "new_game.show"))
        page.next_game_wanted.connect(partial(run, "new_game.next_game"))
        page.take_over_wanted.connect(partial(run, "real_games.take_over"))
        page.charts_wanted.connect(partial(run, "charts.browse"))
        page.pace_wanted.connect(self.change_pace)
        for part in (page, page.record):
            part.correction_wanted.connect(lambda number: run("game_dialogs.correct", number))
            part.repair_wanted.connect(partial(run, "game_dialogs.repair"))
        page.record.menu_wanted.connect(lambda *at: run("game_dialogs.offer_corrections", *at))
        for tabs in page.findChildren(QTabWidget):
            if tabs.objectName():
                self._remember_tab(tabs)
        return page

    def _remember_tab(self, tabs: QTabWidget) -> None:
        layout, name = self.workspace.appearance.layout, tabs.objectName()

        def remember(index: int) -> None:
            if index >= 0:
                layout[name] = index

        tabs.setCurrentIndex(layout.get(name, 0))
        tabs.currentChanged.connect(remember)

    def _drop_page(self) -> None:
        if self._page:
            self.workspace.pages.removeWidget(self._page)
            self._page.deleteLater()
        self._page = self.workspace.game_page = self.hint_bar = None

    def refresh(self) -> None:
        workspace = self.workspace
        if self._page is None or self._page.controller is not workspace.controller:
            self._drop_page()
            return
        workspace.answer_keys = frozenset(x.key for x in self.page.decision.prompt.answers)
        self.page.diamond.still = workspace.appearance.reduced_motion
        self.controller.prefer(workspace.preferences.odds, workspace.preferences.advice)
        self._show_hints()
        dropped = len(self.controller.session.dropped)
        if dropped > self._dropped:
            workspace.say(_LONGER_KEPT)
        self._dropped = dropped

    def _show_hints(self) -> None:
        seen = self.workspace.appearance.hints_seen
        wanted = seen < len(HINTS) and not self.controller.game.watching
        if wanted and self.hint_bar is None:
            self.hint_bar = HintBar(self.controller, seen)
            self.hint_bar.seen.connect(self._note_hints)
            self.page.panels.set_banner(self.hint_bar)
        elif self.hint_bar and not wanted:
            self.page.panels.set_banner(None)
            self.hint_bar.hide()
            self.hint_bar.deleteLater()
            self.hint_bar = None

    def _note_hints(self, seen: int) -> None:
        self.workspace.appearance.hints_seen = seen
        self.workspace.save_appearance()
        self.workspace.refresh()

    # Playing

    def do(self, command: GameCommand) -> None:
        self.controller.do(command)

    def proceed(self) -> None:
        self.page.proceed()

    def answer(self, key: str) -> None:
        next(x for x in self.page.decision.prompt.answers if x.key == key).act()

    def override(self) -> None:
        self.page.override()

    def call(self, call: calls.Call) -> None:
        self.controller.do(MakeCall(calls.tactic_for(call, self.controller)))

    def pinch_hit(self) -> None:
        self.page.pinch_hit()

    def pinch_run(self) -> None:
        self.page.pinch_run()

    def change_pitcher(self) -> None:
        self.page.change_pitcher()

    def change_fielders(self) -> None:
        self.page.change_fielders()

    def switch_way(self, group: WayGroup) -> None:
        switch_way(group, self.controller)

    def toggle_follow_ups(self) -> None:
        toggle_follow_ups(self.controller)

    def change_pace(self) -> None:
        preferences = self.workspace.preferences
        preferences.card_at_a_time = not preferences.card_at_a_time
        self.workspace.save_preferences()
        self.controller.game.card_at_a_time = preferences.card_at_a_time
        self.page.cards.refresh()
        self.workspace.refresh()

    def hand_over(self, side: Side) -> None:
        seat = self.controller.game.seats[side]
        self.controller.do(ChangeSeat(side, seat._replace(computer=not seat.computer)))

    def take_over(self) -> None:
        self.page.take_over()

    # Looking

    def show_box_score(self) -> None:
        self.page.show_box_score()

    def turn_record(self) -> None:
        self.page.record.turn()

    def turn_lineup(self) -> None:
        self.page.lineup.turn()

    def look_at_matchup(self) -> None:
        self.controller.look_at_matchup()

    def look_along_plays(self, direction: int) -> None:
        self.controller.look_along(direction)

    def look_along_cards(self, direction: int) -> None:
        self.controller.look_at_step(self.controller.focus + direction)

    def back_to_the_present(self) -> None:
        self.controller.back_to_the_present()
