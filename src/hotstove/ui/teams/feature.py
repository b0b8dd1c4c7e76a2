"""The My cards menu, and the offer to keep a game's ratings and names in the owner's team."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from hotstove.tabletop.cards.own_team import is_own
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common.messages import inform, open_dialog, warn
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import button
from hotstove.ui.shell.menu_items import KEEP_ACTION
from hotstove.ui.theme.stylesheet import set_style

if TYPE_CHECKING:
    from hotstove.teams.game_edits import TeamEdit
    from hotstove.ui.shell.window import MainWindow
    from hotstove.ui.teams.team_editor import TeamEditor

_SHOWN_FOR = 8000  # Milliseconds.
_STANDS_OUT = """QPushButton { background: $pale_gold; color: $ink; font-size: 12px;
    font-weight: bold; padding: 0 9px; }"""


class MyCardsMenu:
    def __init__(self, window: "MainWindow", background: TaskQueue) -> None:
        self._window, self._background = window, background
        self._compared: tuple[object, ...] = ()
        self.offer = button("", self.ask_to_keep)
        self.offer.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # In a game, Space must pitch.
        set_style(self.offer, _STANDS_OUT)
        self.offer.setToolTip("So far they hold for this game and its series only.")
        window.statusBar().insertPermanentWidget(1, self.offer)
        self.offer.hide()

    def fill(self, menu: QMenu) -> None:
        menu.addAction("My &teams and cards…", self.edit).setShortcut("Ctrl+M")
        menu.addAction("&Earlier versions and deleted teams…", self.show_versions)
        menu.addSeparator()
        menu.addAction("New team from a list of &names…", lambda: self.edit().type_names())
        menu.addAction("&Copy a built-in team…", lambda: self.edit().copy_team())
        self._rename = menu.addAction("&Rename a player in this game…", self.rename)
        self._keep = menu.addAction(
            "&Keep this game's ratings and names in my team…", self.ask_to_keep
        )
        self._keep.setObjectName(KEEP_ACTION)

    def rename(self) -> None:
        from hotstove.ui.game.dialogs.rename import RenameDialog

        if page := self._window.page:
            dialog = RenameDialog(self._window, page.controller)
            dialog.keep_wanted.connect(self._keep_name)
            open_dialog(dialog)

    def edit(self) -> "TeamEditor":
        from hotstove.ui.teams.team_editor import TeamEditor

        window = self._window
        self._background.wait()  # A rating may be on its way to the team's file.
        if window.setup_page and not window.is_playing:
            editor = window.setup_page.edit_teams()
        else:
            page = window.page
            rules = page.controller.session.rules if page else window.preferences.ruleset
            editor = TeamEditor(window, rules, *self._own_teams()[:1])
            open_dialog(editor)
        editor.finished.connect(self._compare)
        return editor

    def show_versions(self) -> None:
        self.edit().show_all_versions()

    def _own_teams(self) -> list[str]:
        """Those in the game on the table."""
        page = self._window.page
        teams = page.controller.session.setup.teams if page else ()
        return [team.id for team in teams if is_own(team.id)]

    def refresh(self) -> None:
        page = self._window.page
        playing = page is not None and self._window.is_playing
        self._rename.setEnabled(bool(playing and page and not page.controller.game.watching))
        self._keep.setEnabled(bool(self._own_teams()))
        compared: tuple[object, ...] = ()
        if page and self._own_teams():
            session = page.controller.session
            compared = (session.setup, session.situation.kit)
        # Both are replaced when a name or a rating changes, and not at every step.
        if list(map(id, compared)) != list(map(id, self._compared)):
            self._compared = compared
            self._compare()

    # Keeping what was given in a game

    def _find_edits(self, then: "Callable[[list[TeamEdit]], object]") -> None:
        page = self._window.page
        if page is None or not self._own_teams():
            self._background.run(list, then, self._not_kept)  # After any that is under way.
            return
        from hotstove.teams.game_edits import edits_in

        session = page.controller.session
        job = partial(edits_in, session.rules, session.record, session.situation.kit)
        self._background.run(job, then, self._not_kept)

    def _compare(self) -> None:
        self._find_edits(self._show_offer)

    def _show_offer(self, edits: "list[TeamEdit]") -> None:
        fresh = [edit for edit in edits if edit.from_game]
        ratings = sum(edit.rating is not None for edit in fresh)
        counts = {"rating": ratings, "name": len(fresh) - ratings}
        words = [f"{n} {x}s" if n > 1 else f"1 {x}" for x, n in counts.items() if n]
        self.offer.setText(f"Keep {' and '.join(words)} in my team…")
        self.offer.setVisible(bool(fresh))

    def ask_to_keep(self) -> None:
        self._find_edits(self._ask_which)

    def _ask_which(self, edits: "list[TeamEdit]") -> None:
        from hotstove.ui.teams.keep_edits import KeepEditsDialog

        window = self._window
        self._show_offer(edits)
        if window.page is None or not edits:
            text = "This game has no rating or name that a team of yours lacks."
            inform(window, "There is nothing to keep", text)
            return
        controller = window.page.controller
        dialog = KeepEditsDialog(window, controller.session.setup, edits, controller.in_season)
        dialog.chosen.connect(partial(self._write, controller.session.rules))
        open_dialog(dialog)

    def _keep_name(self, team_id: str, player: str) -> None:
        def keep(edits: "list[TeamEdit]") -> None:
            names = (x for x in edits if x.team_id == team_id and x.rating is None)
            his = [edit for edit in names if edit.player and edit.player.id == player]
            if his:
                self._write(rules, his)
            else:
                self._not_kept("It has that name already, or does not have that player.")

        assert self._window.page
        rules = self._window.page.controller.session.rules
        self._find_edits(keep)

    def _write(self, rules: Ruleset, edits: "list[TeamEdit]") -> None:
        from hotstove.teams.game_edits import keep_edits

        self._background.run(partial(keep_edits, rules, edits), self._kept, self._not_kept)

    def _kept(self, _: None) -> None:
        self._window.statusBar().showMessage("That is now in your team.", _SHOWN_FOR)
        self._compare()
        if self._window.setup_page:
            self._window.setup_page.reload_own_teams()

    def _not_kept(self, message: str) -> None:
        warn(self._window, "That was not kept in your team", message)
