"""The My cards menu, and the keeping of ratings and names that an owner gives during a game."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from hotstove.baseball.record import Note, Setup
from hotstove.baseball.terms import Side
from hotstove.manager.game import Game
from hotstove.tabletop.own_team import is_own
from hotstove.tabletop.ratings import RATING
from hotstove.ui.dialogs.messages import present
from hotstove.ui.models.background import Background

if TYPE_CHECKING:
    from hotstove.ui.dialogs.team_editor import TeamEditor
    from hotstove.ui.main_window import MainWindow

_SHOWN_FOR = 8000  # Milliseconds.


class MyCardsMenu:
    def __init__(self, window: "MainWindow", background: Background) -> None:
        self._window, self._background = window, background
        self._game: Game | None = None
        self._given: list[Note] = []
        self._setup: Setup | None = None

    def fill(self, menu: QMenu) -> None:
        menu.addAction("My &teams and cards…", self.edit).setShortcut("Ctrl+M")
        menu.addSeparator()
        menu.addAction("New team from a list of &names…", lambda: self.edit().type_names())
        menu.addAction("&Copy a built-in team…", lambda: self.edit().copy_team())
        self._rename = menu.addAction("&Rename a player in this game…", self.rename)

    def rename(self) -> None:
        from hotstove.ui.dialogs.rename import RenameDialog

        if page := self._window.page:
            present(RenameDialog(self._window, page.controller))

    def edit(self) -> "TeamEditor":
        from hotstove.ui.dialogs.team_editor import TeamEditor

        window = self._window
        self._background.wait()  # A rating may be on its way to the team's file.
        if window.setup_page and not window.is_playing:
            return window.setup_page.edit_teams()
        rules, teams = window.preferences.ruleset, []
        if window.page:
            session = window.page.controller.session
            rules, teams = session.rules, [x.id for x in session.setup.teams if is_own(x.id)]
        editor = TeamEditor(window, rules, *teams[:1])
        present(editor)
        return editor

    def refresh(self) -> None:
        """Only a rating given just now is kept: one in an old game may since have been changed."""
        page = self._window.page
        playing = page is not None and self._window.is_playing
        self._rename.setEnabled(bool(playing and page and not page.controller.game.watching))
        if page is None:
            return
        game, before = page.controller.game, self._given
        entries = game.session.record.entries
        self._given = [x for x in entries if isinstance(x, Note) and x.kind == RATING]
        setup, self._setup = self._setup, game.session.setup
        if game is not self._game:
            self._game = game
            return
        if setup and setup is not self._setup:
            self._keep_names(setup, game)
        fresh = list(self._given)
        for note in before:
            if note in fresh:
                fresh.remove(note)
        for side, team in zip(Side, game.session.setup.teams, strict=True):
            if is_own(team.id) and (notes := [x for x in fresh if x.side is side]):
                from hotstove.league.team_edits import remember_ratings

                job = partial(remember_ratings, game.session.rules, team.id, notes)
                self._background.run(job, lambda _: None, self._not_kept)

    def _keep_names(self, before: Setup, game: Game) -> None:
        from hotstove.league.team_edits import remember_name

        for side, team in zip(Side, game.session.setup.teams, strict=True):
            for was in before.teams[side].players.values() if is_own(team.id) else ():
                if (now := team.players.get(was.id, was)) != was:
                    role = game.session.kit.profiles[side][was.id].role
                    job = partial(remember_name, team.id, was, now, role)
                    self._background.run(job, lambda _: None, self._not_kept)

    def _not_kept(self, message: str) -> None:
        text = f"That holds for this game only. {message}"
        self._window.statusBar().showMessage(text, _SHOWN_FOR)
