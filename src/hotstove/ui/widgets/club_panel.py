"""One side's lineup for its next game, in a series or a season."""

from PySide6.QtWidgets import QCheckBox

from hotstove.baseball.terms import Side
from hotstove.printing import style
from hotstove.ui.models.lineup_draft import LineupDraft
from hotstove.ui.widgets.lineup_editor import LineupEditor
from hotstove.ui.widgets.parts import Panel, label
from hotstove.ui.widgets.scrolling import scrolling

SIDE_TITLES = ("Visitors", "Home team")


class ClubPanel(Panel):
    def __init__(self, side: Side, name: str, absences: str, computer: bool) -> None:
        super().__init__(SIDE_TITLES[side])
        self.draft = LineupDraft(self)
        self.editor = LineupEditor(self.draft)
        self.computer = QCheckBox("The computer manages")
        self.computer.setChecked(computer)
        self.header.addWidget(self.computer)
        self.note = label(absences, 12, color=style.RED, wrap=True)
        self.note.setMinimumHeight(30)  # So that the two lineups stand level.
        self.body.addWidget(label(name, 17, True))
        self.body.addWidget(self.note)
        self.body.addWidget(scrolling(self.editor), 1)
        self.seat(side)

    def seat(self, side: Side) -> None:
        self.set_title(SIDE_TITLES[side], style.SIDE_COLORS[side])
