"""The sides of a game that is being set up: who manages each, and its lineup."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QRadioButton,
    QStackedWidget,
    QWidget,
)

from hotstove.baseball.field import Side
from hotstove.errors import HotStoveError
from hotstove.files.teams.team_store import own_teams
from hotstove.game.game import Game
from hotstove.game.seats import Seat
from hotstove.league.games.start import Entrant
from hotstove.manager.base import STYLES, Style
from hotstove.tabletop.play.ways import Way
from hotstove.teams.card_set import CardSet
from hotstove.teams.team_edits import original_of
from hotstove.ui.common.layouts import Grow, add_parts, row, scrolling
from hotstove.ui.common.messages import warn
from hotstove.ui.common.team_picker import TeamPicker
from hotstove.ui.common.widgets import Panel, combo_box, label, link, show_text
from hotstove.ui.new_game.lineup_editor import LineupDraft, LineupEditor
from hotstove.ui.theme import style

SIDE_TITLES = ("Visitors", "Home team")
_PRINTED = "Ask me for the ratings on my printed cards, in place of Hot Stove's"


def game_or_warning(parent: QWidget, make: Callable[[], Game]) -> Game | None:
    """The game that `make` sets up. If it cannot, the user is told why."""
    try:
        return make()
    except HotStoveError as error:
        warn(parent, "The game cannot start", str(error))
        return None


class SidePanel(Panel):
    """One side's lineup, and the button that leaves the side to the computer."""

    def __init__(self, side: Side, computer: QAbstractButton) -> None:
        super().__init__(SIDE_TITLES[side])
        self.draft, self.computer = LineupDraft(self), computer
        self.editor = LineupEditor(self.draft, lambda: self.manager_style)
        self.show_as(side)

    def show_as(self, side: Side) -> None:
        self.set_title(SIDE_TITLES[side], style.SIDE_COLORS[side])

    @property
    def manager_style(self) -> Style:
        return Style.SHARP

    @property
    def entrant(self) -> Entrant:
        draft = self.draft
        assert draft.source
        return Entrant(draft.source, draft.lineup, draft.reserves, self.computer.isChecked())


class ClubPanel(SidePanel):
    """A side whose team is settled, in a series or a season, with a note of who must sit out."""

    def __init__(self, side: Side, name: str, absences: str, computer: bool) -> None:
        super().__init__(side, QCheckBox("The computer manages"))
        self.computer.setChecked(computer)
        self.header.addWidget(self.computer)
        self.note = label(absences, 12, color=style.RED, wrap=True)
        self.note.setMinimumHeight(30)  # So that the two lineups stand level.
        self.add(label(name, 17, True), self.note, Grow(scrolling(self.editor)))


class TeamPanel(SidePanel):
    """A side whose team the user picks.

    Signals: names_wanted(text), import_wanted, editor_wanted.
    """

    names_wanted = Signal(str)
    import_wanted = Signal()
    editor_wanted = Signal()

    def __init__(self, side: Side, seat: Seat) -> None:
        super().__init__(side, QRadioButton("Computer"))
        self.name = label("Loading…", 19, True)
        self._record = label(color=style.MUTED)
        self._record.setMinimumWidth(0)
        self.person = QRadioButton("Person")
        (self.computer if seat.computer else self.person).setChecked(True)
        titles = {each.value: each.capitalize() for each in STYLES}
        self.styles = combo_box(
            "Style of the computer manager or adviser", titles, seat.style.value
        )
        about = " ".join(f"{each.capitalize()} {words}." for each, words in STYLES.items())
        self.styles.setToolTip(f"How the computer manages, or advises a person. {about}")
        self.picker = TeamPicker()
        self.names = link("Type or paste names…", lambda: self.names_wanted.emit(""), tabbed=True)
        self.names.setAutoDefault(True)
        self.edit = link("Edit…", self.editor_wanted.emit, tabbed=True)
        self.printed = QCheckBox(_PRINTED)
        self.note = label("", 12, color=style.MUTED, wrap=True)
        self._way = Way.APP
        for part in (self.edit, self.printed, self.note):
            part.hide()
        pages = QStackedWidget()
        pages.addWidget(scrolling(self.editor))
        pages.addWidget(self.picker.results)

        manager = label("Manager:", color=style.MUTED)
        add_parts(self.header, manager, self.person, self.computer, self.styles)
        importing = link("Import…", self.import_wanted.emit, tabbed=True)
        mine = link("My teams", self._list_mine, tabbed=True)
        self.body.setSpacing(6)
        self.add(row(self.name, None, self._record, self.edit))
        self.add(row(self.picker, self.names, importing, mine, spacing=6))
        self.add(self.printed, self.note, Grow(pages))
        self.picker.textChanged.connect(
            lambda text: pages.setCurrentIndex(1 if text.strip() else 0)
        )
        self.picker.list_pasted.connect(self.names_wanted)
        self.draft.changed.connect(self._refresh)

    @property
    def manager_style(self) -> Style:
        return Style(self.styles.currentData())

    def _list_mine(self) -> None:
        if own_teams():
            self.picker.setText("my ")
            self.picker.setFocus()
        else:
            self.editor_wanted.emit()

    def show_way(self, way: Way) -> None:
        self._way = way
        self._refresh()

    def _caution(self, source: CardSet) -> str:
        if source.names_only and self._way.own_cards:
            return (
                "Names only. Each rating is asked for when a play first needs it. "
                "A button then offers to keep your answers for every game."
            )
        if source.names_only and self._way is not Way.SCORE:
            return f"It has no {source.rules.title} cards, so league-average players stand in."
        men = source.own.players if source.own else ()
        if drafts := sum(key.startswith(source.rules.name) for man in men for key in man.drafts):
            return f"Unfinished cards: {drafts}. The old ones play until they are whole."
        return ""

    def _refresh(self) -> None:
        if (source := self.draft.source) is None:
            return
        team, printed = source.season.listing, bool(source.own and original_of(source.own))
        self.printed.setChecked(printed)
        self.printed.setVisible(self._way.own_cards and (printed or not source.own))
        self.edit.setVisible(source.own is not None)
        show_text(self.note, self._caution(source))
        self.name.setText(team.title)
        self.name.setFont(style.font(19 if len(team.title) < 34 else 14, True))
        self._record.setText("" if source.own else f"{team.league} · {team.wins}-{team.losses}")
