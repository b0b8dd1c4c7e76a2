"""Shows the page that sets up a game, and the next game of a series."""

from functools import cached_property, partial

from hotstove.baseball.field import Side
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.new_game.next_game import NextGameDialog
from hotstove.ui.new_game.page import NewGamePage
from hotstove.ui.workspace.controller import SeasonStatus
from hotstove.ui.workspace.workspace import Feature


class NewGameFeature(Feature):
    """The ways to begin a single game."""

    @cached_property
    def page(self) -> NewGamePage:
        workspace, run = self.workspace, self.workspace.commands.run
        page = NewGamePage(workspace.preferences, workspace.tasks)
        page.started.connect(workspace.start_game)
        page.cancelled.connect(partial(run, "game.show"))
        page.saved_games_wanted.connect(partial(run, "saves.list_games"))
        page.file_wanted.connect(partial(run, "real_games.pick_file"))
        page.import_wanted.connect(partial(run, "importing.start_for_team", page))
        page.preferences_changed.connect(workspace.save_preferences)
        workspace.teams_changed.connect(self._follow_teams)
        workspace.setup = page
        return page

    def show(self) -> None:
        self.page.back.setVisible(self.workspace.controller is not None)
        self.workspace.show_page(self.page)
        self.workspace.leave_season_page()
        self.page.play.setFocus()

    def show_for(self, rules: str) -> None:
        """Shows the page with one of the games picked."""
        if self.workspace.setup:
            games = self.page.rules.games
            games.setCurrentIndex(games.findData(rules))
        else:
            self.workspace.preferences.rules = rules
        self.show()

    def show_for_own_cards(self, rules: str) -> None:
        self.show_for(rules)
        if not self.page.rules.way.own_cards:
            ways = self.page.rules.ways
            ways.setCurrentIndex(ways.findData(Way.CARDS.value))

    def _follow_teams(self, new_team: str) -> None:
        self.page.reload_own_teams()
        if new_team and not self.workspace.playing:
            self.page.take_new_team(Side.HOME, new_team)

    def next_game(self) -> None:
        controller = self.workspace.playing
        if controller and controller.counting is not SeasonStatus.NO_SEASON:
            self.workspace.commands.run("season_game.go_on")
        elif controller and controller.session.state.over:
            dialog = NextGameDialog(self.window, controller.game)
            dialog.started.connect(self.workspace.start_game)
            open_dialog(dialog)
