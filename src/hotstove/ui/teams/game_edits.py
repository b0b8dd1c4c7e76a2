"""The offer to keep, in the owner's team, the ratings and names that he gave in a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from hotstove.baseball.wording import counted
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.game_edits import TeamEdit, edits_in, keep_edits
from hotstove.ui.common.messages import inform, open_dialog, warn
from hotstove.ui.common.widgets import button
from hotstove.ui.game.dialogs.rename import RenameDialog
from hotstove.ui.teams.actions import has_own_team
from hotstove.ui.teams.keep_edits import KeepEditsDialog
from hotstove.ui.theme.stylesheet import set_style
from hotstove.ui.workspace.workspace import Feature, Workspace

_STANDS_OUT = """QPushButton { background: $pale_gold; color: $ink; font-size: 12px;
    font-weight: bold; padding: 0 9px; }"""


class GameEditsFeature(Feature):
    """Compares the open game with the owner's teams, and has a button in the status bar."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._compared: tuple[object, ...] = ()
        self.button = button("", self.offer)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # In a game, Space must pitch.
        set_style(self.button, _STANDS_OUT)
        self.button.setToolTip("So far they hold for this game and its series only.")
        workspace.status_bar.insertPermanentWidget(1, self.button)
        self.button.hide()
        workspace.teams_changed.connect(self._compare)

    def refresh(self) -> None:
        controller = self.workspace.controller
        compared: tuple[object, ...] = ()
        if controller and has_own_team(self.workspace.state):
            compared = (controller.session.setup, controller.session.situation.kit)
        # Both are replaced when a name or a rating changes, and not at every step.
        if list(map(id, compared)) != list(map(id, self._compared)):
            self._compared = compared
            self._compare()

    def _compare(self) -> None:
        self._find_edits(self._show_button)

    def _find_edits(self, then: Callable[[list[TeamEdit]], object]) -> None:
        controller = self.workspace.controller
        job: Callable[[], list[TeamEdit]] = list  # Even none must wait for a search under way.
        if controller and has_own_team(self.workspace.state):
            session = controller.session
            job = partial(edits_in, session.rules, session.record, session.situation.kit)
        self.workspace.tasks.run(job, then, self._not_kept)

    def _show_button(self, edits: list[TeamEdit]) -> None:
        fresh = [edit for edit in edits if edit.from_game]
        ratings = sum(edit.rating is not None for edit in fresh)
        counts = {"rating": ratings, "name": len(fresh) - ratings}
        words = [counted(count, thing) for thing, count in counts.items() if count]
        self.button.setText(f"Keep {' and '.join(words)} in my team…")
        self.button.setVisible(bool(fresh))

    def offer(self) -> None:
        self._find_edits(self._ask_which)

    def _ask_which(self, edits: list[TeamEdit]) -> None:
        self._show_button(edits)
        controller = self.workspace.controller
        if controller is None or not edits:
            text = "This game has no rating or name that a team of yours lacks."
            inform(self.window, "There is nothing to keep", text)
            return
        dialog = KeepEditsDialog(self.window, controller.session.setup, edits, controller.in_season)
        dialog.chosen.connect(partial(self._keep, controller.session.rules))
        open_dialog(dialog)

    def rename(self) -> None:
        if controller := self.workspace.controller:
            dialog = RenameDialog(self.window, controller)
            dialog.keep_wanted.connect(partial(self._keep_name, controller.session.rules))
            open_dialog(dialog)

    def _keep_name(self, rules: Ruleset, team_id: str, player: str) -> None:
        def keep(edits: list[TeamEdit]) -> None:
            names = (x for x in edits if x.team_id == team_id and x.rating is None)
            his = [edit for edit in names if edit.player and edit.player.id == player]
            if his:
                self._keep(rules, his)
            else:
                self._not_kept("It has that name already, or does not have that player.")

        self._find_edits(keep)

    def _keep(self, rules: Ruleset, edits: list[TeamEdit]) -> None:
        self.workspace.tasks.run(partial(keep_edits, rules, edits), self._kept, self._not_kept)

    def _kept(self, _: None) -> None:
        self.workspace.say("That is now in your team.")
        self.workspace.teams_changed.emit("")

    def _not_kept(self, message: str) -> None:
        warn(self.window, "That was not kept in your team", message)
