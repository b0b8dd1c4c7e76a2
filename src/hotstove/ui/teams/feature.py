"""Opens the editor of the user's own teams."""

from hotstove.tabletop.cards.own_team import is_own
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.teams.team_editor import TeamEditor
from hotstove.ui.workspace.workspace import Feature


class TeamsFeature(Feature):
    """The ways into the team editor."""

    def edit(self) -> TeamEditor:
        """Opens it at his team in the game that is being set up, or else in the open game."""
        workspace, rules = self.workspace, self.workspace.preferences.ruleset
        workspace.tasks.wait()  # A rating may be on its way to the team's file.
        teams: list[str] = []
        if workspace.setup and not workspace.playing:
            rules, teams = workspace.setup.ruleset, list(workspace.setup.team_ids)
        elif workspace.controller:
            session = workspace.controller.session
            rules, teams = session.rules, [team.id for team in session.setup.teams]
        editor = TeamEditor(self.window, rules, next(filter(is_own, teams), ""))
        editor.finished.connect(lambda: workspace.teams_changed.emit(""))
        open_dialog(editor)
        return editor

    def show_versions(self) -> None:
        self.edit().show_all_versions()

    def type_names(self) -> None:
        self.edit().type_names()

    def copy_built_in(self) -> None:
        self.edit().copy_team()
