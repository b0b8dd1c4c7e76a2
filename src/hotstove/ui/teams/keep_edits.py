"""Asks which of a game's ratings and names the owner wants in his team for good."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from hotstove.baseball.record import Setup
from hotstove.tabletop.cards.ratings import ASSUMED
from hotstove.teams.game_edits import TeamEdit
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row, scrolling
from hotstove.ui.common.widgets import Panel, button, label, main_button, no_mnemonic
from hotstove.ui.game.dialogs.ratings import rating_title
from hotstove.ui.theme import style

_ADVICE = (
    "What is ticked goes into your team, for every new game. The team as it is now is kept under "
    "My cards, Earlier versions."
)
_NOT_TICKED = "A line is not ticked if your team may have changed since this game or series began."
_SEASON = "A season goes on with the cards that it began with."


class KeepEditsDialog(OrderedDialog):
    """A tick for each edit. Signal: chosen(edits)."""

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
