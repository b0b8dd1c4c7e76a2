"""One side of a game that is being set up: who manages it, and its lineup."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QRadioButton, QStackedWidget

from hotstove.baseball.field import Side
from hotstove.files.teams.team_store import own_teams
from hotstove.manager.base import STYLES, Style
from hotstove.tabletop.play.ways import Way
from hotstove.teams.card_set import CardSet
from hotstove.teams.team_edits import original_of
from hotstove.ui.common.layouts import row, scrolling
from hotstove.ui.common.team_picker import TeamPicker
from hotstove.ui.common.widgets import Panel, label, link
from hotstove.ui.new_game.lineup_draft import LineupDraft
from hotstove.ui.new_game.lineup_editor import LineupEditor
from hotstove.ui.theme import style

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


class TeamPanel(Panel):
    """Signals: names_wanted(text), import_wanted, editor_wanted."""

    names_wanted = Signal(str)
    import_wanted = Signal()
    editor_wanted = Signal()

    def __init__(self, side: Side, computer: bool, manner: Style = Style.HISTORICAL) -> None:
        title = ("Visitors", "Home team")[side]
        super().__init__(title)
        self.set_title(title, style.SIDE_COLORS[side])
        self.draft = LineupDraft(self)
        self.name = label("Loading…", 19, True)
        self._record = label(color=style.MUTED)
        self._record.setMinimumWidth(0)
        self.person, self.computer = QRadioButton("Person"), QRadioButton("Computer")
        (self.computer if computer else self.person).setChecked(True)
        self.styles = QComboBox()
        self.styles.addItems([each.capitalize() for each in STYLES])
        self.styles.setCurrentIndex(list(STYLES).index(manner))
        self.styles.setAccessibleName("Style of the computer manager or adviser")
        about = " ".join(f"{each.capitalize()} {words}." for each, words in STYLES.items())
        self.styles.setToolTip(f"How the computer manages, or advises a person. {about}")
        self.picker, self.editor = TeamPicker(), LineupEditor(self.draft, lambda: self.manner)
        self.names = link("Type or paste names…", lambda: self.names_wanted.emit(""))
        self.names.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.names.setAutoDefault(True)
        self._mine = link("My teams", self._list_mine, tabbed=True)
        self.edit = link("Edit…", self.editor_wanted.emit, tabbed=True)
        self.printed = QCheckBox(
            "Ask me for the ratings on my printed cards, in place of Hot Stove's"
        )
        self.note = label("", 12, color=style.MUTED, wrap=True)
        self._way = Way.APP
        for part in (self.edit, self.printed, self.note):
            part.hide()
        pages = QStackedWidget()
        pages.addWidget(scrolling(self.editor))
        pages.addWidget(self.picker.results)

        self.header.addWidget(label("Manager:", color=style.MUTED))
        self.header.addWidget(self.person)
        self.header.addWidget(self.computer)
        self.header.addWidget(self.styles)
        self.body.setSpacing(6)
        self.body.addLayout(row(self.name, None, self._record, self.edit))
        importing = link("Import…", self.import_wanted.emit, tabbed=True)
        self.body.addLayout(row(self.picker, self.names, importing, self._mine, spacing=6))
        self.body.addWidget(self.printed)
        self.body.addWidget(self.note)
        self.body.addWidget(pages, 1)
        self.picker.textChanged.connect(lambda text: pages.setCurrentIndex(bool(text.strip())))
        self.picker.list_pasted.connect(self.names_wanted)
        self.draft.changed.connect(self._refresh)

    @property
    def manner(self) -> Style:
        return list(STYLES)[self.styles.currentIndex()]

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
        drafts = sum(key.startswith(source.rules.name) for man in men for key in man.drafts)
        return f"Unfinished cards: {drafts}. The old ones play until they are whole." * bool(drafts)

    def _refresh(self) -> None:
        if (source := self.draft.source) is None:
            return
        team, printed = source.season.listing, bool(source.own and original_of(source.own))
        self.printed.setChecked(printed)
        self.printed.setVisible(self._way.own_cards and (printed or not source.own))
        self.edit.setVisible(source.own is not None)
        self.note.setText(self._caution(source))
        self.note.setVisible(bool(self.note.text()))
        self.name.setText(team.title)
        self.name.setFont(style.font(19 if len(team.title) < 34 else 14, True))
        self._record.setText("" if source.own else f"{team.league} · {team.wins}-{team.losses}")
