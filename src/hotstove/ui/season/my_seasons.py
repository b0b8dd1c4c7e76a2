"""The list of seasons: continue, rename, back up, restore or delete one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from hotstove.league import library
from hotstove.league.library import SeasonListing
from hotstove.league.season import Season
from hotstove.rules import RULESETS
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.messages import ask_for_name, confirm, warn
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import STRETCH, Panel, button, label, main_button, set_status, table
from hotstove.ui.season.exports import BACKUPS, ask_where_to_back_up
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.theme import style
from hotstove.ui.workspace.workspace import Workspace

T = TypeVar("T")


def ask_to_rename(parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
    ask_for_name(parent, "Rename the season", name, library.LONGEST_NAME, rename)


class MySeasonsDialog(OrderedDialog):
    """The list of the user's seasons. `if_open` gives a folder's season if that is the open one."""

    def __init__(self, workspace: Workspace, if_open: Callable[[Path], OpenSeason | None]) -> None:
        super().__init__(workspace.window, "My seasons", (860, 460))
        self._workspace, self._if_open, self.tasks = workspace, if_open, TaskQueue(self)
        self.model = RowsModel(("Season", "Game", "Played", "Last opened"), self)
        self.list = table(self.model, (STRETCH, 110, 170, 140), 26, name="Seasons")
        self.list.horizontalHeader().setDefaultAlignment(style.LEFT)
        self.list.horizontalHeader().show()
        self.note = label("", 12, wrap=True)
        self.new = button("&New…", self._ask_for_new)
        self.restore = button("&Restore a backup…", self._restore)
        self.back_up = button("&Back up…", self._back_up)
        self.rename = button("Rena&me…", self._ask_for_name)
        self.delete = button("&Delete…", self._delete)
        self.go_on = main_button("&Continue", self._continue)
        tools = (self.new, self.restore, self.back_up, self.rename, self.delete)
        foot = row(*tools, None, button("Close", self.reject), self.go_on)
        self.setLayout(column(Grow(Panel("", self.list)), self.note, foot))
        self.go_on.setDefault(True)
        self.list.selectionModel().currentRowChanged.connect(self._refresh)
        self.list.doubleClicked.connect(self.go_on.click)
        self.tasks.began.connect(self._refresh)
        self.tasks.began.connect(lambda words: self.note.setText(f"{words}…"))
        self.tasks.ended.connect(self._refresh)
        self.finished.connect(self.tasks.finish)
        self._list_seasons()

    def _run(self, words: str, job: Callable[[], T], done: Callable[[T], object]) -> None:
        self.tasks.run_long(words, lambda _: job(), done, partial(warn, self, f"{words} failed"))

    def _list_seasons(self, select: Path | None = None) -> None:
        self._run("Looking", library.list_seasons, partial(self._show, select))

    def _show(self, select: Path | None, seasons: Sequence[SeasonListing]) -> None:
        self.model.reset_to(self.model.header, [_row(season) for season in seasons])
        self.list.selectRow(next((n for n, x in enumerate(seasons) if x.folder == select), 0))
        self.list.setFocus()
        self._refresh()

    @property
    def _selected(self) -> SeasonListing:
        listing: SeasonListing = self.model.key(self.list.currentIndex())
        return listing

    def _refresh(self) -> None:
        listing, free = self.model.key(self.list.currentIndex()), not self.tasks.busy
        if listing:
            set_status(self.note, listing.problem or str(listing.folder), bad=bool(listing.problem))
        else:
            set_status(self.note, "No seasons yet.")
        for part in (self.go_on, self.back_up, self.delete):
            part.setEnabled(free and listing is not None)
        current = listing and self._if_open(listing.folder)
        sound = listing is not None and not listing.problem
        self.rename.setEnabled(free and sound and (not current or current.may_change))
        self.restore.setEnabled(free)

    def _ask_for_new(self) -> None:
        self.reject()
        self._workspace.commands.run("season.set_up")

    def _continue(self) -> None:
        folder = self._selected.folder
        self.reject()
        self._workspace.commands.run("season.open", folder)

    def _back_up(self) -> None:
        listing = self._selected
        if (path := ask_where_to_back_up(self, listing.name)) is None:
            return

        def job() -> None:
            library.back_up_season(Season.open(listing.folder, read_only=True), path)

        self._workspace.file.autosave.flush()
        self._run("Backing up", job, lambda _: self.note.setText(f"Backed up to {path}."))

    def _restore(self) -> None:
        if path := file_dialogs.which_file(self, "Restore a season", BACKUPS):
            self._run("Restoring", partial(library.restore_season, path), self._list_seasons)

    def _ask_for_name(self) -> None:
        listing = self._selected
        ask_to_rename(self, listing.name, partial(self._rename, listing.folder))

    def _rename(self, folder: Path, name: str) -> None:
        def list_again(_: object = None) -> None:
            if isValid(self):
                self._list_seasons(folder)

        if current := self._if_open(folder):
            current.save(current.season.rename, name, list_again)
        else:
            self._run("Renaming", partial(library.rename_season, folder, name), list_again)

    def _delete(self) -> None:
        listing = self._selected

        def delete() -> None:
            self._workspace.commands.run("season.forget", listing.folder)
            discard = partial(library.discard_season, listing.folder)
            self._run("Deleting", discard, lambda _: self._list_seasons())

        kept = listing.folder.parent / ".discarded"
        text = f"{listing.name}, with its {listing.played:,} games, will be moved to {kept}."
        confirm(self, "This season will leave the list", text, "Delete it", delete)


def _row(season: SeasonListing) -> Row:
    game = RULESETS[season.rules].title if season.rules in RULESETS else season.rules
    played = Cell(f"{season.played:,} of {season.games:,} games")
    state = Cell("Damaged", color=style.RED) if season.problem else played
    opened = Cell(f"{season.opened:%Y-%m-%d %H:%M}", color=style.MUTED)
    return Row((Cell(season.name, bold=True), Cell(game), state, opened), season)
