"""The offer to keep, in the owner's team, the ratings and names that he gave in a game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from hotstove.baseball.record import Setup
from hotstove.baseball.wording import counted
from hotstove.tabletop.cards.ratings import ASSUMED
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.team_edits import TeamEdit, edits_in, keep_edits
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row, scrolling
from hotstove.ui.common.messages import inform, open_dialog, warn
from hotstove.ui.common.widgets import Panel, button, label, main_button, no_mnemonic
from hotstove.ui.game.dialogs.player_edits import RenameDialog, rating_title
from hotstove.ui.teams.actions import has_own_team
from hotstove.ui.theme import style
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


_ADVICE = (
    "What is ticked goes into your team, for every new game. The team as it is now is kept under "
    "My cards, Earlier versions."
)
_NOT_TICKED = "A line is not ticked if your team may have changed since this game or series began."
_SEASON = "A season goes on with the cards that it began with."


class KeepEditsDialog(OrderedDialog):
    """Asks which edits go into the team for good. Signal: chosen(edits)."""

    chosen = Signal(object)

    def __init__(
        self, parent: QWidget, setup: Setup, edits: Sequence[TeamEdit], in_season: bool
    ) -> None:
        super().__init__(parent, "Keep in my team", (620, 460))
        self._edits = edits
        self.ticks = [QCheckBox(no_mnemonic(_title(edit))) for edit in edits]
        self.keep = main_button("Keep in my team", self._keep)
        advice = [_ADVICE]
        if not all(edit.from_game for edit in edits):
            advice.append(_NOT_TICKED)
        if in_season:
            advice.append(_SEASON)

        panel = Panel("", scrolling(self._sheet(setup)))
        everything = button("Tick all", self._tick_all)
        foot = row(everything, None, button("Cancel", self.reject), self.keep)
        self.setLayout(column(label(" ".join(advice), wrap=True), Grow(panel), foot))
        for tick, edit in zip(self.ticks, edits, strict=True):
            tick.setChecked(edit.from_game)
            tick.toggled.connect(self._refresh)
        self._refresh()
        self.keep.setFocus()

    def _sheet(self, setup: Setup) -> QWidget:
        sheet, names = QWidget(), {team.id: team.name for team in setup.teams}
        grid, line, heading = QGridLayout(sheet), 0, ""
        grid.setHorizontalSpacing(24)
        for tick, edit in zip(self.ticks, self._edits, strict=True):
            if edit.team_id != heading:
                heading = edit.team_id
                for place, text in enumerate((names[heading], "In your team", "In this game")):
                    grid.addWidget(label(text, 12, True, style.MUTED), line, place)
                line += 1
            grid.addWidget(tick, line, 0)
            grid.addWidget(label(_in_words(edit.in_team), color=style.MUTED), line, 1)
            grid.addWidget(label(_in_words(edit.in_game), bold=True), line, 2)
            line += 1
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(line, 1)
        return sheet

    def _tick_all(self) -> None:
        for tick in self.ticks:
            tick.setChecked(True)

    def _refresh(self) -> None:
        self.keep.setEnabled(any(tick.isChecked() for tick in self.ticks))

    def _keep(self) -> None:
        ticked = [x for x, tick in zip(self._edits, self.ticks, strict=True) if tick.isChecked()]
        self.accept()
        self.chosen.emit(ticked)


def _title(edit: TeamEdit) -> str:
    who = edit.player.name if edit.player else "The team"
    return f"{who}: {rating_title(edit.rating) if edit.rating else 'his name'}"


def _in_words(value: str) -> str:
    if value.endswith(ASSUMED):
        return f"{value.removesuffix(ASSUMED)}, assumed"
    return value or "Added up from the cards"
